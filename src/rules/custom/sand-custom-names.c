/* What the names in a rule set’s formulas mean. A step comes first, then a value, a fact and a word.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"

static const SandFunction *const functions[] = { custom_step_functions, custom_group_functions,
                                                 custom_modifier_functions, NULL };

CustomOwner
custom_split_owner (const char **name)
{
  /* Backwards, since "target.side" starts as "target" does. */
  for (CustomOwner owner = CUSTOM_OF_NOBODY; owner-- > 0;)
    {
      gsize length = strlen (custom_owners[owner].name);

      if (strncmp (*name, custom_owners[owner].name, length) == 0 && (*name)[length] == '.')
        {
          *name += length + 1;
          return owner;
        }
    }

  return CUSTOM_OF_NOBODY;
}

static gboolean
belongs_to (const CustomValue *value, CustomOwner owner)
{
  const SandValue *declared = value->part.value;

  if (owner >= CUSTOM_OF_SIDE)
    return custom_value_is_of (declared, owner == CUSTOM_OF_GAME ? "game" : "side");

  return custom_count (declared, FIELD_OF) == 0
         || custom_count (declared, FIELD_OF) > (guint) (custom_lists (declared, FIELD_OF, "side")
                                                         + custom_lists (declared, FIELD_OF, "game"));
}

char *
custom_settle_owner (CustomReader *self, const CustomValue *value, CustomOwner *owner)
{
  gboolean of_pieces = belongs_to (value, CUSTOM_OF_PIECE);

  if (*owner == CUSTOM_OF_NOBODY && of_pieces && (self->in_group || self->procedure->has_piece))
    *owner = self->in_group ? CUSTOM_OF_EACH : CUSTOM_OF_PIECE;
  else if (*owner == CUSTOM_OF_NOBODY)
    *owner = belongs_to (value, CUSTOM_OF_SIDE)   ? CUSTOM_OF_SIDE
             : belongs_to (value, CUSTOM_OF_GAME) ? CUSTOM_OF_GAME
                                                  : CUSTOM_OF_PIECE;

  if (belongs_to (value, *owner))
    return custom_explain_owner (self, *owner);

  return g_strdup_printf (_ ("“%s” does not belong to “%s”. Add that to its “of”."), value->property.name,
                          *owner < CUSTOM_OF_SIDE    ? "piece"
                          : *owner == CUSTOM_OF_GAME ? "game"
                                                     : "side");
}

const char *
custom_label_for (CustomRules *self, CustomOwner owner, const char *label)
{
  if (owner == CUSTOM_OF_TARGET || owner == CUSTOM_OF_TARGET_SIDE)
    return custom_keep (self, sand_format (N_ ("Target’s {value}"), label));

  return label;
}

static SandDatum
read_stored (const SandFormula *self, SandFormulaContext *context)
{
  const CustomValue *value = self->data;

  return custom_read_value ((CustomUse *) context, self->owner, self->index ? &value->full_key : &value->key);
}

typedef struct
{
  const CustomValue *value;
  CustomCall call;
} Derivation;

/* It is worked out here, and not by its property, so that all that it reads is traced. */
static SandDatum
read_derived (const SandFormula *self, SandFormulaContext *context)
{
  CustomUse *use = (CustomUse *) context, inner;
  const Derivation *derivation = self->data;
  const CustomValue *value = derivation->value;
  SandEntity *entity = custom_get_owner (use, self->owner);
  gboolean by_gun = entity != NULL && sand_is_vehicle (entity);
  const SandProperty *property = entity != NULL && !by_gun ? sand_find_property (entity, &value->key) : NULL;
  SandDatum datum;

  if (property == NULL && !by_gun)
    return (SandDatum){};

  custom_enter (&inner, use, &derivation->call);
  inner.side = SAND_IS_SIDE (entity) ? SAND_SIDE (entity) : inner.side;
  if (property != NULL)
    inner.context.audience &= sand_get_property_audience (entity, property);
  datum = custom_derive (&inner, value);
  custom_leave (&inner);
  return datum;
}

const CustomValue *
custom_get_value_read (const SandFormula *formula)
{
  if (formula->evaluate == read_derived)
    return ((const Derivation *) formula->data)->value;

  return formula->evaluate == read_stored ? formula->data : NULL;
}

static void
bind_derived (SandFormulaParser *parser, SandFormula *formula, CustomValue *value)
{
  CustomReader *self = (CustomReader *) parser->scope;
  Derivation *derivation = custom_keep (self->rules, g_new0 (Derivation, 1));
  CustomCall *call = &derivation->call;

  custom_read_derived (self, value);
  if (value->progress == CUSTOM_READING)
    sand_formula_report (parser, formula->offset,
                         g_strdup_printf (_ ("“%s” would follow from itself."), value->property.name));
  else if (value->is == NULL)
    sand_formula_report (
      parser, formula->offset,
      g_strdup_printf (_ ("This is nested too deeply: the limit is %d levels."), CUSTOM_MOST_DEPTH));
  if (value->is == NULL || value->is->type == SAND_FORMULA_ANY)
    {
      formula->type = SAND_FORMULA_ANY;
      return;
    }

  *call = (CustomCall){ value->procedure, formula->owner < CUSTOM_OF_SIDE ? formula->owner : CUSTOM_OF_NOBODY,
                        .target = CUSTOM_OF_NOBODY };
  custom_link_call (self, call, custom_owners[formula->owner].name);
  derivation->value = value;
  sand_formula_take_type (formula, &value->property);
  formula->evaluate = read_derived;
  formula->data = derivation;
  formula->n_terms += value->is->n_terms;
  formula->reads.values |= value->is->reads.values;
  formula->reads.others |= value->is->reads.others & CUSTOM_READS_INPUT;
}

static gboolean
bind_value (SandFormulaParser *parser, SandFormula *formula, const char *name, CustomOwner owner)
{
  CustomReader *self = (CustomReader *) parser->scope;
  gboolean full = g_str_has_prefix (name, "full-");
  CustomValue *value = custom_lookup_value (self->rules, name + (full ? strlen ("full-") : 0));
  char *message;

  if (value == NULL || (full && !value->is_track))
    return FALSE;
  if (value->has_faulty_type)
    return TRUE;

  message =
    owner == CUSTOM_OF_PIECES
      ? g_strdup_printf (_ ("There may be several pieces. Write “sum(pieces.%s)”, or “min” or “max”."), name)
      : custom_settle_owner (self, value, &owner);
  if (message != NULL)
    {
      sand_formula_report (parser, formula->offset, message);
      return TRUE;
    }

  sand_formula_take_type (formula, &value->property);
  formula->evaluate = read_stored;
  formula->data = value;
  formula->index = full;
  formula->owner = owner;
  formula->label = custom_label_for (
    self->rules, owner,
    full ? custom_keep (self->rules, sand_format (N_ ("Full {track}"), value->property.label))
         : value->property.label);
  formula->reads = (SandFormulaReads){ 0, value->bit, CUSTOM_READS_OWNER (owner) };
  if (custom_has (value->part, FIELD_IS))
    bind_derived (parser, formula, value);
  return TRUE;
}

CustomStep *
custom_lookup_step (CustomReader *self, const char *id)
{
  for (guint i = 0; i < self->procedure->n_steps; i++)
    if (g_strcmp0 (self->procedure->steps[i].id, id) == 0)
      return &self->procedure->steps[i];

  return self->step != NULL && g_strcmp0 (self->step->id, id) == 0 ? self->step : NULL;
}

static SandDatum
read_slot (const SandFormula *self, SandFormulaContext *context)
{
  return ((CustomUse *) context)->slots[self->index];
}

void
custom_bind_step (CustomReader *self, SandFormula *formula, const CustomStep *step, int slot)
{
  formula->evaluate = read_slot;
  formula->index = slot;
  formula->reads.steps = G_GUINT64_CONSTANT (1) << (step - self->procedure->steps);
}

static gboolean
bind_step (SandFormulaParser *parser, SandFormula *formula, const char *name)
{
  CustomReader *self = (CustomReader *) parser->scope;
  const CustomStep *step = custom_lookup_step (self, name);
  const SandFormula *type;

  if (step == NULL)
    return FALSE;

  type = step == self->step ? &step->raw : &step->value;
  if (!step->has_value && (step->most_repeats == 0 || step == self->step))
    {
      if (step == self->step && custom_lookup_value (self->rules, name) != NULL)
        return FALSE;
      sand_formula_report (parser, formula->offset,
                           g_strdup_printf (step->type == CUSTOM_STEP_FACES
                                              ? _ ("The step “%s” is only faces. Read them with “count”.")
                                              : _ ("The step “%s” has no value here."),
                                            name));
      return TRUE;
    }

  formula->type = type->type;
  formula->choices = type->choices;
  formula->numeric = type->numeric;
  formula->label = step->label;
  custom_bind_step (self, formula, step, step == self->step ? step->slot : step->total_slot);
  return TRUE;
}

static const SandChoice *
find_word (CustomReader *self, const char *name)
{
  for (guint i = 0; i < self->procedure->n_steps; i++)
    {
      const SandChoice *choices = self->procedure->steps[i].value.choices;

      if (choices != NULL && sand_choices_find (choices, name) >= 0)
        return &choices[sand_choices_find (choices, name)];
    }

  return g_hash_table_lookup (self->rules->words, name);
}

static gboolean
bind (SandFormulaParser *parser, SandFormula *formula, const char *path)
{
  CustomReader *self = (CustomReader *) parser->scope;
  const char *name = path;
  CustomOwner owner = custom_split_owner (&name);
  gboolean bare = owner == CUSTOM_OF_NOBODY;
  const CustomFact *fact;
  const SandChoice *word;

  owner = owner == CUSTOM_OF_PIECES && self->in_group ? CUSTOM_OF_EACH : owner;
  if ((bare && bind_step (parser, formula, name)) || bind_value (parser, formula, name, owner))
    return TRUE;
  if (bare && parser->expected != NULL && sand_choices_find (parser->expected, name) >= 0)
    word = &parser->expected[sand_choices_find (parser->expected, name)];
  else if ((fact = custom_lookup_fact (name)) != NULL)
    {
      custom_bind_fact (parser, formula, fact, owner);
      return TRUE;
    }
  else
    word = bare ? find_word (self, name) : NULL;

  if (word != NULL)
    sand_formula_make_word (parser, formula, word);
  else if (bare && custom_find (self->procedure->part.value, FIELD_STEPS, name) != NULL)
    sand_formula_report (parser, formula->offset,
                         g_strdup_printf (_ ("A step can use only those above it, and “%s” is not."), name));
  else
    return FALSE;

  return TRUE;
}

static void
list_value (CustomReader *self, const CustomValue *value, const char *prefix, GPtrArray *names)
{
  for (CustomOwner owner = 0; owner < CUSTOM_OF_NOBODY; owner++)
    {
      g_autofree char *fault = belongs_to (value, owner) ? custom_explain_owner (self, owner) : g_strdup ("");

      if (fault != NULL || (owner == CUSTOM_OF_PIECES && !self->procedure->several))
        continue;
      g_ptr_array_add (names, owner == CUSTOM_OF_PIECE ? g_strconcat (prefix, value->property.name, NULL)
                                                       : g_strconcat (custom_owners[owner].name, ".", prefix,
                                                                      value->property.name, NULL));
    }
}

static void
list (SandFormulaScope *scope, GPtrArray *names)
{
  CustomReader *self = (CustomReader *) scope;
  g_autoptr (GList) words = g_list_sort (g_hash_table_get_keys (self->rules->words), (GCompareFunc) strcmp);

  for (guint i = 0; i < self->procedure->n_steps; i++)
    if (self->procedure->steps[i].id != NULL)
      g_ptr_array_add (names, g_strdup (self->procedure->steps[i].id));
  for (guint i = 0; i < self->rules->values->len; i++)
    {
      const CustomValue *value = self->rules->values->pdata[i];

      list_value (self, value, "", names);
      if (value->is_track)
        list_value (self, value, "full-", names);
    }
  custom_list_facts (self, names);
  for (GList *link = words; link != NULL; link = link->next)
    g_ptr_array_add (names, g_strdup (link->data));
}

CustomReader
custom_reader_new (CustomRules *rules, SandProblems *problems)
{
  CustomReader self = { { rules->memory, problems, bind, list, functions, rules->charts,
                          N_ ("The rule set has no value “{name}”.") },
                        .rules = rules };

  custom_begin_procedure (&self, FALSE, FALSE);
  return self;
}
