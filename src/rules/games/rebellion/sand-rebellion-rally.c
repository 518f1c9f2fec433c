/* Rally, for one unit or as a sheet for the whole army (R4).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

gboolean
rebellion_needs_rally (SandPiece *piece)
{
  return rebellion_is_left_for_sheet (piece) && sand_get_int (piece, KEY_DISORDER) > 0;
}

/* Those that the game can see for itself: cover, and how its last melee went. */
static int
count_advantages (SandPiece *unit)
{
  return (sand_get_cover (unit) != SAND_COVER_NONE)
         + (sand_get_choice (unit, KEY_LAST_MELEE) == REBELLION_WON);
}

static int
count_disadvantages (SandPiece *unit)
{
  return sand_get_choice (unit, KEY_LAST_MELEE) == REBELLION_LOST;
}

static int
add_up_ldr (SandPiece *unit)
{
  g_autoptr (GPtrArray) leaders = sand_piece_dup_referrers (unit, KEY_WITH);
  int ldr = 0;

  for (guint i = 0; i < leaders->len; i++)
    if (!sand_is_lost (g_ptr_array_index (leaders, i)))
      ldr += sand_get_int (g_ptr_array_index (leaders, i), KEY_LDR);

  return ldr;
}

/* What the unit's @row of the sheet says, else the argument of that name, else what the game has @seen. */
static int
get_fact (SandResolution *r, SandValue *row, const SandIntKey *key, int seen)
{
  if (sand_value_get_field (row, key) != NULL)
    return sand_value_get_int (sand_value_get_field (row, key));

  return sand_has_argument (r, key) ? sand_argument_int (r, key) : seen;
}

/* R4 */
static int
roll_rally (SandResolution *r, SandPiece *unit, SandValue *row)
{
  int ce = sand_get_int (unit, KEY_CE);
  int ldr = add_up_ldr (unit);
  int advantages = get_fact (r, row, ARG_ADVANTAGES, count_advantages (unit));
  int against = get_fact (r, row, ARG_DISADVANTAGES, count_disadvantages (unit));
  int dice, shed;

  if (ldr > 0 || advantages > 0 || against > 0)
    sand_explain (r, "R4 T",
                  N_ ("{piece}: CE {ce}, LDR +{ldr}, advantages +{advantages}, disadvantages −{against}"),
                  unit, ce, ldr, advantages, against);

  dice = MAX (0, ce + ldr + advantages - against);
  if (ce >= 6)
    sand_explain (r, "R4 T",
                  NP_ ("{piece}: {n} die, which cannot fail", "{piece}: {n} dice, which cannot fail"), unit,
                  dice);
  shed = sand_roll_pool_under (r, unit, "R4 T", N_ ("Rally"), dice, ce);
  return MIN (shed, sand_get_int (unit, KEY_DISORDER));
}

static void
shed_disorder (SandResolution *r, SandPiece *unit, int shed)
{
  if (shed == 0)
    return;

  sand_add_int (r, unit, KEY_DISORDER, -shed);
  sand_announce (r, "R4 T", NP_ ("{piece} shed {n} D, leaving {left}", "{piece} shed {n} Ds, leaving {left}"),
                 unit, shed, sand_get_int (unit, KEY_DISORDER));
}

static GHashTable *
index_rows (SandResolution *r)
{
  SandValue *rows = sand_has_argument (r, ARG_ROWS) ? sand_argument (r, ARG_ROWS) : NULL;
  GHashTable *by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_value_get_length (rows); i++)
    {
      SandValue *row = sand_value_get_item (rows, i);

      g_hash_table_insert (by_id, (gpointer) sand_value_get_text (sand_value_get_field (row, FIELD_PIECE)),
                           row);
    }

  return by_id;
}

static void
rally_armies (SandResolution *r, SandGame *game)
{
  g_autoptr (GHashTable) rows = index_rows (r);
  int rallied = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      int shed = rebellion_needs_rally (unit)
                   ? roll_rally (r, unit, g_hash_table_lookup (rows, sand_get_id (unit)))
                   : 0;

      shed_disorder (r, unit, shed);
      rallied += shed > 0 && sand_is_known_to_all (unit);
    }

  sand_set_boolean (r, game, KEY_SHEET_DONE, rebellion_get_phase (game) == REBELLION_PHASE_RALLY);
  sand_headline (r, NP_ ("Rally: {n} unit shed Ds", "Rally: {n} units shed Ds"), rallied);
}

static void
rally (SandResolution *r)
{
  SandPiece *unit;
  int shed;

  if (!sand_has_argument (r, ARG_PIECE))
    {
      rally_armies (r, sand_resolution_get_game (r));
      return;
    }

  unit = sand_argument_piece (r, ARG_PIECE);
  shed = sand_get_int (unit, KEY_DISORDER) > 0 ? roll_rally (r, unit, NULL) : 0;
  if (sand_outcome_int (r, shed))
    return;

  shed_disorder (r, unit, shed);
  sand_set_boolean (r, unit, KEY_ACTED, rebellion_get_phase (sand_get_game (unit)) == REBELLION_PHASE_RALLY);
  sand_headline (r, NP_ ("{piece} rallied, and shed {n} D", "{piece} rallied, and shed {n} Ds"), unit, shed);
}

static void
check_rally (SandResolution *r, SandPiece *unit)
{
  rebellion_check_sheet (r, unit, REBELLION_PHASE_RALLY);
}

static SandValue *
supply_advantages (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_value_new_int (count_advantages (unit)) : NULL;
}

static SandValue *
supply_disadvantages (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_value_new_int (count_disadvantages (unit)) : NULL;
}

static gboolean
is_for_one_unit (SandRequest *request)
{
  return sand_request_get_piece (request, ARG_PIECE) != NULL;
}

static const SandProperty row_fields[] = {
  { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
    .kinds = SAND_KINDS (REBELLION_UNITS) },
  { "advantages", N_ ("Advantages"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "disadvantages", N_ ("Disadvantages"), .type = SAND_VALUE_INTEGER, .max = 20 },
  {},
};

static const SandProperty row_item = { .type = SAND_VALUE_RECORD, .fields = row_fields };

static const SandArgument rally_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_in_play },
  { { "advantages", N_ ("Advantages"), N_ ("On a flank, in cover, winning."), SAND_VALUE_INTEGER, .max = 20 },
    .supply = supply_advantages,
    .matters = is_for_one_unit },
  { { "disadvantages", N_ ("Disadvantages"), N_ ("Outflanked, losing."), SAND_VALUE_INTEGER, .max = 20 },
    .supply = supply_disadvantages,
    .matters = is_for_one_unit },
  { .property = { "rows", N_ ("Rows of the Sheet"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
                  .item = &row_item } },
  {},
};

static const SandAction rally_action = {
  .name = "rally",
  .label = N_ ("Rally"),
  .blurb = N_ ("Roll to shed Ds."),
  .key = 'r',
  .flags = SAND_ACTION_SHEET,
  .arguments = rally_arguments,
  .check = check_rally,
  .run = rally,
};

void
rebellion_add_rally (SandRules *rules)
{
  sand_rules_add_action (rules, &rally_action);
}
