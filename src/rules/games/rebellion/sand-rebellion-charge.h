/* One charge, as it is being settled.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rebellion-private.h"

typedef enum
{
  REBELLION_FALLS_SHORT,
  REBELLION_FALTERS,
  REBELLION_BOUNCES,
  REBELLION_BREAKS,
  REBELLION_CONTACT,
} RebellionOutcome;

typedef struct
{
  SandPiece *unit, *target;
  GPtrArray *defenders;   /* the target first */
  GPtrArray *beaten;      /* those whom the bayonet breaks */
  GPtrArray *ridden_down; /* the squares that cavalry break */
  gboolean head_on;       /* the target is charging back, and neither charge has been settled */
  gboolean halted;        /* R16 */
  gboolean measured;
  double range;
} RebellionCharge;

gboolean rebellion_loses_heart (SandPiece *unit);
gboolean rebellion_carries_bayonets (SandPiece *unit);
/* Squares, breaks and the bayonet, for a charge that has reached its target. */
RebellionOutcome rebellion_go_in (SandResolution *r, const RebellionCharge *charge);
/* Locks the chargers with those who still stand, and draws the consequences for those who do not. */
void rebellion_come_to_blows (SandResolution *r, const RebellionCharge *charge);
