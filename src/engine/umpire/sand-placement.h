/* The umpire's actions that put pieces on the map, and what moving several shares with them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

void sand_placement_define (SandRules *rules);

/* Those of the argument "pieces" that stand on the map by themselves; passengers go along with them. */
GPtrArray *sand_argument_dup_body (SandResolution *r);
/* Says what was done to @pieces, by name if they have one. */
void sand_headline_body (SandResolution *r,
                         GPtrArray *pieces,
                         const char *by_name,
                         const char *by_count,
                         SandArg amount);
