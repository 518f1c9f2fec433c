/* What a piece has begun with its go, and may carry on with in further steps: a move that was rolled and is
 * still to be made, or a halt to load or unload. It lapses when the card, the phase or the turn changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

typedef enum
{
  SAND_TASK_NONE,
  SAND_TASK_MOVE,
  SAND_TASK_ROUGH_MOVE,
  SAND_TASK_LOAD,
  SAND_TASK_UNLOAD,
} SandTask;

/* Lets @kinds, separated by spaces, have a task. */
void sand_add_tasks (SandRules *rules, SandKinds kinds);

SandTask sand_get_task (SandPiece *piece);
void sand_set_task (SandResolution *r, SandPiece *piece, SandTask task);
/* For a step that carries on with a task: if the game ended when that was begun, it is scored afresh. */
void sand_carry_on_task (SandResolution *r);
