/* The work that other threads are doing.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-workers.h"

#include <unistd.h>

#define WORK "sand-work"
#define PATIENCE (5 * G_TIME_SPAN_SECOND)

static GMutex lock;
static GCond ended;
static guint n_holds;
static GSList *cancellables; /* of the tasks that have not ended, which own them */

void
sand_workers_hold (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  n_holds++;
}

void
sand_workers_release (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_return_if_fail (n_holds > 0);

  if (--n_holds == 0)
    g_cond_broadcast (&ended);
}

static void
run_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc work = g_object_get_data (G_OBJECT (task), WORK);

  work (task, object, data, cancellable);

  g_mutex_lock (&lock);
  cancellables = g_slist_remove (cancellables, cancellable);
  g_mutex_unlock (&lock);
  sand_workers_release ();
}

void
sand_workers_run (GTask *task, GTaskThreadFunc work)
{
  g_return_if_fail (G_IS_TASK (task));

  sand_workers_hold ();
  g_mutex_lock (&lock);
  if (g_task_get_cancellable (task) != NULL)
    cancellables = g_slist_prepend (cancellables, g_task_get_cancellable (task));
  g_mutex_unlock (&lock);

  g_object_set_data (G_OBJECT (task), WORK, work);
  g_task_run_in_thread (task, run_in_thread);
}

int
sand_workers_finish (int status)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;
  g_autoslist (GCancellable) running = NULL;

  g_mutex_lock (&lock);
  for (GSList *link = cancellables; link != NULL; link = link->next)
    running = g_slist_prepend (running, g_object_ref (link->data));
  g_mutex_unlock (&lock);

  for (GSList *link = running; link != NULL; link = link->next)
    g_cancellable_cancel (link->data);

  g_mutex_lock (&lock);
  while (n_holds > 0)
    if (!g_cond_wait_until (&ended, &lock, deadline))
      _exit (status);
  g_mutex_unlock (&lock);
  return status;
}
