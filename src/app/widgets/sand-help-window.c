/* Showing the manual.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-help-window.h"

#include <glib/gi18n.h>

#include "sand-column-layout.h"
#include "sand-manual-widgets.h"
#include "sand-widgets.h"

/* A page of more bytes shows one section at a time. */
#define LONG_PAGE 40000
#define MOST_RESULTS 40

typedef struct
{
  const SandManualSection *section;
  double scrolled; /* negative for the section's heading */
} Place;

struct _SandHelpWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkStack *lists;
  GtkListBox *contents;
  GtkListBox *results;
  GtkScrolledWindow *scroller;
  GtkBox *page;

  Place place;
  GArray *earlier;   /* of Place */
  GtkWidget *wanted; /* the section to scroll to, once it has been laid out */
};

G_DEFINE_FINAL_TYPE (SandHelpWindow, sand_help_window, ADW_TYPE_WINDOW)

static gboolean
scroll_to_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SandHelpWindow *self = SAND_HELP_WINDOW (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (self->wanted) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (self->wanted, GTK_WIDGET (self->page), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller),
                              self->place.scrolled >= 0 ? self->place.scrolled : bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static void
show_place (SandHelpWindow *self, Place place)
{
  const SandManualPage *page = sand_manual_find_page (place.section->link);
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  if (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->page)))
    gtk_widget_grab_focus (GTK_WIDGET (self->scroller));
  self->place = place;
  sand_box_clear (self->page);
  for (guint i = 0; i < page->sections->len; i++)
    {
      const SandManualSection *section = page->sections->pdata[i];
      gboolean folded = page->length > LONG_PAGE && i > 0 && section != place.section;

      gtk_box_append (self->page, sand_manual_section_new (page, section, folded));
      if (section == place.section)
        self->wanted = gtk_widget_get_last_child (GTK_WIDGET (self->page));
    }
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_wanted, NULL, NULL);

  for (int i = 0; sand_manual_get_page (i) != NULL; i++)
    if (sand_manual_get_page (i) == page)
      gtk_list_box_select_row (self->contents, gtk_list_box_get_row_at_index (self->contents, i));
  gtk_window_set_title (GTK_WINDOW (self), ((SandManualSection *) page->sections->pdata[0])->title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "help.back", self->earlier->len > 0);
}

static void
go (SandHelpWindow *self, const char *link)
{
  const SandManualSection *section = sand_manual_find_section (link);

  if (section == NULL)
    section = sand_manual_find_page (link)->sections->pdata[0];
  self->place.scrolled = gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->scroller));
  if (self->place.section != NULL && self->place.section != section)
    g_array_append_val (self->earlier, self->place);
  show_place (self, (Place){ section, -1 });
}

static void
go_cb (GtkWidget *widget, const char *name, GVariant *link)
{
  if (sand_manual_find_page (g_variant_get_string (link, NULL)) != NULL)
    go (SAND_HELP_WINDOW (widget), g_variant_get_string (link, NULL));
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandHelpWindow *self = SAND_HELP_WINDOW (widget);
  Place place = g_array_index (self->earlier, Place, self->earlier->len - 1);

  g_array_set_size (self->earlier, self->earlier->len - 1);
  show_place (self, place);
}

/* The lists */

static GtkWidget *
row_new (const SandManualSection *section, const char *caption)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", words, "action-target",
                                 g_variant_new_string (section->link), "action-name", "help.go", NULL);

  gtk_widget_set_valign (GTK_WIDGET (words), GTK_ALIGN_CENTER);
  gtk_box_append (words, sand_paragraph_new (section->title, NULL));
  if (caption != NULL)
    gtk_box_append (words, sand_caption_new (caption, "dim-label"));
  sand_widget_set_name (row, section->title);
  return row;
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *part = sand_manual_get_page (gtk_list_box_row_get_index (row))->part;

  if (part != NULL && gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, sand_caption_new (_ (part), "part"));
}

static void
on_search_changed (SandHelpWindow *self)
{
  const char *typed = gtk_editable_get_text (self->search);
  g_autoptr (GPtrArray) found = *typed != '\0' ? sand_manual_search (typed) : g_ptr_array_new ();

  sand_list_box_clear (self->results);
  for (guint i = 0; i < MIN (found->len, MOST_RESULTS); i++)
    {
      const SandManualSection *section = found->pdata[i];
      const SandManualSection *first = sand_manual_find_page (section->link)->sections->pdata[0];

      gtk_list_box_append (self->results, row_new (section, first != section ? first->title : NULL));
    }
  gtk_stack_set_visible_child_name (self->lists, *typed == '\0'   ? "contents"
                                                 : found->len > 0 ? "results"
                                                                  : "nothing");
}

static void
on_search_activated (SandHelpWindow *self)
{
  on_search_changed (self);
  if (gtk_list_box_get_row_at_index (self->results, 0) != NULL)
    gtk_widget_activate (GTK_WIDGET (gtk_list_box_get_row_at_index (self->results, 0)));
}

static gboolean
find (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SAND_HELP_WINDOW (widget)->search));
}

static void
on_search_started (SandHelpWindow *self)
{
  find (GTK_WIDGET (self), NULL, NULL);
  gtk_editable_set_position (self->search, -1);
}

static void
on_search_stopped (SandHelpWindow *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
sand_help_window_finalize (GObject *object)
{
  g_array_unref (SAND_HELP_WINDOW (object)->earlier);

  G_OBJECT_CLASS (sand_help_window_parent_class)->finalize (object);
}

static void
sand_help_window_class_init (SandHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_help_window_finalize;

  gtk_widget_class_install_action (widget_class, "help.go", "s", go_cb);
  gtk_widget_class_install_action (widget_class, "help.back", NULL, back_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, find, NULL);

  g_type_ensure (SAND_TYPE_COLUMN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, search);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, lists);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, results);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_started);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
sand_help_window_init (SandHelpWindow *self)
{
  /* In a group of its own, it can be read while a dialog holds the other windows. */
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  self->earlier = g_array_new (FALSE, FALSE, sizeof (Place));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search),
                                           adw_window_get_content (ADW_WINDOW (self)));
  for (guint i = 0; sand_manual_get_page (i) != NULL; i++)
    gtk_list_box_append (self->contents, row_new (sand_manual_get_page (i)->sections->pdata[0], NULL));
  gtk_list_box_set_header_func (self->contents, head_row, NULL, NULL);
}

static void
forget (GtkWidget *window, SandHelpWindow **shown)
{
  *shown = NULL;
}

static GtkWindow *
find_main_window (GtkWindow *window)
{
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  return window;
}

GtkWindow *
sand_help_window_present (GtkWindow *parent, const char *link)
{
  static SandHelpWindow *self;

  if (self == NULL)
    {
      self = g_object_new (SAND_TYPE_HELP_WINDOW, NULL);
      g_signal_connect (self, "unrealize", G_CALLBACK (forget), &self);
      g_signal_connect_object (find_main_window (parent), "unrealize", G_CALLBACK (gtk_window_destroy), self,
                               G_CONNECT_SWAPPED);
    }
  /* Some window managers keep a modal dialog above all but its own children. */
  if (parent != GTK_WINDOW (self))
    gtk_window_set_transient_for (GTK_WINDOW (self), gtk_window_get_modal (parent) ? parent : NULL);
  go (self, link);
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WINDOW (self);
}
