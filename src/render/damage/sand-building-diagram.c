/* A building from the front, with each floor's damage boxes beside it. It cracks from the top down.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-damage-diagram.h"

#define MAX_FLOORS 6
#define BOXES_ACROSS 5
#define FLOOR_HEIGHT 44
#define SKY 40
#define EARTH 12
#define OPENING 0x33261a

/* The front wall. Floors count upwards from 0. */
typedef struct
{
  cairo_t *cr;
  double left, width, ground;
  int floors;
  SandMaterial material;
  SandColour colour;
  guint32 seed;
} Front;

static double
floor_top (const Front *front, int floor)
{
  return front->ground - (floor + 1) * FLOOR_HEIGHT;
}

/* Planks, courses of brick or stone, or the odd brick showing through mud plaster. */
static void
paint_courses (const Front *front, double top, double height)
{
  static const SandPoint units[] = {
    [SAND_MATERIAL_MUD_BRICK] = { 11, 5.5 },
    [SAND_MATERIAL_TIMBER] = { 70, 5.5 },
    [SAND_MATERIAL_BRICK] = { 10, 4.4 },
    [SAND_MATERIAL_STONE] = { 19, 11 },
  };
  SandPoint unit = units[front->material];

  for (int row = 0; row * unit.y < height; row++)
    for (int column = -1; column * unit.x < front->width; column++)
      {
        double grain = sand_noise (front->seed, column, row + (int) top);

        if (front->material == SAND_MATERIAL_MUD_BRICK && grain < 0.86)
          continue;

        cairo_rectangle (front->cr, front->left + (column + 0.5 * (row % 2)) * unit.x, top + row * unit.y,
                         unit.x - 1, unit.y - 1);
        sand_fill (front->cr, SAND_SHADE, 0.05 + 0.11 * grain);
      }
}

static void
paint_opening (const Front *front, double x, double top, double width, double height)
{
  gboolean arched = front->material == SAND_MATERIAL_MUD_BRICK || front->material == SAND_MATERIAL_STONE;

  sand_trace_rounded (front->cr, x - width / 2, top, width, height, arched ? width / 2 : 0);
  cairo_rectangle (front->cr, x - width / 2, top + height / 2, width, height / 2);
  sand_fill (front->cr, OPENING, 1);
  cairo_rectangle (front->cr, x - width / 2 - 2, top + height, width + 4, 2);
  sand_fill (front->cr, sand_colour_mix (front->colour, SAND_PAPER, 0.55), 1);
}

static void
paint_cracks (const Front *front, int floor, double damage)
{
  cairo_t *cr = front->cr;
  guint32 seed = front->seed + floor;
  double top = floor_top (front, floor);

  for (int i = 0; i < (int) ceil (damage * 5); i++)
    {
      double x = front->left + front->width * (0.1 + 0.8 * fmod (sand_noise (seed, 0, 0) + 0.38 * i, 1));

      cairo_move_to (cr, x, top);
      for (int step = 1; step <= 3 + 3 * damage; step++)
        cairo_line_to (cr, x + 14 * (sand_noise (seed, i, step) - 0.5), top + step * FLOOR_HEIGHT / 6.0);
      sand_stroke (cr, OPENING, 0.9, 1.3);
    }

  /* Past half way, the wall is breached. */
  for (int i = 0; i < (int) (damage * 5) - 1; i++)
    {
      SandPoint at = { front->left
                         + front->width * (0.15 + 0.7 * fmod (sand_noise (seed, 1, 0) + 0.38 * i, 1)),
                       top + FLOOR_HEIGHT * (0.3 + 0.3 * sand_noise (seed, i, 9)) };

      sand_trace_blob (cr, at, 17, 7, seed + i);
      sand_fill (cr, SAND_INK, 0.2);
      for (int corner = 0; corner < 11; corner++)
        {
          SandPoint tip =
            sand_point_advance (at, corner * 360.0 / 11, 6 + 8 * sand_noise (seed + i, corner, 7));

          cairo_line_to (cr, tip.x, tip.y);
        }
      sand_fill (cr, 0x211810, 1);
    }
}

/* A floor that has lost all its boxes is only a jagged stump. */
static void
trace_wall (const Front *front, int floor, gboolean fallen)
{
  const int teeth = 14;
  double top = floor_top (front, floor), bottom = top + FLOOR_HEIGHT;

  if (!fallen)
    {
      cairo_rectangle (front->cr, front->left, top, front->width, FLOOR_HEIGHT);
      return;
    }

  cairo_move_to (front->cr, front->left, bottom);
  for (int i = 0; i <= teeth; i++)
    {
      double from_middle = fabs (2.0 * i / teeth - 1);
      double height =
        FLOOR_HEIGHT * (0.08 + 0.6 * from_middle * from_middle + 0.25 * sand_noise (front->seed, i, floor));

      cairo_line_to (front->cr, front->left + front->width * i / teeth, bottom - height);
    }
  cairo_line_to (front->cr, front->left + front->width, bottom);
  cairo_close_path (front->cr);
}

static void
paint_floor (const Front *front, int floor, double damage)
{
  cairo_t *cr = front->cr;
  double top = floor_top (front, floor);
  int bays = front->width > 125 ? 5 : 3;

  cairo_save (cr);
  trace_wall (front, floor, damage >= 1);
  sand_set_colour (cr, sand_colour_mix (front->colour, SAND_INK, 0.2 * damage), 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  paint_courses (front, top, FLOOR_HEIGHT);
  cairo_rectangle (cr, front->left, top, front->width, 3);
  sand_fill (cr, SAND_SHADE, 0.25);

  for (int bay = 0; bay < bays; bay++)
    {
      gboolean door = floor == 0 && bay == bays / 2;

      paint_opening (front, front->left + front->width * (bay + 0.5) / bays, top + 12, door ? 18 : 11,
                     door ? FLOOR_HEIGHT - 12 : 17);
    }
  if (damage < 1)
    paint_cracks (front, floor, damage);
  cairo_restore (cr);

  trace_wall (front, floor, damage >= 1);
  sand_stroke (cr, sand_colour_mix (front->colour, SAND_BLACK, 0.6), 1, 1);
}

static void
paint_roof (const Front *front, const SandCounter *building)
{
  cairo_t *cr = front->cr;
  double top = floor_top (front, front->floors - 1), left = front->left, right = left + front->width;
  int merlons = 2 * (int) (front->width / 22) + 1;

  if (building->side >= 0)
    {
      sand_trace_line (cr, left + 28, top, left + 28, top - 35);
      sand_stroke (cr, SAND_INK, 1, 1.3);
      sand_trace_polygon (cr, left + 28, top - 35, left + 48, top - 30, left + 28, top - 24);
      sand_fill_edged (cr, building->colour, 0.8);
    }

  if (front->material == SAND_MATERIAL_TIMBER || front->material == SAND_MATERIAL_BRICK)
    {
      sand_trace_polygon (cr, left - 7, top, left + 16, top - 21, right - 16, top - 21, right + 7, top);
      sand_shade (cr, sand_colour_mix (front->colour, 0x4a3228, 0.45), (SandPoint){ 0, top - 26 },
                  (SandPoint){ 0, top + 4 });
      sand_stroke (cr, SAND_INK, 0.9, 1);
      return;
    }

  cairo_move_to (cr, left - 2, top);
  for (int i = 0; i < merlons; i++)
    for (int edge = 0; edge < 2; edge++)
      cairo_line_to (cr, left - 2 + (front->width + 4) * (i + edge) / merlons, top - (i % 2 == 0 ? 12 : 6));
  cairo_line_to (cr, right + 2, top);
  cairo_close_path (cr);
  sand_fill_edged (cr, sand_colour_mix (front->colour, SAND_PAPER, 0.25), 1);
}

static void
paint_rubble (const Front *front, double damage)
{
  for (int i = 0; i < (int) (damage * damage * 70); i++)
    {
      double across = sand_noise (front->seed, i, 11);
      double heap = damage * damage * 20 * sin (across * G_PI) * sand_noise (front->seed, i, 12);
      SandBox stone = { { front->left - 8 + (front->width + 16) * across, front->ground - heap },
                        5 + 6 * sand_noise (front->seed, i, 13),
                        5,
                        360 * sand_noise (front->seed, i, 14) };
      SandPoint corners[4];

      sand_box_get_corners (&stone, corners);
      sand_trace_path (front->cr, &(SandPath){ corners, 4, TRUE });
      sand_fill_edged (
        front->cr, sand_colour_mix (front->colour, SAND_SHADE, 0.3 * sand_noise (front->seed, i, 15)), 0.6);
    }
}

/* The first of a floor's boxes. The ground floor has the first of all, which are the last to be struck off.
 */
static int
first_box (const SandTrack *track, int floor, int floors)
{
  return (track->n_boxes * floor + floors - 1) / floors;
}

static double
floor_damage (const SandTrack *track, int floor, int floors)
{
  int from = first_box (track, floor, floors) * track->worth;
  int to = MIN (first_box (track, floor + 1, floors) * track->worth, track->full);

  if (to <= from)
    return track->value < MIN (from, track->full) ? 1 : 0;

  return CLAMP ((double) (to - track->value) / (to - from), 0, 1);
}

static void
paint_building (SandDamageDiagram *diagram,
                const Front *front,
                const SandCounter *building,
                const SandTrack *track)
{
  gboolean ruined = building->look.condition == SAND_CONDITION_WRECKED;
  double damage = 0;
  int floor = 0;

  for (; floor < front->floors && damage < 1; floor++)
    {
      damage = ruined ? 1 : floor_damage (track, floor, front->floors);
      if (damage > 0.5)
        sand_damage_diagram_paint_smoke (
          diagram,
          (SandPoint){ front->left + front->width * 0.72, floor_top (front, floor) + (damage < 1 ? 0 : 32) },
          9, 0x55524e);
      paint_floor (front, floor, damage);
    }

  if (damage < 1)
    paint_roof (front, building);
  paint_rubble (front, ruined ? 1 : sand_counter_get_damage (building));
}

double
sand_damage_diagram_draw_building (SandDamageDiagram *self, const SandCounter *building)
{
  int floors = CLAMP (building->floors, 1, MAX_FLOORS);
  SandTrack track = sand_track_read (self->view, building->piece, "structure", 2 * BOXES_ACROSS * floors);
  double boxes_width = track.n_boxes > 0 ? BOXES_ACROSS * SAND_BOX_PITCH + 7 : 0;
  double width = self->width - boxes_width, height = SKY + floors * FLOOR_HEIGHT + EARTH;
  double wall =
    round (MIN (CLAMP (MAX (building->box.width, building->box.depth) * 26, 90, 200), width * 0.78));
  Front front = { self->cr,
                  round ((width - wall) / 2) + 0.5,
                  wall,
                  height - EARTH + 0.5,
                  floors,
                  building->material,
                  sand_material_get_colour (building->material),
                  building->seed };
  double y = height + 6;

  sand_damage_diagram_begin_picture (self, 0, width, height);
  cairo_rectangle (self->cr, 0, front.ground - 3, width, EARTH + 3);
  sand_fill (self->cr, sand_damage_diagram_tint (self, 0xd6bf8e), 1);
  paint_building (self, &front, building, &track);
  cairo_restore (self->cr);

  for (int floor = 0; floor < floors; floor++)
    sand_damage_diagram_add_boxes (
      self, &track, first_box (&track, floor, floors), first_box (&track, floor + 1, floors),
      (SandPoint){ width + 10, floor_top (&front, floor) + 6 }, BOXES_ACROSS * SAND_BOX_PITCH);
  if (track.n_boxes > 0)
    y = sand_damage_diagram_add_total (self, _ ("Structure"), track.value, track.full, y) - 4;

  return sand_damage_diagram_add_passengers (self, building->piece, _ ("Inside"), y);
}
