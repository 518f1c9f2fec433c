/* The server, as the window and the command line hold it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-server-private.h"

G_DEFINE_FINAL_TYPE (SandServer, sand_server, G_TYPE_OBJECT)

enum
{
  PROP_RUNNING = 1,
  PROP_HELD,
  PROP_REACHED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
sand_server_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandServer *self = SAND_SERVER (object);

  switch (id)
    {
    case PROP_RUNNING:
      g_value_set_boolean (value, self->listener != NULL);
      break;
    case PROP_HELD:
      g_value_set_boolean (value, self->held);
      break;
    case PROP_REACHED:
      g_value_set_boolean (value, self->reached);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_server_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HELD)
    sand_server_set_held (SAND_SERVER (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_server_dispose (GObject *object)
{
  sand_server_stop (SAND_SERVER (object));

  G_OBJECT_CLASS (sand_server_parent_class)->dispose (object);
}

static void
orphan (gpointer id, gpointer link, gpointer data)
{
  SAND_LINK (link)->server = NULL;
}

static void
sand_server_finalize (GObject *object)
{
  SandServer *self = SAND_SERVER (object);

  if (self->unwritten)
    sand_server_write_file_now (self, NULL);

  g_hash_table_foreach (self->links, orphan, NULL);
  g_ptr_array_unref (self->feeds);
  g_hash_table_unref (self->maps);
  g_ptr_array_unref (self->unsaved);
  g_object_unref (self->queue);
  g_ptr_array_unref (self->requests);
  g_hash_table_unref (self->steps);
  g_object_unref (self->seats);
  g_hash_table_unref (self->links);
  g_clear_object (&self->file);
  g_object_unref (self->save);
  g_hash_table_unref (self->strangers);
  g_free (self->game_path);
  g_free (self->address);
  g_free (self->phase);
  g_free (self->game_name);
  g_ptr_array_unref (self->unseated);

  G_OBJECT_CLASS (sand_server_parent_class)->finalize (object);
}

static void
sand_server_class_init (SandServerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = sand_server_get_property;
  object_class->set_property = sand_server_set_property;
  object_class->dispose = sand_server_dispose;
  object_class->finalize = sand_server_finalize;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, flags);
  properties[PROP_HELD] = g_param_spec_boolean ("held", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_REACHED] = g_param_spec_boolean ("reached", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sand_server_init (SandServer *self)
{
  self->links = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  self->seats = g_list_store_new (SAND_TYPE_LINK);
  self->steps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->requests = g_ptr_array_new_with_free_func (g_object_unref);
  self->queue = g_list_store_new (SAND_TYPE_QUEUED_REQUEST);
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->feeds = g_ptr_array_new ();
  self->maps = sand_maps_new ();
  self->strangers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->unseated = g_ptr_array_new_with_free_func (g_free);
  self->game_name = g_strdup ("first");
  self->revision = 1;
}

/* A seat may be named after its side or its piece. */
static gboolean
may_change_seats (SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    if (SAND_IS_SIDE (g_array_index (step->changes, SandChange, i).entity))
      return TRUE;

  return sand_step_changes_seats (step);
}

static void
on_stepped (SandServer *self, SandStep *step)
{
  if (may_change_seats (step))
    sand_server_follow_seats (self);

  g_clear_pointer (&self->phase, g_free);
  sand_server_refresh_links (self);
  sand_feeds_push_soon (self);
}

SandServer *
sand_server_new (SandSave *save)
{
  g_return_val_if_fail (SAND_IS_SAVE (save), NULL);

  SandServer *self = g_object_new (SAND_TYPE_SERVER, NULL);

  self->save = g_object_ref (save);
  self->game = sand_save_get_game (save);
  sand_server_ensure_link (self, SAND_UMPIRE_LINK)->in_use = TRUE;
  sand_server_ensure_link (self, SAND_TABLE_LINK)->in_use = TRUE;
  sand_server_follow_seats (self);
  sand_queue_start (self);
  sand_server_open_file (self);
  sand_server_refresh_links (self);
  g_signal_connect_object (self->game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  return self;
}

/* One who listens on every network is reached by the likeliest. */
static char *
dup_origin (GInetAddress *address, guint16 port)
{
  g_autoptr (GArray) networks = g_inet_address_get_is_any (address) ? sand_dup_local_addresses () : NULL;
  g_autofree char *host = g_inet_address_to_string (
    networks != NULL && networks->len > 0 ? g_array_index (networks, SandLocalAddress, 0).address : address);

  return g_uri_join (G_URI_FLAGS_NONE, "http", NULL, host, port, "", NULL, NULL);
}

static SandListener *
open_listener (SandServer *self, GInetAddress *address, int port, GError **error)
{
  SandListener *usual =
    port == SAND_USUAL_PORT ? sand_listener_new (address, self->port, sand_server_handle, self, NULL) : NULL;

  return usual != NULL ? usual : sand_listener_new (address, MAX (port, 0), sand_server_handle, self, error);
}

gboolean
sand_server_start (SandServer *self, GInetAddress *address, int port, GError **error)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), FALSE);
  g_return_val_if_fail (port >= SAND_USUAL_PORT && port <= G_MAXUINT16, FALSE);

  sand_server_stop (self);
  self->listener = open_listener (self, address, port, error);
  if (self->listener == NULL)
    return FALSE;

  g_free (self->address);
  self->address = g_inet_address_to_string (address);
  self->port = sand_listener_get_port (self->listener);
  self->origin = dup_origin (address, self->port);
  sand_server_drop_revoked_tokens (self);
  sand_server_refresh_links (self);
  /* The links are kept by the game's path, and may be printed before its first step. */
  sand_save_want_file (self->save);
  if (!sand_server_write_file_now (self, error))
    {
      sand_server_stop (self);
      return FALSE;
    }

  sand_queue_resume (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
  return TRUE;
}

void
sand_server_stop (SandServer *self)
{
  g_return_if_fail (SAND_IS_SERVER (self));

  if (self->listener == NULL)
    return;

  sand_feeds_close (self, NULL);
  g_clear_pointer (&self->listener, sand_listener_free);
  g_clear_pointer (&self->origin, g_free);
  g_clear_handle_id (&self->resuming, g_source_remove);
  g_ptr_array_set_size (self->unsaved, 0);
  g_hash_table_remove_all (self->maps);
  sand_server_refresh_links (self);

  self->reached = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REACHED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

gboolean
sand_server_is_running (SandServer *self)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), FALSE);

  return self->listener != NULL;
}

const char *
sand_server_get_last_address (SandServer *self)
{
  g_return_val_if_fail (SAND_IS_SERVER (self), NULL);

  return self->address;
}

void
sand_server_note_reached (SandServer *self)
{
  SAND_SPEAK (NULL);

  if (self->reached)
    return;

  self->reached = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REACHED]);
}

void
sand_server_set_held (SandServer *self, gboolean held)
{
  g_return_if_fail (SAND_IS_SERVER (self));

  if (self->held == !!held)
    return;

  self->held = !!held;
  sand_queue_resume (self);
  sand_feeds_push_soon (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HELD]);
}

gboolean
sand_server_check_not_held (SandServer *self, GError **error)
{
  return !self->held
         || sand_set_status_error (error, SOUP_STATUS_SERVICE_UNAVAILABLE,
                                   g_strdup (_ ("Play waits while the umpire is in the history.")));
}
