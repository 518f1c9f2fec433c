/* Open country on a grid: its colours, and the ground that spreads over whole cells.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-country-art.h"

#include "sand-cell-outline.h"

/* In pixels: the smallest cell whose ground has curves, banks and contours. */
#define LEAST_NATURAL 11
/* In cells. */
#define ROUGHNESS 0.055

static const SandSceneryColours colours[] = {
  [SAND_SCENERY_CLEAR] = { 0xdcdca4, 0xb9c283 },
  [SAND_SCENERY_FIELD] = { 0xdcc877, 0x9a8843 },
  [SAND_SCENERY_SAND] = { 0xecdaa8, 0xc4a76c },
  [SAND_SCENERY_ROUGH] = { 0xc6b98f, 0x93826b },
  [SAND_SCENERY_SCRUB] = { 0xbcc283, 0x8c9552 },
  [SAND_SCENERY_MARSH] = { 0xa6c4a0, 0x6f9c8c },
  [SAND_SCENERY_HILL] = { 0xd3b67c, 0x8d6a38 },
  [SAND_SCENERY_MOUNTAIN] = { 0xb0a08a, 0x6b5c4c },
  [SAND_SCENERY_WOOD] = { 0x789552, 0x4b6a36 },
  [SAND_SCENERY_ORCHARD] = { 0xb7cb86, 0x7f9a55 },
  [SAND_SCENERY_TOWN] = { 0xd2c5a8, 0xb0553a },
  [SAND_SCENERY_FORT] = { 0xc9c0a6, 0x766e60 },
  [SAND_SCENERY_WATER] = { 0x86b9d3, 0x4f86a6 },
  [SAND_SCENERY_RIVER] = { 0x86b9d3, 0x4f86a6 },
  [SAND_SCENERY_FORD] = { 0xcfe2e0, 0x93826b },
  [SAND_SCENERY_BRIDGE] = { 0xcfc6b4, 0x4a4038 },
  [SAND_SCENERY_ROAD] = { 0xf3e6c0, 0x8f7348 },
  [SAND_SCENERY_RAILWAY] = { 0xf7f1df, 0x3a3631 },
  [SAND_SCENERY_NONE] = { SAND_COUNTRY_MARGIN, SAND_INK },
};

SandSceneryColours
sand_scenery_get_colours (const SandBoard *board, SandScenery scenery)
{
  const SandLandColours *land = sand_land_get_colours (sand_board_get_land (board));
  SandSceneryColours usual = colours[scenery];

  if (sand_board_get_land (board) != SAND_LAND_DESERT && scenery == SAND_SCENERY_CLEAR)
    return (SandSceneryColours){ land->high, land->low };
  if (sand_board_get_land (board) != SAND_LAND_SNOW || scenery >= SAND_SCENERY_WATER)
    return usual;

  return (SandSceneryColours){ sand_colour_mix (usual.ground, land->low, 0.7),
                               sand_colour_mix (usual.detail, land->contour, 0.4) };
}

SandSceneryColours
sand_ground_get_colours (const SandBoard *board, const SandGround *ground)
{
  SandColour own;

  if (ground->colour == NULL)
    return sand_scenery_get_colours (board, ground->scenery);

  own = sand_colour_parse (ground->colour);
  return (SandSceneryColours){ own, sand_colour_mix (own, SAND_SHADE, 0.45) };
}

SandScenery
sand_patch_get_scenery (const SandPatch *patch, SandCell cell)
{
  return sand_board_get_ground (patch->board, cell)->scenery;
}

typedef struct
{
  const SandPatch *patch;
  const SandGround *ground;
} Spread;

static guint
count_neighbours (const SandPatch *patch, SandCell cell, SandScenery scenery)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];
  guint count = 0;

  for (guint i = sand_cell_get_neighbours (cell, neighbours); i-- > 0;)
    count += sand_patch_get_scenery (patch, neighbours[i]) == scenery;
  return count;
}

/* Ground runs on past the board's edge, hills rise into mountains, and a lake flows under its bridge. */
static gboolean
is_covered (SandCell cell, gconstpointer data)
{
  const Spread *spread = data;
  const SandBoard *board = spread->patch->board;
  SandCell nearest = { CLAMP (cell.x, 0, sand_board_get_columns (board) - 1),
                       CLAMP (cell.y, 0, sand_board_get_rows (board) - 1), cell.shape };
  const SandGround *ground = sand_board_get_ground (board, nearest);

  if (ground == spread->ground)
    return TRUE;
  if (spread->ground->scenery == SAND_SCENERY_HILL)
    return ground->scenery == SAND_SCENERY_MOUNTAIN;

  return spread->ground->scenery == SAND_SCENERY_WATER
         && (ground->scenery == SAND_SCENERY_BRIDGE || ground->scenery == SAND_SCENERY_FORD)
         && count_neighbours (spread->patch, nearest, SAND_SCENERY_WATER) > 1;
}

static void
paint_level (const SandPatch *patch, const SandCellOutline *outline, double inset, SandSceneryColours colour)
{
  cairo_t *cr = patch->cr;

  cairo_translate (cr, 0.03, 0.035);
  sand_cell_outline_trace_natural (outline, cr, inset, ROUGHNESS);
  sand_fill (cr, SAND_SHADE, 0.16);
  cairo_translate (cr, -0.03, -0.035);
  sand_cell_outline_trace_natural (outline, cr, inset, ROUGHNESS);
  sand_set_colour (cr, colour.ground, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, colour.detail, 0.55, MAX (0.012, 0.8 * patch->pixel));
}

static void
paint_heights (const SandPatch *patch, const SandCellOutline *outline, SandSceneryColours colour)
{
  for (int level = 0; level < 3; level++)
    paint_level (
      patch, outline, 0.04 + 0.125 * level,
      (SandSceneryColours){ sand_colour_mix (colour.ground, SAND_PAPER, 0.17 * level), colour.detail });
}

static void
paint_shore (const SandPatch *patch, const SandCellOutline *outline, SandSceneryColours colour)
{
  sand_cell_outline_trace_natural (outline, patch->cr, 0.02, ROUGHNESS);
  sand_set_colour (patch->cr, colour.ground, 1);
  cairo_fill_preserve (patch->cr);
  sand_stroke (patch->cr, colour.detail, 1, MAX (0.025, patch->pixel));
}

/* Over the mouths of the rivers. */
static void
paint_depths (const SandPatch *patch, const SandGround *ground)
{
  g_autoptr (SandCellOutline) outline = sand_cell_outline_new (patch, is_covered, &(Spread){ patch, ground });
  SandSceneryColours colour = sand_ground_get_colours (patch->board, ground);

  for (int depth = 0; depth <= 2; depth++)
    {
      sand_cell_outline_trace_natural (outline, patch->cr, 0.04 + 0.13 * depth, ROUGHNESS);
      sand_fill (patch->cr, sand_colour_mix (colour.ground, colour.detail, 0.15 * depth), 1);
    }
}

static void
paint_spread (const SandPatch *patch, const SandGround *ground)
{
  g_autoptr (SandCellOutline) outline = sand_cell_outline_new (patch, is_covered, &(Spread){ patch, ground });
  SandSceneryColours colour = sand_ground_get_colours (patch->board, ground);

  if (patch->pixel * LEAST_NATURAL > 1 || ground->scenery == SAND_SCENERY_CLEAR)
    {
      sand_cell_outline_trace (outline, patch->cr, 0);
      sand_fill (patch->cr, colour.ground, 1);
    }
  else if (ground->scenery == SAND_SCENERY_HILL)
    paint_heights (patch, outline, colour);
  else if (ground->scenery == SAND_SCENERY_MOUNTAIN)
    paint_level (patch, outline, 0.06, colour);
  else if (ground->scenery == SAND_SCENERY_WATER)
    paint_shore (patch, outline, colour);
  else
    {
      sand_cell_outline_trace_natural (outline, patch->cr, 0.035, ROUGHNESS);
      sand_set_colour (patch->cr, colour.ground, 1);
      cairo_fill_preserve (patch->cr);
      sand_stroke (patch->cr, colour.ground, 0.4, 0.08);
    }
}

/* The patch with the ring of cells just off the board, so that ground at the edge is not rounded off. */
static SandPatch
widen (SandPatch patch)
{
  patch.left--;
  patch.top--;
  patch.right++;
  patch.bottom++;
  return patch;
}

/* Whether the patch has each ground of the legend. */
static gboolean *
dup_present (const SandPatch *patch)
{
  const SandLegend *legend = sand_board_get_legend (patch->board);
  gboolean *present = g_new0 (gboolean, legend->n_grounds);

  for (int i = 0; i < sand_patch_count_cells (patch); i++)
    present[sand_board_get_ground (patch->board, sand_patch_get_cell (patch, i)) - legend->grounds] = TRUE;
  return present;
}

void
sand_paint_country (const SandCanvas *canvas, const SandBoard *board)
{
  const SandLegend *legend = sand_board_get_legend (board);
  SandPatch patch = sand_patch_new (canvas, board), wider = widen (patch);
  g_autofree gboolean *present = dup_present (&patch);

  for (SandScenery scenery = 0; scenery <= SAND_SCENERY_WATER; scenery++)
    for (guint i = 0; i < legend->n_grounds; i++)
      if (legend->grounds[i].scenery == scenery
          && (scenery != SAND_SCENERY_CLEAR || legend->grounds[i].colour != NULL)
          && (present[i] || scenery == SAND_SCENERY_HILL))
        paint_spread (&wider, &legend->grounds[i]);

  sand_paint_country_rivers (&patch);
  for (guint i = 0; i < legend->n_grounds && patch.pixel * LEAST_NATURAL <= 1; i++)
    if (present[i] && legend->grounds[i].scenery == SAND_SCENERY_WATER)
      paint_depths (&wider, &legend->grounds[i]);
  sand_paint_country_roads (&patch);
  sand_paint_country_features (&patch);
}

static gboolean
is_on_board (SandCell cell, gconstpointer patch)
{
  return sand_patch_get_scenery (patch, cell) != SAND_SCENERY_NONE;
}

void
sand_paint_country_margin (const SandPatch *patch)
{
  g_autoptr (SandCellOutline) outline = sand_cell_outline_new (patch, is_on_board, patch);
  SandBounds all = sand_bounds_grow (sand_board_get_bounds (patch->board), 1);
  cairo_t *cr = patch->cr;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, all.left, all.top, all.right - all.left, all.bottom - all.top);
  sand_cell_outline_trace (outline, cr, 0);
  sand_fill (cr, SAND_COUNTRY_MARGIN, 1);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  sand_cell_outline_trace (outline, cr, 0);
  sand_stroke (cr, SAND_INK, 0.75, MAX (0.02, 1.2 * patch->pixel));
}

static gboolean
is_tinted (SandCell cell, gconstpointer data)
{
  const Spread *spread = data;

  return sand_board_get_ground (spread->patch->board, cell) == spread->ground;
}

void
sand_paint_country_tints (const SandPatch *patch)
{
  const SandLegend *legend = sand_board_get_legend (patch->board);
  g_autofree gboolean *present = dup_present (patch);

  for (guint i = 0; i + 1 < legend->n_grounds; i++)
    if (present[i] && (legend->grounds[i].scenery != SAND_SCENERY_CLEAR || legend->grounds[i].colour != NULL))
      {
        g_autoptr (SandCellOutline) outline =
          sand_cell_outline_new (patch, is_tinted, &(Spread){ patch, &legend->grounds[i] });
        SandColour colour = sand_ground_get_colours (patch->board, &legend->grounds[i]).detail;

        sand_cell_outline_trace (outline, patch->cr, 0.04);
        sand_set_colour (patch->cr, colour, 0.25);
        cairo_fill_preserve (patch->cr);
        sand_stroke (patch->cr, colour, 0.8, MAX (0.03, patch->pixel));
      }
}
