/* The map widget. It shows a view, and reports what the user does to it; it never changes the game.
 *
 * Properties:
 *   "view"       the SandView shown, or NULL. A new one is fitted to the widget, and nothing is selected.
 *   "read-only"  for the players' window: it pans and zooms, but nothing can be selected or moved
 *   "measuring"  a drag measures, from edge to edge where it begins or ends on a piece
 *   "follows"    it shows a game in play, and so marks each step's news and keeps it in sight
 *   "text-scale" enlarges the names, for a television; 1 by default
 *
 * Signals. Points and distances are in inches on the table, unless it says otherwise.
 *   "selection-changed" ()                 by the user, or because a piece has left the game or the view;
 *                                          not by sand_map_set_selection()
 *   "piece-activated"   (SandPiece *)      a double click, or Enter
 *   "menu-requested"    (SandPiece *, double x, double y)
 *                                          in the widget's coordinates. The piece, now selected, may be NULL.
 *   "pieces-dragged"    (GPtrArray *pieces, double dx, double dy, gboolean freely)
 *                                          they fall back to where they were unless a step moves them.
 *                                          @freely is whether Ctrl was held.
 *   "piece-turned"      (SandPiece *, double facing)   about its centre
 *   "piece-picked"      (SandPiece *)
 *   "point-picked"      (double x, double y)
 *   "pick-cancelled"    ()                 Escape, or a secondary click
 *
 * Actions: map.zoom-in, map.zoom-out and map.zoom-fit, on +, - and 0 while it has the focus. Arrows pan.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-model.h"
#include "sand-scene.h"

#define SAND_TYPE_MAP (sand_map_get_type ())
G_DECLARE_FINAL_TYPE (SandMap, sand_map, SAND, MAP, GtkWidget)

GtkWidget *sand_map_new (void);

SandView *sand_map_get_view (SandMap *self);
void sand_map_set_view (SandMap *self, SandView *view);
/* For a map that is only ever given its views this way: another edition of the same map, which keeps the zoom
 * and is redrawn only where it differs. It takes @scene, which is of @view or NULL, and gives up the last. */
SandScene *sand_map_replace_view (SandMap *self, SandView *view, SandScene *scene);
gboolean sand_map_is_dragging (SandMap *self);
void sand_map_set_read_only (SandMap *self, gboolean read_only);
gboolean sand_map_get_measuring (SandMap *self);
void sand_map_set_measuring (SandMap *self, gboolean measuring);

/* The selected pieces, in the order chosen. Borrowed until the selection changes. */
GPtrArray *sand_map_get_selection (SandMap *self);
/* Copies @pieces, which may be NULL. */
void sand_map_set_selection (SandMap *self, GPtrArray *pieces);

/* Until sand_map_stop_picking(), a click picks a piece or a point instead of selecting, and may do so again.
 * The @candidates are highlighted. A line runs from @actor, which may be NULL, to what is under the pointer,
 * and while a piece is being picked no other can be dragged. */
void sand_map_pick_piece (SandMap *self, SandPiece *actor, GPtrArray *candidates);
void sand_map_pick_point (SandMap *self, SandPiece *actor);
void sand_map_stop_picking (SandMap *self);
/* Keeps a line, with its length, from @actor to @target. NULL for either takes it away. */
void sand_map_set_aim (SandMap *self, SandPiece *actor, SandPiece *target);
/* The bands to show round the selected piece in place of its own, unless they are 0. */
void sand_map_set_ranges (SandMap *self, SandReach ranges);
/* Shows an arrow for the move of each SandNewsItem, or with an @index that is not negative, points out that
 * one alone. It lasts until the next step. @items may be NULL. */
void sand_map_point_out (SandMap *self, GArray *items, int index);

void sand_map_zoom_in (SandMap *self);
void sand_map_zoom_out (SandMap *self);
/* Shows the whole table, and goes on doing so as the widget is resized, until the next pan or zoom. */
void sand_map_zoom_fit (SandMap *self);
/* Multiplies the scale, keeping still what is at @x, @y in the widget. */
void sand_map_zoom_about (SandMap *self, double factor, double x, double y);
/* Moves the camera by so many pixels. */
void sand_map_pan (SandMap *self, double dx, double dy);
/* Pans to a piece, if it is not already in sight. */
void sand_map_reveal (SandMap *self, SandPiece *piece);

/* Where a piece's centre is in the widget. FALSE if it is not on the map. */
gboolean sand_map_locate (SandMap *self, SandPiece *piece, double *x, double *y);
/* The piece at a point in the widget; while picking one, a candidate before any other. */
SandPiece *sand_map_find_piece (SandMap *self, SandPoint point);
/* The point on the table under a point in the widget, and the reverse. */
SandPoint sand_map_to_table (SandMap *self, double x, double y);
SandPoint sand_map_from_table (SandMap *self, SandPoint point);
/* Whether the last frame was sharp and whole, with no tile or name left for the next. */
gboolean sand_map_is_drawn (SandMap *self);
