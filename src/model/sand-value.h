/* An immutable value of a property. NULL means "not set": every getter takes it, and gives zero or NULL.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-geometry.h"
#include "sand-model-keys.h"
#include "sand-node.h"
#include "sand-types.h"

typedef enum
{
  SAND_VALUE_BOOLEAN,
  SAND_VALUE_INTEGER,
  SAND_VALUE_NUMBER,
  SAND_VALUE_CHOICE,
  SAND_VALUE_TEXT,
  SAND_VALUE_POINT,
  SAND_VALUE_LIST,
  SAND_VALUE_RECORD,
  SAND_VALUE_TREE, /* part of a file, kept to be read later */

  /* A property can be more exact than its values. These two are held as numbers… */
  SAND_VALUE_DISTANCE, /* inches */
  SAND_VALUE_ANGLE,    /* degrees, in [0, 360) */
  /* …and these as text. */
  SAND_VALUE_ID,
  SAND_VALUE_PIECE,
  SAND_VALUE_SIDE,
  SAND_VALUE_COLOUR, /* "#rrggbb" */
  SAND_VALUE_CARD,   /* "QH" */
} SandValueType;

typedef struct _SandValue SandValue;

SandValue *sand_value_new_boolean (gboolean boolean);
SandValue *sand_value_new_int (int integer);
SandValue *sand_value_new_number (double number);
SandValue *sand_value_new_choice (const SandChoice *choices, int index);
/* Gives NULL for NULL. */
SandValue *sand_value_new_text (const char *text);
SandValue *sand_value_new_point (SandPoint point);
SandValue *sand_value_new_tree (SandNode *tree);
/* Takes the items, but not the array. */
SandValue *sand_value_new_list (SandValue *const *items, guint n_items);
/* Takes @values, one for each row of @fields; any may be NULL. */
SandValue *sand_value_new_record (const SandProperty *fields, SandValue *const *values);
SandValue *sand_value_ref (SandValue *self);
void sand_value_unref (SandValue *self);

SandValueType sand_value_get_value_type (const SandValue *self);
gboolean sand_value_get_boolean (const SandValue *self);
int sand_value_get_int (const SandValue *self);
double sand_value_get_number (const SandValue *self);
/* The index of a choice, or -1 for NULL. */
int sand_value_get_choice (const SandValue *self);
const SandChoice *sand_value_get_term (const SandValue *self);
/* Text, or the name of a choice. */
const char *sand_value_get_text (const SandValue *self);
SandPoint sand_value_get_point (const SandValue *self);
SandNode *sand_value_get_tree (const SandValue *self);

guint sand_value_get_length (const SandValue *list);
SandValue *sand_value_get_item (const SandValue *list, guint index);
/* The index of the item whose text is @text, or -1. */
int sand_value_find_text (const SandValue *list, const char *text);
/* New lists. Appending takes @item. */
SandValue *sand_value_append (const SandValue *list, SandValue *item);
SandValue *sand_value_remove (const SandValue *list, guint index);

SandValue *sand_value_get_field (const SandValue *record, SandAnyKey key);
/* The same for a record that may have no such field. */
SandValue *sand_value_lookup_field (const SandValue *record, SandAnyKey key);

gboolean sand_value_equal (const SandValue *a, const SandValue *b);
/* The value as a file holds it. (transfer full) */
SandNode *sand_value_to_node (const SandValue *self);
/* The value as it would be typed: "soft", "12.5", "3,4", "a, b"; "" for NULL. */
char *sand_value_to_text (const SandValue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandValue, sand_value_unref)
