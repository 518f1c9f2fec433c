/* Reading and playing the conditions and effects of events.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-event-formulas.h"

#include "sand-formula-change.h"
#include "sand-game-scope.h"

static GQuark verbs_quark (void);
G_DEFINE_QUARK (SandEventVerbs, verbs)

typedef struct
{
  const SandValue *declared;
  SandFormula *when, *value, *by, *to; /* any may be NULL */
  guint action;
  gboolean is_sound;
} Effect;

typedef struct
{
  SandFormula *when;
  Effect *effects;
  guint n_effects;
} Event;

struct _SandEventFormulas
{
  SandGame *game;
  const SandEventVerbs *verbs; /* may be NULL */
  SandGameScope *names;
  SandFormulaScope *scope;
  Event *events;
  gboolean strict;
};

void
sand_rules_set_event_verbs (SandRules *rules, const SandEventVerbs *verbs)
{
  g_return_if_fail (SAND_IS_RULES (rules));

  g_object_set_qdata (G_OBJECT (rules), verbs_quark (), (gpointer) verbs);
}

static const char *
get_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (record, field));
}

static SandNode *
get_place (SandNode *list, guint index)
{
  return list != NULL && list->type == SAND_NODE_SEQUENCE ? sand_node_get_item (list, index) : list;
}

/* A saved game has the text, but not its place. */
static SandNode
locate (const SandValue *record, SandAnyKey field, SandNode *place)
{
  SandNode *own = sand_node_lookup (place, sand_key_get_name (field));
  SandNode source = own != NULL ? *own : place != NULL ? *place : (SandNode){};

  source.text = (char *) get_text (record, field);
  return source;
}

static SandFormula *
read_formula (SandEventFormulas *self,
              const SandValue *record,
              SandAnyKey field,
              SandNode *place,
              SandFormulaType type)
{
  SandNode source = locate (record, field, place);

  return source.text != NULL
           ? sand_formula_parse (self->scope, &source, sand_key_get_name (field), type, NULL)
           : NULL;
}

static SandFormula *
read_condition (SandEventFormulas *self, const SandValue *when, SandNode *place)
{
  const char *piece = get_text (when, FIELD_PIECE), *side = get_text (when, FIELD_SIDE);

  if (when == NULL || get_text (when, FIELD_FORMULA) != NULL)
    return read_formula (self, when, FIELD_FORMULA, place, SAND_FORMULA_TRUTH);

  return sand_game_scope_watch (self->names,
                                piece != NULL  ? SAND_SCOPE_PIECE
                                : side != NULL ? SAND_SCOPE_SIDE
                                               : SAND_SCOPE_GAME,
                                piece != NULL ? piece : side, get_text (when, FIELD_PROPERTY),
                                get_text (when, FIELD_IS), sand_value_get_field (when, FIELD_AT_LEAST),
                                sand_value_get_field (when, FIELD_AT_MOST));
}

static void
read_change (SandEventFormulas *self, Effect *effect, SandNode *place)
{
  SandNode to = locate (effect->declared, FIELD_TO, place);
  const SandProperty *property;

  effect->value = read_formula (self, effect->declared, FIELD_CHANGE, place, SAND_FORMULA_ANY);
  effect->by = read_formula (self, effect->declared, FIELD_BY, place, SAND_FORMULA_NUMBER);
  property = sand_game_scope_get_property (effect->value);
  if (effect->value->type == SAND_FORMULA_ANY)
    return;

  if (property == NULL || sand_property_is_derived (property)
      || !sand_formula_take_type (&(SandFormula){}, property)
      || (property->type > SAND_VALUE_TEXT && !sand_property_is_number (property)))
    sand_problems_error (self->scope->problems, place,
                         _ ("“%s” is no value that a formula can change. Use “set”."), effect->value->text);
  else if ((effect->by != NULL) == (to.text != NULL))
    sand_problems_error (self->scope->problems, place, _ ("A change needs either “by” or “to”."));
  else if (effect->by != NULL && !sand_property_is_number (property))
    sand_problems_error (self->scope->problems, place, _ ("“%s” is not a number, so set it with “to”."),
                         property->name);
  else if (to.text != NULL)
    effect->to = sand_formula_parse_new_value (self->scope, &to, property);
}

static void
check_piece (SandEventFormulas *self, const Effect *effect, SandAnyKey field, SandNode *place)
{
  if (self->strict)
    sand_value_unref (sand_property_read (&sand_piece_item,
                                          sand_node_lookup (place, sand_key_get_name (field)), self->game,
                                          self->scope->problems));
}

static void
read_run (SandEventFormulas *self, Effect *effect, SandNode *place)
{
  SandNode name = locate (effect->declared, FIELD_RUN, place);
  g_autofree char *word = sand_word_normalize (name.text);

  check_piece (self, effect, FIELD_BY, place);
  check_piece (self, effect, FIELD_TARGET, place);
  if (!g_ptr_array_find_with_equal_func (self->verbs->actions, word, g_str_equal, &effect->action))
    sand_problems_unknown (self->scope->problems, &name, self->verbs->actions,
                           g_strdup_printf (_ ("The rule set has no action “%s”."), name.text));
}

static void
read_effect (SandEventFormulas *self, Effect *effect, SandNode *place)
{
  const SandValue *declared = effect->declared;
  gboolean pushes = get_text (declared, FIELD_PUSH) != NULL, runs = get_text (declared, FIELD_RUN) != NULL;
  gboolean changes = get_text (declared, FIELD_CHANGE) != NULL;
  SandProblems *problems = self->scope->problems;
  guint n_errors = sand_problems_count_errors (problems);

  effect->when = read_formula (self, declared, FIELD_WHEN, place, SAND_FORMULA_TRUTH);
  if (changes + pushes + runs + (get_text (declared, FIELD_DESTROY) != NULL) != 1)
    sand_problems_error (problems, place, _ ("An effect needs one of these keys: %s."),
                         "change, push, destroy, run");
  else if (changes)
    read_change (self, effect, place);
  else if (self->verbs == NULL)
    sand_problems_error (problems, place,
                         _ ("Only a club’s own rules have that effect. Use “change” or “set”."));
  else if (runs)
    read_run (self, effect, place);
  else
    {
      check_piece (self, effect, sand_key_named (pushes ? "push" : "destroy"), place);
      effect->by = read_formula (self, declared, FIELD_BY, place, SAND_FORMULA_NUMBER);
      if (pushes && effect->by == NULL)
        sand_problems_error (problems, place, _ ("“push” needs “by”, for how far."));
    }
  effect->is_sound = sand_problems_count_errors (problems) == n_errors;
}

SandEventFormulas *
sand_event_formulas_new (SandGame *game, const SandValue *events, SandNode *places, SandProblems *problems)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  g_autoptr (SandProblems) unheard = sand_problems_new (NULL);
  SandEventFormulas *self = g_new0 (SandEventFormulas, 1);

  self->game = game;
  self->strict = problems != NULL;
  self->verbs = g_object_get_qdata (G_OBJECT (sand_game_get_rules (game)), verbs_quark ());
  self->names = sand_game_scope_new (game, self->verbs != NULL ? self->verbs->charts : NULL, self->strict,
                                     self->strict ? problems : unheard);
  self->scope = sand_game_scope_get_scope (self->names);
  self->events = g_new0 (Event, sand_value_get_length (events));
  for (guint i = 0; i < sand_value_get_length (events); i++)
    {
      SandValue *declared = sand_value_get_item (events, i),
                *effects = sand_value_get_field (declared, FIELD_DO);
      SandNode *place = get_place (places, i);
      Event *event = &self->events[i];

      event->when =
        read_condition (self, sand_value_get_field (declared, FIELD_WHEN), sand_node_lookup (place, "when"));
      event->n_effects = sand_value_get_length (effects);
      event->effects = g_new0 (Effect, event->n_effects);
      g_ptr_array_add (self->scope->memory, event->effects);
      for (guint j = 0; j < event->n_effects; j++)
        {
          event->effects[j].declared = sand_value_get_item (effects, j);
          read_effect (self, &event->effects[j], get_place (sand_node_lookup (place, "do"), j));
        }
    }

  self->scope->problems = NULL;
  return self;
}

void
sand_event_formulas_free (SandEventFormulas *self)
{
  g_return_if_fail (self != NULL);

  sand_game_scope_free (self->names);
  g_free (self->events);
  g_free (self);
}

static gboolean
holds (SandEventFormulas *self, const SandFormula *when)
{
  SandFormulaContext *context = sand_game_scope_begin (self->names);

  return when == NULL || (sand_formula_holds (when, context) && context->faulty == NULL);
}

gboolean
sand_event_formulas_hold (SandEventFormulas *self, guint event)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return holds (self, self->events[event].when);
}

static gboolean
change (SandEventFormulas *self, const Effect *effect, SandResolution *r)
{
  SandEntity *entity = sand_game_scope_find_owner (effect->value, self->game);
  const char *name = sand_game_scope_get_property (effect->value)->name;
  const SandProperty *property = entity != NULL ? sand_find_property (entity, sand_key_named (name)) : NULL;
  SandFormulaContext *context = sand_game_scope_begin (self->names);
  SandDatum datum = sand_formula_evaluate (effect->by != NULL ? effect->by : effect->to, context);

  if (property == NULL || sand_property_is_derived (property)
      || property->type != sand_game_scope_get_property (effect->value)->type || context->faulty != NULL
      || !isfinite (datum.number))
    return FALSE;

  if (effect->by != NULL)
    sand_change_by (r, entity, property, datum.number);
  else
    sand_change_to (r, entity, property, datum);
  return TRUE;
}

/* FALSE if the field names one that is not in the game. */
static gboolean
find_piece (SandEventFormulas *self, const Effect *effect, SandAnyKey field, SandPiece **piece)
{
  const char *id = get_text (effect->declared, field);

  *piece = id != NULL ? sand_game_find_piece (self->game, id) : NULL;
  return id == NULL || *piece != NULL;
}

static gboolean
apply (SandEventFormulas *self, const Effect *effect, SandResolution *r)
{
  SandPiece *piece, *target;

  if (effect->value != NULL)
    return change (self, effect, r);

  if (get_text (effect->declared, FIELD_RUN) != NULL)
    {
      if (!find_piece (self, effect, FIELD_BY, &piece) || !find_piece (self, effect, FIELD_TARGET, &target))
        return FALSE;
      self->verbs->run (r, effect->action, piece, target);
    }
  else if (find_piece (self, effect, FIELD_PUSH, &piece) && piece != NULL)
    self->verbs->push (r, piece, sand_formula_get_number (effect->by, sand_game_scope_begin (self->names)));
  else if (find_piece (self, effect, FIELD_DESTROY, &piece) && piece != NULL)
    self->verbs->destroy (r, piece);
  else
    return FALSE;

  return TRUE;
}

void
sand_event_formulas_apply (SandEventFormulas *self, guint event, SandResolution *r, SandProblems *problems)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->events[event].n_effects; i++)
    {
      const Effect *effect = &self->events[event].effects[i];

      if (!effect->is_sound || (holds (self, effect->when) && !apply (self, effect, r)))
        sand_problems_error (problems, NULL,
                             _ ("Its effect number %u needs a piece or a value that the game lacks."), i + 1);
    }
}
