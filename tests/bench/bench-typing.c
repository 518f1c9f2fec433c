/* Typing in the editor, in the largest shipped scenario, and edits to a far larger one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "frames.h"
#include "sand-editor-page.h"
#include "sand-map.h"
#include "sand-source-pane.h"
#include "sand-ui-resources.h"
#include "sand-widgets.h"

#define WORDS "Second Bengal Fusiliers of the Reserve "
#define PAUSE_MS 600
#define N_PIECES 20000
#define N_EDITS 20
#define SETTLING_MS 400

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

/* Runs the main loop until an edit has reached the text and the map, and a little longer, for whatever is
 * then cleared away. Gives the longest that the loop was kept from taking a key. */
static double
watch_edit (SandEditorPage *page)
{
  SandMap *map = SAND_MAP (sand_widget_find (GTK_WIDGET (page), SAND_TYPE_MAP));
  double longest = 0, settled = bench_now ();

  while (bench_now () < settled + SETTLING_MS)
    {
      double began = bench_now ();

      if (g_main_context_iteration (NULL, FALSE))
        longest = MAX (longest, bench_now () - began);
      else
        g_usleep (200);
      if (sand_document_is_busy (sand_editor_page_get_document (page)) || !sand_map_is_drawn (map))
        settled = bench_now ();
    }
  return longest;
}

/* A piece is moved, turned, copied and deleted by turns. */
static double
measure_edits (gpointer page)
{
  static const char *const commands[][2] = { { "editor.nudge", "(1, 0)" },
                                             { "editor.turn", "15" },
                                             { "editor.duplicate", "1" },
                                             { "editor.delete", NULL } };
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (double));

  bench_show (page);
  for (guint i = 0; i < N_EDITS; i++)
    {
      const char *const *command = commands[i % G_N_ELEMENTS (commands)];
      g_autoptr (GVariant) parameter =
        command[1] != NULL ? g_variant_parse (NULL, command[1], NULL, NULL, NULL) : NULL;
      double began, asking, wait;

      if (command == commands[0])
        {
          gtk_widget_activate_action (page, "editor.select", "s", "u9000");
          watch_edit (page);
        }
      began = bench_now ();
      gtk_widget_activate_action_variant (page, command[0], parameter);
      asking = bench_now () - began;
      wait = watch_edit (page);
      g_array_append_vals (waits, &(double){ MAX (asking, wait) }, 1);
    }
  g_assert (sand_document_is_modified (sand_editor_page_get_document (page)));
  return bench_percentile (waits, 0.95);
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer document)
{
  *(SandDocument **) document = sand_document_open_finish (result, NULL);
  g_assert (*(SandDocument **) document != NULL);
}

/* From a file, as the window does. */
static SandDocument *
open_battle (void)
{
  g_autofree char *text = bench_dup_battle ("bundok", "figures: 20, weapon: rifle", N_PIECES);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "battle.scenario.yaml", NULL);
  SandDocument *document = NULL;

  g_file_set_contents (path, text, -1, NULL);
  sand_document_open_async (path, NULL, NULL, on_opened, &document);
  while (document == NULL)
    g_main_context_iteration (NULL, TRUE);
  return document;
}

static void
compare_edits (const char *name)
{
  g_autoptr (SandDocument) document = open_battle ();
  g_autoptr (GtkWidget) page = g_object_ref_sink (sand_editor_page_new (document));

  bench_set_rounds (3);
  bench_compare ((BenchRow){ name, "ms", 2 }, (BenchProbe){ measure_edits, page }, bench_floor_frame);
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
  static const char edits[] = "an edit’s longest wait, 20,000 pieces, 95th percentile";
  static const char jitter[] = "the floor’s own frames, 95th percentile";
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
  if (bench_wants (edits))
    compare_edits (edits);
  if (bench_wants (jitter))
    bench_compare ((BenchRow){ jitter, "ms", 0 }, bench_slow_floor_frame, bench_floor_frame);
  return 0;
}
