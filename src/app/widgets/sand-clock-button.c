/* The clock's face.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-clock-button.h"

#include "sand-clock.h"
#include "sand-widgets.h"

struct _SandClockButton
{
  AdwBin parent_instance;

  GtkWidget *button;
  SandClock *clock; /* while it is mapped */
};

G_DEFINE_FINAL_TYPE (SandClockButton, sand_clock_button, ADW_TYPE_BIN)

static void
update (SandClockButton *self)
{
  g_autofree char *text = NULL;
  gboolean overdue, paused;

  g_object_get (self->clock, "text", &text, "overdue", &overdue, "paused", &paused, NULL);
  gtk_widget_set_visible (self->button, text != NULL);
  gtk_button_set_label (GTK_BUTTON (self->button), text != NULL ? text : "");
  gtk_widget_set_tooltip_text (self->button, paused ? _ ("Start the Clock") : _ ("Stop the Clock"));
  sand_widget_set_style (self->button, "overdue", overdue);
  sand_widget_set_style (self->button, "paused", paused);
}

static void
on_clicked (SandClockButton *self)
{
  g_object_set (self->clock, "paused", !gtk_widget_has_css_class (self->button, "paused"), NULL);
}

static void
sand_clock_button_map (GtkWidget *widget)
{
  SandClockButton *self = SAND_CLOCK_BUTTON (widget);

  if (g_set_object (&self->clock, sand_clock_get_for_window (GTK_WINDOW (gtk_widget_get_root (widget)))))
    {
      g_signal_connect_swapped (self->clock, "notify", G_CALLBACK (update), self);
      update (self);
    }
  GTK_WIDGET_CLASS (sand_clock_button_parent_class)->map (widget);
}

static void
sand_clock_button_unmap (GtkWidget *widget)
{
  SandClockButton *self = SAND_CLOCK_BUTTON (widget);

  if (self->clock != NULL)
    g_signal_handlers_disconnect_by_data (self->clock, self);
  g_clear_object (&self->clock);
  GTK_WIDGET_CLASS (sand_clock_button_parent_class)->unmap (widget);
}

static void
sand_clock_button_class_init (SandClockButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = sand_clock_button_map;
  GTK_WIDGET_CLASS (klass)->unmap = sand_clock_button_unmap;
}

static void
sand_clock_button_init (SandClockButton *self)
{
  self->button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "visible", FALSE,
                               "valign", GTK_ALIGN_CENTER, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->button, "clock");
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  adw_bin_set_child (ADW_BIN (self), self->button);
}
