/* A table of numbers as lines, each with a marker and a dash of its own as well as a colour.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-render.h"

/* A line for each of the @columns after the first, against the first. Each of the @rows is a GStrv, and a
 * cell that is no number leaves a gap. A column that bears the name of one of the view's sides has its
 * colour. */
void sand_render_chart (cairo_t *cr,
                        SandView *view,
                        GStrv columns,
                        GPtrArray *rows,
                        SandTheme theme,
                        double width,
                        double height);
/* Whether a chart of that width could show all their words whole. */
gboolean sand_chart_has_room (GStrv columns, GPtrArray *rows, double width);
