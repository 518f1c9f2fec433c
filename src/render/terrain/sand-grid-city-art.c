/* A grid as a sun-baked city: dusty streets, tiled floors, and flat roofs behind parapets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-grid-art.h"

#define ROOFS SAND_SQUARES (SAND_GROUND_SOLID)
#define INDOORS SAND_SQUARES (SAND_GROUND_FLOOR)
#define MASONRY 0xefdcb6

static void
paint_paving (const SandPatch *patch, int x, int y)
{
  for (int i = 0; i < 3; i++)
    sand_trace_ellipse (patch->cr, (sand_noise (i, x, y) - 0.5) * 0.8, (sand_noise (i + 9, x, y) - 0.5) * 0.8,
                        0.09, 0.055);
  sand_fill (patch->cr, 0x9c8458, 0.17);
}

static void
paint_tiles (const SandPatch *patch, int x, int y)
{
  sand_trace_polygon (patch->cr, 0, -0.5, 0.5, 0, 0, 0.5, -0.5, 0);
  sand_fill (patch->cr, 0x5f8f8c, 0.2);
}

static void
paint_ripples (const SandPatch *patch, int x, int y)
{
  double down = (sand_noise (4, x, y) - 0.5) * 0.6;

  cairo_move_to (patch->cr, -0.3, down);
  cairo_curve_to (patch->cr, -0.1, down - 0.15, 0.1, down + 0.15, 0.3, down);
  sand_stroke (patch->cr, SAND_WHITE, 0.5, patch->pixel);
}

static void
paint_cart (const SandPatch *patch)
{
  cairo_t *cr = patch->cr;

  cairo_rectangle (cr, -0.3, -0.35, 0.38, 0.08);
  cairo_rectangle (cr, -0.3, 0.27, 0.38, 0.08);
  cairo_rectangle (cr, 0.1, -0.13, 0.38, 0.05);
  cairo_rectangle (cr, 0.1, 0.08, 0.38, 0.05);
  sand_fill (cr, 0x4a3018, 1);
  cairo_rectangle (cr, -0.42, -0.24, 0.62, 0.48);
  sand_trace_line (cr, -0.42, -0.08, 0.2, -0.08);
  sand_trace_line (cr, -0.42, 0.08, 0.2, 0.08);
  sand_fill_edged (cr, 0xb0814a, patch->pixel * 0.8);
}

static void
paint_stall (const SandPatch *patch, SandColour stripe)
{
  cairo_t *cr = patch->cr;

  cairo_rectangle (cr, -0.4, -0.3, 0.8, 0.6);
  sand_fill_edged (cr, SAND_PAPER, patch->pixel * 0.8);
  for (int i = 0; i < 3; i++)
    cairo_rectangle (cr, -0.4 + 0.32 * i, -0.3, 0.16, 0.6);
  sand_fill (cr, stripe, 0.85);
  cairo_rectangle (cr, -0.4, 0, 0.8, 0.3);
  sand_fill (cr, SAND_SHADE, 0.14);
}

static void
paint_clutter (const SandPatch *patch, int x, int y)
{
  static const SandColour stripes[] = { 0xd08a2c, 0x5d8a5a, 0xa8623f };
  double sort = sand_noise (5, x, y);

  if (sand_patch_get_ground (patch, x, y) == SAND_GROUND_FLOOR || sort < 0.2)
    {
      sand_paint_crates (patch, x, y);
      return;
    }
  sand_trace_rounded (patch->cr, -0.3, -0.24, 0.74, 0.68, 0.2);
  sand_fill (patch->cr, SAND_SHADE, 0.25);
  cairo_rotate (patch->cr, G_PI_2 * floor (sand_noise (6, x, y) * 4) + (sand_noise (7, x, y) - 0.5) * 0.5);
  if (sort < 0.55)
    paint_cart (patch);
  else
    paint_stall (patch, stripes[(int) (sand_noise (8, x, y) * 3)]);
}

static void
paint_doorway (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;

  cairo_rotate (cr, sand_radians (sand_board_get_door_facing (patch->board, x, y)));
  cairo_rectangle (cr, -0.5, -0.2, 1, 0.4);
  sand_fill_edged (cr, 0xcfc3a8, patch->pixel * 0.6);
  cairo_rectangle (cr, -0.5, -0.3, 0.13, 0.6);
  cairo_rectangle (cr, 0.37, -0.3, 0.13, 0.6);
  sand_fill (cr, 0x5e3d22, 1);
}

/* Solid squares are shared out among houses, in staggered pairs. 0 is the wall of a building that can be
 * entered, and -1 is no house. */
static int
find_house (const SandPatch *patch, int x, int y)
{
  if (!sand_patch_is (patch, x, y, ROOFS))
    return -1;
  for (int i = 0; i < 9; i++)
    if (sand_patch_get_ground (patch, x + i % 3 - 1, y + i / 3 - 1) == SAND_GROUND_FLOOR)
      return 0;
  return 1 + y / 2 * SAND_MAX_GRID + (x + y / 2 % 2) / 2;
}

static void
paint_dome (const SandPatch *patch)
{
  sand_trace_circle (patch->cr, 0.07, 0.07, 0.29);
  sand_fill (patch->cr, SAND_SHADE, 0.3);
  sand_trace_circle (patch->cr, 0, 0, 0.28);
  sand_shade (patch->cr, 0xf1e9d6, (SandPoint){ -0.2, -0.2 }, (SandPoint){ 0.25, 0.25 });
  sand_stroke (patch->cr, 0x7a5a36, 0.8, patch->pixel * 0.7);
  sand_trace_circle (patch->cr, -0.02, -0.02, 0.04);
  sand_fill (patch->cr, SAND_BRASS, 1);
}

static void
paint_roof_life (const SandPatch *patch, SandColour plaster, double sort)
{
  cairo_t *cr = patch->cr;

  if (sort < 0.09)
    paint_dome (patch);
  else if (sort < 0.3) /* the head of a stair */
    {
      cairo_rectangle (cr, -0.13, -0.13, 0.38, 0.32);
      sand_fill (cr, SAND_SHADE, 0.3);
      cairo_rectangle (cr, -0.2, -0.2, 0.36, 0.3);
      sand_fill (cr, sand_colour_mix (plaster, SAND_WHITE, 0.35), 1);
    }
  else if (sort < 0.4) /* a cloth drying */
    {
      cairo_rectangle (cr, -0.12, -0.22, 0.24, 0.44);
      sand_fill (cr, sort < 0.35 ? 0x8f4a3a : 0x56708a, 0.55);
    }
  else if (sort < 0.5) /* water jars */
    {
      sand_trace_circle (cr, -0.1, 0.1, 0.08);
      sand_trace_circle (cr, 0.09, 0.15, 0.07);
      sand_fill (cr, 0x7d4526, 0.7);
    }
}

/* A strip @width wide along each side of the square that has another house beyond it, of the first @n_sides.
 */
static void
trace_parapet (const SandPatch *patch, int x, int y, int house, double width, int n_sides)
{
  static const int ways[][2] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };

  for (int side = 0; side < n_sides; side++)
    {
      int dx = ways[side][0], dy = ways[side][1];

      if (find_house (patch, x + dx, y + dy) != house)
        cairo_rectangle (patch->cr, dx > 0 ? 0.5 - width : -0.5, dy > 0 ? 0.5 - width : -0.5,
                         dx != 0 ? width : 1, dy != 0 ? width : 1);
    }
}

static void
paint_roof (const SandPatch *patch, int x, int y)
{
  static const SandColour plasters[] = { 0xc99a62, 0xbf8757, 0xd2a974, 0xb98a63, 0xcb9270, 0xc4a178 };
  cairo_t *cr = patch->cr;
  int house = find_house (patch, x, y);
  SandColour plaster = house == 0 ? MASONRY : plasters[(int) (sand_noise (2, house, 0) * 6)];
  double bleed = patch->pixel / 2;

  cairo_rectangle (cr, -0.5 - bleed, -0.5 - bleed, 1 + 2 * bleed, 1 + 2 * bleed);
  sand_fill (cr, plaster, 1);
  trace_parapet (patch, x, y, house, 0.23, 2);
  sand_fill (cr, SAND_SHADE, 0.22);
  trace_parapet (patch, x, y, house, 0.13, 4);
  sand_fill (cr, house == 0 ? 0xb0553a : sand_colour_mix (plaster, SAND_WHITE, 0.42), 1);
  trace_parapet (patch, x, y, house, patch->pixel * 0.6, 4);
  sand_fill (cr, SAND_SHADE, 0.5);

  if (house > 0)
    paint_roof_life (patch, plaster, sand_noise (1, x, y));
  else if (!(find_house (patch, x - 1, y) == 0 && find_house (patch, x + 1, y) == 0)
           && !(find_house (patch, x, y - 1) == 0 && find_house (patch, x, y + 1) == 0)
           && (find_house (patch, x - 1, y) == 0 || find_house (patch, x + 1, y) == 0)
           && (find_house (patch, x, y - 1) == 0 || find_house (patch, x, y + 1) == 0))
    paint_dome (patch);
}

static void
paint_streets (const SandPatch *patch)
{
  cairo_t *cr = patch->cr;

  sand_patch_trace_ground (patch, SAND_SQUARES (SAND_GROUND_ROAD), 0);
  sand_fill (cr, 0xf6ecd2, 0.72);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_ROAD), paint_paving);
  sand_patch_trace_ground (patch, INDOORS, 0);
  sand_fill (cr, 0xdfe3d3, 1);
  sand_patch_paint (patch, INDOORS, paint_tiles);
  sand_patch_trace_ground (patch, SAND_SQUARES (SAND_GROUND_WATER), 0);
  sand_fill (cr, 0x74aeb8, 1);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_WATER), paint_ripples);
  sand_patch_trace_edge (patch, SAND_SQUARES (SAND_GROUND_WATER), 0.04);
  sand_stroke (cr, 0x7a6a4c, 1, 0.08);
  sand_patch_trace_joints (patch);
  sand_fill (cr, SAND_SHADE, 0.09);
}

void
sand_paint_city (const SandPatch *patch)
{
  cairo_t *cr = patch->cr;

  paint_streets (patch);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_CLUTTER), paint_clutter);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_DOORWAY), paint_doorway);

  for (int i = 1; i <= 4; i++)
    sand_patch_trace_ground (patch, SAND_WALLS, 0.06 * i);
  sand_fill (cr, SAND_SHADE, 0.27);
  sand_patch_trace_ground (patch, ROOFS, 0);
  sand_fill (cr, 0xc4955f, 1);
  sand_patch_paint (patch, ROOFS, paint_roof);
  sand_patch_trace_edge (patch, ROOFS, 0);
  sand_stroke (cr, 0x5a3b1e, 1, MIN (patch->pixel, 0.2));

  sand_paint_ramparts (patch);
}
