/* Tallying objectives.
 *
 * A game is said to be decided by the objective on which its winner gained most over the runner-up.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-objective-tally.h"

#include <math.h>

#include "sand-engine-private.h"

#define OBJECTIVES "sand-objectives"

/* Of one objective for one side. */
typedef struct
{
  guint scored, decided; /* in how many games */
  gint64 points;
} Count;

struct _SandObjectiveTally
{
  SandGame *start;
  GArray *objectives; /* of SandObjectiveScore */
  Count *counts;      /* by objective, and then by side */
  guint n_sides, n_games;
};

void
sand_rules_set_objectives (SandRules *rules, SandObjectivesFunc *list)
{
  g_return_if_fail (SAND_IS_RULES (rules));

  g_object_set_data_full (G_OBJECT (rules), OBJECTIVES, g_memdup2 (&list, sizeof list), g_free);
}

static void
clear_score (gpointer score)
{
  g_free (((SandObjectiveScore *) score)->name);
}

static GArray *
dup_scores (SandGame *game)
{
  SandObjectivesFunc **list = g_object_get_data (G_OBJECT (sand_game_get_rules (game)), OBJECTIVES);
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (SandObjectiveScore));

  g_array_set_clear_func (scores, clear_score);
  if (list != NULL)
    (*list) (game, scores);
  return scores;
}

SandNode *
sand_objectives_record (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  g_autoptr (GArray) scores = dup_scores (game);
  SandNode *record = sand_node_new_sequence ();

  for (guint i = 0; i < scores->len; i++)
    {
      SandNode *points = sand_node_append (record, sand_node_new_sequence ());

      for (guint side = 0; side < sand_game_get_n_sides (game); side++)
        sand_node_append (points,
                          sand_node_new_number (g_array_index (scores, SandObjectiveScore, i).points[side]));
    }
  return record;
}

SandObjectiveTally *
sand_objective_tally_new (SandGame *start)
{
  g_return_val_if_fail (SAND_IS_GAME (start), NULL);

  SandObjectiveTally *self = g_new0 (SandObjectiveTally, 1);

  self->start = g_object_ref (start);
  self->objectives = dup_scores (start);
  self->n_sides = sand_game_get_n_sides (start);
  self->counts = g_new0 (Count, (gsize) self->objectives->len * self->n_sides);
  return self;
}

void
sand_objective_tally_free (SandObjectiveTally *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->objectives);
  g_object_unref (self->start);
  g_free (self->counts);
  g_free (self);
}

static Count *
get_count (SandObjectiveTally *self, guint objective, guint side)
{
  return &self->counts[objective * self->n_sides + side];
}

static gint64
read_points (const SandNode *record, guint objective, guint side)
{
  const SandNode *points = sand_node_get_item (sand_node_get_item (record, objective), side);

  return points != NULL ? (gint64) g_ascii_strtod (points->text, NULL) : 0;
}

/* The side with the greatest total, apart from @but. */
static guint
find_best (SandObjectiveTally *self, const gint64 *totals, guint but)
{
  guint best = but == 0;

  for (guint side = 0; side < self->n_sides; side++)
    if (side != but && totals[side] > totals[best])
      best = side;
  return best;
}

void
sand_objective_tally_add (SandObjectiveTally *self, const SandNode *record)
{
  g_return_if_fail (self != NULL);

  gint64 totals[SAND_MAX_SIDES] = { 0 }, widest = 0;
  guint winner, second, decider = 0;

  self->n_games++;
  for (guint i = 0; i < self->objectives->len; i++)
    for (guint side = 0; side < self->n_sides; side++)
      {
        gint64 points = read_points (record, i, side);

        get_count (self, i, side)->scored += points > 0;
        get_count (self, i, side)->points += points;
        totals[side] += points;
      }

  winner = find_best (self, totals, G_MAXUINT);
  second = find_best (self, totals, winner);
  if (totals[winner] == totals[second])
    return;
  for (guint i = 0; i < self->objectives->len; i++)
    if (read_points (record, i, winner) - read_points (record, i, second) > widest)
      {
        widest = read_points (record, i, winner) - read_points (record, i, second);
        decider = i;
      }
  get_count (self, decider, winner)->decided++;
}

static void
put_mean (SandObjectiveTally *self, SandNode *row, const char *key, double sum)
{
  sand_node_insert (row, key, sand_node_new_number (round (sum / MAX (self->n_games, 1) * 1e4) / 1e4));
}

static SandNode *
add_row (SandObjectiveTally *self, SandNode *list, guint objective, guint index)
{
  const char *name = g_array_index (self->objectives, SandObjectiveScore, objective).name;
  SandSide *side = sand_game_get_side (self->start, index);
  g_autofree char *label = sand_format (N_ ("{number}. {objective}, for {side}"), objective + 1, name, side);
  SandNode *row = sand_node_append (list, sand_node_new_mapping ());

  sand_node_insert (row, "objective", sand_node_new_number (objective + 1));
  sand_node_insert (row, "side", sand_node_new_text (sand_get_id (side)));
  sand_node_insert (row, "label", sand_node_new_text (label));
  return row;
}

void
sand_objective_tally_write (SandObjectiveTally *self, SandNode *findings)
{
  g_return_if_fail (self != NULL);

  SandNode *objectives = sand_node_insert (findings, "objectives", sand_node_new_sequence ());
  SandNode *deciders = sand_node_insert (findings, "deciders", sand_node_new_sequence ());

  for (guint i = 0; i < self->objectives->len; i++)
    for (guint side = 0; side < self->n_sides; side++)
      {
        SandSide *owner = g_array_index (self->objectives, SandObjectiveScore, i).side;
        const Count *count = get_count (self, i, side);
        SandNode *row;

        if (owner != NULL && sand_side_get_index (owner) != side)
          continue;
        row = add_row (self, objectives, i, side);
        put_mean (self, row, "share", count->scored);
        put_mean (self, row, "points", (double) count->points);
        if (count->decided > 0)
          put_mean (self, add_row (self, deciders, i, side), "share", count->decided);
      }
}
