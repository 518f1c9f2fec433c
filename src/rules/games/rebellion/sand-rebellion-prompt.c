/* What the table is told in each phase (R3).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

static const struct
{
  const char *headline, *detail;
  const SandActionKey *sheet;
  const char *sheet_label;
} guides[] = {
  { N_ ("Honour for position"), .detail = N_ ("Leaders gain honour for their place in the line.") },
  { N_ ("Rally"), N_ ("Units with Ds roll to shed them. At CE 6 no die can fail, so none is rolled."),
    ACTION_RALLY, N_ ("Rally the Armies") },
  { N_ ("Command and control"), N_ ("Units with more Ds than CE may get out of hand."), ACTION_CONTROL,
    N_ ("Check Control") },
  { N_ ("Declare charges"), .detail = N_ ("Say which units will charge, and which will stand.") },
  { N_ ("Movement"), N_ ("Everyone moves at once, at least half of the allowance."), ACTION_MOVE,
    N_ ("Roll All Moves") },
  { N_ ("Fire by units that stood"), .detail = N_ ("Hits land together when this phase ends.") },
  { N_ ("Fire by units that moved"), .detail = N_ ("Hits land together when this phase ends.") },
  { N_ ("Close quarters"), .detail = N_ ("No charge or melee is waiting.") },
};

const char *
rebellion_get_phase_title (RebellionPhase phase)
{
  return guides[phase].headline;
}

/* R7 */
static gboolean
prompt_for_break (SandView *view, SandPrompt *prompt, GPtrArray *fighters)
{
  for (guint i = 0; i < fighters->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (fighters, i);

      if (!rebellion_is (unit, REBELLION_RELUCTANT) || !sand_has (unit, KEY_FIGHTING)
          || !sand_view_shows (view, unit))
        continue;

      sand_request_set_piece (sand_prompt_add_button (prompt, sand_view_get_game (view), ACTION_BREAK, NULL),
                              ARG_PIECE, unit);
      prompt->piece = unit;
      prompt->detail = sand_format (N_ ("Being reluctant, {piece} will break rather than fight."), unit);
      return TRUE;
    }

  return FALSE;
}

static void
prompt_for_fight (SandView *view, SandPrompt *prompt, SandPiece *unit)
{
  gboolean charge = rebellion_charge_is_due (unit) || !rebellion_melee_is_due (unit);
  SandPiece *target = sand_get_piece (unit, charge ? KEY_CHARGING : KEY_FIGHTING);
  g_autoptr (GPtrArray) fighters = rebellion_dup_fighters (unit, charge ? NULL : target);
  SandRequest *request;

  if (!charge && prompt_for_break (view, prompt, fighters))
    return;

  request = sand_prompt_add_button (prompt, sand_view_get_game (view), charge ? ACTION_CHARGE : ACTION_MELEE,
                                    charge ? N_ ("Settle Charge") : N_ ("Fight Melee"));
  for (guint i = 0; i < fighters->len && sand_view_is_umpire (view); i++)
    if (!sand_is_known_to_all (g_ptr_array_index (fighters, i)))
      sand_request_set (request, ARG_REVEAL, sand_value_new_boolean (TRUE));
  sand_request_set_piece (request, ARG_PIECE, unit);
  sand_request_set_piece (request, ARG_TARGET, target);
  prompt->piece = unit;
  prompt->detail = sand_format (charge ? N_ ("The next charge is by {piece}, at {target}.")
                                       : N_ ("The next melee is between {piece} and {target}."),
                                unit, target);
}

/* A rally or a check of control that nobody needs is not worth a key. */
static gboolean
has_anyone_to_roll (SandView *view, RebellionPhase phase)
{
  SandGame *game = sand_view_get_game (view);

  for (guint i = 0; i < sand_game_get_n_pieces (game) && phase != REBELLION_PHASE_MOVE; i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);

      if ((phase == REBELLION_PHASE_RALLY ? rebellion_needs_rally (unit) : rebellion_needs_control (unit))
          && sand_view_shows (view, unit))
        return TRUE;
    }

  return phase == REBELLION_PHASE_MOVE;
}

static SandPiece *
find_piece (SandView *view, gboolean (*wanted) (SandPiece *piece))
{
  SandGame *game = sand_view_get_game (view);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_view_shows (view, sand_game_get_piece (game, i)) && wanted (sand_game_get_piece (game, i)))
      return sand_game_get_piece (game, i);

  return NULL;
}

static gboolean
competes (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_LEADER) && rebellion_collects_honour (piece);
}

static gboolean
leaves_player_idle (SandPiece *piece)
{
  return competes (piece) && rebellion_awaits_heir (piece);
}

gboolean
rebellion_may_have_to_charge (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_EXCITED) && sand_is_in_play (piece)
         && !sand_is_kind (piece, KIND_ARTILLERY) && !sand_has (piece, KEY_CHARGING)
         && !sand_has (piece, KEY_FIGHTING) && !sand_has (piece, KEY_IN);
}

/* What the phase needs of the umpire, above all where the map would have seen to it. */
static char *
dup_advice (SandView *view, RebellionPhase phase)
{
  SandGame *game = sand_view_get_game (view);
  gboolean on_map = sand_game_follows_map (game);
  SandPiece *excited =
    phase == REBELLION_PHASE_DECLARE && !on_map ? find_piece (view, rebellion_may_have_to_charge) : NULL;

  if (sand_is_set (game, KEY_SHEET_DONE))
    return g_strdup (
      phase == REBELLION_PHASE_MOVE && on_map
        ? _ ("Drag each unit or formation, by at least half of its move. One left in place has stood.")
        : _ ("Read out what changed, then go on."));
  if (excited != NULL)
    return sand_format (N_ ("Being excited, {piece} must charge the closest enemy within reach."), excited);
  if (phase == REBELLION_PHASE_HONOUR && !on_map && find_piece (view, competes) != NULL)
    return g_strdup (_ ("Select each leader who collects honour, and count the units to his left or rear."));
  if (sand_view_is_umpire (view) && phase == REBELLION_PHASE_DECLARE)
    return g_strdup (_ ("Type a unit’s number, and then its target’s or an order such as “stand”."));
  if (sand_view_is_umpire (view)
      && (phase == REBELLION_PHASE_STATIONARY_FIRE || phase == REBELLION_PHASE_MOVING_FIRE))
    return g_strdup (
      _ ("Type the firer’s number, the target’s, the range and the hits. They land as the phase ends."));

  return g_strdup (_ (guides[phase].detail));
}

/* R24 */
static void
offer_heir (SandView *view, SandPrompt *prompt)
{
  SandPiece *leader = find_piece (view, leaves_player_idle);

  if (leader == NULL)
    return;

  sand_request_set_piece (sand_prompt_add_button (prompt, sand_view_get_game (view), ACTION_HEIR, NULL),
                          ARG_PIECE, leader);
  g_free (prompt->detail);
  prompt->detail = sand_format (N_ ("{leader} is dead, and his player may bring on an heir."), leader);
}

static gboolean
may_declare (SandPiece *unit)
{
  return !sand_has (unit, KEY_CHARGING) && !rebellion_is (unit, REBELLION_BROKEN)
         && !rebellion_is (unit, REBELLION_RELUCTANT);
}

/* Guns do not charge, but they too take orders in that phase. */
static gboolean
is_gun (SandPiece *unit)
{
  return sand_is_kind (unit, KIND_ARTILLERY);
}

/* The army's sheet has no row for a unit that stands, and neither has a seat's. */
static gboolean
is_due_to_move (SandPiece *piece)
{
  return !sand_is_unit (piece) || rebellion_is_under_way (piece) || rebellion_must_give_ground (piece)
         || (sand_has (piece, KEY_CHARGING) && !rebellion_is (piece, REBELLION_RELUCTANT));
}

static void
expect (SandView *view, SandPrompt *prompt, RebellionPhase phase)
{
  SandGame *game = sand_view_get_game (view);

  switch (phase)
    {
    case REBELLION_PHASE_HONOUR:
      prompt->empty = find_piece (view, competes) == NULL;
      break;
    case REBELLION_PHASE_RALLY:
      sand_prompt_expect (prompt, game, ACTION_RALLY, rebellion_needs_rally);
      break;
    case REBELLION_PHASE_CONTROL:
      sand_prompt_expect (prompt, game, ACTION_CONTROL, rebellion_needs_control);
      break;
    case REBELLION_PHASE_DECLARE:
      sand_prompt_expect (prompt, game, ACTION_DECLARE, may_declare);
      sand_prompt_expect (prompt, game, ACTION_ORDER, is_gun);
      break;
    case REBELLION_PHASE_MOVE:
      sand_prompt_expect (prompt, game, ACTION_MOVE, is_due_to_move);
      break;
    case REBELLION_PHASE_MELEE:
      sand_prompt_expect (prompt, game, ACTION_CHARGE, rebellion_has_charge_to_settle);
      sand_prompt_expect (prompt, game, ACTION_MELEE, rebellion_melee_is_due);
      break;
    default:
      sand_prompt_expect (prompt, game, ACTION_FIRE, NULL);
    }
}

static void
prompt_for_phase (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);
  RebellionPhase phase = rebellion_get_phase (game);
  SandPiece *unsettled = phase == REBELLION_PHASE_MELEE ? rebellion_find_next_fight (view) : NULL;

  if (rebellion_uses_cards (game) && !sand_pack_is_spent (game))
    sand_prompt_for_cards (game, prompt);
  else if (unsettled != NULL)
    prompt_for_fight (view, prompt, unsettled);
  else if (guides[phase].sheet != NULL && !sand_is_set (game, KEY_SHEET_DONE) && !rebellion_uses_cards (game))
    {
      if (has_anyone_to_roll (view, phase))
        sand_prompt_add_button (prompt, game, guides[phase].sheet, guides[phase].sheet_label);
      else
        prompt->detail = g_strdup (_ ("No unit needs to roll."));
    }

  if (prompt->headline == NULL)
    prompt->headline = g_strdup (_ (guides[phase].headline));
  if (prompt->detail == NULL)
    prompt->detail = dup_advice (view, phase);

  sand_prompt_add_button (prompt, game, ACTION_NEXT, phase == REBELLION_PHASE_MELEE ? N_ ("End Turn") : NULL);
  if (phase == REBELLION_PHASE_HONOUR)
    offer_heir (view, prompt);
}

static void
prompt (SandView *view, SandPrompt *prompt)
{
  SandGame *game = sand_view_get_game (view);

  if (sand_get_boolean (game, KEY_OVER))
    {
      sand_prompt_for_result (view, prompt);
      return;
    }

  prompt->phases = rebellion_phases;
  prompt->phase = rebellion_get_phase (game);
  expect (view, prompt, prompt->phase);
  prompt_for_phase (view, prompt);
  sand_prompt_add_turn (prompt, game, &rebellion_turn);
  if (sand_get_boolean (game, KEY_MIDDAY))
    sand_prompt_add_gauge (prompt, g_strdup (_ ("Mid-day heat")), -1, TRUE);
}

void
rebellion_add_prompt (SandRules *rules)
{
  static const SandChapter chapter = { .prompt = prompt };

  sand_rules_add_chapter (rules, &chapter);
}
