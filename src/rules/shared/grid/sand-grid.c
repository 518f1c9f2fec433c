/* A board of squares, and sight across it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid.h"

#include <math.h>

struct _SandGrid
{
  const guint8 *ground; /* the board's squares */
  int width, height;
  guint8 **rows; /* of marks; each is NULL until it has one, so that a grid is cheap on a large board */
};

SandSquare
sand_square_at (SandPoint point)
{
  return (SandSquare){ (int) floor (point.x + 0.5), (int) floor (point.y + 0.5) };
}

SandPoint
sand_square_get_centre (SandSquare square)
{
  return (SandPoint){ square.x, square.y };
}

gboolean
sand_square_equal (SandSquare a, SandSquare b)
{
  return a.x == b.x && a.y == b.y;
}

int
sand_square_distance (SandSquare a, SandSquare b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

int
sand_square_compare (SandSquare a, SandSquare b)
{
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

gpointer
sand_square_to_key (SandSquare square)
{
  return GINT_TO_POINTER (square.y * (SAND_MAX_GRID + 1) + square.x);
}

double
sand_square_bearing (SandSquare from, SandSquare to)
{
  return sand_point_bearing (sand_square_get_centre (from), sand_square_get_centre (to));
}

SandSquare
sand_square_step (SandSquare square, double bearing)
{
  SandPoint ahead = sand_point_advance (sand_square_get_centre (square), 45 * round (bearing / 45), 1);

  return sand_square_at (ahead);
}

gboolean
sand_square_faces (SandSquare square, double facing, SandSquare other)
{
  double bearing = sand_square_bearing (square, other);

  return sand_square_equal (square, other) || fabs (sand_angle_between (facing, bearing)) < 45.001;
}

SandGrid *
sand_grid_new (const SandBoard *board)
{
  SandGrid *self = g_new (SandGrid, 1);

  *self = (SandGrid){ .ground = sand_board_get_squares (board) };
  if (self->ground != NULL)
    {
      self->width = (int) sand_board_get_width (board);
      self->height = (int) sand_board_get_height (board);
    }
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

gboolean
sand_grid_contains (const SandGrid *self, SandSquare square)
{
  return square.x >= 0 && square.y >= 0 && square.x < self->width && square.y < self->height;
}

static const guint8 ground_obstacles[SAND_GROUND_VOID + 1] = {
  [SAND_GROUND_WATER] = SAND_GRID_WALL,
  [SAND_GROUND_SOLID] = SAND_GRID_WALL | SAND_GRID_SCREEN,
  [SAND_GROUND_RAMPART] = SAND_GRID_WALL | SAND_GRID_SCREEN,
  [SAND_GROUND_VOID] = SAND_GRID_WALL | SAND_GRID_SCREEN,
};

static inline SandGridObstacles
get_obstacles (const SandGrid *self, int x, int y)
{
  if (x < 0 || y < 0 || x >= self->width || y >= self->height)
    return ground_obstacles[SAND_GROUND_VOID];

  return ground_obstacles[self->ground[y * self->width + x]] | (self->rows[y] != NULL ? self->rows[y][x] : 0);
}

SandGridObstacles
sand_grid_get (const SandGrid *self, SandSquare square)
{
  return get_obstacles (self, square.x, square.y);
}

void
sand_grid_get_row (const SandGrid *self, SandSquare first, int n, guint8 *obstacles)
{
  const guint8 *ground = &self->ground[first.y * self->width + first.x], *marks = self->rows[first.y];

  for (int i = 0; i < n; i++)
    obstacles[i] = ground_obstacles[ground[i]];
  for (int i = 0; marks != NULL && i < n; i++)
    obstacles[i] |= marks[first.x + i];
}

void
sand_grid_mark (SandGrid *self, SandSquare square, SandGridObstacles marks)
{
  if (!sand_grid_contains (self, square))
    return;

  if (self->rows[square.y] == NULL)
    self->rows[square.y] = g_malloc0 (self->width);
  self->rows[square.y][square.x] |= marks;
}

void
sand_grid_unmark (SandGrid *self, SandSquare square, SandGridObstacles marks)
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
sand_grid_is_free (const SandGrid *self, SandSquare square)
{
  return !has (self, square.x, square.y, SAND_GRID_WALL | SAND_GRID_BODY | SAND_GRID_TAKEN);
}

/* Visits every square that the line crosses. Whole numbers decide which edge it meets next, so there is no
 * rounding to make one direction differ from the other. */
gboolean
sand_grid_sees (const SandGrid *self, SandSquare a, SandSquare b)
{
  int across = ABS (b.x - a.x), down = ABS (b.y - a.y);
  int step_x = b.x > a.x ? 1 : -1, step_y = b.y > a.y ? 1 : -1;
  gint64 lead = (gint64) down - across;

  if (!sand_grid_contains (self, a) || !sand_grid_contains (self, b))
    return FALSE;

  for (SandSquare at = a; at.x != b.x || at.y != b.y;)
    {
      gboolean sideways = lead <= 0, lengthways = lead >= 0;

      if (sideways && lengthways && has (self, at.x + step_x, at.y, SAND_GRID_SCREEN)
          && has (self, at.x, at.y + step_y, SAND_GRID_SCREEN))
        return FALSE;

      at.x += sideways ? step_x : 0;
      at.y += lengthways ? step_y : 0;
      lead += (sideways ? 2 * down : 0) - (lengthways ? 2 * across : 0);
      if (has (self, at.x, at.y, SAND_GRID_SCREEN) && !sand_square_equal (at, b))
        return FALSE;
    }

  return TRUE;
}

gboolean
sand_grid_touches (const SandGrid *self, SandSquare a, SandSquare b)
{
  return sand_square_distance (a, b) <= 1
         && (a.x == b.x || a.y == b.y || !has (self, a.x, b.y, SAND_GRID_WALL)
             || !has (self, b.x, a.y, SAND_GRID_WALL));
}
