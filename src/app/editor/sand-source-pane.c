/* The source view.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-source-pane.h"

#include "sand-completion-provider.h"
#include "sand-text-scroller.h"
#include "sand-widgets.h"

#define MOST_LISTED 50
#define MOST_LIT 200

struct _SandSourcePane
{
  GtkBox parent_instance;

  GtkTextView *view;
  GtkSearchBar *search_bar;
  GtkEditable *wanted, *replacement;
  GtkLabel *matches, *verdict;
  GtkListBox *problems;
  GtkWidget *problems_window;

  SandDocument *document;
  GtkTextBuffer *buffer;
  GtkSourceSearchContext *search;
  GtkAdjustment *thumb;
  SandTextScroller *scroller;
  gboolean following; /* the cursor is being moved to the selection */
};

G_DEFINE_FINAL_TYPE (SandSourcePane, sand_source_pane, GTK_TYPE_BOX)

static void
clear_tag (SandSourcePane *self, const char *name)
{
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (self->buffer), name);
  GtkTextIter start, end;

  /* Range by range, since clearing the whole buffer would lay all of it out again. */
  for (gtk_text_buffer_get_start_iter (self->buffer, &start);
       gtk_text_iter_has_tag (&start, tag) || gtk_text_iter_forward_to_tag_toggle (&start, tag); start = end)
    {
      end = start;
      gtk_text_iter_forward_to_tag_toggle (&end, tag);
      gtk_text_buffer_remove_tag (self->buffer, tag, &start, &end);
    }
}

static GtkTextIter
locate (SandSourcePane *self, guint line, guint column)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &iter, (int) MAX (line, 1) - 1,
                                           (int) MAX (column, 1) - 1);
  return iter;
}

static void
reveal (SandSourcePane *self, const GtkTextIter *start, const GtkTextIter *end)
{
  gtk_text_buffer_select_range (self->buffer, start, end);
  sand_text_scroller_reveal_cursor (self->scroller);
}

/* Problems */

static SandProblems *
get_problems (SandSourcePane *self)
{
  return sand_parsed_scenario_get_problems (sand_document_get_reading (self->document));
}

static void
go_to (SandSourcePane *self, guint index)
{
  const SandProblem *problem = sand_problems_get (get_problems (self), index);
  GtkTextIter iter = locate (self, problem->line, problem->column);

  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  reveal (self, &iter, &iter);
}

static void
on_problem_activated (SandSourcePane *self, GtkListBoxRow *row)
{
  go_to (self, gtk_list_box_row_get_index (row));
}

void
sand_source_pane_go_to_problem (SandSourcePane *self)
{
  guint count = sand_problems_get_length (get_problems (self)), next = 0;
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor, gtk_text_buffer_get_insert (self->buffer));
  while (next < count
         && (int) sand_problems_get (get_problems (self), next)->line <= gtk_text_iter_get_line (&cursor) + 1)
    next++;
  if (count > 0)
    go_to (self, next % count);
}

static void
show_problem (SandSourcePane *self, const SandProblem *problem)
{
  const char *style = problem->severity == SAND_SEVERITY_ERROR ? "error" : "warning";
  g_autofree char *place =
    g_strdup_printf (problem->severity == SAND_SEVERITY_ERROR ? _ ("Error, line %u") : _ ("Warning, line %u"),
                     CLAMP (problem->line, 1, (guint) gtk_text_buffer_get_line_count (self->buffer)));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *heading = sand_caption_new (place, style);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkTextIter start = locate (self, problem->line, problem->column), end = start;

  gtk_widget_add_css_class (heading, "caption-heading");
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), sand_paragraph_new (problem->message, NULL));
  sand_widget_set_name (row, problem->message);
  gtk_list_box_append (self->problems, row);

  while (gtk_text_iter_forward_char (&end)
         && g_utf8_strchr (",:]}\r\n", -1, gtk_text_iter_get_char (&end)) == NULL)
    continue;
  gtk_text_buffer_apply_tag_by_name (self->buffer, style, &start, &end);
}

static void
show_problems (SandSourcePane *self)
{
  guint count = sand_problems_get_length (get_problems (self));
  gboolean alone = count == 0 && sand_parsed_scenario_is_rule_set (sand_document_get_parsed (self->document));
  gboolean empty =
    count == 0 && sand_game_get_n_pieces (sand_document_get_game (self->document)) == 0
    && sand_parsed_scenario_get_arrivals (sand_document_get_parsed (self->document))->pending->len == 0;
  g_autofree char *verdict = count > 0 ? sand_format (NP_ ("{n} problem", "{n} problems"), count)
                             : alone   ? g_strdup (_ ("No problems"))
                             : empty   ? g_strdup (_ ("No problems so far. Add some pieces to play."))
                                       : g_strdup (_ ("No problems: ready to play"));

  clear_tag (self, "error");
  clear_tag (self, "warning");
  sand_list_box_clear (self->problems);
  for (guint i = 0; i < MIN (count, MOST_LISTED); i++)
    show_problem (self, sand_problems_get (get_problems (self), i));
  gtk_label_set_text (self->verdict, verdict);
  sand_widget_set_style (self->verdict, "success", count == 0 && !empty);
  if (count > 0 && !gtk_widget_get_visible (self->problems_window)
      && gtk_widget_is_focus (GTK_WIDGET (self->view)))
    sand_text_scroller_reveal_cursor (self->scroller);
  gtk_widget_set_visible (self->problems_window, count > 0);
}

/* Selection */

/* Lights the lines of what is written at @path, and gives their start. */
static gboolean
light (SandSourcePane *self, const char *path, GtkTextIter *start)
{
  const SandNode *node = sand_parsed_scenario_lookup (sand_document_get_parsed (self->document), path),
                 *last = node;
  GtkTextIter end;

  if (node == NULL)
    return FALSE;
  while (sand_node_get_length (last) > 0)
    last = sand_node_get_item (last, sand_node_get_length (last) - 1);
  *start = locate (self, node->line, 1);
  end = locate (self, MAX (last->line, node->line) + 1, 1);
  gtk_text_buffer_apply_tag_by_name (self->buffer, "selected", start, &end);
  return TRUE;
}

static void
show_selection (SandSourcePane *self, gboolean from_text)
{
  GPtrArray *pieces = sand_document_get_selection (self->document);
  g_autofree char *terrain = g_strdup_printf ("map/terrain/#%d", sand_document_get_terrain (self->document));
  gboolean found;
  GtkTextIter start;

  clear_tag (self, "selected");
  if (sand_document_is_broken (self->document))
    return;
  found = sand_document_get_terrain (self->document) >= 0 && light (self, terrain, &start);
  for (guint i = MIN (pieces->len, MOST_LIT); i-- > 0;)
    found |= light (
      self, sand_parsed_scenario_get_path (sand_document_get_parsed (self->document), pieces->pdata[i]),
      &start);

  self->following = TRUE;
  if (found && !from_text)
    reveal (self, &start, &start);
  self->following = FALSE;
}

static void
on_cursor_moved (SandSourcePane *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor, gtk_text_buffer_get_insert (self->buffer));
  if (!self->following && gtk_widget_is_focus (GTK_WIDGET (self->view)))
    sand_document_select_at (self->document, gtk_text_iter_get_line (&cursor) + 1,
                             gtk_text_iter_get_line_offset (&cursor) + 1);
}

static void
on_read (SandSourcePane *self)
{
  show_problems (self);
  show_selection (self, TRUE);
}

/* A snippet that is still being filled in would answer an undo with edits of its own. */
static void
end_snippet (SandSourcePane *self)
{
  gtk_source_view_set_enable_snippets (GTK_SOURCE_VIEW (self->view), FALSE);
  gtk_source_view_set_enable_snippets (GTK_SOURCE_VIEW (self->view), TRUE);
}

/* Search and replace */

static void
find (SandSourcePane *self, gboolean forwards, gboolean from_end)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end);
  if ((forwards ? gtk_source_search_context_forward : gtk_source_search_context_backward) (
        self->search, from_end ? &end : &start, &start, &end, NULL))
    reveal (self, &start, &end);
}

static void
on_next (SandSourcePane *self)
{
  find (self, TRUE, TRUE);
}

static void
on_previous (SandSourcePane *self)
{
  find (self, FALSE, FALSE);
}

static void
on_wanted_changed (SandSourcePane *self)
{
  if (self->search == NULL)
    return;
  gtk_source_search_settings_set_search_text (gtk_source_search_context_get_settings (self->search),
                                              gtk_editable_get_text (self->wanted));
  find (self, TRUE, FALSE);
}

static void
on_counted (SandSourcePane *self)
{
  g_autofree char *count =
    sand_format (NP_ ("{n} match", "{n} matches"),
                 MAX (gtk_source_search_context_get_occurrences_count (self->search), 0));

  sand_label_show (self->matches, *gtk_editable_get_text (self->wanted) != '\0' ? count : NULL);
}

static void
on_replace (SandSourcePane *self)
{
  GtkTextIter start, end;

  if (gtk_text_buffer_get_selection_bounds (self->buffer, &start, &end))
    gtk_source_search_context_replace (self->search, &start, &end, gtk_editable_get_text (self->replacement),
                                       -1, NULL);
  on_next (self);
}

static void
on_replace_all (SandSourcePane *self)
{
  gtk_source_search_context_replace_all (self->search, gtk_editable_get_text (self->replacement), -1, NULL);
}

static void
on_search_stopped (SandSourcePane *self)
{
  gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
sand_source_pane_search (SandSourcePane *self)
{
  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->wanted));
}

/* GtkSourceView 5.6 reads a scheme only from a file, so ours are copied to the cache. */
static void
install_schemes (void)
{
  static const char *const names[] = { "sandtable-light.xml", "sandtable-dark.xml" };
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "sandtable", "styles", NULL);

  g_mkdir_with_parents (folder, 0700);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *resource = g_strconcat ("/sandtable/ui/source/", names[i], NULL);
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (GBytes) scheme = g_resources_lookup_data (resource, 0, NULL);

      g_file_set_contents_full (path, g_bytes_get_data (scheme, NULL), (gssize) g_bytes_get_size (scheme),
                                G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    }
  gtk_source_style_scheme_manager_append_search_path (gtk_source_style_scheme_manager_get_default (), folder);
}

static void
follow_theme (SandSourcePane *self)
{
  const char *name =
    adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "sandtable-dark" : "sandtable-light";

  gtk_source_buffer_set_style_scheme (
    GTK_SOURCE_BUFFER (self->buffer),
    gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (), name));
}

SandDocument *
sand_source_pane_get_document (SandSourcePane *self)
{
  return self->document;
}

void
sand_source_pane_show (SandSourcePane *self, const char *path)
{
  GtkTextIter start;

  clear_tag (self, "selected");
  if (!light (self, path, &start))
    return;
  gtk_text_iter_forward_to_line_end (&start);
  reveal (self, &start, &start);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

GtkTextView *
sand_source_pane_get_view (SandSourcePane *self)
{
  return self->view;
}

static void
create_tags (SandSourcePane *self)
{
  gtk_text_buffer_create_tag (self->buffer, "selected", "paragraph-background", "rgba(229, 165, 10, 0.2)",
                              NULL);
  gtk_text_buffer_create_tag (self->buffer, "warning", "underline", PANGO_UNDERLINE_ERROR, "underline-rgba",
                              &(GdkRGBA){ 0.8F, 0.55F, 0, 1 }, NULL);
  gtk_text_buffer_create_tag (self->buffer, "error", "underline", PANGO_UNDERLINE_ERROR, "underline-rgba",
                              &(GdkRGBA){ 0.9F, 0.1F, 0.15F, 1 }, "background", "rgba(224, 27, 36, 0.14)",
                              NULL);
}

/* Whatever the author does to the text comes after the edits that he has already asked for. */
static gboolean
on_event (SandSourcePane *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (self->document == NULL)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_SCROLL || type == GDK_TOUCH_BEGIN)
    sand_text_scroller_let_go (self->scroller);
  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS)
    sand_document_finish_edits (self->document);
  return GDK_EVENT_PROPAGATE;
}

void
sand_source_pane_set_document (SandSourcePane *self, SandDocument *document)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->view));
  g_autoptr (SandCompletionProvider) words = sand_completion_provider_new (document);
  g_autoptr (GtkSourceCompletionSnippets) snippets = gtk_source_completion_snippets_new ();

  self->document = g_object_ref (document);
  self->buffer = sand_document_get_buffer (document);
  self->search = gtk_source_search_context_new (GTK_SOURCE_BUFFER (self->buffer), NULL);
  gtk_source_search_settings_set_wrap_around (gtk_source_search_context_get_settings (self->search), TRUE);
  gtk_text_view_set_buffer (self->view, self->buffer);
  self->scroller = sand_text_scroller_new (self->view, self->thumb);
  if (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (self->buffer), "selected") == NULL)
    create_tags (self);
  g_object_set (completion, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (words));
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (snippets));

  g_signal_connect_object (document, "read", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->buffer, "undo", G_CALLBACK (end_snippet), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "notify::occurrences-count", G_CALLBACK (on_counted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (follow_theme), self,
                           G_CONNECT_SWAPPED);
  follow_theme (self);
  on_read (self);
}

/* GtkSourceView 5.6 warns if a gutter goes while it has columns. And the lines that it last drew hold the
 * view until it is drawn again. */
static void
empty_gutter (GtkSourceView *view)
{
  GtkSourceGutter *gutter = gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT);
  g_autoptr (GtkSnapshot) snapshot = gtk_snapshot_new ();

  for (GtkWidget *column; (column = gtk_widget_get_first_child (GTK_WIDGET (gutter))) != NULL;)
    gtk_source_gutter_remove (gutter, GTK_SOURCE_GUTTER_RENDERER (column));
  GTK_WIDGET_GET_CLASS (gutter)->snapshot (GTK_WIDGET (gutter), snapshot);
}

static void
sand_source_pane_dispose (GObject *object)
{
  SandSourcePane *self = SAND_SOURCE_PANE (object);
  g_autoptr (GObject) view = self->document != NULL ? g_object_ref (G_OBJECT (self->view)) : NULL;

  g_clear_pointer (&self->scroller, sand_text_scroller_free);
  g_clear_object (&self->search);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (sand_source_pane_parent_class)->dispose (object);

  /* The view and its gutter hold each other, and through completion, the whole document. */
  if (view != NULL)
    {
      empty_gutter (GTK_SOURCE_VIEW (view));
      g_object_run_dispose (view);
    }
}

static void
sand_source_pane_class_init (SandSourcePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_source_pane_dispose;
  install_schemes ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/source-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, view);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, thumb);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, search_bar);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, wanted);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, replacement);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, matches);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, verdict);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, problems);
  gtk_widget_class_bind_template_child (widget_class, SandSourcePane, problems_window);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_wanted_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_replace);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_all);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
sand_source_pane_init (SandSourcePane *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (self), events);
  gtk_search_bar_connect_entry (self->search_bar, self->wanted);
}
