/* What the program remembers between runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-settings.h"

#include "sand-save.h"

#define MOST_RECENT_GAMES 20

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

void
sand_settings_remember_game (const char *path)
{
  g_auto (GStrv) old = g_settings_get_strv (sand_settings_get (), "recent-games");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const char *uris[MOST_RECENT_GAMES + 1] = { uri };

  if (uri == NULL)
    return;

  for (guint i = 0, n = 1; old[i] != NULL && n < MOST_RECENT_GAMES; i++)
    if (!g_str_equal (old[i], uri))
      uris[n++] = old[i];
  g_settings_set_strv (sand_settings_get (), "recent-games", uris);
}

gboolean
sand_settings_knows_game (const char *path)
{
  g_auto (GStrv) uris = g_settings_get_strv (sand_settings_get (), "recent-games");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  return sand_save_is_in_games_folder (path) || (uri != NULL && g_strv_contains ((const char **) uris, uri));
}
