/* Where the automatic player sends its units, and which card it plays to do so.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-autoplay.h"
#include "sand-custom-grid.h"

/* A unit that shoots further than this stays back when it has a target. */
#define ARTILLERY_RANGE 18
/* A guess at what a go is worth to a unit with an enemy in reach. */
#define ATTACK_WORTH 0.25
#define IDLE_WORTH 0.02
#define LEADER_BEHIND 4.0

static const SandPost *
find_nearest_enemy (SandFront *front, const SandPost *post)
{
  const SandPost *enemy = NULL;

  sand_front_find_enemies (front, post, G_MAXDOUBLE, &enemy, 1);
  return enemy;
}

/* With @deed, or with CUSTOM_DEED_ANY any attack. */
static gboolean
has_target (SandFront *front, SandPiece *piece, int deed)
{
  GPtrArray *actions = custom_get (piece)->actions;
  const SandPost *enemy;
  SandBox box;

  enemy = sand_locate (piece, &box) ? find_nearest_enemy (front, &(SandPost){ .at = box.centre }) : NULL;
  for (guint i = 0; enemy != NULL && i < actions->len; i++)
    {
      const CustomProcedure *procedure = actions->pdata[i];

      if ((deed == CUSTOM_DEED_ANY || deed == CUSTOM_DEED_MOVE + 1 + (int) i) && procedure->offered
          && procedure->has_piece && custom_is_attack (procedure)
          && custom_could_aim (procedure, piece, enemy->piece))
        return TRUE;
    }

  return FALSE;
}

double
custom_weigh_go (SandFront *front, SandPiece *piece, int deed)
{
  if (deed != CUSTOM_DEED_MOVE && has_target (front, piece, deed))
    return ATTACK_WORTH;

  return deed <= CUSTOM_DEED_MOVE ? CUSTOM_MARCH_WORTH : IDLE_WORTH;
}

/* Whether the rest of the card's activations are wanted by units that can attack without moving. */
static gboolean
must_leave_card (SandFront *front, SandPiece *piece)
{
  SandSide *side = sand_player_get_side (front->player);
  const CustomCard *card =
    custom_get_phase (front->game)->by == CUSTOM_BY_HAND ? custom_get_card (side) : NULL;
  int wanted = 0;

  if (card == NULL || !sand_has (side, KEY_ACTIVATIONS_LEFT) || sand_is_set (piece, KEY_CARD_ACTIVATED)
      || has_target (front, piece, CUSTOM_DEED_ANY))
    return FALSE;

  for (guint i = 0; i < front->friends->len && wanted < sand_get_int (side, KEY_ACTIVATIONS_LEFT); i++)
    {
      SandPiece *other = g_array_index (front->friends, SandPost, i).piece;

      wanted += !sand_is_set (other, KEY_CARD_ACTIVATED) && custom_choice_takes (&card->choice, other)
                && has_target (front, other, CUSTOM_DEED_ANY);
    }

  return wanted >= sand_get_int (side, KEY_ACTIVATIONS_LEFT);
}

/* The usual march stops a few inches short, which is out of reach of swords. */
static gboolean
close_in (const SandPost *post, const SandPost *enemy, double reach, SandPoint *to)
{
  double gap;

  if (enemy == NULL || reach <= 0 || !sand_measure (post->piece, enemy->piece, &gap) || gap <= reach)
    return FALSE;

  *to = sand_point_advance (post->at, sand_point_bearing (post->at, enemy->at), gap - reach / 2);
  return TRUE;
}

/* With nothing to take and nobody in sight, it looks for the enemy in the middle. */
static gboolean
find_way (SandFront *front, const SandPost *post, const SandGoal *goal, double reach, SandPoint *to)
{
  const SandBoard *board = sand_game_get_board (front->game);
  const SandPost *enemy = find_nearest_enemy (front, post);
  SandPoint middle = { sand_board_get_width (board) / 2, sand_board_get_height (board) / 2 };

  if (goal != NULL && sand_goal_holds (goal, post))
    return FALSE;
  if (custom_is_on_grid (post->piece))
    return !(goal == NULL && enemy != NULL && has_target (front, post->piece, CUSTOM_DEED_ANY)
             && custom_may_be_within (post->piece, enemy->piece, MAX (1, reach / 2)))
           && custom_find_way_on_grid (post->piece,
                                       goal != NULL    ? goal->at
                                       : enemy != NULL ? enemy->at
                                                       : middle,
                                       to);
  if (goal == NULL && enemy == NULL)
    {
      *to = middle;
      return sand_point_distance (post->at, middle) > 4 * post->radius;
    }

  return sand_front_find_way (front, post, goal, to) || close_in (post, enemy, reach, to);
}

/* A leader keeps a little behind the middle of his formation. FALSE for any other piece, or if he has none.
 */
static gboolean
find_command_post (SandFront *front, const SandPost *post, SandPoint *to)
{
  const SandPost *enemy = find_nearest_enemy (front, post);
  SandPoint sum = {};
  int count = 0;

  if (sand_kind_get_info (sand_get_kind (post->piece))->symbol != SAND_SYMBOL_LEADER || enemy == NULL
      || custom_is_on_grid (post->piece))
    return FALSE;

  for (guint i = 0; i < front->friends->len; i++)
    {
      const SandPost *other = &g_array_index (front->friends, SandPost, i);

      if (other != post
          && g_strcmp0 (sand_get_text (other->piece, KEY_GROUP), sand_get_text (post->piece, KEY_GROUP)) == 0)
        {
          sum = (SandPoint){ sum.x + other->at.x, sum.y + other->at.y };
          count++;
        }
    }
  if (count == 0)
    return FALSE;

  sum = (SandPoint){ sum.x / count, sum.y / count };
  *to = sand_point_advance (sum, sand_point_bearing (enemy->at, sum), LEADER_BEHIND);
  return TRUE;
}

/* On a grid a unit must be sent to a cell that it can reach. */
static gboolean
walk_to_edge (SandFront *front, const SandPost *post)
{
  double width = sand_board_get_width (sand_game_get_board (front->game));
  SandPoint edge = { post->at.x < width / 2 ? 0 : width - 1, post->at.y }, to;

  return post->is_unit && custom_is_on_grid (post->piece) && custom_find_way_on_grid (post->piece, edge, &to)
         && sand_player_try_to (front->player, ACTION_MOVE, post->piece, to);
}

/* If a friend stands where it would stop, it goes to one side of him. */
static gboolean
march_towards (SandFront *front, const SandPost *post, SandPoint to)
{
  static const double swerves[] = { 20, -20, 45, -45 };
  double bearing = sand_point_bearing (post->at, to), run = sand_point_distance (post->at, to);

  if (sand_player_try_to (front->player, ACTION_MOVE, post->piece, to))
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (swerves) && !custom_is_on_grid (post->piece); i++)
    if (sand_player_try_to (front->player, ACTION_MOVE, post->piece,
                            sand_point_advance (post->at, bearing + swerves[i], run)))
      return TRUE;

  return FALSE;
}

gboolean
custom_march (SandFront *front, const SandPost *post)
{
  const SandAction *move = sand_rules_get_action (sand_game_get_rules (front->game), ACTION_MOVE);
  const SandGoal *goal;
  SandGoal ordered;
  const SandPost *enemy;
  SandReach reach;
  SandPoint to;

  if (!post->is_unit || sand_front_must_leave (front, post->piece))
    return sand_front_run_errand (front, post) || walk_to_edge (front, post);
  if (!sand_game_offers (front->game, move, post->piece) || must_leave_card (front, post->piece))
    return FALSE;

  if (find_command_post (front, post, &to))
    return sand_point_distance (post->at, to) > LEADER_BEHIND / 2
           && sand_player_try_to (front->player, ACTION_MOVE, post->piece, to);

  goal = custom_read_orders (post->piece, &ordered) ? &ordered : sand_front_choose_goal (front, post);
  if (sand_front_take_shelter (front, post, goal))
    return TRUE;

  reach = sand_view_get_reach (sand_player_get_view (front->player), post->piece);
  if (reach.long_range > ARTILLERY_RANGE
      && sand_front_find_enemies (front, post, reach.long_range / 2, &enemy, 1) > 0
      && sand_can_see (post->piece, enemy->piece))
    return FALSE;

  return find_way (front, post, goal, reach.long_range, &to) && march_towards (front, post, to);
}

/* The goes of the best pieces that it could activate. */
static double
weigh_activations (SandFront *front, const CustomCard *card)
{
  CustomUse use = custom_use_for (front->game, NULL, NULL, NULL);
  int most, n_attacking = 0, n_others = 0;

  use.side = sand_player_get_side (front->player);
  most = !card->activates       ? 0
         : card->pieces != NULL ? sand_formula_get_whole (card->pieces, &use.context)
                                : G_MAXINT;
  for (guint i = 0; i < front->friends->len && n_attacking < most; i++)
    {
      SandPiece *piece = g_array_index (front->friends, SandPost, i).piece;

      if (custom_choice_takes (&card->choice, piece) && !custom_has_acted (piece))
        ++*(has_target (front, piece, CUSTOM_DEED_ANY) ? &n_attacking : &n_others);
    }

  return ATTACK_WORTH * n_attacking + CUSTOM_MARCH_WORTH * MIN (n_others, MAX (0, most - n_attacking));
}

gboolean
custom_play_best_card (SandFront *front)
{
  const CustomPlay *play = custom_get_play (front->game);
  SandSide *side = sand_player_get_side (front->player);
  g_autoptr (SandRequest) best = NULL;
  /* The first card is played even if it is useless, to be rid of it. */
  double most =
    custom_get_phase (front->game)->by == CUSTOM_BY_HAND && custom_get_card (side) == NULL ? -1 : 0;

  if (play->hands->len == 0)
    return FALSE;

  for (guint i = 0; i < play->cards->len; i++)
    {
      g_autoptr (SandRequest) request = NULL;
      double worth;

      if (custom_count_held (side, i) == 0)
        continue;

      request = sand_request_new (front->game,
                                  sand_rules_get_action (sand_game_get_rules (front->game), ACTION_PLAY));
      sand_request_set (request, ARG_SIDE, sand_value_new_text (sand_get_id (side)));
      sand_request_set (request, ARG_CARD, sand_value_new_choice (play->card_choices, (int) i));
      if (!custom_weigh (front, request, &worth))
        continue;

      worth += weigh_activations (front, &g_array_index (play->cards, CustomCard, i));
      if (worth > most)
        {
          g_clear_pointer (&best, sand_request_unref);
          best = g_steal_pointer (&request);
          most = worth;
        }
    }

  return best != NULL && sand_player_try_request (front->player, best);
}
