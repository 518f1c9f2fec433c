/* Those inside a wagon, a boat or a building: loading, armament and wrecks (B12, B23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define TROOP_TRAIN                                                                                          \
  "{id: mail, side: a, kind: train, stock: [{id: coach}]},"                                                  \
  "{id: one, side: a, kind: infantry, figures: 5, in: coach},"                                               \
  "{id: two, side: a, kind: infantry, figures: 5, in: coach},"                                               \
  "{id: three, side: a, kind: infantry, figures: 5, in: coach},"                                             \
  "{id: pell, side: a, kind: character, with: three}"
#define GUN_AND_FOE                                                                                          \
  "{id: gun, side: a, kind: artillery, figures: 4, weapon: field-gun, in: mount},"                           \
  "{id: foe, side: b, kind: infantry, figures: 20}"
#define GUN_TRAIN "{id: vehicle, side: a, kind: train, stock: [{id: mount, type: gun-wagon}]}," GUN_AND_FOE

static void
test_one_move_unloads_any_number (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", TROOP_TRAIN);

  test_do (game, "unload piece=mail cargo=one");
  test_do (game, "unload piece=coach cargo=two");
  assert_value (game, "activations-left", "1");
  test_objects (game, "B2", "move piece=mail");
  test_objects (game, "B2", "load piece=mail cargo=one");

  test_do (game, "pass");
  test_do (game, "draw --dice 2S");
  test_objects (game, "B1", "unload piece=mail cargo=three");
}

static void
test_one_move_loads_any_number (void)
{
  g_autoptr (SandGame) game =
    test_bundok_game ("", "{id: dhow, side: a, kind: boat}, {id: one, side: a, kind: infantry, figures: 5},"
                          "{id: two, side: a, kind: infantry, figures: 5}");

  test_do (game, "pass");
  test_do (game, "draw --dice 2H");
  test_do (game, "load piece=dhow cargo=one");
  test_do (game, "load piece=dhow cargo=two");
  assert_piece (game, "dhow", "aboard", "10");
}

static void
test_nobody_steps_off_by_himself (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", TROOP_TRAIN ", {id: walkers, side: a, kind: infantry}");

  test_objects (game, "B12", "move piece=pell");
  test_objects (game, "B12", "join piece=pell unit=walkers");
  test_objects (game, "B12", "leave piece=one");
  test_do (game, "join piece=pell unit=one");
}

static void
test_a_loaded_gun_fires_only_when_stationary (void)
{
  g_autoptr (SandGame) train = test_bundok_game ("", GUN_TRAIN);
  g_autoptr (SandGame) ship =
    test_bundok_game ("", "{id: mount, side: a, kind: boat, purpose: warship}," GUN_AND_FOE);

  test_do (train, "move piece=vehicle --dice 14");
  test_objects (train, "B12", "fire piece=gun target=foe range=10");
  test_do (ship, "fire piece=gun target=foe range=10");
  test_objects (ship, "B2", "move piece=mount");
  test_objects (ship, "B2", "fire piece=mount target=foe range=10");
}

static void
test_a_vehicle_fires_its_loaded_gun (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", GUN_TRAIN);

  assert_roll (test_do (game, "fire piece=vehicle target=foe range=10"), 0, 4, 4);
  test_do (game, "set piece=gun figures=2");
  assert_roll (test_do (game, "fire piece=vehicle target=foe range=10 --force"), 0, 2, 4);
}

static void
test_a_character_is_at_risk_with_the_rest (void)
{
  g_autoptr (SandGame) game = test_bundok_game (
    "", "{id: hut, kind: building}, {id: foot, side: a, kind: infantry, figures: 5, in: hut},"
        "{id: kingsley, side: a, kind: character, with: foot}");
  SandStep *step = test_do (game, "set piece=hut structure=0 --dice 2,1");

  assert_roll (step, 0, 5, 3);
  assert_roll (step, 1, 1, 3);
  g_assert_cmpint (test_roll (step, 1)->favours, ==, SAND_FAVOURS_ENEMY);
  assert_piece (game, "foot", "figures", "3");
  assert_piece (game, "kingsley", "status", "destroyed");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/aboard/B12/one-move-unloads-any-number", test_one_move_unloads_any_number);
  g_test_add_func ("/aboard/B12/one-move-loads-any-number", test_one_move_loads_any_number);
  g_test_add_func ("/aboard/B12/nobody-steps-off-by-himself", test_nobody_steps_off_by_himself);
  g_test_add_func ("/aboard/B12/a-loaded-gun-fires-only-when-stationary",
                   test_a_loaded_gun_fires_only_when_stationary);
  g_test_add_func ("/aboard/B12/a-vehicle-fires-its-loaded-gun", test_a_vehicle_fires_its_loaded_gun);
  g_test_add_func ("/aboard/B23/a-character-is-at-risk-with-the-rest",
                   test_a_character_is_at_risk_with_the_rest);
  return g_test_run ();
}
