/* What a game is.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-ids.h"
#include "sand-node-json.h"
#include "sand-numbers.h"
#include "sand-replay.h"
#include "sand-role.h"
#include "sand-seats.h"
#include "sand-units.h"
#include "sand-words.h"
