/* Sending a worker's pages to a printer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-paper-worker.h"
#include "sand-session.h"

/* For the order that @worker last previewed, which gave @preview. It borrows both. */
GtkPrintOperation *
sand_print_operation_new (SandPaperWorker *worker, const SandPreview *preview, const char *title);
/* Gives whether the pages were sent, and tells the user of a failure. */
gboolean
sand_print_operation_run (GtkPrintOperation *operation, GtkPrintOperationAction action, GtkWindow *parent);

/* Prints each seat's slip. It asks for the printer if @ask is set, or if @window has yet to print any. */
void sand_print_slips (GtkWindow *window, SandSession *session, SandSave *save, gboolean ask);
