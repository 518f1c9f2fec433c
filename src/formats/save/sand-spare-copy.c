/* Copies of games in the games folder.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-spare-copy.h"

#include <glib/gstdio.h>

#include "sand-files.h"
#include "sand-journal.h"
#include "sand-save-file.h"
#include "sand-save.h"

char *
sand_spare_copy_dup_path (const char *path)
{
  g_autofree char *games = sand_save_dup_games_folder ();
  g_autofree char *key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);

  return g_strdup_printf ("%s/copies/%.24s" SAND_SAVE_SUFFIX, games, key);
}

static GString *
read_copy (const char *path)
{
  g_autofree char *copy = sand_spare_copy_dup_path (path);

  return sand_save_file_read (copy, NULL);
}

static gboolean
begins_with (const GString *text, const GString *start)
{
  return start->len <= text->len && memcmp (text->str, start->str, start->len) == 0;
}

static gboolean
make_folder_for (const char *file, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (file);

  return g_mkdir_with_parents (folder, 0700) == 0
         || sand_file_error (error, _ ("Could not write %s: %s"), folder);
}

gboolean
sand_spare_copy_begin (const char *path, const GString *lines, GError **error)
{
  g_autofree char *copy = sand_spare_copy_dup_path (path);
  g_autoptr (GString) earlier = read_copy (path);

  if (earlier != NULL && g_string_equal (earlier, lines))
    return TRUE;
  if (earlier != NULL && !begins_with (lines, earlier))
    {
      g_autofree char *adopted = sand_spare_copy_adopt (path, error);

      if (adopted == NULL)
        return FALSE;
    }

  return make_folder_for (copy, error)
         && g_file_set_contents_full (copy, lines->str, (gssize) lines->len, G_FILE_SET_CONTENTS_CONSISTENT,
                                      0600, error);
}

gboolean
sand_spare_copy_append (const char *path, const GString *lines, GError **error)
{
  g_autofree char *copy = sand_spare_copy_dup_path (path);
  g_autoptr (GFile) file = g_file_new_for_path (copy);
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, error);

  return stream != NULL && g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_END, NULL, error)
         && g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), lines->str,
                                       lines->len, NULL, NULL, error);
}

gboolean
sand_spare_copy_is_within (const char *path, const char *other)
{
  g_autoptr (GString) part = read_copy (path);
  g_autoptr (GString) whole = part != NULL ? read_copy (other) : NULL;

  return whole != NULL && begins_with (whole, part);
}

char *
sand_spare_copy_adopt (const char *path, GError **error)
{
  g_autofree char *copy = sand_spare_copy_dup_path (path);
  char *adopted = sand_save_duplicate (copy, path, error);

  if (adopted != NULL)
    g_unlink (copy);
  return adopted;
}

static char *
dup_free_path (const char *like)
{
  g_autofree char *games = sand_save_dup_games_folder ();
  g_autofree char *name = g_filename_display_basename (like);
  g_autofree char *stem = NULL;

  if (g_str_has_suffix (name, SAND_SAVE_SUFFIX))
    name[strlen (name) - strlen (SAND_SAVE_SUFFIX)] = '\0';
  stem = sand_words_to_stem (name, "game");

  for (guint n = 2;; n++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s-%u" SAND_SAVE_SUFFIX, games, stem, n);

      if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer (&path);
    }
}

char *
sand_save_duplicate (const char *file, const char *path, GError **error)
{
  g_autoptr (GString) lines = sand_save_file_read (file, error);
  g_autofree char *duplicate = dup_free_path (path);
  g_autoptr (SandSaveFile) written =
    lines != NULL && make_folder_for (duplicate, error)
      ? sand_save_file_create (duplicate, lines->str, lines->len, FALSE, error)
      : NULL;

  return written != NULL ? g_steal_pointer (&duplicate) : NULL;
}
