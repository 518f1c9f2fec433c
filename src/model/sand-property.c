/* What follows from a property's description: its limits, its default and how its values are shown.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-property.h"

#include <math.h>

#include "sand-message.h"
#include "sand-model.h"
#include "sand-units.h"

const SandProperty sand_text_item = { .type = SAND_VALUE_TEXT };
const SandProperty sand_integer_item = { .type = SAND_VALUE_INTEGER };
const SandProperty sand_point_item = { .type = SAND_VALUE_POINT };
const SandProperty sand_piece_item = { .type = SAND_VALUE_PIECE };
const SandProperty sand_side_item = { .type = SAND_VALUE_SIDE };
const SandProperty sand_card_item = { .type = SAND_VALUE_CARD };

guint
sand_properties_count (const SandProperty *table)
{
  guint count = 0;

  while (table != NULL && table[count].name != NULL)
    count++;

  return count;
}

gboolean
sand_property_is_derived (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->derive != NULL || self->derive_row != NULL || self->link != NULL;
}

gboolean
sand_property_is_number (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_VALUE_INTEGER || self->type == SAND_VALUE_NUMBER
         || self->type == SAND_VALUE_DISTANCE;
}

gboolean
sand_property_is_list_of_records (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_VALUE_LIST && self->item->type == SAND_VALUE_RECORD;
}

double
sand_property_get_max (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->max != 0 ? self->max : SAND_MAX_NUMBER;
}

static double
fit_number (double number, double least, double greatest)
{
  double rounded = isnan (number) ? 0 : round (number * 1e4) / 1e4;

  return CLAMP (rounded, least, greatest) + 0.0;
}

static SandValue *
fit_list (const SandProperty *item, const SandValue *list)
{
  guint length = sand_value_get_length (list);
  g_autofree SandValue **items = g_new (SandValue *, length);

  for (guint i = 0; i < length; i++)
    items[i] = sand_property_fit (item, sand_value_ref (sand_value_get_item (list, i)));

  return sand_value_new_list (items, length);
}

static SandValue *
fit_record (const SandProperty *fields, const SandValue *record)
{
  guint length = sand_properties_count (fields);
  g_autofree SandValue **values = g_new (SandValue *, length);

  for (guint i = 0; i < length; i++)
    {
      SandValue *field = sand_value_get_field (record, sand_key_named (fields[i].name));

      values[i] = field != NULL ? sand_property_fit (&fields[i], sand_value_ref (field))
                                : sand_property_dup_initial (&fields[i]);
    }

  return sand_value_new_record (fields, values);
}

SandValue *
sand_property_fit (const SandProperty *self, SandValue *value)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (SandValue) given = value;
  double number = sand_value_get_number (given);
  SandPoint point = sand_value_get_point (given);

  if (given == NULL)
    return NULL;

  switch (self->type)
    {
    case SAND_VALUE_INTEGER:
      return sand_value_new_int ((int) fit_number (round (number), self->min, sand_property_get_max (self)));
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
      return sand_value_new_number (fit_number (number, self->min, sand_property_get_max (self)));
    case SAND_VALUE_ANGLE:
      return sand_value_new_number (
        sand_angle_normalize (fit_number (sand_angle_normalize (number), 0, 360)));
    case SAND_VALUE_POINT:
      point.x = fit_number (point.x, -SAND_MAX_NUMBER, SAND_MAX_NUMBER);
      point.y = fit_number (point.y, -SAND_MAX_NUMBER, SAND_MAX_NUMBER);
      return sand_value_new_point (point);
    case SAND_VALUE_LIST:
      return fit_list (self->item, given);
    case SAND_VALUE_RECORD:
      return fit_record (self->fields, given);
    default:
      return g_steal_pointer (&given);
    }
}

gboolean
sand_property_names_pieces (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->type == SAND_VALUE_LIST)
    return sand_property_names_pieces (self->item);

  for (const SandProperty *field = self->fields; field != NULL && field->name != NULL; field++)
    if (sand_property_names_pieces (field))
      return TRUE;

  return self->type == SAND_VALUE_PIECE;
}

void
sand_property_foreach_piece (const SandProperty *self, const SandValue *value, GFunc func, gpointer data)
{
  g_return_if_fail (self != NULL);

  if (value == NULL)
    return;

  if (self->type == SAND_VALUE_PIECE)
    func ((gpointer) sand_value_get_text (value), data);

  for (guint i = 0; i < sand_value_get_length (value); i++)
    sand_property_foreach_piece (self->item, sand_value_get_item (value, i), func, data);

  for (const SandProperty *field = self->fields; field != NULL && field->name != NULL; field++)
    sand_property_foreach_piece (field, sand_value_get_field (value, sand_key_named (field->name)), func,
                                 data);
}

SandValue *
sand_property_dup_initial (const SandProperty *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GError) error = NULL;
  SandValue *value = NULL;

  if (self->initial != NULL && !sand_property_parse (self, self->initial, NULL, &value, &error))
    g_critical ("The default of “%s” is wrong: %s", self->name, error->message);

  return value;
}

static char *
display_items (const SandProperty *self, const SandValue *value, SandGame *game)
{
  gboolean simple = self->item->type != SAND_VALUE_POINT && self->item->type != SAND_VALUE_RECORD;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sand_value_get_length (value); i++)
    {
      g_autofree char *item = sand_property_display (self->item, sand_value_get_item (value, i), game);

      g_string_append_printf (text, "%s%s", i == 0 ? "" : simple ? ", " : "; ", item);
    }

  return g_string_free (text, FALSE);
}

static char *
display_fields (const SandProperty *self, const SandValue *value, SandGame *game)
{
  GString *text = g_string_new (NULL);

  for (const SandProperty *field = self->fields; field->name != NULL; field++)
    {
      SandValue *part = sand_value_get_field (value, sand_key_named (field->name));
      g_autofree char *shown = sand_property_display (field, part, game);

      if (part != NULL)
        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? ", " : "",
                                field->label != NULL ? _ (field->label) : field->name, shown);
    }

  return g_string_free (text, FALSE);
}

/* A comma parts the two numbers, so their decimals follow a point in every language. */
static char *
display_point (const SandProperty *self, const SandValue *value, SandGame *game)
{
  char *reference = sand_units_dup_reference (self, value, game);
  SandPoint point = sand_value_get_point (value);
  double scale = sand_units_get_position_scale (game);
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];

  if (reference != NULL)
    return reference;

  return g_strconcat (g_ascii_formatd (x, sizeof x, "%g", round (point.x * scale * 10) / 10), ", ",
                      g_ascii_formatd (y, sizeof y, "%g", round (point.y * scale * 10) / 10), NULL);
}

static char *
display_place (const char *id, SandGame *game)
{
  SandPiece *building = sand_game_lookup_piece (game, id);
  const SandBoard *board = sand_game_get_board (game);
  const SandTerrain *terrain = board != NULL ? sand_board_lookup_terrain (board, id) : NULL;

  if (building != NULL)
    return g_strdup (sand_get_name (building));
  return g_strdup (terrain != NULL && terrain->name != NULL ? terrain->name : id);
}

char *
sand_property_display (const SandProperty *self, const SandValue *value, SandGame *game)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *text = sand_value_get_text (value);
  SandEntity *entity = NULL;

  if (self->type == SAND_VALUE_BOOLEAN)
    return g_strdup (sand_value_get_boolean (value) ? _ ("Yes") : _ ("No"));
  if (value == NULL || (self->type == SAND_VALUE_LIST && sand_value_get_length (value) == 0))
    return g_strdup (_ ("None"));
  if ((self->flags & SAND_PLACE) && game != NULL)
    return display_place (text, game);

  switch (self->type)
    {
    case SAND_VALUE_CHOICE:
      return g_strdup (sand_value_get_term (value)->label != NULL ? _ (sand_value_get_term (value)->label)
                                                                  : text);
    case SAND_VALUE_DISTANCE:
      return sand_units_are_squares (game) ? sand_units_format_cells (game, sand_value_get_number (value))
                                           : sand_format_distance (sand_value_get_number (value));
    case SAND_VALUE_ANGLE:
      return g_strdup_printf ("%.0f°", sand_value_get_number (value));
    case SAND_VALUE_POINT:
      return display_point (self, value, game);
    case SAND_VALUE_CARD:
      return sand_card_dup_name (sand_card_parse (text));
    case SAND_VALUE_LIST:
      return display_items (self, value, game);
    case SAND_VALUE_RECORD:
      return display_fields (self, value, game);
    case SAND_VALUE_PIECE:
      entity = game != NULL ? SAND_ENTITY (sand_game_lookup_piece (game, text)) : NULL;
      break;
    case SAND_VALUE_SIDE:
      entity = game != NULL ? SAND_ENTITY (sand_game_lookup_side (game, text)) : NULL;
      if (entity == NULL && game != NULL && self->flags & SAND_OR_SEAT
          && sand_game_lookup_seat (game, text) != NULL)
        return g_strdup (sand_game_lookup_seat (game, text)->name);
      if (entity == NULL && game != NULL && self->kinds != NULL)
        entity = SAND_ENTITY (sand_game_lookup_piece (game, text));
      break;
    default:
      break;
    }

  return entity != NULL ? g_strdup (sand_get_name (entity)) : sand_value_to_text (value);
}
