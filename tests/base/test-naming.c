/* Names in order, and on files.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-names.h"

static void
test_numbers_sort_as_numbers (void)
{
  static const char *const names[] = { NULL, "1st Foot", "2nd Foot", "10th Foot", "Wagon 9", "Wagon 11" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    for (guint j = 0; j < G_N_ELEMENTS (names); j++)
      g_assert_cmpint (sand_names_compare (names[i], names[j]) < 0, ==, i < j);
}

static void
test_a_memory_stick_takes_every_file_name (void)
{
  static const char *const cases[][2] = {
    { "Delhi: “Who Goes There?”.sandtable", "Delhi - “Who Goes There”.sandtable" },
    { "a/b\\c|d\n*\"<e>\".pdf", "a-b-c-d-e.pdf" },
    { "St. Mary – Übersicht.html", "St. Mary – Übersicht.html" },
    { "...and Then.pdf", "and Then.pdf" },
    { "???.csv", "_.csv" },
    { "Aux.csv", "Aux_.csv" },
  };
  g_autofree char *long_name = g_strdup_printf ("%0400d.pdf", 0), *cut = sand_name_for_file (long_name);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = sand_name_for_file (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
  g_assert_cmpuint (strlen (cut), <, 256);
  g_assert_true (g_str_has_suffix (cut, "0.pdf"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/numbers-sort-as-numbers", test_numbers_sort_as_numbers);
  g_test_add_func ("/names/a-memory-stick-takes-every-file-name", test_a_memory_stick_takes_every_file_name);
  return g_test_run ();
}
