/* Finding spans with libyaml.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-yaml-spans.h"

#include <yaml.h>

#include "sand-yaml.h"

typedef struct
{
  yaml_parser_t parser;
  const char *text;
  GArray *comments;
  gsize index, offset; /* one place in libyaml's count of characters, and in bytes */
  gsize scanned;       /* how far the gaps between values have been read */
  gsize dash;          /* the last one that was passed */
} Scanner;

static void
free_span (gpointer data)
{
  SandSpan *span = data;

  g_clear_pointer (&span->children, g_ptr_array_unref);
  g_free (span->key);
  g_free (span->text);
  g_free (span);
}

static gsize
locate (Scanner *scanner, yaml_mark_t mark)
{
  scanner->offset =
    g_utf8_offset_to_pointer (scanner->text + scanner->offset, (glong) mark.index - (glong) scanner->index)
    - scanner->text;
  scanner->index = mark.index;
  return scanner->offset;
}

static void
scan_gap (Scanner *scanner, gsize end)
{
  while (scanner->scanned < end)
    {
      const char *at = scanner->text + scanner->scanned;
      gsize length = *at == '#'                 ? strcspn (at, "\r\n")
                     : *at == '&' || *at == '!' ? strcspn (at, " \t\r\n")
                                                : 1;

      if (*at == '#')
        g_array_append_vals (scanner->comments, &(SandComment){ scanner->scanned, scanner->scanned + length },
                             1);
      else if (*at == '-')
        scanner->dash = scanner->scanned;
      scanner->scanned += length;
    }
}

/* Passes over an anchor or a tag. */
static gsize
skip_marks (const char *text, gsize start, gsize end)
{
  while (start < end && (text[start] == '&' || text[start] == '!'))
    {
      start += strcspn (text + start, " \t\r\n");
      start += strspn (text + start, " \t\r\n");
    }
  return MIN (start, end);
}

static void
read_scalar (Scanner *scanner, const yaml_event_t *event, SandSpan *span)
{
  span->text = g_strdup (event->type == YAML_SCALAR_EVENT ? (const char *) event->data.scalar.value : "");
  if (span->start < span->end && strchr ("\"'|>*", scanner->text[span->start]) != NULL)
    span->style = scanner->text[span->start];

  if (span->style == '|' || span->style == '>')
    {
      scan_gap (scanner, span->start + strcspn (scanner->text + span->start, "\r\n"));
      while (g_ascii_isspace (scanner->text[span->end - 1]))
        span->end--;
    }
  scanner->scanned = MAX (scanner->scanned, span->end);
}

static SandSpan *read_span (Scanner *scanner, SandSpan *parent, guint depth, gboolean *failed);

static void
read_children (Scanner *scanner, SandSpan *span, guint depth, gboolean *failed)
{
  SandSpan *child;

  span->children = g_ptr_array_new_with_free_func (free_span);
  while ((child = read_span (scanner, span, depth + 1, failed)) != NULL)
    {
      SandSpan *key = span->type == SAND_NODE_MAPPING ? child : NULL;

      if (key != NULL)
        {
          if ((child = read_span (scanner, span, depth + 1, failed)) != NULL)
            {
              child->key = g_strdup (key->text != NULL ? key->text : "");
              child->entry = key->start;
              child->lead = key->end;
            }
          free_span (key);
        }
      if (child == NULL)
        break;
      g_ptr_array_add (span->children, child);
      if (span->style == 0)
        span->end = child->end;
    }
}

/* NULL at the end of @parent. */
static SandSpan *
read_span (Scanner *scanner, SandSpan *parent, guint depth, gboolean *failed)
{
  yaml_event_t event;
  SandSpan *span;
  gsize start, end;

  if (*failed || depth > SAND_MAX_DEPTH || !yaml_parser_parse (&scanner->parser, &event))
    {
      *failed = TRUE;
      return NULL;
    }
  start = locate (scanner, event.start_mark);
  end = locate (scanner, event.end_mark);
  if (event.type < YAML_ALIAS_EVENT || event.type == YAML_SEQUENCE_END_EVENT
      || event.type == YAML_MAPPING_END_EVENT)
    {
      gboolean opening = event.type == YAML_STREAM_START_EVENT || event.type == YAML_DOCUMENT_START_EVENT;

      if (parent != NULL && parent->style != 0)
        parent->end = end;
      yaml_event_delete (&event);
      return opening ? read_span (scanner, parent, depth, failed) : NULL;
    }

  scan_gap (scanner, start);
  span = g_new (SandSpan, 1);
  *span = (SandSpan){ .parent = parent,
                      .in_flow = parent != NULL && !sand_span_is_block (parent),
                      .entry = start,
                      .lead = start,
                      .start = skip_marks (scanner->text, start, end),
                      .end = end };
  if (parent != NULL && parent->type == SAND_NODE_SEQUENCE && !span->in_flow)
    {
      span->entry = scanner->dash;
      span->lead = scanner->dash + 1;
    }

  if (event.type == YAML_SCALAR_EVENT || event.type == YAML_ALIAS_EVENT)
    read_scalar (scanner, &event, span);
  else
    {
      span->type = event.type == YAML_MAPPING_START_EVENT ? SAND_NODE_MAPPING : SAND_NODE_SEQUENCE;
      if (span->start < end && strchr ("[{", scanner->text[span->start]) != NULL)
        span->style = scanner->text[span->start];
      read_children (scanner, span, depth, failed);
    }
  yaml_event_delete (&event);
  return span;
}

void
sand_yaml_spans_init (SandYamlSpans *self, const char *text)
{
  Scanner scanner = { .text = text, .comments = g_array_new (FALSE, FALSE, sizeof (SandComment)) };
  gsize length = strlen (text);
  gboolean failed = FALSE;

  yaml_parser_initialize (&scanner.parser);
  yaml_parser_set_encoding (&scanner.parser, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string (&scanner.parser, (const guchar *) text, length);
  *self = (SandYamlSpans){ read_span (&scanner, NULL, 0, &failed), scanner.comments };
  yaml_parser_delete (&scanner.parser);
  if (failed)
    g_clear_pointer (&self->root, free_span);
  else
    scan_gap (&scanner, length);
}

void
sand_yaml_spans_clear (SandYamlSpans *self)
{
  g_clear_pointer (&self->root, free_span);
  g_clear_pointer (&self->comments, g_array_unref);
}

guint
sand_span_get_length (const SandSpan *self)
{
  return self->children != NULL ? self->children->len : 0;
}

SandSpan *
sand_span_get_child (const SandSpan *self, guint index)
{
  return index < sand_span_get_length (self) ? self->children->pdata[index] : NULL;
}

SandSpan *
sand_span_lookup (const SandSpan *self, const char *key)
{
  for (guint i = 0; self->type == SAND_NODE_MAPPING && i < sand_span_get_length (self); i++)
    if (sand_word_matches (sand_span_get_child (self, i)->key, key))
      return sand_span_get_child (self, i);
  return NULL;
}

gboolean
sand_span_is_null (const SandSpan *self)
{
  return self->style == 0 && sand_node_is_null (&(SandNode){ .type = self->type, .text = self->text });
}

gboolean
sand_span_is_block (const SandSpan *self)
{
  return self->type != SAND_NODE_SCALAR && self->style == 0 && !self->in_flow;
}

SandNode *
sand_span_to_node (const SandSpan *self)
{
  SandNode *node;

  if (self->type == SAND_NODE_SCALAR)
    return sand_node_new_scalar (self->text, self->style != 0);
  node = self->type == SAND_NODE_MAPPING ? sand_node_new_mapping () : sand_node_new_sequence ();
  for (guint i = 0; i < sand_span_get_length (self); i++)
    {
      const SandSpan *child = sand_span_get_child (self, i);

      if (child->key != NULL)
        sand_node_insert (node, child->key, sand_span_to_node (child));
      else
        sand_node_append (node, sand_span_to_node (child));
    }
  return node;
}
