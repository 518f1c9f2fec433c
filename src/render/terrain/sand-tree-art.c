/* Trees and bushes, from above.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-terrain-art.h"

void
sand_paint_crown (const SandCanvas *canvas, const SandSprig *sprig, double radius, SandColour colour)
{
  cairo_t *cr = canvas->cr;
  SandPoint at = sprig->at;
  SandPoint lit = { at.x - radius * 0.17, at.y - radius * 0.19 };
  SandColour light = sand_colour_mix (colour, sand_canvas_get_colours (canvas)->leaf_light,
                                      canvas->land == SAND_LAND_SNOW ? 0.75 : 0.28);
  double pixels = radius / canvas->pixel;

  if (pixels < 4.5)
    {
      sand_trace_circle (cr, at.x, at.y, radius * 0.95);
      sand_fill (cr, colour, 1);
      sand_trace_circle (cr, lit.x, lit.y, radius * 0.6);
      sand_fill (cr, light, 1);
      return;
    }

  sand_trace_circle (cr, at.x + radius * 0.3, at.y + radius * 0.34, radius * 0.95);
  sand_fill (cr, 0x1e260e, canvas->land == SAND_LAND_SNOW ? 0.16 : 0.28);
  sand_trace_blob (cr, at, radius, 8, sprig->seed);
  sand_fill (cr, colour, 1);
  sand_trace_blob (cr, lit, radius * 0.68, 6, sprig->seed + 1);
  sand_fill (cr, light, 1);

  if (pixels > 9)
    {
      sand_trace_blob (cr, sand_point_between (at, lit, 1.8), radius * 0.34, 5, sprig->seed + 2);
      sand_fill (cr,
                 sand_colour_mix (colour, sand_canvas_get_colours (canvas)->leaf_light,
                                  canvas->land == SAND_LAND_SNOW ? 1 : 0.48),
                 1);
    }
}

void
sand_paint_bush (const SandCanvas *canvas, const SandSprig *sprig)
{
  sand_paint_crown (
    canvas, sprig, 0.16 + 0.26 * sprig->size,
    sand_colour_mix (sand_canvas_get_colours (canvas)->bush, 0x8c8a48, sand_noise (sprig->seed, 4, 0)));
}

static void
trace_boughs (cairo_t *cr, SandPoint at, double radius, guint32 seed)
{
  const int n_boughs = 9;

  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_boughs; i++)
    {
      SandPoint tip = sand_point_advance (at, seed % 360 + 180.0 * i / n_boughs,
                                          radius * (i % 2 == 0 ? 0.9 + 0.2 * sand_noise (seed, i, 7) : 0.62));

      cairo_line_to (cr, tip.x, tip.y);
    }
  cairo_close_path (cr);
}

/* Tiers of boughs, with snow on their lit side. */
static void
paint_fir (const SandCanvas *canvas, const SandSprig *sprig, double radius, SandColour colour)
{
  cairo_t *cr = canvas->cr;
  SandPoint at = sprig->at;

  sand_trace_circle (cr, at.x + radius * 0.35, at.y + radius * 0.4, radius * 0.85);
  sand_fill (cr, sand_canvas_get_colours (canvas)->shade, 0.22);
  for (int tier = 0; tier < (radius > 6 * canvas->pixel ? 4 : 2); tier++)
    {
      gboolean snow = tier % 2 == 1;
      double lit = snow ? radius * 0.08 : 0;

      trace_boughs (cr, (SandPoint){ at.x - lit, at.y - lit },
                    radius * (double[]){ 1, 0.66, 0.5, 0.26 }[tier], sprig->seed + 17 * tier);
      sand_fill (cr, sand_colour_mix (colour, SAND_WHITE, snow ? 0.85 : 0.08 * tier), 1);
    }
}

void
sand_paint_tree (const SandCanvas *canvas, const SandSprig *sprig)
{
  const SandLandColours *land = sand_canvas_get_colours (canvas);

  (canvas->land == SAND_LAND_SNOW ? paint_fir : sand_paint_crown) (
    canvas, sprig, 0.66 + 0.38 * sprig->size,
    sand_colour_mix (land->tree, land->tree_other, sand_noise (sprig->seed, 4, 0)));
}

void
sand_paint_fruit_tree (const SandCanvas *canvas, const SandSprig *sprig)
{
  sand_paint_crown (canvas, sprig, 0.5 + 0.1 * sprig->size, sand_canvas_get_colours (canvas)->bush);
}

static void
trace_fronds (cairo_t *cr, SandPoint at, double length, double turn, int n_fronds)
{
  for (int i = 0; i < n_fronds; i++)
    {
      double bearing = turn + 360.0 * i / n_fronds;
      SandPoint left = sand_point_advance (at, bearing - 24, length * 0.66);
      SandPoint right = sand_point_advance (at, bearing + 14, length * 0.6);
      SandPoint tip = sand_point_advance (at, bearing + 8, length);

      cairo_move_to (cr, at.x, at.y);
      cairo_curve_to (cr, left.x, left.y, left.x, left.y, tip.x, tip.y);
      cairo_curve_to (cr, right.x, right.y, right.x, right.y, at.x, at.y);
    }
}

void
sand_paint_palm (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_t *cr = canvas->cr;
  double length = 0.85 + 0.35 * sprig->size, turn = sprig->seed % 360;

  trace_fronds (cr, (SandPoint){ sprig->at.x + 0.3, sprig->at.y + 0.34 }, length, turn, 7);
  sand_fill (cr, SAND_SHADE, 0.22);
  trace_fronds (cr, sprig->at, length, turn, 7);
  sand_fill (cr, 0x3a6a38, 1);
  trace_fronds (cr, sprig->at, length * 0.72, turn + 26, 7);
  sand_fill (cr, 0x6c9a45, 1);
  sand_trace_circle (cr, sprig->at.x, sprig->at.y, 0.09);
  sand_fill (cr, 0xb98f3e, 1);
}
