/* Reading a line after the start of a saved game: a step, a correction, or a move about the history.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"

static gboolean
read_number (SandNode *record, const char *key, guint least, guint greatest, guint *number)
{
  const char *text = sand_node_lookup_text (record, key);
  guint64 read;

  if (text == NULL || least > greatest
      || !g_ascii_string_to_unsigned (text, 10, least, greatest, &read, NULL))
    return FALSE;

  *number = (guint) read;
  return TRUE;
}

/* With the game as it stood before step @first. Leaves the changes made of those steps that it adds. */
static gboolean
read_replacements (SandGame *game, SandNode *list, guint first, GPtrArray *steps, SandProblems *problems)
{
  SandHistory *history = sand_game_get_history (game);
  guint replaced = first - 1;

  for (guint i = 0; i < sand_node_get_length (list); i++)
    {
      SandNode *node = sand_node_get_item (list, i);
      SandStep *step;

      if (!read_number (node, "replaces", replaced + 1, sand_history_get_length (history), &replaced)
          || (step = sand_journal_read_step (game, node, problems)) == NULL)
        return FALSE;

      step->earlier = g_object_ref (sand_history_get_step (history, replaced - 1));
      step->amended = sand_node_lookup (node, "amended") != NULL;
      g_ptr_array_add (steps, step);
    }

  return TRUE;
}

static gboolean
read_correction (SandGame *game, SandNode *record, SandProblems *problems)
{
  SandHistory *history = sand_game_get_history (game);
  SandNode *told = sand_node_lookup (record, "notice");
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (SandStep) notice = NULL;
  gboolean whole;
  guint first;

  if (!read_number (record, "amend", 1, sand_history_get_length (history), &first) || told == NULL
      || sand_node_get_length (sand_node_lookup (told, "changes")) > 0
      || (notice = sand_journal_read_step (game, told, problems)) == NULL)
    return FALSE;

  sand_history_rewind (history, first - 1);
  whole = read_replacements (game, sand_node_lookup (record, "steps"), first, steps, problems);
  for (guint i = steps->len; i-- > 0;)
    sand_step_revert (steps->pdata[i]);
  sand_history_wind_forward (history, first - 1);

  if (whole)
    sand_history_correct (history, first - 1, steps, notice);
  return whole;
}

static gboolean
make_move (SandGame *game, SandNode *record, SandProblems *problems)
{
  SandHistory *history = sand_game_get_history (game);
  guint number;

  if (sand_node_lookup (record, "do") != NULL)
    {
      g_autoptr (SandStep) step = sand_journal_read_step (game, record, problems);

      if (step != NULL)
        sand_history_push (history, step);
      return step != NULL;
    }

  if (sand_node_lookup (record, "undo") != NULL)
    return sand_history_undo (history);
  if (sand_node_lookup (record, "redo") != NULL)
    return sand_history_redo (history);
  if (read_number (record, "restore", 0, G_MAXUINT, &number))
    return sand_history_restore (history, number);
  if (!read_number (record, "go-to", 0, G_MAXUINT, &number))
    return read_correction (game, record, problems);

  sand_history_go_to (history, number);
  return TRUE;
}

gboolean
sand_journal_read_move (SandGame *game, SandNode *record, SandProblems *problems)
{
  if (make_move (game, record, problems))
    return TRUE;

  if (sand_problems_count_errors (problems) == 0)
    sand_problems_error (problems, NULL, _ ("This line is no step, and nothing else that is possible here."));
  return FALSE;
}
