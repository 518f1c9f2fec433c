/* A request that has been committed to the game itself, and goes on by stages while others give their part:
 * the umpire his leave, and each player his own answers and dice. Play goes on meanwhile, and each stage is
 * judged against the game as it then stands.
 *
 * A die that has fallen stays as it fell, none is thrown before its turn, and the umpire is asked if a roll
 * has changed since it fell. So there is nothing to be gained by waiting.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

typedef struct _SandCommitment SandCommitment;

typedef enum
{
  SAND_WAIT_NONE,   /* it has been taken */
  SAND_WAIT_LEAVE,  /* the umpire's, to begin, to overrule an objection or to change a roll */
  SAND_WAIT_ANSWER, /* to its question */
  SAND_WAIT_ROLL,
  SAND_WAIT_CHANGE, /* it has become nonsense */
} SandWait;

/* From a player's request, which must have been signed with a key. It waits for leave until it goes on.
 * @serial sets its dice apart: it is above 0, and no earlier request of that giver's has waited with it. */
SandCommitment *sand_commitment_new (SandRequest *request, guint serial);
/* From the umpire's own, signed likewise. It will wait for the dice of @seat and no other. */
SandCommitment *sand_commitment_new_for_seat (SandRequest *request, const char *seat, guint serial);
void sand_commitment_free (SandCommitment *self);

/* Each goes as far as it can, and takes the step if that is to the end. The rule runs, and the game's
 * signals come, in the desktop's language. */
void sand_commitment_go_on (SandCommitment *self);
/* Gives the leave, or throws the dice, that it waits for. */
void sand_commitment_allow (SandCommitment *self);
/* Gives the answer or the roll, in which one die is its face. With NULL, the program throws this roll and its
 * owner's later ones. An impossible @text changes nothing. */
gboolean sand_commitment_answer (SandCommitment *self, SandView *answerer, const char *text, GError **error);

SandWait sand_commitment_get_wait (SandCommitment *self);
/* Whether it is past taking back, since dice may have fallen or a secret taken effect. */
gboolean sand_commitment_has_begun (SandCommitment *self);
/* The id of the seat that it waits for, or NULL if it is the umpire. */
const char *sand_commitment_get_awaited_seat (SandCommitment *self);
/* What it waits for; each may be NULL. The roll has no result. */
const SandArgument *sand_commitment_get_question (SandCommitment *self);
const SandRoll *sand_commitment_get_roll (SandCommitment *self);
/* Why it waits, for the umpire alone. */
char *sand_commitment_dup_reason (SandCommitment *self);
/* The working so far that @view may see, as a new array that borrows each const SandLine. */
GPtrArray *sand_commitment_dup_working (SandCommitment *self, SandView *view);

/* The same request on @view's game, without whatever names a piece that it does not show. */
SandRequest *sand_commitment_dup_request (SandCommitment *self, SandView *view);
/* Whether a piece that acts in it acts in @request too. */
gboolean sand_commitment_shares_actor (SandCommitment *self, SandRequest *request);

/* To keep it over a restart. The tree holds secrets. @asker is the view of its giver, or the umpire's. */
SandNode *sand_commitment_to_node (SandCommitment *self);
SandCommitment *sand_commitment_new_from_node (SandNode *node, SandView *asker, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCommitment, sand_commitment_free)
