/* The automatic player for the city campaign. With the story, it goes once a week for the place that looks
 * weakest, with all the men that it may send, and settles the battle by dice.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"
#include "sand-victory.h"

/* What it expects of a parish whose men it does not know: the middle of C5's table. */
#define UNKNOWN_MILITIA 80

static int
estimate_defence (SandPiece *parish)
{
  SandEntity *defender = campaign_get_defender (parish);

  if (SAND_IS_SIDE (defender))
    return UNKNOWN_MILITIA * campaign_count_holdings (defender, KIND_PARISH);

  return campaign_is_explored (parish) ? campaign_count_fit (defender) : UNKNOWN_MILITIA;
}

static SandPiece *
choose_objective (SandPlayer *player)
{
  GPtrArray *parishes =
    sand_game_get_pieces_of_kind (sand_get_game (sand_player_get_side (player)), KIND_PARISH);
  SandPiece *best = NULL;
  double best_worth = 0;

  for (guint i = 0; i < parishes->len; i++)
    {
      SandPiece *parish = parishes->pdata[i];
      g_autoptr (GPtrArray) points = sand_piece_dup_referrers (parish, KEY_PARISH);
      double worth;

      if (sand_player_owns (player, parish)
          || campaign_are_allies (sand_player_get_side (player), sand_piece_get_side (parish)))
        continue;

      worth = (1.0 + points->len) / (UNKNOWN_MILITIA + estimate_defence (parish));
      if (worth > best_worth)
        {
          best = parish;
          best_worth = worth;
        }
    }

  return best;
}

static SandValue *
name_side (SandPlayer *player)
{
  return sand_value_new_text (sand_get_id (sand_player_get_side (player)));
}

static void
muster (SandPlayer *player)
{
  SandSide *side = sand_player_get_side (player);
  g_autoptr (GPtrArray) equipment = campaign_dup_holdings (side, KIND_EQUIPMENT);
  int men = campaign_count_fit (side) * 9 / 10 - campaign_count_committed (side);

  if (sand_has (side, KEY_MUSTERED) || men <= 0)
    return;

  for (guint i = equipment->len; i-- > 0;)
    if (campaign_is_committed (equipment->pdata[i]))
      g_ptr_array_remove_index (equipment, i);
  for (guint i = 0; i < equipment->len; i++)
    equipment->pdata[i] = sand_value_new_text (sand_get_id (equipment->pdata[i]));
  sand_player_try (player, ACTION_MUSTER, NULL, ARG_SIDE, name_side (player), ARG_MEN,
                   sand_value_new_int (men), ARG_EQUIPMENT,
                   sand_value_new_list ((SandValue *const *) equipment->pdata, equipment->len), NULL);
}

static void
attack (SandPlayer *player, SandGame *game)
{
  SandEntity *defender;

  if (!sand_has (game, KEY_MISSION) && sand_get_int (game, KEY_FOUGHT_IN) != sand_get_int (game, KEY_WEEK)
      && campaign_count_fit (sand_player_get_side (player)) > 1)
    sand_player_try_at (player, ACTION_MISSION, NULL, choose_objective (player));

  defender = sand_has (game, KEY_TARGET) ? campaign_get_defender (sand_get_piece (game, KEY_TARGET)) : NULL;
  if (defender == NULL)
    return;

  if (SAND_IS_PIECE (defender) && !campaign_is_explored (SAND_PIECE (defender)))
    sand_player_try (player, ACTION_EXPLORE, SAND_PIECE (defender), NULL);
  muster (player);
  sand_player_try (player, ACTION_DICE_BATTLE, NULL, NULL);
}

static void
play (SandPlayer *player)
{
  SandSide *side = sand_player_get_side (player);
  SandGame *game = sand_get_game (side);

  while (sand_get_int (side, KEY_EQUIPMENT_ROLLS) > 0
         && sand_player_try (player, ACTION_EQUIP, NULL, ARG_SIDE, name_side (player), ARG_CLASS,
                             sand_value_new_choice (campaign_classes, 0), NULL))
    continue;

  if (campaign_get_attacker (game) == side)
    attack (player, game);
  else if (sand_has (game, KEY_TARGET)
           && campaign_get_defender (sand_get_piece (game, KEY_TARGET)) == (SandEntity *) side)
    muster (player);
}

static SandConclusion
conclude (SandGame *game)
{
  g_autoptr (SandValue) id = sand_dup (game, KEY_WINNER);

  return sand_conclude_with_winner (sand_game_lookup_side (game, sand_value_get_text (id)));
}

const SandStrategy campaign_strategy = { .play = play, .conclude = conclude };
