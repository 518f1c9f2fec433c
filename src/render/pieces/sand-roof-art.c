/* Buildings from above: flat roofs of mud and stone in the desert, pitched ones everywhere else, and ruins.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-counter-art.h"

#define SLATE 0x7c8794

/* A roof's size, as half its width and half its depth, with its long side along x. */
typedef struct
{
  cairo_t *cr;
  double x, y;
  double edge;
  SandColour colour;
  SandPoint shadow; /* of something an inch high */
} Roof;

/* The shadow of a block, joined to its foot. */
static void
paint_shadow (const Roof *roof, double left, double top, double right, double bottom, double height)
{
  double dx = roof->shadow.x * height, dy = roof->shadow.y * height;
  double near_x = dx > 0 ? left : right, far_x = dx > 0 ? right : left;
  double near_y = dy > 0 ? top : bottom, far_y = dy > 0 ? bottom : top;

  sand_trace_polygon (roof->cr, near_x, far_y, near_x + dx, far_y + dy, far_x + dx, far_y + dy, far_x + dx,
                      near_y + dy, far_x, near_y);
  sand_fill (roof->cr, SAND_SHADE, 0.33);
}

/* A slope is lighter the more it turns from its own shadow. */
static void
fill_slope (const Roof *roof, double dx, double dy)
{
  double away = dx * roof->shadow.x + dy * roof->shadow.y;

  sand_fill (roof->cr, sand_colour_mix (roof->colour, away > 0 ? SAND_SHADE : SAND_PAPER, fabs (away) * 0.22),
             1);
}

static void
paint_pitched (const Roof *roof, gboolean hipped)
{
  cairo_t *cr = roof->cr;
  double x = roof->x, y = roof->y, ridge = hipped ? x - y * 0.85 : x;
  int courses = (int) MIN (y / 0.28, y / (3 * roof->edge));

  for (int s = -1; s <= 1; s += 2)
    {
      sand_trace_polygon (cr, -x, s * y, x, s * y, ridge, 0, -ridge, 0);
      fill_slope (roof, 0, s * 1.2);
      sand_trace_polygon (cr, s * x, -y, s * x, y, s * ridge, 0);
      fill_slope (roof, s * 0.6, 0);
    }

  for (int i = 1; i < courses; i++)
    {
      double across = ridge + (x - ridge) * i / courses, down = y * i / courses;

      cairo_rectangle (cr, -across, -down, 2 * across, 2 * down);
    }
  sand_stroke (cr, SAND_SHADE, 0.22, roof->edge * 0.8);

  sand_trace_line (cr, -ridge, 0, ridge, 0);
  for (int s = -1; s <= 1 && hipped; s += 2)
    {
      sand_trace_line (cr, s * ridge, 0, s * x, -y);
      sand_trace_line (cr, s * ridge, 0, s * x, y);
    }
  sand_stroke (cr, sand_colour_mix (roof->colour, SAND_SHADE, 0.5), 1, MAX (roof->edge, 0.07));
}

/* A flat roof inside a parapet, which shades it along two sides. */
static void
paint_terrace (const Roof *roof, double left, double top, double right, double bottom)
{
  cairo_t *cr = roof->cr;
  double wall = MIN (0.24, MIN (right - left, bottom - top) * 0.14);
  double width = right - left - 2 * wall, depth = bottom - top - 2 * wall;
  double dx = roof->shadow.x * wall * 0.6, dy = roof->shadow.y * wall * 0.6;

  cairo_rectangle (cr, left, top, right - left, bottom - top);
  sand_fill_edged (cr, sand_colour_mix (roof->colour, SAND_PAPER, 0.5), roof->edge * 0.8);
  cairo_rectangle (cr, left + wall, top + wall, width, depth);
  sand_fill (cr, sand_colour_mix (roof->colour, SAND_SHADE, 0.35), 1);
  cairo_rectangle (cr, left + wall + MAX (dx, 0), top + wall + MAX (dy, 0), width - fabs (dx),
                   depth - fabs (dy));
  sand_fill (cr, roof->colour, 1);
}

static void
paint_flat (const Roof *roof, const SandCounter *counter)
{
  cairo_t *cr = roof->cr;
  double x = roof->x, y = roof->y, end = counter->seed % 2 == 0 ? 1 : -1;
  double room = y * (counter->floors > 1 ? 1.05 : 0.6), left = end > 0 ? x - room - y * 0.25 : y * 0.25 - x;

  paint_terrace (roof, -x, -y, x, y);
  /* An upper room, or the head of the stairs. */
  paint_shadow (roof, left, -y * 0.72, left + room, room - y * 0.72, MIN (0.22, y * 0.15));
  paint_terrace (roof, left, -y * 0.72, left + room, room - y * 0.72);

  if (counter->material != SAND_MATERIAL_STONE && counter->floors < 2)
    return;

  for (int corner = 0; corner < 4; corner++)
    {
      double radius = MIN (y * 0.28, 0.6);
      double at_x = (corner % 2 == 0 ? -1 : 1) * (x - radius * 0.55),
             at_y = (corner < 2 ? -1 : 1) * (y - radius * 0.55);

      sand_trace_circle (cr, at_x, at_y, radius);
      sand_fill_edged (cr, sand_colour_mix (roof->colour, SAND_PAPER, 0.5), roof->edge * 0.8);
      sand_trace_circle (cr, at_x, at_y, radius * 0.58);
      sand_fill (cr, sand_colour_mix (roof->colour, SAND_SHADE, 0.25), 1);
    }
}

static void
paint_ruin (const Roof *roof, guint32 seed)
{
  cairo_t *cr = roof->cr;
  double x = roof->x, y = roof->y, wall = MIN (0.3, y * 0.25);

  sand_trace_rounded (cr, -x - 0.2, -y - 0.2, 2 * x + 0.4, 2 * y + 0.4, 0.6);
  sand_fill (cr, SAND_SHADE, 0.16);
  cairo_rectangle (cr, -x, -y, 2 * x, 2 * y);
  sand_fill (cr, sand_colour_mix (roof->colour, 0x4a4036, 0.6), 0.8);

  for (int i = 0; i < (int) CLAMP (x * y * 10, 14, 90); i++)
    {
      SandPoint at = { (sand_noise (seed, i, 0) * 2 - 1) * x, (sand_noise (seed, i, 1) * 2 - 1) * y };
      SandBox stone = { at, wall * (0.6 + sand_noise (seed, i, 2)), wall * 0.7,
                        360 * sand_noise (seed, i, 3) };
      SandPoint corners[4];

      sand_box_get_corners (&stone, corners);
      sand_trace_path (cr, &(SandPath){ corners, 4, TRUE });
      sand_fill (
        cr,
        sand_colour_mix (roof->colour, i % 3 == 0 ? SAND_INK : SAND_PAPER, 0.45 * sand_noise (seed, i, 4)),
        1);
    }

  /* The corners still stand. */
  for (int corner = 0; corner < 4; corner++)
    {
      double sx = corner % 2 == 0 ? -1 : 1, sy = corner < 2 ? -1 : 1;
      double across = sx * x * (0.1 + 0.55 * sand_noise (seed, corner, 5)),
             down = sy * y * (0.1 + 0.5 * sand_noise (seed, corner, 6));

      sand_trace_polygon (cr, sx * x, sy * y, across, sy * y, across + sx * wall, sy * (y - wall),
                          sx * (x - wall), sy * (y - wall), sx * (x - wall), down + sy * wall, sx * x, down);
      sand_fill_edged (cr, sand_colour_mix (roof->colour, SAND_PAPER, 0.3), roof->edge);
    }
}

/* It leaves the eaves bare, so that the roof still shows what it is made of. */
static void
paint_snow (const Roof *roof)
{
  double eaves = MIN (0.22, roof->y * 0.2), x = roof->x - eaves, y = roof->y - eaves;

  sand_trace_rounded (roof->cr, -x, -y, 2 * x, 2 * y, eaves);
  sand_fill (roof->cr, SAND_WHITE, 0.86);
  sand_trace_rounded (roof->cr, -x, roof->shadow.y > 0 ? 0 : -y, 2 * x, y, eaves / 2);
  sand_fill (roof->cr, 0x5f82ad, 0.25);
}

static void
paint_flag (const Roof *roof, const SandCounter *counter)
{
  double size = MIN (roof->y * 0.7, 0.9);

  cairo_translate (roof->cr, -roof->x * 0.6, roof->y * 0.45);
  cairo_rotate (roof->cr, G_PI_4 - atan2 (roof->shadow.x, roof->shadow.y));
  sand_trace_line (roof->cr, 0, 0, 0, -size * 1.2);
  sand_stroke (roof->cr, SAND_INK, 1, MAX (roof->edge, 0.05));
  sand_trace_polygon (roof->cr, 0, -size * 1.2, size, -size * 0.87, 0, -size * 0.55);
  sand_fill_edged (roof->cr, counter->colour, roof->edge * 0.8);
}

void
sand_paint_building (const SandCanvas *canvas, const SandCounter *counter)
{
  const SandBox *box = &counter->box;
  cairo_t *cr = canvas->cr;
  Roof roof = { cr,
                MAX (box->width, box->depth) / 2,
                MIN (box->width, box->depth) / 2,
                canvas->pixel,
                sand_material_get_colour (counter->material),
                sand_counter_get_shadow (counter, 1) };

  if (box->depth > box->width)
    {
      cairo_rotate (cr, G_PI_2);
      roof.shadow = (SandPoint){ roof.shadow.y, -roof.shadow.x };
    }

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_miter_limit (cr, 2);
  if (counter->look.condition == SAND_CONDITION_WRECKED)
    {
      paint_ruin (&roof, counter->seed);
      return;
    }

  paint_shadow (&roof, -roof.x, -roof.y, roof.x, roof.y, 0.15 + 0.17 * CLAMP (counter->floors, 1, 3));
  if (counter->material == SAND_MATERIAL_TIMBER || counter->material == SAND_MATERIAL_BRICK
      || counter->land != SAND_LAND_DESERT)
    {
      if (counter->material == SAND_MATERIAL_STONE)
        roof.colour = SLATE;
      paint_pitched (&roof, counter->material == SAND_MATERIAL_BRICK
                              || counter->material == SAND_MATERIAL_MUD_BRICK);
      if (counter->land == SAND_LAND_SNOW)
        paint_snow (&roof);
      cairo_rectangle (cr, -roof.x, -roof.y, 2 * roof.x, 2 * roof.y);
      sand_stroke (cr, sand_colour_mix (roof.colour, SAND_BLACK, 0.6), 1, roof.edge);
    }
  else
    paint_flat (&roof, counter);

  sand_paint_scars (cr, counter, 2 * roof.x, 2 * roof.y);
  if (counter->side >= 0)
    paint_flag (&roof, counter);
}
