/* What the map editor's tools draw, and how that is written in the document.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <math.h>

#include "sand-backdrop.h"
#include "sand-map-editor-private.h"

/* In pixels. */
#define GRIP_REACH 9

static SandTerrainKind
get_terrain_kind (SandMapEditor *self)
{
  SandGame *game = sand_document_get_game (self->document);

  return game != NULL ? MAX (sand_schema_find_terrain_kind (sand_game_get_schema (game), self->variety), 0)
                      : 0;
}

/* To a tenth of an inch, and on the table; a painter's to a cell, which may be beyond its edge. */
SandPoint
sand_map_editor_to_table (SandMapEditor *self, SandPoint at)
{
  SandPoint point = sand_map_to_table (self->map, at.x, at.y);
  SandBounds table = sand_board_get_bounds (get_board (self));

  if (self->tool == SAND_TOOL_SQUARE)
    return sand_map_editor_snap_brush (self, point);
  if (self->tool == SAND_TOOL_SCALE)
    return point;
  return (SandPoint){ CLAMP (round (point.x * 10) / 10, table.left, table.right),
                      CLAMP (round (point.y * 10) / 10, table.top, table.bottom) };
}

SandPoint
sand_map_editor_locate (SandMapEditor *self, guint index, double fraction)
{
  return sand_map_from_table (
    self->map, sand_point_between (get_points (self)[index],
                                   get_points (self)[(index + 1) % self->points->len], fraction));
}

static SandValue *
find_selected_shape (SandMapEditor *self)
{
  GPtrArray *pieces = sand_document_get_selection (self->document);
  int index = sand_document_get_terrain (self->document);

  if (index >= 0)
    {
      SandValue *terrain = sand_get (
        sand_game_get_entity (sand_document_get_game (self->document), SAND_SCOPE_MAP), KEY_TERRAIN);

      self->closed = !sand_terrain_kind_is_line (sand_board_get_terrain (get_board (self), index)->kind);
      self->shape_path = g_strdup_printf ("map/terrain/#%d/%s", index, self->closed ? "area" : "path");
      return sand_value_get_field (sand_value_get_item (terrain, index),
                                   self->closed ? FIELD_AREA : FIELD_PATH);
    }
  if (pieces->len != 1 || !sand_has (pieces->pdata[0], KEY_AREA))
    return NULL;
  self->closed = TRUE;
  self->shape_path =
    sand_parsed_scenario_dup_path (sand_document_get_parsed (self->document), pieces->pdata[0],
                                   sand_piece_get_role_name (pieces->pdata[0], SAND_ROLE_OUTLINE));
  return self->shape_path != NULL ? sand_get (pieces->pdata[0], KEY_AREA) : NULL;
}

gboolean
sand_map_editor_holds_selected_shape (SandMapEditor *self)
{
  g_autofree char *held = g_steal_pointer (&self->shape_path);

  return get_board (self) != NULL && find_selected_shape (self) != NULL
         && g_strcmp0 (held, self->shape_path) == 0;
}

void
sand_map_editor_reset (SandMapEditor *self)
{
  g_autofree char *old_path = g_steal_pointer (&self->shape_path);
  SandValue *corners;

  g_array_set_size (self->points, 0);
  self->grip = SAND_GRIP_NONE;
  self->closed = self->tool == SAND_TOOL_TERRAIN && !sand_terrain_kind_is_line (get_terrain_kind (self));
  corners = self->tool == SAND_TOOL_SELECT && get_board (self) != NULL ? find_selected_shape (self) : NULL;
  g_array_set_size (self->points, sand_value_get_length (corners));
  if (g_strcmp0 (old_path, self->shape_path) != 0 || self->picked >= (int) self->points->len)
    self->picked = -1;
  for (guint i = 0; i < self->points->len; i++)
    get_points (self)[i] =
      sand_value_get_position (sand_value_get_item (corners, i), sand_document_get_game (self->document));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
put_tool_down (SandMapEditor *self)
{
  g_object_set (self, "tool", "select", NULL);
}

/* What a tool has drawn, on its way to the text. */
typedef struct
{
  SandMapEditor *editor;
  SandTool tool;
  char *variety, *side;
  GArray *points;
} Drawing;

static void
free_drawing (gpointer data)
{
  g_autofree Drawing *drawing = data;

  g_clear_weak_pointer (&drawing->editor);
  g_array_unref (drawing->points);
  g_free (drawing->variety);
  g_free (drawing->side);
}

static void
write_drawing (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  const Drawing *drawing = data;
  const SandPoint *points = (SandPoint *) drawing->points->data;
  SandGame *game = sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (edit));
  const SandKind *kind = drawing->tool == SAND_TOOL_PIECE
                           ? sand_schema_lookup_kind (sand_game_get_schema (game), drawing->variety)
                           : NULL;

  if (kind != NULL)
    sand_scenario_edit_add_piece (edit, kind, drawing->side, points[0]);
  else if (drawing->tool == SAND_TOOL_TERRAIN)
    sand_scenario_edit_add_terrain (edit, drawing->variety, points, drawing->points->len);
  else if (drawing->tool == SAND_TOOL_SQUARE)
    sand_scenario_edit_paint (edit, points, drawing->points->len, *drawing->variety);
  else if (path != NULL)
    sand_scenario_edit_set_points (edit, path, points, drawing->points->len);
}

static void
on_drawing_written (SandDocument *document, const GError *refusal, gpointer data)
{
  const Drawing *drawing = data;
  SandMapEditor *self = drawing->editor;

  if (refusal != NULL)
    sand_document_notify (document, refusal->message);
  if (self == NULL)
    return;

  if (drawing->tool == SAND_TOOL_TERRAIN && refusal == NULL && get_board (self) != NULL)
    sand_document_select (document, NULL, (int) sand_board_get_n_terrain (get_board (self)) - 1);
  else if (drawing->tool == SAND_TOOL_SELECT && --self->n_reshapings == 0 && self->tool == SAND_TOOL_SELECT)
    sand_map_editor_reset (self);
}

void
sand_map_editor_commit (SandMapEditor *self)
{
  Drawing *drawing = g_new (Drawing, 1);

  *drawing = (Drawing){ NULL, self->tool, self->tool != SAND_TOOL_SELECT ? g_strdup (self->variety) : NULL,
                        g_strdup (self->side), g_array_copy (self->points) };
  g_set_weak_pointer (&drawing->editor, self);
  if (self->tool == SAND_TOOL_SELECT)
    self->n_reshapings++;
  else if (self->tool == SAND_TOOL_TERRAIN)
    put_tool_down (self);
  else
    sand_map_editor_reset (self);
  sand_document_edit (self->document,
                      (SandEditRequest){ .make = write_drawing,
                                         drawing->tool == SAND_TOOL_SELECT ? self->shape_path : NULL,
                                         drawing,
                                         free_drawing,
                                         on_drawing_written });
}

GArray *
sand_terrain_dup_example (SandTerrainKind kind, SandPoint centre, double reach)
{
  static const SandPoint blob[] = { { -1, -0.2 }, { -0.4, -0.7 }, { 0.6, -0.6 },
                                    { 1, 0.1 },   { 0.4, 0.7 },   { -0.6, 0.6 } };
  static const SandPoint plot[] = { { -0.9, -0.6 }, { 0.9, -0.6 }, { 0.9, 0.6 }, { -0.9, 0.6 } };
  static const SandPoint bend[] = { { -1.4, 0.3 }, { -0.4, -0.2 }, { 0.4, 0.2 }, { 1.4, -0.3 } };
  static const SandPoint span[] = { { -0.7, 0 }, { 0.7, 0 } };
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SandPoint));

  if (kind == SAND_TERRAIN_BRIDGE || kind == SAND_TERRAIN_FORD
      || (kind >= SAND_TERRAIN_TRENCH && kind <= SAND_TERRAIN_WALL))
    g_array_append_vals (points, span, G_N_ELEMENTS (span));
  else if (sand_terrain_kind_is_line (kind))
    g_array_append_vals (points, bend, G_N_ELEMENTS (bend));
  else if (kind == SAND_TERRAIN_FIELD || kind == SAND_TERRAIN_ZONE)
    g_array_append_vals (points, plot, G_N_ELEMENTS (plot));
  else
    g_array_append_vals (points, blob, G_N_ELEMENTS (blob));
  for (SandPoint *point = (SandPoint *) points->data; point < (SandPoint *) points->data + points->len;
       point++)
    *point = (SandPoint){ centre.x + point->x * reach, centre.y + point->y * reach };
  return points;
}

static void
use_at (SandMapEditor *self, SandPoint point)
{
  g_autoptr (GArray) example =
    self->tool == SAND_TOOL_TERRAIN ? sand_terrain_dup_example (
      get_terrain_kind (self), point, sand_board_has_hexes (get_board (self)) ? 1.5 : 5)
                                    : NULL;

  g_array_set_size (self->points, 0);
  g_array_append_vals (self->points, example != NULL ? (gpointer) example->data : &point,
                       example != NULL ? example->len : 1);
  sand_map_editor_commit (self);
}

void
sand_map_editor_finish (SandMapEditor *self)
{
  SandPoint middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                       gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };

  if (get_board (self) == NULL || self->tool == SAND_TOOL_SELECT || self->tool == SAND_TOOL_SCALE)
    return;
  if (self->points->len >= (self->closed ? 3 : 2))
    sand_map_editor_commit (self);
  else
    use_at (self, self->points->len > 0
                    ? get_points (self)[0]
                    : sand_map_editor_to_table (self, self->keyed ? self->pointer : middle));
  put_tool_down (self);
}

int
sand_map_editor_find_handle (SandMapEditor *self, SandPoint at, double fraction)
{
  for (guint i = 0; i + (fraction > 0 && !self->closed) < self->points->len; i++)
    if (sand_point_distance (sand_map_editor_locate (self, i, fraction), at) <= GRIP_REACH)
      return (int) i;
  return -1;
}

void
sand_map_editor_click (SandMapEditor *self, gboolean shifted)
{
  SandPoint point = sand_map_editor_to_table (self, self->pointer);
  int corner = sand_map_editor_find_handle (self, self->pointer, 0);

  if (self->tool == SAND_TOOL_PIECE || self->tool == SAND_TOOL_SQUARE)
    use_at (self, point);
  else if (corner >= 0)
    {
      /* An area closes of itself, but a line must come back to its start. */
      point = get_points (self)[0];
      if (corner == 0 && !self->closed && self->points->len > 2)
        g_array_append_val (self->points, point);
      sand_map_editor_finish (self);
    }
  else if (!sand_map_editor_wants_distance (self))
    g_array_append_val (self->points, point);
  if (self->tool == SAND_TOOL_PIECE && !shifted)
    put_tool_down (self);
  g_object_notify (G_OBJECT (self), "hint");
}

void
sand_map_editor_drop (SandMapEditor *self, const char *tool, double x, double y)
{
  g_object_set (self, "tool", tool, NULL);
  if (get_board (self) == NULL || !gtk_widget_contains (GTK_WIDGET (self), x, y))
    return;

  use_at (self, sand_map_editor_to_table (self, (SandPoint){ x, y }));
  put_tool_down (self);
}

/* Scaling the picture */

gboolean
sand_map_editor_wants_distance (SandMapEditor *self)
{
  return self->tool == SAND_TOOL_SCALE && self->points->len == 2;
}

static void
set_number (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer number)
{
  sand_scenario_edit_set (edit, path, number);
}

void
sand_map_editor_set_distance (SandMapEditor *self, double inches)
{
  double factor = sand_map_editor_wants_distance (self)
                    ? inches / sand_point_distance (get_points (self)[0], get_points (self)[1])
                    : 1;
  const SandBackdrop *backdrop = sand_backdrop_get (sand_document_get_game (self->document));

  if (backdrop != NULL)
    {
      double width = sand_bounds_to_box (sand_backdrop_get_bounds (backdrop)).width * factor;

      sand_document_edit (self->document,
                          (SandEditRequest){ .make = set_number,
                                             "map/picture/width",
                                             sand_value_new_number (round (width * 100) / 100),
                                             (GDestroyNotify) sand_value_unref });
    }
  put_tool_down (self);
}
