/* Reading the lines of a saved game one by one, and testing their checks.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-rules-setup.h"
#include "sand-save.h"

static gboolean
is_sealed_wrongly (const char *line, gsize length, guint number)
{
  gsize seal = strlen (SAND_JOURNAL_SEAL), tail = seal + strlen ("01234567\"}");
  char digits[9];

  if (length <= tail || memcmp (line + length - tail, SAND_JOURNAL_SEAL, seal) != 0)
    return FALSE;

  sand_journal_sum (line, length - tail, number, digits);
  return memcmp (line + length - tail + seal, digits, 8) != 0;
}

gboolean
sand_journal_cursor_skip (SandJournalCursor *self, const char **line, gsize *length)
{
  const GString *text = self->text;

  for (*length = 0; *length == 0 && self->next < text->len; self->line++)
    {
      const char *start = text->str + self->next;
      const char *end = memchr (start, '\n', text->len - self->next);

      self->finished = end != NULL;
      self->next = end != NULL ? (gsize) (end + 1 - text->str) : text->len;

      *line = start;
      *length = (end != NULL ? end : text->str + text->len) - start;
      while (*length > 0 && g_ascii_isspace (start[*length - 1]))
        (*length)--;
    }

  return *length > 0;
}

gboolean
sand_journal_cursor_has_failed (SandJournalCursor *self)
{
  return sand_problems_count_errors (self->problems) > 0;
}

SandNode *
sand_journal_cursor_read (SandJournalCursor *self, gboolean *changed)
{
  g_autoptr (SandNode) record = NULL;
  gboolean is_first = self->n_records == 0, wrong;
  const char *line;
  gsize length;

  if (!sand_journal_cursor_skip (self, &line, &length))
    return NULL;

  record = *line == '{' ? sand_json_parse (line, length, self->problems) : NULL;
  if (*line != '{' || (record != NULL && record->type != SAND_NODE_MAPPING))
    sand_problems_error (self->problems, NULL,
                         is_first ? _ ("This is not a saved game.")
                                  : _ ("This line is not part of a saved game."));
  else if (record != NULL && is_first)
    sand_setup_check_format (sand_node_lookup (record, "sandtable"), SAND_SAVE_FORMAT, self->problems);
  if (sand_journal_cursor_has_failed (self))
    return NULL;

  wrong = is_sealed_wrongly (line, length, self->n_records++);
  if (changed != NULL)
    *changed = wrong;
  else if (wrong)
    {
      sand_problems_error (self->problems, NULL,
                           _ ("This line has been changed, or one before it is missing."));
      return NULL;
    }

  return g_steal_pointer (&record);
}

char *
sand_journal_cursor_describe_failure (SandJournalCursor *self, const char *file)
{
  const SandProblem *problem = sand_problems_get (self->problems, 0);

  return g_strdup_printf ("%s:%u:%u: %s", file, MAX (self->line, 1), MAX (problem->column, 1),
                          problem->message);
}
