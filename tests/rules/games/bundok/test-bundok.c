/* Troops and characters in Bundok and Bayonet (B5 to B8, B24, B25).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define NO_MAP                                                                                               \
  "title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\npieces:\n"                                      \
  "  - {id: foot, side: red, kind: infantry, establishment: company}\n"                                      \
  "  - {id: horse, side: red, kind: cavalry}\n"                                                              \
  "  - {id: maxim, side: red, kind: artillery, weapon: machine-gun}\n"                                       \
  "  - {id: heavy, side: red, kind: artillery, establishment: heavy-battery}\n"                              \
  "  - {id: mules, side: red, kind: transport}\n"                                                            \
  "  - {id: mob, side: black, kind: infantry, figures: 12, weapon: hand-weapons}\n"

static void
test_establishments (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP);

  assert_piece (game, "foot", "figures", "5");
  assert_piece (game, "horse", "figures", "9");
  assert_piece (game, "maxim", "figures", "2");
  assert_piece (game, "heavy", "figures", "5");
  assert_piece (game, "heavy", "weapon", "heavy-gun");
}

static void
test_movement_dice (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP);

  assert_roll (test_do (game, "move piece=foot --force --dice 11"), 0, 3, 0);
  assert_piece (game, "foot", "allowance", "11");
  assert_piece (game, "foot", "at", "");
  assert_roll (test_do (game, "move piece=foot ground=rough --force"), 0, 2, 0);
  assert_roll (test_do (game, "move piece=horse --force"), 0, 4, 0);
  assert_roll (test_do (game, "move piece=heavy --force"), 0, 2, 0);
  assert_roll (test_do (game, "move piece=mules ground=rough --force"), 0, 1, 0);
}

static void
test_moving_on_the_map (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  test_do (game, "draw --dice KH");
  test_objects (game, "B5", "move piece=first to=20,39");
  test_do (game, "move piece=first to=40,22 --dice 7");
  assert_piece (game, "first", "at", "27,22");

  test_do (game, "move piece=guns --dice 5");
  test_do (game, "place piece=guns at=19,28");
  g_assert_cmpfloat (sand_view_get_reach (view, test_piece (game, "guns")).allowance, ==, 5);
  g_assert_cmpfloat (sand_view_get_reach (view, test_piece (game, "guns")).started_from.centre.x, ==, 16);

  assert_roll (test_do (game, "move piece=warband to=62,23 --force"), 0, 2, 0);
}

static void
test_rifle_fire (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice KH");
  test_objects (game, "B6", "fire piece=first target=warband range=25");
  test_objects (game, "B6", "fire piece=first target=guns range=5");
  assert_roll (test_do (game, "fire piece=first target=warband range=12 --dice 5"), 0, 11, 4);
  assert_piece (game, "warband", "figures", "25");
  assert_roll (test_do (game, "fire piece=first target=warband range=13 --force --dice 0"), 0, 11, 5);
  assert_roll (test_do (game, "fire piece=first target=warband range=13 cover=soft --force --dice 0"), 0, 11,
               6);
  assert_roll (test_do (game, "fire piece=first target=warband range=24 cover=hard --force --dice 0"), 0, 11,
               6);
}

static void
test_gunfire (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP);

  test_asks (game, "range", "fire piece=maxim target=mob --force");
  assert_roll (test_do (game, "fire piece=heavy target=mob range=30 --force --dice 0"), 0, 6, 4);
  test_do (game, "set piece=maxim figures=1");
  assert_roll (test_do (game, "fire piece=maxim target=mob range=13 --force --dice 6,0"), 1, 3, 5);

  test_do (game, "set weapons.heavy-gun.dice=20");
  test_do (game, "fire piece=heavy target=mob range=30 --force --dice 15");
  assert_piece (game, "mob", "figures", "0");
  assert_piece (game, "mob", "status", "destroyed");
}

static void
test_the_map_supplies_the_shot (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice KH");
  test_do (game, "place piece=first at=55,24");
  test_do (game, "place piece=warband at=70,24");
  test_objects (game, "B6", "fire piece=first target=warband");

  /* In the wood, and close: 4+, less 1 for soft cover. */
  test_do (game, "place piece=warband at=62,24");
  assert_roll (test_do (game, "fire piece=first target=warband --dice 0"), 0, 11, 5);

  test_do (game, "place piece=guns at=40,26");
  test_do (game, "place piece=warband at=55,26");
  test_objects (game, "B6", "fire piece=guns target=warband");
  test_do (game, "place piece=fort at=50,15");
  test_do (game, "fire piece=guns target=warband");
  sand_history_go_to (sand_game_get_history (game),
                      sand_history_get_length (sand_game_get_history (game)) - 2);
  test_objects (game, "B6", "fire piece=guns target=warband");

  test_do (game, "set follow-map=false");
  test_asks (game, "range", "fire piece=guns target=warband");
}

static void
test_charge (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP);
  SandStep *step = test_do (game, "charge piece=horse target=mob range=10 --force --dice 9");

  g_assert_cmpstr (step->outcome, ==, "falls-short");

  step = test_do (game, "charge piece=horse target=mob range=10 --force --dice 10,2,1,8");
  assert_roll (step, 1, 9, 4);
  assert_roll (step, 2, 6, 5);
  g_assert_cmpstr (step->outcome, ==, "attacker-wins");
  g_assert_true (test_says (step, "Mob fell back 8″"));
  assert_piece (game, "mob", "figures", "10");
  assert_piece (game, "horse", "figures", "8");

  /* Hand weapons and hard cover cancel, gunners fight as a crew, and a tie goes to the defender. */
  step = test_do (game, "charge piece=mob target=heavy range=3 cover=hard --force --dice 3,1,1,4");
  assert_roll (step, 1, 5, 5);
  assert_roll (step, 2, 3, 5);
  g_assert_cmpstr (step->outcome, ==, "defender-wins");
  g_assert_true (test_says (step, "Mob fell back 4″"));
}

static void
test_charge_without_a_range_asks (void)
{
  g_autoptr (SandGame) game = test_game_from_text (NO_MAP);

  test_asks (game, "reaches", "charge piece=foot target=mob --force");
  g_assert_cmpstr (test_do (game, "charge piece=foot target=mob reaches=no --force")->outcome, ==,
                   "falls-short");
}

static void
test_charge_on_the_map (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  SandBox first, warband;

  test_do (game, "place piece=warband at=30,22");
  test_do (game, "charge piece=warband target=first --force --dice 12,3,0,6");
  sand_piece_get_box (test_piece (game, "first"), &first);
  sand_piece_get_box (test_piece (game, "warband"), &warband);
  assert_piece (game, "first", "at", "14,22");
  g_assert_cmpfloat_with_epsilon (sand_box_distance (&first, &warband, NULL, NULL), 6, 0.01);
}

static void
test_morale_needs (void)
{
  static const int needs[][2] = { { 22, 3 }, { 16, 3 }, { 15, 4 }, { 8, 4 }, { 7, 5 } };
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "set piece=warband figures=23");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=warband --force")), ==, 1);
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    {
      test_do (game, "set piece=warband figures=%d", needs[i][0]);
      assert_roll (test_do (game, "move piece=warband --force --dice 6"), 0, 1, needs[i][1]);
    }

  /* Regulars with a character add 2, but a 1 still fails. */
  test_do (game, "set piece=first figures=5");
  assert_roll (test_do (game, "move piece=first --force --dice 6"), 0, 1, 3);
  test_do (game, "set piece=first figures=15");
  assert_roll (test_do (game, "move piece=first --force --dice 6"), 0, 1, 2);

  test_do (game, "set piece=crew figures=1");
  g_assert_cmpuint (test_count_rolls (test_do (game, "fire piece=crew target=first range=5 --force")), ==, 1);
}

static void
test_failing_morale (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "set piece=first figures=10");
  test_do (game, "draw --dice 2H");
  test_do (game, "fire piece=first target=warband range=5 --dice 1,5");
  assert_value (game, "activations-left", "0");
  assert_piece (game, "warband", "figures", "30");
  assert_piece (game, "first", "at", "15,22");

  test_do (game, "move piece=first --force --dice 6");
  test_do (game, "move piece=first --force --dice 1");
  assert_piece (game, "first", "status", "ok");
  test_do (game, "move piece=first --force --dice 1");
  assert_piece (game, "first", "status", "routed");
  assert_piece (game, "pell", "with", "");
  assert_piece (game, "pell", "status", "ok");
}

static void
test_character_card (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_objects (game, "B1", "play-character piece=pell");
  test_do (game, "draw --dice 2H");
  g_assert_true (test_says (test_do (game, "play-character piece=pell"), "follow him anywhere"));
  test_objects (game, "B24", "play-character piece=pell");
  assert_roll (test_do (game, "fire piece=first target=warband range=12 --dice 0"), 0, 11, 3);

  test_do (game, "draw --dice 3H");
  test_do (game, "play-character piece=pell effect=roll-again roll=fire");
  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=first")), ==, 1);
  test_do (game, "fire piece=first target=warband range=12 --force --dice 1,4");
  assert_piece (game, "warband", "figures", "26");

  test_do (game, "draw --dice 4H");
  test_asks (game, "text", "play-character piece=pell effect=note");
  g_assert_true (test_says (test_do (game, "play-character piece=pell effect=note text=Parley"), "Parley"));
}

static void
test_character_changes_unit (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice 2H");
  test_objects (game, "B24", "join piece=pell unit=warband");
  test_do (game, "move piece=pell to=16,26 --dice 12");
  assert_piece (game, "pell", "with", "");
  assert_piece (game, "first", "at", "20,22");
  test_do (game, "draw --dice 3H");
  test_do (game, "join piece=pell unit=guns");
  assert_piece (game, "pell", "with", "guns");
}

static void
test_character_history (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "amend-character piece=pell event=Wounded traits=caution");
  test_do (game, "set piece=pell statement='He leads from behind.'");
  test_do (game, "set piece=pell figures=0");
  assert_piece (game, "pell", "traits", "caution");
  assert_piece (
    game, "pell", "history",
    "Wounded, Once known for heroism, initiative, "
    "The card used to read “Men who can see him will follow him anywhere.”, Fell at Bundok proving ground");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/bundok/B4/regular-units-have-their-establishment", test_establishments);
  g_test_add_func ("/bundok/B5/each-arm-has-its-movement-dice", test_movement_dice);
  g_test_add_func ("/bundok/B5/a-move-goes-as-far-as-its-dice", test_moving_on_the_map);
  g_test_add_func ("/bundok/B6/small-arms-roll-a-die-for-two-figures", test_rifle_fire);
  g_test_add_func ("/bundok/B6/guns-roll-the-table-of-dice", test_gunfire);
  g_test_add_func ("/bundok/B6/the-map-supplies-range-sight-and-cover", test_the_map_supplies_the_shot);
  g_test_add_func ("/bundok/B7/the-side-that-loses-more-falls-back", test_charge);
  g_test_add_func ("/bundok/B7/without-a-range-the-umpire-is-asked", test_charge_without_a_range_asks);
  g_test_add_func ("/bundok/B7/on-the-map-chargers-close-and-losers-go-back", test_charge_on_the_map);
  g_test_add_func ("/bundok/B8/losses-raise-the-number-needed", test_morale_needs);
  g_test_add_func ("/bundok/B8/failing-twice-running-is-a-rout", test_failing_morale);
  g_test_add_func ("/bundok/B24/a-card-sways-one-roll", test_character_card);
  g_test_add_func ("/bundok/B24/a-character-can-change-unit", test_character_changes_unit);
  g_test_add_func ("/bundok/B25/a-card-keeps-its-history", test_character_history);
  return g_test_run ();
}
