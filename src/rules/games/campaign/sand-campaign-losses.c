/* The men that a battle costs (C3, C14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

/* In a battle settled by dice. */
#define MEN_TO_A_DIE 10
#define MEN_TO_A_HIT 3

typedef struct
{
  int killed, light, heavy;
} Losses;

static void
inflict (SandResolution *r, SandEntity *party, Losses losses)
{
  int killed = campaign_kill (r, party, losses.killed);
  int heavy = campaign_wound (r, party, losses.heavy, CAMPAIGN_WOUND_HEAVY);
  int light = campaign_wound (r, party, losses.light, CAMPAIGN_WOUND_LIGHT);

  if (killed > 0 && light + heavy == 0)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "C3 R", N_ ("{party}: {killed} killed"), party, killed);
  else if (light + heavy > 0)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, "C3 R",
                      N_ ("{party}: {killed} killed, {light} lightly and {heavy} heavily wounded"), party,
                      killed, light, heavy);
}

/* A faction sends those mustered. With none, and for a militia, every fit man at home turns out. */
static int
count_force (SandEntity *party, int mission)
{
  int sent = campaign_count_sent (party, mission), fit = campaign_count_fit (party);

  return sent > 0 ? MIN (sent, fit) : fit - campaign_count_committed (party);
}

static int
count_army (GPtrArray *army, int mission)
{
  int men = 0;

  for (guint i = 0; i < army->len; i++)
    men += count_force (army->pdata[i], mission);

  return men;
}

/* C14: each ally bears its share, rounded down, and the rest falls on the party that they came to help. */
static void
share_losses (SandResolution *r, GPtrArray *army, int mission, Losses losses)
{
  gint64 total = MAX (1, count_army (army, mission));
  Losses left = losses;

  for (guint i = 1; i < army->len; i++)
    {
      gint64 men = count_force (army->pdata[i], mission);
      Losses share = { (int) (losses.killed * men / total), (int) (losses.light * men / total),
                       (int) (losses.heavy * men / total) };

      inflict (r, army->pdata[i], share);
      left = (Losses){ left.killed - share.killed, left.light - share.light, left.heavy - share.heavy };
    }
  inflict (r, army->pdata[0], left);
}

/* C13: only those who were there know what it cost. */
static SandAudience
get_witnesses (GPtrArray *attackers, GPtrArray *defenders)
{
  SandAudience audience = SAND_UMPIRE_ONLY;

  for (guint i = 0; i < attackers->len; i++)
    audience |= campaign_get_party_audience (attackers->pdata[i]);
  for (guint i = 0; i < defenders->len; i++)
    audience |= campaign_get_party_audience (defenders->pdata[i]);

  return audience;
}

const CampaignCasualties campaign_attacker_casualties = { ARG_ATTACKER_KILLED, ARG_ATTACKER_LIGHT,
                                                          ARG_ATTACKER_HEAVY };
const CampaignCasualties campaign_defender_casualties = { ARG_DEFENDER_KILLED, ARG_DEFENDER_LIGHT,
                                                          ARG_DEFENDER_HEAVY };

static void
bleed (SandResolution *r, GPtrArray *army, const CampaignCasualties *casualties, int mission)
{
  Losses losses = { sand_argument_int (r, casualties->killed), sand_argument_int (r, casualties->light),
                    sand_argument_int (r, casualties->heavy) };
  SandEntity *party = army->pdata[0];
  int total = losses.killed + losses.light + losses.heavy, fit = campaign_count_fit (party),
      sent = campaign_count_sent (party, mission);
  SandAudience witnesses = sand_confide (r, SAND_UMPIRE_ONLY);

  for (guint i = 1; i < army->len; i++)
    {
      fit += count_force (army->pdata[i], mission);
      sent += campaign_count_sent (army->pdata[i], mission);
    }
  if (sand_require (r, total <= fit, "C2 T", N_ ("{party} cannot lose {losses} men out of {fit}."), party,
                    total, fit)
      && campaign_count_sent (party, mission) > 0)
    sand_require (r, total <= sent, "C2 R",
                  N_ ("{party} cannot lose {losses} men out of the {men} mustered."), party, total, sent);

  sand_confide (r, witnesses);
  share_losses (r, army, mission, losses);
}

static int
roll_army (SandResolution *r, GPtrArray *army, int mission, int need)
{
  int dice = (count_army (army, mission) + MEN_TO_A_DIE - 1) / MEN_TO_A_DIE;

  for (guint i = 0; i < army->len; i++)
    if (SAND_IS_SIDE (army->pdata[i]))
      dice += (int) sand_value_get_length (sand_get (army->pdata[i], KEY_MUSTERED_EQUIPMENT));

  return sand_roll_pool (r, army->pdata[0], "C3 S", N_ ("Fight"), MIN (SAND_MAX_DICE, dice), need);
}

static void
take_hits (SandResolution *r, GPtrArray *army, int mission, int hits)
{
  int men = MIN (count_army (army, mission), hits * MEN_TO_A_HIT), killed, heavy;

  campaign_split_casualties (sand_resolution_get_game (r), men, &killed, &heavy);
  share_losses (r, army, mission, (Losses){ killed, men - killed - heavy, heavy });
}

int
campaign_exchange_fire (SandResolution *r, SandEntity *attacker, SandEntity *defender, int mission)
{
  g_autoptr (GPtrArray) attackers = campaign_dup_army (attacker, defender, mission);
  g_autoptr (GPtrArray) defenders = campaign_dup_army (defender, attacker, mission);
  SandAudience earlier = sand_confide (r, get_witnesses (attackers, defenders));
  int attack = roll_army (r, attackers, mission, 5);
  int defence = roll_army (r, defenders, mission, 4);

  take_hits (r, attackers, mission, defence);
  take_hits (r, defenders, mission, attack);
  sand_confide (r, earlier);

  return attack - defence;
}

void
campaign_book_losses (SandResolution *r, SandEntity *attacker, SandEntity *defender, int mission)
{
  g_autoptr (GPtrArray) attackers = campaign_dup_army (attacker, defender, mission);
  g_autoptr (GPtrArray) defenders = campaign_dup_army (defender, attacker, mission);
  SandAudience earlier = sand_confide (r, get_witnesses (attackers, defenders));

  bleed (r, attackers, &campaign_attacker_casualties, mission);
  bleed (r, defenders, &campaign_defender_casualties, mission);
  sand_confide (r, earlier);
}
