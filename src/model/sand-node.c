/* The tree that files are read into, and its JSON.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-node.h"

#include "sand-words.h"

/* Indented JSON keeps a list of this many scalars on one line. */
#define SHORT_LIST 16
#define USUAL_CHILDREN 8

SandNode *
sand_node_new_scalar (const char *text, gboolean quoted)
{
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

static const char *
skip_digits (const char *text)
{
  const char *end = text + strspn (text, "0123456789");

  return end > text ? end : NULL;
}

static gboolean
is_json_number (const char *text)
{
  const char *p = text + (*text == '-');

  p = *p == '0' ? p + 1 : skip_digits (p);
  if (p != NULL && *p == '.')
    p = skip_digits (p + 1);
  if (p != NULL && *p == 'e')
    p = skip_digits (p + 1 + (p[1] == '-' || p[1] == '+'));

  return p != NULL && *p == '\0';
}

/* More than JSON asks: also what a terminal would obey, and what YAML takes for a line break or forbids. */
static gboolean
needs_escape (gunichar c)
{
  return c < 0x20 || (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe
         || c == 0xffff;
}

static void
write_string (const char *text, GString *out)
{
  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);

  g_string_append_c (out, '"');
  for (const char *p = mended != NULL ? mended : text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = (guchar) *p < 0x80 ? (gunichar) *p : g_utf8_get_char (p);

      if (c == '"' || c == '\\')
        g_string_append (out, c == '"' ? "\\\"" : "\\\\");
      else if (c == '\n')
        g_string_append (out, "\\n");
      else if (needs_escape (c))
        g_string_append_printf (out, "\\u%04x", c);
      else if (c < 0x80)
        g_string_append_c (out, *p);
      else
        g_string_append_unichar (out, c);
    }
  g_string_append_c (out, '"');
}

static void
write_scalar (const SandNode *self, GString *out)
{
  if (sand_node_is_null (self))
    g_string_append (out, "null");
  else if (!self->quoted
           && (is_json_number (self->text) || g_str_equal (self->text, "true")
               || g_str_equal (self->text, "false")))
    g_string_append (out, self->text);
  else
    write_string (self->text, out);
}

static gboolean
fits_one_line (const SandNode *self)
{
  if (self->type == SAND_NODE_MAPPING || self->children->len > SHORT_LIST)
    return self->children->len == 0;

  for (guint i = 0; i < self->children->len; i++)
    if (sand_node_get_item (self, i)->type != SAND_NODE_SCALAR)
      return FALSE;

  return TRUE;
}

static void
write_node (const SandNode *self, gboolean indented, int depth, GString *out)
{
  gboolean mapping = self->type == SAND_NODE_MAPPING;
  gboolean broken;

  if (self->type == SAND_NODE_SCALAR)
    {
      write_scalar (self, out);
      return;
    }

  broken = indented && !fits_one_line (self);
  g_string_append_c (out, mapping ? '{' : '[');
  for (guint i = 0; i < sand_node_get_length (self); i++)
    {
      if (i > 0)
        g_string_append (out, indented && !broken ? ", " : ",");
      if (broken)
        g_string_append_printf (out, "\n%*s", 2 * (depth + 1), "");
      if (mapping)
        {
          write_string (sand_node_get_key (self, i)->text, out);
          g_string_append (out, indented ? ": " : ":");
        }
      write_node (sand_node_get_item (self, i), indented, depth + 1, out);
    }
  if (broken)
    g_string_append_printf (out, "\n%*s", 2 * depth, "");
  g_string_append_c (out, mapping ? '}' : ']');
}

void
sand_node_write_json (const SandNode *self, gboolean indented, GString *out)
{
  write_node (self, indented, 0, out);
}
