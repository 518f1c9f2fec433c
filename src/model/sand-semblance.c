/* How a piece seems after a secret deed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-semblance.h"

#include "sand-model-private.h"

static const SandProperty semblance_fields[] = {
  { "about", N_ ("Property"), .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  { "seems", N_ ("Seems to Be"), .type = SAND_VALUE_TEXT },
  { "unseen", N_ ("Unseen Change"), .type = SAND_VALUE_INTEGER, .min = -SAND_MAX_NUMBER },
  { "known-to", N_ ("Known To"), .type = SAND_VALUE_TEXT },
  { 0 },
};
static const SandProperty semblance_item = { .type = SAND_VALUE_RECORD, .fields = semblance_fields };

const SandProperty sand_semblance_properties[] = {
  { "semblances", N_ ("Changed in Secret"), .type = SAND_VALUE_LIST, .flags = SAND_INTERNAL,
    .item = &semblance_item },
  { 0 },
};

/* -1 if its kind has no such list. A club's rules may have a value of the same name. */
static int
find_list (SandAnyEntity entity)
{
  const SandKind *kind = sand_get_kind (entity);
  int slot = sand_kind_find_key (kind, KEY_SEMBLANCES);

  return slot >= 0 && sand_kind_get_property (kind, slot) == sand_semblance_properties ? slot : -1;
}

static SandValue *
get_list (SandAnyEntity entity)
{
  int slot = find_list (entity);
  SandValue *list = slot >= 0 ? sand_entity_get_slots (entity.base)[slot] : NULL;

  return list != SAND_WITHHELD ? list : NULL;
}

static const char *
get_text (const SandValue *record, SandAnyKey field)
{
  return sand_value_get_text (sand_value_get_field (record, field));
}

/* The index of a slot's record, or -1. */
static int
find_record (SandAnyEntity entity, guint slot)
{
  SandValue *list = get_list (entity);

  for (guint i = 0; i < sand_value_get_length (list); i++)
    if (g_strcmp0 (get_text (sand_value_get_item (list, i), FIELD_ABOUT),
                   sand_kind_get_property (sand_get_kind (entity), slot)->name)
        == 0)
      return (int) i;

  return -1;
}

static SandValue *
get_record (SandAnyEntity entity, guint slot)
{
  int index = find_record (entity, slot);

  return index >= 0 ? sand_value_get_item (get_list (entity), index) : NULL;
}

gboolean
sand_has_semblances (SandAnyEntity entity)
{
  return sand_value_get_length (get_list (entity)) > 0;
}

static int
read_count (SandAnyEntity entity, guint slot, const SandValue *stored)
{
  return sand_value_get_int (stored != NULL ? stored : sand_kind_get_initial (sand_get_kind (entity), slot));
}

static SandValue *
dup_seeming_count (SandAnyEntity entity, guint slot, const SandValue *truth, const SandValue *record)
{
  int count =
    read_count (entity, slot, truth) - sand_value_get_int (sand_value_get_field (record, FIELD_UNSEEN));

  return sand_property_fit (sand_kind_get_property (sand_get_kind (entity), slot),
                            sand_value_new_int (count));
}

SandValue *
sand_dup_semblance (SandAnyEntity entity, guint slot, SandValue *truth, const char *seat)
{
  const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), slot);
  SandValue *record = get_record (entity, slot), *seeming = NULL;

  if (record == NULL || truth == SAND_WITHHELD || sand_get_boolean (sand_get_game (entity), KEY_OVER)
      || (seat != NULL && g_strcmp0 (seat, get_text (record, FIELD_KNOWN_TO)) == 0))
    return truth;

  if (property->type == SAND_VALUE_INTEGER)
    seeming = dup_seeming_count (entity, slot, truth, record);
  else if (get_text (record, FIELD_SEEMS) != NULL)
    sand_property_parse (property, get_text (record, FIELD_SEEMS), NULL, &seeming, NULL);

  sand_value_unref (truth);
  return seeming;
}

int
sand_get_seeming_int (SandAnyEntity entity, const SandIntKey *key)
{
  g_return_val_if_fail (sand_find_property (entity, key) != NULL, 0);

  SandValue *record = get_record (entity, sand_kind_find_key (sand_get_kind (entity), key));

  return sand_get_int (entity, key)
         - (record != NULL ? sand_value_get_int (sand_value_get_field (record, FIELD_UNSEEN)) : 0);
}

gboolean
sand_is_masked (SandAnyEntity entity, SandAnyKey key)
{
  int slot = sand_kind_find_key (sand_get_kind (entity), key);

  return slot >= 0 && find_record (entity, slot) >= 0;
}

void
sand_step_unmask (SandStep *step, SandEntity *entity, guint slot)
{
  int index = find_record (entity, slot);

  if (index >= 0)
    sand_step_store (
      step, entity, find_list (entity),
      sand_value_get_length (get_list (entity)) > 1 ? sand_value_remove (get_list (entity), index) : NULL);
}

/* What the table last saw outlasts any number of secret changes. NULL if the truth has come back to that. */
static SandValue *
record_new (const SandChange *change, const char *seat)
{
  const SandKind *kind = sand_get_kind (change->entity);
  const SandProperty *property = sand_kind_get_property (kind, change->slot);
  SandValue *earlier = get_record (change->entity, change->slot), *values[4] = { NULL };

  if (property->type == SAND_VALUE_INTEGER)
    {
      int unseen =
        read_count (change->entity, change->slot, change->after)
        - read_count (change->entity, change->slot, change->before)
        + (earlier != NULL ? sand_value_get_int (sand_value_get_field (earlier, FIELD_UNSEEN)) : 0);

      if (unseen == 0)
        return NULL;
      values[2] = sand_value_new_int (unseen);
    }
  else
    {
      SandValue *initial = sand_kind_get_initial (kind, change->slot);
      g_autofree char *now = sand_value_to_text (change->after != NULL ? change->after : initial);
      g_autofree char *seen = earlier != NULL
                                ? g_strdup (get_text (earlier, FIELD_SEEMS))
                                : sand_value_to_text (change->before != NULL ? change->before : initial);

      if (g_str_equal (now, seen != NULL ? seen : ""))
        return NULL;
      values[1] = seen != NULL && *seen != '\0' ? sand_value_new_text (seen) : NULL;
    }

  values[0] = sand_value_new_text (property->name);
  values[3] = sand_value_new_text (seat);
  return sand_value_new_record (semblance_fields, values);
}

void
sand_step_mask_change (SandStep *step, SandChange change, const char *seat)
{
  int list = find_list (change.entity);
  SandValue *record;

  if (list < 0 || change.type != SAND_CHANGE_VALUE || change.slot == (guint) list
      || sand_game_is_redacted (sand_get_game (change.entity))
      || (sand_kind_get_property (sand_get_kind (change.entity), change.slot)->flags & SAND_CONSPICUOUS))
    return;

  record = record_new (&change, seat);
  sand_step_unmask (step, change.entity, change.slot);
  if (record != NULL)
    sand_step_store (step, change.entity, list, sand_value_append (get_list (change.entity), record));
}
