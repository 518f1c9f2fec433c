/* What raises the alarm (P7).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandProperty stealth_columns[] = {
  { "force-door", N_ ("Needed to Force a Door"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7,
    .citation = "P9 T" },
  { "heard", N_ ("A Shot Is Heard On, With Two Dice"), .type = SAND_VALUE_INTEGER, .min = 2, .max = 13 },
  {},
};

const SandTable prison_stealth_table = { "stealth", N_ ("Stealth"), "P7 T", NULL, stealth_columns };

static const SandProperty game_properties[] = {
  { "alarm", N_ ("Alarm"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

static const SandProperty house_rules[] = {
  { "operators-alarm-at-once", N_ ("Operators Raise the Alarm at Once"),
    N_ ("They do not wait for the end of the cult’s turn (P7)."), SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC,
    .initial = "false" },
  {},
};

gboolean
prison_has_alarm (SandAnyEntity entity)
{
  return sand_get_boolean (sand_get_game (entity), KEY_ALARM);
}

/* P5 */
gboolean
prison_sees (const SandGrid *grid, SandPiece *watcher, SandPiece *other)
{
  SandCell from, to;

  return prison_get_status (watcher) == PRISON_OK && sand_get_cell (watcher, &from)
         && sand_get_cell (other, &to) && sand_cell_faces (from, sand_get_number (watcher, KEY_FACING), to)
         && sand_grid_sees (grid, from, to);
}

static gboolean
is_operator (SandPiece *fighter)
{
  g_autoptr (GPtrArray) rooms = sand_piece_dup_referrers (fighter, KEY_OPERATOR);

  return rooms->len > 0;
}

gboolean
prison_watch (SandResolution *r, const SandGrid *grid, SandPiece *watcher, GPtrArray *cult)
{
  for (guint i = 0; i < cult->len; i++)
    if (prison_sees (grid, watcher, cult->pdata[i]))
      {
        sand_announce_as (r, SAND_WEIGHT_EVENT, is_operator (watcher) ? "P7 R" : "P7 T",
                          N_ ("{piece} sees {target}"), watcher, SAND_PIECE (cult->pdata[i]));
        sand_set_boolean (r, sand_get_game (watcher), KEY_ALARM, TRUE);
        return TRUE;
      }

  return FALSE;
}

void
prison_keep_watch (SandResolution *r, gboolean at_turns_end)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) staff = NULL;
  g_autoptr (GPtrArray) cult = NULL;
  g_autoptr (SandGrid) grid = NULL;
  gboolean operators_count;

  if (prison_has_alarm (game) || !sand_follows_grid (game))
    return;

  staff = prison_dup_on_board (game, PRISON_STAFF);
  cult = prison_dup_on_board (game, PRISON_CULT);
  grid = prison_grid_new (game, NULL, NULL);
  operators_count = at_turns_end || sand_get_choice (game, KEY_ACTING) == PRISON_STAFF
                    || sand_house_rule (game, HOUSE_RULE_OPERATORS_ALARM_AT_ONCE);
  for (guint i = 0; i < staff->len; i++)
    if ((operators_count || !is_operator (staff->pdata[i])) && prison_watch (r, grid, staff->pdata[i], cult))
      return;
}

void
prison_judge_attacks (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];

      if (sand_get_boolean (fighter, KEY_ATTACKED) && prison_get_camp (fighter) == PRISON_STAFF
          && prison_is_on_board (fighter) && !prison_has_alarm (game))
        {
          sand_announce_as (r, SAND_WEIGHT_EVENT, "P7 T", N_ ("{piece} was attacked and not taken out"),
                            fighter);
          sand_set_boolean (r, game, KEY_ALARM, TRUE);
        }
      sand_set (r, fighter, KEY_ATTACKED, NULL);
      sand_set (r, fighter, KEY_ATTACKERS, NULL);
    }
}

void
prison_roll_for_noise (SandResolution *r, SandPiece *firer)
{
  SandGame *game = sand_get_game (firer);
  int heard = sand_figure_int (game, &prison_stealth_table, 0, COLUMN_HEARD);

  if (prison_has_alarm (game))
    return;

  sand_explain (r, "P7 T", N_ ("The shot is heard on {need}+"), heard);
  if (sand_roll_sum (r, firer, "P7 T", N_ ("Noise"), 2, 6) < heard)
    return;

  sand_announce_as (r, SAND_WEIGHT_EVENT, "P7 T", N_ ("The shot is heard"));
  sand_set_boolean (r, game, KEY_ALARM, TRUE);
}

static void
check_raise (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !prison_has_alarm (sand_resolution_get_game (r)), "P7 T", N_ ("The alarm is up already."));
}

static void
raise_alarm (SandResolution *r)
{
  sand_set_boolean (r, sand_resolution_get_game (r), KEY_ALARM, TRUE);
  sand_headline (r, N_ ("The intruders are seen"));
}

static const SandAction actions[] = {
  { "raise-alarm", N_ ("Raise the Alarm"), N_ ("Someone has been seen on the table."), 'a',
    SAND_ACTION_UMPIRE, .check = check_raise, .run = raise_alarm },
};

static void
look_again (SandResolution *r)
{
  prison_keep_watch (r, FALSE);
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_DOOR)
      || (sand_is_kind (entity, KIND_FIGHTER)
          && (sand_has_changed (r, entity, KEY_AT) || sand_has_changed (r, entity, KEY_FACING)
              || sand_has_changed (r, entity, KEY_STATUS))))
    sand_settle_once (r, look_again);
}

void
prison_add_stealth (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  sand_rules_add_table (rules, &prison_stealth_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
