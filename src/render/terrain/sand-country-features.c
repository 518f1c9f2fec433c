/* What stands in each cell of open country: trees, houses, crops, reeds and peaks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-country-art.h"

#include "sand-terrain-art.h"

/* Each cell is painted as this many inches of a sand table, about the origin. */
#define INCHES 7.0
/* In pixels: the smallest cell that has any of this. */
#define LEAST_FEATURED 20

typedef struct
{
  SandCanvas canvas;
  const SandPatch *patch;
  SandCell cell;
  SandSceneryColours colour;
  guint32 seed;
} Plot;

/* The middle for 0, and then a shaken ring of six, from the top down so that the nearer overlap. */
static SandSprig
get_sprig (const Plot *plot, int index, double radius, double shake)
{
  static const double bearings[] = { 330, 30, 270, 0, 90, 210, 150 };
  guint32 seed = plot->seed + 7 * index;
  SandPoint at = sand_point_advance ((SandPoint){ 0, 0 }, bearings[index], index == 3 ? 0 : radius);

  return (SandSprig){ { at.x + shake * (sand_noise (seed, 1, 0) - 0.5),
                        at.y + shake * (sand_noise (seed, 2, 0) - 0.5) },
                      sand_noise (seed, 3, 0),
                      seed };
}

static void
scatter (const Plot *plot, double scale, double radius, double shake, SandSprigPainter *paint)
{
  SandCanvas canvas = plot->canvas;

  canvas.pixel /= scale;
  cairo_scale (canvas.cr, scale, scale);
  for (int i = 0; i < 7; i++)
    {
      SandSprig sprig = get_sprig (plot, i, radius / scale, shake / scale);

      paint (&canvas, &sprig);
    }
}

/* A tree on each side that two wooded cells share joins them into one wood. */
static void
paint_wood (const Plot *plot)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  for (guint n = sand_cell_get_neighbours (plot->cell, neighbours), i = 0; i < n; i++)
    if (sand_cell_compare (neighbours[i], plot->cell) < 0
        && sand_patch_get_scenery (plot->patch, neighbours[i]) == SAND_SCENERY_WOOD)
      {
        SandPoint from = sand_cell_get_centre (plot->cell), to = sand_cell_get_centre (neighbours[i]);
        SandSprig sprig = { { (to.x - from.x) * INCHES / 2, (to.y - from.y) * INCHES / 2 },
                            1,
                            plot->seed + 99 + i };

        sand_paint_tree (&plot->canvas, &sprig);
      }
  scatter (plot, 1.25, 2.05, 0.8, sand_paint_tree);
}

static void
paint_orchard (const Plot *plot)
{
  scatter (plot, 0.7, 1.9, 0, sand_paint_tree);
}

static void
paint_scrub (const Plot *plot)
{
  scatter (plot, 1.7, 2, 1.4, sand_paint_bush);
}

static void
paint_rough (const Plot *plot)
{
  scatter (plot, 1.5, 1.9, 1.4, sand_paint_rock);
}

static void
paint_marsh (const Plot *plot)
{
  cairo_translate (plot->canvas.cr, 0, 0.3);
  scatter (plot, 1.4, 1.9, 0.9, sand_paint_reeds);
}

static void
paint_field (const Plot *plot)
{
  cairo_t *cr = plot->canvas.cr;

  cairo_rotate (cr, G_PI / 3 * (plot->seed % 3) + 0.3);
  for (int i = -3; i <= 3; i++)
    {
      double reach = sqrt (7.6 - 0.56 * i * i);

      sand_trace_line (cr, -reach, 0.75 * i, reach, 0.75 * i);
    }
  sand_stroke (cr, plot->colour.detail, 0.4, MAX (0.2, plot->canvas.pixel));
}

static void
paint_sand (const Plot *plot)
{
  for (int i = 0; i < 7; i += 2)
    {
      SandPoint at = get_sprig (plot, i, 1.6, 1.2).at, from = { at.x - 0.7, at.y + 0.2 };

      cairo_move_to (plot->canvas.cr, from.x, from.y);
      sand_trace_bend (plot->canvas.cr, from, (SandPoint){ at.x, at.y - 0.4 },
                       (SandPoint){ at.x + 0.7, at.y + 0.2 });
    }
  sand_stroke (plot->canvas.cr, plot->colour.detail, 0.7, MAX (0.1, plot->canvas.pixel));
}

static void
paint_house (const Plot *plot, const SandSprig *sprig, double bearing)
{
  SandColour roof =
    sprig->seed % 4 == 0 ? 0x77787c : sand_colour_mix (plot->colour.detail, 0xd98a4e, sprig->size * 0.6);
  double x = 0.62 + 0.3 * sprig->size, y = 0.5;
  cairo_t *cr = plot->canvas.cr;

  for (int shadow = 1; shadow >= 0; shadow--)
    {
      cairo_save (cr);
      cairo_translate (cr, sprig->at.x + 0.18 * shadow, sprig->at.y + 0.2 * shadow);
      cairo_rotate (cr, sand_radians (fmod (bearing + 45, 180) - 45));
      cairo_rectangle (cr, -x, -y, 2 * x, 2 * y);
      sand_fill (cr, shadow ? SAND_SHADE : sand_colour_mix (roof, SAND_SHADE, 0.25), shadow ? 0.35 : 1);
      if (!shadow)
        {
          cairo_rectangle (cr, -x, -y, 2 * x, y);
          sand_fill (cr, sand_colour_mix (roof, SAND_PAPER, 0.12), 1);
        }
      cairo_restore (cr);
    }
}

static void
paint_town (const Plot *plot)
{
  for (int i = 0; i < 7; i++)
    {
      SandSprig sprig = get_sprig (plot, i, 2.05, 0.45);

      paint_house (plot, &sprig, sand_point_bearing ((SandPoint){ 0, 0 }, sprig.at) + 24 * sprig.size - 12);
    }
}

static void
trace_bastions (cairo_t *cr, double offset, double radius)
{
  static const double bastion[][2] = {
    { -22, 0.66 }, { -17, 0.86 }, { 0, 1.08 }, { 17, 0.86 }, { 22, 0.66 }
  };

  cairo_new_sub_path (cr);
  for (int i = 0; i < 25; i++)
    {
      SandPoint at =
        sand_point_advance ((SandPoint){ offset, offset }, 72 * (i - i % 5) / 5.0 + bastion[i % 5][0],
                            radius * bastion[i % 5][1]);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

static void
paint_fort (const Plot *plot)
{
  trace_bastions (plot->canvas.cr, 0.22, 2.9);
  sand_fill (plot->canvas.cr, SAND_SHADE, 0.35);
  trace_bastions (plot->canvas.cr, 0, 2.9);
  sand_fill_edged (plot->canvas.cr, plot->colour.detail, plot->canvas.pixel);
  trace_bastions (plot->canvas.cr, 0, 2.2);
  sand_fill (plot->canvas.cr, sand_colour_mix (plot->colour.ground, SAND_PAPER, 0.4), 1);
}

static void
paint_mountain (const Plot *plot)
{
  static const double peaks[][3] = { { 0.9, 0.5, 1.8 }, { -0.8, 1.7, 2 }, { 1.5, 2.2, 1.1 } };
  cairo_t *cr = plot->canvas.cr;

  for (guint i = 0; i < G_N_ELEMENTS (peaks); i++)
    {
      double x = peaks[i][0] * (plot->seed % 2 ? 1 : -1), y = peaks[i][1], half = peaks[i][2];
      double top = y - half * (1.35 + 0.35 * sand_noise (plot->seed, (int) i, 0));

      sand_trace_polygon (cr, x - half, y, x, top, x + half, y);
      sand_fill (cr, plot->colour.detail, 1);
      sand_trace_polygon (cr, x - half, y, x, top, x - 0.15 * half, (y + top) / 2, x + 0.25 * half, y);
      sand_fill (cr, sand_colour_mix (plot->colour.ground, SAND_PAPER, 0.55), 1);
    }
}

void
sand_paint_country_features (const SandPatch *patch)
{
  static void (*const painters[SAND_SCENERY_NONE + 1]) (const Plot *plot) = {
    [SAND_SCENERY_FIELD] = paint_field, [SAND_SCENERY_SAND] = paint_sand,
    [SAND_SCENERY_ROUGH] = paint_rough, [SAND_SCENERY_SCRUB] = paint_scrub,
    [SAND_SCENERY_MARSH] = paint_marsh, [SAND_SCENERY_MOUNTAIN] = paint_mountain,
    [SAND_SCENERY_WOOD] = paint_wood,   [SAND_SCENERY_ORCHARD] = paint_orchard,
    [SAND_SCENERY_TOWN] = paint_town,   [SAND_SCENERY_FORT] = paint_fort,
  };

  for (int i = 0; i < sand_patch_count_cells (patch) && patch->pixel * LEAST_FEATURED <= 1; i++)
    {
      SandCell cell = sand_patch_get_cell (patch, i);
      const SandGround *ground = sand_board_get_ground (patch->board, cell);

      if (painters[ground->scenery] == NULL || !sand_patch_shows (patch, cell, 0.75))
        continue;

      cairo_save (patch->cr);
      cairo_translate (patch->cr, sand_cell_get_centre (cell).x, sand_cell_get_centre (cell).y);
      cairo_scale (patch->cr, 1 / INCHES, 1 / INCHES);
      painters[ground->scenery](&(Plot){
        { .cr = patch->cr, .pixel = patch->pixel * INCHES, .land = sand_board_get_land (patch->board) },
        patch,
        cell,
        sand_ground_get_colours (patch->board, ground),
        (guint32) (sand_noise (9, cell.x, cell.y) * G_MAXINT32) });
      cairo_restore (patch->cr);
    }
}
