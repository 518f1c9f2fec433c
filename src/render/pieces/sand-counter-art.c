/* What the drawings of all pieces share: their place, their livery, their scars and their badges.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-counter-art.h"

#include <math.h>

#include "sand-emblem.h"

/* Sizes on the screen, in pixels, below which a piece is only a dab of colour, and goes without badges. */
#define LEAST_DRAWN 11
#define LEAST_BADGED 15

SandPoint
sand_counter_get_shadow (const SandCounter *self, double height)
{
  return sand_point_rotate ((SandPoint){ height, height }, (SandPoint){ 0, 0 }, -self->box.facing);
}

SandColour
sand_counter_get_livery (const SandCounter *self)
{
  if (self->look.condition == SAND_CONDITION_WRECKED)
    return sand_colour_mix (self->colour, 0x5a544c, 0.8);

  return self->look.acted ? sand_colour_mix (self->colour, 0x9d968a, 0.45) : self->colour;
}

SandColour
sand_material_get_colour (SandMaterial material)
{
  static const SandColour colours[] = {
    [SAND_MATERIAL_MUD_BRICK] = 0xd9b583,
    [SAND_MATERIAL_TIMBER] = 0xa17a4c,
    [SAND_MATERIAL_BRICK] = 0xb8623f,
    [SAND_MATERIAL_STONE] = 0xbdb6a6,
  };

  return colours[material];
}

void
sand_paint_gun (cairo_t *cr, SandPoint at, double radius, double bearing, double edge)
{
  double r = radius;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, sand_radians (bearing));
  sand_trace_circle (cr, 0, 0, r);
  sand_fill_edged (cr, 0xa7adb1, edge);
  sand_trace_polygon (cr, -0.32 * r, 0.6 * r, -0.17 * r, -2 * r, 0.17 * r, -2 * r, 0.32 * r, 0.6 * r);
  cairo_rectangle (cr, -0.65 * r, -0.2 * r, 1.3 * r, 0.3 * r);
  sand_fill (cr, 0x22252a, 1);
  cairo_restore (cr);
}

void
sand_paint_scars (cairo_t *cr, const SandCounter *counter, double width, double depth)
{
  int n_scars = (int) ceil (sand_counter_get_damage (counter) * 6);

  for (int i = 0; i < n_scars; i++)
    {
      guint32 seed = counter->seed + i;
      double radius = MIN (width, depth) * (0.08 + 0.07 * sand_noise (seed, 0, 3));
      SandPoint at = { (sand_noise (seed, 1, 3) - 0.5) * (width - 4 * radius),
                       (sand_noise (seed, 2, 3) - 0.5) * (depth - 4 * radius) };

      sand_trace_blob (cr, at, radius * 1.9, 7, seed);
      sand_fill (cr, SAND_INK, 0.25);
      cairo_new_sub_path (cr);
      for (int corner = 0; corner < 10; corner++)
        {
          SandPoint tip = sand_point_advance (
            at, 36 * corner, radius * (0.5 + 0.5 * (corner % 2) + 0.4 * sand_noise (seed, corner, 4)));

          cairo_line_to (cr, tip.x, tip.y);
        }
      sand_fill (cr, 0x211810, 0.92);
    }
}

static void
paint_dab (const SandCanvas *canvas, const SandCounter *counter)
{
  SandBox box = counter->box;
  SandPoint corners[4];

  box.width = MAX (box.width, 1.5 * canvas->pixel);
  box.depth = MAX (box.depth, 1.5 * canvas->pixel);
  sand_box_get_corners (&box, corners);
  sand_trace_path (canvas->cr, &(SandPath){ corners, 4, TRUE });

  if (counter->family == SAND_FAMILY_BUILDING)
    sand_fill (canvas->cr, sand_colour_mix (sand_material_get_colour (counter->material), SAND_SHADE, 0.3),
               1);
  else
    sand_fill (canvas->cr, sand_counter_get_livery (counter), 1);
}

/* Each badge is about the origin, with a radius of 1. */
static void
paint_warning (cairo_t *cr)
{
  sand_trace_polygon (cr, 0, -1.1, 1.1, 0.85, -1.1, 0.85);
  sand_fill_edged (cr, SAND_AMBER, 0.16);
  sand_trace_line (cr, 0, -0.4, 0, 0.15);
  sand_trace_line (cr, 0, 0.55, 0, 0.56);
  sand_stroke (cr, SAND_INK, 1, 0.26);
}

static void
paint_tick (cairo_t *cr)
{
  sand_trace_circle (cr, 0, 0, 0.9);
  sand_fill_edged (cr, SAND_PAPER, 0.16);
  cairo_move_to (cr, -0.45, 0.02);
  cairo_line_to (cr, -0.12, 0.36);
  cairo_line_to (cr, 0.45, -0.34);
  sand_stroke (cr, 0x1f6b3a, 1, 0.28);
}

static void
paint_markers (cairo_t *cr, int markers)
{
  sand_trace_circle (cr, 0, 0, 1.15);
  sand_fill (cr, SAND_PAPER, 1);
  sand_trace_circle (cr, 0, 0, 1);
  sand_fill (cr, SAND_INK, 1);
  sand_show_number (cr, MIN (markers, 99), (SandPoint){ 0, 0 }, markers < 10 ? 1.6 : 1.25, SAND_AMBER);
}

static void
paint_struck_eye (cairo_t *cr)
{
  sand_trace_circle (cr, 0, 0, 1.15);
  sand_fill_edged (cr, 0x613583, 0.16);
  cairo_move_to (cr, -0.85, 0);
  cairo_curve_to (cr, -0.4, -0.65, 0.4, -0.65, 0.85, 0);
  cairo_curve_to (cr, 0.4, 0.65, -0.4, 0.65, -0.85, 0);
  sand_fill (cr, SAND_PAPER, 1);
  sand_trace_circle (cr, 0, 0, 0.3);
  sand_fill (cr, SAND_INK, 1);
  sand_trace_line (cr, -0.65, 0.65, 0.65, -0.65);
  sand_stroke (cr, SAND_INK, 1, 0.2);
}

/* Badges stand upright on the corners, at a size that can be read. */
static void
paint_badges (const SandCanvas *canvas, const SandCounter *counter)
{
  const SandLook *look = &counter->look;
  gboolean shown[] = { look->acted && look->condition != SAND_CONDITION_WRECKED,
                       look->condition == SAND_CONDITION_TROUBLED, look->markers > 0, look->hidden };
  double radius = CLAMP (0.55 / canvas->pixel, 3.5, 8) * canvas->pixel;
  SandBox around = counter->box;
  cairo_t *cr = canvas->cr;
  SandPoint corners[4];

  if (counter->family == SAND_FAMILY_FIGURE || counter->family == SAND_FAMILY_FIXTURE)
    {
      radius = CLAMP (0.24 / canvas->pixel, 4.5, 8) * canvas->pixel;
      around = (SandBox){ around.centre, around.width * 0.75, around.depth * 0.85, 0 };
    }
  else if (counter->stacks)
    {
      radius = CLAMP (0.11 / canvas->pixel, 4, 8) * canvas->pixel;
      around.facing = 0;
    }
  else if (counter->family == SAND_FAMILY_REGION)
    {
      radius = 5 * canvas->pixel;
      around = (SandBox){ around.centre, 4 * radius, 2.6 * radius, 0 };
    }
  around.width += radius * 0.5;
  sand_box_get_corners (&around, corners);

  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      if (!shown[i])
        continue;

      cairo_save (cr);
      cairo_translate (cr, corners[i].x, corners[i].y);
      cairo_scale (cr, radius, radius);
      if (i == 0)
        paint_tick (cr);
      else if (i == 1)
        paint_warning (cr);
      else if (i == 2)
        paint_markers (cr, look->markers);
      else
        paint_struck_eye (cr);
      cairo_restore (cr);
    }
}

static void
paint_stack_count (const SandCanvas *canvas, const SandCounter *top)
{
  double radius = CLAMP (0.12 / canvas->pixel, 5, 9) * canvas->pixel;
  SandPoint at = { top->box.centre.x + top->box.width / 2 + radius * 0.5, top->box.centre.y };

  sand_trace_circle (canvas->cr, at.x, at.y, radius);
  sand_fill_edged (canvas->cr, SAND_PAPER, canvas->pixel);
  sand_show_number (canvas->cr, (int) MIN (top->n_ranked, 99), at, radius * (top->n_ranked < 10 ? 1.5 : 1.15),
                    SAND_INK);
}

void
sand_counter_draw (const SandCounter *self, const SandCanvas *canvas)
{
  static SandCounterPainter *const painters[] = {
    [SAND_FAMILY_BUILDING] = sand_paint_building, [SAND_FAMILY_TRAIN] = sand_paint_vehicle,
    [SAND_FAMILY_BOAT] = sand_paint_boat,         [SAND_FAMILY_TROOPS] = sand_paint_troops,
    [SAND_FAMILY_TOKEN] = sand_paint_token,       [SAND_FAMILY_FIGURE] = sand_paint_figure,
    [SAND_FAMILY_FIXTURE] = sand_paint_fixture,   [SAND_FAMILY_REGION] = sand_paint_region,
  };
  double pixels = MAX (self->box.width, self->box.depth) / canvas->pixel;
  gboolean small_by_nature = self->family >= SAND_FAMILY_TOKEN || self->family == SAND_FAMILY_FIXTURE
                             || self->nesting > 0 || self->stacks;
  cairo_t *cr = canvas->cr;

  if (self->family != SAND_FAMILY_REGION && pixels < (small_by_nature ? LEAST_DRAWN / 2.0 : LEAST_DRAWN))
    {
      paint_dab (canvas, self);
      return;
    }

  cairo_save (cr);
  cairo_translate (cr, self->box.centre.x, self->box.centre.y);
  cairo_rotate (cr, sand_radians (self->box.facing));
  if (self->nesting > 0 && self->family < SAND_FAMILY_TOKEN)
    sand_paint_passenger (canvas, self);
  else if (self->stacks && self->family == SAND_FAMILY_TROOPS)
    sand_paint_cardboard (canvas, self);
  else
    painters[self->family](canvas, self);
  cairo_restore (cr);

  /* These are drawn as they are, with no symbol for a picture to replace. */
  if (self->picture != NULL && self->nesting == 0 && self->family >= SAND_FAMILY_BUILDING
      && self->family <= SAND_FAMILY_BOAT)
    {
      cairo_save (cr);
      cairo_translate (cr, self->box.centre.x, self->box.centre.y);
      sand_paint_emblem (cr, self, MIN (MIN (self->box.width, self->box.depth) * 0.55, 1.5));
      cairo_restore (cr);
    }

  if (self->stacks && self->rank + 1 < self->n_ranked)
    return;
  if (pixels >= LEAST_BADGED || self->family == SAND_FAMILY_REGION)
    paint_badges (canvas, self);
  if (pixels >= LEAST_BADGED && self->stacks && self->n_ranked > 1)
    paint_stack_count (canvas, self);
}
