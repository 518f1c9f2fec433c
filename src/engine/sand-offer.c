/* The actions on offer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

/* NULL if the action is not for that piece, or not for the game. */
static SandRequest *
propose (SandGame *game, const SandAction *action, SandPiece *piece)
{
  g_autoptr (SandRequest) request = NULL;

  if (piece == NULL)
    return sand_action_needs_piece (action) ? NULL : sand_request_new (game, action);

  if (!sand_action_takes_piece (action) || !sand_piece_is_in_game (piece))
    return NULL;
  if (action->arguments->property.kinds != NULL && !sand_is_one_of (piece, action->arguments->property.kinds))
    return NULL;

  request = sand_request_new (game, action);
  if (!sand_request_suits (request, ARG_PIECE, piece))
    return NULL;

  sand_request_set_piece (request, ARG_PIECE, piece);
  return g_steal_pointer (&request);
}

static gboolean
is_timely (SandRequest *request, char **objection)
{
  g_autoptr (SandStep) step = sand_step_new (NULL);
  gboolean timely;
  SandResolution r;

  sand_resolution_init (&r, request->game, request, step, SAND_RUN_PREVIEW, objection != NULL);
  sand_resolution_check (&r);
  timely = r.error == NULL && r.n_objections == 0;

  if (!timely && objection != NULL)
    *objection =
      r.error != NULL ? g_steal_pointer (&r.error) : sand_step_dup_objections (step, step->lines->len);

  sand_resolution_clear (&r);
  return timely;
}

gboolean
sand_action_suits (const SandAction *action, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), FALSE);

  g_autoptr (SandRequest) request = propose (sand_get_game (piece), action, piece);

  return request != NULL;
}

gboolean
sand_game_offers (SandGame *game, const SandAction *action, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);

  g_autoptr (SandRequest) request = propose (game, action, piece);

  return request != NULL && is_timely (request, NULL);
}

gboolean
sand_view_offers (SandView *view, const SandAction *action, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), FALSE);

  g_autoptr (SandRequest) request =
    sand_view_may_take (view, action, piece) ? propose (sand_view_get_game (view), action, piece) : NULL;

  if (request != NULL)
    sand_request_set_asker (request, view);
  return request != NULL && is_timely (request, NULL);
}

static void
clear_offer (gpointer offer)
{
  g_free (((SandOffer *) offer)->objection);
}

GArray *
sand_offers_new (void)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (SandOffer));

  g_array_set_clear_func (offers, clear_offer);
  return offers;
}

GArray *
sand_game_dup_offers (SandGame *game, SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));
  GArray *offers = sand_offers_new ();

  for (guint i = 0; i < actions->len; i++)
    {
      g_autoptr (SandRequest) request = propose (game, actions->pdata[i], piece);
      SandOffer offer = { actions->pdata[i], piece, NULL };

      if (request == NULL)
        continue;

      is_timely (request, &offer.objection);
      g_array_append_val (offers, offer);
    }

  return offers;
}
