/* The players' phones, from the umpire's side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-phones.h"

#include "sand-asker.h"

struct _SandPhones
{
  GObject parent_instance;

  SandGame *game;
  SandServer *server;
  GListStore *unread;
  GListModel *waiting;
  guint n_dialogs;
  gboolean looking_back;
};

G_DEFINE_FINAL_TYPE (SandPhones, sand_phones, G_TYPE_OBJECT)

enum
{
  PROP_LOOKING_BACK = 1,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

static void
update_hold (SandPhones *self)
{
  sand_server_set_held (self->server, self->looking_back || self->n_dialogs > 0);
}

static void
set_looking_back (SandPhones *self, gboolean looking_back)
{
  if (looking_back == self->looking_back)
    return;

  self->looking_back = looking_back;
  update_hold (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOOKING_BACK]);
}

static void
on_stepped (SandPhones *self, SandStep *step, SandMotion motion)
{
  if (sand_history_peek_redo (sand_game_get_history (self->game)) == NULL)
    set_looking_back (self, FALSE);

  if (motion == SAND_MOTION_UNDO)
    sand_phones_mark_read (self, step);
  else if (motion == SAND_MOTION_DO && step->giver != NULL
           && (sand_key_has_name (&ACTION_NOTE->base, step->action) || sand_step_is_referral (step)))
    g_list_store_append (self->unread, step);
}

static void
on_dialog_closed (SandPhones *self)
{
  self->n_dialogs--;
  update_hold (self);
}

static void
sand_phones_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOOKING_BACK)
    g_value_set_boolean (value, SAND_PHONES (object)->looking_back);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_phones_dispose (GObject *object)
{
  SandPhones *self = SAND_PHONES (object);

  g_clear_object (&self->waiting);
  g_clear_object (&self->unread);
  g_clear_object (&self->server);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (sand_phones_parent_class)->dispose (object);
}

static void
sand_phones_class_init (SandPhonesClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = sand_phones_get_property;
  G_OBJECT_CLASS (klass)->dispose = sand_phones_dispose;

  properties[PROP_LOOKING_BACK] =
    g_param_spec_boolean ("looking-back", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
}

static void
sand_phones_init (SandPhones *self)
{
  self->unread = g_list_store_new (SAND_TYPE_STEP);
}

SandPhones *
sand_phones_new (SandSave *save)
{
  SandPhones *self = g_object_new (SAND_TYPE_PHONES, NULL);
  GListStore *lists = g_list_store_new (G_TYPE_LIST_MODEL);

  self->game = g_object_ref (sand_save_get_game (save));
  self->server = sand_server_new (save);
  g_list_store_append (lists, sand_server_get_queue (self->server));
  g_list_store_append (lists, self->unread);
  self->waiting = G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (lists)));
  g_signal_connect_object (self->game, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  return self;
}

SandServer *
sand_phones_get_server (SandPhones *self)
{
  return self->server;
}

GListModel *
sand_phones_get_waiting (SandPhones *self)
{
  return self->waiting;
}

void
sand_phones_mark_read (SandPhones *self, SandStep *step)
{
  guint position;

  if (g_list_store_find (self->unread, step, &position))
    g_list_store_remove (self->unread, position);
}

void
sand_phones_hold_for (SandPhones *self, GtkWindow *dialog)
{
  self->n_dialogs++;
  update_hold (self);
  g_signal_connect_object (dialog, "unrealize", G_CALLBACK (on_dialog_closed), self, G_CONNECT_SWAPPED);
}

void
sand_phones_follow_history (SandPhones *self)
{
  set_looking_back (self, sand_server_is_running (self->server)
                            && sand_history_peek_redo (sand_game_get_history (self->game)) != NULL);
}

gboolean
sand_phones_is_looking_back (SandPhones *self)
{
  return self->looking_back;
}

void
sand_phones_carry_on (SandPhones *self)
{
  set_looking_back (self, FALSE);
}
