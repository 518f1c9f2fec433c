/* Taking one of a rule set’s actions, and telling its outcome.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-private.h"
#include "sand-custom-run.h"

#define give_result(use, ...) give_result_phrase (use, SAND_PHRASE (__VA_ARGS__))

static GString *
add_names (CustomUse *use, guint first, GString *names)
{
  for (guint i = first; use->pieces != NULL && i < use->pieces->len; i++)
    if (sand_is_known_to_all (use->pieces->pdata[i]))
      g_string_append_printf (names, "%s%s", names->len > 0 ? " + " : "",
                              sand_get_name (SAND_PIECE (use->pieces->pdata[i])));
  return names;
}

/* Several that act are named together. */
static SandArg
name_actors (CustomUse *use, GString *names)
{
  if (use->pieces == NULL || use->pieces->len < 2)
    return sand_arg_entity (use->piece != NULL ? use->piece : use->target);

  return add_names (use, 0, names)->len > 0 ? sand_arg_text (names->str) : sand_arg_entity (use->piece);
}

static void
headline_deed (CustomUse *use)
{
  const char *action = use->procedure->action.label;
  g_autoptr (GString) names = g_string_new (NULL);

  if (use->piece != NULL && use->target != NULL)
    sand_headline (use->r, N_ ("{action}, {piece} on {target}"), action, name_actors (use, names),
                   use->target);
  else if (use->piece != NULL || use->target != NULL)
    sand_headline (use->r, N_ ("{action}, {piece}"), action, name_actors (use, names));
  else
    sand_headline (use->r, "{text}", action);
}

/* The result of a roll that read a secret would give that away, so the others learn only that it was made. */
static void
give_result_phrase (CustomUse *use, const char *msgid, const SandArg *args)
{
  if (use->context.audience == use->witnesses)
    {
      sand_headline_phrase (use->r, msgid, args);
      return;
    }

  headline_deed (use);
  custom_confide (use);
  sand_add_line (use->r, SAND_LINE_NEWS, NULL, msgid, args);
}

static void
tell_result (CustomUse *use, const char *outcome, const char *sequel)
{
  g_autofree char *result = g_strjoin (" · ", outcome, sequel, NULL);
  const char *action = use->procedure->action.label;
  g_autoptr (GString) names = g_string_new (NULL);

  /* The piece that a headline names first is the one whose dice the history shows. */
  if (use->piece != NULL && use->target != NULL && sand_is_known_to_all (use->piece)
      && add_names (use, 1, names)->len > 0)
    give_result (use, N_ ("{action}, {piece} + {others} on {target}: {result}"), action, use->piece,
                 names->str, use->target, result);
  else if (use->piece != NULL && use->target != NULL)
    give_result (use, N_ ("{action}, {piece} on {target}: {result}"), action, name_actors (use, names),
                 use->target, result);
  else if (use->piece != NULL || use->target != NULL)
    give_result (use, N_ ("{action}, {piece}: {result}"), action, name_actors (use, names), result);
  else
    give_result (use, N_ ("{action}: {result}"), action, result);
}

static void
tell_successes (CustomUse *use, int successes)
{
  const char *action = use->procedure->action.label;

  if (use->target != NULL)
    give_result (use,
                 NP_ ("{action}, {piece} on {target}: {n} hit", "{action}, {piece} on {target}: {n} hits"),
                 action, use->piece, use->target, successes);
  else
    give_result (use, NP_ ("{action}, {piece}: {n} success", "{action}, {piece}: {n} successes"), action,
                 use->piece, successes);
}

static void
tell (CustomUse *use, const SandChoice *word, int number, const char *sequel)
{
  const CustomProcedure *procedure = use->procedure;
  g_autofree char *count = NULL;

  if (word != NULL)
    tell_result (use, word->label, sequel);
  else if (procedure->outcome >= 0 && procedure->action.outcomes != NULL)
    tell_result (use, _ ("No result"), sequel);
  else if (procedure->outcome < 0)
    headline_deed (use);
  else if (procedure->sort == CUSTOM_TEST && use->piece != NULL)
    tell_successes (use, number);
  else
    {
      const CustomStep *step = &procedure->steps[procedure->outcome];

      count =
        step->id != NULL ? g_strdup_printf ("%s %d", step->label, number) : g_strdup_printf ("%d", number);
      tell_result (use, count, sequel);
    }
}

static void
breach (CustomUse *use, int successes)
{
  SandPiece *structure = sand_aim_at_structure (use->r, use->target);

  if (structure == NULL)
    return;

  use->target = structure;
  tell_successes (use, successes);
  sand_confide (use->r, use->witnesses);
  sand_damage_structure (use->r, structure,
                         successes * use->procedure->steps[use->procedure->breaches].breaches);
}

static void
conclude (const CustomRun *run, CustomUse *use, SandDatum outcome)
{
  const CustomProcedure *procedure = use->procedure;
  const SandChoice *words = run->at_structure ? NULL : procedure->action.outcomes;
  int index = words != NULL && outcome.word != NULL ? sand_choices_find (words, outcome.word) : -1;
  int number = sand_round_down (outcome.number);

  if (index >= 0)
    sand_outcome (use->r, &words[index]);
  else if (words != NULL)
    sand_outcome (use->r, &custom_no_result);
  else if (procedure->outcome >= 0)
    sand_outcome_int (use->r, number);
  if (run->for_odds)
    return;

  use->context.audience = run->audience & use->witnesses;
  sand_confide (use->r, use->witnesses);
  if (run->at_structure)
    breach (use, number);
  else if (sand_keeps_working (use->r))
    tell (use, index >= 0 ? &words[index] : NULL, number, run->sequel);
}

void
custom_run_action (SandResolution *r)
{
  CustomUse use = custom_use (sand_resolution_get_request (r));
  const CustomProcedure *procedure = use.procedure;
  g_autoptr (GPtrArray) pieces = procedure->several ? sand_request_dup_actors (use.request) : NULL;
  CustomRun run = { .for_odds = sand_wants_odds (r),
                    .at_structure =
                      procedure->breaches >= 0 && sand_argument_choice (r, ARG_AIM) == SAND_AIM_STRUCTURE };
  SandEntity *actor;
  SandDatum outcome;

  use.r = r;
  use.pieces = pieces;
  custom_check_actors (&use);
  if (run.for_odds && procedure->outcome < 0)
    return;
  use.witnesses = custom_find_witnesses (&use);
  sand_confide (r, use.witnesses);
  if (use.piece == NULL)
    custom_spend (r, NULL, procedure->action.name, !procedure->is_free);
  for (guint i = 0; (actor = custom_get_nth_owner (&use, CUSTOM_OF_PIECES, i)) != NULL; i++)
    custom_spend (r, (SandPiece *) actor, procedure->action.name, !procedure->is_free);

  use.context.audience = use.witnesses;
  outcome = custom_run_steps (&run, &use);
  if (!run.has_stated_odds)
    conclude (&run, &use, outcome);
}
