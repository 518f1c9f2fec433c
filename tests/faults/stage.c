/* The whole application, inside the test's own process.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "stage.h"

#include "sand-application.h"
#include "sand-start-page.h"

static gboolean
stay_open (GtkWindow *window)
{
  return GDK_EVENT_STOP;
}

SandWindow *
stage_init (int *argc, char ***argv)
{
  GApplication *application;
  SandWindow *window;

  if (g_strcmp0 (g_getenv ("XDG_RUNTIME_DIR"), g_get_home_dir ()) != 0)
    g_error ("Run this with tests/app/headless, so that it cannot touch your own desktop and files");

  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("GTK_PRINT_BACKENDS", "file", TRUE);
  sand_init ();
  g_test_init (argc, argv, NULL);

  application = sand_application_new ();
  g_assert_true (g_application_register (application, NULL, NULL));
  window = sand_window_new (GTK_APPLICATION (application));
  g_signal_connect (window, "close-request", G_CALLBACK (stay_open), NULL);
  sand_window_show_start_page (window);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
stage_settle (gpointer window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);

  gdk_display_sync (gdk_display_get_default ());
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);

  /* A spinner is never idle. */
  for (int i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

GtkWidget *
stage_find (gpointer widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = stage_find (child, type);
  return found;
}

static void
wait_for (SandWindow *window, GType type)
{
  while (stage_find (window, type) == NULL)
    g_main_context_iteration (NULL, TRUE);
  stage_settle (window);
}

void
stage_play (SandWindow *window, const char *source)
{
  sand_window_open (window, source);
  wait_for (window, SAND_TYPE_PLAY_PAGE);
}

void
stage_edit (SandWindow *window, const char *source)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), "edit-source", g_variant_new_bytestring (source));
  wait_for (window, SAND_TYPE_EDITOR_PAGE);
}

void
stage_leave (SandWindow *window)
{
  /* A game that was tried from the editor goes back there first. */
  for (int i = 0; i < 2 && stage_find (window, SAND_TYPE_START_PAGE) == NULL; i++)
    g_action_group_activate_action (G_ACTION_GROUP (window), "close-game", NULL);
  wait_for (window, SAND_TYPE_START_PAGE);
}
