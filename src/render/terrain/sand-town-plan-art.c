/* A printed street map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-town-plan-art.h"

#include <math.h>

#include "sand-line-thinning.h"

#define PAPER 0xf5eedb
#define PRINT 0x4a4033
#define WATER 0xa9cbd6
/* Across a region. */
#define N_BLOCKS 8

void
sand_paint_plan_paper (const SandCanvas *canvas, const SandBoard *board)
{
  SandBounds table = sand_board_get_bounds (board);

  cairo_rectangle (canvas->cr, table.left, table.top, table.right - table.left, table.bottom - table.top);
  sand_fill (canvas->cr, PAPER, 1);
}

/* Each side has a slant of its own. */
static void
trace_hatching (cairo_t *cr, int side, SandBounds bounds, double pitch)
{
  static const double slants[] = { 45, 135, 90, 0, 22, 112, 68, 158 };
  double slant = slants[side % G_N_ELEMENTS (slants)];
  SandBox box = sand_bounds_to_box (bounds);
  double reach = hypot (box.width, box.depth) / 2;
  /* Lines are counted from the origin, so that they meet across tiles. */
  SandPoint centre = sand_point_rotate (box.centre, (SandPoint){ 0, 0 }, -slant);

  cairo_save (cr);
  cairo_rotate (cr, sand_radians (slant));
  for (int i = (int) floor ((centre.x - reach) / pitch); i * pitch < centre.x + reach; i++)
    sand_trace_line (cr, i * pitch, centre.y - reach, i * pitch, centre.y + reach);
  cairo_restore (cr);
}

/* Blocks of houses on a street plan that has a slant of its own in each region, with a square here and there.
 */
static void
trace_blocks (cairo_t *cr, const SandCounter *region)
{
  SandBox box = sand_bounds_to_box (region->bounds);
  double pitch = hypot (box.width, box.depth) / (N_BLOCKS * 1.5);

  cairo_save (cr);
  cairo_translate (cr, box.centre.x, box.centre.y);
  cairo_rotate (cr, sand_noise (region->seed, 0, 0) * G_PI);
  cairo_scale (cr, pitch, pitch);
  for (int row = -N_BLOCKS; row < N_BLOCKS; row++)
    for (int column = -N_BLOCKS; column < N_BLOCKS; column++)
      {
        double sort = sand_noise (region->seed, row, column);
        gboolean long_block = sort > 0.7;

        if (sort > 0.07)
          cairo_rectangle (cr, column + 0.4 * (row / 3 % 2), row * 0.75, long_block ? 1.8 : 0.8, 0.55);
        column += long_block;
      }
  cairo_restore (cr);
}

static void
paint_veil (const SandCanvas *canvas, SandBounds shown)
{
  cairo_t *cr = canvas->cr;
  double pitch = 7 * canvas->pixel;

  sand_set_colour (cr, 0xcfc9bb, 0.88);
  cairo_paint (cr);
  for (int row = (int) floor (shown.top / pitch); row * pitch < shown.bottom; row++)
    for (int column = (int) floor (shown.left / pitch) - 1; column * pitch < shown.right; column++)
      cairo_rectangle (cr, (column + 0.5 * (row & 1)) * pitch, row * pitch, pitch / 5, pitch / 5);
  sand_fill (cr, PRINT, 0.35);
}

void
sand_paint_region_ground (const SandCanvas *canvas, const SandCounter *region)
{
  cairo_t *cr = canvas->cr;
  SandPath traced = sand_counter_dup_outline (region), outline = sand_path_thin (&traced, canvas->pixel);
  g_autofree SandPoint *all_points = traced.points, *points = outline.points;
  gboolean held = region->side >= 0 && !region->look.veiled;
  SandBounds shown;

  cairo_save (cr);
  sand_trace_path (cr, &outline);
  cairo_clip (cr);
  cairo_clip_extents (cr, &shown.left, &shown.top, &shown.right, &shown.bottom);
  sand_set_colour (cr, sand_colour_mix (PAPER, region->colour, held ? 0.1 : 0), 1);
  cairo_paint (cr);
  trace_blocks (cr, region);
  sand_fill (cr, held ? sand_colour_mix (PAPER, region->colour, 0.36) : 0xdccfb0, 1);
  if (region->look.veiled)
    paint_veil (canvas, shown);
  if (held)
    {
      trace_hatching (cr, region->side, shown, 7 * canvas->pixel);
      sand_stroke (cr, sand_colour_mix (region->colour, SAND_BLACK, 0.3), 0.35, canvas->pixel);
      sand_trace_path (cr, &outline);
      sand_stroke (cr, region->colour, 0.85, 7 * canvas->pixel);
    }
  cairo_restore (cr);

  sand_trace_path (cr, &outline);
  sand_stroke (cr, PRINT, 1, 1.3 * canvas->pixel);
}

static void
paint_line (const SandCanvas *canvas, const SandTerrain *terrain, gboolean casing)
{
  cairo_t *cr = canvas->cr;
  gboolean water = terrain->kind == SAND_TERRAIN_RIVER || terrain->kind == SAND_TERRAIN_GULLY;
  gboolean railway = terrain->kind == SAND_TERRAIN_RAILWAY;
  double width = railway ? 2.4 * canvas->pixel : terrain->width;

  cairo_set_line_cap (cr, water ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  sand_trace_path (cr, &terrain->path);
  if (casing)
    sand_stroke (cr, water ? 0x4f7f94 : PRINT, 1,
                 width + (terrain->kind == SAND_TERRAIN_BRIDGE ? 5 : 1.8) * canvas->pixel);
  else
    {
      cairo_set_dash (cr, (double[]){ 8 * canvas->pixel }, railway ? 1 : 0, 0);
      sand_stroke (cr, water ? WATER : terrain->kind >= SAND_TERRAIN_TRENCH ? PRINT : 0xfffcf2, 1, width);
    }
}

static void
paint_area (const SandCanvas *canvas, const SandTerrain *terrain)
{
  gboolean unfilled = terrain->kind == SAND_TERRAIN_ZONE || terrain->kind == SAND_TERRAIN_HILL
                      || terrain->kind == SAND_TERRAIN_TOWN;

  sand_trace_path (canvas->cr, &terrain->path);
  sand_set_colour (canvas->cr, terrain->kind == SAND_TERRAIN_LAKE ? WATER : 0xbcd2a0, unfilled ? 0 : 0.92);
  cairo_fill_preserve (canvas->cr);
  sand_stroke (canvas->cr, PRINT, 0.5, canvas->pixel);
}

void
sand_paint_plan_terrain (const SandCanvas *canvas, GArray *features)
{
  /* Areas first; then each kind of line, all its casings before any of its fillings, so that junctions are
   * open. */
  for (int coat = -1; coat < 2 * (SAND_TERRAIN_WALL - SAND_TERRAIN_GULLY + 1); coat++)
    for (guint i = 0; i < features->len; i++)
      {
        const SandTerrain *terrain = &g_array_index (features, SandTerrain, i);

        cairo_save (canvas->cr);
        if (coat < 0 && !sand_terrain_kind_is_line (terrain->kind))
          paint_area (canvas, terrain);
        else if (coat >= 0 && (int) terrain->kind == SAND_TERRAIN_GULLY + coat / 2)
          paint_line (canvas, terrain, coat % 2 == 0);
        cairo_restore (canvas->cr);
      }
}
