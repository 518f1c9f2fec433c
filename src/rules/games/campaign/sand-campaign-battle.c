/* The results of battles (C1, C3).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandProperty holding_item = { .type = SAND_VALUE_PIECE,
                                           .kinds = SAND_KINDS (CAMPAIGN_HOLDINGS) };

static SandEntity *
get_party (SandResolution *r, const SandSideKey *key)
{
  return sand_has_argument (r, key) ? campaign_lookup_party (sand_resolution_get_game (r),
                                                             sand_value_get_text (sand_argument (r, key)))
                                    : NULL;
}

static void
share_spoils (SandResolution *r, SandEntity *taker, gboolean drawn)
{
  g_autoptr (GPtrArray) taken =
    sand_has_argument (r, ARG_TAKEN) ? sand_argument_dup_pieces (r, ARG_TAKEN) : g_ptr_array_new ();
  g_autoptr (GPtrArray) lost =
    sand_has_argument (r, ARG_LOST) ? sand_argument_dup_pieces (r, ARG_LOST) : g_ptr_array_new ();

  for (guint i = 0; i < lost->len; i++)
    {
      sand_set_boolean (r, lost->pdata[i], KEY_LOST, TRUE);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "C3 R", N_ ("{piece} is lost"), SAND_PIECE (lost->pdata[i]));
    }

  sand_require (r, !drawn || taken->len == 0, "C3 R", N_ ("Only a winner takes ground. Say who won."));
  for (guint i = 0; i < taken->len; i++)
    {
      SandPiece *piece = taken->pdata[i];

      sand_require (r, !sand_is_kind (piece, KIND_PARISH) || campaign_is_explored (piece), "C5 T",
                    N_ ("{parish} must be explored first."), piece);
      campaign_hand_over (r, piece, SAND_IS_SIDE (taker) ? SAND_SIDE (taker) : NULL);
    }
}

/* C1 */
static void
pass_story (SandResolution *r, SandEntity *winner, SandEntity *loser)
{
  SandGame *game = sand_get_game (winner);

  if ((gpointer) sand_get_side (game, KEY_INITIATIVE) != loser)
    return;

  sand_set_reference (r, game, KEY_INITIATIVE, SAND_IS_SIDE (winner) ? winner : NULL);
  if (SAND_IS_SIDE (winner))
    sand_announce (r, "C1 T", N_ ("The story passes to {side}"), winner);
  else
    sand_announce (r, "C1 R", N_ ("A militia has won, so the initiative must be rolled afresh"));
}

static void
tell (SandResolution *r, SandEntity *winner, SandEntity *loser, gboolean drawn)
{
  if (drawn)
    sand_headline (r, N_ ("{attacker} and {defender} fight to a standstill"), winner, loser);
  else if (SAND_IS_PIECE (loser))
    sand_headline (r, N_ ("{winner} defeats the militia of {parish}"), winner, loser);
  else if (SAND_IS_PIECE (winner))
    sand_headline (r, N_ ("The militia of {parish} drives off {loser}"), winner, loser);
  else
    sand_headline (r, N_ ("{winner} defeats {loser}"), winner, loser);
}

/* Marks the mission as fought, and gives its number. A battle that was staged as a game of its own names its
 * mission, and may come back weeks later. */
static int
mark_fought (SandResolution *r, SandGame *game, gboolean named)
{
  int mission = named ? sand_argument_int (r, ARG_MISSION) : campaign_get_mission_in_hand (game);

  if (campaign_is_fought (game, mission))
    sand_refuse (r, N_ ("The result of this battle has been entered already."));
  else if (mission > 0)
    sand_append (r, game, KEY_FOUGHT, sand_value_new_int (mission));

  return mission;
}

static void
finish (SandResolution *r, int mission, SandEntity *attacker, SandEntity *defender)
{
  SandGame *game = sand_resolution_get_game (r);

  campaign_bring_up_effects (r, attacker, CAMPAIGN_AT_BATTLE);
  campaign_bring_up_effects (r, defender, CAMPAIGN_AT_BATTLE);
  if (mission != campaign_get_mission_in_hand (game))
    campaign_drop_pending (r, mission);
  else
    campaign_finish_mission (r);
}

/* C3 */
static void
battle (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandEntity *attacker = get_party (r, ARG_ATTACKER), *defender = get_party (r, ARG_DEFENDER),
             *winner = get_party (r, ARG_WINNER);
  SandEntity *holder = SAND_ENTITY (campaign_get_attacker (game));
  int mission = mark_fought (r, game, sand_has_argument (r, ARG_MISSION));
  gboolean in_hand = mission == campaign_get_mission_in_hand (game), drawn = winner == NULL;

  if (attacker == NULL || defender == NULL || attacker == defender)
    {
      sand_refuse (r, N_ ("A battle needs two different parties."));
      return;
    }
  if (!drawn && winner != attacker && winner != defender)
    {
      sand_refuse (r, N_ ("{winner} was not in this battle."), winner);
      return;
    }

  if (in_hand && holder != NULL && sand_has (holder, KEY_MUSTERED))
    sand_require (r, attacker == holder || defender == holder, "C2 R",
                  N_ ("{side} has mustered for this mission, and is not in the battle."), holder);

  campaign_book_losses (r, attacker, defender, mission);
  winner = drawn ? attacker : winner;
  share_spoils (r, winner, drawn);
  if (drawn)
    sand_explain (r, "C1 R", N_ ("With no winner it is a draw, and the story stays where it is"));
  else
    pass_story (r, winner, winner == attacker ? defender : attacker);
  tell (r, winner, winner == attacker ? defender : attacker, drawn);
  finish (r, mission, attacker, defender);
}

static void
check_dice_battle (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *attacker = campaign_get_attacker (game);

  campaign_check_calendar (r, piece);
  sand_require (r, sand_has (game, KEY_TARGET) && attacker != NULL && sand_has (attacker, KEY_MUSTERED),
                "C3 S", N_ ("Choose an objective and muster a force first."));
}

/* C3, for a battle that nobody will put on the table. */
static void
dice_battle (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *target = sand_get_piece (game, KEY_TARGET);
  SandEntity *attacker = (SandEntity *) campaign_get_attacker (game),
             *defender = target != NULL ? campaign_get_defender (target) : NULL;
  int mission, margin;

  if (attacker == NULL || defender == NULL || attacker == defender
      || (SAND_IS_PIECE (defender) && !campaign_is_explored (SAND_PIECE (defender))))
    {
      sand_refuse (r, N_ ("The mission needs an explored objective that someone else holds."));
      return;
    }

  mission = mark_fought (r, game, FALSE);
  sand_explain (
    r, "C3 S",
    N_ ("A die for every ten men and each piece of equipment. Attackers hit on 5+, and defenders on 4+"));
  margin = campaign_exchange_fire (r, attacker, defender, mission);
  if (margin > 0)
    campaign_hand_over (r, target, SAND_SIDE (attacker));
  if (margin != 0)
    pass_story (r, margin > 0 ? attacker : defender, margin > 0 ? defender : attacker);
  tell (r, margin >= 0 ? attacker : defender, margin >= 0 ? defender : attacker, margin == 0);
  finish (r, mission, attacker, defender);
}

SandValue *
campaign_supply_attacker (SandRequest *request)
{
  SandSide *side = campaign_get_attacker (sand_request_get_game (request));

  return side != NULL ? sand_value_new_text (sand_get_id (side)) : NULL;
}

static SandValue *
supply_defender (SandRequest *request)
{
  SandPiece *target = sand_get_piece (sand_request_get_game (request), KEY_TARGET);
  SandEntity *defender = target != NULL ? campaign_get_defender (target) : NULL;

  return defender != NULL ? sand_value_new_text (sand_get_id (defender)) : NULL;
}

static gboolean
has_militia (SandRequest *request, SandPiece *parish)
{
  return !sand_has (parish, KEY_SIDE) && campaign_is_explored (parish);
}

static gboolean
is_in_battle (SandRequest *request, SandAnyEntity party)
{
  const char *id = party.base != NULL ? sand_get_id (party) : "";

  return g_strcmp0 (id, sand_value_get_text (sand_request_get (request, ARG_ATTACKER))) == 0
         || g_strcmp0 (id, sand_value_get_text (sand_request_get (request, ARG_DEFENDER))) == 0;
}

static gboolean
has_fought (SandRequest *request, SandPiece *piece)
{
  return is_in_battle (request, campaign_get_defender (piece));
}

static gboolean
offers_winner (SandRequest *request, int side)
{
  return is_in_battle (request, sand_game_get_side (sand_request_get_game (request), side));
}

static char *
describe_draw (SandRequest *request, int choice)
{
  return g_strdup (_ ("Nobody: a draw"));
}

static gboolean
can_win (SandRequest *request, SandPiece *parish)
{
  return has_militia (request, parish) && has_fought (request, parish);
}

static gboolean
is_at_stake (SandRequest *request, SandPiece *piece)
{
  return (campaign_get_defender (piece) == NULL || has_fought (request, piece))
         && !(sand_has (piece, KEY_LOST) && sand_get_boolean (piece, KEY_LOST));
}

/* The mission's objective, if the winner has beaten whoever holds it. */
static SandPiece *
find_prize (SandRequest *request)
{
  SandGame *game = sand_request_get_game (request);
  SandValue *mission = sand_request_get (request, ARG_MISSION);
  SandSide *winner =
    sand_game_lookup_side (game, sand_value_get_text (sand_request_get (request, ARG_WINNER)));
  SandPiece *target = campaign_get_objective (game, mission != NULL ? sand_value_get_int (mission)
                                                                    : campaign_get_mission_in_hand (game));

  if (winner == NULL || target == NULL || campaign_get_defender (target) == SAND_ENTITY (winner))
    return NULL;
  if (campaign_get_defender (target) != NULL)
    return has_fought (request, target) ? target : NULL;

  return sand_value_equal (sand_request_get (request, ARG_WINNER), sand_request_get (request, ARG_ATTACKER))
           ? target
           : NULL;
}

static gboolean
has_prize (SandRequest *request)
{
  return find_prize (request) != NULL && !sand_request_was_given (request, ARG_TAKEN);
}

static SandValue *
supply_taken (SandRequest *request)
{
  SandPiece *prize = find_prize (request);

  if (prize == NULL || sand_value_get_boolean (sand_request_get (request, ARG_RAID)))
    return NULL;

  return sand_value_append (NULL, sand_value_new_text (sand_get_id (prize)));
}

#define CASUALTIES(name, label)                                                                              \
  {                                                                                                          \
    .property = { name, label, .type = SAND_VALUE_INTEGER, .initial = "0" }                                  \
  }

static const SandArgument battle_arguments[] = {
  { { "attacker", N_ ("Attacker"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_PARISH) },
    has_militia,
    .supply = campaign_supply_attacker },
  { { "defender", N_ ("Defender"), N_ ("A faction, or a parish for its militia."), SAND_VALUE_SIDE,
      .flags = SAND_REQUIRED, .kinds = SAND_KINDS (KIND_PARISH) },
    has_militia,
    .supply = supply_defender },
  { { "winner", N_ ("Winner"), N_ ("Leave this out for a draw."), SAND_VALUE_SIDE,
      .kinds = SAND_KINDS (KIND_PARISH) },
    .suits = can_win,
    .offers_choice = offers_winner,
    .describe_choice = describe_draw },
  CASUALTIES ("attacker-killed", N_ ("Attackers Killed")),
  CASUALTIES ("attacker-light", N_ ("Attackers’ Light Wounds")),
  CASUALTIES ("attacker-heavy", N_ ("Attackers’ Heavy Wounds")),
  CASUALTIES ("defender-killed", N_ ("Defenders Killed")),
  CASUALTIES ("defender-light", N_ ("Defenders’ Light Wounds")),
  CASUALTIES ("defender-heavy", N_ ("Defenders’ Heavy Wounds")),
  { { "taken", N_ ("Taken"), N_ ("The ground and equipment that the winner takes."), SAND_VALUE_LIST,
      .item = &holding_item },
    .suits = is_at_stake,
    .supply = supply_taken },
  { { "raid", N_ ("Only a Raid"), N_ ("The winner does not keep the objective."), SAND_VALUE_BOOLEAN,
      .initial = "false" },
    .matters = has_prize },
  { { "lost", N_ ("Equipment Lost"), .type = SAND_VALUE_LIST, .item = &campaign_equipment_item },
    .suits = is_at_stake },
  { { "mission", N_ ("Mission’s Number"), .type = SAND_VALUE_INTEGER, .flags = SAND_INTERNAL, .min = 1 },
    .asked = TRUE },
  {},
};

static const SandAction actions[] = {
  { "battle", N_ ("Enter a Result"), N_ ("Book a battle that was fought on the table, under any rules."), 'b',
    SAND_ACTION_DECIDES, .arguments = battle_arguments, .check = campaign_check_calendar, .run = battle },
  { "dice-battle", N_ ("Settle by Dice"),
    N_ ("Decide the mission’s battle with one roll a side, and book the result."),
    .flags = SAND_ACTION_OCCASIONAL, .check = check_dice_battle, .run = dice_battle },
};

void
campaign_add_battles (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
