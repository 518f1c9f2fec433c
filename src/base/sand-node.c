/* The tree that files are read into.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-node.h"

#include "sand-words.h"

#define USUAL_CHILDREN 8

SandNode *
sand_node_new_scalar (const char *text, gboolean quoted)
{
  g_return_val_if_fail (text != NULL, NULL);

  gsize size = strlen (text) + 1;
  SandNode *self = g_rc_box_alloc (sizeof (SandNode) + size);

  *self = (SandNode){ .type = SAND_NODE_SCALAR, .quoted = quoted, .text = memcpy (self + 1, text, size) };
  return self;
}

SandNode *
sand_node_new_text (const char *text)
{
  return text != NULL ? sand_node_new_scalar (text, TRUE) : sand_node_new_null ();
}

SandNode *
sand_node_new_null (void)
{
  return sand_node_new_scalar ("null", FALSE);
}

SandNode *
sand_node_new_boolean (gboolean value)
{
  return sand_node_new_scalar (value ? "true" : "false", FALSE);
}

SandNode *
sand_node_new_number (double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return sand_node_new_scalar (sand_number_print (value, buffer), FALSE);
}

static SandNode *
new_collection (SandNodeType type)
{
  SandNode *self = g_rc_box_new0 (SandNode);

  self->type = type;
  self->children = g_ptr_array_new_full (USUAL_CHILDREN, (GDestroyNotify) sand_node_unref);
  return self;
}

SandNode *
sand_node_new_sequence (void)
{
  return new_collection (SAND_NODE_SEQUENCE);
}

SandNode *
sand_node_new_mapping (void)
{
  return new_collection (SAND_NODE_MAPPING);
}

SandNode *
sand_node_ref (SandNode *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandNode *self = data;

  g_clear_pointer (&self->children, g_ptr_array_unref);
}

void
sand_node_unref (SandNode *self)
{
  g_rc_box_release_full (self, clear);
}

SandNode *
sand_node_append (SandNode *self, SandNode *item)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_ptr_array_add (self->children, item);
  return item;
}

SandNode *
sand_node_insert (SandNode *self, const char *key, SandNode *value)
{
  sand_node_append (self, sand_node_new_text (key));
  return sand_node_append (self, value);
}

gboolean
sand_node_is_null (const SandNode *self)
{
  if (self == NULL)
    return TRUE;

  return self->type == SAND_NODE_SCALAR && !self->quoted
         && (self->text[0] == '\0' || g_str_equal (self->text, "~") || g_str_equal (self->text, "null"));
}

guint
sand_node_get_length (const SandNode *self)
{
  if (self == NULL || self->type == SAND_NODE_SCALAR)
    return 0;

  return self->type == SAND_NODE_MAPPING ? self->children->len / 2 : self->children->len;
}

SandNode *
sand_node_get_item (const SandNode *self, guint index)
{
  if (index >= sand_node_get_length (self))
    return NULL;

  return self->children->pdata[self->type == SAND_NODE_MAPPING ? 2 * index + 1 : index];
}

SandNode *
sand_node_get_key (const SandNode *self, guint index)
{
  g_assert (self->type == SAND_NODE_MAPPING && index < sand_node_get_length (self));

  return self->children->pdata[(gsize) 2 * index];
}

SandNode *
sand_node_lookup (const SandNode *self, const char *key)
{
  if (self == NULL || self->type != SAND_NODE_MAPPING)
    return NULL;

  for (guint i = 0; i < sand_node_get_length (self); i++)
    if (sand_word_matches (sand_node_get_key (self, i)->text, key))
      return sand_node_get_item (self, i);

  return NULL;
}

const char *
sand_node_lookup_text (const SandNode *self, const char *key)
{
  const SandNode *value = sand_node_lookup (self, key);

  return sand_node_is_null (value) ? NULL : value->text;
}
