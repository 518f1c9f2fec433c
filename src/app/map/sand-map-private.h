/* The state that the map widget shares with its input and its layers.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-map.h"
#include "sand-name-placement.h"
#include "sand-news-items.h"
#include "sand-overlay-strokes.h"
#include "sand-tile-layer.h"

typedef enum
{
  SAND_PICK_NOTHING,
  SAND_PICK_PIECE,
  SAND_PICK_POINT,
} SandPickMode;

typedef enum
{
  SAND_DRAG_NONE,
  SAND_DRAG_PAN,
  SAND_DRAG_MOVE,
  SAND_DRAG_TURN,
  SAND_DRAG_BAND,
  SAND_DRAG_MEASURE,
} SandDragMode;

/* What the pointer has been doing since its button went down. */
typedef struct
{
  SandDragMode mode;
  gboolean under_way;  /* it has gone too far to be a click */
  gboolean snaps;      /* to whole cells… */
  SandGridShape shape; /* …of this shape */
  gboolean extends;    /* Shift or Ctrl was held */
  gboolean freely;     /* Ctrl was */
  SandPoint from, to;  /* on the table */
  SandPoint last;      /* in the widget */
  SandPiece *piece;    /* that it began on, or NULL */
  double turn;         /* degrees clockwise */

  GdkTexture *drag_image;       /* a picture of the pieces in hand… */
  SandBounds drag_image_region; /* …and what it covers, in inches */
} SandDrag;

/* Pictures of the selected piece's grid marks, kept until the game, the selection or the scale changes. */
typedef struct
{
  gboolean made;
  double scale;
  guint8 *marks;
  SandBounds extent;
  GdkTexture *cells, *key; /* NULL when there is nothing to mark */
} SandGridMarksLayer;

/* What the latest step had to tell. */
typedef struct
{
  GArray *items;    /* of SandNewsItem, or NULL */
  int current;      /* the one that is pointed out, or -1 */
  GPtrArray *named; /* its pieces, or NULL */
  gboolean has_opened;
} SandNewsLayer;

struct _SandMap
{
  GtkWidget parent_instance;

  SandView *view;
  gboolean read_only, measuring, follows;
  double text_scale;

  SandScene *scene; /* NULL unless the view has a board */
  SandCamera camera;
  SandTileLayer *tile_layer;
  SandNames *names; /* these two are made at the first frame */
  SandOverlayStrokes *strokes;
  SandGridMarksLayer grid_marks;
  SandNewsLayer news;
  guint tick;

  GPtrArray *selection;
  SandPickMode pick_mode;
  SandPiece *picker;
  GHashTable *candidates;
  SandPiece *aim_from, *aim_at;
  SandReach ranges; /* of the open action, if it has any */
  float bottom;     /* of the widget, in its window */

  gboolean pointer_inside;
  SandPoint pointer;
  SandPiece *hovered;
  SandDrag drag;
  gboolean second_press; /* of a double click */
  double pinch;          /* the scale that a pinch has reached */

  gboolean ruler_laid;
  SandPoint ruler_from, ruler_to;
};

/* sand-map.c */
/* The counter of a piece, which may be NULL. */
const SandCounter *sand_map_find_counter (SandMap *self, SandPiece *piece);
gboolean sand_map_is_grid (SandMap *self);
/* The middle of the cell at @point on a grid, and otherwise @point to a tenth of an inch. */
SandPoint sand_map_snap (SandMap *self, SandPoint point);
/* Sets the selection as the user's doing. */
void sand_map_select (SandMap *self, GPtrArray *pieces);

/* sand-map-pointer.c */
void sand_map_init_pointer (SandMap *self);
/* A press, its movement and its release, at points in the widget. @pans is for a button or a finger that
 * drags the table rather than a rubber band. */
void sand_map_press (SandMap *self, SandPoint at, GdkModifierType held, gboolean pans);
void sand_map_drag_to (SandMap *self, SandPoint at, GdkModifierType held);
void sand_map_release (SandMap *self);
void sand_map_cancel_drag (SandMap *self);
void sand_map_update_hover (SandMap *self);

/* sand-map-navigation.c */
void sand_map_install_navigation (GtkWidgetClass *widget_class);
void sand_map_init_navigation (SandMap *self);

/* sand-map-layers.c */
/* FALSE if it needs another frame to finish. */
gboolean sand_map_snapshot_layers (SandMap *self, GtkSnapshot *snapshot);
/* Where the handle that turns the selected piece is in the widget. FALSE if there is none. */
gboolean sand_map_find_handle (SandMap *self, SandPoint *handle);

/* sand-map-news.c */
/* Whether it is a plan of streets or rooms. */
gboolean sand_map_has_few_names (SandMap *self);
void sand_map_take_news (SandMap *self, SandStep *step, SandMotion motion);
void sand_map_forget_news (SandMap *self);
/* Has the selected piece and the candidates named, and whatever the news names. */
void sand_map_insist_on_names (SandMap *self);
/* Zooms in on a grid that is too small to read whole, but only once. */
void sand_map_come_closer (SandMap *self);
void sand_map_snapshot_news (SandMap *self, GtkSnapshot *snapshot);
/* The lines from names to pieces that they could not stand beside. */
void sand_map_snapshot_leaders (SandMap *self, GtkSnapshot *snapshot);

/* sand-map-grid-marks.c */

void sand_map_forget_grid_marks (SandMap *self);
void sand_map_snapshot_grid_marks (SandMap *self, GtkSnapshot *snapshot);
void sand_map_snapshot_grid_marks_key (SandMap *self, GtkSnapshot *snapshot);

/* sand-map-drag-image.c */
/* How far a drag has moved its pieces, in whole cells or tenths of an inch. */
SandPoint sand_drag_get_shift (const SandDrag *self);
/* Where a footprint would be if the drag ended now. */
SandBox sand_drag_carry (const SandDrag *self, SandBox box);
void sand_map_snapshot_drag_image (SandMap *self, GtkSnapshot *snapshot);
