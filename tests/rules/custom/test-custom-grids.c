/* A club's rules on hexes: terrain, zones of control, stacks, retreats and what formulas know of them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define OPEN "hexes: ., size: [8, 6]"
#define RED(id, at) "{id: " id ", side: red, kind: foot, at: " at "}, "
#define BLUE(id, at) "{id: " id ", side: blue, kind: foot, at: " at "}, "

static char *
dup_text (const char *map, const char *grid, const char *pieces, const char *formula)
{
  return g_strdup_printf (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {%s}\npieces: [%s]\n"
    "rule-set:\n  grid: {%s}\n"
    "  values: [{id: steps, type: track, default: 3}, {id: broken, type: flag}]\n"
    "  kinds: [{id: foot, move: 3}, {id: tank, move: 3}]\n"
    "  terrain:\n    - {id: clear, letter: .}\n    - {id: road, letter: r, cost: 0.5}\n"
    "    - {id: wood, letter: w, cost: 2, costs: {tank: 3}, blocks-sight: true, cover: soft}\n"
    "    - {id: marsh, letter: m, cost: 5, closed-to: [tank]}\n    - {id: hedge, letter: h, ends-move: true}\n"
    "    - {id: lake, letter: l, impassable: true}\n"
    "  tests: [{id: shove, target: enemy, range: 3, need: 2, each-success: {push: target, by: 2}}]\n"
    "  actions:\n"
    "    - {id: rout, target: enemy, steps: [{do: {push: target, by: 2, if-blocked: steps}}]}\n"
    "    - id: storm\n      several: true\n      target: enemy\n"
    "      steps: [{do: [{push: target, by: 1, if-blocked: destroy}, {advance: pieces}]}]\n"
    "    - {id: follow, target: enemy, steps: [{do: {advance: piece}}]}\n"
    "    - {id: ask, target: enemy, free: true, outcome: answer, steps: [{id: answer, is: \"%s\"}]}\n",
    map, pieces, grid, formula);
}

static SandGame *
make_game (const char *map, const char *grid, const char *pieces)
{
  g_autofree char *text = dup_text (map, grid, pieces, "0");

  return test_game_from_text (text);
}

static void
test_each_hex_costs_what_its_terrain_says (void)
{
  g_autoptr (SandGame) game = make_game (
    "hexes: \".l.l.l.\\nrlwlwlm\\nrl.l.l.\\nrl.l.l.\\nrl.l.l.\\nrl.l.l.\\nrl.l.l.\\nrl.l.l.\"", "",
    RED ("a", "0101") RED ("b", "0301") "{id: c, side: red, kind: tank, at: 0501}," RED ("d", "0701"));

  test_objects (game, NULL, "move piece=a to=0108");
  g_assert_true (test_says (test_do (game, "move piece=a to=0107"), "moves 6 hexes to 0107"));
  test_objects (game, NULL, "move piece=b to=0304");
  test_do (game, "move piece=b to=0303");
  test_objects (game, NULL, "move piece=c to=0503");
  test_do (game, "move piece=c to=0502");

  /* One step is always allowed. */
  test_objects (game, NULL, "move piece=d to=0703");
  test_do (game, "move piece=d to=0702");
}

static void
test_too_long_a_move_goes_all_the_way_if_overruled (void)
{
  g_autoptr (SandGame) game = make_game (OPEN, "", RED ("a", "0101"));

  g_assert_true (test_says (test_do (game, "move piece=a to=0106 --force"), "can get as far as 0104"));
  assert_piece (game, "a", "at", "0,5");
}

static void
test_a_move_stops_short_only_as_it_is_rolled (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nmap: {" OPEN "}\n"
    "rule-set: {kinds: [{id: foot, move: d6}]}\npieces: [" RED ("a", "0101") RED ("b", "0301") "]\n");

  g_assert_true (test_says (test_do (game, "move piece=a to=0106 --dice 3"), "stops 2 hexes short"));
  assert_piece (game, "a", "at", "0,3");
  test_do (game, "move piece=b --dice 3");
  test_objects (game, NULL, "move piece=b to=0305");
  test_do (game, "move piece=b to=0304");
}

static void
test_closed_ground_draws_an_objection (void)
{
  g_autoptr (SandGame) game =
    make_game ("hexes: \".m\\nl.\"", "", "{id: a, side: red, kind: tank, at: 0101}");

  test_objects (game, NULL, "move piece=a to=0201");
  test_objects (game, NULL, "move piece=a to=0102");
  test_objects (game, NULL, "move piece=a to=0202");
  test_refuses (game, "runs from 0101 to 0202", "move piece=a to=0303");
  test_do (game, "move piece=a to=0102 --force");
  assert_piece (game, "a", "at", "0,1");
}

static void
test_some_ground_ends_a_move (void)
{
  g_autoptr (SandGame) game = make_game ("hexes: \".\\nh\\n.\\n.\\n.\"", "", RED ("a", "0101"));

  test_objects (game, NULL, "move piece=a to=0103");
  test_objects (game, NULL, "move piece=a to=0105");
  test_do (game, "move piece=a to=0102");
}

/* The enemy in 0203 controls 0103 and 0104, in a lane that is one hex wide. */
#define LANE "hexes: \".l\\n.l\\n..\\n.l\\n.l\\n.l\""

static void
test_a_zone_stops_a_move_unless_overruled (void)
{
  g_autoptr (SandGame) game =
    make_game (LANE, "zones-of-control: stop", RED ("a", "0102") BLUE ("z", "0203"));
  g_autoptr (SandGame) far = make_game (LANE, "zones-of-control: stop", RED ("a", "0102") BLUE ("z", "0203"));

  test_objects (game, NULL, "move piece=a to=0105");
  g_assert_true (test_says (test_do (game, "move piece=a to=0105 --force"), "must stop in 0103"));
  assert_piece (game, "a", "at", "0,4");
  test_objects (far, NULL, "move piece=a to=0106");
  test_do (far, "move piece=a to=0103");
}

static void
test_each_sort_of_zone_is_stricter_than_the_last (void)
{
  static const char *const sorts[] = { "zones-of-control: stop", "zones-of-control: rigid",
                                       "zones-of-control: locking" };
  g_autoptr (SandGame) fluid =
    make_game (LANE, "zones-of-control: fluid, zone-cost: 0.5", RED ("a", "0102") BLUE ("z", "0203"));

  test_objects (fluid, NULL, "move piece=a to=0105");
  test_do (fluid, "move piece=a to=0104");
  for (int sort = 0; sort < 3; sort++)
    for (int leaving = 0; leaving < 2; leaving++)
      {
        g_autoptr (SandGame) game = make_game (LANE, sorts[sort], RED ("a", "0103") BLUE ("z", "0203"));
        const char *move = leaving ? "move piece=a to=0102" : "move piece=a to=0104";

        if (sort > leaving)
          test_objects (game, NULL, move);
        else
          g_assert_true (test_says (test_do (game, "%s", move), "moves 1 hex"));
      }
}

static void
test_a_hidden_enemy_has_no_zone (void)
{
  g_autoptr (SandGame) game =
    make_game (LANE, "zones-of-control: stop",
               RED ("a", "0102") "{id: z, side: blue, kind: foot, at: 0203, hidden-from: [red]}");

  test_do (game, "move piece=a to=0105");
  assert_piece (game, "a", "at", "0,4");
}

static void
test_a_full_stack_can_be_passed_but_not_joined (void)
{
  g_autoptr (SandGame) game = make_game (
    LANE, "stack-limit: 2", RED ("a", "0101") RED ("b", "0104") RED ("c", "0104") RED ("d", "0103"));

  test_objects (game, NULL, "move piece=a to=0104");
  g_assert_true (test_says (test_do (game, "move piece=a to=0106 --force"), "as far as 0103"));
  test_do (game, "move piece=d to=0105");
  assert_piece (game, "d", "at", "0,4");
}

static void
test_a_drag_on_hexes_keeps_a_formation (void)
{
  g_autoptr (SandGame) game = make_game (OPEN, "", RED ("a", "0102") RED ("b", "0202"));

  /* One hex down and to the right. */
  test_do (game, "move-together pieces=a,b by=1,0");
  assert_piece (game, "a", "at", "1,1");
  assert_piece (game, "b", "at", "2,2");
}

static void
test_a_retreat_goes_straight_back_or_round_what_is_in_the_way (void)
{
  g_autoptr (SandGame) open = make_game (OPEN, "", RED ("a", "0301") BLUE ("z", "0302"));
  g_autoptr (SandGame) pressed =
    make_game (OPEN, "zones-of-control: stop", RED ("a", "0301") BLUE ("z", "0302") RED ("b", "0203"));
  g_autoptr (SandGame) surrounded =
    make_game (OPEN, "zones-of-control: stop", RED ("a", "0301") BLUE ("z", "0302") RED ("b", "0303"));

  test_do (open, "shove piece=a target=z --dice 1");
  assert_piece (open, "z", "at", "2,3");
  test_do (pressed, "shove piece=a target=z --dice 1");
  assert_piece (pressed, "z", "at", "3,2");
  g_assert_true (
    test_says (test_do (surrounded, "shove piece=a target=z --dice 1"), "no way back from 0302"));
  assert_piece (surrounded, "z", "at", "2,1");
}

static void
test_a_blocked_retreat_costs_what_the_rule_says (void)
{
  g_autoptr (SandGame) edge = make_game ("hexes: ., size: [1, 3]", "", RED ("a", "0101") BLUE ("z", "0102"));
  g_autoptr (SandGame) lifted =
    make_game (LANE, "zones-of-control: stop, friends-lift-zones: true",
               RED ("a", "0101") BLUE ("z", "0102") BLUE ("y", "0103") RED ("b", "0203"));

  test_do (edge, "rout piece=a target=z");
  assert_piece (edge, "z", "at", "0,2");
  assert_piece (edge, "z", "steps", "2");
  test_do (edge, "storm pieces=a target=z --force");
  assert_piece (edge, "z", "status", "destroyed");

  test_do (lifted, "rout piece=a target=z");
  assert_piece (lifted, "z", "at", "0,2");
}

static void
test_victors_advance_as_far_as_the_stack_allows (void)
{
  g_autoptr (SandGame) game =
    make_game (OPEN, "stack-limit: 2",
               RED ("a", "0301") RED ("b", "0301") RED ("c", "0201") RED ("d", "0401") BLUE ("z", "0302"));

  test_do (game, "follow piece=d target=z");
  assert_piece (game, "d", "at", "3,0");
  test_do (game, "storm pieces=a,b,c target=z");
  assert_piece (game, "z", "at", "2,2");
  assert_piece (game, "a", "at", "2,1");
  assert_piece (game, "b", "at", "2,1");
  assert_piece (game, "c", "at", "1,0");
}

static void
test_formulas_say_who_has_a_zone_and_what_a_piece_counts_as (void)
{
  g_autoptr (SandGame) game = make_game (
    LANE, "zones-of-control: stop, zones-when: not broken or in-zone, stack-limit: 5, stack-size: steps",
    RED ("a", "0102") RED ("b", "0105") "{id: z, side: blue, kind: foot, at: 0203, broken: true}");

  test_objects (game, NULL, "move piece=a to=0105");
  test_do (game, "set piece=b steps=2");
  test_do (game, "move piece=a to=0105");
  assert_piece (game, "a", "at", "0,4");
}

static void
test_formulas_know_the_grid (void)
{
  static const char *const cases[][2] = {
    { "column * 10 + target.row", "21" },
    { "stack * 10 + target.stack", "21" },
    { "if(terrain = clear and target.terrain = wood and soft-cover, 1, 0)", "1" },
    { "if(in-zone and target.in-zone, 1, 0)", "1" },
    { "if(rear and not flank and target.flank, 1, 0)", "1" },
    { "target.retreat-room", "3" },
    { "if(target.can-retreat and not across-river, 1, 0)", "1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
        dup_text ("hexes: \"...\\n..w\", size: [3, 4]", "zones-of-control: stop",
                  "{id: a, side: red, kind: foot, at: 0301, facing: 60}," RED (
                    "b", "0301") "{id: z, side: blue, kind: foot, at: 0302, facing: 180}",
                  cases[i][0]);
      g_autoptr (SandGame) game = test_game_from_text (text);

      g_assert_cmpstr (test_do (game, "ask piece=a target=z")->outcome, ==, cases[i][1]);
    }
}

static void
test_ratios_on_hexes_runs_as_written (void)
{
  g_autoptr (SandGame) game = test_game ("hexes");
  g_autoptr (SandOdds) two = test_odds (game, "attack pieces=first,second target=garrison");
  g_autoptr (SandOdds) three = test_odds (game, "attack pieces=first,second target=garrison guns=true");

  g_assert_cmpfloat_with_epsilon (test_chance (two, "defender-back"), 1 / 2.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (two, "exchange"), 1 / 6.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (two, "attacker-back"), 1 / 3.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (three, "defender-lost"), 1 / 6.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (three, "defender-back"), 2 / 3.0, 1e-9);
  g_assert_cmpfloat_with_epsilon (test_chance (three, "exchange"), 1 / 6.0, 1e-9);
  test_objects (game, NULL, "attack pieces=first,reserve target=garrison");

  test_do (game, "attack pieces=first,second target=garrison --dice 1");
  assert_piece (game, "garrison", "at", "3,2");
}

static void
test_a_river_along_the_sides_needs_a_bridge_or_a_price (void)
{
  static const char map[] =
    "hexes: ., size: [2, 6], terrain: [{kind: river, path: [[0.5, -1], [0.5, 7]], width: 0.1},"
    "{kind: bridge, path: [[0, 3], [1, 3]]}]";
  g_autoptr (SandGame) barred = make_game (map, "", RED ("a", "0101"));
  g_autoptr (SandGame) priced = make_game (map, "river-cost: 2", RED ("a", "0101"));

  g_assert_true (test_says (test_do (barred, "move piece=a to=0201 --force"), "as far as 0104"));
  test_do (priced, "move piece=a to=0201");
  assert_piece (priced, "a", "at", "1,0");
}

static void
test_woods_and_pieces_can_block_sight (void)
{
  g_autoptr (SandGame) wood =
    make_game ("hexes: \".\\nw\\n.\"", "", RED ("a", "0101") BLUE ("y", "0102") BLUE ("z", "0103"));
  g_autoptr (SandGame) crowd =
    make_game (OPEN, "pieces-block-sight: true", RED ("a", "0101") RED ("b", "0102") BLUE ("z", "0103"));

  test_objects (wood, NULL, "shove piece=a target=z");
  test_do (wood, "shove piece=a target=y --dice 0");
  test_objects (crowd, NULL, "shove piece=a target=z");
}

static void
test_the_map_marks_where_a_piece_can_go (void)
{
  static const guint8 lane[] = { SAND_CELL_IN_REACH,
                                 SAND_CELL_IN_REACH,
                                 SAND_CELL_IN_REACH | SAND_CELL_CONTROLLED,
                                 SAND_CELL_CONTROLLED,
                                 0,
                                 0 };
  g_autoptr (SandGame) game =
    make_game (LANE, "zones-of-control: stop", RED ("a", "0101") BLUE ("z", "0203"));
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autofree guint8 *marks = sand_view_dup_grid_marks (view, test_piece (game, "a"));

  for (gsize row = 0; row < G_N_ELEMENTS (lane); row++)
    g_assert_cmpint (marks[2 * row], ==, lane[row]);

  g_clear_pointer (&marks, g_free);
  marks = sand_view_dup_grid_marks (view, test_piece (game, "z"));
  for (gsize cell = 0; marks != NULL && cell < 2 * G_N_ELEMENTS (lane); cell++)
    g_assert_cmpint (marks[cell], ==, 0); /* It is not Blue's turn. */
}

static void
test_faults_of_a_grid_are_named (void)
{
  static const char *const faults[][3] = {
    { "[8, 6]", "[8, 600]", "The limit for a grid is 500" },
    { "hexes: .,", "hexes: .q,", "Hex 1,0 is “q”" },
    { "hexes: .,", "hexes: ., squares: .,", "not both" },
    { "hexes: .,", "hexes: ., numbered-from: 1,", "“1” is not a reference" },
    { "at: 0101", "at: 0901", "runs from 0101 to 0806" },
    { "letter: r", "letter: w", "already has the letter “w”" },
    { "letter: r", "letter: é", "cannot be a terrain’s letter" },
    { "id: road", "id: wood", "already has the id “wood”" },
    { "{tank: 3}", "{tonk: 3}", "has no kind “tonk”" },
    { "{tank: 3}", "{tank: 0}", "must be from 0.1 to 100" },
    { "[tank]", "[tonk]", "has no kind “tonk”" },
    { "grid: {", "grid: {counter: [broken], ", "“broken” is no number" },
    { "if-blocked: steps", "if-blocked: broken", "a track or a number to lose" },
    { "grid: {", "grid: {zones-when: routed, ", "no value “routed”" },
    { "stack-limit: 2", "stack-limit: 1", "over the stacking limit" },
    { "hexes: .,", "hexes: l,", "where nothing can stand" },
  };
  g_autofree char *sound = dup_text (OPEN, "stack-limit: 2", RED ("a", "0101") RED ("b", "0101"), "0");

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (sound);
      g_autofree char *problems = NULL;

      g_assert_cmpuint (g_string_replace (text, faults[i][0], faults[i][1], 1), ==, 1);
      problems = test_problems (text->str);
      if (strstr (problems, faults[i][2]) == NULL)
        g_error ("No “%s” in: %s", faults[i][2], problems);
    }
}

static void
test_an_automatic_player_finds_the_way_round_a_lake_to_a_named_cell (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nvictory: [{hold: mill}]\n"
    "map: {terrain: [{kind: zone, id: mill, cell: 0301}], hexes: \".~.\\n.~.\\n.~.\\n.~.\\n...\"}\n"
    "pieces: [" RED ("a", "0101") "]\nrule-set: {kinds: [{id: foot, move: 3}]}\n");

  /* The way is ten hexes long, so it takes four turns. */
  for (int turn = 0; turn < 4; turn++)
    {
      test_do (game, "autoplay side=red");
      test_do (game, "next");
      test_do (game, "next");
    }
  assert_piece (game, "a", "at", "2,0");
}

static void
test_random_play_keeps_every_piece_in_a_hex (void)
{
  g_autoptr (SandGame) game = test_game ("river-line");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const SandBoard *board = sand_game_get_board (game);
  int steps = 0;

  while (steps < 300 && test_play_at_random (game, random))
    steps++;
  g_assert_cmpint (steps, >, 30);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPoint at = sand_get_point (sand_game_get_piece (game, i), KEY_AT);

      g_assert_cmpfloat (sand_point_distance (at, sand_board_snap (board, at)), <, 1e-9);
      g_assert_false (sand_board_get_ground (board, sand_board_find_cell (board, at))->impassable);
    }
}

/* The map runs from -0.5 to 12, so its centre is from 3.67 to 7.83. Within 0.3 of those is in both. */
static void
test_sections_are_even_thirds_of_a_grid (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: custom\nsides: [{id: red, edge: bottom}, {id: blue}]\nmap: {hexes: ., stagger: odd-rows, size: [12, 3]}\n"
    "rule-set:\n  kinds: [{id: foot, move: 1}]\n  sequence: {by: hand, phases: [{id: go}]}\n"
    "  hands: [{id: orders, holds: 1, cards: [{id: wings, section: [left, right]}]}]\n"
    "pieces: [" RED ("a", "[7, 1]") RED ("b", "[8, 0]") RED ("c", "[4, 0]") "]\n");

  test_do (game, "play card=wings");
  test_objects (game, NULL, "move piece=a to=7,2");
  test_objects (game, NULL, "move piece=c to=4,1");
  test_do (game, "move piece=b to=9,0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/custom-grids/each-hex-costs-what-its-terrain-says",
                   test_each_hex_costs_what_its_terrain_says);
  g_test_add_func ("/custom-grids/closed-ground-draws-an-objection", test_closed_ground_draws_an_objection);
  g_test_add_func ("/custom-grids/some-ground-ends-a-move", test_some_ground_ends_a_move);
  g_test_add_func ("/custom-grids/a-zone-stops-a-move-unless-overruled",
                   test_a_zone_stops_a_move_unless_overruled);
  g_test_add_func ("/custom-grids/each-sort-of-zone-is-stricter-than-the-last",
                   test_each_sort_of_zone_is_stricter_than_the_last);
  g_test_add_func ("/custom-grids/a-hidden-enemy-has-no-zone", test_a_hidden_enemy_has_no_zone);
  g_test_add_func ("/custom-grids/a-full-stack-can-be-passed-but-not-joined",
                   test_a_full_stack_can_be_passed_but_not_joined);
  g_test_add_func ("/custom-grids/a-drag-on-hexes-keeps-a-formation", test_a_drag_on_hexes_keeps_a_formation);
  g_test_add_func ("/custom-grids/a-retreat-goes-straight-back-or-round-what-is-in-the-way",
                   test_a_retreat_goes_straight_back_or_round_what_is_in_the_way);
  g_test_add_func ("/custom-grids/a-blocked-retreat-costs-what-the-rule-says",
                   test_a_blocked_retreat_costs_what_the_rule_says);
  g_test_add_func ("/custom-grids/victors-advance-as-far-as-the-stack-allows",
                   test_victors_advance_as_far_as_the_stack_allows);
  g_test_add_func ("/custom-grids/formulas-say-who-has-a-zone-and-what-a-piece-counts-as",
                   test_formulas_say_who_has_a_zone_and_what_a_piece_counts_as);
  g_test_add_func ("/custom-grids/formulas-know-the-grid", test_formulas_know_the_grid);
  g_test_add_func ("/custom-grids/ratios-on-hexes-runs-as-written", test_ratios_on_hexes_runs_as_written);
  g_test_add_func ("/custom-grids/a-river-along-the-sides-needs-a-bridge-or-a-price",
                   test_a_river_along_the_sides_needs_a_bridge_or_a_price);
  g_test_add_func ("/custom-grids/woods-and-pieces-can-block-sight", test_woods_and_pieces_can_block_sight);
  g_test_add_func ("/custom-grids/the-map-marks-where-a-piece-can-go",
                   test_the_map_marks_where_a_piece_can_go);
  g_test_add_func ("/custom-grids/faults-of-a-grid-are-named", test_faults_of_a_grid_are_named);
  g_test_add_func ("/custom-grids/an-automatic-player-finds-the-way-round-a-lake-to-a-named-cell",
                   test_an_automatic_player_finds_the_way_round_a_lake_to_a_named_cell);
  g_test_add_func ("/custom-grids/random-play-keeps-every-piece-in-a-hex",
                   test_random_play_keeps_every_piece_in_a_hex);
  g_test_add_func ("/custom-grids/too-long-a-move-goes-all-the-way-if-overruled",
                   test_too_long_a_move_goes_all_the_way_if_overruled);
  g_test_add_func ("/custom-grids/a-move-stops-short-only-as-it-is-rolled",
                   test_a_move_stops_short_only_as_it_is_rolled);
  g_test_add_func ("/custom-grids/sections-are-even-thirds-of-a-grid",
                   test_sections_are_even_thirds_of_a_grid);
  return g_test_run ();
}
