/* A piece, where it stands, and what it stands in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

struct _SandPiece
{
  SandEntity parent_instance;

  guint index;
};

G_DEFINE_FINAL_TYPE (SandPiece, sand_piece, SAND_TYPE_ENTITY)

enum
{
  PROP_SIDE = 1
};

static void
sand_piece_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIDE)
    g_value_set_object (value, sand_piece_get_side (SAND_PIECE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_piece_class_init (SandPieceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sand_piece_get_property;
  g_object_class_install_property (
    object_class, PROP_SIDE,
    g_param_spec_object ("side", NULL, NULL, SAND_TYPE_SIDE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
sand_piece_init (SandPiece *self)
{
  self->index = G_MAXUINT;
}

static SandValue *
peek (SandPiece *self, guint slot)
{
  return sand_entity_peek (&self->parent_instance, slot);
}

static SandPiece *
peek_piece (SandPiece *self, guint slot)
{
  return sand_game_lookup_piece (sand_get_game (self), sand_value_get_text (peek (self, slot)));
}

void
sand_piece_set_index (SandPiece *self, guint index)
{
  self->index = index;
}

guint
sand_piece_get_index (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), 0);

  return self->index;
}

gboolean
sand_piece_is_in_game (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), FALSE);

  return self->index != G_MAXUINT;
}

SandSide *
sand_piece_get_side (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  return sand_game_lookup_side (sand_get_game (self), sand_value_get_text (peek (self, SAND_SLOT_SIDE)));
}

SandPiece *
sand_piece_get_carrier (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  GArray *carriers = sand_kind_get_carriers (sand_get_kind (self));
  SandPiece *carrier = NULL;

  for (guint i = 0; carrier == NULL && i < carriers->len; i++)
    carrier = peek_piece (self, g_array_index (carriers, guint, i));

  return carrier;
}

SandPiece *
sand_piece_get_whole (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  int link = sand_kind_get_link (sand_get_kind (self));

  return link >= 0 ? peek_piece (self, link) : NULL;
}

SandAudience
sand_piece_get_audience (SandPiece *self)
{
  SandAudience audience = SAND_EVERYONE;

  for (int depth = 0; self != NULL && depth < SAND_MAX_NESTING; depth++)
    {
      SandPiece *carrier = sand_piece_get_carrier (self);

      audience &= ~sand_sides_get_audience (
        sand_get_game (self), sand_entity_get_slot (&self->parent_instance, SAND_SLOT_HIDDEN_FROM));
      self = carrier != NULL ? carrier : sand_piece_get_whole (self);
    }

  return audience;
}

gboolean
sand_piece_get_box (SandPiece *self, SandBox *box)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), FALSE);
  g_return_val_if_fail (box != NULL, FALSE);

  const SandKindInfo *info = sand_kind_get_info (sand_get_kind (self));
  SandPiece *bearer = self, *carrier;

  for (int depth = 0; depth < SAND_MAX_NESTING && (carrier = sand_piece_get_carrier (bearer)) != NULL;
       depth++)
    bearer = carrier;

  *box = (SandBox){ sand_value_get_position (peek (bearer, SAND_SLOT_AT), sand_get_game (self)), 1, 1,
                    sand_value_get_number (peek (bearer, SAND_SLOT_FACING)) };
  if (info->measure != NULL && sand_piece_is_in_game (self))
    info->measure (self, &box->width, &box->depth);

  return peek (bearer, SAND_SLOT_AT) != NULL;
}

static int
compare_order (gconstpointer a, gconstpointer b)
{
  return (int) (*(SandPiece *const *) a)->index - (int) (*(SandPiece *const *) b)->index;
}

static gboolean
names (SandPiece *piece, SandAnyKey property, SandPiece *other)
{
  int slot = sand_kind_find_key (sand_get_kind (piece), property);
  SandValue *value = slot >= 0 ? peek (piece, slot) : NULL;

  return g_strcmp0 (sand_value_get_text (value), sand_get_id (other)) == 0
         || sand_value_find_text (value, sand_get_id (other)) >= 0;
}

GPtrArray *
sand_piece_dup_referrers (SandPiece *self, SandAnyKey property)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  GPtrArray *mentions =
    sand_piece_is_in_game (self) ? sand_game_get_mentions (sand_get_game (self), self) : NULL;
  GPtrArray *referrers = g_ptr_array_new ();
  guint n_distinct = 0;

  for (guint i = 0; mentions != NULL && i < mentions->len; i++)
    if (property.base == NULL || names (mentions->pdata[i], property, self))
      g_ptr_array_add (referrers, mentions->pdata[i]);

  if (referrers->len < 2)
    return referrers;

  g_ptr_array_sort (referrers, compare_order);
  for (guint i = 0; i < referrers->len; i++)
    if (i == 0 || referrers->pdata[i] != referrers->pdata[i - 1])
      referrers->pdata[n_distinct++] = referrers->pdata[i];
  g_ptr_array_set_size (referrers, (int) n_distinct);

  return referrers;
}

GPtrArray *
sand_piece_dup_carried (SandPiece *self)
{
  g_return_val_if_fail (SAND_IS_PIECE (self), NULL);

  GPtrArray *carried = sand_piece_dup_referrers (self, NULL);

  for (guint i = carried->len; i-- > 0;)
    if (sand_piece_get_carrier (carried->pdata[i]) != self)
      g_ptr_array_remove_index (carried, i);

  return carried;
}

gboolean
sand_is_known_to_all (SandPiece *piece)
{
  g_return_val_if_fail (SAND_IS_PIECE (piece), FALSE);

  return sand_get_audience (piece) == SAND_EVERYONE;
}
