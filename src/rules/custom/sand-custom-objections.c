/* What stands in the way of an action: the moment, its conditions, its target and its range.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-paths.h"

#define ABOUT_TARGET (CUSTOM_READS_OWNER (CUSTOM_OF_TARGET) | CUSTOM_READS_OWNER (CUSTOM_OF_TARGET_SIDE))

double
custom_get_reach (CustomUse *use)
{
  return sand_formula_get_number (use->procedure->range, &use->context);
}

char *
custom_describe_condition (const SandFormula *condition)
{
  if (condition->n_operands == 0 && condition->label != NULL && custom_get_value_read (condition) != NULL)
    return g_strdup (custom_get_value_read (condition)->property.label);
  if (condition->n_operands == 2 && condition->operands[1]->constant.word != NULL
      && strchr (condition->text, '!') == NULL && strpbrk (condition->text, "<>") == NULL)
    return sand_word_to_title (condition->operands[1]->constant.word);

  return g_strdup (condition->text);
}

/* The conditions on the piece decide what is on offer. The others wait for the rest of the facts. */
static void
require_conditions (CustomUse *use, gboolean waited)
{
  const CustomProcedure *procedure = use->procedure;

  for (int wanted = 0; wanted <= 1; wanted++)
    {
      const SandFormula *condition = wanted ? procedure->only_if : procedure->unless;
      guint waits = ABOUT_TARGET | CUSTOM_READS_INPUT | CUSTOM_READS_OWNER (CUSTOM_OF_PIECES);
      g_autofree char *words = NULL;

      if (condition == NULL || ((condition->reads.others & waits) != 0) != waited
          || sand_formula_holds (condition, &use->context) == wanted)
        continue;

      words = sand_keeps_working (use->r) ? custom_describe_condition (condition) : NULL;
      custom_confide (use);
      if (custom_text (procedure->declared, FIELD_WHY_NOT) != NULL)
        sand_require (use->r, FALSE, NULL, "{text}", custom_text (procedure->declared, FIELD_WHY_NOT));
      else
        sand_require (use->r, FALSE, NULL,
                      wanted ? N_ ("{action} needs “{condition}”.")
                             : N_ ("“{condition}” rules out {action}."),
                      wanted ? procedure->action.label : words, wanted ? words : procedure->action.label);
      sand_confide (use->r, SAND_EVERYONE);
    }
}

static void
check_piece (CustomUse *use)
{
  if (!custom_is_example (use->context.game))
    custom_check_moment (use->r, use->piece, use->procedure->action.name, !use->procedure->is_free);
  require_conditions (use, FALSE);
}

void
custom_check_action (SandResolution *r, SandPiece *piece)
{
  CustomUse use = custom_use (sand_resolution_get_request (r));

  use.r = r;
  check_piece (&use);
}

gboolean
custom_is_fair_target (CustomUse *use)
{
  SandPiece *victim = custom_get_piece (use, CUSTOM_OF_TARGET);
  SandSide *ours = (SandSide *) custom_get_owner (use, CUSTOM_OF_SIDE);

  if (victim == NULL)
    return use->procedure->breaches >= 0
           && (!sand_has (use->target, KEY_SIDE) || sand_piece_get_side (use->target) != ours);

  switch (custom_choice (use->procedure->declared, FIELD_TARGET))
    {
    case CUSTOM_AT_ENEMY:
      return victim != use->piece && sand_piece_get_side (victim) != ours;
    case CUSTOM_AT_FRIEND:
      return sand_piece_get_side (victim) == ours;
    default:
      return TRUE;
    }
}

gboolean
custom_target_meets_conditions (CustomUse *use)
{
  SandSide *ours = (SandSide *) custom_get_owner (use, CUSTOM_OF_SIDE);

  for (int wanted = 0; wanted <= 1 && use->piece != NULL && ours != NULL; wanted++)
    {
      const SandFormula *condition = wanted ? use->procedure->only_if : use->procedure->unless;

      if (condition != NULL && (condition->reads.others & ABOUT_TARGET) != 0
          && (condition->reads.others & (CUSTOM_READS_INPUT | CUSTOM_READS_OWNER (CUSTOM_OF_PIECES))) == 0
          && sand_formula_holds (condition, &use->context) != wanted
          && (use->context.audience & sand_side_get_audience (ours)) == sand_side_get_audience (ours))
        return FALSE;
    }

  return TRUE;
}

gboolean
custom_is_known (CustomUse *use)
{
  SandSide *ours = (SandSide *) custom_get_owner (use, CUSTOM_OF_SIDE);

  return ours == NULL || (sand_get_audience (use->target) & sand_side_get_audience (ours)) != 0;
}

gboolean
custom_is_able (CustomUse *use)
{
  const CustomProcedure *procedure = use->procedure;
  gboolean needs_piece = procedure->has_piece && !procedure->may_lack_piece;

  if ((procedure->has_target && use->target == NULL) || (needs_piece && use->piece == NULL))
    return FALSE;
  if (needs_piece
      && (sand_is_vehicle (use->piece) ? custom_count_guns (use) == 0
                                       : !sand_is_one_of (use->piece, procedure->kinds)))
    return FALSE;
  if ((procedure->only_if != NULL && !sand_formula_holds (procedure->only_if, &use->context))
      || (procedure->unless != NULL && sand_formula_holds (procedure->unless, &use->context)))
    return FALSE;

  return procedure->range == NULL
         || custom_read_fact (use, custom_table_facts, CUSTOM_OF_PIECE, CUSTOM_OF_TARGET,
                              procedure->range_input)
                .number
              <= custom_get_reach (use);
}

/* Whatever is aimed at a piece of another side is an attack, unless it is meant for a friend. */
static void
require_openness (CustomUse *use)
{
  SandPiece *occupant = custom_get_piece (use, CUSTOM_OF_TARGET);
  SandSide *ours = (SandSide *) custom_get_owner (use, CUSTOM_OF_SIDE);

  if (use->piece != NULL && sand_piece_get_side (occupant != NULL ? occupant : use->target) != ours
      && custom_choice (use->procedure->declared, FIELD_TARGET) != CUSTOM_AT_FRIEND)
    sand_attack_openly (use->r, use->piece, use->target);
  else
    sand_require (use->r, custom_is_known (use), NULL, N_ ("{target} is hidden from {piece}."), use->target,
                  SAND_ENTITY (ours));
}

/* Of several that act, each has its own range and its own sight, unless the umpire gives one for all. */
static void
require_range (CustomUse *use)
{
  SandResolution *r = use->r;
  int input = use->procedure->range_input;
  double reach = custom_get_reach (use), range;

  if (sand_matters_for_dice (use->request) || sand_has_argument (r, ARG_RANGE))
    {
      range =
        use->singly
          ? custom_read_fact (use, &custom_table_facts[0], CUSTOM_OF_PIECE, CUSTOM_OF_TARGET, input).number
          : sand_argument_number (r, ARG_RANGE);
      custom_confide (use);
      custom_require_range (r, use->piece, range, reach);
      sand_confide (r, SAND_EVERYONE);
    }
  if (!use->procedure->needs_sight)
    return;

  if (use->singly)
    sand_require (
      r,
      custom_read_fact (use, &custom_table_facts[1], CUSTOM_OF_PIECE, CUSTOM_OF_TARGET, input + 1).number > 0,
      NULL, N_ ("{piece} cannot see {target}."), use->piece, use->target);
  else
    sand_require_sight (r, NULL, use->piece, use->target);
}

static void
check_actor (CustomUse *use, SandPiece *first)
{
  if (use->piece != first)
    {
      check_piece (use);
      sand_require (use->r, sand_piece_get_side (use->piece) == sand_piece_get_side (first), NULL,
                    N_ ("{piece} is not on the same side as {other}."), use->piece, first);
    }
  if (use->piece != NULL && sand_is_vehicle (use->piece))
    sand_require (use->r, custom_count_guns (use) > 0, NULL, N_ ("{piece} has nothing to do that with."),
                  use->piece);
  if (use->target != NULL)
    require_openness (use);
  if (use->target != NULL && use->piece == first && sand_require_in_play (use->r, use->target))
    sand_require (use->r, custom_is_fair_target (use), NULL, N_ ("{target} is no target for {action}."),
                  use->target, use->procedure->action.label);
  require_conditions (use, TRUE);
  if (use->target != NULL && use->procedure->range != NULL)
    require_range (use);
}

/* What a condition reads is kept from those who may not know it, but makes no secret of the action. */
void
custom_check_actors (CustomUse *use)
{
  SandPiece *first = use->piece;

  use->singly = use->pieces != NULL;
  for (guint i = 0; i < (use->pieces != NULL ? use->pieces->len : 1); i++)
    {
      use->piece = use->pieces != NULL ? use->pieces->pdata[i] : first;
      check_actor (use, first);
      use->context.audience = SAND_EVERYONE;
    }
  use->piece = first;
  use->singly = FALSE;
}
