/* One thing on the start page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-shelf-item.h"

#include "sand-shelf.h"
#include "sand-widgets.h"

struct _SandShelfItem
{
  GObject parent_instance;

  char *source;
  SandGroup group;
  SandGameSummary *summary;
  char *name;
  gboolean missing;
};

G_DEFINE_FINAL_TYPE (SandShelfItem, sand_shelf_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
sand_shelf_item_finalize (GObject *object)
{
  SandShelfItem *self = SAND_SHELF_ITEM (object);

  g_free (self->source);
  g_free (self->name);
  g_clear_pointer (&self->summary, sand_game_summary_free);

  G_OBJECT_CLASS (sand_shelf_item_parent_class)->finalize (object);
}

static void
sand_shelf_item_class_init (SandShelfItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_shelf_item_finalize;

  changed_signal =
    g_signal_new ("changed", SAND_TYPE_SHELF_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_shelf_item_init (SandShelfItem *self)
{
}

SandShelfItem *
sand_shelf_item_new_for_scenario (const char *source, SandGroup group)
{
  SandShelfItem *self = g_object_new (SAND_TYPE_SHELF_ITEM, NULL);

  self->source = g_strdup (source);
  self->group = group;
  return self;
}

SandShelfItem *
sand_shelf_item_new_for_game (const char *path, SandGameSummary *summary, gboolean missing)
{
  SandShelfItem *self = g_object_new (SAND_TYPE_SHELF_ITEM, NULL);

  self->source = g_strdup (path);
  self->summary = summary;
  self->missing = missing;
  sand_shelf_item_refresh (self);
  return self;
}

const char *
sand_shelf_item_get_source (SandShelfItem *self)
{
  return self->source;
}

SandGroup
sand_shelf_item_get_group (SandShelfItem *self)
{
  return self->group;
}

gboolean
sand_shelf_item_is_game (SandShelfItem *self)
{
  return self->group != SAND_GROUP_OWN && !sand_group_is_shipped (self->group);
}

gboolean
sand_shelf_item_is_missing (SandShelfItem *self)
{
  return self->missing;
}

SandGameSummary *
sand_shelf_item_get_summary (SandShelfItem *self)
{
  return self->summary;
}

const char *
sand_shelf_item_get_title (SandShelfItem *self)
{
  return self->name != NULL || self->summary == NULL ? self->name : self->summary->title;
}

gboolean
sand_shelf_item_matches (SandShelfItem *self, const char *typed)
{
  const SandGameSummary *summary = self->summary;

  if (*typed == '\0' || summary == NULL)
    return *typed == '\0';

  g_autofree char *file = g_filename_display_basename (self->source);
  g_autofree char *text = g_strjoin (" ", summary->title, summary->rules, summary->summary, summary->facts,
                                     summary->sides, g_strdelimit (file, ".", '\0'), self->name, NULL);

  return sand_search_matches (typed, text);
}

void
sand_shelf_item_take_summary (SandShelfItem *self, SandGameSummary *summary)
{
  g_clear_pointer (&self->summary, sand_game_summary_free);
  self->summary = summary;
  g_signal_emit (self, changed_signal, 0);
}

void
sand_shelf_item_refresh (SandShelfItem *self)
{
  g_free (self->name);
  self->name = sand_shelf_dup_name (self->source);
  self->group = sand_shelf_is_in_bin (self->source) ? SAND_GROUP_BIN
                : self->summary->over               ? SAND_GROUP_FINISHED
                                                    : SAND_GROUP_IN_PLAY;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
sand_group_is_shipped (SandGroup group)
{
  return group >= SAND_GROUP_SHORT && group <= SAND_GROUP_LONG;
}
