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
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sand-files.h"
#include "sand-journal.h"

#define LOCK_POLL_MS 10

struct _SandSaveFile
{
  char *path;
  int fd;
  struct stat left; /* as this program last left it */
};

static SandSaveFile *
adopt (const char *path, int fd)
{
  SandSaveFile *self = g_new0 (SandSaveFile, 1);

  self->path = g_strdup (path);
  self->fd = fd;
  fstat (fd, &self->left);
  return self;
}

void
sand_save_file_free (SandSaveFile *self)
{
  close (self->fd);
  g_free (self->path);
  g_free (self);
}

/* Only another holder is a failure: some file systems, and the document portal, have no locks. */
static gboolean
lock (int fd, const char *path, int patience, GError **error)
{
  g_autofree char *name = NULL;

  for (int waited = 0; waited <= patience; waited += LOCK_POLL_MS)
    {
      if (flock (fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return TRUE;
      g_usleep (LOCK_POLL_MS * G_TIME_SPAN_MILLISECOND);
    }

  name = g_filename_display_name (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("%s is open in another window or program."), name);
  return FALSE;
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

  self = adopt (path, fd);
  if (!lock (fd, path, patience, error))
    return NULL;

  /* Whoever held it may have put another file in its place. */
  if (patience > 0 && !sand_save_file_is_at (self, path))
    return sand_save_file_open (path, patience - LOCK_POLL_MS, contents, error);

  fstat (fd, &self->left);
  if (!S_ISREG (self->left.st_mode))
    {
      errno = EINVAL;
      sand_file_error (error, _ ("Could not open %s for writing: %s"), path);
      return NULL;
    }

  *contents = read_all (fd, path, error);
  return *contents != NULL ? g_steal_pointer (&self) : NULL;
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
  gboolean unheld = fd < 0 || lock (fd, path, 0, error);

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
write_whole (const char *path, const char *contents, gsize length, int mode, gboolean replace, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".sandtable-XXXXXX", NULL);
  int fd = g_mkstemp_full (draft, O_RDWR | O_CLOEXEC, mode);

  if (fd >= 0 && lock (fd, path, 0, NULL) && write_at (fd, 0, contents, length)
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
  int fd = !replace || is_free_to_replace (path, error)
             ? write_whole (path, contents, length, 0666, replace, error)
             : -1;

  return fd >= 0 ? adopt (path, fd) : NULL;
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
  g_autofree char *kept = dup_free_path (path, suffix);
  g_autoptr (GString) original = sand_save_file_read (path, error);
  int mode = (int) (self->left.st_mode & 0777);
  int fd = original != NULL ? write_whole (kept, original->str, original->len, mode, FALSE, error) : -1;

  if (fd < 0)
    return NULL;
  close (fd);

  fd = write_whole (path, contents, length, mode, TRUE, error);
  if (fd < 0)
    {
      unlink (kept);
      return NULL;
    }

  fchmod (fd, mode);
  close (self->fd);
  self->fd = fd;
  fstat (fd, &self->left);
  return g_steal_pointer (&kept);
}

gboolean
sand_save_file_is_at (SandSaveFile *self, const char *path)
{
  struct stat now;

  return stat (path, &now) == 0 && now.st_dev == self->left.st_dev && now.st_ino == self->left.st_ino;
}

gboolean
sand_save_file_is_untouched (SandSaveFile *self)
{
  struct stat now;

  return sand_save_file_is_at (self, self->path) && fstat (self->fd, &now) == 0
         && now.st_size == self->left.st_size && now.st_mtim.tv_sec == self->left.st_mtim.tv_sec
         && now.st_mtim.tv_nsec == self->left.st_mtim.tv_nsec;
}

gboolean
sand_save_file_append (SandSaveFile *self, gsize offset, const char *text, gsize length, GError **error)
{
  gboolean written = ((gsize) self->left.st_size == offset || ftruncate (self->fd, (off_t) offset) == 0)
                     && write_at (self->fd, offset, text, length);

  if (!written)
    {
      sand_file_error (error, _ ("Could not write %s: %s"), self->path);
      if (ftruncate (self->fd, (off_t) offset) != 0)
        g_debug ("Part of a line is left in %s; opening it will drop that", self->path);
    }

  fstat (self->fd, &self->left);
  return written;
}
