/* undo, redo, amend, branches and restore.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"

static SandHistory *
get_history (SandSave *save)
{
  return sand_game_get_history (sand_save_get_game (save));
}

static SandExit
move_in_history (const char *path, gboolean back, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (path, SAND_SAVE_THIS_FILE, error);
  g_autofree char *headline = NULL;
  SandStep *step;

  if (save == NULL)
    return SAND_EXIT_FAILED;

  step = back ? sand_history_peek_undo (get_history (save)) : sand_history_peek_redo (get_history (save));
  if (step == NULL)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           back ? _ ("There is nothing to undo.") : _ ("There is nothing to redo."));
      return SAND_EXIT_FAILED;
    }

  if (back)
    sand_history_undo (get_history (save));
  else
    sand_history_redo (get_history (save));
  if (!sand_save_flush (save, error))
    return SAND_EXIT_FAILED;

  headline = sand_step_is_correction (step) ? sand_format (N_ ("The correction of step {number}"),
                                                           sand_node_lookup_text (step->arguments, "step"))
                                            : sand_step_dup_headline (step);
  sand_print (back ? _ ("Undone: %s") : _ ("Redone: %s"), headline);
  return SAND_EXIT_DONE;
}

SandExit
sand_cli_undo (const SandInvocation *invocation, GError **error)
{
  return move_in_history (invocation->words[0], TRUE, error);
}

SandExit
sand_cli_redo (const SandInvocation *invocation, GError **error)
{
  return move_in_history (invocation->words[0], FALSE, error);
}

static SandNode *
node_from_typed (const char *text)
{
  g_autofree char *typed = g_strstrip (g_utf8_make_valid (text, -1));

  return sand_node_new_text (*typed != '\0' ? typed : NULL);
}

static gboolean
give_facts (SandCorrection *correction, char **words, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autofree char *word = g_utf8_make_valid (words[i], -1);
      g_auto (GStrv) pair = sand_word_split_assignment (word, seen, error);

      if (pair == NULL)
        return FALSE;
      sand_correction_set_fact (correction, sand_correction_get_index (correction), pair[0],
                                node_from_typed (pair[1]));
    }

  return TRUE;
}

static gboolean
settle (SandCorrection *correction, const SandDoubt *doubt, const char *answer)
{
  if (g_str_equal (answer, "drop"))
    sand_correction_set_dropped (correction, doubt->index, TRUE);
  else if (doubt->type == SAND_DOUBT_OBJECTION && g_str_equal (answer, "allow"))
    sand_correction_allow (correction, doubt->index);
  else if (doubt->type == SAND_DOUBT_DICE && g_str_equal (answer, "roll"))
    sand_correction_throw_roll (correction, doubt->index, doubt->roll->key);
  else if (doubt->type == SAND_DOUBT_DICE)
    sand_correction_type_roll (correction, doubt->index, doubt->roll->key, answer);
  else if (doubt->type == SAND_DOUBT_FACT)
    sand_correction_set_fact (correction, doubt->index, doubt->argument->property.name,
                              node_from_typed (answer));
  else
    return FALSE;

  return TRUE;
}

/* Each is STEP=ANSWER, and settles the first doubt that is left about that step. */
static gboolean
give_answers (SandCorrection *correction, char **answers, GError **error)
{
  for (guint i = 0; answers != NULL && answers[i] != NULL; i++)
    {
      g_autofree char *answer = g_utf8_make_valid (answers[i], -1);
      g_auto (GStrv) pair = g_strsplit (answer, "=", 2);
      GArray *doubts = sand_correction_preview (correction)->doubts;
      guint64 number = 0;
      guint found = 0;

      if (g_strv_length (pair) != 2 || !g_ascii_string_to_unsigned (pair[0], 10, 1, G_MAXUINT, &number, NULL))
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("Write “%s” as STEP=ANSWER."),
                       answer);
          return FALSE;
        }

      while (found < doubts->len && g_array_index (doubts, SandDoubt, found).index + 1 != number)
        found++;
      if (found == doubts->len || !settle (correction, &g_array_index (doubts, SandDoubt, found), pair[1]))
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” answers no question that there is."),
                       answer);
          return FALSE;
        }
    }

  return TRUE;
}

static SandCorrection *
build_correction (SandGame *game, const SandInvocation *invocation, GError **error)
{
  guint length = sand_history_get_length (sand_game_get_history (game));
  gboolean amends = invocation->words[2] != NULL || invocation->dice != NULL;
  g_autoptr (SandCorrection) correction = NULL;
  guint64 number = 0;

  if (!sand_cli_read_number ("STEP", invocation->words[1], 0, G_MAXUINT, &number, error))
    return NULL;
  if (amends == invocation->drop)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give the step’s new facts or dice, or else --drop."));
      return NULL;
    }
  if (number == 0 || number > length)
    {
      g_autofree char *message = sand_format (NP_ ("There is no step {number}: the game has {n} step.",
                                                   "There is no step {number}: the game has {n} steps."),
                                              (guint) number, length);

      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, message);
      return NULL;
    }

  correction = sand_correction_new (game, number - 1);
  sand_correction_set_dropped (correction, number - 1, invocation->drop);
  sand_correction_set_dice (correction, number - 1, invocation->dice);
  if (invocation->force)
    {
      sand_correction_allow_all (correction);
      sand_correction_throw_own_rolls (correction);
    }

  return give_facts (correction, invocation->words + 2, error)
             && give_answers (correction, invocation->answers, error)
           ? g_steal_pointer (&correction)
           : NULL;
}

static const char *
advise (const SandDoubt *doubt, guint corrected)
{
  if (doubt->type == SAND_DOUBT_DICE)
    return doubt->index == corrected
             ? N_ ("Give the result with --dice, or let the program throw with --answer {number}=roll.")
             : N_ ("Give the result with --answer {number}=RESULT, or answer “roll” or “drop”.");
  if (doubt->type == SAND_DOUBT_FACT)
    return N_ ("Give it with --answer {number}=VALUE, or answer “drop”.");

  return doubt->index == corrected ? NULL : N_ ("To take that step out too, add --answer {number}=drop.");
}

static gboolean
check (SandCorrection *correction, GError **error)
{
  g_autoptr (GError) doubts = NULL;
  g_autofree char *advice = NULL;
  const SandDoubt *first;
  const char *msgid;

  if (sand_correction_check (correction, &doubts))
    return TRUE;

  first = &g_array_index (sand_correction_preview (correction)->doubts, SandDoubt, 0);
  msgid = advise (first, sand_correction_get_index (correction));
  advice = msgid != NULL ? sand_format (msgid, first->index + 1) : NULL;
  g_set_error (error, doubts->domain, doubts->code, "%s%s%s", doubts->message, advice != NULL ? "\n" : "",
               advice != NULL ? advice : "");
  return FALSE;
}

static void
print_correction (SandView *view, const SandCorrectionPreview *preview, guint number)
{
  g_autofree char *prefix = g_strdup_printf ("%u. ", number);
  g_autofree char *later =
    sand_format (NP_ ("{n} later step is kept.", "{n} later steps are kept."), preview->n_later);

  if (preview->amended != NULL)
    sand_print_step (view, preview->amended, prefix);
  else
    sand_print (_ ("Step %u is dropped."), number);

  sand_print ("\n%s", later);
  sand_print ("%s", sand_step_has_news (preview->notice) ? _ ("Change on the table:")
                                                         : _ ("Nothing changes on the table."));
  sand_print_lines (view, preview->notice);
}

SandExit
sand_cli_amend (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save =
    sand_cli_open (invocation->words[0], invocation->preview ? SAND_SAVE_READ : SAND_SAVE_THIS_FILE, error);
  g_autoptr (SandCorrection) correction =
    save != NULL ? build_correction (sand_save_get_game (save), invocation, error) : NULL;
  g_autoptr (SandView) view = NULL;

  if (correction == NULL || !check (correction, error))
    return SAND_EXIT_FAILED;
  if (!invocation->preview && !(sand_correction_keep (correction, error) && sand_save_flush (save, error)))
    return SAND_EXIT_FAILED;

  view = sand_view_new_for_umpire (sand_save_get_game (save));
  if (invocation->json)
    sand_print_json (sand_json_from_correction (view, correction));
  else
    print_correction (view, sand_correction_preview (correction), sand_correction_get_index (correction) + 1);

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_branches (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = sand_cli_open (invocation->words[0], SAND_SAVE_READ, error);
  g_autoptr (GArray) branches = save != NULL ? sand_history_dup_branches (get_history (save)) : NULL;

  if (branches == NULL)
    return SAND_EXIT_FAILED;

  if (invocation->json)
    sand_print_json (sand_json_from_branches (branches));
  else if (branches->len == 0)
    sand_print ("%s", _ ("Nothing has been set aside."));

  for (guint i = 0; !invocation->json && i < branches->len; i++)
    {
      const SandBranch *branch = &g_array_index (branches, SandBranch, i);
      g_autofree char *extent = sand_branch_describe (branch);
      g_autofree char *headline = branch->last != NULL ? sand_step_dup_headline (branch->last) : NULL;

      sand_print ("%-6u %s%s%s", branch->id, extent, headline != NULL ? " · " : "",
                  headline != NULL ? headline : "");
    }

  return SAND_EXIT_DONE;
}

SandExit
sand_cli_restore (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandSave) save = NULL;
  g_autofree char *extent = NULL;
  SandBranch branch;
  guint64 id = 0;

  save = sand_cli_open (invocation->words[0], SAND_SAVE_THIS_FILE, error);
  if (save == NULL)
    return SAND_EXIT_FAILED;
  if (!g_ascii_string_to_unsigned (invocation->words[1], 10, 0, G_MAXUINT, &id, NULL)
      || !sand_history_find_branch (get_history (save), id, &branch))
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                   _ ("No line of play “%s” has been set aside. “branches” lists those that have."),
                   invocation->words[1]);
      return SAND_EXIT_FAILED;
    }

  sand_history_restore (get_history (save), id);
  if (!sand_save_flush (save, error))
    return SAND_EXIT_FAILED;

  extent = sand_branch_describe (&branch);
  sand_print (_ ("Restored: %s"), extent);
  sand_print ("%s", _ ("The line of play that this replaces has been set aside in its turn."));
  return SAND_EXIT_DONE;
}
