/* Missions (C1).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandProperty game_properties[] = {
  { "mission", N_ ("Mission"), .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC },
  { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC,
    .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
  { "attacker", N_ ("Attacker"), .type = SAND_VALUE_SIDE, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "missions", N_ ("Missions So Far"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .initial = "0" },
  { "fought", N_ ("Missions Fought"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &sand_integer_item },
  { "fought-in", N_ ("Week of the Last Battle"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty house_rules[] = {
  { "every-faction-acts", N_ ("Every Faction Acts"),
    N_ ("Any faction may choose a mission, whoever holds the story (C1)."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  {},
};

SandSide *
campaign_get_attacker (SandGame *game)
{
  return sand_get_side (game, sand_has (game, KEY_ATTACKER) ? KEY_ATTACKER : KEY_INITIATIVE);
}

void
campaign_close_mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set (r, game, KEY_MISSION, NULL);
  sand_set (r, game, KEY_TARGET, NULL);
  sand_set (r, game, KEY_STAGED, NULL);
  sand_set (r, game, KEY_ATTACKER, NULL);
  sand_set (r, game, KEY_IN_HAND, NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      sand_set (r, sand_game_get_side (game, i), KEY_MUSTERED, NULL);
      sand_set (r, sand_game_get_side (game, i), KEY_MUSTERED_EQUIPMENT, NULL);
    }
}

void
campaign_finish_mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  campaign_close_mission (r);
  sand_set_int (r, game, KEY_FOUGHT_IN, sand_get_int (game, KEY_WEEK));
}

gboolean
campaign_is_fought (SandGame *game, int mission)
{
  SandValue *fought = sand_get (game, KEY_FOUGHT);

  for (guint i = 0; i < sand_value_get_length (fought); i++)
    if (sand_value_get_int (sand_value_get_item (fought, i)) == mission)
      return TRUE;

  return FALSE;
}

/* A battle that has been set up keeps its own record of the forces, and a place that was handed over needs
 * none. */
void
campaign_require_mission_settled (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *target = sand_get_piece (game, KEY_TARGET);

  if (!sand_has (game, KEY_MISSION) || sand_get_boolean (game, KEY_STAGED)
      || (target != NULL && sand_has (target, KEY_SIDE)
          && sand_piece_get_side (target) == campaign_get_attacker (game)))
    return;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (
      !sand_require (
        r, !sand_has (sand_game_get_side (game, i), KEY_MUSTERED), "C2 R",
        N_ (
          "“{mission}” has not been fought. Enter its result or keep it for club night, or it will be given up."),
        sand_get_text (game, KEY_MISSION)))
      return;
}

void
campaign_give_up_mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_has (game, KEY_MISSION) && sand_get_boolean (game, KEY_STAGED))
    campaign_put_mission_by (r);
  else if (sand_has (game, KEY_MISSION))
    sand_announce (r, "C2 R", N_ ("“{mission}” ends without a battle"), sand_get_text (game, KEY_MISSION));
  campaign_close_mission (r);
}

static void
check_mission (SandResolution *r, SandPiece *piece)
{
  campaign_check_calendar (r, piece);
  sand_require (r, sand_has (sand_resolution_get_game (r), KEY_INITIATIVE), "C1 T",
                N_ ("Roll for the initiative first."));
  campaign_require_mission_settled (r);
}

/* C1, C14 */
static void
check_right_to_act (SandResolution *r, SandSide *side, SandPiece *target)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *holder = sand_get_side (game, KEY_INITIATIVE);
  SandEntity *defender = target != NULL ? campaign_get_defender (target) : NULL;

  sand_require (r,
                holder == NULL || side == holder || campaign_are_allies (side, holder)
                  || sand_house_rule (game, HOUSE_RULE_EVERY_FACTION_ACTS),
                "C1 T", N_ ("{side} holds the story, so only it and its allies choose missions."), holder);
  sand_require (r, !campaign_are_allies (side, defender), "C14 S",
                N_ ("{side} and {other} are allies. Break the alliance first."), side, defender);
}

static void
mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *side = sand_has_argument (r, ARG_SIDE) ? sand_argument_side (r, ARG_SIDE) : NULL;
  SandPiece *target = sand_has_argument (r, ARG_TARGET) ? sand_argument_piece (r, ARG_TARGET) : NULL;
  g_autoptr (GPtrArray) route =
    sand_has_argument (r, ARG_VIA) ? sand_argument_dup_pieces (r, ARG_VIA) : g_ptr_array_new ();
  const char *text = sand_argument_text (r, ARG_TEXT);

  check_right_to_act (r, side, target);
  if (sand_has (game, KEY_MISSION))
    campaign_give_up_mission (r);
  sand_add_int (r, game, KEY_MISSIONS, 1);
  sand_set_text (r, game, KEY_MISSION, text);
  sand_set_reference (r, game, KEY_ATTACKER, side);
  sand_set_reference (r, game, KEY_TARGET, target);
  if (target != NULL)
    sand_explain (r, "C1 T", N_ ("The objective is {target}"), target);
  campaign_bring_up_effects (r, side, CAMPAIGN_AT_MISSION);
  campaign_follow_route (r, side, route);
  if (route->len > 0)
    campaign_bring_up_effects (r, side, CAMPAIGN_AT_MEETING);

  if (side == NULL)
    {
      sand_headline (r, N_ ("A new mission: {mission}"), text);
      return;
    }

  /* Orders that have been acted on are not offered again. */
  if (sand_get_piece (side, KEY_OBJECTIVE) == target)
    sand_set (r, side, KEY_OBJECTIVE, NULL);
  sand_headline (r, N_ ("{side} sets out: {mission}"), side, text);
}

SandSide *
campaign_get_requesting_side (SandRequest *request)
{
  return sand_game_lookup_side (sand_request_get_game (request),
                                sand_value_get_text (sand_request_get (request, ARG_SIDE)));
}

gboolean
campaign_suits_objective (SandRequest *request, SandPiece *place)
{
  return !sand_has (place, KEY_SIDE) || sand_piece_get_side (place) != campaign_get_requesting_side (request);
}

SandValue *
campaign_supply_aim (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);
  g_autofree char *text = target != NULL ? sand_format (N_ ("Take {target}"), target) : NULL;

  return sand_value_new_text (text);
}

static SandValue *
supply_story_holder (SandRequest *request)
{
  return sand_dup (sand_request_get_game (request), KEY_INITIATIVE);
}

/* Orders are secret, so a mission takes their objective and route, and never their words. */
static SandValue *
supply_objective (SandRequest *request)
{
  SandSide *side = campaign_get_requesting_side (request);

  return side != NULL ? sand_dup (side, KEY_OBJECTIVE) : NULL;
}

static SandValue *
supply_route (SandRequest *request)
{
  SandSide *side = campaign_get_requesting_side (request);
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);

  if (side == NULL || target == NULL)
    return NULL;

  return sand_get_piece (side, KEY_OBJECTIVE) == target && sand_has (side, KEY_VIA)
           ? sand_dup (side, KEY_VIA)
           : campaign_find_route (side, target);
}

static const SandArgument mission_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE }, .supply = supply_story_holder },
  { { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
    .suits = campaign_suits_objective,
    .supply = supply_objective },
  { { "text", N_ ("Mission"), N_ ("Choose the objective, or say what the faction means to do."),
      SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
    .supply = campaign_supply_aim },
  { { "via", N_ ("By Way Of"), N_ ("Each militia on the way is met, and draws its cards."), SAND_VALUE_LIST,
      .item = &campaign_parish_item },
    .supply = supply_route },
  {},
};

static const SandAction actions[] = {
  { "mission", N_ ("Choose a Mission"), N_ ("The faction that holds the story says what it will attempt."),
    'm', SAND_ACTION_DECIDES, .arguments = mission_arguments, .check = check_mission, .run = mission,
    .taker = SAND_TAKER_UMPIRE },
};

void
campaign_add_missions (SandRules *rules)
{
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_HOUSE_RULES, house_rules);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
