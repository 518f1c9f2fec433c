/* A table of properties.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

#define N_HINTS 256

typedef struct
{
  const SandProperty *property;
  SandValue *initial;
  gboolean names_pieces;
} Slot;

struct _SandKind
{
  const SandKindInfo *info;
  GArray *slots;
  GHashTable *by_name; /* to a slot + 1 */
  GArray *carriers;
  int link;

  /* Rules ask by literal names, so the address of a name is a good guess at its slot. A guess is always
   * checked. */
  guint16 *hints;
};

static Slot *
get_slot (const SandKind *self, guint slot)
{
  return &g_array_index (self->slots, Slot, slot);
}

static void
clear_slot (gpointer slot)
{
  sand_value_unref (((Slot *) slot)->initial);
}

SandKind *
sand_kind_new (const SandKindInfo *info)
{
  SandKind *self = g_new0 (SandKind, 1);

  self->info = info;
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, clear_slot);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->carriers = g_array_new (FALSE, FALSE, sizeof (guint));
  self->link = -1;
  self->hints = g_new0 (guint16, N_HINTS);
  return self;
}

void
sand_kind_free (SandKind *self)
{
  g_array_unref (self->slots);
  g_hash_table_unref (self->by_name);
  g_array_unref (self->carriers);
  g_free (self->hints);
  g_free (self);
}

void
sand_kind_add_properties (SandKind *self, const SandProperty *table)
{
  for (; table != NULL && table->name != NULL; table++)
    sand_kind_add_property (self, table);
}

void
sand_kind_add_property (SandKind *self, const SandProperty *property)
{
  Slot slot = { property, sand_property_dup_initial (property), sand_property_names_pieces (property) };
  int existing = sand_kind_find (self, property->name);

  if (existing >= 0)
    {
      clear_slot (get_slot (self, existing));
      *get_slot (self, existing) = slot;
    }
  else
    {
      g_array_append_val (self->slots, slot);
      g_hash_table_insert (self->by_name, (gpointer) property->name, GUINT_TO_POINTER (self->slots->len));
    }

  if (existing < 0 && !(property->flags & SAND_CARRIER))
    return;

  g_array_set_size (self->carriers, 0);
  for (guint i = 0; i < self->slots->len; i++)
    if (get_slot (self, i)->property->flags & SAND_CARRIER)
      g_array_append_val (self->carriers, i);
}

const SandKindInfo *
sand_kind_get_info (const SandKind *self)
{
  return self->info;
}

const char *
sand_kind_get_name (const SandKind *self)
{
  return self->info->name;
}

guint
sand_kind_get_n_properties (const SandKind *self)
{
  return self->slots->len;
}

const SandProperty *
sand_kind_get_property (const SandKind *self, guint slot)
{
  return get_slot (self, slot)->property;
}

SandValue *
sand_kind_get_initial (const SandKind *self, guint slot)
{
  return get_slot (self, slot)->initial;
}

gboolean
sand_kind_names_pieces (const SandKind *self, guint slot)
{
  return get_slot (self, slot)->names_pieces;
}

GArray *
sand_kind_get_carriers (const SandKind *self)
{
  return self->carriers;
}

int
sand_kind_get_link (const SandKind *self)
{
  return self->link;
}

void
sand_kind_set_link (SandKind *self, int slot)
{
  self->link = slot;
}

int
sand_kind_find (const SandKind *self, const char *name)
{
  guint16 *hint = &self->hints[(GPOINTER_TO_SIZE (name) ^ GPOINTER_TO_SIZE (name) >> 8) % N_HINTS];
  int slot;

  if (*hint < self->slots->len)
    {
      const char *guess = get_slot (self, *hint)->property->name;

      if (guess == name || g_str_equal (guess, name))
        return *hint;
    }

  slot = GPOINTER_TO_INT (g_hash_table_lookup (self->by_name, name)) - 1;
  if (slot >= 0)
    *hint = slot;
  return slot;
}

int
sand_kind_find_typed (const SandKind *self, const char *typed)
{
  int slot = sand_kind_find (self, typed);
  g_autofree char *word = slot < 0 ? sand_word_normalize (typed) : NULL;

  return slot >= 0 ? slot : sand_kind_find (self, word);
}

GPtrArray *
sand_kind_dup_names (const SandKind *self)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < self->slots->len; i++)
    {
      const SandProperty *property = get_slot (self, i)->property;

      if (property->derive == NULL && !(property->flags & SAND_INTERNAL))
        g_ptr_array_add (names, (gpointer) property->name);
    }

  return names;
}
