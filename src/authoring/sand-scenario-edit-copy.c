/* Copying a scenario's pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-scenario-edit-private.h"

/* "Lancers 2" and "lancers-2" both give the words before the number. */
static char *
dup_unnumbered (const char *words)
{
  gsize length = strlen (words);

  while (length > 0 && g_ascii_isdigit (words[length - 1]))
    length--;
  return length > 1 && strchr (" -", words[length - 1]) != NULL ? g_strndup (words, length - 1)
                                                                : g_strdup (words);
}

static void
note_names (SandScenarioEdit *self, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_hash_table_add (self->names, g_strdup (sand_get_name (sand_game_get_piece (game, i))));
}

/* The name of @piece with the first number after its own that no piece has, here or yet to arrive. */
static const char *
claim_name (SandScenarioEdit *self, SandPiece *piece)
{
  SandView *arrived = sand_parsed_scenario_get_arrivals (self->parsed)->view;
  g_autofree char *stem = dup_unnumbered (sand_get_name (piece));
  guint64 number = g_ascii_strtoull (sand_get_name (piece) + strlen (stem), NULL, 10);
  char *name = NULL;

  if (self->names == NULL)
    {
      self->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      note_names (self, arrived != NULL ? sand_view_get_game (arrived) : self->game);
    }
  for (number = CLAMP (number, 1, G_MAXINT); name == NULL || g_hash_table_contains (self->names, name);)
    {
      g_free (name);
      name = g_strdup_printf ("%s %" G_GUINT64_FORMAT, stem, ++number);
    }
  g_hash_table_add (self->names, name);
  return name;
}

static SandNode *copy_piece (SandScenarioEdit *self, SandPiece *piece, SandPoint by);

static SandNode *
copy_parts (SandScenarioEdit *self, SandPiece *whole, const SandProperty *parts)
{
  g_autoptr (GPtrArray) members = sand_piece_dup_referrers (whole, parts->link);
  SandNode *list = sand_node_new_sequence ();
  guint n_added = self->added->len;

  for (guint i = 0; i < members->len; i++)
    if (sand_scenario_edit_get_node (self, members->pdata[i]) != NULL)
      sand_node_append (list, copy_piece (self, members->pdata[i], (SandPoint){ 0, 0 }));
  g_ptr_array_set_size (self->added, (int) n_added);
  return list;
}

static SandNode *
copy_piece (SandScenarioEdit *self, SandPiece *piece, SandPoint by)
{
  const SandNode *original = sand_scenario_edit_get_node (self, piece);
  g_autofree char *stem = dup_unnumbered (sand_get_id (piece));
  const char *name = claim_name (self, piece);
  SandNode *copy = sand_node_new_mapping ();
  g_autofree char *unwritten = NULL;

  sand_scenario_edit_insert_id (self, copy, stem);
  unwritten = sand_word_to_title (sand_node_lookup_text (copy, "id"));
  if (sand_node_lookup (original, "name") != NULL
      || (sand_piece_get_whole (piece) == NULL && !g_str_equal (unwritten, name)))
    sand_node_insert (copy, "name", sand_node_new_text (name));
  for (guint i = 0; i < sand_node_get_length (original); i++)
    {
      g_autofree char *key = sand_word_normalize (sand_node_get_key (original, i)->text);
      const SandProperty *property = sand_find_property (piece, sand_key_named (key));

      if (g_str_equal (key, "at"))
        sand_node_insert (copy, key, sand_scenario_edit_new_shifted_place (self, piece, by));
      else if (g_str_equal (key, sand_piece_get_role_name (piece, SAND_ROLE_OUTLINE))
               && sand_has (piece, KEY_AREA))
        sand_node_insert (copy, key, sand_scenario_edit_new_shifted_area (self, piece, by));
      else if (property != NULL && property->link != NULL)
        sand_node_insert (copy, key, copy_parts (self, piece, property));
      else if (!sand_words_include ("id name", key)
               && property != sand_kind_get_number_property (sand_get_kind (piece)))
        sand_node_insert (copy, key, sand_node_ref (sand_node_get_item (original, i)));
    }
  return copy;
}

static gboolean
is_on_map (SandScenarioEdit *self, SandPoint point)
{
  return sand_game_get_board (self->game) == NULL
         || sand_board_contains (sand_game_get_board (self->game), point);
}

/* How far copy number @n of a body is from it: along its row as far as the table goes, and then in ranks
 * behind. */
static SandPoint
find_place_in_ranks (SandScenarioEdit *self, SandPiece *leader, double frontage, guint n)
{
  SandPoint origin = { 0, 0 };
  guint in_rank = 1;
  SandBox box;

  sand_piece_get_box (leader, &box);
  while (in_rank <= n
         && is_on_map (self, sand_point_advance (box.centre, box.facing + 90, (in_rank + 0.4) * frontage)))
    in_rank++;
  origin = sand_point_advance (origin, box.facing + 180,
                               floor ((double) n / in_rank)
                                 * (sand_scenario_edit_is_on_grid (self) ? 1 : box.depth + 2 * SAND_ROW_GAP));
  return sand_point_advance (origin, box.facing + 90, n % in_rank * frontage);
}

void
sand_scenario_edit_duplicate (SandScenarioEdit *self, GPtrArray *pieces, guint n_copies)
{
  g_autoptr (GPtrArray) written = sand_scenario_edit_dup_written (self, pieces);
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();
  double frontage = 0;

  for (guint i = 0; i < written->len; i++)
    {
      frontage += sand_scenario_edit_get_frontage (self, written->pdata[i]);
      g_ptr_array_add (copies, sand_node_new_sequence ());
    }

  /* They are numbered along the row, though written from the end of the text. */
  for (guint n = 1; n <= n_copies; n++)
    for (guint i = written->len; i-- > 0;)
      sand_node_append (
        copies->pdata[i],
        copy_piece (self, written->pdata[i],
                    find_place_in_ranks (self, written->pdata[written->len - 1], frontage, n)));
  for (guint i = 0; i < written->len; i++)
    {
      g_autofree char *list = g_strdup (sand_parsed_scenario_get_path (self->parsed, written->pdata[i]));
      char *position = strrchr (list, '/');

      *position = '\0';
      sand_yaml_editor_insert (self->yaml_editor, list,
                               (guint) g_ascii_strtoull (position + strlen ("/#"), NULL, 10) + 1,
                               copies->pdata[i]);
    }
}
