/* The sentries' rounds, and what raises the alarm (P6, P7).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandChoice ends[] = {
  { "top", N_ ("Top") }, { "right", N_ ("Right") }, { "bottom", N_ ("Bottom") }, { "left", N_ ("Left") }, {},
};
static const SandSquare towards_end[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

static const SandProperty stealth_columns[] = {
  { "force-door", N_ ("Needed to Force a Door"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 7 },
  { "heard", N_ ("A Shot Is Heard On, With Two Dice"), .type = SAND_VALUE_INTEGER, .min = 2, .max = 13 },
  {},
};

const SandTable prison_stealth_table = { "stealth", N_ ("Stealth"), "P7 T", NULL, stealth_columns };

static const SandProperty game_properties[] = {
  { "alarm", N_ ("Alarm"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "cult-end", N_ ("The Cult’s End of the Map"), N_ ("Sentries walk towards this edge, or away from it."),
    SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "left", .choices = ends },
  { "sentries-moved", N_ ("Sentries Have Moved"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_INTERNAL, .initial = "false" },
  {},
};

static const SandProperty house_rules[] = {
  { "operators-alarm-at-once", N_ ("Operators Raise the Alarm at Once"),
    N_ ("They do not wait for the end of the cult’s turn (P7)."), SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC,
    .initial = "false" },
  {},
};

gboolean
prison_has_alarm (gpointer entity)
{
  return sand_get_boolean (sand_get_game (entity), "alarm");
}

/* P5 */
gboolean
prison_sees (const SandFloor *floor, SandPiece *watcher, SandPiece *other)
{
  SandSquare from, to;

  return prison_get_status (watcher) == PRISON_OK && sand_get_square (watcher, &from)
         && sand_get_square (other, &to) && sand_square_faces (from, sand_get_number (watcher, "facing"), to)
         && sand_floor_sees (floor, from, to);
}

static gboolean
is_operator (SandPiece *fighter)
{
  g_autoptr (GPtrArray) rooms = sand_piece_dup_referrers (fighter, "operator");

  return rooms->len > 0;
}

void
prison_keep_watch (SandResolution *r, gboolean at_turns_end)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) staff = NULL;
  g_autoptr (GPtrArray) cult = NULL;
  g_autoptr (SandFloor) floor = NULL;
  gboolean operators_count;

  if (prison_has_alarm (game) || !sand_follows_grid (game))
    return;

  staff = prison_dup_on_board (game, PRISON_STAFF);
  cult = prison_dup_on_board (game, PRISON_CULT);
  floor = prison_floor_new (game, NULL, NULL);
  operators_count = at_turns_end || sand_get_choice (game, "acting") == PRISON_STAFF
                    || sand_house_rule (game, "operators-alarm-at-once");
  for (guint i = 0; i < staff->len; i++)
    for (guint j = 0; j < cult->len; j++)
      if (prison_sees (floor, staff->pdata[i], cult->pdata[j])
          && (operators_count || !is_operator (staff->pdata[i])))
        {
          sand_announce (r, "P7 T", N_ ("{piece} sees {target}"), SAND_PIECE (staff->pdata[i]),
                         SAND_PIECE (cult->pdata[j]));
          sand_set_boolean (r, game, "alarm", TRUE);
          return;
        }
}

void
prison_judge_attacks (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *fighters = prison_get_fighters (game);

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];

      if (sand_get_boolean (fighter, "attacked") && prison_get_camp (fighter) == PRISON_STAFF
          && prison_is_on_board (fighter) && !prison_has_alarm (game))
        {
          sand_announce (r, "P7 T", N_ ("{piece} was attacked and not taken out"), fighter);
          sand_set_boolean (r, game, "alarm", TRUE);
        }
      sand_set (r, fighter, "attacked", NULL);
      sand_set (r, fighter, "attackers", NULL);
    }
}

void
prison_roll_for_noise (SandResolution *r, SandPiece *firer)
{
  SandGame *game = sand_get_game (firer);
  int heard = sand_figure_int (game, &prison_stealth_table, 0, "heard");

  if (prison_has_alarm (game))
    return;

  sand_explain (r, "P7 T", N_ ("The shot is heard on {need}+"), heard);
  if (sand_roll_sum (r, firer, "P7 T", N_ ("Noise"), 2, 6) < heard)
    return;

  sand_announce (r, "P7 T", N_ ("The shot is heard"));
  sand_set_boolean (r, game, "alarm", TRUE);
}

static gboolean
is_sentry (SandPiece *fighter)
{
  return sand_get_boolean (fighter, "sentry") && prison_get_status (fighter) == PRISON_OK
         && prison_get_camp (fighter) == PRISON_STAFF;
}

static void
turn_sentry (SandResolution *r, SandPiece *sentry, gboolean towards)
{
  sand_set_number (r, sentry, "facing",
                   90 * sand_get_choice (sand_get_game (sentry), "cult-end") + (towards ? 0 : 180));
  prison_keep_watch (r, FALSE);
}

/* P6: straight along his corridor, until something stops him or he sees someone. Gives the squares walked. */
static int
pace (SandResolution *r, SandPiece *sentry, gboolean towards, int squares)
{
  SandSquare step =
               towards_end[(sand_get_choice (sand_get_game (sentry), "cult-end") + (towards ? 0 : 2)) % 4],
             square, last;
  g_autoptr (SandFloor) floor = NULL;
  int walked = 0;

  if (!sand_get_square (sentry, &square))
    return squares;

  floor = prison_floor_new (sentry, NULL, sentry);
  turn_sentry (r, sentry, towards);
  last = square;
  for (int i = 1; i <= squares && !prison_has_alarm (sentry); i++)
    {
      square = (SandSquare){ square.x + step.x, square.y + step.y };
      if (sand_floor_get (floor, square) & (SAND_FLOOR_WALL | SAND_FLOOR_BODY))
        break;

      sand_set_square (r, sentry, square);
      prison_keep_watch (r, FALSE);
      if (sand_floor_is_free (floor, square))
        {
          last = square;
          walked = i;
        }
    }

  sand_set_square (r, sentry, last);
  return walked;
}

static void
move_sentry (SandResolution *r, SandPiece *sentry)
{
  int way = sand_roll_sum (r, sentry, "P6 T", N_ ("1–2 towards the cult’s end, 3–4 away, 5–6 stands"), 1, 6);
  int walked =
    way <= 4 ? pace (r, sentry, way <= 2, sand_roll_sum (r, sentry, "P6 T", N_ ("Squares walked"), 1, 6)) : 0;
  gboolean towards = way <= 2;
  SandArg looking;

  if (!prison_has_alarm (sentry))
    {
      towards = sand_roll_sum (r, sentry, "P6 T", N_ ("1–3 faces the cult’s end, 4–6 away"), 1, 6) <= 3;
      turn_sentry (r, sentry, towards);
    }

  looking = sand_term (towards ? N_ ("facing the cult’s end") : N_ ("facing away"));
  if (walked == 0)
    sand_announce (r, "P6 T", N_ ("{piece} stands, {facing}"), sentry, looking);
  else if (way <= 2)
    sand_announce (r, "P6 T",
                   NP_ ("{piece} walks {n} square towards the cult’s end and stops, {facing}",
                        "{piece} walks {n} squares towards the cult’s end and stops, {facing}"),
                   sentry, walked, looking);
  else
    sand_announce (r, "P6 T",
                   NP_ ("{piece} walks {n} square away from the cult’s end and stops, {facing}",
                        "{piece} walks {n} squares away from the cult’s end and stops, {facing}"),
                   sentry, walked, looking);
  sand_set_int (r, sentry, "squares-moved", walked);
}

gboolean
prison_sentries_are_due (SandGame *game)
{
  GPtrArray *fighters = prison_get_fighters (game);

  if (prison_has_alarm (game) || sand_get_boolean (game, "sentries-moved"))
    return FALSE;

  for (guint i = 0; i < fighters->len; i++)
    if (is_sentry (fighters->pdata[i]))
      return TRUE;

  return FALSE;
}

static void
check_sentries (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_require (r, !prison_has_alarm (game), "P7 T",
                    N_ ("After the alarm, the sentries are ordinary fighters."))
      && prison_require_phase (r, PRISON_STAFF, PRISON_PHASE_MOVE))
    sand_require (r, prison_sentries_are_due (game), "P6 T", N_ ("No sentry is left to move this turn."));
}

static void
move_sentries (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) staff = prison_dup_on_board (game, PRISON_STAFF);

  sand_set_boolean (r, game, "sentries-moved", TRUE);
  sand_headline (r, N_ ("The sentries walk their rounds"));
  for (guint i = 0; i < staff->len && !sand_has_changed (r, game, "alarm"); i++)
    if (is_sentry (staff->pdata[i]))
      move_sentry (r, staff->pdata[i]);
}

static void
check_raise (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !prison_has_alarm (sand_resolution_get_game (r)), "P7 T", N_ ("The alarm is up already."));
}

static void
raise_alarm (SandResolution *r)
{
  sand_set_boolean (r, sand_resolution_get_game (r), "alarm", TRUE);
  sand_headline (r, N_ ("The intruders are seen"));
}

static const SandAction actions[] = {
  { "sentries", N_ ("Move the Sentries"), N_ ("Roll every sentry’s walk and facing."), 't', SAND_ACTION_BRISK,
    .check = check_sentries, .run = move_sentries },
  { "raise-alarm", N_ ("Raise the Alarm"), N_ ("Someone has been seen on the table."), 'a',
    SAND_ACTION_UMPIRE, .check = check_raise, .run = raise_alarm },
};

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, "door")
      || (sand_is_kind (entity, "fighter")
          && (sand_has_changed (r, entity, "at") || sand_has_changed (r, entity, "facing")
              || sand_has_changed (r, entity, "status"))))
    prison_keep_watch (r, FALSE);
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
