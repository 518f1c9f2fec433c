/* Cuts in a railway line, and the actions that make and mend them (B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_track_cuts (SandRules *rules);
