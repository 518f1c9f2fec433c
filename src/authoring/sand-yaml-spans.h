/* Exactly which bytes of a YAML text each value and comment takes up.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

G_BEGIN_DECLS

typedef struct _SandSpan SandSpan;

struct _SandSpan
{
  SandSpan *parent;
  SandNodeType type;
  char style;       /* its first character if that is one of "'|>*[{ and otherwise 0 */
  gboolean in_flow; /* inside brackets */
  char *key;        /* if its parent is a mapping */
  char *text;       /* of a scalar */
  GPtrArray *children;
  gsize entry;      /* where its key or dash starts; its start if it has neither */
  gsize lead;       /* where that ends */
  gsize start, end; /* of the value, without any anchor */
};

typedef struct
{
  gsize start, end;
} SandComment;

typedef struct
{
  SandSpan *root;   /* NULL unless the text is YAML */
  GArray *comments; /* of SandComment, in order */
} SandYamlSpans;

void sand_yaml_spans_init (SandYamlSpans *self, const char *text);
void sand_yaml_spans_clear (SandYamlSpans *self);

guint sand_span_get_length (const SandSpan *self);
SandSpan *sand_span_get_child (const SandSpan *self, guint index);
SandSpan *sand_span_lookup (const SandSpan *self, const char *key);
gboolean sand_span_is_null (const SandSpan *self);
/* Whether it is a list or mapping that is laid out by indentation. */
gboolean sand_span_is_block (const SandSpan *self);
SandNode *sand_span_to_node (const SandSpan *self);

G_END_DECLS
