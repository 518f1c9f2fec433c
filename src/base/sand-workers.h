/* The work that other threads are doing. Libraries free their tables as the process exits, so none of it may
 * still be going on by then.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

/* In place of g_task_run_in_thread(). */
void sand_workers_run (GTask *task, GTaskThreadFunc work);
/* For work on a thread of its own: hold before handing it over, and release there once it is done. */
void sand_workers_hold (void);
void sand_workers_release (void);

/* Cancels every task that can be cancelled, waits until all the work has ended, and returns @status for
 * main() to return. If some is stuck, as on a drive that does not answer, it ends the process itself, freeing
 * nothing. */
int sand_workers_finish (int status);
