/* Keeping a redacted copy in step with its game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-redacted-copy.h"

#include "sand-model-private.h"
#include "sand-redaction.h"
#include "sand-semblance.h"

/* What a slot's row alone says of how to copy it. */
typedef enum
{
  SLOT_DERIVED,
  SLOT_PUBLIC,
  SLOT_MAY_NAME_PIECES, /* public, but for any that are hidden */
  SLOT_SECRET,
  SLOT_DEPENDS,
} SlotSort;

struct _SandRedactedCopy
{
  SandGame *source, *game;
  SandAudience watchers;
  char *seat;
  guint n_holders;

  GPtrArray *stale; /* the source's entities, each once, in the order first noted */
  GHashTable *is_stale;
  GHashTable *pieces; /* by id, every piece that the copy has had, so that one that returns is the same */
  SandStep *made;     /* the changes not yet handed over */
  gboolean started;   /* the first values are no changes */
  GHashTable *sorts;  /* from a kind to the SlotSort of each slot, as bytes */
  GArray *listed;     /* see sand_redact_history() */

  SandValue *seating; /* the source's, when last redacted */
  gboolean regrouped; /* since then, a piece has come, gone or changed its formation */
};

/* A piece's type is final, so this is exact, and spares the search of ancestors when it is no piece. */
static gboolean
is_piece (SandAnyEntity entity)
{
  return G_OBJECT_TYPE (entity.base) == SAND_TYPE_PIECE;
}

void
sand_redacted_copy_note_change (SandRedactedCopy *self, SandEntity *entity)
{
  if (self->stale->len > 0 && self->stale->pdata[self->stale->len - 1] == entity)
    return;

  /* The source owns this copy, so it must not be held by it. */
  if (g_hash_table_add (self->is_stale, entity))
    g_ptr_array_add (self->stale, is_piece (entity) ? g_object_ref (entity) : entity);
}

static void
forget_stale (SandRedactedCopy *self)
{
  for (guint i = 0; i < self->stale->len; i++)
    if (is_piece (self->stale->pdata[i]))
      g_object_unref (self->stale->pdata[i]);

  g_ptr_array_set_size (self->stale, 0);
  g_hash_table_remove_all (self->is_stale);
}

static void
note_pieces (SandRedactedCopy *self)
{
  for (guint i = 0; i < sand_game_get_n_pieces (self->source); i++)
    sand_redacted_copy_note_change (self, SAND_ENTITY (sand_game_get_piece (self->source, i)));
}

/* Whatever may name a piece, and so changes when it comes into sight or goes out of it. */
static void
note_mentions (SandRedactedCopy *self, SandPiece *piece)
{
  GPtrArray *mentions = sand_game_get_mentions (self->source, piece);

  for (guint i = 0; mentions != NULL && i < mentions->len; i++)
    sand_redacted_copy_note_change (self, mentions->pdata[i]);
  for (guint i = 0; i < sand_game_get_n_sides (self->source); i++)
    sand_redacted_copy_note_change (self, SAND_ENTITY (sand_game_get_side (self->source, i)));
  sand_redacted_copy_note_change (self, SAND_ENTITY (self->source));
  sand_redacted_copy_note_change (self, sand_game_get_entity (self->source, SAND_SCOPE_SCENARIO));
}

/* Pieces are matched by id, since another line of play may have added the same one as another object. */
static SandPiece *
find_known (SandRedactedCopy *self, SandPiece *piece)
{
  SandPiece *original = sand_game_lookup_piece (self->source, sand_get_id (piece));

  return original != NULL && sand_audience_includes (sand_piece_get_audience (original), self->watchers)
           ? original
           : NULL;
}

/* Where the original of the copy's piece at @index stands in the source's order. */
static guint
get_rank (SandRedactedCopy *self, guint index)
{
  return sand_piece_get_index (
    sand_game_lookup_piece (self->source, sand_get_id (sand_game_get_piece (self->game, index))));
}

/* The list grows as it is read, since what a piece carries is hidden with it. FALSE if no piece has come or
 * gone. */
static gboolean
remove_unknown (SandRedactedCopy *self)
{
  gboolean unsettled = FALSE;

  for (guint i = 0; i < self->stale->len; i++)
    {
      SandPiece *piece = self->stale->pdata[i], *original, *twin;

      if (!is_piece (piece))
        continue;

      original = find_known (self, piece);
      twin = sand_game_lookup_piece (self->game, sand_get_id (piece));
      unsettled |= original != NULL && (twin == NULL || original != piece);
      if (twin != NULL && original != NULL && sand_get_kind (twin) == sand_get_kind (original))
        continue;

      if (twin != NULL)
        sand_step_remove_piece (self->made, twin);
      self->regrouped |= twin != NULL || original != NULL;
      note_mentions (self, piece);
      unsettled |= twin != NULL;
    }

  return unsettled;
}

/* A piece that was removed and added again has a new place in the order. TRUE if there was one. */
static gboolean
remove_misplaced (SandRedactedCopy *self)
{
  gboolean found = FALSE;

  for (guint i = 0; i < self->stale->len; i++)
    {
      SandPiece *piece = self->stale->pdata[i];
      SandPiece *twin = is_piece (piece) && !sand_piece_is_in_game (piece)
                          ? sand_game_lookup_piece (self->game, sand_get_id (piece))
                          : NULL;
      guint index = twin != NULL ? sand_piece_get_index (twin) : 0;

      if (twin != NULL
          && ((index > 0 && get_rank (self, index - 1) > get_rank (self, index))
              || (index + 1 < sand_game_get_n_pieces (self->game)
                  && get_rank (self, index + 1) < get_rank (self, index))))
        {
          sand_step_remove_piece (self->made, twin);
          found = TRUE;
        }
    }

  return found;
}

static guint
find_place (SandRedactedCopy *self, SandPiece *original)
{
  guint first = 0, end = sand_game_get_n_pieces (self->game);

  /* Pieces mostly come at the end, so that is tried first. */
  for (guint middle = end - 1; first < end; middle = first + (end - first) / 2)
    {
      if (get_rank (self, middle) < sand_piece_get_index (original))
        first = middle + 1;
      else
        end = middle;
    }

  return first;
}

static void
add_twin (SandRedactedCopy *self, SandPiece *original)
{
  SandPiece *twin = g_hash_table_lookup (self->pieces, sand_get_id (original));

  if (twin == NULL || sand_get_kind (twin) != sand_get_kind (original))
    {
      twin = g_object_new (SAND_TYPE_PIECE, NULL);
      sand_entity_attach (SAND_ENTITY (twin), self->game, sand_game_get_schema (self->game), SAND_SCOPE_PIECE,
                          sand_get_kind (original), sand_get_id (original));
      g_hash_table_replace (self->pieces, (gpointer) sand_get_id (twin), twin);
    }

  sand_step_insert_piece (self->made, twin, find_place (self, original));
}

static void
add_known (SandRedactedCopy *self)
{
  for (guint i = 0; i < self->stale->len; i++)
    {
      SandPiece *piece = self->stale->pdata[i];

      if (is_piece (piece) && sand_game_lookup_piece (self->game, sand_get_id (piece)) == NULL
          && find_known (self, piece) == piece)
        add_twin (self, piece);
    }
}

/* The seating is secret as it stands, since it lists hidden pieces and their formations. */
static gboolean
has_own_seating (SandRedactedCopy *self, SandEntity *entity)
{
  return self->watchers != SAND_UMPIRE_ONLY && entity == (SandEntity *) self->source;
}

static void
copy_seating (SandRedactedCopy *self)
{
  SandValue *seating = sand_game_get_seating (self->source);

  if (self->watchers == SAND_UMPIRE_ONLY || (seating == self->seating && !self->regrouped))
    return;

  sand_step_store_seating (self->made, self->game, sand_game_dup_seating_for (self->source, self->watchers));
  sand_value_unref (self->seating);
  self->seating = sand_value_ref (seating);
  self->regrouped = FALSE;
}

static gboolean
may_name_pieces (const SandProperty *property)
{
  return property->type == SAND_VALUE_PIECE || property->type == SAND_VALUE_ID || property->fields != NULL
         || (property->item != NULL && may_name_pieces (property->item));
}

static SlotSort
find_sort (const SandProperty *property)
{
  if (sand_property_is_derived (property))
    return SLOT_DERIVED;
  if (!sand_property_is_plainly_public (property))
    return sand_property_is_plainly_secret (property) ? SLOT_SECRET : SLOT_DEPENDS;

  return may_name_pieces (property) ? SLOT_MAY_NAME_PIECES : SLOT_PUBLIC;
}

static const guint8 *
get_sorts (SandRedactedCopy *self, const SandKind *kind)
{
  guint8 *sorts = g_hash_table_lookup (self->sorts, kind);

  if (sorts == NULL)
    {
      sorts = g_new (guint8, sand_kind_get_n_properties (kind) + 1);
      for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
        sorts[slot] = find_sort (sand_kind_get_property (kind, slot));
      g_hash_table_insert (self->sorts, (gpointer) kind, sorts);
    }

  return sorts;
}

static gboolean
is_seats_own (SandRedactedCopy *self, SandEntity *entity, guint slot)
{
  const SandSeat *seat =
    self->seat != NULL && is_piece (entity)
        && (sand_kind_get_property (sand_get_kind (entity), slot)->flags & SAND_SEAT_SEES)
      ? sand_piece_get_seat ((SandPiece *) entity)
      : NULL;
  g_autofree char *key = seat != NULL ? sand_seat_dup_key (seat) : NULL;

  return key != NULL && g_str_equal (key, self->seat);
}

/* Automatic games come here for every piece that they change, so most slots are passed at a glance. */
static void
copy_values (SandRedactedCopy *self, SandEntity *entity, SandEntity *twin)
{
  const SandKind *kind = sand_get_kind (entity);
  const guint8 *sorts = get_sorts (self, kind);
  SandValue *const *ours = sand_entity_get_slots (twin), *const *theirs = sand_entity_get_slots (entity);
  guint n_slots = sand_kind_get_n_properties (kind);
  gboolean masked = self->watchers != SAND_UMPIRE_ONLY && sand_has_semblances (entity);

  self->regrouped |= is_piece (entity) && ours[SAND_SLOT_GROUP] != theirs[SAND_SLOT_GROUP];
  for (guint slot = has_own_seating (self, entity) ? SAND_SLOT_SEATING + 1 : 0; slot < n_slots; slot++)
    {
      SandValue *value;

      if (sorts[slot] == SLOT_DERIVED || (sorts[slot] == SLOT_SECRET && ours[slot] == SAND_WITHHELD)
          || (ours[slot] == theirs[slot] && !masked
              && (sorts[slot] == SLOT_PUBLIC || (sorts[slot] == SLOT_MAY_NAME_PIECES && ours[slot] == NULL))))
        continue;

      value = sorts[slot] == SLOT_PUBLIC || is_seats_own (self, entity, slot)
                ? sand_value_ref (theirs[slot])
                : sand_redact_slot (entity, slot, self->watchers, self->game);
      if (masked)
        value = sand_dup_semblance (entity, slot, value, self->seat);
      if (self->started)
        sand_step_store (self->made, twin, slot, value);
      else
        sand_entity_store (twin, slot, value);
    }

  sand_entity_copy_left_to_roll (twin, entity);
}

SandGame *
sand_redacted_copy_catch_up (SandRedactedCopy *self)
{
  if (self->stale->len == 0)
    return self->game;

  if (sand_get_boolean (self->game, KEY_OVER) != sand_get_boolean (self->source, KEY_OVER)
      || (self->seat != NULL && self->seating != sand_game_get_seating (self->source)))
    note_pieces (self);

  if (remove_unknown (self))
    {
      while (remove_misplaced (self))
        continue;
      add_known (self);
    }

  for (guint i = 0; i < self->stale->len; i++)
    {
      SandEntity *entity = self->stale->pdata[i];
      SandEntity *twin = sand_game_find_counterpart (self->game, entity);

      if (twin != NULL && (!is_piece (entity) || sand_piece_is_in_game ((SandPiece *) entity)))
        copy_values (self, entity, twin);
    }

  copy_seating (self);
  forget_stale (self);
  return self->game;
}

SandRedactedCopy *
sand_redacted_copy_new (SandGame *source, SandAudience watchers, const char *seat)
{
  SandRedactedCopy *self = g_new (SandRedactedCopy, 1);

  *self = (SandRedactedCopy){ .source = source,
                              .game = sand_game_new (sand_game_get_schema (source), 0),
                              .watchers = watchers,
                              .seat = g_strdup (seat),
                              .stale = g_ptr_array_new (),
                              .is_stale = g_hash_table_new (NULL, NULL),
                              .pieces = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref),
                              .made = sand_step_new (NULL),
                              .sorts = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                              .listed = g_array_new (FALSE, FALSE, sizeof (SandListedStep)),
                              .regrouped = TRUE };
  if (watchers != SAND_UMPIRE_ONLY || sand_game_is_redacted (source))
    sand_game_mark_redacted (self->game);

  note_pieces (self);
  for (int scope = SAND_SCOPE_GAME; scope < SAND_N_SCOPES; scope++)
    sand_redacted_copy_note_change (self, sand_game_get_entity (source, scope));
  for (guint i = 0; i < sand_game_get_n_sides (source); i++)
    {
      sand_game_add_side (self->game, sand_get_id (sand_game_get_side (source, i)));
      sand_redacted_copy_note_change (self, SAND_ENTITY (sand_game_get_side (source, i)));
    }

  sand_redacted_copy_catch_up (self);
  g_array_set_size (self->made->changes, 0);
  self->started = TRUE;
  return self;
}

void
sand_redacted_copy_free (SandRedactedCopy *self)
{
  forget_stale (self);
  g_ptr_array_unref (self->stale);
  g_hash_table_unref (self->is_stale);
  g_array_unref (self->listed);
  sand_value_unref (self->seating);
  g_hash_table_unref (self->sorts);
  g_object_unref (self->made);
  g_hash_table_unref (self->pieces);
  g_object_unref (self->game);
  g_free (self->seat);
  g_free (self);
}

gboolean
sand_redacted_copy_is_for (SandRedactedCopy *self, SandAudience watchers, const char *seat)
{
  return self->watchers == watchers && g_strcmp0 (self->seat, seat) == 0;
}

SandStep *
sand_redacted_copy_redact_step (SandRedactedCopy *self, SandStep *step)
{
  return sand_redact_step (step, self->watchers, self->seat);
}

void
sand_redacted_copy_hold (SandRedactedCopy *self)
{
  self->n_holders++;
}

void
sand_redacted_copy_release (SandRedactedCopy *self)
{
  if (--self->n_holders == 0)
    g_array_set_size (self->made->changes, 0);
}

void
sand_redacted_copy_hand_over_changes (SandRedactedCopy *self, SandStep *step)
{
  GArray *none = step->changes;

  sand_redacted_copy_catch_up (self);
  step->changes = self->made->changes;
  self->made->changes = none;
}

gboolean
sand_redacted_copy_follow_history (SandRedactedCopy *self)
{
  return sand_redact_history (sand_game_get_history (self->source), self->watchers, self->seat,
                              sand_game_get_history (self->game), self->listed);
}

void
sand_redacted_copy_announce (SandRedactedCopy *self, SandStep *step, SandMotion motion)
{
  g_autoptr (SandStep) told = sand_redacted_copy_redact_step (self, step);

  /* A secret step may yet change what is in sight, as when a piece is hidden. */
  if (told == NULL)
    {
      told = sand_step_new ("go-to");
      motion = SAND_MOTION_GO_TO;
    }

  sand_redacted_copy_hand_over_changes (self, told);
  if (sand_redacted_copy_follow_history (self) || told->changes->len > 0)
    sand_game_announce (self->game, told, TRUE, motion);
}
