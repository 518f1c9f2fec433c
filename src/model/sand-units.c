/* The unit in which the user reads and types distances.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-units.h"

#include <math.h>

#include "sand-model.h"

#define CENTIMETRES_TO_AN_INCH 2.54

/* Read by the threads that open games and lay out paper. */
static int is_metric;

void
sand_units_set_metric (gboolean metric)
{
  g_atomic_int_set (&is_metric, metric);
}

gboolean
sand_units_are_metric (void)
{
  return g_atomic_int_get (&is_metric);
}

double
sand_units_get_scale (void)
{
  return sand_units_are_metric () ? CENTIMETRES_TO_AN_INCH : 1;
}

static const SandBoard *
get_board (SandGame *game)
{
  return game != NULL ? sand_game_get_board (game) : NULL;
}

gboolean
sand_units_are_squares (SandGame *game)
{
  return sand_board_is_grid (get_board (game));
}

double
sand_units_get_position_scale (SandGame *game)
{
  return sand_units_are_squares (game) ? 1 : sand_units_get_scale ();
}

const char *
sand_units_get_name (void)
{
  return sand_units_are_metric () ? _ ("cm") : _ ("inches");
}

static double
convert (double inches, double scale)
{
  return scale == 1 ? inches : round (inches * scale * 10) / 10;
}

/* The space keeps a point from being read as one number with a decimal comma. */
static void
append_point (GString *text, const SandProperty *property, const SandValue *value, double scale)
{
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
  SandPoint point = sand_value_get_point (value);

  g_string_append_printf (
    text, "%s%s%s%s", text->len > 0 ? "; " : "", sand_number_print (convert (point.x, scale), x),
    property->flags & SAND_EXTENT ? " × " : ", ", sand_number_print (convert (point.y, scale), y));
}

char *
sand_units_dup_typed (const SandProperty *property, const SandValue *value, SandGame *game)
{
  g_return_val_if_fail (property != NULL, NULL);

  const SandProperty *item = property->type == SAND_VALUE_LIST ? property->item : property;
  double scale = sand_units_get_position_scale (game);
  char *reference = sand_units_dup_reference (property, value, game);
  GString *text;

  if (reference != NULL)
    return reference;
  if (value != NULL && property->type == SAND_VALUE_DISTANCE && !sand_units_are_squares (game))
    return sand_format_distance (sand_value_get_number (value));
  if (value == NULL || item->type != SAND_VALUE_POINT)
    return sand_value_to_text (value);

  text = g_string_new (NULL);
  if (item == property)
    append_point (text, item, value, scale);
  else
    for (guint i = 0; i < sand_value_get_length (value); i++)
      append_point (text, item, sand_value_get_item (value, i), scale);
  return g_string_free (text, FALSE);
}

SandValue *
sand_value_new_position (SandGame *game, SandPoint point)
{
  return sand_value_new_point (sand_grid_shape_find_place (sand_board_get_shape (get_board (game)), point));
}

SandPoint
sand_value_get_position (const SandValue *value, SandGame *game)
{
  return sand_grid_shape_locate (sand_board_get_shape (get_board (game)), sand_value_get_point (value));
}

char *
sand_units_dup_reference (const SandProperty *property, const SandValue *value, SandGame *game)
{
  g_return_val_if_fail (property != NULL, NULL);

  const SandBoard *board = get_board (game);
  SandPoint place = sand_value_get_point (value);
  SandCell cell = { (int) place.x, (int) place.y, sand_board_get_shape (board) };

  if (value == NULL || property->type != SAND_VALUE_POINT || property->flags & (SAND_EXTENT | SAND_OFFSET)
      || !sand_board_is_grid (board) || cell.x != place.x || cell.y != place.y
      || !sand_board_has_cell (board, cell))
    return NULL;

  return sand_board_dup_reference (board, cell);
}

char *
sand_units_format_cells (SandGame *game, double count)
{
  return sand_board_has_hexes (get_board (game)) ? sand_format (NP_ ("{n} hex", "{n} hexes"), count)
                                                 : sand_format (NP_ ("{n} square", "{n} squares"), count);
}
