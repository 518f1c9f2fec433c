/* The automatic player for any club's rules. It plays its best card; then each unit takes the action that is
 * worth most, and those with nothing better to do march. See sand-custom-worth.c for what an action is worth.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-autoplay.h"

#define MOST_TARGETS 3
#define NEIGHBOURS 12 /* among whom friends to help, or to act with, are sought */
#define MOST_TOGETHER 6
/* An attack is made unless it is clearly bad, since a few throws may all have missed. */
#define BOLDNESS 0.04
/* What an action that uses no go must be worth. */
#define WORTH_THE_TROUBLE 0.005

typedef struct
{
  SandFront *front;
  const SandPost *post; /* NULL for the side's own actions */
  SandRequest *request;
  double worth; /* that another must beat */
} Plan;

static gboolean
is_in_season (SandGame *game, int deed)
{
  GArray *phases = custom_get_play (game)->phases;

  if (custom_phase_allows (custom_get_phase (game), deed))
    return TRUE;
  for (guint i = 0; i < phases->len; i++)
    if (custom_phase_allows (&g_array_index (phases, CustomPhase, i), deed))
      return FALSE;

  return TRUE;
}

static gboolean
changes_condition (const CustomProcedure *procedure, const SandFormula *condition)
{
  return condition != NULL && (procedure->writes & condition->reads.values & ~CUSTOM_READS_TABLE) != 0;
}

/* Whether there is an end to it: it uses a go, or has a limit or a price, or changes what it depends on. */
static gboolean
runs_out (SandFront *front, const CustomProcedure *procedure, SandPiece *piece, gboolean *uses_go)
{
  CustomUse use = custom_use_for (front->game, NULL, piece, NULL);
  const CustomCost *cost;

  use.side = sand_player_get_side (front->player);
  cost = custom_find_cost (&use, custom_find_deed (front->game, procedure->action.name));
  *uses_go = piece != NULL
             && (cost != NULL && cost->goes != NULL ? sand_formula_holds (cost->goes, &use.context)
                                                    : !procedure->is_free);

  return *uses_go || (cost != NULL && (cost->limit != NULL || cost->from.value != NULL))
         || changes_condition (procedure, procedure->only_if)
         || changes_condition (procedure, procedure->unless);
}

static SandValue *
new_id (SandAnyEntity entity)
{
  return sand_value_new_text (sand_get_id (entity));
}

static SandRequest *
new_request (Plan *plan, const CustomProcedure *procedure, SandPiece *target)
{
  SandRequest *request = sand_request_new (plan->front->game, &procedure->action);

  if (plan->post == NULL)
    sand_request_set (request, ARG_SIDE, new_id (sand_player_get_side (plan->front->player)));
  else if (procedure->several)
    sand_request_set (request, ARG_PIECES, sand_value_append (NULL, new_id (plan->post->piece)));
  else
    sand_request_set_piece (request, ARG_PIECE, plan->post->piece);
  if (target != NULL)
    sand_request_set_piece (request, ARG_TARGET, target);

  return request;
}

/* Takes @request. Gives whether the rules would allow it. */
static gboolean
consider (Plan *plan, SandRequest *request, double bonus)
{
  double worth;
  gboolean allowed = custom_weigh (plan->front, request, &worth);

  if (allowed && worth + bonus > plan->worth)
    {
      g_clear_pointer (&plan->request, sand_request_unref);
      plan->request = sand_request_ref (request);
      plan->worth = worth + bonus;
    }
  sand_request_unref (request);
  return allowed;
}

gboolean
custom_could_aim (const CustomProcedure *procedure, SandPiece *piece, SandPiece *target)
{
  CustomUse use = custom_use_for (sand_get_game (piece), NULL, piece, target);

  use.procedure = procedure;
  return (sand_is_vehicle (piece) || procedure->kinds == NULL || sand_is_one_of (piece, procedure->kinds))
         && custom_is_able (&use);
}

/* The same with every friend who can join in. NULL if none can. */
static SandRequest *
new_joint_request (Plan *plan, const CustomProcedure *procedure, const SandPost *target)
{
  SandPiece *aim = target != NULL ? target->piece : NULL;
  const SandPost *friends[NEIGHBOURS];
  guint n_friends = sand_post_index_find_nearest (
    plan->front->friend_index, target != NULL ? target : plan->post, G_MAXDOUBLE, friends, NEIGHBOURS);
  g_autoptr (SandRequest) request = new_request (plan, procedure, aim);
  guint n_actors = 1;

  for (guint i = 0; i < n_friends && n_actors < MOST_TOGETHER; i++)
    if (friends[i] != plan->post && sand_is_in_play (friends[i]->piece)
        && !custom_has_acted (friends[i]->piece) && custom_could_aim (procedure, friends[i]->piece, aim))
      {
        g_autoptr (SandValue) earlier = sand_value_ref (sand_request_get (request, ARG_PIECES));

        sand_request_set (request, ARG_PIECES, sand_value_append (earlier, new_id (friends[i]->piece)));
        if (custom_is_allowed (plan->front, request))
          n_actors++;
        else
          sand_request_set (request, ARG_PIECES, g_steal_pointer (&earlier));
      }

  return n_actors > 1 ? g_steal_pointer (&request) : NULL;
}

static gboolean
consider_at (Plan *plan, const CustomProcedure *procedure, const SandPost *target, double bonus)
{
  SandPiece *aim = target != NULL ? target->piece : NULL;
  SandRequest *joint;

  if ((aim != NULL && !sand_is_in_play (aim)) || !custom_could_aim (procedure, plan->post->piece, aim)
      || !consider (plan, new_request (plan, procedure, aim), bonus))
    return FALSE;

  joint = procedure->several ? new_joint_request (plan, procedure, target) : NULL;
  if (joint != NULL)
    consider (plan, joint, bonus + WORTH_THE_TROUBLE);
  return TRUE;
}

static void
consider_targets (Plan *plan, const CustomProcedure *procedure, double bonus)
{
  gboolean attacks = custom_is_attack (procedure);
  const SandPost *posts[NEIGHBOURS];
  guint n_posts =
    sand_post_index_find_nearest (attacks ? plan->front->enemy_index : plan->front->friend_index, plan->post,
                                  G_MAXDOUBLE, posts, attacks ? 2 * MOST_TARGETS : NEIGHBOURS);

  for (guint i = 0, n_tried = 0; i < n_posts && (n_tried < MOST_TARGETS || !attacks); i++)
    n_tried += consider_at (plan, procedure, posts[i], bonus + (attacks ? BOLDNESS : 0));
}

static gboolean
carry_out (Plan *plan)
{
  g_autoptr (SandRequest) request = plan->request;

  return request != NULL && sand_player_try_request (plan->front->player, request);
}

/* An action that uses a go must be worth more than @least, unless it is an attack. */
static gboolean
act (SandFront *front, const SandPost *post, double least)
{
  GPtrArray *procedures = custom_get (front->game)->procedures;
  Plan plan = { front, post, .worth = 0 };

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];
      gboolean uses_go;
      double bonus;

      if (!procedure->has_piece
          || !is_in_season (front->game, custom_find_deed (front->game, procedure->action.name))
          || !runs_out (front, procedure, post->piece, &uses_go)
          || (uses_go && custom_has_acted (post->piece))
          || (least == 0 && (!uses_go || custom_is_attack (procedure))))
        continue;

      bonus = custom_is_attack (procedure) && uses_go ? 0
              : uses_go                               ? -least
                        : -WORTH_THE_TROUBLE - (custom_is_attack (procedure) ? BOLDNESS : 0);
      if (procedure->has_target)
        consider_targets (&plan, procedure, bonus);
      else
        consider_at (&plan, procedure, NULL, bonus);
    }

  return carry_out (&plan);
}

static gboolean
act_for_side (SandFront *front)
{
  GPtrArray *procedures = custom_get (front->game)->procedures;
  Plan plan = { front, .worth = WORTH_THE_TROUBLE };
  gboolean uses_go;

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (procedure->has_piece || !runs_out (front, procedure, NULL, &uses_go))
        continue;

      if (!procedure->has_target)
        consider (&plan, new_request (&plan, procedure, NULL), 0);
      for (guint j = 0; procedure->has_target && j < MIN (front->enemies->len, NEIGHBOURS); j++)
        consider (&plan, new_request (&plan, procedure, g_array_index (front->enemies, SandPost, j).piece),
                  0);
    }

  return carry_out (&plan);
}

static gboolean
act_first (SandFront *front, const SandPost *post)
{
  return act (front, post, is_in_season (front->game, CUSTOM_DEED_MOVE) ? CUSTOM_MARCH_WORTH : G_MINDOUBLE);
}

static gboolean
march (SandFront *front, const SandPost *post)
{
  return is_in_season (front->game, CUSTOM_DEED_MOVE) && !custom_has_acted (post->piece)
         && custom_march (front, post);
}

static gboolean
act_last (SandFront *front, const SandPost *post)
{
  return is_in_season (front->game, CUSTOM_DEED_MOVE) && !custom_has_acted (post->piece)
         && act (front, post, 0);
}

/* Whether any piece may have a go now. */
static gboolean
is_open (SandFront *front)
{
  SandGame *game = front->game;
  CustomSequence by = custom_get_phase (game)->by;

  if (sand_player_is_spent (front->player) || custom_has_ended (game))
    return FALSE;

  return custom_get_play (game)->counts_goes
         || (by == CUSTOM_BY_CARDS
               ? sand_card_is_live (game)
               : by != CUSTOM_BY_CHITS
                   || (custom_get_chit (game) != NULL && custom_count_chit_activations (game) != 0));
}

/* Gives whether it took a step. */
static gboolean
play_round (SandPlayer *player)
{
  static gboolean (*const deeds[]) (SandFront *, const SandPost *) = { act_first, march, act_last };
  g_autoptr (SandFront) front = sand_front_new (player);
  gboolean is_ours = !sand_has (front->game, KEY_ACTIVE_SIDE)
                     || sand_get_side (front->game, KEY_ACTIVE_SIDE) == sand_player_get_side (player);
  /* A piece may act on every card, so the first in the list must not have them all. */
  guint first =
    custom_get_phase (front->game)->by == CUSTOM_BY_CARDS ? sand_get_int (front->game, KEY_CARDS_LEFT) : 0;
  const CustomPlay *rules = custom_get_play (front->game);
  gboolean acted = FALSE;

  if (is_ours
      && (act_for_side (front)
          || (custom_get_card (sand_player_get_side (player)) == NULL && custom_play_best_card (front))))
    return TRUE;

  for (guint deed = 0; deed < G_N_ELEMENTS (deeds); deed++)
    for (guint i = 0; i < front->friends->len && is_open (front); i++)
      {
        const SandPost *post = &g_array_index (front->friends, SandPost, (first + i) % front->friends->len);

        if (sand_is_in_play (post->piece) && (is_ours || custom_has_grant (post->piece)))
          acted |= deeds[deed](front, post);
      }

  /* A second card waits until the first has done all that it can. */
  if (!acted)
    return is_ours && custom_play_best_card (front);

  return rules->counts_goes || rules->costs->len > 0 || rules->hands->len > 0;
}

static void
play (SandPlayer *player)
{
  SandSide *side = sand_player_get_side (player);
  SandGame *game = sand_get_game (side);

  if (custom_must_begin (game)
      || (!custom_get_play (game)->counts_goes && sand_has (game, KEY_ACTIVE_SIDE)
          && sand_get_side (game, KEY_ACTIVE_SIDE) != side))
    return;

  while (!custom_has_ended (game) && !sand_player_is_spent (player) && play_round (player))
    continue;
}

const SandStrategy custom_strategy = { play, sand_conclude_battle, sand_has_fallen };
