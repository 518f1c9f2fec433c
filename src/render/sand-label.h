/* A few words on the map, the same size at any zoom, and legible over any terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paint.h"

typedef enum
{
  SAND_LABEL_PIECE,
  SAND_LABEL_BUILDING,
  SAND_LABEL_WORKS, /* small, to fit beside its parish's name */
  SAND_LABEL_PLACE,
  SAND_LABEL_STREET, /* likewise, for a road or a railway on a town plan */
  SAND_LABEL_WATER,
  SAND_LABEL_SIGN, /* on a pale plate, for a place among streets or corridors */
  SAND_LABEL_TAG,  /* light on a dark plate, for a measurement */
} SandLabelStyle;

typedef struct
{
  SandLabelStyle style;
  PangoLayout *text;
  double angle;         /* degrees clockwise from level */
  double width, height; /* in whole pixels, of all that it draws */
} SandLabel;

/* @text_scale is 1 for a laptop. */
void sand_label_init (SandLabel *self, const char *text, SandLabelStyle style, double text_scale);
/* Has a long one take several lines, where it would be shortened. */
void sand_label_wrap (SandLabel *self);
void sand_label_clear (SandLabel *self);
void sand_label_set_angle (SandLabel *self, double angle);
/* With its top left corner at the origin. */
void sand_label_draw (const SandLabel *self, cairo_t *cr);
