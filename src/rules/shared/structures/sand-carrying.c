/* Who is inside, and how much room is left (B10, B16, B21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-carrying.h"

#include "sand-boats.h"
#include "sand-buildings.h"
#include "sand-trains.h"

const char *
sand_cite_capacity (SandPiece *carrier)
{
  if (sand_is_kind (carrier, KIND_BOAT))
    return "B16 S";

  if (sand_is_kind (carrier, KIND_BUILDING))
    return "B21 T";

  return sand_get_choice (carrier, KEY_TYPE) <= SAND_WAGON_HORSE ? "B10 T" : "B10 S";
}

int
sand_get_capacity (SandPiece *carrier)
{
  if (sand_is_kind (carrier, KIND_BOAT))
    return sand_get_boat_capacity (carrier);

  return sand_is_kind (carrier, KIND_WAGON) ? sand_get_wagon_capacity (carrier)
                                            : sand_get_building_capacity (carrier);
}

/* The places that some of a unit's figures take, or -1 if this is no place for them. */
int
sand_count_places (SandPiece *carrier, SandPiece *unit, int figures)
{
  SandBulk bulk = sand_get_troops (unit)->get_bulk (unit);

  if (sand_is_kind (carrier, KIND_BOAT))
    return sand_count_boat_places (sand_get_game (unit), bulk, figures);

  return sand_is_kind (carrier, KIND_WAGON) ? sand_count_wagon_places (carrier, bulk, figures) : figures;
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
  int lead = sand_count_figures (second) - sand_count_figures (first);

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
      int places = sand_count_places (carrier, unit, sand_count_figures (unit));

      aboard += places >= 0 ? places : sand_count_figures (unit);
    }

  return aboard;
}

/* A gun that is mounted on a wagon takes the place of one that could be loaded. */
int
sand_count_room (SandPiece *carrier)
{
  int room = sand_get_capacity (carrier) - count_aboard (carrier);

  if (sand_is_kind (carrier, KIND_WAGON))
    room -= (int) sand_value_get_length (sand_get (carrier, KEY_GUNS))
            * MAX (0, sand_count_wagon_places (carrier, SAND_BULK_GUN, 1));

  return MAX (0, room);
}

static SandValue *
derive_capacity (SandEntity *carrier)
{
  return sand_value_new_int (sand_get_capacity (SAND_PIECE (carrier)));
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

      if (berth != NULL && sand_count_places (berth, piece, 1) < 0)
        sand_warn (audit, piece, KEY_IN, sand_cite_capacity (berth),
                   N_ ("{carrier} is not built to carry {unit}."), berth, piece);
      if (sand_is_kind (piece, KIND_WAGON, KIND_BOAT, KIND_BUILDING)
          && count_aboard (piece) > sand_get_capacity (piece))
        sand_warn (audit, piece, NULL, sand_cite_capacity (piece),
                   N_ ("{carrier} is overfull: it holds {capacity}, and those inside need {aboard}."), piece,
                   sand_get_capacity (piece), count_aboard (piece));
    }
}

void
sand_add_carrying (SandRules *rules)
{
  static const SandChapter chapter = { .audit = audit };

  sand_extend_kinds (rules, sand_rules_get_troops (rules)->kinds, unit_properties);
  sand_extend_kinds (rules, SAND_KINDS (KIND_WAGON, KIND_BOAT, KIND_BUILDING), carrier_properties);
  sand_rules_add_chapter (rules, &chapter);
}
