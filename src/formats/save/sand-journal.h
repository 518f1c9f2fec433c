/* The lines of a saved game, apart from the file that they are kept in. docs/formats.md describes them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-scenario.h"

#define SAND_MAX_SAVE ((gsize) 1024 * 1024 * 1024)

typedef struct
{
  GString *text;   /* every line that can be trusted, each with its end */
  guint n_records; /* lines that are not blank */
  char *scenario;  /* the text that the game started from */
} SandJournal;

void sand_journal_clear (SandJournal *self);

/* The header and a line for each piece, twice over. @scenario is the text that the game started from. */
void sand_journal_begin (SandJournal *self, SandGame *game, const char *scenario);
void sand_journal_append (SandJournal *self, const SandHistoryMove *move);

typedef enum
{
  SAND_JOURNAL_WHOLE,
  SAND_JOURNAL_TORN,    /* its last line was never finished */
  SAND_JOURNAL_DAMAGED, /* more than that is lost or in doubt */
} SandJournalState;

/* What reading found. */
typedef struct
{
  SandJournalState state;
  char *notice;       /* what was dropped, mended or is in doubt; NULL if all was well */
  guint format;       /* that the file is in */
  gboolean rewritten; /* the journal does not begin as the file does, which was old or has been mended */
} SandJournalReport;

/* Rebuilds a game from all of @text that can be trusted, and keeps that much, in the present format. Takes
 * @text. Fails if no starting state can be read. @file is for messages. */
SandGame *sand_journal_read (SandJournal *self,
                             GString *text,
                             const char *file,
                             SandJournalReport *report,
                             GError **error);

/* For the writer and the readers alone */

/* Each line ends with this, eight hexadecimal digits and "}. */
#define SAND_JOURNAL_SEAL ",\"check\":\""
/* The digits for the @length bytes before the seal of record @number, so that a line out of place fails too.
 */
void sand_journal_sum (const char *line, gsize length, guint number, char digits[9]);

extern const SandChoice sand_journal_line_types[];
extern const SandChoice sand_journal_dice_types[];

/* Makes a step's changes and gives the step, or changes nothing and gives NULL. */
SandStep *sand_journal_read_step (SandGame *game, SandNode *record, SandProblems *problems);
/* Makes the move that a line after the start records, or changes nothing and gives FALSE. */
gboolean sand_journal_read_move (SandGame *game, SandNode *record, SandProblems *problems);

/* A place in the text of a saved game. */
typedef struct
{
  const GString *text;
  gsize next;        /* where the line after the present one starts */
  guint line;        /* the present one's, from 1 */
  gboolean finished; /* whether it has an end */
  guint n_records;   /* lines that have been read, but for blank ones */
  SandProblems *problems;
} SandJournalCursor;

/* Moves to the next line that is not blank. */
gboolean sand_journal_cursor_skip (SandJournalCursor *self, const char **line, gsize *length);
/* NULL at the end of the text, or after reporting a problem. With @changed, a line that fails its check is no
 * problem, and sets that instead. */
SandNode *sand_journal_cursor_read (SandJournalCursor *self, gboolean *changed);
gboolean sand_journal_cursor_has_failed (SandJournalCursor *self);
/* "FILE:LINE:COLUMN: message" */
char *sand_journal_cursor_describe_failure (SandJournalCursor *self, const char *file);

/* One copy of the header and the starting pieces. */
typedef struct
{
  SandGame *game;
  char *scenario;
  guint format;
  char *doubts; /* which lines failed their checks; NULL if none did */
} SandJournalStart;

/* Leaves @cursor after them, or at the fault. */
gboolean sand_journal_read_start (SandJournalCursor *cursor, const char *file, SandJournalStart *start);
void sand_journal_start_clear (SandJournalStart *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SandJournalStart, sand_journal_start_clear)
