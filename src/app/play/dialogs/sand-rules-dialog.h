/* The house rules and the tables of figures, any of which can be changed in play, as a step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_RULES_DIALOG (sand_rules_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandRulesDialog, sand_rules_dialog, SAND, RULES_DIALOG, AdwWindow)

GtkWindow *sand_rules_dialog_new (SandSession *session);
