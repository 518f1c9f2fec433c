/* The table: its ground, its rim, and the order in which terrain is laid on it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-landscape.h"

#include <math.h>

#include "sand-backdrop.h"
#include "sand-country-art.h"
#include "sand-line-thinning.h"
#include "sand-terrain-art.h"
#include "sand-town-plan-art.h"

/* How far, in inches, crowns, banks and shadows may stray from a feature's bounds. */
#define OVERHANG 2.0
/* In cells: a grid's rim has room for its references. */
#define LEAST_GRID_RIM 0.6

static const struct
{
  SandTerrainKind kind;
  SandTerrainPainter *paint;
} coats[] = {
  { SAND_TERRAIN_HILL, sand_paint_hill },      { SAND_TERRAIN_FIELD, sand_paint_field },
  { SAND_TERRAIN_TOWN, sand_paint_town },      { SAND_TERRAIN_ROUGH, sand_paint_rough },
  { SAND_TERRAIN_MARSH, sand_paint_marsh },    { SAND_TERRAIN_SCRUB, sand_paint_scrub },
  { SAND_TERRAIN_GULLY, sand_paint_gully },    { SAND_TERRAIN_LAKE, sand_paint_banks },
  { SAND_TERRAIN_RIVER, sand_paint_banks },    { SAND_TERRAIN_ROAD, sand_paint_verges },
  { SAND_TERRAIN_ROAD, sand_paint_road },      { SAND_TERRAIN_LAKE, sand_paint_shallows },
  { SAND_TERRAIN_RIVER, sand_paint_shallows }, { SAND_TERRAIN_LAKE, sand_paint_deeps },
  { SAND_TERRAIN_RIVER, sand_paint_deeps },    { SAND_TERRAIN_FORD, sand_paint_ford },
  { SAND_TERRAIN_BRIDGE, sand_paint_bridge },  { SAND_TERRAIN_RAILWAY, sand_paint_sleepers },
  { SAND_TERRAIN_RAILWAY, sand_paint_rails },  { SAND_TERRAIN_TRENCH, sand_paint_parapet },
  { SAND_TERRAIN_TRENCH, sand_paint_trench },  { SAND_TERRAIN_WIRE, sand_paint_wire },
  { SAND_TERRAIN_FENCE, sand_paint_fence },    { SAND_TERRAIN_WALL, sand_paint_wall },
  { SAND_TERRAIN_HEDGE, sand_paint_hedge },    { SAND_TERRAIN_WOOD, sand_paint_wood },
  { SAND_TERRAIN_PALMS, sand_paint_palms },    { SAND_TERRAIN_ZONE, sand_paint_zone },
};

static void
free_points (gpointer terrain)
{
  g_free (((SandTerrain *) terrain)->path.points);
}

static void
enlarge (SandTerrain *feature)
{
  for (SandPoint *point = feature->path.points; point < feature->path.points + feature->path.n_points;
       point++)
    *point = (SandPoint){ point->x * SAND_INCHES_TO_A_HEX, point->y * SAND_INCHES_TO_A_HEX };
  feature->bounds = sand_bounds_scale (feature->bounds, SAND_INCHES_TO_A_HEX);
  feature->width *= SAND_INCHES_TO_A_HEX;
}

/* A thinned copy of each SandTerrain that may show in the region, in inches. */
static GArray *
dup_features (const SandCanvas *canvas, const SandBoard *board)
{
  SandBounds near = sand_bounds_grow (canvas->region, OVERHANG + 3 * canvas->pixel);
  g_autoptr (GPtrArray) found = sand_board_dup_terrain_in (board, near);
  GArray *features = g_array_sized_new (FALSE, FALSE, sizeof (SandTerrain), found->len);

  g_array_set_clear_func (features, free_points);
  for (guint i = 0; i < found->len; i++)
    {
      SandTerrain feature = *(const SandTerrain *) found->pdata[i];

      feature.path = sand_path_thin (&feature.path, canvas->pixel);
      if (sand_board_has_hexes (board))
        enlarge (&feature);
      g_array_append_val (features, feature);
    }
  return features;
}

static void
draw_terrain (const SandCanvas *canvas, const SandBoard *board, GArray *features)
{
  double unit = sand_board_has_hexes (board) ? SAND_INCHES_TO_A_HEX : 1;
  SandCanvas inches = *canvas;

  inches.pixel *= unit;
  inches.region = sand_bounds_scale (canvas->region, unit);
  for (gsize coat = 0; coat < G_N_ELEMENTS (coats); coat++)
    for (guint i = 0; i < features->len; i++)
      {
        const SandTerrain *terrain = &g_array_index (features, SandTerrain, i);

        /* Among streets, walls show where a named place ends. */
        if (terrain->kind != coats[coat].kind || terrain->path.n_points < 2
            || (terrain->kind == SAND_TERRAIN_ZONE && sand_board_is_grid (board)
                && !sand_board_is_country (board)))
          continue;

        cairo_save (canvas->cr);
        cairo_scale (canvas->cr, 1 / unit, 1 / unit);
        coats[coat].paint (&inches, terrain);
        cairo_restore (canvas->cr);
      }
}

static double
rim_width (const SandBoard *board)
{
  double length = MAX (sand_board_get_width (board), sand_board_get_height (board));

  return sand_board_is_grid (board) ? MAX (LEAST_GRID_RIM, length / 45) : length / 90;
}

SandBounds
sand_landscape_get_bounds (const SandBoard *board)
{
  return sand_bounds_grow (sand_board_get_bounds (board), rim_width (board));
}

static void
draw_rim (const SandCanvas *canvas, const SandBoard *board)
{
  cairo_t *cr = canvas->cr;
  double w = sand_board_get_width (board), h = sand_board_get_height (board), rim = rim_width (board);

  for (int i = 1; i <= 3; i++)
    {
      double reach = rim * 0.2 * i;

      sand_trace_polygon (cr, 0, 0, w, 0, w, reach, reach, reach, reach, h, 0, h);
      sand_fill (cr, SAND_SHADE, 0.08);
    }

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  sand_trace_rounded (cr, -rim, -rim, w + 2 * rim, h + 2 * rim, rim * 0.7);
  cairo_rectangle (cr, 0, 0, w, h);
  sand_fill (cr, 0x5e3d22, 1);

  cairo_rectangle (cr, -rim * 0.5, -rim * 0.5, w + rim, h + rim);
  sand_stroke (cr, 0x86592f, 1, rim * 0.62);
  cairo_rectangle (cr, -rim * 0.62, -rim * 0.62, w + rim * 1.24, h + rim * 1.24);
  sand_stroke (cr, 0xa87745, 0.7, rim * 0.16);

  if (sand_board_is_grid (board))
    return;

  /* A brass stud at every foot. */
  for (int x = 12; x < w && 12 > 20 * canvas->pixel; x += 12)
    {
      sand_trace_circle (cr, x, -rim / 2, rim * 0.17);
      sand_trace_circle (cr, x, h + rim / 2, rim * 0.17);
    }
  for (int y = 12; y < h && 12 > 20 * canvas->pixel; y += 12)
    {
      sand_trace_circle (cr, -rim / 2, y, rim * 0.17);
      sand_trace_circle (cr, w + rim / 2, y, rim * 0.17);
    }
  sand_fill (cr, 0xecc873, 1);
}

/* A plain surround, for a map that is no sand table. */
static void
draw_frame (const SandCanvas *canvas, const SandBoard *board)
{
  cairo_t *cr = canvas->cr;
  double w = sand_board_get_width (board), h = sand_board_get_height (board), rim = rim_width (board);
  gboolean printed = sand_board_get_style (board) == SAND_STYLE_TOWN_PLAN;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, -rim, -rim, w + 2 * rim, h + 2 * rim);
  cairo_rectangle (cr, 0, 0, w, h);
  sand_fill (cr, printed ? 0xfffcf2 : 0x1d252d, 1);
  cairo_rectangle (cr, 0, 0, w, h);
  sand_stroke (cr, SAND_INK, 1, canvas->pixel);
  if (sand_board_is_grid (board))
    return;

  cairo_rectangle (cr, -rim * 0.6, -rim * 0.6, w + rim * 1.2, h + rim * 1.2);
  sand_stroke (cr, printed ? SAND_INK : 0x5d6b78, 1, rim * 0.22);
}

static void
draw_margin (const SandCanvas *canvas, const SandBoard *board)
{
  cairo_t *cr = canvas->cr;
  double w = sand_board_get_width (board), h = sand_board_get_height (board), rim = rim_width (board);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  sand_trace_rounded (cr, -rim, -rim, w + 2 * rim, h + 2 * rim, rim * 0.2);
  cairo_rectangle (cr, -canvas->pixel / 2, -canvas->pixel / 2, w + canvas->pixel, h + canvas->pixel);
  sand_fill (cr, SAND_COUNTRY_MARGIN, 1);
  sand_trace_rounded (cr, -rim * 0.96, -rim * 0.96, w + 1.92 * rim, h + 1.92 * rim, rim * 0.16);
  sand_stroke (cr, 0x5e3d22, 1, rim * 0.08);
}

static void
draw_surround (const SandCanvas *canvas, const SandBoard *board)
{
  SandMapStyle style = sand_board_get_style (board);
  gboolean country = sand_board_is_country (board);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, sand_board_get_bounds (board).left, sand_board_get_bounds (board).top);
  (country                                                      ? draw_margin
   : style == SAND_STYLE_STEEL || style == SAND_STYLE_TOWN_PLAN ? draw_frame
                                                                : draw_rim) (canvas, board);
  cairo_restore (canvas->cr);
  if (sand_board_is_grid (board))
    sand_paint_rim_references (canvas, board, rim_width (board),
                               country || style == SAND_STYLE_TOWN_PLAN ? SAND_INK : SAND_PAPER);
}

/* A scanned map has its own ground, and its own references. */
static void
draw_grid (const SandCanvas *canvas, const SandBoard *board)
{
  SandPatch patch = sand_patch_new (canvas, board);

  if (canvas->backdrop != NULL)
    {
      if (sand_backdrop_get_overlay (canvas->backdrop) == SAND_OVERLAY_TINTS)
        sand_paint_country_tints (&patch);
      if (sand_backdrop_get_overlay (canvas->backdrop) != SAND_OVERLAY_NOTHING)
        sand_paint_cell_lines (&patch, 0.7);
      return;
    }

  if (sand_board_is_country (board))
    {
      sand_paint_cell_lines (&patch, 0.36);
      sand_paint_country_margin (&patch);
    }
  sand_paint_cell_references (
    &patch,
    sand_board_get_style (board) == SAND_STYLE_STEEL && !sand_board_is_country (board) ? 0x10161c : SAND_INK);
}

static void
draw_ground (const SandCanvas *canvas, const SandBoard *board)
{
  SandMapStyle style = sand_board_get_style (board);
  SandPatch patch = sand_patch_new (canvas, board);

  if (sand_board_is_country (board))
    {
      sand_paint_bare_country (canvas, board);
      if (canvas->backdrop == NULL)
        sand_paint_country (canvas, board);
      return;
    }

  if (style == SAND_STYLE_TOWN_PLAN)
    sand_paint_plan_paper (canvas, board);
  else if (style != SAND_STYLE_STEEL || !sand_board_is_grid (board))
    sand_paint_bare_table (canvas);

  if (!sand_board_is_grid (board))
    {
      if (style != SAND_STYLE_TOWN_PLAN && !canvas->paper)
        sand_paint_open_ground (canvas);
    }
  else if (style == SAND_STYLE_STEEL)
    sand_paint_steel (&patch);
  else
    sand_paint_city (&patch);
}

void
sand_landscape_draw (const SandCanvas *canvas, const SandBoard *board, GPtrArray *counters)
{
  cairo_t *cr = canvas->cr;
  SandMapStyle style = sand_board_get_style (board);
  SandBounds table = sand_board_get_bounds (board),
             clear_of_rim = sand_bounds_grow (table, -rim_width (board));
  double pixel = canvas->pixel, left = floor (table.left / pixel) * pixel,
         top = floor (table.top / pixel) * pixel;
  g_autoptr (GArray) features = dup_features (canvas, board);

  cairo_save (cr);
  /* Clipping to whole pixels is much the quicker, and the rim covers the excess. */
  cairo_rectangle (cr, left, top, ceil (table.right / pixel) * pixel - left,
                   ceil (table.bottom / pixel) * pixel - top);
  cairo_clip (cr);
  draw_ground (canvas, board);
  sand_backdrop_draw (canvas);
  for (guint i = 0; i < counters->len; i++)
    if (((const SandCounter *) counters->pdata[i])->area != NULL)
      sand_paint_region_ground (canvas, counters->pdata[i]);
  if (style == SAND_STYLE_TOWN_PLAN && !sand_board_is_country (board))
    sand_paint_plan_terrain (canvas, features);
  else
    draw_terrain (canvas, board, features);
  if (!canvas->paper)
    sand_paint_grain (canvas);
  if (sand_board_is_grid (board))
    draw_grid (canvas, board);
  cairo_restore (cr);

  if (!sand_bounds_enclose (&clear_of_rim, &canvas->region))
    draw_surround (canvas, board);
}
