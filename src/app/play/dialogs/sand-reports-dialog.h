/* The game's tables of results as they stand: the score, a league, or the result at the end.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_REPORTS_DIALOG (sand_reports_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandReportsDialog, sand_reports_dialog, SAND, REPORTS_DIALOG, AdwWindow)

GtkWindow *sand_reports_dialog_new (SandView *view);

GtkWidget *sand_report_table_new (const SandReport *report);
/* Adds a report's title and table to @box. A charted one is for this dialog alone. */
void sand_report_append_to (const SandReport *report, GtkBox *box);
