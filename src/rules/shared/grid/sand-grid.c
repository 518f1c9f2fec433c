/* A board of squares or hexes, and sight across it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid.h"

#include <math.h>

struct _SandGrid
{
  const guint8 *ground; /* the board's cells */
  guint8 ground_obstacles[SAND_MAX_GROUNDS + 1];
  SandGridShape shape;
  int width, height;
  guint8 **rows; /* of marks; each is NULL until it has one, so that a grid is cheap on a large board */
};

SandGrid *
sand_grid_new (const SandBoard *board)
{
  SandGrid *self = g_new (SandGrid, 1);
  const SandLegend *legend = sand_board_get_legend (board);

  *self = (SandGrid){ .ground = sand_board_get_cells (board),
                      .shape = sand_board_get_shape (board),
                      .width = sand_board_get_columns (board),
                      .height = sand_board_get_rows (board) };
  for (guint i = 0; i < legend->n_grounds; i++)
    self->ground_obstacles[i] = (legend->grounds[i].impassable ? SAND_GRID_WALL : 0)
                                | (legend->grounds[i].blocks_sight ? SAND_GRID_SCREEN : 0);
  self->rows = g_new0 (guint8 *, self->height);
  return self;
}

SandGrid *
sand_grid_copy (const SandGrid *self)
{
  SandGrid *copy = g_memdup2 (self, sizeof *self);

  copy->rows = g_new0 (guint8 *, self->height);
  for (int y = 0; y < self->height; y++)
    if (self->rows[y] != NULL)
      copy->rows[y] = g_memdup2 (self->rows[y], self->width);
  return copy;
}

void
sand_grid_free (SandGrid *self)
{
  for (int y = 0; y < self->height; y++)
    g_free (self->rows[y]);
  g_free (self->rows);
  g_free (self);
}

int
sand_grid_get_width (const SandGrid *self)
{
  return self->width;
}

int
sand_grid_get_height (const SandGrid *self)
{
  return self->height;
}

SandGridShape
sand_grid_get_shape (const SandGrid *self)
{
  return self->shape;
}

gboolean
sand_grid_contains (const SandGrid *self, SandCell square)
{
  return square.x >= 0 && square.y >= 0 && square.x < self->width && square.y < self->height;
}

static inline SandGridObstacles
get_obstacles (const SandGrid *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return SAND_GRID_WALL | SAND_GRID_SCREEN;

  return self->ground_obstacles[self->ground[y * self->width + x]]
         | (self->rows[y] != NULL ? self->rows[y][x] : 0);
}

SandGridObstacles
sand_grid_get (const SandGrid *self, SandCell square)
{
  return get_obstacles (self, square.x, square.y);
}

void
sand_grid_get_row (const SandGrid *self, SandCell first, int n, guint8 *obstacles)
{
  const guint8 *ground = &self->ground[first.y * self->width + first.x], *marks = self->rows[first.y];

  for (int i = 0; i < n; i++)
    obstacles[i] = self->ground_obstacles[ground[i]];
  for (int i = 0; marks != NULL && i < n; i++)
    obstacles[i] |= marks[first.x + i] & ~(SAND_GRID_ZONE | SAND_GRID_FRIEND);
}

void
sand_grid_mark (SandGrid *self, SandCell square, SandGridObstacles marks)
{
  if (!sand_grid_contains (self, square))
    return;

  if (self->rows[square.y] == NULL)
    self->rows[square.y] = g_malloc0 (self->width);
  self->rows[square.y][square.x] |= marks;
}

void
sand_grid_unmark (SandGrid *self, SandCell square, SandGridObstacles marks)
{
  if (sand_grid_contains (self, square) && self->rows[square.y] != NULL)
    self->rows[square.y][square.x] &= ~marks;
}

static gboolean
has (const SandGrid *self, int x, int y, SandGridObstacles marks)
{
  return (get_obstacles (self, x, y) & marks) != 0;
}

gboolean
sand_grid_is_free (const SandGrid *self, SandCell square)
{
  return !has (self, square.x, square.y, SAND_GRID_WALL | SAND_GRID_BODY | SAND_GRID_TAKEN);
}

static gboolean
is_open (SandCell cell, gconstpointer grid)
{
  return !has (grid, cell.x, cell.y, SAND_GRID_SCREEN);
}

gboolean
sand_grid_sees (const SandGrid *self, SandCell a, SandCell b)
{
  return sand_grid_contains (self, a) && sand_grid_contains (self, b)
         && sand_cell_has_line_to (a, b, is_open, self);
}

gboolean
sand_grid_touches (const SandGrid *self, SandCell a, SandCell b)
{
  return sand_cell_distance (a, b) <= 1
         && (self->shape != SAND_GRID_SQUARES || a.x == b.x || a.y == b.y
             || !has (self, a.x, b.y, SAND_GRID_WALL) || !has (self, b.x, a.y, SAND_GRID_WALL));
}
