/* list, check and new.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"
#include "sand-cli.h"
#include "sand-completion.h"
#include "sand-lone-rule-set.h"

static void
print_problems (const SandScenario *scenario, SandProblems *problems, void (*print) (const char *format, ...))
{
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      g_autofree char *problem = sand_problems_describe (problems, i);

      print ("%s", g_strdelimit (problem, "\n", ' '));
    }
  if (sand_problems_count_errors (problems) > 0 && !sand_scenario_check_encoding (scenario, NULL))
    sand_cli_ask_for_encoding ();
}

/* FALSE if the text is something else. */
static gboolean
check_as_rule_set (const SandScenario *scenario, SandProblems *problems)
{
  g_autoptr (SandNode) rule_set = sand_yaml_parse (sand_scenario_get_text (scenario), problems);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (SandNode) root = NULL;
  SandGame *game;

  if (rule_set == NULL || !sand_is_lone_rule_set (rule_set))
    return FALSE;

  root = sand_lone_rule_set_new_scenario (rule_set);
  game = sand_scenario_read (scenario, root, 0, places, problems);
  g_clear_object (&game);
  return TRUE;
}

/* Whether it has no error. */
static gboolean
check (SandScenario *scenario)
{
  g_autoptr (SandProblems) of_scenario = sand_problems_new (sand_scenario_get_file (scenario));
  g_autoptr (SandProblems) of_rule_set = sand_problems_new (sand_scenario_get_file (scenario));
  g_autoptr (SandGame) game = NULL;
  SandProblems *problems;

  sand_scenario_play_examples (scenario, SAND_SEVERITY_ERROR);
  game = sand_scenario_start (scenario, 0, of_scenario);
  problems = game == NULL && check_as_rule_set (scenario, of_rule_set) ? of_rule_set : of_scenario;
  print_problems (scenario, problems, sand_print);
  return sand_problems_count_errors (problems) == 0;
}

SandGame *
sand_cli_start_unrolled (const SandScenario *scenario)
{
  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  SandGame *game = sand_scenario_start_unrolled (scenario, problems);

  print_problems (scenario, problems, sand_print_error);
  return game;
}

SandGame *
sand_cli_start (const SandScenario *scenario, guint64 seed)
{
  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  SandGame *game = sand_scenario_start (scenario, seed, problems);

  print_problems (scenario, problems, sand_print_error);
  return game;
}

SandExit
sand_cli_list (const SandInvocation *invocation, GError **error)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();
  g_autoptr (SandNode) list = sand_node_new_sequence ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (SandScenario) scenario = sand_scenario_load (names[i], NULL, error);
      g_autoptr (SandProblems) problems = sand_problems_new (names[i]);
      g_autoptr (SandNode) root =
        scenario != NULL ? sand_yaml_parse (sand_scenario_get_text (scenario), problems) : NULL;
      const char *title = sand_node_lookup_text (root, "title"),
                 *rules = sand_node_lookup_text (root, "rules");
      SandNode *entry = sand_node_append (list, sand_node_new_mapping ());

      if (scenario == NULL || !sand_problems_propagate (problems, error))
        return SAND_EXIT_FAILED;

      sand_node_insert (entry, "name", sand_node_new_text (names[i]));
      sand_node_insert (entry, "title", sand_node_new_text (title));
      sand_node_insert (entry, "rules", sand_node_new_text (rules));
      if (!invocation->json)
        sand_print ("%-20s %-10s %s", names[i], rules, title);
    }

  if (invocation->json)
    sand_print_json (g_steal_pointer (&list));
  return SAND_EXIT_DONE;
}

static void
print_unreadable (const char *source, const GError *error)
{
  if (error->domain == SAND_ENCODING_ERROR || g_error_matches (error, SAND_ERROR, SAND_ERROR_INVALID))
    sand_print ("%s", error->message);
  else
    sand_print ("%s:1:1: error: %s", source, error->message);

  if (error->domain == SAND_ENCODING_ERROR)
    sand_cli_ask_for_encoding ();
}

SandExit
sand_cli_check (const SandInvocation *invocation, GError **error)
{
  SandExit status = SAND_EXIT_DONE;

  for (guint i = 0; invocation->words[i] != NULL; i++)
    {
      g_autoptr (GError) unreadable = NULL;
      g_autoptr (SandScenario) scenario =
        sand_scenario_load (invocation->words[i], invocation->encoding, &unreadable);

      if (scenario == NULL)
        print_unreadable (invocation->words[i], unreadable);
      if (scenario == NULL || !check (scenario))
        status = SAND_EXIT_FAILED;
    }

  return status;
}

static gboolean
carry_over (SandGame *game, const char *path, GError **error)
{
  g_autoptr (SandSave) earlier = sand_cli_open (path, SAND_SAVE_READ, error);
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  if (earlier == NULL || !sand_game_carry_over (game, sand_save_get_game (earlier), error))
    return FALSE;
  sand_print_step (view, sand_history_get_last (sand_game_get_history (game)), "");

  return TRUE;
}

SandExit
sand_cli_new (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandGame) game = NULL;
  g_autoptr (SandSave) save = NULL;
  guint64 seed = sand_seed_new ();

  if (!sand_cli_read_number ("--seed", invocation->seed, 0, G_MAXUINT64, &seed, error))
    return SAND_EXIT_USAGE;

  scenario = sand_scenario_load (invocation->words[0], invocation->encoding, error);
  game = scenario != NULL ? sand_cli_start (scenario, seed) : NULL;
  if (game == NULL)
    return SAND_EXIT_FAILED;

  save = sand_save_new (game, scenario);
  if (invocation->from != NULL && !carry_over (game, invocation->from, error))
    return SAND_EXIT_FAILED;
  return sand_save_move (save, invocation->words[1], FALSE, error) ? SAND_EXIT_DONE : SAND_EXIT_FAILED;
}

SandExit
sand_cli_reference (const SandInvocation *invocation, GError **error)
{
  g_autofree char *reference = sand_dup_scenario_reference ();

  sand_print ("%s", g_strchomp (reference));
  return SAND_EXIT_DONE;
}
