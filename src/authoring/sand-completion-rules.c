/* What can be typed in a club's own rules: the names in a formula, and the ids that its keys refer to.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-completion-private.h"
#include "sand-registry.h"
#include "sand-rule-trial.h"

static void
add (GArray *words, const char *word, const char *meaning)
{
  if (word != NULL)
    g_array_append_vals (words, &(SandWord){ g_intern_string (word), g_intern_string (meaning), FALSE }, 1);
}

static void
add_each (GArray *words, const char *list)
{
  g_auto (GStrv) each = g_strsplit (list, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    add (words, each[i], NULL);
}

static void
add_id (gpointer node, gpointer words)
{
  add (words, sand_node_lookup_text (node, "id"), sand_node_lookup_text (node, "name"));
}

static void
add_ids (GArray *words, const SandNode *list)
{
  for (guint i = 0; i < sand_node_get_length (list); i++)
    add_id (sand_node_get_item (list, i), words);
}

/* The text or the name of the value or chart that @name ends with. */
static const char *
find_meaning (const SandNode *rule_set, const char *name)
{
  const SandNode *list = sand_node_lookup (rule_set, g_str_has_suffix (name, "(") ? "charts" : "values");
  const char *last = strrchr (name, '.') != NULL ? strrchr (name, '.') + 1 : name;
  g_autofree char *id = g_strndup (last, strcspn (last, "("));

  for (guint i = 0; i < sand_node_get_length (list); i++)
    {
      const SandNode *item = sand_node_get_item (list, i);

      if (g_strcmp0 (sand_node_lookup_text (item, "id"), id) == 0)
        return sand_node_lookup_text (item, sand_node_lookup (item, "text") != NULL ? "text" : "name");
    }
  return NULL;
}

static void
add_names (GArray *words, const SandRulePlace *place)
{
  g_autoptr (GPtrArray) names = sand_registry_dup_formula_names (
    place->rule_set, *place->action != '\0' ? place->action : NULL, place->n_steps);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < names->len; i++)
    if (g_hash_table_add (seen, names->pdata[i]))
      add (words, names->pdata[i], find_meaning (place->rule_set, names->pdata[i]));
}

gboolean
sand_completion_add_rule_words (GArray *words, const SandRulePlace *place, const SandProperty *property)
{
  g_autoptr (GPtrArray) actions = sand_rule_set_dup_actions (place->rule_set);
  const char *key = property->name;

  if (property->flags & SAND_FORMULA || sand_words_include ("change deliver", key)
      || (g_str_equal (key, "from") && property->type == SAND_VALUE_TEXT))
    add_names (words, place);
  else if (property->type == SAND_VALUE_LIST && sand_words_include ("of by", key))
    {
      add_ids (words, sand_node_lookup (place->rule_set, "kinds"));
      add_each (words, g_str_equal (key, "of") ? "side game" : "side");
    }
  else if (sand_words_include ("allows for run schedule", key))
    {
      g_ptr_array_foreach (actions, add_id, words);
      add (words, property->type == SAND_VALUE_LIST ? "move" : NULL, NULL);
    }
  else if (g_str_equal (key, "die"))
    add_ids (words, sand_node_lookup (place->rule_set, "dice"));
  else if (g_str_equal (key, "phase"))
    add_ids (words, sand_node_lookup (sand_node_lookup (place->rule_set, "sequence"), "phases"));
  else if (g_str_equal (key, "outcome"))
    for (guint i = 0; i < actions->len; i++)
      add_ids (words, g_strcmp0 (sand_node_lookup_text (actions->pdata[i], "id"), place->action) == 0
                        ? sand_node_lookup (actions->pdata[i], "steps")
                        : NULL);
  else if (property->type == SAND_VALUE_TEXT
           && sand_words_include ("push destroy grant reveal hide ask rolled-by by target", key))
    add_each (words, "piece target pieces each");
  else
    return property->type == SAND_VALUE_ID && !g_str_equal (key, "side");
  return TRUE;
}
