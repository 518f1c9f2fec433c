/* How the reader of each format fills a workbook.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-workbook.h"
#include "sand-xml.h"

struct _SandWorkbook
{
  char *name;
  char separator;
  gboolean needs_encoding;
  GPtrArray *sheets;
  GArray *problems; /* SandProblem, whose messages are among the strings */
  GStringChunk *strings;
  gsize n_rows, n_cells, n_bytes;
  GError *error; /* the first, after which nothing more is added */
};

/* Each of these adds to the last sheet, and is FALSE once there is an error. */
gboolean sand_workbook_add_sheet (SandWorkbook *self, const char *name, gboolean hidden);
/* Rows must come in order. A blank cell is passed over. */
gboolean sand_workbook_put (SandWorkbook *self, guint line, guint column, SandSheetCell cell);
/* The same for a cell whose text the workbook holds already. */
gboolean sand_workbook_put_kept (SandWorkbook *self, guint line, guint column, const SandSheetCell *cell);
/* Copies a cell into the rows down to @last that it is merged over. */
gboolean sand_workbook_merge_down (SandWorkbook *self, guint line, guint last, guint column);
void sand_workbook_hide_row (SandWorkbook *self, guint line);

/* Once all is read: gives a sheet of its own to each list that stands beside another. */
void sand_workbook_part_lists (SandWorkbook *self);

/* Both take @message. */
void sand_workbook_add_problem (SandWorkbook *self, SandSeverity severity, guint line, char *message);
gboolean sand_workbook_fail (SandWorkbook *self, SandError code, char *message);

/* A stored number as a spreadsheet shows it, to 15 figures. */
char *sand_workbook_dup_number (const char *stored, gboolean percent);

/* From the name of each XML part of a ZIP archive, in lower case, to its GBytes. NULL after an error. */
GHashTable *sand_archive_unpack (SandWorkbook *book, GBytes *bytes);

void sand_csv_read (SandWorkbook *book, const char *text, char separator);
void sand_xlsx_read (SandWorkbook *book, GHashTable *parts);
/* These two start at the root element. */
void sand_ods_read (SandWorkbook *book, SandXml *xml);
void sand_battlescribe_read (SandWorkbook *book, SandXml *xml);
