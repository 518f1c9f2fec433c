/* Setting up a game's rules and figures.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rules-setup.h"

#include "sand-files.h"
#include "sand-registry.h"
#include "sand-umpire.h"
#include "sand-yaml.h"

static const SandTable *
find_table (SandGame *game, SandNode *name, SandProblems *problems)
{
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];

      if (sand_word_matches (name->text, table->name))
        return table;
      g_ptr_array_add (names, (gpointer) table->name);
    }

  if (problems != NULL)
    sand_problems_unknown (problems, name, names,
                           g_strdup_printf (_ ("This game has no table “%s”."), name->text));
  return NULL;
}

static gboolean
is_mapping (SandNode *node, const char *name, SandProblems *problems)
{
  if (!sand_node_is_null (node) && node->type != SAND_NODE_MAPPING)
    sand_problems_error (problems, node, _ ("“%s” takes keys and values."), name);

  return node != NULL && node->type == SAND_NODE_MAPPING;
}

static void
read_row (SandGame *game, const SandTable *table, int row, SandNode *cells, SandProblems *problems)
{
  SandEntity *figures = sand_game_get_entity (game, SAND_SCOPE_FIGURES);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  if (!is_mapping (cells, table->rows != NULL ? table->rows[row].name : table->name, problems))
    return;

  for (const SandProperty *column = table->columns; column->name != NULL; column++)
    g_ptr_array_add (names, (gpointer) column->name);

  for (guint i = 0; i < sand_node_get_length (cells); i++)
    {
      SandNode *key = sand_node_get_key (cells, i);
      const SandProperty *column = table->columns;

      while (column->name != NULL && !sand_word_matches (key->text, column->name))
        column++;

      if (column->name == NULL)
        sand_problems_unknown (problems, key, names,
                               g_strdup_printf (_ ("“%s” has no key “%s”."), table->name, key->text));
      else
        sand_entity_store (
          figures,
          sand_schema_find_cell (sand_game_get_schema (game), table, row, sand_key_named (column->name)),
          sand_property_read (column, sand_node_get_item (cells, i), game, problems));
    }
}

static void
read_table (SandGame *game, const SandTable *table, SandNode *rows, SandProblems *problems)
{
  const SandProperty row_name = { table->name, .type = SAND_VALUE_CHOICE, .choices = table->rows };

  if (table->rows == NULL)
    read_row (game, table, 0, rows, problems);
  else if (is_mapping (rows, table->name, problems))
    for (guint i = 0; i < sand_node_get_length (rows); i++)
      {
        g_autoptr (SandValue) row =
          sand_property_read (&row_name, sand_node_get_key (rows, i), NULL, problems);

        if (row != NULL)
          read_row (game, table, sand_value_get_choice (row), sand_node_get_item (rows, i), problems);
      }
}

static void
read_tables (SandGame *game, SandNode *tables, gboolean all_apply, SandProblems *problems)
{
  if (!is_mapping (tables, "tables", problems))
    return;

  for (guint i = 0; i < sand_node_get_length (tables); i++)
    {
      const SandTable *table = find_table (game, sand_node_get_key (tables, i), all_apply ? problems : NULL);

      if (table != NULL)
        read_table (game, table, sand_node_get_item (tables, i), problems);
    }
}

void
sand_setup_figures (SandGame *game, SandNode *tables, SandProblems *problems)
{
  read_tables (game, tables, TRUE, problems);
}

static void
read_shipped_figures (SandGame *game, const char *name, gboolean all_apply)
{
  g_autofree char *file = g_strdup_printf ("rules/%s.yaml", name);
  g_autofree char *text = sand_text_load_shipped (file);
  g_autoptr (SandProblems) problems = sand_problems_new (file);
  g_autoptr (SandNode) tables = text != NULL ? sand_yaml_parse (text, problems) : NULL;
  g_autoptr (GError) error = NULL;

  read_tables (game, tables, all_apply, problems);
  if (!sand_problems_propagate (problems, &error))
    g_critical ("%s", error->message);
}

static gboolean
read_rule_set (SandRules *rules, SandNode *name, SandNode *rule_set, SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);

  if (sand_node_is_null (rule_set))
    sand_problems_error (problems, name,
                         _ ("These rules need a “rule-set”: either written here, or the name of its file."));
  else
    sand_rules_get_book (rules)->read_rule_set (rules, rule_set, problems);

  return sand_problems_count_errors (problems) == n_errors;
}

SandGame *
sand_setup_game (SandNode *name, SandNode *rule_set, guint64 seed, SandProblems *problems)
{
  const SandRulebook *book = name->text != NULL ? sand_registry_lookup (name->text) : NULL;
  g_autoptr (SandRules) rules = NULL;
  SandGame *game;

  if (book == NULL)
    {
      g_autoptr (GPtrArray) names = g_ptr_array_new ();

      for (const SandRulebook *const *other = sand_registry_get_books (); *other != NULL; other++)
        g_ptr_array_add (names, (gpointer) (*other)->name);
      sand_problems_unknown (
        problems, name, names,
        g_strdup_printf (_ ("There are no rules called “%s”."), name->text != NULL ? name->text : "…"));
      return NULL;
    }

  rules = sand_rules_new (book);
  if (book->read_rule_set != NULL && !read_rule_set (rules, name, rule_set, problems))
    return NULL;

  game = sand_game_new (SAND_SCHEMA (rules), seed);
  read_shipped_figures (game, "common", FALSE);
  read_shipped_figures (game, book->name, TRUE);
  return game;
}

gboolean
sand_setup_check_format (SandNode *version, int newest, SandProblems *problems)
{
  static const SandProperty property = { "sandtable", .type = SAND_VALUE_INTEGER, .min = 1, .max = G_MAXINT };
  g_autoptr (SandValue) value = sand_property_read (&property, version, NULL, problems);

  if (sand_value_get_int (value) <= newest)
    return TRUE;

  sand_problems_error (
    problems, version,
    _ ("This file is in format %d, and this Sandtable reads up to format %d. Open it with a newer version."),
    sand_value_get_int (value), newest);
  return FALSE;
}
