/* What the three damage drawings share. One pass both draws a sheet and notes where its boxes fall, so the
 * two cannot disagree; to measure a sheet, draw it on a surface of no size.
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
} SandSheet;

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
double sand_sheet_add_boxes (SandSheet *self,
                             const SandTrack *track,
                             int first,
                             int end,
                             SandPoint at,
                             double width);
double sand_sheet_add_text (SandSheet *self, const char *text, SandFont font, SandPoint at, double width);
/* A heading with "6 of 9" opposite, across the sheet. */
double sand_sheet_add_total (SandSheet *self, const char *heading, int value, int full, double y);
/* Who is aboard, under @heading, with the places taken. Nothing if it can carry nobody. */
double sand_sheet_add_passengers (SandSheet *self, SandPiece *carrier, const char *heading, double y);

/* Saves the context, clips it to a rounded picture, and paints the sky. Restore it when the picture is done.
 */
void sand_sheet_begin_picture (SandSheet *self, double y, double width, double height);
/* The same colour, by night in the dark theme. */
SandColour sand_sheet_tint (const SandSheet *self, SandColour colour);
void sand_sheet_paint_smoke (SandSheet *self, SandPoint from, double size, SandColour colour);

/* Each returns its height. */
double sand_sheet_draw_train (SandSheet *self, const SandCounter *vehicle);
double sand_sheet_draw_boat (SandSheet *self, const SandCounter *boat);
double sand_sheet_draw_building (SandSheet *self, const SandCounter *building);
