/* “Fight It Here”: a mission's forces as a battle of their own, and its result brought back (C3).
 *
 * The battle's rules, ground and kinds of unit all come from data/rules/campaign-battle.yaml. Its "origin"
 * records what the campaign needs to read the result.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"
#include "sand-troops.h"

#define MOST_FIGURES 60 /* in the larger force */
#define FIGURES_PER_UNIT 10
#define UNITS_ABREAST 6
#define UNIT_SPACING 5.0 /* inches */

static const char *const roles[] = { "attacker", "defender" };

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
static int
count_force (SandEntity *party)
{
  return SAND_IS_SIDE (party) ? sand_get_int (party, KEY_MUSTERED) : campaign_count_fit (party);
}

/* Whoever holds the objective, or else another faction that has mustered. */
static SandEntity *
find_opponent (SandGame *game)
{
  SandEntity *attacker = SAND_ENTITY (sand_get_side (game, KEY_INITIATIVE));
  SandEntity *holder =
    sand_has (game, KEY_TARGET) ? campaign_get_defender (sand_get_piece (game, KEY_TARGET)) : NULL;

  if (holder != NULL && holder != attacker)
    return holder;
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandEntity *side = SAND_ENTITY (sand_game_get_side (game, i));

      if (side != attacker && sand_has (side, KEY_MUSTERED))
        return side;
    }

  return NULL;
}

static void
check_fight (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  SandEntity *attacker = SAND_ENTITY (sand_get_side (game, KEY_INITIATIVE)), *defender = find_opponent (game);

  if (attacker == NULL || !sand_has (game, KEY_MISSION))
    sand_refuse (r, N_ ("Choose a mission first."));
  else if (defender == NULL)
    sand_refuse (r, N_ ("Nobody opposes this mission. Muster a second faction."));
  else if (count_force (attacker) == 0 || count_force (defender) == 0)
    sand_refuse (r, N_ ("{party} has no men mustered."), count_force (attacker) == 0 ? attacker : defender);
  else
    sand_require (r, !sand_get_boolean (game, KEY_STAGED), "C3 S",
                  N_ ("This battle has been set up already. If it was begun, it is on the start page."));
}

static void
fight (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  sand_set_boolean (r, game, KEY_STAGED, TRUE);
  sand_headline (r, N_ ("{attacker} marches against {defender}"), sand_get_side (game, KEY_INITIATIVE),
                 find_opponent (game));
}

static void
insert_text (SandNode *node, const char *key, char *text)
{
  sand_node_insert (node, key, sand_node_new_text (text));
  g_free (text);
}

static void
insert_all (SandNode *node, SandNode *from)
{
  for (guint i = 0; i < sand_node_get_length (from); i++)
    sand_node_insert (node, sand_node_get_key (from, i)->text, sand_node_ref (sand_node_get_item (from, i)));
}

static double
read_number (SandNode *node, const char *key)
{
  double number;

  return sand_node_lookup_text (node, key) != NULL
             && sand_number_parse (sand_node_lookup_text (node, key), &number, NULL)
           ? number
           : 0;
}

typedef struct
{
  SandNode *pattern;
  SandNode *pieces;
  const char *role;
  int n_units;
  int figures;
} Force;

/* Units form up in rows, outwards from the middle of the force's front. */
static SandNode *
deploy (Force *force, const char *sort, char *id, char *name)
{
  SandNode *front = sand_node_lookup (sand_node_lookup (force->pattern, "fronts"), force->role);
  SandNode *unit = sand_node_append (force->pieces, sand_node_new_mapping ());
  int file = force->n_units % UNITS_ABREAST, rank = MIN (force->n_units / UNITS_ABREAST, 2);
  int offset = file % 2 == 0 ? -(file + 1) : file;
  double facing = read_number (front, "facing");
  SandPoint at = { read_number (front, "x"), read_number (front, "y") };
  g_autoptr (SandValue) place = NULL;

  at =
    sand_point_advance (sand_point_advance (at, facing + 90, offset * UNIT_SPACING / 2), facing, -3.0 * rank);
  place = sand_value_new_point (at);
  insert_text (unit, "id", id);
  insert_text (unit, "name", name);
  insert_text (unit, "side", g_strdup (force->role));
  insert_all (unit, sand_node_lookup (sand_node_lookup (force->pattern, "units"), sort));
  sand_node_insert (unit, "at", sand_value_to_node (place));
  sand_node_insert (unit, "facing", sand_node_new_number (facing));
  force->n_units++;

  return unit;
}

static void
deploy_force (Force *force, SandEntity *party)
{
  SandValue *equipment = SAND_IS_SIDE (party) ? sand_get (party, KEY_MUSTERED_EQUIPMENT) : NULL;
  int n_units = (force->figures + FIGURES_PER_UNIT - 1) / FIGURES_PER_UNIT;

  for (int i = 0; i < n_units; i++)
    {
      SandNode *unit = deploy (
        force, SAND_IS_SIDE (party) ? "faction" : "militia", g_strdup_printf ("%s-%d", force->role, i + 1),
        sand_format (force->role == roles[0] ? N_ ("Platoon {number}") : N_ ("Picket {number}"), i + 1));

      sand_node_insert (unit, "figures",
                        sand_node_new_number ((int) ((force->figures + n_units - 1 - i) / n_units)));
    }

  for (guint i = 0; i < sand_value_get_length (equipment); i++)
    {
      SandPiece *piece = sand_game_lookup_piece (sand_get_game (party),
                                                 sand_value_get_text (sand_value_get_item (equipment, i)));

      deploy (force, sand_get_term (piece, KEY_CLASS)->name,
              g_strdup_printf ("%s.%s", force->role, sand_get_id (piece)), g_strdup (sand_get_name (piece)));
    }
}

static char *
dup_seed (SandGame *game)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, sand_game_get_seed (game));
}

static void
add_party (SandNode *scenario, SandEntity *party, Force *force)
{
  SandNode *side = sand_node_append (sand_node_lookup (scenario, "sides"), sand_node_new_mapping ());
  SandNode *record =
    sand_node_insert (sand_node_lookup (scenario, "origin"), force->role, sand_node_new_mapping ());

  insert_text (side, "id", g_strdup (force->role));
  insert_text (side, "name",
               SAND_IS_SIDE (party) ? g_strdup (sand_get_name (party))
                                    : sand_format (N_ ("{parish} Militia"), party));
  insert_text (side, "colour",
               g_strdup (SAND_IS_SIDE (party) ? sand_side_get_colour (SAND_SIDE (party)) : "grey"));
  insert_text (record, "id", g_strdup (sand_get_id (party)));
  sand_node_insert (record, "men", sand_node_new_number (count_force (party)));
  sand_node_insert (record, "figures", sand_node_new_number (force->figures));
  deploy_force (force, party);
}

SandNode *
campaign_stage (SandGame *game, SandNode *pattern)
{
  SandEntity *parties[] = { SAND_ENTITY (sand_get_side (game, KEY_INITIATIVE)), find_opponent (game) };
  int scale = (MAX (count_force (parties[0]), count_force (parties[1])) + MOST_FIGURES - 1) / MOST_FIGURES;
  SandNode *scenario = sand_node_new_mapping ();
  SandNode *origin;

  insert_text (scenario, "title",
               sand_format (N_ ("Week {week}: {mission}"), sand_get_int (game, KEY_WEEK),
                            sand_get_text (game, KEY_MISSION)));
  insert_text (
    scenario, "briefing",
    sand_format (
      NP_ (
        "{attacker} attacks {defender}. Each figure stands for {n} man. Whoever holds the square and the hall at nightfall is likely to win.",
        "{attacker} attacks {defender}. Each figure stands for {n} men. Whoever holds the square and the hall at nightfall is likely to win."),
      parties[0], parties[1], scale));
  sand_node_insert (scenario, "sides", sand_node_new_sequence ());
  insert_all (scenario, sand_node_lookup (pattern, "scenario"));

  origin = sand_node_insert (scenario, "origin", sand_node_new_mapping ());
  insert_text (origin, "campaign", dup_seed (game));
  insert_text (origin, "target", g_strdup (sand_get_reference_id (game, KEY_TARGET)));
  sand_node_insert (origin, "mission", sand_node_new_number (sand_get_int (game, KEY_MISSIONS)));
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    add_party (scenario, parties[i],
               &(Force){ pattern, sand_node_lookup (scenario, "pieces"), roles[i],
                         .figures = (count_force (parties[i]) + scale - 1) / scale });

  return scenario;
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
    role == roles[0] ? &campaign_attacker_casualties : &campaign_defender_casualties;
  SandGame *game = sand_request_get_game (request);
  double figures = CLAMP (read_number (record, "figures"), 1, MOST_FIGURES), standing = 0;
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

  men = (int) (CLAMP (read_number (record, "men"), 0, SAND_MAX_NUMBER) * MAX (0, figures - standing) / figures
               + 0.5);
  campaign_split_casualties (game, men, &killed, &heavy);
  sand_request_set (request, casualties->killed, sand_value_new_int (killed));
  sand_request_set (request, casualties->heavy, sand_value_new_int (heavy));
  sand_request_set (request, casualties->light, sand_value_new_int (men - killed - heavy));
}

static const char *
find_obstacle (SandGame *game, SandGame *battle, SandNode *origin)
{
  g_autofree char *seed = dup_seed (game);
  double mission = read_number (origin, "mission");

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
  sand_request_set (request, ARG_MISSION, sand_value_new_number (read_number (origin, "mission")));
  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      SandNode *record = sand_node_lookup (origin, roles[i]);
      const char *id = sand_node_lookup_text (record, "id");

      if (!sand_request_parse (request, roles[i], id != NULL ? id : "", error))
        return NULL;
      if (g_strcmp0 (sand_value_get_text (winner), roles[i]) == 0)
        sand_request_set (request, ARG_WINNER, sand_value_new_text (id));
      count_losses (request, battle, roles[i], record);
    }
  if (g_strcmp0 (sand_value_get_text (winner), roles[0]) == 0 && target != NULL
      && sand_is_kind (target, CAMPAIGN_HOLDINGS))
    add_to_list (request, ARG_TAKEN, target);

  return g_steal_pointer (&request);
}

void
campaign_add_staging (SandRules *rules)
{
  static const SandAction action = { "fight",
                                     N_ ("Fight It Here"),
                                     N_ ("Set up the mustered forces as a card-driven battle."),
                                     'f',
                                     SAND_ACTION_UMPIRE | SAND_ACTION_STAGES,
                                     .check = check_fight,
                                     .run = fight };
  static const SandProperty properties[] = {
    { "staged", N_ ("Battle Set Up"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_INTERNAL,
      .initial = "false" },
    {},
  };

  sand_rules_add_properties (rules, SAND_SCOPE_GAME, properties);
  sand_rules_add_table (rules, &casualty_table);
  sand_rules_add_action (rules, &action);
}
