/* The rule language: formulas, charts and the steps of an action. Every chance is worked out by hand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define HEAD "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
#define PIECES                                                                                               \
  "pieces:\n"                                                                                                \
  "- {id: a, side: red, kind: foot, quality: veteran, gun: 6-pounder}\n"                                     \
  "- {id: b, side: red, kind: foot, men: 4, shaken: true}\n"                                                 \
  "- {id: c, side: red, kind: horse}\n"                                                                      \
  "- {id: z, side: blue, kind: horse, men: 7}\n"
#define VALUES                                                                                               \
  "rule-set:\n"                                                                                              \
  "  kinds: [{id: foot, move: 6}, {id: horse, move: d6 + men}]\n"                                            \
  "  values:\n"                                                                                              \
  "  - {id: men, type: track, default: 10}\n"                                                                \
  "  - {id: shaken, type: flag}\n"                                                                           \
  "  - {id: quality, type: choice, choices: [raw, line, veteran, old-guard]}\n"                              \
  "  - {id: gun, type: choice, choices: [3-pounder, 6-pounder]}\n"                                           \
  "  - {id: max, default: 2}\n"                                                                              \
  "  - {id: 2nd-rank, default: 5}\n"                                                                         \
  "  - {id: motto, type: text, default: Hold fast}\n"                                                        \
  "  - {id: morale, of: side, default: 3}\n"                                                                 \
  "  - {id: cunning, default: 1, seen-by: owner}\n"                                                          \
  "  - {id: wily, is: cunning > 0}\n"                                                                        \
  "  - {id: third, is: men / 3}\n"                                                                           \
  "  dice: [{id: battle, faces: [foot, foot, flag]}, {id: wounds, faces: [0, 0, 1, 3]}]\n"                   \
  "  charts:\n"                                                                                              \
  "  - {id: bands, rows: {-1 or less: 1, 0: 2, 1-3: 3, 4 to 12: 4, 13+: 5}}\n"                               \
  "  - {id: steps, rows: {6 or less: 1, 12 or less: 2, 13+: 3, 25+: 4}}\n"                                   \
  "  - {id: charges, rows: {foot: no, horse: yes}}\n"                                                        \
  "  - {id: needs, rows: {raw: \"-\", veteran: 3+, other: 5+}}\n"                                            \
  "  - {id: odds, columns: [\"1:2\", \"1:1\", \"3:2\", \"3:1\"], rows: {1: [10, 20, 30, 40]}}\n"
#define ACTION(steps) "  actions:\n  - {id: act, target: enemy, steps: [" steps "]}\n"
#define GAME(steps) test_game_from_text (HEAD PIECES VALUES ACTION (steps))
#define ACT "act piece=a target=z "

static void
assert_odds (SandGame *game, const char *command, const char *outcome, double expected)
{
  g_autoptr (SandOdds) odds = test_odds (game, command);

  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (odds, outcome), expected, 1e-9);
}

static double
binomial (int n, int k, double p)
{
  double ways = 1;

  for (int i = 0; i < k; i++)
    ways = ways * (n - i) / (i + 1);
  return ways * pow (p, k) * pow (1 - p, n - k);
}

static void
test_formulas_come_to_what_they_say (void)
{
  static const char *const cases[][2] = {
    { "2 + 3 * 4 - 1", "13" },
    { "(2 + 3) * -4", "-20" },
    { "men - 1 - 2", "7" },
    { "men / 4", "2" },
    { "men / 4 * 2", "5" },
    { "-3 / 2", "-2" },
    { "1 / 49 * 49", "1" },
    { "0.1 + 0.2 = 0.3", "true" },
    { "up(men / 3) + down(men / 3) + round(2.5)", "10" },
    { "min(men, target.men, 9) + abs(-2)", "9" },
    { "max(max, 1) + max", "4" },
    { "2nd-rank + third", "8" },
    { "full-men - target.men", "3" },
    { "side.morale + morale + target.side.morale", "9" },
    { "2.54 cm + 2\"", "3" },
    { "if(shaken, 1, 2)", "2" },
    { "not shaken and (men > 10 or target.kind = horse)", "true" },
    { "not men = 10 or shaken = true", "false" },
    { "gun = 6-pounder and gun != 3-pounder", "true" },
    { "quality >= line and quality < Old Guard", "true" },
    { "kind = target.kind", "false" },
    { "motto = Hold fast", "true" },
    { "side = red and target.side != side and turn = 1", "true" },
    { "if(wily, raw, line)", "raw" },
    { "bands(-5) + 10 * bands(0) + 100 * bands(3.9) + 1000 * bands(12.5) + 10000 * bands(99)", "54321" },
    { "needs(quality) + 10 * needs(line)", "53" },
    { "odds(1, men / target.men)", "20" },
    { "steps(6.5) + 10 * steps(6) + 100 * steps(30) + 1000 * steps(20)", "3412" },
    { "if(charges(kind), 1, 0) + if(charges(target.kind), 10, 0)", "10" },
    { "odds(1, 3 / 2)", "30" },
    { "odds(1, 1 / 9) + odds(1, men / 0)", "50" },
    { "odds(1, 9, -1) + odds(1, 1, -5) + odds(7, 1, 5)", "80" },
    { "count(friends) + 10 * count(enemies)", "12" },
    { "sum(friends.men) + 100 * count(friends where shaken or kind = horse)", "214" },
    { "if(front, 1, 0) + if(target.front, 10, 0)", "11" },
    { "min(friends.men) + max(friends.men / 2)", "9" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        g_strconcat (HEAD PIECES VALUES "  actions:\n  - {id: act, target: enemy, steps: [{is: '",
                     cases[i][0], "'}]}\n", NULL);
      g_autoptr (SandGame) game = test_game_from_text (text);

      g_test_message ("%s", cases[i][0]);
      g_assert_cmpstr (test_do (game, ACT)->outcome, ==, cases[i][1]);
    }
}

static void
test_each_roll_feeds_the_next (void)
{
  g_autoptr (SandGame) game = test_game ("language-chain");
  SandStep *step;

  for (int killed = 0; killed <= 20; killed++)
    {
      assert_odds (game, "shoot piece=rifles target=raiders range=10", sand_cell (killed),
                   binomial (20, killed, 28.0 / 81));
      assert_odds (game, "shoot piece=rifles target=raiders range=13", sand_cell (killed),
                   binomial (20, killed, 7.0 / 27));
    }
  assert_odds (game, "shoot piece=rifles target=raiders range=10 --dice 12", "6",
               binomial (12, 6, 14.0 / 27));
  test_asks (game, "range", "shoot piece=rifles target=raiders");

  step = test_do (game, "shoot piece=rifles target=raiders range=10 --dice 12,9,3");
  g_assert_cmpstr (step->outcome, ==, "6");
  g_assert_cmpstr (test_roll (step, 2)->piece, ==, "raiders");
  g_assert_true (test_says (step, "Men 10 × 2 = 20"));
  g_assert_true (test_says (step, "Wounds 9 − Saves 3 = 6"));
  assert_piece (game, "raiders", "men", "14");
  assert_piece (game, "raiders", "pins", "1");

  /* Pins are a formula, so they count unless their switch is turned off. A six hits however many there are.
   */
  test_do (game, "set piece=rifles acted=false pins=6");
  assert_odds (game, "shoot piece=rifles target=raiders range=10", "0", pow (1 - 7.0 / 81, 20));
  assert_odds (game, "shoot piece=rifles target=raiders range=10 pinned=false", "0", pow (53.0 / 81, 20));
  test_do (game, "set piece=rifles men=5");
  assert_piece (game, "rifles", "spent", "true");
  test_objects (game, NULL, "shoot piece=rifles target=raiders range=10");
}

static void
test_a_hundred_dice_are_exact_even_for_the_window (void)
{
  g_autoptr (SandGame) game = test_game ("language-chain");
  g_autoptr (SandRequest) request = test_request (game, "shoot piece=rifles target=raiders range=10");
  g_autoptr (SandOdds) hundred = NULL, thousand = NULL;

  test_do (game, "set piece=rifles men=50");
  hundred = sand_odds_new_promptly (request, NULL);
  g_assert_true (hundred->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (hundred, "35"), binomial (100, 35, 28.0 / 81), 1e-12);

  test_do (game, "set piece=rifles men=500");
  thousand = sand_odds_new_promptly (request, NULL);
  g_assert_false (thousand->exact);
  g_assert_cmpfloat_with_epsilon (test_chance (thousand, "345"), binomial (1000, 345, 28.0 / 81),
                                  thousand->margin);
}

static void
test_faces_are_counted_and_the_defender_is_asked (void)
{
  g_autoptr (SandGame) game = test_game ("language-faces");
  g_autoptr (SandRequest) request =
    test_request (game, "battle piece=line target=column --dice foot/flag/guns");
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  for (int hits = 0; hits <= 3; hits++)
    assert_odds (game, "battle piece=line target=column", sand_cell (hits), binomial (3, hits, 0.5));
  assert_odds (game, "order piece=line", "blunder", 1 / 36.0);
  assert_odds (game, "order piece=line", "obeyed", 32 / 36.0);
  assert_odds (game, "order piece=line", "ignored", 3 / 36.0);

  g_assert_true (verdict->question_for == test_piece (game, "column"));
  test_refuses (game, "Did you mean “flag”", "battle piece=line target=column --dice foot/falg/guns");
  test_refuses (game, "not a face", "battle piece=line target=column --dice 2");
  g_assert_true (test_says (
    test_do (game, "battle piece=line target=column answer=stand --dice foot/flag/guns"), "foot/flag/guns"));
  assert_piece (game, "column", "blocks", "2");
  g_assert_cmpstr (test_do (game, "order piece=line --dice 12 --force")->outcome, ==, "blunder");
}

static void
test_both_sides_run_one_action (void)
{
  g_autoptr (SandGame) game = test_game ("language-opposed");

  g_assert_null (sand_rules_lookup_action (sand_game_get_rules (game), "score"));
  assert_odds (game, "fight piece=legion target=tribe", "locked", 4 / 36.0);
  assert_odds (game, "fight piece=legion target=tribe", "routs-them", 6 / 36.0);
  assert_odds (game, "fight piece=legion target=tribe", "pushes-them", 20 / 36.0);
  assert_odds (game, "fight piece=legion target=tribe", "routed", 6 / 36.0);
  assert_odds (game, "fight piece=legion target=tribe theirs-general=true", "locked", 5 / 36.0);
  g_assert_cmpstr (test_do (game, "fight piece=legion target=tribe --dice 5,2")->outcome, ==, "routs-them");
  assert_piece (game, "tribe", "status", "destroyed");
}

static void
test_several_attack_on_a_chart_of_ratios (void)
{
  g_autoptr (SandGame) game = test_game ("language-hexes");

  assert_odds (game, "attack pieces=first,second target=garrison", "defender-back", 1 / 2.0);
  assert_odds (game, "attack pieces=first,second target=garrison", "exchange", 1 / 6.0);
  assert_odds (game, "attack pieces=first,second target=garrison", "attacker-back", 1 / 3.0);
  assert_odds (game, "attack pieces=first,second target=garrison guns=true", "defender-lost", 1 / 6.0);
  assert_odds (game, "attack pieces=first,second target=garrison guns=true", "defender-back", 2 / 3.0);
  test_objects (game, NULL, "attack pieces=first,reserve target=garrison");

  test_do (game, "set follow-map=false");
  test_asks (game, "range", "attack pieces=first,second target=garrison");
  test_asks (game, "target-terrain", "attack pieces=first,second target=garrison range=1");
  assert_odds (game, "attack pieces=first,second target=garrison range=1 town=true", "attacker-back",
               1 / 3.0);
  test_do (game, "attack pieces=first,second target=garrison range=1 target-terrain=town --dice 4");
  assert_piece (game, "second", "steps", "1");
  assert_piece (game, "second", "acted", "true");
}

static void
test_dice_are_rolled_again_once (void)
{
  g_autoptr (SandGame) game = GAME ("{dice: 3, need: 4, re-roll: 'if(quality = veteran, failures, 1)'}");

  assert_odds (game, ACT, "3", pow (0.75, 3));
  assert_odds (game, "act piece=b target=z", "3", pow (7 / 12.0, 3));
  assert_odds (game, ACT "--dice 1/4/2", "3", 0.25);
  g_assert_cmpuint (test_count_rolls (test_do (game, ACT "--dice 1")), ==, 1);
  g_assert_cmpstr (test_do (game, ACT "--force --dice 1/4/2/6/3")->outcome, ==, "2");
  g_assert_cmpstr (test_do (game, ACT "--force --dice 1/4/2,6/5")->outcome, ==, "3");
  g_assert_cmpstr (test_do (game, ACT "--force --dice 1/4/5,1")->outcome, ==, "2");
  test_refuses (game, "left over", ACT "--force --dice 4/4/4/4");
}

static void
test_faces_that_a_later_step_reads_must_be_typed (void)
{
  g_autoptr (SandGame) game = GAME ("{id: hits, dice: 2, need: 1}, {is: 'hits + count(hits, 5+)'}");

  assert_odds (game, ACT, "4", 1 / 9.0);
  test_refuses (game, "a count is not enough", ACT "--dice 2");
  g_assert_cmpstr (test_do (game, ACT "--dice 6/1")->outcome, ==, "3");
}

static void
test_odds_follow_each_sort_of_step (void)
{
  static const struct
  {
    const char *steps, *outcome;
    double chance;
  } cases[] = {
    { "{dice: 2, die: wounds}", "3", 2 * 0.25 * 0.5 },
    { "{die: battle, re-roll: flag}", "flag", 1 / 9.0 },
    { "{need: 30, under: true, sides: men * 2, always-fails: 19}", "1", 0.9 },
    { "{dice: 4, need: needs(raw), always-succeeds: 6}", "0", 1 },
    { "{need: 6, explodes: 1}", "2", 1 / 36.0 },
    { "{roll: d6 + men}", "16", 1 / 6.0 },
    { "{roll: d6, dice: max}", "7", 1 / 6.0 },
    { "{id: x, roll: 2d6 keep highest}, {is: 'count(x, 6) = 2'}", "true", 1 / 36.0 },
    { "{roll: 2d6, results: [{id: pass, up-to: target.men}, {id: fail}]}", "pass", 21 / 36.0 },
    { "{id: x, roll: d6, results: [{id: low, up-to: 2}, {id: high}]}, {results: [{id: fair, when: x = high and x < 6}]}",
      "fair", 0.5 },
    { "{id: x, need: 4}, {id: y, when: x > 0, roll: d6}", "0", 0.5 },
    { "{id: x, roll: d6}, {results: [{id: six, when: x = 6}]}", "none", 5 / 6.0 },
    { "{id: x, dice: 2, need: 4}, {for-each: x, roll: d6}", "2", 0.5 / 6 + 0.25 / 36 },
    { "{for-each: men, at-most: 3, need: 4}", "3", 1 / 8.0 },
    { "{id: x, for-each: friends, roll: d10, results: [{id: holds, up-to: each.men}, {id: runs}]}, {is: 'count(x, runs)'}",
      "1", 0.6 },
    /* The second roll has as many dice as the first has left. */
    { "{dice: 2, need: 4, each-success: {change: target.men, by: -3}}, {dice: target.men, need: 4}", "7",
      0.25 / 128 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (
        HEAD PIECES VALUES "  actions:\n  - {id: act, target: enemy, steps: [", cases[i].steps, "]}\n", NULL);
      g_autoptr (SandGame) game = test_game_from_text (text);

      g_test_message ("%s", cases[i].steps);
      assert_odds (game, ACT, cases[i].outcome, cases[i].chance);
    }
}

static void
test_a_card_for_every_hit_runs_the_deck_down (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD PIECES VALUES
    "  decks: [{id: damage, offered: false, target: enemy, cards: [{id: graze, copies: 2}, {id: fire, do: {change: target.men, by: -5}}]}]\n" ACTION (
      "{id: hits, dice: 2, need: 4}, {id: cards, for-each: hits, run: damage}, {is: 'count(cards, fire)'}"));

  assert_odds (game, ACT, "1", 0.5 / 3 + 0.25 * 2 / 3);
  assert_odds (game, ACT, "2", 0);
  test_do (game, ACT "--dice 2,1,2");
  assert_piece (game, "z", "men", "2");
}

static void
test_odds_say_which_answer_they_take (void)
{
  g_autoptr (SandGame) game =
    GAME ("{id: reply, ask: target, choices: [stand, duck]}, {need: 'if(reply = duck, 6, 4)'}");
  g_autoptr (SandOdds) first = test_odds (game, ACT), given = test_odds (game, ACT "reply=duck");

  g_assert_cmpfloat_with_epsilon (test_chance (first, "1"), 0.5, 1e-9);
  assert_contains (first->note, "first choice: Stand");
  g_assert_cmpfloat_with_epsilon (test_chance (given, "1"), 1 / 6.0, 1e-9);
  assert_contains (given->note, "Duck");
  test_asks (game, "reply", ACT);
}

static void
test_rounding_is_shown_and_dividing_by_zero_is_refused (void)
{
  g_autoptr (SandGame) game = GAME ("{dice: men / (max + 2), need: 4}");

  g_assert_true (test_says (test_do (game, ACT), "Men 10 ÷ (Max 2 + 2) = 2.5, rounded down to 2"));
  g_clear_object (&game);
  game = GAME ("{dice: men / (max - 2), need: 4}");
  test_refuses (game, "divides by zero", ACT);
}

static void
test_a_derived_value_is_as_secret_as_what_it_reads (void)
{
  g_autoptr (SandGame) game = GAME ("{id: open, roll: d6}, {need: 'if(wily, 2, 5)'}");
  g_autoptr (SandView) red = sand_view_new_by_name (game, "red", NULL),
                       blue = sand_view_new_by_name (game, "blue", NULL);
  g_autofree char *log = NULL;

  g_assert_true (sand_view_reveals (red, test_piece (game, "a"), sand_key_named ("wily")));
  g_assert_false (sand_view_reveals (blue, test_piece (game, "a"), sand_key_named ("wily")));
  g_assert_true (sand_view_reveals (blue, test_piece (game, "a"), sand_key_named ("third")));
  test_do (game, ACT);
  log = sand_json_print (sand_json_from_log (blue));
  assert_contains (log, "Open");
  g_assert_null (strstr (log, "Wily"));
  g_assert_null (strstr (log, "2+"));
}

#define FIELD(pieces)                                                                                                 \
  HEAD                                                                                                                \
    "map: {size: [40, 40], terrain: [{kind: hill, area: [[0, 0], [40, 0], [40, 12], [0, 12]]}]}\n"                    \
    "pieces: [{id: z, side: blue, kind: foot, at: [20, 20], facing: 0}, " pieces "]\n" VALUES "  actions:\n"          \
    "  - {id: act, target: enemy, free: true, steps: [{is: 'if(flank, 1, 0) + if(rear, 10, 0) + if(uphill, 100, 0)\n" \
    "      + if(touching, 1000, 0) + if(moved, 10000, 0) + if(terrain = hill, 100000, 0)'}]}\n"                       \
    "  - {id: near, steps: [{for-each: friends within 6, do: {change: each.shaken, to: true}}, {is: count(friends within 6)}]}\n"

static void
test_the_table_gives_its_facts (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    FIELD ("{id: a, side: red, kind: foot, at: [20, 6]}, {id: b, side: red, kind: foot, at: [24, 20]},"
           "{id: c, side: red, kind: foot, at: [21, 26]}"));

  g_assert_cmpstr (test_do (game, "act piece=a target=z")->outcome, ==, "100100");
  g_assert_cmpstr (test_do (game, "act piece=b target=z")->outcome, ==, "1001");
  g_assert_cmpstr (test_do (game, "act piece=c target=z")->outcome, ==, "10");
  g_assert_cmpstr (test_do (game, "act piece=c target=z rear=false")->outcome, ==, "0");
  test_do (game, "move piece=c to=21,25");
  g_assert_cmpstr (test_do (game, "act piece=c target=z")->outcome, ==, "10010");
  g_assert_cmpstr (test_do (game, "near piece=b")->outcome, ==, "1");
  assert_piece (game, "c", "shaken", "true");
  assert_piece (game, "a", "shaken", "false");
}

static void
test_with_no_map_the_facts_are_asked_for (void)
{
  g_autoptr (SandGame) game =
    test_game_from_text (FIELD ("{id: a, side: red, kind: foot}, {id: b, side: red, kind: foot}"));

  test_asks (game, "terrain", ACT);
  g_assert_cmpstr (test_do (game, ACT "terrain=hill flank=true moved=true")->outcome, ==, "110001");
  test_asks (game, "count-friends-within-6", "near piece=a");
  g_assert_cmpstr (test_do (game, "near piece=a friends-within-6=b count-friends-within-6=1")->outcome, ==,
                   "1");
  assert_piece (game, "b", "shaken", "true");
}

static void
test_a_move_can_be_a_formula (void)
{
  g_autoptr (SandGame) game = GAME ("{is: 1}");

  test_do (game, "move piece=c --dice 3");
  assert_piece (game, "c", "allowance", "13");
}

static void
test_events_use_the_same_formulas (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    HEAD PIECES
    "events:\n"
    "- {when: z.third < 2 and red.morale > 0, do: [{change: blue.morale, by: -bands(z.men - 4)}, {run: act, by: a, target: z}]}\n"
    "- {when: late.men < 20 or z.status = destroyed, do: {destroy: b}}\n"
    "- {turn: 9, bring: [{id: late, side: red, kind: foot}]}\n" VALUES ACTION (
      "{do: {change: target.men, by: -1}}"));

  test_do (game, "set piece=z men=6");
  assert_piece (game, "b", "status", "ok");
  test_do (game, "set piece=z men=4");
  assert_value (sand_game_lookup_side (game, "blue"), "morale", "1");
  assert_piece (game, "z", "men", "3");
  test_do (game, "set piece=z men=0");
  assert_piece (game, "b", "status", "destroyed");
}

static void
test_derived_values_are_the_same_in_a_saved_game (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new (
    "test", HEAD
    "pieces: [{id: a, side: red, kind: foot}]\n"
    "rule-set: {kinds: [{id: foot}], values: [{id: pins}, {id: nerve, is: pins - 2}, {id: free, is: pins = 0}]}");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autofree char *path = test_path ("derived.sandtable");

  g_assert_true (sand_save_move (save, path, FALSE, NULL));
  g_clear_object (&save);
  save = sand_save_open (path, SAND_SAVE_READ, NULL);
  assert_piece (sand_save_get_game (save), "a", "nerve", "-2");
  assert_piece (sand_save_get_game (save), "a", "free", "true");
}

static void
test_random_games_reopen (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SandScenario) scenario = test_scenario ("language-faces");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autofree char *path = test_path ("faces.sandtable"), *log = NULL, *again = NULL;

  g_assert_true (sand_save_move (save, path, FALSE, NULL));
  test_do (game, "battle piece=line target=column answer=stand");
  for (int i = 0; i < 20; i++)
    test_play_at_random (game, random);
  log = test_log (game);
  g_clear_object (&save);

  save = sand_save_open (path, SAND_SAVE_READ, NULL);
  again = test_log (sand_save_get_game (save));
  g_assert_cmpstr (again, ==, log);
}

static void
test_saves_are_not_called_hits (void)
{
  g_autoptr (SandGame) game = test_game ("language-chain");
  SandStep *step = test_do (game, "shoot piece=rifles target=raiders range=10 --dice 12,9,3");
  g_autofree char *hits = sand_roll_describe (test_roll (step, 0));
  g_autofree char *saves = sand_roll_describe (test_roll (step, 2));

  assert_contains (hits, "12 hits");
  assert_contains (saves, "3 successes");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/language/saves-are-not-called-hits", test_saves_are_not_called_hits);
  g_test_add_func ("/language/formulas-come-to-what-they-say", test_formulas_come_to_what_they_say);
  g_test_add_func ("/language/each-roll-feeds-the-next", test_each_roll_feeds_the_next);
  g_test_add_func ("/language/a-hundred-dice-are-exact-even-for-the-window",
                   test_a_hundred_dice_are_exact_even_for_the_window);
  g_test_add_func ("/language/faces-are-counted-and-the-defender-is-asked",
                   test_faces_are_counted_and_the_defender_is_asked);
  g_test_add_func ("/language/both-sides-run-one-action", test_both_sides_run_one_action);
  g_test_add_func ("/language/several-attack-on-a-chart-of-ratios", test_several_attack_on_a_chart_of_ratios);
  g_test_add_func ("/language/dice-are-rolled-again-once", test_dice_are_rolled_again_once);
  g_test_add_func ("/language/faces-that-a-later-step-reads-must-be-typed",
                   test_faces_that_a_later_step_reads_must_be_typed);
  g_test_add_func ("/language/odds-follow-each-sort-of-step", test_odds_follow_each_sort_of_step);
  g_test_add_func ("/language/a-card-for-every-hit-runs-the-deck-down",
                   test_a_card_for_every_hit_runs_the_deck_down);
  g_test_add_func ("/language/odds-say-which-answer-they-take", test_odds_say_which_answer_they_take);
  g_test_add_func ("/language/rounding-is-shown-and-dividing-by-zero-is-refused",
                   test_rounding_is_shown_and_dividing_by_zero_is_refused);
  g_test_add_func ("/language/a-derived-value-is-as-secret-as-what-it-reads",
                   test_a_derived_value_is_as_secret_as_what_it_reads);
  g_test_add_func ("/language/the-table-gives-its-facts", test_the_table_gives_its_facts);
  g_test_add_func ("/language/with-no-map-the-facts-are-asked-for", test_with_no_map_the_facts_are_asked_for);
  g_test_add_func ("/language/a-move-can-be-a-formula", test_a_move_can_be_a_formula);
  g_test_add_func ("/language/events-use-the-same-formulas", test_events_use_the_same_formulas);
  g_test_add_func ("/language/derived-values-are-the-same-in-a-saved-game",
                   test_derived_values_are_the_same_in_a_saved_game);
  g_test_add_func ("/language/random-games-reopen", test_random_games_reopen);

  return g_test_run ();
}
