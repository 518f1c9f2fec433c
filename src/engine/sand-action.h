/* Something that can be done in a game, and the facts that it needs. Buttons, keys, the command line and the
 * random player all work from these rows.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine-keys.h"
#include "sand-model.h"

typedef struct _SandRequest SandRequest;
typedef struct _SandResolution SandResolution;

/* What the window remembers of an argument; see sand-recall.h. The action must have a "target". */
typedef enum
{
  SAND_RECALL_NOTHING,
  SAND_RECALL_OF_PIECE,  /* what this piece last gave, so long as its target is the same */
  SAND_RECALL_OF_TARGET, /* what anyone last gave for this target, until that is put elsewhere */
} SandRecall;

/* Its value is the one given, else the one that @supply finds, else the property's default. A SAND_REQUIRED
 * argument with none of these is asked for before the rule runs, if it matters, and any other when the rule
 * first reads it.
 */
typedef struct
{
  SandProperty property;

  /* Whether a piece is worth offering. The property's kinds are the hard limit; the rule judges the rest. */
  gboolean (*suits) (SandRequest *request, SandPiece *candidate);
  /* A new value worked out from the game or its map and from earlier arguments, or NULL. */
  SandValue *(*supply) (SandRequest *request);
  /* Whether a form should show it, given the other arguments. */
  gboolean (*matters) (SandRequest *request);
  /* For a range: how far the weapon reaches, so that "close" and "long" can stand for one. */
  SandReach (*reach) (SandRequest *request);
  SandRecall recall;
  /* It is called out at the table although it is not required; see sand-call.h. */
  gboolean called;
  /* Forms leave it out until the rule asks for it. */
  gboolean asked;
  /* A player may name only his own pieces in it, as in "piece", "pieces" and "together". If there is
   * such an argument, his "piece" may be one of no side. */
  gboolean own;
  /* Whether one of its choices is worth offering, as a card is while it is in the hand. For a side, @choice
   * is its index. */
  gboolean (*offers_choice) (SandRequest *request, int choice);
  /* What one of its choices does, such as a card's text, for showing under its label. A new string, or NULL.
   * An argument that is no SAND_VALUE_CHOICE is asked with -1, for what its field says while it is empty. */
  char *(*describe_choice) (SandRequest *request, int choice);
  /* It is seldom given, so it is no reason to open a form for an action that has nothing else to ask. */
  gboolean aside;
} SandArgument;

typedef enum
{
  SAND_ACTION_UMPIRE = 1 << 0,     /* outside the rules: allowed after the end */
  SAND_ACTION_ASSIGNS = 1 << 1,    /* also takes PROPERTY=VALUE */
  SAND_ACTION_SHEET = 1 << 2,      /* without a piece, rolls for a whole army; forms list all its rolls */
  SAND_ACTION_OCCASIONAL = 1 << 3, /* belongs in a menu, not on a button */
  SAND_ACTION_BRISK =
    1 << 5, /* the sequencer's button rolls its dice at once; its own key asks for real ones */
  SAND_ACTION_DECIDES = 1 << 6,  /* its defaults stand for a decision, so the window always opens its form */
  SAND_ACTION_INSTANT = 1 << 10, /* the window rolls its dice without stopping to ask for real ones */
  SAND_ACTION_STAGES = 1 << 11,  /* once it is taken, the window opens the battle that the rules stage */
  SAND_ACTION_REPEATS = 1 << 15, /* it takes the last step again, in place of that one */
  SAND_ACTION_AS_ONE = 1 << 18,  /* its rule runs once for all the pieces that act together */
} SandActionFlags;

/* Who may take an action, besides the umpire. */
typedef enum
{
  /* Whoever has its piece or, if it takes none, its "side". With neither it moves the whole game on, and is
   * the umpire's, as is any SAND_ACTION_UMPIRE. */
  SAND_TAKER_OWNER,
  SAND_TAKER_UMPIRE,
  SAND_TAKER_ANY_PLAYER, /* for his own "side", although it is outside the rules */
} SandTaker;

/* An action belongs to a piece when its first argument is "piece", and to the game when it has no such
 * argument or does not require it. */
typedef struct
{
  const char *name;
  const char *label; /* N_(), in header capitals */
  const char *blurb; /* N_(), one sentence */
  char key;          /* the letter that starts it in the window, or 0 */
  SandActionFlags flags;
  const SandArgument *arguments; /* ends with an empty row; may be NULL */
  const SandChoice *outcomes;    /* NULL when the outcome is a number, or there is none */

  /* Objects if it is not the moment for this, from the sequence of play and @piece (or NULL) alone. It runs
   * before
   * @run, and by itself to find what is on offer, so it must be quick, and neither roll nor change anything.
   */
  void (*check) (SandResolution *r, SandPiece *piece);
  /* The rule. It may run many times for one step, so it has no effect outside @r. */
  void (*run) (SandResolution *r);
  /* For an action that stands for other steps: takes them, and says whether there were any. If there were
   * none, and for a preview, @run runs instead. */
  gboolean (*take_steps) (SandRequest *request, gboolean quietly);

  SandTaker taker;
  const char *counts; /* N_(), what an outcome that is a number counts; may be NULL */
  /* For one that every side takes in its turn: the text of its "side" that it fills in. The window shows
   * every side's on one sheet, and stays open while "side" supplies another. */
  const SandTextKey *records;
} SandAction;

gboolean sand_argument_is_called (const SandArgument *self);

guint sand_action_count_arguments (const SandAction *self);
/* The index of an argument, or -1. */
int sand_action_find_argument (const SandAction *self, SandAnyKey key);
gboolean sand_action_takes_piece (const SandAction *self);
gboolean sand_action_needs_piece (const SandAction *self);
/* An outcome in the umpire's words. */
const char *sand_action_get_outcome_label (const SandAction *self, const char *outcome);

/* What the engine makes use of, in a game that has it. */
SAND_DECLARE_KEY (KEY_TURN, SandIntKey);
SAND_DECLARE_KEY (ARG_TARGET, SandPieceKey);
SAND_DECLARE_KEY (ARG_HITS, SandIntKey);
SAND_DECLARE_KEY (ARG_TOGETHER, SandCompoundKey);
SAND_DECLARE_KEY (ACTION_MOVE, SandActionKey);
SAND_DECLARE_KEY (ACTION_NEXT, SandActionKey);
SAND_DECLARE_KEY (ARG_ROWS, SandCompoundKey);
SAND_DECLARE_KEY (ARG_TO, SandPointKey);
SAND_DECLARE_KEY (ARG_REVEAL, SandBooleanKey);
