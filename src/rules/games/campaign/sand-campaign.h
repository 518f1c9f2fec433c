/* A civil war for a city, week by week.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

extern const SandRulebook sand_campaign_book;
