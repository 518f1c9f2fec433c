/* Reading a rule set, and finding one's way about it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-umpire.h"

static GQuark custom_quark (void);
G_DEFINE_QUARK (CustomRules, custom)

const char *
custom_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_lookup_field (record, field));
}

int
custom_int (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_int (sand_value_lookup_field (record, field));
}

int
custom_choice (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_choice (sand_value_lookup_field (record, field));
}

gboolean
custom_flag (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_boolean (sand_value_lookup_field (record, field));
}

guint
custom_count (const SandValue *record, SandAnyKey list)
{
  return sand_value_get_length (sand_value_lookup_field (record, list));
}

SandValue *
custom_item (const SandValue *record, SandAnyKey list, guint index)
{
  return sand_value_get_item (sand_value_lookup_field (record, list), index);
}

static gboolean
is_same_word (const char *a, const char *b)
{
  g_autofree char *word = a != NULL ? sand_word_normalize (b) : NULL;

  return word != NULL && sand_word_matches (a, word);
}

SandValue *
custom_find (const SandValue *record, SandAnyKey list, const char *id)
{
  for (guint i = 0; i < custom_count (record, list); i++)
    if (is_same_word (custom_text (custom_item (record, list, i), FIELD_ID), id))
      return custom_item (record, list, i);

  return NULL;
}

gboolean
custom_lists (const SandValue *record, SandAnyKey list, const char *word)
{
  for (guint i = 0; i < custom_count (record, list); i++)
    if (is_same_word (sand_value_get_text (custom_item (record, list, i)), word))
      return TRUE;

  return FALSE;
}

gboolean
custom_value_is_of (const SandValue *value, const char *owner)
{
  return custom_count (value, FIELD_OF) > 0 ? custom_lists (value, FIELD_OF, owner)
                                            : !sand_words_include ("side game", owner);
}

CustomRules *
custom_get (SandAnyEntity entity)
{
  return g_object_get_qdata (G_OBJECT (sand_game_get_rules (sand_get_game (entity))), custom_quark ());
}

gpointer
custom_keep (CustomRules *self, gpointer memory)
{
  g_ptr_array_add (self->memory, memory);

  return memory;
}

static const char *
get_word (const SandValue *value)
{
  const char *word =
    sand_value_get_text (value) != NULL ? sand_value_get_text (value) : custom_text (value, FIELD_ID);

  return word != NULL ? word : "";
}

const char *
custom_id (CustomRules *self, const SandValue *record)
{
  return custom_keep (self, sand_word_normalize (get_word (record)));
}

const char *
custom_label (CustomRules *self, const SandValue *record)
{
  const char *name = sand_value_get_text (record) == NULL ? custom_text (record, FIELD_NAME) : NULL;

  return name != NULL && *name != '\0' ? name : custom_keep (self, sand_word_to_title (get_word (record)));
}

const SandChoice *
custom_choices (CustomRules *self, const SandValue *list)
{
  SandChoice *choices = custom_keep (self, g_new0 (SandChoice, sand_value_get_length (list) + 1));

  for (guint i = 0; i < sand_value_get_length (list); i++)
    choices[i] = (SandChoice){ custom_id (self, sand_value_get_item (list, i)),
                               custom_label (self, sand_value_get_item (list, i)) };

  return choices;
}

SandKinds
custom_kinds (CustomRules *self, const SandValue *record, SandAnyKey list)
{
  SandValue *kinds = custom_count (record, list) > 0 ? sand_value_get_field (record, list)
                                                     : sand_value_get_field (self->declared, FIELD_KINDS);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < sand_value_get_length (kinds); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            custom_id (self, sand_value_get_item (kinds, i)));

  return custom_keep (self, sand_kinds_parse (names->str));
}

SandKinds
custom_join_kinds (CustomRules *self, SandKinds first, SandKinds second)
{
  GPtrArray *kinds = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (; *first != NULL; first++)
    g_ptr_array_add (kinds, (gpointer) *first);
  for (; *second != NULL; second++)
    g_ptr_array_add (kinds, (gpointer) *second);

  return custom_keep (self, g_ptr_array_free (kinds, FALSE));
}

static void
custom_rules_free (gpointer data)
{
  CustomRules *self = data;

  sand_value_unref (self->declared);
  g_ptr_array_unref (self->memory);
  g_ptr_array_unref (self->arrays);
  g_ptr_array_unref (self->tallies);
  g_hash_table_unref (self->words);
  sand_node_unref (self->node);
  g_free (self);
}

static GPtrArray *
add_array (CustomRules *self)
{
  GPtrArray *array = g_ptr_array_new ();

  g_ptr_array_add (self->arrays, array);
  return array;
}

static CustomRules *
custom_rules_new (SandRules *rules, SandNode *node)
{
  CustomRules *self = g_new0 (CustomRules, 1);

  self->rules = rules;
  self->node = sand_node_ref (node);
  self->memory = g_ptr_array_new_with_free_func (g_free);
  self->arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->tallies = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->values = add_array (self);
  self->charts = add_array (self);
  self->actions = add_array (self);
  self->procedures = add_array (self);
  self->words = g_hash_table_new (g_str_hash, g_str_equal);
  g_object_set_qdata_full (G_OBJECT (rules), custom_quark (), self, custom_rules_free);
  return self;
}

static gboolean
check_lengths (SandNode *node, SandProblems *problems)
{
  gboolean within = sand_node_get_length (node) <= CUSTOM_MOST_ITEMS;

  if (!within)
    sand_problems_error (problems, node, _ ("The limit for one list in a rule set is %d items."),
                         CUSTOM_MOST_ITEMS);
  for (guint i = 0; within && i < sand_node_get_length (node); i++)
    within = check_lengths (sand_node_get_item (node, i), problems);

  return within;
}

/* They are defined in this order too. */
static const CustomSection *const sections[] = {
  &custom_values_section,   &custom_grid_section,     &custom_actions_section,
  &custom_kinds_section,    &custom_sequence_section, &custom_hands_section,
  &custom_triggers_section, &custom_spotting_section, &custom_events_section,
};

CustomRules *
custom_rules_read (SandRules *rules, SandNode *node, SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);
  CustomRules *self = custom_rules_new (rules, node);
  CustomReader reader = custom_reader_new (self, problems);
  CustomPart whole = { NULL, node };

  if (!check_lengths (node, problems))
    return self;

  sand_formula_report_unquoted (node, problems);
  whole.value = self->declared = sand_property_read_sound_parts (&sand_rule_set_property, node, problems);
  for (guint i = 0; whole.value != NULL && i < G_N_ELEMENTS (sections); i++)
    if (sections[i]->declare != NULL)
      sections[i]->declare (&reader, whole);
  for (guint i = 0; whole.value != NULL && i < G_N_ELEMENTS (sections); i++)
    if (sections[i]->read != NULL)
      sections[i]->read (&reader, whole);
  if (sand_problems_count_errors (problems) > n_errors)
    return self;

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (sections[i]->define != NULL)
      sections[i]->define (self);
  custom_check_keys (self, problems);
  sand_rules_set_strategy (rules, &custom_strategy);
  return self;
}

static void
read_rule_set (SandRules *rules, SandNode *node, SandProblems *problems)
{
  sand_kind_add_property (sand_schema_get_scope_kind (SAND_SCHEMA (rules), SAND_SCOPE_SCENARIO),
                          &sand_rule_set_property);
  custom_rules_read (rules, node, problems);
}

static const SandTroops bare_troops = { .kinds = SAND_KINDS (KIND_PIECE) };

static void
define_bare (SandRules *rules)
{
  static const SandKindInfo piece = { .name = "piece" };

  sand_rules_add_kind (rules, &piece, NULL);
  sand_add_measured_table (rules, &bare_troops);
}

SandRules *
custom_new_bare_rules (void)
{
  static const SandRulebook bare = { "custom", .define = define_bare };

  return sand_rules_new (&bare);
}

static const CustomProcedure *
find_action (const CustomRules *self, const char *id)
{
  for (guint i = 0; id != NULL && i < self->actions->len; i++)
    if (sand_word_matches (id, ((const CustomProcedure *) self->actions->pdata[i])->action.name))
      return self->actions->pdata[i];

  return NULL;
}

GPtrArray *
sand_rule_set_dup_formula_names (SandNode *rule_set, const char *action, guint n_steps)
{
  g_autoptr (SandProblems) unheard = sand_problems_new (NULL);
  g_autoptr (SandRules) rules = sand_rules_new (&sand_custom_book);
  CustomRules *self = custom_rules_read (rules, rule_set, unheard);
  CustomReader reader = custom_reader_new (self, unheard);
  const CustomProcedure *found = find_action (self, action);

  reader.procedure->has_piece = TRUE;
  if (found != NULL)
    {
      *reader.procedure = *found;
      reader.procedure->n_steps = MIN (n_steps, found->n_steps);
      reader.has_each = n_steps < found->n_steps && found->steps[n_steps].group != NULL;
    }

  return sand_formula_scope_dup_names (&reader.scope);
}

const SandRulebook sand_custom_book = {
  .name = "custom",
  .title = N_ ("The Club’s Own Rules"),
  .credit = N_ ("A club’s own rules belong to whoever wrote the scenario"),
  .read_rule_set = read_rule_set,
};
