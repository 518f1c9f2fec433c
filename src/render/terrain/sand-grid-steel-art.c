/* A grid in the steel style: riveted plates, gratings and bulkheads.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-art.h"

#define NIGHT 0x10161c
#define BULKHEAD 0x39444f

static void
paint_plate (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;
  double wear = sand_noise (1, x, y);

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  sand_fill (cr, wear < 0.08 ? 0x8a5a30 : wear < 0.5 ? NIGHT : SAND_WHITE, 0.03 + 0.14 * ABS (wear - 0.5));
  for (int i = 0; i < 4; i++)
    cairo_rectangle (cr, i % 2 == 0 ? -0.36 : 0.33, i < 2 ? -0.36 : 0.33, 0.06, 0.06);
  sand_fill (cr, NIGHT, 0.3);
}

static void
paint_grating (const SandPatch *patch, int x, int y)
{
  for (int i = 0; i < 4; i++)
    cairo_rectangle (patch->cr, -0.36, -0.36 + 0.21 * i, 0.76, 0.1);
  sand_fill (patch->cr, NIGHT, 0.24);
}

static void
paint_stain (const SandPatch *patch, int x, int y)
{
  if (sand_noise (2, x, y) > 0.2)
    return;
  sand_trace_blob (patch->cr, (SandPoint){ 0.05, 0.05 }, 0.3, 6, (guint32) (x * y));
  sand_fill (patch->cr, 0x4a4430, 0.09);
}

static void
paint_threshold (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;

  cairo_rotate (cr, sand_radians (sand_board_get_door_facing (patch->board, x, y)));
  cairo_rectangle (cr, -0.5, -0.3, 1, 0.6);
  sand_fill (cr, 0xd8b93c, 0.6);
  for (int i = 0; i < 3; i++)
    sand_trace_polygon (cr, -0.5 + i / 3.0, 0.3, -0.33 + i / 3.0, -0.3, -0.17 + i / 3.0, -0.3,
                        -0.33 + i / 3.0, 0.3);
  sand_fill (cr, NIGHT, 0.4);
}

/* Pipes run along the walls, and a thick wall has vents in it. */
static void
paint_bulkhead (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;
  gboolean across =
    sand_patch_is (patch, x - 1, y, SAND_WALLS) && sand_patch_is (patch, x + 1, y, SAND_WALLS);
  gboolean down = sand_patch_is (patch, x, y - 1, SAND_WALLS) && sand_patch_is (patch, x, y + 1, SAND_WALLS);

  if (across && down)
    {
      for (int i = 0; i < 3 && sand_noise (3, x, y) < 0.2; i++)
        cairo_rectangle (cr, -0.25, -0.22 + 0.18 * i, 0.5, 0.08);
      sand_fill (cr, NIGHT, 0.55);
    }
  else if (across || down)
    {
      cairo_rotate (cr, down ? -G_PI_2 : 0);
      cairo_rectangle (cr, -0.5, -0.07, 1, 0.14);
      if ((x + y) % 3 == 0)
        cairo_rectangle (cr, -0.07, -0.15, 0.14, 0.3);
      sand_fill (cr, 0x5d6b78, 1);
    }
  else
    {
      sand_trace_rounded (cr, -0.22, -0.22, 0.44, 0.44, 0.08);
      sand_fill_edged (cr, 0x5d6b78, patch->pixel);
    }
}

void
sand_paint_steel (const SandPatch *patch)
{
  static const SandColour grounds[] = {
    [SAND_GROUND_OPEN] = 0xb9c2c8,
    [SAND_GROUND_ROAD] = 0xb0bac1,
    [SAND_GROUND_FLOOR] = 0xd0d0bf,
    [SAND_GROUND_WATER] = 0x4f8a7c,
  };
  cairo_t *cr = patch->cr;

  sand_set_colour (cr, grounds[SAND_GROUND_OPEN], 1);
  cairo_paint (cr);
  for (guint type = SAND_GROUND_ROAD; type < G_N_ELEMENTS (grounds); type++)
    {
      sand_patch_trace_ground (patch, SAND_SQUARES (type), 0);
      sand_fill (cr, grounds[type], 1);
    }
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_OPEN), paint_plate);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_ROAD), paint_grating);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_FLOOR), paint_stain);
  sand_patch_trace_joints (patch);
  sand_fill (cr, NIGHT, 0.2);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_DOORWAY), paint_threshold);
  sand_patch_paint (patch, SAND_SQUARES (SAND_GROUND_CLUTTER), sand_paint_crates);

  for (int i = 1; i <= 2; i++)
    {
      sand_patch_trace_ground (patch, SAND_WALLS, 0.11 * i);
      sand_fill (cr, NIGHT, 0.17);
    }
  sand_patch_trace_ground (patch, SAND_SQUARES (SAND_GROUND_VOID), 0);
  sand_fill (cr, 0x1d252d, 1);
  sand_patch_trace_ground (patch, SAND_WALLS, 0);
  sand_fill (cr, BULKHEAD, 1);
  sand_patch_paint (patch, SAND_WALLS, paint_bulkhead);
  if (!sand_patch_is_detailed (patch))
    return;

  sand_patch_trace_edge (patch, SAND_WALLS, 0.08);
  sand_stroke (cr, 0x74828f, 1, 0.09);
  sand_patch_trace_edge (patch, SAND_WALLS, 0);
  sand_stroke (cr, NIGHT, 1, patch->pixel);
}
