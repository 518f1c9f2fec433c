/* Keeping a commitment over a restart.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

#include "sand-view-source.h"

static SandNode *
from_set (GHashTable *set)
{
  g_autofree gpointer *members = g_hash_table_get_keys_as_array (set, NULL);
  SandNode *list = sand_node_new_sequence ();

  for (guint i = 0; members[i] != NULL; i++)
    sand_node_append (list, sand_node_new_text (members[i]));
  return list;
}

static void
insert_typed (gpointer key, gpointer text, gpointer rolls)
{
  sand_node_insert (rolls, key, sand_node_new_text (text));
}

SandNode *
sand_commitment_to_node (SandCommitment *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  SandRequest *request = self->request;
  g_autofree char *dice = request->dice != NULL ? g_strjoinv (",", request->dice) : NULL;
  SandNode *node = sand_node_new_mapping ();
  SandNode *answered = sand_node_insert (node, "answered", sand_node_new_sequence ());

  sand_node_insert (node, "action", sand_node_new_text (request->action->name));
  sand_node_insert (node, "arguments", sand_request_dup_arguments (request));
  sand_node_insert (node, "giver", sand_node_new_text (request->giver));
  sand_node_insert (node, "key", sand_node_new_text (request->key));
  sand_node_insert (node, "serial", sand_node_new_number (request->serial));
  sand_node_insert (node, "dice", sand_node_new_text (dice));
  sand_node_insert (node, "faces", sand_node_new_boolean (request->reads_faces));
  sand_node_insert (node, "begun", sand_node_new_boolean (self->begun));
  sand_node_insert (node, "noted-lines", sand_node_new_number (self->n_noted_lines));
  sand_node_insert (node, "noted-working", sand_node_new_text (self->noted_working));
  sand_node_insert (node, "working-changed", sand_node_new_boolean (self->working_changed));
  sand_node_insert (node, "only-seat", sand_node_new_text (self->only_seat));
  sand_node_insert (node, "thrown-for", from_set (self->thrown_for));
  sand_node_insert (node, "allowed", from_set (self->allowed));

  for (guint i = 0; i < sand_action_count_arguments (request->action); i++)
    if (request->answers[i].by_owner)
      sand_node_append (answered, sand_node_new_text (request->action->arguments[i].property.name));
  if (request->typed != NULL)
    g_hash_table_foreach (request->typed, insert_typed,
                          sand_node_insert (node, "typed", sand_node_new_mapping ()));
  sand_node_insert (node, "fallen", sand_request_fallen_to_node (request));
  return node;
}

static const char *
get_text (SandNode *node)
{
  return node != NULL && node->text != NULL ? node->text : "";
}

static guint
read_count (SandNode *node, const char *key)
{
  return (guint) g_ascii_strtoull (get_text (sand_node_lookup (node, key)), NULL, 10);
}

static void
read_set (SandNode *list, GHashTable *set)
{
  for (guint i = 0; i < sand_node_get_length (list); i++)
    g_hash_table_add (set, g_strdup (get_text (sand_node_get_item (list, i))));
}

static gboolean
read_request (SandRequest *request, SandNode *node, GError **error)
{
  SandNode *arguments = sand_node_lookup (node, "arguments"), *answered = sand_node_lookup (node, "answered");
  SandNode *typed = sand_node_lookup (node, "typed");

  for (guint i = 0; i < sand_node_get_length (arguments); i++)
    if (!sand_request_read (request, get_text (sand_node_get_key (arguments, i)),
                            sand_node_get_item (arguments, i), error))
      return FALSE;

  for (guint i = 0; i < sand_node_get_length (answered); i++)
    {
      int index = sand_action_find_argument (request->action,
                                             sand_key_named (get_text (sand_node_get_item (answered, i))));

      if (index >= 0)
        request->answers[index].by_owner = TRUE;
    }
  for (guint i = 0; i < sand_node_get_length (typed); i++)
    sand_request_type_roll (request, sand_node_get_key (typed, i)->text, sand_node_get_item (typed, i)->text);
  sand_request_read_fallen (request, sand_node_lookup (node, "fallen"));

  sand_request_sign (request, sand_node_lookup_text (node, "giver"),
                     get_text (sand_node_lookup (node, "key")));
  request->serial = read_count (node, "serial");
  sand_request_set_dice (request, sand_node_lookup_text (node, "dice"));
  request->reads_faces = g_strcmp0 (sand_node_lookup_text (node, "faces"), "true") == 0;
  return TRUE;
}

SandCommitment *
sand_commitment_new_from_node (SandNode *node, SandView *asker, GError **error)
{
  g_return_val_if_fail (SAND_IS_VIEW (asker), NULL);

  g_autoptr (SandRequest) request = sand_request_new_by_name (
    sand_view_get_source (asker), get_text (sand_node_lookup (node, "action")), error);
  SandCommitment *self;

  if (request == NULL || !read_request (request, node, error))
    return NULL;

  request->asker = sand_view_is_umpire (asker) ? NULL : g_object_ref (asker);
  self = sand_commitment_new_empty (g_steal_pointer (&request));
  self->begun = g_strcmp0 (sand_node_lookup_text (node, "begun"), "true") == 0;
  self->n_noted_lines = read_count (node, "noted-lines");
  self->noted_working = g_strdup (sand_node_lookup_text (node, "noted-working"));
  self->working_changed = g_strcmp0 (sand_node_lookup_text (node, "working-changed"), "true") == 0;
  self->only_seat = g_strdup (sand_node_lookup_text (node, "only-seat"));
  read_set (sand_node_lookup (node, "thrown-for"), self->thrown_for);
  read_set (sand_node_lookup (node, "allowed"), self->allowed);
  sand_commitment_review (self);
  return self;
}
