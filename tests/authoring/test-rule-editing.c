/* Charts as grids of cells, and actions tried between two pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-chart-cells.h"
#include "sand-rule-renaming.h"
#include "sand-rule-trial.h"
#include "sand-test.h"

#define KINDS "kinds: [{id: foot}]\n"
#define CHART                                                                                                \
  "charts:\n  - id: fire\n    columns: [1, 2]\n    rows:\n      1: [0, 1] # low\n      2+: [1, 2]\n"

typedef void ChangeFunc (SandChartCells *cells, const char *text);

static void
assert_becomes (ChangeFunc *change, const char *text, const char *expected)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, KINDS CHART, NULL), after = NULL;
  g_autoptr (SandYamlEditor) editor = sand_yaml_editor_new (KINDS CHART);
  const SandNode *chart = sand_parsed_scenario_lookup (parsed, "charts/#0");
  g_autoptr (SandChartCells) cells = sand_chart_cells_new (chart);

  change (cells, text);
  sand_chart_cells_write (cells, editor, "charts/#0", chart);
  g_assert_cmpstr (strstr (sand_yaml_editor_get_text (editor, NULL), "fire\n") + strlen ("fire\n"), ==,
                   expected);
  after = sand_parsed_scenario_new (NULL, sand_yaml_editor_get_text (editor, NULL), NULL);
  g_assert_cmpuint (sand_problems_get_length (sand_parsed_scenario_get_problems (after)), ==, 0);
}

static void
paste_whole (SandChartCells *cells, const char *text)
{
  g_assert_true (sand_chart_cells_paste (cells, 0, 0, text, NULL));
}

static void
paste_inside (SandChartCells *cells, const char *text)
{
  g_assert_true (sand_chart_cells_paste (cells, 2, 1, text, NULL));
}

static void
grow (SandChartCells *cells, const char *text)
{
  sand_chart_cells_add_row (cells);
  sand_chart_cells_add_column (cells);
}

static void
test_a_spreadsheets_cells_become_a_chart (void)
{
  assert_becomes (
    paste_whole, "Die\t1:2\t1:1\t\r\n1–3\tAR\t\t\r\n4+\t—\tDE\t\r\n\r\n",
    "    columns: [\"1:2\", \"1:1\"]\n    rows:\n      1-3: [AR, \"-\"]\n      4+: [\"-\", DE]\n    # low\n");
  assert_becomes (paste_whole, "1-3\tmiss\n4+\thit\n", "    rows: {1-3: miss, 4+: hit}\n    # low\n");
  assert_becomes (paste_inside, "3\t4\n",
                  "    columns: [1, 2]\n    rows:\n      1: [0, 1] # low\n      2+: [3, 4]\n");
  assert_becomes (grow, NULL,
                  "    columns: [1, 2, 3]\n    rows:\n      1: [0, 1, \"-\"]\n      2: [1, 2, \"-\"]\n"
                  "      3+: [\"-\", \"-\", \"-\"]\n    # low\n");
}

static void
test_what_is_no_chart_changes_nothing (void)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, KINDS CHART, NULL);
  g_autoptr (SandChartCells) cells = sand_chart_cells_new (sand_parsed_scenario_lookup (parsed, "charts/#0"));
  g_autoptr (SandChartCells) before = sand_chart_cells_copy (cells);
  g_autoptr (GString) wide = g_string_new (NULL);

  for (int i = 0; i < 300; i++)
    g_string_append (wide, "1\t");
  g_assert_false (sand_chart_cells_paste (cells, 0, 0, "Some words\nin two lines", NULL));
  g_assert_false (sand_chart_cells_paste (cells, 1, 1, wide->str, NULL));
  g_assert_true (sand_chart_cells_equal (cells, before));
}

static SandRuleTrial *
try_out (SandParsedScenario *parsed, const char *action, const char *range, guint64 seed)
{
  g_autoptr (SandNode) piece = sand_node_new_mapping ();
  SandRuleTrial *trial;

  sand_node_insert (
    piece, "kind",
    sand_node_ref (sand_node_lookup (
      sand_node_get_item (sand_node_lookup (sand_parsed_scenario_get_rule_set (parsed), "kinds"), 0), "id")));
  trial = sand_rule_trial_new (sand_parsed_scenario_get_rule_set (parsed), parsed, action,
                               (SandNode *[]){ piece, piece });
  sand_rule_trial_give (trial, "range", range);
  trial->seed = seed;
  sand_rule_trial_run (trial);
  g_assert_no_error (trial->error);
  return trial;
}

static void
test_an_action_is_tried_whatever_the_sequence_says (void)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (
    NULL,
    KINDS
    "sequence: {by: chits, chits: [{id: a, side: north}]}\n"
    "actions: [{id: aim, offered: false, target: enemy, steps: [{id: hits, need: \"if(distance > 6, 6, 4)\"}]}]\n",
    NULL);
  g_autoptr (SandRuleTrial) near = try_out (parsed, "aim", NULL, 0), far = try_out (parsed, "aim", "7", 5);

  g_assert_cmpfloat_with_epsilon (g_array_index (near->odds->chances, SandChance, 1).probability, 1 / 2.0,
                                  1e-9);
  g_assert_cmpfloat_with_epsilon (g_array_index (far->odds->chances, SandChance, 1).probability, 1 / 6.0,
                                  1e-9);
  g_assert_cmpint (near->verdict->type, ==, SAND_VERDICT_ROLL);
  g_assert_cmpint (far->verdict->type, ==, SAND_VERDICT_READY);
  for (guint i = 0; i < far->verdict->step->lines->len; i++)
    g_assert_cmpint (g_array_index (far->verdict->step->lines, SandLine, i).type, !=, SAND_LINE_OBJECTION);
}

static void
test_every_action_of_every_recipe_can_be_tried (void)
{
  g_autofree char *page = sand_text_load_shipped ("rule-recipes.md");
  g_auto (GStrv) parts = g_regex_split_simple ("```\\w*\n", page, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), >, 40);
  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (NULL, parts[i], NULL);
      g_autoptr (GPtrArray) actions = sand_rule_set_dup_actions (sand_parsed_scenario_get_rule_set (parsed));

      g_assert_cmpuint (sand_problems_get_length (sand_parsed_scenario_get_problems (parsed)), ==, 0);
      for (guint j = 0; j < actions->len; j++)
        {
          g_autoptr (SandRuleTrial) trial =
            try_out (parsed, sand_node_lookup_text (actions->pdata[j], "id"), NULL, 1);

          if (trial->verdict->type != SAND_VERDICT_READY)
            g_test_fail_printf ("%s: %s", trial->action, trial->verdict->message);
        }
    }
}

/* The ids of a value, a kind, a chart, an action and a phase, each with its uses. */
#define NAMED(value, kind, chart, action, phase)                                                             \
  "title: de horse\nrules: custom\nsides: [{id: red}]\n"                                                     \
  "pieces: [{id: a, side: red, kind: " kind ", " value ": 3}]\n"                                             \
  "rule-set:\n"                                                                                              \
  "  values: [{id: " value ", name: de, type: track, default: 4}, {id: de-facto}]\n"                         \
  "  kinds: [{id: " kind ", symbol: cavalry, defaults: {" value ": 2}}]\n"                                   \
  "  charts: [{id: " chart ", rows: {other: 0, " kind ": 1}}]\n"                                             \
  "  sequence: {phases: [{id: " phase ", allows: [" action "]}]}\n"                                          \
  "  actions:\n"                                                                                             \
  "  - id: " action "\n    by: " kind "\n    target: enemy\n    steps:\n"                                    \
  "    - id: test\n      is: full-" value " - target." value " + de-facto + " chart "(kind) # de\n"          \
  "      when: kind = " kind " and phase = " phase "\n"                                                      \
  "      do: {change: target." value ", by: -test}\n"                                                        \
  "  - id: other\n    target: enemy\n    steps:\n"                                                           \
  "    - {id: de, run: " action "}\n    - is: de + target." value "\n"

static void
test_a_new_id_reaches_all_its_uses (void)
{
  static const char *const cases[][3] = {
    { "rule-set/values/#0/id", "defence", NAMED ("defence", "cavalry", "edge", "test", "melee") },
    { "rule-set/kinds/#0/id", "knights", NAMED ("de", "knights", "edge", "test", "melee") },
    { "rule-set/charts/#0/id", "bonus", NAMED ("de", "cavalry", "bonus", "test", "melee") },
    { "rule-set/actions/#0/id", "fight", NAMED ("de", "cavalry", "edge", "fight", "melee") },
    { "rule-set/sequence/phases/#0/id", "combat", NAMED ("de", "cavalry", "edge", "test", "combat") },
  };
  g_autoptr (SandParsedScenario) parsed =
    sand_parsed_scenario_new (NULL, NAMED ("de", "cavalry", "edge", "test", "melee"), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandScenarioEdit) edit = sand_scenario_edit_new (parsed);
      g_autoptr (SandValue) id = sand_value_new_text (cases[i][1]);
      g_autoptr (SandParsedScenario) after = NULL;
      g_autoptr (GError) error = NULL;

      sand_scenario_edit_rename (edit, cases[i][0], id);
      after = sand_scenario_edit_finish (edit, &error);
      g_assert_no_error (error);
      g_assert_cmpstr (sand_parsed_scenario_get_text (after), ==, cases[i][2]);
    }
}

static void
test_a_trial_has_odds_before_a_later_fact_is_given (void)
{
  g_autoptr (SandParsedScenario) parsed = sand_parsed_scenario_new (
    NULL, KINDS "actions: [{id: act, steps: [{id: r, roll: d6}, {is: r + count(friends within 6)}]}]", NULL);
  g_autoptr (SandNode) piece = sand_node_new_mapping ();
  g_autoptr (SandRuleTrial) trial = NULL;

  sand_node_insert (piece, "kind", sand_node_new_text ("foot"));
  trial = sand_rule_trial_new (sand_parsed_scenario_get_rule_set (parsed), parsed, "act",
                               (SandNode *[]){ piece, piece });
  sand_rule_trial_run (trial);
  g_assert_nonnull (trial->odds);
  g_assert_cmpfloat_with_epsilon (test_chance (trial->odds, "1"), 1 / 6.0, 1e-9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rule-editing/a-new-id-reaches-all-its-uses", test_a_new_id_reaches_all_its_uses);
  g_test_add_func ("/rule-editing/a-trial-has-odds-before-a-later-fact-is-given",
                   test_a_trial_has_odds_before_a_later_fact_is_given);
  g_test_add_func ("/rule-editing/a-spreadsheets-cells-become-a-chart",
                   test_a_spreadsheets_cells_become_a_chart);
  g_test_add_func ("/rule-editing/what-is-no-chart-changes-nothing", test_what_is_no_chart_changes_nothing);
  g_test_add_func ("/rule-editing/an-action-is-tried-whatever-the-sequence-says",
                   test_an_action_is_tried_whatever_the_sequence_says);
  g_test_add_func ("/rule-editing/every-action-of-every-recipe-can-be-tried",
                   test_every_action_of_every_recipe_can_be_tried);
  return g_test_run ();
}
