/* Damage to trains, boats and buildings, and what becomes of those inside (B13, B15, B19, B20, B22, B23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-structure-damage.h"

#include "sand-boats.h"
#include "sand-buildings.h"
#include "sand-carrying.h"
#include "sand-movement.h"
#include "sand-trains.h"

static const SandProperty wreck_columns[] = {
  { "lost-on", N_ ("Figure Lost On or Under"), .type = SAND_VALUE_INTEGER, .max = 6 },
  {},
};

static const SandTable wrecks = { "wrecks", N_ ("Wrecks"), "B23 S", NULL, wreck_columns };

/* How one sort of structure is rated, and how it ends. */
typedef struct
{
  const SandIntKey *strength, *full_strength;
  int (*rate) (SandPiece *piece);
  const char *citation;
  const char *end;
} Fabric;

static const Fabric *
get_fabric (SandPiece *piece)
{
  static const Fabric boat = { KEY_FLOTATION, KEY_FULL_FLOTATION, sand_rate_boat, "B15 T",
                               N_ ("{piece} sank") };
  static const Fabric building = { KEY_STRUCTURE, KEY_FULL_STRUCTURE, sand_rate_building, "B20 T",
                                   N_ ("{piece} collapsed") };
  static const Fabric stock = { KEY_STRUCTURE, KEY_FULL_STRUCTURE, sand_rate_rolling_stock, "B13 S",
                                N_ ("{piece} became a wreck") };

  if (sand_is_kind (piece, KIND_BOAT))
    return &boat;

  return sand_is_kind (piece, KIND_BUILDING) ? &building : &stock;
}

static void
risk_in_wreck (SandResolution *r, SandPiece *unit, SandPiece *structure)
{
  const SandTroops *troops = sand_get_troops (unit);
  SandDice dice = { SAND_DICE_POOL_UNDER, troops->count_figures (unit), 6,
                    sand_figure_int (sand_get_game (unit), &wrecks, 0, COLUMN_LOST_ON), .bonus = 0 };

  if (sand_is_lost (unit))
    return;

  troops->take_casualties (
    r, unit, sand_roll_favouring (r, SAND_FAVOURS_ENEMY, unit, "B23 S", N_ ("Lost in the wreck"), &dice));
  if (!sand_is_lost (unit))
    sand_announce (r, "B23 S", N_ ("{unit} scrambled clear of {structure}"), unit, structure);
}

/* B23: each unit rolls, and then each character or leader who is with it. */
static void
spill_occupants (SandResolution *r, SandPiece *structure)
{
  g_autoptr (GPtrArray) inside = sand_piece_dup_referrers (structure, KEY_IN);

  for (guint i = 0; i < inside->len; i++)
    {
      g_autoptr (GPtrArray) companions = sand_piece_dup_referrers (inside->pdata[i], KEY_WITH);

      sand_set_down (r, inside->pdata[i]);
      risk_in_wreck (r, inside->pdata[i], structure);
      for (guint j = 0; j < companions->len; j++)
        if (!g_ptr_array_find (inside, companions->pdata[j], NULL))
          risk_in_wreck (r, companions->pdata[j], structure);
    }
}

static void
fill_in_strength (SandResolution *r, SandPiece *piece, const Fabric *fabric)
{
  if (!sand_has (piece, fabric->full_strength))
    {
      int given = sand_get_int (piece, fabric->strength);

      sand_set_int (r, piece, fabric->full_strength, given > 0 ? given : fabric->rate (piece));
    }

  if (!sand_has (piece, fabric->strength))
    sand_set_int (r, piece, fabric->strength,
                  sand_is_lost (piece) ? 0 : sand_get_int (piece, fabric->full_strength));
  else if (sand_get_int (piece, fabric->strength) > sand_get_int (piece, fabric->full_strength))
    sand_set_int (r, piece, fabric->full_strength, sand_get_int (piece, fabric->strength));
}

/* Keeps strength and status in step, whichever of them was changed. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  const Fabric *fabric;
  SandPiece *piece;
  gboolean standing;

  if (!sand_is_structure (entity))
    return;

  piece = SAND_PIECE (entity);
  fabric = get_fabric (piece);
  fill_in_strength (r, piece, fabric);
  if (sand_has_changed (r, piece, KEY_STATUS) && !sand_has_changed (r, piece, fabric->strength))
    sand_set_int (r, piece, fabric->strength,
                  sand_is_lost (piece) ? 0 : MAX (1, sand_get_int (piece, fabric->strength)));

  standing = sand_get_int (piece, fabric->strength) > 0;
  if (!standing && !sand_is_lost (piece))
    sand_announce_as (r, SAND_WEIGHT_LOSS, fabric->citation, fabric->end, piece);
  if (standing == sand_is_lost (piece))
    sand_set_choice (r, piece, KEY_STATUS, !standing);
  if (!standing && sand_has_changed (r, piece, KEY_STATUS))
    spill_occupants (r, piece);
}

void
sand_damage_structure (SandResolution *r, SandPiece *structure, int hits)
{
  const Fabric *fabric = get_fabric (structure);

  if (hits == 0)
    return;

  sand_add_int (r, structure, fabric->strength, -hits);
  if (sand_get_int (structure, fabric->strength) > 0)
    sand_announce_as (
      r, SAND_WEIGHT_SETBACK, fabric->citation, N_ ("That leaves {piece} with {left} of {full}"), structure,
      sand_get_int (structure, fabric->strength), sand_get_int (structure, fabric->full_strength));

  settle (r, SAND_ENTITY (structure));
}

void
sand_structure_look (SandPiece *structure, SandLook *look)
{
  const Fabric *fabric = get_fabric (structure);

  look->strength = sand_get_int (structure, fabric->strength);
  look->full_strength = sand_get_int (structure, fabric->full_strength);
  if (sand_is_vehicle (structure))
    {
      look->armoured = sand_get_boolean (structure, KEY_ARMOURED);
      look->acted = sand_get_troops (structure)->has_acted (sand_get_actor (structure));
    }

  if (sand_has_left_table (structure))
    {
      look->condition = SAND_CONDITION_GONE;
      look->state = N_ ("Left the table");
      look->safe = TRUE;
    }
  else if (sand_is_lost (structure))
    {
      look->condition = SAND_CONDITION_WRECKED;
      look->state = sand_get_term (structure, KEY_STATUS)->label;
    }
  else if (look->strength * 2 <= look->full_strength)
    {
      look->condition = SAND_CONDITION_TROUBLED;
      look->state = N_ ("Badly damaged");
    }
}

void
sand_add_structures (SandRules *rules)
{
  static const SandUnmarkedRoll wreck = { "B23 S", "Lost in the wreck", SAND_FAVOURS_ENEMY };
  static const SandChapter chapter = { .prepare = settle, .settle = settle, .unmarked_roll = &wreck };

  sand_rules_add_table_for (rules, &wrecks, SAND_KINDS (KIND_TRAIN, KIND_WAGON, KIND_BOAT, KIND_BUILDING));
  sand_rules_add_chapter (rules, &chapter);
}
