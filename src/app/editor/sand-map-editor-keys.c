/* What the keys do on the map editor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-map-editor-private.h"

static SandPoint
get_direction (guint key)
{
  return (SandPoint){ (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                      (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
}

static gboolean
is_arrow (guint key)
{
  return key >= GDK_KEY_Left && key <= GDK_KEY_Down;
}

/* With a tool in hand, the arrows stand in for the pointer. They start from the middle of the map. */
static void
move_pointer (SandMapEditor *self, SandPoint by)
{
  SandPoint middle = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                       gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };
  SandPoint from = sand_map_editor_to_table (self, self->keyed ? self->pointer : middle);
  SandPoint to = sand_map_from_table (self->map, (SandPoint){ from.x + by.x, from.y + by.y });

  self->keyed = TRUE;
  self->pointer = sand_map_from_table (self->map, sand_map_editor_to_table (self, to));
  if (!gtk_widget_contains (GTK_WIDGET (self), self->pointer.x, self->pointer.y))
    {
      SandPoint point = sand_map_editor_to_table (self, self->pointer);

      sand_map_pan (self->map, self->pointer.x - middle.x, self->pointer.y - middle.y);
      self->pointer = sand_map_from_table (self->map, point);
    }
  g_object_notify (G_OBJECT (self), "hint");
}

static gboolean
use_tool (SandMapEditor *self, guint key, gboolean shifted)
{
  if (key == GDK_KEY_Escape)
    g_object_set (self, "tool", "select", NULL);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    sand_map_editor_finish (self);
  else if (key == GDK_KEY_space || is_arrow (key))
    {
      move_pointer (self, get_direction (key));
      if (key == GDK_KEY_space || (shifted && self->tool == SAND_TOOL_SQUARE))
        sand_map_editor_click (self, shifted);
    }
  else
    return FALSE;
  return TRUE;
}

/* A region with no corner picked is a piece, and moves as one. */
static gboolean
reshape (SandMapEditor *self, guint key, gboolean shifted)
{
  SandPoint *points = (SandPoint *) self->points->data, by = get_direction (key);
  int count = (int) self->points->len, corner = self->picked;

  if (key == GDK_KEY_space)
    {
      self->picked = (corner + 1 + (shifted ? count : 1)) % (count + 1) - 1;
      return TRUE;
    }

  if (shifted && is_arrow (key) && (corner >= 0 || sand_document_get_terrain (self->document) >= 0))
    for (int i = MAX (corner, 0); i < (corner >= 0 ? corner + 1 : count); i++)
      points[i] = (SandPoint){ points[i].x + by.x, points[i].y + by.y };
  else if (key == GDK_KEY_Insert && corner >= 0)
    {
      int side = self->closed ? corner : MIN (corner, count - 2);
      SandPoint middle = sand_point_between (points[side], points[(side + 1) % count], 0.5);

      self->picked = side + 1;
      g_array_insert_val (self->points, self->picked, middle);
    }
  else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && corner >= 0)
    {
      if (count > (self->closed ? 3 : 2))
        g_array_remove_index (self->points, corner);
      self->picked = MAX (corner - 1, 0);
    }
  else
    return FALSE;
  sand_map_editor_commit (self);
  return TRUE;
}

/* Goes through the pieces and then the terrain. */
static void
select_next (SandMapEditor *self, int step)
{
  SandGame *game = sand_document_get_game (self->document);
  GPtrArray *selection = sand_document_get_selection (self->document);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  int n_pieces = (int) sand_game_get_n_pieces (game), terrain = sand_document_get_terrain (self->document);
  int count = n_pieces + (int) sand_board_get_n_terrain (sand_game_get_board (game));
  int index = terrain >= 0         ? n_pieces + terrain
              : selection->len > 0 ? (int) sand_piece_get_index (selection->pdata[0])
              : step > 0           ? -1
                                   : 0;

  if (count == 0)
    return;
  index = (index + step + count) % count;
  if (index < n_pieces)
    {
      g_ptr_array_add (pieces, sand_game_get_piece (game, index));
      sand_map_reveal (self->map, pieces->pdata[0]);
    }
  sand_document_select (self->document, pieces, MAX (index - n_pieces, -1));
}

gboolean
sand_map_editor_press_key (SandMapEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  SandView *view = sand_map_get_view (self->map);
  gboolean shifted = (modifiers & GDK_SHIFT_MASK) != 0;

  if (view == NULL || sand_view_get_board (view) == NULL || self->grip != SAND_GRIP_NONE
      || !gtk_widget_is_focus (GTK_WIDGET (self->map)) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->tool != SAND_TOOL_SELECT)
    return use_tool (self, key, shifted);
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    select_next (self, key == GDK_KEY_Page_Down ? 1 : -1);
  else if (key == GDK_KEY_Escape && sand_document_get_terrain (self->document) >= 0)
    sand_document_select (self->document, NULL, -1);
  else
    return self->points->len > 1 && reshape (self, key, shifted);
  return GDK_EVENT_STOP;
}
