/* A sheet's row in the umpire's words.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-wording.h"

#include "sand-call.h"

/* Takes @part. */
static void
add_part (GString *text, char *part)
{
  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append (text, part);
  g_free (part);
}

static SandGame *
get_game (SandSheetRow *row)
{
  return sand_get_game (sand_sheet_row_get_piece (row));
}

/* As the row's step recorded it, or as it stands, which a target that the game supplied still does. A switch
 * counts only if somebody has thrown it. */
static SandValue *
dup_fact (SandSheetRow *row, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  SandStep *taken = sand_sheet_row_get_taken (row);
  SandRequest *request;
  SandValue *value;

  if (taken != NULL
      && (property->type != SAND_VALUE_PIECE || sand_node_lookup (taken->arguments, property->name) != NULL))
    {
      g_autoptr (SandProblems) problems = sand_problems_new (NULL);
      SandNode *node = sand_node_lookup (taken->arguments, property->name);

      return node != NULL ? sand_property_read (property, node, get_game (row), problems) : NULL;
    }

  request = sand_sheet_row_get_request (row);
  if ((argument->matters != NULL && !argument->matters (request))
      || (property->type == SAND_VALUE_BOOLEAN
          && !sand_request_was_given (request, sand_key_named (property->name))))
    return NULL;

  value = sand_request_get (request, sand_key_named (property->name));
  return value != NULL ? sand_value_ref (value) : NULL;
}

char *
sand_sheet_row_dup_target (SandSheetRow *row)
{
  const SandAction *action = sand_sheet_row_get_action (row);
  int index = sand_action_find_argument (action, ARG_TARGET);
  g_autoptr (SandValue) id = index >= 0 ? dup_fact (row, &action->arguments[index]) : NULL;
  SandPiece *target = sand_game_lookup_piece (get_game (row), sand_value_get_text (id));

  /* A target that the game supplied is not recorded, and is supplied no longer once it has broken. */
  if (index >= 0 && target == NULL && sand_sheet_row_get_taken (row) != NULL)
    target = sand_game_lookup_piece (get_game (row),
                                     sand_message_get_piece (sand_sheet_row_get_taken (row)->headline, 1));
  return target != NULL ? sand_piece_dup_numbered_name (target) : g_strdup ("");
}

static char *
describe_fact (SandGame *game, const SandProperty *property, const SandValue *value)
{
  g_autofree char *shown = sand_property_display (property, value, game);

  if (property->type == SAND_VALUE_DISTANCE || property->type == SAND_VALUE_CHOICE)
    return g_steal_pointer (&shown);
  if (property->type == SAND_VALUE_BOOLEAN && sand_value_get_boolean (value))
    return g_strdup (_ (property->label));
  return sand_format (N_ ("{fact}: {value}"), sand_term (property->label), shown);
}

/* A fact at its default, or something that the game counts and finds none of. */
static gboolean
goes_without_saying (const SandArgument *argument, const SandValue *value)
{
  const SandProperty *property = &argument->property;
  g_autoptr (SandValue) initial = sand_property_dup_initial (property);

  if (initial != NULL)
    return sand_value_equal (value, initial);
  return argument->supply != NULL
         && (property->type == SAND_VALUE_INTEGER || property->type == SAND_VALUE_NUMBER)
         && sand_value_get_number (value) == 0;
}

char *
sand_sheet_row_dup_facts (SandSheetRow *row)
{
  const SandAction *action = sand_sheet_row_get_action (row);
  GString *text = g_string_new (NULL);

  for (guint i = 1; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];
      g_autoptr (SandValue) value = dup_fact (row, argument);

      if (value != NULL && !goes_without_saying (argument, value) && !argument->asked
          && !sand_key_has_name (ARG_TARGET, argument->property.name)
          && !sand_key_has_name (ARG_PIECES, argument->property.name))
        add_part (text, describe_fact (get_game (row), &argument->property, value));
    }
  return g_string_free (text, FALSE);
}

/* Whether the first number typed would be a distance that the rule can also do without. */
static gboolean
lacks_distance (SandSheetRow *row)
{
  const SandProperty *distance = sand_sheet_row_get_optional_distance (row);

  return distance != NULL
         && sand_request_get (sand_sheet_row_get_request (row), sand_key_named (distance->name)) == NULL;
}

static char *
describe_outcome (const SandAction *action, SandStep *step)
{
  if (step->outcome == NULL)
    return sand_step_dup_headline (step);
  if (action->outcomes != NULL || sand_action_find_argument (action, ARG_HITS) < 0)
    return g_strdup (sand_action_get_outcome_label (action, step->outcome));
  return sand_format (NP_ ("{n} hit", "{n} hits"), (int) g_ascii_strtoll (step->outcome, NULL, 10));
}

static char *
describe_question (const SandProperty *property)
{
  return property->type == SAND_VALUE_BOOLEAN ? g_strdup (_ (property->label))
                                              : sand_format (N_ ("{fact}?"), sand_term (property->label));
}

static char *
describe_roll (SandSheetRow *row, const SandRoll *roll)
{
  g_autofree char *dice = sand_dice_describe (&roll->dice);
  g_autofree char *name = sand_roll_dup_name (roll);

  if (g_strcmp0 (roll->piece, sand_get_id (sand_sheet_row_get_piece (row))) != 0)
    return sand_format (N_ ("{fact}: {value}"), name, dice);
  if (!g_str_equal (roll->purpose, sand_sheet_row_get_action (row)->label))
    return sand_format (N_ ("{fact}: {value}"), sand_term (roll->purpose), dice);
  return g_steal_pointer (&dice);
}

char *
sand_sheet_row_dup_state (SandSheetRow *row)
{
  const SandAction *action = sand_sheet_row_get_action (row);
  const SandVerdict *verdict;

  if (sand_sheet_row_get_taken (row) != NULL)
    return sand_sheet_row_get_taken (row)->outcome != NULL
             ? describe_outcome (action, sand_sheet_row_get_taken (row))
             : g_strdup (_ ("Done"));

  verdict = sand_sheet_row_get_verdict (row);
  if (verdict->type == SAND_VERDICT_OBJECTION || verdict->type == SAND_VERDICT_ERROR)
    return g_strdelimit (g_strdup (verdict->message), "\n", ' ');
  if (verdict->type == SAND_VERDICT_QUESTION)
    return verdict->question->property.type != SAND_VALUE_PIECE
             ? describe_question (&verdict->question->property)
             : g_strdup ("");
  if (verdict->type == SAND_VERDICT_ROLL && lacks_distance (row))
    return describe_question (sand_sheet_row_get_optional_distance (row));
  if (verdict->type == SAND_VERDICT_ROLL)
    return describe_roll (row, verdict->next_roll);
  if (sand_sheet_row_get_typed_roll (row) != NULL && action->outcomes == NULL)
    return sand_roll_describe (sand_sheet_row_get_typed_roll (row));
  if (verdict->step->outcome == NULL)
    return g_strdup ("");
  return verdict->n_settled > 0 && action->outcomes == NULL && g_str_equal (verdict->step->outcome, "0")
           ? sand_step_dup_headline (verdict->step)
           : describe_outcome (action, verdict->step);
}

char *
sand_sheet_row_dup_working (SandSheetRow *row)
{
  SandStep *taken = sand_sheet_row_get_taken (row);
  SandStep *step = taken != NULL ? taken : sand_sheet_row_get_verdict (row)->step;
  guint n_lines = taken != NULL ? taken->lines->len : sand_sheet_row_get_verdict (row)->n_settled;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    if (g_array_index (step->lines, SandLine, i).type != SAND_LINE_OBJECTION)
      add_part (text, sand_line_translate (&g_array_index (step->lines, SandLine, i)));
  return g_string_free (text, FALSE);
}

static char *
dup_asking_hint (SandSheetRow *row, const SandProperty *asked)
{
  const SandAction *action = sand_sheet_row_get_action (row);

  if (asked->type == SAND_VALUE_PIECE && *sand_sheet_row_get_text (row) == '\0')
    return sand_format (N_ ("Type a unit’s number and then its target’s. Space fills in {number}."),
                        sand_piece_get_number (sand_sheet_row_get_piece (row)));
  if (asked->type == SAND_VALUE_PIECE)
    return g_strdup (_ ("Type the target’s number, or = for that of the line before."));
  if (asked->type != SAND_VALUE_BOOLEAN)
    return sand_action_find_argument (action, ARG_HITS) >= 0
             ? sand_format (N_ ("{fact}: type it, or just the hits, as in 3h."), sand_term (asked->label))
             : sand_format (N_ ("{fact}: type it."), sand_term (asked->label));

  if (lacks_distance (row))
    return sand_format (N_ ("{question} Type Y or N, or the distance."), sand_term (asked->label));
  return sand_format (N_ ("{question} Type Y or N."), sand_term (asked->label));
}

char *
sand_sheet_row_dup_hint (SandSheetRow *row)
{
  const SandVerdict *verdict;
  g_autofree char *what = NULL;

  if (sand_sheet_row_get_taken (row) != NULL)
    return sand_step_dup_headline (sand_sheet_row_get_taken (row));

  verdict = sand_sheet_row_get_verdict (row);
  if (verdict->type == SAND_VERDICT_QUESTION)
    return dup_asking_hint (row, &verdict->question->property);
  if (verdict->message != NULL)
    return g_strdelimit (g_strdup (verdict->message), "\n", ' ');

  what = verdict->type == SAND_VERDICT_ROLL ? describe_roll (row, verdict->next_roll)
                                            : sand_step_dup_headline (verdict->step);
  if (verdict->type == SAND_VERDICT_ROLL && lacks_distance (row))
    return sand_format (N_ ("Type the distance first. Enter without one rolls {roll}"), what);
  return sand_format (verdict->type == SAND_VERDICT_ROLL
                        ? N_ ("{roll}. Type the result, or press Enter to roll.")
                        : N_ ("Enter: {result}"),
                      what);
}

char *
sand_sheet_dup_order (const SandAction *action, gboolean calls_hits)
{
  GString *text = g_string_new (NULL);
  gboolean rolls = sand_action_find_argument (action, ARG_HITS) >= 0;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (sand_argument_is_called (argument)
          && (argument->property.type == SAND_VALUE_PIECE ? argument->supply == NULL : !calls_hits))
        add_part (text, g_strdup (_ (argument->property.label)));
    }
  if (rolls)
    add_part (text, g_strdup (_ ("Hits")));
  return g_string_free (text, FALSE);
}

char *
sand_sheet_dup_news (SandStep *step)
{
  GString *text = g_string_new (NULL);

  add_part (text, sand_step_dup_headline (step));
  for (guint i = 0; i < step->lines->len; i++)
    if (g_array_index (step->lines, SandLine, i).type == SAND_LINE_NEWS)
      add_part (text, sand_line_translate (&g_array_index (step->lines, SandLine, i)));
  return g_string_free (text, FALSE);
}
