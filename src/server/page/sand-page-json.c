/* Adding to the JSON for a phone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-json.h"

#include <math.h>

#include "sand-node-json.h"

void
sand_put_text (SandNode *mapping, const char *key, const char *text)
{
  if (text != NULL && *text != '\0')
    sand_node_insert (mapping, key, sand_node_new_text (text));
}

void
sand_put_new_text (SandNode *mapping, const char *key, char *text)
{
  sand_put_text (mapping, key, text);
  g_free (text);
}

void
sand_put_flag (SandNode *mapping, const char *key, gboolean flag)
{
  if (flag)
    sand_node_insert (mapping, key, sand_node_new_boolean (TRUE));
}

void
sand_put_number (SandNode *mapping, const char *key, double number)
{
  sand_node_insert (mapping, key, sand_node_new_number (number));
}

void
sand_put_point (SandNode *mapping, const char *key, SandPoint point)
{
  SandNode *pair = sand_put_list (mapping, key);

  sand_node_append (pair, sand_node_new_number (round (point.x * 100) / 100));
  sand_node_append (pair, sand_node_new_number (round (point.y * 100) / 100));
}

SandNode *
sand_put_list (SandNode *mapping, const char *key)
{
  return sand_node_insert (mapping, key, sand_node_new_sequence ());
}

SandNode *
sand_put_mapping (SandNode *mapping, const char *key)
{
  return sand_node_insert (mapping, key, sand_node_new_mapping ());
}

SandNode *
sand_append_mapping (SandNode *list)
{
  return sand_node_append (list, sand_node_new_mapping ());
}

char *
sand_node_dup_json (const SandNode *node)
{
  GString *text = g_string_new (NULL);

  sand_node_write_json (node, FALSE, text);
  return g_string_free (text, FALSE);
}

gboolean
sand_node_lookup_flag (const SandNode *mapping, const char *key)
{
  return g_strcmp0 (sand_node_lookup_text (mapping, key), "true") == 0;
}
