/* Rebuilding a game from the lines of its file, as far as they can be trusted.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-save.h"
#include "sand-setup.h"
#include "sand-yaml.h"

typedef struct
{
  SandJournal *journal;
  const char *file;
  gsize trusted; /* the length of the lines that have been accepted */
  gsize next;    /* where the line after the present one starts */
  guint line;
  gboolean finished; /* whether the present line has an end */
  SandProblems *problems;
} Reader;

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

/* Moves to the next line that is not blank. */
static gboolean
next_line (Reader *reader, const char **line, gsize *length)
{
  const GString *text = reader->journal->text;

  for (*length = 0; *length == 0 && reader->next < text->len; reader->line++)
    {
      const char *start = text->str + reader->next;
      const char *end = memchr (start, '\n', text->len - reader->next);

      reader->finished = end != NULL;
      reader->next = end != NULL ? (gsize) (end + 1 - text->str) : text->len;

      *line = start;
      *length = (end != NULL ? end : text->str + text->len) - start;
      while (*length > 0 && g_ascii_isspace (start[*length - 1]))
        (*length)--;
    }

  return *length > 0;
}

static gboolean
has_failed (Reader *reader)
{
  return sand_problems_count_errors (reader->problems) > 0;
}

/* NULL at the end of the text, or after reporting a problem. */
static SandNode *
next_record (Reader *reader)
{
  g_autoptr (SandNode) record = NULL;
  const char *line;
  gsize length;

  if (!next_line (reader, &line, &length))
    return NULL;

  record = *line == '{' ? sand_json_parse (line, length, reader->problems) : NULL;
  if (*line != '{' || (record != NULL && record->type != SAND_NODE_MAPPING))
    sand_problems_error (reader->problems, NULL,
                         reader->trusted == 0 ? _ ("This is not a saved game.")
                                              : _ ("This line is not part of a saved game."));
  else if (record != NULL && reader->trusted == 0)
    sand_setup_check_format (sand_node_lookup (record, "sandtable"), SAND_SAVE_FORMAT, reader->problems);

  if (!has_failed (reader) && is_sealed_wrongly (line, length, reader->journal->n_records))
    sand_problems_error (reader->problems, NULL,
                         _ ("This line has been changed, or one before it is missing."));

  return has_failed (reader) ? NULL : g_steal_pointer (&record);
}

static void
accept_line (Reader *reader)
{
  reader->trusted = reader->next;
  reader->journal->n_records++;
}

static char *
describe_failure (Reader *reader)
{
  const SandProblem *problem = sand_problems_get (reader->problems, 0);

  return g_strdup_printf ("%s:%u:%u: %s", reader->file, MAX (reader->line, 1), MAX (problem->column, 1),
                          problem->message);
}

static gboolean
add_entity (SandGame *game, SandNode *node, gboolean piece, SandProblems *problems)
{
  const char *id = sand_node_lookup_text (node, "id");
  const SandKind *kind =
    sand_schema_lookup_kind (sand_game_get_schema (game), sand_node_lookup_text (node, "kind"));

  if (!sand_id_is_valid (id)
      || (piece ? sand_game_lookup_piece (game, id) != NULL : sand_game_lookup_side (game, id) != NULL))
    sand_problems_error (problems, node, _ ("An id is missing, wrong or repeated."));
  else if (piece && kind == NULL)
    sand_problems_error (problems, node, _ ("“%s” is of no kind that this game has."), id);
  else if (piece)
    return sand_game_add_piece (game, kind, id) != NULL;
  else
    return sand_game_add_side (game, id) != NULL;

  return FALSE;
}

static SandGame *
read_header (Reader *reader, SandNode *header, guint *n_pieces)
{
  static const SandProperty count = { "pieces", .type = SAND_VALUE_INTEGER, .max = SAND_MAX_PIECES };
  g_autoptr (SandValue) pieces =
    sand_property_read (&count, sand_node_lookup (header, "pieces"), NULL, reader->problems);
  const char *seed_text = sand_node_lookup_text (header, "seed");
  SandNode *sides = sand_node_lookup (header, "sides");
  SandGame *game;
  guint64 seed;

  if (pieces == NULL || sand_node_lookup (header, "sandtable") == NULL
      || sand_node_lookup (header, "rules") == NULL || sand_node_lookup_text (header, "source") == NULL
      || seed_text == NULL || !g_ascii_string_to_unsigned (seed_text, 10, 0, G_MAXUINT64, &seed, NULL)
      || sand_node_get_length (sides) == 0 || sand_node_get_length (sides) > SAND_MAX_SIDES)
    {
      sand_problems_error (reader->problems, NULL, _ ("This is not a saved game."));
      return NULL;
    }

  *n_pieces = sand_value_get_int (pieces);
  reader->journal->scenario = g_strdup (sand_node_lookup_text (header, "source"));
  game = sand_setup_game (sand_node_lookup (header, "rules"),
                          sand_node_lookup (sand_node_lookup (header, "scenario"), "rule-set"), seed,
                          reader->problems);

  for (guint i = 0; game != NULL && i < sand_node_get_length (sides); i++)
    add_entity (game, sand_node_get_item (sides, i), FALSE, reader->problems);

  return game;
}

static void
read_values (Reader *reader, gpointer entity, SandNode *values, guint line)
{
  g_autoptr (SandStep) step = NULL;

  if (has_failed (reader))
    return;

  step = sand_step_new (NULL);
  sand_muster_values (step, entity, values, "", reader->problems);
  sand_muster_check (entity, values, reader->problems);
  if (has_failed (reader))
    reader->line = line;
}

/* Pieces may name each other in any order, so all must exist before any has values. */
static void
read_start (Reader *reader, SandGame *game, SandNode *header, guint n_pieces)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_node_unref);
  guint header_line = reader->line;

  while (records->len < n_pieces && !has_failed (reader))
    {
      SandNode *record = next_record (reader);

      if (record == NULL)
        {
          if (!has_failed (reader))
            sand_problems_error (reader->problems, NULL,
                                 _ ("The file ends before all the starting pieces are there."));
          return;
        }

      record->line = reader->line;
      g_ptr_array_add (records, record);
      add_entity (game, record, TRUE, reader->problems);
      accept_line (reader);
    }

  for (guint i = 0; i < records->len; i++)
    read_values (reader, sand_game_get_piece (game, i), sand_node_lookup (records->pdata[i], "values"),
                 ((SandNode *) records->pdata[i])->line);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    read_values (reader, sand_game_get_side (game, i),
                 sand_node_lookup (sand_node_get_item (sand_node_lookup (header, "sides"), i), "values"),
                 header_line);
  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    read_values (reader, sand_game_get_entity (game, scope),
                 sand_node_lookup (header, sand_get_id (sand_game_get_entity (game, scope))), header_line);
}

static gboolean
replay (SandGame *game, SandNode *record, SandProblems *problems)
{
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (SandStep) step = NULL;

  if (sand_node_lookup (record, "do") != NULL)
    {
      step = sand_journal_read_step (game, record, problems);
      if (step != NULL)
        sand_history_push (history, step);
      return step != NULL;
    }

  if (sand_node_lookup (record, "undo") != NULL
        ? sand_history_undo (history)
        : sand_node_lookup (record, "redo") != NULL && sand_history_redo (history))
    return TRUE;

  sand_problems_error (problems, NULL,
                       _ ("This line is no step, and no undo or redo that is possible here."));
  return FALSE;
}

static void
read_steps (Reader *reader, SandGame *game)
{
  for (;;)
    {
      g_autoptr (SandNode) record = next_record (reader);

      if (record == NULL || !replay (game, record, reader->problems))
        return;

      accept_line (reader);
    }
}

static char *
describe_loss (Reader *reader)
{
  g_autofree char *failure = describe_failure (reader);
  guint line = reader->line, n_dropped = 1;
  const char *start;
  gsize length;

  if (!reader->finished)
    return sand_format (
      N_ (
        "{file}:{line}: The last line was never finished, so it has been dropped. Every step before it is here."),
      reader->file, line);

  while (next_line (reader, &start, &length))
    n_dropped++;

  return sand_format (
    NP_ (
      "{failure} The game has opened as it stood before that, and {n} line has been dropped. The file is unchanged.",
      "{failure} The game has opened as it stood before that, and {n} lines have been dropped. The file is unchanged."),
    failure, n_dropped);
}

SandGame *
sand_journal_read (SandJournal *self,
                   GString *text,
                   const char *file,
                   SandJournalState *state,
                   char **notice,
                   GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  Reader reader = { self, file, .next = g_str_has_prefix (text->str, "\xef\xbb\xbf") ? 3 : 0,
                    .problems = problems };
  g_autoptr (SandNode) header = NULL;
  g_autoptr (SandGame) game = NULL;
  guint n_pieces = 0;

  *self = (SandJournal){ .text = text };

  header = next_record (&reader);
  if (!has_failed (&reader))
    game = read_header (&reader, header, &n_pieces);
  if (!has_failed (&reader))
    {
      accept_line (&reader);
      read_start (&reader, game, header, n_pieces);
    }
  if (has_failed (&reader))
    {
      g_autofree char *failure = describe_failure (&reader);

      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, failure);
      return NULL;
    }

  read_steps (&reader, game);
  *state = !has_failed (&reader) ? SAND_JOURNAL_WHOLE
           : reader.finished     ? SAND_JOURNAL_DAMAGED
                                 : SAND_JOURNAL_TORN;
  *notice = has_failed (&reader) ? describe_loss (&reader) : NULL;

  g_string_truncate (text, reader.trusted);
  if (text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');
  return g_steal_pointer (&game);
}
