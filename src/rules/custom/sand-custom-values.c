/* The values that a rule set declares, stored and derived, and its charts.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

/* Names that the engine, the window or the shared trains, boats and buildings give a meaning to. */
#define TAKEN_VALUES                                                                                         \
  "id kind status acted activated acted-this-round with train guns stock area floors aboard capacity "       \
  "traits statement history in detached-from allowance moved-from faced left-table turn last-turn phase "    \
  "active-side chit drawn card cards packs discards cards-left activations-left active-group "               \
  "activated-pieces first-waiting result winner holds points cover soft-cover hard-cover long-range"

CustomValue *
custom_lookup_value (CustomRules *rules, const char *name)
{
  for (guint i = 0; i < rules->values->len; i++)
    if (g_str_equal (((CustomValue *) rules->values->pdata[i])->property.name, name))
      return rules->values->pdata[i];

  return NULL;
}

guint64
custom_find_in_play_reads (CustomRules *rules)
{
  guint64 reads = CUSTOM_READS_TABLE;

  for (guint i = 0; i < rules->values->len; i++)
    {
      const CustomValue *value = rules->values->pdata[i];

      reads |= value->is_track ? value->bit : 0;
    }

  return reads;
}

const char *
custom_trim_default (CustomRules *rules, const SandProperty *property, const char *text)
{
  return text != NULL && property->type == SAND_VALUE_INTEGER && g_ascii_isdigit (*text)
             && g_str_has_suffix (text, "+")
           ? custom_keep (rules, g_strndup (text, strlen (text) - 1))
           : text;
}

void
custom_add_words (CustomRules *rules, const SandChoice *choices)
{
  for (; choices != NULL && choices->name != NULL; choices++)
    g_hash_table_insert (rules->words, (gpointer) choices->name, (gpointer) choices);
}

static void
declare_value (CustomRules *rules, CustomPart part)
{
  CustomValue *value = custom_keep (rules, g_new0 (CustomValue, 1));

  value->property = custom_describe_value (rules, part.value);
  value->part = part;
  value->is_track = custom_choice (part.value, FIELD_TYPE) == CUSTOM_TRACK;
  value->has_faulty_type =
    !custom_has (part, FIELD_TYPE) && !sand_node_is_null (sand_node_lookup (part.node, "type"));
  value->key = (SandKey){ value->property.name, &value->quarks[0] };
  value->full_key =
    (SandKey){ custom_keep (rules, g_strconcat ("full-", value->property.name, NULL)), &value->quarks[1] };
  value->bit = G_GUINT64_CONSTANT (1) << rules->values->len % 63;
  g_ptr_array_add (rules->values, value);
  custom_add_words (rules, value->property.choices);
}

static void
declare_chart (CustomReader *self, CustomPart part)
{
  SandChart *chart = sand_chart_read (&self->scope, custom_id (self->rules, part.value),
                                      custom_label (self->rules, part.value),
                                      sand_value_get_tree (sand_value_get_field (part.value, FIELD_COLUMNS)),
                                      sand_value_get_tree (sand_value_get_field (part.value, FIELD_ROWS)));

  g_ptr_array_add (self->rules->charts, chart);
  custom_add_words (self->rules, chart->words);
}

static void
declare (CustomReader *self, CustomPart set)
{
  custom_check_ids (self, set, FIELD_VALUES, TAKEN_VALUES);
  for (guint i = 0; i < custom_count (set.value, FIELD_VALUES); i++)
    declare_value (self->rules, custom_get_part (set, FIELD_VALUES, i));

  custom_check_ids (self, set, FIELD_CHARTS, "");
  for (guint i = 0; i < custom_count (set.value, FIELD_CHARTS); i++)
    declare_chart (self, custom_get_part (set, FIELD_CHARTS, i));

  custom_check_ids (self, set, FIELD_DICE, "");
  for (guint i = 0; i < custom_count (set.value, FIELD_DICE); i++)
    {
      CustomPart die = custom_get_part (set, FIELD_DICE, i);

      if (custom_has (die, FIELD_FACES) && custom_count (die.value, FIELD_FACES) < 2)
        custom_report (self, die, FIELD_FACES, _ ("A die needs at least two faces."));
    }
}

/* It is as secret as anything that it reads. */
static void
share_secrecy (CustomValue *value, const SandFormula *formula)
{
  const SandPropertyFlags seen = SAND_PUBLIC | SAND_OWNER_SEES;
  const CustomValue *read = custom_get_value_read (formula);

  for (guint i = 0; i < formula->n_operands; i++)
    share_secrecy (value, formula->operands[i]);
  if (read == NULL || read->property.flags & SAND_PUBLIC)
    return;

  if (value->property.flags & seen && read->property.flags & SAND_OWNER_SEES
      && (formula->owner == CUSTOM_OF_PIECE || formula->owner == CUSTOM_OF_SIDE))
    value->property.flags = (value->property.flags & ~seen) | SAND_OWNER_SEES;
  else
    value->property.flags &= ~seen;
}

static SandFormula *
read_is (CustomReader *self, CustomValue *value)
{
  SandProperty *property = &value->property;
  SandFormula wanted = {}, *is;

  if (custom_has (value->part, FIELD_TYPE))
    {
      sand_formula_take_type (&wanted, property);
      return sand_formula_parse (&self->scope, custom_locate (value->part, FIELD_IS), "is", wanted.type,
                                 property->choices);
    }

  is = custom_read_choice (self, value->part, FIELD_IS, NULL);
  if (is->type == SAND_FORMULA_TRUTH)
    property->type = SAND_VALUE_BOOLEAN;
  else if (is->type == SAND_FORMULA_WORD)
    {
      property->type = is->choices != NULL ? SAND_VALUE_CHOICE : SAND_VALUE_TEXT;
      property->choices = is->choices;
    }

  return is;
}

void
custom_read_derived (CustomReader *self, CustomValue *value)
{
  const SandValue *declared = value->part.value;
  guint n_others = custom_lists (declared, FIELD_OF, "side") + custom_lists (declared, FIELD_OF, "game");
  CustomReader inner = *self;
  SandFormula *is;

  if (value->progress != CUSTOM_UNREAD || self->depth >= CUSTOM_MOST_DEPTH)
    return;

  inner.depth++;
  value->progress = CUSTOM_READING;
  value->procedure =
    custom_begin_procedure (&inner, n_others == 0 || custom_count (declared, FIELD_OF) > n_others, FALSE);
  is = read_is (&inner, value);
  share_secrecy (value, is);
  value->is = is;
  value->progress = CUSTOM_READ;
  value->least = custom_has (value->part, FIELD_MIN) ? value->property.min : -SAND_MAX_NUMBER;
  value->most = sand_property_get_max (&value->property);
  value->property.min = value->least;
  value->property.flags &= ~SAND_CARRIES_OVER;
}

SandDatum
custom_derive (CustomUse *use, const CustomValue *value)
{
  SandDatum datum = sand_formula_evaluate (value->is, &use->context);

  if (value->property.type == SAND_VALUE_BOOLEAN)
    return (SandDatum){ datum.number > 0, NULL };
  if (!sand_property_is_number (&value->property))
    return datum;

  datum.number = value->property.type == SAND_VALUE_INTEGER ? sand_round_down (datum.number) : datum.number;
  return (SandDatum){ CLAMP (datum.number, value->least, value->most), NULL };
}

SandValue *
custom_derive_property (SandEntity *entity, const SandProperty *property)
{
  CustomUse use =
    custom_use_for (sand_get_game (entity), NULL, SAND_IS_PIECE (entity) ? SAND_PIECE (entity) : NULL, NULL);
  SandDatum datum;

  if (SAND_IS_SIDE (entity))
    use.side = SAND_SIDE (entity);
  datum = custom_derive (&use, custom_lookup_value (custom_get (entity), property->name));

  return use.context.faulty == NULL ? sand_property_fit (property, sand_datum_to_value (datum, property))
                                    : NULL;
}

void
custom_check_setting (CustomReader *self, const CustomValue *value, const char *text, const SandNode *where)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandValue) read = NULL;

  if (value->has_faulty_type)
    return;

  if (custom_has (value->part, FIELD_IS))
    sand_problems_error (self->scope.problems, where, _ ("“%s” follows from its “is”, so it has no default."),
                         value->property.name);
  else if (text == NULL)
    sand_problems_error (self->scope.problems, where, _ ("“%s” takes a single value."), value->property.name);
  else if (!sand_property_parse (&value->property, custom_trim_default (self->rules, &value->property, text),
                                 NULL, &read, &error))
    sand_problems_error (self->scope.problems, where, "%s", error->message);
}

static gboolean
keeps_name (const SandKind *kind, const char *name)
{
  int slot = sand_kind_find (kind, name);

  return slot >= 0 && sand_kind_get_property (kind, slot)->displaced == NULL;
}

static void
check_value (CustomReader *self, CustomValue *value, SandSchema *bare)
{
  const char *id = value->property.name;
  CustomPart part = value->part;

  if (keeps_name (sand_schema_get_kind (bare, KIND_PIECE), id)
      || keeps_name (sand_schema_get_scope_kind (bare, SAND_SCOPE_SIDE), id)
      || keeps_name (sand_schema_get_scope_kind (bare, SAND_SCOPE_GAME), id) || g_str_has_prefix (id, "full-")
      || g_str_has_prefix (id, "drawn-"))
    custom_report (self, part, FIELD_ID, _ ("Sandtable uses the word “%s” itself. Choose another id."), id);
  custom_check_kinds (self, part, FIELD_OF, "side game");
  if (value->has_faulty_type)
    return;

  if ((custom_choice (part.value, FIELD_TYPE) == CUSTOM_CHOICE)
      != (custom_count (part.value, FIELD_CHOICES) > 0))
    custom_report (self, part, FIELD_CHOICES, _ ("“type: choice” and a list of “choices” go together."));
  else if (custom_has (part, FIELD_MAX)
           && custom_int (part.value, FIELD_MAX) < custom_int (part.value, FIELD_MIN))
    custom_report (self, part, FIELD_MAX, _ ("“max” cannot be less than “min”."));
  else if (custom_has (part, FIELD_DEFAULT))
    custom_check_setting (self, value, custom_text (part.value, FIELD_DEFAULT),
                          custom_locate (part, FIELD_DEFAULT));

  if (!custom_has (part, FIELD_IS))
    return;
  if (value->is_track || custom_flag (part.value, FIELD_LASTS_A_TURN))
    custom_report (self, part, FIELD_IS,
                   _ ("A value with “is” is never stored, so it cannot be a track or last a turn."));
  custom_read_derived (self, value);
}

static void
read_values (CustomReader *self, CustomPart set)
{
  g_autoptr (SandRules) bare = custom_new_bare_rules ();

  for (guint i = 0; i < self->rules->values->len; i++)
    check_value (self, self->rules->values->pdata[i], SAND_SCHEMA (bare));
}

const CustomSection custom_values_section = { declare, read_values, NULL };
