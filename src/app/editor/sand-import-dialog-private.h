/* What the parts of the import dialog share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-import-dialog.h"
#include "sand-import.h"

struct _SandImportDialog
{
  AdwWindow parent_instance;

  GtkButton *confirm;
  GtkWidget *spinner, *body, *reading, *men_row, *removes_row, *leaders_row, *notice_pane, *row_editor;
  GtkWidget *faults, *show_faulty, *keep_notes, *skip_faulty;
  GtkBox *file, *defaults, *columns, *notices;
  GtkSpinButton *header, *men;
  GtkSwitch *kinds_from_names, *removes, *leaders;
  GtkLabel *summary, *fault_count, *row_title;
  GtkCheckButton *only_remarks, *go_on;
  GtkListView *list;
  GtkDropDown *role;
  GtkFlowBox *cells;

  SandDocument *document;
  SandParsedScenario *parsed; /* as the dialog opened */
  SandGame *game_copy;        /* for the one worker at a time */
  GCancellable *closing;

  GBytes *bytes;
  char *path; /* NULL for pasted cells */
  const char *encoding;
  char separator;
  gboolean needs_encoding;
  int first_sheet;       /* to open at, or -1 for the likeliest */
  GHashTable *set_aside; /* the SandImport of each other sheet that has been looked at, by its index */

  /* These three are NULL while the file cannot be read. */
  SandWorkbook *book;
  SandImport *import;
  SandImportResult *result;
  gboolean working, stale; /* a worker is reading the rows; and what it was told has changed since */
  gboolean showing;        /* it is the dialog that is changing its controls, and not the author */
  guint n_loads;

  GtkSingleSelection *selection;
  GPtrArray *shown;      /* the SandImportRow at each position in the list */
  GPtrArray *items;      /* the GtkListItems that exist */
  const SandRow *edited; /* whose cells are in the editor below the list */
};

/* Reads the file again, with another encoding or separator. */
void sand_import_dialog_load (SandImportDialog *self);
/* Has the rows read again, after any change to the import. */
void sand_import_dialog_refresh (SandImportDialog *self);
/* What was done to the present sheet is kept, should the author come back to it. */
void sand_import_dialog_change_sheet (SandImportDialog *self, guint index);

/* The choices, on the left. */
void sand_import_dialog_init_choices (SandImportDialog *self);
void sand_import_dialog_show_choices (SandImportDialog *self);
/* The words in a column of choices that the rules know, or with @known unset, that they do not. */
GPtrArray *sand_import_dialog_dup_words (SandImportDialog *self, guint column, gboolean known);

/* The notices, above the rows. */
void sand_import_dialog_show_notices (SandImportDialog *self);
/* In place of them. */
void sand_import_dialog_show_error (SandImportDialog *self, const char *message);

/* The rows, on the right. */
void sand_import_dialog_init_rows (SandImportDialog *self);
void sand_import_dialog_show_rows (SandImportDialog *self);
