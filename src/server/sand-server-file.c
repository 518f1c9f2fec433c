/* The tokens and the queue, on the disk. They are kept apart from the saved game, which people share, in a
 * file that is named for its path.
 *
 * The file is written only while the game's own is up to date, so it never runs ahead. Where it lags, the
 * keys of the steps tell which of its requests have been taken.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-files.h"
#include "sand-node-json.h"
#include "sand-server-private.h"

/* Tells a game from another that was later saved at the same path. */
static char *
dup_fingerprint (SandServer *self)
{
  guint64 seed = sand_game_get_seed (self->game);

  return g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) &seed, sizeof seed,
                                    sand_save_get_scenario_text (self->save), -1);
}

static gboolean
is_game_pending (SandServer *self)
{
  gboolean pending;

  g_object_get (self->save, "pending", &pending, NULL);
  return pending;
}

/* It only grows, unless the game is begun again or an older copy is put back. */
static guint
count_steps (SandServer *self)
{
  g_autoptr (GPtrArray) steps = sand_history_dup_every_step (sand_game_get_history (self->game));

  return steps->len;
}

static void
put_link (gpointer id, gpointer data, gpointer links)
{
  SandLink *link = data;
  SandNode *node = sand_put_mapping (links, id);

  sand_put_text (node, "token", link->token);
  sand_put_text (node, "side", link->token_side);
  sand_put_text (node, "mode", sand_link_modes[link->mode].name);
  sand_put_text (node, "done-in", link->done_in);
}

static void
append_request (gpointer data, gpointer list)
{
  SandQueuedRequest *request = data;
  SandNode *node = sand_append_mapping (list);

  sand_put_text (node, "link", request->link->id);
  sand_put_text (node, "key", request->key);
  sand_put_text (node, "state", sand_queued_states[request->state].name);
  sand_put_text (node, "language", sand_language_get_code (request->language));
  sand_put_number (node, "order", request->order);
  sand_put_text (node, "title", request->title);
  sand_put_text (node, "message", request->message);
  if (request->body != NULL)
    sand_node_insert (node, "body", sand_node_ref (request->body));
  if (request->state == SAND_QUEUED_WAITING)
    sand_node_insert (node, "commitment", sand_commitment_to_node (request->commitment));
}

static char *
dup_text (SandServer *self)
{
  g_autoptr (SandNode) root = sand_node_new_mapping ();

  sand_put_new_text (root, "game", dup_fingerprint (self));
  sand_put_text (root, "name", self->game_name);
  sand_put_text (root, "address", self->address);
  sand_put_number (root, "port", self->port);
  sand_put_number (root, "steps", is_game_pending (self) ? 0 : count_steps (self));
  g_hash_table_foreach (self->links, put_link, sand_put_mapping (root, "links"));
  g_ptr_array_foreach (self->requests, append_request, sand_put_list (root, "requests"));
  return sand_node_dup_json (root);
}

static void
read_link (SandServer *self, const char *id, SandNode *node)
{
  SandLink *link = sand_server_ensure_link (self, id);
  int mode = sand_choices_find (sand_link_modes, sand_node_lookup_text (node, "mode"));

  link->token = g_strdup (sand_node_lookup_text (node, "token"));
  link->token_side = g_strdup (sand_node_lookup_text (node, "side"));
  link->done_in = g_strdup (sand_node_lookup_text (node, "done-in"));
  if (mode >= 0)
    link->mode = mode;
}

static guint
read_count (SandNode *root, const char *key)
{
  return sand_node_lookup_text (root, key) != NULL
           ? g_ascii_strtoull (sand_node_lookup_text (root, key), NULL, 10)
           : 0;
}

/* One that names what has since left the game is refused, with the reason. */
static void
read_commitment (SandQueuedRequest *request, SandNode *node)
{
  if (request->link->in_use)
    request->commitment = sand_commitment_new_from_node (node, sand_link_get_view (request->link), NULL);
  if (request->commitment != NULL)
    return;

  request->state = SAND_QUEUED_REFUSED;
  g_free (request->message);
  request->message = g_strdup (_ ("The game has changed since this was asked."));
}

static void
read_request (SandServer *self, SandNode *node)
{
  const char *link = sand_node_lookup_text (node, "link"), *key = sand_node_lookup_text (node, "key");
  int state = sand_choices_find (sand_queued_states, sand_node_lookup_text (node, "state"));
  SandNode *body = sand_node_lookup (node, "body");
  const SandLanguage *language = sand_lookup_language (sand_node_lookup_text (node, "language"));
  SAND_SPEAK (language);
  g_autoptr (SandQueuedRequest) request = NULL;

  if (link == NULL || key == NULL || state < 0 || (state == SAND_QUEUED_HELD && body == NULL))
    return;

  request = sand_queued_request_new (sand_server_ensure_link (self, link), key, language);
  request->state = state;
  request->order = read_count (node, "order");
  request->title = g_strdup (sand_node_lookup_text (node, "title"));
  request->message = g_strdup (sand_node_lookup_text (node, "message"));

  if (g_hash_table_contains (self->steps, request->id))
    request->state = state == SAND_QUEUED_CHANGED ? SAND_QUEUED_CHANGED : SAND_QUEUED_TAKEN;
  else if (state == SAND_QUEUED_TAKEN || state == SAND_QUEUED_CHANGED)
    return; /* Its step never reached the disk. */
  else if (state == SAND_QUEUED_HELD)
    request->body = sand_node_ref (body);
  else if (state == SAND_QUEUED_WAITING)
    read_commitment (request, sand_node_lookup (node, "commitment"));

  sand_queue_add (self, request);
}

/* Without its file, the game just has new links. */
static void
read_file (SandServer *self)
{
  g_autofree char *text =
    sand_text_load (sand_private_file_get_path (self->file), 16 * SAND_MAX_TEXT, NULL, NULL);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = text != NULL ? sand_json_parse (text, strlen (text), problems) : NULL;
  g_autofree char *fingerprint = root != NULL ? dup_fingerprint (self) : NULL;
  SandNode *links = sand_node_lookup (root, "links"), *requests = sand_node_lookup (root, "requests");

  if (root == NULL || g_strcmp0 (sand_node_lookup_text (root, "game"), fingerprint) != 0)
    return;

  if (sand_node_lookup_text (root, "name") != NULL)
    {
      g_free (self->game_name);
      self->game_name = g_strdup (sand_node_lookup_text (root, "name"));
    }
  self->address = g_strdup (sand_node_lookup_text (root, "address"));
  self->port = read_count (root, "port");
  for (guint i = 0; links != NULL && links->type == SAND_NODE_MAPPING && i < sand_node_get_length (links);
       i++)
    read_link (self, sand_node_get_key (links, i)->text, sand_node_get_item (links, i));
  if (read_count (root, "steps") > count_steps (self))
    return;

  for (guint i = 0; i < sand_node_get_length (requests); i++)
    read_request (self, sand_node_get_item (requests, i));
}

static void
refuse_unsaved (SandServer *self)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    {
      SAND_SPEAK (sand_find_language (self->unsaved->pdata[i]));

      sand_reply_refusal (self->unsaved->pdata[i], SOUP_STATUS_SERVICE_UNAVAILABLE,
                          _ ("The laptop could not save this. Tell the umpire."));
    }
}

/* Writes what it may, and lets the replies go if that is all. */
static void
settle (SandServer *self)
{
  if (self->file != NULL && sand_private_file_is_writing (self->file))
    return;

  if (is_game_pending (self))
    {
      if (sand_save_get_failure (self->save) == NULL)
        return;
      refuse_unsaved (self);
    }
  else if (self->unwritten && self->file != NULL)
    {
      self->unwritten = FALSE;
      sand_private_file_write (self->file, dup_text (self));
      return;
    }

  sand_replies_release (self->unsaved);
}

static void
on_written (SandServer *self)
{
  if (!sand_private_file_has_failed (self->file))
    {
      settle (self);
      return;
    }

  self->unwritten = TRUE;
  refuse_unsaved (self);
  sand_replies_release (self->unsaved);
}

static char *
dup_path_for (const char *game)
{
  g_autofree char *real = realpath (game, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, real != NULL ? real : game, -1);

  return g_build_filename (g_get_user_data_dir (), "sandtable", "phones", name, NULL);
}

/* FALSE if it has the right file already. A game that has been copied, and not moved, keeps its own. */
static gboolean
follow_path (SandServer *self)
{
  const char *game = sand_save_get_path (self->save);
  g_autofree char *path = NULL;

  if (game == NULL || g_strcmp0 (game, self->game_path) == 0)
    return FALSE;

  if (self->file != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->file, self);
      if (!g_file_test (self->game_path, G_FILE_TEST_EXISTS))
        sand_private_file_remove (self->file);
      g_object_unref (self->file);
    }

  g_free (self->game_path);
  self->game_path = g_strdup (game);
  path = dup_path_for (game);
  self->file = sand_private_file_new (path);
  g_signal_connect_object (self->file, "written", G_CALLBACK (on_written), self, G_CONNECT_SWAPPED);
  return TRUE;
}

static void
on_save_changed (SandServer *self)
{
  if (self->address == NULL)
    return;

  self->unwritten |= follow_path (self);
  settle (self);
}

void
sand_server_open_file (SandServer *self)
{
  if (follow_path (self))
    read_file (self);

  /* The save tells of a step before the queue has heard of it, but is pending then. */
  g_signal_connect_object (self->save, "notify::pending", G_CALLBACK (on_save_changed), self,
                           G_CONNECT_SWAPPED);
}

void
sand_server_note_change (SandServer *self)
{
  self->revision++;
  self->unwritten = TRUE;
  sand_feeds_push_soon (self);
  on_save_changed (self);
}

gboolean
sand_server_write_file_now (SandServer *self, GError **error)
{
  if (self->address == NULL)
    return TRUE;

  if (is_game_pending (self))
    sand_save_flush (self->save, NULL);
  follow_path (self);
  self->unwritten = self->file == NULL || !sand_private_file_write_now (self->file, dup_text (self), error);
  return self->file == NULL || !self->unwritten;
}

void
sand_server_reply_once_saved (SandServer *self, SoupServerMessage *message)
{
  /* Only a step or a flush has the save try again. */
  if (sand_save_get_failure (self->save) != NULL)
    sand_save_flush (self->save, NULL);

  sand_reply_hold (message, self->unsaved);
  settle (self);
}
