/* The umpire's own actions.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static void
test_an_edit_is_a_ruling_and_has_its_consequences (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  g_assert_true (test_do (game, "set flotation=0 piece=lotus")->ruling);
  assert_piece (game, "lotus", "status", "sunk");
  sand_history_undo (sand_game_get_history (game));
  assert_piece (game, "lotus", "status", "ok");
}

static void
test_set_reaches_sides_house_rules_and_figures (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "set side=tribes name=Hillmen");
  test_do (game, "set piece=fort side=tribes");
  test_do (game, "set all-act-first=yes follow-map=no");
  g_assert_cmpstr (sand_get_name (sand_piece_get_side (test_piece (game, "fort"))), ==, "Hillmen");
  g_assert_true (sand_house_rule (game, sand_key_named ("all-act-first")));
  g_assert_false (sand_game_follows_map (game));

  test_do (game, "set weapons.rifle.range='30 in'");
  g_assert_cmpint (
    test_roll (test_do (game, "fire piece=first target=warband range=15 --force"), 0)->dice.need, ==, 4);
}

static void
test_nonsense_edits_are_errors (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_refuses (game, "Did you mean “figures”", "set piece=first figurs=3");
  test_refuses (game, "Did you mean “first”", "set piece=frist figures=3");
  test_refuses (game, "from 0", "set piece=first name=Kept figures=-1");
  test_refuses (game, "cannot be set", "set piece=fort capacity=3");
  test_refuses (game, "what to change", "set piece=fort");
}

static void
test_an_overruled_objection_is_logged (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  SandStep *step;

  test_do (game, "draw --dice QH");
  test_objects (game, "B6", "fire piece=first target=warband range=25");
  step = test_do (game, "fire piece=first target=warband range=25 --force");
  g_assert_true (step->ruling);
  g_assert_false (test_do (game, "fire piece=guns target=warband range=5 --force")->ruling);
}

static void
test_adding_a_piece_prepares_it (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "add kind=building id=hut construction=timber size=2,2 floors=1 side=tribes");
  assert_piece (game, "hut", "structure", "4");
  test_refuses (game, "already has the id", "add kind=infantry id=hut figures=3");
  test_refuses (game, "Did you mean “cavalry”", "add kind=calvary");
}

static void
test_removing_a_piece_takes_its_parts_and_frees_its_load (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autofree char *before = test_state (game);

  test_do (game, "remove piece=dhow");
  assert_piece (game, "crew", "in", "");
  assert_piece (game, "crew", "at", "44,38");
  test_do (game, "remove piece=mail");
  g_assert_null (sand_game_lookup_piece (game, "coach"));

  sand_history_go_to (sand_game_get_history (game), 0);
  test_assert_state (game, before);
}

static void
test_a_body_advances_wheels_and_faces_about (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  SandPoint before[4], after[4];
  SandBox box;

  test_do (game, "advance pieces=first,guns,pell distance=3");
  assert_piece (game, "first", "at", "23,22");
  assert_piece (game, "guns", "at", "19,28");
  test_do (game, "shift pieces=first by=-3,1");
  assert_piece (game, "first", "at", "20,23");

  sand_piece_get_box (test_piece (game, "first"), &box);
  sand_box_get_corners (&box, before);
  g_assert_true (test_says (test_do (game, "wheel pieces=first degrees=90"), "wheeled 90° right"));
  sand_piece_get_box (test_piece (game, "first"), &box);
  sand_box_get_corners (&box, after);
  g_assert_cmpfloat (sand_point_distance (before[1], after[1]), <, 1e-3);
  assert_piece (game, "first", "facing", "180");

  g_assert_true (
    test_says (test_do (game, "about-face pieces=first"), sand_get_name (test_piece (game, "first"))));
  assert_piece (game, "first", "facing", "0");
}

static void
test_placing_a_passenger_sets_it_down (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "place piece=crew at='40,75 cm' facing=-90");
  assert_piece (game, "crew", "in", "");
  assert_piece (game, "crew", "at", "40,29.5276");
  assert_piece (game, "crew", "facing", "270");
  test_asks (game, "at", "place piece=crew");
}

static void
test_after_the_end_only_the_umpire_acts (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "end");
  assert_value (game, "over", "true");
  test_objects (game, NULL, "draw");
  test_do (game, "set over=false");
  test_do (game, "draw");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/umpire/an-edit-is-a-ruling-and-has-its-consequences",
                   test_an_edit_is_a_ruling_and_has_its_consequences);
  g_test_add_func ("/umpire/set-reaches-sides-house-rules-and-figures",
                   test_set_reaches_sides_house_rules_and_figures);
  g_test_add_func ("/umpire/nonsense-edits-are-errors", test_nonsense_edits_are_errors);
  g_test_add_func ("/umpire/an-overruled-objection-is-logged", test_an_overruled_objection_is_logged);
  g_test_add_func ("/umpire/adding-a-piece-prepares-it", test_adding_a_piece_prepares_it);
  g_test_add_func ("/umpire/removing-a-piece-takes-its-parts-and-frees-its-load",
                   test_removing_a_piece_takes_its_parts_and_frees_its_load);
  g_test_add_func ("/umpire/a-body-advances-wheels-and-faces-about",
                   test_a_body_advances_wheels_and_faces_about);
  g_test_add_func ("/umpire/placing-a-passenger-sets-it-down", test_placing_a_passenger_sets_it_down);
  g_test_add_func ("/umpire/after-the-end-only-the-umpire-acts", test_after_the_end_only_the_umpire_acts);

  return g_test_run ();
}
