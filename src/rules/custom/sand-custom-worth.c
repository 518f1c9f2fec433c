/* What an action is worth to the automatic player. It is rehearsed with several throws, and each result is
 * judged by what it changes. The unit is one whole piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-autoplay.h"

#define N_THROWS 10
#define MOST_QUESTIONS 8

/* Besides the strength that it had. */
#define LOSS_WORTH 0.3
/* For each point of a value, up to a few, or for a flag. */
#define VALUE_WORTH 0.12
#define MOST_POINTS 3
#define PUSH_WORTH 0.05
/* For a change of which nothing is known but that its owner chose it. */
#define CHANGE_WORTH 0.01
#define END_WORTH 0.05

/* A value's leaning is 1 if more of it is good for its owner, -1 if bad, 0 if nothing tells, or this. */
#define CURRENCY 2

static void
lean (CustomRules *rules, const CustomValue *value, int leaning)
{
  guint index;

  if (g_ptr_array_find (rules->values, value, &index) && rules->play->leanings[index] == 0)
    rules->play->leanings[index] = leaning;
}

/* Whatever is done to an enemy is bad for him. */
static void
lean_by_effects (CustomRules *rules, const CustomEffects *effects)
{
  for (guint i = 0; i < effects->length; i++)
    {
      const CustomEffect *effect = &effects->items[i];

      if (effect->place.owner != CUSTOM_OF_TARGET && effect->place.owner != CUSTOM_OF_TARGET_SIDE)
        continue;
      if (effect->by != NULL && effect->to == NULL)
        lean (rules, effect->place.value, *effect->by->text == '-' ? 1 : -1);
      else if (effect->to != NULL && effect->to->type != SAND_FORMULA_WORD
               && sand_formula_is_constant (effect->to))
        lean (rules, effect->place.value, sand_formula_holds (effect->to, &(SandFormulaContext){}) ? -1 : 1);
    }
}

static void
lean_by_attack (CustomRules *rules, const CustomProcedure *procedure)
{
  for (const CustomStep *step = procedure->steps; step < procedure->steps + procedure->n_steps; step++)
    {
      lean_by_effects (rules, &step->effects);
      lean_by_effects (rules, &step->each_success);
      for (guint i = 0; i < step->n_results; i++)
        lean_by_effects (rules, &step->results[i].effects);
    }
}

static void
lean_by_condition (CustomRules *rules, const SandFormula *condition, int leaning)
{
  if (condition != NULL)
    lean (rules, custom_get_value_read (condition), leaning);
}

void
custom_find_leanings (CustomRules *rules)
{
  CustomPlay *play = rules->play;

  play->leanings = custom_keep (rules, g_new0 (int, rules->values->len));
  for (guint i = 0; i < rules->actions->len; i++)
    if (custom_is_attack (rules->actions->pdata[i]))
      lean_by_attack (rules, rules->actions->pdata[i]);
  for (guint i = 0; i < rules->actions->len; i++)
    {
      const CustomProcedure *procedure = rules->actions->pdata[i];

      lean_by_condition (rules, procedure->unless, -1);
      if (custom_is_attack (procedure))
        lean_by_condition (rules, procedure->only_if, 1);
    }
  for (guint i = 0; i < play->costs->len; i++)
    {
      lean (rules, g_array_index (play->costs, CustomCost, i).from.value, CURRENCY);
      lean_by_condition (rules, g_array_index (play->costs, CustomCost, i).only_if, 1);
    }
}

gboolean
custom_is_attack (const CustomProcedure *procedure)
{
  return procedure->has_target && custom_choice (procedure->declared, FIELD_TARGET) != CUSTOM_AT_FRIEND;
}

typedef struct
{
  SandFront *front;
  SandSide *side;
  double total;
} Judgement;

static double
weigh_value (SandResolution *r, SandEntity *entity, const CustomValue *value, int leaning, gboolean ours)
{
  const SandProperty *property = sand_find_property (entity, &value->key);
  double change;

  if (property == NULL || sand_property_is_derived (property) || !sand_has_changed (r, entity, &value->key))
    return 0;

  change = sand_datum_from_value (sand_get (entity, &value->key)).number
           - sand_datum_from_value (sand_get_earlier (r, entity, &value->key)).number;
  if (value->is_track && leaning >= 0)
    return change / MAX (1, sand_value_get_number (sand_get (entity, &value->full_key)));
  if (leaning == CURRENCY)
    return change * (change > 0 ? VALUE_WORTH : CHANGE_WORTH / 10);
  if (leaning == 0 || value->property.type == SAND_VALUE_CHOICE)
    return ours ? CHANGE_WORTH : -CHANGE_WORTH;

  return leaning * VALUE_WORTH * CLAMP (change, -MOST_POINTS, MOST_POINTS);
}

static double
weigh_values (SandResolution *r, SandEntity *entity, gboolean ours)
{
  const CustomRules *rules = custom_get (entity);
  double worth = 0;

  for (guint i = 0; i < rules->values->len; i++)
    worth += weigh_value (r, entity, rules->values->pdata[i], rules->play->leanings[i], ours);

  return worth;
}

static double
weigh_grants (SandResolution *r, Judgement *judgement, SandPiece *piece)
{
  SandValue *now =
    sand_find_property (piece, KEY_GOES_GRANTED) != NULL ? sand_get (piece, KEY_GOES_GRANTED) : NULL;
  guint before = now != NULL ? sand_value_get_length (sand_get_earlier (r, piece, KEY_GOES_GRANTED)) : 0;
  double worth = 0;

  for (guint i = before; i < sand_value_get_length (now); i++)
    worth += custom_weigh_go (judgement->front, piece, sand_value_get_choice (sand_value_get_item (now, i)))
             / (1 + i / 2.);

  return worth;
}

/* To its owner. */
static double
weigh_piece (SandResolution *r, Judgement *judgement, SandPiece *piece, gboolean ours)
{
  if (!sand_is_unit (piece))
    return sand_find_property (piece, KEY_STRUCTURE) != NULL && sand_has_changed (r, piece, KEY_STRUCTURE)
             ? -CHANGE_WORTH
             : 0;
  if (sand_is_lost (piece) && sand_has_changed (r, piece, KEY_STATUS))
    return MIN (0, weigh_values (r, SAND_ENTITY (piece), ours)) - LOSS_WORTH
           - (sand_count_figures (piece) > 0 ? 0.7 : 0);

  return weigh_values (r, SAND_ENTITY (piece), ours) + (ours ? weigh_grants (r, judgement, piece) : 0)
         - (sand_has_changed (r, piece, KEY_AT) ? PUSH_WORTH : 0);
}

static double
weigh_side (SandResolution *r, SandSide *side, gboolean ours)
{
  const CustomPlay *play = custom_get_play (side);
  double worth = weigh_values (r, SAND_ENTITY (side), ours);

  if (ours && play->has_delays && sand_has_changed (r, side, KEY_ON_ITS_WAY))
    worth += CHANGE_WORTH;
  if (ours && play->has_endings && sand_has_changed (r, sand_get_game (side), KEY_PHASE_ENDED))
    worth -= END_WORTH;
  if (ours && play->hands->len > 0)
    worth += VALUE_WORTH
             * MAX (0, sand_get_int (side, KEY_CARDS_HELD)
                         - sand_value_get_int (sand_get_earlier (r, side, KEY_CARDS_HELD)));

  return worth;
}

static void
judge (SandResolution *r, gpointer data)
{
  Judgement *judgement = data;
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) pieces = sand_dup_changed_pieces (r);

  for (guint i = 0; i < pieces->len; i++)
    {
      gboolean ours = sand_piece_get_side (pieces->pdata[i]) == judgement->side;

      judgement->total += (ours ? 1 : -1) * weigh_piece (r, judgement, pieces->pdata[i], ours);
    }
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      gboolean ours = sand_game_get_side (game, i) == judgement->side;

      judgement->total += (ours ? 1 : -1) * weigh_side (r, sand_game_get_side (game, i), ours);
    }
}

/* Stops at the first throw that is not taken. The throws differ from turn to turn, so that none of their
 * accidents lasts. */
static SandVerdictType
rehearse (SandFront *front, SandRequest *request, SandRehearsal *rehearsal, double *worth)
{
  Judgement judgement = { front, sand_player_get_side (front->player), .total = 0 };
  int n_throws = N_THROWS;
  SandVerdictType type = SAND_VERDICT_READY;

  for (int i = 0; i < n_throws && type == SAND_VERDICT_READY; i++)
    {
      *rehearsal = (SandRehearsal){ sand_get_int (front->game, KEY_TURN) * N_THROWS + i, i > 0, judge,
                                    .data = &judgement };
      type = sand_player_rehearse (front->player, request, rehearsal);
      n_throws = rehearsal->rolled ? n_throws : i + 1;
    }

  *worth = judgement.total / n_throws;
  return type;
}

static gboolean weigh (SandFront *front, SandRequest *request, int n_asked, double *worth);

/* Each side answers as suits it best. Only the first two questions are thought about. */
static gboolean
answer (SandFront *front, SandRequest *request, const SandRehearsal *asked, int n_asked, double *worth)
{
  const SandProperty *question = &asked->question->property;
  int sign = asked->question_for == NULL || sand_player_owns (front->player, asked->question_for) ? 1 : -1;
  int n_choices = n_asked < 2 ? (int) sand_choices_count (question->choices) : 1, best = -1;

  for (int i = 0; i < n_choices; i++)
    {
      /* Among equals, no answer is always the one given. */
      int choice = (i + sand_get_int (front->game, KEY_TURN) - 1) % n_choices;
      double found;

      sand_request_set (request, sand_key_named (question->name),
                        sand_value_new_choice (question->choices, choice));
      if (weigh (front, request, n_asked + 1, &found) && (best < 0 || sign * found > sign * *worth))
        {
          best = choice;
          *worth = found;
        }
    }

  sand_request_set (request, sand_key_named (question->name),
                    best >= 0 ? sand_value_new_choice (question->choices, best) : NULL);
  return best >= 0;
}

static gboolean
weigh (SandFront *front, SandRequest *request, int n_asked, double *worth)
{
  SandRehearsal rehearsal;
  SandVerdictType type = rehearse (front, request, &rehearsal, worth);

  if (type == SAND_VERDICT_QUESTION && rehearsal.question->property.type == SAND_VALUE_CHOICE
      && n_asked < MOST_QUESTIONS)
    return answer (front, request, &rehearsal, n_asked, worth);

  return type == SAND_VERDICT_READY;
}

gboolean
custom_weigh (SandFront *front, SandRequest *request, double *worth)
{
  return weigh (front, request, 0, worth);
}

gboolean
custom_is_allowed (SandFront *front, SandRequest *request)
{
  SandVerdictType type = sand_player_rehearse (front->player, request, &(SandRehearsal){});

  return type == SAND_VERDICT_READY || type == SAND_VERDICT_QUESTION;
}
