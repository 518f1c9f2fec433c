/* Lines, outlines and tags over the map, in the widget's coordinates.
 *
 * GTK 4.8 has no paths, and a Cairo node as large as a range band would be drawn and uploaded in every frame.
 * So a pen is a tiny texture of a line's cross-section, and each stroke stretches it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-geometry.h"

typedef enum
{
  SAND_PEN_SELECTION,
  SAND_PEN_REGION, /* a selected one */
  SAND_PEN_HOVER,
  SAND_PEN_CANDIDATE,
  SAND_PEN_AIM,
  SAND_PEN_RULER,
  SAND_PEN_SHORT_RANGE, /* these three glow on the inside of an outline */
  SAND_PEN_LONG_RANGE,
  SAND_PEN_ALLOWANCE,
  SAND_N_PENS,
} SandPen;

typedef struct _SandPens SandPens;

SandPens *sand_pens_new (int factor);
void sand_pens_free (SandPens *self);

void sand_pens_line (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to);
/* A line with a head at @to, and one with a bar across each end. */
void sand_pens_arrow (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to);
void sand_pens_span (SandPens *self, GtkSnapshot *snapshot, SandPen pen, SandPoint from, SandPoint to);
/* The line that keeps @gap from the edge of @box all the way round. */
void sand_pens_outline (SandPens *self, GtkSnapshot *snapshot, SandPen pen, const SandBox *box, double gap);
/* Covers @box in the pen's colour. */
void sand_pens_tint (GtkSnapshot *snapshot, SandPen pen, const SandBox *box, double alpha);

/* These are centred on @at. A tag is moved if need be to lie within @room. */
void sand_pens_handle (SandPens *self, GtkSnapshot *snapshot, SandPoint at);
void
sand_pens_tag (SandPens *self, GtkSnapshot *snapshot, const char *text, SandPoint at, const SandBounds *room);
