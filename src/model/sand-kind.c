/* A table of properties.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

#define FIRST_INDEX_SIZE 64
/* A kind's quarks come in runs, which Knuth's multiplier breaks up. */
#define SCATTER 2654435761u

typedef struct
{
  GQuark quark;
  guint slot;
} Entry;

struct _SandKind
{
  const SandKindInfo *info;
  SandKindKey key;
  GQuark quark;
  GArray *slots;
  GHashTable *by_name; /* to a slot + 1 */
  GArray *carriers;
  int link;

  /* Rules spend more time finding slots than on anything else, and a GHashTable is several times slower than
   * this: each entry lies at a hash of its quark, or at the next free place. The size is a power of two. */
  Entry *index;
  guint index_size;
};

static SandSlot *
get_slot (const SandKind *self, guint slot)
{
  return &g_array_index (self->slots, SandSlot, slot);
}

static void
clear_slot (gpointer slot)
{
  sand_value_unref (((SandSlot *) slot)->initial);
}

/* Threads share keys, and any of them may be the first to use one. */
static GQuark
get_quark (const SandKey *key)
{
  GQuark quark = g_atomic_int_get (key->quark);

  if (G_UNLIKELY (quark == 0))
    {
      quark = g_quark_from_string (key->name);
      g_atomic_int_set (key->quark, quark);
    }

  return quark;
}

/* The entry for @quark, or the free one where it belongs. */
static Entry *
find_entry (const SandKind *self, GQuark quark)
{
  guint place = (quark * SCATTER >> 8) & (self->index_size - 1);

  while (self->index[place].quark != quark && self->index[place].quark != 0)
    place = (place + 1) & (self->index_size - 1);

  return &self->index[place];
}

static inline int
find_key (const SandKind *self, const SandKey *key)
{
  const Entry *entry;

  if (G_UNLIKELY (key->quark == NULL))
    return sand_kind_find (self, key->name);

  entry = find_entry (self, get_quark (key));
  return entry->quark != 0 ? (int) entry->slot : -1;
}

/* Enters the slots from @first on, keeping the index at most a quarter full. */
static void
index_slots (SandKind *self, guint first)
{
  if (4 * self->slots->len > self->index_size)
    {
      g_free (self->index);
      self->index_size *= 2;
      self->index = g_new0 (Entry, self->index_size);
      first = 0;
    }

  for (guint slot = first; slot < self->slots->len; slot++)
    {
      GQuark quark = g_quark_from_string (get_slot (self, slot)->property->name);

      *find_entry (self, quark) = (Entry){ quark, slot };
    }
}

SandKind *
sand_kind_new (const SandKindInfo *info)
{
  g_return_val_if_fail (info != NULL, NULL);

  SandKind *self = g_new0 (SandKind, 1);

  self->info = info;
  self->quark = g_quark_from_string (info->name);
  self->key.base = (SandKey){ info->name, &self->quark };
  self->slots = g_array_new (FALSE, FALSE, sizeof (SandSlot));
  g_array_set_clear_func (self->slots, clear_slot);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->carriers = g_array_new (FALSE, FALSE, sizeof (guint));
  self->link = -1;
  self->index = g_new0 (Entry, FIRST_INDEX_SIZE);
  self->index_size = FIRST_INDEX_SIZE;
  return self;
}

void
sand_kind_free (SandKind *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->slots);
  g_hash_table_unref (self->by_name);
  g_array_unref (self->carriers);
  g_free (self->index);
  g_free (self);
}

void
sand_kind_add_properties (SandKind *self, const SandProperty *table)
{
  g_return_if_fail (self != NULL);

  for (; table != NULL && table->name != NULL; table++)
    sand_kind_add_property (self, table);
}

void
sand_kind_add_property (SandKind *self, const SandProperty *property)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (property != NULL);

  SandSlot slot = { property, sand_property_dup_initial (property), sand_property_names_pieces (property),
                    self->slots->len };
  int existing = sand_kind_find (self, property->name);

  if (existing >= 0 && get_slot (self, existing)->property->displaced != NULL)
    {
      SandSlot *moved = get_slot (self, existing);

      moved->property = moved->property->displaced;
      g_hash_table_insert (self->by_name, (gpointer) moved->property->name, GINT_TO_POINTER (existing + 1));
      index_slots (self, existing);
      existing = -1;
    }

  if (existing >= 0)
    {
      clear_slot (get_slot (self, existing));
      slot.index = existing;
      *get_slot (self, existing) = slot;
    }
  else
    {
      g_array_append_val (self->slots, slot);
      g_hash_table_insert (self->by_name, (gpointer) property->name, GUINT_TO_POINTER (self->slots->len));
      index_slots (self, self->slots->len - 1);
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
  g_return_val_if_fail (self != NULL, NULL);

  return self->info;
}

const char *
sand_kind_get_name (const SandKind *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->info->name;
}

const SandKindKey *
sand_kind_get_key (const SandKind *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->key;
}

gboolean
sand_kind_is_one_of (const SandKind *self, SandKinds kinds)
{
  for (; *kinds != NULL; kinds++)
    {
      const SandKey *key = &(*kinds)->base;

      if (key->quark != NULL ? get_quark (key) == self->quark : g_str_equal (key->name, self->info->name))
        return TRUE;
    }

  return FALSE;
}

guint
sand_kind_get_n_properties (const SandKind *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->slots->len;
}

const SandProperty *
sand_kind_get_property (const SandKind *self, guint slot)
{
  g_return_val_if_fail (self != NULL, NULL);

  return get_slot (self, slot)->property;
}

SandValue *
sand_kind_get_initial (const SandKind *self, guint slot)
{
  g_return_val_if_fail (self != NULL, NULL);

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
  g_return_val_if_fail (self != NULL, -1);

  return GPOINTER_TO_INT (g_hash_table_lookup (self->by_name, name)) - 1;
}

const SandSlot *
sand_kind_find_slot (const SandKind *self, SandAnyKey key)
{
  int slot = find_key (self, key.base);

  return slot >= 0 ? get_slot (self, slot) : NULL;
}

int
sand_kind_find_key (const SandKind *self, SandAnyKey key)
{
  return find_key (self, key.base);
}

int
sand_kind_find_typed (const SandKind *self, const char *typed)
{
  g_return_val_if_fail (self != NULL, -1);

  int slot = sand_kind_find (self, typed);
  g_autofree char *word = slot < 0 ? sand_word_normalize (typed) : NULL;

  return slot >= 0 ? slot : sand_kind_find (self, word);
}

GPtrArray *
sand_kind_dup_names (const SandKind *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < self->slots->len; i++)
    {
      const SandProperty *property = get_slot (self, i)->property;

      if (property->derive == NULL && property->derive_row == NULL && !(property->flags & SAND_INTERNAL))
        g_ptr_array_add (names, (gpointer) property->name);
    }

  return names;
}
