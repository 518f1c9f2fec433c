/* What the drawing board shares with its tools.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-drawing-board.h"
#include "sand-pens.h"

typedef enum
{
  SAND_TOOL_SELECT,
  SAND_TOOL_PIECE,
  SAND_TOOL_TERRAIN,
  SAND_TOOL_SQUARE,
  SAND_TOOL_SCALE,
} SandTool;

typedef enum
{
  SAND_GRIP_NONE,
  SAND_GRIP_TOOL,
  SAND_GRIP_CORNER, /* of the selected shape */
  SAND_GRIP_SHAPE,  /* all of it */
} SandGrip;

struct _SandDrawingBoard
{
  AdwBin parent_instance;

  SandDocument *document;
  SandMap *map;
  SandPens *pens;
  GskRenderNode *last_whole; /* shown while the map draws a new reading */
  gboolean redrawing;

  char *tool_name, *side;
  SandTool tool;
  const char *variety; /* the part of the tool's name after its colon */
  GArray *points;      /* on the table: those drawn so far, or the corners of the selected shape */
  char *shape_path;    /* where the selected shape's corners are written, or NULL */
  gboolean closed;     /* whether the points make an area */

  SandGrip grip;
  guint corner;
  SandPoint pressed, pointer; /* in the widget */
  gboolean dragged;

  gboolean keyed; /* the arrow keys, and not the pointer, moved last */
  int picked;     /* the corner that the keys move, or -1 for the whole shape */
};

static inline SandPoint *
get_points (SandDrawingBoard *self)
{
  return (SandPoint *) self->points->data;
}

static inline const SandBoard *
get_board (SandDrawingBoard *self)
{
  return sand_map_get_view (self->map) != NULL ? sand_view_get_board (sand_map_get_view (self->map)) : NULL;
}

void sand_drawing_board_init_controllers (SandDrawingBoard *self);
/* Forgets what was being drawn, and takes up the selected shape if the tool is for selecting. */
void sand_drawing_board_reset (SandDrawingBoard *self);
/* Writes the points as the tool would have them. */
void sand_drawing_board_commit (SandDrawingBoard *self);
/* Where on the table the tool would act, for a point in the widget. */
SandPoint sand_drawing_board_to_table (SandDrawingBoard *self, SandPoint at);
/* What a click at the pointer does with a tool in hand. */
void sand_drawing_board_click (SandDrawingBoard *self, gboolean shifted);
gboolean
sand_drawing_board_press_key (SandDrawingBoard *self, guint key, guint code, GdkModifierType modifiers);
/* Ends the shape that is being drawn, or with none, uses the tool in the middle of the map. */
void sand_drawing_board_finish (SandDrawingBoard *self);
/* The corner within reach of @at, or with a @fraction of a half, the side whose middle is; -1 if none. */
int sand_drawing_board_find_handle (SandDrawingBoard *self, SandPoint at, double fraction);
/* Where a point is in the widget, or with a fraction, the place between it and the next. */
SandPoint sand_drawing_board_locate (SandDrawingBoard *self, guint index, double fraction);
