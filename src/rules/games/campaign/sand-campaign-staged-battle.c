/* “Fight It Here”, and bringing its result back (C3).
 *
 * The battle's "origin" records what the campaign needs to read the result.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"
#include "sand-troops.h"

const char *const campaign_roles[] = { "attacker", "defender" };

static const SandProperty casualty_columns[] = {
  { "killed", N_ ("Killed in Each Hundred"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "heavy", N_ ("Heavily Wounded in Each Hundred"), .type = SAND_VALUE_INTEGER, .max = 100 },
  {},
};
static const SandTable casualty_table = { "casualties", N_ ("Losses in a Battle Fought Here"), "C3 S", NULL,
                                          casualty_columns };

void
campaign_split_casualties (SandGame *game, int men, int *killed, int *heavy)
{
  *killed = (men * sand_figure_int (game, &casualty_table, 0, COLUMN_KILLED) + 50) / 100;
  *heavy = MIN (men - *killed, (men * sand_figure_int (game, &casualty_table, 0, COLUMN_HEAVY) + 50) / 100);
}

/* A militia turns out in full. */
int
campaign_count_army (SandEntity *party, SandEntity *enemy)
{
  int mission = campaign_get_mission_in_hand (sand_get_game (party)), men = 0;
  g_autoptr (GPtrArray) army = campaign_dup_army (party, enemy, mission);

  for (guint i = 0; i < army->len; i++)
    men += campaign_count_sent (army->pdata[i], mission);

  return SAND_IS_SIDE (party) ? men : campaign_count_fit (party);
}

SandEntity *
campaign_find_opponent (SandGame *game)
{
  SandEntity *attacker = SAND_ENTITY (campaign_get_attacker (game));
  SandEntity *holder =
    sand_has (game, KEY_TARGET) ? campaign_get_defender (sand_get_piece (game, KEY_TARGET)) : NULL;

  if (holder != NULL && holder != attacker)
    return holder;
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandEntity *side = SAND_ENTITY (sand_game_get_side (game, i));

      if (side != attacker && !campaign_are_allies (side, attacker) && sand_has (side, KEY_MUSTERED))
        return side;
    }

  return NULL;
}

static void
check_fight (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandEntity *attacker = SAND_ENTITY (campaign_get_attacker (game)),
             *defender = campaign_find_opponent (game);

  if (attacker == NULL || !sand_has (game, KEY_MISSION))
    sand_refuse (r, N_ ("Choose a mission first."));
  else if (defender == NULL)
    sand_refuse (r, N_ ("Nobody opposes this mission. Muster a second faction."));
  else if (campaign_count_army (attacker, defender) == 0 || campaign_count_army (defender, attacker) == 0)
    sand_refuse (r, N_ ("{party} has no men mustered."),
                 campaign_count_army (attacker, defender) == 0 ? attacker : defender);
  else
    sand_require (r, !sand_get_boolean (game, KEY_STAGED), "C3 S",
                  N_ ("This battle has been set up already. If it was begun, it is on the start page."));
}

static void
fight (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set_boolean (r, game, KEY_STAGED, TRUE);
  sand_headline (r, N_ ("{attacker} marches against {defender}"), campaign_get_attacker (game),
                 campaign_find_opponent (game));
}

double
campaign_read_number (SandNode *node, const char *key)
{
  double number;

  return sand_node_lookup_text (node, key) != NULL
             && sand_number_parse (sand_node_lookup_text (node, key), &number, NULL)
           ? number
           : 0;
}

char *
campaign_dup_seed (SandGame *game)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, sand_game_get_seed (game));
}

static void
add_to_list (SandRequest *request, SandAnyKey key, SandPiece *piece)
{
  sand_request_set (
    request, key,
    sand_value_append (sand_request_get (request, key), sand_value_new_text (sand_get_id (piece))));
}

/* Men who ran come home, so only figures removed are casualties. Equipment that is out of the fight is lost.
 */
static void
count_losses (SandRequest *request, SandGame *battle, const char *role, SandNode *record)
{
  const CampaignCasualties *casualties =
    role == campaign_roles[0] ? &campaign_attacker_casualties : &campaign_defender_casualties;
  SandGame *game = sand_request_get_game (request);
  double figures = CLAMP (campaign_read_number (record, "figures"), 1, SAND_MAX_NUMBER), standing = 0;
  int men, killed, heavy;

  for (guint i = 0; i < sand_game_get_n_pieces (battle); i++)
    {
      SandPiece *unit = sand_game_get_piece (battle, i);
      const char *dot = strchr (sand_get_id (unit), '.');
      SandPiece *equipment = dot != NULL ? sand_game_lookup_piece (game, dot + 1) : NULL;

      if (!sand_is_unit (unit) || g_strcmp0 (sand_get_reference_id (unit, KEY_SIDE), role) != 0)
        continue;
      if (dot == NULL)
        standing += sand_get_troops (unit)->count_figures (unit);
      else if (equipment != NULL && sand_is_kind (equipment, KIND_EQUIPMENT) && sand_is_lost (unit))
        add_to_list (request, ARG_LOST, equipment);
    }

  men = (int) (CLAMP (campaign_read_number (record, "men"), 0, SAND_MAX_NUMBER) * MAX (0, figures - standing)
                 / figures
               + 0.5);
  campaign_split_casualties (game, men, &killed, &heavy);
  sand_request_set (request, casualties->killed, sand_value_new_int (killed));
  sand_request_set (request, casualties->heavy, sand_value_new_int (heavy));
  sand_request_set (request, casualties->light, sand_value_new_int (men - killed - heavy));
}

static const char *
find_obstacle (SandGame *game, SandGame *battle, SandNode *origin)
{
  g_autofree char *seed = campaign_dup_seed (game);
  double mission = campaign_read_number (origin, "mission");

  if (g_strcmp0 (sand_node_lookup_text (origin, "campaign"), seed) != 0
      || sand_find_property (battle, KEY_WINNER) == NULL)
    return _ ("That battle is not part of this campaign.");
  if (mission < 1 || mission > sand_get_int (game, KEY_MISSIONS))
    return _ ("The mission of that battle has been undone.");
  if (campaign_is_fought (game, (int) mission))
    return _ ("The result of this battle has been entered already.");

  return sand_get_boolean (battle, KEY_OVER) ? NULL
                                             : _ ("That battle is not over. Play it out, or end it, first.");
}

SandRequest *
campaign_recall (SandGame *game, SandGame *battle, GError **error)
{
  SandNode *origin =
    sand_value_get_tree (sand_get (sand_game_get_entity (battle, SAND_SCOPE_SCENARIO), KEY_ORIGIN));
  SandPiece *target = sand_game_lookup_piece (game, sand_node_lookup_text (origin, "target"));
  const char *obstacle = find_obstacle (game, battle, origin);
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandValue) winner = NULL;

  if (obstacle != NULL)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, obstacle);
      return NULL;
    }

  winner = sand_dup (battle, KEY_WINNER);
  request = sand_request_new (game, sand_rules_get_action (sand_game_get_rules (game), ACTION_BATTLE));
  sand_request_set (request, ARG_MISSION, sand_value_new_number (campaign_read_number (origin, "mission")));
  for (guint i = 0; i < G_N_ELEMENTS (campaign_roles); i++)
    {
      SandNode *record = sand_node_lookup (origin, campaign_roles[i]);
      const char *id = sand_node_lookup_text (record, "id");

      if (!sand_request_parse (request, campaign_roles[i], id != NULL ? id : "", error))
        return NULL;
      if (g_strcmp0 (sand_value_get_text (winner), campaign_roles[i]) == 0)
        sand_request_set (request, ARG_WINNER, sand_value_new_text (id));
      count_losses (request, battle, campaign_roles[i], record);
    }
  if (g_strcmp0 (sand_value_get_text (winner), campaign_roles[0]) == 0 && target != NULL
      && sand_is_kind (target, CAMPAIGN_HOLDINGS))
    sand_request_set (request, ARG_TAKEN,
                      sand_value_append (NULL, sand_value_new_text (sand_get_id (target))));

  return g_steal_pointer (&request);
}

void
campaign_add_staging (SandRules *rules)
{
  static const SandAction action = { "fight",
                                     N_ ("Fight It Here"),
                                     N_ ("Set up the mustered forces as a battle of their own."),
                                     'f',
                                     SAND_ACTION_UMPIRE | SAND_ACTION_STAGES,
                                     .check = check_fight,
                                     .run = fight };
  static const SandProperty properties[] = {
    { "staged", N_ ("Battle Set Up"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_INTERNAL,
      .initial = "false" },
    {},
  };
  static const SandProperty scenario_properties[] = {
    { "battles", N_ ("Battles"),
      N_ ("The rules for Fight It Here, and what men and equipment become under them."), SAND_VALUE_TREE,
      .flags = SAND_PUBLIC | SAND_INTERNAL },
    {},
  };

  sand_rules_add_properties (rules, SAND_SCOPE_SCENARIO, scenario_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, properties);
  sand_rules_add_table (rules, &casualty_table);
  sand_rules_add_action (rules, &action);
}
