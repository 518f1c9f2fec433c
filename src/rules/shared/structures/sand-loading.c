/* Loading and unloading (B10, B12, B16, B21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-loading.h"

#include "sand-carrying.h"
#include "sand-detachments.h"
#include "sand-movement.h"
#include "sand-table-facts.h"
#include "sand-task.h"

#define CARRIERS KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING

static gboolean
has_room_for (SandPiece *carrier, SandPiece *unit, int figures)
{
  int places = sand_count_places (carrier, unit, figures);

  return places >= 0 && places <= sand_count_room (carrier);
}

/* Where in a train a unit should ride: the first wagon that it fits, else the roomiest that takes its kind.
 */
static SandPiece *
choose_berth (SandPiece *carrier, SandPiece *unit, int figures)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (carrier, KEY_TRAIN);
  SandPiece *best = NULL;

  if (!sand_is_kind (carrier, KIND_TRAIN))
    return carrier;

  for (guint i = 0; i < stock->len; i++)
    {
      SandPiece *wagon = g_ptr_array_index (stock, i);

      if (sand_is_lost (wagon) || sand_count_places (wagon, unit, figures) < 0)
        continue;
      if (has_room_for (wagon, unit, figures))
        return wagon;
      if (best == NULL || sand_count_room (wagon) > sand_count_room (best))
        best = wagon;
    }

  return best != NULL || stock->len == 0 ? best : g_ptr_array_index (stock, 0);
}

/* A unit beside any part of a train can board any of it. */
static gboolean
is_alongside (SandPiece *carrier, SandPiece *unit)
{
  SandPiece *whole = sand_get_actor (carrier);
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (whole, KEY_TRAIN);

  for (guint i = 0; i < stock->len; i++)
    if (sand_may_be_within (g_ptr_array_index (stock, i), unit, SAND_ARMS_LENGTH))
      return TRUE;

  return sand_may_be_within (whole, unit, SAND_ARMS_LENGTH);
}

/* B12: one go of a vehicle's loads any number of units, or unloads them. A building has no go, so the troops
 * spend theirs. */
static void
check_carrier (SandResolution *r, SandPiece *carrier, SandTask task)
{
  if (sand_is_vehicle (carrier) && sand_get_task (sand_get_actor (carrier)) != task)
    sand_check_turn (r, carrier);
  else
    sand_require_in_play (r, carrier);
}

static void
check_loader (SandResolution *r, SandPiece *carrier)
{
  check_carrier (r, carrier, SAND_TASK_LOAD);
}

static gboolean
spend_turn (SandResolution *r, SandPiece *carrier, SandPiece *unit, SandTask task)
{
  SandPiece *vehicle = sand_get_actor (carrier);

  if (!sand_is_vehicle (carrier))
    {
      sand_check_turn (r, unit);
      return sand_get_troops (unit)->take_turn (r, unit);
    }

  if (sand_get_task (vehicle) == task)
    {
      sand_explain (r, "B12 R", N_ ("This is part of the same move of {piece}"), vehicle);
      sand_carry_on_task (r);
      return TRUE;
    }

  sand_explain (r, "B12 T", N_ ("{piece} stands still for its whole move"), vehicle);
  if (!sand_get_troops (unit)->take_turn (r, carrier))
    return FALSE;

  sand_set_task (r, vehicle, task);
  return TRUE;
}

static void
check_load (SandResolution *r, SandPiece *berth, SandPiece *unit, int figures)
{
  SandPiece *occupant = sand_find_occupant (berth);
  int places = sand_count_places (berth, unit, figures);

  if (sand_is_vehicle (berth))
    {
      sand_require_in_play (r, unit);
      sand_require (r, !sand_are_enemies (berth, unit), "B12 R", N_ ("{carrier} is in enemy hands."), berth);
    }

  sand_require (r, occupant == NULL || !sand_are_enemies (occupant, unit), "B12 R",
                N_ ("The enemy holds {carrier}."), berth);
  sand_require (r, is_alongside (berth, unit), "B12 R", N_ ("{unit} must be within {distance} of {carrier}."),
                unit, sand_inches (SAND_ARMS_LENGTH), berth);
  sand_require (r, sand_piece_get_carrier (unit) == NULL, "B12 R", N_ ("{unit} must first be unloaded."),
                unit);
  sand_require (
    r, figures == sand_count_figures (unit) || sand_get_troops (unit)->get_bulk (unit) != SAND_BULK_GUN,
    "B10 R", N_ ("A gun and its crew travel together."));
  if (!sand_require (r, places >= 0, sand_cite_capacity (berth),
                     N_ ("{carrier} is not built to carry {unit}."), berth, unit))
    return;

  sand_explain (r, sand_cite_capacity (berth),
                N_ ("Places needed: {needed}; free in {carrier}: {free} of {capacity}"), places, berth,
                sand_count_room (berth), sand_get_capacity (berth));
  sand_require (r, places <= sand_count_room (berth), sand_cite_capacity (berth),
                N_ ("{carrier} has no room for so many; load fewer figures."), berth);
}

static void
load (SandResolution *r)
{
  SandPiece *carrier = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_argument_piece (r, ARG_CARGO);
  int figures = sand_is_unit (unit) ? sand_argument_int (r, ARG_FIGURES) : 0;
  SandPiece *berth = sand_is_unit (unit) ? choose_berth (carrier, unit, figures) : NULL;

  if (berth == NULL)
    {
      sand_refuse (r, N_ ("{carrier} has nowhere to put {cargo}."), carrier, unit);
      return;
    }
  if (figures > sand_count_figures (unit))
    {
      sand_refuse (r, NP_ ("{unit} can supply only {n} figure.", "{unit} can supply only {n} figures."), unit,
                   sand_count_figures (unit));
      return;
    }

  check_load (r, berth, unit, figures);
  if (!spend_turn (r, carrier, unit, SAND_TASK_LOAD))
    return;

  if (figures < sand_count_figures (unit))
    unit = sand_detach (r, unit, figures);

  sand_set_down (r, unit);
  sand_set_reference (r, unit, KEY_IN, berth);
  sand_set (r, unit, KEY_AT, NULL);
  sand_headline (r,
                 sand_is_vehicle (berth) ? N_ ("{unit} boarded {carrier}") : N_ ("{unit} entered {carrier}"),
                 unit, berth);
}

static gboolean
is_inside (SandPiece *unit, SandPiece *carrier)
{
  SandPiece *berth = sand_is_unit (unit) ? sand_get_piece (unit, KEY_IN) : NULL;

  return berth != NULL && (berth == carrier || sand_get_actor (berth) == carrier);
}

static void
unload (SandResolution *r)
{
  SandPiece *carrier = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_argument_piece (r, ARG_CARGO);

  if (!is_inside (unit, carrier))
    {
      sand_refuse (r, N_ ("{cargo} is not in {carrier}."), unit, carrier);
      return;
    }

  /* Passengers can always climb down from a stranded train, on their own go. */
  if (sand_is_vehicle (carrier) && !sand_is_in_play (sand_get_actor (carrier)))
    {
      sand_check_turn (r, unit);
      sand_get_troops (unit)->take_turn (r, unit);
    }
  else if (!spend_turn (r, carrier, unit, SAND_TASK_UNLOAD))
    return;

  sand_set_down (r, unit);
  sand_require (r, is_alongside (carrier, unit), "B12 R", N_ ("{carrier} is too far from the shore."),
                carrier);
  sand_stand_clear (r, unit, NULL);
  sand_headline (r, N_ ("{unit} left {carrier}"), unit, carrier);
}

static void
check_unload (SandResolution *r, SandPiece *carrier)
{
  if (!sand_is_vehicle (carrier) || !sand_is_lost (sand_get_actor (carrier)))
    check_carrier (r, carrier, SAND_TASK_UNLOAD);
}

static gboolean
could_board (SandRequest *request, SandPiece *candidate)
{
  SandPiece *carrier = sand_request_get_piece (request, ARG_PIECE);

  return carrier != NULL && sand_suits_unit (request, candidate) && sand_piece_get_carrier (candidate) == NULL
         && !(sand_is_vehicle (carrier) && sand_are_enemies (carrier, candidate))
         && is_alongside (carrier, candidate);
}

static SandValue *
supply_figures (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_CARGO);

  return unit != NULL && sand_is_unit (unit) ? sand_value_new_int (sand_count_figures (unit)) : NULL;
}

static gboolean
is_occupied (SandRequest *request, SandPiece *candidate)
{
  return sand_find_occupant (candidate) != NULL;
}

static gboolean
is_aboard (SandRequest *request, SandPiece *candidate)
{
  SandPiece *carrier = sand_request_get_piece (request, ARG_PIECE);

  return carrier != NULL && is_inside (candidate, carrier) && !sand_is_lost (candidate);
}

static SandValue *
supply_occupant (SandRequest *request)
{
  SandPiece *carrier = sand_request_get_piece (request, ARG_PIECE);
  SandPiece *occupant = carrier != NULL ? sand_find_occupant (carrier) : NULL;

  return occupant != NULL ? sand_value_new_text (sand_get_id (occupant)) : NULL;
}

static const SandArgument load_arguments[] = {
  { { "piece", N_ ("Carrier"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (CARRIERS) },
    .suits = sand_suits_in_play },
  { { "cargo", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED },
    .suits = could_board,
    .own = TRUE },
  { { "figures", N_ ("Figures"), N_ ("Fewer than the whole unit become a detachment."), SAND_VALUE_INTEGER,
      .min = 1, .max = SAND_MAX_DICE },
    .supply = supply_figures },
  {},
};

static const SandArgument unload_arguments[] = {
  { { "piece", N_ ("Carrier"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (CARRIERS) },
    .suits = is_occupied },
  { { "cargo", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED },
    .suits = is_aboard,
    .supply = supply_occupant,
    .own = TRUE },
  {},
};

static const SandAction actions[] = {
  { "load", N_ ("Load"), N_ ("Take in a unit that stands alongside, or part of one."), 'l',
    .arguments = load_arguments, .check = check_loader, .run = load },
  { "unload", N_ ("Unload"), N_ ("Set a unit down alongside."), 'u', SAND_ACTION_DECIDES,
    .arguments = unload_arguments, .check = check_unload, .run = unload },
};

void
sand_add_loading (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
