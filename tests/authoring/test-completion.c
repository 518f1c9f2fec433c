/* Completion, the generated reference, and the templates.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-completion.h"
#include "sand-registry.h"
#include "sand-scenario-edit.h"
#include "sand-test.h"

static void
check_cases (const char *last_good, const char *const cases[][3], gsize n_cases)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, last_good, NULL);

  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (GString) text = g_string_new (cases[i][0]);
      g_autoptr (GString) offered = g_string_new (NULL);
      g_autoptr (GArray) words = NULL;

      g_string_replace (text, "@", "", 1);
      words = sand_completion_suggest (parsed, text->str, strcspn (cases[i][0], "@"));
      for (guint j = 0; j < words->len; j++)
        g_string_append_printf (offered, " %s", g_array_index (words, SandWord, j).word);
      if ((cases[i][1] != NULL && !sand_words_include (offered->str, cases[i][1]))
          || sand_words_include (offered->str, cases[i][2]))
        g_error ("“%s” was offered:%s", cases[i][0], offered->str);
    }
}

static void
test_completion_offers_what_fits_at_the_cursor (void)
{
  /* The text, with @ for the cursor; a word that is offered; and one that is not. */
  static const char *const cases[][3] = {
    { "title: T\n@", "pieces", "figures" },
    { "rules: @", "rebellion", "title" },
    { "sides:\n  - id: a\n    @", "colour", "figures" },
    { "pieces:\n  - {id: a, kind: @", "infantry", "hill" },
    { "pieces:\r\n  - kind: boat\r\n    at: [1, 2]\r\n    @", "hull", "floors" },
    { "pieces:\n- kind: boat\n- kind: building\n  @", "floors", "hull" },
    { "pieces:\n  - {at: [1, 2], @, kind: boat}", "hull", "floors" },
    { "pieces:\n  - {kind: infantry, name: \"a, b: {\", weapon: @", "rifle", "name" },
    { "pieces:\n  - {kind: infantry, in: @", "station", "lancers" },
    { "pieces:\n  - {kind: infantry, hidden-from: [empire, @", "tribes", "name" },
    { "pieces:\n  - kind: train\n    stock:\n      - {type: @", "carriage", "train" },
    { "map:\n  terrain:\n    - {kind: hill}\n    - kind: @", "wood", "infantry" },
    { "tables:\n  weapons: {@", "rifle", "range" },
    { "tables:\n  weapons:\n    rifle: {@", "range", "rifle" },
    { "victory:\n  - {hold: @", "wells", "empire" },
    { "briefing: |\n  It is {dark\n@", "sides", "" },
    { "briefing: |\n  @", NULL, "title" },
    { "title: T # @", NULL, "title" },
  };
  g_autoptr (SandScenario) scenario = test_scenario ("wadi-halt");

  check_cases (sand_scenario_get_text (scenario), cases, G_N_ELEMENTS (cases));
}

#define RULES                                                                                                \
  "values: [{id: men, type: track, default: 6}]\nkinds: [{id: foot}]\ncharts: [{id: effect, rows: {1: 2}}]\n"
#define SHOOT                                                                                                \
  "actions:\n  - id: shoot\n    target: enemy\n    steps:\n      - {id: hits, dice: men, need: 4}\n"

static void
test_completion_knows_the_names_in_a_formula (void)
{
  static const char *const alone[][3] = {
    { RULES SHOOT "      - id: kills\n        is: 2 * @\n      - {id: later, is: 1}", "hits", "later" },
    { RULES SHOOT "      - id: kills\n        is: @", "target.men", "kills" },
    { RULES SHOOT "      - {id: kills, is: \"min(1, @)\"}", "effect(", "id" },
    { RULES SHOOT "      - {id: kills, is: hits, do: {change: men, by: -@}}", "kills", "shoot" },
    { RULES SHOOT "      - {do: {change: @", "target.men", "shoot" },
    { RULES SHOOT "      - {run: @", "shoot", "men" },
    { RULES SHOOT "      - @", "need", "kinds" },
    { RULES SHOOT "    by: @", "foot", "men" },
    { RULES SHOOT "    outcome: @", "hits", "men" },
    { RULES "@", "actions", "pieces" },
  };
  static const char *const inside[][3] = {
    { "rule-set:\n  @", "charts", "pieces" },
    { "rule-set:\n  tests:\n    - {id: volley, need: 4, target: enemy, dice: @", "target.strength", "id" },
    { "rule-set:\n  sequence:\n    phases:\n      - {allows: [@", "volley", "foot" },
  };

  check_cases (RULES SHOOT, alone, G_N_ELEMENTS (alone));
  check_cases (
    "title: T\nrules: custom\nsides: [{id: a}]\nrule-set:\n  values: [{id: strength}]\n  kinds: [{id: foot}]\n"
    "  tests: [{id: volley, target: enemy, need: 4}]\n",
    inside, G_N_ELEMENTS (inside));
}

static void
test_the_reference_is_current (void)
{
  g_autofree char *expected = sand_dup_scenario_reference ();
  g_autofree char *written =
    sand_text_load (TEST_SOURCE_DIR "/../docs/scenario-reference.md", SAND_MAX_TEXT, NULL, NULL);

  if (g_strcmp0 (written, expected) != 0)
    g_test_fail_printf ("docs/scenario-reference.md is out of date: run build-aux/update-reference");
}

static void
test_every_game_has_a_sound_template_that_takes_every_kind (void)
{
  for (const SandRulebook *const *book = sand_registry_get_books (); *book != NULL; book++)
    {
      g_autofree char *name = g_strconcat ("templates/", (*book)->name, SAND_SCENARIO_SUFFIX, NULL);
      g_autofree char *text = sand_text_load_shipped (name), *problems = test_problems (text);
      g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, text, NULL);
      GPtrArray *kinds;

      g_assert_cmpstr (problems, ==, "");
      kinds = sand_schema_get_kinds (sand_game_get_schema (sand_parsed_scenario_get_game (parsed)));
      for (guint i = 0; i < kinds->len; i++)
        {
          g_autoptr (SandScenarioEdit) scenario_edit = sand_scenario_edit_new (parsed);
          g_autoptr (SandParsedScenario) revised = NULL;
          g_autoptr (GError) error = NULL;

          sand_scenario_edit_add_piece (
            scenario_edit, kinds->pdata[i],
            sand_get_id (sand_game_get_side (sand_parsed_scenario_get_game (parsed), 0)),
            (SandPoint){ 6, 1 });
          revised = sand_scenario_edit_finish (scenario_edit, &error);
          g_assert_no_error (error);
          g_assert_nonnull (sand_game_lookup_piece (sand_parsed_scenario_get_game (revised),
                                                    sand_scenario_edit_get_added (scenario_edit)->pdata[0]));
        }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/completion/knows-the-names-in-a-formula", test_completion_knows_the_names_in_a_formula);
  g_test_add_func ("/completion/completion-offers-what-fits-at-the-cursor",
                   test_completion_offers_what_fits_at_the_cursor);
  g_test_add_func ("/completion/the-reference-is-current", test_the_reference_is_current);
  g_test_add_func ("/completion/every-game-has-a-sound-template-that-takes-every-kind",
                   test_every_game_has_a_sound_template_that_takes_every_kind);
  return g_test_run ();
}
