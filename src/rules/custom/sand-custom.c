/* Reading a rule set, and finding one's way about it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"

static GQuark custom_quark (void);
G_DEFINE_QUARK (CustomRules, custom)

const char *
custom_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (record, field));
}

int
custom_int (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_int (sand_value_get_field (record, field));
}

int
custom_choice (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_choice (sand_value_get_field (record, field));
}

gboolean
custom_flag (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_boolean (sand_value_get_field (record, field));
}

guint
custom_count (const SandValue *record, SandAnyKey list)
{
  return sand_value_get_length (sand_value_get_field (record, list));
}

SandValue *
custom_item (const SandValue *record, SandAnyKey list, guint index)
{
  return sand_value_get_item (sand_value_get_field (record, list), index);
}

static gboolean
is_same_word (const char *a, const char *b)
{
  g_autofree char *word = sand_word_normalize (b);

  return sand_word_matches (a, word);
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

gboolean
custom_parse_inches (const char *text, double *number)
{
  static const SandProperty distance = { "", .type = SAND_VALUE_DISTANCE, .min = -SAND_MAX_NUMBER };
  g_autoptr (SandValue) value = NULL;

  if (g_ascii_isalpha (*text) || !sand_property_parse (&distance, text, NULL, &value, NULL))
    return FALSE;
  *number = sand_value_get_number (value);

  return value != NULL;
}

gboolean
custom_reference_parse (const char *text, CustomReference *reference)
{
  g_autofree char *path = g_strstrip (g_strndup (text, strcspn (text, "=")));
  g_autofree char *name = NULL;
  char *dot = strchr (path, '.');
  int owner = CUSTOM_OF_PIECE;

  if (dot != NULL)
    {
      *dot = '\0';
      owner = sand_choices_find (custom_owners, path);
    }
  name = sand_word_normalize (dot != NULL ? dot + 1 : path);
  *reference = (CustomReference){ MAX (owner, 0), .equals = strchr (text, '=') };
  if (reference->equals != NULL)
    reference->equals += 1 + strspn (reference->equals + 1, " ");

  return g_strlcpy (reference->name, name, sizeof reference->name) < sizeof reference->name && owner >= 0;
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
  return sand_value_get_text (value) != NULL ? sand_value_get_text (value) : custom_text (value, FIELD_ID);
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
  g_ptr_array_unref (self->procedures);
  g_free (self);
}

static void
read_rule_set (SandRules *rules, SandNode *node, SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);
  CustomRules *self = g_new0 (CustomRules, 1);

  *self = (CustomRules){ rules, sand_property_read (&sand_rule_set_property, node, NULL, problems),
                         g_ptr_array_new_with_free_func (g_free), .procedures = g_ptr_array_new () };
  g_object_set_qdata_full (G_OBJECT (rules), custom_quark (), self, custom_rules_free);
  sand_kind_add_property (sand_schema_get_scope_kind (SAND_SCHEMA (rules), SAND_SCOPE_SCENARIO),
                          &sand_rule_set_property);

  if (self->declared != NULL)
    custom_check (self, node, problems);
  if (self->declared != NULL)
    custom_check_grid (self, node, problems);
  if (self->declared == NULL || sand_problems_count_errors (problems) > n_errors)
    return;

  custom_add_grid (self);
  custom_add_move (self);
  custom_add_procedures (self);
  custom_add_pieces (self);
  custom_add_sequence (self);
  sand_rules_set_strategy (self->rules, &custom_strategy);
}

const SandRulebook sand_custom_book = {
  .name = "custom",
  .title = N_ ("The Club’s Own Rules"),
  .credit = N_ ("A club’s own rules belong to whoever wrote the scenario"),
  .read_rule_set = read_rule_set,
};
