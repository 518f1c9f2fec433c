/* What the map editor shares with its tools.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-ghosts.h"
#include "sand-map-editor.h"
#include "sand-overlay-strokes.h"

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
  SAND_GRIP_GHOST,
} SandGrip;

struct _SandMapEditor
{
  AdwBin parent_instance;

  SandDocument *document;
  SandMap *map;
  SandOverlayStrokes *strokes;
  SandGhosts *ghosts;
  GskRenderNode *last_whole; /* shown while the map draws a new reading */
  gboolean redrawing;

  char *tool_name, *side;
  SandTool tool;
  const char *variety; /* the part of the tool's name after its colon */
  GArray *points;      /* on the table: those drawn so far, or the corners of the selected shape */
  char *shape_path;    /* where the selected shape's corners are written, or NULL */
  gboolean closed;     /* whether the points make an area */
  guint n_reshapings;  /* that have yet to reach the text */

  SandGrip grip;
  guint corner;
  SandPoint pressed, pointer; /* in the widget */
  gboolean dragged;

  gboolean keyed; /* the arrow keys, and not the pointer, moved last */
  int picked;     /* the corner that the keys move, or -1 for the whole shape */
};

static inline SandPoint *
get_points (SandMapEditor *self)
{
  return (SandPoint *) self->points->data;
}

static inline const SandBoard *
get_board (SandMapEditor *self)
{
  return sand_map_get_view (self->map) != NULL ? sand_view_get_board (sand_map_get_view (self->map)) : NULL;
}

void sand_map_editor_init_controllers (SandMapEditor *self);
/* Forgets what was being drawn, and takes up the selected shape if the tool is for selecting. */
void sand_map_editor_reset (SandMapEditor *self);
/* Whether the points are those of the shape that is selected. */
gboolean sand_map_editor_holds_selected_shape (SandMapEditor *self);
/* Writes the points as the tool would have them. */
void sand_map_editor_commit (SandMapEditor *self);
/* Where on the table the tool would act, for a point in the widget. */
SandPoint sand_map_editor_to_table (SandMapEditor *self, SandPoint at);
/* What a click at the pointer does with a tool in hand. */
void sand_map_editor_click (SandMapEditor *self, gboolean shifted);
gboolean sand_map_editor_press_key (SandMapEditor *self, guint key, guint code, GdkModifierType modifiers);
/* Ends the shape that is being drawn, or with none, uses the tool in the middle of the map. */
void sand_map_editor_finish (SandMapEditor *self);
/* The corner within reach of @at, or with a @fraction of a half, the side whose middle is; -1 if none. */
int sand_map_editor_find_handle (SandMapEditor *self, SandPoint at, double fraction);
/* Where a point is in the widget, or with a fraction, the place between it and the next. */
SandPoint sand_map_editor_locate (SandMapEditor *self, guint index, double fraction);
/* The centre of the cell at @point, which may be beyond the grid's right or bottom edge. */
SandPoint sand_map_editor_snap_brush (SandMapEditor *self, SandPoint point);
/* Adds the cells on the way to @point, or makes the stroke the @rectangle from where it began. */
void sand_map_editor_paint_to (SandMapEditor *self, SandPoint point, gboolean rectangle);
