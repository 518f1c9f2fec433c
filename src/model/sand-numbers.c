/* Pieces' numbers, and finding a piece by one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

int
sand_piece_get_number (SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), 0);

  return sand_value_get_int (sand_entity_get_slot (SAND_ENTITY (piece), SAND_SLOT_NUMBER));
}

char *
sand_piece_dup_numbered_name (SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  int number = sand_piece_get_number (piece);
  const char *name = sand_get_name (piece), *space = strrchr (name, ' ');

  /* "Prisoner 77" says it already. */
  if (number <= 0 || (space != NULL && sand_parse_piece_number (space + 1) == number))
    return g_strdup (name);
  /* "19 1st Foot" would read as the 191st. */
  return g_strdup_printf (g_ascii_isdigit (*name) ? "%d · %s" : "%d %s", number, name);
}

const SandProperty *
sand_kind_get_number_property (const SandKind *kind)
{
  return sand_kind_get_property (kind, SAND_SLOT_NUMBER);
}

int
sand_parse_piece_number (const char *text)
{
  guint64 number;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 1, SAND_MAX_PIECE_NUMBER, &number, NULL)
           ? (int) number
           : 0;
}

SandPiece *
sand_game_lookup_number (SandGame *game, int number)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  GPtrArray *holders = sand_game_get_numbered (game, number);

  return holders != NULL ? holders->pdata[0] : NULL;
}

SandPiece *
sand_piece_find_same_number (SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  GPtrArray *holders = sand_game_get_numbered (sand_get_game (piece), sand_piece_get_number (piece));

  return holders != NULL && holders->len > 1 ? holders->pdata[holders->pdata[0] == piece] : NULL;
}

SandPiece *
sand_game_find_piece (SandGame *game, const char *text)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandPiece *piece = sand_game_lookup_piece (game, text);

  return piece != NULL ? piece : sand_game_lookup_number (game, sand_parse_piece_number (text));
}

SandPiece *
sand_view_find_piece (SandView *view, const char *text)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  SandPiece *piece = sand_view_lookup_piece (view, text);

  if (piece == NULL)
    piece = sand_game_lookup_number (sand_view_get_game (view), sand_parse_piece_number (text));
  return sand_view_shows (view, piece) ? piece : NULL;
}

/* A part, such as a wagon, need not say its kind. */
static void
note_promises (SandSchema *schema, const SandNode *node, GHashTable *numbers)
{
  const SandKind *kind = sand_schema_lookup_kind (schema, sand_node_lookup_text (node, "kind"));
  int number = sand_parse_piece_number (
    sand_node_lookup_text (node, kind != NULL ? sand_kind_get_number_property (kind)->name : "number"));
  int id = sand_parse_piece_number (sand_node_lookup_text (node, "id"));

  if (number > 0)
    g_hash_table_add (numbers, GINT_TO_POINTER (number));
  if (id > 0)
    g_hash_table_add (numbers, GINT_TO_POINTER (id));
  for (guint i = 0; i < sand_node_get_length (node); i++)
    note_promises (schema, sand_node_get_item (node, i), numbers);
}

GHashTable *
sand_game_dup_promised_numbers (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandEntity *scenario = sand_game_get_entity (game, SAND_SCOPE_SCENARIO);
  SandValue *events = sand_has (scenario, KEY_EVENTS) ? sand_get (scenario, KEY_EVENTS) : NULL;
  GHashTable *numbers = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < sand_value_get_length (events); i++)
    note_promises (sand_game_get_schema (game),
                   sand_value_get_tree (sand_value_get_field (sand_value_get_item (events, i), FIELD_BRING)),
                   numbers);

  return numbers;
}
