/* Dice that are mixed, kept or exploding.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static double
chance_of (SandGame *game, const char *dice, const char *total)
{
  g_autofree char *command = g_strdup_printf ("roll 'dice=%s'", dice);
  g_autoptr (SandOdds) odds = test_odds (game, command);

  g_assert_true (odds->exact);
  return test_chance (odds, total);
}

static void
test_odds_are_exact (void)
{
  static const struct
  {
    const char *dice, *total;
    double chance;
  } cases[] = {
    { "d3", "2", 1 / 3. },
    { "2d6 keep highest", "6", 11 / 36. },
    { "2d6kl", "6", 1 / 36. },
    { "4d6 keep the highest 3", "18", 21 / 1296. },
    { "4d6kh3", "13", 172 / 1296. },
    { "4d6kl3+1", "4", 21 / 1296. },
    { "d8+d6+1", "3", 1 / 48. },
    { "d8 + d6 + 1", "9", 6 / 48. },
    { "d6-d6", "-5", 1 / 36. },
    { "d6-d6", "0", 6 / 36. },
    { "d8+d6 keep highest", "8", 1 / 8. },
    { "d8+d6 keep highest", "6", 11 / 48. },
    { "d8+d6 keep lowest", "6", 3 / 48. },
    { "d6 exploding", "5", 1 / 6. },
    { "d6!", "9", 1 / 36. },
    { "d6!", "24", 1 / 1296. },
    { "d6!1", "12", 1 / 36. },
    { "2d6!1 kh", "12", 71 / 1296. },
    { "d6!1>=4", "2", 1 / 12. },
    { "d8+d6>=6", "2", 3 / 48. },
  };
  g_autoptr (SandGame) game = test_game ("bundok");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat_with_epsilon (chance_of (game, cases[i].dice, cases[i].total), cases[i].chance, 1e-12);
}

static void
test_real_dice_are_typed (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  g_assert_cmpstr (test_do (game, "roll dice=4d6kh3 --dice 2/5/1/6")->outcome, ==, "13");
  g_assert_cmpstr (test_do (game, "roll dice=4d6kl3 --dice 2/5/1/6")->outcome, ==, "8");
  g_assert_cmpstr (test_do (game, "roll dice=d8+d6+1 --dice 7/2")->outcome, ==, "10");
  g_assert_cmpstr (test_do (game, "roll dice=d6-d6 --dice 1/4")->outcome, ==, "-3");
  g_assert_cmpstr (test_do (game, "roll dice=2d6! --dice 6/3/6/4")->outcome, ==, "19");
  g_assert_cmpstr (test_do (game, "roll dice=d6!1 --dice 6/6")->outcome, ==, "12");
  g_assert_cmpstr (test_do (game, "roll dice=d6! --dice 9")->outcome, ==, "9");
  g_assert_cmpstr (test_do (game, "roll dice=2d6!kh --dice 5/6/1")->outcome, ==, "7");
  test_refuses (game, "shows 1 to 6", "roll dice=d8+d6 --dice 2/7");
  test_refuses (game, "thrown again", "roll dice=d6! --dice 6");
  test_refuses (game, "Add 1 more face", "roll dice=2d6! --dice 6/2");
  test_refuses (game, "Give 2 faces, not 3", "roll dice=2d6! --dice 5/2/1");
  test_refuses (game, "from 3 to 18", "roll dice=4d6kh3 --dice 19");
}

static void
test_nonsense_is_refused (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_refuses (game, "keeps more", "roll dice=2d6kh3");
  test_refuses (game, "20 dice", "roll dice=21d6kh3");
  test_refuses (game, "at most 10", "roll dice=d6!11");
  test_refuses (game, "250 dice", "roll dice=251d6!");
  test_refuses (game, "not a roll", "roll dice=d66+d6");
  test_refuses (game, "not a roll", "roll dice=d6-d6kh");
  test_refuses (game, "not a roll", "roll dice=d4+d6+d8+d10+d12");
  test_refuses (game, "not a roll", "roll 'dice=2d6 keep'");
}

static int
pick (gpointer random, int n_faces)
{
  return g_rand_int_range (random, 0, n_faces);
}

static void
test_throws_agree_with_their_odds (void)
{
  static const char *const rolls[] = { "2d4+d6+av kh2", "3d4!2kl2-1", "d4-2d3!1", "2d4+d6!2>=4" };
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      int least, greatest, seen[64] = {};
      g_autofree double *chances = NULL;
      guint16 faces[SAND_MAX_DICE];
      SandDice dice;

      g_assert_true (sand_dice_parse (rolls[i], &dice, NULL));
      sand_dice_get_limits (&dice, &least, &greatest);
      chances = sand_dice_weigh (&dice);
      for (int n = 0; n < 20000; n++)
        {
          sand_dice_throw (&dice, pick, random, faces);
          seen[sand_dice_read_faces (&dice, faces) - least]++;
        }
      for (int total = 0; total <= greatest - least; total++)
        g_assert_cmpfloat_with_epsilon (seen[total] / 20000., chances[total], 0.012);
    }
}

static void
test_they_are_saved (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autofree char *path = test_path ("dice" SAND_SAVE_SUFFIX), *before = NULL, *after = NULL;
  g_autoptr (SandSave) opened = NULL;

  test_do (game, "roll dice=2d6!+1 --dice 6/3/6/4");
  test_do (game, "roll dice=d8+2d6kl2");
  test_do (game, "roll dice=d6-d6 --dice -2");
  before = test_log (game);
  assert_contains (before, "2d6+1, exploding");
  assert_contains (before, "d8+2d6, lowest 2");
  g_assert_true (sand_save_move (save, path, TRUE, NULL));
  opened = sand_save_open (path, SAND_SAVE_READ, NULL);
  after = test_log (sand_save_get_game (opened));
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/unusual-dice/odds-are-exact", test_odds_are_exact);
  g_test_add_func ("/unusual-dice/real-dice-are-typed", test_real_dice_are_typed);
  g_test_add_func ("/unusual-dice/nonsense-is-refused", test_nonsense_is_refused);
  g_test_add_func ("/unusual-dice/throws-agree-with-their-odds", test_throws_agree_with_their_odds);
  g_test_add_func ("/unusual-dice/they-are-saved", test_they_are_saved);

  return g_test_run ();
}
