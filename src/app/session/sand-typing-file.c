/* What has been typed, in a small YAML file beside the program's other state:
 *
 *   steps: 12
 *   edit: {piece: guides, name: notes, value: Short of water}
 *   drafts: [{action: rally, open: true, arguments: {}, dice: {KEY: 1/4/6}}]
 *   rows: {6 fire guides: 504 8}
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-typing-file.h"

#include <glib/gstdio.h>

#include "sand-yaml-writer.h"

#define DELAY_MS 400

struct _SandTypingFile
{
  GObject parent_instance;

  SandSave *save;
  SandSession *session;
  char *written; /* the file's path, while there is one */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (SandTypingFile, sand_typing_file, G_TYPE_OBJECT)

/* NULL while the game has no file. */
static char *
dup_path (SandTypingFile *self)
{
  const char *game = sand_save_get_path (self->save);
  g_autofree char *name = game != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, game, -1) : NULL;

  return name != NULL ? g_build_filename (g_get_user_data_dir (), "sandtable", "typing", name, NULL) : NULL;
}

static char *
dup_step_count (SandTypingFile *self)
{
  return g_strdup_printf (
    "%u", sand_history_get_length (sand_game_get_history (sand_session_get_game (self->session))));
}

/* Writing */

static SandNode *
describe_edit (const SandTypedEdit *edit)
{
  SandNode *node = sand_node_new_mapping ();

  if (!SAND_IS_GAME (edit->entity))
    sand_node_insert (node, SAND_IS_PIECE (edit->entity) ? "piece" : "side",
                      sand_node_new_text (sand_get_id (edit->entity)));
  sand_node_insert (node, "name", sand_node_new_text (edit->name));
  sand_node_insert (node, "value", sand_value_to_node (edit->value));
  return node;
}

static SandNode *
describe_pending (SandPendingAction *pending, gboolean open)
{
  const SandAction *action = sand_pending_action_get_action (pending);
  GPtrArray *keys = sand_pending_action_get_typed_keys (pending);
  SandNode *node = sand_node_new_mapping (), *arguments = sand_node_new_mapping (),
           *dice = sand_node_new_mapping ();

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const char *name = action->arguments[i].property.name;
      SandValue *value = sand_pending_action_get_given (pending, name);

      if (value != NULL)
        sand_node_insert (arguments, name, sand_value_to_node (value));
    }
  for (guint i = 0; i < keys->len; i++)
    sand_node_insert (dice, keys->pdata[i],
                      sand_node_new_text (sand_pending_action_get_typed (pending, keys->pdata[i])));

  sand_node_insert (node, "action", sand_node_new_text (action->name));
  if (open)
    sand_node_insert (node, "open", sand_node_new_boolean (TRUE));
  sand_node_insert (node, "arguments", arguments);
  sand_node_insert (node, "dice", dice);
  return node;
}

/* NULL if nothing has been typed. */
static char *
dup_text (SandTypingFile *self)
{
  g_autoptr (SandNode) root = sand_node_new_mapping ();
  g_autofree char *steps = dup_step_count (self);
  GPtrArray *put_away = sand_session_get_put_away (self->session);
  SandPendingAction *open = sand_session_get_pending (self->session);
  const SandTypedEdit *edit = sand_session_get_typed_edit (self->session);
  SandNode *drafts = sand_node_new_sequence ();
  SandNode *rows = sand_sheet_texts_to_node (sand_session_get_sheet_texts (self->session));
  GString *text;

  for (guint i = 0; i < put_away->len; i++)
    sand_node_append (drafts, describe_pending (put_away->pdata[i], FALSE));
  if (open != NULL && sand_pending_action_holds_typing (open))
    sand_node_append (drafts, describe_pending (open, TRUE));

  sand_node_insert (root, "steps", sand_node_new_text (steps));
  sand_node_insert (root, "drafts", drafts);
  if (rows != NULL)
    sand_node_insert (root, "rows", rows);
  if (edit != NULL)
    sand_node_insert (root, "edit", describe_edit (edit));
  else if (sand_node_get_length (drafts) == 0 && rows == NULL)
    return NULL;

  text = g_string_new (NULL);
  sand_yaml_write_flow (root, 0, text);
  return g_string_free (text, FALSE);
}

static void
write_now (gpointer data)
{
  SandTypingFile *self = data;
  g_autofree char *text = dup_text (self);
  g_autofree char *former = g_steal_pointer (&self->written);
  g_autofree char *folder = NULL;

  self->timeout = 0;
  self->written = text != NULL ? dup_path (self) : NULL;
  if (former != NULL && g_strcmp0 (former, self->written) != 0)
    g_unlink (former);
  if (self->written == NULL)
    return;

  /* A disk that fails is reported by the game's own file, at the next step. */
  folder = g_path_get_dirname (self->written);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (self->written, text, -1, NULL);
}

static void
schedule (SandTypingFile *self)
{
  if (self->timeout == 0)
    self->timeout = g_timeout_add_once (DELAY_MS, write_now, self);
}

/* Reading. Whatever no longer fits the game is left out. */

static void
restore_edit (SandTypingFile *self, SandNode *edit)
{
  SandGame *game = sand_session_get_game (self->session);
  const char *piece = sand_node_lookup_text (edit, "piece"), *side = sand_node_lookup_text (edit, "side"),
             *name = sand_node_lookup_text (edit, "name");
  SandEntity *entity = piece != NULL  ? SAND_ENTITY (sand_game_lookup_piece (game, piece))
                       : side != NULL ? SAND_ENTITY (sand_game_lookup_side (game, side))
                                      : SAND_ENTITY (game);
  const SandProperty *property =
    entity != NULL && name != NULL ? sand_find_property (entity, sand_key_named (name)) : NULL;
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandValue) value = NULL;

  if (property == NULL || sand_node_lookup (edit, "value") == NULL)
    return;

  value = sand_property_read (property, sand_node_lookup (edit, "value"), game, problems);
  if (sand_problems_propagate (problems, NULL))
    sand_session_edit (self->session, entity, name, g_steal_pointer (&value));
}

static SandPendingAction *
read_pending (SandGame *game, SandNode *node)
{
  const char *name = sand_node_lookup_text (node, "action");
  g_autoptr (SandRequest) request = name != NULL ? sand_request_new_by_name (game, name, NULL) : NULL;
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  SandNode *dice = sand_node_lookup (node, "dice");
  SandPendingAction *pending;

  if (request == NULL)
    return NULL;

  for (guint i = 0; i < sand_action_count_arguments (sand_request_get_action (request)); i++)
    {
      const SandProperty *property = &sand_request_get_action (request)->arguments[i].property;
      SandNode *given = sand_node_lookup (sand_node_lookup (node, "arguments"), property->name);

      if (given != NULL)
        sand_request_set (request, sand_key_named (property->name),
                          sand_property_read (property, given, game, problems));
    }

  pending = sand_pending_action_new (request);
  for (guint i = 0; i < sand_node_get_length (dice) && dice->type == SAND_NODE_MAPPING; i++)
    if (sand_node_get_key (dice, i)->text != NULL && sand_node_get_item (dice, i)->text != NULL)
      sand_pending_action_type_roll (pending, sand_node_get_key (dice, i)->text,
                                     sand_node_get_item (dice, i)->text, NULL);
  return pending;
}

static void
restore (SandTypingFile *self, SandNode *root)
{
  g_autofree char *steps = dup_step_count (self);
  SandNode *drafts = sand_node_lookup (root, "drafts");

  /* The game has been played on, here or elsewhere, and the typing was for an earlier moment. */
  if (g_strcmp0 (sand_node_lookup_text (root, "steps"), steps) != 0)
    return;

  sand_sheet_texts_read (sand_session_get_sheet_texts (self->session), sand_node_lookup (root, "rows"));
  restore_edit (self, sand_node_lookup (root, "edit"));
  for (guint i = 0; i < sand_node_get_length (drafts); i++)
    {
      SandNode *node = sand_node_get_item (drafts, i);
      g_autoptr (SandPendingAction) pending = read_pending (sand_session_get_game (self->session), node);

      if (pending != NULL)
        sand_session_restore (self->session, pending, sand_node_lookup (node, "open") != NULL);
    }
}

static void
sand_typing_file_dispose (GObject *object)
{
  SandTypingFile *self = SAND_TYPING_FILE (object);

  if (self->timeout != 0)
    {
      g_source_remove (self->timeout);
      write_now (self);
    }
  g_clear_object (&self->session);
  g_clear_object (&self->save);
  g_clear_pointer (&self->written, g_free);
  G_OBJECT_CLASS (sand_typing_file_parent_class)->dispose (object);
}

static void
sand_typing_file_class_init (SandTypingFileClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_typing_file_dispose;
}

static void
sand_typing_file_init (SandTypingFile *self)
{
}

SandTypingFile *
sand_typing_file_new (SandSave *save, SandSession *session)
{
  SandTypingFile *self = g_object_new (SAND_TYPE_TYPING_FILE, NULL);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autofree char *path = NULL, *text = NULL;

  self->save = g_object_ref (save);
  self->session = g_object_ref (session);
  g_signal_connect_object (save, "notify::path", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "typed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sand_session_get_sheet_texts (session), "changed", G_CALLBACK (schedule), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pending-changed", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (schedule), self, G_CONNECT_SWAPPED);

  path = dup_path (self);
  if (path != NULL && g_file_get_contents (path, &text, NULL, NULL))
    {
      g_autoptr (SandNode) root = sand_yaml_parse (text, problems);

      self->written = g_steal_pointer (&path);
      restore (self, root);
      schedule (self);
    }
  return self;
}
