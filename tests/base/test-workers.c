/* No work outlasts the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-workers.h"

#define WHILE (20 * G_TIME_SPAN_MILLISECOND)
/* More than GLib starts at once, so that some are still in its queue. */
#define N_TASKS 30

static int n_ended;

static void
work (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  do
    g_usleep (WHILE);
  while (cancellable != NULL && !g_cancellable_is_cancelled (cancellable));

  g_atomic_int_inc (&n_ended);
  g_task_return_boolean (task, TRUE);
}

static gpointer
work_alone (gpointer data)
{
  g_usleep (10 * WHILE);
  g_atomic_int_inc (&n_ended);
  sand_workers_release ();
  return NULL;
}

static void
on_returned (GObject *object, GAsyncResult *result, gpointer n_returned)
{
  ++*(int *) n_returned;
}

static void
test_finishing_cancels_what_it_can_and_waits_for_all (void)
{
  GThread *thread;
  int n_returned = 0;

  for (int i = 0; i < N_TASKS; i++)
    {
      g_autoptr (GCancellable) cancellable = i % 2 == 0 ? g_cancellable_new () : NULL;
      g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_returned, &n_returned);

      sand_workers_run (task, work);
    }
  sand_workers_hold ();
  thread = g_thread_new ("alone", work_alone, NULL);

  g_assert_cmpint (sand_workers_finish (3), ==, 3);
  g_assert_cmpint (g_atomic_int_get (&n_ended), ==, N_TASKS + 1);

  g_thread_join (thread);
  while (n_returned < N_TASKS)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_work_that_is_stuck_ends_with_the_process (void)
{
  if (g_test_subprocess ())
    {
      sand_workers_hold ();
      atexit (abort);
      exit (sand_workers_finish (0));
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workers/finishing-cancels-what-it-can-and-waits-for-all",
                   test_finishing_cancels_what_it_can_and_waits_for_all);
  g_test_add_func ("/workers/work-that-is-stuck-ends-with-the-process",
                   test_work_that_is_stuck_ends_with_the_process);
  return g_test_run ();
}
