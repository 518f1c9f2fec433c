/* The rows of one action's sheet: the units that may take it or have done so in this phase, by seat.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-sheet-row.h"

#define SAND_TYPE_SHEET_MODEL (sand_sheet_model_get_type ())
G_DECLARE_FINAL_TYPE (SandSheetModel, sand_sheet_model, SAND, SHEET_MODEL, GObject)

/* The action whose sheet the phase calls for, or NULL. Its cost does not grow with the number of pieces. */
const SandAction *sand_prompt_get_sheet_action (const SandPrompt *prompt);
/* Every const SandAction that has a sheet with somebody on it, and that one first. */
GPtrArray *sand_session_dup_sheet_actions (SandSession *session);

/* Borrows @session. */
SandSheetModel *sand_sheet_model_new (SandSession *session, const SandAction *action);
const SandAction *sand_sheet_model_get_action (SandSheetModel *self);
/* Each seat's name, as a GtkStringObject, and then a SandSheetRow for each of its units. */
GListModel *sand_sheet_model_get_items (SandSheetModel *self);

/* Call it after every step, and after any of the three that follow. */
void sand_sheet_model_update (SandSheetModel *self);
/* Lists only the units whose number, name, formation or seat has these words. */
void sand_sheet_model_set_search (SandSheetModel *self, const char *search);
void sand_sheet_model_set_calls_hits (SandSheetModel *self, gboolean calls_hits);
/* The row of any piece of a kind that the action takes, or NULL. It is listed while something is typed in it.
 */
SandSheetRow *sand_sheet_model_get_row (SandSheetModel *self, SandPiece *piece);

/* Of all the rows, whatever is being searched for. */
void sand_sheet_model_count (SandSheetModel *self, guint *n_open, guint *n_taken);
/* The listed rows that have not been taken. */
GPtrArray *sand_sheet_model_dup_open (SandSheetModel *self);
void sand_sheet_model_forget_refused_repeats (SandSheetModel *self);
