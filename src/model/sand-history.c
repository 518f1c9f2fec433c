/* A game's steps, undo and redo.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

struct _SandHistory
{
  GObject parent_instance;

  SandGame *game; /* which owns this */
  GPtrArray *steps;
  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return SAND_TYPE_STEP;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_HISTORY (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  SandHistory *self = SAND_HISTORY (model);

  return position < self->length ? g_object_ref (self->steps->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandHistory,
                               sand_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
sand_history_finalize (GObject *object)
{
  g_ptr_array_unref (SAND_HISTORY (object)->steps);

  G_OBJECT_CLASS (sand_history_parent_class)->finalize (object);
}

static void
sand_history_class_init (SandHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_history_finalize;
}

static void
sand_history_init (SandHistory *self)
{
  self->steps = g_ptr_array_new_with_free_func (g_object_unref);
}

SandHistory *
sand_history_new (SandGame *game)
{
  SandHistory *self = g_object_new (SAND_TYPE_HISTORY, NULL);

  self->game = game;
  return self;
}

guint
sand_history_get_length (SandHistory *self)
{
  return self->length;
}

guint
sand_history_get_n_undone (SandHistory *self)
{
  return self->steps->len - self->length;
}

SandStep *
sand_history_get_step (SandHistory *self, guint index)
{
  return index < self->steps->len ? self->steps->pdata[index] : NULL;
}

SandStep *
sand_history_get_last (SandHistory *self)
{
  return self->length > 0 ? self->steps->pdata[self->length - 1] : NULL;
}

static void
advance (SandHistory *self, SandMotion motion)
{
  g_autoptr (SandStep) step = g_object_ref (self->steps->pdata[self->length++]);

  g_list_model_items_changed (G_LIST_MODEL (self), self->length - 1, 0, 1);
  sand_game_announce (self->game, step, motion);
}

void
sand_history_push (SandHistory *self, SandStep *step)
{
  g_ptr_array_set_size (self->steps, (int) self->length);
  g_ptr_array_add (self->steps, g_object_ref (step));
  advance (self, SAND_MOTION_DO);
}

gboolean
sand_history_undo (SandHistory *self)
{
  g_autoptr (SandStep) step = NULL;

  if (self->length == 0)
    return FALSE;

  step = g_object_ref (self->steps->pdata[--self->length]);
  sand_step_revert (step);
  g_list_model_items_changed (G_LIST_MODEL (self), self->length, 1, 0);
  sand_game_announce (self->game, step, SAND_MOTION_UNDO);
  return TRUE;
}

gboolean
sand_history_redo (SandHistory *self)
{
  if (self->length == self->steps->len)
    return FALSE;

  sand_step_apply (self->steps->pdata[self->length]);
  advance (self, SAND_MOTION_REDO);
  return TRUE;
}

void
sand_history_go_to (SandHistory *self, guint length)
{
  while (self->length > length)
    sand_history_undo (self);
  while (self->length < MIN (length, self->steps->len))
    sand_history_redo (self);
}
