/* Terrain that covers ground: fields, towns, rocks, marsh, scrub, woods and palms.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-terrain-art.h"

/* Things that stand closer together than this many pixels are not drawn one by one. */
#define LEAST_SPACING 5

/* Sprigs sit on a shaken lattice that is fixed to the table, so only those near the region need be found. */
static GArray *
scatter (const SandCanvas *canvas, const SandTerrain *terrain, double spacing, double shake)
{
  GArray *sprigs = g_array_new (FALSE, FALSE, sizeof (SandSprig));
  SandBounds near = sand_bounds_grow (canvas->region, spacing);
  int left = (int) floor (MAX (near.left, terrain->bounds.left) / spacing) - 1;
  int right = (int) ceil (MIN (near.right, terrain->bounds.right) / spacing) + 1;
  int top = (int) floor (MAX (near.top, terrain->bounds.top) / spacing) - 1;
  int bottom = (int) ceil (MIN (near.bottom, terrain->bounds.bottom) / spacing) + 1;
  SandBounds reach = sand_bounds_grow (near, spacing * 0.3);

  if (spacing < LEAST_SPACING * canvas->pixel)
    return sprigs;

  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      {
        guint32 seed = (guint32) (sand_noise (terrain->kind, column, row) * G_MAXUINT32);
        SandPoint at = { (column + 0.5 * (row & 1) + shake * (sand_noise (seed, 1, 0) - 0.5)) * spacing,
                         (row + shake * (sand_noise (seed, 2, 0) - 0.5)) * spacing };
        SandSprig sprig = { at, sand_noise (seed, 3, 0), seed };

        if (sand_bounds_contain (&reach, at) && sand_path_encloses (&terrain->path, at))
          g_array_append_val (sprigs, sprig);
      }

  return sprigs;
}

static void
paint_sprigs (const SandCanvas *canvas,
              const SandTerrain *terrain,
              double spacing,
              double shake,
              SandSprigPainter *paint)
{
  g_autoptr (GArray) sprigs = scatter (canvas, terrain, spacing, shake);

  for (guint i = 0; i < sprigs->len; i++)
    paint (canvas, &g_array_index (sprigs, SandSprig, i));
}

/* A tint that fades out at its edge. */
static void
wash (const SandCanvas *canvas, const SandTerrain *terrain, SandColour colour, double alpha)
{
  sand_trace_path (canvas->cr, &terrain->path);
  sand_set_colour (canvas->cr, colour, alpha);
  cairo_fill_preserve (canvas->cr);
  sand_stroke (canvas->cr, colour, alpha * 0.35, 0.5);
}

/* The bearing of the longest side, along which a field is ploughed. */
static double
find_grain (const SandPath *path)
{
  double longest = 0, bearing = 0;

  for (guint i = 0; i < path->n_points; i++)
    {
      SandPoint from = path->points[i], to = path->points[(i + 1) % path->n_points];

      if (sand_point_distance (from, to) > longest)
        {
          longest = sand_point_distance (from, to);
          bearing = sand_point_bearing (from, to);
        }
    }

  return bearing;
}

static void
paint_furrows (const SandCanvas *canvas, const SandTerrain *terrain, SandColour colour)
{
  const double spacing = 0.45;
  const SandBounds *region = &canvas->region;
  cairo_t *cr = canvas->cr;
  double grain = find_grain (&terrain->path);
  double reach = hypot (region->right - region->left, region->bottom - region->top) / 2 + spacing;
  SandPoint middle = { (region->left + region->right) / 2, (region->top + region->bottom) / 2 };

  if (spacing < 2.5 * canvas->pixel)
    return;

  middle = sand_point_rotate (middle, (SandPoint){ 0, 0 }, -grain);
  cairo_save (cr);
  sand_trace_path (cr, &terrain->path);
  cairo_clip (cr);
  cairo_rotate (cr, sand_radians (grain));
  for (int i = (int) floor ((middle.x - reach) / spacing); i * spacing < middle.x + reach; i++)
    cairo_rectangle (cr, i * spacing, middle.y - reach, spacing * 0.4, 2 * reach);
  sand_fill (cr, colour, 0.42);
  cairo_restore (cr);
}

void
sand_paint_field (const SandCanvas *canvas, const SandTerrain *terrain)
{
  static const SandColour crops[] = { 0xb9bf72, 0xd6bf6a, 0xa7b56c, 0xc9c47c };
  SandColour crop = crops[(int) (4 * sand_noise (0, (int) terrain->bounds.left, (int) terrain->bounds.top))];

  sand_trace_path (canvas->cr, &terrain->path);
  sand_fill (canvas->cr, crop, 0.9);
  paint_furrows (canvas, terrain, sand_colour_mix (crop, 0x44561e, 0.5));
  sand_trace_path (canvas->cr, &terrain->path);
  sand_stroke (canvas->cr, 0x8b7c45, 0.85, MAX (0.13, canvas->pixel));
}

static void
paint_litter (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_t *cr = canvas->cr;
  double x = sprig->at.x, y = sprig->at.y, length = 0.5 + sprig->size;

  if (sprig->seed % 5 < 2)
    {
      for (int i = 0; i < 3; i++)
        {
          double left = x + 0.3 * i * i - 0.5 * i - length / 2, top = y + 0.3 * i;

          cairo_move_to (cr, left, top);
          cairo_curve_to (cr, left + length * 0.3, top - 0.22, left + length * 0.6, top + 0.1, left + length,
                          top - 0.14);
        }
      sand_stroke (cr, 0xa5834a, 0.22, MAX (0.05, 0.8 * canvas->pixel));
    }
  else if (sprig->seed % 5 == 2)
    {
      for (int i = 0; i < 3; i++)
        sand_trace_circle (cr, x + 0.7 * sand_noise (sprig->seed, i, 5),
                           y + 0.6 * sand_noise (sprig->seed, i, 6), 0.09 - 0.02 * i);
      sand_fill (cr, 0x8f7549, 0.35);
    }
}

void
sand_paint_open_ground (const SandCanvas *canvas)
{
  SandBounds all = sand_bounds_grow (canvas->region, 10);
  SandPoint corners[] = {
    { all.left, all.top }, { all.right, all.top }, { all.right, all.bottom }, { all.left, all.bottom }
  };

  if (canvas->pixel < 0.16)
    paint_sprigs (canvas, &(SandTerrain){ .path = { corners, 4, TRUE }, .bounds = all }, 4, 0.9,
                  paint_litter);
}

static void
paint_flagstone (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_rectangle (canvas->cr, sprig->at.x - 0.24, sprig->at.y - 0.17, 0.36 + 0.2 * sprig->size, 0.34);
  sand_fill (canvas->cr, sprig->seed % 3 == 0 ? SAND_PAPER : 0x8d7350, 0.06 + 0.16 * sprig->size);
}

void
sand_paint_town (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0xc7b48c, 0.8);
  paint_sprigs (canvas, terrain, 0.7, 0.4, paint_flagstone);
  sand_trace_path (canvas->cr, &terrain->path);
  sand_stroke (canvas->cr, 0x8d7350, 0.4, canvas->pixel);
}

void
sand_paint_rock (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_t *cr = canvas->cr;
  double radius = 0.13 + 0.36 * sprig->size * sprig->size;
  SandPoint corners[6];

  for (int i = 0; i < 6; i++)
    corners[i] = sand_point_advance (sprig->at, 60 * i + 40 * sand_noise (sprig->seed, i, 1),
                                     radius * (0.7 + 0.45 * sand_noise (sprig->seed, i, 2)));

  sand_trace_circle (cr, sprig->at.x + radius * 0.35, sprig->at.y + radius * 0.35, radius * 0.9);
  sand_fill (cr, SAND_SHADE, 0.25);
  sand_trace_path (cr, &(SandPath){ corners, 6, TRUE });
  sand_fill (cr, 0x93826b, 1);
  corners[2] = sprig->at;
  sand_trace_path (cr, &(SandPath){ corners + 2, 4, TRUE });
  sand_trace_polygon (cr, corners[2].x, corners[2].y, corners[5].x, corners[5].y, corners[0].x, corners[0].y);
  sand_fill (cr, 0xc9bca4, 1);
}

void
sand_paint_rough (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0xa8936f, 0.35);
  paint_sprigs (canvas, terrain, 1.0, 0.9, sand_paint_rock);
}

void
sand_paint_reeds (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_t *cr = canvas->cr;
  double x = sprig->at.x, y = sprig->at.y;

  if (sprig->size > 0.4)
    {
      sand_trace_ellipse (cr, x + 0.1, y + 0.1, 0.3 + 0.4 * sprig->size, 0.1 + 0.12 * sprig->size);
      sand_fill (cr, 0x7db3b8, 0.85);
    }

  for (int i = -2; i <= 2; i++)
    sand_trace_line (cr, x + i * 0.06, y, x + i * 0.14, y - 0.45 + 0.08 * ABS (i));
  sand_stroke (cr, 0x4d6b38, 0.9, MAX (0.04, 0.7 * canvas->pixel));
}

void
sand_paint_marsh (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0x93b088, 0.6);
  paint_sprigs (canvas, terrain, 1.15, 0.7, sand_paint_reeds);
}

/* A crown of leaves with its shadow, in as much detail as its size deserves. */
static void
paint_crown (const SandCanvas *canvas, const SandSprig *sprig, double radius, SandColour colour)
{
  cairo_t *cr = canvas->cr;
  SandPoint at = sprig->at;
  SandPoint lit = { at.x - radius * 0.17, at.y - radius * 0.19 };
  SandColour light = sand_colour_mix (colour, 0xdbe58c, 0.28);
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
  sand_fill (cr, 0x1e260e, 0.28);
  sand_trace_blob (cr, at, radius, 8, sprig->seed);
  sand_fill (cr, colour, 1);
  sand_trace_blob (cr, lit, radius * 0.68, 6, sprig->seed + 1);
  sand_fill (cr, light, 1);

  if (pixels > 9)
    {
      sand_trace_blob (cr, sand_point_between (at, lit, 1.8), radius * 0.34, 5, sprig->seed + 2);
      sand_fill (cr, sand_colour_mix (colour, 0xdbe58c, 0.48), 1);
    }
}

void
sand_paint_bush (const SandCanvas *canvas, const SandSprig *sprig)
{
  paint_crown (canvas, sprig, 0.16 + 0.26 * sprig->size,
               sand_colour_mix (0x6c7a3c, 0x8c8a48, sand_noise (sprig->seed, 4, 0)));
}

void
sand_paint_scrub (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0xaaab68, 0.35);
  paint_sprigs (canvas, terrain, 1.05, 0.9, sand_paint_bush);
}

void
sand_paint_tree (const SandCanvas *canvas, const SandSprig *sprig)
{
  paint_crown (canvas, sprig, 0.66 + 0.38 * sprig->size,
               sand_colour_mix (0x3c6134, 0x5f7c38, sand_noise (sprig->seed, 4, 0)));
}

void
sand_paint_wood (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0x6e8645, 0.7);
  paint_sprigs (canvas, terrain, 1.4, 0.6, sand_paint_tree);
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

static void
paint_palm (const SandCanvas *canvas, const SandSprig *sprig)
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

void
sand_paint_palms (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0x9bb064, 0.45);
  paint_sprigs (canvas, terrain, 1.75, 0.6, paint_palm);
}

void
sand_paint_zone (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ 7 * canvas->pixel, 5 * canvas->pixel }, 2, 0);
  sand_trace_path (cr, &terrain->path);
  sand_stroke (cr, 0x6b3f1d, 0.55, 1.3 * canvas->pixel);
}
