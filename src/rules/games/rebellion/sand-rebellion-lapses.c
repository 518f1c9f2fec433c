/* What is left undone when a phase ends: an objection where it must happen, and a reminder where it may.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

static gboolean
has_yet_to_give_ground (SandPiece *piece)
{
  return rebellion_must_give_ground (piece) && rebellion_is_free_to_move (piece);
}

static gboolean
has_yet_to_flee (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_BROKEN) && has_yet_to_give_ground (piece);
}

static gboolean
has_yet_to_fall_back (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_RELUCTANT) && has_yet_to_give_ground (piece);
}

static gboolean
has_yet_to_rush_on (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_EXCITED) && rebellion_is_free_to_move (piece)
         && rebellion_is_under_way (piece) && !sand_has (piece, KEY_CHARGING);
}

static gboolean
was_left_in_place (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_EXCITED) && sand_is_in_play (piece)
         && !sand_get_boolean (piece, KEY_MOVED) && sand_has (piece, KEY_ALLOWANCE)
         && sand_get_number (piece, KEY_ALLOWANCE) > 0;
}

static gboolean
held_its_fire (SandPiece *piece)
{
  return rebellion_is (piece, REBELLION_RELUCTANT) && sand_is_in_play (piece)
         && !sand_get_boolean (piece, KEY_FIRED) && sand_get_longest_range (piece, FALSE) > 0;
}

/* Guns include those of boats and trains. */
static gboolean
is_unfired_gun (SandPiece *piece)
{
  const SandAction *fire = sand_rules_get_action (sand_game_get_rules (sand_get_game (piece)), ACTION_FIRE);

  return sand_action_suits (fire, piece) && sand_get_longest_range (piece, TRUE) > 0
         && sand_could_still_attack (piece, fire);
}

/* On the map, the check of control has declared for those with an enemy in reach. */
static gboolean
is_excited_with_no_charge (SandPiece *piece)
{
  return !sand_game_follows_map (sand_get_game (piece)) && rebellion_may_have_to_charge (piece);
}

static gboolean
has_forbidden_charge (SandPiece *piece)
{
  return rebellion_has_charge_to_settle (piece) && !rebellion_charge_is_due (piece);
}

static const SandLapse no_rally = { rebellion_needs_rally, "R4 T", N_ ("{piece} did not roll to rally"),
                                    NP_ ("{n} unit did not roll to rally",
                                         "{n} units did not roll to rally") };
static const SandLapse no_control = { rebellion_needs_control, "R5 T", N_ ("{piece} must check control."),
                                      NP_ ("{n} unit must check control.", "{n} units must check control.") };
static const SandLapse no_wild_charge = {
  is_excited_with_no_charge, "R6 T", N_ ("{piece} declared no charge, and must if an enemy is within reach"),
  NP_ ("{n} excited unit declared no charge, and must if an enemy is within reach",
       "{n} excited units declared no charge, and must if an enemy is within reach")
};
static const SandLapse no_flight = { has_yet_to_flee, "R8 S", N_ ("Being broken, {piece} must flee."),
                                     NP_ ("{n} broken unit must flee.", "{n} broken units must flee.") };
static const SandLapse no_falling_back = {
  has_yet_to_fall_back, "R7 T", N_ ("Being reluctant, {piece} must fall back."),
  NP_ ("{n} reluctant unit must fall back.", "{n} reluctant units must fall back.")
};
static const SandLapse no_rush = {
  has_yet_to_rush_on, "R6 T", N_ ("Being excited, {piece} must advance on the enemy."),
  NP_ ("{n} excited unit must advance on the enemy.", "{n} excited units must advance on the enemy.")
};
static const SandLapse no_drag = {
  was_left_in_place, "R6 T", N_ ("{piece} should have advanced, and was left in place"),
  NP_ ("{n} excited unit was left in place", "{n} excited units were left in place")
};
static const SandLapse no_wild_fire = {
  held_its_fire, "R7 T", N_ ("{piece} did not fire, and should if an enemy is in sight"),
  NP_ ("{n} reluctant unit did not fire, and should if an enemy is in sight",
       "{n} reluctant units did not fire, and should if an enemy is in sight")
};
static const SandLapse unfired_gun = { is_unfired_gun, "R13 T", N_ ("{piece} did not fire"),
                                       NP_ ("{n} gun did not fire", "{n} guns did not fire") };
static const SandLapse no_charge = {
  rebellion_charge_is_due, "R3 R", N_ ("The charge of {piece} has not been settled."),
  NP_ ("{n} charge has not been settled.", "{n} charges have not been settled.")
};
static const SandLapse no_melee = {
  rebellion_melee_is_due, "R3 R", N_ ("The melee of {piece} has not been fought."),
  NP_ ("{n} unit has not fought its melee.", "{n} units have not fought their melees.")
};
static const SandLapse lost_charge = {
  has_forbidden_charge, "R3 R", N_ ("The charge of {piece} could not be made"),
  NP_ ("{n} charge could not be made", "{n} charges could not be made")
};

static GPtrArray *
dup_pieces (SandGame *game, gboolean (*wanted) (SandPiece *piece))
{
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (wanted (sand_game_get_piece (game, i)))
      g_ptr_array_add (pieces, sand_game_get_piece (game, i));

  return pieces;
}

static gboolean
everyone_had_a_go (SandGame *game)
{
  return sand_is_set (game, KEY_SHEET_DONE) || (rebellion_uses_cards (game) && sand_pack_is_spent (game));
}

/* A declared charge is rolled when it is settled, if not before. */
static gboolean
may_have_moved_unseen (SandPiece *piece)
{
  SandBox box;

  return rebellion_is_unit (piece) && rebellion_is_free_to_move (piece) && !sand_has (piece, KEY_CHARGING)
         && (rebellion_must_give_ground (piece) || rebellion_is_under_way (piece))
         && !sand_locate (piece, &box);
}

gboolean
rebellion_movers_are_in_doubt (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);
  g_autoptr (GPtrArray) units = NULL;

  if (rebellion_get_phase (game) != REBELLION_PHASE_MOVE || everyone_had_a_go (game))
    return FALSE;

  units = dup_pieces (game, may_have_moved_unseen);
  return units->len > 0;
}

/* R14: where players roll their own moves and there is no map, only the umpire knows who stood. */
static void
take_movers_on_trust (SandResolution *r)
{
  g_autoptr (GPtrArray) units = dup_pieces (sand_resolution_get_game (r), may_have_moved_unseen);

  for (guint i = 0; i < units->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (units, i);

      rebellion_mark_moved (r, unit,
                            !rebellion_must_give_ground (unit) && rebellion_is_ordered_forward (unit));
    }
  sand_explain (r, "R11 T", N_ ("The units under orders to move have moved"));
}

static void
review_movement (SandResolution *r, SandGame *game)
{
  sand_remind_of (r, &no_drag);
  if (everyone_had_a_go (game))
    return;

  if (sand_has_argument (r, ARG_MOVED) && sand_argument_boolean (r, ARG_MOVED))
    take_movers_on_trust (r);
  sand_object_to (r, &no_flight);
  sand_object_to (r, &no_falling_back);
  sand_object_to (r, &no_rush);
}

void
rebellion_review_phase (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  RebellionPhase phase = rebellion_get_phase (game);
  gboolean rolled = sand_is_set (game, KEY_SHEET_DONE);

  if (phase == REBELLION_PHASE_RALLY && !rolled)
    sand_remind_of (r, &no_rally);
  else if (phase == REBELLION_PHASE_CONTROL && !rolled)
    sand_object_to (r, &no_control);
  else if (phase == REBELLION_PHASE_DECLARE)
    sand_remind_of (r, &no_wild_charge);
  else if (phase == REBELLION_PHASE_MOVE)
    review_movement (r, game);
  else if (phase == REBELLION_PHASE_STATIONARY_FIRE)
    sand_remind_of (r, &unfired_gun);
  else if (phase == REBELLION_PHASE_MOVING_FIRE)
    {
      sand_remind_of (r, &no_wild_fire);
      sand_remind_of (r, &unfired_gun);
    }
  else if (phase == REBELLION_PHASE_MELEE)
    {
      sand_object_to (r, &no_charge);
      sand_object_to (r, &no_melee);
      sand_remind_of (r, &lost_charge);
    }
}
