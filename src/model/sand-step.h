/* One thing that happened: the action, its rolls, its working, and exactly what it changed.
 * Undo and redo apply the changes backwards and forwards, and run no rule.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-dice.h"
#include "sand-message.h"
#include "sand-piece.h"

/* A citation is a rule's number and whose rule it is: "B19 T", "B1 R" or "B6 S". */
typedef enum
{
  SAND_MARK_NONE,
  SAND_MARK_TEXT,     /* T: as its author wrote it */
  SAND_MARK_RULING,   /* R: our reading of something unclear */
  SAND_MARK_STAND_IN, /* S: ours, where the text has a hole */
} SandMark;

/* Both take NULL. */
SandMark sand_citation_get_mark (const char *citation);
char *sand_citation_dup_rule (const char *citation);
/* "text", "ruling" or "stand-in", with a label; NULL for SAND_MARK_NONE. */
const SandChoice *sand_mark_get_term (SandMark mark);

typedef enum
{
  SAND_CHANGE_VALUE,
  SAND_CHANGE_ADD,    /* of a piece with nothing set; its values follow */
  SAND_CHANGE_REMOVE, /* of a piece whose values have all been unset */
} SandChangeType;

typedef struct
{
  SandChangeType type;
  SandEntity *entity;
  guint slot; /* for a piece added or removed, its index in the game */
  SandValue *before, *after;
} SandChange;

/* Who is the better for a die that makes its number. */
typedef enum
{
  SAND_FAVOURS_ROLLER,
  SAND_FAVOURS_ENEMY,  /* it harms the piece or side that rolls it */
  SAND_FAVOURS_NOBODY, /* it only chooses between two courses */
} SandFavour;

typedef struct
{
  char *key;        /* the same whenever this action makes this roll; see sand_request_type_roll() */
  char *purpose;    /* N_() */
  char *piece;      /* an id, or NULL */
  char *piece_name; /* or NULL */
  SandDice dice;
  int result;     /* as the rule reads it: the hits, the total, the face or the card */
  guint16 *faces; /* one for each die, or NULL when only the result was typed */
  gboolean typed;
  SandFavour favours;
} SandRoll;

/* "11 dice, 4+: 6 hits", without the faces. */
char *sand_roll_describe (const SandRoll *self);
/* "3rd Sepoys · Fire" */
char *sand_roll_dup_name (const SandRoll *self);

typedef enum
{
  SAND_LINE_WORKING,   /* a fact, a modifier or a routine result */
  SAND_LINE_ROLL,      /* has a roll, and no message */
  SAND_LINE_NEWS,      /* a result to read out */
  SAND_LINE_OBJECTION, /* in a step that was taken, one that the umpire overruled */
} SandLineType;

/* How much a line of news matters, lightest first. An arrival, and all above it, is leading news: it heads
 * its step, has a banner, and goes into the report's story. */
typedef enum
{
  SAND_WEIGHT_ROUTINE,
  SAND_WEIGHT_SETBACK, /* casualties, a wound, or a unit out of hand */
  SAND_WEIGHT_ARRIVAL,
  SAND_WEIGHT_ROUT,
  SAND_WEIGHT_LOSS,  /* a death, a sinking, a collapse, or the end of a unit */
  SAND_WEIGHT_EVENT, /* it concerns everyone: the alarm, an explosion, or a scenario's event */
  SAND_N_WEIGHTS,
} SandWeight;

extern const SandChoice sand_weights[];

typedef struct
{
  SandLineType type;
  SandAudience audience;
  char *citation; /* or NULL */
  SandMessage *message;
  SandRoll *roll;
  SandWeight weight; /* of news */
} SandLine;

/* The line in the umpire's language; for a roll, with its piece and purpose. */
char *sand_line_translate (const SandLine *self);

#define SAND_TYPE_STEP (sand_step_get_type ())
G_DECLARE_FINAL_TYPE (SandStep, sand_step, SAND, STEP, GObject)

/* Filled in by whatever makes the step, and read-only once it is in a history. */
struct _SandStep
{
  GObject parent_instance;

  char *action;
  SandNode *arguments; /* a mapping */
  char *outcome;       /* or NULL */
  SandMessage *headline;
  SandAudience audience; /* who may know that it happened */
  GStrv seats;           /* and the seats that may besides, each as sand_seat_dup_key() gives it; or NULL */
  gboolean ruling;       /* an edit, an overruled objection or a roll taken again */
  char *giver;           /* the id of the seat or side that asked for it; NULL if the umpire did */
  char *key;             /* that a phone sent with its request, or NULL */
  int throws;            /* how many times its dice were thrown before */
  GArray *lines;         /* of SandLine */
  guint n_secret_lines;  /* the first so many tell of a secret deed, and are only for @seats */
  GArray *changes;       /* of SandChange */
  SandStep *earlier;     /* that a correction replaced with this one, or NULL */
  gboolean amended;      /* by that correction, and not merely taken again after it */
  GPtrArray *dropped;    /* the steps that corrections took out just before this one, or NULL */
};

SandStep *sand_step_new (const char *action);
/* A new step that says all that @self does, and changes nothing. The two share their lines. */
SandStep *sand_step_copy_working (SandStep *self);
/* @arguments is a mapping, and never NULL. */
void sand_step_take_arguments (SandStep *self, SandNode *arguments);
char *sand_step_dup_headline (SandStep *self);
gboolean sand_step_has_rolls (SandStep *self);
gboolean sand_step_has_news (SandStep *self);

/* Each makes a change at once, silently, and records it. sand_step_store() takes @value. */
void sand_step_store (SandStep *self, SandEntity *entity, guint slot, SandValue *value);
SandPiece *sand_step_add_piece (SandStep *self, SandGame *game, const SandKind *kind, const char *id);
void sand_step_remove_piece (SandStep *self, SandPiece *piece);

/* Silent. Use the history to undo and redo a step that was taken. */
void sand_step_revert (SandStep *self);
void sand_step_apply (SandStep *self);
/* Takes back and forgets all but the first @n_changes changes. */
void sand_step_roll_back (SandStep *self, guint n_changes);
