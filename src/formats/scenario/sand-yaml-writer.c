/* Writing YAML.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-yaml-writer.h"

static gboolean
is_printable (const char *text, const char *allowed)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (!g_unichar_isprint (g_utf8_get_char (p))
          ? strchr (allowed, *p) == NULL
          : g_str_has_prefix (p, "\u2028") || g_str_has_prefix (p, "\u2029"))
      return FALSE;
  return TRUE;
}

/* Sandtable would read "No" and "1857" as text even without quotes, but other programs would not. */
static gboolean
can_be_plain (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  double number;

  return g_unichar_isalnum (g_utf8_get_char (text)) && is_printable (text, "")
         && strpbrk (text, ":#,[]{}?\"") == NULL && !g_str_has_suffix (text, " ")
         && !sand_words_include ("null true false yes no on off", lower)
         && !sand_number_parse (text, &number, NULL);
}

static void
write_scalar (const SandNode *node, char quote, GString *out)
{
  if (sand_node_is_null (node))
    g_string_append (out, "null");
  else if (node->quoted && quote == '\'' && is_printable (node->text, ""))
    {
      g_autoptr (GString) doubled = g_string_new (node->text);

      g_string_replace (doubled, "'", "''", 0);
      g_string_append_printf (out, "'%s'", doubled->str);
    }
  else if (quote != '"' && can_be_plain (node->text))
    g_string_append (out, node->text);
  else
    sand_node_write_json (node, FALSE, out);
}

void
sand_yaml_write_flow (const SandNode *node, char quote, GString *out)
{
  gboolean mapping = node->type == SAND_NODE_MAPPING;

  if (node->type == SAND_NODE_SCALAR)
    {
      write_scalar (node, quote, out);
      return;
    }
  g_string_append_c (out, mapping ? '{' : '[');
  for (guint i = 0; i < sand_node_get_length (node); i++)
    {
      g_string_append (out, i > 0 ? ", " : "");
      if (mapping)
        {
          write_scalar (sand_node_get_key (node, i), 0, out);
          g_string_append (out, ": ");
        }
      sand_yaml_write_flow (sand_node_get_item (node, i), 0, out);
    }
  g_string_append_c (out, mapping ? '}' : ']');
}

gboolean
sand_yaml_wants_block (const SandNode *node)
{
  guint n_lists = 0;

  if (node->type == SAND_NODE_SCALAR)
    {
      gsize length = strlen (node->text);

      return strchr (node->text, '\n') != NULL && node->text[strspn (node->text, " \n")] != '\0'
             && is_printable (node->text, "\n")
             && !g_ascii_isspace (node->text[length - 1 - (node->text[length - 1] == '\n')]);
    }
  for (guint i = 0; i < sand_node_get_length (node); i++)
    {
      const SandNode *item = sand_node_get_item (node, i);

      if (node->type == SAND_NODE_SEQUENCE ? item->type == SAND_NODE_MAPPING : sand_yaml_wants_block (item))
        return TRUE;
      n_lists += node->type == SAND_NODE_MAPPING && item->type == SAND_NODE_SEQUENCE;
    }
  return n_lists > 1 && n_lists == sand_node_get_length (node);
}

static void
write_paragraphs (const char *text, int indent, int step, GString *out)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_string_append (out, " |");
  if (text[strspn (text, "\n")] == ' ')
    g_string_append_printf (out, "%d", step);
  if (!g_str_has_suffix (text, "\n"))
    g_string_append_c (out, '-');
  for (guint i = 0; lines[i] != NULL && (lines[i + 1] != NULL || *lines[i] != '\0'); i++)
    g_string_append_printf (out, "\n%*s%s", *lines[i] != '\0' ? indent + step : 0, "", lines[i]);
}

static void
write_entry (const SandNode *mapping, guint index, int indent, GString *out)
{
  write_scalar (sand_node_get_key (mapping, index), 0, out);
  sand_yaml_write_value (sand_node_get_item (mapping, index), indent, 2, g_string_append_c (out, ':'));
}

void
sand_yaml_write_value (const SandNode *node, int indent, int step, GString *out)
{
  if (!sand_yaml_wants_block (node))
    sand_yaml_write_flow (node, 0, g_string_append_c (out, ' '));
  else if (node->type == SAND_NODE_SCALAR)
    write_paragraphs (node->text, indent, step, out);
  else
    for (guint i = 0; i < sand_node_get_length (node); i++)
      {
        g_string_append_printf (out, "\n%*s", indent + step, "");
        if (node->type == SAND_NODE_MAPPING)
          write_entry (node, i, indent + step, out);
        else
          sand_yaml_write_item (sand_node_get_item (node, i), indent + step, FALSE,
                                g_string_append_c (out, '-'));
      }
}

void
sand_yaml_write_item (const SandNode *node, int indent, gboolean spread, GString *out)
{
  g_string_append_c (out, ' ');
  if (node->type != SAND_NODE_MAPPING || sand_node_get_length (node) == 0
      || !(spread || sand_yaml_wants_block (node)))
    sand_yaml_write_flow (node, 0, out);
  else
    for (guint i = 0; i < sand_node_get_length (node); i++)
      {
        if (i > 0)
          g_string_append_printf (out, "\n%*s", indent + 2, "");
        write_entry (node, i, indent + 2, out);
      }
}
