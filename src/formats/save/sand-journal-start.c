/* Reading the header and the starting pieces of a saved game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-journal.h"
#include "sand-piece-reader.h"
#include "sand-rules-setup.h"

/* More than this, and it is no use to name them. */
#define MOST_NAMED 10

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
read_header (SandJournalCursor *cursor, SandNode *header, guint *n_pieces)
{
  static const SandProperty count = { "pieces", .type = SAND_VALUE_INTEGER, .max = SAND_MAX_PIECES };
  g_autoptr (SandValue) pieces =
    sand_property_read (&count, sand_node_lookup (header, "pieces"), NULL, cursor->problems);
  const char *seed_text = sand_node_lookup_text (header, "seed");
  SandNode *sides = sand_node_lookup (header, "sides");
  SandGame *game;
  guint64 seed;

  if (pieces == NULL || sand_node_is_null (sand_node_lookup (header, "sandtable"))
      || sand_node_lookup (header, "rules") == NULL || sand_node_lookup_text (header, "source") == NULL
      || seed_text == NULL || !g_ascii_string_to_unsigned (seed_text, 10, 0, G_MAXUINT64, &seed, NULL)
      || sand_node_get_length (sides) == 0 || sand_node_get_length (sides) > SAND_MAX_SIDES)
    {
      sand_problems_error (cursor->problems, NULL, _ ("This is not a saved game."));
      return NULL;
    }

  *n_pieces = sand_value_get_int (pieces);
  game = sand_setup_game (sand_node_lookup (header, "rules"),
                          sand_node_lookup (sand_node_lookup (header, "scenario"), "rule-set"), seed,
                          cursor->problems);

  for (guint i = 0; game != NULL && i < sand_node_get_length (sides); i++)
    add_entity (game, sand_node_get_item (sides, i), FALSE, cursor->problems);

  return game;
}

static void
read_values (SandJournalCursor *cursor, SandAnyEntity entity, SandNode *values, guint line)
{
  g_autoptr (SandStep) step = NULL;

  if (sand_journal_cursor_has_failed (cursor))
    return;

  step = sand_step_new (NULL);
  sand_piece_reader_read_values (step, entity.base, values, "", cursor->problems);
  sand_piece_reader_check (entity.base, values, cursor->problems);
  if (sand_journal_cursor_has_failed (cursor))
    cursor->line = line;
}

/* Pieces may name each other in any order, so all must exist before any has values. */
static void
read_pieces (SandJournalCursor *cursor, SandGame *game, SandNode *header, guint n_pieces, GPtrArray *changed)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_node_unref);
  guint header_line = cursor->line;

  while (records->len < n_pieces && !sand_journal_cursor_has_failed (cursor))
    {
      gboolean is_changed;
      SandNode *record = sand_journal_cursor_read (cursor, &is_changed);

      if (record == NULL)
        {
          if (!sand_journal_cursor_has_failed (cursor))
            sand_problems_error (cursor->problems, NULL,
                                 _ ("The file ends before all the starting pieces are there."));
          return;
        }

      record->line = cursor->line;
      g_ptr_array_add (records, record);
      add_entity (game, record, TRUE, cursor->problems);
      if (is_changed && !sand_journal_cursor_has_failed (cursor))
        g_ptr_array_add (changed, sand_game_get_piece (game, records->len - 1));
    }

  for (guint i = 0; i < records->len; i++)
    read_values (cursor, sand_game_get_piece (game, i), sand_node_lookup (records->pdata[i], "values"),
                 ((SandNode *) records->pdata[i])->line);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    read_values (cursor, sand_game_get_side (game, i),
                 sand_node_lookup (sand_node_get_item (sand_node_lookup (header, "sides"), i), "values"),
                 header_line);
  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    read_values (cursor, sand_game_get_entity (game, scope),
                 sand_node_lookup (header, sand_get_id (sand_game_get_entity (game, scope))), header_line);
}

/* For a game that was saved without numbers. */
static void
number_pieces (SandGame *game)
{
  g_autoptr (SandStep) step = sand_step_new (NULL);

  sand_step_number_first (step, game, sand_game_get_n_pieces (game));
}

static char *
describe_doubts (const char *file, gboolean header_changed, GPtrArray *pieces)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *header = NULL;
  g_autofree char *rest = NULL;

  if (header_changed)
    header =
      sand_format (N_ ("{file}:1: This line has been changed, so the briefings, the map, the sides and the "
                       "figures that the game started with are in doubt."),
                   file);

  for (guint i = 0; i < MIN (pieces->len, MOST_NAMED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", sand_get_name (pieces->pdata[i]));
  if (pieces->len > MOST_NAMED)
    g_string_append (names, ", …");
  if (pieces->len > 0)
    rest = sand_format (
      NP_ (
        "{file}: The line of {n} piece has been changed, so its starting values are in doubt: {names}.",
        "{file}: The lines of {n} pieces have been changed, so their starting values are in doubt: {names}."),
      file, pieces->len, names->str);

  if (header != NULL && rest != NULL)
    return g_strjoin ("\n", header, rest, NULL);
  return g_strdup (header != NULL ? header : rest);
}

gboolean
sand_journal_read_start (SandJournalCursor *cursor, const char *file, SandJournalStart *start)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  gboolean header_changed = FALSE;
  g_autoptr (SandNode) header = sand_journal_cursor_read (cursor, &header_changed);
  g_autoptr (SandGame) game = NULL;
  guint n_pieces = 0;

  if (!sand_journal_cursor_has_failed (cursor))
    game = read_header (cursor, header, &n_pieces);
  if (!sand_journal_cursor_has_failed (cursor))
    read_pieces (cursor, game, header, n_pieces, changed);
  if (sand_journal_cursor_has_failed (cursor))
    return FALSE;

  number_pieces (game);
  start->scenario = g_strdup (sand_node_lookup_text (header, "source"));
  start->format = (guint) g_ascii_strtod (sand_node_lookup_text (header, "sandtable"), NULL);
  start->doubts = describe_doubts (file, header_changed, changed);
  start->game = g_steal_pointer (&game);
  return TRUE;
}

void
sand_journal_start_clear (SandJournalStart *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->scenario, g_free);
  g_clear_pointer (&self->doubts, g_free);
}
