/* The rule sets that come with the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-shipped-rule-sets.h"

#include "sand-files.h"
#include "sand-yaml.h"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sand_list_shipped (const char *folder)
{
  GStrv names = sand_text_list_shipped (folder);

  for (guint i = 0; names[i] != NULL; i++)
    names[i][strcspn (names[i], ".")] = '\0';
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  return names;
}

GStrv
sand_list_shipped_rule_sets (void)
{
  return sand_list_shipped ("rule-sets");
}

char *
sand_shipped_rule_set_dup_text (const char *name)
{
  g_autofree char *file = g_strconcat ("rule-sets/", name, ".yaml", NULL);

  return strpbrk (name, "/.") == NULL ? sand_text_load_shipped (file) : NULL;
}

char *
sand_shipped_rule_set_dup_title (const char *name)
{
  g_autofree char *text = sand_shipped_rule_set_dup_text (name);
  g_autoptr (SandProblems) problems = sand_problems_new (name);
  g_autoptr (SandNode) root = text != NULL ? sand_yaml_parse (text, problems) : NULL;

  return g_strdup (sand_node_lookup_text (root, "title"));
}

static void
append_indented (GString *out, const char *text, guint depth, const char *line_end)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++)
    g_string_append_printf (out, "%s%*s%s", line_end, *lines[i] != '\0' ? (int) depth : 0, "", lines[i]);
}

char *
sand_shipped_rule_set_write_into (const char *scenario)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = sand_yaml_parse (scenario, problems);
  const char *name = sand_node_lookup_text (root, "rule-set");
  g_autofree char *rules = name != NULL ? sand_shipped_rule_set_dup_text (name) : NULL;
  g_autoptr (GRegex) own_line =
    g_regex_new ("^( *)(rule.set:) +['\"]?[\\w-]+['\"]?( *#[^\\r\\n]*)? *(?=\\r?$)",
                 G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *kept = NULL;
  GString *out;
  int start, key, end;

  if (rules == NULL || !g_regex_match (own_line, scenario, 0, &match))
    return NULL;

  g_match_info_fetch_pos (match, 0, &start, &end);
  g_match_info_fetch_pos (match, 2, &key, NULL);
  kept = g_match_info_expand_references (match, "\\1\\2\\3", NULL);
  out = g_string_append (g_string_new_len (scenario, start), kept);
  append_indented (out, rules, key - start + 2, scenario[end] == '\r' ? "\r\n" : "\n");
  return g_string_free (g_string_append (out, scenario + end), FALSE);
}
