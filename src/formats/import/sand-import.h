/* Turning the rows of a spreadsheet into pieces. Each row that is not blank becomes a piece, or is named in a
 * problem; whatever has no property to go to is kept in the piece's notes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-csv.h"
#include "sand-engine.h"

G_BEGIN_DECLS

typedef struct _SandImport SandImport;

/* It finds the header, helped by @headings, which may be NULL, and maps each column that is named after a
 * property. */
SandImport *sand_import_new (const char *text, SandGame *game, const char *const *headings);
void sand_import_free (SandImport *self);

/* The line that the header is on, or 0 for none. Setting it maps the columns afresh. */
guint sand_import_get_header (SandImport *self);
void sand_import_set_header (SandImport *self, guint line);
/* Also maps columns with the usual other headings, such as "Unit" and "Strength". For when a person will
 * check. */
void sand_import_guess (SandImport *self);

guint sand_import_get_n_columns (SandImport *self);
const char *sand_import_get_heading (SandImport *self, guint column);
/* By its heading, or else its number from 1. -1 if there is none. */
int sand_import_find_column (SandImport *self, const char *heading);
/* The different things written in a column, in order, and no more than @most. */
GPtrArray *sand_import_dup_cells (SandImport *self, guint column, guint most);

/* Each SandProperty that a column can fill: the id, the kind, and those of every kind of piece. */
GPtrArray *sand_import_get_targets (SandImport *self);
const SandProperty *sand_import_find_target (SandImport *self, const char *name, GError **error);
/* NULL means the notes. Any other column that had @target loses it. */
const SandProperty *sand_import_get_target (SandImport *self, guint column);
void sand_import_set_target (SandImport *self, guint column, const SandProperty *target);

/* What a cell means for @target, as it would be typed; "" if nothing. */
char *sand_import_dup_meaning (SandImport *self, const SandProperty *target, const char *cell);
void
sand_import_set_meaning (SandImport *self, const SandProperty *target, const char *cell, const char *value);
/* The value for rows that give none; NULL withdraws it. */
void sand_import_set_default (SandImport *self, const SandProperty *target, const char *value);

/* A sequence of pieces, each with the line of its row. A problem's column counts cells. */
SandNode *sand_import_read (SandImport *self, SandProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandImport, sand_import_free)

G_END_DECLS
