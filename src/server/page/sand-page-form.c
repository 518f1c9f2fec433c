/* A phone's form, and its rows of a sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-form.h"

#include "sand-page-private.h"
#include "sand-seats.h"

static const char *const verdicts[] = { [SAND_VERDICT_READY] = "ready",
                                        [SAND_VERDICT_ROLL] = "roll",
                                        [SAND_VERDICT_QUESTION] = "question",
                                        [SAND_VERDICT_OBJECTION] = "objection",
                                        [SAND_VERDICT_ERROR] = "error" };

static const char *const line_types[] = { [SAND_LINE_WORKING] = "working",
                                          [SAND_LINE_ROLL] = "roll",
                                          [SAND_LINE_NEWS] = "news",
                                          [SAND_LINE_OBJECTION] = "objection" };

SandNode *
sand_page_describe_lines (GPtrArray *lines)
{
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; i < lines->len; i++)
    {
      const SandLine *line = lines->pdata[i];
      SandNode *node = sand_append_mapping (list);
      SandNode *faces =
        line->roll != NULL && line->roll->faces != NULL ? sand_put_list (node, "faces") : NULL;

      sand_put_text (node, "type", line_types[line->type]);
      sand_put_new_text (node, "text", sand_line_translate (line));
      sand_put_new_text (node, "rule", sand_citation_dup_rule (line->citation));
      for (int j = 0; faces != NULL && j < sand_dice_count_thrown (&line->roll->dice, line->roll->faces); j++)
        sand_node_append (faces, sand_node_new_number (line->roll->faces[j]));
    }

  return list;
}

SandNode *
sand_page_describe_roll (const SandRoll *roll, gboolean is_readers)
{
  SandDice read = roll->dice;
  SandNode *node = sand_node_new_mapping ();
  int least, most;

  if (read.count == 1 && read.explodes == 0 && !sand_dice_is_draw (&read))
    {
      read.type = SAND_DICE_SUM;
      read.bonus = 0;
    }
  sand_dice_get_limits (&read, &least, &most);

  sand_put_text (node, "key", roll->key);
  sand_put_new_text (node, "name", sand_roll_dup_name (roll));
  sand_put_new_text (node, "dice", sand_dice_describe (&roll->dice));
  sand_put_text (node, "prompt", sand_dice_get_prompt (&roll->dice));
  sand_put_number (node, "count", roll->dice.count);
  sand_put_number (node, "least", least);
  sand_put_number (node, "most", most);
  sand_put_flag (node, "yours", is_readers);
  return node;
}

/* A script may leave out a yes or no that matters, but a person is asked for it. */
static const SandArgument *
find_question (SandRequest *request, const SandVerdict *verdict)
{
  const SandAction *action = sand_request_get_action (request);

  if (!sand_verdict_propagate (verdict, NULL))
    return sand_verdict_asks_another (verdict, request) ? NULL : verdict->question;

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (argument->property.type == SAND_VALUE_BOOLEAN && !argument->asked && argument->matters != NULL
          && sand_request_get (request, sand_key_named (argument->property.name)) == NULL
          && argument->matters (request))
        return argument;
    }

  return NULL;
}

static gboolean
has_field (SandView *view, SandRequest *request, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;

  if (sand_key_has_name (ARG_PIECE, property->name) || (property->flags & SAND_INTERNAL))
    return FALSE;
  if (!sand_view_is_umpire (view) && sand_key_has_name (ARG_SIDE, property->name)
      && !sand_action_takes_piece (sand_request_get_action (request)))
    return FALSE;
  if (argument->asked)
    return sand_request_was_given (request, sand_key_named (property->name));
  return argument->matters == NULL || argument->matters (request);
}

static void
put_fields (SandNode *node, SandView *view, SandRequest *request, const SandArgument *question)
{
  const SandAction *action = sand_request_get_action (request);
  SandNode *fields = sand_put_list (node, "fields");

  /* Whether an argument matters may follow from an earlier one that is missing. */
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (argument == question || has_field (view, request, argument))
        sand_put_flag (sand_node_append (fields, sand_page_describe_field (view, request, argument)),
                       "missing", argument == question);
      if (argument == question && sand_key_has_name (ARG_PIECE, argument->property.name))
        break;
    }
}

static const char *
get_seat_name (SandView *view, const char *id)
{
  SandPiece *piece = id != NULL ? sand_view_lookup_piece (view, id) : NULL;
  const SandSeat *seat = piece != NULL ? sand_piece_get_seat (piece)
                         : id != NULL  ? sand_game_lookup_seat (sand_view_get_game (view), id)
                                       : NULL;

  return seat != NULL ? seat->name : NULL;
}

/* Gives the name of the seat whose roll is next, if that is another's. */
static const char *
put_working (SandNode *node, SandView *view, const SandVerdict *verdict)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  const char *owner = NULL;

  for (guint i = 0; i < verdict->step->lines->len; i++)
    {
      SandLine *line = &g_array_index (verdict->step->lines, SandLine, i);

      if (!sand_view_is_among (view, line->audience))
        continue;

      if (i < verdict->n_settled)
        g_ptr_array_add (lines, line);
      else if (line->roll != NULL && line->roll == verdict->next_roll)
        {
          gboolean is_own = sand_view_owns_roll (view, line->roll);
          gboolean may_type =
            sand_view_is_umpire (view)
            || (is_own && i >= verdict->step->n_secret_lines && !sand_dice_is_draw (&line->roll->dice));

          owner = is_own ? NULL : get_seat_name (view, line->roll->piece);
          sand_put_text (sand_node_insert (node, "roll", sand_page_describe_roll (line->roll, may_type)),
                         "owner", owner);
        }
    }

  sand_node_insert (node, "working", sand_page_describe_lines (lines));
  return owner;
}

static void
put_odds (SandNode *node, SandRequest *request)
{
  g_autoptr (SandOdds) odds = sand_odds_new_promptly (request, NULL);
  SandNode *list = odds != NULL ? sand_put_list (node, "odds") : NULL;

  for (guint i = 0; odds != NULL && i < odds->chances->len; i++)
    {
      const SandChance *chance = &g_array_index (odds->chances, SandChance, i);
      SandNode *item = sand_append_mapping (list);

      sand_put_text (item, "label",
                     sand_action_get_outcome_label (sand_request_get_action (request), chance->outcome));
      sand_put_number (item, "chance", chance->probability);
    }
}

static SandNode *
describe (SandView *view, SandRequest *request, SandVerdict *verdict, gboolean proposes)
{
  const SandArgument *question =
    verdict->type != SAND_VERDICT_ERROR ? find_question (request, verdict) : NULL;
  gboolean asks_another = sand_verdict_asks_another (verdict, request);
  SandVerdictType type = asks_another ? SAND_VERDICT_READY : verdict->type;
  SandNode *node = sand_node_new_mapping ();
  const char *waits;

  if (question != NULL && type != SAND_VERDICT_OBJECTION)
    type = SAND_VERDICT_QUESTION;

  sand_put_text (node, "verdict", verdict->forbidden ? "forbidden" : verdicts[type]);
  sand_put_text (node, "message", type >= SAND_VERDICT_OBJECTION ? verdict->message : NULL);
  sand_put_new_text (node, "title", sand_page_dup_title (request, FALSE));
  sand_node_insert (node, "arguments", sand_page_describe_arguments (request));
  if (verdict->forbidden)
    sand_put_list (node, "fields");
  else
    put_fields (node, view, request, question);

  waits = put_working (node, view, verdict);
  if (asks_another)
    waits = get_seat_name (view, sand_get_id (verdict->question_for));
  if (proposes || (type == SAND_VERDICT_OBJECTION && !sand_view_is_umpire (view)))
    waits = _ ("Umpire");
  sand_put_text (node, "waits", waits);
  return node;
}

SandNode *
sand_page_describe_form (SandView *view, SandRequest *request, gboolean proposes)
{
  g_autoptr (SandVerdict) verdict = sand_request_preview (request);
  SandNode *node = describe (view, request, verdict, proposes);

  if (verdict->type == SAND_VERDICT_ROLL)
    put_odds (node, request);
  return node;
}

SandNode *
sand_page_describe_sheet (SandView *view)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  SandNode *node = sand_node_new_mapping (), *rows = sand_put_list (node, "rows");

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];
      const SandAction *action =
        sand_view_commands (view, piece) ? sand_prompt_get_expected (prompt, piece) : NULL;
      g_autoptr (SandRequest) request = NULL;
      g_autoptr (SandVerdict) verdict = NULL;
      SandNode *row;

      if (action == NULL || !(action->flags & SAND_ACTION_SHEET) || !sand_view_may_take (view, action, piece))
        continue;

      request = sand_request_new (sand_view_get_game (view), action);
      sand_request_set_asker (request, view);
      sand_request_set_piece (request, ARG_PIECE, piece);
      verdict = sand_request_preview (request);

      row = sand_append_mapping (rows);
      sand_put_text (row, "piece", sand_get_id (piece));
      sand_put_text (row, "action", action->name);
      sand_node_insert (row, "form", describe (view, request, verdict, FALSE));
    }

  return node;
}
