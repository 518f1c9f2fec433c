/* Writing a private file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-private-file.h"

#include <glib/gstdio.h>

#include "sand-workers.h"

typedef struct
{
  char *text; /* NULL to remove the file */
  guint number;
} Version;

struct _SandPrivateFile
{
  GObject parent_instance;

  char *path;
  guint n_versions;
  guint n_writing;
  gboolean failed;

  GMutex disk_lock;
  guint latest_tried; /* under that lock */
};

G_DEFINE_FINAL_TYPE (SandPrivateFile, sand_private_file, G_TYPE_OBJECT)

static guint written_signal;

static void
sand_private_file_finalize (GObject *object)
{
  SandPrivateFile *self = SAND_PRIVATE_FILE (object);

  g_free (self->path);
  g_mutex_clear (&self->disk_lock);

  G_OBJECT_CLASS (sand_private_file_parent_class)->finalize (object);
}

static void
sand_private_file_class_init (SandPrivateFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_private_file_finalize;

  written_signal =
    g_signal_new ("written", SAND_TYPE_PRIVATE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_private_file_init (SandPrivateFile *self)
{
  g_mutex_init (&self->disk_lock);
}

SandPrivateFile *
sand_private_file_new (const char *path)
{
  SandPrivateFile *self = g_object_new (SAND_TYPE_PRIVATE_FILE, NULL);

  self->path = g_strdup (path);
  return self;
}

const char *
sand_private_file_get_path (SandPrivateFile *self)
{
  return self->path;
}

static gboolean
store (SandPrivateFile *self, const Version *version, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->disk_lock);
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (version->number < self->latest_tried)
    return TRUE;

  self->latest_tried = version->number;
  if (version->text == NULL)
    return g_unlink (self->path) == 0;

  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (self->path, version->text, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

static void
free_version (gpointer data)
{
  g_free (((Version *) data)->text);
  g_free (data);
}

static void
store_in_thread (GTask *task, gpointer object, gpointer version, GCancellable *cancellable)
{
  g_task_return_boolean (task, store (object, version, NULL));
}

static void
on_stored (GObject *object, GAsyncResult *result, gpointer data)
{
  SandPrivateFile *self = SAND_PRIVATE_FILE (object);

  self->n_writing--;
  self->failed = !g_task_propagate_boolean (G_TASK (result), NULL);
  g_signal_emit (self, written_signal, 0);
}

void
sand_private_file_write (SandPrivateFile *self, char *text)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_stored, NULL);

  self->n_writing++;
  g_task_set_task_data (task, g_memdup2 (&(Version){ text, ++self->n_versions }, sizeof (Version)),
                        free_version);
  sand_workers_run (task, store_in_thread);
}

gboolean
sand_private_file_write_now (SandPrivateFile *self, char *text, GError **error)
{
  self->failed = !store (self, &(Version){ text, ++self->n_versions }, error);
  g_free (text);
  return !self->failed;
}

void
sand_private_file_remove (SandPrivateFile *self)
{
  store (self, &(Version){ NULL, ++self->n_versions }, NULL);
}

gboolean
sand_private_file_is_writing (SandPrivateFile *self)
{
  return self->n_writing > 0;
}

gboolean
sand_private_file_has_failed (SandPrivateFile *self)
{
  return self->failed;
}
