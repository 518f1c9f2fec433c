/* How each family of pieces is painted from above.
 *
 * A painter starts with the origin at the piece's centre and its front towards negative y, in inches.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter.h"

typedef void SandCounterPainter (const SandCanvas *canvas, const SandCounter *counter);

SandCounterPainter sand_paint_troops;
SandCounterPainter sand_paint_cardboard;
SandCounterPainter sand_paint_token;
SandCounterPainter sand_paint_passenger;
SandCounterPainter sand_paint_vehicle;
SandCounterPainter sand_paint_boat;
SandCounterPainter sand_paint_building;
SandCounterPainter sand_paint_figure;
SandCounterPainter sand_paint_fixture;
SandCounterPainter sand_paint_region;

/* Where the shadow of something @height high falls, in the piece's own frame. */
SandPoint sand_counter_get_shadow (const SandCounter *self, double height);
/* Its side's colour, faded once it has acted and grey once it is wrecked. */
SandColour sand_counter_get_livery (const SandCounter *self);
SandColour sand_material_get_colour (SandMaterial material);

/* A gun on a round mount of that @radius, pointing at @bearing. */
void sand_paint_gun (cairo_t *cr, SandPoint at, double radius, double bearing, double edge);
/* Shot holes and soot over a rectangle about the origin, more of them the greater the counter's damage. */
void sand_paint_scars (cairo_t *cr, const SandCounter *counter, double width, double depth);

/* A silhouette @size across, centred on the origin, in the current colour. */
void sand_paint_symbol (cairo_t *cr, SandSymbol symbol, double size);
/* The part of that from pikes to headquarters. */
void sand_paint_period_symbol (cairo_t *cr, SandSymbol symbol);
/* The part of that for single figures and all that follow them, which leaves a path to be filled. */
void sand_trace_figure_symbol (cairo_t *cr, SandSymbol symbol);
/* The outline of a block about the origin. Its rear corners tell the sides apart without colour. */
void sand_trace_block (cairo_t *cr, int side, double width, double depth);
/* The shape and colour that a side's pieces have on @board, for a key. */
void sand_paint_side_mark (cairo_t *cr, const SandBoard *board, SandSide *side, double size);
/* The symbol on such a block, as in a list. */
void sand_paint_badge (cairo_t *cr, const SandCounter *counter, double width, double height);
