/* The force that a faction sends (C2).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define GUARD_SHARE 10 /* one fit man in so many stays at home */

const SandProperty campaign_equipment_item = { .type = SAND_VALUE_PIECE,
                                               .kinds = SAND_KINDS (KIND_EQUIPMENT) };

static const SandProperty side_properties[] = {
  { "mustered", N_ ("Mustered"), N_ ("The men that it sends on this mission."), SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES },
  { "mustered-equipment", N_ ("Mustered Equipment"), .type = SAND_VALUE_LIST,
    .flags = SAND_OWNER_SEES | SAND_MINOR, .item = &campaign_equipment_item },
  {},
};

static void
check_force (SandResolution *r, SandSide *side, int men, GPtrArray *equipment)
{
  int fit = campaign_count_fit (side), away = campaign_count_committed (side);

  if (sand_require (r, men <= fit, "C2 T",
                    NP_ ("{side} has only {n} fit man.", "{side} has only {n} fit men."), side, fit)
      && sand_require (r, men <= fit - away, "C12 R",
                       N_ ("{side} has committed {away} of its {fit} men to pending battles."), side, away,
                       fit)
      && sand_require (r, (fit - away - men) * GUARD_SHARE >= fit, "C2 S",
                       N_ ("That leaves {left} of {fit} to guard the parishes; a tenth must stay."),
                       fit - away - men, fit))
    sand_explain (r, "C2 T", N_ ("{left} of {fit} stay to guard the parishes"), fit - away - men, fit);
  for (guint i = 0; i < equipment->len; i++)
    {
      SandPiece *piece = equipment->pdata[i];

      if (sand_require (r, sand_piece_get_side (piece) == side && !sand_get_boolean (piece, KEY_LOST), "C2 T",
                        N_ ("{side} does not have {piece}."), side, piece))
        sand_require (r, !campaign_is_committed (piece), "C12 R",
                      N_ ("{piece} is committed to a pending battle."), piece);
    }
}

/* C2 */
static void
muster (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *side = sand_argument_side (r, ARG_SIDE), *attacker = campaign_get_attacker (game);
  SandEntity *defender =
    sand_has (game, KEY_TARGET) ? campaign_get_defender (sand_get_piece (game, KEY_TARGET)) : NULL;
  SandEntity *enemy =
    side == attacker || campaign_are_allies (side, attacker) ? defender : SAND_ENTITY (attacker);
  g_autoptr (GPtrArray) equipment =
    sand_has_argument (r, ARG_EQUIPMENT) ? sand_argument_dup_pieces (r, ARG_EQUIPMENT) : g_ptr_array_new ();
  int men = sand_argument_int (r, ARG_MEN);

  sand_confide (r, sand_side_get_audience (side));
  check_force (r, side, men, equipment);
  sand_require (r, !campaign_are_allies (side, attacker) || !campaign_are_allies (side, defender), "C14 S",
                N_ ("{side} is allied to both sides in this battle, so it stays out."), side);

  sand_set_int (r, side, KEY_MUSTERED, men);
  sand_set (r, side, KEY_MUSTERED_EQUIPMENT,
            equipment->len > 0 ? sand_value_ref (sand_argument (r, ARG_EQUIPMENT)) : NULL);
  campaign_bring_up_effects (r, side, CAMPAIGN_AT_MUSTER);
  campaign_bring_up_effects (r, enemy, CAMPAIGN_AT_ENEMY_MUSTER);
  sand_headline (r, NP_ ("{side} musters {n} man", "{side} musters {n} men"), side, men);
}

static gboolean
can_be_mustered (SandRequest *request, SandPiece *piece)
{
  return sand_value_equal (sand_get (piece, KEY_SIDE), sand_request_get (request, ARG_SIDE))
         && !sand_get_boolean (piece, KEY_LOST) && !campaign_is_committed (piece);
}

static char *
describe_most_men (SandRequest *request, int choice)
{
  SandSide *side = sand_game_lookup_side (sand_request_get_game (request),
                                          sand_value_get_text (sand_request_get (request, ARG_SIDE)));
  int fit, guards;

  if (side == NULL)
    return NULL;

  fit = campaign_count_fit (side);
  guards = (fit + GUARD_SHARE - 1) / GUARD_SHARE;
  return sand_format (N_ ("Up to {men}"), MAX (0, fit - guards - campaign_count_committed (side)));
}

static const SandArgument muster_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED },
    .supply = campaign_supply_attacker },
  { .property = { "men", N_ ("Men"), N_ ("A tenth of the fit men must stay to guard the parishes."),
                  SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = 1 },
    .describe_choice = describe_most_men },
  { { "equipment", N_ ("Equipment"), .type = SAND_VALUE_LIST, .item = &campaign_equipment_item },
    .suits = can_be_mustered },
  {},
};

static const SandAction action = { "muster",
                                   N_ ("Muster"),
                                   N_ ("Pick the force that a faction sends."),
                                   'u',
                                   .arguments = muster_arguments,
                                   .check = campaign_check_calendar,
                                   .run = muster };

void
campaign_add_musters (SandRules *rules)
{
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_action (rules, &action);
}
