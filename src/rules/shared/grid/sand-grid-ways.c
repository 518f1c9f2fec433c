/* The cheapest ways across a grid, found by Dijkstra's method, or by A* when there is one goal.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-ways.h"

/* Ways whose costs differ by less than this are equally cheap. */
#define SAME 1e-6

typedef struct _Node Node;

struct _Node
{
  SandCell cell;
  const Node *previous;
  double cost;
  double drift;         /* the distances from the goal along the way, summed, which settle a tie */
  double promise;       /* the cost, with the least that the rest of the way could cost */
  GSequenceIter *place; /* in the queue, until its neighbours have been tried */
};

struct _SandWays
{
  GHashTable *nodes;
  GArray *cells;
};

typedef struct
{
  const SandMobility *mobility;
  const SandCell *goal; /* or NULL */
  double most, cheapest_step;
  gboolean heedless;
  GSequence *queue;
} Search;

static int
compare_costs (double a, double b)
{
  return (a > b + SAME) - (a < b - SAME);
}

static int
compare_nodes (gconstpointer first, gconstpointer second, gpointer data)
{
  const Node *a = first, *b = second;
  int order = compare_costs (a->promise, b->promise);

  if (order == 0)
    order = compare_costs (a->cost, b->cost);
  return order != 0 ? order : sand_cell_compare (a->cell, b->cell);
}

static Node *
lookup (const SandWays *self, SandCell cell)
{
  Node *node = g_hash_table_lookup (self->nodes, sand_cell_to_key (cell));

  return node != NULL && sand_cell_equal (node->cell, cell) ? node : NULL;
}

static void
offer (SandWays *self, const Search *search, Node offered)
{
  Node *node = lookup (self, offered.cell);

  offered.promise = offered.cost;
  if (search->goal != NULL)
    {
      offered.drift +=
        sand_point_distance (sand_cell_get_centre (offered.cell), sand_cell_get_centre (*search->goal));
      offered.promise += search->cheapest_step * sand_cell_distance (offered.cell, *search->goal);
    }

  if (node == NULL)
    {
      node = g_new (Node, 1);
      g_hash_table_insert (self->nodes, sand_cell_to_key (offered.cell), node);
    }
  else if (node->place == NULL || compare_costs (offered.cost, node->cost) > 0
           || (compare_costs (offered.cost, node->cost) == 0 && offered.drift > node->drift - SAME))
    return;
  else
    g_sequence_remove (node->place);

  *node = offered;
  node->place = g_sequence_insert_sorted (search->queue, node, compare_nodes, NULL);
}

static void
try_neighbours (SandWays *self, const Search *search, const Node *node)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  for (guint n = sand_cell_get_neighbours (node->cell, neighbours), i = 0; i < n; i++)
    {
      double cost = node->cost + sand_mobility_get_cost (search->mobility, node->cell, neighbours[i]);

      if (isfinite (cost) && sand_cost_is_within (cost, search->most)
          && (search->heedless
              || sand_mobility_get_halt (search->mobility, node->cell, neighbours[i], node->previous == NULL)
                   == SAND_HALT_NONE))
        offer (self, search, (Node){ neighbours[i], node, cost, .drift = node->drift });
    }
}

static SandWays *
explore (Search search, SandCell from)
{
  g_autoptr (GSequence) queue = search.queue = g_sequence_new (NULL);
  SandWays *self = g_new (SandWays, 1);

  *self = (SandWays){ g_hash_table_new_full (NULL, NULL, NULL, g_free),
                      g_array_new (FALSE, FALSE, sizeof (SandCell)) };
  offer (self, &search, (Node){ .cell = from });
  while (!g_sequence_is_empty (queue))
    {
      Node *node = g_sequence_get (g_sequence_get_begin_iter (queue));

      g_clear_pointer (&node->place, g_sequence_remove);
      g_array_append_val (self->cells, node->cell);
      if (search.goal != NULL && sand_cell_equal (node->cell, *search.goal))
        break;
      try_neighbours (self, &search, node);
    }

  return self;
}

SandWays *
sand_ways_new (const SandMobility *mobility, SandCell from, double most)
{
  return explore ((Search){ mobility, .most = most }, from);
}

SandWays *
sand_ways_new_towards (const SandMobility *mobility, SandCell from, SandCell to, gboolean heedless)
{
  gboolean barred = (sand_grid_get (mobility->grid, to) & (SAND_GRID_WALL | SAND_GRID_BODY)) != 0;
  Search search = { mobility, &to, barred ? 0 : INFINITY, INFINITY, .heedless = heedless };

  for (guint i = 0; i < sand_board_get_legend (mobility->board)->n_grounds; i++)
    search.cheapest_step = MIN (search.cheapest_step, MIN (mobility->costs[i], 1));
  return explore (search, from);
}

void
sand_ways_free (SandWays *self)
{
  g_hash_table_unref (self->nodes);
  g_array_unref (self->cells);
  g_free (self);
}

static const Node *
find_reached (const SandWays *self, SandCell cell)
{
  const Node *node = lookup (self, cell);

  return node != NULL && node->place == NULL ? node : NULL;
}

double
sand_ways_get_cost (const SandWays *self, SandCell to)
{
  const Node *node = find_reached (self, to);

  return node != NULL ? node->cost : INFINITY;
}

GArray *
sand_ways_get_cells (const SandWays *self)
{
  return self->cells;
}

GArray *
sand_ways_dup_path (const SandWays *self, SandCell to)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SandCell));

  for (const Node *node = find_reached (self, to); node != NULL && node->previous != NULL;
       node = node->previous)
    g_array_prepend_val (path, node->cell);
  return path;
}
