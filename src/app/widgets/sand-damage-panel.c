/* The drawing of a piece's damage.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-damage-panel.h"

#include "sand-small-drawings.h"
#include "sand-widgets.h"

#define LEAST_WIDTH 240

struct _SandDamagePanel
{
  GtkWidget parent_instance;

  SandView *view;
  SandPiece *piece;
};

static guint ticked_signal;

G_DEFINE_FINAL_TYPE (SandDamagePanel, sand_damage_panel, GTK_TYPE_WIDGET)

static gboolean
find_box (SandDamagePanel *self, double x, double y, SandDamageBox *box)
{
  return self->piece != NULL
         && sand_damage_find_box (self->view, self->piece, gtk_widget_get_width (GTK_WIDGET (self)),
                                  (SandPoint){ x, y }, box);
}

static void
on_released (SandDamagePanel *self, int n_presses, double x, double y)
{
  SandDamageBox box;

  if (find_box (self, x, y, &box))
    g_signal_emit (self, ticked_signal, 0, box.piece, box.property, box.value);
}

static void
on_motion (SandDamagePanel *self, double x, double y)
{
  SandDamageBox box;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), find_box (self, x, y, &box) ? "pointer" : NULL);
}

static GtkSizeRequestMode
sand_damage_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sand_damage_panel_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  SandDamagePanel *self = SAND_DAMAGE_PANEL (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = LEAST_WIDTH;
  else if (self->piece != NULL)
    *minimum = (int) sand_damage_get_height (self->view, self->piece, MAX (for_size, LEAST_WIDTH)) + 1;
  *natural = *minimum;
}

static void
sand_damage_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandDamagePanel *self = SAND_DAMAGE_PANEL (widget);
  int width = gtk_widget_get_width (widget);
  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget)));

  if (self->piece != NULL)
    sand_render_damage (cr, self->view, self->piece, sand_theme_get (), width);
  cairo_destroy (cr);
}

static void
sand_damage_panel_dispose (GObject *object)
{
  SandDamagePanel *self = SAND_DAMAGE_PANEL (object);

  g_clear_object (&self->piece);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (sand_damage_panel_parent_class)->dispose (object);
}

static void
sand_damage_panel_class_init (SandDamagePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_damage_panel_dispose;

  ticked_signal = g_signal_new ("ticked", SAND_TYPE_DAMAGE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 3, SAND_TYPE_PIECE, G_TYPE_STRING, G_TYPE_INT);

  widget_class->get_request_mode = sand_damage_panel_get_request_mode;
  widget_class->measure = sand_damage_panel_measure;
  widget_class->snapshot = sand_damage_panel_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sand_damage_panel_init (SandDamagePanel *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (on_released), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  sand_widget_set_name (self, _ ("Damage"));
  sand_theme_follow (GTK_WIDGET (self));
}

gboolean
sand_damage_panel_show (SandDamagePanel *self, SandView *view, SandPiece *piece)
{
  if (piece != NULL && sand_damage_get_height (view, piece, LEAST_WIDTH) <= 0)
    piece = NULL;

  g_set_object (&self->view, view);
  g_set_object (&self->piece, piece);
  gtk_widget_set_visible (GTK_WIDGET (self), piece != NULL);
  if (piece != NULL)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  return piece != NULL;
}
