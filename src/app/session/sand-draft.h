/* An action that the umpire has begun and not yet taken: its request, and the latest verdict on it.
 *
 * Signals: "changed", after each new verdict; "typed", when the umpire has typed or chosen anything; and
 * "taken-back", with the key of a typed roll that was undone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

#define SAND_TYPE_DRAFT (sand_draft_get_type ())
G_DECLARE_FINAL_TYPE (SandDraft, sand_draft, SAND, DRAFT, GObject)

SandDraft *sand_draft_new (SandRequest *request);

SandRequest *sand_draft_get_request (SandDraft *self);
const SandAction *sand_draft_get_action (SandDraft *self);
const SandVerdict *sand_draft_get_verdict (SandDraft *self);
/* The piece that acts, or NULL. */
SandPiece *sand_draft_get_actor (SandDraft *self);
/* Whether it rolls for a whole army. */
gboolean sand_draft_is_sheet (SandDraft *self);
/* Whether the step that the game is now announcing is this one. */
gboolean sand_draft_is_being_taken (SandDraft *self);

/* Whether a form should have a row for @argument. */
gboolean sand_draft_shows (SandDraft *self, const SandArgument *argument);
/* The argument that a click on the map or the roster would give, or NULL. */
const SandArgument *sand_draft_get_wanted (SandDraft *self);
/* Gives @piece for the wanted argument, if it will do. */
gboolean sand_draft_pick (SandDraft *self, SandPiece *piece);

void sand_draft_refresh (SandDraft *self);
/* Takes @value. */
void sand_draft_set (SandDraft *self, const char *name, SandValue *value);
/* Notes the borrowed @value that a field holds so far. It counts only once it is set. */
void sand_draft_set_typing (SandDraft *self, const SandArgument *argument, SandValue *value);
/* What the umpire has given for an argument, or is typing for it, or NULL. */
SandValue *sand_draft_get_given (SandDraft *self, const char *name);
/* Whether it holds dice or words that would be lost with it. */
gboolean sand_draft_holds_typing (SandDraft *self);
/* Whether it is @request, taken further: the same action by the same pieces, with all that was given. */
gboolean sand_draft_continues (SandDraft *self, SandRequest *request);
/* An impossible result is an error, and changes nothing. "" leaves the roll to the program again. */
gboolean sand_draft_type_roll (SandDraft *self, const char *key, const char *result, GError **error);
/* What was typed for a roll, or NULL. */
const char *sand_draft_get_typed (SandDraft *self, const char *key);
/* The keys of the typed rolls, oldest first. */
GPtrArray *sand_draft_get_typed_keys (SandDraft *self);
/* Takes back the roll that was typed last, or when none is left, the facts of a sheet's row. */
gboolean sand_draft_can_undo (SandDraft *self);
void sand_draft_undo (SandDraft *self);
void sand_draft_throw_next_roll (SandDraft *self);
/* Overrules the objections, and takes the step if nothing else stands in its way. */
void sand_draft_allow (SandDraft *self);
/* Rolls whatever is left and takes the step. FALSE if there is a new verdict to deal with first. */
gboolean sand_draft_take (SandDraft *self);
