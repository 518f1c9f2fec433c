/* Dragging pieces: the requests that it makes, and the action that moves several by the rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-drag.h"

#include "sand-engine-private.h"
#include "sand-placement.h"
#include "sand-prompt.h"
#include "sand-together.h"

static SandPoint
find_destination (SandPiece *piece, SandPoint by)
{
  SandBox box = { 0 };

  sand_piece_get_box (piece, &box);
  return (SandPoint){ box.centre.x + by.x, box.centre.y + by.y };
}

/* NULL if the rules have no move for a piece of its kind. */
static SandRequest *
move_new (SandPiece *piece, SandPoint to)
{
  const SandAction *move = sand_rules_get_action (sand_game_get_rules (sand_get_game (piece)), ACTION_MOVE);
  SandRequest *request;

  if (move == NULL || !sand_action_takes_piece (move) || sand_action_find_argument (move, ARG_TO) < 0
      || (move->arguments->property.kinds != NULL
          && !sand_is_one_of (piece, move->arguments->property.kinds)))
    return NULL;

  request = sand_request_new (sand_get_game (piece), move);
  sand_request_set_piece (request, ARG_PIECE, piece);
  sand_request_set (request, ARG_TO, sand_value_new_position (sand_get_game (piece), to));
  return request;
}

/* The dice, and any overruling, stay with each request. */
static void
exchange_actions (SandRequest *a, SandRequest *b)
{
  SandRequest was = *a;

  a->action = b->action;
  a->answers = b->answers;
  b->action = was.action;
  b->answers = was.answers;
}

/* Runs one piece's move as part of the step. */
static void
run_move (SandResolution *r, SandPiece *piece, SandRequest *move)
{
  exchange_actions (r->request, move);
  r->question = sand_request_settle (r->request);
  if (r->question == NULL)
    sand_resolution_run (r);
  r->audience = SAND_EVERYONE;
  if (r->question == NULL)
    sand_settle (r);
  exchange_actions (r->request, move);

  if (r->question != NULL)
    sand_resolution_fail (
      r, sand_format (N_ ("Move {piece} separately, since its move needs an answer: {fact}."), piece,
                      sand_term (r->question->property.label)));
  r->question = NULL;
  sand_resolution_end_part (r);
}

typedef struct
{
  SandPiece *piece;
  SandPoint to;
  double lead; /* how far it stands along the line of march */
} Mover;

static int
compare_movers (gconstpointer a, gconstpointer b)
{
  const Mover *first = a, *second = b;

  if (first->lead != second->lead)
    return first->lead > second->lead ? -1 : 1;
  return strcmp (sand_get_id (first->piece), sand_get_id (second->piece));
}

/* The foremost go first, so that none is blocked by one that is about to make way. */
static GArray *
dup_movers (GPtrArray *pieces, SandPoint by)
{
  GArray *movers = g_array_new (FALSE, FALSE, sizeof (Mover));

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPoint to = find_destination (pieces->pdata[i], by);
      Mover mover = { pieces->pdata[i], to, to.x * by.x + to.y * by.y };

      g_array_append_val (movers, mover);
    }
  g_array_sort (movers, compare_movers);
  return movers;
}

static void
move_together (SandResolution *r)
{
  g_autoptr (GPtrArray) pieces = sand_argument_dup_body (r);
  g_autoptr (GArray) movers = dup_movers (pieces, sand_argument_point (r, ARG_BY));

  /* Several moves have no one outcome to give the odds of. */
  if (r->mode == SAND_RUN_TRIAL)
    return;

  for (guint i = 0; i < movers->len && r->error == NULL; i++)
    {
      const Mover *mover = &g_array_index (movers, Mover, i);
      g_autoptr (SandRequest) move = move_new (mover->piece, mover->to);

      if (move != NULL)
        run_move (r, mover->piece, move);
      else
        {
          sand_require (r, FALSE, NULL, N_ ("{piece} cannot move by itself."), mover->piece);
          sand_set_point (r, mover->piece, KEY_AT, mover->to);
        }
    }

  sand_headline_body (r, pieces, N_ ("{piece} moved"), NP_ ("{n} piece moves", "{n} pieces move"),
                      (SandArg){ .type = SAND_ARG_END });
}

static const SandArgument move_together_arguments[] = {
  { .property = { "pieces", N_ ("Pieces"), .type = SAND_VALUE_LIST, .flags = SAND_REQUIRED,
                  .item = &sand_piece_item } },
  { .property = { "by", N_ ("Offset"), N_ ("To the right and down."), .type = SAND_VALUE_POINT,
                  .flags = SAND_REQUIRED | SAND_OFFSET } },
  { .property = { 0 } },
};

const SandAction sand_move_together_action = {
  .name = "move-together",
  .label = N_ ("Move Together"),
  .blurb = N_ ("Gives each piece its move under the rules, by the same offset."),
  .flags = SAND_ACTION_UMPIRE | SAND_ACTION_OCCASIONAL,
  .arguments = move_together_arguments,
  .run = move_together,
};

SandRequest *
sand_request_new_for_pieces (SandGame *game, const SandAction *action, GPtrArray *pieces)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (pieces != NULL, NULL);

  SandRequest *request = sand_request_new (game, action);
  g_autofree SandValue **ids = g_new (SandValue *, pieces->len);

  for (guint i = 0; i < pieces->len; i++)
    ids[i] = sand_value_new_text (sand_get_id (pieces->pdata[i]));
  sand_request_set (request, ARG_PIECES, sand_value_new_list (ids, pieces->len));
  return request;
}

static SandRequest *
offset_new (const char *action, GPtrArray *pieces, SandPoint by)
{
  SandGame *game = sand_get_game (pieces->pdata[0]);
  SandRequest *request =
    sand_request_new_for_pieces (game, sand_rules_lookup_action (sand_game_get_rules (game), action), pieces);

  sand_request_set (request, ARG_BY, sand_value_new_position (game, by));
  return request;
}

SandRequest *
sand_request_new_drag (GPtrArray *pieces, SandPoint by)
{
  g_return_val_if_fail (pieces != NULL, NULL);

  SandRequest *move =
    pieces->len == 1 ? move_new (pieces->pdata[0], find_destination (pieces->pdata[0], by)) : NULL;

  return move != NULL ? move : offset_new ("move-together", pieces, by);
}

/* The enemy whose centre is nearest to that of a piece that has been dropped on it, or NULL. */
static SandPiece *
find_enemy_under (SandView *view, GPtrArray *pieces, SandPoint by)
{
  g_autoptr (GPtrArray) all = sand_view_dup_pieces (view);
  SandPiece *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < all->len; i++)
    {
      SandSide *side = sand_piece_get_side (all->pdata[i]);
      SandBox theirs, ours;

      if (side == NULL || side == sand_piece_get_side (pieces->pdata[0])
          || !sand_piece_get_box (all->pdata[i], &theirs))
        continue;
      for (guint j = 0; j < pieces->len && sand_piece_get_box (pieces->pdata[j], &ours); j++)
        {
          ours.centre = find_destination (pieces->pdata[j], by);
          if ((sand_box_contains (&theirs, ours.centre) || sand_box_contains (&ours, theirs.centre))
              && sand_point_distance (ours.centre, theirs.centre) < least
              && sand_view_get_look (view, all->pdata[i]).condition != SAND_CONDITION_GONE)
            {
              least = sand_point_distance (ours.centre, theirs.centre);
              nearest = all->pdata[i];
            }
        }
    }
  return nearest;
}

static gboolean
expects_move (const SandPrompt *prompt, SandGame *game)
{
  const SandAction *move = sand_rules_get_action (sand_game_get_rules (game), ACTION_MOVE);

  for (guint i = 0; i < prompt->expected->len; i++)
    if (g_array_index (prompt->expected, SandExpected, i).action == move)
      return TRUE;
  return FALSE;
}

SandRequest *
sand_request_new_attack_by_drag (GPtrArray *pieces, SandPoint by)
{
  g_return_val_if_fail (pieces != NULL && pieces->len > 0, NULL);

  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_get_game (pieces->pdata[0]));
  SandPiece *enemy = find_enemy_under (view, pieces, by);
  g_autoptr (SandPrompt) prompt = enemy != NULL ? sand_prompt_new (view) : NULL;
  const SandAction *action = prompt != NULL && !expects_move (prompt, sand_view_get_game (view))
                               ? sand_prompt_get_expected (prompt, pieces->pdata[0])
                               : NULL;
  SandRequest *request;

  if (action == NULL || sand_action_find_argument (action, ARG_TARGET) < 0
      || (pieces->len > 1 && !sand_action_can_be_together (action)))
    return NULL;

  request = sand_request_new (sand_view_get_game (view), action);
  sand_request_set_actors (request, pieces);
  sand_request_set_piece (request, ARG_TARGET, enemy);
  return request;
}

SandRequest *
sand_request_new_placing (GPtrArray *pieces, SandPoint by)
{
  g_return_val_if_fail (pieces != NULL, NULL);

  SandRequest *request;

  if (pieces->len > 1)
    return offset_new ("shift", pieces, by);

  request = sand_request_new_by_name (sand_get_game (pieces->pdata[0]), "place", NULL);
  sand_request_set_piece (request, ARG_PIECE, pieces->pdata[0]);
  sand_request_set (request, ARG_AT,
                    sand_value_new_position (request->game, find_destination (pieces->pdata[0], by)));
  return request;
}
