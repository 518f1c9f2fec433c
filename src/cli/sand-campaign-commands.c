/* fight and bring-back: a campaign's battle as a game of its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "sand-cli.h"

/* The battle's file is made first, so that the campaign is unchanged if it cannot be. */
SandExit
sand_cli_fight (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) campaign = sand_cli_open (invocation->words[0], SAND_SAVE_THIS_FILE, error);
  const SandAction *action =
    campaign != NULL ? sand_find_staging_action (sand_save_get_game (campaign)) : NULL;
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) preview = NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  g_autoptr (SandSave) battle = NULL;

  if (campaign != NULL && action == NULL)
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” is not a campaign."),
                 sand_game_get_title (sand_save_get_game (campaign)));
  if (action == NULL)
    return SAND_EXIT_FAILED;

  request = sand_request_new (sand_save_get_game (campaign), action);
  sand_request_set_forced (request, invocation->force);
  preview = sand_request_preview (request);
  battle = sand_verdict_propagate (preview, error) ? sand_stage_battle (campaign, error) : NULL;
  if (battle == NULL || !sand_save_move (battle, invocation->words[1], FALSE, error))
    return SAND_EXIT_FAILED;

  verdict = sand_request_perform (request);
  if (!sand_verdict_propagate (verdict, error) || !sand_save_flush (campaign, error))
    {
      g_unlink (invocation->words[1]);
      return SAND_EXIT_FAILED;
    }
  sand_print ("%s", sand_game_get_title (sand_save_get_game (battle)));

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_bring_back (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) campaign =
    sand_cli_open (invocation->words[0], invocation->preview ? SAND_SAVE_READ : SAND_SAVE_THIS_FILE, error);
  g_autoptr (SandSave) battle =
    campaign != NULL ? sand_cli_open (invocation->words[1], SAND_SAVE_READ, error) : NULL;
  g_autoptr (SandRequest) request =
    battle != NULL ? sand_recall_battle (sand_save_get_game (campaign), sand_save_get_game (battle), error)
                   : NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  g_autoptr (SandView) view = NULL;

  if (request == NULL)
    return SAND_EXIT_FAILED;

  /* A game that was opened only to be read writes no step. */
  sand_request_set_forced (request, invocation->force);
  verdict = sand_request_perform (request);
  if (!sand_verdict_propagate (verdict, error)
      || (!invocation->preview && !sand_save_flush (campaign, error)))
    return SAND_EXIT_FAILED;

  view = sand_view_new_for_umpire (sand_save_get_game (campaign));
  if (invocation->json)
    sand_print_json (sand_json_from_step (view, verdict->step));
  else
    sand_print_step (view, verdict->step, "");

  return SAND_EXIT_DONE;
}
