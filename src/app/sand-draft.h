/* An action that the umpire has begun and not yet taken: its request, and the latest verdict on it.
 *
 * The "changed" signal follows each new verdict.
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
/* An impossible result is an error, and changes nothing. "" leaves the roll to the program again. */
gboolean sand_draft_type_roll (SandDraft *self, const char *key, const char *result, GError **error);
/* What was typed for a roll, or NULL. */
const char *sand_draft_get_typed (SandDraft *self, const char *key);
void sand_draft_throw_next_roll (SandDraft *self);
/* Overrules the objections, and takes the step if nothing else stands in its way. */
void sand_draft_allow (SandDraft *self);
/* Rolls whatever is left and takes the step. FALSE if there is a new verdict to deal with first. */
gboolean sand_draft_take (SandDraft *self);
