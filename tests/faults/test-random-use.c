/* Random clicks, drags and keys in the real window, sent through the X server, with warnings fatal. With
 * --verbose, each is printed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-random-player.h"
#include "stage.h"

#define N_GESTURES (g_test_thorough () ? 1000 : 8)

static SandWindow *window;

static const char *const keys[] = {
  "space",     "space",        "space",  "Return",     "Return",      "Return",       "Escape",    "Tab",
  "shift+Tab", "Up",           "Down",   "Left",       "Right",       "Delete",       "BackSpace", "Home",
  "End",       "Page_Down",    "plus",   "minus",      "bracketleft", "bracketright", "Menu",      "ctrl+z",
  "ctrl+z",    "ctrl+shift+z", "ctrl+a", "ctrl+c",     "ctrl+v",      "ctrl+d",       "ctrl+e",    "ctrl+f",
  "ctrl+k",    "ctrl+p",       "ctrl+r", "ctrl+space", "ctrl+Return", "F1",           "F2",        "F5",
  "F9",        "F10",          "F11"
};
static const char *const entries[] = { "0", "1", "3", "12", "-1", "999999", "2,5", "qh", "2d6", "<b>&" };

static int
pick (GRand *random, gsize n)
{
  return g_rand_int_range (random, 0, (int) MAX (n, 1));
}

/* File choosers, the print dialog and web links all lead out of the program, so they are closed unused. */
static gboolean
leads_out (GtkWindow *other)
{
  return !g_str_has_prefix (G_OBJECT_TYPE_NAME (other), "Sand") && !ADW_IS_MESSAGE_DIALOG (other);
}

/* The newest window that is showing, or with @foreign, the newest that leads out. */
static GtkWindow *
find_window (gboolean foreign)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) other = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_visible (GTK_WIDGET (other)) && leads_out (other) == foreign)
        return other;
    }
  return NULL;
}

static gboolean
close_foreign_window (gpointer data)
{
  if (find_window (TRUE) != NULL)
    gtk_window_close (find_window (TRUE));
  return G_SOURCE_CONTINUE;
}

/* Where a widget is on the screen. With no window manager, every window is at its corner. */
static gboolean
locate (GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x, y;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), bounds) || bounds->size.width < 1
      || bounds->size.height < 1)
    return FALSE;

  gtk_native_get_surface_transform (native, &x, &y);
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      x += gdk_popup_get_position_x (GDK_POPUP (surface));
      y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  graphene_rect_offset (bounds, (float) x, (float) y);
  return bounds->origin.y >= 0 && bounds->origin.y < (float) gtk_widget_get_height (GTK_WIDGET (window));
}

/* Whatever listens to the pointer. Large things, such as the map, are listed more often. */
static void
gather_targets (GtkWidget *widget, GArray *targets)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  /* A window that was dragged would no longer be where it is thought to be. */
  for (guint i = 0; GTK_IS_WINDOW_HANDLE (widget) && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }

  if (g_list_model_get_n_items (controllers) > 0 && !GTK_IS_WINDOW (widget) && locate (widget, &bounds))
    for (int n = g_str_equal (G_OBJECT_TYPE_NAME (widget), "SandMap") ? 25 : 1; n > 0; n--)
      g_array_append_val (targets, bounds);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gather_targets (child, targets);
}

static char *
invent_gesture (GtkWindow *front, GRand *random)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  GtkWidget *popover = stage_find (front, GTK_TYPE_POPOVER);
  graphene_rect_t box = GRAPHENE_RECT_INIT (100, 100, 400, 400);
  int x, y, way = pick (random, 20);

  gather_targets (popover != NULL && pick (random, 4) > 0 ? popover : GTK_WIDGET (front), targets);
  if (targets->len > 0)
    box = g_array_index (targets, graphene_rect_t, pick (random, targets->len));
  x = MAX (0, (int) box.origin.x + pick (random, (gsize) box.size.width));
  y = MAX (0, (int) box.origin.y + pick (random, (gsize) box.size.height));

  if (way < 8)
    return g_strdup_printf ("mousemove %d %d click --delay 0 1", x, y);
  if (way < 9)
    return g_strdup_printf ("mousemove %d %d click --repeat 2 --delay 1 %d", x, y,
                            (int[]){ 1, 3, 4, 5 }[pick (random, 4)]);
  if (way < 12)
    {
      int across = pick (random, 120) - 60, down = pick (random, 120) - 60;

      return g_strdup_printf (
        "mousemove %d %d mousedown 1 mousemove_relative -- %d %d sleep 0.02 mousemove_relative -- %d %d mouseup 1",
        x, y, across, down, across, down);
    }
  if (way < 16)
    return g_strdup_printf ("key --delay 0 %s", keys[pick (random, G_N_ELEMENTS (keys))]);
  if (way < 18)
    return g_strdup_printf ("key --delay 0 %c", 'a' + pick (random, 26));
  return g_strdup_printf ("type --delay 0 -- '%s\r'", entries[pick (random, G_N_ELEMENTS (entries))]);
}

static void
send (const char *gesture)
{
  g_autofree char *command = g_strconcat ("xdotool ", gesture, NULL);
  g_autoptr (GError) error = NULL;

  if (g_test_verbose ())
    g_test_message ("%s", gesture);
  g_spawn_command_line_sync (command, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  do
    stage_settle (window);
  while (find_window (TRUE) != NULL);
}

static void
close_other_windows (void)
{
  while (find_window (FALSE) != GTK_WINDOW (window))
    {
      gtk_window_close (find_window (FALSE));
      stage_settle (window);
    }
}

/* Whatever was done, the file must give the game that is on the screen. */
static void
check_saved_game (void)
{
  SandPlayPage *page = sand_window_get_play_page (window);
  SandSave *save = page != NULL ? sand_play_page_get_save (page) : NULL;
  g_autoptr (SandSave) reopened = NULL;
  g_autofree char *expected = NULL;

  if (save == NULL || !sand_save_flush (save, NULL) || sand_save_get_path (save) == NULL)
    return;

  reopened = sand_save_open (sand_save_get_path (save), SAND_SAVE_READ, NULL);
  g_assert_cmpstr (sand_save_get_damage (reopened), ==, NULL);
  expected = test_state (sand_save_get_game (save));
  test_assert_state (sand_save_get_game (reopened), expected);
  g_test_message ("%u steps were taken",
                  sand_history_get_length (sand_game_get_history (sand_save_get_game (save))));
}

/* GTK 4.8 complains when a popover opens from a widget that has been scrolled off the screen. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "Gdk") != 0 || !g_str_has_prefix (message, "gdk_monitor_get_geometry");
}

static void
use (const char *name, void (*open) (SandWindow *window, const char *source), GType page)
{
  g_autoptr (GRand) random =
    g_rand_new_with_seed (g_test_thorough () ? (guint) g_test_rand_int () : g_str_hash (name));

  g_test_log_set_fatal_handler (is_fatal, NULL);
  /* A new game takes its own seed from this. */
  g_random_set_seed (g_rand_int (random));
  for (int i = 0, n_astray = G_MAXINT; i < N_GESTURES; i++)
    {
      g_autofree char *gesture = NULL;

      if (n_astray > 10)
        {
          close_other_windows ();
          stage_leave (window);
          open (window, name);
        }
      if (pick (random, 25) == 0)
        close_other_windows ();

      /* Steps from elsewhere carry the game on, and pull it from under whatever is half done. */
      if (sand_window_get_play_page (window) != NULL && pick (random, 8) == 0)
        test_play_at_random (
          sand_save_get_game (sand_play_page_get_save (sand_window_get_play_page (window))), random);

      /* With no window manager, a drag on a window's edge can leave GTK waiting for ever for its new size. */
      gtk_window_set_resizable (find_window (FALSE), FALSE);
      gtk_window_present (find_window (FALSE));
      gesture = invent_gesture (find_window (FALSE), random);
      send (gesture);
      n_astray = stage_find (window, page) != NULL ? 0 : MIN (n_astray, 10) + 1;
      if (i % 100 == 99 || i == N_GESTURES - 1)
        check_saved_game ();
    }
}

static void
test_play (gconstpointer name)
{
  use (name, stage_play, SAND_TYPE_PLAY_PAGE);
}

static void
test_editor (gconstpointer name)
{
  use (name, stage_edit, SAND_TYPE_EDITOR_PAGE);
}

/* GTK gives this warning of its own accord when a popover opens under a pressed button on X11. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
log_if_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_error ("%s", message);
}

int
main (int argc, char **argv)
{
  static const char *const games[] = { "wadi-halt",    "badli-ki-serai", "old-delhi",
                                       "prison-break", "city-at-war",    "crossroads" };

  g_log_set_writer_func (write_log, NULL, NULL);
  window = stage_init (&argc, &argv);
  g_log_set_handler ("Gdk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
  g_timeout_add (20, close_foreign_window, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strconcat ("/random-use/play/", games[i], NULL);

      g_test_add_data_func (path, games[i], test_play);
    }
  g_test_add_data_func ("/random-use/editor/table", "wadi-halt", test_editor);
  g_test_add_data_func ("/random-use/editor/grid", "prison-break", test_editor);
  return g_test_run ();
}
