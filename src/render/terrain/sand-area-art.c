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
  colour = sand_terrain_get_colour (terrain, colour);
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
  const SandLandColours *land = sand_canvas_get_colours (canvas);
  SandColour crop =
    land->crops[(int) (4 * sand_noise (0, (int) terrain->bounds.left, (int) terrain->bounds.top))];

  /* A rule set's own terrain may be plain ground, of some other colour. */
  if (terrain->ground != NULL && terrain->ground->scenery != SAND_SCENERY_FIELD)
    {
      wash (canvas, terrain, terrain->ground->scenery == SAND_SCENERY_SAND ? 0xecd592 : land->paper, 0.8);
      return;
    }

  crop = sand_terrain_get_colour (terrain, crop);
  sand_trace_path (canvas->cr, &terrain->path);
  sand_fill (canvas->cr, crop, 0.9);
  paint_furrows (canvas, terrain, sand_colour_mix (crop, land->furrow, 0.5));
  sand_trace_path (canvas->cr, &terrain->path);
  sand_stroke (canvas->cr, land->headland, 0.85, MAX (0.13, canvas->pixel));
}

static void
paint_tufts (const SandCanvas *canvas, const SandSprig *sprig)
{
  for (int tuft = 0; tuft < 3; tuft++)
    {
      double x = sprig->at.x + 1.6 * sand_noise (sprig->seed, tuft, 5),
             y = sprig->at.y + 1.4 * sand_noise (sprig->seed, tuft, 6);

      for (int blade = -1; blade <= 1; blade++)
        sand_trace_line (canvas->cr, x + blade * 0.05, y, x + blade * 0.13, y - 0.26 + 0.07 * ABS (blade));
    }
  sand_stroke (canvas->cr, 0x4f7430, 0.32, MAX (0.035, 0.8 * canvas->pixel));
}

static void
paint_litter (const SandCanvas *canvas, const SandSprig *sprig)
{
  cairo_t *cr = canvas->cr;
  double x = sprig->at.x, y = sprig->at.y, length = 0.5 + sprig->size;

  if (sprig->seed % 5 < 3 && canvas->land == SAND_LAND_GRASS)
    paint_tufts (canvas, sprig);
  else if (sprig->seed % 5 < 2)
    {
      for (int i = 0; i < 3; i++)
        {
          double left = x + 0.3 * i * i - 0.5 * i - length / 2, top = y + 0.3 * i;

          cairo_move_to (cr, left, top);
          cairo_curve_to (cr, left + length * 0.3, top - 0.22, left + length * 0.6, top + 0.1, left + length,
                          top - 0.14);
        }
      sand_stroke (cr, canvas->land == SAND_LAND_SNOW ? 0x7f9cbd : 0xa5834a, 0.22,
                   MAX (0.05, 0.8 * canvas->pixel));
    }
  else if (sprig->seed % 5 == 2)
    {
      for (int i = 0; i < 3; i++)
        sand_trace_circle (cr, x + 0.7 * sand_noise (sprig->seed, i, 5),
                           y + 0.6 * sand_noise (sprig->seed, i, 6), 0.09 - 0.02 * i);
      sand_fill (cr, sand_canvas_get_colours (canvas)->contour, 0.3);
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
  wash (canvas, terrain, sand_canvas_get_colours (canvas)->town, 0.8);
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
  sand_fill (cr, sand_canvas_get_colours (canvas)->rock, 1);
}

void
sand_paint_rough (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, sand_canvas_get_colours (canvas)->rough, 0.35);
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
  sand_stroke (cr, canvas->land == SAND_LAND_SNOW ? 0x8a7a58 : 0x4d6b38, 0.9,
               MAX (0.04, 0.7 * canvas->pixel));
}

void
sand_paint_marsh (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, sand_canvas_get_colours (canvas)->marsh, 0.6);
  paint_sprigs (canvas, terrain, 1.15, 0.7, sand_paint_reeds);
}

void
sand_paint_scrub (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, sand_canvas_get_colours (canvas)->scrub, 0.35);
  paint_sprigs (canvas, terrain, 1.05, 0.9, sand_paint_bush);
}

void
sand_paint_wood (const SandCanvas *canvas, const SandTerrain *terrain)
{
  gboolean orchard = terrain->ground != NULL && terrain->ground->scenery == SAND_SCENERY_ORCHARD;

  wash (canvas, terrain, sand_canvas_get_colours (canvas)->wood, orchard ? 0.3 : 0.7);
  paint_sprigs (canvas, terrain, 1.4, orchard ? 0.05 : 0.6,
                orchard ? sand_paint_fruit_tree : sand_paint_tree);
}

void
sand_paint_palms (const SandCanvas *canvas, const SandTerrain *terrain)
{
  wash (canvas, terrain, 0x9bb064, 0.45);
  paint_sprigs (canvas, terrain, 1.75, 0.6, sand_paint_palm);
}

void
sand_paint_zone (const SandCanvas *canvas, const SandTerrain *terrain)
{
  cairo_t *cr = canvas->cr;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ 7 * canvas->pixel, 5 * canvas->pixel }, 2, 0);
  sand_trace_path (cr, &terrain->path);
  /* With no name to mark it, the line is all there is to see. */
  if (terrain->name == NULL && terrain->id == NULL)
    sand_stroke (cr, 0x6b3f1d, 0.9, 2.4 * canvas->pixel);
  else
    sand_stroke (cr, 0x6b3f1d, 0.55, 1.3 * canvas->pixel);
}
