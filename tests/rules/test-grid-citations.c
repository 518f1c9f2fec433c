/* Whose each figure and line is in the games on squares: the author's, a ruling or a stand-in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static const char *
cite (SandGame *game, const char *name, const char *row, const char *column)
{
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));

  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];

      if (g_str_equal (table->name, name))
        return sand_table_cite (table, row != NULL ? sand_choices_find (table->rows, row) : 0,
                                sand_key_named (column));
    }

  g_error ("There is no table “%s”", name);
}

static const char *
cite_line (SandStep *step, const char *words)
{
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = sand_line_translate (line);

      if (strstr (text, words) != NULL)
        return line->citation;
    }

  g_error ("No line says “%s”", words);
}

static void
test_delhi_marks_each_figure (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");

  g_assert_cmpstr (cite (game, "officers", NULL, "action-points"), ==, "D4 T");
  g_assert_cmpstr (cite (game, "officers", NULL, "squares"), ==, "D4 T");
  g_assert_cmpstr (cite (game, "officers", NULL, "hampered-at"), ==, "D10 S");
  g_assert_cmpstr (cite (game, "officers", NULL, "out-at"), ==, "D5 R");
  g_assert_cmpstr (cite (game, "firearms", "pistol", "range"), ==, "D6 T");
  g_assert_cmpstr (cite (game, "firearms", "cannon", "range"), ==, "D6 S");
  g_assert_cmpstr (cite (game, "shooting", NULL, "hampered"), ==, "D10 S");
  g_assert_cmpstr (cite (game, "fighting", NULL, "helped"), ==, "D11 S");
  g_assert_cmpstr (cite (game, "fighting", NULL, "sword"), ==, "D7 T");
  g_assert_cmpstr (cite (game, "mobs", NULL, "squares"), ==, "D16 S");
  g_assert_cmpstr (cite (game, "mobs", NULL, "revealed-within"), ==, "D17 T");
  g_assert_cmpstr (cite (game, "mobs", NULL, "square-holds"), ==, "D17 T");
  g_assert_cmpstr (cite (game, "mobs", NULL, "need"), ==, "D18 T");
  g_assert_cmpstr (cite (game, "mobs", NULL, "musket-need"), ==, "D18 S");
}

static void
test_prison_marks_each_figure (void)
{
  g_autoptr (SandGame) game = test_game ("prison");

  g_assert_cmpstr (cite (game, "moves", NULL, "run"), ==, "P5 T");
  g_assert_cmpstr (cite (game, "moves", NULL, "crawl"), ==, "P16 S");
  g_assert_cmpstr (cite (game, "stealth", NULL, "force-door"), ==, "P9 T");
  g_assert_cmpstr (cite (game, "weapons", "revolver", "long"), ==, "P15 T");
  g_assert_cmpstr (cite (game, "weapons", "shotgun", "long"), ==, "P15 S");
  g_assert_cmpstr (cite (game, "reinforcements", NULL, "die"), ==, "P12 T");
  g_assert_cmpstr (cite (game, "results", "poor", "from"), ==, "P19 R");
  g_assert_cmpstr (cite (game, "results", "good", "from"), ==, "P19 T");
}

static void
test_a_mobs_choice_of_quarry_is_a_ruling (void)
{
  g_autoptr (SandGame) game = test_game ("delhi");

  test_do (game, "place piece=crowd at=6,1");
  g_assert_cmpstr (cite_line (test_do (game, "mobs"), "towards Carstairs"), ==, "D16 R");
  test_do (game, "set follow-map=false");
  g_assert_cmpstr (cite_line (test_do (game, "mobs"), "moves 4 squares"), ==, "D16 S");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/grid-citations/delhi-marks-each-figure", test_delhi_marks_each_figure);
  g_test_add_func ("/grid-citations/prison-marks-each-figure", test_prison_marks_each_figure);
  g_test_add_func ("/grid-citations/a-mobs-choice-of-quarry-is-a-ruling",
                   test_a_mobs_choice_of_quarry_is_a_ruling);

  return g_test_run ();
}
