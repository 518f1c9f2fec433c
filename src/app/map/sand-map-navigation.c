/* Moving the map's camera: by scrolling, pinching and keys, and at the window's request.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-map-private.h"

#define ZOOM_STEP 1.4
/* In pixels. */
#define KEY_STEP 80
#define WHEEL_STEP 50
#define REVEAL_MARGIN 24

void
sand_map_zoom_about (SandMap *self, double factor, double x, double y)
{
  sand_camera_zoom (&self->camera, factor, (SandPoint){ x, y });
  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_zoom_in (SandMap *self)
{
  sand_map_zoom_about (self, ZOOM_STEP, self->camera.width / 2, self->camera.height / 2);
}

void
sand_map_zoom_out (SandMap *self)
{
  sand_map_zoom_about (self, 1 / ZOOM_STEP, self->camera.width / 2, self->camera.height / 2);
}

void
sand_map_zoom_fit (SandMap *self)
{
  self->news.has_opened = TRUE;
  sand_camera_fit (&self->camera);
  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_pan (SandMap *self, double dx, double dy)
{
  sand_camera_pan (&self->camera, dx, dy);
  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_reveal (SandMap *self, SandPiece *piece)
{
  SandBounds sight =
    sand_bounds_grow ((SandBounds){ 0, 0, self->camera.width, self->camera.height }, -REVEAL_MARGIN);
  double x, y;

  if (!self->camera.fitted && sand_map_locate (self, piece, &x, &y)
      && !sand_bounds_contain (&sight, (SandPoint){ x, y }))
    sand_map_pan (self, x - self->camera.width / 2, y - self->camera.height / 2);
}

gboolean
sand_map_locate (SandMap *self, SandPiece *piece, double *x, double *y)
{
  const SandCounter *counter = sand_map_find_counter (self, piece);
  SandPoint centre;

  if (counter == NULL)
    return FALSE;

  centre = sand_camera_from_table (&self->camera, counter->box.centre);
  *x = centre.x;
  *y = centre.y;

  return TRUE;
}

SandPoint
sand_map_to_table (SandMap *self, double x, double y)
{
  return sand_camera_to_table (&self->camera, (SandPoint){ x, y });
}

SandPoint
sand_map_from_table (SandMap *self, SandPoint point)
{
  return sand_camera_from_table (&self->camera, point);
}

static void
zoom_about_pointer (SandMap *self, double factor)
{
  SandPoint about =
    self->pointer_inside ? self->pointer : (SandPoint){ self->camera.width / 2, self->camera.height / 2 };

  sand_map_zoom_about (self, factor, about.x, about.y);
}

static gboolean
on_scroll (SandMap *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType held = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double step = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 2;

  if ((held & GDK_CONTROL_MASK) != 0)
    zoom_about_pointer (self, pow (1.25, -dy * step / WHEEL_STEP));
  else if ((held & GDK_SHIFT_MASK) != 0)
    sand_map_pan (self, dy * step, dx * step);
  else
    sand_map_pan (self, dx * step, dy * step);

  return GDK_EVENT_STOP;
}

static void
on_pinch_began (SandMap *self)
{
  self->pinch = 1;
  sand_map_cancel_drag (self);
}

static void
on_pinched (SandMap *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    {
      sand_map_zoom_about (self, scale / self->pinch, x, y);
      self->pinch = scale;
    }
}

void
sand_map_init_navigation (SandMap *self)
{
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinched), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}

static void
zoom_in_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_map_zoom_in (SAND_MAP (widget));
}

static void
zoom_out_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_map_zoom_out (SAND_MAP (widget));
}

static void
zoom_fit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  sand_map_zoom_fit (SAND_MAP (widget));
}

static gboolean
pan_key (GtkWidget *widget, GVariant *direction, gpointer data)
{
  int dx, dy;

  g_variant_get (direction, "(ii)", &dx, &dy);
  sand_map_pan (SAND_MAP (widget), dx * KEY_STEP, dy * KEY_STEP);

  return TRUE;
}

/* Backs out of the innermost thing that is going on, or leaves the key to the window. */
static gboolean
escape_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SandMap *self = SAND_MAP (widget);

  if (self->drag.mode != SAND_DRAG_NONE)
    sand_map_cancel_drag (self);
  else if (self->measuring)
    sand_map_set_measuring (self, FALSE);
  else if (self->pick_mode != SAND_PICK_NOTHING)
    g_signal_emit_by_name (self, "pick-cancelled");
  else
    return FALSE;

  return TRUE;
}

static SandPiece *
get_keyboard_piece (SandMap *self)
{
  if (self->read_only || self->pick_mode != SAND_PICK_NOTHING || self->selection->len == 0)
    return NULL;

  return g_ptr_array_index (self->selection, 0);
}

static gboolean
enter_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SandPiece *piece = get_keyboard_piece (SAND_MAP (widget));

  if (piece != NULL)
    g_signal_emit_by_name (widget, "piece-activated", piece);

  return piece != NULL;
}

static gboolean
menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  SandMap *self = SAND_MAP (widget);
  SandPiece *piece = get_keyboard_piece (self);
  double x = self->camera.width / 2, y = self->camera.height / 2;

  if (self->read_only)
    return FALSE;

  sand_map_reveal (self, piece);
  sand_map_locate (self, piece, &x, &y);
  g_signal_emit_by_name (self, "menu-requested", piece, CLAMP (x, 0, self->camera.width - 1),
                         CLAMP (y, 0, self->camera.height - 1));

  return TRUE;
}

void
sand_map_install_navigation (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *action;
    GtkWidgetActionActivateFunc activate;
    guint keys[4];
  } zooms[] = {
    { "map.zoom-in", zoom_in_action, { GDK_KEY_plus, GDK_KEY_equal, GDK_KEY_KP_Add } },
    { "map.zoom-out", zoom_out_action, { GDK_KEY_minus, GDK_KEY_KP_Subtract } },
    { "map.zoom-fit", zoom_fit_action, { GDK_KEY_0, GDK_KEY_KP_0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      gtk_widget_class_install_action (widget_class, zooms[i].action, NULL, zooms[i].activate);
      for (const guint *key = zooms[i].keys; *key != 0; key++)
        gtk_widget_class_add_binding_action (widget_class, *key, 0, zooms[i].action, NULL);
    }

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, pan_key, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, pan_key, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, pan_key, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, pan_key, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, enter_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, enter_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, menu_key, NULL);
}
