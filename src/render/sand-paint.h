/* The colours, shapes and lettering that every drawing is made of. Light falls from the top left.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <pango/pangocairo.h>

#include "sand-bounds.h"

/* 0xrrggbb. */
typedef guint32 SandColour;

#define SAND_BLACK 0x000000
#define SAND_WHITE 0xffffff
#define SAND_INK 0x2b2118
#define SAND_PAPER 0xfffaf0
#define SAND_GROUND 0xe4cf9f
#define SAND_SHADE 0x3d2a10
#define SAND_AMBER 0xf6c61e
#define SAND_TIMBER 0x9a6b3c
#define SAND_IRON 0x6f777d
#define SAND_BRASS 0xd9a93c

/* What the open ground is, which colours everything on it. */
typedef enum
{
  SAND_LAND_DESERT,
  SAND_LAND_GRASS,
  SAND_LAND_SNOW,
  SAND_N_LANDS
} SandLand;

/* A cairo_t whose units are inches on the table. */
typedef struct
{
  cairo_t *cr;
  double pixel;                         /* the inches in one pixel, which decide the level of detail */
  SandBounds region;                    /* nothing outside this need be drawn */
  gboolean paper;                       /* leaves out the textures, which would only muddy a print */
  const struct _SandBackdrop *backdrop; /* the picture under the terrain, or NULL */
  SandLand land;
} SandCanvas;

/* Reads "#rrggbb". */
SandColour sand_colour_parse (const char *text);
SandColour sand_colour_mix (SandColour from, SandColour to, double fraction);
/* Ink or paper, whichever stands out against @background. */
SandColour sand_colour_contrast (SandColour background);

/* A number in [0, 1) that looks random, and is always the same for the same three. */
double sand_noise (guint32 seed, int a, int b);

static inline double
sand_radians (double degrees)
{
  return degrees * G_PI / 180;
}

/* These add to the current path. */
void sand_trace_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void sand_trace_circle (cairo_t *cr, double x, double y, double radius);
void sand_trace_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void sand_trace_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);
void sand_trace_star (cairo_t *cr, double x, double y, double radius);
/* A circle whose edge bulges in @lobes uneven scallops: a tree's crown, a stone, a puff of smoke. */
void sand_trace_blob (cairo_t *cr, SandPoint centre, double radius, int lobes, guint32 seed);
void sand_trace_path (cairo_t *cr, const SandPath *path);
/* Takes the corners as x, y, x, y… */
#define sand_trace_polygon(cr, ...)                                                                          \
  sand_trace_corners (cr, (const double[]){ __VA_ARGS__ },                                                   \
                      sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))
void sand_trace_corners (cairo_t *cr, const double *coordinates, gsize n_coordinates);

void sand_set_colour (cairo_t *cr, SandColour colour, double alpha);
/* These use up the current path. */
void sand_fill (cairo_t *cr, SandColour colour, double alpha);
void sand_stroke (cairo_t *cr, SandColour colour, double alpha, double width);
/* Fills, and outlines in a darker shade. */
void sand_fill_edged (cairo_t *cr, SandColour colour, double edge);
/* Fills as if rounded: from lighter at @lit to darker at @shaded. Keeps the path. */
void sand_shade (cairo_t *cr, SandColour colour, SandPoint lit, SandPoint shaded);

typedef enum
{
  SAND_FONT_PLAIN,
  SAND_FONT_BOLD,
  SAND_FONT_PLACE, /* a serif italic */
} SandFont;

/* One line of plain text, @size units high, shortened to @max_width unless that is 0. */
PangoLayout *sand_text_new (const char *text, SandFont font, double size, double max_width);
/* Has it run on to more lines at @width instead, between words where it can. */
void sand_text_wrap (PangoLayout *text, double width);
/* Draws it in the current colour, centred on @at's height. @align is 0 to start at @at, 1 to end there. */
void sand_text_show (cairo_t *cr, PangoLayout *text, SandPoint at, double align);
/* Draws a number in bold, centred on @at, however small the units are. */
void sand_show_number (cairo_t *cr, int number, SandPoint at, double size, SandColour colour);
