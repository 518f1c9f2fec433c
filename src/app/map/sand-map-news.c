/* The latest step on the map: an arrow for each move that it tells of, a name for whatever it names, and on a
 * grid that is too long to be read whole, a camera that follows it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-map-private.h"

#include "sand-name-spots.h"
#include "sand-news.h"

/* In pixels to a cell. A grid that would be smaller than the first is shown at up to the second. */
#define LEAST_LEGIBLE 17
#define COMFORTABLE 28
#define WORTH_ZOOMING 1.4
/* In cells. */
#define ELBOW_ROOM 3
#define MOST_NAMED 24

gboolean
sand_map_has_few_names (SandMap *self)
{
  return self->scene != NULL && sand_board_is_close_packed (sand_view_get_board (self->view));
}

void
sand_map_forget_news (SandMap *self)
{
  g_clear_pointer (&self->news.items, g_array_unref);
  g_clear_pointer (&self->news.named, g_ptr_array_unref);
  self->news.current = -1;
}

void
sand_map_insist_on_names (SandMap *self)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer piece;

  if (self->names == NULL || !sand_map_has_few_names (self))
    return;

  g_hash_table_iter_init (&iter, self->candidates);
  while (g_hash_table_size (self->candidates) <= MOST_NAMED && g_hash_table_iter_next (&iter, &piece, NULL))
    g_ptr_array_add (pieces, piece);
  if (self->selection->len == 1)
    g_ptr_array_add (pieces, self->selection->pdata[0]);
  if (self->news.current >= 0)
    g_ptr_array_add (pieces, g_array_index (self->news.items, SandNewsItem, self->news.current).piece);
  for (guint i = 0; self->news.named != NULL && i < MIN (self->news.named->len, MOST_NAMED); i++)
    g_ptr_array_add (pieces, self->news.named->pdata[i]);
  sand_names_insist (self->names, pieces);
}

/* Along one axis, in pixels: how far to pan so that @first to @last is in a @room that shows part of a table
 * from
 * @start to @end. No room is wasted beyond an edge, and an edge that is nearly in sight is brought into it.
 */
static double
find_shift (double first, double last, double start, double end, double room)
{
  double shift = first >= 0 && last <= room ? 0 : (first + last - room) / 2, near = room / 8;

  if (end - start <= room)
    return 0;
  if (shift - start < near && last <= start + room)
    return start;
  if (end - room - shift < near && first >= end - room)
    return end - room;
  return CLAMP (shift, start, end - room);
}

/* Pans to as many of the pieces as fit in sight together, the first of them at least. */
static void
follow (SandMap *self, GPtrArray *pieces)
{
  SandCamera *camera = &self->camera;
  SandBounds table = sand_bounds_between (
    sand_map_from_table (self, (SandPoint){ camera->table.left, camera->table.top }),
    sand_map_from_table (self, (SandPoint){ camera->table.right, camera->table.bottom }));
  SandBounds wanted = { 0 };
  gboolean any = FALSE;
  SandPoint at;

  for (guint i = 0; i < pieces->len; i++)
    if (sand_map_locate (self, pieces->pdata[i], &at.x, &at.y))
      {
        SandBounds near = sand_bounds_grow (sand_bounds_between (at, at), ELBOW_ROOM * camera->scale);
        SandBounds both = any ? sand_bounds_join (wanted, near) : near;

        if (!any || (both.right - both.left <= camera->width && both.bottom - both.top <= camera->height))
          wanted = both;
        any = TRUE;
      }
  if (!any || camera->fitted || self->drag.mode != SAND_DRAG_NONE)
    return;

  sand_map_pan (self, find_shift (wanted.left, wanted.right, table.left, table.right, camera->width),
                find_shift (wanted.top, wanted.bottom, table.top, table.bottom, camera->height));
}

/* Whoever was last heard of, or at the start the first who has a side. */
static GPtrArray *
dup_focus (SandMap *self)
{
  SandStep *last = sand_history_get_last (sand_game_get_history (sand_view_get_game (self->view)));
  GPtrArray *pieces = last != NULL ? sand_view_dup_named_pieces (self->view, last)
                                   : g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) all = sand_view_dup_pieces (self->view);

  for (guint i = 0; i < all->len && pieces->len == 0; i++)
    if (sand_piece_get_side (all->pdata[i]) != NULL && sand_map_find_counter (self, all->pdata[i]) != NULL)
      g_ptr_array_add (pieces, g_object_ref (all->pdata[i]));
  return pieces;
}

void
sand_map_come_closer (SandMap *self)
{
  SandCamera *camera = &self->camera;
  SandBox table = sand_bounds_to_box (camera->table);
  double scale =
    MIN (COMFORTABLE * self->text_scale, MAX (camera->width / table.width, camera->height / table.depth));
  g_autoptr (GPtrArray) focus = NULL;

  /* Only as it opens: a bar that comes or goes later must not change the scale under the umpire's hand. */
  if (self->news.has_opened)
    return;
  self->news.has_opened = TRUE;

  if (!self->follows || !camera->fitted || !sand_map_is_grid (self) || !sand_map_has_few_names (self)
      || camera->scale >= LEAST_LEGIBLE * self->text_scale || scale < WORTH_ZOOMING * camera->scale)
    return;

  sand_camera_zoom (camera, scale / camera->scale, (SandPoint){ camera->width / 2, camera->height / 2 });
  focus = dup_focus (self);
  follow (self, focus);
}

static gboolean
is_in_sight (SandMap *self, SandPoint point)
{
  SandPoint at = sand_map_from_table (self, point);

  return at.x >= 0 && at.x <= self->camera.width && at.y >= 0 && at.y <= self->camera.height;
}

/* Weighty news comes first. Short of that it is those who moved, and of them any who set out in sight. */
static void
follow_step (SandMap *self, SandStep *step)
{
  g_autoptr (GPtrArray) weighty = sand_view_dup_news (self->view, step, SAND_WEIGHT_ROUTINE + 1);
  g_autoptr (GPtrArray) movers = g_ptr_array_new ();

  for (guint i = 0; i < self->news.items->len && weighty->len == 0; i++)
    {
      const SandNewsItem *item = &g_array_index (self->news.items, SandNewsItem, i);

      if (item->moved)
        g_ptr_array_insert (movers, is_in_sight (self, item->from) ? 0 : -1, item->piece);
    }
  follow (self, movers->len > 0 ? movers : self->news.named);
}

void
sand_map_take_news (SandMap *self, SandStep *step, SandMotion motion)
{
  sand_map_forget_news (self);
  if (self->follows && sand_map_has_few_names (self)
      && (motion == SAND_MOTION_DO || motion == SAND_MOTION_REDO))
    {
      self->news.items = sand_view_dup_news_items (self->view, step);
      self->news.named = sand_view_dup_named_pieces (self->view, step);
      if (sand_map_is_grid (self))
        follow_step (self, step);
    }
  sand_map_insist_on_names (self);
}

void
sand_map_point_out (SandMap *self, GArray *items, int index)
{
  g_return_if_fail (SAND_IS_MAP (self));
  g_return_if_fail (index < 0 || (guint) index < items->len);

  g_autoptr (GArray) earlier = self->news.items;
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  self->news.items = items != NULL ? g_array_ref (items) : NULL;
  self->news.current = index;
  if (index >= 0)
    g_ptr_array_add (pieces, g_array_index (items, SandNewsItem, index).piece);
  follow (self, pieces);
  sand_map_insist_on_names (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* It stops at the edge of the piece. */
static void
snapshot_arrow (SandMap *self, GtkSnapshot *snapshot, SandPoint start, SandPoint end, SandStroke stroke)
{
  SandPoint from = sand_map_from_table (self, start), to = sand_map_from_table (self, end);

  sand_overlay_strokes_arrow (
    self->strokes, snapshot, stroke, from,
    sand_point_advance (to, sand_point_bearing (to, from), self->camera.scale * 0.45));
}

static void
snapshot_move (SandMap *self, GtkSnapshot *snapshot, const SandNewsItem *item, SandStroke stroke)
{
  SandPoint from = item->from;

  for (guint i = 0; item->way != NULL && i < item->way->len; i++)
    {
      SandPoint to = g_array_index (item->way, SandPoint, i);

      if (i + 1 < item->way->len)
        sand_overlay_strokes_line (self->strokes, snapshot, stroke, sand_map_from_table (self, from),
                                   sand_map_from_table (self, to));
      else if (sand_point_distance (from, to) > 0)
        snapshot_arrow (self, snapshot, from, to, stroke);
      from = to;
    }

  for (guint i = 0; item->companions != NULL && i < item->companions->len; i++)
    if (sand_has (item->companions->pdata[i], KEY_AT))
      {
        SandPoint end = sand_get_point (item->companions->pdata[i], KEY_AT);
        SandPoint start = { end.x - item->to.x + item->from.x, end.y - item->to.y + item->from.y };

        snapshot_arrow (self, snapshot, start, end, stroke);
      }
}

static void
snapshot_outline (SandMap *self, GtkSnapshot *snapshot, SandPiece *piece)
{
  const SandCounter *counter = sand_map_find_counter (self, piece);
  SandBox box;

  if (counter == NULL)
    return;

  box = sand_camera_project (&self->camera, &counter->box);
  sand_overlay_strokes_outline (self->strokes, snapshot, SAND_STROKE_CANDIDATE, &box, 4);
}

void
sand_map_snapshot_news (SandMap *self, GtkSnapshot *snapshot)
{
  const SandNewsItem *item;

  for (guint i = 0; self->news.items != NULL && self->news.current < 0 && i < self->news.items->len; i++)
    snapshot_move (self, snapshot, &g_array_index (self->news.items, SandNewsItem, i), SAND_STROKE_RULER);
  if (self->news.current < 0)
    return;

  item = &g_array_index (self->news.items, SandNewsItem, self->news.current);
  snapshot_move (self, snapshot, item, SAND_STROKE_CANDIDATE);
  snapshot_outline (self, snapshot, item->piece);
  for (guint i = 0; item->companions != NULL && i < item->companions->len; i++)
    snapshot_outline (self, snapshot, item->companions->pdata[i]);
}

void
sand_map_snapshot_leaders (SandMap *self, GtkSnapshot *snapshot)
{
  GPtrArray *placed = sand_names_get_placed (self->names);
  SandPoint offset = sand_camera_get_offset (&self->camera);

  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = placed->pdata[i];

      if (name->has_leader)
        sand_overlay_strokes_line (self->strokes, snapshot, SAND_STROKE_LEADER,
                                   (SandPoint){ name->leader[0].x + offset.x, name->leader[0].y + offset.y },
                                   (SandPoint){ name->leader[1].x + offset.x, name->leader[1].y + offset.y });
    }
}
