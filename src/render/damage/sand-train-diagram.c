/* A train from the side, vehicle by vehicle, with the locomotive on the left.
 *
 * A vehicle is drawn about the middle of its rails, 96 long and up to 50 high.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-damage-diagram.h"
#include "sand-shared-keys.h"

#define VEHICLE_LENGTH 96
#define PICTURE_HEIGHT 74
#define MAX_VEHICLES 60
#define MAX_BOXES 20
#define SOOT 0x2a2c30
#define PLATE 0x8b9399
#define GLASS 0x2f4350

static void
paint_wheel (cairo_t *cr, double x, double radius, SandColour colour)
{
  sand_trace_circle (cr, x, -radius, radius - 0.8);
  sand_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  sand_stroke (cr, SOOT, 1, 1.8);

  for (int i = 0; i < 4; i++)
    {
      SandPoint spoke = sand_point_advance ((SandPoint){ 0, 0 }, 45 * i, radius - 1);

      sand_trace_line (cr, x - spoke.x, -radius - spoke.y, x + spoke.x, spoke.y - radius);
    }
  sand_stroke (cr, SOOT, 0.8, 0.8);
}

static void
paint_panel (cairo_t *cr, double x, double y, double width, double height, double radius, SandColour colour)
{
  sand_trace_rounded (cr, x, y, width, height, radius);
  sand_shade (cr, colour, (SandPoint){ 0, y }, (SandPoint){ 0, y + height * 1.3 });
  sand_stroke (cr, SAND_INK, 0.9, 1);
}

static void
paint_rivets (cairo_t *cr, double from, double to, double y)
{
  for (int i = 0; from + 5 * i <= to; i++)
    sand_trace_circle (cr, from + 5 * i, y, 0.7);
  sand_fill (cr, SAND_INK, 0.6);
}

static void
paint_locomotive (SandDamageDiagram *diagram, const SandCounter *engine)
{
  cairo_t *cr = diagram->cr;
  int axles = CLAMP (sand_view_get_int (diagram->view, engine->piece, KEY_DRIVING_WHEELS) / 2, 1, 5);
  double radius = MIN (9.5, 25.0 / axles), first = 8 - radius * (axles - 1) * 1.05;

  if (engine->look.condition != SAND_CONDITION_WRECKED)
    {
      cairo_scale (cr, -1, 1);
      sand_damage_diagram_paint_smoke (diagram, (SandPoint){ 29, -48 }, 4, SAND_WHITE);
      cairo_scale (cr, -1, 1);
    }

  sand_trace_polygon (cr, -32, -32, -33, -42, -35.5, -48, -23.5, -48, -26, -42, -27, -32);
  sand_trace_polygon (cr, -38, -14, -47, -2, -37, -2);
  sand_fill_edged (cr, 0x3c3f44, 1);
  paint_panel (cr, -11, -41, 10, 12, 4.5, SAND_BRASS);
  paint_panel (cr, -38, -34, 56, 19, 5, engine->look.armoured ? PLATE : engine->colour);
  for (int i = 0; i < 3; i++)
    sand_trace_line (cr, -22 + 14 * i, -33.5, -22 + 14 * i, -15.5);
  sand_stroke (cr, engine->look.armoured ? SAND_INK : SAND_BRASS, 0.9, 1.2);

  sand_trace_blob (cr, (SandPoint){ 39, -30 }, 5.5, 6, 1);
  sand_fill (cr, 0x17181a, 1);
  paint_panel (cr, 32, -30, 13, 16, 1, engine->colour);
  paint_panel (cr, 13, -43, 20, 29, 1, engine->colour);
  paint_panel (cr, 10, -46, 26, 4, 2, 0x55585c);
  cairo_rectangle (cr, 17, -39, 12, engine->look.armoured ? 3 : 9);
  sand_fill (cr, GLASS, 1);
  cairo_rectangle (cr, -40, -15, 88, 3.5);
  sand_fill (cr, SOOT, 1);

  paint_wheel (cr, -29, 5, 0x9a9da1);
  paint_wheel (cr, 39, 5, 0x9a9da1);
  for (int i = 0; i < axles; i++)
    paint_wheel (cr, first + i * radius * 2.1, radius, 0xb8493b);
  sand_trace_line (cr, -22, -11, first, -radius * 0.65);
  cairo_line_to (cr, first + (axles - 1) * radius * 2.1, -radius * 0.65);
  sand_stroke (cr, 0xdfe2e4, 1, 1.8);

  if (engine->look.armoured)
    {
      paint_panel (cr, -38, -22, 72, 11, 1, PLATE);
      paint_rivets (cr, -34, 31, -19);
    }
}

static void
paint_planks (cairo_t *cr, double top, SandColour livery)
{
  paint_panel (cr, -43, top, 86, -13 - top, 1, 0xa98254);
  for (int i = 1; top + 4.5 * i < -14; i++)
    sand_trace_line (cr, -42, top + 4.5 * i, 42, top + 4.5 * i);
  sand_stroke (cr, SAND_INK, 0.3, 0.8);

  for (int i = 0; i < 4; i++)
    cairo_rectangle (cr, -43 + i * 27.6, top, 3.2, -13 - top);
  sand_fill_edged (cr, livery, 0.7);
}

static void
paint_carriage (cairo_t *cr, SandColour livery)
{
  paint_panel (cr, -43, -41, 86, 28, 2, livery);
  cairo_rectangle (cr, -42.5, -39, 85, 13);
  sand_fill (cr, 0xf0e6cc, 1);
  for (int i = 0; i < 6; i++)
    sand_trace_rounded (cr, -38.5 + 13.6 * i, -37, 9, 9, 1.5);
  sand_fill (cr, GLASS, 1);
  paint_panel (cr, -45, -45, 90, 5, 2.5, 0xd3cdbf);
}

static void
paint_armour (cairo_t *cr, double top, SandColour livery)
{
  sand_trace_polygon (cr, -44, -11, -41, top, 41, top, 44, -11);
  sand_shade (cr, PLATE, (SandPoint){ 0, top }, (SandPoint){ 0, -6 });
  sand_stroke (cr, SAND_INK, 0.9, 1);
  cairo_rectangle (cr, -42.6, -17.5, 85.2, 4);
  sand_fill (cr, livery, 1);
  paint_rivets (cr, -37.5, 38, top + 3);
}

static void
paint_wagon (cairo_t *cr, const SandCounter *wagon)
{
  paint_wheel (cr, -27, 6, 0x9a9da1);
  paint_wheel (cr, 27, 6, 0x9a9da1);
  cairo_rectangle (cr, -48, -14, 96, 3);
  sand_fill (cr, SOOT, 1);

  switch (wagon->look.symbol)
    {
    case SAND_SYMBOL_CARRIAGE:
      paint_carriage (cr, wagon->colour);
      break;
    case SAND_SYMBOL_HORSE_WAGON:
      paint_planks (cr, -41, wagon->colour);
      cairo_rectangle (cr, -11, -37, 22, 10);
      sand_fill (cr, 0x3a2a1a, 1);
      paint_panel (cr, -45, -45, 90, 5, 2.5, 0x8d8a82);
      break;
    case SAND_SYMBOL_ARMOURED_WAGON:
      paint_armour (cr, -40, wagon->colour);
      for (int i = 0; i < 5; i++)
        cairo_rectangle (cr, -34 + 15 * i, -31, 8, 2.5);
      sand_fill (cr, SAND_INK, 1);
      break;
    case SAND_SYMBOL_GUN_WAGON:
      if (wagon->guns > 0)
        {
          sand_trace_polygon (cr, 10, -36, -34, -43, -34.5, -39.5, 9, -29.5);
          sand_fill_edged (cr, 0x3c3f44, 1);
          sand_trace_polygon (cr, -12, -24, -7, -44, 1, -44, 5, -24);
          sand_fill_edged (cr, SAND_IRON, 1);
        }
      paint_armour (cr, -26, wagon->colour);
      break;
    default:
      paint_planks (cr, -26, wagon->colour);
    }
}

/* The badges of whoever rides in it, along its roof. */
static void
paint_riders (SandDamageDiagram *diagram, SandPiece *vehicle)
{
  g_autoptr (GPtrArray) passengers = sand_counter_dup_passengers (diagram->view, vehicle);
  guint shown = MIN (passengers->len, 4);

  for (guint i = 0; i < shown; i++)
    {
      cairo_save (diagram->cr);
      cairo_translate (diagram->cr, 22.0 * i - 11.0 * shown + 1, -62);
      sand_render_badge (diagram->cr, diagram->view, g_ptr_array_index (passengers, i), 20, 15);
      cairo_restore (diagram->cr);
    }
}

static void
paint_vehicle (SandDamageDiagram *diagram, const SandCounter *vehicle, SandPoint at, double scale)
{
  cairo_t *cr = diagram->cr;
  gboolean wrecked = vehicle->look.condition == SAND_CONDITION_WRECKED;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  paint_riders (diagram, vehicle->piece);
  if (wrecked)
    {
      sand_damage_diagram_paint_smoke (diagram, (SandPoint){ 16, -36 }, 6, SOOT);
      cairo_translate (cr, 0, 3);
      cairo_rotate (cr, -0.1);
    }

  cairo_push_group (cr);
  if (vehicle->look.symbol == SAND_SYMBOL_LOCOMOTIVE)
    paint_locomotive (diagram, vehicle);
  else
    paint_wagon (cr, vehicle);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  sand_set_colour (cr, SOOT, wrecked ? 0.6 : 0);
  cairo_paint (cr);
  cairo_translate (cr, 0, -24);
  sand_paint_scars (cr, vehicle, 84, 24);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
paint_track (SandDamageDiagram *diagram, double rail)
{
  cairo_t *cr = diagram->cr;

  cairo_rectangle (cr, 0, rail, diagram->width, 10);
  sand_fill (cr, sand_damage_diagram_tint (diagram, 0xd6bf8e), 1);
  for (int x = 2; x < diagram->width; x += 9)
    cairo_rectangle (cr, x, rail + 2, 5, 2.5);
  sand_fill (cr, 0x6a4c32, 1);
  cairo_rectangle (cr, 0, rail, diagram->width, 2);
  sand_fill (cr, 0x44464a, 1);
}

/* Its name, damage boxes and load, in a column. */
static double
add_caption (SandDamageDiagram *diagram, const SandCounter *vehicle, SandPoint at, double width)
{
  SandPiece *piece = vehicle->piece;
  SandTrack track = sand_track_read (diagram->view, piece, "structure", MAX_BOXES);
  int capacity = sand_view_get_int (diagram->view, piece, KEY_CAPACITY);
  int towing = sand_view_get_int (diagram->view, piece, KEY_TOWING_CAPACITY);
  g_autofree char *note = NULL;

  at.y = sand_damage_diagram_add_text (diagram, sand_get_name (piece), SAND_FONT_BOLD, at, width) + 1;
  at.y = sand_damage_diagram_add_boxes (diagram, &track, 0, track.n_boxes, at, width);

  if (vehicle->look.condition == SAND_CONDITION_WRECKED)
    note = g_strdup (_ ("Wrecked"));
  else if (towing > 0)
    note = sand_format (NP_ ("Tows {n} wagon", "Tows {n} wagons"), towing);
  else if (capacity > 0 && sand_view_reveals (diagram->view, piece, KEY_ABOARD))
    note = sand_format (N_ ("{taken} of {places} aboard"),
                        sand_view_get_int (diagram->view, piece, KEY_ABOARD), capacity);

  return note != NULL ? sand_damage_diagram_add_text (diagram, note, SAND_FONT_PLAIN, at, width) : at.y;
}

/* The whole train that a vehicle belongs to, as far as the view shows it. */
static GArray *
dup_vehicles (SandView *view, const SandCounter *vehicle)
{
  GArray *vehicles = g_array_new (FALSE, FALSE, sizeof (SandCounter));
  g_autoptr (SandValue) train = sand_view_dup (view, vehicle->piece, KEY_TRAIN);
  SandPiece *engine = train != NULL ? sand_view_lookup_piece (view, sand_value_get_text (train)) : NULL;
  SandPiece *first = engine != NULL ? engine : vehicle->piece;
  g_autoptr (SandValue) stock = sand_view_dup (view, first, KEY_STOCK);

  for (guint i = 0; i <= sand_value_get_length (stock) && i < MAX_VEHICLES; i++)
    {
      SandPiece *piece =
        i == 0 ? first
               : sand_view_lookup_piece (view, sand_value_get_text (sand_value_get_item (stock, i - 1)));
      SandCounter counter;

      if (piece == NULL)
        continue;

      sand_counter_init (&counter, view, piece);
      g_array_append_val (vehicles, counter);
    }

  return vehicles;
}

double
sand_damage_diagram_draw_train (SandDamageDiagram *self, const SandCounter *vehicle)
{
  g_autoptr (GArray) vehicles = dup_vehicles (self->view, vehicle);
  guint across = MAX (1, (guint) (self->width / 88));
  double column = MIN (floor ((self->width - 6) / MIN (across, vehicles->len)), VEHICLE_LENGTH * 1.3);
  double scale = column / VEHICLE_LENGTH, height = round (PICTURE_HEIGHT * scale);
  double margin = floor ((self->width - column * MIN (across, vehicles->len)) / 2), y = 0;

  for (guint first = 0; first < vehicles->len; first += across)
    {
      guint n_in_row = MIN (across, vehicles->len - first);
      double top = first == 0 ? 0 : y + 8, rail = top + height - 8;

      sand_damage_diagram_begin_picture (self, top, self->width, height);
      paint_track (self, rail);
      for (guint i = 0; i < n_in_row; i++)
        paint_vehicle (self, &g_array_index (vehicles, SandCounter, first + i),
                       (SandPoint){ margin + column * (i + 0.5), rail }, scale);
      cairo_restore (self->cr);

      for (guint i = 0; i < n_in_row; i++)
        {
          double end = add_caption (self, &g_array_index (vehicles, SandCounter, first + i),
                                    (SandPoint){ margin + column * i + 3, top + height + 4 }, column - 6);

          y = MAX (y, end);
        }
    }

  return y;
}
