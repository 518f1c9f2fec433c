/* Immutable values.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-value.h"

#include "sand-model-private.h"

/* Text, and the items of a list or record, follow in the same allocation. */
struct _SandValue
{
  grefcount references;
  SandValueType type;
  union
  {
    double number; /* a boolean and an integer too */
    SandPoint point;
    SandNode *tree;
    struct
    {
      const SandChoice *choices;
      int index;
    };
    struct
    {
      const SandProperty *fields;
      guint length;
    };
  };
};

/* It is of no type, so every getter gives zero for it. */
SandValue sand_withheld_value = { .type = (SandValueType) G_MAXINT };

static SandValue *
allocate (SandValueType type, gsize extra)
{
  SandValue *self = g_malloc (sizeof (SandValue) + extra);

  *self = (SandValue){ .type = type };
  g_ref_count_init (&self->references);
  return self;
}

static SandValue **
items_of (const SandValue *self)
{
  return (SandValue **) (self + 1);
}

static gboolean
is (const SandValue *self, SandValueType type)
{
  return self != NULL && self->type == type;
}

static SandValue *
new_numeric (SandValueType type, double number)
{
  SandValue *self = allocate (type, 0);

  self->number = number;
  return self;
}

SandValue *
sand_value_new_boolean (gboolean boolean)
{
  return new_numeric (SAND_VALUE_BOOLEAN, boolean != FALSE);
}

SandValue *
sand_value_new_int (int integer)
{
  return new_numeric (SAND_VALUE_INTEGER, integer);
}

SandValue *
sand_value_new_number (double number)
{
  return new_numeric (SAND_VALUE_NUMBER, number);
}

SandValue *
sand_value_new_choice (const SandChoice *choices, int index)
{
  g_return_val_if_fail (choices != NULL, NULL);

  SandValue *self = allocate (SAND_VALUE_CHOICE, 0);

  g_assert (index >= 0 && choices[index].name != NULL);

  self->choices = choices;
  self->index = index;
  return self;
}

SandValue *
sand_value_new_text (const char *text)
{
  SandValue *self;
  gsize size;

  if (text == NULL)
    return NULL;

  size = strlen (text) + 1;
  self = allocate (SAND_VALUE_TEXT, size);
  memcpy (self + 1, text, size);
  return self;
}

SandValue *
sand_value_new_point (SandPoint point)
{
  SandValue *self = allocate (SAND_VALUE_POINT, 0);

  self->point = point;
  return self;
}

SandValue *
sand_value_new_tree (SandNode *tree)
{
  SandValue *self = allocate (SAND_VALUE_TREE, 0);

  self->tree = sand_node_ref (tree);
  return self;
}

static SandValue *
new_collection (SandValueType type, SandValue *const *items, guint length)
{
  SandValue *self = allocate (type, length * sizeof (gpointer));

  self->fields = NULL;
  self->length = length;
  for (guint i = 0; i < length; i++)
    items_of (self)[i] = items != NULL ? items[i] : NULL;
  return self;
}

SandValue *
sand_value_new_list (SandValue *const *items, guint n_items)
{
  return new_collection (SAND_VALUE_LIST, items, n_items);
}

SandValue *
sand_value_new_record (const SandProperty *fields, SandValue *const *values)
{
  g_return_val_if_fail (fields != NULL, NULL);

  SandValue *self = new_collection (SAND_VALUE_RECORD, values, sand_properties_count (fields));

  self->fields = fields;
  return self;
}

SandValue *
sand_value_ref (SandValue *self)
{
  if (self != NULL && self != SAND_WITHHELD)
    g_ref_count_inc (&self->references);
  return self;
}

void
sand_value_unref (SandValue *self)
{
  if (self == NULL || self == SAND_WITHHELD || !g_ref_count_dec (&self->references))
    return;

  if (self->type == SAND_VALUE_TREE)
    sand_node_unref (self->tree);
  else if (self->type == SAND_VALUE_LIST || self->type == SAND_VALUE_RECORD)
    for (guint i = 0; i < self->length; i++)
      sand_value_unref (items_of (self)[i]);

  g_free (self);
}

SandValueType
sand_value_get_value_type (const SandValue *self)
{
  return self != NULL ? self->type : SAND_VALUE_BOOLEAN;
}

gboolean
sand_value_get_boolean (const SandValue *self)
{
  return sand_value_get_number (self) != 0;
}

int
sand_value_get_int (const SandValue *self)
{
  double number = sand_value_get_number (self);

  return (int) CLAMP (number, G_MININT, G_MAXINT);
}

double
sand_value_get_number (const SandValue *self)
{
  return self != NULL && self->type <= SAND_VALUE_NUMBER ? self->number : 0;
}

int
sand_value_get_choice (const SandValue *self)
{
  return is (self, SAND_VALUE_CHOICE) ? self->index : -1;
}

const SandChoice *
sand_value_get_term (const SandValue *self)
{
  return is (self, SAND_VALUE_CHOICE) ? &self->choices[self->index] : NULL;
}

const char *
sand_value_get_text (const SandValue *self)
{
  if (is (self, SAND_VALUE_CHOICE))
    return sand_value_get_term (self)->name;

  return is (self, SAND_VALUE_TEXT) ? (const char *) (self + 1) : NULL;
}

SandPoint
sand_value_get_point (const SandValue *self)
{
  return is (self, SAND_VALUE_POINT) ? self->point : (SandPoint){ 0, 0 };
}

SandNode *
sand_value_get_tree (const SandValue *self)
{
  return is (self, SAND_VALUE_TREE) ? self->tree : NULL;
}

guint
sand_value_get_length (const SandValue *list)
{
  return is (list, SAND_VALUE_LIST) ? list->length : 0;
}

SandValue *
sand_value_get_item (const SandValue *list, guint index)
{
  return index < sand_value_get_length (list) ? items_of (list)[index] : NULL;
}

int
sand_value_find_text (const SandValue *list, const char *text)
{
  for (guint i = 0; i < sand_value_get_length (list); i++)
    if (g_strcmp0 (sand_value_get_text (items_of (list)[i]), text) == 0)
      return (int) i;

  return -1;
}

SandValue *
sand_value_append (const SandValue *list, SandValue *item)
{
  guint length = sand_value_get_length (list);
  SandValue *longer = new_collection (SAND_VALUE_LIST, NULL, length + 1);

  for (guint i = 0; i < length; i++)
    items_of (longer)[i] = sand_value_ref (items_of (list)[i]);
  items_of (longer)[length] = item;
  return longer;
}

SandValue *
sand_value_remove (const SandValue *list, guint index)
{
  SandValue *shorter;

  g_assert (index < sand_value_get_length (list));

  shorter = new_collection (SAND_VALUE_LIST, NULL, list->length - 1);
  for (guint i = 0; i < shorter->length; i++)
    items_of (shorter)[i] = sand_value_ref (items_of (list)[i < index ? i : i + 1]);
  return shorter;
}

SandValue *
sand_value_get_field (const SandValue *record, SandAnyKey key)
{
  if (!is (record, SAND_VALUE_RECORD))
    return NULL;

  for (guint i = 0; i < record->length; i++)
    if (sand_key_has_name (key, record->fields[i].name))
      return items_of (record)[i];

  g_return_val_if_reached (NULL);
}

SandValue *
sand_value_lookup_field (const SandValue *record, SandAnyKey key)
{
  for (guint i = 0; is (record, SAND_VALUE_RECORD) && i < record->length; i++)
    if (sand_key_has_name (key, record->fields[i].name))
      return items_of (record)[i];

  return NULL;
}

static gboolean
items_equal (const SandValue *a, const SandValue *b)
{
  for (guint i = 0; i < a->length; i++)
    if (!sand_value_equal (items_of (a)[i], items_of (b)[i]))
      return FALSE;

  return TRUE;
}

gboolean
sand_value_equal (const SandValue *a, const SandValue *b)
{
  if (a == b || a == NULL || b == NULL || a->type != b->type)
    return a == b;

  switch (a->type)
    {
    case SAND_VALUE_CHOICE:
    case SAND_VALUE_TEXT:
      return g_strcmp0 (sand_value_get_text (a), sand_value_get_text (b)) == 0;
    case SAND_VALUE_POINT:
      return a->point.x == b->point.x && a->point.y == b->point.y;
    case SAND_VALUE_LIST:
    case SAND_VALUE_RECORD:
      return a->length == b->length && items_equal (a, b);
    case SAND_VALUE_TREE:
      {
        g_autofree char *text_a = sand_value_to_text (a);
        g_autofree char *text_b = sand_value_to_text (b);

        return g_str_equal (text_a, text_b);
      }
    default:
      return a->number == b->number;
    }
}

SandNode *
sand_value_to_node (const SandValue *self)
{
  SandNode *node;

  if (self == NULL)
    return sand_node_new_null ();

  switch (self->type)
    {
    case SAND_VALUE_BOOLEAN:
      return sand_node_new_boolean (self->number != 0);
    case SAND_VALUE_CHOICE:
    case SAND_VALUE_TEXT:
      return sand_node_new_text (sand_value_get_text (self));
    case SAND_VALUE_TREE:
      return sand_node_ref (self->tree);
    case SAND_VALUE_POINT:
      node = sand_node_new_sequence ();
      sand_node_append (node, sand_node_new_number (self->point.x));
      sand_node_append (node, sand_node_new_number (self->point.y));
      return node;
    case SAND_VALUE_LIST:
      node = sand_node_new_sequence ();
      for (guint i = 0; i < self->length; i++)
        sand_node_append (node, sand_value_to_node (items_of (self)[i]));
      return node;
    case SAND_VALUE_RECORD:
      node = sand_node_new_mapping ();
      for (guint i = 0; i < self->length; i++)
        if (items_of (self)[i] != NULL)
          sand_node_insert (node, self->fields[i].name, sand_value_to_node (items_of (self)[i]));
      return node;
    default:
      return sand_node_new_number (self->number);
    }
}

static void
append_text (const SandValue *self, GString *out)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (sand_value_get_text (self) != NULL)
    g_string_append (out, sand_value_get_text (self));
  else if (is (self, SAND_VALUE_POINT))
    {
      g_string_append_printf (out, "%s,", sand_number_print (self->point.x, buffer));
      g_string_append (out, sand_number_print (self->point.y, buffer));
    }
  else if (is (self, SAND_VALUE_LIST))
    for (guint i = 0; i < self->length; i++)
      {
        if (i > 0)
          g_string_append (out, is (items_of (self)[i], SAND_VALUE_POINT) ? "; " : ", ");
        append_text (items_of (self)[i], out);
      }
  else if (self != NULL)
    {
      g_autoptr (SandNode) node = sand_value_to_node (self);

      sand_node_write_json (node, FALSE, out);
    }
}

char *
sand_value_to_text (const SandValue *self)
{
  GString *text = g_string_new (NULL);

  append_text (self, text);
  return g_string_free (text, FALSE);
}
