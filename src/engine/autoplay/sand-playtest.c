/* The tally of many automatic games of one scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-playtest.h"

#include <math.h>

#include "sand-arrivals.h"
#include "sand-engine-private.h"
#include "sand-names.h"
#include "sand-objective-tally.h"
#include "sand-player.h"
#include "sand-turning-points.h"

/* The heat map of a measured table has this many cells along its longer edge. */
#define HEAT_CELLS 36
#define Z_95 1.96
#define WHOLE 1e9

typedef struct
{
  char *name, *label;
  int rank;
  guint count, example;
} Outcome;

typedef struct
{
  char *id, *name, *side;
  guint named_in;     /* the first game that had it, or 0 for a piece that the scenario lists */
  int strength;       /* at its start, or 0 if only a game can tell */
  guint harmed, fell; /* in how many games */
  gint64 lost;        /* its share of its strength in each, in WHOLEs */
} Losses;

struct _SandPlaytest
{
  SandGame *start;
  guint64 seed;
  guint n_games, n_finished, least_steps, most_steps;
  guint64 steps, turns;
  GArray *outcomes;
  SandObjectiveTally *objectives;
  SandTurningPoints *turning_points;
  guint first_unfinished;
  char *hitch;        /* why that one was */
  GHashTable *losses; /* by id */
  GPtrArray *listed;  /* those of the scenario's pieces, in its order */
  guint *heat;
  int columns, rows;
  double cell;
};

guint64
sand_playtest_get_seed (guint64 seed, guint number)
{
  return sand_mix (sand_mix (seed) + number);
}

static void
put (SandNode *mapping, const char *key, double number)
{
  sand_node_insert (mapping, key, sand_node_new_number (round (number * 1e4) / 1e4));
}

double
sand_playtest_read (const SandNode *mapping, const char *key)
{
  const char *text = sand_node_lookup_text (mapping, key);

  return text != NULL ? g_ascii_strtod (text, NULL) : 0;
}

/* Only pieces that have come to some harm are listed. */
static void
record_piece (SandNode *pieces, SandView *view, SandPiece *piece, gboolean fallen)
{
  SandLook look = sand_view_get_look (view, piece);
  SandNode *entry;
  SandBox box;

  if (!fallen && look.strength >= look.full_strength)
    return;

  entry = sand_node_insert (pieces, sand_get_id (piece), sand_node_new_mapping ());
  sand_node_insert (entry, "name", sand_node_new_text (sand_get_name (piece)));
  sand_node_insert (entry, "side", sand_node_new_text (sand_get_reference_id (piece, KEY_SIDE)));
  put (entry, "full", look.full_strength);
  put (entry, "fell", fallen);
  put (entry, "left", fallen ? 0 : look.strength);
  if (fallen && sand_piece_get_box (piece, &box))
    {
      put (entry, "x", box.centre.x);
      put (entry, "y", box.centre.y);
    }
}

static char *
explain_hitch (SandView *view, guint number, guint n_steps)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  if (n_steps >= SAND_SPARE_STEPS)
    return sand_format (
      N_ (
        "Game {number} had not ended after {steps} steps. Give the scenario a last turn, or an event that ends it."),
      number, n_steps);
  return sand_format (N_ ("In game {number}, no player had a step to take at “{prompt}”."), number,
                      prompt->headline != NULL ? prompt->headline : "");
}

SandNode *
sand_playtest_record (SandGame *game, guint number, guint n_steps)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  const SandStrategy *strategy = sand_rules_get_strategy (sand_game_get_rules (game));
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_auto (SandConclusion) conclusion = { 0 };
  SandNode *record = sand_node_new_mapping (), *pieces;

  put (record, "game", number);
  if (!sand_get_boolean (game, KEY_OVER))
    {
      g_autofree char *hitch = explain_hitch (view, number, n_steps);

      sand_node_insert (record, "hitch", sand_node_new_text (hitch));
      return record;
    }

  conclusion = strategy->conclude (game);
  sand_node_insert (record, "outcome", sand_node_new_text (conclusion.name));
  sand_node_insert (record, "label", sand_node_new_text (conclusion.label));
  put (record, "rank", conclusion.rank);
  put (record, "steps", n_steps);
  put (record, "turns", sand_has (game, KEY_TURN) ? sand_get_int (game, KEY_TURN) : 0);
  sand_node_insert (record, "objectives", sand_objectives_record (game));
  pieces = sand_node_insert (record, "pieces", sand_node_new_mapping ());
  for (guint i = 0; strategy->has_fallen != NULL && i < sand_game_get_n_pieces (game); i++)
    record_piece (pieces, view, sand_game_get_piece (game, i),
                  strategy->has_fallen (sand_game_get_piece (game, i)));

  return record;
}

static void
clear_outcome (gpointer data)
{
  g_free (((Outcome *) data)->name);
  g_free (((Outcome *) data)->label);
}

static void
free_losses (gpointer data)
{
  g_autofree Losses *losses = data;

  g_free (losses->id);
  g_free (losses->name);
  g_free (losses->side);
}

static void
list_piece (SandPlaytest *self, SandView *view, SandPiece *piece)
{
  Losses fresh = { g_strdup (sand_get_id (piece)), g_strdup (sand_get_name (piece)),
                   g_strdup (sand_get_reference_id (piece, KEY_SIDE)),
                   .strength = sand_view_get_look (view, piece).strength };
  Losses *losses = g_memdup2 (&fresh, sizeof fresh);

  g_hash_table_insert (self->losses, losses->id, losses);
  g_ptr_array_add (self->listed, losses);
}

static void
list_pieces (SandPlaytest *self)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (self->start);
  g_autoptr (SandArrivals) arrivals = sand_arrivals_new (view);

  self->losses = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_losses);
  self->listed = g_ptr_array_new ();
  for (guint i = 0; i < sand_game_get_n_pieces (self->start); i++)
    list_piece (self, view, sand_game_get_piece (self->start, i));
  for (guint i = 0; i < arrivals->pending->len; i++)
    list_piece (self, arrivals->view, g_array_index (arrivals->pending, SandArrival, i).piece);
}

SandPlaytest *
sand_playtest_new (SandGame *start, guint64 seed)
{
  g_return_val_if_fail (SAND_IS_GAME (start), NULL);

  SandPlaytest *self = g_new0 (SandPlaytest, 1);
  const SandBoard *board = sand_game_get_board (start);

  self->start = g_object_ref (start);
  self->seed = seed;
  self->outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));
  g_array_set_clear_func (self->outcomes, clear_outcome);
  self->objectives = sand_objective_tally_new (start);
  self->turning_points = sand_turning_points_new ();
  list_pieces (self);
  if (board != NULL)
    {
      self->cell = MAX (sand_board_get_width (board), sand_board_get_height (board)) / HEAT_CELLS;
      self->cell = sand_board_is_grid (board) ? MAX (1, floor (self->cell)) : self->cell;
      self->columns = (int) ceil (sand_board_get_width (board) / self->cell);
      self->rows = (int) ceil (sand_board_get_height (board) / self->cell);
      self->heat = g_new0 (guint, (gsize) self->columns * self->rows);
    }

  return self;
}

void
sand_playtest_free (SandPlaytest *self)
{
  g_return_if_fail (self != NULL);

  g_object_unref (self->start);
  g_array_unref (self->outcomes);
  g_ptr_array_unref (self->listed);
  g_hash_table_unref (self->losses);
  sand_objective_tally_free (self->objectives);
  sand_turning_points_free (self->turning_points);
  g_free (self->hitch);
  g_free (self->heat);
  g_free (self);
}

guint
sand_playtest_count_games (SandPlaytest *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_games;
}

static void
add_outcome (SandPlaytest *self, const SandNode *record)
{
  Outcome fresh = { .rank = (int) sand_playtest_read (record, "rank"),
                    .count = 1,
                    .example = (guint) sand_playtest_read (record, "game") };
  const char *name = sand_node_lookup_text (record, "outcome");
  guint place = 0;

  for (guint i = 0; i < self->outcomes->len; i++)
    {
      Outcome *known = &g_array_index (self->outcomes, Outcome, i);

      if (g_str_equal (known->name, name))
        {
          known->count++;
          known->example = MIN (known->example, fresh.example);
          return;
        }
      place += known->rank < fresh.rank || (known->rank == fresh.rank && strcmp (known->name, name) < 0);
    }

  fresh.name = g_strdup (name);
  fresh.label = g_strdup (sand_node_lookup_text (record, "label"));
  g_array_insert_val (self->outcomes, place, fresh);
}

static void
add_heat (SandPlaytest *self, const SandNode *entry)
{
  SandBounds bounds = sand_board_get_bounds (sand_game_get_board (self->start));
  int column =
    (int) CLAMP ((sand_playtest_read (entry, "x") - bounds.left) / self->cell, 0, self->columns - 1);
  int row = (int) CLAMP ((sand_playtest_read (entry, "y") - bounds.top) / self->cell, 0, self->rows - 1);

  self->heat[row * self->columns + column]++;
}

/* A piece that the rules made may have another name in another game, and keeps that of the first. */
static void
add_losses (SandPlaytest *self, const char *id, const SandNode *entry, guint game)
{
  Losses *losses = g_hash_table_lookup (self->losses, id);
  gboolean fell = sand_playtest_read (entry, "fell") > 0;
  double strength;

  if (losses == NULL)
    {
      losses = g_memdup2 (&(Losses){ g_strdup (id), .named_in = G_MAXUINT }, sizeof *losses);
      g_hash_table_insert (self->losses, losses->id, losses);
    }
  if (game < losses->named_in)
    {
      g_free (losses->name);
      g_free (losses->side);
      losses->name = g_strdup (sand_node_lookup_text (entry, "name"));
      losses->side = g_strdup (sand_node_lookup_text (entry, "side"));
      losses->named_in = game;
    }

  strength = losses->strength > 0 ? losses->strength : sand_playtest_read (entry, "full");
  losses->harmed++;
  losses->fell += fell;
  losses->lost +=
    llround (WHOLE * (strength > 0 ? 1 - MAX (0, sand_playtest_read (entry, "left")) / strength : fell));
}

static void
add_hitch (SandPlaytest *self, const SandNode *record)
{
  guint number = (guint) sand_playtest_read (record, "game");

  if (self->hitch != NULL && number > self->first_unfinished)
    return;
  g_free (self->hitch);
  self->hitch = g_strdup (sand_node_lookup_text (record, "hitch"));
  self->first_unfinished = number;
}

void
sand_playtest_add (SandPlaytest *self, const SandNode *record)
{
  g_return_if_fail (self != NULL);

  const SandNode *pieces = sand_node_lookup (record, "pieces");
  guint steps = (guint) sand_playtest_read (record, "steps");

  self->n_games++;
  if (sand_node_lookup_text (record, "outcome") == NULL)
    {
      add_hitch (self, record);
      return;
    }

  self->least_steps = self->n_finished++ > 0 ? MIN (self->least_steps, steps) : steps;
  self->most_steps = MAX (self->most_steps, steps);
  self->steps += steps;
  self->turns += (guint) sand_playtest_read (record, "turns");
  add_outcome (self, record);
  sand_objective_tally_add (self->objectives, sand_node_lookup (record, "objectives"));
  sand_turning_points_add (self->turning_points, record);

  for (guint i = 0; i < sand_node_get_length (pieces); i++)
    {
      const SandNode *entry = sand_node_get_item (pieces, i);

      add_losses (self, sand_node_get_key (pieces, i)->text, entry,
                  (guint) sand_playtest_read (record, "game"));
      if (self->heat != NULL && sand_node_lookup (entry, "x") != NULL)
        add_heat (self, entry);
    }
}

/* Half the width of the Wilson interval, which stays honest near 0 and 1. */
static double
find_margin (double share, double n)
{
  return Z_95 * sqrt (share * (1 - share) / n + Z_95 * Z_95 / (4 * n * n)) / (1 + Z_95 * Z_95 / n);
}

static void
write_outcomes (SandPlaytest *self, SandNode *root)
{
  SandNode *counts = sand_node_insert (root, "outcomes", sand_node_new_mapping ());
  SandNode *results = sand_node_insert (root, "results", sand_node_new_sequence ());

  for (guint i = 0; i < self->outcomes->len; i++)
    {
      const Outcome *outcome = &g_array_index (self->outcomes, Outcome, i);
      SandNode *result = sand_node_append (results, sand_node_new_mapping ());
      double share = (double) outcome->count / self->n_finished;

      put (counts, outcome->name, outcome->count);
      sand_node_insert (result, "outcome", sand_node_new_text (outcome->name));
      sand_node_insert (result, "label", sand_node_new_text (outcome->label));
      put (result, "share", share);
      put (result, "margin", find_margin (share, self->n_finished));
      put (result, "example", outcome->example);
    }
}

static void
write_piece (SandPlaytest *self, const Losses *losses, SandNode *list)
{
  SandNode *entry = sand_node_append (list, sand_node_new_mapping ());

  sand_node_insert (entry, "piece", sand_node_new_text (losses->id));
  sand_node_insert (entry, "name", sand_node_new_text (losses->name));
  sand_node_insert (entry, "side", sand_node_new_text (losses->side));
  put (entry, "fell", (double) losses->fell / self->n_finished);
  put (entry, "lost", MAX (0, (double) losses->lost / WHOLE) / self->n_finished);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return sand_names_compare (((const Losses *) a)->id, ((const Losses *) b)->id);
}

/* The scenario's pieces come first, and then those that the rules made. */
static void
write_losses (SandPlaytest *self, SandNode *list)
{
  g_autoptr (GList) by_id = g_list_sort (g_hash_table_get_values (self->losses), compare_ids);

  for (guint i = 0; i < self->listed->len; i++)
    if (((const Losses *) self->listed->pdata[i])->harmed > 0)
      write_piece (self, self->listed->pdata[i], list);
  for (GList *each = by_id; each != NULL; each = each->next)
    if (((const Losses *) each->data)->named_in > 0)
      write_piece (self, each->data, list);
}

static void
write_heat (SandPlaytest *self, SandNode *heat)
{
  SandBounds bounds = sand_board_get_bounds (sand_game_get_board (self->start));
  SandNode *cells;

  put (heat, "size", self->cell);
  cells = sand_node_insert (heat, "cells", sand_node_new_sequence ());
  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      if (self->heat[row * self->columns + column] > 0)
        {
          SandNode *cell = sand_node_append (cells, sand_node_new_mapping ());

          put (cell, "x", bounds.left + (column + 0.5) * self->cell);
          put (cell, "y", bounds.top + (row + 0.5) * self->cell);
          put (cell, "fell", self->heat[row * self->columns + column]);
        }
}

SandNode *
sand_playtest_to_node (SandPlaytest *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandNode *root = sand_node_new_mapping (), *length;
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  double n = MAX (1, self->n_finished);

  sand_node_insert (root, "title", sand_node_new_text (sand_game_get_title (self->start)));
  sand_node_insert (root, "seed", sand_node_new_text (seed));
  put (root, "games", self->n_games);
  put (root, "finished", self->n_finished);
  if (self->hitch != NULL)
    sand_node_insert (root, "unfinished", sand_node_new_text (self->hitch));
  write_outcomes (self, root);
  sand_objective_tally_write (self->objectives, root);

  length = sand_node_insert (root, "length", sand_node_new_mapping ());
  put (length, "steps", (double) self->steps / n);
  put (length, "least-steps", self->least_steps);
  put (length, "most-steps", self->most_steps);
  put (length, "last-turn", (double) self->turns / n);

  write_losses (self, sand_node_insert (root, "losses", sand_node_new_sequence ()));
  sand_turning_points_write (self->turning_points, root);
  if (self->heat != NULL)
    write_heat (self, sand_node_insert (root, "heat", sand_node_new_mapping ()));
  return root;
}
