/* The automatic player for Bundok and Bayonet. It weighs what each piece could do with an activation, in
 * enemy figures, and takes the best that the rules allow.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bundok-private.h"

/* What an activation spent on each of these is worth. */
#define A_POINT 3.0
#define SHELTER 3.0
#define AN_ERRAND 3.0

#define NEAREST 3
#define INCHES_A_DIE 3.5

typedef enum
{
  PLAN_FIRE,
  PLAN_SHELL,
  PLAN_CHARGE,
  PLAN_MARCH,
  PLAN_SHELTER,
  PLAN_ERRAND,
} PlanType;

typedef struct
{
  PlanType type;
  double worth;
  const SandPost *post;
  SandPiece *target;
  const SandGoal *goal;
} Plan;

static void
consider (GArray *plans, Plan plan)
{
  if (plan.worth > 0)
    g_array_append_val (plans, plan);
}

static int
count_figures (SandPiece *unit)
{
  return MAX (1, sand_get_int (unit, KEY_FIGURES));
}

/* Figures count for more in a small unit, which is soon lost, and on ground that scores. */
static double
weigh (SandFront *front, const SandPost *enemy, double casualties)
{
  int figures = count_figures (enemy->piece);
  double weight = sand_is_kind (enemy->piece, BUNDOK_UNITS) ? 0.6 + 4.0 / MAX (3, figures) : 0.5;

  for (guint i = 0; i < front->goals->len; i++)
    if (sand_point_distance (g_array_index (front->goals, SandGoal, i).at, enemy->at) < 6)
      weight += 0.15 * g_array_index (front->goals, SandGoal, i).points;

  return MIN (casualties, figures) * weight;
}

static void
consider_fire (SandFront *front, GArray *plans, const SandPost *post, GArray *weapons, const SandPost *enemy)
{
  double range = sand_post_get_gap (post, enemy);

  if (bundok_estimate_fire (post->piece, weapons, range, SAND_COVER_NONE, FALSE) == 0)
    return;

  consider (plans, (Plan){ PLAN_FIRE,
                           weigh (front, enemy,
                                  bundok_estimate_fire (post->piece, weapons, range,
                                                        sand_get_cover (enemy->piece), FALSE)),
                           post, .target = enemy->piece });
  if (enemy->shelter != NULL)
    {
      SandLook look = sand_view_get_look (sand_player_get_view (front->player), enemy->shelter);
      double share =
        bundok_estimate_fire (post->piece, weapons, range, SAND_COVER_NONE, TRUE) / MAX (1, look.strength);

      consider (plans,
                (Plan){ PLAN_SHELL, weigh (front, enemy, MIN (1, share) * count_figures (enemy->piece) * 0.6),
                        post, .target = enemy->shelter });
    }
}

static double
count_fighting_dice (SandPiece *unit)
{
  return count_figures (unit) * (sand_is_kind (unit, KIND_CAVALRY) ? 1 : 0.5);
}

static void
consider_charge (SandFront *front, GArray *plans, const SandPost *post, const SandPost *enemy)
{
  double pace = bundok_count_move_dice (post->piece, FALSE) * INCHES_A_DIE;
  double chance = CLAMP (0.5 + (pace - sand_post_get_gap (post, enemy)) / 8, 0, 1);
  int faces = 2
              + (sand_is_kind (post->piece, KIND_CAVALRY)
                 || sand_get_choice (post->piece, KEY_WEAPON) == BUNDOK_WEAPON_HAND)
              - (enemy->shelter != NULL);

  consider (plans, (Plan){ PLAN_CHARGE,
                           chance
                             * (weigh (front, enemy, count_fighting_dice (post->piece) * faces / 6)
                                - count_fighting_dice (enemy->piece) / 3),
                           post, .target = enemy->piece });
}

/* A march is worth its goal's points, shared among the moves that it will take, if there are cards enough. */
static void
consider_march (SandFront *front, GArray *plans, const SandPost *post)
{
  const SandGoal *goal = sand_front_choose_goal (front, post);
  double pace = MAX (1, bundok_count_move_dice (post->piece, FALSE)) * INCHES_A_DIE;
  double moves = goal != NULL ? 1 + sand_point_distance (post->at, goal->at) / pace : 0;
  double left = sand_get_int (front->game, KEY_CARDS_LEFT) * 0.6 + 1;
  double strength = MIN (1, count_figures (post->piece) / 12.0);

  if (goal == NULL)
    consider (plans, (Plan){ PLAN_MARCH, strength, .post = post });
  else if (!sand_goal_holds (goal, post) && moves < left + 2)
    consider (plans, (Plan){ PLAN_MARCH, A_POINT * goal->points / moves * (left < 3 * moves ? 2 : strength),
                             post, .goal = goal });

  if (goal != NULL && goal->building != NULL && post->shelter == NULL
      && sand_point_distance (post->at, goal->at) < pace)
    consider (plans, (Plan){ PLAN_SHELTER, SHELTER * goal->points, post, .goal = goal });
}

static void
consider_prizes (SandFront *front, GArray *plans, const SandPost *post, GArray *weapons)
{
  for (guint i = 0; i < front->prizes->len; i++)
    {
      const SandPost *enemy = &g_array_index (front->prizes, SandPost, i);

      consider (plans,
                (Plan){ PLAN_SHELL,
                        A_POINT
                          * bundok_estimate_fire (post->piece, weapons, sand_post_get_gap (post, enemy),
                                                  SAND_COVER_NONE, TRUE),
                        post, .target = enemy->piece });
    }
}

static void
consider_piece (SandFront *front, GArray *plans, const SandPost *post)
{
  gboolean afoot = post->is_unit && (post->shelter == NULL || !sand_is_vehicle (post->shelter));
  gboolean fights = sand_is_kind (post->piece, BUNDOK_FIGHTERS, KIND_TRAIN, KIND_BOAT);
  g_autoptr (GArray) weapons = fights ? sand_dup_weapons (post->piece) : NULL;
  const SandPost *enemies[NEAREST];
  guint n_enemies = fights ? sand_front_find_enemies (front, post, G_MAXDOUBLE, enemies, NEAREST) : 0;

  for (guint i = 0; i < n_enemies; i++)
    {
      consider_fire (front, plans, post, weapons, enemies[i]);
      if (afoot && post->shelter == NULL && !sand_is_kind (post->piece, KIND_ARTILLERY))
        consider_charge (front, plans, post, enemies[i]);
    }

  if (fights)
    consider_prizes (front, plans, post, weapons);
  if (sand_front_must_leave (front, post->piece))
    consider (plans, (Plan){ PLAN_ERRAND, 2 * A_POINT, .post = post });
  else if (afoot)
    consider_march (front, plans, post);
  else if (!post->is_unit)
    consider (plans, (Plan){ PLAN_ERRAND, AN_ERRAND, .post = post });
}

/* The going depends on where a move is meant to end, so it aims no further than it could get. */
static gboolean
march (SandFront *front, const Plan *plan)
{
  double reach = 5 * bundok_count_move_dice (plan->post->piece, FALSE);
  SandPoint from = plan->post->at, to;

  if (!sand_front_find_way (front, plan->post, plan->goal, &to))
    return FALSE;

  return sand_player_try_to (front->player, ACTION_MOVE, plan->post->piece,
                             sand_point_between (from, to, MIN (1, reach / sand_point_distance (from, to))))
         || sand_player_try_to (front->player, ACTION_MOVE, plan->post->piece, to);
}

static gboolean
carry_out (SandFront *front, const Plan *plan)
{
  SandPiece *piece = plan->post->piece;

  switch (plan->type)
    {
    case PLAN_FIRE:
      return sand_player_try_at (front->player, ACTION_FIRE, piece, plan->target);
    case PLAN_SHELL:
      return sand_player_try (front->player, ACTION_FIRE, piece, ARG_TARGET,
                              sand_value_new_text (sand_get_id (plan->target)), ARG_AIM,
                              sand_value_new_choice (sand_aims, SAND_AIM_STRUCTURE), NULL);
    case PLAN_CHARGE:
      return sand_player_try_at (front->player, ACTION_CHARGE, piece, plan->target);
    case PLAN_MARCH:
      return march (front, plan);
    case PLAN_SHELTER:
      return sand_front_take_shelter (front, plan->post, plan->goal);
    default:
      return sand_front_run_errand (front, plan->post);
    }
}

static int
compare_plans (gconstpointer a, gconstpointer b)
{
  double first = ((const Plan *) a)->worth, second = ((const Plan *) b)->worth;

  return (first < second) - (first > second);
}

static gboolean
activate (SandPlayer *player)
{
  g_autoptr (SandFront) front = sand_front_new (player);
  g_autoptr (GArray) plans = g_array_sized_new (FALSE, FALSE, sizeof (Plan), 4 * front->friends->len);

  for (guint i = 0; i < front->friends->len; i++)
    if (!sand_must_wait (g_array_index (front->friends, SandPost, i).piece))
      consider_piece (front, plans, &g_array_index (front->friends, SandPost, i));

  g_array_sort (plans, compare_plans);
  for (guint i = 0; i < plans->len; i++)
    if (carry_out (front, &g_array_index (plans, Plan, i)))
      return TRUE;

  return FALSE;
}

static void
play (SandPlayer *player)
{
  SandGame *game = sand_get_game (sand_player_get_side (player));

  while (sand_card_is_live (game) && sand_get_side (game, KEY_ACTIVE_SIDE) == sand_player_get_side (player)
         && (activate (player) || sand_player_try (player, ACTION_PASS, NULL, NULL)))
    continue;
}

const SandStrategy bundok_strategy = { play, sand_conclude_battle, sand_has_fallen };
