/* Setting up two pieces, and trying an action between them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rule-trial.h"

#include "sand-registry.h"
#include "sand-scenario.h"
#include "sand-yaml-writer.h"

static const char *const ids[] = { "first", "second" };

GPtrArray *
sand_rule_list_dup_items (SandNode *list)
{
  GPtrArray *items = g_ptr_array_new ();

  if (list != NULL && list->type == SAND_NODE_SEQUENCE)
    g_ptr_array_extend (items, list->children, NULL, NULL);
  else if (!sand_node_is_null (list))
    g_ptr_array_add (items, list);
  return items;
}

GPtrArray *
sand_rule_set_dup_actions (SandNode *rule_set)
{
  static const char *const sections[] = { "actions", "tests", "tables", "decks" };
  GPtrArray *actions = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    g_ptr_array_extend_and_steal (actions,
                                  sand_rule_list_dup_items (sand_node_lookup (rule_set, sections[i])));
  return actions;
}

/* Setting up */

/* The entries of a mapping, but for those whose keys are among some words. */
static SandNode *
copy_without (const SandNode *mapping, const char *words)
{
  SandNode *copy = sand_node_new_mapping ();

  for (guint i = 0; i < sand_node_get_length (mapping); i++)
    {
      g_autofree char *key = sand_word_normalize (sand_node_get_key (mapping, i)->text);

      if (!sand_words_include (words, key))
        sand_node_insert (copy, key, sand_node_ref (sand_node_get_item (mapping, i)));
    }
  return copy;
}

/* With @action free and on offer, and no phase that keeps any action to itself. */
static SandNode *
copy_freeing (SandNode *node, const SandNode *action)
{
  g_autoptr (SandNode) kept = NULL;
  SandNode *copy;

  if (node->type == SAND_NODE_SCALAR)
    return sand_node_ref (node);
  if (node == action)
    {
      copy = copy_without (node, "offered free");
      sand_node_insert (copy, "free", sand_node_new_boolean (TRUE));
      return copy;
    }

  kept = sand_node_lookup (node, "id") != NULL ? copy_without (node, "allows") : sand_node_ref (node);
  copy = node->type == SAND_NODE_MAPPING ? sand_node_new_mapping () : sand_node_new_sequence ();
  for (guint i = 0; i < kept->children->len; i++)
    sand_node_append (copy, copy_freeing (kept->children->pdata[i], action));
  return copy;
}

static const SandNode *
find_action (SandNode *rule_set, const char *id)
{
  g_autoptr (GPtrArray) actions = sand_rule_set_dup_actions (rule_set);

  for (guint i = 0; i < actions->len; i++)
    if (g_strcmp0 (sand_node_lookup_text (actions->pdata[i], "id"), id) == 0)
      return actions->pdata[i];
  return NULL;
}

static SandNode *
new_sides (SandParsedScenario *scenario)
{
  SandGame *game = sand_parsed_scenario_get_game (scenario);
  SandNode *written = sand_parsed_scenario_lookup (scenario, "sides");
  SandNode *sides = sand_node_new_sequence ();

  for (guint i = 0; i < MAX (sand_game_get_n_sides (game), 2); i++)
    {
      SandNode *side = sand_node_append (sides, copy_without (sand_node_get_item (written, i), "id holds"));

      sand_node_insert (side, "id",
                        sand_node_new_text (i < sand_game_get_n_sides (game)
                                              ? sand_get_id (sand_game_get_side (game, i))
                                              : "the-other-side"));
    }
  return sides;
}

static SandNode *
new_piece (const SandNode *written, guint which, const SandNode *side)
{
  SandNode *piece =
    copy_without (written, "id side at facing in with number seat hidden-from notes-for picture");

  sand_node_insert (piece, "id", sand_node_new_text (ids[which]));
  sand_node_insert (piece, "side", sand_node_ref (sand_node_lookup (side, "id")));
  return piece;
}

SandRuleTrial *
sand_rule_trial_new (SandNode *rule_set,
                     SandParsedScenario *scenario,
                     const char *action,
                     SandNode *const pieces[2])
{
  const SandNode *declared = find_action (rule_set, action);
  gboolean friendly = g_strcmp0 (sand_node_lookup_text (declared, "target"), "friend") == 0;
  SandNode *values = sand_parsed_scenario_lookup (scenario, "game"), *sides, *list;
  g_autoptr (SandNode) root = sand_node_new_mapping ();
  SandRuleTrial *self = g_new0 (SandRuleTrial, 1);
  GString *text = g_string_new (NULL);

  sand_node_insert (root, "title", sand_node_new_text (action));
  sand_node_insert (root, "rules", sand_node_new_text (sand_registry_get_custom_book ()->name));
  sand_node_insert (root, "rule-set", copy_freeing (rule_set, declared));
  sand_node_insert (root, "game", copy_without (values, "over"));
  sides = sand_node_insert (root, "sides", new_sides (scenario));
  list = sand_node_insert (root, "pieces", sand_node_new_sequence ());
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    sand_node_append (list, new_piece (pieces[i], i, sand_node_get_item (sides, friendly ? 0 : i)));
  sand_yaml_write_flow (root, 0, text);

  self->text = g_string_free (text, FALSE);
  self->action = g_strdup (action);
  self->arguments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
sand_rule_trial_free (SandRuleTrial *self)
{
  g_clear_pointer (&self->odds, sand_odds_free);
  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_clear_pointer (&self->request, sand_request_unref);
  g_clear_object (&self->game);
  g_clear_error (&self->why_no_odds);
  g_clear_error (&self->error);
  g_hash_table_unref (self->arguments);
  g_free (self->action);
  g_free (self->text);
  g_free (self);
}

void
sand_rule_trial_give (SandRuleTrial *self, const char *argument, const char *text)
{
  g_hash_table_insert (self->arguments, g_strdup (argument), g_strdup (text));
}

/* Running */

static void
give_arguments (SandRuleTrial *self)
{
  const SandAction *action = sand_request_get_action (self->request);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const char *name = action->arguments[i].property.name;
      const char *text = sand_words_include ("piece pieces", name) ? ids[0]
                         : g_str_equal (name, "target")            ? ids[1]
                         : g_str_equal (name, "side") ? sand_get_reference_id (self->pieces[0], KEY_SIDE)
                                                      : g_hash_table_lookup (self->arguments, name);

      /* The rules may have changed under it, and then it is as if it had not been given. */
      if (text != NULL)
        sand_request_parse (self->request, name, text, NULL);
    }
}

/* So that there is something to see at once: an inch, a nought, a no, or the first choice. */
static SandValue *
new_first_guess (const SandProperty *asked)
{
  if (asked->choices != NULL)
    return sand_value_new_choice (asked->choices, 0);
  if (asked->type == SAND_VALUE_BOOLEAN)
    return sand_value_new_boolean (FALSE);
  if (asked->type == SAND_VALUE_INTEGER)
    return sand_value_new_int ((int) MAX (asked->min, 0));
  if (asked->type == SAND_VALUE_NUMBER)
    return sand_value_new_number (MAX (asked->min, 0));
  if (asked->type == SAND_VALUE_TEXT)
    return sand_value_new_text ("…");
  return sand_property_is_number (asked) ? sand_value_new_number (MAX (asked->min, 1)) : NULL;
}

static SandVerdict *
answer_questions (SandRequest *request, SandVerdict *(*resolve) (SandRequest *) )
{
  for (guint left = sand_action_count_arguments (sand_request_get_action (request));; left--)
    {
      SandVerdict *verdict = resolve (request);
      SandValue *guess = verdict->type == SAND_VERDICT_QUESTION && left > 0
                           ? new_first_guess (&verdict->question->property)
                           : NULL;

      if (guess == NULL)
        return verdict;
      sand_request_set (request, sand_key_named (verdict->question->property.name), guess);
      sand_verdict_free (verdict);
    }
}

/* A fact that is wanted only after some dice is asked for by no preview, but the odds rest on it. */
static void
guess_later_facts (SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];
      gconstpointer key = sand_key_named (argument->property.name);

      if (argument->supply != NULL && !argument->asked && sand_request_get (request, key) == NULL
          && (sand_property_is_number (&argument->property) || argument->property.choices != NULL))
        sand_request_set (request, key, new_first_guess (&argument->property));
    }
}

static gboolean
begin (SandRuleTrial *self)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("", self->text);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);

  self->game = sand_scenario_start (scenario, self->seed, problems);
  for (guint i = 0; self->game == NULL && self->error == NULL; i++)
    if (sand_problems_get (problems, i)->severity == SAND_SEVERITY_ERROR)
      g_set_error_literal (&self->error, SAND_ERROR, SAND_ERROR_INVALID,
                           sand_problems_get (problems, i)->message);
  if (self->game == NULL)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    self->pieces[i] = sand_game_lookup_piece (self->game, ids[i]);
  self->request = sand_request_new_by_name (self->game, self->action, &self->error);
  return self->request != NULL;
}

void
sand_rule_trial_run (SandRuleTrial *self)
{
  if (!begin (self))
    return;

  sand_request_set_forced (self->request, TRUE);
  give_arguments (self);
  guess_later_facts (self->request);
  self->verdict = answer_questions (self->request, sand_request_preview);
  self->odds = sand_odds_new (self->request, &self->why_no_odds);
  if (self->seed == 0)
    return;

  sand_verdict_free (self->verdict);
  self->verdict = answer_questions (self->request, sand_request_perform);
  if (self->verdict->type == SAND_VERDICT_READY)
    sand_history_undo (sand_game_get_history (self->game));
}
