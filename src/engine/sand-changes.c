/* How a rule changes the game, and how the consequences are drawn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-seating.h"

#define MOST_ROUNDS 10000
/* With more changes than this, finding one is worth an index. */
#define SHORT_STEP 32

typedef struct
{
  SandEntity *entity;
  guint slot;
  SandValue *before;
} FirstChange;

static guint
find_slot (SandAnyEntity entity, SandAnyKey key)
{
  const SandKind *kind = sand_get_kind (entity);
  int slot = sand_kind_find_key (kind, key);

  if (slot < 0 || sand_property_is_derived (sand_kind_get_property (kind, slot)))
    g_error ("The kind “%s” stores no property “%s”", sand_kind_get_name (kind), sand_key_get_name (key));

  return slot;
}

static gboolean
is_in_game (SandAnyEntity entity)
{
  return sand_get_scope (entity) != SAND_SCOPE_PIECE || sand_piece_is_in_game (entity.piece);
}

void
sand_set (SandResolution *r, SandAnyEntity entity, SandAnyKey key, SandValue *value)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  const SandKind *kind = sand_get_kind (entity);
  guint slot = find_slot (entity, key);
  const SandProperty *property = sand_kind_get_property (kind, slot);
  g_autoptr (SandValue) fitted = sand_property_fit (property, value);

  if (!is_in_game (entity)
      || (sand_entity_get_slot (entity.base, slot) == NULL
          && sand_value_equal (fitted, sand_kind_get_initial (kind, slot))))
    return;

  if (sand_entity_would_carry_itself (entity.base, property, fitted))
    sand_refuse (r, N_ ("{piece} would end up inside itself."), entity.base);
  else
    sand_step_store (r->step, entity.base, slot, g_steal_pointer (&fitted));
}

void
sand_set_boolean (SandResolution *r, SandAnyEntity entity, const SandBooleanKey *key, gboolean value)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key, sand_value_new_boolean (value));
}

void
sand_set_int (SandResolution *r, SandAnyEntity entity, const SandIntKey *key, int value)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key, sand_value_new_int (value));
}

void
sand_add_int (SandResolution *r, SandAnyEntity entity, const SandIntKey *key, int amount)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  if (!sand_is_withheld (entity, key))
    sand_set_number (r, entity, key, sand_get_number (entity, key) + amount);
}

void
sand_append (SandResolution *r, SandAnyEntity entity, const SandCompoundKey *key, SandValue *item)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  if (sand_is_withheld (entity, key))
    sand_value_unref (item);
  else
    sand_set (r, entity, key, sand_value_append (sand_get (entity, key), item));
}

void
sand_set_number (SandResolution *r, SandAnyEntity entity, SandNumericKey key, double value)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key.number, sand_value_new_number (value));
}

void
sand_set_point (SandResolution *r, SandAnyEntity entity, const SandPointKey *key, SandPoint value)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key, sand_value_new_position (r->game, value));
}

void
sand_set_choice (SandResolution *r, SandAnyEntity entity, const SandChoiceKey *key, int index)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key, sand_value_new_choice (sand_find_property (entity, key)->choices, index));
}

void
sand_set_text (SandResolution *r, SandAnyEntity entity, const SandTextKey *key, const char *text)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key, sand_value_new_text (text));
}

void
sand_set_reference (SandResolution *r, SandAnyEntity entity, SandReferenceKey key, SandAnyEntity other)
{
  g_return_if_fail (r != NULL);
  g_return_if_fail (SAND_IS_ENTITY (entity.base));

  sand_set (r, entity, key.piece,
            other.base != NULL && is_in_game (other) ? sand_value_new_text (sand_get_id (other)) : NULL);
}

SandPiece *
sand_add_piece (SandResolution *r, const SandKindKey *kind, const char *stem)
{
  g_return_val_if_fail (r != NULL, NULL);

  g_autofree char *id = r->request != NULL ? sand_request_dup_new_id (r->request, stem)
                                           : sand_game_dup_free_id (r->game, stem, NULL);

  if (sand_game_get_n_pieces (r->game) >= SAND_MAX_PIECES)
    sand_refuse (r, N_ ("The limit for one game is {limit} pieces."), SAND_MAX_PIECES);

  return sand_step_add_piece (r->step, r->game, sand_schema_get_kind (sand_game_get_schema (r->game), kind),
                              id);
}

/* What splits off stays with its player, even where a seat had the original apart from its formation. */
static void
share_seat (SandResolution *r, SandPiece *original, SandPiece *copy)
{
  const SandSeat *seat = sand_piece_get_seat (original);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  if (seat == NULL || seat == sand_piece_get_seat (copy))
    return;

  g_ptr_array_add (pieces, copy);
  sand_step_store_seating (r->step, r->game,
                           sand_seating_hand_pieces (sand_game_get_seating (r->game), seat, pieces));
}

SandPiece *
sand_copy_piece (SandResolution *r, SandPiece *original, const char *stem)
{
  g_return_val_if_fail (r != NULL, NULL);
  g_return_val_if_fail (SAND_IS_PIECE (original), NULL);

  const SandKind *kind = sand_get_kind (original);
  SandPiece *copy = sand_add_piece (r, sand_kind_get_key (kind), stem);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    if (sand_kind_get_property (kind, slot) != sand_kind_get_number_property (kind))
      sand_step_store (r->step, SAND_ENTITY (copy), slot,
                       sand_value_ref (sand_entity_get_slot (SAND_ENTITY (original), slot)));
  share_seat (r, original, copy);

  return copy;
}

static void
match_id (gpointer id, gpointer sought)
{
  if (g_strcmp0 (id, *(const char **) sought) == 0)
    *(const char **) sought = NULL;
}

static gboolean
mentions (const SandProperty *property, const SandValue *value, const char *id)
{
  sand_property_foreach_piece (property, value, match_id, &id);
  return id == NULL;
}

static void
forget_piece (SandResolution *r, SandAnyEntity entity, SandPiece *piece)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind) && is_in_game (entity); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      SandValue *value = sand_entity_get_slot (entity.base, slot);
      g_autoptr (GPtrArray) kept = NULL;

      if (!mentions (property, value, sand_get_id (piece)))
        continue;

      kept = g_ptr_array_new ();
      for (guint i = 0; i < sand_value_get_length (value); i++)
        if (!mentions (property->item, sand_value_get_item (value, i), sand_get_id (piece)))
          g_ptr_array_add (kept, sand_value_ref (sand_value_get_item (value, i)));

      sand_step_store (r->step, entity.base, slot,
                       property->type == SAND_VALUE_LIST
                         ? sand_value_new_list ((SandValue **) kept->pdata, kept->len)
                         : NULL);
    }
}

void
sand_remove_piece (SandResolution *r, SandPiece *piece)
{
  g_return_if_fail (r != NULL);

  g_autoptr (GPtrArray) referrers = sand_piece_dup_referrers (piece, NULL);
  SandBox box;
  gboolean placed = sand_piece_get_box (piece, &box);

  if (!sand_piece_is_in_game (piece))
    return;

  for (guint i = 0; i < referrers->len; i++)
    {
      SandPiece *other = referrers->pdata[i];
      gboolean part = sand_piece_get_whole (other) == piece;

      if (placed && sand_piece_get_carrier (other) == piece)
        sand_set_point (r, other, KEY_AT, box.centre);
      forget_piece (r, other, piece);
      if (other != piece && (part || sand_entity_find_missing (SAND_ENTITY (other)) != NULL))
        sand_remove_piece (r, other);
    }

  for (guint i = 0; i < sand_game_get_n_sides (r->game); i++)
    forget_piece (r, sand_game_get_side (r->game, i), piece);
  forget_piece (r, r->game, piece);

  if (sand_piece_is_in_game (piece))
    sand_step_remove_piece (r->step, piece);
}

static void
run_chapter (SandResolution *r, void (*run) (SandResolution *r, SandEntity *entity), SandEntity *entity)
{
  guint n_rolls = r->n_rolls, n_changes = r->step->changes->len;

  run (r, entity);
  if (r->leaves_rolls && r->n_rolls > n_rolls)
    sand_resolution_leave_to_roll (r, n_changes);
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (r->game));

  for (guint i = 0; i < chapters->len && is_in_game (entity); i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->prepare != NULL)
        run_chapter (r, chapter->prepare, entity);
    }
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  GPtrArray *chapters = sand_rules_get_chapters (sand_game_get_rules (r->game));

  for (guint i = 0; i < chapters->len && is_in_game (entity); i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->settle != NULL)
        run_chapter (r, chapter->settle, entity);
    }
}

/* Chapters may settle in their turn, so the round is claimed before any of them runs. */
static void
settle_round (SandResolution *r)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  guint64 visit = sand_game_begin_visit (r->game);
  guint first = r->n_changes_settled, end = r->step->changes->len;

  r->n_changes_settled = end;
  g_clear_slist (&r->done_in_round, NULL);
  for (guint i = first; i < end; i++)
    {
      SandEntity *entity = g_array_index (r->step->changes, SandChange, i).entity;

      if (sand_entity_visit (entity, visit))
        g_ptr_array_add (changed, entity);
    }

  for (guint i = first; i < end; i++)
    if (g_array_index (r->step->changes, SandChange, i).type == SAND_CHANGE_ADD)
      prepare (r, g_array_index (r->step->changes, SandChange, i).entity);

  for (guint i = 0; i < changed->len; i++)
    settle (r, changed->pdata[i]);
}

void
sand_settle (SandResolution *r)
{
  g_return_if_fail (r != NULL);

  for (guint round = 0; r->n_changes_settled < r->step->changes->len && r->error == NULL; round++)
    {
      if (round == MOST_ROUNDS)
        sand_resolution_fail (r, g_strdup (_ ("The consequences of this never end.")));
      else
        settle_round (r);
    }
}

void
sand_settle_once (SandResolution *r, void (*func) (SandResolution *r))
{
  g_return_if_fail (r != NULL);

  if (g_slist_find (r->done_in_round, func) != NULL)
    return;

  r->done_in_round = g_slist_prepend (r->done_in_round, func);
  func (r);
}

void
sand_resolution_number (SandResolution *r, guint first_change, gboolean reinforcements)
{
  if (r->mode == SAND_RUN_TRIAL)
    return;

  if (r->request != NULL && r->request->recorded != NULL)
    sand_step_keep_numbers (r->step, r->game, r->request->recorded);
  if (reinforcements)
    sand_step_number_reinforcements (r->step, r->game, first_change);
  else
    sand_step_number_changed (r->step, r->game, first_change);
}

void
sand_resolution_prepare_all (SandResolution *r)
{
  g_autoptr (GPtrArray) entities = g_ptr_array_new ();
  guint n_written = sand_game_get_n_pieces (r->game);

  for (guint i = 0; i < sand_game_get_n_pieces (r->game); i++)
    g_ptr_array_add (entities, sand_game_get_piece (r->game, i));
  for (guint i = 0; i < sand_game_get_n_sides (r->game); i++)
    g_ptr_array_add (entities, sand_game_get_side (r->game, i));
  g_ptr_array_add (entities, r->game);

  for (guint i = 0; i < entities->len; i++)
    prepare (r, entities->pdata[i]);
  for (guint i = 0; i < entities->len; i++)
    settle (r, entities->pdata[i]);
  sand_settle (r);

  /* The scenario's own come first, so that their numbers do not depend on what the dice have added. */
  sand_step_number_first (r->step, r->game, n_written);
  sand_resolution_number (r, 0, FALSE);
}

void
sand_resolution_roll_back (SandResolution *r, guint n_changes)
{
  sand_step_roll_back (r->step, n_changes);
  r->n_changes_settled = MIN (r->n_changes_settled, n_changes);
  r->n_changes_indexed = 0;
  g_clear_pointer (&r->first_changes, g_hash_table_unref);
}

static guint
hash_change (gconstpointer data)
{
  const FirstChange *change = data;

  return g_direct_hash (change->entity) * 31 + change->slot;
}

static gboolean
equal_changes (gconstpointer first, gconstpointer second)
{
  const FirstChange *a = first, *b = second;

  return a->entity == b->entity && a->slot == b->slot;
}

static SandValue *
find_earlier_by_index (SandResolution *r, SandEntity *entity, guint slot)
{
  const FirstChange *found;

  if (r->first_changes == NULL)
    r->first_changes = g_hash_table_new_full (hash_change, equal_changes, g_free, NULL);

  for (; r->n_changes_indexed < r->step->changes->len; r->n_changes_indexed++)
    {
      const SandChange *change = &g_array_index (r->step->changes, SandChange, r->n_changes_indexed);
      FirstChange first = { change->entity, change->slot, change->before };

      if (change->type == SAND_CHANGE_VALUE && !g_hash_table_contains (r->first_changes, &first))
        g_hash_table_add (r->first_changes, g_memdup2 (&first, sizeof first));
    }

  found = g_hash_table_lookup (r->first_changes, &(FirstChange){ entity, slot, NULL });
  return found != NULL ? found->before : sand_entity_get_slot (entity, slot);
}

static SandValue *
find_earlier (SandResolution *r, SandEntity *entity, guint slot)
{
  if (r->step->changes->len > SHORT_STEP)
    return find_earlier_by_index (r, entity, slot);

  for (guint i = 0; i < r->step->changes->len; i++)
    {
      const SandChange *change = &g_array_index (r->step->changes, SandChange, i);

      if (change->type == SAND_CHANGE_VALUE && change->entity == entity && change->slot == slot)
        return change->before;
    }

  return sand_entity_get_slot (entity, slot);
}

SandValue *
sand_get_earlier (SandResolution *r, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (r != NULL, NULL);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), NULL);

  guint slot = find_slot (entity, key);
  SandValue *earlier = find_earlier (r, entity.base, slot);

  return earlier != NULL ? earlier : sand_kind_get_initial (sand_get_kind (entity), slot);
}

gboolean
sand_has_changed (SandResolution *r, SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (r != NULL, FALSE);
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), FALSE);

  return !sand_value_equal (sand_get_earlier (r, entity, key), sand_get (entity, key));
}

GPtrArray *
sand_dup_changed_pieces (SandResolution *r)
{
  g_return_val_if_fail (r != NULL, NULL);

  GPtrArray *pieces = g_ptr_array_new ();
  guint64 visit = sand_game_begin_visit (r->game);

  for (guint i = 0; i < r->step->changes->len; i++)
    {
      SandEntity *entity = g_array_index (r->step->changes, SandChange, i).entity;

      if (SAND_IS_PIECE (entity) && sand_entity_visit (entity, visit)
          && sand_game_lookup_piece (r->game, sand_get_id (entity)) == SAND_PIECE (entity))
        g_ptr_array_add (pieces, entity);
    }

  return pieces;
}
