/* The tree of a game's steps, and moving about in it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-model-private.h"

typedef struct _Entry Entry;

/* A step, a correction, or the start of the game. A correction follows the steps that it brought, and changes
 * nothing more. */
struct _Entry
{
  guint id;
  guint length;       /* of the line of play that ends here */
  Entry *parent;      /* in that line */
  Entry *replaced;    /* of a correction: the end of the line that it replaced */
  SandStep *step;     /* of a correction: its notice */
  GPtrArray *dropped; /* of a correction: the steps taken out at the end of its line, or NULL */
  gboolean followed;
};

struct _SandHistory
{
  GObject parent_instance;

  SandGame *game;     /* which owns this */
  GPtrArray *entries; /* by id */
  guint n_ends;       /* entries that nothing follows: the present line's, and one for each branch */
  Entry *present;
  GPtrArray *line;   /* the entries of the steps in force */
  GPtrArray *undone; /* the next to be redone is last */
};

enum
{
  MOVED,
  SET_ASIDE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static GType
get_item_type (GListModel *model)
{
  return SAND_TYPE_STEP;
}

static guint
get_n_items (GListModel *model)
{
  return SAND_HISTORY (model)->line->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  SandStep *step = sand_history_get_step (SAND_HISTORY (model), position);

  return step != NULL ? g_object_ref (step) : NULL;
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
free_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_object (&entry->step);
  g_clear_pointer (&entry->dropped, g_ptr_array_unref);
  g_free (entry);
}

static void
mark_followed (SandHistory *self, Entry *entry)
{
  if (entry != NULL && !entry->followed)
    {
      entry->followed = TRUE;
      self->n_ends--;
    }
}

static Entry *
add_entry (SandHistory *self, Entry *parent, Entry *replaced, SandStep *step)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ .id = self->entries->len,
                    .length = parent != NULL ? parent->length + (replaced == NULL) : 0,
                    .parent = parent,
                    .replaced = replaced,
                    .step = step != NULL ? g_object_ref (step) : NULL };
  g_ptr_array_add (self->entries, entry);
  self->n_ends++;
  mark_followed (self, parent);
  mark_followed (self, replaced);
  return entry;
}

static void
sand_history_finalize (GObject *object)
{
  SandHistory *self = SAND_HISTORY (object);

  g_ptr_array_unref (self->undone);
  g_ptr_array_unref (self->line);
  /* Latest first, so that no step is the last to hold a long chain of its earlier versions. */
  while (self->entries->len > 0)
    g_ptr_array_remove_index (self->entries, self->entries->len - 1);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (sand_history_parent_class)->finalize (object);
}

static void
sand_history_class_init (SandHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_history_finalize;

  signals[MOVED] = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SET_ASIDE] = g_signal_new ("set-aside", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
sand_history_init (SandHistory *self)
{
  self->entries = g_ptr_array_new_with_free_func (free_entry);
  self->line = g_ptr_array_new ();
  self->undone = g_ptr_array_new ();
  self->present = add_entry (self, NULL, NULL, NULL);
}

SandHistory *
sand_history_new (SandGame *game)
{
  SandHistory *self = g_object_new (SAND_TYPE_HISTORY, NULL);

  self->game = game;
  return self;
}

/* The entry after which @length of the steps in force had been taken. */
static Entry *
get_entry (SandHistory *self, guint length)
{
  return length > 0 ? self->line->pdata[length - 1] : self->entries->pdata[0];
}

/* Where the present line of play ends, with all that could be redone. */
static Entry *
get_end (SandHistory *self)
{
  return self->undone->len > 0 ? self->undone->pdata[0] : self->present;
}

guint
sand_history_get_length (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), 0);

  return self->line->len;
}

SandStep *
sand_history_get_step (SandHistory *self, guint index)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  return index < self->line->len ? get_entry (self, index + 1)->step : NULL;
}

SandStep *
sand_history_get_last (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  return get_entry (self, self->line->len)->step;
}

SandStep *
sand_history_peek_undo (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  return self->present->step;
}

SandStep *
sand_history_peek_redo (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  return self->undone->len > 0 ? ((Entry *) self->undone->pdata[self->undone->len - 1])->step : NULL;
}

/* The steps of the line that ends at @end which are not in force, latest first. */
static GPtrArray *
dup_own_entries (SandHistory *self, Entry *end)
{
  GPtrArray *entries = g_ptr_array_new ();

  for (Entry *entry = end; entry->length > self->line->len || get_entry (self, entry->length) != entry;
       entry = entry->parent)
    if (entry->replaced == NULL)
      g_ptr_array_add (entries, entry);

  return entries;
}

/* Takes the game to @goal and tells everyone. @told is the one step that lies between, or else a new one, to
 * which every change on the way is added. */
static void
travel (SandHistory *self, Entry *goal, SandStep *told, const SandHistoryMove *move)
{
  g_autoptr (GPtrArray) arrivals = dup_own_entries (self, goal);
  g_autoptr (SandStep) held = g_object_ref (told);
  guint n_shared = goal->length - arrivals->len, n_left = self->line->len - n_shared;
  gboolean is_summary = told != self->present->step && told != goal->step;

  while (self->line->len > n_shared)
    {
      Entry *entry = g_ptr_array_remove_index (self->line, self->line->len - 1);

      sand_step_revert (entry->step);
      if (is_summary)
        sand_step_copy_changes (told, entry->step, FALSE);
    }
  for (guint i = arrivals->len; i-- > 0;)
    {
      Entry *entry = arrivals->pdata[i];

      g_ptr_array_add (self->line, entry);
      if (move->motion != SAND_MOTION_DO)
        sand_step_apply (entry->step);
      if (is_summary)
        sand_step_copy_changes (told, entry->step, TRUE);
    }
  self->present = goal;

  g_signal_emit (self, signals[MOVED], 0, move);
  g_list_model_items_changed (G_LIST_MODEL (self), n_shared, n_left, arrivals->len);
  sand_game_announce (self->game, told, is_summary || move->motion != SAND_MOTION_UNDO, move->motion);
}

/* A notice is shared by each telling of its correction, so the changes go into a copy. */
static void
travel_far (SandHistory *self, Entry *goal, SandStep *notice, const SandHistoryMove *move)
{
  g_autoptr (SandStep) summary = notice != NULL ? sand_step_copy_working (notice) : sand_step_new ("go-to");

  travel (self, goal, summary, move);
}

/* Goes to a new entry, which ends the present line of play. */
static void
begin_line (SandHistory *self, Entry *entry, const SandHistoryMove *move)
{
  Entry *left = self->undone->len > 0 ? get_end (self) : NULL;

  g_ptr_array_set_size (self->undone, 0);
  if (entry->replaced != NULL)
    travel_far (self, entry, entry->step, move);
  else
    travel (self, entry, entry->step, move);

  /* Rolling again sets the first throw aside, which is no news. */
  if (left != NULL && entry->step->throws == 0)
    g_signal_emit (self, signals[SET_ASIDE], 0, left->id);
}

void
sand_history_push (SandHistory *self, SandStep *step)
{
  g_return_if_fail (SAND_IS_HISTORY (self));
  g_return_if_fail (SAND_IS_STEP (step));

  if (self->present->dropped != NULL)
    step->dropped = g_ptr_array_ref (self->present->dropped);
  begin_line (self, add_entry (self, self->present, NULL, step),
              &(SandHistoryMove){ .motion = SAND_MOTION_DO, .step = step });
}

static void
add_dropped (GPtrArray **list, gpointer *steps, guint n_steps)
{
  if (*list == NULL)
    *list = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < n_steps; i++)
    g_ptr_array_add (*list, g_object_ref (steps[i]));
}

/* Tells each of @steps what has been taken out before it, and gives what has been after the last, or NULL. */
static GPtrArray *
place_dropped (SandHistory *self, GPtrArray *replaced, GPtrArray *steps)
{
  GPtrArray *dropped = NULL;

  for (guint i = 0, next = 0; i < replaced->len; i++)
    {
      SandStep *old = replaced->pdata[i], *successor = next < steps->len ? steps->pdata[next] : NULL;

      if (old->dropped != NULL)
        add_dropped (&dropped, old->dropped->pdata, old->dropped->len);
      if (successor == NULL || successor->earlier != old)
        add_dropped (&dropped, &replaced->pdata[i], 1);
      else
        {
          successor->dropped = g_steal_pointer (&dropped);
          next++;
        }
    }

  if (self->present->dropped != NULL)
    add_dropped (&dropped, self->present->dropped->pdata, self->present->dropped->len);
  return dropped;
}

GPtrArray *
sand_history_get_dropped_last (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  return self->present->dropped;
}

void
sand_history_correct (SandHistory *self, guint n_kept, GPtrArray *steps, SandStep *notice)
{
  g_autoptr (GPtrArray) replaced = g_ptr_array_new ();
  Entry *last;

  g_return_if_fail (SAND_IS_HISTORY (self));
  g_return_if_fail (n_kept < self->line->len);
  g_return_if_fail (SAND_IS_STEP (notice));

  for (guint i = n_kept; i < self->line->len; i++)
    g_ptr_array_add (replaced, sand_history_get_step (self, i));

  last = get_entry (self, n_kept);
  for (guint i = 0; i < steps->len; i++)
    last = add_entry (self, last, NULL, steps->pdata[i]);

  last = add_entry (self, last, self->present, notice);
  last->dropped = place_dropped (self, replaced, steps);
  begin_line (self, last, &(SandHistoryMove){ SAND_MOTION_CORRECT, n_kept, notice, steps, replaced });
}

void
sand_history_relist (SandHistory *self, guint n_kept, GPtrArray *steps, GPtrArray *dropped)
{
  guint n_left = self->line->len - n_kept;

  g_ptr_array_set_size (self->line, (int) n_kept);
  self->present = get_entry (self, n_kept);
  for (guint i = 0; i < steps->len; i++)
    {
      self->present = add_entry (self, self->present, NULL, steps->pdata[i]);
      g_ptr_array_add (self->line, self->present);
    }

  g_clear_pointer (&self->present->dropped, g_ptr_array_unref);
  self->present->dropped = dropped;
  g_list_model_items_changed (G_LIST_MODEL (self), n_kept, n_left, steps->len);
}

gboolean
sand_history_undo (SandHistory *self)
{
  const SandHistoryMove move = { .motion = SAND_MOTION_UNDO };
  Entry *entry;

  g_return_val_if_fail (SAND_IS_HISTORY (self), FALSE);

  entry = self->present;
  if (entry->parent == NULL)
    return FALSE;

  g_ptr_array_add (self->undone, entry);
  if (entry->replaced != NULL)
    travel_far (self, entry->replaced, entry->step, &move);
  else
    travel (self, entry->parent, entry->step, &move);
  return TRUE;
}

gboolean
sand_history_redo (SandHistory *self)
{
  const SandHistoryMove move = { .motion = SAND_MOTION_REDO };
  Entry *entry;

  g_return_val_if_fail (SAND_IS_HISTORY (self), FALSE);

  if (self->undone->len == 0)
    return FALSE;

  entry = g_ptr_array_remove_index (self->undone, self->undone->len - 1);
  if (entry->replaced != NULL)
    travel_far (self, entry, entry->step, &move);
  else
    travel (self, entry, entry->step, &move);
  return TRUE;
}

void
sand_history_go_to (SandHistory *self, guint length)
{
  Entry *goal;

  g_return_if_fail (SAND_IS_HISTORY (self));

  goal = self->present;
  while (goal->length < length && self->undone->len > 0)
    goal = g_ptr_array_remove_index (self->undone, self->undone->len - 1);

  while (length < self->present->length && goal->length > length)
    {
      g_ptr_array_add (self->undone, goal);
      /* A correction stands in for the last step of its line, so that one redo brings back both. */
      goal = get_entry (self, goal->length)->parent;
    }

  if (goal != self->present)
    travel_far (self, goal, NULL, &(SandHistoryMove){ .motion = SAND_MOTION_GO_TO, .number = length });
}

void
sand_history_rewind (SandHistory *self, guint length)
{
  g_return_if_fail (SAND_IS_HISTORY (self));

  for (guint i = self->line->len; i > length; i--)
    sand_step_revert (get_entry (self, i)->step);
}

void
sand_history_wind_forward (SandHistory *self, guint length)
{
  g_return_if_fail (SAND_IS_HISTORY (self));

  for (guint i = length + 1; i <= self->line->len; i++)
    sand_step_apply (get_entry (self, i)->step);
}

guint
sand_history_count_branches (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), 0);

  return self->n_ends - 1;
}

gboolean
sand_history_find_branch (SandHistory *self, guint id, SandBranch *branch)
{
  g_autoptr (GPtrArray) own = NULL;
  Entry *end;

  g_return_val_if_fail (SAND_IS_HISTORY (self), FALSE);

  end = id < self->entries->len ? self->entries->pdata[id] : NULL;
  if (end == NULL || end->followed || end == get_end (self))
    return FALSE;

  own = dup_own_entries (self, end);
  *branch = (SandBranch){ .id = id, .from = end->length - own->len, .n_steps = own->len };
  if (own->len > 0)
    {
      branch->first = ((Entry *) own->pdata[own->len - 1])->step;
      branch->last = ((Entry *) own->pdata[0])->step;
    }
  return TRUE;
}

GArray *
sand_history_dup_branches (SandHistory *self)
{
  GArray *branches;
  SandBranch branch;

  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  branches = g_array_new (FALSE, FALSE, sizeof (SandBranch));
  for (guint id = 0; id < self->entries->len; id++)
    if (sand_history_find_branch (self, id, &branch))
      g_array_append_val (branches, branch);

  return branches;
}

gboolean
sand_history_restore (SandHistory *self, guint id)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), FALSE);

  SandBranch branch;

  if (!sand_history_find_branch (self, id, &branch))
    return FALSE;

  g_ptr_array_set_size (self->undone, 0);
  travel_far (self, self->entries->pdata[id], NULL,
              &(SandHistoryMove){ .motion = SAND_MOTION_RESTORE, .number = id });
  return TRUE;
}

char *
sand_branch_describe (const SandBranch *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->n_steps == 0)
    return sand_format (N_ ("The game as it stood after step {number}"), self->from);
  if (self->from == 0)
    return sand_format (NP_ ("{n} step from the start", "{n} steps from the start"), self->n_steps);

  return sand_format (NP_ ("{n} step after step {number}", "{n} steps after step {number}"), self->n_steps,
                      self->from);
}

GPtrArray *
sand_history_dup_every_step (SandHistory *self)
{
  g_return_val_if_fail (SAND_IS_HISTORY (self), NULL);

  GPtrArray *steps = g_ptr_array_sized_new (self->entries->len);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = self->entries->pdata[i];

      if (entry->step != NULL && entry->replaced == NULL)
        g_ptr_array_add (steps, entry->step);
    }

  return steps;
}
