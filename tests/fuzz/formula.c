/* Formulas. Any text is either refused at a place within it, or can be played, explained and given odds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "fuzz.h"
#include "sand-yaml.h"

static const char before[] =
  "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\n"
  "pieces: [{id: a, side: red, kind: foot}, {id: b, side: red, kind: horse}, {id: z, side: blue, kind: foot}]\n"
  "rule-set:\n"
  "  kinds: [{id: foot}, {id: horse}]\n"
  "  values: [{id: men, type: track, default: 4}, {id: shaken, type: flag}, {id: motto, type: text}, {id: half, is: men / 2},\n"
  "    {id: gun, type: choice, choices: [none, 6-pounder]}, {id: nerve, of: side, seen-by: owner}]\n"
  "  charts: [{id: combat, columns: ['1:2', '1:1', '3:1'], rows: {2 or less: [rout, 1, '-'], 3+: [hold, hold, 2]}},\n"
  "    {id: need, rows: {foot: 4+, other: 5+}}]\n"
  "  actions:\n"
  "  - id: act\n    target: enemy\n    several: true\n    outcome: last\n    steps:\n"
  "    - {id: hits, dice: 2, need: 4}\n"
  "    - {id: die, roll: d3, results: [{id: low, up-to: 1}, {id: high}]}\n"
  "    - {id: last}\n";

void
fuzz_gather_formulas (GPtrArray *samples)
{
  static const char *const formulas[] = {
    "men * 2 - up(target.men / 3) + -half",
    "not shaken and (gun = 6-pounder or side.nerve >= 2) or motto = Hold fast",
    "if(target.kind = horse, min(men, 3, hits), max(1.5, 30 cm, 2:1))",
    "combat(die, sum(pieces.men) / target.men, -1) = rout",
    "need(kind) + count(hits, 5+) + natural(die) + count(die, high)",
    "count(friends within 6 of target where shaken and in-sight) + max(enemies.men)",
    "distance > 12\" or flank or target.terrain != wood or die = \"low\"",
  };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    g_ptr_array_add (samples, g_strdup (formulas[i]));
}

static SandNode *
get_last (SandNode *list)
{
  return sand_node_get_item (list, sand_node_get_length (list) - 1);
}

/* It goes straight into the tree, so that YAML refuses nothing. */
void
fuzz_read_formula (const guint8 *bytes, gsize length, GRand *random)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("", "");
  g_autoptr (SandNode) root = sand_yaml_parse (before, problems);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  SandNode *action = get_last (sand_node_lookup (sand_node_lookup (root, "rule-set"), "actions"));
  SandNode *step = get_last (sand_node_lookup (action, "steps"));
  g_autofree char *text = g_utf8_make_valid (length > 0 ? (const char *) bytes : "", (gssize) length);
  SandNode *formula = sand_node_insert (step, "is", sand_node_new_text (text));
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  g_autoptr (SandOdds) odds = NULL;
  g_autoptr (SandGame) game = NULL;

  formula->line = step->line;
  formula->column = step->column;
  game = sand_scenario_read (scenario, root, 1, places, problems);
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      const SandProblem *problem = sand_problems_get (problems, i);

      g_assert_true (g_utf8_validate (problem->message, -1, NULL));
      g_assert_cmpuint (problem->line, >, 0);
      g_assert_cmpuint (problem->column, <=, formula->column + 1 + strlen (formula->text));
    }
  if (game == NULL)
    return;

  request = test_request (game, "act pieces=a,b target=z");
  odds = sand_odds_new_promptly (request, NULL);
  verdict = sand_request_perform (request);
  if (verdict->type == SAND_VERDICT_READY && odds != NULL && odds->exact)
    g_assert_cmpfloat (test_chance (odds, verdict->step->outcome), >, 0);
  g_free (test_log (game));
}
