/* One run of a rule: its course, its arguments, and what it says.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

void
sand_resolution_init (SandResolution *r,
                      SandGame *game,
                      SandRequest *request,
                      SandStep *step,
                      SandRunMode mode,
                      gboolean recording)
{
  *r = (SandResolution){ .game = game,
                         .request = request,
                         .step = step,
                         .mode = mode,
                         .recording = recording,
                         .audience = SAND_EVERYONE };
}

void
sand_resolution_clear (SandResolution *r)
{
  g_free (r->error);
  g_clear_pointer (&r->leftovers, g_array_unref);
  g_clear_slist (&r->done_in_round, NULL);
  g_clear_pointer (&r->occurrences, g_hash_table_unref);
  g_clear_pointer (&r->first_changes, g_hash_table_unref);
}

static gboolean
completes_last_step (SandResolution *r)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (r->game));

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->completes_last_step != NULL && chapter->completes_last_step (r))
        return TRUE;
    }

  return FALSE;
}

void
sand_resolution_check (SandResolution *r)
{
  const SandAction *action = r->request->action;

  r->n_withheld_reads = sand_game_count_withheld_reads (r->game);
  if (!(action->flags & SAND_ACTION_UMPIRE) && sand_get_boolean (r->game, KEY_OVER))
    sand_require (r, completes_last_step (r), NULL, N_ ("The game is over."));

  if (action->check != NULL)
    action->check (r,
                   sand_action_takes_piece (action) ? sand_request_get_piece (r->request, ARG_PIECE) : NULL);
}

void
sand_resolution_run (SandResolution *r)
{
  sand_resolution_check (r);
  r->n_withheld_reads = sand_game_count_withheld_reads (r->game);
  if (r->error == NULL)
    r->request->action->run (r);
}

static void
conclude (SandResolution *r)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (r->game));

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->react != NULL)
        chapter->react (r);
    }
  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->conclude != NULL)
        chapter->conclude (r);
    }
}

void
sand_resolution_finish (SandResolution *r)
{
  GStrv dice = r->request->dice;

  if (r->error != NULL || r->question != NULL)
    return;

  r->audience = SAND_EVERYONE;
  sand_settle (r);
  conclude (r);
  sand_resolution_number (r, 0, FALSE);
  sand_count_rolls (r);

  if (dice != NULL && dice[r->n_dice_used] != NULL && (r->n_objections == 0 || r->request->forced))
    sand_refuse (
      r,
      NP_ ("“{result}” is left over: this took {n} roll.", "“{result}” is left over: this took {n} rolls."),
      dice[r->n_dice_used], r->n_rolls);
}

void
sand_resolution_doubt (SandResolution *r)
{
  if (!r->unsure)
    r->n_settled = r->step->lines->len;
  r->unsure = TRUE;
}

void
sand_resolution_fail (SandResolution *r, char *message)
{
  if (r->error == NULL)
    r->error = message;
  else
    g_free (message);

  sand_resolution_doubt (r);
}

SandGame *
sand_resolution_get_game (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, NULL);

  return r->game;
}

SandRequest *
sand_resolution_get_request (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, NULL);

  return r->request;
}

gboolean
sand_has_argument (SandResolution *r, SandAnyKey key)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return r->request != NULL && sand_action_find_argument (r->request->action, key) >= 0
         && sand_request_get (r->request, key) != NULL;
}

SandValue *
sand_argument (SandResolution *r, SandAnyKey key)
{
  g_return_val_if_fail (r != NULL, NULL);

  SandValue *value = sand_request_get (r->request, key);

  if (value == NULL && !r->unsure)
    {
      r->question = &r->request->action->arguments[sand_action_find_argument (r->request->action, key)];
      sand_resolution_doubt (r);
    }

  return value;
}

gboolean
sand_argument_boolean (SandResolution *r, const SandBooleanKey *key)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return sand_value_get_boolean (sand_argument (r, key));
}

int
sand_argument_int (SandResolution *r, const SandIntKey *key)
{
  g_return_val_if_fail (r != NULL, 0);

  return sand_value_get_int (sand_argument (r, key));
}

double
sand_argument_number (SandResolution *r, SandNumericKey key)
{
  g_return_val_if_fail (r != NULL, 0);

  return sand_value_get_number (sand_argument (r, key.number));
}

int
sand_argument_choice (SandResolution *r, const SandChoiceKey *key)
{
  g_return_val_if_fail (r != NULL, 0);

  int index = sand_value_get_choice (sand_argument (r, key));

  return MAX (index, 0);
}

int
sand_ask_owner (SandResolution *r, SandPiece *piece, const SandChoiceKey *key)
{
  g_return_val_if_fail (r != NULL, 0);

  int index = sand_action_find_argument (r->request->action, key);

  if (r->oracle != NULL)
    {
      const SandArgument *question = &r->request->action->arguments[index];

      if (!g_ptr_array_find (r->oracle->answers, question, NULL))
        g_ptr_array_add (r->oracle->answers, (gpointer) question);
      return MAX (0, sand_value_get_choice (sand_request_get (r->request, key)));
    }

  if (!r->unsure && sand_request_get (r->request, key) == NULL)
    r->question_for = piece;
  else if (sand_request_was_given (r->request, key) && !r->request->answers[index].by_owner
           && !sand_request_answers_for (r->request, piece))
    r->request->usurped = &r->request->action->arguments[index];

  return sand_argument_choice (r, key);
}

const char *
sand_argument_text (SandResolution *r, const SandTextKey *key)
{
  g_return_val_if_fail (r != NULL, NULL);

  return sand_value_get_text (sand_argument (r, key));
}

SandPoint
sand_argument_point (SandResolution *r, const SandPointKey *key)
{
  g_return_val_if_fail (r != NULL, ((SandPoint){ 0 }));

  return sand_value_get_position (sand_argument (r, key), r->game);
}

SandPiece *
sand_argument_piece (SandResolution *r, const SandPieceKey *key)
{
  g_return_val_if_fail (r != NULL, NULL);

  return sand_game_lookup_piece (r->game, sand_value_get_text (sand_argument (r, key)));
}

SandSide *
sand_argument_side (SandResolution *r, const SandSideKey *key)
{
  g_return_val_if_fail (r != NULL, NULL);

  return sand_game_lookup_side (r->game, sand_value_get_text (sand_argument (r, key)));
}

GPtrArray *
sand_argument_dup_pieces (SandResolution *r, const SandCompoundKey *key)
{
  g_return_val_if_fail (r != NULL, NULL);

  SandValue *ids = sand_argument (r, key);
  GPtrArray *pieces = g_ptr_array_new ();
  guint64 visit = sand_game_begin_visit (r->game);

  for (guint i = 0; i < sand_value_get_length (ids); i++)
    {
      SandPiece *piece = sand_game_lookup_piece (r->game, sand_value_get_text (sand_value_get_item (ids, i)));

      if (piece != NULL && sand_entity_visit (SAND_ENTITY (piece), visit))
        g_ptr_array_add (pieces, piece);
    }

  return pieces;
}

static SandAudience
find_audience (SandResolution *r, const SandArg *args)
{
  SandAudience audience = r->audience;

  for (; args != NULL && args->type != SAND_ARG_END; args++)
    if (args->type == SAND_ARG_ENTITY && args->pointer != NULL)
      audience &= sand_get_audience ((gpointer) args->pointer);

  return audience;
}

void
sand_add_line (SandResolution *r,
               SandLineType type,
               const char *citation,
               const char *msgid,
               const SandArg *args)
{
  g_return_if_fail (r != NULL);

  SandLine line = { .type = type };

  if (!r->recording)
    return;

  line.audience = find_audience (r, args);
  line.citation = g_strdup (citation);
  line.message = sand_message_new (msgid, args);
  g_array_append_val (r->step->lines, line);
}

void
sand_announce_phrase (SandResolution *r,
                      SandWeight weight,
                      const char *citation,
                      const char *msgid,
                      const SandArg *args)
{
  g_return_if_fail (r != NULL);

  sand_add_line (r, SAND_LINE_NEWS, citation, msgid, args);
  if (r->recording)
    g_array_index (r->step->lines, SandLine, r->step->lines->len - 1).weight = weight;
}

gboolean
sand_require_phrase (SandResolution *r,
                     gboolean condition,
                     const char *citation,
                     const char *msgid,
                     const SandArg *args)
{
  g_return_val_if_fail (r != NULL, FALSE);

  if (!condition && !r->unsure && sand_game_count_withheld_reads (r->game) == r->n_withheld_reads)
    {
      r->n_objections++;
      sand_add_line (r, SAND_LINE_OBJECTION, citation, msgid, args);
    }

  return condition;
}

void
sand_refuse_phrase (SandResolution *r, const char *msgid, const SandArg *args)
{
  g_return_if_fail (r != NULL);

  if (!r->unsure)
    sand_resolution_fail (r, sand_format_phrase (msgid, args));
}

void
sand_headline_phrase (SandResolution *r, const char *msgid, const SandArg *args)
{
  g_return_if_fail (r != NULL);

  /* A secret deed's is kept in the game. */
  if (!r->recording && r->doer == NULL)
    return;

  g_clear_pointer (&r->step->headline, sand_message_unref);
  r->step->headline = sand_message_new (msgid, args);
  r->step->audience = find_audience (r, args);
}

SandAudience
sand_confide (SandResolution *r, SandAudience audience)
{
  g_return_val_if_fail (r != NULL, SAND_UMPIRE_ONLY);

  SandAudience earlier = r->audience;

  r->audience = audience;
  return earlier;
}

gboolean
sand_is_confided (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return r->audience != SAND_EVERYONE;
}

void
sand_mark_ruling (SandResolution *r)
{
  g_return_if_fail (r != NULL);

  r->step->ruling = TRUE;
}

static gboolean
state_outcome (SandResolution *r, const char *name, int number)
{
  if (!r->has_outcome || r->mode != SAND_RUN_TRIAL)
    {
      r->has_outcome = TRUE;
      r->outcome = name;
      r->outcome_number = number;
    }

  return r->mode == SAND_RUN_TRIAL;
}

gboolean
sand_outcome (SandResolution *r, const SandChoice *outcome)
{
  g_return_val_if_fail (r != NULL, FALSE);
  g_return_val_if_fail (outcome != NULL, FALSE);

  return state_outcome (r, outcome->name, 0);
}

gboolean
sand_outcome_int (SandResolution *r, int outcome)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return state_outcome (r, NULL, outcome);
}

char *
sand_step_dup_objections (SandStep *step, guint n_lines)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = line->type == SAND_LINE_OBJECTION ? sand_line_translate (line) : NULL;
      g_autofree char *rule = text != NULL ? sand_citation_dup_rule (line->citation) : NULL;

      if (text != NULL)
        g_string_append_printf (all, "%s%s", all->len > 0 ? "\n" : "", text);
      if (rule != NULL)
        g_string_append_printf (all, " (%s)", rule);
    }

  return g_string_free (all, FALSE);
}

int
sand_explain_modifier (SandResolution *r, const char *citation, SandArg reason, int amount)
{
  g_return_val_if_fail (r != NULL, 0);

  if (amount != 0)
    sand_explain (r, citation, amount > 0 ? N_ ("{reason}: +{amount}") : N_ ("{reason}: −{amount}"), reason,
                  ABS (amount));

  return amount;
}

gboolean
sand_require_present (SandResolution *r, SandPiece *piece, gboolean present)
{
  g_return_val_if_fail (r != NULL, FALSE);

  return sand_require (r, present, NULL, N_ ("{piece} is out of the game."), piece);
}
