/* Working the window from inside the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "widgets.h"

#include "sand-application.h"
#include "sand-dice-entry.h"
#include "sand-document.h"
#include "sand-property-row.h"

void
test_init_window (int *argc, char ***argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  /* Before the test's own folders hide the system's, where GtkSourceView finds its grammar. */
  adw_init ();
  g_object_unref (sand_application_new ());
  g_object_unref (sand_document_new ("", NULL));
  test_init (argc, argv);
}

SandWindow *
test_window_new (const char *scenario)
{
  g_autoptr (SandScenario) loaded =
    strchr (scenario, '\n') != NULL ? sand_scenario_new ("test", scenario) : test_scenario (scenario);
  g_autoptr (SandGame) game = test_start (loaded, 1);
  g_autoptr (SandSave) save = sand_save_new (game, loaded);
  SandWindow *window = sand_window_new (NULL);

  sand_window_play (window, save);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

SandSession *
test_get_session (SandWindow *window)
{
  return sand_play_page_get_session (sand_window_get_play_page (window));
}

SandGame *
test_get_game (SandWindow *window)
{
  return sand_session_get_game (test_get_session (window));
}

void
test_command (SandWindow *window, const char *action, const char *target)
{
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (sand_window_get_play_page (window)), action,
                                                     target != NULL ? g_variant_new_string (target) : NULL));
}

static gpointer
find (GtkWidget *widget, GEqualFunc matches, gconstpointer wanted)
{
  gpointer found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find (child, matches, wanted);
  return found;
}

static gboolean
is_of_type (gconstpointer widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

gpointer
test_find (gpointer widget, GType type)
{
  return find (widget, is_of_type, &type);
}

static gboolean
is_row_for (gconstpointer widget, gconstpointer property)
{
  return SAND_IS_PROPERTY_ROW ((gpointer) widget)
         && g_str_equal (sand_property_row_get_property ((gpointer) widget)->name, property);
}

gpointer
test_find_row (gpointer widget, const char *property)
{
  return find (widget, is_row_for, property);
}

static gboolean
has_text (gconstpointer widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

gpointer
test_find_text (gpointer widget, const char *text)
{
  return find (widget, has_text, text);
}

void
test_type (gpointer widget, const char *text)
{
  GtkWidget *entry = test_find (widget, GTK_TYPE_ENTRY), *view = test_find (widget, GTK_TYPE_TEXT_VIEW);

  g_assert_true (gtk_widget_grab_focus (entry != NULL ? entry : view));
  if (entry != NULL)
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
  else
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
}

void
test_enter_dice (SandWindow *window, const char *result)
{
  GtkWidget *dice = test_find (window, SAND_TYPE_DICE_ENTRY);

  test_type (dice, result);
  g_signal_emit_by_name (test_find (dice, GTK_TYPE_ENTRY), "activate");
}
