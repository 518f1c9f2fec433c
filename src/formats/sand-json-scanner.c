/* A quick way through the lines of a saved game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-json-scanner.h"

typedef struct
{
  char *next; /* in a copy of the line, where strings are cut out in place */
  const char *start;
  guint n_trailing; /* bytes so far that continue a character, and so take no column */
} Scanner;

static SandNode *scan_value (Scanner *self, guint depth_left);

static gboolean
skip (Scanner *self, char c)
{
  if (*self->next != c)
    return FALSE;

  self->next++;
  return TRUE;
}

/* What follows a backslash, if it stands for an ASCII character; otherwise 0. */
static guchar
scan_escape (Scanner *self)
{
  const char *escape = self->next++;

  if (*escape == 'n')
    return '\n';
  if (*escape == '"' || *escape == '\\')
    return *escape;
  if (strncmp (escape, "u00", 3) != 0 || escape[3] < '0' || escape[3] > '7' || !g_ascii_isxdigit (escape[4]))
    return 0;

  self->next += 4;
  return (escape[3] - '0') * 16 + g_ascii_xdigit_value (escape[4]);
}

static SandNode *
scan_string (Scanner *self)
{
  char *text = self->next, *end = text;

  while (!skip (self, '"'))
    {
      guchar c = *self->next++;

      if (c < ' ' || (c == '\\' && (c = scan_escape (self)) == 0))
        return NULL;

      self->n_trailing += (c & 0xc0) == 0x80;
      *end++ = (char) c;
    }

  *end = '\0';
  return sand_node_new_scalar (text, TRUE);
}

static SandNode *
scan_word (Scanner *self)
{
  const char *word = self->next;
  SandNode *node;
  char after;

  skip (self, '-');
  if (!g_ascii_isalnum (*self->next))
    return NULL;
  while (g_ascii_isalnum (*self->next) || *self->next == '.')
    self->next++;

  after = *self->next;
  *self->next = '\0';
  node = sand_node_new_scalar (word, FALSE);
  *self->next = after;
  return node;
}

static gboolean
scan_child (Scanner *self, SandNode *parent, guint depth_left)
{
  SandNode *child = scan_value (self, depth_left - 1);

  return child != NULL && sand_node_append (parent, child) != NULL;
}

/* Takes @empty. */
static SandNode *
scan_collection (Scanner *self, SandNode *empty, char closer, guint depth_left)
{
  g_autoptr (SandNode) node = empty;

  if (depth_left == 0)
    return NULL;
  if (skip (self, closer))
    return g_steal_pointer (&node);

  do
    {
      if (closer == '}' && !(*self->next == '"' && scan_child (self, node, depth_left) && skip (self, ':')))
        return NULL;
      if (!scan_child (self, node, depth_left))
        return NULL;
    }
  while (skip (self, ','));

  return skip (self, closer) ? g_steal_pointer (&node) : NULL;
}

static SandNode *
scan_value (Scanner *self, guint depth_left)
{
  guint column = self->next - self->start - self->n_trailing + 1;
  SandNode *node = skip (self, '"')   ? scan_string (self)
                   : skip (self, '[') ? scan_collection (self, sand_node_new_sequence (), ']', depth_left)
                   : skip (self, '{') ? scan_collection (self, sand_node_new_mapping (), '}', depth_left)
                                      : scan_word (self);

  if (node != NULL)
    {
      node->line = 1;
      node->column = column;
    }
  return node;
}

SandNode *
sand_json_scan (const char *text, gsize length, guint most_depth)
{
  g_autofree char *copy = g_strndup (text, length);
  Scanner scanner = { copy, copy, 0 };
  g_autoptr (SandNode) root =
    g_utf8_validate_len (text, length, NULL) ? scan_value (&scanner, most_depth) : NULL;

  return scanner.next == copy + length ? g_steal_pointer (&root) : NULL;
}
