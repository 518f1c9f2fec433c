/* Who is in contact with whom, and how each unit stands in its fight (R19 to R21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

const SandProperty rebellion_unit_item = { .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (REBELLION_UNITS) };

gboolean
rebellion_has_charge_to_settle (SandPiece *unit)
{
  return sand_has (unit, KEY_CHARGING) && !sand_is_set (unit, KEY_CHARGED);
}

gboolean
rebellion_is_behind_obstacle (SandPiece *target, SandPiece *attacker)
{
  return (sand_has (target, KEY_IN) && sand_get_piece (target, KEY_IN) != sand_get_piece (attacker, KEY_IN))
         || sand_is_behind_obstacle (attacker, target);
}

gboolean
rebellion_charge_is_due (SandPiece *unit)
{
  SandPiece *target = rebellion_has_charge_to_settle (unit) ? sand_get_piece (unit, KEY_CHARGING) : NULL;

  return target != NULL && sand_is_in_play (unit) && sand_is_in_play (target)
         && sand_are_enemies (unit, target) && sand_knows_of (unit, target)
         && !sand_is_kind (unit, KIND_ARTILLERY) && !rebellion_is (unit, REBELLION_BROKEN)
         && !rebellion_is (unit, REBELLION_RELUCTANT)
         && !(sand_is_kind (unit, KIND_CAVALRY) && rebellion_is_behind_obstacle (target, unit));
}

gboolean
rebellion_melee_is_due (SandPiece *unit)
{
  return sand_has (unit, KEY_FIGHTING) && !sand_is_set (unit, KEY_FOUGHT) && sand_is_in_play (unit)
         && sand_is_in_play (sand_get_piece (unit, KEY_FIGHTING))
         && sand_are_enemies (unit, sand_get_piece (unit, KEY_FIGHTING));
}

void
rebellion_engage (SandResolution *r, SandPiece *unit, SandPiece *enemy, gboolean across_obstacle)
{
  sand_set_reference (r, unit, KEY_FIGHTING, enemy);
  sand_set_boolean (r, unit, KEY_ACROSS_OBSTACLE, across_obstacle);
}

GPtrArray *
rebellion_dup_contacts (SandPiece *unit, SandPiece *otherwise)
{
  GPtrArray *contacts = sand_piece_dup_referrers (unit, KEY_FIGHTING);
  SandPiece *enemy = sand_has (unit, KEY_FIGHTING) ? sand_get_piece (unit, KEY_FIGHTING) : NULL;

  if (enemy != NULL && sand_get_piece (enemy, KEY_FIGHTING) != unit)
    g_ptr_array_add (contacts, enemy);
  if (contacts->len == 0 && otherwise != NULL)
    g_ptr_array_add (contacts, otherwise);

  return contacts;
}

/* R21 */
GPtrArray *
rebellion_dup_fighters (SandPiece *unit, SandPiece *target)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *fighters = g_ptr_array_new ();

  g_ptr_array_add (fighters, unit);
  if (target == NULL)
    return fighters;

  g_ptr_array_add (fighters, target);
  g_hash_table_add (seen, unit);
  g_hash_table_add (seen, target);
  for (guint i = 0; i < fighters->len; i++)
    {
      g_autoptr (GPtrArray) contacts = rebellion_dup_contacts (g_ptr_array_index (fighters, i), NULL);

      for (guint j = 0; j < contacts->len; j++)
        if (!sand_is_set (contacts->pdata[j], KEY_FOUGHT) && g_hash_table_add (seen, contacts->pdata[j]))
          g_ptr_array_add (fighters, contacts->pdata[j]);
    }

  return fighters;
}

GPtrArray *
rebellion_dup_party (SandRequest *request, const SandPieceKey *first, SandAnyKey others)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  SandValue *ids = sand_request_get (request, others);
  GPtrArray *party = g_ptr_array_new ();

  g_ptr_array_add (party, sand_request_get_piece (request, first));
  g_hash_table_add (seen, party->pdata[0]);
  for (guint i = 0; i < sand_value_get_length (ids); i++)
    {
      SandPiece *unit = sand_game_lookup_piece (sand_request_get_game (request),
                                                sand_value_get_text (sand_value_get_item (ids, i)));

      if (unit != NULL && g_hash_table_add (seen, unit))
        g_ptr_array_add (party, unit);
    }

  return party;
}

static int
compare_exposure (gconstpointer a, gconstpointer b)
{
  SandPiece *first = *(SandPiece *const *) a, *second = *(SandPiece *const *) b;
  g_autoptr (GPtrArray) first_contacts = rebellion_dup_contacts (first, NULL);
  g_autoptr (GPtrArray) second_contacts = rebellion_dup_contacts (second, NULL);

  if (first_contacts->len != second_contacts->len)
    return (int) second_contacts->len - (int) first_contacts->len;
  if (sand_get_int (first, KEY_FIGURES) != sand_get_int (second, KEY_FIGURES))
    return sand_get_int (second, KEY_FIGURES) - sand_get_int (first, KEY_FIGURES);

  return strcmp (sand_get_id (first), sand_get_id (second));
}

GPtrArray *
rebellion_dup_by_exposure (GPtrArray *units)
{
  GPtrArray *sorted = g_ptr_array_copy (units, NULL, NULL);

  g_ptr_array_sort (sorted, compare_exposure);
  return sorted;
}

/* Which quarter of @target @unit stands in. */
static RebellionAdvantage
find_advantage_over (SandPiece *unit, SandPiece *target)
{
  SandBox attacker, defender;
  double angle, off_centre;

  if (!sand_locate (unit, &attacker) || !sand_locate (target, &defender)
      || sand_get_choice (target, KEY_FORMATION) == REBELLION_SQUARE || sand_has (target, KEY_IN)
      || sand_has (unit, KEY_IN))
    return REBELLION_NO_ADVANTAGE;

  angle = fabs (sand_angle_between (defender.facing, sand_point_bearing (defender.centre, attacker.centre)));
  off_centre = sand_point_distance (defender.centre, attacker.centre) * sin (angle * G_PI / 180);
  if (angle > 135 || (angle > 90 && off_centre <= defender.width / 2))
    return REBELLION_MAJOR_ADVANTAGE;

  return angle > 60 && off_centre > defender.width / 2 ? REBELLION_MINOR_ADVANTAGE : REBELLION_NO_ADVANTAGE;
}

RebellionAdvantage
rebellion_find_advantage (SandPiece *unit, SandPiece *otherwise)
{
  g_autoptr (GPtrArray) contacts = rebellion_dup_contacts (unit, otherwise);
  RebellionAdvantage best = REBELLION_NO_ADVANTAGE;

  for (guint i = 0; i < contacts->len; i++)
    {
      RebellionAdvantage advantage = find_advantage_over (unit, g_ptr_array_index (contacts, i));

      best = MAX (best, advantage);
    }

  return best;
}

/* Where no charge says who attacked, it is whoever has not the better cover. Cavalry cannot have. */
gboolean
rebellion_attacks_obstacle (SandPiece *unit, SandPiece *otherwise)
{
  g_autoptr (GPtrArray) contacts = rebellion_dup_contacts (unit, otherwise);

  if (sand_has (unit, KEY_ACROSS_OBSTACLE) && sand_has (unit, KEY_FIGHTING))
    return sand_get_boolean (unit, KEY_ACROSS_OBSTACLE);
  if (sand_is_kind (unit, KIND_CAVALRY) && sand_has (unit, KEY_FIGHTING))
    return FALSE;

  for (guint i = 0; i < contacts->len; i++)
    if (rebellion_is_behind_obstacle (contacts->pdata[i], unit)
        && sand_get_cover (unit) <= sand_get_cover (contacts->pdata[i]))
      return TRUE;

  return FALSE;
}

/* R19 */
int
rebellion_get_fighting_ce (SandPiece *unit)
{
  SandPiece *leader = rebellion_find_leader (unit, TRUE);

  return leader != NULL ? sand_get_int (leader, KEY_LDR) : sand_get_int (unit, KEY_CE);
}

int
rebellion_explain_fighting_ce (SandResolution *r, SandPiece *unit)
{
  SandPiece *leader = rebellion_find_leader (unit, TRUE);

  if (leader != NULL)
    sand_explain (r, "R19 T", N_ ("{leader} fights, so his LDR of {ldr} stands for CE"), leader,
                  sand_get_int (leader, KEY_LDR));

  return rebellion_get_fighting_ce (unit);
}
