/* What the parts of a commitment share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-commitment.h"
#include "sand-engine-private.h"

struct _SandCommitment
{
  SandRequest *request;   /* of the game itself */
  char *only_seat;        /* of the umpire's own: the one seat that it waits for */
  GHashTable *thrown_for; /* the ids of the seats whose dice the program throws */
  GHashTable *allowed;    /* the objections that the umpire has overruled */
  gboolean begun;

  /* From the latest run, whose first @n_lines have happened. */
  SandWait wait;
  SandVerdict *verdict;
  guint n_lines;
  char *awaited_seat;
};

/* Takes @request. */
SandCommitment *sand_commitment_new_empty (SandRequest *request);
/* Each finds what it waits for, and takes no step. The second throws dice even if it has not begun, and gives
 * TRUE if nothing is awaited. */
void sand_commitment_review (SandCommitment *self);
gboolean sand_commitment_run_stage (SandCommitment *self);
/* The lines whose objections the umpire is shown, which run on to the next roll; and his overruling of those.
 */
guint sand_commitment_count_shown (SandCommitment *self);
void sand_commitment_overrule (SandCommitment *self, guint n_lines);

/* Keeps a copy of @roll as fallen. */
void sand_request_keep_fallen (SandRequest *self, const SandRoll *roll);
gboolean sand_request_has_fallen (SandRequest *self, const SandRoll *roll);
SandNode *sand_request_fallen_to_node (SandRequest *self);
void sand_request_read_fallen (SandRequest *self, SandNode *rolls);
