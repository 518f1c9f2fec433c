/* Lines, outlines and tags over the map, in the widget's coordinates.
 *
 * GTK 4.8 has no paths, and a Cairo node as large as a range band would be drawn and uploaded in every frame.
 * So a stroke is a tiny texture of a line's cross-section, and each stroke stretches it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-geometry.h"

typedef enum
{
  SAND_STROKE_SELECTION,
  SAND_STROKE_REGION, /* a selected one */
  SAND_STROKE_HOVER,
  SAND_STROKE_CANDIDATE,
  SAND_STROKE_AIM,
  SAND_STROKE_RULER,
  SAND_STROKE_LEADER,
  SAND_STROKE_SHORT_RANGE, /* these three glow on the inside of an outline */
  SAND_STROKE_LONG_RANGE,
  SAND_STROKE_ALLOWANCE,
  SAND_N_STROKES,
} SandStroke;

typedef struct _SandOverlayStrokes SandOverlayStrokes;

SandOverlayStrokes *sand_overlay_strokes_new (int factor);
void sand_overlay_strokes_free (SandOverlayStrokes *self);

void sand_overlay_strokes_line (SandOverlayStrokes *self,
                                GtkSnapshot *snapshot,
                                SandStroke stroke,
                                SandPoint from,
                                SandPoint to);
/* A line with a head at @to, and one with a bar across each end. */
void sand_overlay_strokes_arrow (SandOverlayStrokes *self,
                                 GtkSnapshot *snapshot,
                                 SandStroke stroke,
                                 SandPoint from,
                                 SandPoint to);
void sand_overlay_strokes_span (SandOverlayStrokes *self,
                                GtkSnapshot *snapshot,
                                SandStroke stroke,
                                SandPoint from,
                                SandPoint to);
/* The line that keeps @gap from the edge of @box all the way round. */
void sand_overlay_strokes_outline (SandOverlayStrokes *self,
                                   GtkSnapshot *snapshot,
                                   SandStroke stroke,
                                   const SandBox *box,
                                   double gap);
/* Covers @box in the stroke's colour. */
void sand_overlay_strokes_tint (GtkSnapshot *snapshot, SandStroke stroke, const SandBox *box, double alpha);

/* These are centred on @at. A tag is moved if need be to lie within @room. */
void sand_overlay_strokes_handle (SandOverlayStrokes *self, GtkSnapshot *snapshot, SandPoint at);
void sand_overlay_strokes_tag (SandOverlayStrokes *self,
                               GtkSnapshot *snapshot,
                               const char *text,
                               SandPoint at,
                               const SandBounds *room);
