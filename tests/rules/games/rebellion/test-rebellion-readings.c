/* Our readings of the 1857 rules where their chapters meet, each on the smallest table that shows it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define NO_MAP ""
#define ON_MAP "map: {size: [72, 48], terrain: [{kind: wall, path: [[50, 28], [60, 28]]}]}\n"

static SandGame *
start (const char *phase, const char *map, const char *pieces)
{
  g_autofree char *text = g_strdup_printf ("title: Readings\nrules: rebellion\ngame: {phase: %s}\n%s"
                                           "sides: [{id: a}, {id: b}]\npieces: [%s]\n",
                                           phase, map, pieces);

  return test_game_from_text (text);
}

static void
assert_chance (SandGame *game, const char *command, const char *outcome, double chance)
{
  g_autoptr (SandOdds) odds = test_odds (game, command);

  g_assert_cmpfloat_with_epsilon (test_chance (odds, outcome), chance, 1e-12);
}

/* The first line of working that contains @words has this citation. */
static void
assert_cites (SandStep *step, const char *words, const char *citation)
{
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = sand_line_translate (line);

      if (strstr (text, words) != NULL)
        {
          g_assert_cmpstr (line->citation, ==, citation);
          return;
        }
    }

  g_error ("No line says “%s”", words);
}

static gboolean
asks_who_moved (SandGame *game)
{
  g_autoptr (SandRequest) request = test_request (game, "next");
  const SandAction *next = sand_request_get_action (request);

  return next->arguments[sand_action_find_argument (next, sand_key_named ("moved"))].matters (request)
         && sand_request_get (request, sand_key_named ("moved")) == NULL;
}

static void
test_every_hit_shortens_a_charge (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 3},"
                                     "{id: guns, side: b, kind: artillery, troops: rebel, ce: 3},");
  /* CE 4 and a 4 make eight inches, and three hits leave five. */
  test_do (game, "move piece=f charge=t --dice 4");
  test_do (game, "next");
  test_do (game, "fire piece=guns target=f range=8 --dice 3");
  test_do (game, "next");
  test_do (game, "next");
  g_assert_cmpstr (test_do (game, "charge piece=f range=5.1 fire=false")->outcome, ==, "falls-short");
  sand_history_undo (sand_game_get_history (game));

  g_assert_cmpstr (test_do (game, "charge piece=f range=5 fire=false")->outcome, ==, "melee");
}

static void
test_shot_at_own_charger (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: irregular, ce: 3},");
  SandStep *step;

  test_do (game, "move piece=f charge=t --dice 4");
  test_do (game, "next");
  test_objects (game, "R15", "fire piece=t target=f range=2");
  test_objects (game, "R3", "fire piece=t target=f range=6 moved=true");
  assert_roll (test_do (game, "fire piece=t target=f range=6 --dice 2"), 0, 3, 5);
  test_do (game, "next");
  test_do (game, "next");
  g_assert_cmpstr (test_do (game, "charge piece=f range=6")->outcome, ==, "melee");
  step = test_do (game, "melee piece=f");
  assert_roll (step, 0, 2, 4);
  assert_roll (step, 1, 3, 5);
}

static void
test_point_blank_in_any_phase (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 3},");
  test_do (game, "move piece=f charge=t --dice 4");
  test_do (game, "next");
  assert_roll (test_do (game, "fire piece=t target=f range=2 --dice 2"), 0, 6, 5);
  assert_piece (game, "f", "melee-hits", "2");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "next");
  test_do (game, "next");
  assert_roll (test_do (game, "fire piece=t target=f range=2 --dice 2"), 0, 6, 5);
  assert_piece (game, "t", "fired-at-chargers", "true");
  g_assert_cmpstr (test_do (game, "charge piece=f range=7")->outcome, ==, "falls-short");
}

static void
test_fire_at_the_closest (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 6},"
                                     "{id: t, side: b, kind: infantry, troops: irregular, ce: 4},");
  test_do (game, "move piece=f charge=t --dice 4");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  assert_roll (test_do (game, "charge piece=f range=11.5"), 0, 4, 5);
  sand_history_undo (sand_game_get_history (game));

  /* Half of twelve inches leaves 5.5, which is long range: 6+, and 1 worse at chargers. */
  test_objects (game, "R15", "charge piece=f range=11.5 fire-range=6");
  test_do (game, "charge piece=f range=11.5 fire-range=5.5");
  assert_piece (game, "t", "fired", "false");
  assert_roll (test_do (game, "melee piece=f"), 1, 4, 4);
}

static void
test_hopeless_volley (void)
{
  g_autoptr (SandGame) game = start ("stationary-fire", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 3},");
  g_assert_true (test_says (test_do (game, "fire piece=f target=t range=10 cover=hard"), "did not fire"));
  assert_roll (test_do (game, "fire piece=f target=t range=10"), 0, 4, 5);
}

static void
test_head_on (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: irregular, ce: 3},"
                                     "{id: l, side: b, kind: leader, troops: irregular, ldr: 2, with: t},");
  /* Eight inches and six. Honour is 1 for advancing, 5 for trying and 10 for being first. */
  test_do (game, "move piece=f charge=t --dice 4");
  test_do (game, "move piece=t charge=f --dice 3,3");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  g_assert_cmpstr (test_do (game, "charge piece=f range=14")->outcome, ==, "melee");
  assert_piece (game, "l", "honour", "16");
  sand_history_undo (sand_game_get_history (game));

  g_assert_cmpstr (test_do (game, "charge piece=t range=14")->outcome, ==, "melee");
  assert_piece (game, "l", "honour", "16");
  sand_history_undo (sand_game_get_history (game));

  g_assert_cmpstr (test_do (game, "charge piece=f range=14.1")->outcome, ==, "falls-short");
}

static void
test_declared_first (void)
{
  g_autoptr (SandGame) game = start ("move", ON_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4, at: [30, 30]},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 3, at: [30, 22]},"
                                     "{id: u, side: b, kind: infantry, troops: rebel, ce: 3, at: [36, 24]},");
  test_do (game, "move piece=f");
  test_objects (game, "R9", "move piece=f charge=t to=30,24");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "move piece=f charge=t");
  test_do (game, "next");
  test_do (game, "next");
  test_objects (game, "R10", "fire piece=f target=t");
  test_do (game, "next");
  test_objects (game, "R9", "charge piece=f target=u");
}

static void
test_own_advantage (void)
{
  g_autoptr (SandGame) game = start (
    "melee", ON_MAP,
    "{id: front, side: a, kind: infantry, troops: loyal, ce: 3, at: [30, 18], facing: 180, fighting: t},"
    "{id: rear, side: a, kind: infantry, troops: loyal, ce: 3, at: [30, 22], fighting: t},"
    "{id: t, side: b, kind: infantry, troops: rebel, ce: 6, at: [30, 20], fighting: front},");
  /* Three sure hits and three dice against six: four or more heads from nine coins. */
  assert_chance (game, "melee piece=rear", "attacker-wins", 191.0 / 256);
  assert_chance (game, "melee piece=front", "attacker-wins", 191.0 / 256);
  assert_chance (game, "melee piece=t", "defender-wins", 191.0 / 256);

  test_do (game, "set follow-map=false");
  assert_chance (game, "melee piece=rear advantage=major", "attacker-wins", 191.0 / 256);
  assert_chance (game, "melee piece=front major=rear", "attacker-wins", 191.0 / 256);
}

static void
test_obstacle (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 6},");
  SandStep *step;

  test_do (game, "move piece=f charge=t");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "charge piece=f range=2 fire=false obstacle=true");
  step = test_do (game, "melee piece=t");
  assert_roll (step, 0, 6, 4);
  assert_roll (step, 1, 2, 4);
}

static void
test_melee_waits (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: g, side: a, kind: infantry, troops: loyal, ce: 4},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 6},"
                                     "{id: u, side: b, kind: infantry, troops: rebel, ce: 6},");
  test_do (game, "move piece=f charge=t");
  test_do (game, "move piece=g charge=t");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "charge piece=f range=2 fire=false");
  test_objects (game, "R21", "melee piece=f");
  test_do (game, "charge piece=g range=2");
  test_objects (game, "R21", "melee piece=f target=u");
  assert_roll (test_do (game, "melee piece=f"), 1, 4, 4);
}

static void
test_leader_bayonet (void)
{
  g_autoptr (SandGame) game =
    start ("melee", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: european, ce: 4, charging: t},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 4},"
           "{id: l, side: a, kind: leader, troops: irregular, ldr: 7, with: f, fights: true},"
           "{id: m, side: b, kind: leader, troops: irregular, ldr: 5, with: t},");
  assert_roll (test_do (game, "charge piece=f range=4 fire=false"), 1, 7, 4);
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "set piece=m fights=true");
  g_assert_cmpstr (test_do (game, "charge piece=f range=4 fire=false --dice 4,5")->outcome, ==, "melee");
  assert_roll (sand_history_get_last (sand_game_get_history (game)), 1, 7, 5);
}

static void
test_leader_square (void)
{
  g_autoptr (SandGame) game =
    start ("melee", NO_MAP,
           "{id: f, side: a, kind: cavalry, troops: irregular, ce: 2, charging: t},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 3, formation: square},"
           "{id: l, side: a, kind: leader, troops: irregular, ldr: 5, with: f, fights: true},"
           "{id: m, side: b, kind: leader, troops: irregular, ldr: 6, with: t},");
  g_assert_cmpstr (test_do (game, "charge piece=f range=4 fire=false")->outcome, ==, "melee");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "set piece=m fights=true");
  g_assert_cmpstr (test_do (game, "charge piece=f range=4 fire=false")->outcome, ==, "bounces");
  assert_piece (game, "f", "disorder", "6");
  sand_history_undo (sand_game_get_history (game));

  /* 1 + 5 + 10, 7 for fighting, and twice the square's CE. */
  test_do (game, "set piece=m fights=false");
  test_do (game, "set piece=l ldr=7");
  g_assert_cmpstr (test_do (game, "charge piece=f range=4 fire=false --dice 4,4,4,7")->outcome, ==,
                   "target-breaks");
  assert_piece (game, "l", "honour", "29");
  assert_piece (game, "t", "disorder", "7");
}

static void
test_square_among_others (void)
{
  g_autoptr (SandGame) game =
    start ("melee", NO_MAP,
           "{id: f, side: a, kind: cavalry, troops: loyal, ce: 2, charging: t},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 3, status: reluctant},"
           "{id: u, side: b, kind: infantry, troops: rebel, ce: 3, formation: square},");
  g_assert_cmpstr (test_do (game, "charge piece=f also=u range=2 fire=false")->outcome, ==, "bounces");
  assert_piece (game, "t", "status", "reluctant");
}

static void
test_honour_for_breaking (void)
{
  g_autoptr (SandGame) game =
    start ("melee", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: irregular, ce: 3, charging: t},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 4, status: reluctant},"
           "{id: l, side: a, kind: leader, troops: irregular, ldr: 3, with: f, fights: true},");
  test_do (game, "charge piece=f range=4 fire=false --dice 4,4,6");
  assert_piece (game, "l", "honour", "30");
}

static void
test_control_singly (void)
{
  g_autoptr (SandGame) game =
    start ("control", ON_MAP,
           "{id: f, side: a, kind: infantry, troops: rebel, ce: 3, disorder: 10, at: [30, 30]},"
           "{id: x, side: a, kind: infantry, troops: rebel, ce: 3, disorder: 4, at: [40, 30]},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 3, advancing: true, at: [36, 26]},");
  test_do (game, "control piece=f");
  test_do (game, "control piece=x");
  assert_piece (game, "f", "pressed", "true");
  assert_piece (game, "x", "charging", "t");
}

static void
test_far_enemy (void)
{
  g_autoptr (SandGame) game =
    start ("control", ON_MAP,
           "{id: f, side: a, kind: infantry, troops: rebel, ce: 3, disorder: 10, at: [4, 44]},"
           "{id: x, side: a, kind: infantry, troops: rebel, ce: 3, advancing: true, at: [10, 44]},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 3, advancing: true, at: [66, 4]},");
  test_do (game, "control");
  assert_piece (game, "f", "pressed", "true");
}

static void
test_nearest_enemy_is_asked (void)
{
  g_autoptr (SandGame) game =
    start ("control", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: rebel, ce: 3, disorder: 10},"
           "{id: g, side: a, kind: infantry, troops: rebel, ce: 3, disorder: 10, advancing: true},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 3, advancing: true},");
  test_asks (game, "enemy-advancing", "control piece=f");
  test_do (game, "control piece=f enemy-advancing=true");
  assert_piece (game, "f", "pressed", "true");
  sand_history_undo (sand_game_get_history (game));

  test_asks (game, "enemy-advancing", "control");
  test_asks (game, "pressed", "control enemy-advancing=true");
  test_do (game, "control pressed=g");
  assert_piece (game, "f", "pressed", "");
  assert_piece (game, "g", "pressed", "true");
}

static void
test_excited_fire (void)
{
  g_autoptr (SandGame) game =
    start ("move", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: loyal, ce: 4, status: excited, disorder: 1},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 4, order: stand},");
  test_do (game, "move --dice 5");
  test_do (game, "next");
  test_do (game, "next");
  test_objects (game, "R10", "fire piece=f target=t range=5");

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "order piece=f order=half");
  test_do (game, "move --dice 5");
  assert_piece (game, "f", "allowance", "3.5");
  test_do (game, "next");
  test_do (game, "next");
  assert_roll (test_do (game, "fire piece=f target=t range=5"), 0, 4, 5);
}

static void
test_honour_for_advancing (void)
{
  g_autoptr (SandGame) game =
    start ("move", ON_MAP,
           "{id: f, side: a, kind: infantry, troops: irregular, ce: 4, at: [30, 30], facing: 180},"
           "{id: t, side: b, kind: infantry, troops: loyal, ce: 4, at: [30, 5]},"
           "{id: l, side: a, kind: leader, troops: irregular, ldr: 4, with: f},");
  test_do (game, "move piece=f to=30,36 --dice 7");
  assert_piece (game, "l", "honour", "0");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "move piece=f to=30,24 --dice 7");
  assert_piece (game, "l", "honour", "1");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "move piece=f --dice 7");
  assert_piece (game, "l", "honour", "0");
  test_do (game, "advance pieces=f distance=5");
  assert_piece (game, "l", "honour", "0");

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "set follow-map=false");
  test_do (game, "move piece=f advancing=false");
  assert_piece (game, "l", "honour", "0");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "order piece=f order=retire");
  test_do (game, "move");
  assert_piece (game, "f", "moved", "true");
  assert_piece (game, "l", "honour", "0");
}

static void
test_two_leaders (void)
{
  g_autoptr (SandGame) game = start ("rally", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: rebel, ce: 2, disorder: 9},"
                                     "{id: l, side: a, kind: leader, troops: irregular, ldr: 4, with: f},"
                                     "{id: m, side: a, kind: leader, troops: irregular, ldr: 3, with: f},");
  assert_roll (test_do (game, "rally piece=f"), 0, 9, 2);
}

static void
test_rally_rows (void)
{
  g_autoptr (SandGame) game =
    start ("rally", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: rebel, ce: 4, disorder: 3},"
           "{id: g, side: a, kind: infantry, troops: rebel, ce: 4, disorder: 3, last-melee: lost},");
  g_autoptr (SandRequest) request = test_request (game, "rally --dice 1/2/5/6/6");
  const SandAction *rally = sand_request_get_action (request);
  const SandProperty *fields =
    rally->arguments[sand_action_find_argument (rally, sand_key_named ("rows"))].property.item->fields;
  SandValue *row = sand_value_new_record (
    fields, (SandValue *[]){ sand_value_new_text ("f"), sand_value_new_int (1), NULL });
  g_autoptr (SandVerdict) verdict = NULL;

  sand_request_set (request, sand_key_named ("rows"), sand_value_new_list (&row, 1));
  verdict = sand_request_perform (request);
  assert_roll (verdict->step, 0, 5, 4);
  assert_roll (verdict->step, 1, 3, 4);
  assert_piece (game, "f", "disorder", "1");
}

static void
test_who_moved (void)
{
  g_autoptr (SandGame) game = start ("move", NO_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4, order: stand},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 4},");
  g_assert_true (asks_who_moved (game));
  test_do (game, "next moved=true");
  assert_piece (game, "f", "moved", "false");
  assert_roll (test_do (game, "fire piece=f target=t range=4"), 0, 4, 4);
  sand_history_undo (sand_game_get_history (game));

  assert_roll (test_do (game, "fire piece=f target=t range=4 target-moved=false"), 0, 4, 3);

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "next");
  g_assert_false (asks_who_moved (game));
  assert_roll (test_do (game, "fire piece=f target=t range=4 target-moved=true --dice 0"), 0, 4, 4);
  assert_piece (game, "t", "moved", "true");
  sand_history_undo (sand_game_get_history (game));

  test_do (game, "next");
  assert_roll (test_do (game, "fire piece=f target=t range=4 moved=true"), 0, 4, 4);

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "move");
  g_assert_false (asks_who_moved (game));
}

static void
test_lapses (void)
{
  g_autoptr (SandGame) game =
    start ("rally", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: loyal, ce: 4},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 4},"
           "{id: x, side: b, kind: infantry, troops: rebel, ce: 2, disorder: 9, status: broken},");
  g_assert_true (test_says (test_do (game, "next"), "X did not roll to rally"));
  test_objects (game, "R5", "next");
  test_do (game, "control");
  test_do (game, "next");
  test_do (game, "declare piece=f target=t");
  test_do (game, "next");
  test_objects (game, "R8", "next");
  test_do (game, "move piece=x");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  test_objects (game, "R3", "next");
  test_do (game, "charge piece=f range=2 fire=false");
  test_objects (game, "R3", "next");
  test_do (game, "melee piece=f");
  test_do (game, "next");
  assert_value (game, "turn", "2");
}

static void
test_drags (void)
{
  g_autoptr (SandGame) game = start ("move", ON_MAP,
                                     "{id: f, side: a, kind: infantry, troops: loyal, ce: 4, at: [30, 30]},"
                                     "{id: g, side: a, kind: infantry, troops: loyal, ce: 4, at: [10, 30]},"
                                     "{id: w, side: a, kind: infantry, troops: loyal, ce: 4, at: [55, 30]},"
                                     "{id: t, side: b, kind: infantry, troops: rebel, ce: 3, at: [10, 10]},");
  test_do (game, "move piece=f --dice 4");
  test_objects (game, "R3", "move piece=f");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=f to=30,22")), ==, 0);
  assert_piece (game, "f", "at", "30,22");
  test_objects (game, "R3", "move piece=f to=30,20");

  test_do (game, "move piece=g charge=t --dice 4");
  test_objects (game, "R9", "move piece=g to=10,35");
  test_do (game, "move piece=g to=10,25");
  assert_piece (game, "g", "at", "10,25");
  test_objects (game, "R3", "move piece=g to=10,24");

  /* The wall halves eight inches. */
  test_do (game, "move piece=w to=55,22 --dice 4");
  assert_piece (game, "w", "at", "55,26");
}

static void
test_drags_out_of_hand (void)
{
  g_autoptr (SandGame) game =
    start ("move", ON_MAP,
           "{id: e, side: a, kind: infantry, troops: loyal, ce: 4, status: excited, at: [10, 30]},"
           "{id: r, side: a, kind: infantry, troops: loyal, ce: 4, status: reluctant, at: [20, 30]},"
           "{id: x, side: a, kind: infantry, troops: loyal, ce: 4, status: broken, at: [30, 30]},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 3, at: [20, 10]},");
  test_objects (game, "R6", "move piece=e to=10,38");
  test_objects (game, "R7", "move piece=r to=20,24");
  test_objects (game, "R8", "move piece=x to=30,24");
  test_do (game, "move piece=x to=30,38 --dice 4");
  assert_piece (game, "x", "at", "30,38");
}

static void
test_hidden (void)
{
  g_autoptr (SandGame) game =
    start ("move", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: loyal, ce: 4, hidden-from: [b]},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 4},");
  test_objects (game, NULL, "move piece=t charge=f");
  test_do (game, "next");
  test_objects (game, NULL, "fire piece=t target=f range=4");
  test_objects (game, NULL, "fire piece=f target=t range=4");
  test_do (game, "fire piece=f target=t range=4 reveal=true");
  assert_piece (game, "f", "hidden-from", "");

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "move piece=f charge=t");
  test_do (game, "next");
  test_do (game, "next");
  test_do (game, "next");
  test_objects (game, NULL, "charge piece=f range=2 fire=false");
  test_do (game, "charge piece=f range=2 fire=false reveal=false --force");
  assert_piece (game, "f", "hidden-from", "b");
  test_objects (game, NULL, "melee piece=t");
  test_do (game, "melee piece=t reveal=true");
  assert_piece (game, "f", "hidden-from", "");
}

static void
test_marks (void)
{
  g_autoptr (SandGame) game =
    start ("honour", NO_MAP,
           "{id: f, side: a, kind: infantry, troops: european, ce: 3, disorder: 3},"
           "{id: h, side: b, kind: cavalry, troops: rebel, ce: 3},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 2},"
           "{id: l, side: b, kind: leader, troops: irregular, ldr: 2, with: h, wing: left},");
  SandStep *step;

  step = test_do (game, "next");
  assert_cites (step, "place in the army", "R23 R");
  step = test_do (game, "fire piece=f target=h range=4 --force --dice 0");
  assert_cites (step, "Depth of the target", "R14 R");
  assert_cites (step, "The target stood", "R14 T");
  test_do (game, "set phase=move");
  step = test_do (game, "move");
  assert_cites (step, "H may move", "R9 R");
  assert_cites (step, "T may move", "R9 T");
  step = test_do (game, "melee piece=f target=h obstacle=true --force --dice 1,1");
  assert_cites (step, "halves CE", "R19 T");
  assert_cites (step, "rounded up", "R19 R");
  assert_cites (step, "always has one die", "R19 R");
  assert_cites (step, "for the result", "R21 S");
  sand_history_undo (sand_game_get_history (game));

  step = test_do (game, "charge piece=f target=t range=2 fire=false --force --dice 5,3");
  assert_cites (step, "T broke", "R18 T");
  assert_cites (step, "dropped to CE", "R8 R");
  test_do (game, "set piece=l status=killed");
  step = test_do (game, "heir piece=l");
  assert_cites (step, "one less LDR", "R24 T");
  assert_cites (step, "starts below", "R24 R");
}

static void
test_breaking_together (void)
{
  g_autoptr (SandGame) game = start ("control", NO_MAP,
                                     "{id: f, side: a, kind: infantry, ce: 3, disorder: 10, fighting: t},"
                                     "{id: g, side: a, kind: infantry, ce: 3, fighting: t},"
                                     "{id: t, side: b, kind: infantry, ce: 3, disorder: 10, fighting: f},");

  test_do (game, "control piece=f");
  assert_piece (game, "t", "fighting", "g");
  test_do (game, "remove piece=g");
  test_do (game, "control piece=t");
  assert_piece (game, "f", "status", "broken");
  assert_piece (game, "t", "status", "broken");
}

static void
test_loaded_gun (void)
{
  g_autoptr (SandGame) game =
    start ("move", NO_MAP,
           "{id: tr, side: a, kind: train, armoured: true, stock: [{id: w, type: gun-wagon}]},"
           "{id: g, side: a, kind: artillery, troops: loyal, ce: 4, in: w},"
           "{id: t, side: b, kind: infantry, troops: rebel, ce: 4, moved: true},");

  test_do (game, "move piece=tr");
  test_do (game, "next");
  test_objects (game, "R3", "fire piece=g target=t range=5");
  test_do (game, "next");
  test_objects (game, "B12", "fire piece=g target=t range=5");

  sand_history_go_to (sand_game_get_history (game), 0);
  test_do (game, "next");
  assert_roll (test_do (game, "fire piece=tr target=t range=5"), 0, 8, 4);
  test_objects (game, "R15", "fire piece=g target=t range=5");
}

static void
test_dragging_structures (void)
{
  g_autoptr (SandGame) game = start ("move", ON_MAP,
                                     "{id: serai, kind: building, size: [6, 4], at: [10, 10]},"
                                     "{id: f, side: a, kind: infantry, ce: 4, at: [30, 30]},"
                                     "{id: t, side: b, kind: infantry, ce: 4, at: [30, 26]},");

  test_objects (game, NULL, "move piece=serai to=20,10");
  test_objects (game, "R9", "move piece=f to=30,22 --dice 4");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rebellion-readings/R15/every-hit-shortens-a-charge", test_every_hit_shortens_a_charge);
  g_test_add_func ("/rebellion-readings/R15/a-shot-at-ones-charger-is-fire-at-chargers",
                   test_shot_at_own_charger);
  g_test_add_func ("/rebellion-readings/R15/regulars-fire-point-blank-in-any-phase",
                   test_point_blank_in_any_phase);
  g_test_add_func ("/rebellion-readings/R15/irregulars-fire-at-the-closest", test_fire_at_the_closest);
  g_test_add_func ("/rebellion-readings/R14/a-volley-that-cannot-hit-is-not-fired", test_hopeless_volley);
  g_test_add_func ("/rebellion-readings/R15/two-who-charge-each-other-meet-whichever-is-named", test_head_on);
  g_test_add_func ("/rebellion-readings/R9/a-charge-is-declared-before-the-dice", test_declared_first);
  g_test_add_func ("/rebellion-readings/R20/each-unit-has-its-own-advantage", test_own_advantage);
  g_test_add_func ("/rebellion-readings/R19/the-obstacle-hinders-whoever-charged", test_obstacle);
  g_test_add_func ("/rebellion-readings/R21/a-melee-waits-for-its-chargers", test_melee_waits);
  g_test_add_func ("/rebellion-readings/R18/a-leader-who-fights-gives-his-ldr-to-the-bayonet",
                   test_leader_bayonet);
  g_test_add_func ("/rebellion-readings/R17/a-leader-who-fights-gives-his-ldr-at-a-square",
                   test_leader_square);
  g_test_add_func ("/rebellion-readings/R17/a-square-bounces-cavalry-whichever-unit-is-named",
                   test_square_among_others);
  g_test_add_func ("/rebellion-readings/R23/breaking-a-reluctant-unit-earns-honour",
                   test_honour_for_breaking);
  g_test_add_func ("/rebellion-readings/R6/control-of-one-unit-has-the-sheets-consequences",
                   test_control_singly);
  g_test_add_func ("/rebellion-readings/R7/the-nearest-enemy-counts-however-far", test_far_enemy);
  g_test_add_func ("/rebellion-readings/R7/with-no-map-the-umpire-is-asked-about-the-nearest-enemy",
                   test_nearest_enemy_is_asked);
  g_test_add_func ("/rebellion-readings/R10/an-excited-unit-fires-only-at-half-speed", test_excited_fire);
  g_test_add_func ("/rebellion-readings/R23/honour-for-advancing-needs-a-move-towards-the-enemy",
                   test_honour_for_advancing);
  g_test_add_func ("/rebellion-readings/R4/each-leader-adds-his-dice", test_two_leaders);
  g_test_add_func ("/rebellion-readings/R4/a-row-of-the-sheet-takes-its-advantages", test_rally_rows);
  g_test_add_func ("/rebellion-readings/R14/with-no-map-the-umpire-says-who-moved", test_who_moved);
  g_test_add_func ("/rebellion-readings/R3/nothing-that-must-happen-lapses-in-silence", test_lapses);
  g_test_add_func ("/rebellion-readings/R9/a-drag-spends-the-move-that-was-rolled", test_drags);
  g_test_add_func ("/rebellion-readings/R6-R8/a-unit-out-of-hand-is-not-dragged-at-will",
                   test_drags_out_of_hand);
  g_test_add_func ("/rebellion-readings/hidden-units-are-not-attacked-and-do-not-attack-unseen", test_hidden);
  g_test_add_func ("/rebellion-readings/each-line-carries-its-own-mark", test_marks);
  g_test_add_func ("/rebellion-readings/R7/reluctant-units-in-one-melee-both-break", test_breaking_together);
  g_test_add_func ("/rebellion-readings/B12/a-loaded-gun-is-its-trains-armament", test_loaded_gun);
  g_test_add_func ("/rebellion-readings/a-building-stays-put-and-an-enemy-bars-the-way",
                   test_dragging_structures);
  return g_test_run ();
}
