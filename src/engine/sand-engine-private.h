/* What the engine's parts tell each other, and nobody else.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-kept-dice.h"
#include "sand-oracle.h"
#include "sand-paths.h"
#include "sand-throw.h"

/* PROPERTY=VALUE. Typed text waits for the run, when the entity that it is for is known. */
typedef struct
{
  char *name;
  SandNode *value;
} SandAssignment;

typedef struct
{
  SandValue *given;
  SandValue *found;   /* supplied, or the default */
  SandRangeBand band; /* from which what is given is worked out afresh */
  gboolean sought;
  gboolean recalled; /* what is given comes from the history */
  gboolean by_owner; /* what is given comes from the player whom the rule asked for it */
} SandAnswer;

struct _SandRequest
{
  SandGame *game;
  const SandAction *action;
  SandView *asker;     /* NULL for the umpire */
  SandAnswer *answers; /* one for each argument */
  GArray *assignments; /* may be NULL, as may the next three */
  GStrv dice;
  GHashTable *typed;          /* from a roll's key to its result */
  GHashTable *thrown;         /* keys */
  const SandArgument *sought; /* whose supply function is running */
  gboolean forced;
  gboolean recalls_all; /* and not only what is remembered of the target */
  gboolean reads_faces; /* for a roll of one die */
  int throws;

  char *giver, *key;           /* for its step */
  guint serial;                /* of its commitment, or 0 */
  GHashTable *fallen;          /* from a key to the SandRoll that fell before it had to wait; may be NULL */
  const SandArgument *usurped; /* that the asker gave, although the last run found it another's to give */

  /* While a step is run again. The ids are those that later steps give to pieces. */
  SandStep *recorded;
  SandKeptDice *kept;
  GHashTable *reserved_ids;
};

/* Looks for every argument afresh, and gives the first required one that has no value, or NULL. */
const SandArgument *sand_request_settle (SandRequest *self);
/* Takes @value. */
void sand_request_assign (SandRequest *self, const char *name, SandNode *value);
/* Gives an argument, or makes an assignment, as a file writes it. */
gboolean sand_request_read (SandRequest *self, const char *name, SandNode *node, GError **error);
/* Performs it, quietly or not, and gives the question if there is one. */
SandVerdictType sand_request_try (SandRequest *self, gboolean quietly, const SandArgument **question);
/* What was given, as a step keeps it, and a request made from that. */
SandNode *sand_request_dup_arguments (SandRequest *self);
SandRequest *sand_request_new_from_step (SandGame *game, SandStep *step, GError **error);

/* Why the player who is asking may not, or NULL. */
char *sand_request_dup_prohibition (SandRequest *self);
SandVerdict *sand_request_preview_for_player (SandRequest *self);
SandVerdict *sand_request_perform_for_player (SandRequest *self);
/* The same request of the game itself. */
SandRequest *sand_request_dup_for_source (SandRequest *self);
/* Whether @asker may say what the roll on @line showed. */
gboolean sand_view_may_type (SandView *asker, const SandLine *line);
/* Puts into @roll, which the program has just thrown, as much as will do of what fell for it before the
 * request had to wait. FALSE if nothing will. */
gboolean sand_request_recall_fallen (SandRequest *self, SandRoll *roll);

typedef enum
{
  SAND_RUN_PLAY,    /* the game's own dice */
  SAND_RUN_PREVIEW, /* scratch dice, wherever there is no typed or thrown result */
  SAND_RUN_TRIAL,   /* results picked by an oracle */
} SandRunMode;

/* These run the rule and leave its changes made, whatever the verdict. The second keeps no working. */
SandVerdict *sand_request_resolve (SandRequest *request, SandRunMode mode);
SandVerdictType
sand_request_resolve_quietly (SandRequest *self, SandStep *step, const SandArgument **question);

struct _SandResolution
{
  SandGame *game;
  SandRequest *request;
  SandStep *step;
  SandRunMode mode;
  gboolean recording; /* of the working */
  SandAudience audience;
  SandPiece *doer; /* of a secret deed, or NULL */

  /* Once it rests on scratch dice or a missing argument, what a run objects to or asks for means nothing. */
  gboolean unsure;
  guint n_settled;
  const SandRoll *next_roll;
  const SandArgument *question;
  SandPiece *question_for;
  char *error;
  guint n_objections;
  GArray *leftovers; /* may be NULL */
  /* The game's count as this part of the run began. Once that has risen, an objection is only a guess. */
  guint n_withheld_reads;

  guint64 spent[SAND_N_BUDGETS];
  SandOracle *oracle;
  gboolean has_outcome;
  const char *outcome; /* NULL when it is the number */
  int outcome_number;

  gboolean leaves_rolls; /* see sand-unrolled.h */
  guint n_rolls;
  guint n_dice_used;
  guint n_keys_used; /* of the request's typed and thrown rolls */
  gboolean sets_real_dice_aside;
  GHashTable *occurrences;

  guint n_changes_settled;
  GSList *done_in_round;     /* the functions given to sand_settle_once() */
  GHashTable *first_changes; /* an index over the first n_changes_indexed changes */
  guint n_changes_indexed;
};

/* @step is borrowed, and must have no changes yet. */
void sand_resolution_init (SandResolution *r,
                           SandGame *game,
                           SandRequest *request,
                           SandStep *step,
                           SandRunMode mode,
                           gboolean recording);
void sand_resolution_clear (SandResolution *r);
/* The objections to the moment, and then the rule itself. */
void sand_resolution_check (SandResolution *r);
void sand_resolution_run (SandResolution *r);
/* The same for each of the request's pieces in turn. */
void sand_resolution_run_together (SandResolution *r);
/* Round a step's one run, in case it is a secret deed. */
void sand_resolution_begin_deed (SandResolution *r);
void sand_resolution_end_deed (SandResolution *r);
/* After one of several runs in a step: its headline becomes a line of news, and its outcome is forgotten. */
void sand_resolution_end_part (SandResolution *r);
/* All that follows the rule: consequences, events and the count of rolls. */
void sand_resolution_finish (SandResolution *r);
/* Numbers the pieces that need it, which came by an event if they are @reinforcements. */
void sand_resolution_number (SandResolution *r, guint first_change, gboolean reinforcements);
/* Prepares, settles and numbers every entity of a new game. */
void sand_resolution_prepare_all (SandResolution *r);
void sand_resolution_doubt (SandResolution *r);
void sand_resolution_roll_back (SandResolution *r, guint n_changes);
/* Takes back the changes from @first_change on, and marks what they set as left to roll. */
void sand_resolution_leave_to_roll (SandResolution *r, guint first_change);
/* Refuses, whether or not the run is sure. Takes @message. */
void sand_resolution_fail (SandResolution *r, char *message);
/* The objections among a step's first @n_lines lines, each with its rule. */
char *sand_step_dup_objections (SandStep *step, guint n_lines);

extern const SandProperty sand_roll_count_properties[];
void sand_count_rolls (SandResolution *r);

/* What passes between the rolls of one SandThrow. */
typedef struct
{
  guint16 *faces;
  int n_faces;        /* 0 if only a result was typed, or nobody needs them */
  char *rest;         /* the faces that were typed after this roll's own, or NULL */
  const char *typed;  /* the same, when they are this roll's */
  gboolean is_second; /* so one number typed for one die is its face */
} SandThrown;

/* One roll of @throw's dice, with none rolled again. */
int sand_resolution_throw (SandResolution *r, const SandThrow *throw, SandThrown *thrown);

/* How far a run has got through its real dice, to go back to. */
typedef struct _SandRollCount SandRollCount;

SandRollCount *sand_roll_count_new (SandResolution *r);
void sand_roll_count_restore (const SandRollCount *self, SandResolution *r);
void sand_roll_count_free (SandRollCount *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRollCount, sand_roll_count_free)
/* Looks for no more real dice in this run. FALSE if some have yet to be used. */
gboolean sand_resolution_set_real_dice_aside (SandResolution *r);

/* Ends @text after @count faces, and gives a copy of the rest, or NULL if there is none. */
char *sand_typed_faces_cut (char *text, int count);
/* Reads a typed result. @faces receives a new array, or NULL when only the result was given. */
gboolean sand_typed_result_parse (const char *text,
                                  const SandDice *dice,
                                  int n_left,
                                  int *result,
                                  guint16 **faces,
                                  char **complaint);

/* A free id made from @stem: the one that was recorded, if the step is being run again. */
char *sand_request_dup_new_id (SandRequest *self, const char *stem);
/* Adds to a set the borrowed id of each piece that @step added. */
void sand_step_collect_new_ids (SandStep *step, GHashTable *ids);
/* What sand_request_type_roll() knows a roll by. @occurrence counts from 1. */
char *sand_roll_dup_key (const char *roller, const char *purpose, guint occurrence);

/* The SplitMix64 finaliser. */
guint64 sand_mix (guint64 x);
