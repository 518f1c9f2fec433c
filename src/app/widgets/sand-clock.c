/* The clock for a phase or a turn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-clock.h"

#define TICK_MILLISECONDS 250

/* As in the settings' schema. */
typedef enum
{
  TIMES_NOTHING,
  TIMES_PHASE,
  TIMES_TURN,
} Times;

struct _SandClock
{
  GObject parent_instance;

  SandView *view;
  GSettings *settings;
  GHashTable *timers; /* for each phase or turn that has been timed, so that Undo finds its time again */
  GTimer *timer;      /* the one that is shown, or NULL */
  gboolean paused;
  char *text;
  gboolean overdue;
  guint ticking;
};

G_DEFINE_FINAL_TYPE (SandClock, sand_clock, G_TYPE_OBJECT)

enum
{
  PROP_TEXT = 1,
  PROP_OVERDUE,
  PROP_PAUSED,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

static gboolean
tick (gpointer data)
{
  SandClock *self = data;
  int allowed = 60 * g_settings_get_int (self->settings, "clock-minutes");
  int taken = self->timer != NULL ? (int) g_timer_elapsed (self->timer, NULL) : 0;
  int shown = ABS (allowed - taken);
  g_autofree char *text = NULL;

  self->overdue = allowed > 0 && taken >= allowed;
  if (self->timer != NULL)
    text = g_strdup_printf ("%s%d:%02d", self->overdue && shown > 0 ? "+" : "", shown / 60, shown % 60);

  if (g_strcmp0 (text, self->text) != 0)
    {
      g_free (self->text);
      self->text = g_steal_pointer (&text);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVERDUE]);
    }
  return G_SOURCE_CONTINUE;
}

/* Names what is being timed. In a game with no phases, each card or each side's go counts as one. */
static char *
dup_period (SandClock *self, Times times)
{
  SandGame *game = sand_view_get_game (self->view);
  gboolean has_turns = sand_find_property (game, KEY_TURN) != NULL;
  int turn = has_turns ? sand_get_int (game, KEY_TURN) : 0;
  g_autoptr (SandPrompt) prompt = NULL;

  if (times == TIMES_TURN && has_turns)
    return g_strdup_printf ("%d", turn);

  prompt = sand_prompt_new (self->view);
  if (prompt->phases != NULL && !prompt->has_pack)
    return g_strdup_printf ("%d %d %p", turn, prompt->phase, (gpointer) prompt->side);
  return g_strdup_printf ("%d %d %d %s", turn, prompt->phase, prompt->card,
                          prompt->has_pack ? "" : prompt->headline);
}

static void
update (SandClock *self)
{
  Times times = g_settings_get_enum (self->settings, "clock");
  GTimer *timer = NULL;

  if (times != TIMES_NOTHING && !sand_get_boolean (sand_view_get_game (self->view), KEY_OVER))
    {
      g_autofree char *period = dup_period (self, times);

      timer = g_hash_table_lookup (self->timers, period);
      if (timer == NULL)
        g_hash_table_insert (self->timers, g_steal_pointer (&period), timer = g_timer_new ());
    }

  if (self->timer != NULL && self->timer != timer && g_timer_is_active (self->timer))
    g_timer_stop (self->timer);
  self->timer = timer;
  if (timer != NULL && g_timer_is_active (timer) == self->paused)
    (self->paused ? g_timer_stop : g_timer_continue) (timer);

  if (timer == NULL || self->paused)
    g_clear_handle_id (&self->ticking, g_source_remove);
  else if (self->ticking == 0)
    self->ticking = g_timeout_add (TICK_MILLISECONDS, tick, self);
  tick (self);
}

static void
sand_clock_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandClock *self = SAND_CLOCK (object);

  if (id == PROP_TEXT)
    g_value_set_string (value, self->text);
  else if (id == PROP_OVERDUE)
    g_value_set_boolean (value, self->overdue);
  else if (id == PROP_PAUSED)
    g_value_set_boolean (value, self->paused);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_clock_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandClock *self = SAND_CLOCK (object);

  if (id == PROP_PAUSED)
    {
      self->paused = g_value_get_boolean (value);
      update (self);
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_clock_finalize (GObject *object)
{
  SandClock *self = SAND_CLOCK (object);

  g_clear_handle_id (&self->ticking, g_source_remove);
  g_hash_table_unref (self->timers);
  g_object_unref (self->settings);
  g_object_unref (self->view);
  g_free (self->text);

  G_OBJECT_CLASS (sand_clock_parent_class)->finalize (object);
}

static void
sand_clock_class_init (SandClockClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = sand_clock_get_property;
  G_OBJECT_CLASS (klass)->set_property = sand_clock_set_property;
  G_OBJECT_CLASS (klass)->finalize = sand_clock_finalize;

  properties[PROP_TEXT] =
    g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_OVERDUE] =
    g_param_spec_boolean ("overdue", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PAUSED] =
    g_param_spec_boolean ("paused", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPERTIES, properties);
}

static void
sand_clock_init (SandClock *self)
{
  self->timers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_timer_destroy);
}

SandClock *
sand_clock_new (SandView *view, GSettings *settings)
{
  SandClock *self = g_object_new (SAND_TYPE_CLOCK, NULL);

  self->view = g_object_ref (view);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (view, "stepped", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::clock", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::clock-minutes", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
sand_clock_set_for_window (SandClock *self, GtkWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), "sand-clock", self != NULL ? g_object_ref (self) : NULL,
                          g_object_unref);
}

SandClock *
sand_clock_get_for_window (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "sand-clock");
}
