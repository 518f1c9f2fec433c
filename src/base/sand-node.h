/* A tree of scalars, sequences and mappings that remembers where in a file each part stood.
 * Every file is read into one, and all JSON is written from one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

#define SAND_MAX_DEPTH 32

typedef enum
{
  SAND_NODE_SCALAR,
  SAND_NODE_SEQUENCE,
  SAND_NODE_MAPPING,
} SandNodeType;

typedef struct _SandNode SandNode;

struct _SandNode
{
  SandNodeType type;
  gboolean quoted;     /* a scalar that can only be text */
  char *text;          /* of a scalar */
  GPtrArray *children; /* a sequence's items, or a mapping's keys and values by turns */
  guint line, column;  /* from 1; 0 when it came from no file */
};

SandNode *sand_node_new_scalar (const char *text, gboolean quoted);
/* A quoted scalar, or null for NULL. */
SandNode *sand_node_new_text (const char *text);
SandNode *sand_node_new_null (void);
SandNode *sand_node_new_boolean (gboolean value);
SandNode *sand_node_new_number (double value);
SandNode *sand_node_new_sequence (void);
SandNode *sand_node_new_mapping (void);
SandNode *sand_node_ref (SandNode *self);
void sand_node_unref (SandNode *self);

/* These take @item and @value, and return them borrowed. */
SandNode *sand_node_append (SandNode *self, SandNode *item);
SandNode *sand_node_insert (SandNode *self, const char *key, SandNode *value);

/* TRUE for NULL, and for an unquoted scalar that is empty, "~" or "null". */
gboolean sand_node_is_null (const SandNode *self);
/* Counts a sequence's items or a mapping's entries; 0 for anything else, NULL included. */
guint sand_node_get_length (const SandNode *self);
/* A sequence's item, or a mapping's value. */
SandNode *sand_node_get_item (const SandNode *self, guint index);
SandNode *sand_node_get_key (const SandNode *self, guint index);
/* These give NULL unless @self is a mapping with that key, which may be spelt as sand_word_matches() allows.
 */
SandNode *sand_node_lookup (const SandNode *self, const char *key);
const char *sand_node_lookup_text (const SandNode *self, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandNode, sand_node_unref)
