/* Running one action for several pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static gboolean
takes_them_at_once (const SandAction *action)
{
  return sand_action_takes_piece (action) && sand_action_find_argument (action, ARG_PIECES) == 1;
}

static gboolean
takes_them_in_turn (const SandAction *action)
{
  int index = sand_action_find_argument (action, ARG_TOGETHER);

  return index >= 0 && action->arguments[index].suits == sand_suits_together;
}

gboolean
sand_action_can_be_together (const SandAction *action)
{
  g_return_val_if_fail (action != NULL, FALSE);

  return takes_them_in_turn (action) || takes_them_at_once (action);
}

gboolean
sand_suits_together (SandRequest *request, SandPiece *candidate)
{
  SandPiece *first = sand_request_get_piece (request, ARG_PIECE);

  return first != NULL && candidate != first && sand_piece_get_side (candidate) == sand_piece_get_side (first)
         && sand_request_suits (request, ARG_PIECE, candidate);
}

gboolean
sand_request_is_together (SandRequest *request)
{
  g_return_val_if_fail (request != NULL, FALSE);

  return takes_them_in_turn (request->action)
         && sand_value_get_length (sand_request_get (request, ARG_TOGETHER)) > 0;
}

void
sand_request_set_actors (SandRequest *request, GPtrArray *pieces)
{
  g_return_if_fail (request != NULL);
  g_return_if_fail (pieces->len == 1 || (pieces->len > 1 && sand_action_can_be_together (request->action)));

  g_autofree SandValue **ids = g_new (SandValue *, pieces->len);
  guint first = takes_them_at_once (request->action) ? 0 : 1;

  sand_request_set_piece (request, ARG_PIECE, pieces->pdata[0]);
  if (pieces->len == 1)
    return;

  for (guint i = first; i < pieces->len; i++)
    ids[i] = sand_value_new_text (sand_get_id (pieces->pdata[i]));
  sand_request_set (request, first == 0 ? ARG_PIECES : ARG_TOGETHER,
                    sand_value_new_list (ids + first, pieces->len - first));
}

GPtrArray *
sand_request_dup_actors (SandRequest *request)
{
  g_return_val_if_fail (request != NULL, NULL);

  SandValue *ids = takes_them_at_once (request->action) ? sand_request_get (request, ARG_PIECES)
                   : sand_request_is_together (request) ? sand_request_get (request, ARG_TOGETHER)
                                                        : NULL;
  SandPiece *first =
    sand_action_takes_piece (request->action) ? sand_request_get_piece (request, ARG_PIECE) : NULL;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; i <= sand_value_get_length (ids); i++)
    {
      SandPiece *piece =
        i == 0
          ? first
          : sand_game_lookup_piece (request->game, sand_value_get_text (sand_value_get_item (ids, i - 1)));

      if (piece != NULL && g_hash_table_add (seen, piece))
        g_ptr_array_add (pieces, piece);
    }
  return pieces;
}

GArray *
sand_dup_offers_together (GPtrArray *pieces)
{
  g_return_val_if_fail (pieces != NULL, NULL);

  SandGame *game = pieces->len > 0 ? sand_get_game (SAND_PIECE (pieces->pdata[0])) : NULL;
  GPtrArray *actions = game != NULL ? sand_rules_get_actions (sand_game_get_rules (game)) : NULL;
  GArray *offers = sand_offers_new ();

  for (guint i = 0; actions != NULL && i < actions->len; i++)
    {
      SandOffer offer = { .action = actions->pdata[i] };
      gboolean timely = FALSE;

      for (guint j = 0; j < pieces->len && !timely && sand_action_can_be_together (offer.action); j++)
        if (sand_action_suits (offer.action, pieces->pdata[j]))
          {
            offer.piece = pieces->pdata[j];
            timely = sand_game_offers (game, offer.action, offer.piece);
          }

      if (offer.piece == NULL)
        continue;
      offer.objection = timely ? NULL : g_strdup (_ ("None of these may do that now."));
      g_array_append_val (offers, offer);
    }
  return offers;
}

GPtrArray *
sand_action_dup_able (const SandAction *action, GPtrArray *pieces, GPtrArray *left_out)
{
  g_return_val_if_fail (sand_action_takes_piece (action), NULL);

  GPtrArray *able = g_ptr_array_new ();
  g_autoptr (GPtrArray) unable = g_ptr_array_new ();

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];

      if (sand_action_suits (action, piece))
        g_ptr_array_add (sand_game_offers (sand_get_game (piece), action, piece) ? able : unable, piece);
    }

  g_ptr_array_extend (able->len > 0 ? left_out : able, unable, NULL, NULL);
  return able;
}

char *
sand_describe_left_out (GPtrArray *left_out)
{
  g_autoptr (GString) names = g_string_new (NULL);

  if (left_out->len == 0)
    return NULL;

  for (guint i = 0; i < left_out->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", sand_get_name (left_out->pdata[i]));
  return sand_format (
    NP_ ("{n} unit may not, and is left out: {names}", "{n} units may not, and are left out: {names}"),
    left_out->len, names->str);
}

void
sand_resolution_end_part (SandResolution *r)
{
  SandLine line = { .type = SAND_LINE_NEWS, .audience = r->step->audience, .message = r->step->headline };

  if (line.message != NULL)
    g_array_append_val (r->step->lines, line);
  r->step->headline = NULL;
  r->has_outcome = FALSE;
  r->audience = SAND_EVERYONE;
}

static void
run_for (SandResolution *r, SandPiece *piece)
{
  SandKinds kinds = r->request->action->arguments->property.kinds;
  const SandArgument *missing;

  if (kinds != NULL && !sand_is_one_of (piece, kinds))
    {
      sand_resolution_fail (
        r, sand_format (N_ ("{action} is not for {piece}."), sand_term (r->request->action->label), piece));
      return;
    }

  sand_request_set_piece (r->request, ARG_PIECE, piece);
  missing = sand_request_settle (r->request);
  if (missing != NULL)
    {
      r->question = r->unsure ? r->question : missing;
      sand_resolution_doubt (r);
      return;
    }

  sand_resolution_run (r);
  sand_resolution_end_part (r);
  if (r->error == NULL && r->question == NULL)
    sand_settle (r);
}

/* The formation to which they all belong, or NULL. */
static const char *
get_formation (GPtrArray *pieces)
{
  const char *formation = sand_get_text (SAND_PIECE (pieces->pdata[0]), KEY_GROUP);

  for (guint i = 1; i < pieces->len; i++)
    if (g_strcmp0 (sand_get_text (SAND_PIECE (pieces->pdata[i]), KEY_GROUP), formation) != 0)
      return NULL;
  return formation;
}

/* The choice that they were all given, such as an order, or else the action. */
static const char *
get_deed (SandRequest *request)
{
  const SandArgument *second = &request->action->arguments[1];
  int choice = sand_argument_is_called (second) && second->property.type == SAND_VALUE_CHOICE
                 ? sand_value_get_choice (sand_request_get (request, sand_key_named (second->property.name)))
                 : -1;

  return choice >= 0 ? second->property.choices[choice].label : request->action->label;
}

void
sand_resolution_run_together (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_request_dup_actors (r->request);
  SandAnswer *first = &r->request->answers[0];
  SandValue *given;
  SandAudience witnesses = SAND_UMPIRE_ONLY;

  if (r->mode == SAND_RUN_TRIAL)
    {
      sand_refuse (r, N_ ("Odds are given for one piece at a time."));
      return;
    }

  given = g_steal_pointer (&first->given);
  for (guint i = 0; i < pieces->len && r->error == NULL && r->question == NULL; i++)
    {
      witnesses |= sand_get_audience (SAND_PIECE (pieces->pdata[i]));
      run_for (r, pieces->pdata[i]);
    }
  sand_request_set (r->request, ARG_PIECE, given);

  /* A count would give hidden pieces away. */
  sand_confide (r, witnesses);
  if (pieces->len > 0 && get_formation (pieces) != NULL)
    sand_headline (r, N_ ("{formation}: {action}"), get_formation (pieces),
                   sand_term (get_deed (r->request)));
  else
    sand_headline (r, "{action}", sand_term (get_deed (r->request)));
}
