/* What a game tells the table: who is up and what comes next, and its tables of results. Each game fills
 * these in for a view, and the sequencer and the command line show them. All text is translated and plain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

/* A fact that stays in sight, such as the cards left or the alarm. */
typedef struct
{
  char *text;
  double fraction; /* of a bar beside it; negative for none */
  gboolean urgent;
} SandGauge;

typedef struct
{
  char *label;
  SandRequest *request;
} SandButton;

/* A piece or side whose state stays in sight, such as each player's officer. */
typedef struct
{
  SandEntity *entity; /* borrowed */
  GPtrArray *facts;   /* of short texts, the most telling first */
  gboolean up;        /* it is its turn */
  gboolean done;      /* it is out of the game */
} SandStrip;

/* An action that pieces take in this phase. */
typedef struct
{
  const SandAction *action;
  gboolean (*is_due) (SandPiece *piece); /* narrows those that the rules would let take it; may be NULL */
} SandExpected;

typedef struct
{
  char *headline;   /* who is up, or the result */
  char *detail;     /* what to do next; may be NULL */
  SandSide *side;   /* who is up; borrowed, and may be NULL */
  SandPiece *piece; /* likewise */

  gboolean has_pack; /* shows the card, or the pack's back while that is SAND_NO_CARD */
  SandCard card;
  const SandChoice *phases; /* of a turn, or NULL */
  int phase;
  GArray *expected; /* of SandExpected, the main one first */
  gboolean empty;   /* the phase expects no action, and holds nothing else for the umpire either */

  GArray *strips;  /* of SandStrip */
  GArray *gauges;  /* of SandGauge */
  GArray *buttons; /* of SandButton; the first is the primary one, unless the game is over */
} SandPrompt;

SandPrompt *sand_prompt_new (SandView *view);
void sand_prompt_free (SandPrompt *self);
/* Takes @text. */
void sand_prompt_add_gauge (SandPrompt *self, char *text, double fraction, gboolean urgent);
/* Returns its facts, to be given new strings. */
GPtrArray *sand_prompt_add_strip (SandPrompt *self, SandAnyEntity entity, gboolean up, gboolean done);
/* @label is marked with N_(), or is NULL for the action's own. Returns the request, to be given arguments. */
SandRequest *
sand_prompt_add_button (SandPrompt *self, SandGame *game, const SandActionKey *action, const char *label);

void sand_prompt_expect (SandPrompt *self,
                         SandGame *game,
                         const SandActionKey *action,
                         gboolean (*is_due) (SandPiece *piece));
/* The first expected action that @piece may still take with no objection, or NULL. */
const SandAction *sand_prompt_get_expected (const SandPrompt *self, SandPiece *piece);
/* Whether there is nothing to do in this phase but press its one button, which is "next". */
gboolean sand_prompt_is_empty (const SandPrompt *self, SandView *view);

/* What becomes of a table on paper. */
typedef enum
{
  SAND_USE_READING,   /* it is printed as it is; a hand-out goes in the briefing */
  SAND_USE_REFERENCE, /* the same, on the reference sheet */
  SAND_USE_CARDS,     /* each row is a card: its title, and then its paragraphs */
  SAND_USE_COUNTERS,  /* each row is a counter: a large mark, and a small caption */
} SandReportUse;

/* A table of results, such as the score or a league. */
typedef struct
{
  char *title;
  GStrv columns;     /* their headings */
  GPtrArray *rows;   /* each a GStrv, with a cell for each column */
  gboolean charted;  /* best shown as a line for each column of numbers, against the first */
  gboolean totalled; /* its last row sums the others */
  SandReportUse use;
} SandReport;

/* Every SandReport that the game has for @view now. */
GPtrArray *sand_reports_new (SandView *view);
/* The same for its hand-outs, such as the objectives or the cards of a deck. */
GPtrArray *sand_handouts_new (SandView *view);
GPtrArray *sand_reports_new_empty (void);
/* Adds one to @reports. The title and headings are translated already, and end with NULL. */
SandReport *sand_reports_add (GPtrArray *reports, const char *title, ...) G_GNUC_NULL_TERMINATED;
/* Copies one string for each column. */
void sand_report_add_row (SandReport *self, ...) G_GNUC_NULL_TERMINATED;
/* A whole number as such a string. It lasts until the end of the enclosing block. */
#define sand_cell(number) sand_number_print ((number), (char[G_ASCII_DTOSTR_BUF_SIZE]){ 0 })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPrompt, sand_prompt_free)
