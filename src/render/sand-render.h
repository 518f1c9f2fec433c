/* Drawing in Cairo and Pango, for screen, PNG and PDF alike. Sizes are in the units of the cairo_t, and each
 * drawing has its top left corner at the origin. Whatever draws a game takes a view, and keeps its secrets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <cairo.h>

#include "sand-model.h"

/* What a drawing stands on. */
typedef enum
{
  SAND_THEME_LIGHT,
  SAND_THEME_DARK,
} SandTheme;

/* The table and its pieces, without names, cropped to fill the rectangle. Bare sand if there is no map. */
void sand_render_thumbnail (cairo_t *cr, SandView *view, double width, double height);
/* The whole table with its names, as large as fits. */
void sand_render_map (cairo_t *cr, SandView *view, double width, double height);

/* The size that it then takes. The view must have a board. */
SandPoint sand_render_fit_map (SandView *view, double width, double height);

typedef struct
{
  SandPoint from, to;
  SandSide *side; /* may be NULL */
} SandMove;

/* The same map in flat colours, with an arrow for each SandMove. @moves may be NULL. */
void sand_render_map_on_paper (cairo_t *cr, SandView *view, GArray *moves, double width, double height);

typedef struct
{
  SandPoint at;
  double size, heat;
} SandHotSpot;

/* The map, faded, under a glow for each SandHotSpot that deepens with its share of the greatest heat. */
void sand_render_heat_map (cairo_t *cr, SandView *view, GArray *spots, double width, double height);

/* A piece's symbol in its side's colour, for a list. It is 24 by 18, or any size of about that shape. */
void sand_render_badge (cairo_t *cr, SandView *view, SandPiece *piece, double width, double height);

/* A playing card's face, or its back for SAND_NO_CARD. Cards are 5 wide to 7 high. */
void sand_render_card (cairo_t *cr, SandCard card, double width, double height);

typedef enum
{
  SAND_DIE_PLAIN,
  SAND_DIE_PASSED, /* filled */
  SAND_DIE_FAILED, /* faint */
} SandDieStyle;

/* One face of a die of so many @sides: pips for a d6 or an average die, and otherwise a number. */
void sand_render_die (cairo_t *cr, int face, int sides, SandDieStyle style, SandTheme theme, double size);

/* A damage box, and the edit that a click on it means. */
typedef struct
{
  SandPiece *piece; /* borrowed: the piece that is drawn, or one of its wagons */
  const char *property;
  int value;
  SandBounds bounds;
} SandDamageBox;

/* Trains, boats and buildings have a drawing of their damage. A wagon's is that of its whole train, so redraw
 * after every step, and ask for the height again. The height is 0 for a piece that has none. */
double sand_damage_get_height (SandView *view, SandPiece *piece, double width);
void sand_render_damage (cairo_t *cr, SandView *view, SandPiece *piece, SandTheme theme, double width);
/* The box under @point. Clicking a sound box strikes it off with those after it; clicking a struck one mends
 * it with those before. */
gboolean
sand_damage_find_box (SandView *view, SandPiece *piece, double width, SandPoint point, SandDamageBox *box);
/* Every SandDamageBox, in order. */
GArray *sand_damage_dup_boxes (SandView *view, SandPiece *piece, double width);
