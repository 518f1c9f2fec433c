/* The counters that one view puts on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scene.h"

#include <math.h>

#include "sand-backdrop.h"
#include "sand-counter-index.h"
#include "sand-land.h"
#include "sand-landscape.h"

struct _SandScene
{
  SandView *view;
  GHashTable *counters; /* from each piece on the map, which it holds, to its counter */
  SandCounterIndex *grid;
  GArray *changed;    /* collects bounds during an update */
  GArray *jostled;    /* of SandPoint: the cells that a piece has entered or left since they were arranged */
  GHashTable *raised; /* from a piece to the count of raisings when it was last put on top of its stack */
  guint n_raisings;
  gboolean has_regions;
};

static void
note_change (SandScene *self, const SandCounter *counter)
{
  if (self->changed != NULL && counter != NULL)
    g_array_append_val (self->changed, counter->bounds);
}

/* With a NULL @counter, takes the piece off the map. */
static void
store_counter (SandScene *self, SandPiece *piece, const SandCounter *counter)
{
  SandCounter *old = g_hash_table_lookup (self->counters, piece);

  if (old != NULL && counter != NULL && sand_counter_equal (old, counter))
    return;

  note_change (self, old);
  note_change (self, counter);

  if (old != NULL)
    {
      sand_counter_index_remove (self->grid, old);
      g_hash_table_remove (self->counters, piece);
    }
  if (counter != NULL)
    {
      SandCounter *copy = g_memdup2 (counter, sizeof *counter);

      g_hash_table_insert (self->counters, g_object_ref (piece), copy);
      sand_counter_index_add (self->grid, copy);
      self->has_regions |= counter->family == SAND_FAMILY_REGION;
    }
}

static gboolean
shares_cells (const SandScene *self, const SandCounter *counter)
{
  return counter != NULL && (counter->family == SAND_FAMILY_FIGURE || counter->stacks)
         && counter->nesting == 0 && sand_board_is_grid (sand_view_get_board (self->view));
}

static gboolean
is_in_cell (const SandScene *self, const SandCounter *counter, SandPoint point)
{
  return sand_board_count_cells (sand_view_get_board (self->view), counter->home.centre, point) == 0;
}

/* The same, but a figure that stays in its square keeps its place there. */
static void
set_counter (SandScene *self, SandPiece *piece, const SandCounter *counter)
{
  const SandCounter *old = g_hash_table_lookup (self->counters, piece);

  if (shares_cells (self, old) && shares_cells (self, counter) && old->n_ranked > 0
      && is_in_cell (self, old, counter->home.centre))
    {
      SandCounter fanned = *counter;

      sand_counter_fan (&fanned, old->rank, old->n_ranked);
      store_counter (self, piece, &fanned);
      return;
    }
  if (shares_cells (self, old))
    g_array_append_val (self->jostled, old->home.centre);
  if (shares_cells (self, counter))
    g_array_append_val (self->jostled, counter->home.centre);
  store_counter (self, piece, counter);
}

static int
compare_ranks (gconstpointer first, gconstpointer second, gpointer raised)
{
  SandPiece *a = ((const SandCounter *) first)->piece, *b = ((const SandCounter *) second)->piece;
  int order =
    GPOINTER_TO_INT (g_hash_table_lookup (raised, a)) - GPOINTER_TO_INT (g_hash_table_lookup (raised, b));

  return order != 0 ? order : strcmp (sand_get_id (a), sand_get_id (b));
}

/* A copy of each SandCounter in the cell at @point, from the bottom up. */
static GArray *
dup_cellmates (const SandScene *self, SandPoint point)
{
  g_autoptr (GPtrArray) near =
    sand_scene_query (self, sand_bounds_grow (sand_bounds_between (point, point), 1), G_MAXUINT);
  GArray *counters = g_array_new (FALSE, FALSE, sizeof (SandCounter));

  for (guint i = 0; i < near->len; i++)
    if (shares_cells (self, near->pdata[i]) && is_in_cell (self, near->pdata[i], point))
      g_array_append_vals (counters, near->pdata[i], 1);
  g_array_sort_with_data (counters, compare_ranks, self->raised);
  return counters;
}

static void
fan_out (SandScene *self, SandPoint point)
{
  g_autoptr (GArray) counters = dup_cellmates (self, point);

  for (guint i = 0; i < counters->len; i++)
    {
      SandCounter *counter = &g_array_index (counters, SandCounter, i);

      sand_counter_fan (counter, i, counters->len);
      store_counter (self, counter->piece, counter);
    }
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (SandPoint));
}

static void
fan_out_jostled (SandScene *self)
{
  const SandPoint *squares = (const SandPoint *) self->jostled->data;

  g_array_sort (self->jostled, compare_points);
  for (guint i = 0; i < self->jostled->len; i++)
    if (i == 0 || compare_points (&squares[i], &squares[i - 1]) != 0)
      fan_out (self, squares[i]);
  g_array_set_size (self->jostled, 0);
}

/* Passengers are on the map only if their carrier is. */
static void
set_family (SandScene *self, SandPiece *piece, const SandCounter *counter)
{
  g_autoptr (GPtrArray) carried = sand_piece_dup_carried (piece);
  g_autoptr (GPtrArray) seen = NULL;
  guint seat = 0;

  set_counter (self, piece, counter);
  if (counter != NULL && carried->len > 0)
    seen = sand_counter_dup_passengers (self->view, piece);

  for (guint i = 0; i < carried->len; i++)
    {
      SandPiece *passenger = g_ptr_array_index (carried, i);
      gboolean seated = seen != NULL && seat < seen->len && g_ptr_array_index (seen, seat) == passenger;
      SandCounter rider;

      if (seated)
        {
          sand_counter_init (&rider, self->view, passenger);
          sand_counter_seat (&rider, counter, seat++, seen->len);
        }
      set_family (self, passenger, seated ? &rider : NULL);
    }
}

static void
refresh (SandScene *self, SandPiece *piece)
{
  SandCounter counter;

  if (!sand_piece_is_in_game (piece))
    set_counter (self, piece, NULL);
  else
    set_family (self, piece, sand_counter_init (&counter, self->view, piece) ? &counter : NULL);
}

static void
refresh_all (SandScene *self)
{
  SandGame *game = sand_view_get_game (self->view);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_piece_get_carrier (sand_game_get_piece (game, i)) == NULL)
      refresh (self, sand_game_get_piece (game, i));
}

SandScene *
sand_scene_new_bare (SandView *view)
{
  const SandBoard *board = sand_view_get_board (view);
  SandScene *self = g_new0 (SandScene, 1);

  self->view = g_object_ref (view);
  self->counters = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
  self->grid = sand_counter_index_new (sand_board_get_width (board), sand_board_get_height (board));
  self->jostled = g_array_new (FALSE, FALSE, sizeof (SandPoint));
  self->raised = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  return self;
}

SandScene *
sand_scene_new (SandView *view)
{
  SandScene *self = sand_scene_new_bare (view);

  refresh_all (self);
  fan_out_jostled (self);

  return self;
}

void
sand_scene_free (SandScene *self)
{
  sand_counter_index_free (self->grid);
  g_hash_table_unref (self->counters);
  g_array_unref (self->jostled);
  g_hash_table_unref (self->raised);
  g_object_unref (self->view);
  g_free (self);
}

SandView *
sand_scene_get_view (const SandScene *self)
{
  return self->view;
}

SandBounds
sand_scene_get_bounds (const SandScene *self)
{
  return sand_landscape_get_bounds (sand_view_get_board (self->view));
}

/* Adds a piece's parts, such as a train's wagons, to an array. */
static void
add_parts (GPtrArray *pieces, SandPiece *whole)
{
  const SandKind *kind = sand_get_kind (whole);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandPieceKey *link = sand_kind_get_property (kind, slot)->link;
      g_autoptr (GPtrArray) parts = link != NULL ? sand_piece_dup_referrers (whole, link) : NULL;

      if (parts != NULL)
        g_ptr_array_extend (pieces, parts, NULL, NULL);
    }
}

/* A carrier is refreshed with all that it carries, so the set holds only pieces that stand on the ground. */
static void
mark_stale (GHashTable *stale, SandPiece *piece)
{
  if (piece == NULL)
    return;

  while (sand_piece_is_in_game (piece) && sand_piece_get_carrier (piece) != NULL)
    piece = sand_piece_get_carrier (piece);
  g_hash_table_add (stale, piece);
}

static void
mark_named (GHashTable *stale, SandEntity *entity, guint slot, const SandValue *value)
{
  if (value != NULL && sand_kind_get_property (sand_get_kind (entity), slot)->type == SAND_VALUE_PIECE)
    mark_stale (stale, sand_game_lookup_piece (sand_get_game (entity), sand_value_get_text (value)));
}

/* The piece itself, those that it names, and any that the change made it cease to name. */
static void
mark_change (GHashTable *stale, const SandChange *change)
{
  SandEntity *entity = change->entity;

  mark_stale (stale, SAND_PIECE (entity));
  if (change->type != SAND_CHANGE_VALUE)
    return;

  mark_named (stale, entity, change->slot, change->before);
  mark_named (stale, entity, change->slot, change->after);
  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (entity)); slot++)
    mark_named (stale, entity, slot, sand_entity_get_slot (entity, slot));
}

static gboolean
changes_every_piece (const SandChange *change)
{
  SandScope scope = sand_get_scope (change->entity);

  /* How pieces look may follow the phase, which is a choice. On a grid they are few, and may follow more. */
  if (scope == SAND_SCOPE_GAME)
    return sand_kind_get_property (sand_get_kind (change->entity), change->slot)->type == SAND_VALUE_CHOICE
           || sand_board_is_grid (sand_game_get_board (sand_get_game (change->entity)));
  if (scope == SAND_SCOPE_SIDE)
    return sand_words_include ("colour name",
                               sand_kind_get_property (sand_get_kind (change->entity), change->slot)->name);

  return scope == SAND_SCOPE_FIGURES || scope == SAND_SCOPE_HOUSE_RULES;
}

GArray *
sand_scene_update (SandScene *self, SandStep *step)
{
  g_autoptr (GHashTable) stale = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  gboolean everything = FALSE;
  GHashTableIter iter;
  gpointer piece;

  self->changed = g_array_new (FALSE, FALSE, sizeof (SandBounds));

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (SAND_IS_PIECE (change->entity))
        mark_change (stale, change);
      else /* A region shows alliances and battles, which are the sides' facts and the game's. */
        everything |= self->has_regions || changes_every_piece (change);
    }

  g_hash_table_iter_init (&iter, stale);
  while (g_hash_table_iter_next (&iter, &piece, NULL))
    {
      refresh (self, piece);
      if (sand_piece_is_in_game (piece))
        add_parts (parts, piece);
    }
  for (guint i = 0; i < parts->len; i++)
    if (sand_piece_get_carrier (g_ptr_array_index (parts, i)) == NULL)
      refresh (self, g_ptr_array_index (parts, i));
  if (everything)
    refresh_all (self);
  fan_out_jostled (self);

  return g_steal_pointer (&self->changed);
}

const SandCounter *
sand_scene_lookup (const SandScene *self, SandPiece *piece)
{
  return g_hash_table_lookup (self->counters, piece);
}

GArray *
sand_scene_raise (SandScene *self, SandPiece *piece)
{
  const SandCounter *counter = sand_scene_lookup (self, piece);

  self->changed = g_array_new (FALSE, FALSE, sizeof (SandBounds));
  if (shares_cells (self, counter) && counter->stacks)
    {
      g_hash_table_insert (self->raised, g_object_ref (piece), GUINT_TO_POINTER (++self->n_raisings));
      fan_out (self, counter->home.centre);
    }
  return g_steal_pointer (&self->changed);
}

GPtrArray *
sand_scene_dup_stack (const SandScene *self, SandPiece *piece)
{
  const SandCounter *counter = sand_scene_lookup (self, piece);
  g_autoptr (GArray) stack =
    shares_cells (self, counter) && counter->stacks ? dup_cellmates (self, counter->home.centre) : NULL;
  GPtrArray *pieces = g_ptr_array_new ();

  if (stack == NULL)
    g_ptr_array_add (pieces, piece);
  for (guint i = 0; stack != NULL && i < stack->len; i++)
    g_ptr_array_add (pieces, g_array_index (stack, SandCounter, i).piece);
  return pieces;
}

/* Wrecks lie under the living, and passengers over everything that could carry them. */
static int
get_layer (const SandCounter *counter)
{
  if (counter->family <= SAND_FAMILY_FIXTURE)
    return (int) counter->family - SAND_FAMILY_BUILDING;
  if (counter->stacks && counter->nesting == 0)
    return 8 + SAND_FAMILY_TROOPS;
  return counter->nesting * 16 + (counter->look.condition == SAND_CONDITION_WRECKED ? 0 : 8)
         + (int) counter->family;
}

static int
compare_counters (gconstpointer a, gconstpointer b)
{
  const SandCounter *first = *(const SandCounter *const *) a, *second = *(const SandCounter *const *) b;

  if (get_layer (first) != get_layer (second))
    return get_layer (first) - get_layer (second);
  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  if (first->seed != second->seed)
    return first->seed < second->seed ? -1 : 1;

  return strcmp (sand_get_id (first->piece), sand_get_id (second->piece));
}

typedef struct
{
  GPtrArray *found;
  guint limit;
} Query;

static gboolean
collect (const SandCounter *counter, gpointer data)
{
  Query *query = data;

  g_ptr_array_add (query->found, (gpointer) counter);

  return query->found->len <= query->limit;
}

GPtrArray *
sand_scene_query (const SandScene *self, SandBounds region, guint limit)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  if (!sand_counter_index_search (self->grid, region, collect, &(Query){ found, limit }))
    return NULL;

  g_ptr_array_sort (found, compare_counters);

  return g_steal_pointer (&found);
}

static gboolean
stands_clear (const SandCounter *counter, gpointer box)
{
  return counter->family == SAND_FAMILY_REGION || sand_symbol_fills_zone (counter->look.symbol)
         || !sand_boxes_overlap (&counter->box, box);
}

gboolean
sand_scene_is_occupied (const SandScene *self, SandBounds region)
{
  SandBox box = sand_bounds_to_box (region);

  return !sand_counter_index_search (self->grid, region, stands_clear, &box);
}

static double
measure_gap (const SandCounter *counter, SandPoint point)
{
  SandPath outline = sand_counter_dup_outline (counter);
  g_autofree SandPoint *points = outline.points;

  if (points != NULL)
    return sand_path_encloses (&outline, point) ? 0 : G_MAXDOUBLE;
  return sand_box_contains (&counter->box, point)
           ? 0
           : sand_box_distance (&counter->box, &(SandBox){ point, 0, 0, 0 }, NULL, NULL);
}

const SandCounter *
sand_scene_pick (const SandScene *self, SandPoint point, double slack, GHashTable *among)
{
  SandBounds near = sand_bounds_grow ((SandBounds){ point.x, point.y, point.x, point.y }, slack);
  g_autoptr (GPtrArray) counters = sand_scene_query (self, near, G_MAXUINT);
  const SandCounter *nearest = NULL;
  double least = slack;

  for (guint i = 0; i < counters->len; i++)
    {
      const SandCounter *counter = g_ptr_array_index (counters, i);
      double gap = measure_gap (counter, point);

      if (gap <= least && (among == NULL || g_hash_table_contains (among, counter->piece)))
        {
          nearest = counter;
          /* A small thing that is nearly under the pointer comes before the region around it. */
          least = counter->area != NULL ? slack : gap;
        }
    }

  return nearest;
}

GPtrArray *
sand_scene_dup_pile (const SandScene *self, const SandCounter *counter, SandPoint point)
{
  gboolean piles =
    counter->family > SAND_FAMILY_FIXTURE && counter->nesting == 0 && !shares_cells (self, counter);
  g_autoptr (GPtrArray) near =
    piles ? sand_scene_query (self, sand_bounds_between (point, point), G_MAXUINT) : NULL;
  GPtrArray *pile = g_ptr_array_new ();

  for (guint i = 0; near != NULL && i < near->len; i++)
    {
      const SandCounter *other = near->pdata[i];

      if (other->family == counter->family && other->nesting == 0 && sand_box_contains (&other->box, point))
        g_ptr_array_add (pile, other->piece);
    }
  return pile;
}

GPtrArray *
sand_scene_dup_convoy (const SandScene *self, GPtrArray *pieces)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();
  GPtrArray *convoy = g_ptr_array_new ();

  g_ptr_array_extend (queue, pieces, NULL, NULL);
  for (guint i = 0; i < queue->len; i++)
    {
      SandPiece *piece = g_ptr_array_index (queue, i);
      const SandCounter *counter = sand_scene_lookup (self, piece);
      g_autoptr (GPtrArray) carried = NULL;

      if (counter == NULL || !g_hash_table_add (seen, piece))
        continue;

      carried = sand_piece_dup_carried (piece);
      g_ptr_array_add (convoy, (gpointer) counter);
      g_ptr_array_extend (queue, carried, NULL, NULL);
      add_parts (queue, piece);
    }
  g_ptr_array_sort (convoy, compare_counters);

  return convoy;
}

SandCanvas
sand_canvas_begin (cairo_t *cr, double scale)
{
  SandCanvas canvas = { .cr = cr, .pixel = 1 / scale };

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_clip_extents (cr, &canvas.region.left, &canvas.region.top, &canvas.region.right,
                      &canvas.region.bottom);

  return canvas;
}

void
sand_canvas_end (const SandCanvas *canvas)
{
  cairo_restore (canvas->cr);
}

void
sand_scene_draw (const SandScene *self, const SandCanvas *canvas)
{
  SandBounds near = sand_bounds_grow (canvas->region, SAND_COUNTER_FRINGE * canvas->pixel);
  g_autoptr (GPtrArray) counters = sand_scene_query (self, near, G_MAXUINT);
  SandCanvas ground = *canvas;

  ground.land = sand_board_get_land (sand_view_get_board (self->view));
  ground.backdrop = sand_backdrop_get (sand_view_get_game (self->view));
  sand_landscape_draw (&ground, sand_view_get_board (self->view), counters);
  for (guint i = 0; i < counters->len; i++)
    sand_counter_draw (g_ptr_array_index (counters, i), canvas);
}
