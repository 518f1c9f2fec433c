/* "close" and "long" in place of a measured range, for any argument that says how far its weapon reaches.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

typedef enum
{
  SAND_BAND_NONE,
  SAND_BAND_CLOSE,
  SAND_BAND_LONG,
} SandRangeBand;

/* The band that @word names or begins, in English or the user's language. */
SandRangeBand sand_range_band_find (const char *word);
/* The far edge of @band for an argument, as a new value; NULL if it has no such band. */
SandValue *sand_request_dup_band (SandRequest *request, const SandArgument *argument, SandRangeBand band);
/* For SandArgument.reach: the ranges that the map shows around the piece that acts. */
SandReach sand_reach_of_actor (SandRequest *request);
