/* The call for the map. Links that see alike share a picture, which is drawn only when it is asked for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-map.h"
#include "sand-server-private.h"

/* Drawing reads the game on the main thread, so each audience's map is drawn no oftener than this. */
#define LEAST_INTERVAL_MS 1000

/* One audience's map. A drawing holds a reference while it is being made. */
typedef struct
{
  SandView *view;     /* NULL once the server has dropped it */
  GBytes *jpeg;       /* NULL if it is out of date */
  gboolean outdated;  /* since the latest drawing began */
  GPtrArray *served;  /* the messages that wait for the drawing in hand, or NULL if there is none */
  GPtrArray *waiting; /* and for the next */
  guint resting;
} Map;

static void draw_if_wanted (Map *self);

static void
clear_map (gpointer data)
{
  Map *self = data;

  g_clear_pointer (&self->jpeg, g_bytes_unref);
  g_ptr_array_unref (self->waiting);
}

static void
drop_map (gpointer data)
{
  Map *self = data;

  g_signal_handlers_disconnect_by_data (self->view, self);
  g_clear_object (&self->view);
  g_clear_handle_id (&self->resting, g_source_remove);
  g_rc_box_release_full (self, clear_map);
}

GHashTable *
sand_maps_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_map);
}

static void
on_stepped (Map *self, SandStep *step)
{
  if (step->changes->len == 0)
    return;

  self->outdated = TRUE;
  g_clear_pointer (&self->jpeg, g_bytes_unref);
}

static Map *
ensure_map (SandServer *server, SandLink *link)
{
  const char *audience = link->side != NULL ? sand_get_id (link->side) : link->id;
  Map *self = g_hash_table_lookup (server->maps, audience);

  if (self == NULL)
    {
      self = g_rc_box_new0 (Map);
      self->view =
        link->side != NULL ? sand_view_new_for_side (link->side) : g_object_ref (sand_link_get_view (link));
      self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
      g_signal_connect_swapped (self->view, "stepped", G_CALLBACK (on_stepped), self);
      g_hash_table_insert (server->maps, g_strdup (audience), self);
    }

  return self;
}

static void
serve (GPtrArray *messages, GBytes *jpeg, const GError *error)
{
  for (guint i = 0; i < messages->len; i++)
    if (jpeg != NULL)
      sand_reply_bytes (messages->pdata[i], SOUP_STATUS_OK, "image/jpeg", jpeg);
    else
      sand_reply_refusal (messages->pdata[i], SOUP_STATUS_INTERNAL_SERVER_ERROR, error->message);

  sand_replies_release (messages);
}

static void
on_drawn (GObject *object, GAsyncResult *result, gpointer data)
{
  Map *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) jpeg = sand_page_draw_map_finish (result, &error);
  g_autoptr (GPtrArray) served = g_steal_pointer (&self->served);

  if (self->view != NULL)
    {
      serve (served, jpeg, error);
      self->jpeg = self->outdated ? NULL : g_steal_pointer (&jpeg);
      draw_if_wanted (self);
    }
  g_rc_box_release_full (self, clear_map);
}

static gboolean
on_rested (gpointer data)
{
  Map *self = data;

  self->resting = 0;
  draw_if_wanted (self);
  return G_SOURCE_REMOVE;
}

static void
draw_if_wanted (Map *self)
{
  SAND_SPEAK (NULL);

  if (self->jpeg != NULL)
    serve (self->waiting, self->jpeg, NULL);
  if (self->waiting->len == 0 || self->served != NULL || self->resting != 0)
    return;

  self->served = self->waiting;
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  self->outdated = FALSE;
  self->resting = g_timeout_add (LEAST_INTERVAL_MS, on_rested, self);
  sand_page_draw_map_async (self->view, on_drawn, g_rc_box_acquire (self));
}

gboolean
sand_call_map (const SandCall *call, GError **error)
{
  Map *self;

  if (sand_view_get_board (sand_link_get_view (call->link)) == NULL)
    return sand_set_status_error (error, SOUP_STATUS_NOT_FOUND, g_strdup (_ ("This game has no map.")));

  self = ensure_map (call->server, call->link);
  sand_reply_hold (call->message, self->waiting);
  draw_if_wanted (self);
  return TRUE;
}
