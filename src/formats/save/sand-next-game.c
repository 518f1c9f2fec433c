/* Games that come of other games.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-next-game.h"

#include "sand-files.h"
#include "sand-language.h"
#include "sand-yaml.h"

static const SandRulebook *
get_book (SandGame *game)
{
  return sand_rules_get_book (sand_game_get_rules (game));
}

/* Takes @node. JSON is YAML too. */
static char *
to_text (SandNode *node)
{
  GString *text = g_string_new (NULL);

  sand_node_write_json (node, TRUE, text);
  sand_node_unref (node);

  return g_string_free (text, FALSE);
}

const SandAction *
sand_find_staging_action (SandGame *game)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));

  for (guint i = 0; i < actions->len; i++)
    if (((const SandAction *) actions->pdata[i])->flags & SAND_ACTION_STAGES)
      return actions->pdata[i];

  return NULL;
}

SandSave *
sand_stage_battle (SandSave *campaign, GError **error)
{
  SandGame *game = sand_save_get_game (campaign);
  const char *path = sand_save_get_path (campaign);
  g_autofree char *file = g_strdup_printf ("rules/%s-battle.yaml", get_book (game)->name);
  g_autofree char *pattern_text = sand_text_load_shipped (file);
  g_autoptr (SandProblems) problems = sand_problems_new (file);
  g_autoptr (SandNode) pattern = sand_yaml_parse (pattern_text, problems);
  SandNode *staged = get_book (game)->stage (game, pattern);
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandGame) battle = NULL;
  g_autofree char *text = NULL;

  if (staged == NULL)
    {
      g_set_error_literal (
        error, SAND_ERROR, SAND_ERROR_INVALID,
        _ (
          "The campaign does not say what these forces become under its rules for battles. Give “counts” and “units” under “battles” in its scenario."));
      return NULL;
    }

  if (path != NULL && g_utf8_validate (path, -1, NULL))
    sand_node_insert (sand_node_lookup (staged, "origin"), "file", sand_node_new_text (path));
  text = to_text (staged);
  /* It is in no file, so that a saved campaign cannot name one to read. */
  scenario = sand_scenario_new ("", text);
  battle = sand_scenario_start (
    scenario, sand_game_get_seed (game) + sand_history_get_length (sand_game_get_history (game)), problems);

  return sand_problems_propagate (problems, error) ? sand_save_new (battle, scenario) : NULL;
}

static SandNode *
get_origin (SandGame *game)
{
  return sand_value_get_tree (sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_ORIGIN));
}

gboolean
sand_is_staged_battle (SandGame *game)
{
  return get_origin (game) != NULL;
}

const char *
sand_get_campaign_path (SandGame *battle)
{
  return sand_node_lookup_text (get_origin (battle), "file");
}

const char *
sand_get_campaign_side (SandSide *side)
{
  return sand_node_lookup_text (sand_node_lookup (get_origin (sand_get_game (side)), sand_get_id (side)),
                                "id");
}

/* In a staged battle, a side's own id says only whether it attacks. */
static const char *
get_lasting_id (SandSide *side)
{
  return sand_is_staged_battle (sand_get_game (side)) ? sand_get_campaign_side (side) : sand_get_id (side);
}

SandSide *
sand_find_side_in_sequel (SandSide *side, SandGame *sequel)
{
  const char *id = get_lasting_id (side);

  for (guint i = 0; id != NULL && i < sand_game_get_n_sides (sequel); i++)
    if (g_strcmp0 (get_lasting_id (sand_game_get_side (sequel, i)), id) == 0)
      return sand_game_get_side (sequel, i);

  return NULL;
}

SandRequest *
sand_recall_battle (SandGame *campaign, SandGame *battle, GError **error)
{
  if (get_book (campaign)->recall != NULL)
    return get_book (campaign)->recall (campaign, battle, error);

  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” is not a campaign."),
               sand_game_get_title (campaign));

  return NULL;
}

SandScenario *
sand_save_dup_scenario (SandSave *save)
{
  SandGame *game = sand_save_get_game (save);
  SandEntity *description = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  SandScenario *scenario = sand_scenario_new (sand_game_get_title (game), sand_save_get_scenario_text (save));
  g_autofree char *rule_set = sand_has (description, KEY_RULE_SET)
                                ? to_text (sand_value_to_node (sand_get (description, KEY_RULE_SET)))
                                : NULL;

  /* Always something, so that a saved game cannot name a file to read. */
  sand_scenario_supply_rule_set (scenario, rule_set != NULL ? rule_set : "");

  return scenario;
}
