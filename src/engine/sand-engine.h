/* How a game changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-arrivals.h"
#include "sand-carry-over.h"
#include "sand-correction.h"
#include "sand-drag.h"
#include "sand-odds.h"
#include "sand-offer.h"
#include "sand-piece-reader.h"
#include "sand-player.h"
#include "sand-playtest.h"
#include "sand-random-player.h"
#include "sand-rules.h"
#include "sand-umpire.h"
#include "sand-unrolled.h"
