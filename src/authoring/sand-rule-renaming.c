/* Finding the uses of an id, in formulas, in lists and as keys. Any that is missed names nothing afterwards,
 * so the edit is refused.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rule-renaming.h"

#include "sand-registry.h"

typedef enum
{
  VALUE,
  KIND,
  PHASE,
  CHART,
  ACTION,
  OTHER,
} Part;

static const struct
{
  const char *lists;    /* in which it is declared */
  const char *named_by; /* the keys that name it, besides formulas */
} parts[] = {
  [VALUE] = { "values", "change deliver if-blocked from factors" },
  [KIND] = { "kinds", "kind kinds by of" },
  [PHASE] = { "phases", "phase" },
  [CHART] = { "charts", "" },
  [ACTION] = { "actions tests tables decks", "run schedule allows for do" },
};

/* Where no table of the language describes the text: in pieces, events and examples. */
#define FORMULA_KEYS "when expect by to"
#define HOLDERS_OF_VALUES "defaults pieces sides game set arrive"

typedef struct
{
  SandYamlEditor *editor;
  const SandNode *rule_set;
  Part part;
  const char *old, *new;
} Renaming;

typedef struct
{
  const char *path, *key;    /* the second is the nearest above it */
  const SandProperty *field; /* may be NULL */
  gboolean is_shadowed;      /* by a step with either id, which a bare name would mean */
} Place;

static gboolean
is_use (const Renaming *self, const Place *place, const GMatchInfo *match)
{
  g_autofree char *owner = g_match_info_fetch (match, 1), *name = g_match_info_fetch (match, 3);
  gboolean in_formula = place->field != NULL && place->field->flags & SAND_FORMULA;
  const char *rest;
  int start, end;

  g_match_info_fetch_pos (match, 0, &start, &end);
  rest = g_match_info_get_string (match) + end;
  if (!sand_word_matches (name, self->old) || (rest[strspn (rest, " ")] == '(') != (self->part == CHART))
    return FALSE;
  if (self->part == VALUE)
    return *owner != '\0' || !place->is_shadowed || !in_formula;

  return *owner == '\0' && (self->part != ACTION || start == 0 || !g_str_equal (place->key, "do"))
         && (self->part == CHART || !place->is_shadowed || !in_formula);
}

static char *
dup_renamed (const Renaming *self, const Place *place, const char *text)
{
  g_autoptr (GRegex) names = g_regex_new ("((?:\\w[\\w-]*\\.)*)(full-)?(\\w+(?:-+\\w+)*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *renamed = g_string_new (NULL);
  int done = 0, start, end;

  for (g_regex_match (names, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    if (is_use (self, place, match) && g_match_info_fetch_pos (match, 3, &start, &end))
      {
        g_string_append (g_string_append_len (renamed, text + done, start - done), self->new);
        done = end;
      }

  return g_string_free (g_string_append (renamed, text + done), FALSE);
}

static gboolean
can_name (const Renaming *self, const Place *place)
{
  gboolean is_formula = place->field != NULL ? (place->field->flags & SAND_FORMULA) != 0
                                             : sand_words_include (FORMULA_KEYS, place->key);

  return is_formula ? self->part != ACTION : sand_words_include (parts[self->part].named_by, place->key);
}

/* A piece's values are its keys, and a chart's headings may be kinds or phases. */
static gboolean
has_it_for_keys (const Renaming *self, const Place *place)
{
  return self->part == VALUE ? place->field == NULL && sand_words_include (HOLDERS_OF_VALUES, place->key)
                             : self->part <= PHASE && g_str_equal (place->key, "rows");
}

static const SandProperty *
find_field (const SandProperty *holder, const char *key)
{
  const SandProperty *record = holder != NULL && holder->item != NULL ? holder->item : holder;

  for (const SandProperty *field = record != NULL ? record->fields : NULL;
       field != NULL && field->name != NULL; field++)
    if (g_str_equal (field->name, key))
      return field->type != SAND_VALUE_TREE ? field : NULL;

  return NULL;
}

static gboolean
has_step (const SandNode *node, const char *id)
{
  const SandNode *steps = sand_node_lookup (node, "steps");

  for (guint i = 0; i < sand_node_get_length (steps); i++)
    if (g_strcmp0 (sand_node_lookup_text (sand_node_get_item (steps, i), "id"), id) == 0)
      return TRUE;

  return FALSE;
}

static void rename_within (const Renaming *self, SandNode *node, Place place);

static void
rename_entry (const Renaming *self, SandNode *mapping, guint index, Place holder)
{
  static const SandProperty formula = { "", .type = SAND_VALUE_TEXT, .flags = SAND_FORMULA };
  const char *written = sand_node_get_key (mapping, index)->text;
  g_autofree char *key = sand_word_normalize (written),
                  *path = g_build_path ("/", holder.path, written, NULL);
  g_autofree char *new_key = has_it_for_keys (self, &holder) ? dup_renamed (self, &holder, written) : NULL;
  SandNode *item = sand_node_get_item (mapping, index);
  const SandProperty *field = g_str_equal (holder.key, "with") ? &formula : find_field (holder.field, key);

  if (new_key != NULL && !g_str_equal (new_key, written))
    {
      g_autofree char *new_path = g_build_path ("/", holder.path, new_key, NULL);

      sand_yaml_editor_set (self->editor, new_path, sand_node_ref (item));
      sand_yaml_editor_remove (self->editor, path);
    }
  else
    rename_within (
      self, item,
      (Place){ path, key, item == self->rule_set ? sand_registry_get_rule_language () : field,
               holder.is_shadowed || has_step (mapping, self->old) || has_step (mapping, self->new) });
}

/* From the end, since that is the order in which edits are quickest. */
static void
rename_within (const Renaming *self, SandNode *node, Place place)
{
  gboolean is_heading = (self->part == KIND || self->part == PHASE) && g_str_equal (place.key, "columns");
  g_autofree char *renamed = node->text != NULL && (is_heading || can_name (self, &place))
                               ? dup_renamed (self, &place, node->text)
                               : NULL;

  if (renamed != NULL && !g_str_equal (renamed, node->text))
    sand_yaml_editor_set (self->editor, place.path, sand_node_new_text (renamed));

  for (guint i = sand_node_get_length (node); i-- > 0;)
    {
      g_autofree char *path = g_strdup_printf ("%s/#%u", place.path, i);

      if (node->type == SAND_NODE_MAPPING)
        rename_entry (self, node, i, place);
      else
        rename_within (self, sand_node_get_item (node, i),
                       (Place){ path, place.key, place.field, place.is_shadowed });
    }
}

static Part
find_part (const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, "/", -1);
  guint length = g_strv_length (keys);
  const char *list = length > 2 && *keys[length - 2] == '#' ? keys[length - 3]
                     : length > 1                           ? keys[length - 2]
                                                            : "";
  Part part = 0;

  while (part < OTHER && !sand_words_include (parts[part].lists, list))
    part++;
  return part;
}

void
sand_scenario_edit_rename (SandScenarioEdit *self, const char *path, SandValue *id)
{
  SandParsedScenario *parsed = sand_scenario_edit_get_parsed (self);
  SandNode *old = sand_parsed_scenario_lookup (parsed, path), *top = sand_parsed_scenario_lookup (parsed, "");
  Renaming renaming = { sand_scenario_edit_get_yaml_editor (self), sand_parsed_scenario_get_rule_set (parsed),
                        find_part (path), old != NULL ? old->text : NULL, sand_value_get_text (id) };

  if (renaming.part != OTHER && renaming.old != NULL && renaming.new != NULL)
    rename_within (
      &renaming, top,
      (Place){ "", "", .field = top == renaming.rule_set ? sand_registry_get_rule_language () : NULL });
  sand_scenario_edit_set (self, path, id);
}
