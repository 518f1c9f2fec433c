/* Objecting to what is left undone, and reminding of it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

/* Beyond this many, the history counts pieces and does not name them. */
#define MOST_NAMED 3

gboolean
sand_could_still_attack (SandPiece *piece, const SandAction *action)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), FALSE);

  SandGame *game = sand_get_game (piece);
  g_autoptr (SandRequest) request = NULL;

  if (sand_action_find_argument (action, ARG_TARGET) < 0 || !sand_game_offers (game, action, piece))
    return FALSE;

  request = sand_request_new (game, action);
  sand_request_set_piece (request, ARG_PIECE, piece);
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_request_suits (request, ARG_TARGET, sand_game_get_piece (game, i)))
      return TRUE;
  return FALSE;
}

static void
clear_leftover (gpointer data)
{
  SandLeftover *leftover = data;

  g_free (leftover->text);
  g_ptr_array_unref (leftover->pieces);
}

static void
list (SandResolution *r, SandLeftover leftover)
{
  if (r->leftovers == NULL)
    {
      r->leftovers = g_array_new (FALSE, FALSE, sizeof (SandLeftover));
      g_array_set_clear_func (r->leftovers, clear_leftover);
    }
  g_array_append_val (r->leftovers, leftover);
}

static void
say (SandResolution *r, gboolean binding, const char *citation, const char *text, SandArg subject)
{
  if (binding)
    sand_require (r, FALSE, citation, text, subject);
  else
    sand_announce (r, citation, text, subject);
}

static void
report (SandResolution *r, const SandLapse *lapse, gboolean binding)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  SandAudience audience = sand_confide (r, SAND_UMPIRE_ONLY);
  guint n_objections = r->n_objections;

  for (guint i = 0; i < sand_game_get_n_pieces (r->game); i++)
    if (lapse->applies (sand_game_get_piece (r->game, i)))
      g_ptr_array_add (pieces, sand_game_get_piece (r->game, i));

  if (pieces->len > MOST_NAMED)
    say (r, binding, lapse->citation, lapse->by_count, sand_arg_number (pieces->len));
  else
    for (guint i = 0; i < pieces->len; i++)
      say (r, binding, lapse->citation, lapse->by_name, sand_arg_entity (pieces->pdata[i]));
  sand_confide (r, audience);

  if (pieces->len > 0 && r->recording && !r->unsure)
    list (r, (SandLeftover){ sand_format (lapse->by_count, pieces->len), g_ptr_array_ref (pieces),
                             r->n_objections - n_objections });
}

void
sand_object_to (SandResolution *r, const SandLapse *lapse)
{
  g_return_if_fail (r != NULL);

  report (r, lapse, TRUE);
}

void
sand_remind_of (SandResolution *r, const SandLapse *lapse)
{
  g_return_if_fail (r != NULL);

  if (r->recording)
    report (r, lapse, FALSE);
}

void
sand_remind_phrase (SandResolution *r, const char *citation, const char *msgid, const SandArg *args)
{
  g_return_if_fail (r != NULL);

  sand_add_line (r, SAND_LINE_NEWS, citation, msgid, args);
  if (r->recording && !r->unsure)
    list (r, (SandLeftover){ sand_format_phrase (msgid, args), g_ptr_array_new (), 0 });
}
