/* Loading, unloading and rejoining (B10, B12, B16, B21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carrying.h"

#include "sand-boats.h"
#include "sand-buildings.h"
#include "sand-card-activation.h"
#include "sand-movement.h"
#include "sand-table-facts.h"
#include "sand-task.h"
#include "sand-trains.h"

#define CARRIERS KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING

static const char *
cite_capacity (SandPiece *carrier)
{
  if (sand_is_kind (carrier, KIND_BOAT))
    return "B16 S";

  if (sand_is_kind (carrier, KIND_BUILDING))
    return "B21 T";

  return sand_get_choice (carrier, KEY_TYPE) <= SAND_WAGON_HORSE ? "B10 T" : "B10 S";
}

static int
get_capacity (SandPiece *carrier)
{
  if (sand_is_kind (carrier, KIND_BOAT))
    return sand_get_boat_capacity (carrier);

  return sand_is_kind (carrier, KIND_WAGON) ? sand_get_wagon_capacity (carrier)
                                            : sand_get_building_capacity (carrier);
}

/* The places that some of a unit's figures take, or -1 if this is no place for them. */
static int
count_places (SandPiece *carrier, SandPiece *unit, int figures)
{
  SandBulk bulk = sand_get_troops (unit)->get_bulk (unit);

  if (sand_is_kind (carrier, KIND_BOAT))
    return sand_count_boat_places (sand_get_game (unit), bulk, figures);

  return sand_is_kind (carrier, KIND_WAGON) ? sand_count_wagon_places (carrier, bulk, figures) : figures;
}

static int
count_figures (SandPiece *unit)
{
  return sand_get_troops (unit)->count_figures (unit);
}

static void
add_occupants (GPtrArray *occupants, SandPiece *carrier)
{
  g_autoptr (GPtrArray) inside = sand_piece_dup_referrers (carrier, KEY_IN);

  for (guint i = 0; i < inside->len; i++)
    if (!sand_is_lost (g_ptr_array_index (inside, i)))
      g_ptr_array_add (occupants, g_ptr_array_index (inside, i));
}

static int
compare_occupants (gconstpointer a, gconstpointer b)
{
  SandPiece *first = *(SandPiece *const *) a, *second = *(SandPiece *const *) b;
  int lead = count_figures (second) - count_figures (first);

  return lead != 0 ? lead : strcmp (sand_get_id (first), sand_get_id (second));
}

GPtrArray *
sand_dup_occupants (SandPiece *structure)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (structure, KEY_TRAIN);
  GPtrArray *occupants = g_ptr_array_new ();

  add_occupants (occupants, structure);
  for (guint i = 0; i < stock->len; i++)
    add_occupants (occupants, g_ptr_array_index (stock, i));

  g_ptr_array_sort (occupants, compare_occupants);
  return occupants;
}

SandPiece *
sand_find_occupant (SandPiece *piece)
{
  g_autoptr (GPtrArray) occupants = sand_is_structure (piece) ? sand_dup_occupants (piece) : NULL;

  return occupants != NULL && occupants->len > 0 ? occupants->pdata[0] : NULL;
}

static int
count_aboard (SandPiece *carrier)
{
  g_autoptr (GPtrArray) occupants = sand_dup_occupants (carrier);
  int aboard = 0;

  for (guint i = 0; i < occupants->len; i++)
    {
      SandPiece *unit = g_ptr_array_index (occupants, i);
      int places = count_places (carrier, unit, count_figures (unit));

      aboard += places >= 0 ? places : count_figures (unit);
    }

  return aboard;
}

/* A gun that is mounted on a wagon takes the place of one that could be loaded. */
static int
count_room (SandPiece *carrier)
{
  int room = get_capacity (carrier) - count_aboard (carrier);

  if (sand_is_kind (carrier, KIND_WAGON))
    room -= (int) sand_value_get_length (sand_get (carrier, KEY_GUNS))
            * MAX (0, sand_count_wagon_places (carrier, SAND_BULK_GUN, 1));

  return MAX (0, room);
}

static gboolean
has_room_for (SandPiece *carrier, SandPiece *unit, int figures)
{
  int places = count_places (carrier, unit, figures);

  return places >= 0 && places <= count_room (carrier);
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

      if (sand_is_lost (wagon) || count_places (wagon, unit, figures) < 0)
        continue;
      if (has_room_for (wagon, unit, figures))
        return wagon;
      if (best == NULL || count_room (wagon) > count_room (best))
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

SandPiece *
sand_detach (SandResolution *r, SandPiece *unit, int figures)
{
  g_autofree char *stem = g_strconcat (sand_get_id (unit), "-detachment", NULL);
  g_autofree char *name = sand_format (N_ ("{unit} Detachment"), unit);
  SandPiece *part = sand_copy_piece (r, unit, stem);

  sand_set_text (r, part, KEY_NAME, name);
  sand_set_reference (r, part, KEY_DETACHED_FROM, unit);
  if (sand_is_set (part, KEY_ACTIVATED))
    {
      sand_unset (r, part, KEY_ACTIVATED);
      sand_mark_activated (r, part);
    }

  sand_get_troops (unit)->divide (r, unit, part, figures);

  return part;
}

void
sand_require_joining (SandResolution *r, SandPiece *leader, SandPiece *unit, const char *citation)
{
  sand_require_in_play (r, unit);
  if (sand_get_shelter (leader) == NULL || sand_get_shelter (unit) == NULL
      || sand_get_actor (sand_get_shelter (leader)) != sand_get_actor (sand_get_shelter (unit)))
    sand_require_afoot (r, leader);
  sand_require (r, !sand_are_enemies (leader, unit), citation,
                N_ ("That would be joining the enemy, {unit}."), unit);
  sand_require (r, sand_may_be_within (leader, unit, SAND_ARMS_LENGTH), citation,
                N_ ("{piece} must be within {distance} of {unit}."), leader, sand_inches (SAND_ARMS_LENGTH),
                unit);
}

gboolean
sand_suits_joining (SandRequest *request, SandPiece *candidate)
{
  SandPiece *leader = sand_request_get_piece (request, ARG_PIECE);

  return leader != NULL && sand_is_in_play (candidate) && !sand_are_enemies (leader, candidate)
         && sand_get_actor (leader) != candidate && sand_may_be_within (leader, candidate, SAND_ARMS_LENGTH);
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
  int places = count_places (berth, unit, figures);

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
  sand_require (r,
                figures == count_figures (unit) || sand_get_troops (unit)->get_bulk (unit) != SAND_BULK_GUN,
                "B10 R", N_ ("A gun and its crew travel together."));
  if (!sand_require (r, places >= 0, cite_capacity (berth), N_ ("{carrier} is not built to carry {unit}."),
                     berth, unit))
    return;

  sand_explain (r, cite_capacity (berth),
                N_ ("Places needed: {needed}; free in {carrier}: {free} of {capacity}"), places, berth,
                count_room (berth), get_capacity (berth));
  sand_require (r, places <= count_room (berth), cite_capacity (berth),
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
  if (figures > count_figures (unit))
    {
      sand_refuse (r, NP_ ("{unit} can supply only {n} figure.", "{unit} can supply only {n} figures."), unit,
                   count_figures (unit));
      return;
    }

  check_load (r, berth, unit, figures);
  if (!spend_turn (r, carrier, unit, SAND_TASK_LOAD))
    return;

  if (figures < count_figures (unit))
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

static void
rejoin (SandResolution *r)
{
  SandPiece *part = sand_argument_piece (r, ARG_PIECE);
  SandPiece *unit = sand_has (part, KEY_DETACHED_FROM) ? sand_get_piece (part, KEY_DETACHED_FROM) : NULL;
  g_autoptr (GPtrArray) companions = sand_piece_dup_referrers (part, KEY_WITH);
  g_autoptr (GPtrArray) offshoots = sand_piece_dup_referrers (part, KEY_DETACHED_FROM);

  if (unit == NULL || unit == part || sand_get_kind (unit) != sand_get_kind (part))
    {
      sand_refuse (r, N_ ("{piece} is not a detachment."), part);
      return;
    }

  sand_require_in_play (r, part);
  sand_require_in_play (r, unit);
  sand_require (r,
                sand_get_shelter (part) == sand_get_shelter (unit)
                  && sand_may_be_within (part, unit, SAND_ARMS_LENGTH),
                NULL, N_ ("{piece} must be beside {unit} to rejoin it."), part, unit);
  sand_headline (r, N_ ("{piece} rejoined {unit}"), part, unit);

  for (guint i = 0; i < companions->len; i++)
    sand_set_reference (r, g_ptr_array_index (companions, i), KEY_WITH, unit);
  for (guint i = 0; i < offshoots->len; i++)
    sand_set_reference (r, g_ptr_array_index (offshoots, i), KEY_DETACHED_FROM, unit);

  /* Or the detachment's figures would act twice on one card. */
  if (sand_is_set (part, KEY_ACTIVATED))
    sand_mark_activated (r, unit);

  sand_get_troops (unit)->unite (r, unit, part);
  sand_remove_piece (r, part);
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

  return unit != NULL && sand_is_unit (unit) ? sand_value_new_int (count_figures (unit)) : NULL;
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

static gboolean
is_detachment (SandRequest *request, SandPiece *candidate)
{
  return sand_has (candidate, KEY_DETACHED_FROM) && sand_is_in_play (candidate);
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

static const SandArgument rejoin_arguments[] = {
  { { "piece", N_ ("Detachment"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED },
    .suits = is_detachment },
  {},
};

static const SandAction actions[] = {
  { "load", N_ ("Load"), N_ ("Take in a unit that stands alongside, or part of one."), 'l',
    .arguments = load_arguments, .check = check_loader, .run = load },
  { "unload", N_ ("Unload"), N_ ("Set a unit down alongside."), 'u', SAND_ACTION_DECIDES,
    .arguments = unload_arguments, .check = check_unload, .run = unload },
  { "rejoin", N_ ("Rejoin"), N_ ("Return a detachment to its unit."), .arguments = rejoin_arguments,
    .run = rejoin },
};

static SandValue *
derive_capacity (SandEntity *carrier)
{
  return sand_value_new_int (get_capacity (SAND_PIECE (carrier)));
}

static SandValue *
derive_aboard (SandEntity *carrier)
{
  return sand_value_new_int (count_aboard (SAND_PIECE (carrier)));
}

static SandAudience
get_owners (SandPiece *piece)
{
  return sand_piece_get_side (piece) != NULL ? sand_side_get_audience (sand_piece_get_side (piece))
                                             : SAND_UMPIRE_ONLY;
}

/* Only those inside, and a vehicle's owners, see the count. If others saw it too, its absence would tell them
 * where troops are hidden. */
static SandAudience
get_aboard_audience (SandEntity *carrier)
{
  g_autoptr (GPtrArray) occupants = sand_dup_occupants (SAND_PIECE (carrier));
  SandAudience insiders = sand_is_vehicle (carrier) ? get_owners (SAND_PIECE (carrier)) : SAND_UMPIRE_ONLY;
  SandAudience aware = SAND_EVERYONE;

  for (guint i = 0; i < occupants->len; i++)
    {
      insiders |= get_owners (occupants->pdata[i]);
      aware &= sand_get_audience (occupants->pdata[i]);
    }

  return insiders & aware;
}

static const SandProperty carrier_properties[] = {
  { "aboard", N_ ("Places Taken"), .type = SAND_VALUE_INTEGER, .derive = derive_aboard,
    .audience = get_aboard_audience },
  { "capacity", N_ ("Places"), N_ ("How many figures on foot it holds."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .derive = derive_capacity },
  {},
};

static const SandProperty unit_properties[] = {
  { "in", N_ ("Inside"), N_ ("The wagon, boat or building that it is in."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_CARRIER, .kinds = SAND_KINDS (KIND_WAGON, KIND_BOAT, KIND_BUILDING) },
  { "detached-from", N_ ("Detached From"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_MINOR },
  {},
};

static void
audit (SandAudit *audit, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandPiece *berth = sand_is_unit (piece) ? sand_get_piece (piece, KEY_IN) : NULL;

      if (berth != NULL && count_places (berth, piece, 1) < 0)
        sand_warn (audit, piece, KEY_IN, cite_capacity (berth),
                   N_ ("{carrier} is not built to carry {unit}."), berth, piece);
      if (sand_is_kind (piece, KIND_WAGON, KIND_BOAT, KIND_BUILDING)
          && count_aboard (piece) > get_capacity (piece))
        sand_warn (audit, piece, NULL, cite_capacity (piece),
                   N_ ("{carrier} is overfull: it holds {capacity}, and those inside need {aboard}."), piece,
                   get_capacity (piece), count_aboard (piece));
    }
}

/* Between games, a detachment goes back to its unit. */
static void
carry_over (SandResolution *r, SandPiece *part, SandPiece *veteran)
{
  SandPiece *unit =
    sand_has (veteran, KEY_DETACHED_FROM)
      ? sand_game_lookup_piece (sand_get_game (part), sand_get_reference_id (veteran, KEY_DETACHED_FROM))
      : NULL;

  if (unit == NULL || unit == part || sand_get_kind (unit) != sand_get_kind (part))
    return;

  sand_get_troops (unit)->unite (r, unit, part);
  sand_remove_piece (r, part);
}

void
sand_add_carrying (SandRules *rules)
{
  static const SandChapter chapter = { .audit = audit, .carry_over = carry_over };

  sand_extend_kinds (rules, sand_rules_get_troops (rules)->kinds, unit_properties);
  sand_extend_kinds (rules, SAND_KINDS (KIND_WAGON, KIND_BOAT, KIND_BUILDING), carrier_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
