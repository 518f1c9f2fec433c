/* Leaving out the points of a traced line that are too close together to see. Cairo's time for a stroke grows
 * as the square of the pieces of it that overlap.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"

/* A copy for drawing with @pixel inches to the pixel, which is the same unless it has hundreds of points.
 * Free its points with g_free(). */
SandPath sand_path_thin (const SandPath *path, double pixel);
