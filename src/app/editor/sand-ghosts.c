/* Drawing and dragging the pieces that have yet to arrive.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-ghosts.h"

#include <math.h>

#include "sand-texture.h"

#define OPACITY 0.55
/* With more in sight than this, the rest are only tinted. */
#define MOST_DRAWN 150
/* In pixels: a ghost that is larger is not pictured, and a tag keeps this far from its ghosts. */
#define LARGEST 600
#define TAG_GAP 18

typedef struct
{
  SandCounter counter;
  const char *cue;
  GdkTexture *picture;
  SandBounds extent; /* of that, in pixels from the table's origin */
} Ghost;

struct _SandGhosts
{
  SandParsedScenario *parsed;
  GArray *ghosts; /* those of one event are together */
  double scale;   /* of their pictures */

  Ghost *held;
  SandPoint from, by;
};

static void
drop_picture (gpointer ghost)
{
  g_clear_object (&((Ghost *) ghost)->picture);
}

SandGhosts *
sand_ghosts_new (SandParsedScenario *parsed)
{
  const SandArrivals *arrivals = sand_parsed_scenario_get_arrivals (parsed);
  SandGhosts *self = g_new0 (SandGhosts, 1);

  self->parsed = sand_parsed_scenario_ref (parsed);
  self->ghosts = g_array_new (FALSE, FALSE, sizeof (Ghost));
  g_array_set_clear_func (self->ghosts, drop_picture);
  for (guint i = 0; i < arrivals->pending->len && sand_view_get_board (arrivals->view) != NULL; i++)
    {
      const SandArrival *arrival = &g_array_index (arrivals->pending, SandArrival, i);
      Ghost ghost = { .cue = arrival->cue };

      if (sand_piece_get_carrier (arrival->piece) == NULL
          && sand_counter_init (&ghost.counter, arrivals->view, arrival->piece))
        g_array_append_val (self->ghosts, ghost);
    }
  return self;
}

void
sand_ghosts_free (SandGhosts *self)
{
  g_array_unref (self->ghosts);
  sand_parsed_scenario_unref (self->parsed);
  g_free (self);
}

static void
draw_picture (Ghost *ghost, double scale, int factor)
{
  SandBounds extent =
    sand_bounds_grow (sand_bounds_scale (ghost->counter.bounds, scale), SAND_COUNTER_FRINGE);
  SandCanvas canvas;
  cairo_t *cr;

  ghost->extent =
    (SandBounds){ floor (extent.left), floor (extent.top), ceil (extent.right), ceil (extent.bottom) };
  cr = sand_texture_begin ((int) (ghost->extent.right - ghost->extent.left),
                           (int) (ghost->extent.bottom - ghost->extent.top), factor);
  cairo_translate (cr, -ghost->extent.left, -ghost->extent.top);
  cairo_push_group (cr);
  canvas = sand_canvas_begin (cr, scale);
  sand_counter_draw (&ghost->counter, &canvas);
  sand_canvas_end (&canvas);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, OPACITY);
  ghost->picture = sand_texture_end (cr);
}

/* Its footprint in the widget. */
static SandBox
locate (SandGhosts *self, const Ghost *ghost, SandMap *map)
{
  SandBox box = ghost->counter.box;
  SandPoint by = ghost == self->held ? self->by : (SandPoint){ 0, 0 };

  return (SandBox){ sand_map_from_table (map, (SandPoint){ box.centre.x + by.x, box.centre.y + by.y }),
                    box.width * self->scale, box.depth * self->scale, box.facing };
}

static void
snapshot_picture (SandGhosts *self, GtkSnapshot *snapshot, Ghost *ghost, const SandBox *shown, int factor)
{
  graphene_rect_t place;

  if (ghost->picture == NULL)
    draw_picture (ghost, self->scale, factor);
  place = sand_bounds_to_rect (ghost->extent);
  graphene_rect_offset (&place, (float) round (shown->centre.x - ghost->counter.box.centre.x * self->scale),
                        (float) round (shown->centre.y - ghost->counter.box.centre.y * self->scale));
  gtk_snapshot_append_texture (snapshot, ghost->picture, &place);
}

static void
set_scale (SandGhosts *self, SandMap *map)
{
  double scale =
    sand_map_from_table (map, (SandPoint){ 1, 0 }).x - sand_map_from_table (map, (SandPoint){ 0, 0 }).x;

  if (fabs (scale - self->scale) < 1e-6)
    return;
  self->scale = scale;
  for (guint i = 0; i < self->ghosts->len; i++)
    drop_picture (&g_array_index (self->ghosts, Ghost, i));
}

void
sand_ghosts_snapshot (SandGhosts *self, GtkSnapshot *snapshot, SandMap *map, SandOverlayStrokes *strokes)
{
  SandBounds room = { 0, 0, gtk_widget_get_width (GTK_WIDGET (map)),
                      gtk_widget_get_height (GTK_WIDGET (map)) };
  GtkSnapshot *tags = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) above = NULL;
  const char *tagged = NULL;
  guint n_drawn = 0;

  set_scale (self, map);
  for (guint i = 0; i < self->ghosts->len; i++)
    {
      Ghost *ghost = &g_array_index (self->ghosts, Ghost, i);
      SandBox box = locate (self, ghost, map);
      SandBounds bounds = sand_box_get_bounds (&box);

      if (!sand_bounds_overlap (&bounds, &room))
        continue;
      if (n_drawn++ >= MOST_DRAWN || MAX (box.width, box.depth) > LARGEST || ghost->counter.area != NULL)
        {
          sand_overlay_strokes_tint (snapshot, SAND_STROKE_HOVER, &box, OPACITY);
          continue;
        }

      snapshot_picture (self, snapshot, ghost, &box, gtk_widget_get_scale_factor (GTK_WIDGET (map)));
      sand_overlay_strokes_outline (strokes, snapshot, SAND_STROKE_HOVER, &box, 2);
      if (ghost->cue != tagged)
        sand_overlay_strokes_tag (strokes, tags, tagged = ghost->cue,
                                  (SandPoint){ box.centre.x, bounds.top - TAG_GAP }, &room);
    }
  if ((above = gtk_snapshot_free_to_node (tags)) != NULL)
    gtk_snapshot_append_node (snapshot, above);
}

gboolean
sand_ghosts_take (SandGhosts *self, SandPoint point)
{
  self->held = NULL;
  self->from = point;
  self->by = (SandPoint){ 0, 0 };
  for (guint i = 0; i < self->ghosts->len; i++)
    if (sand_box_contains (&g_array_index (self->ghosts, Ghost, i).counter.box, point))
      self->held = &g_array_index (self->ghosts, Ghost, i);
  return self->held != NULL;
}

void
sand_ghosts_drag_to (SandGhosts *self, SandPoint point)
{
  self->by = (SandPoint){ point.x - self->from.x, point.y - self->from.y };
}

static void
move_arrival (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer to)
{
  sand_scenario_edit_move_arrival (edit, path, *(SandPoint *) to);
}

void
sand_ghosts_drop (SandGhosts *self, SandDocument *document)
{
  const Ghost *ghost = g_steal_pointer (&self->held);
  g_autofree char *path = NULL, *sentence = NULL;
  SandPoint to;

  if (ghost == NULL)
    return;

  path = sand_parsed_scenario_dup_arrival_path (self->parsed, ghost->counter.piece);
  to = (SandPoint){ ghost->counter.box.centre.x + self->by.x, ghost->counter.box.centre.y + self->by.y };
  sentence = sand_format (N_ ("{piece} arrives later ({cue}). Change it under Events."), ghost->counter.piece,
                          ghost->cue);
  if (path == NULL || (self->by.x == 0 && self->by.y == 0))
    sand_document_notify (document, sentence);
  else
    sand_document_edit (document,
                        (SandEditRequest){ .make = move_arrival, path, g_memdup2 (&to, sizeof to), g_free });
}
