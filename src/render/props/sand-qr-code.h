/* A QR code.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>

/* Black on white in any theme, with the margin that a camera needs, in a square of @size. */
void sand_render_qr_code (cairo_t *cr, const char *text, double size);
