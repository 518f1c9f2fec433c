/* list, check and new.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carry-over.h"
#include "sand-cli.h"
#include "sand-completion.h"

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

static SandGame *
start (const SandScenario *scenario, guint64 seed, void (*print) (const char *format, ...))
{
  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  SandGame *game = sand_scenario_start (scenario, seed, problems);

  print_problems (scenario, problems, print);
  return game;
}

static SandGame *
check (SandScenario *scenario)
{
  sand_scenario_play_examples (scenario, SAND_SEVERITY_ERROR);

  return start (scenario, 0, sand_print);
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
  return start (scenario, seed, sand_print_error);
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
      g_autoptr (SandGame) game = scenario != NULL ? check (scenario) : NULL;

      if (scenario == NULL)
        print_unreadable (invocation->words[i], unreadable);
      if (game == NULL)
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
