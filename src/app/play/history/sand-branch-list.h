/* The lines of play that have been set aside, latest first, each with a button that raises "play.restore".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_BRANCH_LIST (sand_branch_list_get_type ())
G_DECLARE_FINAL_TYPE (SandBranchList, sand_branch_list, SAND, BRANCH_LIST, GtkPopover)

/* It lists them as they stand now. */
GtkWidget *sand_branch_list_new (SandHistory *history);
