/* Noting edits to a YAML text, to be carried out later.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-yaml-editor.h"

#include "sand-yaml-splicer.h"

typedef enum
{
  SET,
  REMOVE,
  INSERT,
} Verb;

typedef struct
{
  Verb verb;
  char *path;
  SandNode *value;
  guint index; /* of an insertion */
} Edit;

struct _SandYamlEditor
{
  SandYamlSplicer *splicer;
  GArray *edits;
  guint n_done;
};

static void
clear_edit (gpointer data)
{
  Edit *edit = data;

  g_free (edit->path);
  g_clear_pointer (&edit->value, sand_node_unref);
}

SandYamlEditor *
sand_yaml_editor_new (const char *text)
{
  SandYamlEditor *self = g_new0 (SandYamlEditor, 1);

  self->splicer = sand_yaml_splicer_new (text);
  self->edits = g_array_new (FALSE, FALSE, sizeof (Edit));
  g_array_set_clear_func (self->edits, clear_edit);
  return self;
}

void
sand_yaml_editor_free (SandYamlEditor *self)
{
  sand_yaml_splicer_free (self->splicer);
  g_array_unref (self->edits);
  g_free (self);
}

static SandNode *
copy_tree (const SandNode *node)
{
  SandNode *copy;

  if (node->type == SAND_NODE_SCALAR)
    return sand_node_new_scalar (node->text, node->quoted);

  copy = node->type == SAND_NODE_MAPPING ? sand_node_new_mapping () : sand_node_new_sequence ();
  for (guint i = 0; i < node->children->len; i++)
    g_ptr_array_add (copy->children, copy_tree (node->children->pdata[i]));
  return copy;
}

static void
note (SandYamlEditor *self, Verb verb, const char *path, guint index, SandNode *value)
{
  g_autoptr (SandNode) taken = value;

  g_array_append_vals (self->edits,
                       &(Edit){ verb, g_strdup (path), taken != NULL ? copy_tree (taken) : NULL, index }, 1);
}

void
sand_yaml_editor_set (SandYamlEditor *self, const char *path, SandNode *value)
{
  note (self, SET, path, 0, value);
}

void
sand_yaml_editor_remove (SandYamlEditor *self, const char *path)
{
  note (self, REMOVE, path, 0, NULL);
}

void
sand_yaml_editor_insert (SandYamlEditor *self, const char *path, guint index, SandNode *sequence)
{
  note (self, INSERT, path, index, sequence);
}

const char *
sand_yaml_editor_get_text (SandYamlEditor *self, GError **error)
{
  for (; self->n_done < self->edits->len; self->n_done++)
    {
      const Edit *edit = &g_array_index (self->edits, Edit, self->n_done);

      if (edit->verb == SET)
        sand_yaml_splicer_set (self->splicer, edit->path, sand_node_ref (edit->value));
      else if (edit->verb == INSERT)
        sand_yaml_splicer_insert (self->splicer, edit->path, edit->index, sand_node_ref (edit->value));
      else
        sand_yaml_splicer_remove (self->splicer, edit->path);
    }
  return sand_yaml_splicer_get_text (self->splicer, error);
}

GArray *
sand_yaml_editor_get_splices (SandYamlEditor *self)
{
  return sand_yaml_splicer_get_splices (self->splicer);
}

/* If @path leads through an item of the list whose own path is the first @length bytes of @list, and that
 * item is at @first or later, moves it along @by places. */
static void
shift (GString *path, const char *list, gsize length, guint64 first, int by)
{
  g_autofree char *place = NULL;
  guint64 index;
  char *end;

  if (strncmp (path->str, list, length) != 0 || !g_str_has_prefix (path->str + length, "/#"))
    return;
  length += strlen ("/#");
  index = g_ascii_strtoull (path->str + length, &end, 10);
  if (index < first)
    return;

  place = g_strdup_printf ("%d", (int) index + by);
  g_string_erase (path, (gssize) length, end - path->str - (gssize) length);
  g_string_insert (path, (gssize) length, place);
}

char *
sand_yaml_editor_follow (SandYamlEditor *self, const char *path)
{
  g_autoptr (GString) moved = g_string_new (path);

  for (guint i = 0; i < self->edits->len; i++)
    {
      const Edit *edit = &g_array_index (self->edits, Edit, i);
      const char *last = strrchr (edit->path, '/');
      gsize length = strlen (edit->path);

      if (edit->verb == INSERT)
        shift (moved, edit->path, length, edit->index, (int) sand_node_get_length (edit->value));
      if (edit->verb != REMOVE || last == NULL || last[1] != '#')
        continue;
      if (g_str_has_prefix (moved->str, edit->path) && (moved->len == length || moved->str[length] == '/'))
        return NULL;
      shift (moved, edit->path, last - edit->path, g_ascii_strtoull (last + strlen ("/#"), NULL, 10), -1);
    }
  return g_strdup (moved->str);
}
