/* What clicking and dragging on the map mean.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-map-private.h"

/* In pixels. */
#define DRAG_THRESHOLD 4
#define HANDLE_REACH 12

/* In degrees: a turn goes in these steps with Shift held, and is drawn to the eight points of the compass. */
#define TURN_STEP 15
#define COMPASS_PULL 3

static gboolean
is_on_handle (SandMap *self, SandPoint point)
{
  SandPoint handle;

  return sand_map_find_handle (self, &handle) && sand_point_distance (handle, point) <= HANDLE_REACH;
}

static const char *
choose_cursor (SandMap *self)
{
  if (self->drag.under_way && self->drag.mode != SAND_DRAG_BAND && self->drag.mode != SAND_DRAG_MEASURE)
    return "grabbing";
  if (self->measuring || self->pick_mode == SAND_PICK_POINT)
    return "crosshair";
  if (self->pick_mode == SAND_PICK_PIECE)
    return self->hovered != NULL ? "pointer" : "crosshair";

  return self->pointer_inside && is_on_handle (self, self->pointer) ? "grab" : NULL;
}

void
sand_map_update_hover (SandMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean hovering = self->pointer_inside && !self->read_only && !self->drag.under_way;
  SandPiece *piece = hovering ? sand_map_find_piece (self, self->pointer) : NULL;
  GdkCursor *cursor = gtk_widget_get_cursor (widget);

  if (g_set_object (&self->hovered, piece))
    gtk_widget_queue_draw (widget);
  if (g_strcmp0 (cursor != NULL ? gdk_cursor_get_name (cursor) : NULL, choose_cursor (self)) != 0)
    gtk_widget_set_cursor_from_name (widget, choose_cursor (self));
}

void
sand_map_cancel_drag (SandMap *self)
{
  g_clear_object (&self->drag.piece);
  g_clear_object (&self->drag.drag_image);
  self->drag = (SandDrag){ .mode = SAND_DRAG_NONE };
  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
select_only (SandMap *self, SandPiece *piece)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  if (piece != NULL)
    g_ptr_array_add (pieces, piece);
  sand_map_select (self, pieces);
}

/* Only the top of a stack can be clicked, so each click adds one more of it, and the last takes them all out.
 */
static void
toggle (SandMap *self, SandPiece *piece)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new (), stack = sand_scene_dup_stack (self->scene, piece);
  SandPiece *next = piece;

  g_ptr_array_extend (pieces, self->selection, NULL, NULL);
  for (guint i = stack->len; i > 0 && g_ptr_array_find (pieces, next, NULL); i--)
    next = stack->pdata[i - 1];

  if (!g_ptr_array_find (pieces, next, NULL))
    g_ptr_array_add (pieces, next);
  else
    for (guint i = 0; i < stack->len; i++)
      g_ptr_array_remove (pieces, stack->pdata[i]);
  sand_map_select (self, pieces);
}

/* Buildings are taken only when the band holds nothing else, so that troops can be gathered from a town. */
static void
select_band (SandMap *self, const SandDrag *drag)
{
  SandBounds band = sand_bounds_between (drag->from, drag->to);
  SandBox box = sand_bounds_to_box (band);
  g_autoptr (GPtrArray) counters = sand_scene_query (self->scene, band, G_MAXUINT);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  gboolean found = FALSE;

  for (guint i = 0; drag->extends && i < self->selection->len; i++)
    {
      g_ptr_array_add (pieces, g_ptr_array_index (self->selection, i));
      g_hash_table_add (taken, g_ptr_array_index (self->selection, i));
    }

  for (int buildings = 0; buildings < 2 && !found; buildings++)
    for (guint i = 0; i < counters->len; i++)
      {
        const SandCounter *counter = g_ptr_array_index (counters, i);

        if (counter->nesting > 0 || (counter->family <= SAND_FAMILY_BUILDING) != buildings
            || !sand_boxes_overlap (&counter->box, &box))
          continue;

        found = TRUE;
        if (g_hash_table_add (taken, counter->piece))
          g_ptr_array_add (pieces, counter->piece);
      }

  sand_map_select (self, pieces);
}

static SandDragMode
choose_mode (SandMap *self, SandPoint at, SandPiece *piece, gboolean pans)
{
  if (self->measuring)
    return SAND_DRAG_MEASURE;
  if (self->read_only)
    return SAND_DRAG_PAN;
  /* A click on a target that slips must not move it. */
  if (self->pick_mode != SAND_PICK_NOTHING
      && (piece == NULL || (self->pick_mode == SAND_PICK_PIECE && piece != self->picker)))
    return SAND_DRAG_PAN;
  if (is_on_handle (self, at))
    return SAND_DRAG_TURN;
  if (piece != NULL && sand_map_find_counter (self, piece)->family == SAND_FAMILY_REGION)
    return SAND_DRAG_PAN;
  if (piece != NULL)
    return SAND_DRAG_MOVE;

  return pans ? SAND_DRAG_PAN : SAND_DRAG_BAND;
}

void
sand_map_press (SandMap *self, SandPoint at, GdkModifierType held, gboolean pans)
{
  SandPiece *piece = sand_map_find_piece (self, at);
  SandDrag *drag = &self->drag;

  sand_map_cancel_drag (self);
  if (self->scene == NULL)
    return;

  drag->mode = (held & GDK_BUTTON2_MASK) != 0 ? SAND_DRAG_PAN : choose_mode (self, at, piece, pans);
  drag->under_way = (held & GDK_BUTTON2_MASK) != 0;
  drag->extends = (held & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  drag->freely = (held & GDK_CONTROL_MASK) != 0;
  drag->from = drag->to = sand_camera_to_table (&self->camera, at);
  drag->last = at;
  drag->snaps = sand_map_is_grid (self);
  drag->shape = sand_board_get_shape (sand_view_get_board (self->view));
  /* A figure in a crowded square may overhang the next. */
  if (drag->snaps && drag->mode == SAND_DRAG_MOVE)
    drag->from = sand_map_find_counter (self, piece)->home.centre;
  if (drag->mode == SAND_DRAG_TURN)
    piece = g_ptr_array_index (self->selection, 0);
  g_set_object (&drag->piece, piece);
}

/* Takes up the piece that a drag began on. A passenger cannot leave its seat, so its carrier comes instead.
 */
static void
take_hold (SandMap *self)
{
  SandPiece *piece = self->drag.piece;

  while (sand_piece_get_carrier (piece) != NULL)
    piece = sand_piece_get_carrier (piece);
  g_set_object (&self->drag.piece, piece);

  if (g_ptr_array_find (self->selection, piece, NULL))
    return;

  if (self->drag.extends && !self->drag.freely)
    toggle (self, piece);
  else
    select_only (self, piece);
}

static double
find_turn (const SandDrag *drag, const SandBox *box, gboolean stepped)
{
  double facing = sand_point_bearing (box->centre, drag->to);
  double compass = 45 * round (facing / 45);
  /* On hexes a piece may face a side or a corner. */
  double step = !drag->snaps ? TURN_STEP : drag->shape == SAND_GRID_SQUARES ? 45 : 30;

  if (stepped || drag->snaps)
    facing = step * round (facing / step);
  else
    facing = fabs (facing - compass) <= COMPASS_PULL ? compass : round (facing);

  return sand_angle_between (box->facing, facing);
}

void
sand_map_drag_to (SandMap *self, SandPoint at, GdkModifierType held)
{
  SandDrag *drag = &self->drag;
  gboolean starting = !drag->under_way;
  const SandCounter *counter = sand_map_find_counter (self, drag->piece);

  if (drag->mode == SAND_DRAG_NONE || (starting && sand_point_distance (at, drag->last) < DRAG_THRESHOLD))
    return;

  drag->under_way = TRUE;
  if (drag->mode == SAND_DRAG_PAN)
    sand_map_pan (self, drag->last.x - at.x, drag->last.y - at.y);
  drag->last = at;
  drag->to = sand_camera_to_table (&self->camera, at);

  if (drag->mode == SAND_DRAG_TURN && counter != NULL)
    drag->turn = find_turn (drag, &counter->box, (held & GDK_SHIFT_MASK) != 0);
  else if (drag->mode == SAND_DRAG_MEASURE)
    {
      self->ruler_laid = TRUE;
      self->ruler_from = drag->from;
      self->ruler_to = drag->to;
    }
  else if (drag->mode == SAND_DRAG_MOVE && starting)
    take_hold (self);

  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The piece under @piece, or after the last of them the top one again. */
static SandPiece *
find_next_down (SandMap *self, SandPiece *piece, SandPoint at)
{
  const SandCounter *counter = sand_map_find_counter (self, piece);
  g_autoptr (GPtrArray) pile = counter != NULL ? sand_scene_dup_pile (self->scene, counter, at) : NULL;
  g_autoptr (GPtrArray) stack = sand_scene_dup_stack (self->scene, piece);
  guint place;

  if (pile != NULL && g_ptr_array_find (pile, piece, &place))
    return pile->pdata[(place + pile->len - 1) % pile->len];
  return stack->pdata[0];
}

static void
click (SandMap *self, const SandDrag *drag)
{
  if (drag->mode == SAND_DRAG_MEASURE)
    self->ruler_laid = FALSE;
  else if (self->read_only || drag->mode == SAND_DRAG_TURN)
    return;
  else if (self->pick_mode == SAND_PICK_POINT)
    g_signal_emit_by_name (self, "point-picked", sand_map_snap (self, drag->from).x,
                           sand_map_snap (self, drag->from).y);
  else if (self->pick_mode == SAND_PICK_PIECE)
    {
      if (drag->piece != NULL)
        g_signal_emit_by_name (self, "piece-picked", drag->piece);
    }
  else if (!drag->extends && self->second_press && g_ptr_array_find (self->selection, drag->piece, NULL))
    return; /* "piece-activated" may have changed the selection */
  else if (!drag->extends && self->selection->len == 1 && self->selection->pdata[0] == drag->piece)
    select_only (self, find_next_down (self, drag->piece, drag->from));
  else if (!drag->extends)
    select_only (self, drag->piece);
  else if (drag->piece != NULL)
    toggle (self, drag->piece);
}

static void
drop_pieces (SandMap *self, const SandDrag *drag)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func (g_object_unref);
  SandPoint shift = sand_drag_get_shift (drag);

  for (guint i = 0; i < self->selection->len; i++)
    {
      const SandCounter *counter = sand_map_find_counter (self, g_ptr_array_index (self->selection, i));

      if (counter != NULL && counter->nesting == 0)
        g_ptr_array_add (pieces, g_object_ref (counter->piece));
    }

  if (pieces->len > 0 && (shift.x != 0 || shift.y != 0))
    g_signal_emit_by_name (self, "pieces-dragged", pieces, shift.x, shift.y, drag->freely);
}

void
sand_map_release (SandMap *self)
{
  SandDrag drag = self->drag;
  g_autoptr (SandPiece) piece = g_steal_pointer (&self->drag.piece);
  const SandCounter *counter = sand_map_find_counter (self, piece);

  /* The drag is over before anyone hears of it, since they may take a step or change the view. */
  sand_map_cancel_drag (self);

  if (drag.mode == SAND_DRAG_NONE)
    return;

  if (!drag.under_way)
    click (self, &drag);
  else if (drag.mode == SAND_DRAG_BAND)
    select_band (self, &drag);
  else if (drag.mode == SAND_DRAG_MOVE)
    drop_pieces (self, &drag);
  else if (drag.mode == SAND_DRAG_TURN && counter != NULL && drag.turn != 0)
    g_signal_emit_by_name (self, "piece-turned", piece,
                           sand_angle_normalize (round (counter->box.facing + drag.turn)));
}

static void
ask_for_menu (SandMap *self, SandPoint at)
{
  g_autoptr (SandPiece) piece = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  sand_map_cancel_drag (self);
  if (self->pick_mode != SAND_PICK_NOTHING)
    {
      g_signal_emit_by_name (self, "pick-cancelled");
      return;
    }

  g_set_object (&piece, sand_map_find_piece (self, at));
  if (piece != NULL && !g_ptr_array_find (self->selection, piece, NULL))
    select_only (self, piece);
  g_signal_emit_by_name (self, "menu-requested", piece, at.x, at.y);
}

static void
on_drag_began (SandMap *self, double x, double y, GtkGestureSingle *gesture)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (gesture);
  GdkModifierType held = gtk_event_controller_get_current_event_state (controller);
  guint button = gtk_gesture_single_get_current_button (gesture);

  /* The secondary button may have opened a menu, which must keep the focus. */
  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_MIDDLE)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  sand_map_press (self, (SandPoint){ x, y }, button == GDK_BUTTON_MIDDLE ? GDK_BUTTON2_MASK : held,
                  gtk_gesture_single_get_current_sequence (gesture) != NULL);
}

static void
on_dragged (SandMap *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (gtk_gesture_drag_get_start_point (gesture, &x, &y))
    sand_map_drag_to (self, (SandPoint){ x + dx, y + dy },
                      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture)));
}

static void
on_pressed (SandMap *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  self->second_press = n_presses == 2;
  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY && !self->read_only
      && self->scene != NULL)
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      ask_for_menu (self, (SandPoint){ x, y });
    }
}

static void
on_released (SandMap *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  SandPiece *piece = sand_map_find_piece (self, (SandPoint){ x, y });
  gboolean selecting = !self->read_only && !self->measuring && self->pick_mode == SAND_PICK_NOTHING;

  if (n_presses == 2 && gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY && selecting
      && piece != NULL && g_ptr_array_find (self->selection, piece, NULL))
    g_signal_emit_by_name (self, "piece-activated", piece);
}

static void
on_motion (SandMap *self, double x, double y)
{
  gboolean moved = !self->pointer_inside || x != self->pointer.x || y != self->pointer.y;

  self->pointer = (SandPoint){ x, y };
  self->pointer_inside = TRUE;
  sand_map_update_hover (self);
  if (moved && self->pick_mode != SAND_PICK_NOTHING)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (SandMap *self)
{
  self->pointer_inside = FALSE;
  sand_map_update_hover (self);
  if (self->pick_mode != SAND_PICK_NOTHING)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_init_pointer (SandMap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *clicks = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (sand_map_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (sand_map_cancel_drag), self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (clicks), 0);
  g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (clicks, "released", G_CALLBACK (on_released), self);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (clicks));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
