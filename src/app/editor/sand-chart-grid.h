/* One chart of a rule set, as a grid of cells that takes typing, or a paste from a spreadsheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

#define SAND_TYPE_CHART_GRID (sand_chart_grid_get_type ())
G_DECLARE_FINAL_TYPE (SandChartGrid, sand_chart_grid, SAND, CHART_GRID, GtkBox)

/* Shows the chart that is written at @path, unless changes to it have yet to reach the text. */
void sand_chart_grid_show (SandChartGrid *self, SandDocument *document, const char *path);
