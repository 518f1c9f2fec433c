/* The sheets of cells in a file that holds an order of battle: text, .xlsx, .ods, or a roster from
 * BattleScribe. The bytes say which it is. It never changes, and may be shared between threads.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

/* In bytes: of a file, and of all that is unpacked from it or that its cells come to. */
#define SAND_MAX_WORKBOOK ((gsize) 64 * 1024 * 1024)
#define SAND_MAX_SHEETS 1000
#define SAND_MAX_COLUMNS 1024
/* Of all the sheets together. Blank rows do not count, nor do blank cells at the end of a row. */
#define SAND_MAX_ROWS 100000
#define SAND_MAX_CELLS 2000000

/* The separator of a plain list, with one name to a line. */
#define SAND_NO_SEPARATOR '\n'

typedef struct
{
  const char *text; /* without the space around it; "" if blank */
  guint indent;     /* in spaces */
  gboolean exact;   /* it was stored as a number, so a point in it does not mark thousands */
} SandSheetCell;

typedef struct
{
  guint line; /* as a spreadsheet numbers it, or the line of text on which it starts */
  gboolean hidden;
  GArray *cells; /* up to the last that is not blank */
} SandRow;

typedef struct
{
  const char *name; /* "" in a file that has no sheets */
  gboolean hidden;
  GPtrArray *rows; /* each SandRow that is not blank */
} SandWorksheet;

typedef struct _SandWorkbook SandWorkbook;

/* @path names it in errors, and is NULL for pasted cells. Text is read by sand_text_decode(), and divided at
 * @separator, or with 0 at whichever fits. */
SandWorkbook *
sand_workbook_new (GBytes *bytes, const char *path, const char *encoding, char separator, GError **error);
SandWorkbook *sand_workbook_ref (SandWorkbook *self);
void sand_workbook_unref (SandWorkbook *self);

/* The file's name without its folder, or NULL. */
const char *sand_workbook_get_name (SandWorkbook *self);
/* 0 unless it is text. */
char sand_workbook_get_separator (SandWorkbook *self);
/* Whether it is text that cannot be read until its encoding is named. */
gboolean sand_workbook_needs_encoding (SandWorkbook *self);
/* What is wrong with single rows, or was left out of them. */
const GArray *sand_workbook_get_problems (SandWorkbook *self);

/* At least 1. */
guint sand_workbook_get_n_sheets (SandWorkbook *self);
const SandWorksheet *sand_workbook_get_sheet (SandWorkbook *self, guint index);
/* By its name, or else its number from 1. -1 if there is none. */
int sand_workbook_find_sheet (SandWorkbook *self, const char *name, GError **error);

/* A blank one beyond the end of the row. */
const SandSheetCell *sand_row_get_cell (const SandRow *self, guint column);
const char *sand_row_get (const SandRow *self, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandWorkbook, sand_workbook_unref)

G_END_DECLS
