/* An action with the arguments and dice that have been given so far. A front end fills one in, previews it as
 * often as it likes, and performs it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-action.h"

SandRequest *sand_request_new (SandGame *game, const SandAction *action);
SandRequest *sand_request_new_by_name (SandGame *game, const char *action, GError **error);
/* From an action's name and then NAME=VALUE words, ending with NULL. One without "=" is a G_OPTION_ERROR. */
SandRequest *sand_request_new_from_words (SandGame *game, const char *const *words, GError **error);
SandRequest *sand_request_ref (SandRequest *self);
void sand_request_unref (SandRequest *self);

SandGame *sand_request_get_game (SandRequest *self);
const SandAction *sand_request_get_action (SandRequest *self);

/* Gives an argument, taking @value; NULL withdraws it. For a SAND_ACTION_ASSIGNS action, a name that is no
 * argument's is a property's, and NULL unsets that. */
void sand_request_set (SandRequest *self, SandAnyKey key, SandValue *value);
void sand_request_set_piece (SandRequest *self, const SandPieceKey *key, SandPiece *piece);
/* The same from typed text, in which a range may be "close" or "long". */
gboolean sand_request_parse (SandRequest *self, const char *name, const char *text, GError **error);

/* An argument as it stands: given, supplied or default, or else NULL. Borrowed until the request is next
 * changed, previewed or performed. */
SandValue *sand_request_get (SandRequest *self, SandAnyKey key);
SandPiece *sand_request_get_piece (SandRequest *self, const SandPieceKey *key);
/* For a supply function that serves several arguments: which one is wanted. Ask before reading any other. */
const SandArgument *sand_request_get_sought (SandRequest *self);
gboolean sand_request_was_given (SandRequest *self, SandAnyKey key);
/* Whether @candidate is worth offering for an argument that is a piece or a list of them, and all that are.
 */
gboolean sand_request_suits (SandRequest *self, SandAnyKey key, SandPiece *candidate);
GPtrArray *sand_request_dup_candidates (SandRequest *self, SandAnyKey key);
/* The same for one of a choice's words. TRUE if @key is no argument. */
gboolean sand_request_offers_choice (SandRequest *self, SandAnyKey key, int choice);

/* Results from real dice and cards, separated by commas, in the order that the rule rolls. Each is the result
 * as the rule reads it, or the faces joined by "/", or a card. The program rolls the rest. */
void sand_request_set_dice (SandRequest *self, const char *results);
/* The same for the one roll with this key; NULL or "" leaves it to the program again. */
void sand_request_type_roll (SandRequest *self, const char *key, const char *result);
const char *sand_request_get_typed_roll (SandRequest *self, const char *key);
/* For people typing at the table: what is given for a roll of one die is its face, and never the hits or the
 * total that the rule reads from it. */
void sand_request_read_single_dice_as_faces (SandRequest *self);
/* Has the program throw that roll for real, so that a preview shows its result and goes on to the next. */
void sand_request_throw_roll (SandRequest *self, const char *key);
/* "Allow Anyway": overrules objections, and logs that as a ruling. */
void sand_request_set_forced (SandRequest *self, gboolean forced);

typedef enum
{
  SAND_VERDICT_READY,     /* taken, or in a preview, ready to take with nothing left to roll */
  SAND_VERDICT_ROLL,      /* only in a preview: ready to take, with dice still to throw */
  SAND_VERDICT_QUESTION,  /* an argument is missing */
  SAND_VERDICT_OBJECTION, /* against the rules; force it to go on */
  SAND_VERDICT_ERROR,     /* nonsense, or an impossible typed result */
} SandVerdictType;

/* One sort of thing that a step would leave undone; see sand-lapse.h. */
typedef struct
{
  char *text;
  GPtrArray *pieces;  /* that it concerns, borrowed */
  guint n_objections; /* that it drew; none for a reminder */
} SandLeftover;

typedef struct
{
  SandVerdictType type;
  char *message;                /* the question, the objections with their rules, or the error; else NULL */
  const SandArgument *question; /* what is missing */
  SandPiece *question_for;      /* whose owner must answer that, or NULL for whoever made the request */

  /* What happened, or would. Only its first @n_settled lines are sure: the rest rest on scratch dice, and are
   * there for a sheet to list the rolls to come. */
  SandStep *step;
  guint n_settled;
  const SandRoll *next_roll; /* the first that a preview has no result for, or NULL; ignore its result */
  GArray *leftovers;         /* of SandLeftover, or NULL if there are none */

  gboolean forbidden; /* the error is that a player asked for what is not his to do */
} SandVerdict;

/* Runs the rule and takes it all back. It throws no real dice unless told to, so it gives nothing away.
 * (transfer full) */
SandVerdict *sand_request_preview (SandRequest *self);
/* Takes the step if the verdict is SAND_VERDICT_READY, and otherwise changes nothing. The same request throws
 * the same dice, so answering a question or forcing an objection keeps what was rolled. (transfer full) */
SandVerdict *sand_request_perform (SandRequest *self);
void sand_verdict_free (SandVerdict *self);
/* Returns TRUE if the verdict is READY or ROLL, and otherwise sets @error. */
gboolean sand_verdict_propagate (const SandVerdict *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRequest, sand_request_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandVerdict, sand_verdict_free)

/* What was said for each piece, where a SAND_ACTION_SHEET action takes that. */
SAND_DECLARE_KEY (ARG_ROWS, SandCompoundKey);
