/* Sending the players' window to the television.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-players-monitor.h"

#include "sand-settings.h"

#define REMEMBERED "players-monitor"

static GListModel *
get_monitors (void)
{
  return gdk_display_get_monitors (gdk_display_get_default ());
}

/* A position in the list of monitors, or -1. */
static int
find_monitor_of (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *wanted =
    surface != NULL ? gdk_display_get_monitor_at_surface (gdk_display_get_default (), surface) : NULL;

  for (guint i = 0; i < g_list_model_get_n_items (get_monitors ()); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (), i);

      if (monitor == wanted)
        return (int) i;
    }
  return -1;
}

static char *
dup_name (int position)
{
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (), position);
  const char *connector = gdk_monitor_get_connector (monitor);

  return connector != NULL ? g_strdup (connector) : g_strdup_printf ("%d", position);
}

static int
find_remembered (void)
{
  g_autofree char *remembered = g_settings_get_string (sand_settings_get (), REMEMBERED);

  for (int i = 0; i < (int) g_list_model_get_n_items (get_monitors ()); i++)
    {
      g_autofree char *name = dup_name (i);

      if (g_str_equal (name, remembered))
        return i;
    }
  return -1;
}

static void
remember (int position)
{
  g_autofree char *name = position >= 0 ? dup_name (position) : g_strdup ("");

  g_settings_set_string (sand_settings_get (), REMEMBERED, name);
}

static void
fill (GtkWindow *players, int position)
{
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (), position);

  gtk_window_fullscreen_on_monitor (players, monitor);
  remember (position);
}

/* One that has been sent to a monitor may not have arrived there yet. */
static void
on_fullscreened (GtkWindow *players)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (players)))
    return;

  if (!gtk_window_is_fullscreen (players))
    remember (-1);
  else if (find_remembered () < 0)
    remember (find_monitor_of (players));
}

void
sand_players_monitor_follow (GtkWindow *players, GtkWindow *umpire)
{
  int remembered = find_remembered ();

  if (remembered >= 0 && remembered != find_monitor_of (umpire)
      && g_list_model_get_n_items (get_monitors ()) > 1)
    fill (players, remembered);
  g_signal_connect (players, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
}

gboolean
sand_players_monitor_send (GtkWindow *players, GtkWindow *umpire)
{
  int count = (int) g_list_model_get_n_items (get_monitors ()), own = find_monitor_of (umpire);
  gboolean fills = gtk_window_is_fullscreen (players) && gtk_widget_get_mapped (GTK_WIDGET (players));
  int next = fills ? find_remembered () + 1 : MAX (find_remembered (), 0);

  if (count < 2)
    return FALSE;

  fill (players, (next % count == own ? next + 1 : next) % count);
  return TRUE;
}

static void
give_back_keyboard (GtkWindow *players, GParamSpec *pspec, GtkWindow *umpire)
{
  if (!gtk_window_is_active (players))
    return;

  g_signal_handlers_disconnect_by_func (players, give_back_keyboard, umpire);
  gtk_window_present (umpire);
}

void
sand_players_monitor_present (GtkWindow *players, GtkWindow *umpire)
{
  if (find_remembered () >= 0 && find_remembered () != find_monitor_of (umpire))
    g_signal_connect_object (players, "notify::is-active", G_CALLBACK (give_back_keyboard), umpire, 0);
  gtk_window_present (players);
}
