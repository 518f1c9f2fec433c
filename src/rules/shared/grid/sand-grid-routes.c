/* Sight and routes on a board of squares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-routes.h"

#include <math.h>

/* How far from its place a newcomer may be put down. */
#define ELBOW_ROOM 12

struct _SandGrid
{
  const SandBoard *board;
  int width, height;
  guint8 **rows; /* of marks; each is NULL until it has one, so that a grid is cheap on a large board */
};

/* Routes cover only the part of the board that they could reach. */
struct _SandRoutes
{
  int left, top, width, height;
  int most;
  int *lengths; /* one more than the steps, or 0 for a square not reached */
  guint8 *ways; /* the direction of the last step */
  GArray *squares;
};

/* Straight before diagonal, so that a path does not zigzag. */
static const SandSquare directions[] = { { 0, -1 }, { 1, 0 }, { 0, 1 },  { -1, 0 },
                                         { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };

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

SandSquare
sand_square_step (SandSquare square, double bearing)
{
  SandPoint ahead = sand_point_advance (sand_square_get_centre (square), 45 * round (bearing / 45), 1);

  return sand_square_at (ahead);
}

gboolean
sand_square_faces (SandSquare square, double facing, SandSquare other)
{
  double bearing = sand_point_bearing (sand_square_get_centre (square), sand_square_get_centre (other));

  return sand_square_equal (square, other) || fabs (sand_angle_between (facing, bearing)) < 45.001;
}

static SandGridObstacles
get_bare_marks (const SandGrid *self, SandSquare square)
{
  SandSquareType type = sand_board_get_square (self->board, square.x, square.y);

  return (type >= SAND_GROUND_WATER ? SAND_GRID_WALL : 0)
         | (type >= SAND_GROUND_SOLID ? SAND_GRID_SCREEN : 0);
}

SandGrid *
sand_grid_new (const SandBoard *board)
{
  SandGrid *self = g_new (SandGrid, 1);

  *self = (SandGrid){ board, (int) sand_board_get_width (board), (int) sand_board_get_height (board), NULL };
  self->rows = g_new0 (guint8 *, self->height);
  return self;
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

SandGridObstacles
sand_grid_get (const SandGrid *self, SandSquare square)
{
  return get_bare_marks (self, square)
         | (sand_grid_contains (self, square) && self->rows[square.y] != NULL ? self->rows[square.y][square.x]
                                                                              : 0);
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
  return (sand_grid_get (self, (SandSquare){ x, y }) & marks) != 0;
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

  for (SandSquare at = a; !sand_square_equal (at, b);)
    {
      gboolean sideways = lead <= 0, lengthways = lead >= 0;

      if (sideways && lengthways && has (self, at.x + step_x, at.y, SAND_GRID_SCREEN)
          && has (self, at.x, at.y + step_y, SAND_GRID_SCREEN))
        return FALSE;

      at.x += sideways ? step_x : 0;
      at.y += lengthways ? step_y : 0;
      lead += (sideways ? 2 * down : 0) - (lengthways ? 2 * across : 0);
      if (!sand_square_equal (at, b) && has (self, at.x, at.y, SAND_GRID_SCREEN))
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

static int
find_cell (const SandRoutes *self, SandSquare square)
{
  int x = square.x - self->left, y = square.y - self->top;

  return x >= 0 && y >= 0 && x < self->width && y < self->height ? y * self->width + x : -1;
}

static void
reach (SandRoutes *self, SandSquare square, int length, guint way)
{
  int cell = find_cell (self, square);

  if (cell < 0 || self->lengths[cell] > 0)
    return;

  self->lengths[cell] = length + 1;
  self->ways[cell] = way;
  g_array_append_val (self->squares, square);
}

static void
spread (SandRoutes *self, const SandGrid *grid, int most, SandGridObstacles barred)
{
  for (guint i = 0; i < self->squares->len; i++)
    {
      SandSquare from = g_array_index (self->squares, SandSquare, i);
      int length = sand_routes_get_length (self, from);

      for (guint way = 0; length < most && way < G_N_ELEMENTS (directions); way++)
        {
          SandSquare to = { from.x + directions[way].x, from.y + directions[way].y };
          gboolean diagonal = to.x != from.x && to.y != from.y;

          if (sand_routes_get_length (self, to) == SAND_NO_ROUTE && !has (grid, to.x, to.y, barred)
              && !(diagonal
                   && (has (grid, from.x, to.y, SAND_GRID_WALL) || has (grid, to.x, from.y, SAND_GRID_WALL))))
            reach (self, to, length + 1, way);
        }
    }
}

static SandRoutes *
search (const SandGrid *grid, const SandSquare *from, guint n_from, int most, SandGridObstacles barred)
{
  SandRoutes *self = g_new (SandRoutes, 1);

  *self = (SandRoutes){ .width = grid->width, .height = grid->height, .most = most };
  if (n_from == 1 && most < SAND_MAX_GRID && sand_grid_contains (grid, from[0]))
    {
      self->left = MAX (0, from->x - most);
      self->top = MAX (0, from->y - most);
      self->width = MIN (grid->width, from->x + most + 1) - self->left;
      self->height = MIN (grid->height, from->y + most + 1) - self->top;
    }
  self->lengths = g_new0 (int, (gsize) self->width * self->height);
  self->ways = g_malloc0 ((gsize) self->width * self->height);
  self->squares = g_array_sized_new (FALSE, FALSE, sizeof (SandSquare), 64);

  for (guint i = 0; i < n_from; i++)
    reach (self, from[i], 0, 0);
  spread (self, grid, most, barred);
  return self;
}

SandRoutes *
sand_routes_new (const SandGrid *grid, SandSquare from, int most)
{
  return search (grid, &from, 1, MAX (most, 0), SAND_GRID_WALL | SAND_GRID_BODY);
}

/* Each try looks twice as far, so that a short way costs little on a large board. */
SandRoutes *
sand_routes_new_towards (const SandGrid *grid, SandSquare from, SandSquare to)
{
  gboolean open = !has (grid, to.x, to.y, SAND_GRID_WALL | SAND_GRID_BODY);

  for (int most = open ? MAX (1, sand_square_distance (from, to)) : 0;; most *= 2)
    {
      SandRoutes *self = sand_routes_new (grid, from, most);

      if (!open || sand_routes_get_length (self, to) != SAND_NO_ROUTE || sand_routes_are_complete (self))
        return self;
      sand_routes_free (self);
    }
}

int
sand_routes_count_steps (const SandRoutes *self, SandSquare from, SandSquare to)
{
  int length = sand_routes_get_length (self, to);

  return length != SAND_NO_ROUTE ? length : sand_square_distance (from, to);
}

SandRoutes *
sand_routes_new_from_any (const SandGrid *grid, const SandSquare *from, guint n_from)
{
  return search (grid, from, n_from, SAND_NO_ROUTE, SAND_GRID_WALL | SAND_GRID_BODY);
}

void
sand_routes_free (SandRoutes *self)
{
  g_free (self->lengths);
  g_free (self->ways);
  g_array_unref (self->squares);
  g_free (self);
}

int
sand_routes_get_length (const SandRoutes *self, SandSquare to)
{
  int cell = find_cell (self, to);

  return cell >= 0 && self->lengths[cell] > 0 ? self->lengths[cell] - 1 : SAND_NO_ROUTE;
}

int
sand_routes_get_reach (const SandRoutes *self)
{
  return self->squares->len > 0
           ? sand_routes_get_length (self, sand_routes_get_square (self, self->squares->len - 1))
           : 0;
}

gboolean
sand_routes_are_complete (const SandRoutes *self)
{
  return sand_routes_get_reach (self) < self->most;
}

guint
sand_routes_count_squares (const SandRoutes *self)
{
  return self->squares->len;
}

SandSquare
sand_routes_get_square (const SandRoutes *self, guint index)
{
  return g_array_index (self->squares, SandSquare, index);
}

GArray *
sand_routes_dup_path (const SandRoutes *self, SandSquare to)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SandSquare));
  int length = sand_routes_get_length (self, to);

  g_array_set_size (path, length == SAND_NO_ROUTE ? 0 : length);
  for (guint i = path->len; i > 0; i--)
    {
      SandSquare way = directions[self->ways[find_cell (self, to)]];

      g_array_index (path, SandSquare, i - 1) = to;
      to = (SandSquare){ to.x - way.x, to.y - way.y };
    }

  return path;
}

SandSquare
sand_routes_retrace (const SandRoutes *self, SandSquare from, int steps)
{
  for (int i = MIN (steps, sand_routes_get_length (self, from)); i > 0; i--)
    {
      SandSquare way = directions[self->ways[find_cell (self, from)]];

      from = (SandSquare){ from.x - way.x, from.y - way.y };
    }

  return from;
}

SandSquare
sand_routes_approach (const SandRoutes *self, const SandGrid *grid, const SandRoutes *goal)
{
  SandSquare best = self->squares->len > 0 ? sand_routes_get_square (self, 0) : (SandSquare){ -1, -1 };

  for (guint i = 1; i < self->squares->len; i++)
    {
      SandSquare square = sand_routes_get_square (self, i);

      if (sand_routes_get_length (goal, square) < sand_routes_get_length (goal, best)
          && sand_grid_is_free (grid, square))
        best = square;
    }

  return best;
}

SandRoutes *
sand_routes_new_around (const SandGrid *grid, SandSquare near)
{
  return search (grid, &near, 1, ELBOW_ROOM, SAND_GRID_WALL);
}

SandSquare
sand_grid_find_room (const SandGrid *self, SandSquare near)
{
  g_autoptr (SandRoutes) routes = sand_routes_new_around (self, near);

  for (guint i = 0; i < routes->squares->len; i++)
    if (sand_grid_is_free (self, sand_routes_get_square (routes, i)))
      return sand_routes_get_square (routes, i);

  return near;
}
