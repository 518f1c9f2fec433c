/* New mobs, and the bag that they come from (D15).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bag.h"
#include "sand-delhi-private.h"

static const SandChoice sorts[] = {
  { "singles", N_ ("Singles") },
  { "doubles", N_ ("Doubles") },
  { "fours", N_ ("Fours") },
  {},
};
#define N_NUMBERED 54

static const SandTable bag_table = { "bag", N_ ("Mob Counters"), "D15 T", sorts, sand_bag_columns };

static const SandProperty game_properties[] = {
  { "mobs-placed", N_ ("Mobs Placed"), N_ ("New mobs are numbered on from this."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL, .initial = "0" },
  {},
};

/* Counters that are still face down stay out of a refilled bag. */
static int
draw (SandResolution *r, SandPiece *roller)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (roller, "mob");
  g_autoptr (GArray) blind = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < mobs->len; i++)
    if (delhi_is_blind (mobs->pdata[i]))
      g_array_append_vals (blind, &(int){ sand_get_int (mobs->pdata[i], "figures") }, 1);

  return sand_draw_from_bag (r, &bag_table, roller, blind);
}

static SandSide *
find_mobs_side (SandGame *game, SandPiece *place)
{
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, "officer");
  SandSide *last = sand_game_get_side (game, sand_game_get_n_sides (game) - 1);

  if (sand_is_kind (place, "generator") && sand_piece_get_side (place) != NULL)
    return sand_piece_get_side (place);

  return officers->len > 0 && sand_piece_get_side (officers->pdata[0]) == last ? NULL : last;
}

SandPiece *
delhi_add_mob (SandResolution *r, SandPiece *place)
{
  SandGame *game = sand_get_game (place);
  int number = sand_get_int (game, "mobs-placed") + 1;
  g_autofree char *stem = g_strdup_printf ("mob-%d", number);
  g_autofree char *name = sand_format (N_ ("Mob {number}"), number);
  SandPiece *mob = sand_add_piece (r, "mob", stem);
  SandSquare square;

  sand_set_int (r, game, "mobs-placed", number);
  sand_set_text (r, mob, "name", name);
  sand_set_reference (r, mob, "side", find_mobs_side (game, place));
  if (sand_get_square (place, &square))
    {
      g_autoptr (SandFloor) floor = delhi_floor_new (game, NULL, mob);

      sand_set_square (r, mob, sand_floor_find_room (floor, square));
    }

  return mob;
}

SandPiece *
delhi_place_counter (SandResolution *r, SandPiece *place)
{
  int figures = draw (r, place);
  SandPiece *mob = figures > 0 ? delhi_add_mob (r, place) : NULL;

  if (mob == NULL)
    return NULL;

  sand_set_int (r, mob, "figures", figures);
  if (sand_has (place, "mutineers") && sand_get_boolean (place, "mutineers"))
    sand_set_boolean (r, mob, "mutineers", TRUE);
  return mob;
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  int figures;

  if (!sand_is_kind (entity, "mob") || sand_has (entity, "figures"))
    return;

  figures = draw (r, SAND_PIECE (entity));
  sand_set_int (r, entity, "figures", MAX (1, figures));
}

/* Counters for the table that bear a mob's number, and not its size, which the program keeps. */
static void
handout (SandView *view, GPtrArray *handouts)
{
  SandReport *counters =
    sand_reports_add (handouts, _ ("Numbered Counters"), _ ("Number"), _ ("Caption"), NULL);

  counters->use = SAND_USE_COUNTERS;
  for (int i = 1; i <= N_NUMBERED; i++)
    sand_report_add_row (counters, sand_cell (i), _ ("Mob"), NULL);
}

void
delhi_add_bag (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .handout = handout };

  sand_add_bag (rules, &bag_table);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}
