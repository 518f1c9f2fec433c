/* The actions that put troops into a wagon, a boat or a building, and take them out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_loading (SandRules *rules);
