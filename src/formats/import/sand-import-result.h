/* What an import would do, row by row. Each row that is not blank gives a piece, heads a formation, or is
 * named in a problem. It shares no node with anything else, so it may pass to another thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-workbook.h"

G_BEGIN_DECLS

typedef enum
{
  SAND_ROW_UNDECIDED,
  SAND_ROW_PIECE,
  SAND_ROW_FORMATION, /* or an army */
  SAND_ROW_LEFT_OUT,  /* a title, a total or a footnote */
} SandRowRole;

typedef struct
{
  const SandRow *source;
  SandRowRole role;
  gboolean skipped, faulty;
  guint first_problem, n_problems;
  const char *title;
  guint depth; /* the number of headings over it */

  /* The rest are of a piece. */
  SandNode *piece;   /* as it is written if it is new; NULL if it is skipped, or has no kind */
  const char *path;  /* where it is written already, or NULL */
  SandNode *changes; /* to what is written there, with null for a key to take out */
  const char *news;  /* those changes, for a person; or NULL */
  SandNode *leader;  /* to be added to its formation, or NULL */
  const char *seat;  /* that it is to be handed to, or NULL */
  const char *army;  /* the name that its side is to take, or NULL */
} SandImportRow;

typedef struct
{
  SandWorkbook *book;
  GPtrArray *rows;        /* each a SandImportRow */
  SandProblems *problems; /* whose columns count cells; those of no one row have line 0 */
  guint n_new, n_changed, n_same, n_faulty;
  guint n_unled, n_leaders; /* formations that have no leader, and how many are to get one */

  GPtrArray *missing; /* the ids of pieces that came from the earlier import, and are no longer listed */
  gboolean removes;   /* them */
  SandNode *record;   /* for the scenario's "imports"; NULL for pasted cells */
  int earlier;        /* the index of the one that it replaces, or -1 */
  GStringChunk *strings;
} SandImportResult;

SandImportResult *sand_import_result_ref (SandImportResult *self);
void sand_import_result_unref (SandImportResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandImportResult, sand_import_result_unref)

G_END_DECLS
