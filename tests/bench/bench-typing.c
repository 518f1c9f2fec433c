/* Typing in the editor, in the largest shipped scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"
#include "sand-editor-page.h"
#include "sand-source-pane.h"
#include "sand-ui-resources.h"
#include "sand-widgets.h"

#define WORDS "Second Bengal Fusiliers of the Reserve "
#define PAUSE_MS 600

typedef struct
{
  SandEditorPage *page;
  double fraction;
} Typing;

static void
type_letter (gpointer view, int frame)
{
  g_signal_emit_by_name (view, "insert-at-cursor", (char[]){ WORDS[frame], '\0' });
}

/* A letter to each frame, into the name of a piece near the middle of the text. Its line is in the middle of
 * the view, since a letter that wraps out of sight draws nothing. */
static double
measure_typing (gpointer data)
{
  const Typing *typing = data;
  GtkTextView *view = GTK_TEXT_VIEW (sand_widget_find (
    sand_widget_find (GTK_WIDGET (typing->page), SAND_TYPE_SOURCE_PANE), GTK_TYPE_TEXT_VIEW));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autoptr (GArray) frames = NULL;
  GtkTextIter place;

  bench_show (GTK_WIDGET (typing->page));
  gtk_widget_grab_focus (GTK_WIDGET (view));
  gtk_text_buffer_get_iter_at_line (buffer, &place, gtk_text_buffer_get_line_count (buffer) / 2);
  gtk_text_iter_forward_search (&place, "name: ", 0, NULL, &place, NULL);
  gtk_text_buffer_place_cursor (buffer, &place);
  bench_rest (PAUSE_MS);
  gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (buffer), 0, TRUE, 0, 0.5);
  bench_rest (PAUSE_MS);
  frames = bench_time_frames (GTK_WIDGET (view), type_letter, view, (int) strlen (WORDS));
  g_assert (sand_document_is_modified (sand_editor_page_get_document (typing->page)));
  sand_document_revert (sand_editor_page_get_document (typing->page));
  bench_rest (PAUSE_MS);
  return bench_percentile (frames, typing->fraction);
}

/* As the application does. */
static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  sand_ui_get_resource ();
  gtk_css_provider_load_from_resource (style, "/sandtable/ui/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_icon_theme_add_resource_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                    "/sandtable/ui/icons");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    double fraction;
  } rows[] = { { "typing in grand-battle, median", 0.5 },
               { "typing in grand-battle, 95th percentile", 0.95 } };
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandDocument) document = NULL;
  g_autoptr (GtkWidget) page = NULL;

  bench_init (argc, argv);
  adw_init ();
  load_style ();
  scenario = sand_scenario_load ("grand-battle", NULL, NULL);
  document = sand_document_new (sand_scenario_get_text (scenario), NULL);
  page = g_object_ref_sink (sand_editor_page_new (document));
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (bench_wants (rows[i].name))
      bench_compare ((BenchRow){ rows[i].name, "ms", 2 },
                     (BenchProbe){ measure_typing, &(Typing){ SAND_EDITOR_PAGE (page), rows[i].fraction } },
                     bench_floor_frame);
  return 0;
}
