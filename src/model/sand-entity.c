/* Slots of described values.
 *
 * Rules read values millions of times, and asking GObject for the type each time would take an eighth of a
 * playtest. So these functions check only for NULL, and leave the type to the compiler.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

typedef struct
{
  SandGame *game;
  SandSchema *schema; /* which owns the kind */
  const SandKind *kind;
  SandScope scope;
  char *id;
  char *title; /* made from the id when first needed */
  SandValue **slots;
  guint64 visit;
  GHashTable *left_to_roll; /* a set of names, or NULL */
  GHashTable *unannounced;  /* from a slot to what it held, borrowed from the step; NULL between steps */
} SandEntityPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (SandEntity, sand_entity, G_TYPE_OBJECT)

enum
{
  PROP_ID = 1,
  PROP_NAME,
  PROP_KIND,
  N_PROPS
};

enum
{
  CHANGED,
  TOUCHED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static SandEntityPrivate *
inside (SandAnyEntity entity)
{
  return sand_entity_get_instance_private (entity.base);
}

static void
sand_entity_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_ID:
      g_value_set_string (value, sand_get_id (SAND_ENTITY (object)));
      break;
    case PROP_NAME:
      g_value_set_string (value, sand_get_name (SAND_ENTITY (object)));
      break;
    case PROP_KIND:
      g_value_set_string (value, sand_kind_get_name (sand_get_kind (SAND_ENTITY (object))));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_entity_finalize (GObject *object)
{
  SandEntityPrivate *priv = inside (SAND_ENTITY (object));

  for (guint i = 0; i < sand_kind_get_n_properties (priv->kind); i++)
    sand_value_unref (priv->slots[i]);
  g_free (priv->slots);
  g_clear_pointer (&priv->unannounced, g_hash_table_unref);
  g_clear_pointer (&priv->left_to_roll, g_hash_table_unref);
  g_free (priv->id);
  g_free (priv->title);
  g_object_unref (priv->schema);

  G_OBJECT_CLASS (sand_entity_parent_class)->finalize (object);
}

static void
sand_entity_class_init (SandEntityClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags),
    [PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags),
    [PROP_KIND] = g_param_spec_string ("kind", NULL, NULL, NULL, flags),
  };

  object_class->get_property = sand_entity_get_property;
  object_class->finalize = sand_entity_finalize;
  for (guint id = PROP_ID; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  signals[CHANGED] =
    g_signal_new ("changed", SAND_TYPE_ENTITY, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[TOUCHED] =
    g_signal_new ("touched", SAND_TYPE_ENTITY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_entity_init (SandEntity *self)
{
}

void
sand_entity_attach (SandEntity *self,
                    SandGame *game,
                    SandSchema *schema,
                    SandScope scope,
                    const SandKind *kind,
                    const char *id)
{
  *inside (self) = (SandEntityPrivate){
    .game = game,
    .schema = g_object_ref (schema),
    .kind = kind,
    .scope = scope,
    .id = g_strdup (id),
    .slots = g_new0 (SandValue *, sand_kind_get_n_properties (kind)),
  };
}

void
sand_entity_detach (SandEntity *self)
{
  inside (self)->game = NULL;
}

void
sand_entity_note_change (SandEntity *self, guint slot, SandValue *was)
{
  SandEntityPrivate *priv = inside (self);

  if (priv->unannounced == NULL)
    priv->unannounced = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (priv->unannounced, GUINT_TO_POINTER (slot)))
    g_hash_table_insert (priv->unannounced, GUINT_TO_POINTER (slot), was);
}

void
sand_entity_announce (SandEntity *self)
{
  SandEntityPrivate *priv = inside (self);
  g_autoptr (GHashTable) changes = g_steal_pointer (&priv->unannounced);
  gpointer was;

  for (guint slot = 0; slot < sand_kind_get_n_properties (priv->kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (priv->kind, slot);

      if (sand_property_is_derived (property)
          || (changes != NULL && g_hash_table_lookup_extended (changes, GUINT_TO_POINTER (slot), NULL, &was)
              && !sand_value_equal (was, priv->slots[slot])))
        g_signal_emit (self, signals[CHANGED], g_quark_from_string (property->name), property->name);
    }

  g_signal_emit (self, signals[TOUCHED], 0);
}

SandSchema *
sand_entity_get_schema (SandEntity *self)
{
  return inside (self)->schema;
}

SandGame *
sand_get_game (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  return inside (entity)->game;
}

SandScope
sand_get_scope (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, 0);

  return inside (entity)->scope;
}

const SandKind *
sand_get_kind (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  return inside (entity)->kind;
}

const char *
sand_get_id (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  return inside (entity)->id;
}

const char *
sand_get_name (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  SandEntityPrivate *priv = inside (entity);
  const char *name;

  if (priv->scope != SAND_SCOPE_PIECE && priv->scope != SAND_SCOPE_SIDE)
    return _ (sand_kind_get_info (priv->kind)->label);

  name = sand_value_get_text (priv->slots[SAND_SLOT_NAME]);
  if (name != NULL && *name != '\0')
    return name;

  if (priv->title == NULL)
    priv->title = sand_word_to_title (priv->id);
  return priv->title;
}

gboolean
sand_is_one_of (SandAnyEntity entity, SandKinds kinds)
{
  return entity.base != NULL && sand_kind_is_one_of (inside (entity)->kind, kinds);
}

static inline const SandSlot *
find_slot (SandAnyEntity entity, SandAnyKey key)
{
  const SandSlot *slot = sand_kind_find_slot (inside (entity)->kind, key);

  if (G_UNLIKELY (slot == NULL))
    g_error ("The kind “%s” has no property “%s”", sand_kind_get_name (inside (entity)->kind),
             sand_key_get_name (key));

  return slot;
}

const SandProperty *
sand_find_property (SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  const SandSlot *slot = sand_kind_find_slot (inside (entity)->kind, key);

  return slot != NULL ? slot->property : NULL;
}

SandValue *
sand_entity_get_slot (SandEntity *self, guint slot)
{
  g_return_val_if_fail (self != NULL, NULL);

  return inside (self)->slots[slot] != SAND_WITHHELD ? inside (self)->slots[slot] : NULL;
}

SandValue *const *
sand_entity_get_slots (SandEntity *self)
{
  return inside (self)->slots;
}

gboolean
sand_is_withheld (SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), FALSE);

  return inside (entity)->slots[find_slot (entity, key)->index] == SAND_WITHHELD;
}

SandValue *
sand_entity_peek (SandEntity *self, guint slot)
{
  SandEntityPrivate *priv = inside (self);

  if (priv->slots[slot] != SAND_WITHHELD && priv->slots[slot] != NULL)
    return priv->slots[slot];

  if (priv->slots[slot] == SAND_WITHHELD && priv->game != NULL)
    sand_game_note_withheld_read (priv->game);
  return sand_kind_get_initial (priv->kind, slot);
}

static SandValue *
list_parts (SandPiece *whole, const SandPieceKey *link)
{
  g_autoptr (GPtrArray) parts = sand_piece_dup_referrers (whole, link);

  for (guint i = 0; i < parts->len; i++)
    parts->pdata[i] = sand_value_new_text (sand_get_id (parts->pdata[i]));

  return sand_value_new_list ((SandValue **) parts->pdata, parts->len);
}

/* Borrows the value. One that had to be derived is also put in @owned, for the caller to drop. */
static inline SandValue *
read_slot (SandAnyEntity entity, const SandSlot *slot, SandValue **owned)
{
  const SandProperty *property = slot->property;

  if (property->derive != NULL)
    return *owned = property->derive (entity.base);
  if (property->derive_row != NULL)
    return *owned = property->derive_row (entity.base, property);
  if (property->link != NULL)
    return *owned = list_parts (entity.piece, property->link);

  return sand_entity_peek (entity.base, slot->index);
}

static SandValue *
look_up (SandAnyEntity entity, SandAnyKey key, SandValue **owned)
{
  return read_slot (entity, find_slot (entity, key), owned);
}

gboolean
sand_has (SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (entity.base != NULL, FALSE);

  const SandSlot *slot = sand_kind_find_slot (inside (entity)->kind, key);
  g_autoptr (SandValue) owned = NULL;

  return slot != NULL && read_slot (entity, slot, &owned) != NULL;
}

SandValue *
sand_get (SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  const SandSlot *slot = find_slot (entity, key);

  if (G_UNLIKELY (sand_property_is_derived (slot->property)))
    g_error ("“%s” is derived, so it cannot be borrowed", sand_key_get_name (key));

  return sand_entity_peek (entity.base, slot->index);
}

SandValue *
sand_dup (SandAnyEntity entity, SandAnyKey key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  g_autoptr (SandValue) owned = NULL;

  return sand_value_ref (look_up (entity, key, &owned));
}

gboolean
sand_get_boolean (SandAnyEntity entity, const SandBooleanKey *key)
{
  g_return_val_if_fail (entity.base != NULL, FALSE);

  g_autoptr (SandValue) owned = NULL;

  return sand_value_get_number (look_up (entity, key, &owned)) != 0;
}

int
sand_get_int (SandAnyEntity entity, const SandIntKey *key)
{
  g_return_val_if_fail (entity.base != NULL, 0);

  return (int) sand_get_number (entity, key);
}

double
sand_get_number (SandAnyEntity entity, SandNumericKey key)
{
  g_return_val_if_fail (entity.base != NULL, 0);

  g_autoptr (SandValue) owned = NULL;

  return sand_value_get_number (look_up (entity, key.number, &owned));
}

int
sand_get_choice (SandAnyEntity entity, const SandChoiceKey *key)
{
  g_return_val_if_fail (entity.base != NULL, -1);

  g_autoptr (SandValue) owned = NULL;

  return sand_value_get_choice (look_up (entity, key, &owned));
}

const SandChoice *
sand_get_term (SandAnyEntity entity, const SandChoiceKey *key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  /* An edit or a saved game can unset any choice that is not required, and it must still be shown. */
  static const SandChoice unset = { "", "—" };
  g_autoptr (SandValue) owned = NULL;
  const SandChoice *term = sand_value_get_term (look_up (entity, key, &owned));

  return term != NULL ? term : &unset;
}

const char *
sand_get_text (SandAnyEntity entity, const SandTextKey *key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  return sand_value_get_text (sand_get (entity, key));
}

SandPoint
sand_get_point (SandAnyEntity entity, const SandPointKey *key)
{
  g_return_val_if_fail (entity.base != NULL, ((SandPoint){ 0 }));

  g_autoptr (SandValue) owned = NULL;
  SandValue *value = look_up (entity, key, &owned);

  if (value == NULL || sand_find_property (entity, key)->flags & SAND_EXTENT)
    return sand_value_get_point (value);

  return sand_value_get_position (value, sand_get_game (entity));
}

SandPiece *
sand_get_piece (SandAnyEntity entity, const SandPieceKey *key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  g_autoptr (SandValue) owned = NULL;

  return sand_game_lookup_piece (inside (entity)->game, sand_value_get_text (look_up (entity, key, &owned)));
}

SandSide *
sand_get_side (SandAnyEntity entity, const SandSideKey *key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  g_autoptr (SandValue) owned = NULL;

  return sand_game_lookup_side (inside (entity)->game, sand_value_get_text (look_up (entity, key, &owned)));
}

const char *
sand_get_reference_id (SandAnyEntity entity, SandReferenceKey key)
{
  g_return_val_if_fail (entity.base != NULL, NULL);

  return sand_value_get_text (sand_get (entity, key.piece));
}

SandAudience
sand_get_audience (SandAnyEntity entity)
{
  g_return_val_if_fail (entity.base != NULL, SAND_UMPIRE_ONLY);

  return inside (entity)->scope == SAND_SCOPE_PIECE ? sand_piece_get_audience (entity.piece) : SAND_EVERYONE;
}

static SandAudience
get_owner_audience (SandAnyEntity entity)
{
  SandScope scope = inside (entity)->scope;
  SandSide *owner = scope == SAND_SCOPE_SIDE    ? entity.side
                    : scope == SAND_SCOPE_PIECE ? sand_piece_get_side (entity.piece)
                                                : NULL;

  return owner != NULL ? sand_side_get_audience (owner) : SAND_UMPIRE_ONLY;
}

SandAudience
sand_get_property_audience (SandAnyEntity entity, const SandProperty *property)
{
  g_return_val_if_fail (entity.base != NULL, SAND_UMPIRE_ONLY);
  g_return_val_if_fail (property != NULL, SAND_UMPIRE_ONLY);

  SandAudience audience = SAND_UMPIRE_ONLY;

  if (property->audience != NULL)
    audience = property->audience (entity.base);
  else if (property->flags & SAND_PUBLIC)
    audience = SAND_EVERYONE;
  else if (property->flags & SAND_OWNER_SEES)
    audience = get_owner_audience (entity);

  return audience & sand_get_audience (entity);
}

void
sand_entity_store (SandEntity *self, guint slot, SandValue *value)
{
  g_return_if_fail (self != NULL);

  SandEntityPrivate *priv = inside (self);
  g_autoptr (SandValue) before = priv->slots[slot];

  priv->slots[slot] = value;
  sand_game_note_store (priv->game, self, slot, before, value);
}

/* Follows every carrier, not only the one in force, since unsetting that one brings in the next. */
static gboolean
leads_to (SandPiece *from, SandEntity *goal, int *budget)
{
  GArray *carriers;

  if (from == NULL)
    return FALSE;
  if ((SandEntity *) from == goal || --*budget < 0)
    return TRUE;

  carriers = sand_kind_get_carriers (inside (from)->kind);
  for (guint i = 0; i < carriers->len; i++)
    {
      const char *id = sand_value_get_text (inside (from)->slots[g_array_index (carriers, guint, i)]);

      if (leads_to (sand_game_lookup_piece (inside (from)->game, id), goal, budget))
        return TRUE;
    }

  return FALSE;
}

gboolean
sand_entity_would_carry_itself (SandEntity *self, const SandProperty *property, const SandValue *value)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (property != NULL, FALSE);

  int budget = SAND_MAX_NESTING;

  return property->flags & SAND_CARRIER
         && leads_to (sand_game_lookup_piece (inside (self)->game, sand_value_get_text (value)), self,
                      &budget);
}

const SandProperty *
sand_entity_find_missing (SandEntity *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const SandKind *kind = inside (self)->kind;

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (property->flags & SAND_REQUIRED && !sand_property_is_derived (property)
          && sand_entity_peek (self, slot) == NULL)
        return property;
    }

  return NULL;
}

gboolean
sand_entity_visit (SandEntity *self, guint64 visit)
{
  g_return_val_if_fail (self != NULL, FALSE);

  gboolean first = inside (self)->visit != visit;

  inside (self)->visit = visit;
  return first;
}

gboolean
sand_is_left_to_roll (SandAnyEntity entity, const char *name)
{
  g_return_val_if_fail (SAND_IS_ENTITY (entity.base), FALSE);

  return inside (entity)->left_to_roll != NULL && g_hash_table_contains (inside (entity)->left_to_roll, name);
}

void
sand_entity_leave_to_roll (SandEntity *self, const SandProperty *property)
{
  g_return_if_fail (SAND_IS_ENTITY (self));

  if (inside (self)->left_to_roll == NULL)
    inside (self)->left_to_roll = g_hash_table_new (g_str_hash, g_str_equal);
  g_hash_table_add (inside (self)->left_to_roll, (gpointer) property->name);
}

void
sand_entity_copy_left_to_roll (SandEntity *self, SandEntity *original)
{
  const SandKind *kind = inside (self)->kind;

  for (guint slot = 0; inside (original)->left_to_roll != NULL && slot < sand_kind_get_n_properties (kind);
       slot++)
    if (inside (self)->slots[slot] != SAND_WITHHELD
        && sand_is_left_to_roll (original, sand_kind_get_property (kind, slot)->name))
      sand_entity_leave_to_roll (self, sand_kind_get_property (kind, slot));
}
