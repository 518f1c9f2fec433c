/* The automatic player for the 1857 rules: charge what is weaker, stand and shoot at what is close, and
 * otherwise make for a goal.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

#include "sand-measured-table.h"

#define NEAREST 3
/* The share of its longest charge at which a unit will try one. */
#define DARING 0.7

static int
get_edge (SandPiece *unit)
{
  return sand_get_int (unit, KEY_CE) - sand_get_int (unit, KEY_DISORDER);
}

static gboolean
has_only_steel (SandPiece *unit)
{
  return sand_get_longest_range (unit, FALSE) == 0;
}

static void
declare (SandFront *front, const SandPost *post)
{
  SandPiece *unit = post->piece;
  const SandPost *enemies[NEAREST];
  guint n_enemies;
  int bravado;

  if (sand_has (unit, KEY_CHARGING) || sand_has (unit, KEY_FIGHTING) || sand_is_kind (unit, KIND_ARTILLERY)
      || post->shelter != NULL)
    return;

  n_enemies =
    sand_front_find_enemies (front, post, DARING * rebellion_get_longest_charge (unit), enemies, NEAREST);
  bravado = has_only_steel (unit) ? 2 : rebellion_is_european (unit) ? 0 : -2;
  for (guint i = 0; i < n_enemies; i++)
    if ((!rebellion_is_unit (enemies[i]->piece) || get_edge (unit) + bravado >= get_edge (enemies[i]->piece))
        && get_edge (unit) > 0 && sand_player_try_at (front->player, ACTION_DECLARE, unit, enemies[i]->piece))
      return;
}

static gboolean
has_good_shot (SandFront *front, const SandPost *post)
{
  SandReach reach = sand_view_get_reach (sand_player_get_view (front->player), post->piece);
  const SandPost *enemies[NEAREST];
  double range = sand_is_kind (post->piece, KIND_ARTILLERY) ? MIN (reach.long_range, 2 * reach.short_range)
                                                            : reach.short_range;
  guint n_enemies = range > 0 ? sand_front_find_enemies (front, post, range - 0.5, enemies, NEAREST) : 0;

  for (guint i = 0; i < n_enemies; i++)
    if (sand_can_see (post->piece, enemies[i]->piece)
        && (sand_get_cover (enemies[i]->piece) != SAND_COVER_HARD
            || sand_is_kind (post->piece, KIND_ARTILLERY)))
      return TRUE;

  return FALSE;
}

/* The front has the enemy indexed, where the rule would have to look at every piece. */
static gboolean
nears_enemy (SandFront *front, const SandPost *post, SandPoint to)
{
  SandPoint step = sand_point_advance (post->at, sand_point_bearing (post->at, to), 1);
  const SandPost *enemy;

  return sand_front_find_enemies (front, post, G_MAXDOUBLE, &enemy, 1) == 0
         || sand_point_distance (step, enemy->at) < sand_point_distance (post->at, enemy->at);
}

/* R11 wants half a move at least, so a short one is made at half speed. */
static void
move (SandFront *front, const SandPost *post)
{
  SandPiece *unit = post->piece;
  const SandGoal *goal;
  gboolean advancing;
  SandPoint to;

  if (sand_get_boolean (unit, KEY_MOVED) || sand_has (unit, KEY_FIGHTING)
      || (post->shelter != NULL && sand_is_vehicle (post->shelter)))
    return;
  if (sand_has (unit, KEY_CHARGING))
    {
      sand_player_try (front->player, ACTION_MOVE, unit, ARG_CHARGE, sand_dup (unit, KEY_CHARGING), NULL);
      return;
    }

  goal = sand_front_choose_goal (front, post);
  if (sand_front_take_shelter (front, post, goal) || get_edge (unit) < 0 || has_good_shot (front, post)
      || !sand_front_find_way (front, post, goal, &to))
    return;

  advancing = nears_enemy (front, post, to);
  if (!sand_player_try (front->player, ACTION_MOVE, unit, ARG_TO, sand_value_new_point (to), ARG_ADVANCING,
                        sand_value_new_boolean (advancing), NULL))
    sand_player_try (front->player, ACTION_MOVE, unit, ARG_TO, sand_value_new_point (to), ARG_ADVANCING,
                     sand_value_new_boolean (advancing), ARG_HALF, sand_value_new_boolean (TRUE), NULL);
}

static void
fire (SandFront *front, const SandPost *post)
{
  const SandPost *enemies[NEAREST];
  guint n_enemies =
    sand_is_set (post->piece, KEY_FIRED)
      ? 0
      : sand_front_find_enemies (front, post, sand_get_longest_range (post->piece, FALSE), enemies, NEAREST);

  for (guint i = 0; i < n_enemies && !has_only_steel (post->piece); i++)
    if (sand_player_try_at (front->player, ACTION_FIRE, post->piece, enemies[i]->piece))
      return;
}

static void
play (SandPlayer *player)
{
  SandGame *game = sand_get_game (sand_player_get_side (player));
  RebellionPhase phase = rebellion_get_phase (game);
  g_autoptr (SandFront) front = NULL;

  if (phase < REBELLION_PHASE_DECLARE || phase > REBELLION_PHASE_MOVING_FIRE)
    return;

  front = sand_front_new (player);
  for (guint i = 0; i < front->friends->len; i++)
    {
      const SandPost *post = &g_array_index (front->friends, SandPost, i);

      if (sand_is_set (post->piece, KEY_ACTED) || (post->is_unit && !rebellion_is_unit (post->piece)))
        continue;

      if (phase > REBELLION_PHASE_MOVE)
        {
          if (sand_is_set (post->piece, KEY_MOVED) == (phase == REBELLION_PHASE_MOVING_FIRE))
            fire (front, post);
        }
      else if (phase == REBELLION_PHASE_MOVE
               && (!post->is_unit || sand_front_must_leave (front, post->piece)))
        sand_front_run_errand (front, post);
      else if (post->is_unit)
        (phase == REBELLION_PHASE_MOVE ? move : declare) (front, post);
    }
}

const SandStrategy rebellion_strategy = { play, sand_conclude_battle, sand_has_fallen };
