/* One unit's row on an action's sheet: what has been typed for it, what that would come to, and the step that
 * it has taken in this phase, if any.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-session.h"

#define SAND_TYPE_SHEET_ROW (sand_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetRow, sand_sheet_row, SAND, SHEET_ROW, GObject)

/* Borrows @session, which keeps what is typed. */
SandSheetRow *sand_sheet_row_new (SandSession *session, const SandAction *action, SandPiece *piece);

const SandAction *sand_sheet_row_get_action (SandSheetRow *self);
SandPiece *sand_sheet_row_get_piece (SandSheetRow *self);
/* Words as sand_request_read_call() takes them, which may follow the unit's own number. Never NULL. */
const char *sand_sheet_row_get_text (SandSheetRow *self);
void sand_sheet_row_set_text (SandSheetRow *self, const char *text);
/* The same without that number. */
const char *sand_sheet_row_get_words (SandSheetRow *self);

/* Call it after every step. With @calls_hits, the last number typed is the hits that the players settled. */
void sand_sheet_row_update (SandSheetRow *self, SandStep *taken, gboolean calls_hits);
/* Only notes that the game has changed. */
void sand_sheet_row_forget_reading (SandSheetRow *self);
/* The step that it has taken, unless something new has been typed for it. */
SandStep *sand_sheet_row_get_taken (SandSheetRow *self);

/* These three are borrowed until the row or the game next changes. The fault says why the text will not do,
 * and is otherwise NULL. */
SandRequest *sand_sheet_row_get_request (SandSheetRow *self);
const SandVerdict *sand_sheet_row_get_verdict (SandSheetRow *self);
const char *sand_sheet_row_get_fault (SandSheetRow *self);
/* What it is waiting to be told, or NULL. */
const SandArgument *sand_sheet_row_get_question (SandSheetRow *self);
/* The distance that is called out first but that the rule can do without, as a charge's is, or NULL. */
const SandProperty *sand_sheet_row_get_optional_distance (SandSheetRow *self);
/* The last of its rolls that has been typed, or NULL. */
const SandRoll *sand_sheet_row_get_typed_roll (SandSheetRow *self);

/* Overrules the objections that it draws now, and no others. */
void sand_sheet_row_allow (SandSheetRow *self);
/* Rolls whatever is left and takes the step. FALSE if something stands in the way. */
gboolean sand_sheet_row_take (SandSheetRow *self);
/* The same, but no die is seen unless the step is taken. */
gboolean sand_sheet_row_try (SandSheetRow *self);

/* The piece whose number begins @text, or NULL. One that could be dice counts only once a space follows. */
SandPiece *sand_sheet_find_numbered (SandGame *game, const char *text);
/* A second line for a unit that has acted, which the rules objected to, must not go on hiding what it did. */
void sand_sheet_row_forget_refused_repeat (SandSheetRow *self);
