/* The scenario for a battle that is fought here (C3).
 *
 * Its ground and kinds of unit come from data/rules/campaign-battle.yaml, unless the campaign gives its own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

#define UNITS_ABREAST 6
#define UNIT_SPACING 5.0 /* inches */
#define RANK_SPACING 3.0
#define OFFICER_FIGURES 2 /* himself and a runner */

typedef struct
{
  SandNode *pattern;
  SandNode *chosen; /* the campaign's "battles", or NULL */
  SandNode *army;   /* the pattern's entry for the chosen rules, or NULL */
  SandNode *scenario;
  int scale; /* men to a figure */
} Staging;

typedef struct
{
  const Staging *staging;
  const char *role;
  int n_units;
} Force;

static void
insert_text (SandNode *node, const char *key, char *text)
{
  sand_node_insert (node, key, sand_node_new_text (text));
  g_free (text);
}

/* Leaves alone each key that @node has already. */
static void
insert_all (SandNode *node, SandNode *from)
{
  for (guint i = 0; from != NULL && from->type == SAND_NODE_MAPPING && i < sand_node_get_length (from); i++)
    if (sand_node_lookup (node, sand_node_get_key (from, i)->text) == NULL)
      sand_node_insert (node, sand_node_get_key (from, i)->text,
                        sand_node_ref (sand_node_get_item (from, i)));
}

/* The campaign's own word comes first. */
static SandNode *
find_source (const Staging *self, const char *key)
{
  return sand_node_lookup (self->chosen, key) != NULL ? self->chosen : self->army;
}

static int
read_count (const Staging *self, const char *key, int usual)
{
  double count = campaign_read_number (find_source (self, key), key);

  return count >= 1 ? (int) MIN (count, SAND_MAX_DICE) : usual;
}

static SandNode *
find_unit (const Staging *self, const char *sort)
{
  SandNode *own = sand_node_lookup (sand_node_lookup (self->chosen, "units"), sort);

  return own != NULL ? own : sand_node_lookup (sand_node_lookup (self->army, "units"), sort);
}

/* @offset counts half files from the middle of the force's front. */
static SandNode *
deploy_at (Force *force, char *id, char *name, int offset, int rank)
{
  SandNode *front = sand_node_lookup (sand_node_lookup (force->staging->pattern, "fronts"), force->role);
  SandNode *unit =
    sand_node_append (sand_node_lookup (force->staging->scenario, "pieces"), sand_node_new_mapping ());
  double facing = campaign_read_number (front, "facing");
  SandPoint at = { campaign_read_number (front, "x"), campaign_read_number (front, "y") };
  g_autoptr (SandValue) place = NULL;

  at = sand_point_advance (sand_point_advance (at, facing + 90, offset * UNIT_SPACING / 2), facing,
                           -RANK_SPACING * rank);
  place = sand_value_new_point (at);
  insert_text (unit, "id", id);
  insert_text (unit, "name", name);
  insert_text (unit, "side", g_strdup (force->role));
  sand_node_insert (unit, "at", sand_value_to_node (place));
  sand_node_insert (unit, "facing", sand_node_new_number (facing));

  return unit;
}

/* Units form up in rows, outwards from the middle. */
static SandNode *
deploy (Force *force, char *id, char *name)
{
  int file = force->n_units % UNITS_ABREAST, rank = force->n_units / UNITS_ABREAST % 3;

  force->n_units++;
  return deploy_at (force, id, name, file % 2 == 0 ? -(file + 1) : file, rank);
}

static void
give_figures (const Staging *staging, SandNode *unit, int figures)
{
  sand_node_insert (unit, sand_node_lookup_text (find_source (staging, "counts"), "counts"),
                    sand_node_new_number (figures));
}

/* A force of more than one unit has an officer behind its middle, if the rules have them. Gives the figures
 * that he takes. */
static int
deploy_officer (Force *force, SandEntity *party, int figures)
{
  SandNode *officer = find_unit (force->staging, "officer"), *unit;

  if (officer == NULL || figures <= MAX (OFFICER_FIGURES, read_count (force->staging, "unit-size", 10)))
    return 0;

  unit = deploy_at (force, g_strdup_printf ("%s-officer", force->role),
                    g_strdup (SAND_IS_SIDE (party) ? _ ("Commander") : _ ("Militia Leader")), 0, 1);
  give_figures (force->staging, unit, OFFICER_FIGURES);
  insert_all (unit, officer);
  return OFFICER_FIGURES;
}

static void
deploy_men (Force *force, SandEntity *party, int figures)
{
  const Staging *staging = force->staging;
  SandNode *militia = SAND_IS_SIDE (party) ? NULL : find_unit (staging, "militia");
  int size = read_count (staging, "unit-size", 10), n_units = (figures + size - 1) / size;

  for (int i = 0; i < n_units; i++)
    {
      SandNode *unit = deploy (
        force, g_strdup_printf ("%s-%d", force->role, i + 1),
        sand_format (force->role == campaign_roles[0] ? N_ ("Section {number}") : N_ ("Picket {number}"),
                     i + 1));

      give_figures (staging, unit, (figures + n_units - 1 - i) / n_units);
      insert_all (unit, militia != NULL ? militia : find_unit (staging, "men"));
    }
}

/* FALSE if nothing is given for one of its types, or for that type's class. */
static gboolean
deploy_equipment (Force *force, SandEntity *party)
{
  SandValue *equipment = SAND_IS_SIDE (party) ? sand_get (party, KEY_MUSTERED_EQUIPMENT) : NULL;

  for (guint i = 0; i < sand_value_get_length (equipment); i++)
    {
      SandPiece *piece = sand_game_lookup_piece (sand_get_game (party),
                                                 sand_value_get_text (sand_value_get_item (equipment, i)));
      SandNode *unit = find_unit (force->staging, campaign_types[campaign_get_type (piece)].name);

      if (unit == NULL)
        unit = find_unit (force->staging, sand_get_term (piece, KEY_CLASS)->name);
      if (unit == NULL)
        return FALSE;
      insert_all (deploy (force, g_strdup_printf ("%s.%s", force->role, sand_get_id (piece)),
                          g_strdup (sand_get_name (piece))),
                  unit);
    }

  return TRUE;
}

static char *
dup_party_name (SandEntity *party)
{
  return SAND_IS_SIDE (party) ? g_strdup (sand_get_name (party))
                              : sand_format (N_ ("{parish} Militia"), party);
}

static gboolean
add_party (const Staging *self, const char *role, SandEntity *party, SandEntity *enemy)
{
  SandNode *side = sand_node_append (sand_node_lookup (self->scenario, "sides"), sand_node_new_mapping ());
  SandNode *record =
    sand_node_insert (sand_node_lookup (self->scenario, "origin"), role, sand_node_new_mapping ());
  g_autoptr (GPtrArray) army =
    campaign_dup_army (party, enemy, campaign_get_mission_in_hand (sand_get_game (party)));
  int men = campaign_count_army (party, enemy), figures = (men + self->scale - 1) / self->scale;
  Force force = { .staging = self, .role = role };

  insert_text (side, "id", g_strdup (role));
  insert_text (side, "name", dup_party_name (party));
  insert_text (side, "colour",
               g_strdup (SAND_IS_SIDE (party) ? sand_side_get_colour (SAND_SIDE (party)) : "grey"));
  insert_text (record, "id", g_strdup (sand_get_id (party)));
  sand_node_insert (record, "men", sand_node_new_number (men));
  sand_node_insert (record, "figures", sand_node_new_number (figures));

  deploy_men (&force, party, figures - deploy_officer (&force, party, figures));
  for (guint i = 0; i < army->len; i++)
    if (!deploy_equipment (&force, army->pdata[i]))
      return FALSE;

  return TRUE;
}

/* Turns a list of terrain or of buildings top for bottom. */
static void
mirror (SandNode *node, double depth)
{
  SandNode *last = sand_node_get_length (node) == 2 && node->type == SAND_NODE_SEQUENCE
                     ? sand_node_get_item (node, 1)
                     : NULL;
  double y;

  if (last != NULL && last->text != NULL && sand_number_parse (last->text, &y, NULL))
    {
      node->children->pdata[1] = sand_node_new_number (depth - y);
      sand_node_unref (last);
      return;
    }

  for (guint i = 0; i < sand_node_get_length (node); i++)
    if (node->type != SAND_NODE_MAPPING || !g_str_equal (sand_node_get_key (node, i)->text, "size"))
      mirror (sand_node_get_item (node, i), depth);
}

/* A parish always gives the same table. Its id picks whatever the scenario has not, and which way up it lies.
 */
static void
add_ground (const Staging *self, SandPiece *parish)
{
  SandNode *grounds = sand_node_lookup (self->pattern, "grounds");
  guint hash = parish != NULL ? g_str_hash (sand_get_id (parish)) % 101 : 0;
  SandNode *ground = parish != NULL && sand_has (parish, KEY_GROUND)
                       ? sand_node_lookup (grounds, sand_get_term (parish, KEY_GROUND)->name)
                       : sand_node_get_item (grounds, hash / 2 % sand_node_get_length (grounds));

  if (hash % 2 == 1)
    mirror (ground, 2
                      * campaign_read_number (
                        sand_node_lookup (sand_node_lookup (self->pattern, "fronts"), "attacker"), "y"));
  insert_all (self->scenario, ground);
}

/* Gives the pattern's entry for them, if it has one. */
static SandNode *
add_rules (const Staging *self)
{
  SandNode *source =
    sand_node_lookup (self->chosen, "rules") != NULL || sand_node_lookup (self->chosen, "rule-set") != NULL
      ? self->chosen
      : self->pattern;
  SandNode *rule_set = sand_node_lookup (source, "rule-set");
  const char *name = sand_node_lookup_text (source, rule_set != NULL ? "rule-set" : "rules");

  insert_text (self->scenario, "rules", g_strdup (rule_set != NULL || name == NULL ? "custom" : name));
  if (rule_set != NULL)
    sand_node_insert (self->scenario, "rule-set", sand_node_ref (rule_set));

  return name != NULL ? sand_node_lookup (sand_node_lookup (self->pattern, "armies"), name) : NULL;
}

static void
add_story (const Staging *self, SandGame *game, SandEntity *attacker, SandEntity *defender)
{
  g_autofree char *name = dup_party_name (defender);
  SandNode *origin = sand_node_insert (self->scenario, "origin", sand_node_new_mapping ());

  insert_text (self->scenario, "title",
               sand_format (N_ ("Week {week}: {mission}"), sand_get_int (game, KEY_WEEK),
                            sand_get_text (game, KEY_MISSION)));
  insert_text (
    self->scenario, "briefing",
    sand_format (
      NP_ (
        "{attacker} attacks {defender}. Each figure stands for {n} man. The square is worth 3 points at nightfall, and each enemy unit destroyed is worth 1.",
        "{attacker} attacks {defender}. Each figure stands for {n} men. The square is worth 3 points at nightfall, and each enemy unit destroyed is worth 1."),
      attacker, (const char *) name, self->scale));
  insert_text (origin, "campaign", campaign_dup_seed (game));
  insert_text (origin, "target", g_strdup (sand_get_reference_id (game, KEY_TARGET)));
  sand_node_insert (origin, "mission", sand_node_new_number (campaign_get_mission_in_hand (game)));
}

SandNode *
campaign_stage (SandGame *game, SandNode *pattern)
{
  SandEntity *attacker = SAND_ENTITY (campaign_get_attacker (game)),
             *defender = campaign_find_opponent (game);
  g_autoptr (SandNode) scenario = sand_node_new_mapping ();
  Staging self = {
    pattern, sand_value_get_tree (sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_BATTLES)),
    .scenario = scenario
  };
  int most;

  self.army = add_rules (&self);
  if (find_unit (&self, "men") == NULL
      || sand_node_lookup_text (find_source (&self, "counts"), "counts") == NULL)
    return NULL;

  most = read_count (&self, "most-figures", 60);
  self.scale =
    (MAX (campaign_count_army (attacker, defender), campaign_count_army (defender, attacker)) + most - 1)
    / most;
  add_story (&self, game, attacker, defender);
  sand_node_insert (scenario, "sides", sand_node_new_sequence ());
  insert_all (scenario, sand_node_lookup (pattern, "scenario"));
  add_ground (&self, campaign_get_parish (sand_get_piece (game, KEY_TARGET)));

  return add_party (&self, campaign_roles[0], attacker, defender)
             && add_party (&self, campaign_roles[1], defender, attacker)
           ? g_steal_pointer (&scenario)
           : NULL;
}
