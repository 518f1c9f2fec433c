/* The chance of each outcome of a request, as a small chart: columns for numbers, and bars for words.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_ODDS_CHART (sand_odds_chart_get_type ())
G_DECLARE_FINAL_TYPE (SandOddsChart, sand_odds_chart, SAND, ODDS_CHART, AdwBin)

/* It hides itself if @request is NULL or has no odds. */
void sand_odds_chart_show (SandOddsChart *self, SandRequest *request);
/* The same for odds that have been worked out already. */
void sand_odds_chart_show_odds (SandOddsChart *self, const SandAction *action, const SandOdds *odds);
