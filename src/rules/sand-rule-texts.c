/* The games' pages, as built into the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rule-texts.h"

#include "sand-files.h"
#include "sand-model.h"

/* An item goes on for as long as its lines are indented or empty. */
static char *
dup_item (const char *start)
{
  g_auto (GStrv) lines = g_strsplit (start, "\n", -1);
  GString *item = g_string_new (lines[0]);

  for (guint i = 1;
       lines[0] != NULL && lines[i] != NULL && (*lines[i] == '\0' || g_str_has_prefix (lines[i], "  ")); i++)
    g_string_append (g_string_append_c (item, '\n'), g_strchug (lines[i]));
  return g_strchomp (g_string_free (item, FALSE));
}

char *
sand_rule_texts_dup_rule (const char *rule)
{
  g_auto (GStrv) pages = sand_text_list_shipped ("games");
  g_autofree char *opening = g_strdup_printf ("\n- **%s** ", rule);

  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat ("games/", pages[i], NULL);
      g_autofree char *page = sand_text_load_shipped (name);
      const char *found = strstr (page, opening);

      if (found != NULL)
        return dup_item (found + strlen (opening));
    }
  return NULL;
}

static gboolean
mark_up (const GMatchInfo *match, GString *out, gpointer data)
{
  g_autofree char *found = g_match_info_fetch (match, 0);
  /* Only one group matches, and GRegex counts no further than that. */
  g_autofree char *inside = g_match_info_fetch (match, g_match_info_get_match_count (match) - 1);

  if (*found == '(')
    {
      g_autofree char *citation = g_strconcat ("A1 ", inside, NULL);
      g_autofree char *label =
        g_markup_escape_text (_ (sand_mark_get_term (sand_citation_get_mark (citation))->label), -1);

      g_string_append_printf (out, "<span size='small' weight='bold' alpha='70%%'>[%s]</span>", label);
    }
  else if (*found == '[')
    g_string_append (out, inside);
  else
    g_string_append_printf (out,
                            *found == '`'     ? "<tt>%s</tt>"
                            : found[1] == '*' ? "<b>%s</b>"
                                              : "<i>%s</i>",
                            inside);
  return FALSE;
}

char *
sand_rule_texts_dup_markup (const char *markdown)
{
  g_autoptr (GRegex) inlines = g_regex_new (
    "`([^`]+)`|\\*\\*([^*]+)\\*\\*|\\*([^*]+)\\*|\\[([^]]+)\\]\\([^)]+\\)|\\(([TRS])\\)", 0, 0, NULL);
  g_autofree char *escaped = g_markup_escape_text (markdown, -1);

  return g_regex_replace_eval (inlines, escaped, -1, 0, 0, mark_up, NULL, NULL);
}
