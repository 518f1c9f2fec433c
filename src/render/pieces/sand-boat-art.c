/* Boats from above.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

#define DECK 0xdfc08a
#define CANVAS 0xfbf4e2
#define MAX_GUNS 4

/* A boat's size, as half its beam and half its length, and its paint. */
typedef struct
{
  cairo_t *cr;
  double x, y;
  double edge;
  SandColour livery;
} Hull;

static void
trace_hull (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, 0, -y);
  cairo_curve_to (cr, x * 0.75, -y * 0.76, x, -y * 0.42, x, -y * 0.05);
  cairo_curve_to (cr, x, y * 0.4, x * 0.95, y * 0.7, x * 0.7, y * 0.92);
  cairo_curve_to (cr, x * 0.4, y * 1.02, -x * 0.4, y * 1.02, -x * 0.7, y * 0.92);
  cairo_curve_to (cr, -x * 0.95, y * 0.7, -x, y * 0.4, -x, -y * 0.05);
  cairo_curve_to (cr, -x, -y * 0.42, -x * 0.75, -y * 0.76, 0, -y);
  cairo_close_path (cr);
}

static void
paint_deck (const Hull *hull, gboolean armoured)
{
  cairo_t *cr = hull->cr;

  trace_hull (cr, hull->x, hull->y);
  sand_fill_edged (cr, hull->livery, hull->edge);
  trace_hull (cr, hull->x * 0.76, hull->y - MIN (hull->x * 0.36, hull->y * 0.2));
  sand_fill_edged (cr, armoured ? 0xaab0b3 : DECK, hull->edge * 0.6);

  for (int i = -2; i <= 2; i++)
    sand_trace_line (cr, hull->x * 0.24 * i, -hull->y * (0.82 - 0.085 * i * i), hull->x * 0.24 * i,
                     hull->y * 0.84);
  sand_stroke (cr, SAND_SHADE, 0.2, hull->edge * 0.7);
}

static void
paint_oars (const Hull *hull)
{
  cairo_t *cr = hull->cr;
  double beam = MIN (hull->x, hull->y);

  for (int i = -1; i <= 1; i++)
    {
      double y = hull->y * 0.36 * i;

      sand_trace_line (cr, -hull->x * 0.72, y, hull->x * 0.72, y);
      sand_stroke (cr, SAND_TIMBER, 1, beam * 0.24);
      for (int side = -1; side <= 1; side += 2)
        {
          sand_trace_line (cr, side * hull->x * 0.4, y, side * (hull->x + beam * 0.7), y + beam * 0.5);
          sand_stroke (cr, 0x5d3d1e, 1, MAX (beam * 0.09, hull->edge));
          sand_trace_line (cr, side * (hull->x + beam * 0.6), y + beam * 0.46, side * (hull->x + beam * 0.95),
                           y + beam * 0.6);
          sand_stroke (cr, 0x7c552c, 1, beam * 0.2);
        }
    }
}

/* A lateen sail, bellying out to starboard of its long yard. */
static void
paint_sail (const Hull *hull)
{
  cairo_t *cr = hull->cr;
  double x = MIN (hull->x, hull->y), y = hull->y;

  for (int shaded = 1; shaded >= 0; shaded--)
    {
      double drop = shaded * x * 0.25;

      cairo_move_to (cr, -x * 0.75, -y * 0.92 + drop);
      cairo_curve_to (cr, x * 1.3, -y * 0.85 + drop, x * 2.3, -y * 0.25 + drop, x * 1.3, y * 0.42 + drop);
      cairo_close_path (cr);
      if (shaded)
        sand_fill (cr, SAND_SHADE, 0.22);
    }
  sand_shade (cr, CANVAS, (SandPoint){ x * 1.5, -y * 0.6 }, (SandPoint){ -x * 0.8, y * 0.1 });
  sand_stroke (cr, 0x6e5a3c, 1, hull->edge * 0.7);
  sand_trace_line (cr, -x * 0.85, -y * 0.98, x * 1.36, y * 0.46);
  sand_stroke (cr, 0x4e3318, 1, MAX (x * 0.1, hull->edge));
  sand_trace_circle (cr, 0, -y * 0.4, x * 0.14);
  sand_fill (cr, 0x4e3318, 1);
}

static void
paint_paddle_boxes (const Hull *hull)
{
  double width = MIN (hull->x, hull->y) * 0.55, length = hull->y * 0.5;

  for (int side = -1; side <= 1; side += 2)
    {
      double left = side * hull->x * 1.08 - width / 2;

      sand_trace_rounded (hull->cr, left, -length / 2, width, length, width * 0.25);
      sand_shade (hull->cr, hull->livery, (SandPoint){ 0, -length / 2 }, (SandPoint){ 0, length / 2 });
      sand_stroke (hull->cr, SAND_INK, 0.9, hull->edge);
      for (int i = -2; i <= 2; i++)
        sand_trace_line (hull->cr, left + width * 0.2, length * 0.16 * i, left + width * 0.8,
                         length * 0.16 * i);
      sand_stroke (hull->cr, SAND_PAPER, 0.6, hull->edge * 0.7);
    }
}

static void
paint_upperworks (const Hull *hull)
{
  cairo_t *cr = hull->cr;
  double x = hull->x, y = hull->y, funnel = MIN (x, y) * 0.33;

  sand_trace_rounded (cr, -x * 0.52, -y * 0.26, x * 1.04, y * 0.72, x * 0.16);
  sand_shade (cr, CANVAS, (SandPoint){ -x * 0.6, 0 }, (SandPoint){ x, 0 });
  sand_stroke (cr, SAND_INK, 0.7, hull->edge * 0.8);
  sand_trace_rounded (cr, -x * 0.62, -y * 0.36, x * 1.24, y * 0.16, x * 0.1);
  sand_fill_edged (cr, SAND_TIMBER, hull->edge * 0.8);
  sand_trace_circle (cr, 0, -y * 0.03, funnel);
  sand_fill_edged (cr, SAND_BRASS, hull->edge * 0.8);
  sand_trace_circle (cr, 0, -y * 0.03, funnel * 0.64);
  sand_fill (cr, 0x17181a, 1);
}

static void
paint_guns (const Hull *hull, int n_guns)
{
  static const struct
  {
    SandPoint at;
    double bearing;
  } mounts[MAX_GUNS] = {
    { { 0, -0.55 }, 0 }, { { 0, 0.66 }, 180 }, { { -0.6, 0.36 }, 270 }, { { 0.6, 0.36 }, 90 }
  };

  for (int i = 0; i < MIN (n_guns, MAX_GUNS); i++)
    sand_paint_gun (hull->cr, (SandPoint){ mounts[i].at.x * hull->x, mounts[i].at.y * hull->y },
                    MIN (hull->x, hull->y) * 0.36, mounts[i].bearing, hull->edge * 0.8);
}

/* A hull seen through the water, with wreckage afloat above it. */
static void
paint_wreck (const Hull *hull, guint32 seed)
{
  trace_hull (hull->cr, hull->x, hull->y);
  sand_fill (hull->cr, 0x1d3c48, 0.45);

  for (int i = 0; i < 7; i++)
    {
      SandPoint from = { (sand_noise (seed, i, 0) - 0.5) * hull->x * 1.6,
                         (sand_noise (seed, i, 1) - 0.5) * hull->y * 1.5 };
      SandPoint to = sand_point_advance (from, 360 * sand_noise (seed, i, 2), MIN (hull->x, hull->y) * 0.8);

      sand_trace_line (hull->cr, from.x, from.y, to.x, to.y);
    }
  sand_stroke (hull->cr, 0x7c552c, 1, MAX (hull->edge, MIN (hull->x, hull->y) * 0.13));
}

void
sand_paint_boat (const SandCanvas *canvas, const SandCounter *counter)
{
  cairo_t *cr = canvas->cr;
  Hull hull = { cr, counter->box.width / 2, counter->box.depth / 2, canvas->pixel,
                sand_counter_get_livery (counter) };
  SandPoint shadow = sand_counter_get_shadow (counter, 0.17);
  SandSymbol symbol = counter->look.symbol;

  if (counter->look.condition == SAND_CONDITION_WRECKED)
    {
      paint_wreck (&hull, counter->seed);
      return;
    }

  trace_hull (cr, hull.x, hull.y);
  sand_stroke (cr, SAND_WHITE, 0.3, MIN (hull.x, hull.y) * 0.36);
  cairo_translate (cr, shadow.x, shadow.y);
  trace_hull (cr, hull.x, hull.y);
  sand_fill (cr, 0x102a36, 0.35);
  cairo_translate (cr, -shadow.x, -shadow.y);

  paint_deck (&hull, counter->look.armoured);
  if (symbol == SAND_SYMBOL_ROWING_BOAT)
    paint_oars (&hull);
  if (symbol == SAND_SYMBOL_PADDLE_STEAMER)
    paint_paddle_boxes (&hull);
  if (symbol == SAND_SYMBOL_PADDLE_STEAMER || symbol == SAND_SYMBOL_SCREW_STEAMER)
    paint_upperworks (&hull);
  sand_paint_scars (cr, counter, hull.x * 1.7, hull.y * 1.5);
  paint_guns (&hull, counter->guns);
  if (symbol == SAND_SYMBOL_SAILING_BOAT)
    paint_sail (&hull);
}
