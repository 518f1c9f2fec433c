/* What follows a fight: Ds, the push back, and the leaders' fates (R21 to R23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

const SandChoice rebellion_fortunes[] = { { "won", N_ ("Won") },
                                          { "drew", N_ ("Drew") },
                                          { "lost", N_ ("Lost") },
                                          {} };

/* R21: each unit's Ds are read out as one number. */
static void
tire (SandResolution *r, SandPiece *unit, RebellionFortune fortune, int hits, gboolean by_bayonet)
{
  SandGame *game = sand_resolution_get_game (r);
  const SandIntKey *result = fortune == REBELLION_WON    ? COLUMN_WON
                             : fortune == REBELLION_DREW ? COLUMN_DREW
                                                         : COLUMN_LOST;
  const char *citation = by_bayonet ? "R18 R" : sand_table_cite (&rebellion_melee_table, 0, result);
  int markers = sand_figure_int (game, &rebellion_melee_table, 0, result);
  int heat = rebellion_is_european (unit) && sand_get_boolean (game, KEY_MIDDAY)
               ? sand_figure_int (game, &rebellion_melee_table, 0, COLUMN_HEAT)
               : 0;

  if (hits > 0)
    sand_explain (r, "R21 R", N_ ("{piece}: {hits} for hits"), unit, hits);
  sand_explain (r, citation, N_ ("{piece}: {result} for the result"), unit, markers);
  if (heat > 0)
    sand_explain (r, "R21 T", N_ ("{piece}: {heat} for the heat"), unit, heat);
  rebellion_add_disorder (r, unit, hits + markers + heat,
                          hits > 0 && fortune != REBELLION_DREW ? "R21 R" : citation);
  sand_set_choice (r, unit, KEY_LAST_MELEE, fortune);
  sand_set_boolean (r, unit, KEY_FOUGHT, TRUE);
  sand_set_boolean (r, unit, KEY_ACTED, TRUE);
  sand_unset (r, unit, KEY_MELEE_HITS);
  sand_unset (r, unit, KEY_IMPACT);
  sand_unset (r, unit, KEY_FIRED_AT_CHARGERS);
}

/* A party shares its @hits evenly, and the odd ones fall on the most exposed. */
static void
tire_party (SandResolution *r,
            GPtrArray *by_exposure,
            RebellionFortune fortune,
            int hits,
            gboolean by_bayonet)
{
  int n_units = (int) by_exposure->len;

  for (int i = 0; i < n_units; i++)
    tire (r, g_ptr_array_index (by_exposure, i), fortune, (hits + n_units - 1 - i) / n_units, by_bayonet);
}

/* For each of @units, the enemy that it is chiefly fighting. */
static GPtrArray *
dup_opponents (GPtrArray *units, GPtrArray *enemies)
{
  GPtrArray *opponents = g_ptr_array_new ();

  for (guint i = 0; i < units->len; i++)
    {
      g_autoptr (GPtrArray) contacts =
        rebellion_dup_contacts (units->pdata[i], enemies->len > 0 ? enemies->pdata[0] : NULL);
      g_autoptr (GPtrArray) sorted = rebellion_dup_by_exposure (contacts);

      g_ptr_array_add (opponents, sorted->len > 0 ? sorted->pdata[0] : NULL);
    }

  return opponents;
}

/* R21, R6. The losers roll in the order that they were @named in, and go back in one that does not depend on
 * it. */
static void
push_back (SandResolution *r, GPtrArray *winners, GPtrArray *losers, GPtrArray *named, const char *citation)
{
  g_autoptr (GPtrArray) threats = dup_opponents (losers, winners);
  g_autoptr (GPtrArray) quarries = dup_opponents (winners, losers);
  g_autoptr (GHashTable) inches = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < named->len; i++)
    g_hash_table_insert (inches, named->pdata[i],
                         GINT_TO_POINTER (sand_roll_sum (r, named->pdata[i], citation, N_ ("Pushed back"), 1,
                                                         SAND_AVERAGE_DIE)));

  for (guint i = 0; i < losers->len; i++)
    {
      SandPiece *loser = g_ptr_array_index (losers, i);

      rebellion_disengage (r, loser);
      rebellion_fall_back (r, loser, threats->pdata[i], GPOINTER_TO_INT (g_hash_table_lookup (inches, loser)),
                           citation);
      sand_stand_clear (r, loser, NULL);
    }

  for (guint i = 0; i < winners->len; i++)
    {
      SandPiece *winner = g_ptr_array_index (winners, i);

      sand_unset (r, winner, KEY_FIGHTING);
      if (rebellion_is (winner, REBELLION_EXCITED) && !sand_has (winner, KEY_IN))
        {
          sand_announce (r, "R6 T", N_ ("Being excited, {piece} followed up"), winner);
          sand_close_with (r, winner, quarries->pdata[i], G_MAXINT, 0);
        }
    }
}

/* After a draw, those who only overlapped are in the fight too. */
static void
lock (SandResolution *r, GPtrArray *units, GPtrArray *enemies)
{
  g_autoptr (GPtrArray) opponents = dup_opponents (units, enemies);

  for (guint i = 0; i < units->len; i++)
    if (!sand_has (units->pdata[i], KEY_FIGHTING))
      sand_set_reference (r, units->pdata[i], KEY_FIGHTING, opponents->pdata[i]);
}

/* One leader's part in a fight. */
typedef struct
{
  SandPiece *leader;
  RebellionFate fate;
  int ce_beaten;
} Exploit;

/* R22 */
static void
risk_leaders (SandResolution *r,
              GArray *exploits,
              GPtrArray *units,
              GPtrArray *enemies,
              RebellionFortune fortune)
{
  int ce_beaten = 0;

  /* A unit that broke in this fight has already lost a point. */
  for (guint i = 0; i < enemies->len && fortune == REBELLION_WON; i++)
    ce_beaten += sand_value_get_int (sand_get_earlier (r, g_ptr_array_index (enemies, i), KEY_CE));

  for (guint i = 0; i < units->len; i++)
    {
      g_autoptr (GPtrArray) leaders = sand_piece_dup_referrers (g_ptr_array_index (units, i), KEY_WITH);

      for (guint j = 0; j < leaders->len; j++)
        {
          Exploit exploit = { g_ptr_array_index (leaders, j), .ce_beaten = ce_beaten };

          if (sand_is_lost (exploit.leader) || !sand_get_boolean (exploit.leader, KEY_FIGHTS))
            continue;

          exploit.fate = rebellion_roll_risk (r, exploit.leader, fortune);
          rebellion_suffer (r, exploit.leader, exploit.fate, "R22 T");
          g_array_append_val (exploits, exploit);
        }
    }
}

void
rebellion_conclude (SandResolution *r, const RebellionResult *result)
{
  g_autoptr (GArray) exploits = g_array_new (FALSE, FALSE, sizeof (Exploit));
  g_autoptr (GPtrArray) attackers = rebellion_dup_by_exposure (result->attackers);
  g_autoptr (GPtrArray) defenders = rebellion_dup_by_exposure (result->defenders);
  const char *citation = result->by_bayonet ? "R18 R" : "R21 T";
  RebellionFortune defence = REBELLION_LOST - result->attack;

  tire_party (r, attackers, result->attack, result->taken, result->by_bayonet);
  tire_party (r, defenders, defence, result->dealt, result->by_bayonet);
  if (result->attack == REBELLION_WON)
    push_back (r, attackers, defenders, result->defenders, citation);
  else if (result->attack == REBELLION_LOST)
    push_back (r, defenders, attackers, result->attackers, citation);
  else
    {
      lock (r, attackers, defenders);
      lock (r, defenders, attackers);
    }

  risk_leaders (r, exploits, result->attackers, defenders, result->attack);
  risk_leaders (r, exploits, result->defenders, attackers, defence);
  for (guint i = 0; i < exploits->len; i++)
    {
      const Exploit *exploit = &g_array_index (exploits, Exploit, i);

      rebellion_honour_fight (r, exploit->leader, exploit->fate, exploit->ce_beaten);
    }
}
