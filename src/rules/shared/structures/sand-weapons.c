/* What a piece has to fire (B12, B19).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-weapons.h"

#include "sand-carrying.h"
#include "sand-movement.h"

static void
append_guns (GArray *weapons, SandPiece *firer, SandPiece *mount)
{
  SandValue *guns = sand_has (mount, KEY_GUNS) && !sand_is_lost (mount) ? sand_get (mount, KEY_GUNS) : NULL;

  for (guint i = 0; i < sand_value_get_length (guns); i++)
    {
      SandWeapon gun = { sand_value_get_choice (sand_value_get_item (guns, i)), firer };

      g_array_append_val (weapons, gun);
    }
}

static void
append_weapon_of (GArray *weapons, SandPiece *unit)
{
  SandWeapon weapon = { sand_get_troops (unit)->get_weapon (unit), unit };

  if (weapon.type >= 0)
    g_array_append_val (weapons, weapon);
}

static void
append_armament (GArray *weapons, SandPiece *vehicle)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (vehicle, KEY_TRAIN);
  g_autoptr (GPtrArray) occupants = sand_dup_occupants (vehicle);

  append_guns (weapons, vehicle, vehicle);
  for (guint i = 0; i < stock->len; i++)
    append_guns (weapons, vehicle, stock->pdata[i]);
  for (guint i = 0; i < occupants->len; i++)
    if (sand_get_mount (occupants->pdata[i]) != NULL)
      append_weapon_of (weapons, occupants->pdata[i]);
}

GArray *
sand_dup_weapons (SandPiece *firer)
{
  GArray *weapons = g_array_new (FALSE, FALSE, sizeof (SandWeapon));

  if (sand_is_unit (firer))
    append_weapon_of (weapons, firer);
  else if (sand_is_vehicle (firer))
    append_armament (weapons, firer);

  return weapons;
}

void
sand_vehicle_reach (SandView *view, SandPiece *vehicle, SandReach *reach)
{
  const SandTroops *troops = sand_get_troops (vehicle);
  g_autoptr (GArray) weapons = sand_dup_weapons (vehicle);

  for (guint i = 0; i < weapons->len; i++)
    {
      const SandWeapon *weapon = &g_array_index (weapons, SandWeapon, i);

      if (sand_view_shows (view, weapon->crew))
        troops->add_ranges (sand_get_game (vehicle), weapon->type, reach);
    }

  if (troops->has_acted (vehicle))
    sand_reach_add_allowance (vehicle, reach);
}
