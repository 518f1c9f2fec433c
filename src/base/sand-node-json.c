/* Between located trees and json-c's.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-node-json.h"

#include <json.h>

#include "sand-language.h"

/* A saved game wraps a scenario's trees in a few levels of its own. */
#define MAX_JSON_DEPTH (SAND_MAX_DEPTH + 8)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_tokener, json_tokener_free)

static SandNode *
from_string (json_object *json, SandProblems *problems)
{
  const char *text = json_object_get_string (json);

  if (!g_utf8_validate_len (text, json_object_get_string_len (json), NULL))
    sand_problems_add (problems, SAND_SEVERITY_ERROR, 1, 1,
                       g_strdup (_ ("This text has a character that cannot be stored.")));

  return sand_node_new_text (text);
}

static SandNode *
place (SandNode *node)
{
  node->line = node->column = 1;
  return node;
}

static SandNode *
from_json (json_object *json, SandProblems *problems)
{
  SandNode *node;
  json_object_iter entry;

  switch (json_object_get_type (json))
    {
    case json_type_object:
      node = sand_node_new_mapping ();
      json_object_object_foreachC (json, entry)
      {
        sand_node_append (node, place (sand_node_new_text (entry.key)));
        sand_node_append (node, from_json (entry.val, problems));
      }
      return place (node);
    case json_type_array:
      node = sand_node_new_sequence ();
      for (gsize i = 0; i < json_object_array_length (json); i++)
        sand_node_append (node, from_json (json_object_array_get_idx (json, i), problems));
      return place (node);
    case json_type_string:
      return place (from_string (json, problems));
    case json_type_null:
      return place (sand_node_new_null ());
    default:
      return place (sand_node_new_scalar (json_object_get_string (json), FALSE));
    }
}

/* Takes @message. */
static SandNode *
reject (SandProblems *problems, const char *text, gsize offset, char *message)
{
  sand_problems_add (problems, SAND_SEVERITY_ERROR, 1, g_utf8_strlen (text, (gssize) offset) + 1, message);
  return NULL;
}

/* The strict mode of json-c 0.18 takes every byte beyond ASCII for a control character. So there the text is
 * judged with letters in their place, and then read as it is. */
static json_object *
parse_strictly (json_tokener *tokener, const char *text)
{
  g_autofree char *ascii = NULL;
  json_object *json;

  json_tokener_set_flags (tokener, JSON_TOKENER_STRICT);
  json = json_tokener_parse_ex (tokener, text, -1);
  if (json_tokener_get_error (tokener) != json_tokener_error_parse_string)
    return json;

  ascii = g_strdup (text);
  for (char *c = ascii; *c != '\0'; c++)
    if ((guchar) *c >= 0x80)
      *c = 'x';
  json_tokener_reset (tokener);
  json_object_put (json_tokener_parse_ex (tokener, ascii, -1));
  if (json_tokener_get_error (tokener) != json_tokener_success)
    return NULL;

  json_tokener_reset (tokener);
  json_tokener_set_flags (tokener, 0);
  return json_tokener_parse_ex (tokener, text, -1);
}

SandNode *
sand_json_parse (const char *text, gsize length, SandProblems *problems)
{
  g_autoptr (json_tokener) tokener = json_tokener_new_ex (MAX_JSON_DEPTH + 1);
  g_autoptr (json_object) json = NULL;
  g_autoptr (SandNode) root = NULL;
  g_autofree char *ended = NULL;
  guint n_errors = sand_problems_count_errors (problems);
  enum json_tokener_error fault;
  const char *end;

  if (!g_utf8_validate_len (text, length, &end))
    return reject (problems, text, end - text,
                   g_strdup (_ ("This text has a character that cannot be stored.")));

  /* Without its terminator, json-c would wait for more. */
  ended = g_strndup (text, length);
  json = parse_strictly (tokener, ended);
  fault = json_tokener_get_error (tokener);
  if (fault != json_tokener_success)
    return reject (
      problems, ended, json_tokener_get_parse_end (tokener),
      fault == json_tokener_error_depth
        ? g_strdup_printf (_ ("This is nested too deeply: the limit is %d levels."), SAND_MAX_DEPTH)
        : g_strdup_printf (_ ("This is not JSON: %s."), json_tokener_error_desc (fault)));

  root = from_json (json, problems);
  return sand_problems_count_errors (problems) == n_errors ? g_steal_pointer (&root) : NULL;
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

/* A bare word of YAML's that JSON has no bare form for, such as 007, stays text. */
static json_object *
scalar_to_json (const SandNode *self)
{
  if (sand_node_is_null (self))
    return NULL;
  if (!self->quoted && is_json_number (self->text))
    return json_object_new_double_s (g_ascii_strtod (self->text, NULL), self->text);
  if (!self->quoted && (g_str_equal (self->text, "true") || g_str_equal (self->text, "false")))
    return json_object_new_boolean (g_str_equal (self->text, "true"));

  return json_object_new_string (self->text);
}

static json_object *
to_json (const SandNode *self)
{
  json_object *json;

  if (self->type == SAND_NODE_SCALAR)
    return scalar_to_json (self);

  json = self->type == SAND_NODE_MAPPING ? json_object_new_object () : json_object_new_array ();
  for (guint i = 0; i < sand_node_get_length (self); i++)
    if (self->type == SAND_NODE_MAPPING)
      json_object_object_add (json, sand_node_get_key (self, i)->text,
                              to_json (sand_node_get_item (self, i)));
    else
      json_object_array_add (json, to_json (sand_node_get_item (self, i)));

  return json;
}

/* JSON allows these in a string, but a terminal would obey them, or YAML take them for a line break or forbid
 * them. */
static gboolean
needs_escape (gunichar c)
{
  return (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029 || c == 0xfeff || c == 0xfffe || c == 0xffff;
}

void
sand_node_write_json (const SandNode *self, gboolean indented, GString *out)
{
  int layout = indented ? JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED : JSON_C_TO_STRING_PLAIN;
  g_autoptr (json_object) json = to_json (self);
  const char *raw = json_object_to_json_string_ext (json, layout | JSON_C_TO_STRING_NOSLASHESCAPE);
  g_autofree char *mended = g_utf8_validate (raw, -1, NULL) ? NULL : g_utf8_make_valid (raw, -1);
  const char *text = mended != NULL ? mended : raw, *written = text;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if ((guchar) *p >= 0x7f && needs_escape (g_utf8_get_char (p)))
      {
        g_string_append_len (out, written, p - written);
        g_string_append_printf (out, "\\u%04x", g_utf8_get_char (p));
        written = g_utf8_next_char (p);
      }
  g_string_append (out, written);
}
