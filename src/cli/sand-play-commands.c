/* do, odds and recover.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"

/* Opens the game, and gives the request as its asker would make it. */
static SandRequest *
build_request (const SandInvocation *invocation,
               SandSaveMode mode,
               SandSave **save,
               SandView **view,
               GError **error)
{
  SandRequest *request;

  *save = sand_cli_open (invocation->words[0], mode, error);
  *view = *save != NULL ? sand_cli_dup_view (sand_save_get_game (*save), invocation, error) : NULL;
  if (*view == NULL)
    return NULL;

  if (invocation->force && !sand_view_is_umpire (*view))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Only the umpire can use --force."));
      return NULL;
    }

  request = sand_request_new_from_words (sand_view_get_game (*view),
                                         (const char *const *) invocation->words + 1, error);
  if (request != NULL)
    {
      sand_request_set_asker (request, *view);
      sand_request_set_dice (request, invocation->dice);
      sand_request_set_forced (request, invocation->force);
    }

  return request;
}

/* The usual advice is to add --force, which a player cannot. */
static SandExit
fail (SandView *view, GError **error)
{
  if (view == NULL || sand_view_is_umpire (view)
      || !g_error_matches (*error, SAND_ERROR, SAND_ERROR_OBJECTION))
    return SAND_EXIT_FAILED;

  sand_print_error ("%s\n%s", (*error)->message, _ ("Only the umpire can allow it anyway."));
  g_clear_error (error);
  return SAND_EXIT_OBJECTION;
}

SandExit
sand_cli_do (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = NULL;
  g_autoptr (SandView) view = NULL;
  g_autoptr (SandRequest) request = build_request (invocation, SAND_SAVE_THIS_FILE, &save, &view, error);
  g_autoptr (SandVerdict) verdict = request != NULL ? sand_request_perform (request) : NULL;

  if (verdict == NULL || !sand_verdict_propagate (verdict, error) || !sand_save_flush (save, error))
    return fail (view, error);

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
  g_autoptr (SandSave) save = NULL;
  g_autoptr (SandView) view = NULL;
  g_autoptr (SandRequest) request = build_request (invocation, SAND_SAVE_READ, &save, &view, error);
  g_autoptr (SandOdds) odds = request != NULL ? sand_odds_new (request, error) : NULL;

  if (odds == NULL)
    return fail (view, error);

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
  if (odds->note != NULL)
    sand_print ("%s", odds->note);

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_recover (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_READ, error);

  return save != NULL && sand_save_move (save, invocation->words[1], FALSE, error) ? SAND_EXIT_DONE
                                                                                   : SAND_EXIT_FAILED;
}
