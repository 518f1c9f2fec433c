/* The end of the raid: its result, and the cultists' experience (P18 to P20).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandChoice bands[] = {
  { "dismal", N_ ("A dismal failure") },  { "poor", N_ ("A poor showing") },
  { "good", N_ ("A good night’s work") }, { "solid", N_ ("A solid victory") },
  { "hero", N_ ("Heroes of the cult") },  {},
};
static const SandCellCitation band_cells[] = { { "poor", "P19 R" }, {} };
static const SandProperty band_columns[] = {
  { "from", N_ ("From This Many Escaped"), .type = SAND_VALUE_INTEGER, .max = 1000, .cells = band_cells },
  {},
};
static const SandTable band_table = { "results", N_ ("Results"), "P19 T", bands, band_columns };

static const SandProperty experience_columns[] = {
  { "wounding-hit", N_ ("For a Wounding Hit"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "escaping", N_ ("For Escaping"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "leader", N_ ("To the Leader, for Any Prisoner"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "leader-many", N_ ("To the Leader, for Many"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "many", N_ ("Prisoners That Count as Many"), .type = SAND_VALUE_INTEGER, .max = 1000 },
  {},
};
static const SandTable experience_table = { "experience", N_ ("Experience"), "P20 T", NULL,
                                            experience_columns };

/* P19 */
static SandValue *
derive_result (SandEntity *game)
{
  int band = 0;

  for (int row = 1; bands[row].name != NULL; row++)
    if (sand_get_int (game, KEY_ESCAPED) >= sand_figure_int (SAND_GAME (game), &band_table, row, COLUMN_FROM))
      band = row;

  return sand_value_new_choice (bands, band);
}

static const SandProperty game_properties[] = {
  { "escaped", N_ ("Prisoners Escaped"), N_ ("Counted as they escape, or by hand."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .initial = "0" },
  { "result", N_ ("Result So Far"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .choices = bands,
    .derive = derive_result },
  {},
};

gboolean
prison_is_cultist (SandPiece *fighter)
{
  return sand_get_choice (fighter, KEY_ROLE) <= PRISON_ROLE_CULTIST
         && prison_get_status (fighter) != PRISON_RESERVE;
}

/* Whether any cultist, or with @or_prisoner anyone of the cult, is still on his feet or only pinned. */
static gboolean
is_anyone_left (SandGame *game, gboolean or_prisoner)
{
  g_autoptr (GPtrArray) cult = prison_dup_on_board (game, PRISON_CULT);

  for (guint i = 0; i < cult->len; i++)
    if (prison_get_status (cult->pdata[i]) < PRISON_DOWN
        && (or_prisoner || prison_is_cultist (cult->pdata[i])))
      return TRUE;

  return FALSE;
}

gboolean
prison_lives_on (SandPiece *fighter)
{
  if (sand_has (fighter, KEY_FATE))
    return sand_get_choice (fighter, KEY_FATE) > PRISON_FATE_CAPTURED;

  return prison_get_status (fighter) != PRISON_OUT || sand_get_boolean (fighter, KEY_SPARED)
         || sand_get_boolean (fighter, KEY_RESTING);
}

static int
roll_for_surviving (SandResolution *r, SandPiece *cultist)
{
  return sand_roll_sum (r, cultist, "P20 T", N_ ("Experience for surviving"), 1, 6);
}

void
prison_award_survival (SandResolution *r, SandPiece *cultist)
{
  int earned = roll_for_surviving (r, cultist);

  sand_add_int (r, cultist, KEY_EARNED, earned);
  sand_add_int (r, cultist, KEY_EXPERIENCE, earned);
  sand_announce (r, "P20 T", N_ ("{piece} earns {points} experience"), cultist, earned);
}

/* P20 */
static void
award (SandResolution *r, SandPiece *cultist)
{
  SandGame *game = sand_get_game (cultist);
  int escaped = sand_get_int (game, KEY_ESCAPED);
  int earned = sand_get_int (cultist, KEY_WOUNDING_HITS)
               * sand_figure_int (game, &experience_table, 0, COLUMN_WOUNDING_HIT);

  if (prison_get_status (cultist) != PRISON_OUT || sand_get_boolean (cultist, KEY_SPARED))
    earned += roll_for_surviving (r, cultist);
  if (prison_get_status (cultist) == PRISON_ESCAPED)
    earned += sand_figure_int (game, &experience_table, 0, COLUMN_ESCAPING);
  if (sand_get_choice (cultist, KEY_ROLE) == PRISON_ROLE_CULT_LEADER && escaped > 0)
    earned += sand_figure_int (game, &experience_table, 0,
                               escaped >= sand_figure_int (game, &experience_table, 0, COLUMN_MANY)
                                 ? COLUMN_LEADER_MANY
                                 : COLUMN_LEADER);

  sand_set_int (r, cultist, KEY_EARNED, earned);
  sand_add_int (r, cultist, KEY_EXPERIENCE, earned);
  sand_announce (r, "P20 T", N_ ("{piece} earns {points} experience"), cultist, earned);
}

/* The umpire may take the end back, and the experience with it. */
static void
settle_end (SandResolution *r, SandGame *game)
{
  GPtrArray *fighters = prison_get_fighters (game);
  gboolean over = sand_get_boolean (game, KEY_OVER);

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];

      if (over && prison_is_cultist (fighter) && !sand_get_boolean (fighter, KEY_RESTING)
          && !sand_has (fighter, KEY_EARNED))
        award (r, fighter);
      else if (!over && sand_has (fighter, KEY_EARNED))
        {
          sand_add_int (r, fighter, KEY_EXPERIENCE, -sand_get_int (fighter, KEY_EARNED));
          sand_set (r, fighter, KEY_EARNED, NULL);
        }
    }
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);
  gboolean escaped;

  if (SAND_IS_GAME (entity) && sand_has_changed (r, game, KEY_OVER))
    settle_end (r, game);
  if (!sand_is_kind (entity, KIND_FIGHTER) || prison_get_camp (SAND_PIECE (entity)) != PRISON_CULT
      || !sand_has_changed (r, entity, KEY_STATUS))
    return;

  escaped = sand_get_choice (entity, KEY_ROLE) == PRISON_ROLE_PRISONER
            && prison_get_status (SAND_PIECE (entity)) == PRISON_ESCAPED;
  if (escaped != sand_get_boolean (entity, KEY_COUNTED))
    {
      sand_set_boolean (r, entity, KEY_COUNTED, escaped);
      sand_add_int (r, game, KEY_ESCAPED, escaped ? 1 : -1);
    }

  if (!sand_get_boolean (game, KEY_OVER) && !is_anyone_left (game, TRUE))
    {
      sand_set_boolean (r, game, KEY_OVER, TRUE);
      sand_announce_as (r, SAND_WEIGHT_EVENT, "P18 T",
                        N_ ("All have escaped or are down, and the raid is over"));
    }
}

static void
check_call_off (SandResolution *r, SandPiece *piece)
{
  sand_require (r, !is_anyone_left (sand_resolution_get_game (r), FALSE), "P18 T",
                N_ ("A cultist has yet to escape or go down."));
}

static void
call_off (SandResolution *r)
{
  sand_set_boolean (r, sand_resolution_get_game (r), KEY_OVER, TRUE);
  sand_headline (r, N_ ("The cult ends the raid, and prisoners still inside do not count"));
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  int escaped = sand_get_int (game, KEY_ESCAPED);

  if (sand_get_boolean (game, KEY_OVER))
    {
      g_free (prompt->headline);
      prompt->headline = g_strdup (_ (bands[sand_get_choice (game, KEY_RESULT)].label));
      prompt->detail = sand_format (NP_ ("{n} prisoner escaped.", "{n} prisoners escaped."), escaped);
      return;
    }

  if (sand_get_int (game, KEY_FREED) > 0 || escaped > 0)
    sand_prompt_add_gauge (prompt, sand_format (NP_ ("{n} escaped", "{n} escaped"), escaped), -1, FALSE);
  if (!is_anyone_left (game, FALSE))
    sand_prompt_add_button (prompt, game, ACTION_CALL_OFF, NULL);
}

static void
report (SandView *view, GPtrArray *reports)
{
  GPtrArray *fighters = prison_get_fighters (sand_view_get_game (view));
  SandReport *table =
    sand_reports_add (reports, _ ("The Cult"), _ ("Cultist"), _ ("Status"), _ ("Wounding Hits"),
                      _ ("Experience Earned"), _ ("Experience"), _ ("To Spend"), NULL);

  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *fighter = fighters->pdata[i];
      const char *earned =
        sand_has (fighter, KEY_EARNED) ? sand_cell (sand_get_int (fighter, KEY_EARNED)) : "–";

      if (prison_is_cultist (fighter) || sand_has (fighter, KEY_FATE))
        sand_report_add_row (table, sand_get_name (fighter),
                             sand_has (fighter, KEY_FATE) ? _ (sand_get_term (fighter, KEY_FATE)->label)
                             : sand_get_boolean (fighter, KEY_SPARED)
                               ? _ ("Out, but spared")
                               : _ (sand_get_term (fighter, KEY_STATUS)->label),
                             sand_cell (sand_get_int (fighter, KEY_WOUNDING_HITS)), earned,
                             sand_cell (sand_get_int (fighter, KEY_EXPERIENCE)),
                             sand_cell (prison_count_unspent (fighter)), NULL);
    }
}

/* P20 */
static SandFate
find_fate (SandPiece *veteran, SandPiece **heir)
{
  if (!sand_is_kind (veteran, KIND_FIGHTER) || !(prison_is_cultist (veteran) || sand_has (veteran, KEY_FATE)))
    return SAND_FATE_UNCONCERNED;

  return prison_lives_on (veteran) ? SAND_FATE_SURVIVES : SAND_FATE_LOST;
}

/* One who is kept out stays on the roll, so that he has his experience for the game after. */
static void
carry_over (SandResolution *r, SandPiece *cultist, SandPiece *veteran)
{
  if (!sand_get_boolean (veteran, KEY_OLD_WOUND)
      && sand_get_choice (veteran, KEY_FATE) != PRISON_FATE_LAID_UP)
    return;

  sand_set_choice (r, cultist, KEY_STATUS, PRISON_OUT);
  sand_set_boolean (r, cultist, KEY_RESTING, TRUE);
  sand_set (r, cultist, KEY_AT, NULL);
  sand_announce (r, "P20 T", N_ ("A wound keeps {piece} out of this game"), cultist);
}

void
prison_add_result (SandRules *rules)
{
  static const SandChapter chapter = {
    .fate = find_fate, .carry_over = carry_over, .settle = settle, .prompt = prompt, .report = report
  };
  static const SandAction action = {
    "call-off",
    N_ ("End the Raid"),
    N_ ("Stop once every cultist has escaped or is down. Prisoners still inside do not count."),
    .flags = SAND_ACTION_OCCASIONAL | SAND_ACTION_DECIDES,
    .check = check_call_off,
    .run = call_off
  };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &band_table);
  sand_rules_add_table (rules, &experience_table);
  sand_rules_add_action (rules, &action);
  sand_rules_add_chapter (rules, &chapter);
}
