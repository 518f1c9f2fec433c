/* A tree of boxes, each cut in two across its longer side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-post-index.h"

#define LEAF_SIZE 8
/* In inches. Posts closer than this are divided by their number, and not by their place. */
#define LEAST_SPAN 0.01

typedef struct
{
  SandBounds bounds; /* of the centres */
  double radius;     /* the greatest */
  const SandPost *earliest;
  guint first, end; /* among the units */
  guint halves[2];  /* among the nodes; 0 in a leaf */
} Node;

struct _SandPostIndex
{
  GPtrArray *units;
  GArray *nodes; /* the root is first */
};

typedef struct
{
  const SandPost *post;
  double reach; /* the widest gap that could still be among those found */
  const SandPost **found;
  guint count, most;
} Search;

double
sand_post_get_gap (const SandPost *a, const SandPost *b)
{
  return MAX (0, sand_point_distance (a->at, b->at) - a->radius - b->radius);
}

static const SandPost *
get_unit (const SandPostIndex *self, guint index)
{
  return self->units->pdata[index];
}

static const Node *
get_node (const SandPostIndex *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

static Node
enclose (const SandPostIndex *self, guint first, guint end)
{
  Node node = {
    { G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE }, 0, get_unit (self, first), first, end, { 0, 0 }
  };

  for (guint i = first; i < end; i++)
    {
      const SandPost *unit = get_unit (self, i);

      node.bounds = (SandBounds){ MIN (node.bounds.left, unit->at.x), MIN (node.bounds.top, unit->at.y),
                                  MAX (node.bounds.right, unit->at.x), MAX (node.bounds.bottom, unit->at.y) };
      node.radius = MAX (node.radius, unit->radius);
      node.earliest = MIN (node.earliest, unit);
    }
  return node;
}

/* Moves the units of its first half to the front, and returns where the second half starts. */
static guint
divide (SandPostIndex *self, const Node *node)
{
  double width = node->bounds.right - node->bounds.left, height = node->bounds.bottom - node->bounds.top;
  double middle = width > height ? node->bounds.left + width / 2 : node->bounds.top + height / 2;
  gpointer *units = self->units->pdata;
  guint second = node->first;

  if (MAX (width, height) < LEAST_SPAN)
    return (node->first + node->end) / 2;

  for (guint i = node->first; i < node->end; i++)
    {
      SandPost *unit = units[i];

      if ((width > height ? unit->at.x : unit->at.y) < middle)
        {
          units[i] = units[second];
          units[second++] = unit;
        }
    }
  return second;
}

SandPostIndex *
sand_post_index_new (GArray *posts)
{
  SandPostIndex *self = g_new (SandPostIndex, 1);

  *self = (SandPostIndex){ g_ptr_array_sized_new (posts->len), g_array_new (FALSE, FALSE, sizeof (Node)) };
  for (guint i = 0; i < posts->len; i++)
    if (g_array_index (posts, SandPost, i).is_unit)
      g_ptr_array_add (self->units, &g_array_index (posts, SandPost, i));
  if (self->units->len > 0)
    g_array_append_vals (self->nodes, (Node[]){ enclose (self, 0, self->units->len) }, 1);

  for (guint i = 0; i < self->nodes->len; i++)
    {
      Node *node = &g_array_index (self->nodes, Node, i);
      guint second;

      if (node->end - node->first <= LEAF_SIZE)
        continue;
      second = divide (self, node);
      node->halves[0] = self->nodes->len;
      node->halves[1] = self->nodes->len + 1;
      g_array_append_vals (
        self->nodes, (Node[]){ enclose (self, node->first, second), enclose (self, second, node->end) }, 2);
    }
  return self;
}

void
sand_post_index_free (SandPostIndex *self)
{
  g_ptr_array_unref (self->units);
  g_array_unref (self->nodes);
  g_free (self);
}

/* No unit in it has a smaller gap than this. */
static double
get_least_gap (const Node *node, const SandPost *post)
{
  SandPoint nearest = { CLAMP (post->at.x, node->bounds.left, node->bounds.right),
                        CLAMP (post->at.y, node->bounds.top, node->bounds.bottom) };

  return sand_post_get_gap (post, &(SandPost){ .at = nearest, .radius = node->radius });
}

static gboolean
would_be_found (const Search *search, const SandPost *unit, double gap)
{
  return gap < search->reach
         || (gap == search->reach
             && (search->count < search->most || unit < search->found[search->most - 1]));
}

static void
consider (Search *search, const SandPost *unit)
{
  double gap = sand_post_get_gap (search->post, unit);
  guint place;

  if (!would_be_found (search, unit, gap))
    return;

  search->count = MIN (search->count + 1, search->most);
  for (place = search->count - 1; place > 0; place--)
    {
      const SandPost *other = search->found[place - 1];
      double other_gap = sand_post_get_gap (search->post, other);

      if (other_gap < gap || (other_gap == gap && other < unit))
        break;
      search->found[place] = other;
    }
  search->found[place] = unit;
  if (search->count == search->most)
    search->reach = sand_post_get_gap (search->post, search->found[search->most - 1]);
}

static void
search_node (const SandPostIndex *self, const Node *node, Search *search)
{
  const Node *halves[] = { get_node (self, node->halves[0]), get_node (self, node->halves[1]) };
  double gaps[2];

  if (node->halves[0] == 0)
    {
      for (guint i = node->first; i < node->end; i++)
        consider (search, get_unit (self, i));
      return;
    }

  gaps[0] = get_least_gap (halves[0], search->post);
  gaps[1] = get_least_gap (halves[1], search->post);
  for (int i = 0, half = gaps[1] < gaps[0]; i < 2; i++, half = !half)
    if (would_be_found (search, halves[half]->earliest, gaps[half]))
      search_node (self, halves[half], search);
}

guint
sand_post_index_find_nearest (const SandPostIndex *self,
                              const SandPost *post,
                              double inches,
                              const SandPost **found,
                              guint most)
{
  Search search = { post, inches, found, 0, most };

  if (self->nodes->len > 0 && most > 0)
    search_node (self, get_node (self, 0), &search);
  return search.count;
}

static int
count_in_node (const SandPostIndex *self, const Node *node, SandPoint centre, double inches)
{
  const SandBounds *bounds = &node->bounds;
  SandPoint nearest = { CLAMP (centre.x, bounds->left, bounds->right),
                        CLAMP (centre.y, bounds->top, bounds->bottom) };
  SandPoint farthest = { centre.x - bounds->left > bounds->right - centre.x ? bounds->left : bounds->right,
                         centre.y - bounds->top > bounds->bottom - centre.y ? bounds->top : bounds->bottom };
  int count = 0;

  if (sand_point_distance (nearest, centre) >= inches)
    return 0;
  if (sand_point_distance (farthest, centre) < inches)
    return (int) (node->end - node->first);
  if (node->halves[0] != 0)
    return count_in_node (self, get_node (self, node->halves[0]), centre, inches)
           + count_in_node (self, get_node (self, node->halves[1]), centre, inches);

  for (guint i = node->first; i < node->end; i++)
    count += sand_point_distance (get_unit (self, i)->at, centre) < inches;
  return count;
}

int
sand_post_index_count_within (const SandPostIndex *self, SandPoint centre, double inches)
{
  return self->nodes->len > 0 ? count_in_node (self, get_node (self, 0), centre, inches) : 0;
}
