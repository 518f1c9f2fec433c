/* A grid of the units on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-positions.h"

#include <math.h>

#include "sand-rebellion-private.h"

/* The side of a cell, in inches. It also covers the gap between two units' centres and their edges. */
#define CELL 12.0

struct _RebellionPositions
{
  GHashTable *cells; /* each a GPtrArray of units */
  int advancing[SAND_MAX_SIDES];
  int all_advancing;
};

static gpointer
get_key (SandPoint point, int right, int down)
{
  guint column = (guint) ((int) floor (point.x / CELL) + right) & 0xffff;
  guint row = (guint) ((int) floor (point.y / CELL) + down) & 0xffff;

  return GUINT_TO_POINTER (row << 16 | column);
}

static void
enter (RebellionPositions *self, SandPiece *unit, SandPoint at)
{
  GPtrArray *cell = g_hash_table_lookup (self->cells, get_key (at, 0, 0));

  if (cell == NULL)
    {
      cell = g_ptr_array_new ();
      g_hash_table_insert (self->cells, get_key (at, 0, 0), cell);
    }

  g_ptr_array_add (cell, unit);
}

RebellionPositions *
rebellion_positions_new (SandGame *game)
{
  RebellionPositions *self = g_new0 (RebellionPositions, 1);

  self->cells = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      SandBox box;

      if (!rebellion_is_unit (unit) || !sand_is_in_play (unit) || sand_piece_get_side (unit) == NULL)
        continue;

      self->advancing[sand_side_get_index (sand_piece_get_side (unit))] += sand_is_set (unit, KEY_ADVANCING);
      self->all_advancing += sand_is_set (unit, KEY_ADVANCING);
      if (sand_locate (unit, &box))
        enter (self, unit, box.centre);
    }

  return self;
}

void
rebellion_positions_free (RebellionPositions *self)
{
  g_hash_table_unref (self->cells);
  g_free (self);
}

static void
search_cell (GPtrArray *cell, SandPiece *unit, SandPiece **nearest, double *least)
{
  for (guint i = 0; cell != NULL && i < cell->len; i++)
    {
      SandPiece *other = g_ptr_array_index (cell, i);
      double range;

      if (!sand_are_enemies (unit, other) || !sand_knows_of (unit, other)
          || !sand_measure (unit, other, &range))
        continue;

      if (range < *least
          || (range == *least
              && (*nearest == NULL || strcmp (sand_get_id (other), sand_get_id (*nearest)) < 0)))
        {
          *nearest = other;
          *least = range;
        }
    }
}

static SandPiece *
search_around (RebellionPositions *self, SandPiece *unit, SandPoint centre, double inches)
{
  int span = (int) ceil (inches / CELL) + 1;
  SandPiece *nearest = NULL;

  for (int down = -span; down <= span; down++)
    for (int right = -span; right <= span; right++)
      search_cell (g_hash_table_lookup (self->cells, get_key (centre, right, down)), unit, &nearest, &inches);

  return nearest;
}

static SandPiece *
search_everywhere (RebellionPositions *self, SandPiece *unit, double inches)
{
  SandPiece *nearest = NULL;
  GHashTableIter iter;
  gpointer cell;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, NULL, &cell))
    search_cell (cell, unit, &nearest, &inches);

  return nearest;
}

/* The search widens until it would look at more cells than have units in them. */
SandPiece *
rebellion_positions_find_nearest_enemy (RebellionPositions *self, SandPiece *unit, double inches)
{
  SandBox box;

  if (!sand_locate (unit, &box))
    return NULL;

  for (guint span = 1; 4 * span * span < g_hash_table_size (self->cells); span *= 2)
    {
      SandPiece *nearest = search_around (self, unit, box.centre, MIN (inches, span * CELL));

      if (nearest != NULL || span * CELL >= inches)
        return nearest;
    }

  return search_everywhere (self, unit, inches);
}

gboolean
rebellion_positions_faces_advance (RebellionPositions *self, SandSide *side)
{
  return side != NULL && self->all_advancing > self->advancing[sand_side_get_index (side)];
}

gboolean
rebellion_positions_is_outpaced (RebellionPositions *self, SandSide *side)
{
  return side != NULL && self->all_advancing > 2 * self->advancing[sand_side_get_index (side)];
}
