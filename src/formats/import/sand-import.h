/* How the rows of one sheet are to become pieces: first as it looks, and then as the author says. Whatever
 * has no property to go to is kept in the notes of its piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-import-result.h"

G_BEGIN_DECLS

typedef struct _SandImport SandImport;

/* It starts on the first sheet that looks like an order of battle. @scenario is the tree that @game was read
 * from, which must outlive it, or NULL. @headings help to find the header, and may be NULL. */
SandImport *
sand_import_new (SandWorkbook *book, SandGame *game, const SandNode *scenario, const char *const *headings);
/* One for another thread, whose @game is a copy that no other thread uses. */
SandImport *sand_import_copy (SandImport *self, SandGame *game);
void sand_import_free (SandImport *self);

/* Setting the sheet, or the line of the header (0 for none), maps the columns afresh. */
guint sand_import_get_sheet (SandImport *self);
void sand_import_set_sheet (SandImport *self, guint index);
guint sand_import_get_header (SandImport *self);
void sand_import_set_header (SandImport *self, guint line);

/* Columns */

guint sand_import_get_n_columns (SandImport *self);
const char *sand_import_get_heading (SandImport *self, guint column);
/* By its heading, or else its number from 1. -1 if there is none. */
int sand_import_find_column (SandImport *self, const char *heading);
/* The different things written in a column, in order, and no more than @most. */
GPtrArray *sand_import_dup_cells (SandImport *self, guint column, guint most);

/* Each SandProperty that a column can fill: the kind first, those of every kind of piece, and a few that are
 * read in a way of their own, such as the men. */
GPtrArray *sand_import_get_targets (SandImport *self);
const SandProperty *sand_import_find_target (SandImport *self, const char *name, GError **error);
/* NULL means the notes. Any other column that had @target loses it, unless it is the group. */
const SandProperty *sand_import_get_target (SandImport *self, guint column);
void sand_import_set_target (SandImport *self, guint column, const SandProperty *target);

/* Men */

gboolean sand_import_counts_men (SandImport *self);
/* Reads the column of figures as men if its numbers are too large for figures, or @regardless of them. */
void sand_import_look_for_men (SandImport *self, gboolean regardless);
/* 0 until it is given. */
double sand_import_get_men_per_figure (SandImport *self);
void sand_import_set_men_per_figure (SandImport *self, double men);

/* Words */

/* What a cell means for @target, as it would be typed; "" if nothing. */
char *sand_import_dup_meaning (SandImport *self, const SandProperty *target, const char *cell);
void
sand_import_set_meaning (SandImport *self, const SandProperty *target, const char *cell, const char *value);
/* The value for rows that give none, or NULL. */
const char *sand_import_get_default (SandImport *self, const SandProperty *target);
void sand_import_set_default (SandImport *self, const SandProperty *target, const char *value);
/* Whether a name such as "3rd Hussars" gives the kind, ahead of the default. */
gboolean sand_import_get_kinds_from_names (SandImport *self);
void sand_import_set_kinds_from_names (SandImport *self, gboolean wanted);
/* The headings that look like whole armies, each of which can be given a side as its meaning. */
GPtrArray *sand_import_dup_armies (SandImport *self, guint most);
/* For when a person will check: fills in a likely kind, side and men to a figure, pairs the armies that the
 * sheet names with the sides, and its grades of troops with those of the rules. */
void sand_import_propose (SandImport *self);
/* Whether each formation that has no leader is given one. */
void sand_import_set_adds_leaders (SandImport *self, gboolean wanted);

/* Single rows and cells */

void sand_import_set_role (SandImport *self, guint line, SandRowRole role);
void sand_import_set_skipped (SandImport *self, guint line, gboolean skipped);
gboolean sand_import_is_skipped (SandImport *self, guint line);
/* As it has been corrected. */
const char *sand_import_get_cell (SandImport *self, const SandRow *row, guint column);
void sand_import_correct (SandImport *self, guint line, guint column, const char *text);
/* Has one cell go to the notes, whatever its column is for. */
void sand_import_keep_as_note (SandImport *self, guint line, guint column);

/* Earlier imports, which a scenario lists under "imports" */

guint sand_import_count_earlier (SandImport *self);
/* Its file and sheet, for a person. */
char *sand_import_describe_earlier (SandImport *self, guint index);
/* The one that the sheet is a new version of, or -1. It came from @file, or with NULL from one named much as
 * this is, and was not for another @side, which may be NULL. */
int sand_import_find_earlier (SandImport *self, const char *file, const char *side);
/* The one whose pieces are updated, or -1. */
int sand_import_get_earlier (SandImport *self);
void sand_import_set_earlier (SandImport *self, int index);
/* Takes up its columns, words, defaults and men to a figure, and what was done to single rows. */
void sand_import_recall (SandImport *self);
/* Whether its pieces that the sheet no longer lists are removed. They are kept unless this is set. */
void sand_import_set_removes (SandImport *self, gboolean removes);
/* The first sheet that looks like an order of battle and has not been imported, or -1. */
int sand_import_find_fresh_sheet (SandImport *self);
/* The one to go on to, or -1: after an update, a later sheet that was imported too; otherwise a fresh one. */
int sand_import_find_next_sheet (SandImport *self);

/* (transfer full) */
SandImportResult *sand_import_read (SandImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandImport, sand_import_free)

G_END_DECLS
