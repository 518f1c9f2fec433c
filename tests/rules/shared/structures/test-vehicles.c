/* Trains, boats and buildings (B9 to B23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-test.h"

#define SIDES "title: T\nrules: bundok\nsides: [{id: red}, {id: black}]\n"
#define DEPOT                                                                                                \
  SIDES                                                                                                      \
  "pieces:\n"                                                                                                \
  "  - {id: train, side: red, kind: train, driving-wheels: 10, stock: [{id: coach, type: carriage},\n"       \
  "     {id: box, type: horse-wagon}, {id: flat, type: open-wagon}, {id: iron, type: armoured-wagon},\n"     \
  "     {id: mount, type: gun-wagon}]}\n"                                                                    \
  "  - {id: tug, side: red, kind: boat, purpose: warship, propulsion: screw, hull: iron, armoured: true,\n"  \
  "     length: 7, beam: 3, guns: [machine-gun, light-gun, field-gun]}\n"                                    \
  "  - {id: gig, side: red, kind: boat, propulsion: oars, length: 3, beam: 1, flotation: 2}\n"               \
  "  - {id: keep, kind: building, construction: stone, size: [2.5, 1.5], floors: 3}\n"                       \
  "  - {id: foot, side: red, kind: infantry, figures: 30}\n"                                                 \
  "  - {id: horse, side: red, kind: cavalry, figures: 10}\n"                                                 \
  "  - {id: gun, side: red, kind: artillery}\n"                                                              \
  "  - {id: foe, side: black, kind: artillery, weapon: heavy-gun}\n"

static double
get_x (SandGame *game, const char *id)
{
  return sand_get_point (test_piece (game, id), KEY_AT).x;
}

static void
test_ratings (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandGame) depot = test_game_from_text (DEPOT);

  assert_piece (game, "mail", "towing-capacity", "3");
  assert_piece (game, "wasp", "towing-capacity", "1");
  assert_piece (game, "fort", "capacity", "48");
  assert_piece (game, "fort", "structure", "12");
  assert_piece (game, "lotus", "flotation", "9");
  assert_piece (game, "dhow", "flotation", "3");
  assert_piece (game, "lotus", "capacity", "18");
  assert_piece (game, "dhow", "capacity", "24");
  assert_piece (game, "mail", "structure", "4");
  assert_piece (game, "coach", "structure", "3");
  assert_piece (game, "wasp", "structure", "8");
  assert_piece (game, "sting", "structure", "6");

  assert_piece (depot, "iron", "structure", "6");
  assert_piece (depot, "tug", "flotation", "16");
  assert_piece (depot, "gig", "full-flotation", "2");
  assert_piece (depot, "keep", "structure", "30");
  assert_piece (depot, "keep", "capacity", "11");
}

static void
test_overloaded_train (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice KH");
  test_do (game, "set piece=coach wheels=8");
  test_do (game, "move piece=mail");
  test_do (game, "set piece=sting wheels=8");
  test_objects (game, "B9", "move piece=wasp");
}

static const char *
cite_loading (SandGame *game, const char *wagon)
{
  SandStep *step = test_do (game, "load piece=%s cargo=foot figures=5 --force", wagon);

  for (guint i = 0; i < step->lines->len; i++)
    {
      const char *citation = g_array_index (step->lines, SandLine, i).citation;

      if (citation != NULL && g_str_has_prefix (citation, "B10"))
        return citation;
    }
  return NULL;
}

static void
test_whose_capacities (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  g_assert_cmpstr (cite_loading (game, "coach"), ==, "B10 T");
  g_assert_cmpstr (cite_loading (game, "box"), ==, "B10 T");
  g_assert_cmpstr (cite_loading (game, "flat"), ==, "B10 S");
  g_assert_cmpstr (cite_loading (game, "iron"), ==, "B10 S");
}

static void
test_what_wagons_hold (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "draw --dice KH");
  test_objects (game, "B10", "load piece=coach cargo=foot");
  test_objects (game, "B10", "load piece=coach cargo=horse");
  test_objects (game, "B10", "load piece=flat cargo=foot figures=11");
  test_objects (game, "B10", "load piece=iron cargo=foot figures=16");
  test_objects (game, "B10", "load piece=mount cargo=foot figures=1");
  test_refuses (game, "only 30", "load piece=coach cargo=foot figures=31");

  test_do (game, "load piece=train cargo=horse");
  assert_piece (game, "horse", "in", "box");
  assert_piece (game, "box", "aboard", "25");
  test_do (game, "load piece=mount cargo=gun --force");
  assert_piece (game, "mount", "aboard", "1");
}

static void
test_detachment_rejoins (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "set piece=foot figures=24");
  test_do (game, "draw --dice 2H");
  test_do (game, "load piece=flat cargo=foot figures=8");
  assert_piece (game, "foot", "figures", "16");
  assert_piece (game, "foot", "starting-figures", "20");
  assert_piece (game, "foot-detachment", "figures", "8");
  assert_piece (game, "foot-detachment", "in", "flat");

  test_do (game, "unload piece=train --force");
  test_do (game, "rejoin piece=foot-detachment");
  assert_piece (game, "foot", "figures", "24");
  assert_piece (game, "foot", "starting-figures", "30");
  g_assert_null (sand_game_lookup_piece (game, "foot-detachment"));
}

static void
test_train_keeps_to_its_track (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  const SandTerrain *line = sand_board_lookup_terrain (sand_game_get_board (game), "line");
  double gap;

  test_do (game, "draw --dice KH");
  test_objects (game, "B11", "move piece=mail to=18,20");
  test_objects (game, "B11", "move piece=mail to=40,8");
  assert_roll (test_do (game, "move piece=mail to=8,8 --dice 6"), 0, 4, 0);
  assert_piece (game, "mail", "at", "12,8");
  assert_piece (game, "mail", "facing", "90");
  g_assert_cmpfloat (get_x (game, "horse-box"), <, get_x (game, "coach"));
  g_assert_cmpfloat (get_x (game, "coach"), <, 12);

  test_do (game, "place piece=wasp at=60,20");
  sand_path_project (&line->path, sand_get_point (test_piece (game, "sting"), KEY_AT), &gap);
  g_assert_cmpfloat (gap, <, 0.01);
  g_assert_cmpfloat_with_epsilon (sand_get_number (test_piece (game, "sting"), KEY_FACING),
                                  90 + atan2 (6, 32) * 180 / G_PI, 0.1);

  test_do (game, "place piece=mail at=12,8 facing=270");
  g_assert_cmpfloat (get_x (game, "coach"), >, 12);
}

static void
test_loading_takes_the_whole_activation (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice KH");
  test_objects (game, "B12", "load piece=coach cargo=first");
  test_do (game, "place piece=first at=15,11 facing=0");
  test_do (game, "load piece=coach cargo=first");
  test_objects (game, "B2", "move piece=mail");
  test_objects (game, "B12", "move piece=first");
  test_do (game, "fire piece=first target=warband range=20");

  test_do (game, "draw --dice KD");
  test_do (game, "fire piece=sting target=warband");
  test_objects (game, "B2", "move piece=wasp");
  test_do (game, "unload piece=mail cargo=first");
  assert_piece (game, "first", "in", "");
  g_assert_cmpfloat_with_epsilon (get_x (game, "first"), get_x (game, "coach"), 0.01);
}

static void
test_passengers_have_cover (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "set piece=foot in=coach");
  assert_roll (test_do (game, "fire piece=foe target=train range=5 --force --dice 2"), 0, 6, 5);
  assert_piece (game, "foot", "figures", "28");
  assert_piece (game, "coach", "structure", "3");
  test_do (game, "set piece=foot in=iron");
  assert_roll (test_do (game, "fire piece=foe target=foot range=5 --force"), 0, 6, 6);
}

static void
test_wreck_halts_the_train (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "set piece=horse in=box");
  test_do (game, "fire piece=foe target=box aim=structure range=5 --force --dice 5,4");
  assert_piece (game, "box", "status", "wrecked");
  assert_piece (game, "horse", "figures", "6");

  test_do (game, "draw --dice KH");
  test_objects (game, "B13", "move piece=train");
  test_do (game, "uncouple piece=train");
  assert_piece (game, "train", "stock", "coach");
  test_do (game, "draw --dice KD --force");
  test_do (game, "move piece=train");
}

static void
test_wrecked_locomotive_strands_the_train (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "set piece=horse in=box");
  test_do (game, "set piece=train structure=0");
  test_do (game, "draw --dice KH");
  test_objects (game, "B13", "move piece=train");
  test_do (game, "unload piece=box cargo=horse");
  assert_piece (game, "horse", "figures", "10");
}

static void
test_cut_track (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "draw --dice 2S");
  test_objects (game, "B13", "cut-track piece=warband");
  test_do (game, "place piece=warband at=25,10");
  test_do (game, "cut-track piece=warband");
  assert_piece (game, "cut", "at", "25,8");

  g_assert_true (test_says (test_do (game, "move piece=mail --force --dice 20"), "is cut"));
  test_objects (game, "B13", "move piece=mail to=27,8");
  test_do (game, "move piece=mail to=22,8");
  assert_piece (game, "mail", "at", "22,8");

  test_do (game, "repair-track piece=warband --force");
  test_do (game, "move piece=mail to=27,8 --force --dice 20");
  assert_piece (game, "mail", "at", "27,8");
}

static void
test_boat_places (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "draw --dice KH");
  test_do (game, "load piece=tug cargo=horse");
  assert_piece (game, "tug", "aboard", "20");
  test_objects (game, "B16", "load piece=gig cargo=foot figures=7");
  test_do (game, "load piece=gig cargo=gun");
  assert_piece (game, "gig", "aboard", "5");
}

static void
test_boat_dice (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandGame) depot = test_game_from_text (DEPOT);

  assert_roll (test_do (depot, "move piece=gig --force"), 0, 2, 0);
  assert_roll (test_do (depot, "move piece=tug --force"), 0, 4, 0);
  assert_roll (test_do (game, "move piece=dhow --force"), 0, 3, 0);

  /* A battered boat takes no morale check. */
  test_do (game, "set piece=lotus flotation=1");
  test_do (game, "draw --dice KH");
  test_objects (game, "B17", "move piece=lotus to=20,25");
  assert_roll (test_do (game, "move piece=lotus to=50,37 --dice 24"), 0, 4, 0);
  g_assert_nonnull (sand_board_find_terrain (sand_game_get_board (game), SAND_TERRAIN_RIVER,
                                             sand_get_point (test_piece (game, "lotus"), KEY_AT)));
  g_assert_cmpfloat_with_epsilon (get_x (game, "lotus"), 33.8, 0.5);
}

static void
test_boats_turn (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandGame) depot = test_game_from_text (DEPOT);

  test_do (game, "draw --dice 2S");
  test_objects (game, "B18", "move piece=dhow turn=91");
  test_objects (game, "B18", "move piece=dhow to=54,37");
  assert_roll (test_do (game, "move piece=dhow turn=90"), 0, 2, 0);
  assert_piece (game, "dhow", "facing", "352");

  g_assert_cmpuint (test_count_rolls (test_do (game, "move piece=lotus turn=180 --force")), ==, 0);
  assert_piece (game, "lotus", "allowance", "0");
  assert_piece (game, "lotus", "facing", "277");

  test_do (depot, "draw --dice 2H");
  test_objects (depot, "B18", "move piece=tug turn=-61");
  assert_roll (test_do (depot, "move piece=tug turn=-60"), 0, 3, 0);
}

static void
test_warship_fires_all_its_guns (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);
  SandStep *step = test_do (game, "fire piece=tug target=foe range=16 --force --dice 0,0,0");

  assert_roll (step, 0, 6, 5);
  assert_roll (step, 1, 3, 5);
  assert_roll (step, 2, 4, 4);
  g_assert_cmpuint (test_count_rolls (test_do (game, "fire piece=tug target=foe range=31 --force --dice 0")),
                    ==, 1);

  test_do (game, "fire piece=tug target=keep range=5 cover=hard --force --dice 3,4");
  assert_piece (game, "keep", "structure", "23");
}

static void
test_sinking (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "fire piece=guns target=dhow aim=structure range=10 --force --dice 3,2");
  assert_piece (game, "dhow", "status", "sunk");
  assert_piece (game, "crew", "figures", "4");
  assert_piece (game, "crew", "in", "");
  g_assert_null (sand_board_find_terrain (sand_game_get_board (game), SAND_TERRAIN_RIVER,
                                          sand_get_point (test_piece (game, "crew"), KEY_AT)));
}

static void
test_shelling_a_building (void)
{
  static const double sixteenths[] = { 1, 4, 6, 4, 1 };
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandOdds) odds = test_odds (game, "fire piece=guns target=fort aim=structure range=10 --force");

  g_assert_true (odds->exact);
  g_assert_cmpuint (odds->chances->len, ==, 5);
  for (guint i = 0; i < 5; i++)
    g_assert_cmpfloat_with_epsilon (g_array_index (odds->chances, SandChance, i).probability,
                                    sixteenths[i] / 16, 1e-12);

  test_do (game, "draw --dice KH");
  test_objects (game, "B19", "fire piece=first target=fort aim=structure range=5");
  test_do (game, "set piece=warband in=fort");
  assert_roll (test_do (game, "fire piece=guns target=fort range=10 --dice 2"), 0, 4, 6);
  assert_piece (game, "warband", "figures", "28");
  assert_piece (game, "fort", "structure", "12");
}

static void
test_entering_a_building (void)
{
  g_autoptr (SandGame) game = test_game_from_text (DEPOT);

  test_do (game, "draw --dice 2S");
  test_objects (game, "B1", "load piece=keep cargo=foot figures=11");
  test_do (game, "draw --dice KH --force");
  test_objects (game, "B21", "load piece=keep cargo=foot figures=12");
  test_do (game, "load piece=keep cargo=foot figures=11");
  assert_value (game, "activations-left", "1");
  assert_piece (game, "keep", "aboard", "11");
  test_objects (game, "B2", "move piece=foot-detachment");

  test_do (game, "draw --dice 3S --force");
  test_objects (game, "B12", "load piece=keep cargo=foe");
}

static void
test_collapse_by_an_edit (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");

  test_do (game, "set piece=warband in=fort");
  assert_roll (test_do (game, "set piece=fort structure=0 --dice 7"), 0, 30, 3);
  assert_piece (game, "fort", "status", "collapsed");
  assert_piece (game, "warband", "figures", "23");
  assert_piece (game, "warband", "in", "");

  test_do (game, "place piece=warband at=50,26");
  assert_roll (test_do (game, "fire piece=first target=warband range=5 --force"), 0, 11, 6);

  test_do (game, "set piece=fort structure=2");
  assert_piece (game, "fort", "status", "ok");
  test_do (game, "set piece=fort status=collapsed");
  assert_piece (game, "fort", "structure", "0");
}

static void
test_audits (void)
{
  g_autofree char *problems = test_problems (
    SIDES
    "map: {size: [20, 20]}\npieces:\n"
    "  - {id: engine, side: red, kind: train, driving-wheels: 2, track: nowhere, at: [9, 9], stock: [{id: a}, {id: b}]}\n"
    "  - {id: ark, side: red, kind: boat, at: [5, 5]}\n"
    "  - {id: hut, kind: building, size: [2, 2]}\n"
    "  - {id: crowd, side: red, kind: infantry, figures: 5, in: hut}\n"
    "  - {id: horse, side: red, kind: cavalry, in: a}\n");

  assert_contains (problems, "warning: Engine is overloaded");
  assert_contains (problems, "warning: The map has no such railway");
  assert_contains (problems, "warning: Ark is on dry land");
  assert_contains (problems, "warning: Hut is overfull");
  assert_contains (problems, "warning: A is not built to carry Horse");
}

static void
test_hidden_passengers_are_not_counted_aloud (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) view = sand_view_new_for_side (sand_game_lookup_side (game, "empire"));
  g_autoptr (SandView) owners = sand_view_new_for_side (sand_game_lookup_side (game, "tribes"));

  test_do (game, "set piece=crew hidden-from=empire");
  g_assert_cmpint (sand_view_get_int (owners, test_piece (game, "dhow"), sand_key_named ("aboard")), ==, 6);
  g_assert_false (sand_view_reveals (view, test_piece (game, "dhow"), sand_key_named ("aboard")));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/vehicles/B9-B15-B20-B21/ratings-follow-from-the-design", test_ratings);
  g_test_add_func ("/vehicles/B9/an-overloaded-train-cannot-move", test_overloaded_train);
  g_test_add_func ("/vehicles/B9-B17-B21/check-warns-of-broken-rules", test_audits);
  g_test_add_func ("/vehicles/B10/each-wagon-holds-its-own-load", test_what_wagons_hold);
  g_test_add_func ("/vehicles/B10/only-two-capacities-are-the-authors", test_whose_capacities);
  g_test_add_func ("/vehicles/B10/part-of-a-unit-rides-and-rejoins", test_detachment_rejoins);
  g_test_add_func ("/vehicles/B11/a-train-keeps-to-its-track", test_train_keeps_to_its_track);
  g_test_add_func ("/vehicles/B12/loading-and-firing-take-the-whole-activation",
                   test_loading_takes_the_whole_activation);
  g_test_add_func ("/vehicles/B12/passengers-have-cover", test_passengers_have_cover);
  g_test_add_func ("/vehicles/B13/a-wreck-halts-the-train-until-uncoupled", test_wreck_halts_the_train);
  g_test_add_func ("/vehicles/B13/a-wrecked-locomotive-strands-the-train",
                   test_wrecked_locomotive_strands_the_train);
  g_test_add_func ("/vehicles/B13/a-train-stops-short-of-a-cut", test_cut_track);
  g_test_add_func ("/vehicles/B14-B17/boats-move-on-water-by-their-propulsion", test_boat_dice);
  g_test_add_func ("/vehicles/B16/horses-and-guns-take-more-room", test_boat_places);
  g_test_add_func ("/vehicles/B16/hidden-passengers-are-not-counted-aloud",
                   test_hidden_passengers_are_not_counted_aloud);
  g_test_add_func ("/vehicles/B18/turning-costs-a-die-or-the-move", test_boats_turn);
  g_test_add_func ("/vehicles/B19/a-warship-fires-all-the-guns-that-bear", test_warship_fires_all_its_guns);
  g_test_add_func ("/vehicles/B19-B23/survivors-of-a-sinking-go-ashore", test_sinking);
  g_test_add_func ("/vehicles/B21/troops-enter-on-their-own-activation", test_entering_a_building);
  g_test_add_func ("/vehicles/B22/guns-aim-at-walls-or-occupants", test_shelling_a_building);
  g_test_add_func ("/vehicles/B20-B23/an-edit-brings-a-building-down", test_collapse_by_an_edit);
  return g_test_run ();
}
