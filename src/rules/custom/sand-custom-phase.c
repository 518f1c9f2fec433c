/* What the table is told: who may do what in this phase, and what has been left undone when it ends.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-autoplay.h"
#include "sand-paths.h"

#define MOST_NAMED 6  /* of pieces that a card could activate */
#define MOST_STRIPS 6 /* of pieces with goes to use */

/* The action at @index among those that the phase allows, or NULL if it is not offered. */
static const SandAction *
get_allowed (SandGame *game, guint index)
{
  int deed = g_array_index (custom_get_phase (game)->allows, int, index);

  return sand_rules_get_action (sand_game_get_rules (game),
                                sand_key_named (custom_get_play (game)->deeds[deed].name));
}

/* Whether the action at @index among those that the phase allows is aimed at an enemy. */
static gboolean
is_attack (SandGame *game, guint index)
{
  GPtrArray *actions = custom_get (game)->actions;
  guint place = g_array_index (custom_get_phase (game)->allows, int, index) - CUSTOM_DEED_MOVE - 1;

  return place < actions->len && custom_is_attack (actions->pdata[place]);
}

static gboolean
has_unused_shot (SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);

  for (guint i = 0; i < custom_get_phase (game)->allows->len && !custom_has_acted (piece); i++)
    {
      const SandAction *action = get_allowed (game, i);

      if (action != NULL && sand_action_takes_piece (action) && is_attack (game, i)
          && sand_action_find_argument (action, ARG_RANGE) >= 0 && sand_could_still_attack (piece, action))
        return TRUE;
    }
  return FALSE;
}

/* With no map, moves are made on the table and nobody reports them. */
static gboolean
has_unused_grant (SandPiece *piece)
{
  return custom_has_grant (piece)
         && (sand_game_follows_map (sand_get_game (piece))
             || custom_count_granted (piece, CUSTOM_DEED_MOVE)
                  < (int) sand_value_get_length (sand_get (piece, KEY_GOES_GRANTED)));
}

static gboolean
grants_goes (const CustomEffects *effects)
{
  for (guint i = 0; i < effects->length; i++)
    if (g_str_equal (effects->items[i].type->verb, "grant"))
      return TRUE;

  return FALSE;
}

/* An action with no target that grants goes. */
static gboolean
is_command_roll (const CustomProcedure *procedure)
{
  gboolean grants = FALSE;

  for (const CustomStep *step = procedure->steps; step < procedure->steps + procedure->n_steps; step++)
    {
      grants |= grants_goes (&step->effects) || grants_goes (&step->each_success);
      for (guint i = 0; i < step->n_results; i++)
        grants |= grants_goes (&step->results[i].effects);
    }

  return grants && procedure->offered && procedure->has_piece && !procedure->has_target;
}

/* Where pieces have goes of their own, such a roll is only one way to use them. */
static gboolean
has_unused_command (SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  const CustomPhase *phase = custom_get_phase (game);
  GPtrArray *actions = custom_get (game)->actions;

  if (phase->goes == NULL || !sand_formula_is_constant (phase->goes)
      || sand_formula_holds (phase->goes, &(SandFormulaContext){}))
    return FALSE;

  for (guint i = 0; i < actions->len; i++)
    if (custom_phase_allows (phase, CUSTOM_DEED_MOVE + 1 + (int) i) && is_command_roll (actions->pdata[i])
        && sand_game_offers (game, actions->pdata[i], piece))
      return TRUE;

  return FALSE;
}

static const SandLapse unused_command = { has_unused_command, NULL, N_ ("{piece} made no command roll"),
                                          NP_ ("{n} piece made no command roll",
                                               "{n} pieces made no command roll") };
static const SandLapse unused_shot = { has_unused_shot, NULL, N_ ("{piece} did not attack"),
                                       NP_ ("{n} unit did not attack", "{n} units did not attack") };
static const SandLapse unused_grant = { has_unused_grant, NULL, N_ ("{piece} did not use all its goes"),
                                        NP_ ("{n} unit did not use all its goes",
                                             "{n} units did not use all their goes") };

void
custom_review_phase (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  if (!sand_keeps_working (r))
    return;

  sand_remind_of (r, &unused_shot);
  if (custom_get_play (game)->counts_goes)
    {
      sand_remind_of (r, &unused_command);
      sand_remind_of (r, &unused_grant);
    }
  if (custom_get_phase (game)->by == CUSTOM_BY_HAND && side != NULL && custom_get_card (side) == NULL
      && custom_may_play (side))
    sand_remind (r, NULL, N_ ("{side} did not play a card"), side);
}

static const char *
get_next_label (SandGame *game)
{
  return sand_has (game, KEY_PHASE) ? N_ ("Next Phase") : N_ ("End Turn");
}

static char *
describe_phase (SandGame *game)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  if (!sand_has (game, KEY_PHASE))
    return side != NULL ? sand_format (N_ ("{side} to play"), side) : g_strdup (_ ("All sides play"));

  return side != NULL ? sand_format (N_ ("{side}: {phase}"), side, sand_get_term (game, KEY_PHASE))
                      : g_strdup (sand_get_term (game, KEY_PHASE)->label);
}

static char *
describe_activations (SandSide *side, int left)
{
  return left >= 0
           ? sand_format (NP_ ("{side}: activate {n} piece", "{side}: activate {n} pieces"), side, left)
           : sand_format (N_ ("{side} to play"), side);
}

static void
prompt_for_chits (SandGame *game, SandPrompt *prompt)
{
  const CustomChit *chit = custom_get_chit (game);
  SandSide *side = chit != NULL ? sand_get_side (game, KEY_ACTIVE_SIDE) : NULL;
  int left = custom_count_chits (game);

  if (side == NULL || custom_count_chit_activations (game) == 0)
    prompt->headline = g_strdup (left > 0 ? _ ("Draw a chit") : _ ("The bag is empty"));
  else
    {
      prompt->side = side;
      prompt->headline = describe_activations (side, custom_count_chit_activations (game));
      prompt->detail = custom_describe_choice (&chit->choice, sand_get_term (game, KEY_CHIT));
      if (prompt->detail == NULL && custom_text (custom_get_phase (game)->declared, FIELD_TEXT) == NULL)
        prompt->detail = sand_format (N_ ("The chit is {chit}"), sand_get_term (game, KEY_CHIT));
    }
  sand_prompt_add_button (prompt, game, ACTION_NEXT, left > 0 ? N_ ("Draw a Chit") : get_next_label (game));
  sand_prompt_add_gauge (prompt, sand_format (NP_ ("{n} chit in the bag", "{n} chits in the bag"), left), -1,
                         FALSE);
}

static void
prompt_for_cards (SandGame *game, SandPrompt *prompt)
{
  if (!sand_pack_is_spent (game))
    {
      sand_prompt_for_cards (game, prompt);
      return;
    }

  prompt->headline = g_strdup (_ ("The pack is used up"));
  sand_prompt_add_button (prompt, game, ACTION_NEXT, get_next_label (game));
}

static void
prompt_for_hand (SandGame *game, SandSide *side, SandPrompt *prompt)
{
  const CustomCard *card = custom_get_card (side);
  int left = sand_has (side, KEY_ACTIVATIONS_LEFT) ? sand_get_int (side, KEY_ACTIVATIONS_LEFT) : -1;

  if (card == NULL && custom_may_play (side))
    {
      prompt->headline = sand_format (N_ ("{side}: play a card"), side);
      prompt->detail = g_strdup (_ ("Choose one of the cards in its hand."));
      sand_prompt_add_button (prompt, game, ACTION_PLAY, NULL);
    }
  else if (card != NULL && left != 0)
    {
      const char *text = custom_text (card->declared, FIELD_TEXT);
      const char *advice = custom_text (custom_get_phase (game)->declared, FIELD_TEXT);
      g_autofree char *which =
        text != NULL ? g_strdup (text)
                     : custom_describe_choice (&card->choice, sand_get_term (side, KEY_CARD_PLAYED));

      prompt->headline = left > 0 ? describe_activations (side, left) : NULL;
      prompt->detail = which != NULL ? g_strjoin (" ", which, advice, NULL) : NULL;
    }
}

static void
prompt_for_sides (SandGame *game, SandPrompt *prompt)
{
  prompt->side = sand_get_side (game, KEY_ACTIVE_SIDE);
  if (custom_get_phase (game)->by == CUSTOM_BY_HAND && prompt->side != NULL)
    prompt_for_hand (game, prompt->side, prompt);
  if (prompt->headline == NULL)
    prompt->headline = describe_phase (game);
  sand_prompt_add_button (prompt, game, ACTION_NEXT, get_next_label (game));
}

static gboolean
has_button (SandPrompt *prompt, const SandAction *action)
{
  for (guint i = 0; i < prompt->buttons->len; i++)
    if (sand_request_get_action (g_array_index (prompt->buttons, SandButton, i).request) == action)
      return TRUE;

  return FALSE;
}

static void
add_actions (SandGame *game, SandPrompt *prompt)
{
  const CustomPhase *phase = custom_get_phase (game);
  const SandAction *play = custom_get_play (game)->hands->len > 0
                             ? sand_rules_get_action (sand_game_get_rules (game), ACTION_PLAY)
                             : NULL;

  for (guint i = 0; i < phase->allows->len; i++)
    {
      const SandAction *action = get_allowed (game, i);

      if (action != NULL && sand_action_takes_piece (action))
        sand_prompt_expect (prompt, game, sand_key_named (action->name), NULL);
      else if (action != NULL && action != play)
        sand_prompt_add_button (prompt, game, sand_key_named (action->name), NULL);
    }
  for (guint i = 0; play != NULL && i < sand_game_get_n_sides (game) && !has_button (prompt, play); i++)
    if (custom_may_play (sand_game_get_side (game, i)))
      sand_prompt_add_button (prompt, game, ACTION_PLAY, NULL);
}

static void
list_goes (SandPiece *piece, GPtrArray *facts)
{
  const SandChoice *deeds = custom_get_play (piece)->deeds;
  int any = custom_count_goes_in_hand (piece) + custom_count_granted (piece, CUSTOM_DEED_ANY);

  if (any > 0)
    g_ptr_array_add (facts, sand_format (NP_ ("{n} go left", "{n} goes left"), any));
  for (int deed = CUSTOM_DEED_MOVE; deeds[deed].name != NULL; deed++)
    if (custom_count_granted (piece, deed) > 0)
      g_ptr_array_add (facts, sand_format (NP_ ("{action}: {n} go left", "{action}: {n} goes left"),
                                           &deeds[deed], custom_count_granted (piece, deed)));
}

/* While nobody has goes to use, the sides fill the row, so that the umpire's map keeps its place. */
static void
add_armies (SandGame *game, SandPrompt *prompt)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      int count = 0;

      for (guint j = 0; j < sand_game_get_n_pieces (game); j++)
        count += sand_piece_get_side (sand_game_get_piece (game, j)) == side
                 && sand_is_unit (sand_game_get_piece (game, j))
                 && sand_is_in_play (sand_game_get_piece (game, j));
      g_ptr_array_add (sand_prompt_add_strip (prompt, side, side == prompt->side, FALSE),
                       sand_format (NP_ ("{n} piece in play", "{n} pieces in play"), count));
    }
}

/* Where the next card or chit is due, those who have goes to use come first. */
static void
add_goes (SandGame *game, SandPrompt *prompt)
{
  int count = 0;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (!custom_has_grant (piece) && (custom_count_goes_in_hand (piece) == 0 || !sand_is_in_play (piece)))
        continue;

      if (++count <= MOST_STRIPS)
        list_goes (piece, sand_prompt_add_strip (prompt, piece, TRUE, FALSE));
      if (prompt->side == NULL && custom_get_phase (game)->by != CUSTOM_BY_PHASES)
        {
          g_free (prompt->headline);
          prompt->headline = sand_format (N_ ("{piece} may still act"), piece);
          prompt->side = sand_piece_get_side (piece);
          prompt->piece = piece;
        }
    }
  if (count > MOST_STRIPS)
    sand_prompt_add_gauge (
      prompt, sand_format (NP_ ("{n} piece has goes to use", "{n} pieces have goes to use"), count), -1,
      FALSE);
}

static gboolean
pays_a_cost (const CustomRules *rules, const CustomValue *value)
{
  for (guint i = 0; i < rules->play->costs->len; i++)
    if (g_array_index (rules->play->costs, CustomCost, i).from.value == value)
      return TRUE;

  return FALSE;
}

/* The values of a side or the game that pay for actions, or are markers. */
static void
list_purse (SandView *view, SandEntity *owner, GPtrArray *facts)
{
  const CustomRules *rules = custom_get (owner);

  for (guint i = 0; i < rules->values->len; i++)
    {
      const CustomValue *value = rules->values->pdata[i];
      g_autoptr (SandValue) amount = NULL;

      if (!(custom_flag (value->part.value, FIELD_MARKER) || pays_a_cost (rules, value))
          || !sand_property_is_number (&value->property) || sand_find_property (owner, &value->key) == NULL
          || !sand_view_reveals (view, owner, &value->key))
        continue;

      amount = sand_dup (owner, &value->key);
      g_ptr_array_add (
        facts, sand_format (N_ ("{value}: {amount}"), value->property.label, sand_value_get_number (amount)));
    }
}

static void
add_sides (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);

      list_purse (view, SAND_ENTITY (side), facts);
      if (custom_get_play (game)->hands->len > 0)
        custom_list_hand (view, side, facts);
      if (facts->len > 0)
        g_ptr_array_extend_and_steal (sand_prompt_add_strip (prompt, side, side == prompt->side, FALSE),
                                      g_steal_pointer (&facts));
    }

  list_purse (view, SAND_ENTITY (game), shared);
  for (guint i = 0; i < shared->len; i++)
    sand_prompt_add_gauge (prompt, shared->pdata[i], -1, FALSE);
}

/* Takes @sentence, which may be NULL. */
static void
add_to_detail (SandPrompt *prompt, char *sentence)
{
  g_autofree char *earlier = g_steal_pointer (&prompt->detail);

  prompt->detail = earlier != NULL ? g_strjoin (" ", earlier, sentence, NULL) : g_strdup (sentence);
  g_free (sentence);
}

static void
prompt_for_play (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  const CustomPhase *phase = custom_get_phase (game);

  if (phase->by == CUSTOM_BY_CHITS)
    prompt_for_chits (game, prompt);
  else if (phase->by == CUSTOM_BY_CARDS)
    prompt_for_cards (game, prompt);
  else
    prompt_for_sides (game, prompt);

  if (prompt->detail == NULL)
    prompt->detail = g_strdup (custom_text (phase->declared, FIELD_TEXT));
  if (sand_view_is_umpire (view)
      && !(phase->by == CUSTOM_BY_HAND && prompt->side != NULL && custom_may_play (prompt->side)))
    add_to_detail (prompt, g_strdup (custom_text (phase->declared, FIELD_HINT)));
  add_actions (game, prompt);
}

/* Where a card chooses among the pieces, it helps to be told which are left. */
static void
name_the_able (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  if (custom_get_card (prompt->side) == NULL || prompt->expected->len == 0
      || !sand_view_reveals (view, prompt->side, KEY_HAND))
    return;

  for (guint i = 0; i < sand_game_get_n_pieces (game) && count <= MOST_NAMED; i++)
    if (sand_piece_get_side (sand_game_get_piece (game, i)) == prompt->side
        && sand_prompt_get_expected (prompt, sand_game_get_piece (game, i)) != NULL)
      g_string_append_printf (names, "%s%s", count++ > 0 ? ", " : "",
                              sand_get_name (sand_game_get_piece (game, i)));
  if (count == 0)
    g_clear_pointer (&prompt->detail, g_free);
  if (count <= MOST_NAMED)
    add_to_detail (prompt, count > 0 ? sand_format (N_ ("May act: {names}."), names->str)
                                     : g_strdup (_ ("No piece may act.")));
}

static void
prompt_for_ending (SandGame *game, SandPrompt *prompt)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);

  prompt->headline =
    side != NULL && sand_get_boolean (side, KEY_TURN_ENDED)
      ? sand_format (N_ ("The turn of {side} is over"), side)
      : g_strdup (sand_get_boolean (game, KEY_TURN_ENDED) ? _ ("The turn is over") : _ ("The phase is over"));
  sand_prompt_add_button (prompt, game, ACTION_NEXT, N_ ("Next"));
}

void
custom_prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);

  if (sand_get_boolean (game, KEY_OVER))
    {
      sand_prompt_for_result (view, prompt);
      return;
    }

  if (custom_must_begin (game))
    {
      prompt->headline = g_strdup (_ ("Ready to begin"));
      sand_prompt_add_button (prompt, game, ACTION_NEXT, N_ ("Begin"));
    }
  else if (custom_has_ended (game))
    prompt_for_ending (game, prompt);
  else
    prompt_for_play (view, prompt);

  if (sand_has (game, KEY_PHASE))
    {
      prompt->phases = sand_find_property (game, KEY_PHASE)->choices;
      prompt->phase = sand_get_choice (game, KEY_PHASE);
    }
  if (custom_get_phase (game)->by == CUSTOM_BY_HAND)
    name_the_able (view, prompt);
  add_sides (view, prompt);
  if (custom_get_play (game)->counts_goes)
    add_goes (game, prompt);
  if (custom_get_play (game)->counts_goes && prompt->strips->len == 0 && sand_view_is_umpire (view)
      && sand_game_follows_map (game))
    add_armies (game, prompt);
  sand_prompt_add_turn (prompt, game, &custom_turn);
}
