/* What the pointer and the keys do on the drawing board.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-backdrop.h"
#include "sand-drawing-board-private.h"

/* In pixels. */
#define DRAG_THRESHOLD 4
#define GRIP_REACH 9
#define FREEHAND_SLACK 6

static SandPoint *
get_points (SandDrawingBoard *self)
{
  return (SandPoint *) self->points->data;
}

static const SandBoard *
get_board (SandDrawingBoard *self)
{
  return sand_map_get_view (self->map) != NULL ? sand_view_get_board (sand_map_get_view (self->map)) : NULL;
}

static SandTerrainKind
get_terrain_kind (SandDrawingBoard *self)
{
  return MAX (sand_choices_find (sand_terrain_kinds, self->variety), 0);
}

/* To a tenth of an inch, and on the table; a painter's to a square, which may be beyond its edge. */
SandPoint
sand_drawing_board_to_table (SandDrawingBoard *self, SandPoint at)
{
  SandPoint point = sand_map_to_table (self->map, at.x, at.y);
  SandBounds table = sand_board_get_bounds (get_board (self));

  if (self->tool == SAND_TOOL_SQUARE)
    return (SandPoint){ CLAMP (round (point.x), 0, SAND_MAX_GRID - 1),
                        CLAMP (round (point.y), 0, SAND_MAX_GRID - 1) };
  if (self->tool == SAND_TOOL_SCALE)
    return point;
  return (SandPoint){ CLAMP (round (point.x * 10) / 10, table.left, table.right),
                      CLAMP (round (point.y * 10) / 10, table.top, table.bottom) };
}

SandPoint
sand_drawing_board_locate (SandDrawingBoard *self, guint index, double fraction)
{
  return sand_map_from_table (
    self->map, sand_point_between (get_points (self)[index],
                                   get_points (self)[(index + 1) % self->points->len], fraction));
}

static SandValue *
find_selected_shape (SandDrawingBoard *self)
{
  GPtrArray *pieces = sand_document_get_selection (self->document);
  int index = sand_document_get_terrain (self->document);

  if (index >= 0)
    {
      SandValue *terrain =
        sand_get (sand_game_get_entity (sand_document_get_game (self->document), SAND_SCOPE_MAP), "terrain");

      self->closed = !sand_terrain_kind_is_line (sand_board_get_terrain (get_board (self), index)->kind);
      self->shape_path = g_strdup_printf ("map/terrain/#%d/%s", index, self->closed ? "area" : "path");
      return sand_value_get_field (sand_value_get_item (terrain, index), self->closed ? "area" : "path");
    }
  if (pieces->len != 1 || !sand_has (pieces->pdata[0], "area"))
    return NULL;
  self->closed = TRUE;
  self->shape_path = sand_proof_dup_path (sand_document_get_proof (self->document), pieces->pdata[0], "area");
  return self->shape_path != NULL ? sand_get (pieces->pdata[0], "area") : NULL;
}

void
sand_drawing_board_reset (SandDrawingBoard *self)
{
  g_autofree char *old_path = g_steal_pointer (&self->shape_path);
  SandValue *corners;

  g_array_set_size (self->points, 0);
  self->grip = SAND_GRIP_NONE;
  self->closed = self->tool == SAND_TOOL_TERRAIN && !sand_terrain_kind_is_line (get_terrain_kind (self));
  corners = self->tool == SAND_TOOL_SELECT && get_board (self) != NULL ? find_selected_shape (self) : NULL;
  g_array_set_size (self->points, sand_value_get_length (corners));
  if (g_strcmp0 (old_path, self->shape_path) != 0 || self->picked >= (int) self->points->len)
    self->picked = -1;
  for (guint i = 0; i < self->points->len; i++)
    get_points (self)[i] = sand_value_get_point (sand_value_get_item (corners, i));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
put_tool_down (SandDrawingBoard *self)
{
  g_object_set (self, "tool", "select", NULL);
}

void
sand_drawing_board_commit (SandDrawingBoard *self)
{
  g_autoptr (GArray) drawn = g_array_copy (self->points);
  g_autofree char *path = g_strdup (self->shape_path);
  g_autoptr (SandRevision) revision = sand_document_revise (self->document);
  const SandPoint *points = (SandPoint *) drawn->data;
  const SandKind *kind = revision != NULL && self->tool == SAND_TOOL_PIECE ? sand_schema_lookup_kind (
                           sand_game_get_schema (sand_document_get_game (self->document)), self->variety)
                                                                           : NULL;

  if (kind != NULL)
    sand_revision_add_piece (revision, kind, self->side, points[0]);
  else if (revision != NULL && self->tool == SAND_TOOL_TERRAIN)
    sand_revision_add_terrain (revision, get_terrain_kind (self), points, drawn->len);
  else if (revision != NULL && self->tool == SAND_TOOL_SQUARE)
    sand_revision_paint (revision, points, drawn->len,
                         MIN (strcspn (SAND_SQUARE_LEGEND, self->variety), SAND_GROUND_VOID));
  else if (revision != NULL && path != NULL)
    sand_revision_set_points (revision, path, points, drawn->len);

  if (revision != NULL && sand_document_commit (self->document, revision, NULL)
      && self->tool == SAND_TOOL_TERRAIN)
    {
      put_tool_down (self);
      sand_document_select (self->document, NULL, (int) sand_board_get_n_terrain (get_board (self)) - 1);
    }
  sand_drawing_board_reset (self);
}

GArray *
sand_terrain_dup_example (SandTerrainKind kind, SandPoint centre, double reach)
{
  static const SandPoint blob[] = { { -1, -0.2 }, { -0.4, -0.7 }, { 0.6, -0.6 },
                                    { 1, 0.1 },   { 0.4, 0.7 },   { -0.6, 0.6 } };
  static const SandPoint plot[] = { { -0.9, -0.6 }, { 0.9, -0.6 }, { 0.9, 0.6 }, { -0.9, 0.6 } };
  static const SandPoint bend[] = { { -1.4, 0.3 }, { -0.4, -0.2 }, { 0.4, 0.2 }, { 1.4, -0.3 } };
  static const SandPoint span[] = { { -0.7, 0 }, { 0.7, 0 } };
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SandPoint));

  if (kind == SAND_TERRAIN_BRIDGE || kind == SAND_TERRAIN_FORD || kind == SAND_TERRAIN_WALL)
    g_array_append_vals (points, span, G_N_ELEMENTS (span));
  else if (sand_terrain_kind_is_line (kind))
    g_array_append_vals (points, bend, G_N_ELEMENTS (bend));
  else if (kind == SAND_TERRAIN_FIELD || kind == SAND_TERRAIN_ZONE)
    g_array_append_vals (points, plot, G_N_ELEMENTS (plot));
  else
    g_array_append_vals (points, blob, G_N_ELEMENTS (blob));
  for (SandPoint *point = (SandPoint *) points->data; point < (SandPoint *) points->data + points->len;
       point++)
    *point = (SandPoint){ centre.x + point->x * reach, centre.y + point->y * reach };
  return points;
}

void
sand_drawing_board_use_at (SandDrawingBoard *self, SandPoint point)
{
  g_autoptr (GArray) example =
    self->tool == SAND_TOOL_TERRAIN ? sand_terrain_dup_example (get_terrain_kind (self), point, 5) : NULL;

  g_array_set_size (self->points, 0);
  g_array_append_vals (self->points, example != NULL ? (gpointer) example->data : &point,
                       example != NULL ? example->len : 1);
  sand_drawing_board_commit (self);
}

void
sand_drawing_board_finish (SandDrawingBoard *self)
{
  SandPoint middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                       gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };

  if (get_board (self) == NULL || self->tool == SAND_TOOL_SELECT || self->tool == SAND_TOOL_SCALE)
    return;
  if (self->points->len >= (self->closed ? 3 : 2))
    sand_drawing_board_commit (self);
  else
    sand_drawing_board_use_at (
      self, self->points->len > 0 ? get_points (self)[0]
                                  : sand_drawing_board_to_table (self, self->keyed ? self->pointer : middle));
  put_tool_down (self);
}

/* Scaling the picture */

gboolean
sand_drawing_board_wants_distance (SandDrawingBoard *self)
{
  return self->tool == SAND_TOOL_SCALE && self->points->len == 2;
}

void
sand_drawing_board_set_distance (SandDrawingBoard *self, double inches)
{
  double factor = sand_drawing_board_wants_distance (self)
                    ? inches / sand_point_distance (get_points (self)[0], get_points (self)[1])
                    : 1;
  g_autoptr (SandRevision) revision = sand_document_revise (self->document);
  const SandBackdrop *backdrop =
    revision != NULL ? sand_backdrop_get (sand_document_get_game (self->document)) : NULL;

  if (backdrop != NULL)
    {
      double width = sand_bounds_to_box (sand_backdrop_get_bounds (backdrop)).width * factor;

      sand_typescript_set (sand_revision_get_typescript (revision), "map/picture/width",
                           sand_node_new_number (round (width * 100) / 100));
      sand_document_commit (self->document, revision, NULL);
    }
  put_tool_down (self);
}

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
smooth_stroke (SandDrawingBoard *self)
{
  g_autoptr (GArray) stroke = g_array_copy (self->points);
  double slack = sand_map_to_table (self->map, FREEHAND_SLACK, 0).x - sand_map_to_table (self->map, 0, 0).x;

  g_array_set_size (self->points, 1);
  simplify ((SandPoint *) stroke->data, 0, stroke->len - 1, slack, self->points);
  if (self->closed && self->points->len > 3
      && sand_point_distance (get_points (self)[0], get_points (self)[self->points->len - 1]) < 4 * slack)
    g_array_set_size (self->points, self->points->len - 1);

  /* A straight drag outlines nothing, so it gives the rectangle that it crosses. */
  if (self->closed && self->points->len == 2)
    {
      SandPoint a = get_points (self)[0], b = get_points (self)[1];

      g_array_insert_vals (self->points, 1, &(SandPoint){ b.x, a.y }, 1);
      g_array_append_vals (self->points, &(SandPoint){ a.x, b.y }, 1);
    }
}

static void
paint_to (SandDrawingBoard *self, SandPoint to, gboolean rectangle)
{
  SandPoint from =
    rectangle ? sand_drawing_board_to_table (self, self->pressed) : get_points (self)[self->points->len - 1];
  int across = (int) fabs (to.x - from.x), down = (int) fabs (to.y - from.y), steps = MAX (across, down);

  g_array_set_size (self->points, rectangle ? 0 : self->points->len);
  for (int y = 0; rectangle && y <= down; y++)
    for (int x = 0; x <= across; x++)
      g_array_append_vals (self->points, &(SandPoint){ MIN (from.x, to.x) + x, MIN (from.y, to.y) + y }, 1);
  for (int i = 1; !rectangle && i <= steps; i++)
    {
      SandPoint point = sand_point_between (from, to, (double) i / steps);

      g_array_append_vals (self->points, &(SandPoint){ round (point.x), round (point.y) }, 1);
    }
}

/* The pointer */

/* The corner within reach of @at, or with a @fraction of a half, the side whose middle is; -1 if none. */
static int
find_handle (SandDrawingBoard *self, SandPoint at, double fraction)
{
  for (guint i = 0; i + (fraction > 0 && !self->closed) < self->points->len; i++)
    if (sand_point_distance (sand_drawing_board_locate (self, i, fraction), at) <= GRIP_REACH)
      return (int) i;
  return -1;
}

/* The topmost terrain at a point in the widget, unless a piece stands there; -1 if none. */
static int
find_terrain (SandDrawingBoard *self, SandPoint at)
{
  SandPiece *piece = sand_map_find_piece (self->map, at);
  gboolean on_region = piece != NULL && sand_has (piece, "area");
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
take_grip (SandDrawingBoard *self, SandPoint at)
{
  int corner = find_handle (self, at, 0), side = find_handle (self, at, 0.5);
  SandPoint point = sand_drawing_board_to_table (self, at);

  if (self->tool != SAND_TOOL_SELECT)
    return SAND_GRIP_TOOL;
  self->corner = corner >= 0 ? corner : side + 1;
  if (corner < 0 && side >= 0)
    g_array_insert_val (self->points, self->corner, point);
  if (corner >= 0 || side >= 0)
    return SAND_GRIP_CORNER;
  return self->shape_path != NULL && sand_document_get_terrain (self->document) >= 0
             && find_terrain (self, at) == sand_document_get_terrain (self->document)
           ? SAND_GRIP_SHAPE
           : SAND_GRIP_NONE;
}

static void
on_drag_began (SandDrawingBoard *self, double x, double y, GtkGesture *gesture)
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
on_dragged (SandDrawingBoard *self, double dx, double dy, GtkGesture *gesture)
{
  SandPoint at = { self->pressed.x + dx, self->pressed.y + dy }, from, to;

  if (!self->dragged && hypot (dx, dy) < DRAG_THRESHOLD)
    return;
  if (self->grip != SAND_GRIP_NONE)
    {
      from = sand_drawing_board_to_table (self, self->dragged ? self->pointer : self->pressed);
      to = sand_drawing_board_to_table (self, at);
      if (self->grip == SAND_GRIP_TOOL && !self->dragged
          && (self->tool == SAND_TOOL_TERRAIN || self->tool == SAND_TOOL_SQUARE))
        g_array_append_val (self->points, from);
      if (self->grip == SAND_GRIP_CORNER)
        get_points (self)[self->corner] = to;
      else if (self->tool == SAND_TOOL_TERRAIN)
        g_array_append_val (self->points, to);
      else if (self->tool == SAND_TOOL_SQUARE)
        paint_to (self, to, is_shifted (gesture));
      for (guint i = 0; self->grip == SAND_GRIP_SHAPE && i < self->points->len; i++)
        get_points (self)[i] =
          (SandPoint){ get_points (self)[i].x + to.x - from.x, get_points (self)[i].y + to.y - from.y };
    }
  self->dragged = TRUE;
  self->pointer = at;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_drawing_board_click (SandDrawingBoard *self, gboolean shifted)
{
  SandPoint point = sand_drawing_board_to_table (self, self->pointer);

  if (self->tool == SAND_TOOL_PIECE || self->tool == SAND_TOOL_SQUARE)
    sand_drawing_board_use_at (self, point);
  else if (find_handle (self, self->pointer, 0) >= 0)
    sand_drawing_board_finish (self);
  else if (!sand_drawing_board_wants_distance (self))
    g_array_append_val (self->points, point);
  if (self->tool == SAND_TOOL_PIECE && !shifted)
    put_tool_down (self);
  g_object_notify (G_OBJECT (self), "hint");
}

static void
on_drag_ended (SandDrawingBoard *self, double dx, double dy, GtkGesture *gesture)
{
  SandGrip grip = self->grip;

  self->grip = SAND_GRIP_NONE;
  if (get_board (self) == NULL)
    return;
  if (grip == SAND_GRIP_TOOL
      && (!self->dragged || self->tool == SAND_TOOL_PIECE || self->tool == SAND_TOOL_SCALE))
    sand_drawing_board_click (self, is_shifted (gesture));
  else if (grip != SAND_GRIP_NONE && self->dragged)
    {
      if (self->tool == SAND_TOOL_TERRAIN)
        smooth_stroke (self);
      sand_drawing_board_commit (self);
    }
  else if (grip != SAND_GRIP_NONE)
    sand_drawing_board_reset (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The map has had its say by now, and a click that found no piece may have found terrain. */
static void
on_released (SandDrawingBoard *self, double dx, double dy, GtkGesture *gesture)
{
  int terrain = get_board (self) != NULL && !self->dragged ? find_terrain (self, self->pressed) : -1;

  if (terrain >= 0 || sand_document_get_selection (self->document)->len == 0)
    sand_document_select (self->document, NULL, terrain);
}

static void
on_secondary_press (SandDrawingBoard *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  int corner = find_handle (self, (SandPoint){ x, y }, 0);

  if (self->tool == SAND_TOOL_SELECT && corner < 0)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->tool != SAND_TOOL_SELECT)
    put_tool_down (self);
  else if (self->points->len > (self->closed ? 3 : 2))
    {
      g_array_remove_index (self->points, corner);
      sand_drawing_board_commit (self);
    }
}

static void
on_motion (SandDrawingBoard *self, double x, double y)
{
  if (self->grip != SAND_GRIP_NONE || self->tool == SAND_TOOL_SELECT
      || (self->keyed && sand_point_distance (self->pressed, (SandPoint){ x, y }) < DRAG_THRESHOLD))
    return;
  self->keyed = FALSE;
  self->pressed = self->pointer = (SandPoint){ x, y };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_drawing_board_drop (SandDrawingBoard *self, const char *tool, double x, double y)
{
  g_object_set (self, "tool", tool, NULL);
  if (get_board (self) == NULL || !gtk_widget_contains (GTK_WIDGET (self), x, y))
    return;

  sand_drawing_board_use_at (self, sand_drawing_board_to_table (self, (SandPoint){ x, y }));
  put_tool_down (self);
}

static gpointer
add_controller (SandDrawingBoard *self,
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
sand_drawing_board_init_tools (SandDrawingBoard *self)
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
                  G_CALLBACK (sand_drawing_board_press_key));
}
