/* Arithmetic on rectangles, for deciding what must be drawn and where there is room.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"

SandBounds sand_bounds_between (SandPoint a, SandPoint b);
SandBounds sand_bounds_grow (SandBounds bounds, double margin);
SandBounds sand_bounds_join (SandBounds a, SandBounds b);
gboolean sand_bounds_enclose (const SandBounds *outer, const SandBounds *inner);
gboolean sand_bounds_contain (const SandBounds *bounds, SandPoint point);
SandBounds sand_bounds_scale (SandBounds bounds, double factor);
SandBox sand_bounds_to_box (SandBounds bounds);
gboolean sand_boxes_overlap (const SandBox *a, const SandBox *b);
