/* The editor's map: the play map, with tools that draw on it and edit a document.
 *
 * Properties: "tool", which is "select", "scale", "piece:KIND", "terrain:KIND" or "square:CHARACTER"; "side",
 * the id of the side that new pieces join; and, read-only, "hint", which says what the tool does.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"
#include "sand-map.h"

G_BEGIN_DECLS

#define SAND_TYPE_MAP_EDITOR (sand_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (SandMapEditor, sand_map_editor, SAND, MAP_EDITOR, AdwBin)

void sand_map_editor_set_document (SandMapEditor *self, SandDocument *document);
SandMap *sand_map_editor_get_map (SandMapEditor *self);
/* Uses a tool once at a point in the widget. Outside that, it only takes the tool up. */
void sand_map_editor_drop (SandMapEditor *self, const char *tool, double x, double y);
/* Whether two points have been picked on the picture, and scaling it so that they are @inches apart. */
gboolean sand_map_editor_wants_distance (SandMapEditor *self);
void sand_map_editor_set_distance (SandMapEditor *self, double inches);
/* The same on a grid, where the two points are the centres of the first cell and of the one with @reference.
 */
void sand_map_editor_line_up_picture (SandMapEditor *self, const char *reference);

/* The corners of a plain example of some terrain, as SandPoint, about @reach from @centre. */
GArray *sand_terrain_dup_example (SandTerrainKind kind, SandPoint centre, double reach);

G_END_DECLS
