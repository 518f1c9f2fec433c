/* The map editor's tools for a grid: the brush, and lining a scan up with the cells.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-backdrop.h"
#include "sand-map-editor-private.h"

SandPoint
sand_map_editor_snap_brush (SandMapEditor *self, SandPoint point)
{
  SandCell cell = sand_board_find_cell (get_board (self), point);

  return sand_cell_get_centre (
    (SandCell){ CLAMP (cell.x, 0, SAND_MAX_GRID - 1), CLAMP (cell.y, 0, SAND_MAX_GRID - 1), cell.shape });
}

static void
add_cell (SandMapEditor *self, SandCell cell)
{
  SandPoint centre = sand_cell_get_centre (cell);

  g_array_append_val (self->points, centre);
}

void
sand_map_editor_paint_to (SandMapEditor *self, SandPoint point, gboolean rectangle)
{
  SandPoint start =
    rectangle ? sand_map_editor_to_table (self, self->pressed) : get_points (self)[self->points->len - 1];
  SandCell from = sand_board_find_cell (get_board (self), start),
           to = sand_board_find_cell (get_board (self), point);
  int steps = sand_cell_distance (from, to);

  if (!rectangle)
    {
      /* The nudge keeps a stroke along the sides of hexes to one side of them, and so unbroken. */
      for (int i = 1; i <= steps; i++)
        add_cell (self, sand_cell_at (from.shape,
                                      sand_point_advance (
                                        sand_point_between (start, point, (double) i / steps), 137, 0.001)));
      return;
    }

  g_array_set_size (self->points, 0);
  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++)
    for (int x = MIN (from.x, to.x); x <= MAX (from.x, to.x); x++)
      add_cell (self, (SandCell){ x, y, from.shape });
}

static void
place_picture (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer bounds)
{
  sand_scenario_edit_place_picture (edit, *(const SandBounds *) bounds);
}

void
sand_map_editor_line_up_picture (SandMapEditor *self, const char *reference)
{
  const SandBackdrop *backdrop = sand_backdrop_get (sand_document_get_game (self->document));
  g_autofree char *typed = g_strstrip (g_strdup (reference));
  SandPoint first, second, centre, stretch;
  SandBounds was, bounds;
  SandCell cell = { 0 };

  if (backdrop == NULL || !sand_map_editor_wants_distance (self))
    return;

  /* The cell may lie beyond the grid as it is so far. */
  sand_board_read_reference (get_board (self), typed, &cell);
  first = get_points (self)[0];
  second = get_points (self)[1];
  if (cell.x < 1 || cell.y < 1 || second.x <= first.x || second.y <= first.y)
    {
      sand_document_notify (
        self->document,
        _ ("The second cell must lie below the first and to its right. Type its reference, as printed."));
      return;
    }

  centre = sand_cell_get_centre (cell);
  stretch = (SandPoint){ centre.x / (second.x - first.x), centre.y / (second.y - first.y) };
  was = sand_backdrop_get_bounds (backdrop);
  bounds = (SandBounds){ (was.left - first.x) * stretch.x, (was.top - first.y) * stretch.y,
                         (was.right - first.x) * stretch.x, (was.bottom - first.y) * stretch.y };
  sand_document_edit (
    self->document,
    (SandEditRequest){ .make = place_picture, NULL, g_memdup2 (&bounds, sizeof bounds), g_free });
  g_object_set (self, "tool", "select", NULL);
}
