/* Reading a property's value. Scenarios, saved games, forms and the command line all come through here.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-model.h"

typedef struct
{
  const char *name; /* of the property, for messages */
  SandGame *game;
  SandProblems *problems;
  double scale; /* how many of the unit of a bare distance or position make an inch */
  gboolean keeps_parts;
} Reader;

static SandValue *read_whole (Reader reader, const SandProperty *property, SandNode *node);
static SandValue *read_value (Reader *reader, const SandProperty *property, SandNode *node);

/* Part of a scalar's text, as a scalar at the same place. */
static SandNode *
new_part (const SandNode *whole, char *text)
{
  SandNode *part = sand_node_new_text (g_strstrip (text));

  part->line = whole->line;
  part->column = whole->column;
  return part;
}

static SandNode *
split (const SandNode *scalar, const char *separator)
{
  g_auto (GStrv) parts = g_strsplit (scalar->text, separator, -1);
  SandNode *sequence = sand_node_new_sequence ();

  for (guint i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      sand_node_append (sequence, new_part (scalar, parts[i]));

  return sequence;
}

static SandValue *
read_boolean (Reader *reader, SandNode *node)
{
  static const SandChoice words[] = { { "false", NULL }, { "true", NULL }, { "no", NULL }, { "yes", NULL },
                                      { "off", NULL },   { "on", NULL },   { 0 } };
  int index = sand_choices_find (words, node->text);

  if (index >= 0)
    return sand_value_new_boolean (index % 2);

  sand_problems_error (reader->problems, node, _ ("“%s” must be true or false, not “%s”."), reader->name,
                       node->text);
  return NULL;
}

static gboolean
convert_unit (SandValueType type, const char *unit, double scale, double *number)
{
  g_autofree char *word = NULL;

  if (*unit == '\0')
    {
      *number /= scale;
      return TRUE;
    }

  word = g_strstrip (g_ascii_strdown (unit, -1));
  if (type == SAND_VALUE_ANGLE)
    return sand_words_include ("° deg degrees", word);
  if (type != SAND_VALUE_DISTANCE)
    return FALSE;

  if (g_str_equal (word, "cm") || g_str_equal (word, "\u00a0cm"))
    *number /= 2.54;
  else if (g_str_equal (word, "mm"))
    *number /= 25.4;
  else if (sand_words_include ("ft feet foot", word))
    *number *= 12;
  else
    return sand_words_include ("\" ″ ” “ '' in in. inch inches square squares hex hexes", word);

  return TRUE;
}

static SandValue *
read_number (Reader *reader, const SandProperty *property, SandNode *node)
{
  char least[G_ASCII_DTOSTR_BUF_SIZE], greatest[G_ASCII_DTOSTR_BUF_SIZE];
  double max = sand_property_get_max (property);
  double scale = property->type == SAND_VALUE_DISTANCE ? reader->scale : 1;
  const char *unit;
  double number;

  if (!sand_number_parse (node->text, &number, &unit) || !convert_unit (property->type, unit, scale, &number))
    sand_problems_error (reader->problems, node,
                         property->type == SAND_VALUE_DISTANCE
                           ? _ ("“%s” must be a distance, such as 12 or 30 cm, not “%s”.")
                           : _ ("“%s” must be a number, not “%s”."),
                         reader->name, node->text);
  else if (property->type == SAND_VALUE_INTEGER && number != floor (number))
    sand_problems_error (reader->problems, node, _ ("“%s” must be a whole number, not %s."), reader->name,
                         node->text);
  else if (property->type != SAND_VALUE_ANGLE && (number < property->min || number > max))
    sand_problems_error (reader->problems, node, _ ("“%s” must be from %s to %s, not %s."), reader->name,
                         sand_number_print (property->min * scale, least),
                         sand_number_print (max * scale, greatest), node->text);
  else
    return sand_property_fit (property, sand_value_new_number (number));

  return NULL;
}

static SandValue *
read_choice (Reader *reader, const SandProperty *property, SandNode *node)
{
  int index = sand_choices_find (property->choices, node->text);
  g_autoptr (GPtrArray) names = NULL;

  if (index >= 0)
    return sand_value_new_choice (property->choices, index);

  names = g_ptr_array_new ();
  for (const SandChoice *choice = property->choices; choice->name != NULL; choice++)
    g_ptr_array_add (names, (gpointer) choice->name);
  sand_problems_unknown (reader->problems, node, names,
                         g_strdup_printf (_ ("“%s” cannot be “%s”."), reader->name, node->text));
  return NULL;
}

static SandValue *
read_colour (Reader *reader, SandNode *node)
{
  static const char *const named[][2] = {
    { "red", "#c01c28" },    { "blue", "#1c71d8" },   { "green", "#26a269" }, { "yellow", "#e5a50a" },
    { "orange", "#e66100" }, { "purple", "#613583" }, { "brown", "#865e3c" }, { "grey", "#77767b" },
    { "gray", "#77767b" },   { "black", "#241f31" },  { "white", "#f6f5f4" },
  };
  g_autofree char *typed = sand_word_normalize (node->text);
  const char *d = typed + (*typed == '#');
  gsize length = strspn (d, "0123456789abcdef");
  g_autofree char *colour = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_str_equal (typed, named[i][0]))
      return sand_value_new_text (named[i][1]);

  if (d[length] == '\0' && length == 6)
    colour = g_strconcat ("#", d, NULL);
  else if (d[length] == '\0' && length == 3)
    colour = g_strdup_printf ("#%c%c%c%c%c%c", d[0], d[0], d[1], d[1], d[2], d[2]);
  else
    sand_problems_error (reader->problems, node,
                         _ ("“%s” is not a colour. Write one like \"#c01c28\", or a plain name like red."),
                         node->text);

  return sand_value_new_text (colour);
}

static SandValue *
read_card (Reader *reader, SandNode *node)
{
  SandCard card = sand_card_parse (node->text);

  if (card == SAND_NO_CARD)
    sand_problems_error (reader->problems, node, _ ("“%s” is not a card. Write one like QH or 10S."),
                         node->text);

  return sand_value_new_text (sand_card_get_code (card));
}

static void
report_unknown_id (Reader *reader, const SandProperty *property, SandNode *node)
{
  gboolean side = property->type == SAND_VALUE_SIDE;
  guint count = side ? sand_game_get_n_sides (reader->game) : sand_game_get_n_pieces (reader->game);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < count && sand_problems_want_suggestions (reader->problems); i++)
    {
      SandEntity *entity = side ? SAND_ENTITY (sand_game_get_side (reader->game, i))
                                : SAND_ENTITY (sand_game_get_piece (reader->game, i));

      if (side || property->kinds == NULL || sand_is_one_of (entity, property->kinds))
        g_ptr_array_add (ids, (gpointer) sand_get_id (entity));
    }

  sand_problems_unknown (
    reader->problems, node, ids,
    g_strdup_printf (side ? _ ("There is no side “%s”.") : _ ("There is no piece “%s”."), node->text));
}

static void
report_unknown_seat (Reader *reader, SandNode *node)
{
  GPtrArray *seats = sand_game_get_seats (reader->game);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < seats->len; i++)
    g_ptr_array_add (ids, (gpointer) ((const SandSeat *) seats->pdata[i])->id);
  sand_problems_unknown (reader->problems, node, ids,
                         g_strdup_printf (_ ("There is no side or seat “%s”."), node->text));
}

static SandValue *
read_reference (Reader *reader, const SandProperty *property, SandNode *node)
{
  SandEntity *entity = property->type == SAND_VALUE_SIDE
                         ? SAND_ENTITY (sand_game_lookup_side (reader->game, node->text))
                         : SAND_ENTITY (sand_game_find_piece (reader->game, node->text));
  g_autofree char *kinds = NULL;

  if ((entity != NULL && property->type == SAND_VALUE_SIDE)
      || (property->flags & SAND_OR_SEAT && sand_game_lookup_seat (reader->game, node->text) != NULL))
    return sand_value_new_text (node->text);
  if (entity == NULL && property->kinds != NULL)
    entity = SAND_ENTITY (sand_game_find_piece (reader->game, node->text));
  if (entity == NULL)
    {
      if (property->flags & SAND_OR_SEAT)
        report_unknown_seat (reader, node);
      else
        report_unknown_id (reader, property, node);
      return NULL;
    }
  if (property->kinds == NULL || sand_is_one_of (entity, property->kinds))
    return sand_value_new_text (sand_get_id (entity));

  kinds = sand_kinds_join (property->kinds, ", ");
  sand_problems_error (reader->problems, node, _ ("“%s” cannot be “%s”, whose kind is %s. It takes: %s."),
                       reader->name, node->text, sand_kind_get_name (sand_get_kind (entity)), kinds);
  return NULL;
}

static SandValue *
read_id (Reader *reader, SandNode *node)
{
  if (sand_id_is_valid (node->text))
    return sand_value_new_text (node->text);

  sand_problems_error (reader->problems, node,
                       _ ("“%s” cannot be an id. Use up to 200 letters, digits and hyphens, with no spaces."),
                       node->text);
  return NULL;
}

/* What stands between the two numbers of a point. A comma comes last, since it may be a decimal one. */
static const char *
find_separator (const char *text)
{
  static const char *const separators[] = { ";", "×", "x" };

  for (guint i = 0; i < G_N_ELEMENTS (separators); i++)
    if (strstr (text, separators[i]) != NULL)
      return separators[i];
  return ",";
}

static SandValue *
read_cell (Reader *reader, const SandBoard *board, SandNode *node)
{
  SandCell cell = { 0 }, far = { sand_board_get_columns (board) - 1, sand_board_get_rows (board) - 1,
                                 sand_board_get_shape (board) };
  g_autofree char *first = sand_board_dup_reference (board, cell);
  g_autofree char *last = sand_board_dup_reference (board, far);

  if (sand_board_read_reference (board, node->text, &cell))
    return sand_value_new_point ((SandPoint){ cell.x, cell.y });

  sand_problems_error (reader->problems, node, _ ("There is no “%s” on this map, which runs from %s to %s."),
                       node->text, first, last);
  return NULL;
}

static SandValue *
read_point (Reader *reader, SandNode *node)
{
  static const SandProperty coordinate = { .type = SAND_VALUE_DISTANCE, .min = -SAND_MAX_NUMBER };
  g_autoptr (SandNode) pair = NULL;
  g_autoptr (SandValue) x = NULL;
  g_autoptr (SandValue) y = NULL;

  if (node->type == SAND_NODE_SCALAR)
    pair = split (node, find_separator (node->text));
  else
    pair = sand_node_ref (node);

  if (pair->type != SAND_NODE_SEQUENCE || sand_node_get_length (pair) != 2
      || sand_node_is_null (sand_node_get_item (pair, 0)) || sand_node_is_null (sand_node_get_item (pair, 1)))
    {
      sand_problems_error (
        reader->problems, node,
        sand_node_get_length (pair) > 2 ? _ (
          "“%s” takes two numbers, such as [12.5, 30]. A comma separates them, so write decimals with a point.")
                                        : _ ("“%s” takes two numbers, such as [12, 30]."),
        reader->name);
      return NULL;
    }

  x = read_value (reader, &coordinate, sand_node_get_item (pair, 0));
  y = read_value (reader, &coordinate, sand_node_get_item (pair, 1));
  return sand_value_new_point ((SandPoint){ sand_value_get_number (x), sand_value_get_number (y) });
}

static SandValue *
read_list (Reader *reader, const SandProperty *property, SandNode *node)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  g_autoptr (SandNode) sequence = NULL;

  if (node->type == SAND_NODE_SEQUENCE)
    sequence = sand_node_ref (node);
  else if (node->type == SAND_NODE_SCALAR)
    sequence = split (node, property->item->type == SAND_VALUE_POINT ? ";" : ",");
  else
    {
      sequence = sand_node_new_sequence ();
      sand_node_append (sequence, sand_node_ref (node));
    }

  for (guint i = 0; i < sand_node_get_length (sequence); i++)
    {
      SandNode *item = sand_node_get_item (sequence, i);
      SandValue *value = read_value (reader, property->item, item);

      if (value != NULL || reader->keeps_parts)
        g_ptr_array_add (items, value);
      if (sand_node_is_null (item))
        sand_problems_error (reader->problems, item, _ ("“%s” has an empty item."), reader->name);
    }

  return sand_value_new_list ((SandValue **) items->pdata, items->len);
}

static void
check_keys (Reader *reader, const SandProperty *fields, SandNode *mapping)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const SandProperty *field = fields; field->name != NULL; field++)
    g_ptr_array_add (names, (gpointer) field->name);

  for (guint i = 0; i < sand_node_get_length (mapping); i++)
    {
      SandNode *key = sand_node_get_key (mapping, i);
      guint field = 0;

      while (field < names->len && !sand_word_matches (key->text, fields[field].name))
        field++;
      if (field == names->len)
        sand_problems_unknown (reader->problems, key, names,
                               g_strdup_printf (_ ("“%s” has no key “%s”."), reader->name, key->text));
    }
}

static SandValue *
read_record (Reader *reader, const SandProperty *fields, SandNode *node)
{
  guint length = sand_properties_count (fields);
  g_autofree SandValue **values = g_new0 (SandValue *, length);

  if (node->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (reader->problems, node, _ ("“%s” takes keys and values, such as {%s: …}."),
                           reader->name, fields->name);
      return NULL;
    }

  check_keys (reader, fields, node);
  for (guint i = 0; i < length; i++)
    {
      SandNode *given = sand_node_lookup (node, fields[i].name);

      if (!sand_node_is_null (given))
        values[i] = read_whole ((Reader){ NULL, reader->game, reader->problems, 1, reader->keeps_parts },
                                &fields[i], given);
      else if (fields[i].initial == NULL && fields[i].flags & SAND_REQUIRED)
        sand_problems_error (reader->problems, node, _ ("This part of “%s” needs “%s”."), reader->name,
                             fields[i].name);
      else
        values[i] = sand_property_dup_initial (&fields[i]);
    }

  return sand_value_new_record (fields, values);
}

static SandValue *
read_formula_record (const SandProperty *fields, SandNode *node)
{
  g_autofree SandValue **values = g_new0 (SandValue *, sand_properties_count (fields));

  values[0] = sand_value_new_text (node->text);
  return sand_value_new_record (fields, values);
}

static SandValue *
read_scalar (Reader *reader, const SandProperty *property, SandNode *node)
{
  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return read_boolean (reader, node);
    case SAND_VALUE_CHOICE:
      return read_choice (reader, property, node);
    case SAND_VALUE_TEXT:
      return sand_value_new_text (node->text);
    case SAND_VALUE_COLOUR:
      return read_colour (reader, node);
    case SAND_VALUE_CARD:
      return read_card (reader, node);
    case SAND_VALUE_ID:
      return read_id (reader, node);
    case SAND_VALUE_PIECE:
    case SAND_VALUE_SIDE:
      return reader->game != NULL ? read_reference (reader, property, node) : read_id (reader, node);
    default:
      return read_number (reader, property, node);
    }
}

static SandValue *
read_value (Reader *reader, const SandProperty *property, SandNode *node)
{
  if (sand_node_is_null (node))
    return NULL;

  switch (property->type)
    {
    case SAND_VALUE_TREE:
      return sand_value_new_tree (node);
    case SAND_VALUE_POINT:
      if (node->type == SAND_NODE_SCALAR && !(property->flags & (SAND_EXTENT | SAND_OFFSET))
          && sand_is_cell_reference (node->text) && sand_units_are_squares (reader->game))
        return read_cell (reader, sand_game_get_board (reader->game), node);
      return read_point (reader, node);
    case SAND_VALUE_LIST:
      return read_list (reader, property, node);
    case SAND_VALUE_RECORD:
      return property->flags & SAND_FORMULA && node->type == SAND_NODE_SCALAR
               ? read_formula_record (property->fields, node)
               : read_record (reader, property->fields, node);
    default:
      break;
    }

  if (node->type == SAND_NODE_SCALAR)
    return read_scalar (reader, property, node);

  sand_problems_error (reader->problems, node,
                       _ ("“%s” takes a single value. Put text that has a colon or brackets in quotes."),
                       reader->name);
  return NULL;
}

static SandValue *
read_whole (Reader reader, const SandProperty *property, SandNode *node)
{
  guint n_errors = sand_problems_count_errors (reader.problems);
  SandValue *value;

  reader.name = property->name != NULL ? property->name : "";
  value = read_value (&reader, property, node);
  if (!reader.keeps_parts && sand_problems_count_errors (reader.problems) > n_errors)
    g_clear_pointer (&value, sand_value_unref);

  return value;
}

SandValue *
sand_property_read (const SandProperty *self, SandNode *node, SandGame *game, SandProblems *problems)
{
  g_return_val_if_fail (self != NULL, NULL);

  return read_whole ((Reader){ NULL, game, problems, 1, FALSE }, self, node);
}

SandValue *
sand_property_read_sound_parts (const SandProperty *self, SandNode *node, SandProblems *problems)
{
  g_return_val_if_fail (self != NULL, NULL);

  return read_whole ((Reader){ NULL, NULL, problems, 1, TRUE }, self, node);
}

static gboolean
parse (Reader reader, const SandProperty *property, const char *text, SandValue **value, GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autofree char *typed = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (SandNode) node = sand_node_new_text (*typed != '\0' ? typed : NULL);

  reader.problems = problems;
  *value = read_whole (reader, property, node);
  return sand_problems_propagate (problems, error);
}

gboolean
sand_property_parse (const SandProperty *self,
                     const char *text,
                     SandGame *game,
                     SandValue **value,
                     GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return parse ((Reader){ NULL, game, NULL, 1, FALSE }, self, text, value, error);
}

gboolean
sand_property_parse_typed (const SandProperty *self,
                           const char *text,
                           SandGame *game,
                           SandValue **value,
                           GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  return parse ((Reader){ NULL, game, NULL, sand_units_get_position_scale (game), FALSE }, self, text, value,
                error);
}
