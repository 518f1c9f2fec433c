/* The shelf is kept in the settings, where each game goes by its URI.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-shelf.h"

#include "sand-settings.h"

#define OUTSIDE "recent-games"
#define BIN "binned-games"
#define NAMES "game-names"
#define FORMER_PATH "shelf-path"

static char *
dup_uri (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_get_uri (file);
}

static gboolean
is_listed (const char *key, const char *path)
{
  g_auto (GStrv) uris = g_settings_get_strv (sand_settings_get (), key);
  g_autofree char *uri = dup_uri (path);

  return g_strv_contains ((const char **) uris, uri);
}

static void
set_listed (const char *key, const char *path, gboolean listed)
{
  g_auto (GStrv) old = g_settings_get_strv (sand_settings_get (), key);
  g_autofree char *uri = dup_uri (path);
  g_autoptr (GPtrArray) uris = g_ptr_array_new ();

  if (listed == g_strv_contains ((const char **) old, uri))
    return;

  if (listed)
    g_ptr_array_add (uris, uri);
  for (guint i = 0; old[i] != NULL; i++)
    if (!g_str_equal (old[i], uri))
      g_ptr_array_add (uris, old[i]);
  g_ptr_array_add (uris, NULL);
  g_settings_set_strv (sand_settings_get (), key, (const char **) uris->pdata);
}

static void
pass_name (const char *path, const char *heir)
{
  g_autofree char *name = sand_shelf_dup_name (path);

  if (name != NULL)
    sand_shelf_set_name (heir, name);
}

static void
on_path_changed (SandSave *save)
{
  const char *path = sand_save_get_path (save), *former = g_object_get_data (G_OBJECT (save), FORMER_PATH);
  g_autofree char *name = former != NULL ? sand_shelf_dup_name (former) : NULL;

  if (path == NULL)
    return;

  /* Any name that the new path has belongs to a game that was there before. */
  sand_shelf_set_name (path, name);
  sand_shelf_set_in_bin (path, FALSE);
  set_listed (OUTSIDE, path, !sand_save_is_in_games_folder (path));
  g_object_set_data_full (G_OBJECT (save), FORMER_PATH, g_strdup (path), g_free);
}

void
sand_shelf_follow (SandSave *save)
{
  g_object_set_data_full (G_OBJECT (save), FORMER_PATH, g_strdup (sand_save_get_path (save)), g_free);
  g_signal_connect (save, "notify::path", G_CALLBACK (on_path_changed), NULL);
  on_path_changed (save);
  sand_save_keep_spare_copy (save);
}

GStrv
sand_shelf_list_outside (void)
{
  g_auto (GStrv) uris = g_settings_get_strv (sand_settings_get (), OUTSIDE);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *path = g_filename_from_uri (uris[i], NULL, NULL);

      if (path != NULL && !sand_save_is_in_games_folder (path))
        g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

gboolean
sand_shelf_knows (const char *path)
{
  return sand_save_is_in_games_folder (path) || (g_path_is_absolute (path) && is_listed (OUTSIDE, path));
}

void
sand_shelf_forget (const char *path, const char *heir)
{
  g_autofree char *own_name = heir != NULL ? sand_shelf_dup_name (heir) : NULL;

  if (heir != NULL && own_name == NULL)
    pass_name (path, heir);
  sand_shelf_set_name (path, NULL);
  set_listed (OUTSIDE, path, FALSE);
  set_listed (BIN, path, FALSE);
}

char *
sand_shelf_dup_name (const char *path)
{
  g_autoptr (GVariant) names = g_settings_get_value (sand_settings_get (), NAMES);
  g_autofree char *uri = dup_uri (path);
  char *name;

  return g_variant_lookup (names, uri, "s", &name) ? name : NULL;
}

void
sand_shelf_set_name (const char *path, const char *name)
{
  g_autoptr (GVariant) old = g_settings_get_value (sand_settings_get (), NAMES);
  g_autoptr (GVariantDict) names = g_variant_dict_new (old);
  g_autofree char *uri = dup_uri (path);

  if (name != NULL)
    g_variant_dict_insert (names, uri, "s", name);
  else if (!g_variant_dict_remove (names, uri))
    return;
  g_settings_set_value (sand_settings_get (), NAMES, g_variant_dict_end (names));
}

char *
sand_shelf_dup_title (SandSave *save)
{
  char *name = sand_save_get_path (save) != NULL ? sand_shelf_dup_name (sand_save_get_path (save)) : NULL;

  return name != NULL ? name : g_strdup (sand_game_get_title (sand_save_get_game (save)));
}

gboolean
sand_shelf_is_in_bin (const char *path)
{
  return is_listed (BIN, path);
}

void
sand_shelf_set_in_bin (const char *path, gboolean in_bin)
{
  set_listed (BIN, path, in_bin);
}
