/* A grid of the pieces that stand on the map by themselves. A piece that has changed is filed again at the
 * next search, so a run that is rolled back costs nothing here.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-model-private.h"

/* The side of a cell, in inches. */
#define CELL 8.0

struct _SandPieceIndex
{
  GHashTable *cells; /* each a GPtrArray of the pieces whose centres are in it */
  GHashTable *homes; /* from a piece to its cell */
  GHashTable *stale;
  double radius; /* of the largest footprint so far */
};

static int
get_line (double inches)
{
  return (int) floor (CLAMP (inches, -SAND_MAX_NUMBER, SAND_MAX_NUMBER) / CELL);
}

/* Cells that are miles apart may share a key, which only adds to a search's candidates. */
static gpointer
get_key (int column, int row)
{
  return GUINT_TO_POINTER (((guint) row & 0xffff) << 16 | ((guint) column & 0xffff));
}

SandPieceIndex *
sand_piece_index_new (GPtrArray *pieces)
{
  SandPieceIndex *self = g_new0 (SandPieceIndex, 1);

  self->cells = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->homes = g_hash_table_new (NULL, NULL);
  self->stale = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < pieces->len; i++)
    g_hash_table_add (self->stale, pieces->pdata[i]);

  return self;
}

void
sand_piece_index_free (SandPieceIndex *self)
{
  g_hash_table_unref (self->cells);
  g_hash_table_unref (self->homes);
  g_hash_table_unref (self->stale);
  g_free (self);
}

void
sand_piece_index_note_change (SandPieceIndex *self, SandPiece *piece)
{
  if (sand_piece_is_in_game (piece))
    g_hash_table_add (self->stale, piece);
}

static void
unfile (SandPieceIndex *self, SandPiece *piece)
{
  gpointer cell;

  if (g_hash_table_steal_extended (self->homes, piece, NULL, &cell))
    g_ptr_array_remove_fast (cell, piece);
}

static void
file (SandPieceIndex *self, SandPiece *piece)
{
  GPtrArray *cell;
  gpointer key;
  SandBox box;

  unfile (self, piece);
  if (sand_piece_get_carrier (piece) != NULL || !sand_piece_get_box (piece, &box))
    return;

  key = get_key (get_line (box.centre.x), get_line (box.centre.y));
  cell = g_hash_table_lookup (self->cells, key);
  if (cell == NULL)
    {
      cell = g_ptr_array_new ();
      g_hash_table_insert (self->cells, key, cell);
    }

  g_ptr_array_add (cell, piece);
  g_hash_table_insert (self->homes, piece, cell);
  self->radius = MAX (self->radius, hypot (box.width, box.depth) / 2);
}

void
sand_piece_index_remove (SandPieceIndex *self, SandPiece *piece)
{
  unfile (self, piece);
  g_hash_table_remove (self->stale, piece);
}

static void
refresh (SandPieceIndex *self)
{
  GHashTableIter iter;
  gpointer piece;

  g_hash_table_iter_init (&iter, self->stale);
  while (g_hash_table_iter_next (&iter, &piece, NULL))
    file (self, piece);
  g_hash_table_remove_all (self->stale);
}

static void
gather (GPtrArray *found, GPtrArray *cell)
{
  if (cell != NULL)
    g_ptr_array_extend (found, cell, NULL, NULL);
}

GPtrArray *
sand_piece_index_dup_near (SandPieceIndex *self, SandPoint point, double inches)
{
  GPtrArray *found = g_ptr_array_new ();
  int left, right, top, bottom;
  GHashTableIter iter;
  gpointer cell;

  refresh (self);
  left = get_line (point.x - inches - self->radius);
  right = get_line (point.x + inches + self->radius);
  top = get_line (point.y - inches - self->radius);
  bottom = get_line (point.y + inches + self->radius);

  if ((right - left + 1.0) * (bottom - top + 1.0) < g_hash_table_size (self->cells))
    {
      for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
          gather (found, g_hash_table_lookup (self->cells, get_key (column, row)));
      return found;
    }

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, NULL, &cell))
    gather (found, cell);
  return found;
}
