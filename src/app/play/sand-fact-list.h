/* A row for each argument of a pending action, filled in from the map and the defaults, for the umpire to
 * correct.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-pending-action.h"

#define SAND_TYPE_FACT_LIST (sand_fact_list_get_type ())
G_DECLARE_FINAL_TYPE (SandFactList, sand_fact_list, SAND, FACT_LIST, GtkBox)

/* Call it again after each change to @pending, which may be NULL. */
void sand_fact_list_show (SandFactList *self, SandPendingAction *pending);
void sand_fact_list_focus (SandFactList *self, const SandArgument *argument);
/* Gives the pending action what is still being typed. FALSE if that will not do. */
gboolean sand_fact_list_flush (SandFactList *self);
/* Whether the pending action is changing because the focus is leaving a row, and so must not be moved again.
 */
gboolean sand_fact_list_is_being_tabbed (SandFactList *self);
/* Begins typing in the first row that takes a number; FALSE if there is none. */
gboolean sand_fact_list_start_number (SandFactList *self, const char *digits);

/* Whether the question is a choice of so few that each answer gets a button, and not a row. */
gboolean sand_verdict_asks_short_choice (const SandVerdict *verdict);

/* Gives the focus to the first row that takes words. FALSE if there is none. */
gboolean sand_fact_list_focus_words (SandFactList *self);

/* How many switches that are off it leaves out, until it is unfolded. */
guint sand_fact_list_get_n_folded (SandFactList *self);
void sand_fact_list_unfold (SandFactList *self);
