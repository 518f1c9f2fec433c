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

/* The header, and a line for each piece. */
void sand_journal_begin (SandJournal *self, SandGame *game, const SandScenario *scenario);
void sand_journal_append (SandJournal *self, SandStep *step, SandMotion motion);

typedef enum
{
  SAND_JOURNAL_WHOLE,
  SAND_JOURNAL_TORN,    /* its last line was never finished */
  SAND_JOURNAL_DAMAGED, /* a finished line is wrong */
} SandJournalState;

/* Rebuilds a game from all of @text that can be trusted, and keeps that much. Takes @text. Unless it was
 * whole,
 * @notice says what was dropped. Fails if the starting state is not all there. @file is for messages. */
SandGame *sand_journal_read (SandJournal *self,
                             GString *text,
                             const char *file,
                             SandJournalState *state,
                             char **notice,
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
