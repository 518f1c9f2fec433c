/* A spatial index of counters.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-index.h"

#include <math.h>

/* In inches: about the size of a unit. */
#define LEAST_CELL 4.0
#define MAX_CELLS_ACROSS 160

struct _SandCounterIndex
{
  double cell_size;
  int columns, rows;
  GSList **cells;
};

typedef struct
{
  int left, top, right, bottom;
} Span;

SandCounterIndex *
sand_counter_index_new (double width, double height)
{
  SandCounterIndex *self = g_new0 (SandCounterIndex, 1);

  self->cell_size = MAX (LEAST_CELL, MAX (width, height) / MAX_CELLS_ACROSS);
  self->columns = (int) (width / self->cell_size) + 1;
  self->rows = (int) (height / self->cell_size) + 1;
  self->cells = g_new0 (GSList *, (gsize) self->columns * self->rows);

  return self;
}

void
sand_counter_index_free (SandCounterIndex *self)
{
  for (int i = 0; i < self->columns * self->rows; i++)
    g_slist_free (self->cells[i]);
  g_free (self->cells);
  g_free (self);
}

static int
find_cell (const SandCounterIndex *self, double position, int n_cells)
{
  double cell = position / self->cell_size;

  return (int) CLAMP (cell, 0, n_cells - 1);
}

static Span
find_span (const SandCounterIndex *self, const SandBounds *bounds)
{
  return (Span){ find_cell (self, bounds->left, self->columns), find_cell (self, bounds->top, self->rows),
                 find_cell (self, bounds->right, self->columns),
                 find_cell (self, bounds->bottom, self->rows) };
}

static void
edit_cells (SandCounterIndex *self, SandCounter *counter, gboolean add)
{
  Span span = find_span (self, &counter->bounds);

  for (int row = span.top; row <= span.bottom; row++)
    for (int column = span.left; column <= span.right; column++)
      {
        GSList **cell = &self->cells[row * self->columns + column];

        *cell = add ? g_slist_prepend (*cell, counter) : g_slist_remove (*cell, counter);
      }
}

void
sand_counter_index_add (SandCounterIndex *self, SandCounter *counter)
{
  edit_cells (self, counter, TRUE);
}

void
sand_counter_index_remove (SandCounterIndex *self, SandCounter *counter)
{
  edit_cells (self, counter, FALSE);
}

gboolean
sand_counter_index_search (const SandCounterIndex *self,
                           SandBounds region,
                           SandCounterVisitor visit,
                           gpointer data)
{
  Span span = find_span (self, &region);

  for (int row = span.top; row <= span.bottom; row++)
    for (int column = span.left; column <= span.right; column++)
      for (GSList *link = self->cells[row * self->columns + column]; link != NULL; link = link->next)
        {
          const SandCounter *counter = link->data;
          /* A counter is in several cells, and counts only in the first of them that is searched. */
          gboolean first =
            (column == span.left || column == find_cell (self, counter->bounds.left, self->columns))
            && (row == span.top || row == find_cell (self, counter->bounds.top, self->rows));

          if (first && sand_bounds_overlap (&counter->bounds, &region) && !visit (counter, data))
            return FALSE;
        }

  return TRUE;
}
