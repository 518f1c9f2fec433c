/* Words, numbers, cards, dice expressions and messages as people type and read them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static void
test_keywords_match_in_any_case_and_spelling (void)
{
  g_assert_true (sand_word_matches ("Armored", "armoured"));
  g_assert_true (sand_word_matches (" COLOR ", "colour"));
  g_assert_true (sand_word_matches ("Field Gun", "field-gun"));
  g_assert_true (sand_word_matches ("driving_wheels", "driving-wheels"));
  g_assert_false (sand_word_matches ("field", "field-gun"));
  g_assert_false (sand_word_matches ("", "at"));
}

static void
test_a_list_of_words_holds_only_whole_words (void)
{
  g_assert_true (sand_words_include ("infantry cavalry", "cavalry"));
  g_assert_false (sand_words_include ("horse-wagon", "wagon"));
  g_assert_false (sand_words_include ("infantry", ""));
}

static void
test_numbers_take_a_point_or_a_comma (void)
{
  double number;

  g_assert_true (sand_number_parse ("12,5", &number, NULL) && number == 12.5);
  g_assert_true (sand_number_parse (" -.25 ", &number, NULL) && number == -0.25);
  g_assert_false (sand_number_parse ("0x10", &number, NULL));
  g_assert_false (sand_number_parse ("nan", &number, NULL));
  g_assert_false (sand_number_parse ("1e+999", &number, NULL));
}

static void
test_every_number_reads_back_as_printed (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      char buffer[G_ASCII_DTOSTR_BUF_SIZE];
      double number = g_rand_double_range (random, -1, 1) / g_rand_double_range (random, 1e-9, 1e7), read;

      g_assert_true (sand_number_parse (sand_number_print (number, buffer), &read, NULL));
      g_assert_cmpfloat (read, ==, number);
    }
}

static void
test_every_card_reads_back_from_its_code (void)
{
  for (SandCard card = 0; card < SAND_N_CARDS; card++)
    g_assert_cmpint (sand_card_parse (sand_card_get_code (card)), ==, card);

  g_assert_cmpint (sand_card_parse ("q♥"), ==, sand_card_new (SAND_SUIT_HEARTS, SAND_RANK_QUEEN));
  g_assert_cmpint (sand_card_parse ("11S"), ==, SAND_NO_CARD);
  g_assert_cmpint (sand_card_parse ("QHH"), ==, SAND_NO_CARD);
}

static void
test_dice_expressions_have_their_limits (void)
{
  static const struct
  {
    const char *text;
    int least, greatest;
  } cases[] = {
    { "2d6+1", 3, 13 }, { "3av", 6, 15 }, { "d100", 1, 100 }, { "10d6>=4", 0, 10 }, { " 2 D6 - 3 ", -1, 9 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SandDice dice;
      int least, greatest;

      g_assert_true (sand_dice_parse (cases[i].text, &dice, NULL));
      sand_dice_get_limits (&dice, &least, &greatest);
      g_assert_cmpint (least, ==, cases[i].least);
      g_assert_cmpint (greatest, ==, cases[i].greatest);
    }
}

static void
test_average_dice_are_spelt_out (void)
{
  static const char *const cases[][2] = { { "av", "1 average die" },
                                          { "3av", "3 average dice" },
                                          { "2av+1", "2av+1" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = NULL;
      SandDice dice;

      g_assert_true (sand_dice_parse (cases[i][0], &dice, NULL));
      text = sand_dice_describe (&dice);
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_bad_dice_expressions_are_refused (void)
{
  static const char *const cases[] = { "",      "d", "0d6",  "2d1",    "2d6+",
                                       "2d6>=", "6", "2d6x", "1001d6", "99999999999999d6",
                                       "d1001" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_false (sand_dice_parse (cases[i], &(SandDice){ 0 }, NULL));
}

static void
test_a_message_picks_its_plural_and_keeps_text_as_text (void)
{
  g_autofree char *one = sand_format (NP_ ("{who} loses {n} figure", "{who} loses {n} figures"), "%s {n}", 1);
  g_autofree char *two =
    sand_format (NP_ ("One figure at {range}", "{n} figures at {range}"), 2, sand_inches (12.26));

  g_assert_cmpstr (one, ==, "%s {n} loses 1 figure");
  g_assert_cmpstr (two, ==, "2 figures at 12.3″");
}

static void
test_the_loses_its_capital_within_a_sentence (void)
{
  static const char *const cases[][3] = {
    { "{side} wins", "The Garrison", "The Garrison wins" },
    { "Won by {side}", "The Garrison", "Won by the Garrison" },
    { "Week 1: {side}", "The Garrison", "Week 1: The Garrison" },
    { "Won by {side}", "Theodore", "Won by Theodore" },
    { "Survivors of {title}", "The Relief", "Survivors of The Relief" },
    { "Kept as {name}", "The Relief.sandtable", "Kept as The Relief.sandtable" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = sand_format (cases[i][0], cases[i][1]);

      g_assert_cmpstr (text, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/words/keywords-match-in-any-case-and-spelling",
                   test_keywords_match_in_any_case_and_spelling);
  g_test_add_func ("/words/a-list-of-words-holds-only-whole-words",
                   test_a_list_of_words_holds_only_whole_words);
  g_test_add_func ("/words/numbers-take-a-point-or-a-comma", test_numbers_take_a_point_or_a_comma);
  g_test_add_func ("/words/every-number-reads-back-as-printed", test_every_number_reads_back_as_printed);
  g_test_add_func ("/words/every-card-reads-back-from-its-code", test_every_card_reads_back_from_its_code);
  g_test_add_func ("/words/dice-expressions-have-their-limits", test_dice_expressions_have_their_limits);
  g_test_add_func ("/words/average-dice-are-spelt-out", test_average_dice_are_spelt_out);
  g_test_add_func ("/words/bad-dice-expressions-are-refused", test_bad_dice_expressions_are_refused);
  g_test_add_func ("/words/a-message-picks-its-plural-and-keeps-text-as-text",
                   test_a_message_picks_its_plural_and_keeps_text_as_text);
  g_test_add_func ("/words/the-loses-its-capital-within-a-sentence",
                   test_the_loses_its_capital_within_a_sentence);

  return g_test_run ();
}
