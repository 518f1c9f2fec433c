/* Missions and musters (C1, C2).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define GUARD_SHARE 10 /* one fit man in so many stays at home */

const SandProperty campaign_equipment_item = { .type = SAND_VALUE_PIECE,
                                               .kinds = SAND_KINDS (KIND_EQUIPMENT) };

static const SandProperty game_properties[] = {
  { "mission", N_ ("Mission"), .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC },
  { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC,
    .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
  { "missions", N_ ("Missions So Far"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .initial = "0" },
  { "fought", N_ ("Missions Fought"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &sand_integer_item },
  { "fought-in", N_ ("Week of the Last Battle"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty side_properties[] = {
  { "mustered", N_ ("Mustered"), N_ ("The men that it sends on this mission."), SAND_VALUE_INTEGER,
    .flags = SAND_OWNER_SEES },
  { "mustered-equipment", N_ ("Mustered Equipment"), .type = SAND_VALUE_LIST,
    .flags = SAND_OWNER_SEES | SAND_MINOR, .item = &campaign_equipment_item },
  {},
};

void
campaign_close_mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set (r, game, KEY_MISSION, NULL);
  sand_set (r, game, KEY_TARGET, NULL);
  sand_set (r, game, KEY_STAGED, NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      sand_set (r, sand_game_get_side (game, i), KEY_MUSTERED, NULL);
      sand_set (r, sand_game_get_side (game, i), KEY_MUSTERED_EQUIPMENT, NULL);
    }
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
          && sand_piece_get_side (target) == sand_get_side (game, KEY_INITIATIVE)))
    return;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (!sand_require (
          r, !sand_has (sand_game_get_side (game, i), KEY_MUSTERED), "C2 R",
          N_ ("“{mission}” has not been fought. Enter its result, or it is given up with its musters."),
          sand_get_text (game, KEY_MISSION)))
      return;
}

void
campaign_give_up_mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (sand_has (game, KEY_MISSION) && !sand_get_boolean (game, KEY_STAGED))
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

/* C1 */
static void
mission (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  SandSide *side = sand_get_side (game, KEY_INITIATIVE);

  if (sand_has (game, KEY_MISSION))
    campaign_give_up_mission (r);
  sand_add_int (r, game, KEY_MISSIONS, 1);
  sand_set_text (r, game, KEY_MISSION, sand_argument_text (r, ARG_TEXT));
  if (sand_has_argument (r, ARG_TARGET))
    {
      sand_set_reference (r, game, KEY_TARGET, sand_argument_piece (r, ARG_TARGET));
      sand_explain (r, "C1 T", N_ ("The objective is {target}"), sand_argument_piece (r, ARG_TARGET));
    }

  if (side != NULL)
    sand_headline (r, N_ ("{side} sets out: {mission}"), side, sand_argument_text (r, ARG_TEXT));
  else
    sand_headline (r, N_ ("A new mission: {mission}"), sand_argument_text (r, ARG_TEXT));
}

/* C2 */
static void
muster (SandResolution *r)
{
  SandSide *side = sand_argument_side (r, ARG_SIDE);
  g_autoptr (GPtrArray) equipment =
    sand_has_argument (r, ARG_EQUIPMENT) ? sand_argument_dup_pieces (r, ARG_EQUIPMENT) : g_ptr_array_new ();
  int men = sand_argument_int (r, ARG_MEN), fit = campaign_count_fit (side);

  if (sand_require (r, men <= fit, "C2 T",
                    NP_ ("{side} has only {n} fit man.", "{side} has only {n} fit men."), side, fit))
    sand_require (r, (fit - men) * GUARD_SHARE >= fit, "C2 S",
                  N_ ("That leaves {left} of {fit} to guard the parishes; a tenth must stay."), fit - men,
                  fit);
  for (guint i = 0; i < equipment->len; i++)
    sand_require (r,
                  sand_piece_get_side (equipment->pdata[i]) == side
                    && !sand_get_boolean (equipment->pdata[i], KEY_LOST),
                  "C2 T", N_ ("{side} does not have {piece}."), side, SAND_PIECE (equipment->pdata[i]));

  sand_set_int (r, side, KEY_MUSTERED, men);
  sand_set (r, side, KEY_MUSTERED_EQUIPMENT,
            equipment->len > 0 ? sand_value_ref (sand_argument (r, ARG_EQUIPMENT)) : NULL);
  sand_confide (r, sand_side_get_audience (side));
  sand_explain (r, "C2 T", N_ ("{left} of {fit} stay to guard the parishes"), MAX (0, fit - men), fit);
  sand_headline (r, NP_ ("{side} musters {n} man", "{side} musters {n} men"), side, men);
}

static gboolean
is_objective (SandRequest *request, SandPiece *place)
{
  return !sand_has (place, KEY_SIDE)
         || sand_piece_get_side (place) != sand_get_side (sand_get_game (place), KEY_INITIATIVE);
}

static gboolean
can_be_mustered (SandRequest *request, SandPiece *piece)
{
  return sand_value_equal (sand_get (piece, KEY_SIDE), sand_request_get (request, ARG_SIDE))
         && !sand_get_boolean (piece, KEY_LOST);
}

static SandValue *
supply_mission (SandRequest *request)
{
  SandPiece *target = sand_request_get_piece (request, ARG_TARGET);
  g_autofree char *text = target != NULL ? sand_format (N_ ("Take {target}"), target) : NULL;

  return sand_value_new_text (text);
}

static const SandArgument mission_arguments[] = {
  { { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
    .suits = is_objective },
  { { "text", N_ ("Mission"), N_ ("Click the objective on the map, or say what the faction means to do."),
      SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
    .supply = supply_mission },
  {},
};

static const SandArgument muster_arguments[] = {
  { { "side", N_ ("Faction"), .type = SAND_VALUE_SIDE, .flags = SAND_REQUIRED },
    .supply = campaign_supply_attacker },
  { .property = { "men", N_ ("Men"), N_ ("A tenth of the fit men must stay to guard the parishes."),
                  SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = 1 } },
  { { "equipment", N_ ("Equipment"), .type = SAND_VALUE_LIST, .item = &campaign_equipment_item },
    .suits = can_be_mustered },
  {},
};

static const SandAction actions[] = {
  { "mission", N_ ("Choose a Mission"), N_ ("Whoever holds the story says what they will attempt."), 'm',
    SAND_ACTION_DECIDES, .arguments = mission_arguments, .check = check_mission, .run = mission },
  { "muster", N_ ("Muster"), N_ ("Pick the force that a faction sends."), 'u', .arguments = muster_arguments,
    .check = campaign_check_calendar, .run = muster },
};

void
campaign_add_missions (SandRules *rules)
{
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
