/* Keeping other programs from a file. Every stand-in is a lock on one byte of the same empty file, so none
 * leaves anything behind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-save-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "sand-language.h"
#include "sand-location.h"

#define POLL_MS 10
/* A program that has stalled in its turn must not keep every other game off the disk. */
#define TURN_PATIENCE_MS 3000
#define TURN_BYTE 0

struct _SandStandIn
{
  int fd;
};

void
sand_stand_in_free (SandStandIn *self)
{
  close (self->fd);
  g_free (self);
}

/* Only another holder is a failure. */
static gboolean
set_byte (SandStandIn *self, off_t byte, short type)
{
  struct flock range = { .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1 };

  return fcntl (self->fd, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

static off_t
choose_byte (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole, -1);

  digest[2 * sizeof (off_t) - 1] = '\0';
  return TURN_BYTE + 1 + (off_t) g_ascii_strtoull (digest, NULL, 16);
}

static gboolean
try_stand_in (const char *path, SandStandIn **stand_in)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sandtable", NULL);
  g_autofree char *locks = g_build_filename (folder, "locks", NULL);
  SandStandIn lock;

  g_mkdir_with_parents (folder, 0700);
  lock.fd = open (locks, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock.fd < 0)
    return TRUE;

  if (set_byte (&lock, choose_byte (path), F_WRLCK))
    *stand_in = g_memdup2 (&lock, sizeof lock);
  else
    close (lock.fd);
  return *stand_in != NULL;
}

static gboolean
try_lock (int fd, const char *path, SandStandIn **stand_in)
{
  if (*stand_in != NULL || flock (fd, LOCK_EX | LOCK_NB) == 0)
    return TRUE;

  return errno != EWOULDBLOCK && try_stand_in (path, stand_in);
}

gboolean
sand_save_lock (int fd, const char *path, int patience, SandStandIn **stand_in, GError **error)
{
  g_autofree char *name = NULL;

  for (int waited = 0; waited <= patience; waited += POLL_MS)
    {
      if (try_lock (fd, path, stand_in))
        return TRUE;
      g_usleep (POLL_MS * G_TIME_SPAN_MILLISECOND);
    }

  name = sand_file_dup_display_name (path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("%s is open in another window or program."), name);
  return FALSE;
}

void
sand_stand_in_begin_turn (SandStandIn *self)
{
  for (int waited = 0; self != NULL && !set_byte (self, TURN_BYTE, F_WRLCK) && waited < TURN_PATIENCE_MS;
       waited += POLL_MS)
    g_usleep (POLL_MS * G_TIME_SPAN_MILLISECOND);
}

void
sand_stand_in_end_turn (SandStandIn *self)
{
  if (self != NULL)
    set_byte (self, TURN_BYTE, F_UNLCK);
}
