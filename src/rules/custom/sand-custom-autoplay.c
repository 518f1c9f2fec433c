/* The automatic player for any club's rules. It cannot tell what a test is for, so each unit tries those
 * aimed at the enemy on the nearest, then any that it does for itself, and otherwise makes for a goal.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

#define NEAREST 3
/* A unit that shoots further than this stays back when it has a target. */
#define ARTILLERY_RANGE 18

/* Free procedures spend nothing, so there would be no end to them. */
static gboolean
suits (const CustomProcedure *procedure, SandPiece *piece, gboolean aimed)
{
  return procedure->kinds != NULL && sand_is_one_of (piece, procedure->kinds)
         && !custom_flag (procedure->declared, FIELD_FREE)
         && (sand_action_find_argument (&procedure->action, ARG_TARGET) >= 0) == aimed;
}

static gboolean
attack (SandFront *front, const SandPost *post)
{
  GPtrArray *procedures = custom_get (post->piece)->procedures;
  const SandPost *enemies[NEAREST];
  guint n_enemies = sand_front_find_enemies (front, post, G_MAXDOUBLE, enemies, NEAREST);

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (!suits (procedure, post->piece, TRUE)
          || custom_choice (procedure->declared, FIELD_TARGET) == CUSTOM_AT_FRIEND
          || !sand_game_offers (front->game, &procedure->action, post->piece))
        continue;

      for (guint j = 0; j < n_enemies; j++)
        if (sand_player_try_at (front->player, sand_key_named (procedure->action.name), post->piece,
                                enemies[j]->piece))
          return TRUE;
    }

  return FALSE;
}

static gboolean
look_to_itself (SandFront *front, const SandPost *post)
{
  GPtrArray *procedures = custom_get (post->piece)->procedures;

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (suits (procedure, post->piece, FALSE)
          && sand_player_try (front->player, sand_key_named (procedure->action.name), post->piece, NULL))
        return TRUE;
    }

  return FALSE;
}

static gboolean
march (SandFront *front, const SandPost *post)
{
  SandReach reach = sand_view_get_reach (sand_player_get_view (front->player), post->piece);
  const SandGoal *goal = sand_front_choose_goal (front, post);
  const SandPost *enemy;
  SandPoint to;

  if (!post->is_unit || sand_front_must_leave (front, post->piece))
    return sand_front_run_errand (front, post);
  if (sand_front_take_shelter (front, post, goal))
    return TRUE;
  if (reach.long_range > ARTILLERY_RANGE
      && sand_front_find_enemies (front, post, reach.short_range, &enemy, 1) > 0
      && sand_can_see (post->piece, enemy->piece))
    return FALSE;

  if (custom_is_on_grid (post->piece))
    return (goal != NULL ? !sand_goal_holds (goal, post)
                         : sand_front_find_enemies (front, post, G_MAXDOUBLE, &enemy, 1) > 0)
           && custom_find_way_on_grid (post->piece, goal != NULL ? goal->at : enemy->at, &to)
           && sand_player_try_to (front->player, ACTION_MOVE, post->piece, to);

  return sand_front_find_way (front, post, goal, &to)
         && sand_player_try_to (front->player, ACTION_MOVE, post->piece, to);
}

static void
play (SandPlayer *player)
{
  g_autoptr (SandFront) front = sand_front_new (player);
  gboolean (*const deeds[]) (SandFront *, const SandPost *) = { attack, look_to_itself, march };

  for (guint deed = 0; deed < G_N_ELEMENTS (deeds); deed++)
    for (guint i = 0; i < front->friends->len; i++)
      if (!custom_has_acted (g_array_index (front->friends, SandPost, i).piece))
        deeds[deed](front, &g_array_index (front->friends, SandPost, i));
}

const SandStrategy custom_strategy = { play, sand_conclude_battle, sand_has_fallen };
