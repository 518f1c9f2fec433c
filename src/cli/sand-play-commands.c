/* do, odds and recover.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"

static SandRequest *
build_request (SandGame *game, const SandInvocation *invocation, GError **error)
{
  SandRequest *request =
    sand_request_new_from_words (game, (const char *const *) invocation->words + 1, error);

  if (request != NULL)
    {
      sand_request_set_dice (request, invocation->dice);
      sand_request_set_forced (request, invocation->force);
    }

  return request;
}

SandExit
sand_cli_do (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_THIS_FILE, error);
  g_autoptr (SandRequest) request =
    save != NULL ? build_request (sand_save_get_game (save), invocation, error) : NULL;
  g_autoptr (SandVerdict) verdict = request != NULL ? sand_request_perform (request) : NULL;
  g_autoptr (SandView) view = NULL;

  if (verdict == NULL || !sand_verdict_propagate (verdict, error) || !sand_save_flush (save, error))
    return SAND_EXIT_FAILED;

  view = sand_view_new_for_umpire (sand_save_get_game (save));
  if (invocation->json)
    sand_print_json (sand_json_from_step (view, verdict->step));
  else
    {
      sand_print_step (view, verdict->step, "");
      sand_print ("%s", "");
      sand_print_prompt (view);
    }

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_odds (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_READ, error);
  g_autoptr (SandRequest) request =
    save != NULL ? build_request (sand_save_get_game (save), invocation, error) : NULL;
  g_autoptr (SandOdds) odds = request != NULL ? sand_odds_new (request, error) : NULL;

  if (odds == NULL)
    return SAND_EXIT_FAILED;

  if (invocation->json)
    {
      sand_print_json (sand_json_from_odds (odds));
      return SAND_EXIT_DONE;
    }

  for (guint i = 0; i < odds->chances->len; i++)
    {
      const SandChance *chance = &g_array_index (odds->chances, SandChance, i);

      sand_print ("%6.2f%%  %s", 100 * chance->probability,
                  sand_action_get_outcome_label (sand_request_get_action (request), chance->outcome));
    }
  if (!odds->exact)
    sand_print (_ ("There are too many ways to count, so these are sampled, to within %.1f points."),
                100 * odds->margin);

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_recover (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_READ, error);

  return save != NULL && sand_save_move (save, invocation->words[1], FALSE, error) ? SAND_EXIT_DONE
                                                                                   : SAND_EXIT_FAILED;
}
