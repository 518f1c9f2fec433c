/* Rivers, roads and railways on a grid. Each cell of one finds for itself which neighbours it runs into.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-country-art.h"

#define SCENERY(name) (1U << SAND_SCENERY_##name)
#define CROSSINGS (SCENERY (BRIDGE) | SCENERY (FORD))
/* In pixels: the smallest cell whose roads have verges, and whose bridges are drawn. */
#define LEAST_EDGED 9

typedef struct
{
  SandScenery scenery;
  guint along; /* the sceneries that carry it */
  guint into;  /* those that a loose end runs on into */
  double width, wander;
} Network;

static const Network rivers = { SAND_SCENERY_RIVER, SCENERY (RIVER) | CROSSINGS, SCENERY (WATER), 0.3, 0.1 };
static const Network roads = { SAND_SCENERY_ROAD, SCENERY (ROAD) | CROSSINGS,
                               SCENERY (TOWN) | SCENERY (FORT) | SCENERY (RAILWAY), 0.1, 0.03 };
static const Network railways = { SAND_SCENERY_RAILWAY, SCENERY (RAILWAY),
                                  SCENERY (TOWN) | SCENERY (BRIDGE) | SCENERY (ROAD), 0.05, 0 };

/* Where a line leaves one cell. */
typedef struct
{
  SandPoint middle;
  SandPoint ends[SAND_MOST_NEIGHBOURS];
  guint n_ends;
} Junction;

static gboolean
is_one_of (const SandPatch *patch, SandCell cell, guint sceneries)
{
  return (1U << sand_patch_get_scenery (patch, cell) & sceneries) != 0;
}

/* Of three cells that all touch, two links are enough. On squares the diagonal is left out. */
static gboolean
is_short_cut (const SandPatch *patch, const Network *network, SandCell a, SandCell b)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  if (a.shape == SAND_GRID_SQUARES)
    return a.x != b.x && a.y != b.y
           && (is_one_of (patch, (SandCell){ a.x, b.y, a.shape }, network->along)
               || is_one_of (patch, (SandCell){ b.x, a.y, a.shape }, network->along));

  for (guint i = sand_cell_get_neighbours (a, neighbours); i-- > 0;)
    if (is_one_of (patch, neighbours[i], network->along) && sand_cell_distance (neighbours[i], b) == 1)
      {
        gboolean crossing = is_one_of (patch, neighbours[i], CROSSINGS);

        if (!is_one_of (patch, a, CROSSINGS) && !is_one_of (patch, b, CROSSINGS)
            && (crossing
                || (sand_cell_compare (neighbours[i], a) < 0 && sand_cell_compare (neighbours[i], b) < 0)))
          return TRUE;
      }

  return FALSE;
}

static SandPoint
find_middle (const SandPatch *patch, const Network *network, SandCell cell)
{
  SandPoint centre = sand_cell_get_centre (cell);
  double wander = is_one_of (patch, cell, CROSSINGS) ? 0 : 2 * network->wander;

  return (SandPoint){ centre.x + wander * (sand_noise (5, cell.x, cell.y) - 0.5),
                      centre.y + wander * (sand_noise (6, cell.x, cell.y) - 0.5) };
}

/* A loose end runs on, as straight as it can, into a town or a lake or off the map. */
static void
run_on (const SandPatch *patch, const Network *network, SandCell cell, Junction *junction)
{
  SandCell neighbours[SAND_MOST_NEIGHBOURS];
  double ahead = junction->n_ends > 0 ? sand_point_bearing (junction->ends[0], junction->middle) : 90;
  double least = junction->n_ends > 0 ? 125 : 400;

  for (guint n = sand_cell_get_neighbours (cell, neighbours), i = 0; i < n; i++)
    {
      gboolean off = is_one_of (patch, neighbours[i], SCENERY (NONE));
      double turn =
        fabs (sand_angle_between (ahead, sand_cell_bearing (cell, neighbours[i]))) + (off ? 30 : 0);

      if ((off || is_one_of (patch, neighbours[i], network->into)) && turn < least)
        {
          least = turn;
          junction->ends[junction->n_ends] = sand_cell_get_centre (neighbours[i]);
        }
    }
  junction->n_ends += least < (junction->n_ends > 0 ? 125 : 400);
}

static Junction
find_junction (const SandPatch *patch, const Network *network, SandCell cell)
{
  Junction junction = { .middle = find_middle (patch, network, cell) };
  SandCell neighbours[SAND_MOST_NEIGHBOURS];
  guint along = network->along;

  /* Two bridges side by side share their river, but each has its own road. */
  if (network == &roads && is_one_of (patch, cell, CROSSINGS))
    along &= ~CROSSINGS;

  for (guint n = sand_cell_get_neighbours (cell, neighbours), i = 0; i < n; i++)
    if (is_one_of (patch, neighbours[i], along) && !is_short_cut (patch, network, cell, neighbours[i]))
      junction.ends[junction.n_ends++] =
        sand_point_between (junction.middle, find_middle (patch, network, neighbours[i]), 0.5);

  if (junction.n_ends == 0)
    run_on (patch, network, cell, &junction);
  if (junction.n_ends == 1)
    run_on (patch, network, cell, &junction);
  return junction;
}

static double
find_course (const Junction *junction, double otherwise)
{
  if (junction->n_ends == 0)
    return otherwise;

  return sand_point_bearing (junction->ends[0], junction->n_ends > 1 ? junction->ends[1] : junction->middle);
}

static void
trace_across (cairo_t *cr, SandPoint middle, double bearing, double reach)
{
  SandPoint from = sand_point_advance (middle, bearing, -reach),
            to = sand_point_advance (middle, bearing, reach);

  sand_trace_line (cr, from.x, from.y, to.x, to.y);
}

/* The way over a bridge or a ford. */
static double
find_crossing (const SandPatch *patch, SandCell cell)
{
  Junction river = find_junction (patch, &rivers, cell), road = find_junction (patch, &roads, cell);

  return find_course (&road, find_course (&river, 0) + 90);
}

static void
trace_junction (const SandPatch *patch, const Network *network, SandCell cell)
{
  Junction junction = find_junction (patch, network, cell);
  gboolean crossing = is_one_of (patch, cell, CROSSINGS);

  if (junction.n_ends == 0)
    trace_across (patch->cr, junction.middle,
                  crossing ? find_crossing (patch, cell) + (network == &rivers ? 90 : 0) : 90, 0.4);
  else if (junction.n_ends == 2 && !crossing)
    {
      cairo_move_to (patch->cr, junction.ends[0].x, junction.ends[0].y);
      sand_trace_bend (patch->cr, junction.ends[0], junction.middle, junction.ends[1]);
    }
  else
    for (guint i = 0; i < junction.n_ends; i++)
      sand_trace_line (patch->cr, junction.middle.x, junction.middle.y, junction.ends[i].x,
                       junction.ends[i].y);
}

static SandSceneryColours
find_colours (const SandPatch *patch, SandScenery scenery)
{
  const SandLegend *legend = sand_board_get_legend (patch->board);

  for (guint i = 0; i < legend->n_grounds; i++)
    if (legend->grounds[i].scenery == scenery)
      return sand_ground_get_colours (patch->board, &legend->grounds[i]);

  return sand_scenery_get_colours (patch->board, scenery);
}

static void
paint_network (const SandPatch *patch, const Network *network)
{
  SandSceneryColours colour = find_colours (patch, network->scenery);
  cairo_t *cr = patch->cr;

  for (int i = 0; i < sand_patch_count_cells (patch); i++)
    if (is_one_of (patch, sand_patch_get_cell (patch, i), network->along))
      trace_junction (patch, network, sand_patch_get_cell (patch, i));

  if (patch->pixel * LEAST_EDGED > 1)
    {
      sand_stroke (cr, colour.detail, 1, MAX (network->width, patch->pixel));
      return;
    }

  sand_set_colour (cr, colour.detail, 1);
  cairo_set_line_width (cr, network->width + MAX (0.045, 1.6 * patch->pixel));
  cairo_stroke_preserve (cr);
  cairo_save (cr);
  if (network == &railways)
    {
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
      cairo_set_dash (cr, (double[]){ 0.125 }, 1, 0);
    }
  sand_stroke (cr, colour.ground, 1, network->width);
  cairo_restore (cr);
}

static void
paint_crossing (const SandPatch *patch, SandCell cell)
{
  const SandGround *ground = sand_board_get_ground (patch->board, cell);
  SandSceneryColours colour = sand_ground_get_colours (patch->board, ground);
  cairo_t *cr = patch->cr;

  cairo_save (cr);
  cairo_translate (cr, sand_cell_get_centre (cell).x, sand_cell_get_centre (cell).y);
  cairo_rotate (cr, sand_radians (find_crossing (patch, cell)));
  cairo_rectangle (cr, -0.1, ground->scenery == SAND_SCENERY_FORD ? -0.17 : -0.26, 0.2,
                   ground->scenery == SAND_SCENERY_FORD ? 0.34 : 0.52);
  sand_fill (cr, colour.ground, 1);
  for (int side = -1; side <= 1; side += 2)
    if (ground->scenery == SAND_SCENERY_FORD)
      for (int stone = -1; stone <= 1; stone++)
        sand_trace_circle (cr, 0.06 * side, 0.11 * stone, 0.012);
    else
      {
        cairo_move_to (cr, 0.17 * side, -0.32);
        cairo_line_to (cr, 0.1 * side, -0.24);
        cairo_line_to (cr, 0.1 * side, 0.24);
        cairo_line_to (cr, 0.17 * side, 0.32);
      }
  sand_stroke (cr, colour.detail, 1, MAX (0.035, patch->pixel));
  cairo_restore (cr);
}

void
sand_paint_country_rivers (const SandPatch *patch)
{
  paint_network (patch, &rivers);
}

void
sand_paint_country_roads (const SandPatch *patch)
{
  paint_network (patch, &roads);
  paint_network (patch, &railways);
  for (int i = 0; i < sand_patch_count_cells (patch) && patch->pixel * LEAST_EDGED <= 1; i++)
    if (is_one_of (patch, sand_patch_get_cell (patch, i), CROSSINGS))
      paint_crossing (patch, sand_patch_get_cell (patch, i));
}
