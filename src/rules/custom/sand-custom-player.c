/* The automatic player for any club's rules. It cannot tell what a test is for, so each unit tries those
 * aimed at the enemy on the nearest, then any that it does for itself, and otherwise makes for a goal.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

#define NEAREST 3
/* A unit that shoots further than this stays back when it has a target. */
#define ARTILLERY_RANGE 18

/* Free procedures spend nothing, so there would be no end to them. */
static gboolean
suits (const CustomProcedure *procedure, SandPiece *piece, gboolean aimed)
{
  return procedure->kinds != NULL && sand_is_kind (piece, procedure->kinds)
         && !custom_flag (procedure->declared, "free")
         && (sand_action_find_argument (&procedure->action, "target") >= 0) == aimed;
}

static gboolean
attack (SandField *field, const SandPost *post)
{
  GPtrArray *procedures = custom_get (post->piece)->procedures;
  const SandPost *enemies[NEAREST];
  guint n_enemies = sand_field_find_enemies (field, post, G_MAXDOUBLE, enemies, NEAREST);

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (!suits (procedure, post->piece, TRUE)
          || custom_choice (procedure->declared, "target") == CUSTOM_AT_FRIEND
          || !sand_game_offers (field->game, &procedure->action, post->piece))
        continue;

      for (guint j = 0; j < n_enemies; j++)
        if (sand_player_try_at (field->player, procedure->action.name, post->piece, enemies[j]->piece))
          return TRUE;
    }

  return FALSE;
}

static gboolean
look_to_itself (SandField *field, const SandPost *post)
{
  GPtrArray *procedures = custom_get (post->piece)->procedures;

  for (guint i = 0; i < procedures->len; i++)
    {
      const CustomProcedure *procedure = procedures->pdata[i];

      if (suits (procedure, post->piece, FALSE)
          && sand_player_try (field->player, procedure->action.name, post->piece, NULL))
        return TRUE;
    }

  return FALSE;
}

static gboolean
march (SandField *field, const SandPost *post)
{
  SandReach reach = sand_view_get_reach (sand_player_get_view (field->player), post->piece);
  const SandGoal *goal = sand_field_choose_goal (field, post);
  const SandPost *enemy;
  SandPoint to;

  if (!post->is_unit || sand_field_must_leave (field, post->piece))
    return sand_field_run_errand (field, post);
  if (sand_field_take_shelter (field, post, goal))
    return TRUE;
  if (reach.long_range > ARTILLERY_RANGE
      && sand_field_find_enemies (field, post, reach.short_range, &enemy, 1) > 0
      && sand_can_see (post->piece, enemy->piece))
    return FALSE;

  return sand_field_find_way (field, post, goal, &to)
         && sand_player_try_to (field->player, "move", post->piece, to);
}

static void
play (SandPlayer *player)
{
  g_autoptr (SandField) field = sand_field_new (player);
  gboolean (*const deeds[]) (SandField *, const SandPost *) = { attack, look_to_itself, march };

  for (guint deed = 0; deed < G_N_ELEMENTS (deeds); deed++)
    for (guint i = 0; i < field->friends->len; i++)
      if (!custom_has_acted (g_array_index (field->friends, SandPost, i).piece))
        deeds[deed](field, &g_array_index (field->friends, SandPost, i));
}

const SandStrategy custom_strategy = { play, sand_conclude_battle, sand_has_fallen };
