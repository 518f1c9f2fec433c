/* Edits to YAML text change only what they must.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"
#include "sand-yaml-editor.h"

typedef struct
{
  const char *before;
  char edit; /* = sets, + inserts at the end, ^ at the start, - removes */
  const char *path, *value, *after;
} Case;

static const Case cases[] = {
  { "a: 1  # one\nb: 2\n", '=', "a", "3", "a: 3  # one\nb: 2\n" },
  { "a: 'x'\nb: \"y\"\n", '=', "", "{a: \"it's\", b: \"z\"}", "a: 'it''s'\nb: \"z\"\n" },
  { "é: [ 1,2 ]\r\nColor: red\r\n", '=', "colour", "blue", "é: [ 1,2 ]\r\nColor: blue\r\n" },
  { "at: [ 1.0,2 ]\n", '=', "at", "[1, 5]", "at: [ 1.0,5 ]\n" },
  { "a:\nb: 1", '=', "a", "2", "a: 2\nb: 1" },
  { "a: 1 # c", '=', "m/n", "2", "a: 1 # c\nm: {n: 2}" },
  { "a: &x 1\nb: *x\n", '=', "a", "2", "a: &x 2\nb: *x\n" },
  { "a: x # c\n    # d\nb: 1\n", '=', "a", "\" p\\nq\\n\"", "# c\n# d\na: |2\n   p\n  q\nb: 1\n" },
  { "a: |\r\n    p\r\n    q\r\n\r\nb: 1\r\n", '=', "a", "\"p\\nr\\n\"",
    "a: |\r\n    p\r\n    r\r\n\r\nb: 1\r\n" },
  { "a: x\n", '=', "a", "\"No\"", "a: \"No\"\n" },
  { "l:\n- a: 1\n  b: 2\n# end\n", '+', "l", "[{a: 3, b: 4}]",
    "l:\n- a: 1\n  b: 2\n- a: 3\n  b: 4\n# end\n" },
  { "l: []\n", '+', "l", "[{a: 1}]", "l:\n  - {a: 1}\n" },
  { "l: [a, b]\n", '^', "l", "[c]", "l: [c, a, b]\n" },
  { "l: [\n  a,\n  b\n]\n", '+', "l", "[c]", "l: [\n  a,\n  b,\n  c\n]\n" },
  { "l: {a: 1}\n", '+', "l", "[{a: 2}]", "l:\n  - {a: 1}\n  - {a: 2}\n" },
  { "l:\n  - a # c\n  - b\n", '-', "l/#0", NULL, "l:\n  # c\n  - b\n" },
  { "l:\n  - a: 1\n    b: 2\n", '-', "l/#0/a", NULL, "l:\n  - b: 2\n" },
  { "l:\n  - a\nm: 1\n", '-', "l/#0", NULL, "l: []\nm: 1\n" },
  { "m: {a: 1, b: 2, c: 3}\n", '-', "m/b", NULL, "m: {a: 1, c: 3}\n" },
  { "b: &b {a: 1}\nm: {<<: *b}\n", '-', "m/a", NULL, "b: &b {a: 1}\nm: {<<: *b, a: null}\n" },
  { "b: &b {a: 1}\nm: *b\n", '=', "m/a", "2", NULL },
  { "a: [1\n", '=', "a", "2", NULL },
  { "title: T\n\n# Who\nsides: [a]\npieces:\n  - x\n", '=', "author", "Me",
    "title: T\nauthor: Me\n\n# Who\nsides: [a]\npieces:\n  - x\n" },
  { "title: T\npieces:\n  - x\n", '=', "game/packs", "2", "title: T\ngame: {packs: 2}\npieces:\n  - x\n" },
  { "map:\n  size: 1\n  terrain:\n    - x\n", '=', "map/style", "snow",
    "map:\n  size: 1\n  style: snow\n  terrain:\n    - x\n" },
};

static void
test_each_edit_gives_exactly_this_text (void)
{
  for (const Case *c = cases; c < cases + G_N_ELEMENTS (cases); c++)
    {
      g_autoptr (SandYamlEditor) yaml_editor = sand_yaml_editor_new (c->before);
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);

      if (c->edit == '-')
        sand_yaml_editor_remove (yaml_editor, c->path);
      else if (c->edit == '=')
        sand_yaml_editor_set (yaml_editor, c->path, sand_yaml_parse (c->value, problems));
      else
        sand_yaml_editor_insert (yaml_editor, c->path, c->edit == '^' ? 0 : G_MAXUINT,
                                 sand_yaml_parse (c->value, problems));
      g_assert_cmpstr (sand_yaml_editor_get_text (yaml_editor, NULL), ==, c->after);
    }
}

/* From the last item to the first, as the editor goes, and then back to one near the end. */
static void
test_a_thousand_edits_keep_the_text_in_order (void)
{
  g_autoptr (GString) before = g_string_new ("pieces:\n"), after = g_string_new ("pieces:\n");
  g_autoptr (SandYamlEditor) yaml_editor = NULL;

  for (int i = 0; i < 1000; i++)
    {
      g_string_append_printf (before, "  - id: unit-%d\n      # A remark\n", i);
      g_string_append_printf (after, "  - id: unit-%d\n      # A remark\n    men: %d\n", i, i == 990 ? 7 : i);
    }

  yaml_editor = sand_yaml_editor_new (before->str);
  for (int i = 1000; i-- > 0;)
    {
      g_autofree char *path = g_strdup_printf ("pieces/#%d/men", i);

      sand_yaml_editor_set (yaml_editor, path, sand_node_new_number (i));
    }
  sand_yaml_editor_set (yaml_editor, "pieces/#990/men", sand_node_new_number (7));
  g_assert_cmpstr (sand_yaml_editor_get_text (yaml_editor, NULL), ==, after->str);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/yaml-editor/each-edit-gives-exactly-this-text", test_each_edit_gives_exactly_this_text);
  g_test_add_func ("/yaml-editor/a-thousand-edits-keep-the-text-in-order",
                   test_a_thousand_edits_keep_the_text_in_order);
  return g_test_run ();
}
