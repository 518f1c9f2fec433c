/* Who is in contact with whom, and how each unit stands in its fight (R19 to R21).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

const SandProperty rebellion_unit_item = { .type = SAND_VALUE_PIECE, .kinds = REBELLION_UNITS };

gboolean
rebellion_has_charge_to_settle (SandPiece *unit)
{
  return sand_has (unit, "charging") && !sand_is_set (unit, "charged");
}

gboolean
rebellion_is_behind_obstacle (SandPiece *target, SandPiece *attacker)
{
  return (sand_has (target, "in") && sand_get_piece (target, "in") != sand_get_piece (attacker, "in"))
         || sand_is_behind_obstacle (attacker, target);
}

gboolean
rebellion_charge_is_due (SandPiece *unit)
{
  SandPiece *target = rebellion_has_charge_to_settle (unit) ? sand_get_piece (unit, "charging") : NULL;

  return target != NULL && sand_is_in_play (unit) && sand_is_in_play (target)
         && sand_are_enemies (unit, target) && sand_knows_of (unit, target)
         && !sand_is_kind (unit, "artillery") && !rebellion_is (unit, REBELLION_BROKEN)
         && !rebellion_is (unit, REBELLION_RELUCTANT)
         && !(sand_is_kind (unit, "cavalry") && rebellion_is_behind_obstacle (target, unit));
}

gboolean
rebellion_melee_is_due (SandPiece *unit)
{
  return sand_has (unit, "fighting") && !sand_is_set (unit, "fought") && sand_is_in_play (unit)
         && sand_is_in_play (sand_get_piece (unit, "fighting"))
         && sand_are_enemies (unit, sand_get_piece (unit, "fighting"));
}

void
rebellion_engage (SandResolution *r, SandPiece *unit, SandPiece *enemy, gboolean across_obstacle)
{
  sand_set_reference (r, unit, "fighting", enemy);
  sand_set_boolean (r, unit, "across-obstacle", across_obstacle);
}

GPtrArray *
rebellion_dup_contacts (SandPiece *unit, SandPiece *otherwise)
{
  GPtrArray *contacts = sand_piece_dup_referrers (unit, "fighting");
  SandPiece *enemy = sand_has (unit, "fighting") ? sand_get_piece (unit, "fighting") : NULL;

  if (enemy != NULL && sand_get_piece (enemy, "fighting") != unit)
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
        if (!sand_is_set (contacts->pdata[j], "fought") && g_hash_table_add (seen, contacts->pdata[j]))
          g_ptr_array_add (fighters, contacts->pdata[j]);
    }

  return fighters;
}

GPtrArray *
rebellion_dup_party (SandRequest *request, const char *first, const char *others)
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
  if (sand_get_int (first, "figures") != sand_get_int (second, "figures"))
    return sand_get_int (second, "figures") - sand_get_int (first, "figures");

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
      || sand_get_choice (target, "formation") == REBELLION_SQUARE || sand_has (target, "in")
      || sand_has (unit, "in"))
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

  if (sand_has (unit, "across-obstacle") && sand_has (unit, "fighting"))
    return sand_get_boolean (unit, "across-obstacle");
  if (sand_is_kind (unit, "cavalry") && sand_has (unit, "fighting"))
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

  return leader != NULL ? sand_get_int (leader, "ldr") : sand_get_int (unit, "ce");
}

int
rebellion_explain_fighting_ce (SandResolution *r, SandPiece *unit)
{
  SandPiece *leader = rebellion_find_leader (unit, TRUE);

  if (leader != NULL)
    sand_explain (r, "R19 T", N_ ("{leader} fights, so his LDR of {ldr} stands for CE"), leader,
                  sand_get_int (leader, "ldr"));

  return rebellion_get_fighting_ce (unit);
}
