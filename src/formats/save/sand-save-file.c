/* The system calls that keep a saved game. GIO has no locking and no syncing of an append, so these are
 * POSIX.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-save-file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sand-files.h"
#include "sand-journal.h"
#include "sand-location.h"
#include "sand-save-lock.h"

struct _SandSaveFile
{
  char *path;
  int fd;
  SandStandIn *stand_in; /* NULL where @fd itself can be locked */

  /* As this program last left it. */
  struct stat left;
  GChecksum *contents;
};

static SandSaveFile *
save_file_new (const char *path)
{
  SandSaveFile *self = g_new0 (SandSaveFile, 1);

  self->path = g_strdup (path);
  self->fd = -1;
  self->contents = g_checksum_new (G_CHECKSUM_MD5);
  return self;
}

/* Takes @fd, in the place of any other. */
static void
adopt (SandSaveFile *self, int fd)
{
  if (self->fd >= 0)
    close (self->fd);
  self->fd = fd;
  fstat (fd, &self->left);
}

static void
note_contents (SandSaveFile *self, const char *contents, gsize length)
{
  g_checksum_reset (self->contents);
  g_checksum_update (self->contents, (const guchar *) contents, (gssize) length);
}

void
sand_save_file_free (SandSaveFile *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_clear_pointer (&self->stand_in, sand_stand_in_free);
  g_checksum_free (self->contents);
  g_free (self->path);
  g_free (self);
}

static GString *
read_all (int fd, const char *path, GError **error)
{
  g_autoptr (GByteArray) bytes = sand_read_limited (fd, path, SAND_MAX_SAVE, error);

  return bytes != NULL ? g_string_new_len ((const char *) bytes->data, bytes->len) : NULL;
}

SandSaveFile *
sand_save_file_open (const char *path, int patience, GString **contents, GError **error)
{
  int fd = open (path, O_RDWR | O_CLOEXEC);
  g_autoptr (SandSaveFile) self = NULL;

  if (fd < 0)
    {
      sand_file_error (error, _ ("Could not open %s for writing: %s"), path);
      return NULL;
    }

  self = save_file_new (path);
  adopt (self, fd);
  if (!sand_save_lock (fd, path, patience, &self->stand_in, error))
    return NULL;

  /* Whoever held it may have put another file in its place. */
  if (patience > 0 && !sand_save_file_is_at (self, path))
    {
      g_clear_pointer (&self, sand_save_file_free);
      return sand_save_file_open (path, patience - 1, contents, error);
    }

  sand_stand_in_begin_turn (self->stand_in);
  fstat (fd, &self->left);
  if (!S_ISREG (self->left.st_mode))
    {
      errno = EINVAL;
      sand_file_error (error, _ ("Could not open %s for writing: %s"), path);
      return NULL;
    }

  *contents = read_all (fd, path, error);
  sand_stand_in_end_turn (self->stand_in);
  if (*contents == NULL)
    return NULL;

  note_contents (self, (*contents)->str, (*contents)->len);
  return g_steal_pointer (&self);
}

GString *
sand_save_file_read (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  GString *contents;

  if (fd < 0)
    {
      sand_file_error (error, _ ("Could not read %s: %s"), path);
      return NULL;
    }

  contents = read_all (fd, path, error);
  close (fd);
  return contents;
}

static gboolean
write_at (int fd, gsize offset, const char *text, gsize length)
{
  for (gsize done = 0; done < length;)
    {
      gssize written = pwrite (fd, text + done, length - done, (off_t) (offset + done));

      if (written < 0 && errno != EINTR)
        return FALSE;
      done += MAX (written, 0);
    }

  return fdatasync (fd) == 0 || errno == EINVAL;
}

static gboolean
is_free_to_replace (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  g_autoptr (SandStandIn) stand_in = NULL;
  gboolean unheld = fd < 0 || sand_save_lock (fd, path, 0, &stand_in, error);

  if (fd >= 0)
    close (fd);
  return unheld;
}

static gboolean
put_in_place (const char *draft, const char *path, gboolean replace)
{
  if (!replace)
    {
      if (renameat2 (AT_FDCWD, draft, AT_FDCWD, path, RENAME_NOREPLACE) == 0)
        return TRUE;
      if (errno != EINVAL && errno != ENOSYS)
        return FALSE;

      /* This file system cannot check and rename in one move. */
      if (g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        {
          errno = EEXIST;
          return FALSE;
        }
    }

  return rename (draft, path) == 0;
}

static void
sync_folder (const char *folder)
{
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd < 0)
    return;

  fsync (fd);
  close (fd);
}

/* Gives the descriptor of the new file, locked, or -1. */
static int
write_whole (const char *path,
             const char *contents,
             gsize length,
             int mode,
             gboolean replace,
             SandStandIn **stand_in,
             GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".sandtable-XXXXXX", NULL);
  int fd = g_mkstemp_full (draft, O_RDWR | O_CLOEXEC, mode);

  if (fd >= 0 && sand_save_lock (fd, path, 0, stand_in, NULL) && write_at (fd, 0, contents, length)
      && put_in_place (draft, path, replace))
    {
      sync_folder (folder);
      return fd;
    }

  sand_file_error (error, _ ("Could not write %s: %s"), path);
  if (fd >= 0)
    {
      unlink (draft);
      close (fd);
    }
  return -1;
}

SandSaveFile *
sand_save_file_create (const char *path, const char *contents, gsize length, gboolean replace, GError **error)
{
  g_autoptr (SandSaveFile) self = save_file_new (path);
  int fd = !replace || is_free_to_replace (path, error)
             ? write_whole (path, contents, length, 0666, replace, &self->stand_in, error)
             : -1;

  if (fd < 0)
    return NULL;

  adopt (self, fd);
  note_contents (self, contents, length);
  return g_steal_pointer (&self);
}

static char *
dup_free_path (const char *path, const char *suffix)
{
  char *free_path = g_strconcat (path, suffix, NULL);

  for (guint n = 2; g_file_test (free_path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); n++)
    {
      g_free (free_path);
      free_path = g_strdup_printf ("%s%s-%u", path, suffix, n);
    }

  return free_path;
}

/* The portal takes any other file in a document's folder for a scrap, and soon removes it. */
static char *
dup_path_for_original (const char *path, const char *suffix)
{
  g_autofree char *folder = NULL, *name = NULL, *elsewhere = NULL;

  if (!sand_path_is_in_portal (path))
    return dup_free_path (path, suffix);

  folder = g_build_filename (g_get_user_data_dir (), "sandtable", "originals", NULL);
  name = g_path_get_basename (path);
  elsewhere = g_build_filename (folder, name, NULL);
  g_mkdir_with_parents (folder, 0700);
  return dup_free_path (elsewhere, suffix);
}

char *
sand_save_file_replace (SandSaveFile *self,
                        const char *contents,
                        gsize length,
                        const char *suffix,
                        GError **error)
{
  /* A link must go on leading to the game. */
  g_autofree char *target = realpath (self->path, NULL);
  const char *path = target != NULL ? target : self->path;
  g_autofree char *kept = dup_path_for_original (path, suffix);
  g_autoptr (SandStandIn) stand_in = NULL;
  g_autoptr (GString) original = sand_save_file_read (path, error);
  int mode = (int) (self->left.st_mode & 0777);
  int fd =
    original != NULL ? write_whole (kept, original->str, original->len, mode, FALSE, &stand_in, error) : -1;

  if (fd < 0)
    return NULL;
  close (fd);

  fd = write_whole (path, contents, length, mode, TRUE, &self->stand_in, error);
  if (fd < 0)
    {
      unlink (kept);
      return NULL;
    }

  fchmod (fd, mode);
  adopt (self, fd);
  note_contents (self, contents, length);
  return g_steal_pointer (&kept);
}

gboolean
sand_save_file_is_at (SandSaveFile *self, const char *path)
{
  struct stat now;

  return stat (path, &now) == 0 && now.st_dev == self->left.st_dev && now.st_ino == self->left.st_ino;
}

static gboolean
holds_what_was_left (SandSaveFile *self, int fd)
{
  g_autoptr (GChecksum) left = g_checksum_copy (self->contents);
  g_autoptr (GByteArray) bytes = sand_read_limited (fd, self->path, self->left.st_size, NULL);
  g_autofree char *now =
    bytes != NULL ? g_compute_checksum_for_data (G_CHECKSUM_MD5, bytes->data, bytes->len) : NULL;

  return g_strcmp0 (now, g_checksum_get_string (left)) == 0;
}

/* Goes over to the file that has been put in its place, if that is the same byte for byte. */
static gboolean
follow_replacement (SandSaveFile *self)
{
  int fd = g_file_test (self->path, G_FILE_TEST_IS_REGULAR) ? open (self->path, O_RDWR | O_CLOEXEC) : -1;

  if (fd < 0)
    return FALSE;
  if (!sand_save_lock (fd, self->path, 0, &self->stand_in, NULL) || !holds_what_was_left (self, fd))
    {
      close (fd);
      return FALSE;
    }

  adopt (self, fd);
  return TRUE;
}

gboolean
sand_save_file_is_unchanged (SandSaveFile *self)
{
  struct stat now;

  if (!sand_save_file_is_at (self, self->path))
    return follow_replacement (self);
  if (fstat (self->fd, &now) != 0 || now.st_size != self->left.st_size)
    return FALSE;
  if ((now.st_mtim.tv_sec != self->left.st_mtim.tv_sec || now.st_mtim.tv_nsec != self->left.st_mtim.tv_nsec)
      && !holds_what_was_left (self, self->fd))
    return FALSE;

  self->left = now;
  return TRUE;
}

void
sand_save_file_begin_turn (SandSaveFile *self)
{
  sand_stand_in_begin_turn (self->stand_in);
}

void
sand_save_file_end_turn (SandSaveFile *self)
{
  sand_stand_in_end_turn (self->stand_in);
}

gboolean
sand_save_file_append (SandSaveFile *self, gsize offset, const char *text, gsize length, GError **error)
{
  gboolean at_end = (gsize) self->left.st_size == offset;
  gboolean written =
    (at_end || ftruncate (self->fd, (off_t) offset) == 0) && write_at (self->fd, offset, text, length);
  g_autoptr (GString) whole = NULL;

  if (!written)
    {
      sand_file_error (error, _ ("Could not write %s: %s"), self->path);
      if (ftruncate (self->fd, (off_t) offset) != 0)
        g_debug ("Part of a line is left in %s; opening it will drop that", self->path);
    }

  if (written && at_end)
    g_checksum_update (self->contents, (const guchar *) text, (gssize) length);
  else if (!at_end && (whole = read_all (self->fd, self->path, NULL)) != NULL)
    note_contents (self, whole->str, whole->len);
  fstat (self->fd, &self->left);
  return written;
}
