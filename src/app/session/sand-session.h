/* One game's session in the window: a game, what is selected in it, and the action that has been begun. The
 * panels share one session, and speak to each other only through it. None of this is in the game's history.
 *
 * Panels bind to the "subject" property, which is what sand_session_get_subject() gives.
 *
 * Signals: "selection-changed"; "pending-changed", when one is begun or put away; "stepped", as the game's,
 * once the selection and the pending action are up to date; "notice", with a sentence for the umpire;
 * "typed", when there is more typing that no step has taken; and "flush", for the panels to hand in what is
 * being typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-pending-action.h"
#include "sand-server.h"
#include "sand-sheet-texts.h"

#define SAND_TYPE_SESSION (sand_session_get_type ())
G_DECLARE_FINAL_TYPE (SandSession, sand_session, SAND, SESSION, GObject)

/* An edit that is still being typed. */
typedef struct
{
  SandEntity *entity;
  const char *name;
  SandValue *value;
} SandTypedEdit;

SandSession *sand_session_new (SandGame *game);

/* Whether to select whoever is up, now and after each step. Turn it on once the panels are listening. */
void sand_session_follow_prompt (SandSession *self, gboolean follow);
SandGame *sand_session_get_game (SandSession *self);
SandView *sand_session_get_view (SandSession *self);

/* Borrows @server, through which the players' phones can be asked. */
void sand_session_set_server (SandSession *self, SandServer *server);
/* The seat whose phone could give what the pending action lacks, or NULL. */
SandLink *sand_session_find_answerer (SandSession *self);
/* Leaves the pending action to that seat. */
void sand_session_hand_over (SandSession *self);
/* Whether the step that is being announced is a player's, which must disturb nothing that is in hand. */
gboolean sand_session_is_players_step (SandSession *self);

/* The selected pieces. Borrowed until the selection changes. */
GPtrArray *sand_session_get_selection (SandSession *self);
gboolean sand_session_is_selected (SandSession *self, SandAnyEntity entity);
/* The one piece or side that is selected, the game when nothing is, or NULL for several pieces. */
SandEntity *sand_session_get_subject (SandSession *self);
/* The selected piece, if there is just one. */
SandPiece *sand_session_get_piece (SandSession *self);
/* Selects a piece, a side or, with NULL, nothing. */
void sand_session_select (SandSession *self, SandAnyEntity entity);
void sand_session_select_pieces (SandSession *self, GPtrArray *pieces);
/* Gives @piece to the pending action if that wants one like it, and otherwise selects it. */
void sand_session_choose (SandSession *self, SandPiece *piece);

/* NULL when no action has been begun. */
SandPendingAction *sand_session_get_pending (SandSession *self);
/* Closes it. One that holds typing is put away, and comes back when the same action is begun again. */
void sand_session_cancel (SandSession *self);
/* Closes @pending for good, whether it is open or put away. */
void sand_session_discard (SandSession *self, SandPendingAction *pending);
GPtrArray *sand_session_get_put_away (SandSession *self);
/* Takes back a pending action from an earlier sitting. */
void sand_session_restore (SandSession *self, SandPendingAction *pending, gboolean open);

SandSheetTexts *sand_session_get_sheet_texts (SandSession *self);
/* Makes whatever is being typed count. */
void sand_session_flush (SandSession *self);
/* Borrows @value. */
void sand_session_set_typed_edit (SandSession *self, SandEntity *entity, const char *name, SandValue *value);
/* NULL if there is none. */
const SandTypedEdit *sand_session_get_typed_edit (SandSession *self);
/* Begins an action for whatever is selected, or for the game. One that has nothing to ask is taken at once.
 */
void sand_session_start (SandSession *self, const SandAction *action, gboolean for_selection);
/* Makes @request the pending action, whatever its verdict. */
void sand_session_unfold (SandSession *self, SandRequest *request);
/* Takes a request that is already filled in, but stops for any dice, which the umpire may want to type. */
void sand_session_propose (SandSession *self, SandRequest *request);
/* Takes the step now. It becomes the pending action if it meets an objection or a question. */
void sand_session_perform (SandSession *self, SandRequest *request);
/* Moves pieces under the rules, stopping for any dice, question or objection. */
void sand_session_drag (SandSession *self, GPtrArray *pieces, SandPoint by);
/* Sets one property, as the umpire's ruling. Takes @value. */
void sand_session_edit (SandSession *self, SandAnyEntity entity, const char *name, SandValue *value);
void sand_session_notify (SandSession *self, const char *sentence);

/* Whether its first argument is "pieces". */
gboolean sand_action_takes_pieces (const SandAction *action);

/* Whether @step rolled for a whole army. */
gboolean sand_step_is_sheet (SandStep *step, SandGame *game);
