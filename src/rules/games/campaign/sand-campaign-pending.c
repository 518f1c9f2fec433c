/* Battles that wait for a club night (C12), and the forces in a battle (C2, C14).
 *
 * One mission at a time is in hand. One that is put by keeps its number, and its musters stay committed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static const SandProperty pending_fields[] = {
  { "mission", N_ ("Mission’s Number"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = 1 },
  { "aim", N_ ("Mission"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  { "attacker", N_ ("Attacker"), .type = SAND_VALUE_SIDE },
  { "target", N_ ("Objective"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_PARISH, KIND_POINT) },
  { "staged", N_ ("Battle Set Up"), .type = SAND_VALUE_BOOLEAN },
  {},
};
static const SandProperty pending_item = { .type = SAND_VALUE_RECORD, .fields = pending_fields };

static const SandProperty force_fields[] = {
  { "mission", N_ ("Mission’s Number"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = 1 },
  { "men", N_ ("Men"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED },
  { "equipment", N_ ("Equipment"), .type = SAND_VALUE_LIST, .item = &campaign_equipment_item },
  {},
};
static const SandProperty force_item = { .type = SAND_VALUE_RECORD, .fields = force_fields };

static const SandProperty game_properties[] = {
  { "pending", N_ ("Pending Battles"), .type = SAND_VALUE_LIST, .flags = SAND_PUBLIC | SAND_INTERNAL,
    .item = &pending_item },
  { "in-hand", N_ ("Mission’s Number"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_INTERNAL },
  {},
};

static const SandProperty side_properties[] = {
  { "committed", N_ ("Committed Forces"), .type = SAND_VALUE_LIST, .flags = SAND_OWNER_SEES | SAND_INTERNAL,
    .item = &force_item },
  {},
};

int
campaign_get_mission_in_hand (SandGame *game)
{
  if (!sand_has (game, KEY_MISSION))
    return 0;

  return sand_get_int (game, sand_has (game, KEY_IN_HAND) ? KEY_IN_HAND : KEY_MISSIONS);
}

static int
find_entry (const SandValue *list, int mission)
{
  for (guint i = 0; i < sand_value_get_length (list); i++)
    if (sand_value_get_int (sand_value_get_field (sand_value_get_item (list, i), FIELD_MISSION)) == mission)
      return (int) i;

  return -1;
}

static SandValue *
get_entry (const SandValue *list, int mission)
{
  return find_entry (list, mission) >= 0 ? sand_value_get_item (list, find_entry (list, mission)) : NULL;
}

SandPiece *
campaign_get_objective (SandGame *game, int mission)
{
  SandValue *entry = get_entry (sand_get (game, KEY_PENDING), mission);

  if (entry != NULL)
    return sand_game_lookup_piece (game, sand_value_get_text (sand_value_get_field (entry, FIELD_TARGET)));

  return mission == campaign_get_mission_in_hand (game) ? sand_get_piece (game, KEY_TARGET) : NULL;
}

SandAudience
campaign_get_attackers (SandPiece *parish)
{
  SandGame *game = sand_get_game (parish);
  SandValue *pending = sand_get (game, KEY_PENDING);
  SandAudience attackers = 0;

  if (campaign_get_parish (sand_get_piece (game, KEY_TARGET)) == parish)
    attackers = campaign_get_party_audience (campaign_get_attacker (game));
  for (guint i = 0; i < sand_value_get_length (pending); i++)
    {
      SandValue *entry = sand_value_get_item (pending, i);
      const char *target = sand_value_get_text (sand_value_get_field (entry, FIELD_TARGET)),
                 *attacker = sand_value_get_text (sand_value_get_field (entry, FIELD_ATTACKER));

      if (campaign_get_parish (sand_game_lookup_piece (game, target)) == parish)
        attackers |= campaign_get_party_audience (sand_game_lookup_side (game, attacker));
    }

  return attackers;
}

static void
remove_entry (SandResolution *r, SandAnyEntity entity, const SandCompoundKey *key, int mission)
{
  SandValue *list = sand_get (entity, key);

  if (find_entry (list, mission) >= 0)
    sand_set (r, entity, key,
              sand_value_get_length (list) > 1 ? sand_value_remove (list, find_entry (list, mission)) : NULL);
}

int
campaign_count_sent (SandAnyEntity party, int mission)
{
  SandValue *force;

  if (!SAND_IS_SIDE (party.base))
    return 0;
  if (mission == campaign_get_mission_in_hand (sand_get_game (party)))
    return sand_get_int (party, KEY_MUSTERED);

  force = get_entry (sand_get (party, KEY_COMMITTED), mission);
  return force != NULL ? sand_value_get_int (sand_value_get_field (force, FIELD_MEN)) : 0;
}

int
campaign_count_committed (SandAnyEntity party)
{
  SandValue *forces = SAND_IS_SIDE (party.base) ? sand_get (party, KEY_COMMITTED) : NULL;
  gint64 men = 0;

  for (guint i = 0; i < sand_value_get_length (forces); i++)
    men += sand_value_get_int (sand_value_get_field (sand_value_get_item (forces, i), FIELD_MEN));

  return (int) MIN (men, campaign_count_fit (party));
}

gboolean
campaign_is_committed (SandPiece *equipment)
{
  SandSide *side = sand_piece_get_side (equipment);
  SandValue *forces = side != NULL ? sand_get (side, KEY_COMMITTED) : NULL;

  for (guint i = 0; i < sand_value_get_length (forces); i++)
    if (sand_value_find_text (sand_value_get_field (sand_value_get_item (forces, i), FIELD_EQUIPMENT),
                              sand_get_id (equipment))
        >= 0)
      return TRUE;

  return FALSE;
}

/* C14: an ally of both stays out of it. */
GPtrArray *
campaign_dup_army (SandEntity *party, SandEntity *enemy, int mission)
{
  SandGame *game = sand_get_game (party);
  GPtrArray *army = g_ptr_array_new ();

  g_ptr_array_add (army, party);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandEntity *side = SAND_ENTITY (sand_game_get_side (game, i));

      if (side != enemy && campaign_are_allies (side, party) && !campaign_are_allies (side, enemy)
          && campaign_count_sent (side, mission) > 0)
        g_ptr_array_add (army, side);
    }

  return army;
}

void
campaign_drop_pending (SandResolution *r, int mission)
{
  SandGame *game = sand_resolution_get_game (r);

  remove_entry (r, game, KEY_PENDING, mission);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    remove_entry (r, sand_game_get_side (game, i), KEY_COMMITTED, mission);
}

void
campaign_put_mission_by (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  int mission = campaign_get_mission_in_hand (game);
  SandSide *attacker = campaign_get_attacker (game);
  SandValue *entry[] = { sand_value_new_int (mission), sand_dup (game, KEY_MISSION),
                         attacker != NULL ? sand_value_new_text (sand_get_id (attacker)) : NULL,
                         sand_dup (game, KEY_TARGET), sand_dup (game, KEY_STAGED) };

  sand_append (r, game, KEY_PENDING, sand_value_new_record (pending_fields, entry));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      if (sand_has (side, KEY_MUSTERED))
        sand_append (
          r, side, KEY_COMMITTED,
          sand_value_new_record (force_fields,
                                 (SandValue *[]){ sand_value_new_int (mission), sand_dup (side, KEY_MUSTERED),
                                                  sand_dup (side, KEY_MUSTERED_EQUIPMENT) }));
    }
  campaign_close_mission (r);
}

static void
check_in_hand (SandResolution *r, SandPiece *piece)
{
  if (!sand_has (sand_resolution_get_game (r), KEY_MISSION))
    sand_refuse (r, N_ ("Choose a mission first."));
}

static void
postpone (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!sand_has (game, KEY_MISSION))
    return;

  if (sand_has (game, KEY_TARGET))
    sand_headline (r, N_ ("The battle for {target} will be fought on club night"),
                   sand_get_piece (game, KEY_TARGET));
  else
    sand_headline (r, N_ ("“{mission}” will be fought on club night"), sand_get_text (game, KEY_MISSION));
  campaign_put_mission_by (r);
}

static void
call_off (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!sand_has (game, KEY_MISSION))
    return;

  sand_headline (r, N_ ("“{mission}” is called off"), sand_get_text (game, KEY_MISSION));
  campaign_close_mission (r);
}

static void
check_take_up (SandResolution *r, SandPiece *piece)
{
  if (!sand_has (sand_resolution_get_game (r), KEY_PENDING))
    sand_refuse (r, N_ ("No battle is pending."));
}

static void
copy_field (SandResolution *r, SandAnyEntity entity, SandAnyKey key, SandValue *record, SandAnyKey field)
{
  sand_set (r, entity, key, record != NULL ? sand_value_ref (sand_value_get_field (record, field)) : NULL);
}

static void
take_up (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  int mission = sand_argument_int (r, ARG_MISSION);
  g_autoptr (SandValue) entry = sand_value_ref (get_entry (sand_get (game, KEY_PENDING), mission));

  if (entry == NULL)
    {
      sand_refuse (r, N_ ("No pending battle has the number {number}. They are listed in the Ledgers."),
                   mission);
      return;
    }

  if (sand_has (game, KEY_MISSION))
    campaign_put_mission_by (r);
  sand_set_int (r, game, KEY_IN_HAND, mission);
  copy_field (r, game, KEY_MISSION, entry, FIELD_AIM);
  copy_field (r, game, KEY_ATTACKER, entry, FIELD_ATTACKER);
  copy_field (r, game, KEY_TARGET, entry, FIELD_TARGET);
  copy_field (r, game, KEY_STAGED, entry, FIELD_STAGED);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      SandValue *force = get_entry (sand_get (side, KEY_COMMITTED), mission);

      copy_field (r, side, KEY_MUSTERED, force, FIELD_MEN);
      copy_field (r, side, KEY_MUSTERED_EQUIPMENT, force, FIELD_EQUIPMENT);
    }
  campaign_drop_pending (r, mission);
  if (sand_has (game, KEY_TARGET))
    sand_headline (r, N_ ("The battle for {target} begins"), sand_get_piece (game, KEY_TARGET));
  else
    sand_headline (r, N_ ("The battle begins: {mission}"), sand_get_text (game, KEY_MISSION));
}

static SandValue *
supply_oldest (SandRequest *request)
{
  SandValue *pending = sand_get (sand_request_get_game (request), KEY_PENDING);

  return sand_value_get_length (pending) > 0
           ? sand_value_ref (sand_value_get_field (sand_value_get_item (pending, 0), FIELD_MISSION))
           : NULL;
}

static const SandArgument take_up_arguments[] = {
  { { "mission", N_ ("Mission’s Number"), .type = SAND_VALUE_INTEGER, .flags = SAND_REQUIRED, .min = 1 },
    .supply = supply_oldest },
  {},
};

static const SandAction actions[] = {
  { "postpone", N_ ("Keep for Club Night"),
    N_ ("Put this battle by with its forces, so that another mission can be chosen."), 'k',
    .check = check_in_hand, .run = postpone },
  { "take-up", N_ ("Take Up a Battle"), N_ ("Turn to a pending battle, to fight it or enter its result."),
    .flags = SAND_ACTION_OCCASIONAL, take_up_arguments, .check = check_take_up, .run = take_up },
  { "call-off", N_ ("Call Off the Mission"), N_ ("Send its forces home without a battle."),
    .flags = SAND_ACTION_OCCASIONAL, .check = check_in_hand, .run = call_off },
};

void
campaign_add_pending_battles (SandRules *rules)
{
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_SIDE, side_properties);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
