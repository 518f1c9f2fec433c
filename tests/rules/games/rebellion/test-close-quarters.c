/* The 1857 rules for charges, melee, leaders and honour (R15 to R25).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-test.h"

static void
test_point_blank (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  SandStep *step = test_do (game, "charge piece=ghazis target=fusiliers range=7 --force --dice 5,5,4");

  /* 4+, and 1 worse at chargers. Ten inches less four hits do not reach. */
  assert_roll (step, 2, 12, 5);
  g_assert_cmpstr (step->outcome, ==, "falls-short");
  assert_piece (game, "ghazis", "disorder", "4");
  assert_piece (game, "ghazis", "melee-hits", "4");

  /* A unit fires once a turn, and a gun does not double twice. */
  g_assert_cmpuint (test_count_rolls (test_do (game, "charge piece=sepoys target=fusiliers range=1 --force")),
                    ==, 2);
  assert_roll (test_do (game, "charge piece=sowars target=siege range=1 --force"), 3, 9, 4);
}

static void
test_other_defensive_fire (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=ghazis weapon=musket");
  g_assert_cmpuint (
    test_count_rolls (test_do (game, "charge piece=sikhs target=ghazis range=3.9 --force --dice 4")), ==, 1);
  sand_history_undo (sand_game_get_history (game));
  assert_roll (test_do (game, "charge piece=sikhs target=ghazis range=8 --force --dice 4,0"), 1, 4, 4);
  sand_history_undo (sand_game_get_history (game));

  test_asks (game, "in-time", "charge piece=sikhs target=ghazis --force");
  test_do (game, "set piece=ghazis moved=true");
  test_asks (game, "reaches", "charge piece=sikhs target=ghazis --force");
}

static void
test_faltering (void)
{
  static const char *const excuses[] = { "piece=sepoys status=excited", "piece=sepoys fighters=rabble",
                                         "charges-never-falter=true" };
  static const char *charge = "charge piece=sepoys target=sikhs range=2 --force --dice 5,5,4";

  for (guint i = 0; i < G_N_ELEMENTS (excuses); i++)
    {
      g_autoptr (SandGame) game = test_game ("rebellion");

      g_assert_cmpstr (test_do (game, "%s", charge)->outcome, ==, "falters");
      sand_history_undo (sand_game_get_history (game));
      test_do (game, "set %s", excuses[i]);
      g_assert_cmpstr (test_do (game, "%s", charge)->outcome, ==, "melee");
    }
}

static void
test_squares (void)
{
  static const char *charge = "charge piece=sowars target=sikhs range=2 fire=false --force";
  g_autoptr (SandGame) game = test_game ("rebellion");
  SandStep *step = test_do (game, "%s", charge);

  g_assert_cmpstr (step->outcome, ==, "bounces");
  g_assert_true (test_says (step, "2″ (20 paces)"));
  assert_piece (game, "sowars", "disorder", "4");

  test_do (game, "set piece=sowars ce=8 disorder=0 melee-hits=0");
  g_assert_cmpstr (test_do (game, "%s", charge)->outcome, ==, "melee");
  assert_roll (test_do (game, "melee piece=sowars target=sikhs --force"), 0, 4, 4);

  test_do (game, "set piece=sowars ce=9 disorder=0");
  test_do (game, "set piece=sikhs disorder=0");
  g_assert_cmpstr (test_do (game, "%s", charge)->outcome, ==, "target-breaks");
  assert_piece (game, "sikhs", "disorder", "9");
  assert_piece (game, "sikhs", "ce", "3");
}

static void
test_bayonet (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  SandStep *step =
    test_do (game, "charge piece=fusiliers target=sepoys range=2 fire=false --force --dice 3,3");

  assert_roll (step, 1, 6, 3);
  assert_piece (game, "sepoys", "disorder", "0");
  g_assert_cmpstr (test_do (game, "melee piece=fusiliers --force --dice 0,2")->outcome, ==, "attacker-wins");
  sand_history_go_to (sand_game_get_history (game), 0);

  step = test_do (game, "charge piece=fusiliers target=sepoys range=2 fire=false --force --dice 3,4");
  g_assert_cmpstr (step->outcome, ==, "target-breaks");
  assert_piece (game, "sepoys", "status", "broken");
  assert_piece (game, "sepoys", "last-melee", "lost");
  assert_piece (game, "fusiliers", "fighting", "");
  sand_history_go_to (sand_game_get_history (game), 0);

  step =
    test_do (game, "charge piece=fusiliers target=sepoys also=ghazis split=4,2 range=2 fire=false --force");
  assert_roll (step, 1, 4, 3);
  assert_roll (step, 2, 2, 4);
  sand_history_go_to (sand_game_get_history (game), 0);

  step = test_do (game, "charge piece=fusiliers target=sepoys straight=false range=2 fire=false --force");
  g_assert_cmpuint (test_count_rolls (step), ==, 1);
}

static void
test_reluctant_unit_breaks (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=sepoys status=reluctant");
  g_assert_cmpstr (test_do (game, "charge piece=sikhs target=sepoys range=2 --force")->outcome, ==,
                   "target-breaks");
  assert_piece (game, "sepoys", "ce", "2");
}

static void
test_melee_dice (void)
{
  static const struct
  {
    const char *edit, *melee;
    int dice;
  } cases[] = {
    { "piece=sowars ce=3", "sowars", 3 },
    { "piece=sowars ce=3", "sowars charging=true", 9 },
    { "piece=ghazis disorder=3", "ghazis", 5 },
    { "piece=ghazis status=excited disorder=1", "ghazis obstacle=true", 3 },
    { "piece=ghazis status=reluctant", "ghazis", 4 },
    { "piece=sepoys disorder=9", "sepoys", 1 },
    { "piece=levy ce=5", "levy", 1 },
    { "piece=khan with=sepoys", "sepoys", 3 },
    { "piece=khan with=sepoys fights=true", "sepoys", 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) game = test_game ("rebellion");

      test_do (game, "set %s", cases[i].edit);
      assert_roll (test_do (game, "melee piece=%s target=fusiliers --force", cases[i].melee), 0,
                   cases[i].dice, 4);
    }
}

static void
test_advantages (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");
  SandStep *step;

  assert_roll (test_do (game, "melee piece=sikhs target=horse --force"), 0, 4, 4);
  sand_history_undo (sand_game_get_history (game));
  test_do (game, "place piece=sikhs at=33,20 facing=270");
  assert_roll (test_do (game, "melee piece=sikhs target=horse --force"), 0, 4, 3);
  sand_history_undo (sand_game_get_history (game));

  /* From the rear all four dice hit, and are not rolled. */
  test_do (game, "place piece=sikhs at=30,18 facing=180");
  test_do (game, "melee piece=sikhs target=horse --force --dice 0");
  assert_piece (game, "horse", "disorder", "7");

  test_do (game, "charge piece=sepoys target=fusiliers --force --dice 5,5,0");
  step = test_do (game, "melee piece=sepoys --force");
  assert_roll (step, 0, 3, 4);
  assert_roll (step, 1, 6, 5);
}

static void
test_cavalry_and_obstacles (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set phase=melee");
  test_do (game, "place piece=sikhs at=50,24");
  test_do (game, "place piece=horse at=50,15");
  test_do (game, "set piece=horse charging=sikhs");
  test_objects (game, "R19", "charge piece=horse");
}

static void
test_cavalry_fight_on (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set phase=melee");
  test_do (game, "place piece=sikhs at=50,22.5");
  test_do (game, "place piece=horse at=50,21.5");
  test_objects (game, "R19", "melee piece=horse target=sikhs obstacle=true");
  test_do (game, "set piece=horse fighting=sikhs");
  test_do (game, "set piece=sikhs fighting=horse");
  test_do (game, "melee piece=horse target=sikhs obstacle=true");
}

static void
test_results (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  SandStep *step;

  test_do (game, "set piece=sepoys disorder=1");
  step = test_do (game, "melee piece=fusiliers target=sepoys --force --dice 4,1,3");
  assert_piece (game, "fusiliers", "disorder", "2");
  assert_piece (game, "sepoys", "disorder", "8");
  g_assert_true (test_says (step, "Sepoys went back 3″"));
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "set midday=true");
  g_assert_cmpstr (test_do (game, "melee piece=fusiliers target=sepoys --force --dice 1,1")->outcome, ==,
                   "draw");
  assert_piece (game, "fusiliers", "disorder", "4");
  assert_piece (game, "sepoys", "disorder", "3");
  assert_piece (game, "sepoys", "fighting", "fusiliers");
}

static void
press_primary_button (SandGame *game, const char *action, const char *dice)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  SandRequest *request = g_array_index (prompt->buttons, SandButton, 0).request;
  g_autoptr (SandVerdict) verdict = NULL;

  g_assert_cmpstr (sand_request_get_action (request)->name, ==, action);
  sand_request_set_dice (request, dice);
  verdict = sand_request_perform (request);
  g_assert_cmpstr (verdict->message, ==, NULL);
}

static void
test_two_against_one (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "set phase=declare");
  test_do (game, "place piece=sepoys at=27,24");
  test_do (game, "declare piece=sepoys target=sikhs");
  test_do (game, "declare piece=horse target=sikhs");
  test_do (game, "next");
  press_primary_button (game, "move", "3,3,5,5,5,5,5");
  test_do (game, "advance pieces=horse distance=5");
  for (int i = 0; i < 3; i++)
    press_primary_button (game, "next", NULL);

  press_primary_button (game, "charge", "1");
  press_primary_button (game, "charge", NULL);
  /* 1 + 4 hits against 3 + 1 from point blank. */
  press_primary_button (game, "melee", "1,4,3,2");
  assert_piece (game, "sikhs", "disorder", "8");
  assert_piece (game, "sepoys", "disorder", "4");
  assert_piece (game, "horse", "disorder", "2");
  press_primary_button (game, "next", NULL);
}

static double
get_binomial (int dice, int hits, double chance)
{
  double ways = 1;

  for (int i = 0; i < hits; i++)
    ways = ways * (dice - i) / (i + 1);

  return ways * pow (chance, hits) * pow (1 - chance, dice - hits);
}

static void
test_worked_odds (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandOdds) small = NULL, large = NULL;

  test_do (game, "set piece=sepoys disorder=1");
  small = test_odds (game, "melee piece=fusiliers target=sepoys --force");
  large = test_odds (game, "melee piece=tuskers target=ghazis --force");
  g_assert_true (small->exact && large->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (small, "attacker-wins"), 219.0 / 256, 1e-12);
  g_assert_cmpfloat_with_epsilon (test_chance (small, "draw"), 28.0 / 256, 1e-12);
  g_assert_cmpfloat_with_epsilon (test_chance (small, "defender-wins"), 9.0 / 256, 1e-12);
  g_assert_cmpfloat_with_epsilon (test_chance (large, "attacker-wins"), 4279934123.0 / 4294967296.0, 1e-12);
}

static void
test_melee_odds (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  for (int ce = 1; ce <= 6; ce++)
    {
      g_autoptr (SandOdds) odds = NULL;
      double wins = 0;

      for (int dealt = 0; dealt <= 3 * ce; dealt++)
        for (int taken = 0; taken <= 6 && taken + 2 < dealt; taken++)
          wins += get_binomial (3 * ce, dealt, 4.0 / 6) * get_binomial (6, taken, 0.5);

      test_do (game, "set piece=sowars ce=%d melee-hits=2", ce);
      odds = test_odds (game, "melee piece=sowars target=fusiliers charging=true advantage=minor --force");
      g_assert_cmpfloat_with_epsilon (test_chance (odds, "attacker-wins"), wins, 1e-12);
    }
}

static void
test_charge_odds (void)
{
  static const int at_least_three[] = { 3, 3, 3, 4, 4, 5 };
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandOdds) odds = test_odds (game, "charge piece=sepoys target=sikhs range=5 --force");
  double home = 0;

  /* Eight dice at point blank need 4, for two ranks cancel the charge. More than three hits make it falter.
   */
  for (int i = 0; i < 36; i++)
    for (int hits = 0; hits <= 3 && at_least_three[i / 6] + at_least_three[i % 6] - hits >= 5; hits++)
      home += get_binomial (8, hits, 0.5) / 36;

  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (odds, "melee"), home, 1e-12);
}

static void
test_leader_risk (void)
{
  static const struct
  {
    int wounds;
    const char *dice, *status, *ldr;
  } cases[] = {
    { 0, "1,0,3,1", "killed", "4" }, { 0, "1,0,3,2", "ok", "3" },     { 0, "1,0,3,3", "ok", "4" },
    { 0, "0,1,3,2", "killed", "4" }, { 0, "0,1,3,4", "ok", "3" },     { 0, "0,1,3,5", "ok", "4" },
    { 0, "0,0,3", "ok", "4" },       { 1, "1,0,3,2", "killed", "4" }, { 1, "0,1,3,5", "ok", "3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) game = test_game ("rebellion");

      test_do (game, "set piece=khan fights=true wounds=%d", cases[i].wounds);
      test_do (game, "melee piece=levy target=sikhs --force --dice %s", cases[i].dice);
      assert_piece (game, "khan", "status", cases[i].status);
      assert_piece (game, "khan", "ldr", cases[i].ldr);
    }
}

static void
test_honour_for_position (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  /* The left wing, the levy on his left and the reserve behind; the sepoys are on his right. */
  test_do (game, "next");
  assert_piece (game, "khan", "honour", "4");

  test_do (game, "set phase=honour");
  test_do (game, "about-face pieces=reserve");
  test_do (game, "next");
  assert_piece (game, "khan", "honour", "5");

  test_do (game, "set phase=honour");
  test_do (game, "set piece=khan precedence=3");
  test_do (game, "next");
  assert_piece (game, "khan", "honour", "8");
}

static void
test_honour_for_charging (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=rao with=ghazis");
  test_do (game, "charge piece=levy target=sikhs range=1 fire=false --force");
  assert_piece (game, "khan", "honour", "16");
  test_do (game, "charge piece=ghazis target=tuskers range=1 --force");
  assert_piece (game, "khan", "honour", "11");
  assert_piece (game, "rao", "honour", "11");

  test_do (game, "set turn=2");
  test_do (game, "add kind=leader id=singh side=rebels troops=rebel ldr=3 with=sepoys collects-honour=true");
  test_do (game, "charge piece=sepoys target=tuskers range=1 --force");
  assert_piece (game, "singh", "honour", "6");
}

static void
test_honour_for_fighting (void)
{
  static const char *const cases[][2] = { { "1,0,3,6,7", "15" },
                                          { "1,0,3,2,7,5", "20" },
                                          { "0,1,3,1,7,12", "19" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandGame) game = test_game ("rebellion");

      test_do (game, "set piece=khan fights=true");
      test_do (game, "melee piece=levy target=sikhs --force --dice %s", cases[i][0]);
      assert_piece (game, "khan", "honour", cases[i][1]);
    }
}

static void
test_heirs (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (GPtrArray) reports = NULL;
  SandReport *league;

  test_objects (game, "R24", "heir piece=khan");
  test_do (game, "set piece=khan ldr=2 wounds=2 status=killed honour=9");
  test_do (game, "heir piece=khan");
  assert_piece (game, "khan-heir", "ldr", "3");
  assert_piece (game, "khan-heir", "wounds", "0");
  assert_piece (game, "khan-heir", "with", "levy");
  test_objects (game, "R24", "heir piece=khan");

  test_do (game, "set piece=rao status=killed honour=12");
  reports = sand_reports_new (view);
  league = g_ptr_array_index (reports, 0);
  g_assert_cmpuint (league->rows->len, ==, 2);
  g_assert_cmpstrv (g_ptr_array_index (league->rows, 0), ((const char *[]){ "Rao", "Killed", "12", NULL }));
  g_assert_cmpstrv (g_ptr_array_index (league->rows, 1),
                    ((const char *[]){ "Heir of Khan", "In command", "9", NULL }));

  test_do (game, "heir piece=rao");
  assert_piece (game, "rao-heir", "ldr", "2");
  sand_history_undo (sand_game_get_history (game));
  test_do (game, "set heir-rolls=true");
  test_do (game, "heir piece=rao --dice 6");
  assert_piece (game, "rao-heir", "ldr", "5");
}

static void
test_duels (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "duel piece=khan target=rao --dice 4,2,7,6");
  assert_piece (game, "rao", "status", "killed");
  assert_piece (game, "rao", "honour", "7");
  assert_piece (game, "khan", "honour", "6");
  sand_history_undo (sand_game_get_history (game));

  g_assert_cmpstr (test_do (game, "duel piece=khan target=rao --dice 1,3")->outcome, ==, "draw");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "duel piece=khan target=rao --dice 1,4,2,5");
  assert_piece (game, "khan", "ldr", "3");
  assert_piece (game, "khan", "honour", "2");
  assert_piece (game, "rao", "honour", "5");

  test_do (game, "duel piece=khan target=rao --dice 3,2");
  assert_piece (game, "rao", "status", "retired");
  assert_piece (game, "khan", "honour", "0");
  assert_piece (game, "rao", "honour", "0");
}

/* Declares each "piece=… target=…" of @charges, and goes on to the melee phase. */
static SandGame *
start_charges (const char *const *charges)
{
  SandGame *game = test_game ("rebellion");

  test_do (game, "set phase=declare");
  for (guint i = 0; charges[i] != NULL; i++)
    test_do (game, "declare %s", charges[i]);
  test_do (game, "next");
  test_do (game, "move");
  test_do (game, "set phase=melee");
  return game;
}

static void
test_a_chain_of_contacts (void)
{
  g_autoptr (SandGame) game = start_charges ((const char *[]){
    "piece=fusiliers target=sepoys", "piece=tuskers target=sepoys", "piece=ghazis target=tuskers", NULL });
  SandStep *step;

  test_do (game, "charge piece=fusiliers range=1 --dice 0");
  test_do (game, "charge piece=tuskers range=1");
  test_do (game, "charge piece=ghazis range=1");

  /* The ghazis touch neither the fusiliers nor the sepoys. 2 + 3 hits lose to 1 + 5, and each side shares. */
  step = test_do (game, "melee piece=fusiliers --dice 2,3,1,5,2,2");
  assert_roll (step, 3, 8, 4);
  assert_piece (game, "tuskers", "disorder", "6");
  assert_piece (game, "sepoys", "disorder", "4");
  assert_piece (game, "ghazis", "disorder", "3");
  g_assert_true (test_says (step, "Tuskers took 6 Ds, making 6"));
  press_primary_button (game, "next", NULL);
}

static void
test_caught_on_the_way (void)
{
  g_autoptr (SandGame) game = start_charges (
    (const char *[]){ "piece=fusiliers target=sepoys", "piece=ghazis target=fusiliers", NULL });
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = NULL;

  test_do (game, "charge piece=ghazis range=1");
  test_objects (game, "R3", "charge piece=fusiliers range=1");
  prompt = sand_prompt_new (view);
  g_assert_cmpstr (prompt->detail, ==, "The next melee is between Ghazis and Fusiliers.");
}

static void
test_the_bayonet_head_on (void)
{
  static const char *const charges[] = { "piece=fusiliers target=ghazis", "piece=ghazis target=fusiliers",
                                         NULL };
  g_autoptr (SandGame) first = start_charges (charges);
  g_autoptr (SandGame) second = start_charges (charges);

  assert_roll (test_do (first, "charge piece=fusiliers range=1 --dice 2"), 0, 6, 4);
  test_do (second, "charge piece=ghazis range=1");
  press_primary_button (second, "charge", "2");

  assert_piece (first, "ghazis", "melee-hits", "2");
  assert_piece (second, "ghazis", "melee-hits", "2");
  press_primary_button (first, "melee", NULL);
  press_primary_button (second, "melee", NULL);
}

static void
test_firing_too_soon (void)
{
  g_autoptr (SandGame) game = start_charges ((const char *[]){ "piece=ghazis target=siege", NULL });

  test_do (game, "set phase=stationary-fire");
  g_assert_true (
    test_says (test_do (game, "fire piece=siege target=sepoys range=20"), "no shot at the charge of Ghazis"));
}

static void
test_the_prompt_offers_an_heir (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) before = NULL, after = NULL;

  test_do (game, "set piece=rao status=killed");
  before = sand_prompt_new (view);
  g_assert_cmpuint (before->buttons->len, ==, 2);
  sand_verdict_free (sand_request_perform (g_array_index (before->buttons, SandButton, 1).request));
  assert_piece (game, "rao-heir", "ldr", "2");
  after = sand_prompt_new (view);
  g_assert_cmpuint (after->buttons->len, ==, 1);
}

static double
measure (SandGame *game, const char *first, const char *second)
{
  SandBox a, b;

  g_assert_true (sand_piece_get_box (test_piece (game, first), &a));
  g_assert_true (sand_piece_get_box (test_piece (game, second), &b));
  return sand_point_distance (a.centre, b.centre);
}

static void
test_standing_clear (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");
  SandPoint at;

  /* The loser goes back 5 inches, onto a friend 4 inches wide, and steps aside. */
  test_do (game, "place piece=sepoys at=20,28.6");
  test_do (game, "place piece=levy at=20,23.6");
  test_do (game, "melee piece=fusiliers target=sepoys --force --dice 6,0,5");
  at = sand_get_point (test_piece (game, "sepoys"), KEY_AT);
  g_assert_cmpfloat_with_epsilon (at.y, 23.6, 0.01);
  g_assert_cmpfloat (measure (game, "sepoys", "levy"), >=, 3.75);
}

static void
test_chargers_side_by_side (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion-field");

  test_do (game, "place piece=sepoys at=30,24");
  test_do (game, "charge piece=sepoys target=sikhs fire=false --force --dice 5,5");
  test_do (game, "charge piece=horse target=sikhs fire=false --force --dice 5,5,5");
  g_assert_cmpfloat (measure (game, "sepoys", "horse"), >=, 3);
  assert_piece (game, "horse", "fighting", "sikhs");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/close-quarters/R7/a-reluctant-unit-breaks-when-reached", test_reluctant_unit_breaks);
  g_test_add_func ("/close-quarters/R15/steady-regulars-fire-point-blank", test_point_blank);
  g_test_add_func ("/close-quarters/R15/others-fire-only-after-half-the-move", test_other_defensive_fire);
  g_test_add_func ("/close-quarters/R15/charge-odds-agree-with-a-sum", test_charge_odds);
  g_test_add_func ("/close-quarters/R16/a-disordered-charge-falters", test_faltering);
  g_test_add_func ("/close-quarters/R17/a-square-bounces-holds-or-breaks", test_squares);
  g_test_add_func ("/close-quarters/R11-R18/the-bayonet-counts-or-breaks", test_bayonet);
  g_test_add_func ("/close-quarters/R19/melee-dice-follow-ce", test_melee_dice);
  g_test_add_func ("/close-quarters/R19/cavalry-cannot-attack-an-obstacle", test_cavalry_and_obstacles);
  g_test_add_func ("/close-quarters/R19/cavalry-in-a-melee-fight-on", test_cavalry_fight_on);
  g_test_add_func ("/close-quarters/R20/the-map-supplies-flank-and-rear", test_advantages);
  g_test_add_func ("/close-quarters/R20/odds-match-the-worked-examples", test_worked_odds);
  g_test_add_func ("/close-quarters/R20/melee-odds-agree-with-a-sum", test_melee_odds);
  g_test_add_func ("/close-quarters/R21/losers-take-three-more-and-go-back", test_results);
  g_test_add_func ("/close-quarters/R21/the-prompt-walks-two-charges-into-one-melee", test_two_against_one);
  g_test_add_func ("/close-quarters/R22/leaders-who-fight-are-at-risk", test_leader_risk);
  g_test_add_func ("/close-quarters/R23/honour-for-position", test_honour_for_position);
  g_test_add_func ("/close-quarters/R23/honour-for-charging-and-a-tie", test_honour_for_charging);
  g_test_add_func ("/close-quarters/R23/honour-for-fighting", test_honour_for_fighting);
  g_test_add_func ("/close-quarters/R24/an-heir-takes-the-honour", test_heirs);
  g_test_add_func ("/close-quarters/R25/duels-and-brawls", test_duels);
  g_test_add_func ("/close-quarters/R21/a-chain-of-contacts-is-one-melee", test_a_chain_of_contacts);
  g_test_add_func ("/close-quarters/R15/a-charger-who-is-caught-stays-to-fight", test_caught_on_the_way);
  g_test_add_func ("/close-quarters/R18/the-bayonet-counts-whoever-of-two-charges-first",
                   test_the_bayonet_head_on);
  g_test_add_func ("/close-quarters/R15/a-charged-unit-is-warned-against-firing-too-soon",
                   test_firing_too_soon);
  g_test_add_func ("/close-quarters/R24/the-prompt-offers-an-heir", test_the_prompt_offers_an_heir);
  g_test_add_func ("/close-quarters/R21/a-loser-does-not-land-on-a-friend", test_standing_clear);
  g_test_add_func ("/close-quarters/R15/two-chargers-come-in-side-by-side", test_chargers_side_by_side);
  return g_test_run ();
}
