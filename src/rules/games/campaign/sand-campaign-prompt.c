/* What the campaign asks of the umpire next.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define MOST_BATTLE_BUTTONS 3

static void
add_strips (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      int wounded = campaign_count_wounded (side), parishes = campaign_count_holdings (side, KIND_PARISH);
      GPtrArray *facts = sand_prompt_add_strip (prompt, side, side == prompt->side, parishes == 0);

      if (sand_view_reveals (view, side, KEY_FIT))
        g_ptr_array_add (facts, sand_format (N_ ("{men} fit"), campaign_count_fit (side)));
      if (sand_view_reveals (view, side, KEY_COMMITTED) && campaign_count_committed (side) > 0)
        g_ptr_array_add (facts, sand_format (N_ ("{men} committed"), campaign_count_committed (side)));
      if (sand_view_reveals (view, side, KEY_MUSTERED) && sand_has (side, KEY_MUSTERED))
        g_ptr_array_add (facts, sand_format (N_ ("{men} mustered"), sand_get_int (side, KEY_MUSTERED)));
      if (wounded > 0)
        g_ptr_array_add (facts, sand_format (N_ ("{men} wounded"), wounded));
      g_ptr_array_add (facts, sand_format (NP_ ("{n} parish", "{n} parishes"), parishes));
      if (sand_has (side, KEY_ORDERS))
        g_ptr_array_add (facts, g_strdup (_ ("orders in")));
    }
}

/* A mission goes from exploring, by way of each faction's muster, to a battle. */
static void
prompt_for_mission (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  SandPiece *target = sand_get_piece (game, KEY_TARGET);
  SandEntity *defender = target != NULL ? campaign_get_defender (target) : NULL;
  SandSide *attacker = campaign_get_attacker (game);

  prompt->detail =
    sand_view_shows (view, target)
        && strstr (sand_get_text (game, KEY_MISSION), sand_get_name (target)) == NULL
      ? sand_format (N_ ("{mission} · Objective: {target}"), sand_get_text (game, KEY_MISSION), target)
      : g_strdup (sand_get_text (game, KEY_MISSION));
  if (attacker != prompt->side)
    {
      g_autofree char *mission = prompt->detail;

      prompt->detail = sand_format (N_ ("{side} sets out: {mission}"), attacker, (const char *) mission);
    }

  if (SAND_IS_PIECE (defender) && !campaign_knows (attacker, SAND_PIECE (defender)))
    sand_request_set_piece (
      sand_prompt_add_button (prompt, game, ACTION_EXPLORE, N_ ("Explore the Objective")), ARG_PIECE,
      SAND_PIECE (defender));
  else if (!sand_has (attacker, KEY_MUSTERED))
    sand_prompt_add_button (prompt, game, ACTION_MUSTER, NULL);
  else if (SAND_IS_SIDE (defender) && !sand_has (defender, KEY_MUSTERED))
    sand_request_set (sand_prompt_add_button (prompt, game, ACTION_MUSTER, N_ ("Muster the Defence")),
                      ARG_SIDE, sand_value_new_text (sand_get_id (defender)));
  else
    {
      sand_prompt_add_button (prompt, game, ACTION_BATTLE, NULL);
      sand_prompt_add_button (prompt, game, ACTION_FIGHT, NULL);
      sand_prompt_add_button (prompt, game, ACTION_POSTPONE, NULL);
      if (defender != NULL)
        sand_prompt_add_button (prompt, game, ACTION_DICE_BATTLE, NULL);
    }
}

static gboolean
can_seek_equipment (SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_get_int (sand_game_get_side (game, i), KEY_EQUIPMENT_ROLLS) > 0)
      return TRUE;

  return FALSE;
}

/* Each button bears the name of its objective. */
static void
offer_pending_battles (SandGame *game, SandPrompt *prompt)
{
  SandValue *pending = sand_get (game, KEY_PENDING);

  for (guint i = 0; i < MIN (sand_value_get_length (pending), MOST_BATTLE_BUTTONS); i++)
    {
      SandValue *entry = sand_value_get_item (pending, i),
                *number = sand_value_get_field (entry, FIELD_MISSION);
      SandPiece *target =
        sand_game_lookup_piece (game, sand_value_get_text (sand_value_get_field (entry, FIELD_TARGET)));
      char **label;

      sand_request_set (sand_prompt_add_button (prompt, game, ACTION_TAKE_UP, NULL), ARG_MISSION,
                        sand_value_ref (number));
      label = &g_array_index (prompt->buttons, SandButton, prompt->buttons->len - 1).label;
      g_free (*label);
      *label = target != NULL ? sand_format (N_ ("Battle for {target}"), target)
                              : sand_format (N_ ("Battle {number}"), sand_value_get_int (number));
    }
}

/* Only the first three buttons are in sight, so what is most pressing comes early. */
static void
prompt_between_missions (SandGame *game, SandPrompt *prompt, const SandActionKey *closing)
{
  gboolean fought = sand_get_int (game, KEY_FOUGHT_IN) == sand_get_int (game, KEY_WEEK);
  gboolean rolls_first = fought || closing == ACTION_MONTH_END;

  if (sand_has (game, KEY_PENDING))
    prompt->detail = g_strdup (_ ("Take up a pending battle, or choose another mission."));
  else
    prompt->detail = g_strdup (fought ? _ ("The mission is over. Close the week, or choose another.")
                                      : _ ("Record the factions’ orders, and then choose a mission."));

  if (!fought)
    sand_prompt_add_button (prompt, game, ACTION_MISSION, NULL);
  offer_pending_battles (game, prompt);
  sand_prompt_add_button (prompt, game, closing, NULL);
  if (fought)
    sand_prompt_add_button (prompt, game, ACTION_MISSION, NULL);
  if (rolls_first && can_seek_equipment (game))
    sand_prompt_add_button (prompt, game, ACTION_EQUIP_ALL, NULL);
  sand_prompt_add_button (prompt, game, ACTION_ORDERS, NULL);
  if (!rolls_first && can_seek_equipment (game))
    sand_prompt_add_button (prompt, game, ACTION_EQUIP_ALL, NULL);
}

static void
prompt_for_week (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  int week = sand_get_int (game, KEY_WEEK);
  const SandActionKey *closing = week == sand_get_int (game, KEY_MONTH_ENDS) ? ACTION_MONTH_END : ACTION_NEXT;

  prompt->side = sand_get_side (game, KEY_INITIATIVE);
  prompt->headline = prompt->side != NULL
                       ? sand_format (N_ ("Week {week}: {side} holds the story"), week, prompt->side)
                       : sand_format (N_ ("Week {week}: who holds the story?"), week);
  if (sand_has (game, KEY_MISSION) && campaign_get_attacker (game) != NULL)
    {
      prompt_for_mission (view, prompt);
      sand_prompt_add_button (prompt, game, closing, NULL);
    }
  else if (prompt->side != NULL)
    prompt_between_missions (game, prompt, closing);
  else
    {
      prompt->detail = g_strdup (_ ("Each faction rolls a d10, and the highest chooses the missions."));
      sand_prompt_add_button (prompt, game, ACTION_INITIATIVE, NULL);
      offer_pending_battles (game, prompt);
    }
}

/* C10 */
static void
remind_of_rolls (SandGame *game, SandPrompt *prompt)
{
  int rolls = 0;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    rolls += campaign_count_lapsing_rolls (sand_game_get_side (game, i));
  if (rolls > 0)
    sand_prompt_add_gauge (
      prompt,
      sand_format (NP_ ("{n} equipment roll is about to lapse", "{n} equipment rolls are about to lapse"),
                   rolls),
      -1, TRUE);
}

void
campaign_prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  int left = sand_get_int (game, KEY_MONTH_ENDS) - sand_get_int (game, KEY_WEEK) + 1;

  if (sand_get_boolean (game, KEY_OVER))
    {
      g_autoptr (SandValue) winner = sand_dup (game, KEY_WINNER);

      prompt->side = sand_game_lookup_side (game, sand_value_get_text (winner));
      prompt->headline = winner != NULL ? sand_format (N_ ("{side} is master of the city"), prompt->side)
                                        : g_strdup (_ ("The city stays divided"));
    }
  else if (left <= 0)
    {
      prompt->headline = g_strdup (_ ("The month is over"));
      prompt->detail =
        g_strdup (_ ("Disease, recruits, equipment and the wounded are all dealt with in one step."));
      sand_prompt_add_button (prompt, game, ACTION_MONTH_END, NULL);
      if (can_seek_equipment (game))
        sand_prompt_add_button (prompt, game, ACTION_EQUIP_ALL, NULL);
    }
  else
    {
      prompt_for_week (view, prompt);
      sand_prompt_add_gauge (
        prompt, sand_format (NP_ ("{n} week left in the month", "{n} weeks left in the month"), left),
        (double) left / CAMPAIGN_WEEKS_IN_MONTH, FALSE);
    }
  if (sand_has (game, KEY_PENDING))
    sand_prompt_add_gauge (prompt,
                           sand_format (NP_ ("{n} battle pending", "{n} battles pending"),
                                        (int) sand_value_get_length (sand_get (game, KEY_PENDING))),
                           -1, FALSE);
  if (left <= 1 && !sand_get_boolean (game, KEY_OVER))
    remind_of_rolls (game, prompt);
  add_strips (view, prompt);
}
