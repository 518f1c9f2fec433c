/* Every line of play that a game has had. Nothing is ever dropped from it: going back and then acting sets
 * the later steps aside, and a correction keeps the steps that it replaced, for Undo.
 *
 * As a GListModel of SandStep it holds the steps in force, oldest first.
 *
 * Signals: "moved", with a const SandHistoryMove, as soon as the game has changed and before any other;
 * and "set-aside", with the id of a line of play that a new step or a correction has left behind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-step.h"

/* How a game came by the changes that it announces. */
typedef enum
{
  SAND_MOTION_DO,
  SAND_MOTION_UNDO,
  SAND_MOTION_REDO,
  SAND_MOTION_CORRECT, /* the step is no part of the history, and its lines say what differs */
  SAND_MOTION_GO_TO,   /* for this and the next, the step holds nothing but the changes */
  SAND_MOTION_RESTORE,
} SandMotion;

/* What was asked of a history. Asking the same of a copy keeps the two alike. */
typedef struct
{
  SandMotion motion;
  guint number;        /* the length gone to, the id restored, or how many steps a correction left alone */
  SandStep *step;      /* the step taken, or the correction's notice */
  GPtrArray *steps;    /* that a correction put in place of the rest, */
  GPtrArray *replaced; /* which are these */
} SandHistoryMove;

/* A line of play that has been set aside. */
typedef struct
{
  guint id;
  guint from;             /* how many of the steps in force it shares */
  guint n_steps;          /* that follow those */
  SandStep *first, *last; /* of them, borrowed; NULL if there are none */
} SandBranch;

/* "89 steps after step 28", translated. */
char *sand_branch_describe (const SandBranch *self);

#define SAND_TYPE_HISTORY (sand_history_get_type ())
G_DECLARE_FINAL_TYPE (SandHistory, sand_history, SAND, HISTORY, GObject)

/* How many steps are in force. */
guint sand_history_get_length (SandHistory *self);
/* These borrow a step in force, or give NULL. */
SandStep *sand_history_get_step (SandHistory *self, guint index);
SandStep *sand_history_get_last (SandHistory *self);
/* These borrow the step, or the notice of the correction, that undo or redo would take; NULL if there is
 * none.
 */
SandStep *sand_history_peek_undo (SandHistory *self);
SandStep *sand_history_peek_redo (SandHistory *self);
/* Borrows the steps that corrections took out after the last one in force, or gives NULL. */
GPtrArray *sand_history_get_dropped_last (SandHistory *self);

/* A new array that borrows every step that was ever taken, whether or not it is in force. */
GPtrArray *sand_history_dup_every_step (SandHistory *self);

/* Records @step, whose changes have been made. What could have been redone is set aside. */
void sand_history_push (SandHistory *self, SandStep *step);
/* Each moves by one step or one whole correction. FALSE if there is nothing to undo or redo. */
gboolean sand_history_undo (SandHistory *self);
gboolean sand_history_redo (SandHistory *self);
/* Goes back, or redoes, until @length steps are in force. Earlier steps stay as they have been corrected. */
void sand_history_go_to (SandHistory *self, guint length);

/* Puts @steps in place of all but the first @n_kept. Their changes must follow on from those, and not have
 * been made. Each names the step that it replaces as its earlier one. */
void sand_history_correct (SandHistory *self, guint n_kept, GPtrArray *steps, SandStep *notice);
/* Silently takes back the changes of all but the first @length steps, and makes them again. In between, the
 * history still lists every step. */
void sand_history_rewind (SandHistory *self, guint length);
void sand_history_wind_forward (SandHistory *self, guint length);

/* A new array of SandBranch, oldest first. */
GArray *sand_history_dup_branches (SandHistory *self);
guint sand_history_count_branches (SandHistory *self);
/* FALSE, for this and the next, if no line with that id is set aside. */
gboolean sand_history_find_branch (SandHistory *self, guint id, SandBranch *branch);
/* Goes to the end of that line, and sets the present one aside in its turn. */
gboolean sand_history_restore (SandHistory *self, guint id);
