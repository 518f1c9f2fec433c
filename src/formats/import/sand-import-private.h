/* The state of an import, and the stages of reading it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-import.h"

/* Shared by an import's copies. */
typedef struct
{
  GPtrArray *all;
  SandProperty kind; /* whose choices are the game's kinds */
  const SandProperty *id, *name, *name_end, *side, *group, *notes, *number, *seat, *men;
  const SandProperty *figures, *weapon; /* NULL in a game that has none */
} SandTargets;

struct _SandImport
{
  SandWorkbook *book;
  SandGame *game;
  const SandNode *scenario;
  SandTargets *targets;
  GStrv hints; /* headings that the author has named */

  guint sheet;
  GPtrArray *rows;               /* the sheet's */
  const SandRow *header;         /* or NULL */
  guint header_row, first_row;   /* its index, and that of the first row below it */
  GPtrArray *headings, *columns; /* a string and a target for each column */

  GHashTable *meanings;            /* by "property=cell" */
  GHashTable *defaults;            /* by the name of a target */
  GHashTable *roles, *skipped;     /* by line */
  GHashTable *corrections, *noted; /* by sand_import_get_place() */
  double men_per_figure;
  gboolean kinds_from_names, removes, adds_leaders;
  gboolean proposed;        /* a person will check what is assumed */
  gboolean columns_settled; /* so no more are proposed */
  guint n_recalled;         /* rows that are mended as in the earlier import */
  int earlier;
};

/* A piece that came from the earlier import, and is still in the scenario. */
typedef struct
{
  const char *id;
  SandNode *said;          /* what the sheet gave it then */
  const SandNode *written; /* as it is now */
  const char *path;
  gboolean matched;
} SandEarlierPiece;

/* A row while it is being read. */
typedef struct
{
  SandImportRow row;
  GPtrArray *cells; /* corrected, and with ditto marks filled in */
  const char *name, *group, *side, *seat;
  const char *command; /* the formations above its own */
  SandEarlierPiece *earlier;
  SandNode *said; /* its values that the sheet gives, as against the defaults */
} SandImportEntry;

/* sand-import.c */
gpointer sand_import_get_place (guint line, guint column);
/* The first that has @target, or -1. */
int sand_import_get_column (SandImport *self, const SandProperty *target);
const char *sand_import_entry_get (const SandImportEntry *entry, int column);

/* sand-import-columns.c */
SandTargets *sand_targets_new (SandGame *game);
void sand_targets_unref (SandTargets *self);
/* Its line, or 0. @n_known receives how many of its headings are understood. */
guint sand_import_find_header (SandImport *self, GPtrArray *rows, guint *n_known);
gboolean sand_import_is_heading (SandImport *self, const char *cell);
void sand_import_map_columns (SandImport *self);
/* Of the numbers in a column; 0 if it has none. */
double sand_import_get_median (SandImport *self, int column);

/* sand-import-words.c */
/* In lower case without accents, and with a hyphen for each run of anything but letters and digits. */
char *sand_import_dup_words (const char *text);
gboolean sand_import_is_term (const char *typed, const char *name, const char *label);
/* Whether it is a dash or the like. */
gboolean sand_import_is_nothing (const char *cell);
/* The id of the side that @text names, or NULL. */
const char *sand_import_find_side (SandImport *self, const char *text);
/* The name of the kind that some word of @text points to, or NULL. */
const char *sand_import_find_arm (SandImport *self, const char *text);
/* How large a formation some word of @text names: higher for a larger, and 0 if none does. */
guint sand_import_get_rank (const char *text);
#define SAND_RANK_ARMY 6
/* How good the troops are that @text calls raw, veteran or the like: higher for better, and 0 if it does not.
 */
guint sand_import_get_grade (const char *text);
gboolean sand_import_is_total (const char *text);
/* Reads a number as rosters write them, with its thousands marked if it is @whole. @marked says whether it
 * had a footnote mark or the like. */
gboolean sand_import_parse_number (const char *text, gboolean whole, double *number, gboolean *marked);

/* The stages, in order. Each of the rows of @result is a SandImportEntry. */
void sand_import_decide_roles (SandImport *self, SandImportResult *result);
void sand_import_check_names (SandImport *self, SandImportResult *result);
void sand_import_find_formations (SandImport *self, SandImportResult *result);
/* Gives an array of SandEarlierPiece, and fills @numbers with those that no row may take. */
GPtrArray *sand_import_match (SandImport *self, SandImportResult *result, GHashTable *numbers);
void sand_import_read_pieces (SandImport *self, SandImportResult *result, GHashTable *numbers);
void sand_import_compare (SandImport *self, SandImportResult *result, GPtrArray *earlier);
void sand_import_find_leaders (SandImport *self, SandImportResult *result);
void sand_import_name_sides (SandImport *self, SandImportResult *result);
SandNode *sand_import_dup_record (SandImport *self, SandImportResult *result, GPtrArray *earlier);

/* sand-import-mends.c */
SandNode *sand_import_dup_mends (SandImport *self);
void sand_import_recall_mends (SandImport *self, const SandNode *record);

/* sand-import-record.c */
/* From the id of each piece of an earlier import to what the sheet gave it, as a list of such pairs. */
SandNode *sand_import_dup_earlier_rows (SandImport *self, int index);

/* sand-import-result.c */
/* With no @entry, it is of the whole sheet. Takes @message. */
void sand_import_warn (SandImportResult *result, const SandImportEntry *entry, int column, char *message);
const char *sand_import_keep (SandImportResult *result, char *text);
/* A copy that shares nothing. */
SandNode *sand_import_copy_node (const SandNode *node);
