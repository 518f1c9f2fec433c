/* The faults in a scenario's seats and numbers.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-audit.h"

/* The pieces that events bring must be in @game, from @first_arrival on. */
void sand_audit_seats (SandAudit *audit, SandGame *game, guint first_arrival);
