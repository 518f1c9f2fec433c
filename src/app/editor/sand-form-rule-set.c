/* The forms for a club's own rules. Their rows come from the table that describes the language.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-chart-grid.h"
#include "sand-form.h"
#include "sand-registry.h"
#include "sand-reports-dialog.h"
#include "sand-rule-renaming.h"
#include "sand-widgets.h"
#include "sand-yaml-writer.h"

/* One item of a list in the rule set. */
typedef struct
{
  SandForm *form;
  SandDocument *document;
  const SandProperty *fields;
  SandNode *node;
  const char *path;
} Item;

typedef void ItemFunc (const Item *item);

static const SandProperty *
find_field (const SandProperty *fields, const char *name)
{
  while (fields->name != NULL && !g_str_equal (fields->name, name))
    fields++;
  return fields;
}

/* @part is a path from the top of the rule set, with no position in it. */
static const SandProperty *
describe_part (const char *part)
{
  g_auto (GStrv) names = g_strsplit (part, "/", -1);
  const SandProperty *property = sand_registry_get_rule_language ();

  for (guint i = 0; names[i] != NULL; i++)
    property = find_field (property->fields, names[i]);
  return property;
}

static char *
dup_path (SandDocument *document, const char *part)
{
  return sand_parsed_scenario_dup_rule_path (sand_document_get_parsed (document), part);
}

static void
add_fields (const Item *item, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    if (find_field (item->fields, list[i])->name != NULL)
      sand_form_add_key (item->form, find_field (item->fields, list[i]), item->path, list[i],
                         g_str_equal (list[i], "id") ? sand_scenario_edit_rename : NULL);
}

static void
add_item_buttons (const Item *item)
{
  sand_form_add_button (item->form, _ ("Show in the Text"), "editor.show", g_variant_new_string (item->path));
  sand_form_add_button (item->form, _ ("Delete"), "editor.remove", g_variant_new_string (item->path));
}

/* Such as "Type: Damage track · Default: 6". */
static char *
dup_summary (const Item *item, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  GString *summary = g_string_new (NULL);

  for (guint i = 0; list[i] != NULL; i++)
    {
      const SandProperty *field = find_field (item->fields, list[i]);
      g_autoptr (SandValue) value =
        field->name != NULL
          ? sand_property_read (field, sand_node_lookup (item->node, list[i]), NULL, problems)
          : NULL;
      g_autofree char *shown = value != NULL ? sand_property_display (field, value, NULL) : NULL;

      if (shown != NULL && field->type == SAND_VALUE_CHOICE)
        g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", shown);
      else if (shown != NULL)
        g_string_append_printf (summary, "%s%s: %s", summary->len > 0 ? " · " : "", _ (field->label), shown);
    }
  return g_string_free (summary, FALSE);
}

static char *
dup_title (const SandNode *node)
{
  const char *name = sand_node_lookup_text (node, "name");

  return name != NULL ? g_strdup (name) : sand_word_to_title (sand_node_lookup_text (node, "id"));
}

/* A fold for each item of a list, which shows the fields in @summary; with NULL, a card that is always open.
 */
static void
add_items (SandForm *form, SandDocument *document, const char *part, const char *summary, ItemFunc *fill)
{
  g_autofree char *path = dup_path (document, part);
  SandNode *list = sand_parsed_scenario_lookup (sand_document_get_parsed (document), path);
  gboolean lone = list != NULL && list->type == SAND_NODE_MAPPING;

  for (guint i = 0; i < (lone ? 1 : sand_node_get_length (list)); i++)
    {
      g_autofree char *item_path = lone ? g_strdup (path) : g_strdup_printf ("%s/#%u", path, i);
      Item item = { form, document, describe_part (part)->item->fields,
                    lone ? list : sand_node_get_item (list, i), item_path };
      g_autofree char *title = dup_title (item.node),
                      *line = summary != NULL ? dup_summary (&item, summary) : NULL;

      if (summary == NULL)
        sand_form_add_heading (form, title, item_path);
      if (summary == NULL || sand_form_add_item (form, title, line, item_path))
        fill (&item);
    }
}

/* A button that appends an item with the keys in @rest, and an id that is not in use. */
static void
add_adder (SandForm *form,
           SandDocument *document,
           const char *label,
           const char *part,
           const char *stem,
           const char *rest)
{
  g_autofree char *path = dup_path (document, part), *id = g_strdup (stem), *yaml = NULL;
  g_autoptr (GString) written = g_string_new (NULL);

  sand_yaml_write_flow (sand_parsed_scenario_get_rule_set (sand_document_get_parsed (document)), 0, written);
  for (guint n = 2; strstr (written->str, id) != NULL; n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, n);
    }
  yaml = g_strdup_printf ("{id: %s%s}", id, rest);
  sand_form_add_button (form, label, "editor.append", g_variant_new ("(ss)", path, yaml));
}

static void
add_introduction (SandForm *form, const char *part)
{
  sand_form_add_heading (form, _ (describe_part (part)->label), NULL);
  sand_form_add_text (form, _ (describe_part (part)->blurb), "dim-label");
}

/* Values */

/* What went with its old type goes, and what the new one cannot do without comes. */
static void
change_type (SandScenarioEdit *edit, const char *path, SandValue *type)
{
  static const char *const keys[] = { "default", "choices", "min", "max" };
  SandYamlEditor *editor = sand_scenario_edit_get_yaml_editor (edit);
  g_autofree char *holder = g_path_get_dirname (path);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  const char *name = type != NULL ? sand_value_get_text (type) : "";

  sand_scenario_edit_set (edit, path, type);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autofree char *key = g_strjoin ("/", holder, keys[i], NULL);

      if (g_str_equal (name, "choice") && g_str_equal (keys[i], "choices"))
        sand_yaml_editor_set (editor, key, sand_yaml_parse ("[first, second]", problems));
      else if (g_str_equal (name, "track") && g_str_equal (keys[i], "default"))
        sand_yaml_editor_set (editor, key, sand_node_new_number (6));
      else
        sand_yaml_editor_remove (editor, key);
    }
}

static void
fill_value (const Item *item)
{
  const char *type = sand_node_lookup_text (item->node, "type");
  const SandProperty *field = find_field (item->fields, "type");
  g_autoptr (SandValue) chosen = sand_value_new_choice (
    field->choices, type != NULL ? MAX (sand_choices_find (field->choices, type), 0) : 0);
  g_autofree char *path = g_strconcat (item->path, "/type", NULL);
  gboolean derived = sand_node_lookup (item->node, "is") != NULL;

  add_fields (item, "id name");
  sand_form_add_row_full (item->form, field, path, chosen, change_type);
  if (g_strcmp0 (type, "choice") == 0)
    add_fields (item, "choices");
  add_fields (item, derived ? "is" : "default is");
  if (!derived && (type == NULL || g_str_equal (type, "number")))
    add_fields (item, "min max");
  add_fields (item, derived ? "of seen-by text" : "of seen-by lasts-a-turn carries-over text");
  add_item_buttons (item);
}

void
sand_fill_values (SandForm *form, SandDocument *document)
{
  add_introduction (form, "values");
  add_adder (form, document, _ ("Add a Value"), "values", "new-value", "");
  add_items (form, document, "values", "type default is of", fill_value);
}

/* Kinds */

static void
fill_kind (const Item *item)
{
  SandParsedScenario *parsed = sand_document_get_parsed (item->document);
  const SandKind *kind = sand_schema_lookup_kind (
    sand_game_get_schema (sand_parsed_scenario_get_game (parsed)), sand_node_lookup_text (item->node, "id"));
  const SandNode *values = sand_node_lookup (sand_parsed_scenario_get_rule_set (parsed), "values");
  g_autofree char *defaults = g_strconcat (item->path, "/defaults", NULL);

  add_fields (item, "id name symbol size move");
  for (guint i = 0; kind != NULL && i < sand_node_get_length (values); i++)
    {
      const SandNode *value = sand_node_get_item (values, i);
      const char *id = sand_node_lookup_text (value, "id");
      int slot = id != NULL && sand_node_lookup (value, "is") == NULL ? sand_kind_find_typed (kind, id) : -1;
      const SandProperty *property = slot >= 0 ? sand_kind_get_property (kind, slot) : NULL;
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      g_autoptr (SandValue) shown = NULL;
      g_autofree char *path = NULL;
      SandNode *own;

      if (property == NULL)
        continue;
      path = g_strjoin ("/", defaults, id, NULL);
      own = sand_parsed_scenario_lookup (parsed, path);
      shown = sand_property_read (property, own != NULL ? own : sand_node_lookup (value, "default"), NULL,
                                  problems);
      if (shown == NULL)
        shown = sand_property_dup_initial (property);
      sand_form_add_row (item->form, property, path, shown);
    }
  add_item_buttons (item);
}

void
sand_fill_kinds (SandForm *form, SandDocument *document)
{
  add_introduction (form, "kinds");
  add_adder (form, document, _ ("Add a Kind"), "kinds", "new-kind", ", move: 6");
  add_items (form, document, "kinds", "symbol move", fill_kind);
}

/* The sequence */

static void
fill_phase (const Item *item)
{
  add_fields (item, "id name allows by goes each-side together text");
  if (strchr (item->path, '#') != NULL && !g_str_has_suffix (item->path, "/#0"))
    sand_form_add_button (item->form, _ ("Play It Earlier"), "editor.move-up",
                          g_variant_new_string (item->path));
  add_item_buttons (item);
}

static void
fill_chit (const Item *item)
{
  add_fields (item, "id name side group pieces copies");
  add_item_buttons (item);
}

void
sand_fill_phases (SandForm *form, SandDocument *document)
{
  g_autofree char *path = dup_path (document, "sequence");
  Item sequence = { form, document, describe_part ("sequence")->fields, .path = path };

  add_introduction (form, "sequence");
  add_fields (&sequence, "by turns goes together");
  add_introduction (form, "sequence/phases");
  add_adder (form, document, _ ("Add a Phase"), "sequence/phases", "new-phase", "");
  add_items (form, document, "sequence/phases", "by allows", fill_phase);
  add_introduction (form, "sequence/chits");
  add_adder (form, document, _ ("Add a Chit"), "sequence/chits", "new-chit", "");
  add_items (form, document, "sequence/chits", "side group copies", fill_chit);
}

/* Charts */

static void
fill_chart (const Item *item)
{
  g_autofree char *call =
    g_strdup_printf (sand_node_lookup (item->node, "columns") != NULL ? _ ("In a formula: %s(row, column)")
                                                                      : _ ("In a formula: %s(row)"),
                     sand_node_lookup_text (item->node, "id"));

  sand_form_add_text (item->form, call, "dim-label");
  sand_chart_grid_show (sand_form_add_widget (item->form, SAND_TYPE_CHART_GRID, item->path), item->document,
                        item->path);
  if (sand_form_add_item (item->form, _ ("Id and Name"), "", item->path))
    add_fields (item, "id name text");
}

void
sand_fill_charts (SandForm *form, SandDocument *document)
{
  add_introduction (form, "charts");
  add_adder (form, document, _ ("Add a Chart"), "charts", "new-chart",
             ", columns: [1, 2], rows: {1: [0, 0], 2: [0, 0]}");
  add_items (form, document, "charts", NULL, fill_chart);
}

/* Actions */

/* Its steps are written in the text, and shown here as the reference sheet will have them. */
static void
fill_action (const Item *item)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_document_get_game (item->document));
  g_autoptr (GPtrArray) handouts = sand_handouts_new (view);
  g_autofree char *title = dup_title (item->node);
  AdwBin *steps = sand_form_add_widget (item->form, ADW_TYPE_BIN, item->path);

  for (guint i = handouts->len; i-- > 0;)
    {
      const SandReport *report = handouts->pdata[i];

      if (report->use == SAND_USE_REFERENCE && g_str_equal (report->title, title))
        adw_bin_set_child (steps, sand_report_table_new (report));
    }
  add_fields (item, "id name by target range only-if unless free key text");
  add_item_buttons (item);
}

void
sand_fill_actions (SandForm *form, SandDocument *document)
{
  static const char *const parts[] = { "actions", "tests", "tables", "decks" };
  g_autofree char *top = dup_path (document, NULL);

  add_introduction (form, "actions");
  add_adder (form, document, _ ("Add an Action"), "actions", "new-action",
             ", target: enemy, range: 12, steps: [{id: hits, dice: 3, need: 4}]");
  sand_form_add_button (form, _ ("Recipes"), "win.help", g_variant_new_string ("rule-recipes"));
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    add_items (form, document, parts[i], "target range by", fill_action);
  sand_form_add_heading (form, _ ("These Rules"), NULL);
  add_fields (&(Item){ form, document, sand_registry_get_rule_language ()->fields, .path = top },
              "title author");
}
