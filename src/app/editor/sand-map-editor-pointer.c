/* What the pointer does on the map editor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-bounds.h"
#include "sand-map-editor-private.h"

/* In pixels. */
#define DRAG_THRESHOLD 4
#define FREEHAND_SLACK 6

/* Drawing by hand */

/* Appends the points after @first, up to @last, that keep the line within @slack (Douglas and Peucker's
 * method). */
static void
simplify (SandPoint *points, guint first, guint last, double slack, GArray *kept)
{
  SandPath chord = { (SandPoint[]){ points[first], points[last] }, 2, FALSE };
  guint furthest = 0;
  double greatest = slack, gap;

  for (guint i = first + 1; i < last; i++)
    {
      sand_path_project (&chord, points[i], &gap);
      if (gap > greatest)
        {
          greatest = gap;
          furthest = i;
        }
    }

  if (furthest == 0)
    g_array_append_val (kept, points[last]);
  else
    {
      simplify (points, first, furthest, slack, kept);
      simplify (points, furthest, last, slack, kept);
    }
}

static void
smooth_stroke (SandMapEditor *self)
{
  g_autoptr (GArray) stroke = g_array_copy (self->points);
  double slack = sand_map_to_table (self->map, FREEHAND_SLACK, 0).x - sand_map_to_table (self->map, 0, 0).x;

  g_array_set_size (self->points, 1);
  simplify ((SandPoint *) stroke->data, 0, stroke->len - 1, slack, self->points);
  if (self->points->len > 3
      && sand_point_distance (get_points (self)[0], get_points (self)[self->points->len - 1]) < 4 * slack)
    {
      get_points (self)[self->points->len - 1] = get_points (self)[0];
      g_array_set_size (self->points, self->points->len - self->closed);
    }

  /* A straight drag outlines nothing, so it gives the rectangle that it crosses. */
  if (self->closed && self->points->len == 2)
    {
      SandPoint a = get_points (self)[0], b = get_points (self)[1];

      g_array_insert_vals (self->points, 1, &(SandPoint){ b.x, a.y }, 1);
      g_array_append_vals (self->points, &(SandPoint){ a.x, b.y }, 1);
    }
}

/* The pointer */

/* The topmost terrain at a point in the widget, unless a piece stands there; -1 if none. */
static int
find_terrain (SandMapEditor *self, SandPoint at)
{
  SandPiece *piece = sand_map_find_piece (self->map, at);
  gboolean on_region = piece != NULL && sand_has (piece, KEY_AREA);
  double slack = sand_map_to_table (self->map, DRAG_THRESHOLD, 0).x - sand_map_to_table (self->map, 0, 0).x;
  int found = -1;

  for (guint i = 0; (piece == NULL || on_region) && i < sand_board_get_n_terrain (get_board (self)); i++)
    {
      SandTerrain terrain = *sand_board_get_terrain (get_board (self), i);
      gboolean line = sand_terrain_kind_is_line (terrain.kind);

      terrain.width += 2 * slack;
      terrain.bounds = sand_bounds_grow (terrain.bounds, slack);
      if ((line || !on_region) && sand_terrain_contains (&terrain, sand_map_to_table (self->map, at.x, at.y))
          && (found < 0 || line
              || !sand_terrain_kind_is_line (sand_board_get_terrain (get_board (self), found)->kind)))
        found = (int) i;
    }
  return found;
}

static SandGrip
take_grip (SandMapEditor *self, SandPoint at)
{
  int corner = sand_map_editor_find_handle (self, at, 0), side = sand_map_editor_find_handle (self, at, 0.5);
  SandPoint point = sand_map_editor_to_table (self, at);

  if (self->tool != SAND_TOOL_SELECT)
    return SAND_GRIP_TOOL;
  self->corner = corner >= 0 ? corner : side + 1;
  if (corner < 0 && side >= 0)
    g_array_insert_val (self->points, self->corner, point);
  if (corner >= 0 || side >= 0)
    return SAND_GRIP_CORNER;
  if (sand_map_find_piece (self->map, at) == NULL && sand_ghosts_take (self->ghosts, point))
    return SAND_GRIP_GHOST;
  return self->shape_path != NULL && sand_document_get_terrain (self->document) >= 0
             && find_terrain (self, at) == sand_document_get_terrain (self->document)
           ? SAND_GRIP_SHAPE
           : SAND_GRIP_NONE;
}

static void
on_drag_began (SandMapEditor *self, double x, double y, GtkGesture *gesture)
{
  self->pressed = self->pointer = (SandPoint){ x, y };
  self->dragged = self->keyed = FALSE;
  self->picked = -1;
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  self->grip = get_board (self) != NULL ? take_grip (self, self->pressed) : SAND_GRIP_NONE;
  if (self->grip != SAND_GRIP_NONE)
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static gboolean
is_shifted (gpointer controller)
{
  return (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;
}

static void
on_dragged (SandMapEditor *self, double dx, double dy, GtkGesture *gesture)
{
  SandPoint at = { self->pressed.x + dx, self->pressed.y + dy }, from, to;

  if (!self->dragged && hypot (dx, dy) < DRAG_THRESHOLD)
    return;
  if (self->grip != SAND_GRIP_NONE)
    {
      from = sand_map_editor_to_table (self, self->dragged ? self->pointer : self->pressed);
      to = sand_map_editor_to_table (self, at);
      if (self->grip == SAND_GRIP_TOOL && !self->dragged
          && (self->tool == SAND_TOOL_TERRAIN || self->tool == SAND_TOOL_SQUARE))
        g_array_append_val (self->points, from);
      if (self->grip == SAND_GRIP_GHOST)
        sand_ghosts_drag_to (self->ghosts, to);
      else if (self->grip == SAND_GRIP_CORNER)
        get_points (self)[self->corner] = to;
      else if (self->tool == SAND_TOOL_TERRAIN)
        g_array_append_val (self->points, to);
      else if (self->tool == SAND_TOOL_SQUARE)
        sand_map_editor_paint_to (self, to, is_shifted (gesture));
      for (guint i = 0; self->grip == SAND_GRIP_SHAPE && i < self->points->len; i++)
        get_points (self)[i] =
          (SandPoint){ get_points (self)[i].x + to.x - from.x, get_points (self)[i].y + to.y - from.y };
    }
  self->dragged = TRUE;
  self->pointer = at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_ended (SandMapEditor *self, double dx, double dy, GtkGesture *gesture)
{
  SandGrip grip = self->grip;

  self->grip = SAND_GRIP_NONE;
  if (get_board (self) == NULL)
    return;
  if (grip == SAND_GRIP_GHOST)
    sand_ghosts_drop (self->ghosts, self->document);
  else if (grip == SAND_GRIP_TOOL
           && (!self->dragged || self->tool == SAND_TOOL_PIECE || self->tool == SAND_TOOL_SCALE))
    sand_map_editor_click (self, is_shifted (gesture));
  else if (grip != SAND_GRIP_NONE && self->dragged)
    {
      if (self->tool == SAND_TOOL_TERRAIN)
        smooth_stroke (self);
      sand_map_editor_commit (self);
    }
  else if (grip != SAND_GRIP_NONE)
    sand_map_editor_reset (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The map has had its say by now, and a click that found no piece may have found terrain. */
static void
on_released (SandMapEditor *self, double dx, double dy, GtkGesture *gesture)
{
  int terrain = get_board (self) != NULL && !self->dragged ? find_terrain (self, self->pressed) : -1;

  if (terrain >= 0 || sand_document_get_selection (self->document)->len == 0)
    sand_document_select (self->document, NULL, terrain);
}

static void
on_secondary_press (SandMapEditor *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  int corner = sand_map_editor_find_handle (self, (SandPoint){ x, y }, 0);

  if (self->tool == SAND_TOOL_SELECT && corner < 0)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->tool != SAND_TOOL_SELECT)
    g_object_set (self, "tool", "select", NULL);
  else if (self->points->len > (self->closed ? 3 : 2))
    {
      g_array_remove_index (self->points, corner);
      sand_map_editor_commit (self);
    }
}

static void
on_motion (SandMapEditor *self, double x, double y)
{
  if (self->grip != SAND_GRIP_NONE || self->tool == SAND_TOOL_SELECT
      || (self->keyed && sand_point_distance (self->pressed, (SandPoint){ x, y }) < DRAG_THRESHOLD))
    return;
  self->keyed = FALSE;
  self->pressed = self->pointer = (SandPoint){ x, y };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gpointer
add_controller (SandMapEditor *self,
                gpointer controller,
                GtkPropagationPhase phase,
                const char *signal,
                GCallback handler)
{
  gtk_event_controller_set_propagation_phase (controller, phase);
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
sand_map_editor_init_controllers (SandMapEditor *self)
{
  GtkGesture *drag = add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_CAPTURE, "drag-begin",
                                     G_CALLBACK (on_drag_began));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  add_controller (self, gtk_gesture_drag_new (), GTK_PHASE_BUBBLE, "drag-end", G_CALLBACK (on_released));
  gtk_gesture_single_set_button (add_controller (self, gtk_gesture_click_new (), GTK_PHASE_CAPTURE, "pressed",
                                                 G_CALLBACK (on_secondary_press)),
                                 GDK_BUTTON_SECONDARY);
  add_controller (self, gtk_event_controller_motion_new (), GTK_PHASE_BUBBLE, "motion",
                  G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_key_new (), GTK_PHASE_CAPTURE, "key-pressed",
                  G_CALLBACK (sand_map_editor_press_key));
}
