/* The rolls of a recorded step, for when it is run again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

typedef struct _SandKeptDice SandKeptDice;

/* A roll for which nothing that was recorded will do. */
typedef struct
{
  char *key;
  const SandRoll *earlier; /* NULL if the step made no such roll */
} SandChangedRoll;

/* Borrows @step. Where its own roll will not do, one from before an earlier correction may. */
SandKeptDice *sand_kept_dice_new (SandStep *step);
void sand_kept_dice_free (SandKeptDice *self);

/* Has the piece @id use the rolls that @earlier_id made. */
void sand_kept_dice_hand_over (SandKeptDice *self, const char *earlier_id, const char *id);
/* Puts what was recorded into @roll, which the program has just thrown. @left is as for sand_draw_card(). */
void sand_kept_dice_recall (SandKeptDice *self, SandRoll *roll, const int *left, int n_left);
/* Borrows an array of SandChangedRoll. */
GArray *sand_kept_dice_get_changed (SandKeptDice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandKeptDice, sand_kept_dice_free)
