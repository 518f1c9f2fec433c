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
#define N_LETTERED 54

static const SandTable bag_table = { "bag", N_ ("Mob Counters"), "D15 T", sorts, sand_bag_columns };

static const SandProperty game_properties[] = {
  { "mobs-placed", N_ ("Mobs Placed"), N_ ("New mobs are lettered on from this."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL, .initial = "0" },
  {},
};

static void
keep_out (SandPiece *mob, int *blind)
{
  if (delhi_is_in_play (mob) && delhi_is_blind (mob))
    blind[CLAMP (sand_get_int (mob, KEY_FIGURES), 0, SAND_MOST_ON_COUNTER)]++;
}

/* Counters that are still face down stay out of a refilled bag. */
static int *
count_blind (SandGame *game)
{
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, KIND_MOB);
  int *blind = g_new0 (int, SAND_MOST_ON_COUNTER + 1);

  for (guint i = 0; i < mobs->len; i++)
    keep_out (mobs->pdata[i], blind);

  return blind;
}

static SandSide *
find_mobs_side (SandGame *game, SandPiece *place)
{
  GPtrArray *officers = sand_game_get_pieces_of_kind (game, KIND_OFFICER);
  SandSide *last = sand_game_get_side (game, sand_game_get_n_sides (game) - 1);

  if (sand_is_kind (place, KIND_GENERATOR) && sand_piece_get_side (place) != NULL)
    return sand_piece_get_side (place);

  return officers->len > 0 && sand_piece_get_side (officers->pdata[0]) == last ? NULL : last;
}

/* A to Z, and then AA. A number might be taken for the mob's size. */
static char *
spell (int number)
{
  GString *letters = g_string_new (NULL);

  for (; number > 0; number = (number - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (number - 1) % 26));
  return g_string_free (letters, FALSE);
}

void
delhi_name_mob (SandResolution *r, SandPiece *mob)
{
  SandGame *game = sand_get_game (mob);
  int number = sand_get_int (game, KEY_MOBS_PLACED) + 1;
  g_autofree char *letters = spell (number);
  g_autofree char *name = sand_format (N_ ("Mob {letter}"), letters);

  sand_set_int (r, game, KEY_MOBS_PLACED, number);
  sand_set_text (r, mob, KEY_NAME, name);
}

SandPiece *
delhi_add_mob (SandResolution *r, SandPiece *place)
{
  SandGame *game = sand_get_game (place);
  g_autofree char *stem = g_strdup_printf ("mob-%d", sand_get_int (game, KEY_MOBS_PLACED) + 1);
  SandPiece *mob = sand_add_piece (r, KIND_MOB, stem);
  SandCell square;

  delhi_name_mob (r, mob);
  sand_set_reference (r, mob, KEY_SIDE, find_mobs_side (game, place));
  if (sand_get_cell (place, &square))
    {
      g_autoptr (SandGrid) grid = delhi_grid_new (game, NULL, mob);

      sand_set_cell (r, mob, sand_grid_find_room (grid, square));
    }

  return mob;
}

SandPiece *
delhi_place_counter (SandResolution *r, SandPiece *place)
{
  g_autofree int *blind = count_blind (sand_get_game (place));
  int figures = sand_draw_from_bag (r, &bag_table, place, blind);
  SandPiece *mob = figures > 0 ? delhi_add_mob (r, place) : NULL;

  if (mob == NULL)
    return NULL;

  sand_set_int (r, mob, KEY_FIGURES, figures);
  if (sand_has (place, KEY_MUTINEERS) && sand_get_boolean (place, KEY_MUTINEERS))
    sand_set_boolean (r, mob, KEY_MUTINEERS, TRUE);
  return mob;
}

/* The first mob that lacks a size draws for them all, so that the table is counted only once. When every
 * counter is out, the rest are singles. */
static void
prepare (SandResolution *r, SandEntity *entity)
{
  g_autofree int *blind = NULL;
  GPtrArray *mobs;
  int figures = 1;

  if (!sand_is_kind (entity, KIND_MOB) || sand_has (entity, KEY_FIGURES))
    return;

  mobs = sand_game_get_pieces_of_kind (sand_get_game (entity), KIND_MOB);
  blind = count_blind (sand_get_game (entity));
  for (guint i = 0; i < mobs->len; i++)
    if (!sand_has (mobs->pdata[i], KEY_FIGURES))
      {
        figures = figures > 0 ? sand_draw_from_bag (r, &bag_table, mobs->pdata[i], blind) : 0;
        sand_set_int (r, mobs->pdata[i], KEY_FIGURES, MAX (1, figures));
        keep_out (mobs->pdata[i], blind);
      }
}

/* Counters for the table that bear a mob's letter, and not its size, which the program keeps. */
static void
handout (SandView *view, GPtrArray *handouts)
{
  SandReport *counters =
    sand_reports_add (handouts, _ ("Lettered Counters"), _ ("Letter"), _ ("Caption"), NULL);

  counters->use = SAND_USE_COUNTERS;
  for (int i = 1; i <= N_LETTERED; i++)
    {
      g_autofree char *letters = spell (i);

      sand_report_add_row (counters, letters, _ ("Mob"), NULL);
    }
}

void
delhi_add_bag (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .handout = handout };

  sand_add_bag (rules, &bag_table);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_chapter (rules, &chapter);
}
