/* The replay and its slider.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-replay-screen.h"

#include <math.h>

#include "sand-players-screen.h"
#include "sand-widgets.h"

#define STEP_MS 700

struct _SandReplayScreen
{
  GtkBox parent_instance;

  AdwBin *screen;
  GtkToggleButton *playing;
  GtkWidget *slider;
  GtkAdjustment *position;
  GtkLabel *count;
  GtkLabel *headline;

  SandReplay *replay;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (SandReplayScreen, sand_replay_screen, GTK_TYPE_BOX)

static guint
get_position (SandReplayScreen *self)
{
  return (guint) lround (gtk_adjustment_get_value (self->position));
}

static void
on_position_changed (SandReplayScreen *self)
{
  guint position = get_position (self);
  g_autofree char *count =
    sand_format (N_ ("Step {step} of {steps}"), position, sand_replay_get_length (self->replay));
  g_autofree char *headline =
    position > 0 ? sand_step_dup_headline (sand_replay_get_step (self->replay, position - 1)) : NULL;

  sand_replay_seek (self->replay, position);
  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->headline, position > 0 ? headline : _ ("The start of the game"));
}

static gboolean
play_step (gpointer data)
{
  SandReplayScreen *self = data;

  gtk_adjustment_set_value (self->position, get_position (self) + 1);
  gtk_toggle_button_set_active (self->playing, get_position (self) < sand_replay_get_length (self->replay));
  return G_SOURCE_CONTINUE;
}

static void
on_playing_toggled (SandReplayScreen *self)
{
  gboolean playing = gtk_toggle_button_get_active (self->playing);

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_button_set_icon_name (GTK_BUTTON (self->playing),
                            playing ? "sand-pause-symbolic" : "sand-play-symbolic");
  if (playing && get_position (self) == sand_replay_get_length (self->replay))
    gtk_adjustment_set_value (self->position, 0);
  if (playing)
    self->timeout = g_timeout_add (STEP_MS, play_step, self);
}

static gboolean
toggle_playing (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkToggleButton *playing = SAND_REPLAY_SCREEN (widget)->playing;

  gtk_toggle_button_set_active (playing, !gtk_toggle_button_get_active (playing));
  return GDK_EVENT_STOP;
}

static gboolean
sand_replay_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SAND_REPLAY_SCREEN (widget)->slider);
}

static void
sand_replay_screen_dispose (GObject *object)
{
  g_clear_handle_id (&SAND_REPLAY_SCREEN (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (sand_replay_screen_parent_class)->dispose (object);
}

static void
sand_replay_screen_finalize (GObject *object)
{
  sand_replay_free (SAND_REPLAY_SCREEN (object)->replay);

  G_OBJECT_CLASS (sand_replay_screen_parent_class)->finalize (object);
}

static void
sand_replay_screen_class_init (SandReplayScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_replay_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = sand_replay_screen_finalize;
  widget_class->grab_focus = sand_replay_screen_grab_focus;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_space, 0, toggle_playing, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/replay-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, screen);
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, playing);
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, slider);
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, position);
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, count);
  gtk_widget_class_bind_template_child (widget_class, SandReplayScreen, headline);
  gtk_widget_class_bind_template_callback (widget_class, on_playing_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
}

static void
sand_replay_screen_init (SandReplayScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sand_replay_screen_new (SandView *view)
{
  SandReplayScreen *self = g_object_new (SAND_TYPE_REPLAY_SCREEN, NULL);
  double length;

  self->replay = sand_replay_new (view);
  length = sand_replay_get_length (self->replay);
  gtk_adjustment_configure (self->position, length, 0, length, 1, 10, 0);
  on_position_changed (self);
  adw_bin_set_child (self->screen, sand_players_screen_new (sand_replay_get_view (self->replay)));
  return GTK_WIDGET (self);
}
