/* The reference to the scenario format, written from the properties themselves. Like the rest of the manual,
 * it is in English.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "custom/sand-custom.h"
#include "sand-completion.h"
#include "sand-registry.h"
#include "sand-umpire.h"

static const char introduction[] =
  "# Scenario reference\n\n"
  "Every key that a scenario can have. [Writing a scenario](scenarios.md) shows how they fit together. This page is generated from the\n"
  "games' properties by `build-aux/update-reference`, and a test fails when it is out of date.\n";

static const SandProperty bare_record = { .type = SAND_VALUE_RECORD };

static void
write_choices (GString *out, const SandChoice *choices)
{
  for (const SandChoice *choice = choices; choice->name != NULL; choice++)
    g_string_append_printf (out, "%s`%s`", choice > choices ? ", " : "", choice->name);
}

static void
write_type (GString *out, const SandProperty *property)
{
  static const char *const names[] = {
    [SAND_VALUE_BOOLEAN] = "`true` or `false`",
    [SAND_VALUE_INTEGER] = "whole number",
    [SAND_VALUE_NUMBER] = "number",
    [SAND_VALUE_CHOICE] = "",
    [SAND_VALUE_TEXT] = "text",
    [SAND_VALUE_POINT] = "`[x, y]`",
    [SAND_VALUE_LIST] = "list: ",
    [SAND_VALUE_RECORD] = "keys",
    [SAND_VALUE_TREE] = "nested",
    [SAND_VALUE_DISTANCE] = "distance",
    [SAND_VALUE_ANGLE] = "degrees",
    [SAND_VALUE_ID] = "id",
    [SAND_VALUE_PIECE] = "piece",
    [SAND_VALUE_SIDE] = "side",
    [SAND_VALUE_COLOUR] = "colour",
    [SAND_VALUE_CARD] = "card",
  };
  char least[G_ASCII_DTOSTR_BUF_SIZE], greatest[G_ASCII_DTOSTR_BUF_SIZE];

  if (property->flags & SAND_FORMULA)
    g_string_append (out, property->type == SAND_VALUE_RECORD ? "formula, or " : "formula");
  if (!(property->flags & SAND_FORMULA) || property->type == SAND_VALUE_RECORD)
    g_string_append (out, names[property->type]);
  if (property->type == SAND_VALUE_LIST)
    write_type (out, property->item);
  else if (property->choices != NULL)
    write_choices (out, property->choices);
  else if (property->kinds != NULL)
    {
      g_autofree char *kinds = sand_kinds_join (property->kinds, " ");

      g_string_append_printf (out, " (%s)", kinds);
    }
  else if (property->max != 0)
    g_string_append_printf (out, ", %s to %s", sand_number_print (property->min, least),
                            sand_number_print (property->max, greatest));
}

static void
write_row (GString *out, const char *prefix, const SandProperty *property)
{
  g_autofree char *path = g_strconcat (prefix, property->name, ".", NULL);

  if (property->flags & SAND_INTERNAL || (sand_property_is_derived (property) && property->link == NULL))
    return;
  g_string_append_printf (out, "| `%s%s` | ", prefix, property->name);
  write_type (out, property);
  g_string_append_printf (out, " | %s | %s |\n",
                          property->initial != NULL         ? property->initial
                          : property->flags & SAND_REQUIRED ? "required"
                                                            : "",
                          property->blurb != NULL   ? property->blurb
                          : property->label != NULL ? property->label
                                                    : "");
  for (const SandProperty *field = property->item != NULL ? property->item->fields : property->fields;
       field != NULL && field->name != NULL; field++)
    write_row (out, path, field);
}

/* Takes @rows, and writes nothing if there are none. */
static void
write_section (GString *out, const char *title, GString *rows)
{
  if (rows->len > 0)
    g_string_append_printf (out, "\n### %s\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n%s",
                            title, rows->str);
  g_string_free (rows, TRUE);
}

/* The rows for the properties of @kind that @common, which may be NULL, lacks. */
static GString *
dup_rows (const SandKind *kind, const SandKind *common)
{
  GString *rows = g_string_new (NULL);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (common == NULL || slot >= sand_kind_get_n_properties (common)
        || sand_kind_get_property (common, slot) != sand_kind_get_property (kind, slot))
      write_row (rows, "", sand_kind_get_property (kind, slot));
  return rows;
}

static void
write_scopes (GString *out, SandSchema *schema, SandSchema *common)
{
  static const struct
  {
    SandScope scope;
    const char *title;
  } sections[] = {
    { SAND_SCOPE_SCENARIO, "Top level" }, { SAND_SCOPE_SIDE, "`sides`" },
    { SAND_SCOPE_GAME, "`game`" },        { SAND_SCOPE_HOUSE_RULES, "`house-rules`" },
    { SAND_SCOPE_MAP, "`map`" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      GString *rows =
        dup_rows (sand_schema_get_scope_kind (schema, sections[i].scope),
                  common != NULL ? sand_schema_get_scope_kind (common, sections[i].scope) : NULL);

      for (const SandProperty *key = sand_section_properties; i == 0 && common == NULL && key->name != NULL;
           key++)
        write_row (rows, "", key);
      write_section (out, sections[i].title, rows);
    }
}

static void
write_citation (GString *out, const char *citation)
{
  const SandChoice *mark = sand_mark_get_term (sand_citation_get_mark (citation));
  g_autofree char *rule = sand_citation_dup_rule (citation);

  g_string_append_printf (out, "%s, %s", rule, mark->name);
}

/* A column of figures, with whose they are. */
static void
write_column (GString *rows, const char *prefix, const SandTable *table, const SandProperty *column)
{
  g_autoptr (GString) meaning = g_string_new (column->blurb != NULL ? column->blurb : column->label);
  SandProperty cited = *column;

  g_string_append (meaning, " (");
  write_citation (meaning, column->citation != NULL ? column->citation : table->citation);
  for (const SandCellCitation *cell = column->cells; cell != NULL && cell->row != NULL; cell++)
    {
      g_string_append_printf (meaning, "; `%s`: ", cell->row);
      write_citation (meaning, cell->citation);
    }
  g_string_append_c (meaning, ')');

  cited.blurb = meaning->str;
  write_row (rows, prefix, &cited);
}

static void
write_figures (GString *out, SandSchema *schema)
{
  GPtrArray *tables = sand_schema_get_tables (schema);
  GString *rows = g_string_new (NULL);

  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];
      g_autofree char *prefix = g_strconcat (table->name, table->rows != NULL ? ".ROW." : ".", NULL);

      if (table->rows != NULL)
        write_row (
          rows, table->name,
          &(SandProperty){ ".ROW", table->label, .type = SAND_VALUE_CHOICE, .choices = table->rows });
      for (const SandProperty *column = table->columns; column->name != NULL; column++)
        write_column (rows, prefix, table, column);
    }
  write_section (out, "`tables`", rows);
}

/* A section for each sort of record, however many keys take it. @sections has the path of each that is
 * written. */
static void
write_records (GString *out, const char *path, const SandProperty *fields, GHashTable *sections)
{
  g_autoptr (GPtrArray) inner = g_ptr_array_new ();
  g_autofree char *title = g_strdup_printf ("`%s`", path);
  GString *rows = g_string_new (NULL);

  for (const SandProperty *field = fields; field->name != NULL; field++)
    {
      const SandProperty *record = field->item != NULL ? field->item : field;
      SandProperty row = *field;
      g_autofree char *meaning = NULL;

      if (record->fields != NULL)
        {
          if (!g_hash_table_contains (sections, record->fields))
            {
              g_hash_table_insert (sections, (gpointer) record->fields,
                                   g_strjoin (".", path, field->name, NULL));
              g_ptr_array_add (inner, (gpointer) record->fields);
            }
          row.blurb = meaning = g_strdup_printf ("%s See `%s`.", field->blurb,
                                                 (char *) g_hash_table_lookup (sections, record->fields));
          row.fields = NULL;
          row.item = field->item != NULL ? &bare_record : NULL;
        }
      write_row (rows, "", &row);
    }

  write_section (out, title, rows);
  for (guint i = 0; i < inner->len; i++)
    write_records (out, g_hash_table_lookup (sections, inner->pdata[i]), inner->pdata[i], sections);
}

static void
write_game (GString *out, const SandRulebook *book, SandSchema *common)
{
  g_autoptr (SandRules) rules = sand_rules_new (book);
  GPtrArray *kinds = sand_schema_get_kinds (SAND_SCHEMA (rules));

  g_string_append_printf (out,
                          "\n## `rules: %s`\n\n%s. These keys come in addition to those of every game.\n",
                          book->name, book->title);
  write_scopes (out, SAND_SCHEMA (rules), common);
  for (guint i = 0; i < kinds->len; i++)
    {
      g_autofree char *title = g_strdup_printf ("`kind: %s`", sand_kind_get_name (kinds->pdata[i]));
      GString *rows = dup_rows (kinds->pdata[i], sand_schema_get_kinds (common)->pdata[0]);

      if (rows->len == 0)
        g_string_append_printf (out, "\n### %s\n\nOnly the keys of every piece.\n", title);
      write_section (out, title, rows);
    }
  write_figures (out, SAND_SCHEMA (rules));
  if (book == &sand_custom_book)
    {
      g_autoptr (GHashTable) sections = g_hash_table_new_full (NULL, NULL, NULL, g_free);

      write_records (out, "rule-set", sand_rule_set_property.fields, sections);
    }
}

static void
define_bare_piece (SandRules *rules)
{
  static const SandKindInfo info = { .name = "piece" };

  sand_schema_add_kind (SAND_SCHEMA (rules), &info);
}

char *
sand_dup_scenario_reference (void)
{
  static const SandRulebook no_game = { .define = define_bare_piece };
  g_autoptr (SandRules) common = sand_rules_new (&no_game);
  GString *out = g_string_new (introduction);

  g_string_append (out,
                   "\n## Every game\n\nA side also takes an `id`, and a piece takes an `id` and a `kind`.\n");
  write_scopes (out, SAND_SCHEMA (common), NULL);
  write_section (out, "`pieces`", dup_rows (sand_schema_get_kinds (SAND_SCHEMA (common))->pdata[0], NULL));
  for (const SandRulebook *const *book = sand_registry_get_books (); *book != NULL; book++)
    write_game (out, *book, SAND_SCHEMA (common));
  return g_string_free (out, FALSE);
}
