/* A history, back to front.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-latest-steps.h"

struct _SandLatestSteps
{
  GObject parent_instance;

  SandHistory *history;
  guint limit;
  guint n_listed;
};

static GType
get_item_type (GListModel *model)
{
  return SAND_TYPE_STEP;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_LATEST_STEPS (model)->n_listed;
}

static gpointer
get_item (GListModel *model, guint position)
{
  SandLatestSteps *self = SAND_LATEST_STEPS (model);

  return position < self->n_listed ? g_list_model_get_item (
           G_LIST_MODEL (self->history), sand_history_get_length (self->history) - 1 - position)
                                   : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandLatestSteps,
                               sand_latest_steps,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
splice (SandLatestSteps *self, guint position, guint removed, guint added)
{
  self->n_listed += added - removed;
  if (removed > 0 || added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, removed, added);
}

static void
fit_to_limit (SandLatestSteps *self)
{
  guint wanted = MIN (sand_history_get_length (self->history), self->limit),
        kept = MIN (wanted, self->n_listed);

  splice (self, kept, self->n_listed - kept, wanted - kept);
}

/* A history changes only at its end. The steps that stay are not replaced, so their rows keep their heights.
 */
static void
on_items_changed (SandLatestSteps *self, guint position, guint removed, guint added)
{
  if (removed > self->n_listed || added > self->limit)
    splice (self, 0, self->n_listed, 0);
  else
    splice (self, 0, removed, added);
  fit_to_limit (self);
}

static void
sand_latest_steps_dispose (GObject *object)
{
  SandLatestSteps *self = SAND_LATEST_STEPS (object);

  g_clear_object (&self->history);

  G_OBJECT_CLASS (sand_latest_steps_parent_class)->dispose (object);
}

static void
sand_latest_steps_class_init (SandLatestStepsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_latest_steps_dispose;
}

static void
sand_latest_steps_init (SandLatestSteps *self)
{
}

SandLatestSteps *
sand_latest_steps_new (SandHistory *history, guint limit)
{
  SandLatestSteps *self = g_object_new (SAND_TYPE_LATEST_STEPS, NULL);

  self->history = g_object_ref (history);
  sand_latest_steps_set_limit (self, limit);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_items_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
sand_latest_steps_set_limit (SandLatestSteps *self, guint limit)
{
  self->limit = limit;
  fit_to_limit (self);
}
