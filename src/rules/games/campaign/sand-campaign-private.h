/* What the chapters of the city campaign share.
 *
 * Fit men live in parishes. A party is whoever can fight and have wounded: a faction, or the militia of a
 * parish that no faction holds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-campaign-keys.h"

#include "sand-campaign.h"
#include "sand-language.h"
#include "sand-player.h"

#define CAMPAIGN_WEEKS_IN_MONTH 4
#define CAMPAIGN_HOLDINGS KIND_PARISH, KIND_POINT, KIND_EQUIPMENT

typedef enum
{
  CAMPAIGN_WOUND_LIGHT,
  CAMPAIGN_WOUND_HEAVY,
  CAMPAIGN_WOUND_SICK,
} CampaignWound;

extern const SandChoice campaign_facilities[];
extern const SandChoice campaign_classes[];

/* The city */
void campaign_add_city (SandRules *rules);
gboolean campaign_is_explored (SandPiece *parish);
/* The pieces of one kind that a party holds. A militia holds its own parish. */
GPtrArray *campaign_dup_holdings (SandAnyEntity party, const SandKindKey *kind);
int campaign_count_holdings (SandAnyEntity party, const SandKindKey *kind);
/* The faction or militia that would defend a parish or a point, or NULL. */
SandEntity *campaign_get_defender (SandPiece *place);
SandEntity *campaign_lookup_party (SandGame *game, const char *id);
/* Hands a piece to a faction, or with NULL to nobody. A parish takes its men and its points with it. */
void campaign_hand_over (SandResolution *r, SandPiece *piece, SandSide *side);

/* The ledger */
void campaign_add_ledger (SandRules *rules);
int campaign_count_fit (SandAnyEntity party);
int campaign_count_wounded (SandAnyEntity party);
/* Each takes no more than the party's fit men, and gives how many it took. */
int campaign_kill (SandResolution *r, SandAnyEntity party, int men);
int campaign_wound (SandResolution *r, SandAnyEntity party, int men, CampaignWound wound);
/* Brings back the wounded of every party who are due at this month's end. */
void campaign_heal (SandResolution *r);
/* The week at whose end one entry of a "sick-list" returns. */
int campaign_get_return_week (SandGame *game, const SandValue *entry);

/* Weeks, battles and months */
extern const SandProperty campaign_equipment_item;

SandValue *campaign_supply_attacker (SandRequest *request);
void campaign_add_missions (SandRules *rules);
void campaign_add_battles (SandRules *rules);
void campaign_add_month_end (SandRules *rules);
/* Objects while a month's end is overdue. */
void campaign_check_calendar (SandResolution *r, SandPiece *piece);
void campaign_begin_week (SandResolution *r);
void campaign_close_mission (SandResolution *r);
/* Objects if forces have been mustered for a mission that is still to be fought. */
void campaign_require_mission_settled (SandResolution *r);
/* Closes the mission, and says so if it had no battle. */
void campaign_give_up_mission (SandResolution *r);
/* The equipment rolls that a faction would lose if the month ended now. */
int campaign_count_lapsing_rolls (SandSide *side);
gboolean campaign_is_fought (SandGame *game, int mission);

/* Fighting a battle as a game of its own */
void campaign_add_staging (SandRules *rules);
SandNode *campaign_stage (SandGame *game, SandNode *pattern);
SandRequest *campaign_recall (SandGame *game, SandGame *battle, GError **error);

/* How many of @men who fall are killed, and how many heavily wounded. */
void campaign_split_casualties (SandGame *game, int men, int *killed, int *heavy);

extern const SandStrategy campaign_strategy;

void campaign_report (SandView *view, GPtrArray *reports);

/* The arguments of "battle" that give one party's casualties. */
typedef struct
{
  const SandIntKey *killed, *light, *heavy;
} CampaignCasualties;

extern const CampaignCasualties campaign_attacker_casualties, campaign_defender_casualties;
