/* An action that the umpire has begun and not yet taken: its request, and the latest verdict on it.
 *
 * Signals: "changed", after each new verdict; "typed", when the umpire has typed or chosen anything; and
 * "taken-back", with the key of a typed roll that was undone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_TYPE_PENDING_ACTION (sand_pending_action_get_type ())
G_DECLARE_FINAL_TYPE (SandPendingAction, sand_pending_action, SAND, PENDING_ACTION, GObject)

SandPendingAction *sand_pending_action_new (SandRequest *request);

SandRequest *sand_pending_action_get_request (SandPendingAction *self);
const SandAction *sand_pending_action_get_action (SandPendingAction *self);
const SandVerdict *sand_pending_action_get_verdict (SandPendingAction *self);
/* The piece that acts, or NULL. */
SandPiece *sand_pending_action_get_actor (SandPendingAction *self);
/* Whether it rolls for a whole army. */
gboolean sand_pending_action_is_sheet (SandPendingAction *self);
/* Whether the step that the game is now announcing is this one. */
gboolean sand_pending_action_is_being_taken (SandPendingAction *self);

/* Whether a form should have a row for @argument. */
gboolean sand_pending_action_shows (SandPendingAction *self, const SandArgument *argument);
/* The argument that a click on the map or the roster would give, or NULL. */
const SandArgument *sand_pending_action_get_wanted (SandPendingAction *self);
/* Gives @piece for the wanted argument, if it will do. */
gboolean sand_pending_action_pick (SandPendingAction *self, SandPiece *piece);
/* Answers a question for a piece that only one would suit, if that leaves nothing to type. Only for a form
 * that will be seen before it is taken. */
void sand_pending_action_fill_in (SandPendingAction *self);

void sand_pending_action_refresh (SandPendingAction *self);
/* The same after another's step, which may have made a typed roll impossible. */
void sand_pending_action_catch_up (SandPendingAction *self);
/* Takes @value. */
void sand_pending_action_set (SandPendingAction *self, const char *name, SandValue *value);
/* Notes the borrowed @value that a field holds so far. It counts only once it is set. */
void sand_pending_action_set_typing (SandPendingAction *self, const SandArgument *argument, SandValue *value);
/* What the umpire has given for an argument, or is typing for it, or NULL. */
SandValue *sand_pending_action_get_given (SandPendingAction *self, const char *name);
/* Whether it holds dice or words that would be lost with it. */
gboolean sand_pending_action_holds_typing (SandPendingAction *self);
/* Whether any of its dice have been typed or thrown. */
gboolean sand_pending_action_has_dice_down (SandPendingAction *self);
/* Whether it is @request, taken further: the same action by the same pieces, with all that was given. */
gboolean sand_pending_action_continues (SandPendingAction *self, SandRequest *request);
/* An impossible result is an error, and changes nothing. "" leaves the roll to the program again. */
gboolean
sand_pending_action_type_roll (SandPendingAction *self, const char *key, const char *result, GError **error);
/* What was typed for a roll, or NULL. */
const char *sand_pending_action_get_typed (SandPendingAction *self, const char *key);
/* The keys of the typed rolls, oldest first. */
GPtrArray *sand_pending_action_get_typed_keys (SandPendingAction *self);
/* Takes back the roll that was typed last, or when none is left, the facts of a sheet's row. */
gboolean sand_pending_action_can_undo (SandPendingAction *self);
void sand_pending_action_undo (SandPendingAction *self);
void sand_pending_action_throw_next_roll (SandPendingAction *self);
/* Overrules the objections, and takes the step if nothing else stands in its way. */
void sand_pending_action_allow (SandPendingAction *self);
/* Rolls whatever is left and takes the step. FALSE if there is a new verdict to deal with first. */
gboolean sand_pending_action_take (SandPendingAction *self);
