/* The edits that the map and forms make, and turning a game into a scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <time.h>

#include "sand-scenario-edit.h"
#include "sand-test.h"

#define MOST_PIECES 6

static const char *const words[] = { "Été",  "No",       "1857",       "a: b # c",
                                     "it's", "“curly”",  "two\nlines", " in\nset\n",
                                     "- x",  "[y], {z}", "tab\there",  "*star",
                                     "~",    "trail ",   "a\n\nb\n\n", "日本\u2028語" };

/* Checks each edit against the same change made to a plain tree of what the pieces and map should be. */
typedef struct
{
  GRand *random;
  SandParsedScenario *parsed;
  SandScenarioEdit *scenario_edit;
  SandNode *expected;
} Trial;

static guint
pick (Trial *trial, guint n)
{
  return g_rand_int_range (trial->random, 0, (int) n);
}

static void
describe (SandNode *out, SandAnyEntity entity, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    sand_node_insert (out, list[i], sand_value_to_node (sand_get (entity, sand_key_named (list[i]))));
}

static SandNode *
describe_game (SandGame *game)
{
  SandNode *model = sand_node_new_mapping (),
           *pieces = sand_node_insert (model, "pieces", sand_node_new_sequence ());

  describe (model, sand_game_get_entity (game, SAND_SCOPE_SCENARIO), "title briefing");
  describe (model, sand_game_get_entity (game, SAND_SCOPE_MAP), "terrain");
  describe (model, sand_game_get_entity (game, SAND_SCOPE_FIGURES), "weapons.rifle.range");
  describe (model, sand_game_get_side (game, 1), "name");
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    describe (sand_node_append (pieces, sand_node_new_mapping ()), sand_game_get_piece (game, i),
              "at notes group");
  return model;
}

static void
expect (SandNode *mapping, const char *key, SandValue *value)
{
  guint index;

  g_assert_true (g_ptr_array_find (mapping->children, sand_node_lookup (mapping, key), &index));
  sand_node_unref (mapping->children->pdata[index]);
  mapping->children->pdata[index] = sand_value_to_node (value);
}

static SandPoint
pick_point (Trial *trial)
{
  return (SandPoint){ pick (trial, 280) / 4.0, pick (trial, 190) / 4.0 };
}

static void
edit_pieces (Trial *trial, SandGame *game)
{
  SandNode *pieces = sand_node_lookup (trial->expected, "pieces");
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (SandValue) text =
    pick (trial, 4) > 0 ? sand_value_new_text (words[pick (trial, G_N_ELEMENTS (words))]) : NULL;
  const char *name = pick (trial, 2) ? "notes" : "group";
  guint edit = sand_node_get_length (pieces) > MOST_PIECES ? 0 : pick (trial, 6);
  SandPoint by = { pick (trial, 9) - 4.0, 0.25 };

  for (guint i = sand_game_get_n_pieces (game); i-- > 0;)
    if (pick (trial, 3) == 0)
      {
        SandPoint at = sand_get_point (sand_game_get_piece (game, i), KEY_AT);
        g_autoptr (SandValue) moved = sand_value_new_point ((SandPoint){ at.x + by.x, at.y + by.y });

        g_ptr_array_add (chosen, sand_game_get_piece (game, i));
        if (edit == 0)
          g_ptr_array_remove_index (pieces->children, i);
        else
          expect (sand_node_get_item (pieces, i), edit == 1 ? "at" : name, edit == 1 ? moved : text);
      }

  if (edit == 0)
    sand_scenario_edit_remove (trial->scenario_edit, chosen);
  else if (edit == 1)
    sand_scenario_edit_shift (trial->scenario_edit, chosen, by);
  else
    sand_scenario_edit_set_pieces (trial->scenario_edit, chosen, name, text);
}

static void
add_piece (Trial *trial, SandGame *game)
{
  SandNode *piece = sand_node_append (sand_node_lookup (trial->expected, "pieces"), sand_node_new_mapping ());
  g_autoptr (SandValue) at = sand_value_new_point (pick_point (trial));

  sand_node_insert (piece, "at", sand_value_to_node (at));
  sand_node_insert (piece, "notes", sand_node_new_null ());
  sand_node_insert (piece, "group", sand_node_new_null ());
  sand_scenario_edit_add_piece (trial->scenario_edit,
                                sand_schema_lookup_kind (sand_game_get_schema (game), "infantry"), "tribes",
                                sand_value_get_point (at));
}

static void
reshape_hill (Trial *trial)
{
  SandNode *area =
    sand_node_lookup (sand_node_get_item (sand_node_lookup (trial->expected, "terrain"), 0), "area");
  g_autoptr (SandValue) point = sand_value_new_point (pick_point (trial));
  guint index = pick (trial, area->children->len);

  if (area->children->len > 3 && pick (trial, 3) > 0)
    g_ptr_array_remove_index (area->children, index);
  if (area->children->len < 6 && pick (trial, 3) > 0)
    g_ptr_array_insert (area->children, (int) index, sand_value_to_node (point));
  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (trial->scenario_edit), "map/terrain/#0/area",
                        sand_node_ref (area));
}

static void
fill_in_form (Trial *trial)
{
  static const char *const fields[][2] = { { "title", "title" },
                                           { "briefing", "briefing" },
                                           { "sides/#1/name", "name" },
                                           { "tables/weapons/rifle/range", "weapons.rifle.range" } };
  guint field = pick (trial, G_N_ELEMENTS (fields));
  g_autoptr (SandValue) value = field == 3 ? sand_value_new_number (1 + pick (trial, 40))
                                : field > 0 && pick (trial, 4) == 0
                                  ? NULL
                                  : sand_value_new_text (words[pick (trial, G_N_ELEMENTS (words))]);

  expect (trial->expected, fields[field][1], value);
  sand_scenario_edit_set (trial->scenario_edit, fields[field][0], value);
}

static char *
dup_json (SandNode *node)
{
  GString *json = g_string_new (NULL);

  sand_node_write_json (node, FALSE, json);
  sand_node_unref (node);
  return g_string_free (json, FALSE);
}

static void
check_text (const char *original, const char *text)
{
  for (const char *comment = original; (comment = strstr (comment, "# c")) != NULL; comment++)
    {
      g_autofree char *mark = g_strndup (comment, strlen ("# c01"));

      assert_contains (text, mark);
    }
  for (const char *end = text; (end = strchr (end, '\n')) != NULL; end++)
    g_assert_cmpint (end[-1] == '\r', ==, strchr (original, '\r') != NULL);
}

static void
run_trial (const char *original, guint seed, guint n_edits)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, original, NULL);

  for (guint i = 0; i < n_edits; i++)
    {
      SandGame *game = sand_parsed_scenario_get_game (parsed);
      g_autoptr (SandScenarioEdit) scenario_edit = sand_scenario_edit_new (parsed);
      Trial trial = { random, parsed, scenario_edit, describe_game (game) };
      guint edit = pick (&trial, 8);
      g_autofree char *expected = NULL, *actual = NULL;
      g_autoptr (GError) error = NULL;

      if (edit == 0)
        add_piece (&trial, game);
      else if (edit == 1)
        reshape_hill (&trial);
      else if (edit == 2)
        fill_in_form (&trial);
      else
        edit_pieces (&trial, game);

      sand_parsed_scenario_unref (parsed);
      parsed = sand_scenario_edit_finish (scenario_edit, &error);
      expected = dup_json (trial.expected);
      actual = parsed != NULL ? dup_json (describe_game (sand_parsed_scenario_get_game (parsed)))
                              : g_strdup (error->message);
      if (!g_str_equal (actual, expected))
        g_printerr ("Seed %u, edit %u turned\n%s\ninto\n%s\n", seed, i,
                    sand_parsed_scenario_get_text (sand_scenario_edit_get_parsed (scenario_edit)),
                    sand_yaml_editor_get_text (sand_scenario_edit_get_yaml_editor (scenario_edit), NULL));
      g_assert_cmpstr (actual, ==, expected);
      check_text (original, sand_parsed_scenario_get_text (parsed));
    }
}

static void
test_random_edits_keep_the_model_and_every_comment (void)
{
  for (guint seed = 0; seed < (g_test_slow () ? 4000 : 100); seed++)
    {
      g_autoptr (SandScenario) scenario = test_scenario (seed % 2 ? "edit-flow" : "edit-block");
      g_autoptr (GString) text = g_string_new (sand_scenario_get_text (scenario));

      if (seed % 4 > 1)
        g_string_replace (text, "\n", "\r\n", 0);
      run_trial (text->str, seed, 20);
    }
}

static SandScenarioEdit *
revise (const char *name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);
  g_autoptr (SandParsedScenario) parsed =
    sand_parsed_scenario_new (NULL, sand_scenario_get_text (scenario), NULL);

  return sand_scenario_edit_new (parsed);
}

static GPtrArray *
dup_pieces (SandScenarioEdit *scenario_edit, const char *ids)
{
  g_auto (GStrv) list = g_strsplit (ids, " ", -1);
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; list[i] != NULL; i++)
    g_ptr_array_add (
      pieces,
      test_piece (sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (scenario_edit)), list[i]));
  return pieces;
}

static SandGame *
finish (SandScenarioEdit *scenario_edit)
{
  return test_game_from_text (
    sand_yaml_editor_get_text (sand_scenario_edit_get_yaml_editor (scenario_edit), NULL));
}

static void
test_removing_a_building_leaves_its_garrison_where_it_stood (void)
{
  g_autoptr (SandScenarioEdit) scenario_edit = revise ("wadi-halt");
  g_autoptr (GPtrArray) pieces = dup_pieces (scenario_edit, "station wasp");
  g_autoptr (SandGame) game = NULL;

  sand_scenario_edit_remove (scenario_edit, pieces);
  game = finish (scenario_edit);
  assert_piece (game, "garrison", "at", "47,13");
  assert_piece (game, "sappers", "in", "");
  g_assert_null (sand_game_lookup_piece (game, "sting"));
}

static void
test_seats_follow_formations_that_are_renamed_or_removed (void)
{
  g_autoptr (SandScenarioEdit) renaming = revise ("wadi-halt");
  g_autoptr (SandScenarioEdit) removing = revise ("wadi-halt");
  g_autoptr (GPtrArray) renamed = dup_pieces (renaming, "garrison ash");
  g_autoptr (GPtrArray) removed = dup_pieces (removing, "garrison ash");
  g_autoptr (SandValue) group = sand_value_new_text ("Defenders");
  g_autoptr (SandGame) with = NULL;
  g_autoptr (SandGame) without = NULL;

  sand_scenario_edit_set_pieces (renaming, renamed, "group", group);
  with = finish (renaming);
  assert_piece (with, "garrison", "seat", "river");

  sand_scenario_edit_remove (removing, removed);
  without = finish (removing);
  assert_piece (without, "lotus", "seat", "river");
}

static void
test_copies_get_ids_names_and_parts_of_their_own (void)
{
  g_autoptr (SandScenarioEdit) scenario_edit = revise ("wadi-halt");
  g_autoptr (GPtrArray) pieces = dup_pieces (scenario_edit, "mail lancers");
  g_autoptr (SandGame) game = NULL;

  sand_scenario_edit_duplicate (scenario_edit, pieces, 10);
  game = finish (scenario_edit);
  g_assert_cmpuint (sand_scenario_edit_get_added (scenario_edit)->len, ==, 20);
  assert_piece (game, "lancers-11", "name", "Frontier Lancers 11");
  assert_piece (game, "mail-2", "stock", "coach-2, horse-box-2, flat-2");
}

static SandScenarioEdit *
revise_pieces (const char *rest)
{
  g_autofree char *text =
    g_strconcat ("title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\nmap: {size: [96, 48]}\n", rest, NULL);
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, text, NULL);

  return sand_scenario_edit_new (parsed);
}

static void
test_copies_are_numbered_by_name_and_take_none_that_is_in_use (void)
{
  g_autoptr (SandScenarioEdit) scenario_edit =
    revise_pieces ("pieces:\n"
                   "  - {id: x, name: Picket 1, side: a, kind: infantry, at: [8, 8]}\n"
                   "  - {id: y, name: Picket 2, side: a, kind: infantry, at: [8, 16]}\n"
                   "  - {id: cavalry-4, name: Lancers, side: a, kind: cavalry, at: [8, 24]}\n"
                   "  - {id: cavalry, side: a, kind: cavalry, at: [8, 32]}\n"
                   "events: [{turn: 2, bring: [{id: z, name: Picket 4, side: a, kind: infantry}]}]\n");
  g_autoptr (GPtrArray) pieces = dup_pieces (scenario_edit, "x cavalry-4");
  g_autoptr (SandGame) game = NULL;

  sand_scenario_edit_duplicate (scenario_edit, pieces, 2);
  game = finish (scenario_edit);
  assert_piece (game, "x-2", "name", "Picket 3");
  assert_piece (game, "x-3", "name", "Picket 5");
  assert_piece (game, "cavalry-2", "name", "Lancers 2");
  assert_piece (game, "cavalry-3", "name", "Lancers 3");
}

static void
test_a_unit_that_is_dropped_on_a_carrier_goes_inside (void)
{
  static const char *const carriers[] = { "station", "coach", "lotus" };

  for (gsize i = 0; i < G_N_ELEMENTS (carriers); i++)
    {
      g_autoptr (SandScenarioEdit) scenario_edit = revise ("wadi-halt");
      g_autoptr (GPtrArray) carrier = dup_pieces (scenario_edit, carriers[i]);
      g_autoptr (GPtrArray) moved = dup_pieces (scenario_edit, "garrison sappers");
      g_autoptr (SandGame) game = NULL;
      SandBox box;

      sand_piece_get_box (carrier->pdata[0], &box);
      sand_scenario_edit_drop (scenario_edit, moved->pdata[0], (SandPoint){ 30, 20 });
      sand_scenario_edit_drop (scenario_edit, moved->pdata[1], box.centre);
      sand_scenario_edit_add_piece (scenario_edit, sand_get_kind (moved->pdata[0]), "empire", box.centre);
      game = finish (scenario_edit);
      assert_piece (game, "garrison", "in", "");
      assert_piece (game, "garrison", "at", "30,20");
      assert_piece (game, "sappers", "in", carriers[i]);
      assert_piece (game, "infantry", "in", carriers[i]);
    }
}

static void
test_a_line_has_half_an_inch_between_neighbours (void)
{
  g_autoptr (SandScenarioEdit) scenario_edit = revise ("edit-block");
  g_autoptr (GPtrArray) pieces = dup_pieces (scenario_edit, "goum zouaves spahis");
  g_autoptr (SandGame) game = NULL;
  SandBox left, right;

  sand_scenario_edit_line_up (scenario_edit, pieces);
  game = finish (scenario_edit);
  assert_piece (game, "zouaves", "at", "10,12");
  sand_piece_get_box (test_piece (game, "spahis"), &left);
  sand_piece_get_box (test_piece (game, "goum"), &right);
  g_assert_cmpfloat (right.centre.y, ==, 12);
  g_assert_cmpfloat_with_epsilon (sand_box_distance (&left, &right, NULL, NULL), 0.5, 0.02);
}

static void
test_painting_past_the_edge_grows_the_grid (void)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (
    NULL, "title: T\nrules: bundok\nsides: [{id: a}]\nmap:\n  squares: |\n    ##\n    #.\n# End\n", NULL);
  g_autoptr (SandScenarioEdit) scenario_edit = sand_scenario_edit_new (parsed);

  sand_scenario_edit_paint (scenario_edit, (SandPoint[]){ { 1, 1 }, { 3, 2 }, { -1, 0 } }, 3, '~');
  assert_contains (sand_yaml_editor_get_text (sand_scenario_edit_get_yaml_editor (scenario_edit), NULL),
                   "|\n    ##\n    #~\n       ~\n# End\n");
}

static void
test_painting_hexes_follows_their_stagger_and_the_map_size (void)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (
    NULL, "title: T\nrules: bundok\nsides: [{id: a}]\nmap:\n  size: [3, 2]\n  hexes: |\n    w\n", NULL);
  g_autoptr (SandScenarioEdit) beyond = sand_scenario_edit_new (parsed);
  g_autoptr (SandScenarioEdit) hole = sand_scenario_edit_new (parsed);

  /* The odd columns sit half a hex lower. */
  sand_scenario_edit_paint (beyond, (SandPoint[]){ { 0.9, 0.7 }, { 2.6, 1.7 } }, 2, 'T');
  assert_contains (sand_yaml_editor_get_text (sand_scenario_edit_get_yaml_editor (beyond), NULL),
                   "size: [4, 2]\n  hexes: |\n    wT\n    ...T\n");
  sand_scenario_edit_paint (hole, (SandPoint[]){ { 1.7, 0 } }, 1, ' ');
  assert_contains (sand_yaml_editor_get_text (sand_scenario_edit_get_yaml_editor (hole), NULL),
                   "map:\n  hexes: |\n    w.\n    ...\n");
}

static char *
dup_pieces_state (SandGame *game)
{
  g_autofree char *state = test_state (game);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = sand_json_parse (state, strlen (state), problems);

  return dup_json (sand_node_ref (sand_node_lookup (root, "pieces")));
}

static void
test_a_game_in_progress_becomes_a_scenario (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("wadi-halt");
  g_autoptr (SandGame) game = test_start (scenario, 5);
  g_autoptr (SandGame) again = NULL;
  g_autofree char *text = NULL, *before = NULL, *after = NULL;

  test_do (game, "set piece=first figures=9");
  test_do (game, "place piece=garrison at=30,30 facing=90");
  test_do (game, "remove piece=horsemen");
  test_do (game, "add kind=cavalry id=late side=tribes figures=7 at=5,5");
  test_do (game, "set weapons.rifle.range=30");
  test_do (game, "add-seat name=Guest side=tribes");
  test_do (game, "hand-to-seat seat=guest pieces=late");
  text = sand_game_dup_scenario_text (game, sand_scenario_get_text (scenario), NULL);
  again = test_game_from_text (text);
  assert_contains (text, "# The besiegers");
  assert_piece (again, "late", "seat", "guest");
  assert_value (sand_game_get_entity (again, SAND_SCOPE_FIGURES), "weapons.rifle.range", "30");
  before = dup_pieces_state (game);
  after = dup_pieces_state (again);
  g_assert_cmpstr (after, ==, before);
}

/* Reading the text again for each piece would cost hundreds of readings. */
static void
test_a_whole_army_is_written_back_in_a_few_readings (void)
{
  g_autoptr (GString) source = g_string_new ("title: T\nrules: bundok\nsides: [{id: a}]\npieces:\n");
  g_autoptr (SandGame) game = NULL, again = NULL;
  g_autofree char *text = NULL, *before = NULL, *after = NULL;
  clock_t began, reading;

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (source, "  - {id: u%d, side: a, kind: infantry, figures: 20}\n", i);
  began = clock ();
  game = test_game_from_text (source->str);
  reading = clock () - began;
  for (int i = 0; i < 1000; i++)
    test_do (game, i % 10 > 0 ? "set piece=u%d figures=7 facing=90" : "remove piece=u%d", i);

  began = clock ();
  text = sand_game_dup_scenario_text (game, source->str, NULL);
  g_assert_cmpint (clock () - began, <, 40 * reading);
  again = test_game_from_text (text);
  before = dup_pieces_state (game);
  after = dup_pieces_state (again);
  g_assert_cmpstr (after, ==, before);
}

static void
test_a_piece_joins_an_event_and_comes_back (void)
{
  g_autoptr (SandParsedScenario) first =
    sand_parsed_scenario_new (NULL,
                              "title: T\nrules: bundok\nsides: [{id: a}]\nevents: [{turn: 2}]\n"
                              "pieces:\n  - {id: late, side: a, kind: infantry, figures: 7}\n",
                              NULL);
  g_autoptr (SandScenarioEdit) away = sand_scenario_edit_new (first), back = NULL;
  g_autoptr (SandParsedScenario) second = NULL, third = NULL;
  GPtrArray *pieces = sand_parsed_scenario_get_unplaced (first);

  sand_scenario_edit_bring_on (away, pieces, "events/#0");
  second = sand_scenario_edit_finish (away, NULL);
  g_assert_cmpuint (sand_game_get_n_pieces (sand_parsed_scenario_get_game (second)), ==, 0);
  g_assert_cmpstr (sand_parsed_scenario_lookup (second, "events/#0/bring/#0/id")->text, ==, "late");

  back = sand_scenario_edit_new (second);
  sand_scenario_edit_put_on_table (back, "events/#0/bring/#0");
  third = sand_scenario_edit_finish (back, NULL);
  assert_piece (sand_parsed_scenario_get_game (third), "late", "figures", "7");
}

static void
test_a_picture_leaves_with_the_last_piece_that_shows_it (void)
{
  static const char text[] =
    "title: flag\nrules: bundok\nsides: [{id: a}]\n"
    "pictures: [{id: flag, data: PHN2ZyB4bWxucz0naHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmcnIHdpZHRoPSc0JyBoZWlnaHQ9JzMnLz4=}]\n"
    "pieces:\n- {kind: infantry, side: a, picture: flag}\n- {kind: infantry, side: a, picture: flag}\n";

  for (guint n_pieces = 1; n_pieces <= 2; n_pieces++)
    for (int deleting = 0; deleting < 2; deleting++)
      {
        g_autoptr (SandParsedScenario) before = sand_parsed_scenario_new (NULL, text, NULL), after = NULL;
        g_autoptr (SandScenarioEdit) edit = sand_scenario_edit_new (before);
        g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

        for (guint i = 0; i < n_pieces; i++)
          g_ptr_array_add (pieces, sand_game_get_piece (sand_parsed_scenario_get_game (before), i));
        if (deleting)
          sand_scenario_edit_remove (edit, pieces);
        else
          sand_scenario_edit_set_picture (edit, pieces, NULL, NULL);
        after = sand_scenario_edit_finish (edit, NULL);
        g_assert_cmpint (sand_parsed_scenario_lookup (after, "pictures") != NULL, ==, n_pieces == 1);
      }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/scenario-edit/random-edits-keep-the-model-and-every-comment",
                   test_random_edits_keep_the_model_and_every_comment);
  g_test_add_func ("/scenario-edit/removing-a-building-leaves-its-garrison-where-it-stood",
                   test_removing_a_building_leaves_its_garrison_where_it_stood);
  g_test_add_func ("/scenario-edit/seats-follow-formations-that-are-renamed-or-removed",
                   test_seats_follow_formations_that_are_renamed_or_removed);
  g_test_add_func ("/scenario-edit/copies-get-ids-names-and-parts-of-their-own",
                   test_copies_get_ids_names_and_parts_of_their_own);
  g_test_add_func ("/scenario-edit/copies-are-numbered-by-name-and-take-none-that-is-in-use",
                   test_copies_are_numbered_by_name_and_take_none_that_is_in_use);
  g_test_add_func ("/scenario-edit/a-unit-that-is-dropped-on-a-carrier-goes-inside",
                   test_a_unit_that_is_dropped_on_a_carrier_goes_inside);
  g_test_add_func ("/scenario-edit/a-line-has-half-an-inch-between-neighbours",
                   test_a_line_has_half_an_inch_between_neighbours);
  g_test_add_func ("/scenario-edit/painting-hexes-follows-their-stagger-and-the-map-size",
                   test_painting_hexes_follows_their_stagger_and_the_map_size);
  g_test_add_func ("/scenario-edit/painting-past-the-edge-grows-the-grid",
                   test_painting_past_the_edge_grows_the_grid);
  g_test_add_func ("/scenario-edit/a-game-in-progress-becomes-a-scenario",
                   test_a_game_in_progress_becomes_a_scenario);
  g_test_add_func ("/scenario-edit/a-piece-joins-an-event-and-comes-back",
                   test_a_piece_joins_an_event_and_comes_back);
  g_test_add_func ("/scenario-edit/a-whole-army-is-written-back-in-a-few-readings",
                   test_a_whole_army_is_written_back_in_a_few_readings);
  g_test_add_func ("/scenario-edit/a-picture-leaves-with-the-last-piece-that-shows-it",
                   test_a_picture_leaves_with_the_last_piece_that_shows_it);
  return g_test_run ();
}
