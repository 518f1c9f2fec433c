/* What the program remembers between runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-settings.h"

#include <adwaita.h>

#include "sand-units.h"

#define USUAL_DPI (96 * 1024)

static GSettingsSchema *
look_near_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL)
    return NULL;

  g_autofree char *home = g_path_get_dirname (program);
  g_autofree char *folder = g_build_filename (home, relative, NULL);
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE) : NULL;
}

GSettings *
sand_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = look_near_program (".");

      if (schema == NULL)
        schema = look_near_program ("../share/glib-2.0/schemas");
      settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APPLICATION_ID);
    }
  return settings;
}

static void
apply_unit (GSettings *settings)
{
  sand_units_set_metric (g_settings_get_boolean (settings, "metric"));
}

/* As the desktop's own Large Text does it. At 100% the setting is left to the desktop. */
static void
apply_text_size (GSettings *settings)
{
  int percent = g_settings_get_int (settings, "text-size");
  int dpi;

  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  if (percent != 100)
    g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", (dpi > 0 ? dpi : USUAL_DPI) / 100 * percent,
                  NULL);
}

/* libadwaita's own way, a style-hc.css, draws a warning in its later versions. */
static void
apply_contrast (AdwStyleManager *styles)
{
  static GtkCssProvider *provider;

  if (adw_style_manager_get_high_contrast (styles) && provider == NULL)
    {
      provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (provider, "/sandtable/ui/contrast.css");
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
    }
  else if (!adw_style_manager_get_high_contrast (styles) && provider != NULL)
    {
      gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                     GTK_STYLE_PROVIDER (provider));
      g_clear_object (&provider);
    }
}

void
sand_settings_apply_unit (void)
{
  g_signal_connect (sand_settings_get (), "changed::metric", G_CALLBACK (apply_unit), NULL);
  apply_unit (sand_settings_get ());
}

void
sand_settings_apply_looks (void)
{
  g_signal_connect (sand_settings_get (), "changed::text-size", G_CALLBACK (apply_text_size), NULL);
  g_signal_connect (adw_style_manager_get_default (), "notify::high-contrast", G_CALLBACK (apply_contrast),
                    NULL);
  apply_contrast (adw_style_manager_get_default ());
  apply_text_size (sand_settings_get ());
}

gboolean
sand_settings_ask_for_dice (void)
{
  return g_settings_get_boolean (sand_settings_get (), "ask-for-dice");
}
