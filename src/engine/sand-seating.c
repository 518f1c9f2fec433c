/* Changes to a seating.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-seating.h"

static const char *
get_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (record, field));
}

/* Takes @items. */
static SandValue *
list_new (GPtrArray *items)
{
  SandValue *list = sand_value_new_list ((SandValue **) items->pdata, items->len);

  g_ptr_array_unref (items);
  return list;
}

/* @record with another value in one field. Takes both. */
static SandValue *
with_field (SandValue *record, SandAnyKey key, SandValue *value)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  for (const SandProperty *field = sand_seat_fields; field->name != NULL; field++)
    g_ptr_array_add (values,
                     sand_key_has_name (key, field->name)
                       ? value
                       : sand_value_ref (sand_value_get_field (record, sand_key_named (field->name))));

  sand_value_unref (record);
  return sand_value_new_record (sand_seat_fields, (SandValue **) values->pdata);
}

static SandValue *
record_new (const char *id, const char *name, SandSide *side)
{
  SandValue *record = with_field (NULL, FIELD_ID, sand_value_new_text (id));

  record = with_field (record, FIELD_NAME, sand_value_new_text (name));
  return with_field (record, FIELD_SIDE, sand_value_new_text (sand_get_id (side)));
}

static int
find_record (const SandValue *seating, const SandSeat *seat)
{
  for (guint i = 0; i < sand_value_get_length (seating); i++)
    if (g_strcmp0 (get_text (sand_value_get_item (seating, i), FIELD_ID), seat->id) == 0)
      return (int) i;

  return -1;
}

/* Takes @value. A seat that has no record gets one. */
static SandValue *
set_field (const SandValue *seating, const SandSeat *seat, SandAnyKey field, SandValue *value)
{
  GPtrArray *records = g_ptr_array_new ();
  int index = find_record (seating, seat);

  for (guint i = 0; i < sand_value_get_length (seating); i++)
    g_ptr_array_add (records, sand_value_ref (sand_value_get_item (seating, i)));
  if (index < 0)
    {
      index = (int) records->len;
      g_ptr_array_add (records, record_new (seat->id, seat->piece != NULL ? seat->name : NULL, seat->side));
    }

  records->pdata[index] = with_field (records->pdata[index], field, value);
  return list_new (records);
}

SandValue *
sand_seating_add (const SandValue *seating, const char *id, const char *name, SandSide *side)
{
  g_return_val_if_fail (SAND_IS_SIDE (side), NULL);

  return sand_value_append (seating, record_new (id, name, side));
}

SandValue *
sand_seating_rename (const SandValue *seating, const SandSeat *seat, const char *name)
{
  g_return_val_if_fail (seat != NULL, NULL);

  return set_field (seating, seat, FIELD_NAME, sand_value_new_text (name));
}

SandValue *
sand_seating_remove (const SandValue *seating, const SandSeat *seat)
{
  g_return_val_if_fail (seat != NULL, NULL);

  int index = find_record (seating, seat);

  return index >= 0 ? sand_value_remove (seating, index) : NULL;
}

/* Takes @record. */
static SandValue *
filter_field (SandValue *record, SandAnyKey field, SandSeatingFilter filter, gpointer data)
{
  SandValue *list = sand_value_get_field (record, field);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  if (filter == NULL)
    return record;

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandValue *item = filter (sand_value_get_item (list, i), get_text (record, FIELD_SIDE), data);

      if (item != NULL)
        g_ptr_array_add (kept, item);
    }

  return with_field (record, field, kept->len > 0 ? list_new (g_steal_pointer (&kept)) : NULL);
}

SandValue *
sand_seating_filter (const SandValue *seating,
                     SandSeatingFilter groups,
                     SandSeatingFilter pieces,
                     gpointer data)
{
  GPtrArray *records = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (seating); i++)
    {
      SandValue *record = sand_value_ref (sand_value_get_item (seating, i));

      record = filter_field (record, FIELD_GROUPS, groups, data);
      g_ptr_array_add (records, filter_field (record, FIELD_PIECES, pieces, data));
    }

  return list_new (records);
}

typedef struct
{
  const SandSeat *seat;
  GHashTable *handed; /* names of formations, or ids of pieces */
} Handing;

static SandValue *
keep_other_group (SandValue *group, const char *side, gpointer data)
{
  Handing *handing = data;

  return g_strcmp0 (side, sand_get_id (handing->seat->side)) == 0
             && g_hash_table_contains (handing->handed, sand_value_get_text (group))
           ? NULL
           : sand_value_ref (group);
}

static SandValue *
keep_other_groups_piece (SandValue *text, const char *side, gpointer data)
{
  Handing *handing = data;
  SandPiece *piece = sand_game_find_piece (sand_get_game (handing->seat->side), sand_value_get_text (text));

  return piece != NULL && sand_piece_get_side (piece) == handing->seat->side && sand_has (piece, KEY_GROUP)
             && g_hash_table_contains (handing->handed, sand_get_text (piece, KEY_GROUP))
           ? NULL
           : sand_value_ref (text);
}

static SandValue *
keep_other_piece (SandValue *text, const char *side, gpointer data)
{
  Handing *handing = data;
  SandPiece *piece = sand_game_find_piece (sand_get_game (handing->seat->side), sand_value_get_text (text));

  return piece != NULL && g_hash_table_contains (handing->handed, sand_get_id (piece))
           ? NULL
           : sand_value_ref (text);
}

/* Takes @added, which holds text. */
static SandValue *
extend_field (const SandValue *seating, const SandSeat *seat, SandAnyKey field, GPtrArray *added)
{
  int index = find_record (seating, seat);
  SandValue *list = index >= 0 ? sand_value_get_field (sand_value_get_item (seating, index), field) : NULL;
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (list); i++)
    g_ptr_array_add (items, sand_value_ref (sand_value_get_item (list, i)));
  for (guint i = 0; i < added->len; i++)
    g_ptr_array_add (items, sand_value_new_text (added->pdata[i]));

  g_ptr_array_unref (added);
  return set_field (seating, seat, field, list_new (items));
}

SandValue *
sand_seating_hand_groups (const SandValue *seating, const SandSeat *seat, const SandValue *groups)
{
  g_return_val_if_fail (seat != NULL, NULL);

  g_autoptr (GHashTable) handed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (SandValue) without = NULL;
  GPtrArray *added = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (groups); i++)
    {
      gpointer group = (gpointer) sand_value_get_text (sand_value_get_item (groups, i));

      if (g_hash_table_add (handed, group))
        g_ptr_array_add (added, group);
    }

  without =
    sand_seating_filter (seating, keep_other_group, keep_other_groups_piece, &(Handing){ seat, handed });
  return extend_field (without, seat, FIELD_GROUPS, added);
}

SandValue *
sand_seating_hand_pieces (const SandValue *seating, const SandSeat *seat, GPtrArray *pieces)
{
  g_return_val_if_fail (seat != NULL, NULL);

  g_autoptr (GHashTable) handed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (SandValue) without = NULL;
  GPtrArray *added = g_ptr_array_new ();

  for (guint i = 0; i < pieces->len; i++)
    if (g_hash_table_add (handed, (gpointer) sand_get_id (pieces->pdata[i])))
      g_ptr_array_add (added, (gpointer) sand_get_id (pieces->pdata[i]));

  without = sand_seating_filter (seating, NULL, keep_other_piece, &(Handing){ seat, handed });
  return extend_field (without, seat, FIELD_PIECES, added);
}

char *
sand_formation_dup_key (const char *side, const char *group)
{
  return g_strjoin (" ", side, group, NULL);
}

GHashTable *
sand_game_dup_formations (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  GHashTable *formations =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      g_autofree char *key = NULL;

      if (sand_piece_get_side (piece) == NULL || !sand_has (piece, KEY_GROUP))
        continue;

      key =
        sand_formation_dup_key (sand_get_reference_id (piece, KEY_SIDE), sand_get_text (piece, KEY_GROUP));
      if (!g_hash_table_contains (formations, key))
        g_hash_table_insert (formations, g_strdup (key), g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (formations, key), piece);
    }

  return formations;
}

typedef struct
{
  SandGame *game;
  GHashTable *formations;
} Forces;

static SandValue *
keep_present_group (SandValue *group, const char *side, gpointer data)
{
  g_autofree char *key = sand_formation_dup_key (side, sand_value_get_text (group));

  return g_hash_table_contains (((Forces *) data)->formations, key) ? sand_value_ref (group) : NULL;
}

static SandValue *
keep_present_piece (SandValue *text, const char *side, gpointer data)
{
  SandPiece *piece = sand_game_find_piece (((Forces *) data)->game, sand_value_get_text (text));

  return piece != NULL && g_strcmp0 (sand_get_reference_id (piece, KEY_SIDE), side) == 0
           ? sand_value_ref (text)
           : NULL;
}

SandValue *
sand_seating_tidy (const SandValue *seating, SandGame *game)
{
  g_autoptr (GHashTable) formations = sand_game_dup_formations (game);

  return sand_seating_filter (seating, keep_present_group, keep_present_piece, &(Forces){ game, formations });
}

/* A new player must not be told an old one's secrets. */
char *
sand_game_dup_free_seat_id (SandGame *game, const char *name)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  g_autoptr (GHashTable) taken = sand_game_dup_ids (game);
  SandHistory *history = sand_game_get_history (game);
  g_autofree char *stem = sand_words_to_stem (name, "seat");
  const char *id;

  for (guint i = 0; i < sand_history_get_length (history); i++)
    {
      const char *named = sand_node_lookup_text (sand_history_get_step (history, i)->arguments, "seat");

      if (named != NULL)
        g_hash_table_insert (taken, g_strdup (named), NULL);
    }

  do
    id = sand_id_claim (taken, stem);
  while (sand_game_lookup_seat (game, id) != NULL || sand_seat_id_is_reserved (game, id));

  return g_strdup (id);
}
