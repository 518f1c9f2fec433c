/* How C names a row. The build reads each folder's tables, and gives every name in them a constant:
 *
 *   KEY_FIGURES           a property                HOUSE_RULE_HEIR_ROLLS   from a table "…house_rules"
 *   ARG_TARGET            an action's argument      COLUMN_RANGE            from a table "…columns"
 *   KIND_CAVALRY          a kind of piece           FIELD_POINTS            from a table "…fields"
 *   ACTION_FIRE           an action
 *
 * A folder sees its own constants and those of the layers beneath it, and each has the type of its row. So a
 * misspelt name, another game's, or one read as the wrong type does not compile.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <string.h>

#include "sand-types.h"

typedef struct
{
  const char *name;
  GQuark *quark; /* where the name's quark is kept once it is known; NULL to go by the name each time */
} SandKey;

/* clang-format off */
typedef struct { SandKey base; } SandBooleanKey;
typedef struct { SandKey base; } SandIntKey;
typedef struct { SandKey base; } SandNumberKey;   /* a distance or an angle too */
typedef struct { SandKey base; } SandChoiceKey;
typedef struct { SandKey base; } SandTextKey;     /* an id, a colour or a card too */
typedef struct { SandKey base; } SandPointKey;
typedef struct { SandKey base; } SandPieceKey;
typedef struct { SandKey base; } SandSideKey;
typedef struct { SandKey base; } SandCompoundKey; /* a list, a record or a tree */
typedef struct { SandKey base; } SandKindKey;
typedef struct { SandKey base; } SandActionKey;
/* clang-format on */

/* Parameters that take keys of several types. */

typedef union SAND_TRANSPARENT
{
  const SandKey *base;
  const SandBooleanKey *boolean;
  const SandIntKey *integer;
  const SandNumberKey *number;
  const SandChoiceKey *choice;
  const SandTextKey *text;
  const SandPointKey *point;
  const SandPieceKey *piece;
  const SandSideKey *side;
  const SandCompoundKey *compound;
} SandAnyKey;

typedef union SAND_TRANSPARENT
{
  const SandNumberKey *number;
  const SandIntKey *integer;
} SandNumericKey;

typedef union SAND_TRANSPARENT
{
  const SandPieceKey *piece;
  const SandSideKey *side;
} SandReferenceKey;

/* A key of any type, for a name that comes from a row, a file or a user. It lasts until the end of the
 * enclosing block. */
#define sand_key_named(name) ((gconstpointer) & (const SandKey){ (name), NULL })

/* Gives a constant to a name that has no row in this folder, such as one that each game describes itself. */
#define SAND_DECLARE_KEY(constant, type) G_STATIC_ASSERT (sizeof (type) == sizeof (SandKey))

static inline const char *
sand_key_get_name (SandAnyKey key)
{
  return key.base->name;
}

static inline gboolean
sand_key_has_name (SandAnyKey key, const char *name)
{
  return key.base->name == name || (*key.base->name == *name && strcmp (key.base->name, name) == 0);
}

/* Several kinds of piece, ending with NULL. Outside a function, SAND_KINDS() lasts for ever. */
typedef const SandKindKey *const *SandKinds;

#define SAND_KINDS(...) ((const SandKindKey *const[]){ __VA_ARGS__, NULL })

/* The kinds that a file names, separated by spaces. Free the result with g_free(). */
const SandKindKey **sand_kinds_parse (const char *names);
/* A new string of their names. */
char *sand_kinds_join (SandKinds kinds, const char *separator);
