/* Goes, costs, phases, bags, hands, triggers, delays and spotting in a club's own rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-correction.h"
#include "sand-player.h"
#include "sand-test.h"

/* The rule set's own text starts on line 9. */
#define RULES(text)                                                                                          \
  "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"                                                \
  "pieces: [{id: r1, side: red, kind: foot}, {id: r2, side: red, kind: foot},\n"                             \
  "         {id: b1, side: blue, kind: foot}, {id: b2, side: blue, kind: foot}]\n"                           \
  "rule-set:\n  kinds: [{id: foot, move: 6}]\n"                                                              \
  "  values: [{id: men, type: track, default: 3}, {id: pins}, {id: morale, of: side, default: 5}, "          \
  "{id: stance, type: choice, choices: [hold, attack]}]\n" text

static const char *const games[] = { "command-points", "command-rolls", "order-dice", "hand-of-cards",
                                     "couriers" };

static void
assert_objection (SandGame *game, const char *words, const char *command)
{
  g_autoptr (SandRequest) request = test_request (game, command);
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  g_assert_cmpint (verdict->type, ==, SAND_VERDICT_OBJECTION);
  assert_contains (verdict->message, words);
}

/* The headline, and each strip's name and facts. */
static void
assert_prompt (SandGame *game, const char *audience, const char *expected)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GString) text = g_string_new (prompt->headline);

  for (guint i = 0; i < prompt->strips->len; i++)
    {
      const SandStrip *strip = &g_array_index (prompt->strips, SandStrip, i);

      g_string_append_printf (text, " | %s", sand_get_name (strip->entity));
      for (guint j = 0; j < strip->facts->len; j++)
        g_string_append_printf (text, ", %s", (const char *) strip->facts->pdata[j]);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

#define assert_side(game, id, name, expected) assert_value (sand_game_lookup_side (game, id), name, expected)

static void
test_a_die_of_command_points_pays_for_moves (void)
{
  g_autoptr (SandGame) game = test_game ("command-points");

  assert_objection (game, "not begun", "move piece=r1");
  test_do (game, "next --dice 4");
  assert_prompt (game, "table", "Red: Move | Red, Pips: 4 | Blue, Pips: 0");
  test_do (game, "set piece=r3 disordered=true");
  test_do (game, "move piece=r1 together=r2");
  assert_side (game, "red", "pips", "3");
  test_do (game, "move piece=r3");
  assert_side (game, "red", "pips", "1");
  test_do (game, "set piece=r3 acted=false");
  assert_objection (game, "costs 2 (Pips), and Red has 1", "move piece=r3");

  test_do (game, "next");
  test_do (game, "next --dice 6");
  assert_side (game, "blue", "pips", "6");
  assert_side (game, "red", "pips", "1");
}

static void
test_a_command_roll_gives_up_to_three_moves (void)
{
  g_autoptr (SandGame) game = test_game ("command-rolls");

  assert_objection (game, "not been given a go", "move piece=r1");
  test_do (game, "order piece=r1 --dice 3");
  assert_prompt (game, "table", "Red: Command | R1, Move: 3 goes left");
  assert_objection (game, "only 1 time", "order piece=r1");
  test_do (game, "move piece=r1 to=6,22");
  test_do (game, "move piece=r1");
  test_do (game, "move piece=r1 to=6,17");
  test_do (game, "move piece=r1 to=6,12");
  assert_piece (game, "r1", "at", "6,12");
  assert_objection (game, "already had a go", "move piece=r1 to=6,10");

  test_do (game, "order piece=r2 --dice 8");
  assert_piece (game, "r2", "goes-granted", "move");
  test_do (game, "order piece=r3 --dice 9");
  assert_prompt (game, "table", "The phase is over");
  assert_objection (game, "Nobody may act", "move piece=r2");
  test_do (game, "next");
  assert_prompt (game, "table", "Red: Fire");
}

static void
test_a_blunder_ends_the_sides_turn (void)
{
  g_autoptr (SandGame) game = test_game ("command-rolls");

  test_do (game, "order piece=r1 --dice 12");
  assert_prompt (game, "table", "The turn of Red is over");
  test_do (game, "next");
  assert_prompt (game, "table", "Blue: Command");
  test_do (game, "order piece=b1 --dice 12");
  test_do (game, "next");
  assert_value (game, "turn", "2");
  test_do (game, "next");
  assert_prompt (game, "table", "Red: Fire");
}

static void
test_one_order_covers_moving_and_firing (void)
{
  g_autoptr (SandGame) game = test_game ("order-dice");

  test_do (game, "next --dice 1");
  test_do (game, "move-and-fire piece=r2");
  assert_prompt (game, "table", "R2 may still act | R2, Move: 1 go left, Shoot: 1 go left");
  assert_objection (game, "Draw a chit", "move piece=r1");
  test_do (game, "move piece=r2 to=18,22");
  assert_objection (game, "already had a go", "move piece=r2");
  test_do (game, "shoot piece=r2 target=b2 range=9 --dice 2");
  assert_piece (game, "b2", "men", "2");

  test_do (game, "next --dice 2");
  test_do (game, "run piece=b1");
  test_do (game, "next --dice 2");
  assert_objection (game, "already had a go", "move piece=b1");
}

static void
test_the_bag_has_a_die_for_each_living_unit (void)
{
  g_autoptr (SandGame) game = test_game ("order-dice");

  test_do (game, "next --dice 2");
  test_do (game, "move piece=b1");
  /* One that has acted takes no die with it, and one that has not takes its own. */
  test_do (game, "set piece=b1 men=0");
  test_do (game, "set piece=b2 men=0");
  test_do (game, "next --dice 2");
  assert_objection (game, "drawn already", "next --dice 2");
  for (int i = 0; i < 3; i++)
    test_do (game, "next --dice 1");
  assert_value (game, "turn", "1");

  test_do (game, "next");
  assert_value (game, "turn", "2");
  test_do (game, "next --dice 2");
  assert_objection (game, "drawn already", "next --dice 2");
}

static void
test_a_card_gives_a_piece_all_its_goes (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "  sequence: {by: cards, goes: 3 - pins, costs: [{for: dig, goes: 2}]}\n"
    "  actions: [{id: dig, steps: [{do: {change: pins, by: 0}}]}, {id: halt, steps: [{do: {end: goes}}]}]"));

  test_do (game, "draw --dice 2H");
  test_do (game, "dig piece=r1");
  assert_objection (game, "Turn a card", "move piece=r2");
  assert_objection (game, "takes 2 goes", "dig piece=r1");
  test_do (game, "move piece=r1");
  assert_objection (game, "Turn a card", "move piece=r1");

  test_do (game, "draw --dice 3H");
  test_do (game, "halt piece=r1");
  assert_objection (game, "Turn a card", "move piece=r1");
  test_do (game, "draw --dice 4H");
  test_do (game, "move piece=r2");
  test_do (game, "draw --dice 4S");
  assert_objection (game, "belongs to Blue", "move piece=r2");
}

static void
test_each_phase_has_its_own_sequence (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "  sequence:\n    chits: [{id: go, side: red}, {id: stop}]\n"
    "    phases: [{id: a, by: cards}, {id: b, by: cards}, {id: c, by: chits}, {id: d, each-side: true},\n"
    "             {id: e}, {id: f}, {id: g, together: true}]"));
  static const char *const order[] = {
    "Blue: D", "Red: E", "Red: F", "Blue: E", "Blue: F", "G", "Turn the first card"
  };

  for (int phase = 0; phase < 2; phase++)
    {
      assert_value (game, "cards-left", "52");
      test_do (game, "draw --dice 2H");
      test_do (game, "move piece=r1");
      test_do (game, "set cards-left=0");
      test_do (game, "next");
    }
  assert_objection (game, "No more cards", "draw");
  test_do (game, "next --dice 1");
  test_do (game, "move piece=r1");
  test_do (game, "move piece=r2");
  test_do (game, "next --dice 2");
  assert_prompt (game, "table", "Red: D");
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      test_do (game, "next");
      assert_prompt (game, "table", order[i]);
    }
  assert_value (game, "turn", "2");
}

static void
test_a_card_from_the_hand_activates_a_section (void)
{
  g_autoptr (SandGame) game = test_game ("hand-of-cards");

  test_do (game, "set side=red hand=probe-left,probe-left,horse-charge");
  test_do (game, "set side=blue hand=probe-left,take-heart,attack-centre");
  assert_prompt (game, "red", "Red: play a card | Red, Probe Left ×2, Horse Charge | Blue, 3 cards in hand");
  assert_objection (game, "Play a card first", "move piece=r1");
  assert_objection (game, "does not hold", "play card=probe-right");
  test_do (game, "play card=probe-left");
  assert_objection (game, "already", "play card=horse-charge");
  assert_objection (game, "on the left", "move piece=r3");
  test_do (game, "move piece=r1");

  test_do (game, "next");
  assert_objection (game, "no more pieces", "shoot piece=r2 target=b2 range=5");
  test_do (game, "shoot piece=r1 target=b3 range=5 --dice 0");
  /* Of three Probe Lefts, two are held and one is discarded. */
  assert_objection (game, "drawn already", "next --dice 1");
  test_do (game, "next --dice 3");
  assert_side (game, "red", "hand", "probe-left, horse-charge, probe-right");

  /* Blue sits at the top, so its left is the map's right. */
  test_do (game, "play card=probe-left");
  assert_objection (game, "on the left", "move piece=b3");
  test_do (game, "move piece=b1");
}

static void
test_a_card_has_a_condition_or_effects (void)
{
  g_autoptr (SandGame) game = test_game ("hand-of-cards");

  test_do (game, "set side=red hand=horse-charge");
  test_do (game, "set side=blue hand=take-heart");
  test_do (game, "play card=horse-charge");
  assert_objection (game, "kind = horse", "move piece=r1");
  test_do (game, "move piece=r3");
  test_do (game, "next");
  test_do (game, "next --dice 1,1,1");
  test_do (game, "play card=take-heart --dice 2,3");
  assert_side (game, "blue", "morale", "1");
  assert_side (game, "blue", "hand", "attack-centre, probe-right");
  assert_objection (game, "no more pieces", "move piece=b1");
}

static void
test_dice_are_held_and_a_spent_deck_is_shuffled (void)
{
  g_autoptr (SandGame) dice = test_game_from_text (
    RULES ("  sequence: {by: hand, costs: [{for: play, limit: 2}]}\n"
           "  hands: [{id: d, holds: 3, keeps: false, faces: [{id: one, pieces: 1}, {id: blank}]}]"));
  g_autoptr (SandGame) cards =
    test_game_from_text (RULES ("  hands: [{id: h, holds: 1, own-deck: true, cards: [{id: only}]}]"));

  test_do (dice, "set side=red hand=one,one,one");
  test_do (dice, "play card=one");
  test_do (dice, "move piece=r1");
  test_do (dice, "play card=one");
  test_do (dice, "move piece=r2");
  assert_objection (dice, "only 2 times", "play card=one");
  test_do (dice, "next --dice 2,2,2");
  assert_side (dice, "red", "hand", "blank, blank, blank");

  test_do (cards, "play card=only");
  g_assert_true (test_says (test_do (cards, "next"), "shuffled"));
  assert_side (cards, "red", "hand", "only");
  assert_side (cards, "blue", "hand", "only");
}

static void
test_triggers_run_at_their_moments (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "  sequence: {phases: [{id: a}, {id: b}]}\n  triggers:\n"
    "    - {id: mines, at: move, steps: [{id: hit, dice: 1, need: 6}, {do: {change: pins, by: 2 + hit}}]}\n"
    "    - {id: recover, at: phase-end, phase: b, by: piece, when: pins > 0, do: {change: pins, by: -1}}\n"
    "    - {id: weary, at: turn-end, by: side, do: {change: morale, by: -1}}"));

  test_do (game, "move piece=r1 --dice 1");
  assert_piece (game, "r1", "pins", "3");
  test_do (game, "set piece=b1 pins=2");
  test_do (game, "next");
  assert_piece (game, "r1", "pins", "3");
  test_do (game, "next");
  assert_piece (game, "r1", "pins", "2");
  assert_piece (game, "b1", "pins", "2");
  test_do (game, "next");
  test_do (game, "next");
  assert_piece (game, "b1", "pins", "1");
  assert_side (game, "red", "morale", "4");
  assert_side (game, "blue", "morale", "4");
}

static void
test_losses_spread_but_do_not_loop (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "  triggers:\n    - id: panic\n      at: loss\n      steps:\n"
    "        - do: {change: side.morale, by: -1}\n        - {for-each: friends, do: {destroy: each}}"));

  test_do (game, "set piece=b1 men=0");
  assert_piece (game, "b2", "status", "destroyed");
  assert_side (game, "blue", "morale", "3");
  assert_side (game, "red", "morale", "5");
  sand_history_undo (sand_game_get_history (game));
  assert_side (game, "blue", "morale", "5");
}

static void
test_an_event_sees_what_a_trigger_did (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    RULES ("  triggers: [{id: dismay, at: loss, do: {change: side.morale, by: -5}}]\n"
           "events: [{when: {side: blue, property: morale, at-most: 0}, say: Blue breaks}]"));

  g_assert_true (test_says (test_do (game, "set piece=b1 men=0"), "Blue breaks"));
}

static void
test_on_a_grid_each_drag_uses_a_go (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {squares: \"........\"}\n"
    "pieces: [{id: r1, side: red, kind: foot, at: [0, 0]}]\n"
    "rule-set: {kinds: [{id: foot, move: 2}], sequence: {goes: 2}}");

  test_do (game, "move piece=r1");
  test_do (game, "move piece=r1 to=2,0");
  test_do (game, "move piece=r1 to=4,0");
  assert_objection (game, "already had a go", "move piece=r1 to=6,0");
}

static void
next_turn (SandGame *game)
{
  for (int turn = sand_get_int (game, KEY_TURN); sand_get_int (game, KEY_TURN) == turn;)
    test_do (game, "next");
}

static void
test_an_order_arrives_after_its_delay (void)
{
  g_autoptr (SandGame) game = test_game ("couriers");

  /* From edge to edge they are 20 and 8 inches apart. */
  test_asks (game, "message", "send-orders piece=r1 target=r3");
  test_do (game, "send-orders piece=r1 target=r3 'message=Hold: the “ford”, at 3'");
  test_do (game, "send-orders piece=r2 target=r1 message=Halt");
  test_do (game, "send-orders piece=b1 target=b2 message=Lost");
  test_do (game, "set piece=b2 men=0");
  assert_piece (game, "r1", "orders", "");
  next_turn (game);
  assert_piece (game, "r1", "orders", "Halt");
  assert_piece (game, "r3", "orders", "");
  assert_piece (game, "b2", "orders", "");
  next_turn (game);
  assert_piece (game, "r3", "orders", "Hold: the “ford”, at 3");
}

static void
test_an_action_is_scheduled_and_a_choice_delivered (void)
{
  g_autoptr (SandGame) game = test_game_from_text (RULES (
    "  actions:\n    - id: call\n      target: enemy\n      steps:\n"
    "        - {id: order, ask: piece, choices: [hold, attack]}\n"
    "        - do: [{schedule: shell, after: 1}, {deliver: stance, to: order, after: 1}]\n"
    "    - {id: shell, offered: false, target: enemy, steps: [{id: n, roll: d3}, {do: {change: target.pins, by: n}}]}"));

  test_do (game, "call piece=r1 target=b1 order=attack");
  test_do (game, "next");
  assert_piece (game, "r1", "stance", "hold");
  test_do (game, "next --dice 3");
  assert_piece (game, "b1", "pins", "3");
  assert_piece (game, "r1", "stance", "attack");
}

static void
test_a_piece_is_spotted_and_lost_from_sight (void)
{
  g_autoptr (SandGame) game = test_game ("couriers");

  assert_piece (game, "b2", "hidden-from", "red");
  test_do (game, "place piece=r2 at=18,17");
  assert_piece (game, "b2", "hidden-from", "red");
  test_do (game, "place piece=r2 at=18,16");
  assert_piece (game, "b2", "hidden-from", "");
  assert_piece (game, "r2", "hidden-from", "");

  /* A wood lies between these two. */
  test_do (game, "place piece=b3 at=6,10");
  test_do (game, "place piece=r1 at=6,20");
  assert_piece (game, "r1", "hidden-from", "blue");

  test_do (game, "place piece=r2 at=18,29");
  assert_piece (game, "b2", "hidden-from", "");
  next_turn (game);
  assert_piece (game, "b2", "hidden-from", "red");
}

static void
test_a_correction_follows_a_triggers_die (void)
{
  g_autoptr (SandGame) game = test_game ("command-points");
  g_autoptr (SandCorrection) correction = NULL;

  test_do (game, "next --dice 4");
  test_do (game, "move piece=r1");
  correction = sand_correction_new (game, 0);
  sand_correction_set_dice (correction, 0, "2");
  g_assert_true (sand_correction_keep (correction, NULL));
  assert_side (game, "red", "pips", "1");
}

static void
test_slips_are_found_by_line_and_column (void)
{
  static const char *const cases[][2] = {
    { RULES ("  sequence: {costs: [{for: mvoe}]}"),
      "9:28: error: The rule set has no action “mvoe”. Did you mean “move”?" },
    { RULES ("  sequence: {costs: [{for: move, pay: 2}]}"), "9:39: error: Say which value pays" },
    { RULES ("  sequence: {costs: [{for: move, from: stance}]}"), "9:40: error: “from” takes a number" },
    { RULES ("  sequence: {goes: pisn}"), "9:20: error:" },
    { RULES ("  sequence: {by: hand}"), "9:18: error: “by: hand” needs" },
    { RULES ("  sequence: {phases: [{id: a, by: chits}]}"), "9:13: error: “by: chits” and a list" },
    { RULES ("  sequence: {phases: [{id: a, by: cards, together: true}]}"), "9:35: error: Cards and chits" },
    { RULES ("  sequence: {by: chits, chits: [{id: a, one-for-each: piece}]}"),
      "9:55: error: “one-for-each” needs" },
    { RULES ("  hands: [{id: h, holds: 1}]"), "9:11: error: A hand needs" },
    { RULES ("  hands: [{id: h, holds: 1, cards: [{id: a}, {id: a}]}]"), "9:51: error: Something else" },
    { RULES ("  hands: [{id: h, holds: 1, cards: [{id: a, pieces: 1}]}]"),
      "9:42: error: This card activates" },
    { RULES ("  hands: [{id: h, holds: 1, cards: [{id: a, section: center}]}]"), "9:54: error:" },
    { RULES ("  triggers: [{id: t, at: loss}]"), "9:14: error: A trigger needs" },
    { RULES ("  triggers: [{id: t, at: move, phase: x, do: {end: goes}}]"),
      "9:39: error: The sequence has no phase" },
    { RULES ("  triggers: [{id: t, at: turn-end, do: {grant: piece}}]"), "9:48: error: No piece does this" },
    { RULES ("  triggers: [{id: t, at: turn-end, do: {deal: h}}]"), "9:47: error: The rule set has no hand" },
    { RULES ("  triggers: [{id: t, at: move, steps: [{id: q, ask: piece, choices: [a, b]}]}]"),
      "9:53: error: Only an action can ask" },
    { RULES ("  triggers: [{id: t, at: move, do: {schedule: a, after: 1}}]\n"
             "  actions: [{id: a, steps: [{id: q, ask: piece, choices: [a, b]}]}]"),
      "9:47: error: This happens by itself" },
    { RULES ("  triggers: [{id: t, at: move, do: {deliver: pins, to: 1}}]"),
      "9:36: error: Say how many turns" },
    { RULES ("  triggers: [{id: t, at: move, do: {deliver: pins, after: 1}}]"),
      "9:46: error: Say what is delivered" },
    { RULES ("  triggers: [{id: t, at: move, do: {schedule: x, after: 1}}]"),
      "9:47: error: The rule set has no action" },
    { RULES ("  spotting: {range: target.pisn}"), "9:21: error:" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *problems = test_problems (cases[i][0]);

      assert_contains (problems, cases[i][1]);
    }
}

static void
test_random_play_ends_and_is_undone_and_reopened (gconstpointer name)
{
  test_random_games (name, 3);
}

static void
test_the_automatic_player_beats_the_random_one (gconstpointer name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);
  int won = 0;

  for (guint seed = 0; seed < 6; seed++)
    {
      g_autoptr (SandGame) game = test_start (scenario, seed + 1);
      g_autoptr (SandValue) winner = NULL;

      g_assert_true (sand_play_out (game, 1u << seed % 2, TRUE, NULL));
      winner = sand_dup (game, sand_key_named ("winner"));
      won += g_strcmp0 (sand_value_get_text (winner), seed % 2 == 0 ? "blue" : "red") == 0;
    }
  g_assert_cmpint (won, >=, 5);
}

static void
test_the_automatic_player_weighs_its_actions (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {size: [20, 20]}\n"
    "pieces: [{id: r1, side: red, kind: foot, at: [5, 8]}, {id: r2, side: red, kind: foot, at: [10, 8]},\n"
    "         {id: b1, side: blue, kind: foot, at: [8, 5]}]\n"
    "rule-set:\n  kinds: [{id: foot}]\n  values: [{id: men, type: track, default: 20}]\n  actions:\n"
    "    - {id: jeer, target: enemy, steps: [{dice: 1, need: 6, each-success: {change: target.men, by: -1}}]}\n"
    "    - {id: rush, target: enemy, steps: [{do: [{change: target.men, by: -8}, {change: men, by: -12}]}]}\n"
    "    - id: volley\n      several: true\n      target: enemy\n      steps:\n"
    "        - {id: aim, ask: piece, choices: [high, low]}\n"
    "        - {id: reply, ask: target, choices: [stand, duck]}\n"
    "        - {when: aim = low, do: {change: target.men, by: -3 * count(pieces)}}\n"
    "        - {when: reply = stand, do: {change: target.men, by: -1}}");

  test_do (game, "autoplay side=red");
  assert_piece (game, "b1", "men", "14");
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (game)), ==, 1);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/custom-sequence/a-die-of-command-points-pays-for-moves",
                   test_a_die_of_command_points_pays_for_moves);
  g_test_add_func ("/custom-sequence/a-command-roll-gives-up-to-three-moves",
                   test_a_command_roll_gives_up_to_three_moves);
  g_test_add_func ("/custom-sequence/a-blunder-ends-the-sides-turn", test_a_blunder_ends_the_sides_turn);
  g_test_add_func ("/custom-sequence/one-order-covers-moving-and-firing",
                   test_one_order_covers_moving_and_firing);
  g_test_add_func ("/custom-sequence/the-bag-has-a-die-for-each-living-unit",
                   test_the_bag_has_a_die_for_each_living_unit);
  g_test_add_func ("/custom-sequence/a-card-gives-a-piece-all-its-goes",
                   test_a_card_gives_a_piece_all_its_goes);
  g_test_add_func ("/custom-sequence/each-phase-has-its-own-sequence", test_each_phase_has_its_own_sequence);
  g_test_add_func ("/custom-sequence/a-card-from-the-hand-activates-a-section",
                   test_a_card_from_the_hand_activates_a_section);
  g_test_add_func ("/custom-sequence/a-card-has-a-condition-or-effects",
                   test_a_card_has_a_condition_or_effects);
  g_test_add_func ("/custom-sequence/dice-are-held-and-a-spent-deck-is-shuffled",
                   test_dice_are_held_and_a_spent_deck_is_shuffled);
  g_test_add_func ("/custom-sequence/triggers-run-at-their-moments", test_triggers_run_at_their_moments);
  g_test_add_func ("/custom-sequence/losses-spread-but-do-not-loop", test_losses_spread_but_do_not_loop);
  g_test_add_func ("/custom-sequence/an-order-arrives-after-its-delay",
                   test_an_order_arrives_after_its_delay);
  g_test_add_func ("/custom-sequence/an-action-is-scheduled-and-a-choice-delivered",
                   test_an_action_is_scheduled_and_a_choice_delivered);
  g_test_add_func ("/custom-sequence/a-piece-is-spotted-and-lost-from-sight",
                   test_a_piece_is_spotted_and_lost_from_sight);
  g_test_add_func ("/custom-sequence/a-correction-follows-a-triggers-die",
                   test_a_correction_follows_a_triggers_die);
  g_test_add_func ("/custom-sequence/slips-are-found-by-line-and-column",
                   test_slips_are_found_by_line_and_column);
  g_test_add_func ("/custom-sequence/the-automatic-player-weighs-its-actions",
                   test_the_automatic_player_weighs_its_actions);
  g_test_add_func ("/custom-sequence/an-event-sees-what-a-trigger-did",
                   test_an_event_sees_what_a_trigger_did);
  g_test_add_func ("/custom-sequence/on-a-grid-each-drag-uses-a-go", test_on_a_grid_each_drag_uses_a_go);
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *random =
        g_strconcat ("/custom-sequence/random-play-ends-and-is-undone-and-reopened/", games[i], NULL);
      g_autofree char *automatic =
        g_strconcat ("/custom-sequence/the-automatic-player-beats-the-random-one/", games[i], NULL);

      g_test_add_data_func (random, games[i], test_random_play_ends_and_is_undone_and_reopened);
      g_test_add_data_func (automatic, games[i], test_the_automatic_player_beats_the_random_one);
    }

  return g_test_run ();
}
