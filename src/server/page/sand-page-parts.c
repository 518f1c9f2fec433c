/* Keeping the parts of a page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-parts.h"

#include "sand-page-json.h"

typedef struct
{
  char *json;         /* of a whole part; NULL for one that goes by id */
  gboolean changed;   /* likewise */
  GTree *entries;     /* from an id to its JSON */
  GTree *changed_ids; /* a set */
} Part;

struct _SandPageParts
{
  GTree *parts;
};

static int
compare_texts (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (a, b);
}

static void
free_part (gpointer data)
{
  Part *part = data;

  g_free (part->json);
  g_tree_unref (part->entries);
  g_tree_unref (part->changed_ids);
  g_free (part);
}

SandPageParts *
sand_page_parts_new (void)
{
  SandPageParts *self = g_new (SandPageParts, 1);

  self->parts = g_tree_new_full (compare_texts, NULL, NULL, free_part);
  return self;
}

void
sand_page_parts_free (SandPageParts *self)
{
  g_tree_unref (self->parts);
  g_free (self);
}

static Part *
get_part (SandPageParts *self, const char *name)
{
  Part *part = g_tree_lookup (self->parts, name);

  if (part == NULL)
    {
      part = g_new0 (Part, 1);
      part->entries = g_tree_new_full (compare_texts, NULL, g_free, g_free);
      part->changed_ids = g_tree_new_full (compare_texts, NULL, g_free, NULL);
      g_tree_insert (self->parts, (gpointer) name, part);
    }

  return part;
}

void
sand_page_parts_set (SandPageParts *self, const char *name, SandNode *node)
{
  g_autoptr (SandNode) taken = node;
  Part *part = get_part (self, name);
  g_autofree char *old = part->json;

  part->json = sand_node_dup_json (taken);
  part->changed |= g_strcmp0 (old, part->json) != 0;
}

void
sand_page_parts_set_entry (SandPageParts *self, const char *name, const char *id, SandNode *node)
{
  g_autoptr (SandNode) taken = node;
  g_autofree char *json = taken != NULL ? sand_node_dup_json (taken) : NULL;
  Part *part = get_part (self, name);

  if (g_strcmp0 (json, g_tree_lookup (part->entries, id)) == 0)
    return;

  g_tree_insert (part->changed_ids, g_strdup (id), NULL);
  if (json != NULL)
    g_tree_insert (part->entries, g_strdup (id), g_steal_pointer (&json));
  else
    g_tree_remove (part->entries, id);
}

void
sand_page_parts_set_entries (SandPageParts *self, const char *name, SandNode *entries)
{
  g_autoptr (SandNode) taken = entries;
  g_autoptr (GHashTable) gone = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gpointer *ids = NULL;

  for (GTreeNode *old = g_tree_node_first (get_part (self, name)->entries); old; old = g_tree_node_next (old))
    g_hash_table_add (gone, g_tree_node_key (old));

  for (guint i = 0; i < sand_node_get_length (taken); i++)
    {
      const char *id = sand_node_get_key (taken, i)->text;

      g_hash_table_remove (gone, id);
      sand_page_parts_set_entry (self, name, id, sand_node_ref (sand_node_get_item (taken, i)));
    }

  ids = g_hash_table_get_keys_as_array (gone, NULL);
  for (guint i = 0; ids[i] != NULL; i++)
    sand_page_parts_set_entry (self, name, ids[i], NULL);
}

static void
write_key (GString *out, const char *key)
{
  g_autoptr (SandNode) node = sand_node_new_text (key);
  g_autofree char *quoted = sand_node_dup_json (node);

  g_string_append_printf (out, "%s%s:", out->str[out->len - 1] == '{' ? "" : ",", quoted);
}

/* @ids are those of its entries to write. */
static void
write_part (GString *out, const char *name, Part *part, GTree *ids)
{
  write_key (out, name);
  if (part->json != NULL)
    {
      g_string_append (out, part->json);
      return;
    }

  g_string_append_c (out, '{');
  for (GTreeNode *id = g_tree_node_first (ids); id != NULL; id = g_tree_node_next (id))
    {
      const char *json = g_tree_lookup (part->entries, g_tree_node_key (id));

      write_key (out, g_tree_node_key (id));
      g_string_append (out, json != NULL ? json : "null");
    }
  g_string_append_c (out, '}');
}

char *
sand_page_parts_dup_all (SandPageParts *self)
{
  GString *out = g_string_new ("{");

  for (GTreeNode *node = g_tree_node_first (self->parts); node != NULL; node = g_tree_node_next (node))
    write_part (out, g_tree_node_key (node), g_tree_node_value (node),
                ((Part *) g_tree_node_value (node))->entries);

  return g_string_free (g_string_append_c (out, '}'), FALSE);
}

char *
sand_page_parts_take_changes (SandPageParts *self)
{
  GString *out = g_string_new ("{");
  gboolean is_empty;

  for (GTreeNode *node = g_tree_node_first (self->parts); node != NULL; node = g_tree_node_next (node))
    {
      Part *part = g_tree_node_value (node);

      if (part->changed || g_tree_nnodes (part->changed_ids) > 0)
        write_part (out, g_tree_node_key (node), part, part->changed_ids);
      part->changed = FALSE;
      g_tree_remove_all (part->changed_ids);
    }

  is_empty = out->len == 1;
  return g_string_free (g_string_append_c (out, '}'), is_empty);
}
