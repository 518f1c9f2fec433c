/* Writing tables of cells for a spreadsheet. sand-workbook.h reads them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

/* What makes a spreadsheet take a cell for a formula. */
#define SAND_FORMULA_STARTS "=+-@\t\r"

/* A byte order mark, without which some spreadsheets misread accents. */
#define SAND_CSV_START "\xef\xbb\xbf"

/* @cells ends with NULL. Text that a spreadsheet would take for a formula is marked as text. */
void sand_csv_append_row (GString *out, const char *const *cells);
/* A row for each piece that @view shows, and a column for each property that it reveals of any. */
char *sand_csv_dup_roster (SandView *view);

G_END_DECLS
