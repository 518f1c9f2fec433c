/* Giving a part of a club's rules another id.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-scenario-edit.h"

G_BEGIN_DECLS

/* Sets the id at @path, which is that of a value, a kind, a chart, a phase or an action, and changes its uses
 * in the same text to match. It borrows @id. */
void sand_scenario_edit_rename (SandScenarioEdit *self, const char *path, SandValue *id);

G_END_DECLS
