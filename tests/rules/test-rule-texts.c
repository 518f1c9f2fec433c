/* Every rule that the program cites can be read in it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rule-texts.h"
#include "sand-test.h"

static void
collect_citations (const char *path, GRegex *citation, GHashTable *rules)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      collect_citations (child, citation, rules);
    }

  if (folder == NULL && g_file_get_contents (path, &text, NULL, NULL))
    for (g_regex_match (citation, text, 0, &match); g_match_info_matches (match);
         g_match_info_next (match, NULL))
      g_hash_table_add (rules, g_match_info_fetch (match, 1));
}

static void
test_every_cited_rule_has_a_text (void)
{
  g_autoptr (GRegex) citation = g_regex_new ("\"([A-Z][0-9]+)( [TRS])?\"", G_REGEX_RAW, 0, NULL);
  g_autoptr (GHashTable) rules = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) missing = g_string_new (NULL);
  GHashTableIter iter;
  gpointer rule;

  collect_citations (TEST_SOURCE_DIR "/../src/rules", citation, rules);
  g_assert_cmpuint (g_hash_table_size (rules), >, 90);

  for (g_hash_table_iter_init (&iter, rules); g_hash_table_iter_next (&iter, &rule, NULL);)
    {
      g_autofree char *text = sand_rule_texts_dup_rule (rule);

      if (text == NULL || *text == '\0')
        g_string_append_printf (missing, "%s ", (char *) rule);
    }
  g_assert_cmpstr (missing->str, ==, "");
}

static void
test_a_rule_keeps_its_table_and_ends_at_the_next (void)
{
  g_autofree char *text = sand_rule_texts_dup_rule ("D9");

  g_assert_true (g_str_has_prefix (text, "(T) "));
  g_assert_true (g_str_has_suffix (text, "\n| Heals on | 3+ | 4+ | 5+ |"));
  g_assert_null (sand_rule_texts_dup_rule ("D"));
  g_assert_null (sand_rule_texts_dup_rule ("D99"));
}

static void
test_markdown_becomes_markup (void)
{
  g_autofree char *markup = sand_rule_texts_dup_markup ("**A** < *b* & `2*3` [page](page.md)");
  g_autofree char *marked = sand_rule_texts_dup_markup ("(S) Ours.");

  g_assert_cmpstr (markup, ==, "<b>A</b> &lt; <i>b</i> &amp; <tt>2*3</tt> page");
  g_assert_nonnull (strstr (marked, "Stand-in"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rule-texts/every-cited-rule-has-a-text", test_every_cited_rule_has_a_text);
  g_test_add_func ("/rule-texts/a-rule-keeps-its-table-and-ends-at-the-next",
                   test_a_rule_keeps_its_table_and_ends_at_the_next);
  g_test_add_func ("/rule-texts/markdown-becomes-markup", test_markdown_becomes_markup);
  return g_test_run ();
}
