/* The players' window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-players-window.h"

#include "sand-players-screen.h"
#include "sand-replay-screen.h"

struct _SandPlayersWindow
{
  AdwWindow parent_instance;

  GtkDropDown *audience;
  GtkStringList *audiences; /* the whole table, and then each side */
  GtkToggleButton *replay;
  AdwBin *screen;

  GPtrArray *views; /* one for each of the audiences */
};

G_DEFINE_FINAL_TYPE (SandPlayersWindow, sand_players_window, ADW_TYPE_WINDOW)

static void
on_audience_changed (SandPlayersWindow *self)
{
  SandView *view;

  if (self->views == NULL)
    return;

  view = sand_players_window_get_view (self);
  adw_bin_set_child (self->screen, gtk_toggle_button_get_active (self->replay)
                                     ? sand_replay_screen_new (view)
                                     : sand_players_screen_new (view));
  if (gtk_toggle_button_get_active (self->replay))
    gtk_widget_grab_focus (adw_bin_get_child (self->screen));
}

static gboolean
toggle_replay (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkToggleButton *replay = SAND_PLAYERS_WINDOW (widget)->replay;

  gtk_toggle_button_set_active (replay, !gtk_toggle_button_get_active (replay));
  return GDK_EVENT_STOP;
}

static void
fullscreen_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (widget, "fullscreened",
                g_str_equal (name, "players.fullscreen") && !gtk_window_is_fullscreen (GTK_WINDOW (widget)),
                NULL);
}

static void
sand_players_window_dispose (GObject *object)
{
  SandPlayersWindow *self = SAND_PLAYERS_WINDOW (object);

  g_clear_pointer (&self->views, g_ptr_array_unref);

  G_OBJECT_CLASS (sand_players_window_parent_class)->dispose (object);
}

static void
sand_players_window_class_init (SandPlayersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_players_window_dispose;

  gtk_widget_class_install_action (widget_class, "players.fullscreen", NULL, fullscreen_cb);
  gtk_widget_class_install_action (widget_class, "players.leave-fullscreen", NULL, fullscreen_cb);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F5, 0, toggle_replay, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "players.fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "players.leave-fullscreen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/players-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPlayersWindow, audience);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersWindow, audiences);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersWindow, replay);
  gtk_widget_class_bind_template_child (widget_class, SandPlayersWindow, screen);
  gtk_widget_class_bind_template_callback (widget_class, on_audience_changed);
}

static void
sand_players_window_init (SandPlayersWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sand_players_window_new (GPtrArray *views)
{
  SandPlayersWindow *self = g_object_new (SAND_TYPE_PLAYERS_WINDOW, NULL);

  sand_players_window_set_views (self, views, NULL);
  return GTK_WINDOW (self);
}

void
sand_players_window_set_views (SandPlayersWindow *self, GPtrArray *views, SandSide *side)
{
  SandGame *game = sand_view_get_game (views->pdata[0]);
  g_autofree char *title = sand_format (N_ ("{title} – Players"), sand_game_get_title (game));
  g_autoptr (GPtrArray) former = g_steal_pointer (&self->views);

  gtk_string_list_splice (self->audiences, 1, g_list_model_get_n_items (G_LIST_MODEL (self->audiences)) - 1,
                          NULL);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    gtk_string_list_append (self->audiences, sand_get_name (sand_game_get_side (game, i)));
  gtk_drop_down_set_selected (self->audience, side != NULL ? sand_side_get_index (side) + 1 : 0);
  gtk_toggle_button_set_active (self->replay, FALSE);

  self->views = views;
  gtk_window_set_title (GTK_WINDOW (self), title);
  on_audience_changed (self);
}

SandView *
sand_players_window_get_view (SandPlayersWindow *self)
{
  return self->views->pdata[gtk_drop_down_get_selected (self->audience)];
}
