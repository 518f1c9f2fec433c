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
#include "sand-dispatch.h"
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

/* When a strategic point's effect comes up. */
typedef enum
{
  CAMPAIGN_AT_MISSION,
  CAMPAIGN_AT_MEETING,
  CAMPAIGN_AT_MUSTER,
  CAMPAIGN_AT_ENEMY_MUSTER,
  CAMPAIGN_AT_BATTLE,
  CAMPAIGN_AT_EQUIPMENT,
  CAMPAIGN_AT_MONTH_END,
} CampaignOccasion;

extern const SandChoice campaign_facilities[];
extern const SandChoice campaign_classes[];
extern const SandChoice campaign_types[];
extern const SandChoice campaign_motives[];
extern const SandChoice campaign_traits[];
extern const SandProperty campaign_parish_item;

/* The city */
void campaign_add_city (SandRules *rules);
/* In a faction's view, whether that faction knows it. */
gboolean campaign_is_explored (SandPiece *parish);
/* A parish itself, or the one that a point is in; else NULL. */
SandPiece *campaign_get_parish (SandPiece *place);
/* Reminds the umpire of each effect that the party's points have now. */
void campaign_bring_up_effects (SandResolution *r, SandAnyEntity party, CampaignOccasion occasion);
/* What a point takes off its holder's roll for disease. */
int campaign_get_protection (SandPiece *point);
/* The pieces of one kind that a party holds. A militia holds its own parish. */
GPtrArray *campaign_dup_holdings (SandAnyEntity party, const SandKindKey *kind);
int campaign_count_holdings (SandAnyEntity party, const SandKindKey *kind);
/* The faction or militia that would defend a parish or a point, or NULL. */
SandEntity *campaign_get_defender (SandPiece *place);
SandEntity *campaign_lookup_party (SandGame *game, const char *id);
/* Hands a piece to a faction, or with NULL to nobody. A parish takes its men and its points with it. */
void campaign_hand_over (SandResolution *r, SandPiece *piece, SandSide *side);

/* Exploring */
void campaign_add_exploring (SandRules *rules);
/* Makes the parish known to @side, which may be NULL, and its allies. The first to come rolls for its people.
 */
void campaign_enter_parish (SandResolution *r, SandPiece *parish, SandSide *side);
/* Tells the umpire how to play the militia, drawing its cards if it has none. */
void campaign_meet_militia (SandResolution *r, SandPiece *parish);
SandValue *campaign_derive_manner (SandEntity *parish);
/* A new list of the parishes between the faction's own and @target, or NULL if there are none. */
SandValue *campaign_find_route (SandSide *side, SandPiece *target);
void campaign_follow_route (SandResolution *r, SandSide *side, GPtrArray *parishes);

/* Knowledge and allies. A party may be NULL. */
void campaign_add_knowledge (SandRules *rules);
SandAudience campaign_get_party_audience (SandAnyEntity party);
/* The same with its allies. */
SandAudience campaign_get_alliance (SandAnyEntity party);
gboolean campaign_are_allies (SandAnyEntity one, SandAnyEntity other);
SandAudience campaign_who_knows_people (SandEntity *parish);
SandAudience campaign_who_knows_men (SandEntity *parish);
gboolean campaign_knows (SandSide *side, SandPiece *parish);
void campaign_make_known (SandResolution *r, SandPiece *parish, SandAudience audience);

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
/* The faction whose mission is in hand, or else the one that holds the story. */
SandSide *campaign_get_attacker (SandGame *game);
SandSide *campaign_get_requesting_side (SandRequest *request);
gboolean campaign_suits_objective (SandRequest *request, SandPiece *place);
SandValue *campaign_supply_aim (SandRequest *request);
void campaign_add_orders (SandRules *rules);
void campaign_clear_orders (SandResolution *r, SandSide *side);
void campaign_add_missions (SandRules *rules);
void campaign_add_musters (SandRules *rules);
void campaign_add_battles (SandRules *rules);
void campaign_add_month_end (SandRules *rules);
/* Objects while a month's end is overdue. */
void campaign_check_calendar (SandResolution *r, SandPiece *piece);
void campaign_begin_week (SandResolution *r);
void campaign_close_mission (SandResolution *r);
/* The same for one that has come to its end, so that the week may close. */
void campaign_finish_mission (SandResolution *r);
/* Objects if forces have been mustered for a mission that is still to be fought. */
void campaign_require_mission_settled (SandResolution *r);
/* Closes the mission, and says so if it had no battle. One whose battle has been set up becomes pending. */
void campaign_give_up_mission (SandResolution *r);

/* Equipment */
void campaign_add_equipment (SandRules *rules);
/* An index into campaign_types. */
int campaign_get_type (SandPiece *equipment);
void campaign_allow_equipment (SandResolution *r, SandSide *side);
int campaign_count_men_per_roll (SandGame *game);
/* The equipment rolls that a faction would lose if the month ended now. */
int campaign_count_lapsing_rolls (SandSide *side);

/* Pending battles. Missions are numbered from 1, and 0 is none. */
void campaign_add_pending_battles (SandRules *rules);
int campaign_get_mission_in_hand (SandGame *game);
/* That of the mission in hand or of a pending one, or NULL. */
SandPiece *campaign_get_objective (SandGame *game, int mission);
/* The factions whose mission, in hand or pending, is against the parish or a point in it. */
SandAudience campaign_get_attackers (SandPiece *parish);
void campaign_put_mission_by (SandResolution *r);
void campaign_drop_pending (SandResolution *r, int mission);
/* The men that a faction has mustered for one mission, and for all that are pending. */
int campaign_count_sent (SandAnyEntity party, int mission);
int campaign_count_committed (SandAnyEntity party);
gboolean campaign_is_committed (SandPiece *equipment);
/* The party, and then each ally that has mustered to help it. */
GPtrArray *campaign_dup_army (SandEntity *party, SandEntity *enemy, int mission);
gboolean campaign_is_fought (SandGame *game, int mission);

/* Fighting a battle as a game of its own */
void campaign_add_staging (SandRules *rules);
/* Whoever holds the objective, or else a rival that has mustered. */
SandEntity *campaign_find_opponent (SandGame *game);
/* The men that a party and its allies put on the table. */
int campaign_count_army (SandEntity *party, SandEntity *enemy);
double campaign_read_number (SandNode *node, const char *key);
char *campaign_dup_seed (SandGame *game);
extern const char *const campaign_roles[2];
SandNode *campaign_stage (SandGame *game, SandNode *pattern);
SandRequest *campaign_recall (SandGame *game, SandGame *battle, GError **error);

/* Each books both parties' losses: those that "battle" was given, or those that dice decide. The second gives
 * the attacker's hits less the defender's. */
void campaign_book_losses (SandResolution *r, SandEntity *attacker, SandEntity *defender, int mission);
int campaign_exchange_fire (SandResolution *r, SandEntity *attacker, SandEntity *defender, int mission);
/* How many of @men who fall are killed, and how many heavily wounded. */
void campaign_split_casualties (SandGame *game, int men, int *killed, int *heavy);

extern const SandStrategy campaign_strategy;

void campaign_prompt (SandView *view, SandPrompt *prompt);
void campaign_report (SandView *view, GPtrArray *reports);
void campaign_report_pending (SandView *view, GPtrArray *reports);
/* The chronicle of this week and the last, newest first. */
void campaign_report_news (SandView *view, GPtrArray *reports);
SandDispatchFunc campaign_write_dispatch;

/* The arguments of "battle" that give one party's casualties. */
typedef struct
{
  const SandIntKey *killed, *light, *heavy;
} CampaignCasualties;

extern const CampaignCasualties campaign_attacker_casualties, campaign_defender_casualties;
