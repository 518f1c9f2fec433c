/* Carrying out an import. Pieces are measured and seated once they are in a game, so it takes two edits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-edit.h"

#include "sand-scenario-edit-private.h"
#include "sand-seating.h"

typedef struct
{
  SandGame *game;
  GHashTable *changes; /* by a piece's id */
  GHashTable *formations;
} Moves;

static const char *
get_id (const SandImportRow *row)
{
  return sand_node_lookup_text (row->piece, "id");
}

static SandValue *
get_seats (SandGame *game)
{
  return sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_SEATS);
}

static SandNode *
find_change (const Moves *moves, SandPiece *piece, const char *key)
{
  return piece != NULL ? sand_node_lookup (g_hash_table_lookup (moves->changes, sand_get_id (piece)), key)
                       : NULL;
}

/* A formation that is renamed whole keeps its seat. */
static SandValue *
follow_group (SandValue *group, const char *side, gpointer data)
{
  const Moves *moves = data;
  g_autofree char *key = sand_formation_dup_key (side, sand_value_get_text (group)), *new_key = NULL;
  GPtrArray *members = g_hash_table_lookup (moves->formations, key);
  const SandNode *name;

  if (members == NULL || members->len == 0)
    return sand_value_ref (group);
  for (guint i = 0; i < members->len; i++)
    if (find_change (moves, members->pdata[i], "group") == NULL
        && find_change (moves, members->pdata[i], "side") == NULL)
      return sand_value_ref (group);

  name = find_change (moves, members->pdata[0], "group");
  if (sand_node_is_null (name) || find_change (moves, members->pdata[0], "side") != NULL)
    return NULL;
  new_key = sand_formation_dup_key (side, name->text);
  if (g_hash_table_contains (moves->formations, new_key))
    return NULL;
  g_hash_table_insert (moves->formations, g_steal_pointer (&new_key), g_ptr_array_new ());
  return sand_value_new_text (name->text);
}

static SandValue *
follow_piece (SandValue *text, const char *side, gpointer data)
{
  const Moves *moves = data;

  return find_change (moves, sand_game_find_piece (moves->game, sand_value_get_text (text)), "side") == NULL
           ? sand_value_ref (text)
           : NULL;
}

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  const char *first = (*(SandImportRow *const *) a)->path, *second = (*(SandImportRow *const *) b)->path;

  return strlen (first) != strlen (second) ? (int) strlen (second) - (int) strlen (first)
                                           : strcmp (second, first);
}

/* Makes the change at @index of each row that has so many, and says whether any has. A second edit to one
 * piece would have the whole text read again. */
static gboolean
write_changes (SandScenarioEdit *edit, GPtrArray *rows, guint index)
{
  gboolean any = FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      const SandImportRow *row = rows->pdata[i];
      g_autofree char *path = NULL;

      if (index >= sand_node_get_length (row->changes))
        continue;
      path = g_strjoin ("/", row->path, sand_node_get_key (row->changes, index)->text, NULL);
      if (sand_node_is_null (sand_node_get_item (row->changes, index)))
        sand_yaml_editor_remove (edit->yaml_editor, path);
      else
        sand_yaml_editor_set (edit->yaml_editor, path,
                              sand_node_ref (sand_node_get_item (row->changes, index)));
      any = TRUE;
    }
  return any;
}

static void
update_pieces (SandScenarioEdit *edit, SandImportResult *result)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GHashTable) changes = g_hash_table_new (g_str_hash, g_str_equal),
                         formations = sand_game_dup_formations (edit->game);
  g_autoptr (SandValue) seating = NULL;

  for (guint i = 0; i < result->rows->len; i++)
    if (sand_node_get_length (((SandImportRow *) result->rows->pdata[i])->changes) > 0)
      g_ptr_array_add (rows, result->rows->pdata[i]);
  g_ptr_array_sort (rows, compare_last_first);
  for (guint i = 0; i < rows->len; i++)
    g_hash_table_insert (changes, (gpointer) get_id (rows->pdata[i]),
                         ((SandImportRow *) rows->pdata[i])->changes);
  for (guint index = 0; write_changes (edit, rows, index);)
    index++;
  if (get_seats (edit->game) == NULL)
    return;
  seating = sand_seating_filter (get_seats (edit->game), follow_group, follow_piece,
                                 &(Moves){ edit->game, changes, formations });
  sand_scenario_edit_set_seats (edit, seating);
}

static void
name_sides (SandScenarioEdit *edit, SandImportResult *result)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];
      SandSide *side = row->army != NULL
                         ? sand_game_lookup_side (edit->game, sand_node_lookup_text (row->piece, "side"))
                         : NULL;
      g_autofree char *path = NULL;

      if (side == NULL || !g_hash_table_add (named, side))
        continue;
      path = g_strdup_printf ("sides/#%u/name", sand_side_get_index (side));
      if (sand_parsed_scenario_lookup (edit->parsed, path) != NULL)
        sand_yaml_editor_set (edit->yaml_editor, path, sand_node_new_text (row->army));
    }
}

static SandParsedScenario *
write_pieces (SandImportResult *result, SandParsedScenario *parsed, GPtrArray *ids, GError **error)
{
  g_autoptr (SandScenarioEdit) edit = sand_scenario_edit_new (parsed);
  g_autoptr (SandNode) pieces = sand_node_new_sequence ();
  g_autofree char *earlier = g_strdup_printf ("imports/#%d", result->earlier);

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];

      if (row->leader != NULL)
        sand_node_append (pieces, sand_node_ref (row->leader));
      if (row->piece != NULL && row->path == NULL)
        sand_node_append (pieces, sand_node_ref (row->piece));
    }
  for (guint i = 0; i < sand_node_get_length (pieces); i++)
    g_ptr_array_add (ids, g_strdup (sand_node_lookup_text (sand_node_get_item (pieces, i), "id")));
  update_pieces (edit, result);
  name_sides (edit, result);
  if (sand_node_get_length (pieces) > 0)
    sand_yaml_editor_insert (edit->yaml_editor, "pieces", G_MAXUINT, g_steal_pointer (&pieces));
  if (result->record != NULL && result->earlier >= 0)
    sand_yaml_editor_set (edit->yaml_editor, earlier, sand_node_ref (result->record));
  else if (result->record != NULL)
    sand_scenario_edit_append (edit, "imports", sand_node_ref (result->record));
  return sand_scenario_edit_finish (edit, error);
}

/* Seats */

/* The id of the seat of @side that has @name, which is added to @seating if there is none. */
static char *
claim_seat (SandValue **seating, SandSide *side, const char *name, GHashTable *ids)
{
  g_autoptr (SandValue) before = NULL;
  const char *id;

  for (guint i = 0; i < sand_value_get_length (*seating); i++)
    {
      const SandValue *seat = sand_value_get_item (*seating, i);
      const char *written = sand_value_get_text (sand_value_get_field (seat, FIELD_NAME));

      id = sand_value_get_text (sand_value_get_field (seat, FIELD_ID));
      if (g_strcmp0 (sand_value_get_text (sand_value_get_field (seat, FIELD_SIDE)), sand_get_id (side)) == 0
          && (sand_word_matches (name, id) || (written != NULL && sand_word_matches (name, written))))
        return g_strdup (id);
    }
  if (sand_word_matches (name, sand_get_id (side)))
    return g_strdup (sand_get_id (side));

  do
    id = sand_id_claim (ids, name);
  while (sand_seat_id_is_reserved (sand_get_game (side), id)
         || sand_game_lookup_seat (sand_get_game (side), id) != NULL);
  before = *seating;
  *seating = sand_seating_add (before, id, name, side);
  return g_strdup (id);
}

/* A formation that is all in @command is handed over by its name. */
static void
hand_over (SandValue **seating, const SandSeat *seat, GPtrArray *command, GHashTable *formations)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) apart = g_ptr_array_new ();
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autoptr (SandValue) before = *seating, names = NULL, between = NULL;

  for (int handing = 0; handing < 2; handing++)
    for (guint i = 0; i < command->len; i++)
      {
        SandPiece *piece = command->pdata[i];
        g_autofree char *key =
          sand_has (piece, KEY_GROUP)
            ? sand_formation_dup_key (sand_get_id (seat->side), sand_get_text (piece, KEY_GROUP))
            : NULL;
        GPtrArray *members = key != NULL ? g_hash_table_lookup (formations, key) : NULL;
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, members));

        if (!handing)
          g_hash_table_insert (counts, members, GUINT_TO_POINTER (count + 1));
        else if (members != NULL && count == members->len)
          g_ptr_array_add (groups, sand_dup (piece, KEY_GROUP));
        else
          g_ptr_array_add (apart, piece);
      }
  names = sand_value_new_list ((SandValue **) groups->pdata, groups->len);
  between = sand_seating_hand_groups (before, seat, names);
  *seating = sand_seating_hand_pieces (between, seat, apart);
}

static void
seat_pieces (SandScenarioEdit *edit, SandImportResult *result)
{
  g_autoptr (GHashTable) commands =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) formations = sand_game_dup_formations (edit->game);
  g_autoptr (SandValue) seating = sand_value_ref (get_seats (edit->game));
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  for (guint i = 0; i < result->rows->len && order->len <= SAND_MAX_SEATS; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];
      SandPiece *piece = row->seat != NULL ? sand_game_lookup_piece (edit->game, get_id (row)) : NULL;
      g_autofree char *id = piece != NULL && sand_piece_get_side (piece) != NULL
                              ? claim_seat (&seating, sand_piece_get_side (piece), row->seat, ids)
                              : NULL;

      if (id != NULL && !g_hash_table_contains (commands, id))
        {
          g_ptr_array_add (order, g_strdup (id));
          g_hash_table_insert (commands, order->pdata[order->len - 1], g_ptr_array_new ());
        }
      if (id != NULL)
        g_ptr_array_add (g_hash_table_lookup (commands, id), piece);
      if (id != NULL && row->leader != NULL)
        g_ptr_array_add (g_hash_table_lookup (commands, id),
                         sand_game_lookup_piece (edit->game, sand_node_lookup_text (row->leader, "id")));
    }
  for (guint i = 0; i < order->len; i++)
    {
      GPtrArray *command = g_hash_table_lookup (commands, order->pdata[i]);

      hand_over (&seating, &(SandSeat){ order->pdata[i], .side = sand_piece_get_side (command->pdata[0]) },
                 command, formations);
    }
  if (order->len > 0)
    sand_scenario_edit_set_seats (edit, seating);
}

/* The whole */

/* Those of @ids that are on the table. */
static GPtrArray *
dup_pieces (SandParsedScenario *parsed, GPtrArray *ids)
{
  GPtrArray *pieces = g_ptr_array_new ();

  for (guint i = 0; i < ids->len; i++)
    if (sand_game_lookup_piece (sand_parsed_scenario_get_game (parsed), ids->pdata[i]) != NULL)
      g_ptr_array_add (pieces,
                       sand_game_lookup_piece (sand_parsed_scenario_get_game (parsed), ids->pdata[i]));
  return pieces;
}

static SandParsedScenario *
remove_missing (SandImportResult *result, SandParsedScenario *parsed, guint *n_removed, GError **error)
{
  g_autoptr (GPtrArray) pieces = dup_pieces (parsed, result->missing);
  g_autoptr (SandScenarioEdit) edit = NULL;

  *n_removed = result->removes ? pieces->len : 0;
  if (*n_removed == 0)
    return sand_parsed_scenario_ref (parsed);
  edit = sand_scenario_edit_new (parsed);
  sand_scenario_edit_remove (edit, pieces);
  return sand_scenario_edit_finish (edit, error);
}

/* Takes @sentence. */
static void
tell (GString *summary, gboolean wanted, char *sentence)
{
  if (wanted)
    g_string_append_printf (summary, "%s%s", summary->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

SandParsedScenario *
sand_import_apply (SandImportResult *result,
                   SandParsedScenario *parsed,
                   GPtrArray *ids,
                   GString *summary,
                   GError **error)
{
  g_autoptr (SandParsedScenario) written = write_pieces (result, parsed, ids, error), kept = NULL;
  g_autoptr (SandScenarioEdit) edit = NULL;
  g_autoptr (GPtrArray) pieces = NULL;
  guint n_removed;
  gboolean roomy;

  if (written == NULL || (kept = remove_missing (result, written, &n_removed, error)) == NULL)
    return NULL;
  edit = sand_scenario_edit_new (kept);
  pieces = dup_pieces (kept, ids);
  roomy = sand_scenario_edit_deploy (edit, pieces);
  seat_pieces (edit, result);

  tell (summary, result->n_new > 0,
        sand_format (NP_ ("Added {n} piece.", "Added {n} pieces."), result->n_new));
  tell (summary, result->n_leaders > 0,
        sand_format (NP_ ("Added {n} leader.", "Added {n} leaders."), result->n_leaders));
  tell (summary, result->n_changed > 0,
        sand_format (NP_ ("Updated {n} piece.", "Updated {n} pieces."), result->n_changed));
  tell (summary, result->n_same > 0,
        sand_format (NP_ ("{n} piece is unchanged.", "{n} pieces are unchanged."), result->n_same));
  tell (summary, n_removed > 0, sand_format (NP_ ("Removed {n} piece.", "Removed {n} pieces."), n_removed));
  tell (summary, !roomy,
        g_strdup (_ ("They do not all fit on their side of the table: enlarge it, or use fewer figures.")));
  return sand_scenario_edit_finish (edit, error);
}
