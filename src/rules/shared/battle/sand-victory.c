/* Scoring a scenario's objectives.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-victory.h"

#include "sand-carrying.h"
#include "sand-objective-tally.h"
#include "sand-piece-reader.h"
#include "sand-table-facts.h"
#include "sand-umpire.h"

enum
{
  LOSSES_UNITS,
  LOSSES_FIGURES,
};

enum
{
  RESULT_VICTORY,
  RESULT_DRAW,
  RESULT_UNSCORED,
};

static const SandChoice losses[] = { { "units", N_ ("Units") }, { "figures", N_ ("Figures") }, {} };
static const SandChoice results[] = {
  { "victory", N_ ("Victory") },
  { "draw", N_ ("Draw") },
  { "unscored", N_ ("For the umpire to judge") },
  {},
};

static const SandProperty objective_fields[] = {
  { "name", N_ ("Name"), N_ ("How the score describes it."), .type = SAND_VALUE_TEXT },
  { "side", N_ ("Side"), N_ ("The only side that can score it; otherwise any."), .type = SAND_VALUE_ID },
  { "points", N_ ("Points"), N_ ("What it is worth, or each loss is; 1 if left out."), SAND_VALUE_INTEGER,
    .max = 1000 },
  { "hold", N_ ("Hold"), N_ ("The id of a building or of terrain, to be held with no enemy in it."),
    .type = SAND_VALUE_ID },
  { "destroy", N_ ("Destroy"), N_ ("The id of an enemy piece to put out of the fight."),
    .type = SAND_VALUE_ID },
  { "bring-off", N_ ("Bring Off"), N_ ("The id of a piece to bring off the table."), .type = SAND_VALUE_ID },
  { "losses", N_ ("Losses"), N_ ("Scores each enemy unit, or figure, that is lost."), SAND_VALUE_CHOICE,
    .choices = losses },
  {},
};

static const SandProperty objective_item = { .type = SAND_VALUE_RECORD, .fields = objective_fields };
static const SandProperty place_item = { .type = SAND_VALUE_ID, .flags = SAND_PLACE };

static const SandProperty scenario_properties[] = {
  { "victory", N_ ("Victory"), N_ ("The objectives that score points at the end."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &objective_item },
  {},
};

static const SandProperty game_properties[] = {
  { "result", N_ ("Result"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .choices = results },
  { "winner", N_ ("Winner"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_MINOR },
  { "unheld", N_ ("Held by Nobody"),
    N_ ("Places that no side holds by the umpire's word, whatever the map shows."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC | SAND_MINOR, .item = &place_item },
  {},
};

static const SandProperty side_properties[] = {
  { "holds", N_ ("Objectives Awarded to It"),
    N_ ("Places that it holds by the umpire's word, whatever the map shows."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &place_item },
  { "points", N_ ("Final Score"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  {},
};

static SandValue *
get_objectives (SandGame *game)
{
  return sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_VICTORY);
}

static const char *
get_text (const SandValue *objective, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (objective, field));
}

static SandPiece *
get_piece (SandGame *game, const SandValue *objective, SandAnyKey field)
{
  return get_text (objective, field) != NULL ? sand_game_find_piece (game, get_text (objective, field))
                                             : NULL;
}

static const SandTerrain *
lookup_terrain (SandGame *game, const char *id)
{
  return sand_game_get_board (game) != NULL ? sand_board_lookup_terrain (sand_game_get_board (game), id)
                                            : NULL;
}

static gboolean
occupies (SandPiece *unit, SandPiece *building, const SandTerrain *terrain)
{
  SandBox box, site;

  if (!sand_is_unit (unit) || sand_get_actor (unit) != unit || !sand_is_in_play (unit))
    return FALSE;
  if (building != NULL && sand_get_shelter (unit) == building)
    return TRUE;
  if (!sand_locate (unit, &box))
    return FALSE;
  if (building != NULL)
    return sand_locate (building, &site) && sand_box_contains (&site, box.centre);

  return terrain != NULL && sand_terrain_contains (terrain, box.centre);
}

static SandSide *
find_holder (SandView *view, const char *place)
{
  SandGame *game = sand_view_get_game (view);
  SandPiece *building = sand_game_lookup_piece (game, place);
  const SandTerrain *terrain = lookup_terrain (game, place);
  SandSide *holder = NULL;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_value_find_text (sand_get (sand_game_get_side (game, i), KEY_HOLDS), place) >= 0)
      return sand_game_get_side (game, i);
  if (sand_value_find_text (sand_get (game, KEY_UNHELD), place) >= 0)
    return NULL;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      SandSide *side = sand_piece_get_side (unit);

      if (side == NULL || side == holder || !occupies (unit, building, terrain))
        continue;
      if (holder != NULL)
        return NULL;
      holder = side;
    }

  return holder;
}

/* A place to hold that neither the map, nor a garrison, nor the umpire has spoken for; or NULL. */
static const char *
find_open_place (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandValue *objectives = get_objectives (game);

  for (guint i = 0; i < sand_value_get_length (objectives) && !sand_game_follows_map (game); i++)
    {
      const char *place = get_text (sand_value_get_item (objectives, i), FIELD_HOLD);

      if (place != NULL && sand_value_find_text (sand_get (game, KEY_UNHELD), place) < 0
          && find_holder (view, place) == NULL)
        return place;
    }

  return NULL;
}

static int
count_lost_figures (SandPiece *unit)
{
  int present = sand_get_troops (unit)->count_figures (unit);
  SandValue *full = sand_piece_get_role (unit, SAND_ROLE_FULL_FIGURES);
  int start = full != NULL ? sand_value_get_int (full) : present;

  return sand_is_lost (unit) ? start : MAX (0, start - present);
}

static int
count_enemy_losses (SandSide *side, int measure)
{
  SandGame *game = sand_get_game (side);
  int count = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandSide *owner = sand_piece_get_side (piece);

      if (owner == NULL || owner == side)
        continue;
      if (measure == LOSSES_UNITS)
        count += sand_is_lost (piece) && !sand_is_kind (piece, KIND_BUILDING, KIND_WAGON);
      else if (sand_is_unit (piece))
        count += count_lost_figures (piece);
    }

  return count;
}

/* What an objective gives a side, as far as @view can tell. */
static int
score (SandView *view, const SandValue *objective, SandSide *side)
{
  SandGame *game = sand_get_game (side);
  SandValue *points = sand_value_get_field (objective, FIELD_POINTS);
  SandValue *measure = sand_value_get_field (objective, FIELD_LOSSES);
  SandPiece *quarry = get_piece (game, objective, FIELD_DESTROY);
  SandPiece *charge = get_piece (game, objective, FIELD_BRING_OFF);
  int times = 0;

  if (get_text (objective, FIELD_SIDE) != NULL
      && !g_str_equal (get_text (objective, FIELD_SIDE), sand_get_id (side)))
    return 0;

  if (get_text (objective, FIELD_HOLD) != NULL)
    times += find_holder (view, get_text (objective, FIELD_HOLD)) == side;
  if (quarry != NULL)
    times += sand_is_lost (quarry) && sand_piece_get_side (quarry) != side;
  if (charge != NULL)
    times += sand_has_left_table (charge) && !sand_is_lost (charge) && sand_piece_get_side (charge) == side;
  if (measure != NULL)
    times += count_enemy_losses (side, sand_value_get_choice (measure));

  return (int) MIN ((double) times * (points != NULL ? sand_value_get_int (points) : 1), SAND_MAX_NUMBER);
}

static const char *
get_name (SandView *view, const char *id)
{
  const SandTerrain *terrain = lookup_terrain (sand_view_get_game (view), id);
  SandPiece *piece = terrain != NULL ? sand_view_lookup_piece (view, id) : sand_view_find_piece (view, id);

  if (piece != NULL)
    return sand_get_name (piece);

  return terrain != NULL && terrain->name != NULL ? terrain->name : id;
}

static char *
describe (SandView *view, const SandValue *objective)
{
  static const gconstpointer fields[] = { FIELD_HOLD, FIELD_DESTROY, FIELD_BRING_OFF };
  static const char *const texts[] = { N_ ("Hold {what}"), N_ ("Destroy {what}"), N_ ("Bring off {what}") };

  if (get_text (objective, FIELD_NAME) != NULL)
    return g_strdup (get_text (objective, FIELD_NAME));

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (get_text (objective, fields[i]) != NULL)
      return sand_format (texts[i], get_name (view, get_text (objective, fields[i])));

  return g_strdup (sand_value_get_choice (sand_value_get_field (objective, FIELD_LOSSES)) == LOSSES_UNITS
                     ? _ ("Enemy units lost")
                     : _ ("Enemy figures lost"));
}

/* An objective with no name of its own is known by its piece, so players are not told of it while that is
 * hidden or has yet to arrive. */
static gboolean
is_listed (SandView *view, const SandValue *objective)
{
  SandGame *game = sand_view_get_game (view);

  return sand_view_is_umpire (view) || get_text (objective, FIELD_NAME) != NULL
         || get_text (objective, FIELD_LOSSES) != NULL || get_text (objective, FIELD_HOLD) != NULL
         || get_piece (game, objective, FIELD_DESTROY) != NULL
         || get_piece (game, objective, FIELD_BRING_OFF) != NULL;
}

/* A row of the score, with a cell for each side. @totals gathers the points. */
static GStrv
score_objective (SandView *view, SandValue *objective, int *totals)
{
  SandGame *game = sand_view_get_game (view);
  GStrv row = g_new0 (char *, sand_game_get_n_sides (game) + 2);
  const char *owner = get_text (objective, FIELD_SIDE);

  row[0] = describe (view, objective);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      int points = score (view, objective, side);

      totals[i] = MIN (totals[i] + points, (int) SAND_MAX_NUMBER);
      row[i + 1] = owner == NULL || g_str_equal (owner, sand_get_id (side)) ? g_strdup_printf ("%d", points)
                                                                            : g_strdup ("");
    }

  return row;
}

static void
report (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  SandValue *objectives = get_objectives (game);
  guint n_sides = sand_game_get_n_sides (game);
  g_autofree int *totals = g_new0 (int, n_sides + 1);
  SandReport *table;
  GStrv last;

  if (sand_value_get_length (objectives) == 0)
    return;

  table = sand_reports_add (reports, _ ("Score"), _ ("Objective"), NULL);
  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    if (is_listed (view, sand_value_get_item (objectives, i)))
      g_ptr_array_add (table->rows, score_objective (view, sand_value_get_item (objectives, i), totals));

  table->columns = g_renew (char *, table->columns, n_sides + 2);
  last = g_new0 (char *, n_sides + 2);
  last[0] = g_strdup (_ ("Total"));
  for (guint i = 0; i < n_sides; i++)
    {
      table->columns[i + 1] = g_strdup (sand_get_name (sand_game_get_side (game, i)));
      last[i + 1] = g_strdup_printf ("%d", totals[i]);
    }
  table->columns[n_sides + 1] = NULL;
  g_ptr_array_add (table->rows, last);
  table->totalled = TRUE;
}

static void
handout (SandView *view, GPtrArray *handouts)
{
  SandGame *game = sand_view_get_game (view);
  SandValue *objectives = get_objectives (game);
  SandReport *table =
    sand_reports_add (handouts, _ ("Objectives"), _ ("Objective"), _ ("Side"), _ ("Points"), NULL);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    {
      SandValue *objective = sand_value_get_item (objectives, i),
                *points = sand_value_get_field (objective, FIELD_POINTS);
      SandSide *side = sand_game_lookup_side (game, get_text (objective, FIELD_SIDE));
      g_autofree char *what = describe (view, objective);
      g_autofree char *worth =
        sand_format (get_text (objective, FIELD_LOSSES) != NULL ? N_ ("{points} each") : N_ ("{points}"),
                     points != NULL ? sand_value_get_int (points) : 1);

      if (is_listed (view, objective))
        sand_report_add_row (table, what, side != NULL ? sand_get_name (side) : _ ("Any side"), worth, NULL);
    }
}

static void
decide (SandResolution *r, SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandValue *objectives = get_objectives (game);
  SandSide *winner = NULL;
  int best = -1;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      int total = 0;

      for (guint j = 0; j < sand_value_get_length (objectives) && total < SAND_MAX_NUMBER; j++)
        total += score (view, sand_value_get_item (objectives, j), side);

      sand_set_int (r, side, KEY_POINTS, total);
      sand_announce (r, NULL, NP_ ("{side} scored {n} point", "{side} scored {n} points"), side, total);
      if (total >= best)
        winner = total > best ? side : NULL;
      best = MAX (best, total);
    }

  sand_set_reference (r, game, KEY_WINNER, winner);
  sand_set_choice (r, game, KEY_RESULT, winner != NULL ? RESULT_VICTORY : RESULT_DRAW);
  if (winner != NULL)
    sand_announce_as (r, SAND_WEIGHT_EVENT, NULL, N_ ("Victory to {side}"), winner);
  else
    sand_announce_as (r, SAND_WEIGHT_EVENT, NULL, N_ ("The battle is drawn"));
}

static void
withdraw_result (SandResolution *r, SandGame *game)
{
  sand_set (r, game, KEY_RESULT, NULL);
  sand_set (r, game, KEY_WINNER, NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_set (r, sand_game_get_side (game, i), KEY_POINTS, NULL);
}

/* A game that is over stays unscored until every place to hold has been spoken for. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (!SAND_IS_GAME (entity) && !SAND_IS_SIDE (entity))
    return;

  if (!sand_get_boolean (game, KEY_OVER))
    {
      if (sand_has (game, KEY_RESULT))
        withdraw_result (r, game);
    }
  else if (sand_has (game, KEY_RESULT) && sand_get_choice (game, KEY_RESULT) != RESULT_UNSCORED)
    return;
  else if (sand_value_get_length (get_objectives (game)) > 0 && find_open_place (game) == NULL)
    decide (r, game);
  else if (!sand_has (game, KEY_RESULT))
    sand_set_choice (r, game, KEY_RESULT, RESULT_UNSCORED);
}

SandConclusion
sand_conclude_with_winner (SandSide *winner)
{
  if (winner == NULL)
    return (SandConclusion){ g_strdup (results[RESULT_DRAW].name), g_strdup (_ (results[RESULT_DRAW].label)),
                             SAND_MAX_SIDES };

  return (SandConclusion){ g_strdup (sand_get_id (winner)), sand_format (N_ ("Won by {side}"), winner),
                           (int) sand_side_get_index (winner) };
}

SandConclusion
sand_conclude_battle (SandGame *game)
{
  if (sand_get_choice (game, KEY_RESULT) != RESULT_UNSCORED)
    return sand_conclude_with_winner (sand_get_side (game, KEY_WINNER));

  return (SandConclusion){ g_strdup (results[RESULT_UNSCORED].name),
                           g_strdup (_ (results[RESULT_UNSCORED].label)), SAND_MAX_SIDES };
}

static void
list_objectives (SandGame *game, GArray *scores)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandValue *objectives = get_objectives (game);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    {
      SandValue *objective = sand_value_get_item (objectives, i);
      SandObjectiveScore entry = { .name = describe (view, objective),
                                   .side = sand_game_lookup_side (game, get_text (objective, FIELD_SIDE)) };

      for (guint side = 0; side < sand_game_get_n_sides (game); side++)
        entry.points[side] = score (view, objective, sand_game_get_side (game, side));
      g_array_append_val (scores, entry);
    }
}

static void
offer_holder (SandPrompt *prompt, const char *label, SandAnyEntity holder, SandAnyKey list, const char *place)
{
  SandValue *places = sand_value_append (sand_get (holder, list), sand_value_new_text (place));
  SandButton button = { g_strdup (label), sand_request_new_edit (holder, sand_key_get_name (list), places) };

  g_array_append_val (prompt->buttons, button);
}

static void
ask_who_holds (SandView *view, SandPrompt *prompt, const char *place)
{
  SandGame *game = sand_view_get_game (view);

  prompt->headline = sand_format (N_ ("Who holds {place}?"), get_name (view, place));
  prompt->detail =
    g_strdup (_ ("The battle is over. With no map to follow, the score needs the umpire's word."));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    offer_holder (prompt, sand_get_name (sand_game_get_side (game, i)), sand_game_get_side (game, i),
                  KEY_HOLDS, place);
  offer_holder (prompt, _ ("Nobody"), game, KEY_UNHELD, place);
}

void
sand_prompt_for_result (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  const char *place = sand_view_is_umpire (view) && sand_get_choice (game, KEY_RESULT) == RESULT_UNSCORED
                        ? find_open_place (game)
                        : NULL;
  g_autoptr (GString) scores = g_string_new (NULL);

  if (place != NULL)
    {
      ask_who_holds (view, prompt, place);
      return;
    }

  prompt->side = sand_get_side (game, KEY_WINNER);
  if (prompt->side != NULL)
    prompt->headline = sand_format (N_ ("Victory to {side}"), prompt->side);
  else
    prompt->headline =
      g_strdup (sand_get_choice (game, KEY_RESULT) == RESULT_DRAW ? _ ("The battle is drawn")
                                                                  : _ ("The battle is over"));

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autofree char *line =
        sand_format (NP_ ("{side}: {n} point", "{side}: {n} points"), side, sand_get_int (side, KEY_POINTS));

      if (sand_has (side, KEY_POINTS))
        g_string_append_printf (scores, "%s%s", scores->len > 0 ? " · " : "", line);
    }

  prompt->detail = scores->len > 0 ? g_strdup (scores->str) : NULL;
}

static void
audit_objective (SandAudit *audit, SandGame *game, const SandValue *objective)
{
  static const gconstpointer piece_fields[] = { FIELD_DESTROY, FIELD_BRING_OFF };
  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  const char *side = get_text (objective, FIELD_SIDE);
  const char *place = get_text (objective, FIELD_HOLD);
  int aims = (place != NULL) + (sand_value_get_field (objective, FIELD_LOSSES) != NULL);

  if (side != NULL && sand_game_lookup_side (game, side) == NULL)
    sand_reject (audit, scenario, KEY_VICTORY, N_ ("An objective names the side “{id}”, but there is none."),
                 side);
  if (place != NULL && sand_game_get_board (game) != NULL && lookup_terrain (game, place) == NULL
      && sand_game_lookup_piece (game, place) == NULL)
    sand_warn (audit, scenario, KEY_VICTORY, NULL, N_ ("The map has no place called “{id}” to hold."), place);

  for (guint i = 0; i < G_N_ELEMENTS (piece_fields); i++)
    {
      const char *id = get_text (objective, piece_fields[i]);

      aims += id != NULL;
      if (id != NULL && sand_game_find_piece (game, id) == NULL && !sand_events_bring_piece (game, id))
        sand_warn (audit, scenario, KEY_VICTORY, NULL,
                   N_ ("An objective names the piece “{id}”, but there is none."), id);
    }

  if (aims != 1)
    sand_reject (audit, scenario, KEY_VICTORY,
                 N_ ("Each objective needs exactly one of “hold”, “destroy”, “bring-off” and “losses”."));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  SandValue *objectives = get_objectives (game);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    audit_objective (audit, game, sand_value_get_item (objectives, i));
}

void
sand_add_victory (SandRules *rules)
{
  static const SandChapter chapter = {
    .settle = settle, .audit = audit, .report = report, .handout = handout
  };

  sand_rules_add_properties (rules, SAND_SCOPE_SCENARIO, scenario_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_chapter (rules, &chapter);
  sand_rules_set_objectives (rules, list_objectives);
}
