/* The lines of play that have been set aside, latest first, each with a button that restores it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_BRANCHES_DIALOG (sand_branches_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandBranchesDialog, sand_branches_dialog, SAND, BRANCHES_DIALOG, AdwWindow)

/* It lists them as they stand now. */
GtkWindow *sand_branches_dialog_new (SandHistory *history);
