/* Which part of the table a map shows, and how large.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-bounds.h"

typedef struct
{
  SandBounds table;     /* in inches */
  double width, height; /* of the widget */
  double scale;         /* pixels to the inch */
  SandPoint origin;     /* where the table's origin is in the widget */
  gboolean fitted;      /* whether it shows the whole table at any size */
} SandCamera;

/* How the screen's own pixels lie on a widget. At 125%, most of the widget's fall between them. */
typedef struct
{
  int factor;       /* pixels of a texture to one of the widget's */
  double scale;     /* the same of the screen */
  SandPoint corner; /* of the widget, on its surface */
} SandPixelGrid;

void sand_camera_fit (SandCamera *self);
void sand_camera_resize (SandCamera *self, double width, double height);
/* The widget's top edge has moved, and the table stays where it was on the screen. Only if that would hide
 * much of a fitted table is it fitted again. */
void sand_camera_move_top (SandCamera *self, double height);
/* These keep some of the table in the middle of the widget. */
void sand_camera_pan (SandCamera *self, double dx, double dy);
void sand_camera_zoom (SandCamera *self, double factor, SandPoint about);

/* The origin at the nearest whole pixel, where tiles and names are sharp. Everything is placed from this. */
SandPoint sand_camera_get_offset (const SandCamera *self);
SandPoint sand_camera_to_table (const SandCamera *self, SandPoint point);
SandPoint sand_camera_from_table (const SandCamera *self, SandPoint point);
SandBox sand_camera_project (const SandCamera *self, const SandBox *box);
/* All that is in sight, in inches. */
SandBounds sand_camera_get_region (const SandCamera *self);
