/* Typesetting and exporting on a worker thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-paper-worker.h"

#include <math.h>

#include "sand-workers.h"

typedef struct
{
  SandPaperOrder order;
  SandReader reader;
  guint page; /* of a preview */
  SandPoint room;
  char *path; /* of an export */
} Job;

struct _SandPaperWorker
{
  GObject parent_instance;

  /* Held for the whole of a job. */
  GMutex lock;
  char *lines;            /* until @game has been read from them… */
  SandScenario *scenario; /* …or from this */
  SandGame *game;
  SandPages *pages;
  SandPaperOrder order; /* of @pages */
  SandReader reader;
};

G_DEFINE_FINAL_TYPE (SandPaperWorker, sand_paper_worker, G_TYPE_OBJECT)

void
sand_preview_free (SandPreview *self)
{
  cairo_surface_destroy (self->image);
  g_free (self);
}

static SandGame *
read_game (SandPaperWorker *self, GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  SandGame *game;

  if (self->scenario == NULL)
    return sand_save_read_lines (self->lines, error);
  game = sand_scenario_start_unrolled (self->scenario, problems);
  sand_problems_propagate (problems, error);
  return game;
}

static SandView *
dup_view (SandPaperWorker *self, SandReader reader, GError **error)
{
  if (self->game == NULL && (self->game = read_game (self, error)) == NULL)
    return NULL;
  g_clear_pointer (&self->lines, g_free);

  if (reader >= SAND_READER_FIRST_SIDE)
    return sand_view_new_for_side (sand_game_get_side (self->game, reader - SAND_READER_FIRST_SIDE));
  return reader == SAND_READER_TABLE ? sand_view_new_for_table (self->game)
                                     : sand_view_new_for_umpire (self->game);
}

static gboolean
typeset (SandPaperWorker *self, const Job *job, GError **error)
{
  g_autoptr (SandView) view = NULL;

  if (self->pages != NULL && self->reader == job->reader
      && sand_paper_order_equal (&self->order, &job->order))
    return TRUE;

  g_clear_pointer (&self->pages, sand_pages_free);
  view = dup_view (self, job->reader, error);
  self->pages = view != NULL ? sand_paper_typeset (view, &job->order, error) : NULL;
  self->order = job->order;
  self->reader = job->reader;
  return self->pages != NULL;
}

static SandPreview *
preview_new (const SandPages *pages, guint page, SandPoint room)
{
  SandPoint size = sand_pages_get_size (pages);
  double scale = MIN (room.x / size.x, room.y / size.y);
  SandPreview preview = { cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (size.x * scale),
                                                      (int) ceil (size.y * scale)),
                          size, sand_pages_get_length (pages) };
  g_autoptr (cairo_t) cr = cairo_create (preview.image);

  sand_set_colour (cr, SAND_WHITE, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  sand_pages_draw (pages, MIN (page, preview.n_pages - 1), cr);
  return g_memdup2 (&preview, sizeof preview);
}

static void
preview_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  SandPaperWorker *self = object;
  const Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GError *error = NULL;

  if (!g_cancellable_set_error_if_cancelled (cancellable, &error) && typeset (self, job, &error))
    g_task_return_pointer (task, preview_new (self->pages, job->page, job->room),
                           (GDestroyNotify) sand_preview_free);
  else
    g_task_return_error (task, error);
}

static void
export_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  SandPaperWorker *self = object;
  const Job *job = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GError *error = NULL;
  g_autoptr (SandView) view = dup_view (self, job->reader, &error);

  if (view != NULL && sand_paper_export (view, &job->order, job->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
free_job (gpointer data)
{
  g_autofree Job *job = data;

  g_free (job->path);
}

/* Takes @task. */
static void
run (GTask *task, Job job, GTaskThreadFunc work)
{
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  sand_workers_run (task, work);
  g_object_unref (task);
}

void
sand_paper_worker_preview_async (SandPaperWorker *self,
                                 const SandPaperOrder *order,
                                 SandReader reader,
                                 guint page,
                                 SandPoint room,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer data)
{
  run (g_task_new (self, cancellable, callback, data), (Job){ *order, reader, .page = page, .room = room },
       preview_in_thread);
}

SandPreview *
sand_paper_worker_preview_finish (SandPaperWorker *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
sand_paper_worker_export_async (SandPaperWorker *self,
                                const SandPaperOrder *order,
                                SandReader reader,
                                const char *path,
                                GAsyncReadyCallback callback,
                                gpointer data)
{
  run (g_task_new (self, NULL, callback, data), (Job){ *order, reader, .path = g_strdup (path) },
       export_in_thread);
}

gboolean
sand_paper_worker_export_finish (SandPaperWorker *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
sand_paper_worker_draw (SandPaperWorker *self, guint page, cairo_t *cr)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_return_if_fail (self->pages != NULL && page < sand_pages_get_length (self->pages));

  sand_pages_draw (self->pages, page, cr);
}

static void
sand_paper_worker_finalize (GObject *object)
{
  SandPaperWorker *self = SAND_PAPER_WORKER (object);

  g_clear_pointer (&self->pages, sand_pages_free);
  g_clear_object (&self->game);
  g_free (self->lines);
  g_clear_pointer (&self->scenario, sand_scenario_free);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (sand_paper_worker_parent_class)->finalize (object);
}

static void
sand_paper_worker_class_init (SandPaperWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_paper_worker_finalize;
}

static void
sand_paper_worker_init (SandPaperWorker *self)
{
  g_mutex_init (&self->lock);
}

SandPaperWorker *
sand_paper_worker_new (SandSave *save)
{
  SandPaperWorker *self = g_object_new (SAND_TYPE_PAPER_WORKER, NULL);

  self->lines = sand_save_dup_lines (save);
  return self;
}

SandPaperWorker *
sand_paper_worker_new_for_scenario (SandScenario *scenario)
{
  SandPaperWorker *self = g_object_new (SAND_TYPE_PAPER_WORKER, NULL);

  self->scenario = scenario;
  return self;
}
