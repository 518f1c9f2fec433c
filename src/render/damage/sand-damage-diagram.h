/* What the three damage drawings share. One pass both draws a diagram and notes where its boxes fall, so the
 * two cannot disagree; to measure a diagram, draw it on a surface of no size.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter-art.h"
#include "sand-render.h"

/* From one damage box to the next, in pixels. */
#define SAND_BOX_PITCH 17
#define SAND_LINE_HEIGHT 17

typedef struct
{
  cairo_t *cr;
  SandView *view;
  gboolean dark;
  double width;
  GArray *boxes; /* of SandDamageBox */
} SandDamageDiagram;

/* A row of damage boxes for one property. */
typedef struct
{
  SandPiece *piece;
  const char *property;
  int value, full;
  int worth; /* of one box: more than 1 when there would be too many */
  int n_boxes;
} SandTrack;

/* Reads @property and "full-@property". A track that the view may not see has no boxes. */
SandTrack sand_track_read (SandView *view, SandPiece *piece, const char *property, int max_boxes);

/* Each of these draws from @at downwards, within @width, and returns where it ended. */
double sand_damage_diagram_add_boxes (SandDamageDiagram *self,
                                      const SandTrack *track,
                                      int first,
                                      int end,
                                      SandPoint at,
                                      double width);
double sand_damage_diagram_add_text (SandDamageDiagram *self,
                                     const char *text,
                                     SandFont font,
                                     SandPoint at,
                                     double width);
/* A heading with "6 of 9" opposite, across the diagram. */
double
sand_damage_diagram_add_total (SandDamageDiagram *self, const char *heading, int value, int full, double y);
/* Who is aboard, under @heading, with the places taken. Nothing if it can carry nobody. */
double sand_damage_diagram_add_passengers (SandDamageDiagram *self,
                                           SandPiece *carrier,
                                           const char *heading,
                                           double y);

/* Saves the context, clips it to a rounded picture, and paints the sky. Restore it when the picture is done.
 */
void sand_damage_diagram_begin_picture (SandDamageDiagram *self, double y, double width, double height);
/* The same colour, by night in the dark theme. */
SandColour sand_damage_diagram_tint (const SandDamageDiagram *self, SandColour colour);
void
sand_damage_diagram_paint_smoke (SandDamageDiagram *self, SandPoint from, double size, SandColour colour);

/* Each returns its height. */
double sand_damage_diagram_draw_train (SandDamageDiagram *self, const SandCounter *vehicle);
double sand_damage_diagram_draw_boat (SandDamageDiagram *self, const SandCounter *boat);
double sand_damage_diagram_draw_building (SandDamageDiagram *self, const SandCounter *building);
