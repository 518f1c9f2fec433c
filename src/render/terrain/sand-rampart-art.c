/* A city's wall, in red sandstone, with battlements and round bastions.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-art.h"

#define RAMPART SAND_SQUARES (SAND_GROUND_RAMPART)
#define STONE 0xb9795a
#define COPING 0xdcae8c
/* In squares. */
#define THICKEST 4
#define BASTION_PITCH 8

static void
paint_courses (const SandPatch *patch, int x, int y)
{
  for (int i = 0; i < 3; i++)
    {
      double tone = sand_noise (i, x, y);

      cairo_rectangle (patch->cr, i % 2 == 0 ? -0.48 : -0.1, -0.48 + i / 3.0, 0.56, 0.29);
      sand_fill (patch->cr, tone < 0.5 ? SAND_SHADE : SAND_WHITE, 0.04 + 0.1 * ABS (tone - 0.5));
    }
}

static int
measure (const SandPatch *patch, int x, int y, int dx, int dy)
{
  int length = 0;

  while (length < BASTION_PITCH
         && sand_patch_is (patch, x + dx * (length + 1), y + dy * (length + 1), RAMPART))
    length++;
  return length;
}

/* For a square midway through a wall: whether it flanks a gate, or is one of the evenly spaced places. */
static gboolean
stands_on_curtain (int before, int after, int to_end, int along)
{
  if (before + after >= THICKEST || before != (before + after) / 2)
    return FALSE;
  return (to_end == before && before > 0) || (to_end > BASTION_PITCH / 2 && along % BASTION_PITCH == 1);
}

/* The radius of the bastion whose centre is in this square, or 0. */
static double
find_bastion (const SandPatch *patch, int x, int y)
{
  int left = measure (patch, x, y, -1, 0), right = measure (patch, x, y, 1, 0);
  int up = measure (patch, x, y, 0, -1), down = measure (patch, x, y, 0, 1);
  int across = MIN (left, right), deep = MIN (up, down);
  int inward_x = left < right ? 1 : -1, inward_y = up < down ? 1 : -1;
  gboolean corner = across == deep && MIN (MAX (left, right), MAX (up, down)) > across + 1
                    && measure (patch, x, y, inward_x, inward_y) == across;

  if (2 * MIN (across, deep) < THICKEST
      && (corner || stands_on_curtain (up, down, across, x) || stands_on_curtain (left, right, deep, y)))
    return MIN (across, deep) * 0.85 + 0.5;
  return 0;
}

static void
paint_bastion (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;
  double radius = find_bastion (patch, x, y), merlon = G_PI * (radius - 0.12) / (int) (radius * 10);

  if (radius == 0)
    return;
  sand_trace_circle (cr, 0.16, 0.16, radius);
  sand_fill (cr, SAND_SHADE, 0.35);
  sand_trace_circle (cr, 0, 0, radius);
  sand_fill_edged (cr, 0x96573c, patch->pixel);
  sand_trace_circle (cr, 0.03, 0.03, radius - 0.28);
  sand_fill (cr, 0xcb9470, 1);
  sand_trace_circle (cr, 0.03, 0.03, radius * 0.4);
  sand_stroke (cr, SAND_SHADE, 0.2, patch->pixel);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ merlon * 1.25, merlon * 0.75 }, 2, 0);
  sand_trace_circle (cr, 0, 0, radius - 0.12);
  sand_stroke (cr, COPING, 1, 0.19);
}

void
sand_paint_ramparts (const SandPatch *patch)
{
  cairo_t *cr = patch->cr;

  sand_patch_trace_ground (patch, RAMPART, 0);
  sand_fill (cr, STONE, 1);
  if (!sand_patch_is_detailed (patch))
    return;

  sand_patch_paint (patch, RAMPART, paint_courses);
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sand_patch_trace_edge (patch, RAMPART, 0.15);
  sand_stroke (cr, 0x8d5037, 1, 0.3);
  cairo_set_dash (cr, (double[]){ 0.32, 0.18 }, 2, 0.41);
  sand_patch_trace_edge (patch, RAMPART, 0.13);
  sand_stroke (cr, COPING, 1, 0.2);
  cairo_restore (cr);
  sand_patch_trace_edge (patch, RAMPART, 0);
  sand_stroke (cr, 0x4d2a18, 1, patch->pixel);
  sand_patch_paint (patch, RAMPART, paint_bastion);
}
