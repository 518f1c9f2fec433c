/* Finding and embedding a scenario's picture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scenario-picture.h"

#include "sand-location.h"

#define KEY "\npicture-data: |"
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
#define LINE_LENGTH 100

char *
sand_picture_detach (char *text)
{
  char *key = strstr (text, KEY), *data, *end;
  const char *start = key != NULL ? key + strlen (KEY) + (key[strlen (KEY)] == '-') : NULL;

  if (start == NULL || start[strspn (start, BASE64 " \r\n")] != '\0')
    return NULL;
  end = data = g_malloc (strlen (start) + 1);
  for (const char *p = start; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      *end++ = *p;
  *end = '\0';
  key[1] = '\0';
  return data;
}

char *
sand_picture_attach (const char *text, const char *picture)
{
  const char *line_end = strstr (text, "\r\n") != NULL ? "\r\n" : "\n";
  GString *whole = g_string_new (text);
  gsize length = picture != NULL ? strlen (picture) : 0;

  if (length > 0)
    g_string_append_printf (whole, "%s%s%s", g_str_has_suffix (text, "\n") ? "" : line_end, &KEY[1],
                            line_end);
  for (gsize done = 0; done < length; done += LINE_LENGTH)
    {
      g_string_append_len (g_string_append (whole, "  "), picture + done,
                           (gssize) MIN (LINE_LENGTH, length - done));
      g_string_append (whole, line_end);
    }
  return g_string_free (whole, FALSE);
}

char *
sand_picture_load (const char *path, GError **error)
{
  g_autofree char *name = sand_file_dup_display_name (path);
  g_autoptr (GBytes) bytes = NULL;

  /* Opening a pipe would wait for ever. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("%s is not a file."), name);
  else
    bytes = sand_file_load (path, SAND_MAX_IMAGE, error);
  return bytes != NULL && sand_image_check (bytes, error)
           ? g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
           : NULL;
}

gboolean
sand_picture_is_named_within (const char *scenario_path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (scenario_path);
  g_autoptr (GFile) home = g_file_new_for_path (folder), file = g_file_resolve_relative_path (home, name);

  return g_file_has_prefix (file, home);
}

char *
sand_picture_load_beside (const char *scenario_path, const char *name, GError **error)
{
  g_autofree char *path =
    scenario_path != NULL && name != NULL && sand_picture_is_named_within (scenario_path, name)
      ? sand_file_dup_neighbour (scenario_path, name)
      : NULL;

  if (path != NULL)
    return sand_picture_load (path, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The picture is not embedded, and is not a file in the scenario’s folder."));
  return NULL;
}

void
sand_picture_embed (SandGame *game,
                    SandNode *root,
                    const char *embedded,
                    const char *scenario_path,
                    SandProblems *problems)
{
  SandEntity *map = sand_game_get_entity (game, SAND_SCOPE_MAP);
  const SandNode *place = sand_node_lookup (sand_node_lookup (root, "map"), "picture");
  const char *data = embedded != NULL ? embedded : sand_node_lookup_text (root, "picture-data");
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *loaded = NULL;
  g_autoptr (GError) error = NULL;

  if (!sand_has (map, KEY_PICTURE))
    return;
  if (data == NULL)
    data = loaded = sand_picture_load_beside (scenario_path, sand_node_lookup_text (place, "file"), &error);
  else
    sand_image_check (bytes = sand_image_from_base64 (data), &error);

  if (error == NULL)
    sand_entity_store (map, sand_kind_find (sand_get_kind (map), "picture-data"), sand_value_new_text (data));
  else if (g_error_matches (error, SAND_ERROR, SAND_ERROR_LIMIT))
    sand_problems_error (problems, place, "%s", error->message);
  else
    sand_problems_add (
      problems, SAND_SEVERITY_WARNING, place->line, place->column,
      sand_format (N_ ("The map is drawn without its picture. Choose Edit Scenario to find it. {cause}"),
                   error->message));
}
