/* How a game changes. The folders beside this file build on it, and each has headers of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-asker.h"
#include "sand-lapse.h"
#include "sand-odds.h"
#include "sand-offer.h"
#include "sand-range-band.h"
#include "sand-rules.h"
#include "sand-together.h"
#include "sand-unrolled.h"
