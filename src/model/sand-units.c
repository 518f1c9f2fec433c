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

gboolean
sand_units_are_squares (SandGame *game)
{
  const SandBoard *board = game != NULL ? sand_game_get_board (game) : NULL;

  return board != NULL && sand_board_is_grid (board);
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
  GString *text;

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
