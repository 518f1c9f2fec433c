/* Rebuilding a game from the lines of its file, as far as they can be trusted, and saying what is lost.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-save.h"

/* How the header begins, and how the first line after the start does. Inside a string the quotes are escaped.
 */
#define HEADER_MARK "{\"sandtable\":" G_STRINGIFY (SAND_SAVE_FORMAT) ",\"rules\":"
#define STEP_MARK "{\"do\":"

#define FIRST_FORMAT_WITH_COPY 2

typedef struct
{
  const GString *text;
  const char *file;
  SandJournalReport *report;
  SandJournalCursor cursor;
  SandJournalStart start;
  gboolean mended;     /* one copy of the start has stood in for the other */
  gboolean steps_lost; /* the damage runs on from the second copy to wherever the steps were */
} Reader;

/* Takes @sentence. */
static void
tell (Reader *self, char *sentence)
{
  g_autofree char *earlier = g_steal_pointer (&self->report->notice);

  self->report->notice = earlier != NULL ? g_strjoin ("\n", earlier, sentence, NULL) : g_strdup (sentence);
  g_free (sentence);
}

/* The offset of @mark at or after @from, or else the end. A damaged file may hold zeros. */
static gsize
find (const GString *text, gsize from, const char *mark)
{
  const char *found =
    from < text->len ? memmem (text->str + from, text->len - from, mark, strlen (mark)) : NULL;

  return found != NULL ? (gsize) (found - text->str) : text->len;
}

static void
move_cursor (SandJournalCursor *cursor, gsize offset)
{
  for (; cursor->next < offset; cursor->next++)
    cursor->line += cursor->text->str[cursor->next] == '\n';
}

/* Where a second copy that is not @length bytes long ends, if it still has all its lines; or else 0. */
static gsize
find_end_by_lines (Reader *self)
{
  SandJournalCursor cursor = self->cursor;
  const char *line;
  gsize length;

  for (guint i = 0; i < self->cursor.n_records; i++)
    if (!sand_journal_cursor_skip (&cursor, &line, &length) || !cursor.finished || *line != '{'
        || g_str_has_prefix (line, STEP_MARK))
      return 0;

  return cursor.next;
}

/* The first copy is sound, and began at @first. */
static void
pass_second_copy (Reader *self, gsize first)
{
  const GString *text = self->text;
  gsize second = self->cursor.next, length = second - first, end = second + length;

  if (end <= text->len && memcmp (text->str + first, text->str + second, length) == 0)
    {
      move_cursor (&self->cursor, end);
      return;
    }

  /* The end of a line may be the very byte that is wrong, so its length is tried first. */
  if (end > text->len || (end < text->len && !g_str_has_prefix (text->str + end, STEP_MARK)))
    end = find_end_by_lines (self);

  self->report->rewritten = TRUE;
  self->mended = TRUE;
  self->steps_lost = end == 0;
  tell (
    self,
    sand_format (
      N_ ("{file}:{line}: The second copy of the game’s start differs from the first, which has been used."),
      self->file, self->cursor.line + 1));
  move_cursor (&self->cursor, end);
}

/* Has the second copy serve, if it is better than the first. */
static gboolean
try_second_copy (Reader *self, gsize first)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  SandJournalCursor cursor = { self->text, .problems = problems };
  g_auto (SandJournalStart) start = { 0 };

  move_cursor (&cursor, find (self->text, first + 1, HEADER_MARK));
  if (cursor.next == self->text->len || !sand_journal_read_start (&cursor, self->file, &start)
      || (start.doubts != NULL && self->start.game != NULL))
    return FALSE;

  sand_journal_start_clear (&self->start);
  self->start = start;
  start = (SandJournalStart){ 0 };
  sand_problems_free (self->cursor.problems);
  self->cursor = cursor;
  self->cursor.problems = g_steal_pointer (&problems);

  self->report->rewritten = TRUE;
  self->mended = self->start.doubts == NULL;
  if (self->mended)
    tell (self, sand_format (N_ ("{file}: The game’s start is damaged, so its second copy has been used."),
                             self->file));
  return TRUE;
}

static gboolean
read_start (Reader *self, GError **error)
{
  gsize first = self->cursor.next;
  gboolean read = sand_journal_read_start (&self->cursor, self->file, &self->start);

  if ((read && self->start.doubts == NULL) || !try_second_copy (self, first))
    {
      if (!read)
        {
          g_autofree char *failure = sand_journal_cursor_describe_failure (&self->cursor, self->file);

          g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, failure);
          return FALSE;
        }
      if (self->start.format >= FIRST_FORMAT_WITH_COPY)
        pass_second_copy (self, first);
    }

  self->report->format = self->start.format;
  self->report->rewritten |= self->start.format < SAND_SAVE_FORMAT || self->start.doubts != NULL;
  if (self->start.doubts != NULL)
    {
      self->report->state = SAND_JOURNAL_DAMAGED;
      tell (self, g_strdup (self->start.doubts));
    }
  return TRUE;
}

/* Gives the offset after the last line that was accepted. */
static gsize
read_moves (Reader *self, guint *n_records)
{
  for (;;)
    {
      gsize trusted = self->cursor.next;
      g_autoptr (SandNode) record = NULL;

      *n_records = self->cursor.n_records;
      record = sand_journal_cursor_read (&self->cursor, NULL);
      if (record == NULL || !sand_journal_read_move (self->start.game, record, self->cursor.problems))
        return trusted;
    }
}

/* The program writes no control character but a line's end, so where there are some, lines cannot be counted.
 */
static gboolean
is_legible (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) text[i] < ' ' && !g_ascii_isspace (text[i]))
      return FALSE;

  return TRUE;
}

/* Whether what follows @trusted could be one line that was being written when the program stopped. */
static gboolean
is_torn (Reader *self, gsize trusted)
{
  const char *rest = self->text->str + trusted + strspn (self->text->str + trusted, " \r\n");
  gsize length = self->text->str + self->text->len - rest;
  gsize after_seal = find (self->text, trusted, SAND_JOURNAL_SEAL) + strlen (SAND_JOURNAL_SEAL "01234567\"}");

  return !self->cursor.finished && *rest == '{' && is_legible (rest, length) && after_seal >= self->text->len;
}

static char *
describe_unreadable (Reader *self, gsize trusted)
{
  g_autofree char *size = g_format_size (self->text->len - trusted);
  g_autofree char *whole = g_format_size (self->text->len);

  return sand_format (
    N_ ("From there on the file is unreadable: {size} of {whole}. Many steps may be missing. The game "
        "has opened as it stood before that, and the file is unchanged."),
    size, whole);
}

static char *
describe_loss (Reader *self, gsize trusted)
{
  g_autofree char *failure = sand_journal_cursor_describe_failure (&self->cursor, self->file);
  guint n_dropped = 1;
  const char *line;
  gsize length;

  if (!self->cursor.finished || !is_legible (self->text->str + trusted, self->text->len - trusted))
    {
      g_autofree char *extent = describe_unreadable (self, trusted);

      return g_strjoin (" ", failure, extent, NULL);
    }

  while (sand_journal_cursor_skip (&self->cursor, &line, &length))
    n_dropped++;

  return sand_format (
    NP_ (
      "{failure} The game has opened as it stood before that, and {n} line has been dropped. The file is unchanged.",
      "{failure} The game has opened as it stood before that, and {n} lines have been dropped. The file is unchanged."),
    failure, n_dropped);
}

static void
report_loss (Reader *self, gsize trusted)
{
  if (!is_torn (self, trusted))
    {
      self->report->state = SAND_JOURNAL_DAMAGED;
      tell (self, describe_loss (self, trusted));
      return;
    }

  self->report->state = MAX (self->report->state, SAND_JOURNAL_TORN);
  tell (
    self,
    sand_format (
      N_ (
        "{file}:{line}: The last line was never finished, so it has been dropped. Every step before it is here."),
      self->file, self->cursor.line));
}

/* Format 1 has the same lines after its start, with the same checks, so only the start is written afresh. */
static void
read_rest (Reader *self, SandJournal *journal, GString *text)
{
  gsize first = self->cursor.next, trusted = first;
  guint n_records = self->cursor.n_records;

  if (self->report->rewritten)
    sand_journal_begin (journal, self->start.game, self->start.scenario);

  if (self->steps_lost)
    {
      self->report->state = SAND_JOURNAL_DAMAGED;
      tell (self, describe_unreadable (self, first));
    }
  else
    trusted = read_moves (self, &n_records);

  if (sand_journal_cursor_has_failed (&self->cursor))
    report_loss (self, trusted);
  if (self->mended && self->report->state == SAND_JOURNAL_WHOLE)
    tell (self, g_strdup (_ ("Nothing is lost.")));

  if (self->report->rewritten)
    {
      g_string_append_len (journal->text, text->str + first, (gssize) (trusted - first));
      g_string_free (text, TRUE);
    }
  else
    *journal =
      (SandJournal){ g_string_truncate (text, trusted), .scenario = g_strdup (self->start.scenario) };

  journal->n_records = n_records;
  if (journal->text->str[journal->text->len - 1] != '\n')
    g_string_append_c (journal->text, '\n');
}

SandGame *
sand_journal_read (SandJournal *self,
                   GString *text,
                   const char *file,
                   SandJournalReport *report,
                   GError **error)
{
  Reader reader = { text, file, report,
                    .cursor = { text, .next = g_str_has_prefix (text->str, "\xef\xbb\xbf") ? 3 : 0,
                                .problems = sand_problems_new (NULL) } };
  SandGame *game;

  *self = (SandJournal){ 0 };
  *report = (SandJournalReport){ 0 };

  if (read_start (&reader, error))
    read_rest (&reader, self, text);
  else
    g_string_free (text, TRUE);

  game = g_steal_pointer (&reader.start.game);
  sand_journal_start_clear (&reader.start);
  sand_problems_free (reader.cursor.problems);
  return game;
}
