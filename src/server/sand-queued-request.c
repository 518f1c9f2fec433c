/* One request that has had to wait.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-form.h"
#include "sand-server-private.h"

G_DEFINE_FINAL_TYPE (SandQueuedRequest, sand_queued_request, G_TYPE_OBJECT)

enum
{
  PROP_FROM = 1,
  PROP_TITLE,
  PROP_REASON,
  PROP_WAITING_FOR,
  PROP_NEEDS_UMPIRE,
  PROP_CAN_ALLOW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

const SandChoice sand_queued_states[] = {
  [SAND_QUEUED_HELD] = { "held" },
  [SAND_QUEUED_WAITING] = { "waiting" },
  [SAND_QUEUED_TAKEN] = { "taken" },
  [SAND_QUEUED_CHANGED] = { "changed" },
  [SAND_QUEUED_REFUSED] = { "refused" },
  [SAND_QUEUED_WITHDRAWN] = { "withdrawn" },
  { 0 },
};

static gboolean
is_waiting (SandQueuedRequest *self)
{
  return self->state == SAND_QUEUED_WAITING && self->link->server != NULL;
}

static SandLink *
get_umpire (SandQueuedRequest *self)
{
  return sand_server_lookup_link (self->link->server, SAND_UMPIRE_LINK);
}

SandLink *
sand_queued_request_get_awaited (SandQueuedRequest *self)
{
  SandLink *seat;

  if (!is_waiting (self))
    return NULL;

  seat = sand_server_lookup_link (self->link->server, sand_commitment_get_awaited_seat (self->commitment));
  return seat != NULL && seat->mode != SAND_LINK_WATCH ? seat : get_umpire (self);
}

static gboolean
can_allow (SandQueuedRequest *self)
{
  SandWait wait = is_waiting (self) ? sand_commitment_get_wait (self->commitment) : SAND_WAIT_NONE;

  return wait == SAND_WAIT_LEAVE || wait == SAND_WAIT_ROLL;
}

static char *
dup_title (SandQueuedRequest *self, SandLink *reader)
{
  g_autoptr (SandRequest) request =
    sand_commitment_dup_request (self->commitment, sand_link_get_view (reader));

  return sand_page_dup_title (request, reader == self->link || sand_link_is_umpires (reader));
}

static void
sand_queued_request_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandQueuedRequest *self = SAND_QUEUED_REQUEST (object);
  SandLink *awaited = sand_queued_request_get_awaited (self);

  switch (id)
    {
    case PROP_FROM:
      g_value_set_string (value, sand_link_get_name (self->link));
      break;
    case PROP_TITLE:
      g_value_take_string (value,
                           awaited != NULL ? dup_title (self, get_umpire (self)) : g_strdup (self->title));
      break;
    case PROP_REASON:
      g_value_take_string (value,
                           awaited != NULL ? sand_commitment_dup_reason (self->commitment) : g_strdup (""));
      break;
    case PROP_WAITING_FOR:
      g_value_set_string (value, awaited != NULL && awaited->side != NULL ? awaited->name : NULL);
      break;
    case PROP_NEEDS_UMPIRE:
      g_value_set_boolean (value, awaited != NULL && (awaited->side == NULL || awaited->n_streams == 0));
      break;
    case PROP_CAN_ALLOW:
      g_value_set_boolean (value, can_allow (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sand_queued_request_finalize (GObject *object)
{
  SandQueuedRequest *self = SAND_QUEUED_REQUEST (object);

  g_clear_pointer (&self->commitment, sand_commitment_free);
  g_clear_pointer (&self->body, sand_node_unref);
  g_object_unref (self->link);
  g_free (self->key);
  g_free (self->id);
  g_free (self->title);
  g_free (self->message);

  G_OBJECT_CLASS (sand_queued_request_parent_class)->finalize (object);
}

static void
sand_queued_request_class_init (SandQueuedRequestClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = sand_queued_request_get_property;
  object_class->finalize = sand_queued_request_finalize;

  properties[PROP_FROM] = g_param_spec_string ("from", NULL, NULL, NULL, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_REASON] = g_param_spec_string ("reason", NULL, NULL, NULL, flags);
  properties[PROP_WAITING_FOR] = g_param_spec_string ("waiting-for", NULL, NULL, NULL, flags);
  properties[PROP_NEEDS_UMPIRE] = g_param_spec_boolean ("needs-umpire", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_ALLOW] = g_param_spec_boolean ("can-allow", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sand_queued_request_init (SandQueuedRequest *self)
{
}

char *
sand_queued_request_dup_id (const char *link, const char *key)
{
  return g_strconcat (link != NULL ? link : SAND_UMPIRE_LINK, " ", key, NULL);
}

SandQueuedRequest *
sand_queued_request_new (SandLink *link, const char *key, const SandLanguage *language)
{
  SandQueuedRequest *self = g_object_new (SAND_TYPE_QUEUED_REQUEST, NULL);

  self->link = g_object_ref (link);
  self->key = g_strdup (key);
  self->id = sand_queued_request_dup_id (link->id, key);
  self->language = language;
  return self;
}

void
sand_queued_request_announce (SandQueuedRequest *self)
{
  SAND_SPEAK (NULL);

  for (guint i = PROP_TITLE; i < N_PROPS && is_waiting (self); i++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

void
sand_queued_request_note_stage (SandQueuedRequest *self)
{
  if (!is_waiting (self))
    return;

  g_clear_pointer (&self->message, g_free);
  sand_queued_request_announce (self);
  sand_server_note_change (self->link->server);
}

void
sand_queued_request_end (SandQueuedRequest *self, SandQueuedState state, const char *message)
{
  SAND_SPEAK (NULL);
  SandServer *server = self->link->server;
  guint position;

  self->state = state;
  g_clear_pointer (&self->body, sand_node_unref);
  g_free (self->message);
  self->message = g_strdup (message);

  /* Its sender is shown the last to have ended. */
  if (g_ptr_array_find (server->requests, self, &position))
    g_ptr_array_add (server->requests, g_ptr_array_steal_index (server->requests, position));
  if (g_list_store_find (server->queue, self, &position))
    g_list_store_remove (server->queue, position);
  sand_server_note_change (server);
}

static gboolean
check_waiting (SandQueuedRequest *self, GError **error)
{
  return is_waiting (self)
         || sand_set_status_error (error, SOUP_STATUS_CONFLICT,
                                   g_strdup (_ ("That request waits no longer.")));
}

gboolean
sand_queued_request_allow (SandQueuedRequest *self, GError **error)
{
  g_return_val_if_fail (SAND_IS_QUEUED_REQUEST (self), FALSE);

  g_autoptr (SandQueuedRequest) held = g_object_ref (self);

  if (!check_waiting (held, error) || !sand_server_check_not_held (held->link->server, error))
    return FALSE;

  sand_commitment_allow (held->commitment);
  sand_queued_request_note_stage (held);
  return TRUE;
}

void
sand_queued_request_refuse (SandQueuedRequest *self, const char *reason)
{
  g_return_if_fail (SAND_IS_QUEUED_REQUEST (self));

  if (is_waiting (self))
    sand_queued_request_end (self, SAND_QUEUED_REFUSED, reason != NULL && *reason != '\0' ? reason : NULL);
}

SandRequest *
sand_queued_request_dup_request (SandQueuedRequest *self, GError **error)
{
  g_return_val_if_fail (SAND_IS_QUEUED_REQUEST (self), NULL);

  return check_waiting (self, error)
           ? sand_commitment_dup_request (self->commitment, sand_link_get_view (get_umpire (self)))
           : NULL;
}

char *
sand_queued_request_dup_about (SandQueuedRequest *self)
{
  const SandRoll *roll = sand_commitment_get_roll (self->commitment);
  const SandArgument *question = sand_commitment_get_question (self->commitment);
  SAND_SPEAK (sand_lookup_language ("en"));

  if (roll != NULL || question != NULL)
    return g_strdup (roll != NULL ? roll->key : question->property.name);

  return sand_commitment_dup_reason (self->commitment);
}

static void
put_working (SandNode *node, SandQueuedRequest *self, SandLink *reader)
{
  g_autoptr (GPtrArray) lines = sand_commitment_dup_working (self->commitment, sand_link_get_view (reader));

  sand_node_insert (node, "working", sand_page_describe_lines (lines));
}

SandNode *
sand_queued_request_describe_for_sender (SandQueuedRequest *self)
{
  SandLink *awaited =
    self->state == SAND_QUEUED_HELD ? get_umpire (self) : sand_queued_request_get_awaited (self);
  SandNode *node = sand_node_new_mapping ();

  sand_put_number (node, "order", self->order);
  sand_put_text (node, "title", self->title);
  sand_put_text (node, "state", sand_queued_states[MAX (self->state, SAND_QUEUED_WAITING)].name);
  sand_put_text (node, "message", self->message);
  sand_put_text (node, "waiting-for", awaited != NULL ? sand_link_get_name (awaited) : NULL);
  sand_put_flag (node, "can-withdraw", sand_queued_request_can_withdraw (self));
  if (is_waiting (self))
    put_working (node, self, self->link);
  return node;
}

gboolean
sand_queued_request_can_withdraw (SandQueuedRequest *self)
{
  return self->state == SAND_QUEUED_HELD
         || (is_waiting (self) && !sand_commitment_has_begun (self->commitment));
}

SandNode *
sand_queued_request_describe_as_ask (SandQueuedRequest *self, SandLink *reader)
{
  SandView *view = sand_link_get_view (reader);
  g_autoptr (SandRequest) request = sand_commitment_dup_request (self->commitment, view);
  const SandRoll *roll = sand_commitment_get_roll (self->commitment);
  const SandArgument *question = sand_commitment_get_question (self->commitment);
  SandNode *node = sand_node_new_mapping ();

  sand_put_new_text (node, "title", dup_title (self, reader));
  sand_put_text (node, "from", sand_link_get_name (self->link));
  sand_put_new_text (node, "about", sand_queued_request_dup_about (self));
  put_working (node, self, reader);
  if (roll != NULL)
    sand_node_insert (node, "roll", sand_page_describe_roll (roll, TRUE));
  if (question != NULL)
    sand_node_insert (node, "field", sand_page_describe_field (view, request, question));

  if (sand_link_is_umpires (reader))
    {
      SandLink *awaited = sand_queued_request_get_awaited (self);

      sand_put_new_text (node, "message", sand_commitment_dup_reason (self->commitment));
      sand_put_text (node, "waiting-for", awaited != reader ? sand_link_get_name (awaited) : NULL);
      sand_put_text (node, "action", sand_request_get_action (request)->name);
      sand_node_insert (node, "arguments", sand_page_describe_arguments (request));
    }

  return node;
}
