/* A game: its entities, the indexes over them, and the signals that follow a step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"
#include "sand-redacted-copy.h"

#define MOST_GAPS_SOUGHT 200

struct _SandGame
{
  SandEntity parent_instance;

  guint64 seed;
  guint64 n_visits;
  SandHistory *history;
  SandEntity *scopes[SAND_N_SCOPES]; /* from the house rules on */
  GPtrArray *sides;
  GPtrArray *pieces;

  GHashTable *by_id;
  GHashTable *by_kind;   /* from a kind to an array of pieces */
  GHashTable *mentions;  /* from an id to an array of the pieces that name it */
  GHashTable *by_number; /* to an array of pieces */
  SandSeatIndex *seats;
  SandBoard *board;     /* worked out when first needed */
  SandPieceIndex *grid; /* likewise */
  gboolean board_known; /* though there may be none */

  GPtrArray *redacted_copies;
  gboolean redacted;
  guint n_withheld_reads;
};

static guint stepped_signal;

static GType
get_item_type (GListModel *model)
{
  return SAND_TYPE_PIECE;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_GAME (model)->pieces->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *pieces = SAND_GAME (model)->pieces;

  return position < pieces->len ? g_object_ref (pieces->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandGame,
                               sand_game,
                               SAND_TYPE_ENTITY,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
release (gpointer entity)
{
  if (SAND_IS_PIECE (entity))
    sand_piece_set_index (entity, G_MAXUINT);
  sand_entity_detach (entity);
  g_object_unref (entity);
}

static void
sand_game_finalize (GObject *object)
{
  SandGame *self = SAND_GAME (object);

  g_ptr_array_unref (self->redacted_copies);
  g_object_unref (self->history);
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->by_kind);
  g_hash_table_unref (self->mentions);
  g_hash_table_unref (self->by_number);
  sand_seat_index_free (self->seats);
  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->sides);
  for (int scope = SAND_SCOPE_HOUSE_RULES; scope < SAND_N_SCOPES; scope++)
    release (self->scopes[scope]);
  g_clear_pointer (&self->board, sand_board_free);
  g_clear_pointer (&self->grid, sand_piece_index_free);

  G_OBJECT_CLASS (sand_game_parent_class)->finalize (object);
}

static void
sand_game_class_init (SandGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_game_finalize;

  stepped_signal = g_signal_new ("stepped", SAND_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, SAND_TYPE_STEP, G_TYPE_INT);
}

static void
sand_game_init (SandGame *self)
{
  self->history = sand_history_new (self);
  self->redacted_copies = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_redacted_copy_free);
  self->sides = g_ptr_array_new_with_free_func (release);
  self->pieces = g_ptr_array_new_with_free_func (release);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_kind = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->by_number = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->seats = sand_seat_index_new (self);
  self->mentions =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
}

SandGame *
sand_game_new (SandSchema *schema, guint64 seed)
{
  g_return_val_if_fail (SAND_IS_SCHEMA (schema), NULL);

  SandGame *self = g_object_new (SAND_TYPE_GAME, NULL);

  sand_schema_link_kinds (schema);
  self->seed = seed;

  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    {
      const SandKind *kind = sand_schema_get_scope_kind (schema, scope);

      self->scopes[scope] =
        scope == SAND_SCOPE_GAME ? SAND_ENTITY (self) : g_object_new (SAND_TYPE_ENTITY, NULL);
      sand_entity_attach (self->scopes[scope], self, schema, scope, kind, sand_kind_get_name (kind));
    }

  return self;
}

SandSide *
sand_game_add_side (SandGame *self, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  SandSchema *schema = sand_game_get_schema (self);
  SandSide *side = g_object_new (SAND_TYPE_SIDE, NULL);

  g_assert (self->sides->len < SAND_MAX_SIDES && sand_game_lookup_side (self, id) == NULL);

  sand_entity_attach (SAND_ENTITY (side), self, schema, SAND_SCOPE_SIDE,
                      sand_schema_get_scope_kind (schema, SAND_SCOPE_SIDE), id);
  sand_side_set_index (side, self->sides->len);
  g_ptr_array_add (self->sides, side);
  sand_seat_index_invalidate (self->seats);
  return side;
}

SandPiece *
sand_game_add_piece (SandGame *self, const SandKind *kind, const char *id)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  g_autoptr (SandPiece) piece = g_object_new (SAND_TYPE_PIECE, NULL);

  sand_entity_attach (SAND_ENTITY (piece), self, sand_game_get_schema (self), SAND_SCOPE_PIECE, kind, id);
  sand_game_insert_piece (self, piece, self->pieces->len);
  return piece;
}

SandRedactedCopy *
sand_game_get_redacted_copy (SandGame *source, SandAudience watchers, const char *seat)
{
  SandRedactedCopy *copy;

  for (guint i = 0; i < source->redacted_copies->len; i++)
    if (sand_redacted_copy_is_for (source->redacted_copies->pdata[i], watchers, seat))
      return source->redacted_copies->pdata[i];

  copy = sand_redacted_copy_new (source, watchers, seat);
  sand_redacted_copy_follow_history (copy);
  g_ptr_array_add (source->redacted_copies, copy);
  return copy;
}

static void
tell_redacted_copies (SandGame *self, SandEntity *changed)
{
  for (guint i = 0; i < self->redacted_copies->len; i++)
    sand_redacted_copy_note_change (self->redacted_copies->pdata[i], changed);
}

gboolean
sand_game_is_redacted (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), FALSE);

  return self->redacted;
}

void
sand_game_mark_redacted (SandGame *self)
{
  self->redacted = TRUE;
}

guint
sand_game_count_withheld_reads (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return self->n_withheld_reads;
}

void
sand_game_note_withheld_read (SandGame *self)
{
  self->n_withheld_reads++;
}

static GPtrArray *
get_kin (SandGame *self, const SandKind *kind)
{
  GPtrArray *kin = g_hash_table_lookup (self->by_kind, kind);

  if (kin == NULL)
    {
      kin = g_ptr_array_new ();
      g_hash_table_insert (self->by_kind, (gpointer) kind, kin);
    }

  return kin;
}

/* How many of @kin come before @index. Pieces mostly come and go at the end. */
static guint
count_before (GPtrArray *kin, guint index)
{
  guint count = kin->len;

  while (count > 0 && sand_piece_get_index (kin->pdata[count - 1]) >= index)
    count--;

  return count;
}

static void
renumber (SandGame *self, guint from)
{
  for (guint i = from; i < self->pieces->len; i++)
    sand_piece_set_index (self->pieces->pdata[i], i);
}

void
sand_game_insert_piece (SandGame *self, SandPiece *piece, guint index)
{
  GPtrArray *kin = get_kin (self, sand_get_kind (piece));

  g_assert (!g_hash_table_contains (self->by_id, sand_get_id (piece)));

  g_ptr_array_insert (kin, (int) count_before (kin, index), piece);
  g_ptr_array_insert (self->pieces, (int) index, g_object_ref (piece));
  g_hash_table_insert (self->by_id, (gpointer) sand_get_id (piece), piece);
  renumber (self, index);
  tell_redacted_copies (self, (SandEntity *) piece);
  if (self->grid != NULL)
    sand_piece_index_note_change (self->grid, piece);
}

void
sand_game_extract_piece (SandGame *self, SandPiece *piece)
{
  GPtrArray *kin = get_kin (self, sand_get_kind (piece));
  guint index = sand_piece_get_index (piece);

  tell_redacted_copies (self, (SandEntity *) piece);
  if (self->grid != NULL)
    sand_piece_index_remove (self->grid, piece);
  g_ptr_array_remove_index (kin, count_before (kin, index));
  g_hash_table_remove (self->by_id, sand_get_id (piece));
  sand_piece_set_index (piece, G_MAXUINT);
  g_object_unref (g_ptr_array_steal_index (self->pieces, index));
  renumber (self, index);
}

static void
add_mention (gpointer id, gpointer piece)
{
  GHashTable *table = sand_get_game (piece)->mentions;
  GPtrArray *mentions = g_hash_table_lookup (table, id);

  if (mentions == NULL)
    {
      mentions = g_ptr_array_new ();
      g_hash_table_insert (table, g_strdup (id), mentions);
    }
  g_ptr_array_add (mentions, piece);
}

static void
drop_mention (gpointer id, gpointer piece)
{
  g_ptr_array_remove_fast (g_hash_table_lookup (sand_get_game (piece)->mentions, id), piece);
}

static void
move_number (SandGame *self, SandEntity *piece, int before, int after)
{
  GPtrArray *holders = sand_game_get_numbered (self, before);

  if (holders != NULL && g_ptr_array_remove_fast (holders, piece) && holders->len == 0)
    g_hash_table_remove (self->by_number, GINT_TO_POINTER (before));
  if (after == 0)
    return;

  holders = sand_game_get_numbered (self, after);
  if (holders == NULL)
    {
      holders = g_ptr_array_new ();
      g_hash_table_insert (self->by_number, GINT_TO_POINTER (after), holders);
    }
  g_ptr_array_add (holders, piece);
}

GPtrArray *
sand_game_get_numbered (SandGame *self, int number)
{
  return g_hash_table_lookup (self->by_number, GINT_TO_POINTER (number));
}

SandSeatIndex *
sand_game_get_seat_index (SandGame *self)
{
  return self->seats;
}

void
sand_game_note_store (SandGame *self, SandEntity *entity, guint slot, SandValue *before, SandValue *after)
{
  const SandKind *kind = sand_get_kind (entity);

  tell_redacted_copies (self, entity);
  if (self->grid != NULL && sand_get_scope (entity) == SAND_SCOPE_PIECE)
    sand_piece_index_note_change (self->grid, (SandPiece *) entity);

  if (sand_slot_shapes_seats (entity, slot))
    sand_seat_index_invalidate (self->seats);

  if (sand_get_scope (entity) == SAND_SCOPE_MAP)
    {
      g_clear_pointer (&self->board, sand_board_free);
      g_clear_pointer (&self->grid, sand_piece_index_free);
      self->board_known = FALSE;
    }
  else if (sand_get_scope (entity) == SAND_SCOPE_PIECE && slot == SAND_SLOT_NUMBER)
    move_number (self, entity, sand_value_get_int (before), sand_value_get_int (after));
  else if (sand_get_scope (entity) == SAND_SCOPE_PIECE && sand_kind_names_pieces (kind, slot))
    {
      sand_property_foreach_piece (sand_kind_get_property (kind, slot), before, drop_mention, entity);
      sand_property_foreach_piece (sand_kind_get_property (kind, slot), after, add_mention, entity);
    }
}

GPtrArray *
sand_game_dup_pieces_near (SandGame *self, SandPoint point, double inches)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  if (self->grid == NULL)
    self->grid = sand_piece_index_new (self->pieces);

  return sand_piece_index_dup_near (self->grid, point, inches);
}

GPtrArray *
sand_game_get_mentions (SandGame *self, SandPiece *piece)
{
  return g_hash_table_lookup (self->mentions, sand_get_id (piece));
}

static void
copy_values (SandAnyEntity to, SandAnyEntity from)
{
  SandValue *const *values = sand_entity_get_slots (from.base);

  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (from)); slot++)
    if (values[slot] != NULL)
      sand_entity_store (to.base, slot, sand_value_ref (values[slot]));
}

SandGame *
sand_game_copy (SandGame *self, guint64 seed)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  SandGame *copy = sand_game_new (sand_game_get_schema (self), seed);

  copy->redacted = self->redacted;
  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    copy_values (copy->scopes[scope], self->scopes[scope]);
  for (guint i = 0; i < self->sides->len; i++)
    copy_values (sand_game_add_side (copy, sand_get_id (self->sides->pdata[i])), self->sides->pdata[i]);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      SandPiece *piece = self->pieces->pdata[i];

      copy_values (sand_game_add_piece (copy, sand_get_kind (piece), sand_get_id (piece)), piece);
    }

  return copy;
}

/* One range that covers every piece added or removed. */
static void
announce_pieces (SandGame *self, SandStep *step, gboolean forwards)
{
  guint first = G_MAXUINT, added = 0, removed = 0;

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      if (change->type == SAND_CHANGE_VALUE)
        continue;

      first = MIN (first, change->slot);
      if ((change->type == SAND_CHANGE_ADD) == forwards)
        added++;
      else
        removed++;
    }

  if (added + removed == 1)
    g_list_model_items_changed (G_LIST_MODEL (self), first, removed, added);
  else if (added + removed > 1)
    g_list_model_items_changed (G_LIST_MODEL (self), first, self->pieces->len + removed - added - first,
                                self->pieces->len - first);
}

static void
touch (GPtrArray *touched, SandAnyEntity entity, guint64 visit)
{
  if (entity.base != NULL && sand_entity_visit (entity.base, visit))
    g_ptr_array_add (touched, g_object_ref (entity.base));
}

/* A piece that gains or loses a passenger or a part counts as touched, since its derived values follow them.
 */
static GPtrArray *
list_touched (SandGame *self, SandStep *step)
{
  GPtrArray *touched = g_ptr_array_new_with_free_func (g_object_unref);
  guint64 visit = sand_game_begin_visit (self);

  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (step->changes, SandChange, i);

      touch (touched, change->entity, visit);
      if (change->type == SAND_CHANGE_VALUE
          && sand_kind_get_property (sand_get_kind (change->entity), change->slot)->type == SAND_VALUE_PIECE)
        {
          touch (touched, sand_game_lookup_piece (self, sand_value_get_text (change->before)), visit);
          touch (touched, sand_game_lookup_piece (self, sand_value_get_text (change->after)), visit);
        }
    }

  return touched;
}

static void
note_changes (SandStep *step, gboolean forwards)
{
  for (guint i = 0; i < step->changes->len; i++)
    {
      const SandChange *change =
        &g_array_index (step->changes, SandChange, forwards ? i : step->changes->len - 1 - i);

      if (change->type == SAND_CHANGE_VALUE)
        sand_entity_note_change (change->entity, change->slot, forwards ? change->before : change->after);
    }
}

static void
notify_bindings (const SandChange *change)
{
  SandScope scope = sand_get_scope (change->entity);

  if (change->type != SAND_CHANGE_VALUE)
    return;

  if (change->slot == SAND_SLOT_NAME && (scope == SAND_SCOPE_PIECE || scope == SAND_SCOPE_SIDE))
    g_object_notify (G_OBJECT (change->entity), "name");
  else if (change->slot == SAND_SLOT_SIDE && scope == SAND_SCOPE_PIECE)
    g_object_notify (G_OBJECT (change->entity), "side");
}

void
sand_game_announce (SandGame *self, SandStep *step, gboolean forwards, SandMotion motion)
{
  g_autoptr (GPtrArray) touched = list_touched (self, step);

  /* The copies go first, since a handler of the game's own signals may take another step. */
  for (guint i = 0; i < self->redacted_copies->len; i++)
    sand_redacted_copy_announce (self->redacted_copies->pdata[i], step, motion);

  note_changes (step, forwards);
  announce_pieces (self, step, forwards);
  for (guint i = 0; i < step->changes->len; i++)
    notify_bindings (&g_array_index (step->changes, SandChange, i));
  for (guint i = 0; i < touched->len; i++)
    sand_entity_announce (touched->pdata[i]);

  g_signal_emit (self, stepped_signal, 0, step, motion);
}

SandSchema *
sand_game_get_schema (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return sand_entity_get_schema (&self->parent_instance);
}

guint64
sand_game_get_seed (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return self->seed;
}

SandHistory *
sand_game_get_history (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return self->history;
}

const char *
sand_game_get_title (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  const char *title = sand_get_text (self->scopes[SAND_SCOPE_SCENARIO], KEY_TITLE);

  return title != NULL ? title : "";
}

SandEntity *
sand_game_get_entity (SandGame *self, SandScope scope)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return self->scopes[scope];
}

const SandBoard *
sand_game_get_board (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  if (!self->board_known)
    self->board = sand_board_new (self->scopes[SAND_SCOPE_MAP]);
  self->board_known = TRUE;

  return self->board;
}

gboolean
sand_game_follows_map (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), FALSE);

  return sand_game_get_board (self) != NULL && sand_get_boolean (self, KEY_FOLLOW_MAP);
}

guint
sand_game_get_n_sides (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return self->sides->len;
}

SandSide *
sand_game_get_side (SandGame *self, guint index)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return index < self->sides->len ? self->sides->pdata[index] : NULL;
}

SandSide *
sand_game_lookup_side (SandGame *self, const char *id)
{
  for (guint i = 0; self != NULL && id != NULL && i < self->sides->len; i++)
    if (g_str_equal (sand_get_id (self->sides->pdata[i]), id))
      return self->sides->pdata[i];

  return NULL;
}

guint
sand_game_get_n_pieces (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return self->pieces->len;
}

SandPiece *
sand_game_get_piece (SandGame *self, guint index)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return index < self->pieces->len ? self->pieces->pdata[index] : NULL;
}

SandPiece *
sand_game_lookup_piece (SandGame *self, const char *id)
{
  return self != NULL && id != NULL ? g_hash_table_lookup (self->by_id, id) : NULL;
}

SandEntity *
sand_game_find_counterpart (SandGame *self, SandEntity *entity)
{
  g_return_val_if_fail (SAND_IS_ENTITY (entity), NULL);

  SandPiece *piece;

  if (sand_get_scope (entity) == SAND_SCOPE_SIDE)
    return (SandEntity *) sand_game_lookup_side (self, sand_get_id (entity));
  if (sand_get_scope (entity) != SAND_SCOPE_PIECE)
    return self->scopes[sand_get_scope (entity)];
  if (sand_get_game (entity) == self && sand_piece_is_in_game ((SandPiece *) entity))
    return entity;

  piece = sand_game_lookup_piece (self, sand_get_id (entity));
  return piece != NULL && sand_get_kind (piece) == sand_get_kind (entity) ? SAND_ENTITY (piece) : NULL;
}

GPtrArray *
sand_game_get_pieces_of_kind (SandGame *self, const SandKindKey *kind)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return get_kin (self, sand_schema_get_kind (sand_game_get_schema (self), kind));
}

char *
sand_game_dup_free_id (SandGame *self, const char *stem, GHashTable *reserved)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);
  g_return_val_if_fail (stem != NULL, NULL);

  /* Short enough that a number after it still makes a valid id. */
  g_autofree char *root = g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), 45));
  char *id = g_strdup (sand_id_is_valid (stem) ? stem : root);

  /* Among very many of a name, a search for the first gap would make adding them quadratic. */
  for (guint n = 2;
       g_hash_table_contains (self->by_id, id) || (reserved != NULL && g_hash_table_contains (reserved, id));
       n = n == MOST_GAPS_SOUGHT ? MAX (n + 1, sand_game_get_n_pieces (self)) : n + 1)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", root, n);
    }

  return id;
}

guint64
sand_game_begin_visit (SandGame *self)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return ++self->n_visits;
}

gboolean
sand_house_rule (SandGame *self, const SandBooleanKey *key)
{
  g_return_val_if_fail (SAND_IS_GAME (self), FALSE);

  return sand_get_boolean (self->scopes[SAND_SCOPE_HOUSE_RULES], key);
}

SandValue *
sand_figure (SandGame *self, const SandTable *table, int row, SandAnyKey column)
{
  g_return_val_if_fail (SAND_IS_GAME (self), NULL);

  return sand_entity_peek (self->scopes[SAND_SCOPE_FIGURES],
                           sand_schema_find_cell (sand_game_get_schema (self), table, row, column));
}

int
sand_figure_int (SandGame *self, const SandTable *table, int row, const SandIntKey *column)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return sand_value_get_int (sand_figure (self, table, row, column));
}

double
sand_figure_number (SandGame *self, const SandTable *table, int row, SandNumericKey column)
{
  g_return_val_if_fail (SAND_IS_GAME (self), 0);

  return sand_value_get_number (sand_figure (self, table, row, column.number));
}
