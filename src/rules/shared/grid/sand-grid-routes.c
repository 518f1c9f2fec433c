/* The shortest ways across a grid, found breadth first.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-routes.h"

/* How far from its place a newcomer may be put down. */
#define ELBOW_ROOM 12

/* A cell is a square's SandGridObstacles and, once it is reached, the direction of the last step to it. */
#define CELL_WAY_SHIFT 4
#define CELL_WAY_MASK 7
#define CELL_REACHED (1 << 7)

/* Routes cover only the part of the board that they could reach, and a wall of one square round that. */
struct _SandRoutes
{
  const SandGrid *grid; /* used only while the search goes on */
  SandGridObstacles barred;
  int most;
  SandGridShape shape;

  int left, top, width, height;
  guint8 *cells;
  int *lengths; /* has a value only for the cells reached */
  int *reached; /* those cells, nearest first */
  guint n_reached;
  guint n_explored; /* how many of them have had their neighbours tried */
};

typedef struct
{
  int x, y;
} Offset;

/* In the order of sand_cell_get_neighbours(): straight before diagonal, so that a path does not zigzag. */
#define FIRST_DIAGONAL 4
static const Offset directions[] = { { 0, -1 }, { 1, 0 }, { 0, 1 },  { -1, 0 },
                                     { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };

static int
find_cell (const SandRoutes *self, SandCell square)
{
  int x = square.x - self->left, y = square.y - self->top;

  return x >= 0 && y >= 0 && x < self->width && y < self->height ? y * self->width + x : -1;
}

static void
explore_hexes (SandRoutes *self, int goal)
{
  for (; self->n_explored < self->n_reached && self->lengths[self->reached[self->n_explored]] < self->most
         && (goal < 0 || !(self->cells[goal] & CELL_REACHED));
       self->n_explored++)
    {
      SandCell neighbours[SAND_MOST_NEIGHBOURS];
      guint n_ways = sand_cell_get_neighbours (sand_routes_get_cell (self, self->n_explored), neighbours);

      for (guint way = 0; way < n_ways; way++)
        {
          int next = find_cell (self, neighbours[way]);

          if (self->cells[next] & (CELL_REACHED | self->barred))
            continue;

          self->cells[next] |= CELL_REACHED | way << CELL_WAY_SHIFT;
          self->lengths[next] = self->lengths[self->reached[self->n_explored]] + 1;
          self->reached[self->n_reached++] = next;
        }
    }
}

/* Explores the nearest cells first, until there is none left within the limit or it has reached the
 * cell @goal, which may be -1. */
static void
explore (SandRoutes *self, int goal)
{
  guint8 *cells = self->cells, closed = CELL_REACHED | self->barred;
  int *lengths = self->lengths, *reached = self->reached, width = self->width, most = self->most;
  guint first = self->n_explored, end = self->n_reached;

  if (self->shape != SAND_GRID_SQUARES)
    {
      explore_hexes (self, goal);
      return;
    }

  for (; first < end && lengths[reached[first]] < most && (goal < 0 || !(cells[goal] & CELL_REACHED));
       first++)
    {
      int cell = reached[first];

#pragma GCC unroll 8
      for (guint way = 0; way < G_N_ELEMENTS (directions); way++)
        {
          int across = directions[way].x, down = directions[way].y * width, next = cell + across + down;

          if ((cells[next] & closed)
              || (way >= FIRST_DIAGONAL && ((cells[cell + across] | cells[cell + down]) & SAND_GRID_WALL)))
            continue;

          cells[next] |= CELL_REACHED | way << CELL_WAY_SHIFT;
          lengths[next] = lengths[cell] + 1;
          reached[end++] = next;
        }
    }

  self->n_explored = first;
  self->n_reached = end;
}

static void
start (SandRoutes *self,
       const SandGrid *grid,
       const SandCell *from,
       guint n_from,
       int most,
       SandGridObstacles barred)
{
  int right = sand_grid_get_width (grid), bottom = sand_grid_get_height (grid);
  gsize size;

  *self = (SandRoutes){
    .grid = grid, .barred = barred, .most = most, .shape = sand_grid_get_shape (grid), .left = -1, .top = -1
  };
  if (n_from == 1 && most < SAND_MAX_GRID && sand_grid_contains (grid, from[0]))
    {
      self->left = MAX (0, from->x - most) - 1;
      self->top = MAX (0, from->y - most) - 1;
      right = MIN (right, from->x + most + 1);
      bottom = MIN (bottom, from->y + most + 1);
    }
  self->width = right + 1 - self->left;
  self->height = bottom + 1 - self->top;
  size = (gsize) self->width * self->height;
  self->cells = memset (g_malloc (size), SAND_GRID_WALL, size);
  self->lengths = g_new (int, size);
  self->reached = g_new (int, size);

  for (int row = 1; row < self->height - 1; row++)
    sand_grid_get_row (grid, (SandCell){ self->left + 1, self->top + row, self->shape }, self->width - 2,
                       &self->cells[row * self->width + 1]);

  for (guint i = 0; i < n_from; i++)
    if (sand_grid_contains (grid, from[i]) && sand_routes_get_length (self, from[i]) == SAND_NO_ROUTE)
      {
        int cell = find_cell (self, from[i]);

        self->cells[cell] |= CELL_REACHED;
        self->lengths[cell] = 0;
        self->reached[self->n_reached++] = cell;
      }
}

static void
clear (SandRoutes *self)
{
  g_free (self->cells);
  g_free (self->lengths);
  g_free (self->reached);
}

static SandRoutes *
search (const SandGrid *grid, const SandCell *from, guint n_from, int most, SandGridObstacles barred)
{
  SandRoutes *self = g_new (SandRoutes, 1);

  start (self, grid, from, n_from, most, barred);
  explore (self, -1);
  return self;
}

SandRoutes *
sand_routes_new (const SandGrid *grid, SandCell from, int most)
{
  return search (grid, &from, 1, MAX (most, 0), SAND_GRID_WALL | SAND_GRID_BODY);
}

SandRoutes *
sand_routes_new_towards (const SandGrid *grid, SandCell from, SandCell to)
{
  SandRoutes *self = sand_routes_new (grid, from, 0);

  sand_routes_seek (self, to);
  return self;
}

/* A search has room for a little more than the straight distance, and starts again with twice as much
 * whenever that runs out, so a short way costs little on a large board. */
int
sand_routes_seek (SandRoutes *self, SandCell to)
{
  if (sand_grid_get (self->grid, to) & self->barred)
    return sand_routes_get_length (self, to);

  explore (self, find_cell (self, to));
  while (self->n_explored < self->n_reached && sand_routes_get_length (self, to) == SAND_NO_ROUTE)
    {
      SandCell from = sand_routes_get_cell (self, 0);
      int straight = sand_cell_distance (from, to);

      clear (self);
      start (self, self->grid, &from, 1, MAX (2 * self->most, straight + straight / 4 + 1), self->barred);
      explore (self, find_cell (self, to));
    }

  return sand_routes_get_length (self, to);
}

SandRoutes *
sand_routes_new_from_any (const SandGrid *grid, const SandCell *from, guint n_from)
{
  return search (grid, from, n_from, SAND_NO_ROUTE, SAND_GRID_WALL | SAND_GRID_BODY);
}

void
sand_routes_free (SandRoutes *self)
{
  clear (self);
  g_free (self);
}

int
sand_routes_get_length (const SandRoutes *self, SandCell to)
{
  int cell = find_cell (self, to);

  return cell >= 0 && (self->cells[cell] & CELL_REACHED) ? self->lengths[cell] : SAND_NO_ROUTE;
}

guint
sand_routes_count_cells (const SandRoutes *self)
{
  return self->n_reached;
}

SandCell
sand_routes_get_cell (const SandRoutes *self, guint index)
{
  return (SandCell){ self->left + self->reached[index] % self->width,
                     self->top + self->reached[index] / self->width, self->shape };
}

GArray *
sand_routes_dup_path (const SandRoutes *self, SandCell to)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SandCell));
  int length = sand_routes_get_length (self, to);

  g_array_set_size (path, length == SAND_NO_ROUTE ? 0 : length);
  for (guint i = path->len; i > 0; i--)
    {
      g_array_index (path, SandCell, i - 1) = to;
      to = sand_routes_retrace (self, to, 1);
    }

  return path;
}

SandCell
sand_routes_retrace (const SandRoutes *self, SandCell from, int steps)
{
  for (int i = MIN (steps, sand_routes_get_length (self, from)); i > 0; i--)
    {
      guint way = (self->cells[find_cell (self, from)] >> CELL_WAY_SHIFT) & CELL_WAY_MASK;
      SandCell neighbours[SAND_MOST_NEIGHBOURS];

      /* Among the sides of a square, and among its corners, the opposite one is two further round. */
      way = sand_cell_get_neighbours (from, neighbours) == 6 ? (way + 3) % 6 : way ^ 2;
      from = neighbours[way];
    }

  return from;
}

SandCell
sand_routes_approach (const SandRoutes *self, const SandGrid *grid, const SandRoutes *goal)
{
  SandCell best = self->n_reached > 0 ? sand_routes_get_cell (self, 0) : (SandCell){ -1, -1, self->shape };

  for (guint i = 1; i < self->n_reached; i++)
    {
      SandCell square = sand_routes_get_cell (self, i);

      if (sand_routes_get_length (goal, square) < sand_routes_get_length (goal, best)
          && sand_grid_is_free (grid, square))
        best = square;
    }

  return best;
}

SandRoutes *
sand_routes_new_around (const SandGrid *grid, SandCell near)
{
  return search (grid, &near, 1, ELBOW_ROOM, SAND_GRID_WALL);
}

SandCell
sand_grid_find_room (const SandGrid *self, SandCell near)
{
  g_autoptr (SandRoutes) routes = sand_routes_new_around (self, near);

  for (guint i = 0; i < routes->n_reached; i++)
    if (sand_grid_is_free (self, sand_routes_get_cell (routes, i)))
      return sand_routes_get_cell (routes, i);

  return near;
}
