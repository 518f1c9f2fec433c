/* JSON read into a tree and written again.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model.h"

static char *
read_and_write (const char *text)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) node = sand_json_parse (text, strlen (text), problems);
  GString *out = g_string_new (NULL);

  g_assert_cmpuint (sand_problems_count_errors (problems), ==, node == NULL);
  if (node != NULL)
    sand_node_write_json (node, FALSE, out);
  return g_string_free (out, node == NULL);
}

static void
test_order_digits_and_text_are_kept (void)
{
  static const char line[] = "{\"z\":[0.1,-3,1e+20,18446744073709551615,true,null,\"12\",\"null\",{},[]],"
                             "\"a\":\"Łódź \\\"a/b\\\" \\\\ \\n \\u001b \\u009b \\u2028\"}";
  g_autofree char *again = read_and_write (line);

  g_assert_cmpstr (again, ==, line);
}

static void
test_a_surrogate_pair_is_one_character (void)
{
  g_autofree char *again = read_and_write ("{ \"name\" : \"\\ud83d\\udc0e \\u0141\\/\" }");

  g_assert_cmpstr (again, ==, "{\"name\":\"🐎 Ł/\"}");
}

static void
test_what_is_not_json_is_refused (void)
{
  static const char *const texts[] = { "", "{", "{a: 1}", "[1,]", "{} {}", "[\"\xff\"]", "[\"a\\u0000b\"]" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (read_and_write (texts[i]));
}

static char *
nest (gsize depth)
{
  g_autofree char *opening = g_strnfill (depth, '['), *closing = g_strnfill (depth, ']');

  return g_strconcat (opening, closing, NULL);
}

static void
test_depth_is_bounded (void)
{
  g_autofree char *deep = nest (SAND_MAX_DEPTH + 8), *endless = nest (1000000);
  g_autofree char *again = read_and_write (deep);

  g_assert_cmpstr (again, ==, deep);
  g_assert_null (read_and_write (endless));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json/order-digits-and-text-are-kept", test_order_digits_and_text_are_kept);
  g_test_add_func ("/json/a-surrogate-pair-is-one-character", test_a_surrogate_pair_is_one_character);
  g_test_add_func ("/json/what-is-not-json-is-refused", test_what_is_not_json_is_refused);
  g_test_add_func ("/json/depth-is-bounded", test_depth_is_bounded);

  return g_test_run ();
}
