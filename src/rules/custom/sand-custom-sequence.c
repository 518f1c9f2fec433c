/* From one phase, side and turn to the next.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

static const SandProperty beginning_properties[] = {
  SAND_SWITCH ("play-begun", N_ ("Play Has Begun"), NULL, SAND_MINOR),
  {},
};

static const SandProperty ending_properties[] = {
  SAND_SWITCH ("phase-ended", N_ ("Phase Cut Short"), NULL, SAND_MINOR),
  {},
};

static const SandProperty turn_ending_properties[] = {
  SAND_SWITCH ("turn-ended", N_ ("Turn Cut Short"), NULL, SAND_MINOR),
  {},
};

static guint
get_phase_index (SandGame *game)
{
  return sand_has (game, KEY_PHASE) ? sand_get_choice (game, KEY_PHASE) : 0;
}

static const CustomPhase *
get_nth_phase (SandGame *game, guint index)
{
  return &g_array_index (custom_get_play (game)->phases, CustomPhase, index);
}

const CustomPhase *
custom_get_phase (SandGame *game)
{
  return get_nth_phase (game, get_phase_index (game));
}

gboolean
custom_sides_alternate (SandGame *game)
{
  return custom_get_phase (game)->alternates;
}

gboolean
custom_phase_allows (const CustomPhase *phase, int deed)
{
  for (guint i = 0; i < phase->allows->len; i++)
    if (g_array_index (phase->allows, int, i) == deed)
      return TRUE;

  return FALSE;
}

gboolean
custom_must_begin (SandGame *game)
{
  return custom_get_play (game)->must_begin && !sand_get_boolean (game, KEY_PLAY_BEGUN);
}

gboolean
custom_has_ended (SandGame *game)
{
  return custom_get_play (game)->has_endings && sand_get_boolean (game, KEY_PHASE_ENDED);
}

static void
reset_everywhere (SandResolution *r, SandGame *game, SandAnyKey key)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (!sand_is_structure (sand_game_get_piece (game, i)))
      sand_unset (r, sand_game_get_piece (game, i), key);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_unset (r, sand_game_get_side (game, i), key);
  sand_unset (r, game, key);
}

static void
forget_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  CustomRules *rules = custom_get (game);

  for (guint i = 0; i < rules->values->len; i++)
    {
      const CustomValue *value = rules->values->pdata[i];

      if (custom_flag (value->part.value, FIELD_LASTS_A_TURN))
        reset_everywhere (r, game, &value->key);
    }
  if (rules->play->has_endings)
    reset_everywhere (r, game, KEY_TURN_ENDED);
}

const SandTurn custom_turn = { .count = KEY_TURN, .last = KEY_LAST_TURN, .begin = forget_turn };

/* A place in the turn. */
typedef struct
{
  guint phase, side;
} Place;

static gboolean
alternates_after (SandGame *game, int phase)
{
  for (guint later = phase + 1; later < custom_get_play (game)->phases->len; later++)
    if (get_nth_phase (game, later)->alternates)
      return TRUE;

  return FALSE;
}

static gboolean
is_passed_over (SandGame *game, Place place)
{
  return custom_get_play (game)->has_endings
         && (sand_get_boolean (game, KEY_TURN_ENDED)
             || (get_nth_phase (game, place.phase)->alternates
                 && sand_get_boolean (sand_game_get_side (game, place.side), KEY_TURN_ENDED)));
}

/* Goes on to the next place, and gives FALSE if the turn has no more. */
static gboolean
step_on (SandResolution *r, Place *place)
{
  SandGame *game = sand_resolution_get_game (r);
  const CustomPhase *phase = get_nth_phase (game, place->phase);
  gboolean side_is_done = phase->alternates && place->phase == phase->last;

  if (side_is_done && place->side < sand_game_get_n_sides (game)
      && !alternates_after (game, (int) place->phase))
    custom_make_up_hands (r, sand_game_get_side (game, place->side));

  if (side_is_done && place->side + 1 < sand_game_get_n_sides (game))
    *place = (Place){ phase->first, place->side + 1 };
  else
    *place = (Place){ place->phase + 1, place->phase < phase->last ? place->side : 0 };

  return place->phase < custom_get_play (game)->phases->len;
}

static void
announce_phase (SandResolution *r, SandGame *game)
{
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  CustomSequence by = custom_get_phase (game)->by;
  int number = sand_get_int (game, KEY_TURN);

  if (sand_has (game, KEY_PHASE) && side != NULL)
    sand_headline (r, N_ ("Turn {turn} · {side}: {phase}"), number, side, sand_get_term (game, KEY_PHASE));
  else if (side != NULL)
    sand_headline (r, N_ ("Turn {turn} · {side} to play"), number, side);
  else if (!sand_has (game, KEY_PHASE) && (by == CUSTOM_BY_CARDS || by == CUSTOM_BY_CHITS))
    sand_headline (r, N_ ("Turn {turn} begins"), number);
  else
    sand_headline (r, N_ ("Turn {turn} · {moment}"), number,
                   sand_term (sand_has (game, KEY_PHASE) ? sand_get_term (game, KEY_PHASE)->label
                                                         : N_ ("All sides play")));
}

static void
begin_phase (SandResolution *r, gboolean begins_turn)
{
  if (begins_turn)
    {
      custom_deliver (r);
      custom_run_triggers (r, CUSTOM_AT_TURN_START);
    }
  custom_run_triggers (r, CUSTOM_AT_PHASE_START);
  announce_phase (r, sand_resolution_get_game (r));
}

static void
enter (SandResolution *r, const CustomPhase *left, Place place)
{
  SandGame *game = sand_resolution_get_game (r);

  custom_renew_goes (r);
  sand_unset (r, game, KEY_PHASE_ENDED);
  if (left->by == CUSTOM_BY_CARDS)
    sand_gather_pack (r);
  else if (left->by == CUSTOM_BY_CHITS)
    custom_refill_bag (r);

  if (sand_has (game, KEY_PHASE))
    sand_set_choice (r, game, KEY_PHASE, (int) place.phase);
  if (custom_get_phase (game)->alternates)
    sand_set_reference (r, game, KEY_ACTIVE_SIDE, sand_game_get_side (game, place.side));
  else if (left->alternates)
    sand_unset (r, game, KEY_ACTIVE_SIDE);
}

/* FALSE if the game has ended instead. */
static gboolean
end_turn (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_sides (game) && !alternates_after (game, -1); i++)
    custom_make_up_hands (r, sand_game_get_side (game, i));
  custom_run_triggers (r, CUSTOM_AT_TURN_END);
  custom_hide_unseen (r);

  return sand_next_turn (r, &custom_turn);
}

static void
next_phase (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  const CustomPhase *left = custom_get_phase (game);
  SandSide *side = sand_get_side (game, KEY_ACTIVE_SIDE);
  Place place = { get_phase_index (game),
                  side != NULL ? sand_side_get_index (side) : sand_game_get_n_sides (game) };
  gboolean same_turn;

  custom_review_phase (r);
  custom_run_triggers (r, CUSTOM_AT_PHASE_END);
  do
    same_turn = step_on (r, &place);
  while (same_turn && place.side < sand_game_get_n_sides (game) && is_passed_over (game, place));

  if (!same_turn && !end_turn (r))
    return;

  enter (r, left, same_turn ? place : (Place){});
  begin_phase (r, !same_turn);
}

static void
next (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  CustomSequence by = custom_has_ended (game) ? CUSTOM_BY_PHASES : custom_get_phase (game)->by;

  if (custom_must_begin (game))
    {
      sand_set_boolean (r, game, KEY_PLAY_BEGUN, TRUE);
      begin_phase (r, TRUE);
    }
  else if (by == CUSTOM_BY_CARDS && !sand_pack_is_spent (game))
    {
      custom_lapse_goes (r);
      sand_pass_or_draw (r);
    }
  else if (by != CUSTOM_BY_CHITS || !custom_draw_chit (r))
    next_phase (r);
}

static gboolean
require_cards (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  return sand_require (r, !custom_must_begin (game), NULL,
                       N_ ("Play has not begun. Take “Begin” first, or type “next”."))
         && sand_require (r, custom_get_phase (game)->by == CUSTOM_BY_CARDS && !custom_has_ended (game), NULL,
                          N_ ("No more cards are turned in this phase."));
}

static void
check_draw (SandResolution *r, SandPiece *piece)
{
  if (require_cards (r))
    sand_check_draw (r, piece);
}

static void
draw (SandResolution *r)
{
  custom_lapse_goes (r);
  sand_draw (r);
}

static void
pass (SandResolution *r)
{
  custom_lapse_goes (r);
  sand_pass (r);
}

/* The usual actions, but only in a phase of cards, and with the lapse of goes. */
static void
add_cards (CustomRules *rules)
{
  SandAction *actions = custom_keep (rules, g_new (SandAction, 2));

  sand_add_activation (rules->rules);
  sand_add_card_actions (rules->rules);
  actions[0] = *sand_rules_get_action (rules->rules, ACTION_DRAW);
  actions[0].check = check_draw;
  actions[0].run = draw;
  actions[1] = *sand_rules_get_action (rules->rules, ACTION_PASS);
  actions[1].run = pass;
  sand_rules_add_action (rules->rules, &actions[0]);
  sand_rules_add_action (rules->rules, &actions[1]);
}

static const SandAction next_actions[] = {
  [CUSTOM_BY_PHASES] = { "next", N_ ("Next"), N_ ("Go on to the next phase, side or turn."),
                         .flags = SAND_ACTION_OCCASIONAL, .run = next },
  [CUSTOM_BY_CARDS] = { "next", N_ ("Next"), N_ ("Pass, turn a card or end the turn, whichever is due."),
                        .flags = SAND_ACTION_OCCASIONAL, .run = next },
  [CUSTOM_BY_CHITS] = { "next", N_ ("Next Chit"), N_ ("Draw a chit, or end the turn if the bag is empty."),
                        .flags = SAND_ACTION_OCCASIONAL, .run = next },
};

void
custom_add_next (CustomRules *rules)
{
  const CustomPlay *play = rules->play;
  CustomSequence by = g_array_index (play->phases, CustomPhase, 0).by;

  if (play->ways & 1u << CUSTOM_BY_CARDS)
    add_cards (rules);
  if (play->must_begin)
    sand_rules_add_properties (rules->rules, SAND_SCOPE_GAME, beginning_properties);
  if (play->has_endings)
    {
      sand_rules_add_properties (rules->rules, SAND_SCOPE_GAME, ending_properties);
      sand_rules_add_properties (rules->rules, SAND_SCOPE_GAME, turn_ending_properties);
      sand_rules_add_properties (rules->rules, SAND_SCOPE_SIDE, turn_ending_properties);
    }
  sand_rules_add_action (
    rules->rules, &next_actions[play->phases->len > 1 || by == CUSTOM_BY_HAND ? CUSTOM_BY_PHASES : by]);
}
