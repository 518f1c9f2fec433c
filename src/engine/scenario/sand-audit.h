/* Looking over a new game, for the parts of the engine that find their own faults.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

/* Reports a problem at a place in the scenario that the caller has found for itself. */
SandProblems *sand_audit_get_problems (SandAudit *self);
SandNode *sand_audit_get_place (SandAudit *self, SandAnyEntity entity);
