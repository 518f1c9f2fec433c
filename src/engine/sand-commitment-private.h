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

  /* Once dice have fallen: how many lines the last stage left standing, a digest of them, and whether play
   * has since made them read otherwise. */
  guint n_noted_lines;
  char *noted_working;
  gboolean working_changed;

  /* From the latest run, whose first @n_lines have happened. */
  SandWait wait;
  SandVerdict *verdict;
  guint n_lines;
  char *awaited_seat;
  const SandRoll *changed; /* as it fell, if that is why it waits for leave */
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

/* The fallen roll whose change stops the latest run, or NULL. The other two are for @changed. Once that is
 * accepted its faces stand, and only what they cannot tell is rolled anew. */
const SandRoll *sand_commitment_find_changed (SandCommitment *self);
char *sand_commitment_describe_change (SandCommitment *self);
void sand_commitment_accept_change (SandCommitment *self);
/* A modifier may be no part of its roll, so the working is watched too. The first is for the end of a stage,
 * and the second for before anything is given to the next. */
void sand_commitment_note_working (SandCommitment *self);
void sand_commitment_check_working (SandCommitment *self);

/* Keeps a copy of @roll as fallen. */
void sand_request_keep_fallen (SandRequest *self, const SandRoll *roll);
const SandRoll *sand_request_lookup_fallen (SandRequest *self, const char *key);
/* Whether what fell will serve for @roll; and whether it fell as other dice, or against another number. */
gboolean sand_request_has_fallen (SandRequest *self, const SandRoll *roll);
gboolean sand_request_has_fallen_otherwise (SandRequest *self, const SandRoll *roll);
SandNode *sand_request_fallen_to_node (SandRequest *self);
void sand_request_read_fallen (SandRequest *self, SandNode *rolls);
