/* Comparing the games in which a piece fell with those in which it did not.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-turning-points.h"

#include <math.h>

#include "sand-playtest.h"

#define MOST_POINTS 5
#define FEWEST_GAMES 5
/* In standard errors. It is high because every piece is tried. */
#define LEAST_EVIDENCE 3.5
#define NEAR_ENOUGH 1e-6

struct _SandTurningPoints
{
  GHashTable *falls; /* a count of games, by a piece's id and an outcome, or "" for any */
};

typedef struct
{
  const SandNode *piece, *result;
  double fell, stood; /* the result's share of each sort of game */
  double evidence;
} Point;

SandTurningPoints *
sand_turning_points_new (void)
{
  SandTurningPoints *self = g_new (SandTurningPoints, 1);

  self->falls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
sand_turning_points_free (SandTurningPoints *self)
{
  g_return_if_fail (self != NULL);

  g_hash_table_unref (self->falls);
  g_free (self);
}

static guint
get_falls (SandTurningPoints *self, const char *id, const char *outcome)
{
  g_autofree char *key = g_strjoin ("\n", id, outcome, NULL);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->falls, key));
}

static void
count_fall (SandTurningPoints *self, const char *id, const char *outcome)
{
  g_hash_table_insert (self->falls, g_strjoin ("\n", id, outcome, NULL),
                       GUINT_TO_POINTER (get_falls (self, id, outcome) + 1));
}

void
sand_turning_points_add (SandTurningPoints *self, const SandNode *record)
{
  g_return_if_fail (self != NULL);

  const SandNode *pieces = sand_node_lookup (record, "pieces");

  for (guint i = 0; i < sand_node_get_length (pieces); i++)
    if (sand_playtest_read (sand_node_get_item (pieces, i), "fell") > 0)
      {
        count_fall (self, sand_node_get_key (pieces, i)->text, "");
        count_fall (self, sand_node_get_key (pieces, i)->text, sand_node_lookup_text (record, "outcome"));
      }
}

/* The result that the fall of @piece most surely sways, by the z-test for two proportions. */
static Point
weigh (SandTurningPoints *self, const SandNode *findings, const SandNode *piece)
{
  const SandNode *results = sand_node_lookup (findings, "results");
  const char *id = sand_node_lookup_text (piece, "piece");
  double games = sand_playtest_read (findings, "finished"), fell = get_falls (self, id, ""),
         stood = games - fell;
  Point best = { 0 };

  for (guint i = 0; MIN (fell, stood) >= FEWEST_GAMES && i < sand_node_get_length (results); i++)
    {
      const SandNode *result = sand_node_get_item (results, i);
      const char *outcome = sand_node_lookup_text (result, "outcome");
      double all = sand_playtest_read (sand_node_lookup (findings, "outcomes"), outcome),
             both = get_falls (self, id, outcome);
      double error = sqrt (all / games * (1 - all / games) * (1 / fell + 1 / stood));
      Point point = { piece, result, both / fell, (all - both) / stood, 0 };

      point.evidence = error > 0 && all >= FEWEST_GAMES ? fabs (point.fell - point.stood) / error : 0;

      /* Of two results, it is plainer to name the one that gains. */
      if (point.evidence > best.evidence + (point.fell > point.stood ? -NEAR_ENOUGH : NEAR_ENOUGH))
        best = point;
    }
  return best;
}

static int
compare_surest_first (gconstpointer a, gconstpointer b)
{
  double first = ((const Point *) a)->evidence, second = ((const Point *) b)->evidence;

  return (first < second) - (first > second);
}

static void
write_point (const Point *point, SandNode *row)
{
  g_autofree char *label =
    sand_format (N_ ("{piece} falls: {result}"), sand_node_lookup_text (point->piece, "name"),
                 sand_node_lookup_text (point->result, "label"));

  sand_node_insert (row, "piece", sand_node_new_text (sand_node_lookup_text (point->piece, "piece")));
  sand_node_insert (row, "outcome", sand_node_new_text (sand_node_lookup_text (point->result, "outcome")));
  sand_node_insert (row, "label", sand_node_new_text (label));
  sand_node_insert (row, "share", sand_node_new_number (round (point->fell * 1e4) / 1e4));
  sand_node_insert (row, "otherwise", sand_node_new_number (round (point->stood * 1e4) / 1e4));
}

void
sand_turning_points_write (SandTurningPoints *self, SandNode *findings)
{
  g_return_if_fail (self != NULL);

  const SandNode *losses = sand_node_lookup (findings, "losses");
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));
  SandNode *list = sand_node_insert (findings, "turning-points", sand_node_new_sequence ());

  for (guint i = 0; i < sand_node_get_length (losses); i++)
    {
      Point point = weigh (self, findings, sand_node_get_item (losses, i));

      if (point.evidence >= LEAST_EVIDENCE)
        g_array_append_val (points, point);
    }
  g_array_sort (points, compare_surest_first);
  for (guint i = 0; i < MIN (points->len, MOST_POINTS); i++)
    write_point (&g_array_index (points, Point, i), sand_node_append (list, sand_node_new_mapping ()));
}
