/* Tables of cells, as spreadsheets save and copy them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

typedef struct
{
  guint line; /* on which it starts, from 1 */
  guint n_cells;
  GStrv cells; /* without the space around them */
} SandCsvRow;

/* Every SandCsvRow that is not blank. Commas, semicolons and tabs are told apart by the text itself. */
GPtrArray *sand_csv_parse (const char *text, SandProblems *problems);
/* "" beyond the end of a short row. */
const char *sand_csv_row_get (const SandCsvRow *self, guint column);

/* A byte order mark, without which some spreadsheets misread accents. */
#define SAND_CSV_START "\xef\xbb\xbf"

/* @cells ends with NULL. Text that a spreadsheet would take for a formula is marked as text. */
void sand_csv_append_row (GString *out, const char *const *cells);
/* A row for each piece that @view shows, and a column for each property that it reveals of any. */
char *sand_csv_dup_roster (SandView *view);

G_END_DECLS
