/* The umpire's preferences.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-preferences.h"

#include "sand-settings.h"

struct _SandPreferences
{
  AdwWindow parent_instance;

  GtkSwitch *metric;
  GtkSwitch *ask_for_dice;
  GtkSpinButton *text_size;
  AdwComboRow *clock;
  GtkSpinButton *clock_minutes;
};

G_DEFINE_FINAL_TYPE (SandPreferences, sand_preferences, ADW_TYPE_WINDOW)

static void
on_clock_chosen (AdwComboRow *row)
{
  g_settings_set_enum (sand_settings_get (), "clock", (int) adw_combo_row_get_selected (row));
}

static void
sand_preferences_class_init (SandPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPreferences, metric);
  gtk_widget_class_bind_template_child (widget_class, SandPreferences, ask_for_dice);
  gtk_widget_class_bind_template_child (widget_class, SandPreferences, text_size);
  gtk_widget_class_bind_template_child (widget_class, SandPreferences, clock);
  gtk_widget_class_bind_template_child (widget_class, SandPreferences, clock_minutes);
}

static void
sand_preferences_init (SandPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (sand_settings_get (), "metric", self->metric, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sand_settings_get (), "ask-for-dice", self->ask_for_dice, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sand_settings_get (), "text-size", self->text_size, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sand_settings_get (), "clock-minutes", self->clock_minutes, "value",
                   G_SETTINGS_BIND_DEFAULT);
  adw_combo_row_set_selected (self->clock, g_settings_get_enum (sand_settings_get (), "clock"));
  g_signal_connect (self->clock, "notify::selected", G_CALLBACK (on_clock_chosen), NULL);
}
