/* One link to the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-server-private.h"

G_DEFINE_FINAL_TYPE (SandLink, sand_link, G_TYPE_OBJECT)

enum
{
  PROP_NAME = 1,
  PROP_URL,
  PROP_CONNECTED,
  PROP_DONE,
  PROP_MODE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

const SandChoice sand_link_modes[] = {
  [SAND_LINK_WATCH] = { "watch", N_ ("Watches") },
  [SAND_LINK_PROPOSE] = { "propose", N_ ("Proposes") },
  [SAND_LINK_ACT] = { "act", N_ ("Acts") },
  { 0 },
};

static void
sand_link_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandLink *self = SAND_LINK (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, sand_link_get_name (self));
      break;
    case PROP_URL:
      g_value_set_string (value, self->url);
      break;
    case PROP_CONNECTED:
      g_value_set_boolean (value, sand_link_is_connected (self));
      break;
    case PROP_DONE:
      g_value_set_boolean (value, self->done);
      break;
    case PROP_MODE:
      g_value_set_uint (value, self->mode);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_link_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODE)
    sand_link_set_mode (SAND_LINK (object), g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_link_finalize (GObject *object)
{
  SandLink *self = SAND_LINK (object);

  g_clear_object (&self->view);
  g_free (self->id);
  g_free (self->name);
  g_free (self->url);
  g_free (self->token);
  g_free (self->token_side);
  g_free (self->done_in);

  G_OBJECT_CLASS (sand_link_parent_class)->finalize (object);
}

static void
sand_link_class_init (SandLinkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = sand_link_get_property;
  object_class->set_property = sand_link_set_property;
  object_class->finalize = sand_link_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_URL] = g_param_spec_string ("url", NULL, NULL, NULL, flags);
  properties[PROP_CONNECTED] = g_param_spec_boolean ("connected", NULL, NULL, FALSE, flags);
  properties[PROP_DONE] = g_param_spec_boolean ("done", NULL, NULL, FALSE, flags);
  properties[PROP_MODE] =
    g_param_spec_uint ("mode", NULL, NULL, 0, SAND_LINK_ACT, SAND_LINK_ACT, flags | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sand_link_init (SandLink *self)
{
}

SandLink *
sand_link_new (SandServer *server, const char *id)
{
  SandLink *self = g_object_new (SAND_TYPE_LINK, NULL);

  self->server = server;
  self->id = g_strdup (id);
  self->mode = g_str_equal (id, SAND_TABLE_LINK) ? SAND_LINK_WATCH : SAND_LINK_ACT;
  return self;
}

/* The window may be listening, and it is not to speak a phone's language. */
static void
announce (SandLink *self, guint property)
{
  SAND_SPEAK (NULL);

  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Whom a request waits for follows from who is there to answer. */
static void
announce_request (gpointer request, gpointer data)
{
  sand_queued_request_announce (request);
}

/* Takes @text. */
static void
update_text (SandLink *self, guint property, char **field, char *text)
{
  g_autofree char *old = *field;

  *field = text;
  if (g_strcmp0 (old, text) != 0)
    announce (self, property);
}

const char *
sand_link_get_id (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), NULL);

  return self->id;
}

gboolean
sand_link_is_umpires (SandLink *self)
{
  return g_str_equal (self->id, SAND_UMPIRE_LINK);
}

const char *
sand_link_get_name (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), NULL);

  if (g_str_equal (self->id, SAND_TABLE_LINK))
    return _ ("The Table");

  return sand_link_is_umpires (self) ? _ ("Umpire") : self->name != NULL ? self->name : self->id;
}

SandSide *
sand_link_get_side (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), NULL);

  return self->side;
}

const char *
sand_link_get_url (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), NULL);

  return self->url;
}

gboolean
sand_link_is_connected (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), FALSE);

  return self->n_streams > 0;
}

void
sand_link_count_stream (SandLink *self, int change)
{
  self->n_streams += change;
  if (self->n_streams != (change > 0 ? 1 : 0))
    return;

  announce (self, PROP_CONNECTED);
  g_ptr_array_foreach (self->server->requests, announce_request, NULL);
}

gboolean
sand_link_is_done (SandLink *self)
{
  g_return_val_if_fail (SAND_IS_LINK (self), FALSE);

  return self->done;
}

void
sand_link_set_done (SandLink *self, gboolean done)
{
  g_free (self->done_in);
  self->done_in = done ? g_strdup (sand_server_get_phase (self->server)) : NULL;
  sand_link_refresh (self);
  sand_server_note_change (self->server);
}

void
sand_link_set_mode (SandLink *self, SandLinkMode mode)
{
  g_return_if_fail (SAND_IS_LINK (self));

  if (self->mode == mode || self->side == NULL || self->server == NULL)
    return;

  self->mode = mode;
  announce (self, PROP_MODE);
  g_ptr_array_foreach (self->server->requests, announce_request, NULL);
  sand_server_note_change (self->server);
}

gboolean
sand_link_check_may_act (SandLink *self, GError **error)
{
  return (self->in_use && self->mode != SAND_LINK_WATCH)
         || sand_set_status_error (error, SOUP_STATUS_FORBIDDEN, g_strdup (_ ("This link only watches.")));
}

void
sand_link_revoke (SandLink *self)
{
  g_return_if_fail (SAND_IS_LINK (self));

  if (self->server == NULL)
    return;

  sand_feeds_close (self->server, self);
  if (self->token != NULL)
    sand_token_revoke (self->token);
  g_clear_pointer (&self->token, g_free);
  sand_link_refresh (self);
  sand_server_write_file_now (self->server, NULL);
}

SandView *
sand_link_get_view (SandLink *self)
{
  SandGame *game = self->server->game;

  if (self->view == NULL)
    self->view = self->side != NULL ? sand_view_new_for_seat (sand_game_lookup_seat (game, self->id))
                 : sand_link_is_umpires (self) ? sand_view_new_for_umpire (game)
                                               : sand_view_new_for_table (game);
  return self->view;
}

void
sand_link_set_seat (SandLink *self, const SandSeat *seat)
{
  SandSide *side = seat != NULL ? seat->side : NULL;

  if (side != self->side)
    {
      sand_feeds_close (self->server, self);
      g_clear_object (&self->view);
    }

  self->side = side;
  self->in_use = seat != NULL;
  if (seat != NULL)
    update_text (self, PROP_NAME, &self->name, g_strdup (seat->name));
}

void
sand_link_refresh (SandLink *self)
{
  const char *origin = self->in_use ? self->server->origin : NULL;
  const char *side = self->side != NULL ? sand_get_id (self->side) : NULL;
  gboolean done = self->done_in != NULL && g_str_equal (self->done_in, sand_server_get_phase (self->server));

  /* A seat that takes the id of one on another side is not for that one's player. */
  if (origin != NULL && (self->token == NULL || g_strcmp0 (side, self->token_side) != 0))
    {
      g_free (self->token);
      g_free (self->token_side);
      self->token = sand_dup_random_text ();
      self->token_side = g_strdup (side);
      sand_server_note_change (self->server);
    }
  update_text (self, PROP_URL, &self->url,
               origin != NULL ? g_strconcat (origin, "/#", self->token, NULL) : NULL);

  if (done != self->done)
    {
      self->done = done;
      announce (self, PROP_DONE);
    }
}
