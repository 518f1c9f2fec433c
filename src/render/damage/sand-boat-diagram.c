/* A boat from the side, settling by the stern as her flotation falls.
 *
 * She is drawn about the middle of her waterline, 220 long, with her bow to the right.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-damage-diagram.h"

#define PICTURE_HEIGHT 132
#define WATERLINE 92
#define MAX_BOXES 60
#define SPAR 0x5d3d1e
#define CANVAS 0xfbf4e2

static void
trace_hull (cairo_t *cr, double sheer)
{
  cairo_move_to (cr, -108, -18 - sheer * 0.7);
  cairo_curve_to (cr, -50, -14, 50, -13, 112, -20 - sheer);
  cairo_curve_to (cr, 106 - sheer, -4, 100 - sheer, 8, 88 - sheer, 13);
  cairo_line_to (cr, -88, 13);
  cairo_curve_to (cr, -98, 8, -105, -4, -108, -18 - sheer * 0.7);
}

static void
paint_hull (cairo_t *cr, const SandCounter *boat, gboolean steamer)
{
  double sheer = steamer ? 2 : 12;

  cairo_save (cr);
  trace_hull (cr, sheer);
  sand_shade (cr,
              boat->look.armoured ? 0x8b9399
              : steamer           ? 0xe9e4d6
                                  : SAND_TIMBER,
              (SandPoint){ 0, -24 }, (SandPoint){ 0, 18 });
  cairo_clip (cr);

  for (int i = 0; i < 5; i++)
    {
      cairo_move_to (cr, -108, -17 - sheer * 0.7 + 6 * i);
      cairo_curve_to (cr, -50, -13 + 6 * i, 50, -12 + 6 * i, 112, -19 - sheer + 6 * i);
      sand_stroke (cr, i == 0 ? boat->colour : SAND_INK, i == 0 ? 1 : 0.15, i == 0 ? 8 : 0.8);
    }
  if (steamer)
    {
      cairo_rectangle (cr, -110, 1, 220, 14);
      sand_fill (cr, 0x8e3a2c, 1);
      for (int i = 0; i < 10; i++)
        sand_trace_circle (cr, -82 + 18 * i, -6, 1.6);
      sand_fill (cr, 0x2f4350, 1);
    }
  cairo_translate (cr, 0, -4);
  sand_paint_scars (cr, boat, 190, 26);
  cairo_restore (cr);

  trace_hull (cr, sheer);
  sand_stroke (cr, SAND_INK, 0.9, 1);
}

static void
paint_ensign (cairo_t *cr, SandColour colour)
{
  sand_trace_line (cr, -100, -18, -105, -50);
  sand_stroke (cr, SPAR, 1, 1.5);
  sand_trace_polygon (cr, -105, -50, -114, -48, -123, -49, -121, -38, -112, -37, -103.5, -39);
  sand_fill_edged (cr, colour, 0.8);
}

static void
paint_upperworks (SandDamageDiagram *diagram, const SandCounter *boat)
{
  cairo_t *cr = diagram->cr;

  if (boat->look.condition != SAND_CONDITION_WRECKED)
    sand_damage_diagram_paint_smoke (diagram, (SandPoint){ 3, -66 }, 6, 0x77787c);
  sand_trace_line (cr, 56, -16, 54, -72);
  sand_stroke (cr, SPAR, 1, 2);
  sand_trace_line (cr, 54, -70, 110, -22);
  sand_stroke (cr, SPAR, 0.6, 0.7);

  sand_trace_polygon (cr, 0, -34, -2, -66, 10, -66, 12, -34);
  sand_shade (cr, SAND_BRASS, (SandPoint){ -2, 0 }, (SandPoint){ 12, 0 });
  sand_stroke (cr, SAND_INK, 0.9, 1);
  sand_trace_polygon (cr, -1.6, -60, -2, -66, 10, -66, 10.4, -60);
  sand_fill (cr, SAND_INK, 1);

  cairo_rectangle (cr, -58, -34, 102, 20);
  cairo_rectangle (cr, 20, -49, 22, 15);
  sand_fill_edged (cr, boat->look.armoured ? 0xaab0b3 : CANVAS, 1);
  cairo_rectangle (cr, -62, -36.5, 110, 3);
  cairo_rectangle (cr, 17, -51.5, 28, 3);
  sand_fill_edged (cr, SAND_TIMBER, 0.8);
  for (int i = 0; i < 8; i++)
    cairo_rectangle (cr, -53 + 12 * i, -30, 7, 7);
  cairo_rectangle (cr, 24, -46, 6, 6);
  cairo_rectangle (cr, 33, -46, 6, 6);
  sand_fill (cr, 0x2f4350, 1);
}

static void
paint_paddle_box (cairo_t *cr, SandColour livery)
{
  SandPoint hub = { -10, -5 };

  for (int i = 0; i < 7; i++)
    {
      SandPoint tip = sand_point_advance (hub, 105 + 25 * i, 19);

      sand_trace_line (cr, hub.x, hub.y, tip.x, tip.y);
    }
  sand_stroke (cr, 0x3c2a1a, 1, 2.2);

  cairo_arc (cr, hub.x, hub.y, 24, G_PI, 0);
  cairo_close_path (cr);
  sand_fill_edged (cr, livery, 1);
  for (int i = -3; i <= 3; i++)
    {
      SandPoint from = sand_point_advance (hub, 22 * i, 9), to = sand_point_advance (hub, 22 * i, 19);

      sand_trace_line (cr, from.x, from.y, to.x, to.y);
    }
  sand_stroke (cr, SAND_PAPER, 0.85, 2);
}

static void
paint_sail (cairo_t *cr)
{
  sand_trace_line (cr, 8, -14, 16, -68);
  sand_stroke (cr, SPAR, 1, 3);

  cairo_move_to (cr, 92, -34);
  cairo_curve_to (cr, 50, -56, 0, -76, -52, -87);
  cairo_curve_to (cr, -40, -66, -42, -44, -58, -25);
  cairo_curve_to (cr, -10, -34, 40, -25, 92, -34);
  sand_shade (cr, CANVAS, (SandPoint){ -30, -80 }, (SandPoint){ 20, 20 });
  sand_stroke (cr, 0x6e5a3c, 1, 0.8);

  cairo_move_to (cr, 100, -30);
  cairo_curve_to (cr, 50, -56, 0, -76, -57, -88);
  sand_stroke (cr, SPAR, 1, 2.2);
}

static void
paint_oars (cairo_t *cr)
{
  for (int i = 0; i < 4; i++)
    {
      double x = -45 + 34 * i;

      sand_trace_line (cr, x + 10, -30, x - 16, 8);
      sand_stroke (cr, SPAR, 1, 2.2);
      sand_trace_line (cr, x - 14, 5, x - 21, 15);
      sand_stroke (cr, SPAR, 1, 5);
    }
}

static void
paint_guns (cairo_t *cr, int n_guns)
{
  static const double mounts[] = { 76, -78, 94, -92 };

  for (int i = 0; i < MIN (n_guns, (int) G_N_ELEMENTS (mounts)); i++)
    {
      double x = mounts[i], way = x > 0 ? 1 : -1;

      sand_trace_polygon (cr, x - way * 7, -28, x + way * 19, -33, x + way * 19.4, -30.5, x - way * 6, -23.5);
      sand_fill (cr, 0x2a2c30, 1);
      sand_trace_polygon (cr, x - way * 5, -15, x - way * 2, -33, x + way * 3, -33, x + way * 7, -15);
      sand_fill_edged (cr, SAND_IRON, 0.8);
    }
}

static void
paint_boat (SandDamageDiagram *diagram, const SandCounter *boat)
{
  cairo_t *cr = diagram->cr;
  SandSymbol symbol = boat->look.symbol;
  gboolean steamer = symbol == SAND_SYMBOL_PADDLE_STEAMER || symbol == SAND_SYMBOL_SCREW_STEAMER;
  gboolean sunk = boat->look.condition == SAND_CONDITION_WRECKED;
  double damage = sand_counter_get_damage (boat), scale = MIN (1, diagram->width / 270);

  cairo_save (cr);
  cairo_translate (cr, diagram->width / 2, WATERLINE);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, 0, sunk ? 32 : 15 * damage);
  cairo_rotate (cr, sunk ? -0.17 : -0.06 * damage);

  paint_ensign (cr, boat->colour);
  if (steamer)
    paint_upperworks (diagram, boat);
  else if (symbol == SAND_SYMBOL_SAILING_BOAT)
    paint_sail (cr);
  paint_guns (cr, boat->guns);
  paint_hull (cr, boat, steamer);
  if (symbol == SAND_SYMBOL_PADDLE_STEAMER)
    paint_paddle_box (cr, boat->colour);
  else if (symbol == SAND_SYMBOL_ROWING_BOAT)
    paint_oars (cr);
  cairo_restore (cr);
}

static void
trace_waves (SandDamageDiagram *diagram, double level, int start)
{
  cairo_move_to (diagram->cr, start, level);
  for (int x = start; x < diagram->width; x += 24)
    cairo_curve_to (diagram->cr, x + 8, level + 3, x + 16, level + 3, x + 24, level);
}

static void
paint_water (SandDamageDiagram *diagram, double level, int start, double alpha)
{
  trace_waves (diagram, level, start);
  cairo_line_to (diagram->cr, diagram->width, PICTURE_HEIGHT);
  cairo_line_to (diagram->cr, 0, PICTURE_HEIGHT);
  sand_fill (diagram->cr, sand_damage_diagram_tint (diagram, 0x4f93b0), alpha);
  trace_waves (diagram, level, start);
  sand_stroke (diagram->cr, SAND_WHITE, alpha * 0.7, 1);
}

double
sand_damage_diagram_draw_boat (SandDamageDiagram *self, const SandCounter *boat)
{
  SandTrack track = sand_track_read (self->view, boat->piece, "flotation", MAX_BOXES);
  double y = PICTURE_HEIGHT + 6;

  sand_damage_diagram_begin_picture (self, 0, self->width, PICTURE_HEIGHT);
  paint_water (self, WATERLINE - 4, -12, 0.45);
  paint_boat (self, boat);
  paint_water (self, WATERLINE, 0, 0.72);
  paint_water (self, WATERLINE + 22, -8, 0.25);
  cairo_restore (self->cr);

  if (track.n_boxes > 0)
    {
      y = sand_damage_diagram_add_total (self, _ ("Flotation"), track.value, track.full, y);
      y = sand_damage_diagram_add_boxes (self, &track, 0, track.n_boxes, (SandPoint){ 0, y }, self->width);
    }

  return sand_damage_diagram_add_passengers (self, boat->piece, _ ("Aboard"), y);
}
