/* The seats of a game, worked out from its seating when first needed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

typedef struct
{
  SandSeat seat;
  char *name;
  gboolean present; /* in the game as it stands */
  gboolean written; /* in its seating */
} Entry;

struct _SandSeatIndex
{
  SandGame *game;
  gboolean stale;
  GHashTable *entries; /* by id, of every seat that there has been */
  GPtrArray *seats;

  /* From what the seating lists, whose text they borrow, to entries. */
  GHashTable *by_piece;
  GHashTable *by_number;
  GHashTable *by_group[SAND_MAX_SIDES];
};

static const SandProperty id_item = { .type = SAND_VALUE_ID };

const SandProperty sand_seat_fields[] = {
  { "id", N_ ("Id"), N_ ("A word by which scripts refer to it."), .type = SAND_VALUE_ID,
    .flags = SAND_REQUIRED },
  { "name", N_ ("Name"), N_ ("Its command, or its player."), .type = SAND_VALUE_TEXT },
  { "side", N_ ("Side"), N_ ("The side that it plays for."), .type = SAND_VALUE_SIDE,
    .flags = SAND_REQUIRED },
  { "groups", N_ ("Formations"), N_ ("The groups that it commands."), .type = SAND_VALUE_LIST,
    .item = &sand_text_item },
  { "pieces", N_ ("Pieces"), N_ ("The pieces that it commands, whatever their groups."),
    .type = SAND_VALUE_LIST, .item = &id_item },
  { 0 },
};

static void
free_entry (gpointer entry)
{
  g_free (((Entry *) entry)->name);
  g_free (entry);
}

SandSeatIndex *
sand_seat_index_new (SandGame *game)
{
  SandSeatIndex *self = g_new0 (SandSeatIndex, 1);

  self->game = game;
  self->stale = TRUE;
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_entry);
  self->seats = g_ptr_array_new ();
  self->by_piece = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_number = g_hash_table_new (NULL, NULL);
  return self;
}

static void
forget_groups (SandSeatIndex *self)
{
  for (guint i = 0; i < SAND_MAX_SIDES; i++)
    g_clear_pointer (&self->by_group[i], g_hash_table_unref);
}

void
sand_seat_index_free (SandSeatIndex *self)
{
  forget_groups (self);
  g_hash_table_unref (self->by_number);
  g_hash_table_unref (self->by_piece);
  g_ptr_array_unref (self->seats);
  g_hash_table_unref (self->entries);
  g_free (self);
}

void
sand_seat_index_invalidate (SandSeatIndex *self)
{
  self->stale = TRUE;
}

static gboolean
has_own_seat (SandAnyEntity entity)
{
  return sand_kind_get_info (sand_get_kind (entity))->own_seat;
}

gboolean
sand_slot_shapes_seats (SandEntity *entity, guint slot)
{
  switch (sand_get_scope (entity))
    {
    case SAND_SCOPE_PIECE:
      return (slot == SAND_SLOT_NAME || slot == SAND_SLOT_SIDE) && has_own_seat (entity);
    case SAND_SCOPE_SIDE:
      return slot == SAND_SLOT_NAME;
    case SAND_SCOPE_GAME:
      return slot == SAND_SLOT_SEATING;
    default:
      return sand_get_scope (entity) == SAND_SCOPE_SCENARIO;
    }
}

gboolean
sand_seat_id_is_reserved (SandGame *game, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (game), FALSE);
  g_return_val_if_fail (id != NULL, FALSE);

  return sand_game_lookup_side (game, id) != NULL || sand_word_matches (id, "table")
         || sand_word_matches (id, "umpire");
}

/* NULL if another seat has the id. */
static Entry *
add_seat (SandSeatIndex *self, const char *id, const char *name, SandSide *side)
{
  Entry *entry = g_hash_table_lookup (self->entries, id);

  if (entry == NULL)
    {
      entry = g_new0 (Entry, 1);
      entry->seat.id = g_strdup (id);
      g_hash_table_insert (self->entries, (gpointer) entry->seat.id, entry);
    }
  if (entry->present)
    return NULL;

  if (g_strcmp0 (entry->name, name) != 0)
    {
      g_free (entry->name);
      entry->name = g_strdup (name);
    }
  entry->seat = (SandSeat){ entry->seat.id, entry->name, .side = side };
  entry->present = TRUE;
  entry->written = FALSE;
  g_ptr_array_add (self->seats, entry);
  return entry;
}

static void
add_commands (SandSeatIndex *self, Entry *entry, const SandValue *groups, const SandValue *pieces)
{
  GHashTable **by_group = &self->by_group[sand_side_get_index (entry->seat.side)];

  if (*by_group == NULL)
    *by_group = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < sand_value_get_length (groups); i++)
    g_hash_table_insert (*by_group, (gpointer) sand_value_get_text (sand_value_get_item (groups, i)), entry);

  for (guint i = 0; i < sand_value_get_length (pieces); i++)
    {
      const char *text = sand_value_get_text (sand_value_get_item (pieces, i));
      int number = sand_parse_piece_number (text);

      g_hash_table_insert (self->by_piece, (gpointer) text, entry);
      if (number > 0 && sand_game_lookup_piece (self->game, text) == NULL)
        g_hash_table_insert (self->by_number, GINT_TO_POINTER (number), entry);
    }
}

/* A record that makes no sense is passed over, since a saved game may hold anything. */
static void
add_written (SandSeatIndex *self, const SandValue *record)
{
  const char *id = sand_value_get_text (sand_value_get_field (record, FIELD_ID));
  const char *name = sand_value_get_text (sand_value_get_field (record, FIELD_NAME));
  SandSide *side =
    sand_game_lookup_side (self->game, sand_value_get_text (sand_value_get_field (record, FIELD_SIDE)));
  g_autofree char *title = NULL;
  gboolean is_sides;
  Entry *entry;

  if (id == NULL || side == NULL)
    return;
  is_sides = g_str_equal (id, sand_get_id (side));
  if (!is_sides && sand_seat_id_is_reserved (self->game, id))
    return;

  if (name == NULL || *name == '\0')
    name = is_sides ? sand_get_name (side) : (title = sand_word_to_title (id));
  entry = add_seat (self, id, name, side);
  if (entry == NULL)
    return;

  entry->written = TRUE;
  add_commands (self, entry, sand_value_get_field (record, FIELD_GROUPS),
                sand_value_get_field (record, FIELD_PIECES));
}

static Entry *
find_listing (SandSeatIndex *self, SandPiece *piece, SandSide *side)
{
  Entry *entry = g_hash_table_lookup (self->by_piece, sand_get_id (piece));

  if (entry == NULL)
    entry = g_hash_table_lookup (self->by_number, GINT_TO_POINTER (sand_piece_get_number (piece)));
  return entry != NULL && entry->seat.side == side ? entry : NULL;
}

/* A written seat with the id of such a piece is its own, under another name. */
static void
add_own_seats (SandSeatIndex *self, GPtrArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i];
      SandSide *side = sand_piece_get_side (piece);
      Entry *entry;

      if (side == NULL || find_listing (self, piece, side) != NULL
          || sand_seat_id_is_reserved (self->game, sand_get_id (piece)))
        continue;

      add_seat (self, sand_get_id (piece), sand_get_name (piece), side);
      entry = g_hash_table_lookup (self->entries, sand_get_id (piece));
      if (entry->seat.side == side)
        entry->seat.piece = piece;
    }
}

static int
compare_sides (gconstpointer a, gconstpointer b)
{
  return (int) sand_side_get_index ((*(SandSeat *const *) a)->side)
         - (int) sand_side_get_index ((*(SandSeat *const *) b)->side);
}

static void
rebuild (SandSeatIndex *self)
{
  SandValue *seating = sand_game_get_seating (self->game);
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (self->game));

  for (guint i = 0; i < self->seats->len; i++)
    {
      Entry *entry = self->seats->pdata[i];

      entry->present = FALSE;
      entry->seat.piece = NULL;
    }
  g_ptr_array_set_size (self->seats, 0);
  g_hash_table_remove_all (self->by_piece);
  g_hash_table_remove_all (self->by_number);
  forget_groups (self);

  for (guint i = 0; i < sand_value_get_length (seating); i++)
    add_written (self, sand_value_get_item (seating, i));
  for (guint i = 0; i < kinds->len; i++)
    if (sand_kind_get_info (kinds->pdata[i])->own_seat)
      add_own_seats (self, sand_game_get_pieces_of_kind (self->game, sand_kind_get_key (kinds->pdata[i])));
  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    {
      SandSide *side = sand_game_get_side (self->game, i);

      add_seat (self, sand_get_id (side), sand_get_name (side), side);
    }

  g_ptr_array_sort (self->seats, compare_sides);
  for (guint i = 0; i < self->seats->len; i++)
    ((SandSeat *) self->seats->pdata[i])->index = i;
  self->stale = FALSE;
}

static SandSeatIndex *
get_index (SandGame *game)
{
  SandSeatIndex *self = sand_game_get_seat_index (game);

  if (self->stale)
    rebuild (self);
  return self;
}

GPtrArray *
sand_game_get_seats (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return get_index (game)->seats;
}

const SandSeat *
sand_game_lookup_seat (SandGame *game, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  Entry *entry = id != NULL ? g_hash_table_lookup (get_index (game)->entries, id) : NULL;

  return entry != NULL && entry->present ? &entry->seat : NULL;
}

char *
sand_seat_dup_key (const SandSeat *seat)
{
  g_return_val_if_fail (seat != NULL, NULL);

  return g_strjoin (" ", sand_get_id (seat->side), seat->id, NULL);
}

static Entry *
find_by_group (SandSeatIndex *self, SandPiece *piece, SandSide *side)
{
  GHashTable *by_group = self->by_group[sand_side_get_index (side)];
  const char *group = sand_value_get_text (sand_entity_peek (SAND_ENTITY (piece), SAND_SLOT_GROUP));

  return by_group != NULL && group != NULL ? g_hash_table_lookup (by_group, group) : NULL;
}

const SandSeat *
sand_piece_get_seat (SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), NULL);

  SandSide *side = sand_piece_get_side (piece);
  SandSeatIndex *self = side != NULL ? get_index (sand_get_game (piece)) : NULL;
  SandPiece *whole;
  Entry *entry;

  if (side == NULL)
    return NULL;
  if ((entry = find_listing (self, piece, side)) != NULL)
    return &entry->seat;
  if (has_own_seat (piece) && (entry = g_hash_table_lookup (self->entries, sand_get_id (piece))) != NULL
      && entry->seat.piece == piece)
    return &entry->seat;

  whole = sand_piece_get_whole (piece);
  entry = whole != NULL ? find_listing (self, whole, side) : NULL;
  if (entry == NULL && whole != NULL)
    entry = find_by_group (self, whole, side);
  if (entry == NULL)
    entry = find_by_group (self, piece, side);
  if (entry == NULL)
    entry = g_hash_table_lookup (self->entries, sand_get_id (side));
  return &entry->seat;
}

GPtrArray *
sand_view_dup_seats (SandView *view)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  GPtrArray *seats = sand_game_get_seats (sand_view_get_game (view)), *listed = g_ptr_array_new ();
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  g_autofree gboolean *occupied = g_new0 (gboolean, seats->len);
  SandSide *last_side = NULL;

  for (guint i = 0; i < pieces->len; i++)
    {
      const SandSeat *seat = sand_piece_get_seat (pieces->pdata[i]);

      if (seat != NULL)
        occupied[seat->index] = TRUE;
    }

  /* A side's own seat is the last of its side, unless it is written. */
  for (guint i = 0; i < seats->len; i++)
    {
      Entry *entry = seats->pdata[i];

      if (entry->written || occupied[i] || (entry->seat.piece == NULL && entry->seat.side != last_side))
        {
          g_ptr_array_add (listed, entry);
          last_side = entry->seat.side;
        }
    }

  return listed;
}

gboolean
sand_step_changes_seats (SandStep *step)
{
  g_return_val_if_fail (SAND_IS_STEP (step), FALSE);

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (change->type != SAND_CHANGE_VALUE || sand_slot_shapes_seats (change->entity, change->slot)
          || (SAND_IS_PIECE (change->entity)
              && (change->slot == SAND_SLOT_SIDE || change->slot == SAND_SLOT_GROUP
                  || (int) change->slot == sand_kind_get_link (sand_get_kind (change->entity)))))
        return TRUE;
    }

  return FALSE;
}

SandValue *
sand_game_get_seating (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandValue *changed = sand_entity_get_slot (SAND_ENTITY (game), SAND_SLOT_SEATING);

  return changed != NULL ? changed : sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), KEY_SEATS);
}

void
sand_step_store_seating (SandStep *step, SandGame *game, SandValue *seating)
{
  g_return_if_fail (SAND_IS_GAME (game));

  sand_step_store (step, SAND_ENTITY (game), SAND_SLOT_SEATING, seating);
}

static SandValue *
dup_known (const SandValue *list, GHashTable *known)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (list); i++)
    if (g_hash_table_contains (known, sand_value_get_text (sand_value_get_item (list, i))))
      g_ptr_array_add (items, sand_value_ref (sand_value_get_item (list, i)));

  return sand_value_new_list ((SandValue **) items->pdata, items->len);
}

static SandValue *
dup_known_pieces (const SandValue *list, SandGame *game, SandAudience watchers)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandPiece *piece = sand_game_find_piece (game, sand_value_get_text (sand_value_get_item (list, i)));

      if (piece != NULL && (sand_get_audience (piece) & watchers) == watchers)
        g_ptr_array_add (items, sand_value_new_text (sand_get_id (piece)));
    }

  return sand_value_new_list ((SandValue **) items->pdata, items->len);
}

SandValue *
sand_game_dup_seating_for (SandGame *game, SandAudience watchers)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandValue *seating = sand_game_get_seating (game);
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  for (guint i = 0; seating != NULL && i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const char *group = sand_get_text (piece, KEY_GROUP);

      if (group != NULL && (sand_get_audience (piece) & watchers) == watchers)
        g_hash_table_add (groups, (gpointer) group);
    }

  for (guint i = 0; i < sand_value_get_length (seating); i++)
    {
      SandValue *record = sand_value_get_item (seating, i);
      SandValue *fields[] = {
        sand_value_ref (sand_value_get_field (record, FIELD_ID)),
        sand_value_ref (sand_value_get_field (record, FIELD_NAME)),
        sand_value_ref (sand_value_get_field (record, FIELD_SIDE)),
        dup_known (sand_value_get_field (record, FIELD_GROUPS), groups),
        dup_known_pieces (sand_value_get_field (record, FIELD_PIECES), game, watchers),
      };

      g_ptr_array_add (records, sand_value_new_record (sand_seat_fields, fields));
    }

  return sand_value_new_list ((SandValue **) records->pdata, records->len);
}

const char *
sand_step_get_giver_name (SandStep *step, SandGame *game)
{
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);

  const SandSeat *seat = step->giver != NULL ? sand_game_lookup_seat (game, step->giver) : NULL;

  return seat != NULL ? seat->name : step->giver;
}

const char *
sand_view_get_seat_colour (SandView *view, const SandSeat *seat)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  const char *own = seat->piece != NULL ? sand_view_get_look (view, seat->piece).colour : NULL;

  return own != NULL ? own : sand_side_get_colour (seat->side);
}
