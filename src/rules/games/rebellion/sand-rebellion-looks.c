/* How units and leaders appear on the map and in the roster.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

/* The frontage of one figure, in inches. */
#define FOOT_FILE 0.4
#define HORSE_FILE 0.6

void
rebellion_measure (SandPiece *piece, double *width, double *depth)
{
  double file = sand_is_kind (piece, KIND_CAVALRY) ? HORSE_FILE : FOOT_FILE;
  double frontage;

  if (!sand_is_kind (piece, KIND_INFANTRY, KIND_CAVALRY))
    {
      *width = sand_is_kind (piece, KIND_LEADER) ? 1.2 : sand_is_kind (piece, KIND_ELEPHANTS) ? 3 : 2;
      *depth = sand_is_kind (piece, KIND_LEADER) ? 1.2 : 2;
      return;
    }

  frontage = MAX (1.5, file * sand_get_int (piece, KEY_FIGURES) / MAX (2, sand_get_int (piece, KEY_RANKS)));
  *width = frontage;
  *depth = 0.6 + file * MAX (2, sand_get_int (piece, KEY_RANKS));
  switch (sand_get_choice (piece, KEY_FORMATION))
    {
    case REBELLION_COLUMN:
      *depth = MAX (*depth, frontage * 0.8);
      *width = 1.6;
      break;
    case REBELLION_SQUARE:
      *width = *depth = sqrt (*width * *depth);
      break;
    case REBELLION_SKIRMISH:
      *width *= 1.5;
      *depth = 1;
      break;
    default:
      break;
    }
}

static const char *
get_unit_state (SandPiece *unit)
{
  static const char *const orders[] = {
    [REBELLION_ORDER_HALF] = N_ ("Half speed"),
    [REBELLION_ORDER_STAND] = N_ ("Stands"),
    [REBELLION_ORDER_RETIRE] = N_ ("Not advancing"),
  };

  if (!rebellion_is (unit, REBELLION_OK))
    return sand_get_term (unit, KEY_STATUS)->label;
  if (sand_has (unit, KEY_FIGHTING))
    return N_ ("In melee");

  if (sand_has (unit, KEY_CHARGING) && !sand_is_set (unit, KEY_CHARGED))
    return N_ ("Charging");

  /* While there is a move to read out, that takes the place of the order from which it came. */
  if (rebellion_get_phase (sand_get_game (unit)) == REBELLION_PHASE_MOVE
      && sand_get_number (unit, KEY_ALLOWANCE) > 0)
    return NULL;
  return sand_has (unit, KEY_ORDER) ? orders[sand_get_choice (unit, KEY_ORDER)] : NULL;
}

static void
look_at_unit (SandPiece *unit, SandLook *look)
{
  if (sand_is_kind (unit, KIND_INFANTRY) && !rebellion_is_regular (unit))
    look->symbol = SAND_SYMBOL_WARBAND;

  look->strength = sand_get_int (unit, KEY_CE);
  look->full_strength = sand_get_int (unit, KEY_STARTING_CE);
  look->markers = sand_get_int (unit, KEY_DISORDER);
  look->tally = NP_ ("{n} D", "{n} Ds");
  look->pending = sand_get_int (unit, KEY_PENDING_HITS);
  look->state = get_unit_state (unit);
  if (!rebellion_is (unit, REBELLION_OK) || look->markers > look->strength)
    look->condition = SAND_CONDITION_TROUBLED;
}

static void
look_at_leader (SandPiece *leader, SandLook *look)
{
  look->strength = sand_get_int (leader, KEY_LDR);
  look->full_strength = sand_get_int (leader, KEY_STARTING_LDR);
  if (sand_is_lost (leader))
    look->state = sand_get_term (leader, KEY_STATUS)->label;
  else if (sand_get_int (leader, KEY_WOUNDS) > 0)
    look->state = N_ ("Wounded");
}

void
rebellion_look (SandView *view, SandPiece *piece, SandLook *look)
{
  RebellionPhase phase = rebellion_get_phase (sand_get_game (piece));
  SandPiece *actor = sand_get_actor (piece);

  if (rebellion_is_unit (piece))
    look_at_unit (piece, look);
  else
    look_at_leader (piece, look);

  look->acted = sand_is_set (actor, KEY_ACTED)
                || (phase == REBELLION_PHASE_MOVING_FIRE && sand_is_set (actor, KEY_FIRED));
  if (phase == REBELLION_PHASE_MOVE)
    look->move = sand_get_number (piece, KEY_ALLOWANCE);
  if (!sand_is_in_play (piece))
    look->condition = SAND_CONDITION_GONE;
  look->safe = sand_has_left_table (piece);
  if (look->safe)
    look->state = N_ ("Left the table");
}

void
rebellion_reach (SandView *view, SandPiece *piece, SandReach *reach)
{
  if (sand_has (piece, KEY_WEAPON))
    rebellion_add_ranges (sand_get_game (piece), sand_get_choice (piece, KEY_WEAPON), reach);
  if (rebellion_get_phase (sand_get_game (piece)) == REBELLION_PHASE_MOVE)
    sand_reach_add_allowance (piece, reach);
}

char *
rebellion_describe (SandView *view, SandPiece *piece)
{
  SandArg kind = sand_term (sand_kind_get_info (sand_get_kind (piece))->label);
  const SandChoice *troops = sand_get_term (piece, KEY_TROOPS);

  if (!rebellion_is_unit (piece))
    return sand_format (N_ ("{kind} · {troops} · LDR {rating}"), kind, troops, sand_get_int (piece, KEY_LDR));

  return sand_format (N_ ("{kind} · {troops} · {detail}"), kind, troops,
                      sand_get_term (piece, sand_get_choice (piece, KEY_FIGHTERS) == REBELLION_NORMAL
                                              ? KEY_WEAPON
                                              : KEY_FIGHTERS));
}
