/* What the umpire has in hand: a game, what is selected in it, and the action that has been begun. The
 * panels share one desk, and speak to each other only through it. None of this is in the game's history.
 *
 * Signals: "selection-changed"; "draft-changed", when one is begun or put away; "stepped", as the game's,
 * once the selection and the draft are up to date; "notice", with a sentence for the umpire; "typed", when
 * there is more typing that no step has taken; and "flush", for the panels to hand in what is being typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-draft.h"

#define SAND_TYPE_DESK (sand_desk_get_type ())
G_DECLARE_FINAL_TYPE (SandDesk, sand_desk, SAND, DESK, GObject)

/* An edit that is still being typed. */
typedef struct
{
  SandEntity *entity;
  const char *name;
  SandValue *value;
} SandTypedEdit;

SandDesk *sand_desk_new (SandGame *game);

/* Selects whoever is up. Call it once the panels are listening. */
void sand_desk_begin (SandDesk *self);
SandGame *sand_desk_get_game (SandDesk *self);
SandView *sand_desk_get_view (SandDesk *self);

/* The selected pieces. Borrowed until the selection changes. */
GPtrArray *sand_desk_get_selection (SandDesk *self);
gboolean sand_desk_is_selected (SandDesk *self, gpointer entity);
/* The one piece or side that is selected, the game when nothing is, or NULL for several pieces. */
SandEntity *sand_desk_get_subject (SandDesk *self);
/* The selected piece, if there is just one. */
SandPiece *sand_desk_get_piece (SandDesk *self);
/* Selects a piece, a side or, with NULL, nothing. */
void sand_desk_select (SandDesk *self, gpointer entity);
void sand_desk_select_pieces (SandDesk *self, GPtrArray *pieces);
/* Gives @piece to the draft if that wants one like it, and otherwise selects it. */
void sand_desk_choose (SandDesk *self, SandPiece *piece);

/* NULL when no action has been begun. */
SandDraft *sand_desk_get_draft (SandDesk *self);
/* Closes it. One that holds typing is put away, and comes back when the same action is begun again. */
void sand_desk_cancel (SandDesk *self);
GPtrArray *sand_desk_get_put_away (SandDesk *self);
/* Takes back a draft from an earlier sitting. */
void sand_desk_restore (SandDesk *self, SandDraft *draft, gboolean open);

/* Makes whatever is being typed count. */
void sand_desk_flush (SandDesk *self);
/* Borrows @value. */
void sand_desk_set_typed_edit (SandDesk *self, SandEntity *entity, const char *name, SandValue *value);
/* NULL if there is none. */
const SandTypedEdit *sand_desk_get_typed_edit (SandDesk *self);
/* Begins an action for whatever is selected, or for the game. One that has nothing to ask is taken at once.
 */
void sand_desk_start (SandDesk *self, const SandAction *action, gboolean for_selection);
/* Makes @request the draft, whatever its verdict. */
void sand_desk_unfold (SandDesk *self, SandRequest *request);
/* Takes a request that is already filled in, but stops for any dice, which the umpire may want to type. */
void sand_desk_propose (SandDesk *self, SandRequest *request);
/* Takes the step now. It becomes the draft if it meets an objection or a question. */
void sand_desk_perform (SandDesk *self, SandRequest *request);
/* Moves pieces under the rules, stopping for any dice, question or objection. */
void sand_desk_drag (SandDesk *self, GPtrArray *pieces, SandPoint by);
/* Sets one property, as the umpire's ruling. Takes @value. */
void sand_desk_edit (SandDesk *self, gpointer entity, const char *name, SandValue *value);
void sand_desk_notify (SandDesk *self, const char *sentence);

/* Whether its first argument is "pieces". */
gboolean sand_action_takes_pieces (const SandAction *action);

/* Whether @step rolled for a whole army. */
gboolean sand_step_is_sheet (SandStep *step, SandGame *game);
