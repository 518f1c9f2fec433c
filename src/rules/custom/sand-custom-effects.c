/* Effects: reading a list of them, and the three that every rule set has.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-formula-change.h"
#include "sand-paths.h"

#define WORK_OF_A_CHANGE 20
#define WORK_OF_A_PUSH 300

static void
read_change (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  const CustomValue *value = (effect->place = custom_read_place (reader, part, FIELD_CHANGE)).value;

  effect->by = custom_read_formula (reader, part, FIELD_BY, SAND_FORMULA_NUMBER);
  effect->to = custom_read_setting (reader, part, FIELD_TO, effect->place);
  effect->writes = value != NULL ? value->bit : 0;
  if (custom_has (part, FIELD_BY) == custom_has (part, FIELD_TO))
    sand_problems_error (reader->scope.problems, part.node, _ ("A change needs either “by” or “to”."));
  else if (value != NULL && effect->by != NULL && !sand_property_is_number (&value->property)
           && value->property.type != SAND_VALUE_CHOICE)
    custom_report (reader, part, FIELD_BY, _ ("“%s” is not a number, so set it with “to”."),
                   value->property.name);
}

/* The working is as secret as what the amount rests on. What the effect then does is there for all to see. */
static double
find_amount (CustomUse *use, const SandFormula *formula, const char *label, gboolean whole)
{
  gboolean is_plain = formula->n_terms <= 2 && formula->reads.values == 0;
  double amount = sand_formula_get_number (formula, &use->context);

  if (sand_keeps_working (use->r) && whole && (!is_plain || amount != floor (amount)))
    custom_work_out_whole (use, formula, label);
  else if (sand_keeps_working (use->r) && !is_plain)
    custom_work_out (use, formula, label);
  sand_confide (use->r, use->witnesses);

  return amount;
}

/* Choices rank as they were declared, and the ends hold. */
static void
change_rank (SandResolution *r, SandEntity *entity, const CustomValue *value, int places)
{
  const SandChoice *choices = value->property.choices;
  int rank = MAX (0, sand_value_get_choice (sand_get (entity, &value->key))) + places;

  sand_change_to (r, entity, sand_find_property (entity, &value->key),
                  (SandDatum){ 1, choices[CLAMP (rank, 0, (int) sand_choices_count (choices) - 1)].name });
}

static void
change (CustomUse *use, const CustomEffect *effect, int times)
{
  const CustomValue *value = effect->place.value;
  gboolean by_rank = effect->by != NULL && value->property.type == SAND_VALUE_CHOICE;
  gboolean is_number = by_rank || sand_property_is_number (&value->property);
  const SandFormula *formula = effect->by != NULL ? effect->by : effect->to;
  SandDatum datum =
    is_number
      ? (SandDatum){ find_amount (use, formula, value->property.label,
                                  (by_rank || value->property.type == SAND_VALUE_INTEGER) && times == 1),
                     NULL }
      : sand_formula_evaluate (formula, &use->context);
  g_autofree char *word = g_strdup (datum.word); /* it may be borrowed from what is about to change */
  SandEntity *entity;

  datum.word = word;
  for (guint i = 0; (entity = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    {
      const SandProperty *property =
        !sand_is_structure (entity) ? sand_find_property (entity, &value->key) : NULL;

      if (property != NULL && by_rank)
        change_rank (use->r, entity, value, sand_round_down (times * datum.number));
      else if (property != NULL && effect->by != NULL)
        sand_change_by (use->r, entity, property, times * datum.number);
      else if (property != NULL)
        sand_change_to (use->r, entity, property, datum);
    }
}

static void
read_push (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  effect->place.owner = custom_read_who (reader, part, FIELD_PUSH, CUSTOM_OF_NOBODY);
  effect->by = custom_read_formula (reader, part, FIELD_BY, SAND_FORMULA_NUMBER);
  if (effect->by == NULL)
    sand_problems_error (reader->scope.problems, part.node, _ ("“push” needs “by”, for how far."));
  custom_read_blocked (reader, part, effect);
}

void
custom_push_back (SandResolution *r,
                  const CustomEffect *effect,
                  SandPiece *unit,
                  SandPiece *enemy,
                  double inches)
{
  if (inches <= 0 || !sand_is_unit (unit))
    return;

  inches = MIN (inches, SAND_MAX_TABLE);
  sand_set_down (r, unit);
  if (custom_is_on_grid (unit) && effect != NULL)
    custom_retreat (r, effect, unit, enemy, sand_round_down (inches));
  else if (custom_is_on_grid (unit))
    custom_push (r, unit, enemy, sand_round_down (inches));
  else
    {
      sand_fall_back (r, unit, enemy, inches);
      sand_announce (r, NULL, N_ ("{piece} fell back {distance}"), unit, sand_inches (inches));
    }
}

static void
push (CustomUse *use, const CustomEffect *effect, int times)
{
  double inches = times * find_amount (use, effect->by, N_ ("Falls Back"), FALSE);
  SandEntity *entity;

  for (guint i = 0; (entity = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    {
      SandPiece *unit = SAND_PIECE (entity);
      gboolean is_ours = effect->place.owner == CUSTOM_OF_EACH
                           ? sand_piece_get_side (unit) == (SandSide *) custom_get_owner (use, CUSTOM_OF_SIDE)
                           : effect->place.owner != CUSTOM_OF_TARGET;
      SandPiece *enemy = is_ours ? use->target : use->piece;

      custom_push_back (use->r, effect, unit, enemy, inches);
    }
}

static void
read_destroy (CustomReader *reader, CustomPart part, CustomEffect *effect)
{
  effect->place.owner = custom_read_who (reader, part, FIELD_DESTROY, CUSTOM_OF_NOBODY);
}

void
custom_destroy (SandResolution *r, SandPiece *unit)
{
  if (!sand_is_unit (unit) || sand_get_choice (unit, KEY_STATUS) == CUSTOM_STATUS_DESTROYED)
    return;

  sand_set_choice (r, unit, KEY_STATUS, CUSTOM_STATUS_DESTROYED);
  sand_announce_as (r, SAND_WEIGHT_LOSS, NULL, N_ ("Out of the fight: {piece}"), unit);
}

static void
destroy (CustomUse *use, const CustomEffect *effect, int times)
{
  SandEntity *unit;

  for (guint i = 0; (unit = custom_get_nth_owner (use, effect->place.owner, i)) != NULL; i++)
    custom_destroy (use->r, SAND_PIECE (unit));
}

static const CustomEffectType usual_effects[] = {
  { "change", "by to", read_change, change },
  { "push", "by if-blocked", read_push, push },
  { "destroy", "", read_destroy, destroy },
  {},
};

static const CustomEffectType *const tables[] = { usual_effects,           custom_goes_effects,
                                                  custom_hand_effects,     custom_delay_effects,
                                                  custom_spotting_effects, custom_grid_effects };

static const CustomEffectType *
find_type (CustomReader *self, CustomPart part)
{
  g_autoptr (GString) verbs = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const CustomEffectType *type = tables[i]; type->verb != NULL; type++)
      {
        if (custom_has (part, sand_key_named (type->verb)))
          return type;
        g_string_append_printf (verbs, "%s%s", verbs->len > 0 ? ", " : "", type->verb);
      }

  if (part.value != NULL)
    sand_problems_error (self->scope.problems, part.node, _ ("An effect needs one of these keys: %s."),
                         verbs->str);
  return NULL;
}

static void
read_effect (CustomReader *self, CustomPart part, CustomEffect *effect)
{
  *effect = (CustomEffect){ find_type (self, part), part.value, .writes = CUSTOM_WRITES_ALL,
                            .place.owner = CUSTOM_OF_NOBODY };
  if (effect->type == NULL)
    return;

  for (guint i = 0; i < sand_node_get_length (part.node); i++)
    {
      SandNode *key = sand_node_get_key (part.node, i);
      g_autofree char *word = sand_word_normalize (key->text);

      if (custom_has (part, sand_key_named (word)) && !g_str_equal (word, effect->type->verb)
          && !g_str_equal (word, "when") && !sand_words_include (effect->type->keys, word))
        sand_problems_error (self->scope.problems, key, _ ("The effect “%s” does not take “%s”."),
                             effect->type->verb, word);
    }

  effect->when = custom_read_formula (self, part, FIELD_WHEN, SAND_FORMULA_TRUTH);
  effect->type->read (self, part, effect);
}

CustomEffects
custom_read_effects (CustomReader *self, CustomPart part, SandAnyKey field)
{
  CustomEffects effects = { .length = custom_count (part.value, field) };

  effects.items = custom_keep (self->rules, g_new (CustomEffect, effects.length));
  for (guint i = 0; i < effects.length; i++)
    {
      read_effect (self, custom_get_part (part, field, i), &effects.items[i]);
      effects.writes |= effects.items[i].writes;
    }

  return effects;
}

/* What an effect reads reaches later steps only through what it changes, which has its own audience. */
void
custom_apply (CustomUse *use, const CustomEffects *effects, int times)
{
  SandAudience audience = use->context.audience;

  for (guint i = 0; times > 0 && i < effects->length; i++)
    {
      const CustomEffect *effect = &effects->items[i];

      sand_confide (use->r, use->witnesses);
      if (effect->when == NULL || sand_formula_holds (effect->when, &use->context))
        effect->type->apply (use, effect, times);
      sand_count_work (use->r, effect->writes == CUSTOM_WRITES_ALL
                                 ? WORK_OF_A_PUSH + sand_game_get_n_pieces (use->context.game)
                                 : WORK_OF_A_CHANGE);
      use->context.audience = audience;
    }
}
