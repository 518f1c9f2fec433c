/* Passing over empty phases.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-empty-phases.h"

/* Marks a step that left an empty phase, and a session that is taking such steps. */
#define UNASKED "sand-unasked"

static gboolean
is_unasked (gpointer object)
{
  return object != NULL && g_object_get_data (object, UNASKED) != NULL;
}

static void
set_unasked (gpointer object, gboolean unasked)
{
  g_object_set_data (object, UNASKED, GINT_TO_POINTER (unasked));
}

static SandHistory *
get_history (SandSession *session)
{
  return sand_game_get_history (sand_session_get_game (session));
}

static gboolean
ends_game (SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (SAND_IS_GAME (change->entity)
          && sand_key_has_name (KEY_OVER,
                                sand_kind_get_property (sand_get_kind (change->entity), change->slot)->name))
        return TRUE;
    }
  return FALSE;
}

/* FALSE if the umpire is needed. */
static gboolean
pass_one (SandSession *session, guint n_passed)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (sand_session_get_view (session));
  g_autoptr (SandVerdict) preview = NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  SandRequest *next;

  /* A game in which nobody can do anything would go round for ever. */
  if (!sand_prompt_is_empty (prompt, sand_session_get_view (session))
      || n_passed >= sand_choices_count (prompt->phases))
    return FALSE;

  next = g_array_index (prompt->buttons, SandButton, 0).request;
  preview = sand_request_preview (next);
  if (preview->type != SAND_VERDICT_READY || preview->leftovers != NULL || ends_game (preview->step))
    return FALSE;

  verdict = sand_request_perform (next);
  set_unasked (verdict->step, TRUE);
  return TRUE;
}

static void
pass (SandSession *session)
{
  guint n_passed = 0;

  while (sand_session_get_pending (session) == NULL && pass_one (session, n_passed))
    n_passed++;
}

static gboolean
catch_up (gpointer data)
{
  SandSession *session = data;
  SandHistory *history = get_history (session);
  SandMotion motion = GPOINTER_TO_INT (g_object_get_data (data, "sand-last-motion"));

  set_unasked (session, TRUE);
  if (motion == SAND_MOTION_UNDO)
    while (is_unasked (sand_history_peek_redo (history)) && sand_history_undo (history))
      continue;
  else if (motion == SAND_MOTION_REDO)
    while (is_unasked (sand_history_peek_redo (history)) && sand_history_redo (history))
      continue;
  else if (motion == SAND_MOTION_DO
           && sand_key_has_name (&ACTION_NEXT->base, sand_history_get_last (history)->action))
    pass (session);
  set_unasked (session, FALSE);
  return G_SOURCE_REMOVE;
}

/* No step can be taken while another is announced. The priority puts these before the next key. */
static void
on_stepped (SandSession *session, SandStep *step, SandMotion motion)
{
  if (is_unasked (session))
    return;

  g_object_set_data (G_OBJECT (session), "sand-last-motion", GINT_TO_POINTER (motion));
  if (step->action != NULL && sand_key_has_name (&ACTION_NEXT->base, step->action))
    g_idle_add_full (G_PRIORITY_HIGH, catch_up, g_object_ref (session), g_object_unref);
}

void
sand_session_pass_empty_phases (SandSession *session)
{
  g_signal_connect (session, "stepped", G_CALLBACK (on_stepped), NULL);
}
