/* A game's steps. As a GListModel of SandStep it holds those in force, oldest first; undone ones wait for
 * redo.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-step.h"

typedef enum
{
  SAND_MOTION_DO,
  SAND_MOTION_UNDO,
  SAND_MOTION_REDO,
} SandMotion;

#define SAND_TYPE_HISTORY (sand_history_get_type ())
G_DECLARE_FINAL_TYPE (SandHistory, sand_history, SAND, HISTORY, GObject)

/* How many steps are in force, and how many more could be redone. */
guint sand_history_get_length (SandHistory *self);
guint sand_history_get_n_undone (SandHistory *self);
/* Undone steps follow those in force. */
SandStep *sand_history_get_step (SandHistory *self, guint index);
/* The latest step in force, or NULL. */
SandStep *sand_history_get_last (SandHistory *self);

/* Records @step, whose changes have been made, and forgets what could have been redone. */
void sand_history_push (SandHistory *self, SandStep *step);
/* FALSE if there is nothing to undo or redo. */
gboolean sand_history_undo (SandHistory *self);
gboolean sand_history_redo (SandHistory *self);
/* Undoes or redoes until @length steps are in force. */
void sand_history_go_to (SandHistory *self, guint length);
