/* Where a file is, and what lies beside it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-location.h"

#include <limits.h>
#include <sys/xattr.h>

#include "sand-files.h"
#include "sand-language.h"

gboolean
sand_path_is_in_portal (const char *path)
{
  const char *runtime = g_getenv ("XDG_RUNTIME_DIR");
  g_autofree char *mount = runtime != NULL ? g_build_filename (runtime, "doc", "/", NULL) : NULL;

  /* Inside a Flatpak, the first is a link to the second. */
  return (mount != NULL && g_str_has_prefix (path, mount)) || g_str_has_prefix (path, "/run/flatpak/doc/");
}

char *
sand_file_dup_host_path (const char *path)
{
  char host[PATH_MAX];
  gssize length;

  if (!sand_path_is_in_portal (path))
    return g_strdup (path);

  length = getxattr (path, "user.document-portal.host-path", host, sizeof host);
  return length > 0 ? g_strndup (host, length) : NULL;
}

char *
sand_file_dup_display_name (const char *path)
{
  g_autofree char *host = sand_file_dup_host_path (path);

  return host != NULL ? g_filename_display_name (host) : g_filename_display_basename (path);
}

/* The note that holds the answer is named for where the file should have been. So one answer serves all the
 * files in a folder, wherever the portal tells which folder that is. */
static char *
dup_note_path (const char *path, const char *name)
{
  g_autofree char *host = sand_file_dup_host_path (path);
  g_autofree char *whole = g_canonicalize_filename (host != NULL ? host : path, NULL);
  g_autofree char *folder = g_path_get_dirname (whole);
  g_autofree char *wanted = g_build_filename (folder, name, NULL);
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, wanted, -1);

  return g_build_filename (g_get_user_data_dir (), "sandtable", "neighbours", key, NULL);
}

char *
sand_file_dup_neighbour (const char *path, const char *name)
{
  g_autofree char *folder = g_path_get_dirname (path), *note = NULL, *found = NULL;
  g_autofree char *beside =
    g_path_is_absolute (name) ? g_strdup (name) : g_build_filename (folder, name, NULL);

  if (g_file_test (beside, G_FILE_TEST_IS_REGULAR))
    return g_steal_pointer (&beside);

  note = dup_note_path (path, name);
  return g_file_get_contents (note, &found, NULL, NULL) && g_file_test (found, G_FILE_TEST_IS_REGULAR)
           ? g_steal_pointer (&found)
           : NULL;
}

gboolean
sand_file_remember_neighbour (const char *path, const char *name, const char *found, GError **error)
{
  g_return_val_if_fail (g_path_is_absolute (found), FALSE);

  g_autofree char *note = dup_note_path (path, name), *folder = g_path_get_dirname (note);

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return sand_file_error (error, _ ("Could not write %s: %s"), folder);
  return sand_text_save (note, found, error);
}
