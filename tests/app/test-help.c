/* The manual in the window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-help-topics.h"
#include "sand-help-window.h"
#include "sand-manual-widgets.h"
#include "sand-widgets.h"
#include "widgets.h"

static void
assert_links_lead_somewhere (const SandManualPage *page, const SandManualSection *section)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\]\\(([^)]+)\\)", section->text->str, 0, 0);

  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_autofree char *link = sand_manual_resolve (page, parts[i]), *name = g_path_get_basename (parts[i]);
      g_autofree char *picture = g_strconcat ("/sandtable/ui/manual/", name, NULL);

      if (link != NULL && sand_manual_find_section (link) == NULL)
        g_test_fail_printf ("%s links to %s, which has no such heading", page->name, parts[i]);
      if (g_str_has_suffix (name, ".png") && !g_resources_get_info (picture, 0, NULL, NULL, NULL))
        g_test_fail_printf ("List %s in ui/ui.gresource.xml", name);
    }
}

/* Bad markup is a warning, and so fatal. */
static void
test_every_page_has_its_links_and_pictures (void)
{
  const SandManualPage *page;

  for (guint i = 0; (page = sand_manual_get_page (i)) != NULL; i++)
    for (guint j = 0; j < page->sections->len; j++)
      {
        assert_links_lead_somewhere (page, page->sections->pdata[j]);
        g_object_unref (g_object_ref_sink (sand_manual_section_new (page, page->sections->pdata[j], FALSE)));
      }
}

static void
test_every_topic_is_a_heading (void)
{
  const char *link;

  for (guint i = 0; (link = sand_help_get_topic (i)) != NULL; i++)
    if (sand_manual_find_section (link) == NULL)
      g_test_fail_printf ("The manual has no %s", link);
}

static void
assert_topic (gpointer window, const char *expected)
{
  g_autofree char *topic = sand_help_dup_topic (window);

  g_assert_cmpstr (topic, ==, expected);
}

static void
test_the_topic_is_what_is_on_the_screen (void)
{
  SandWindow *window = test_window_new ("cropley-green");
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog = NULL;

  assert_topic (window, "games/quick-battle");
  gtk_window_destroy (GTK_WINDOW (window));

  window = test_window_new ("first-patrol");
  assert_topic (window, "games/bundok");
  test_command (window, "play.seats", NULL);
  dialog = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  assert_topic (dialog, "large-battle#seats-and-numbers");
  gtk_window_destroy (dialog);
  sand_window_show_start_page (window);
  assert_topic (window, "umpiring#the-shelf");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_search_leads_to_a_page_and_back (void)
{
  GtkWindow *parent = GTK_WINDOW (gtk_window_new ()), *help = sand_help_window_present (parent, "carry-over");
  GtkEditable *search = test_find (help, GTK_TYPE_SEARCH_ENTRY);

  gtk_editable_set_text (search, "empty chair");
  g_signal_emit_by_name (search, "activate");
  g_assert_cmpstr (gtk_window_get_title (help), ==, "Playtests and automatic players");
  gtk_widget_activate_action (GTK_WIDGET (help), "help.back", NULL);
  g_assert_cmpstr (gtk_window_get_title (help), ==, "Carrying survivors into the next game");
  gtk_window_destroy (help);
  gtk_window_destroy (parent);
}

static GtkWidget *
add_example (GtkBox *page)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", "An example", "selectable", TRUE, NULL);

  gtk_box_append (page, label);
  return label;
}

static void
test_the_focus_passes_from_one_pages_label_to_the_next (void)
{
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, NULL);
  GtkWidget *first = add_example (page), *second;

  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  gtk_window_present (window);
  gtk_widget_grab_focus (first);
  sand_box_clear (page);
  second = add_example (page);
  while (first != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (gtk_window_get_focus (window) == NULL || gtk_window_get_focus (window) == second);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);
  g_test_add_func ("/help/every-page-has-its-links-and-pictures", test_every_page_has_its_links_and_pictures);
  g_test_add_func ("/help/every-topic-is-a-heading", test_every_topic_is_a_heading);
  g_test_add_func ("/help/the-topic-is-what-is-on-the-screen", test_the_topic_is_what_is_on_the_screen);
  g_test_add_func ("/help/a-search-leads-to-a-page-and-back", test_a_search_leads_to_a_page_and_back);
  g_test_add_func ("/help/the-focus-passes-from-one-pages-label-to-the-next",
                   test_the_focus_passes_from_one_pages_label_to_the_next);
  return g_test_run ();
}
