/* Edits to a map of squares or hexes: painting it, and laying it over a scan.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scenario-edit-private.h"

static void
free_row (gpointer row)
{
  g_string_free (row, TRUE);
}

/* A row is lengthened with what the map already shows there. */
static void
paint_cell (GPtrArray *rows, const SandBoard *board, SandCell cell, char letter)
{
  GString *row;

  while (rows->len <= (guint) cell.y)
    g_ptr_array_add (rows, g_string_new (NULL));
  for (row = rows->pdata[cell.y]; row->len <= (gsize) cell.x;)
    g_string_append_c (
      row, sand_board_get_ground (board, (SandCell){ (int) row->len, cell.y, cell.shape })->letter);
  row->str[cell.x] = letter;
}

static gboolean
is_sized (SandScenarioEdit *self, const SandBoard *board)
{
  return sand_board_is_grid (board)
         && sand_board_get_legend (board)->grounds != sand_legend_get_usual (FALSE).grounds
         && sand_has (sand_game_get_entity (self->game, SAND_SCOPE_MAP), KEY_SIZE);
}

/* A map that has a size is filled out to it, so it could have no hole at the end of a row. */
static void
write_out (SandScenarioEdit *self, GPtrArray *rows, const SandBoard *board)
{
  g_ptr_array_set_size (rows, 0);
  for (SandCell last = { sand_board_get_columns (board) - 1, 0, sand_board_get_shape (board) };
       last.y < sand_board_get_rows (board); last.y++)
    paint_cell (rows, board, last, sand_board_get_ground (board, last)->letter);
  sand_scenario_edit_set (self, "map/size", NULL);
}

static void
grow (SandScenarioEdit *self, const SandBoard *board, SandCell furthest)
{
  SandPoint size = { MAX (sand_board_get_columns (board), furthest.x + 1),
                     MAX (sand_board_get_rows (board), furthest.y + 1) };
  g_autoptr (SandValue) value = sand_value_new_point (size);

  if (!sand_board_has_cell (board, furthest))
    sand_scenario_edit_set (self, "map/size", value);
}

void
sand_scenario_edit_paint (SandScenarioEdit *self, const SandPoint *points, guint n_points, char letter)
{
  const SandBoard *board = sand_game_get_board (self->game);
  gboolean hexes = sand_board_has_hexes (board);
  const char *old =
    sand_get_text (sand_game_get_entity (self->game, SAND_SCOPE_MAP), hexes ? KEY_HEXES : KEY_SQUARES);
  g_auto (GStrv) lines = g_strsplit (old != NULL ? old : "", "\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (free_row);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean sized = is_sized (self, board);
  SandCell furthest = { 0 };

  if (!sand_board_is_grid (board))
    return;

  for (guint y = 0; lines[y] != NULL; y++)
    g_ptr_array_add (rows, g_string_new (lines[y]));
  if (sized && letter == ' ')
    write_out (self, rows, board);
  for (guint i = 0; i < n_points; i++)
    {
      SandCell cell = sand_board_find_cell (board, points[i]);

      if (MIN (cell.x, cell.y) < 0 || MAX (cell.x, cell.y) >= SAND_MAX_GRID)
        continue;
      paint_cell (rows, board, cell, letter);
      furthest = (SandCell){ MAX (furthest.x, cell.x), MAX (furthest.y, cell.y), cell.shape };
    }
  if (sized && letter != ' ')
    grow (self, board, furthest);

  for (guint y = 0; y < rows->len; y++)
    g_string_append_printf (text, "%s\n", g_strchomp (((GString *) rows->pdata[y])->str));
  g_string_truncate (text, strlen (g_strchomp (text->str)));
  sand_yaml_editor_set (self->yaml_editor, hexes ? "map/hexes" : "map/squares",
                        sand_node_new_text (g_string_append_c (text, '\n')->str));
}

static double
round_finely (double number)
{
  return round (number * 1000) / 1000;
}

void
sand_scenario_edit_place_picture (SandScenarioEdit *self, SandBounds bounds)
{
  g_autoptr (SandValue) at =
    sand_value_new_point ((SandPoint){ round_finely (bounds.left), round_finely (bounds.top) });

  sand_scenario_edit_set (self, "map/picture/at", at);
  sand_yaml_editor_set (self->yaml_editor, "map/picture/width",
                        sand_node_new_number (round_finely (bounds.right - bounds.left)));
  sand_yaml_editor_set (self->yaml_editor, "map/picture/depth",
                        sand_node_new_number (round_finely (bounds.bottom - bounds.top)));
}
