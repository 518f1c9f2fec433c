/* The boxes, captions and passenger lists of the damage drawings.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-damage-diagram.h"
#include "sand-shared-keys.h"

#include <math.h>

#define BOX_SIZE 14
#define LEAST_WIDTH 120
#define MAX_LISTED 12

SandTrack
sand_track_read (SandView *view, SandPiece *piece, const char *property, int max_boxes)
{
  g_autofree char *full = g_strconcat ("full-", property, NULL);
  SandTrack track = { piece, property, sand_view_get_int (view, piece, sand_key_named (property)), 0, 1, 0 };

  if (sand_view_reveals (view, piece, sand_key_named (property)))
    {
      track.full = MAX (sand_view_get_int (view, piece, sand_key_named (full)), track.value);
      track.worth = MAX (1, (track.full + max_boxes - 1) / max_boxes);
      track.n_boxes = (track.full + track.worth - 1) / track.worth;
    }

  return track;
}

static SandColour
get_ink (const SandDamageDiagram *self)
{
  return self->dark ? SAND_WHITE : 0x241f1a;
}

static void
paint_box (SandDamageDiagram *self, double x, double y, gboolean sound, gboolean low)
{
  cairo_t *cr = self->cr;

  sand_trace_rounded (cr, x + 0.5, y + 0.5, BOX_SIZE - 1, BOX_SIZE - 1, 3);
  if (sound)
    {
      sand_fill_edged (cr, low ? 0xe9a923 : 0x4fae72, 1);
      return;
    }

  sand_stroke (cr, get_ink (self), 0.35, 1);
  sand_trace_line (cr, x + 4, y + 4, x + BOX_SIZE - 4, y + BOX_SIZE - 4);
  sand_trace_line (cr, x + 4, y + BOX_SIZE - 4, x + BOX_SIZE - 4, y + 4);
  sand_stroke (cr, self->dark ? 0xff7b63 : 0xc01c28, 1, 1.8);
}

double
sand_damage_diagram_add_boxes (SandDamageDiagram *self,
                               const SandTrack *track,
                               int first,
                               int end,
                               SandPoint at,
                               double width)
{
  int across = MAX (1, (int) ((width + SAND_BOX_PITCH - BOX_SIZE) / SAND_BOX_PITCH));
  int rows = (end - first + across - 1) / across;

  /* Rows of equal length are easier to count. */
  across = rows > 0 ? (end - first + rows - 1) / rows : across;

  for (int i = first; i < end; i++)
    {
      int row = (i - first) / across;
      double x = round (at.x) + (i - first) % across * SAND_BOX_PITCH,
             y = round (at.y) + row * SAND_BOX_PITCH;
      gboolean sound = track->value > i * track->worth;
      SandDamageBox box = {
        .piece = track->piece,
        .property = track->property,
        .value = sound ? i * track->worth : MIN ((i + 1) * track->worth, track->full),
        .bounds = sand_bounds_grow ((SandBounds){ x, y, x + BOX_SIZE, y + BOX_SIZE },
                                    (SAND_BOX_PITCH - BOX_SIZE) / 2.0),
      };

      paint_box (self, x, y, sound, 2 * track->value <= track->full);
      g_array_append_val (self->boxes, box);
    }

  return at.y + rows * SAND_BOX_PITCH;
}

static void
show_text (SandDamageDiagram *self, const char *text, SandFont font, SandPoint at, double width, double align)
{
  g_autoptr (PangoLayout) layout = sand_text_new (text, font, 12, width);

  sand_set_colour (self->cr, get_ink (self), font == SAND_FONT_BOLD ? 0.92 : 0.75);
  sand_text_show (self->cr, layout, (SandPoint){ at.x, at.y + SAND_LINE_HEIGHT / 2.0 }, align);
}

double
sand_damage_diagram_add_text (SandDamageDiagram *self,
                              const char *text,
                              SandFont font,
                              SandPoint at,
                              double width)
{
  show_text (self, text, font, at, width, 0);

  return at.y + SAND_LINE_HEIGHT;
}

double
sand_damage_diagram_add_total (SandDamageDiagram *self, const char *heading, int value, int full, double y)
{
  g_autofree char *total = sand_format (N_ ("{value} of {full}"), value, full);

  show_text (self, total, SAND_FONT_PLAIN, (SandPoint){ self->width, y }, self->width * 0.4, 1);

  return sand_damage_diagram_add_text (self, heading, SAND_FONT_BOLD, (SandPoint){ 0, y }, self->width * 0.6)
         + 2;
}

double
sand_damage_diagram_add_passengers (SandDamageDiagram *self,
                                    SandPiece *carrier,
                                    const char *heading,
                                    double y)
{
  g_autoptr (GPtrArray) passengers = sand_counter_dup_passengers (self->view, carrier);
  int capacity = sand_view_get_int (self->view, carrier, KEY_CAPACITY);

  if (capacity > 0 && sand_view_reveals (self->view, carrier, KEY_ABOARD))
    y = sand_damage_diagram_add_total (self, heading, sand_view_get_int (self->view, carrier, KEY_ABOARD),
                                       capacity, y + 4);
  else if (passengers->len > 0)
    y =
      sand_damage_diagram_add_text (self, heading, SAND_FONT_BOLD, (SandPoint){ 0, y + 4 }, self->width) + 2;

  for (guint i = 0; i < MIN (passengers->len, MAX_LISTED); i++)
    {
      SandPiece *passenger = g_ptr_array_index (passengers, i);

      cairo_save (self->cr);
      cairo_translate (self->cr, 0, round (y));
      sand_render_badge (self->cr, self->view, passenger, 22, 17);
      cairo_restore (self->cr);
      y = sand_damage_diagram_add_text (self, sand_get_name (passenger), SAND_FONT_PLAIN,
                                        (SandPoint){ 28, y }, self->width - 28)
          + 3;
    }

  if (passengers->len > MAX_LISTED)
    {
      g_autofree char *rest =
        sand_format (NP_ ("and {n} more", "and {n} more"), passengers->len - MAX_LISTED);

      y = sand_damage_diagram_add_text (self, rest, SAND_FONT_PLAIN, (SandPoint){ 28, y }, self->width - 28);
    }

  return y;
}

SandColour
sand_damage_diagram_tint (const SandDamageDiagram *self, SandColour colour)
{
  return self->dark ? sand_colour_mix (colour, 0x232a38, 0.45) : colour;
}

void
sand_damage_diagram_begin_picture (SandDamageDiagram *self, double y, double width, double height)
{
  cairo_t *cr = self->cr;
  cairo_pattern_t *sky = cairo_pattern_create_linear (0, y, 0, y + height);

  if (self->dark)
    {
      cairo_pattern_add_color_stop_rgb (sky, 0, 0.22, 0.29, 0.42);
      cairo_pattern_add_color_stop_rgb (sky, 1, 0.62, 0.52, 0.46);
    }
  else
    {
      cairo_pattern_add_color_stop_rgb (sky, 0, 0.76, 0.87, 0.94);
      cairo_pattern_add_color_stop_rgb (sky, 1, 0.99, 0.95, 0.85);
    }

  cairo_save (cr);
  sand_trace_rounded (cr, 0, y, width, height, 8);
  cairo_clip (cr);
  cairo_set_source (cr, sky);
  cairo_paint (cr);
  cairo_pattern_destroy (sky);
}

void
sand_damage_diagram_paint_smoke (SandDamageDiagram *self, SandPoint from, double size, SandColour colour)
{
  for (int i = 0; i < 4; i++)
    {
      SandPoint at = { from.x - size * 0.45 * i * (1 + 0.5 * i), from.y - size * (0.7 + 1.1 * sqrt (i)) };

      sand_trace_blob (self->cr, at, size * (0.7 + 0.25 * i), 6, i);
      sand_fill (self->cr, colour, 0.7 - 0.14 * i);
    }
}

/* Draws the diagram that suits a piece, adds its boxes to @boxes, and returns its height. */
static double
draw_diagram (cairo_t *cr, SandView *view, SandPiece *piece, SandTheme theme, double width, GArray *boxes)
{
  SandDamageDiagram diagram = { cr, view, theme == SAND_THEME_DARK, MAX (width, LEAST_WIDTH), boxes };
  SandCounter counter;
  double height = 0;

  if (!sand_piece_is_in_game (piece) || !sand_view_shows (view, piece))
    return 0;

  sand_counter_init (&counter, view, piece);
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (counter.family == SAND_FAMILY_TRAIN)
    height = sand_damage_diagram_draw_train (&diagram, &counter);
  else if (counter.family == SAND_FAMILY_BOAT)
    height = sand_damage_diagram_draw_boat (&diagram, &counter);
  else if (counter.family == SAND_FAMILY_BUILDING)
    height = sand_damage_diagram_draw_building (&diagram, &counter);
  cairo_restore (cr);

  return ceil (height);
}

static double
measure_diagram (SandView *view, SandPiece *piece, double width, GArray *boxes)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nowhere);
  double height = draw_diagram (cr, view, piece, SAND_THEME_LIGHT, width, boxes);

  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);

  return height;
}

double
sand_damage_get_height (SandView *view, SandPiece *piece, double width)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (SandDamageBox));

  return measure_diagram (view, piece, width, boxes);
}

void
sand_render_damage (cairo_t *cr, SandView *view, SandPiece *piece, SandTheme theme, double width)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (SandDamageBox));

  draw_diagram (cr, view, piece, theme, width, boxes);
}

GArray *
sand_damage_dup_boxes (SandView *view, SandPiece *piece, double width)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (SandDamageBox));

  measure_diagram (view, piece, width, boxes);

  return boxes;
}

gboolean
sand_damage_find_box (SandView *view, SandPiece *piece, double width, SandPoint point, SandDamageBox *box)
{
  g_autoptr (GArray) boxes = sand_damage_dup_boxes (view, piece, width);

  for (guint i = 0; i < boxes->len; i++)
    if (sand_bounds_contain (&g_array_index (boxes, SandDamageBox, i).bounds, point))
      {
        *box = g_array_index (boxes, SandDamageBox, i);
        return TRUE;
      }

  return FALSE;
}
