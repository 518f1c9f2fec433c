/* Showing the manual. It knows only as much Markdown as those pages use.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-help-window.h"

#include "sand-files.h"
#include "sand-widgets.h"

static const char *const pages[] = { "umpiring",
                                     "large-battle",
                                     "scenarios",
                                     "custom-rules",
                                     "rule-recipes",
                                     "rule-language",
                                     "rule-sequence",
                                     "grids",
                                     "importing",
                                     "phones",
                                     "playtest",
                                     "paper",
                                     "carry-over",
                                     "command-line",
                                     "games/ancients",
                                     "games/horse-and-musket",
                                     "games/platoon",
                                     "games/operational",
                                     "games/quick-battle",
                                     "games/kriegsspiel" };

struct _SandHelpWindow
{
  AdwWindow parent_instance;

  GtkListBox *contents;
  GtkScrolledWindow *scroller;
  GtkBox *page;
  GtkWidget *wanted; /* the heading to scroll to, once it has a place */
};

G_DEFINE_FINAL_TYPE (SandHelpWindow, sand_help_window, ADW_TYPE_WINDOW)

static char *
load_page (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".md", NULL);

  return sand_text_load_shipped (file);
}

/* Words */

static int
find_page (const char *link)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_has_prefix (link, pages[i]) && strchr (".#", link[strlen (pages[i])]) != NULL)
      return (int) i;
  return -1;
}

static char *dup_markup (const char *escaped);

static gboolean
mark_up (const GMatchInfo *match, GString *markup, gpointer data)
{
  static const char *const tags[] = { "tt", "b", "i" };
  int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *last = g_match_info_fetch (match, group),
                  *words = g_match_info_fetch (match, MIN (group, 4));
  g_autofree char *inner = group > 1 ? dup_markup (words) : g_strdup (words);

  if (group <= (int) G_N_ELEMENTS (tags))
    g_string_append_printf (markup, "<%s>%s</%s>", tags[group - 1], inner, tags[group - 1]);
  else if (*last == '#' || find_page (last) >= 0)
    g_string_append_printf (markup, "<a href=\"%s\">%s</a>", last, inner);
  else
    g_string_append (markup, inner);
  return FALSE;
}

static char *
dup_markup (const char *escaped)
{
  static GRegex *marks;

  if (marks == NULL)
    marks =
      g_regex_new ("`([^`]+)`|\\*\\*(.+?)\\*\\*|\\*(\\w[^*]*)\\*|\\[([^][]+)\\]\\(([^)]+)\\)", 0, 0, NULL);
  return g_regex_replace_eval (marks, escaped, -1, 0, 0, mark_up, NULL, NULL);
}

static gboolean follow_link (SandHelpWindow *self, const char *link);

static GtkWidget *
prose_new (SandHelpWindow *self, const char *markdown, const char *style)
{
  g_autofree char *escaped = g_markup_escape_text (markdown, -1);
  g_autofree char *markup = dup_markup (g_strstrip (g_strdelimit (escaped, "\n", ' ')));
  GtkWidget *label = sand_paragraph_new (NULL, style);

  g_object_set (label, "label", markup, "use-markup", TRUE, "yalign", 0.0, NULL);
  g_signal_connect_object (label, "activate-link", G_CALLBACK (follow_link), self, G_CONNECT_SWAPPED);
  return label;
}

/* Blocks */

static GtkWidget *
heading_new (SandHelpWindow *self, const char *block)
{
  gsize level = strspn (block, "#");
  GtkWidget *label = prose_new (self, block + level,
                                level == 1   ? "title-1"
                                : level == 2 ? "title-3"
                                             : "heading");

  gtk_widget_set_margin_top (label, level > 1 ? 12 : 0);
  g_object_set_data_full (G_OBJECT (label), "anchor", sand_words_to_stem (block + level, ""), g_free);
  return label;
}

static GtkWidget *
code_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ "monospace", "example", NULL }, NULL);
}

/* The second line is the one of dashes under the headings. */
static GtkWidget *
table_new (SandHelpWindow *self, const char *block)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 16, "css-classes",
                                (const char *[]){ "example", NULL }, NULL);
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);

  for (int row = 0; lines[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[row], "|", -1);
      int n_cells = (int) g_strv_length (cells) - 2;

      for (int column = 0; row != 1 && column < n_cells; column++)
        {
          GtkWidget *cell = prose_new (self, cells[column + 1], row == 0 ? "column-title" : NULL);

          g_object_set (cell, "max-width-chars", n_cells > 2 ? 24 : 36, "hexpand", column + 1 == n_cells,
                        "wrap-mode", PANGO_WRAP_WORD, NULL);
          gtk_grid_attach (grid, cell, column, row, 1, 1);
        }
    }
  return GTK_WIDGET (grid);
}

static void
add_block (SandHelpWindow *self, const char *block)
{
  g_auto (GStrv) items = NULL;

  if (*block == '#')
    gtk_box_append (self->page, heading_new (self, block));
  else if (*block == '|')
    gtk_box_append (self->page, table_new (self, block));
  else if (g_str_has_prefix (block, "    "))
    gtk_box_append (self->page, code_new (block));
  else if (*block != '\0' && *block != '!' && *block != '<')
    items = g_regex_split_simple ("\\n(?=(?:-|\\d+\\.) )", block, 0, 0);
  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    {
      g_autofree char *bulleted =
        g_str_has_prefix (items[i], "- ") ? g_strconcat ("•", items[i] + 1, NULL) : NULL;

      gtk_box_append (self->page, prose_new (self, bulleted != NULL ? bulleted : items[i], NULL));
    }
}

/* Every other part lies between fences. */
static void
on_row_selected (SandHelpWindow *self, GtkListBoxRow *row)
{
  g_autofree char *text = row != NULL ? load_page (pages[gtk_list_box_row_get_index (row)]) : NULL;
  g_auto (GStrv) parts = text != NULL ? g_regex_split_simple ("\\n```\\w*\\n", text, 0, 0) : NULL;

  if (parts == NULL)
    return;

  self->wanted = NULL;
  sand_box_clear (self->page);
  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_auto (GStrv) blocks = g_strsplit (g_strchomp (parts[i]), "\n\n", -1);

      if (i % 2 == 1)
        gtk_box_append (self->page, code_new (parts[i]));
      for (guint j = 0; i % 2 == 0 && blocks[j] != NULL; j++)
        add_block (self, blocks[j] + strspn (blocks[j], "\n"));
    }
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Links */

static gboolean
scroll_to_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SandHelpWindow *self = SAND_HELP_WINDOW (widget);
  graphene_rect_t place;

  if (self->wanted != NULL && gtk_widget_get_height (self->wanted) == 0)
    return G_SOURCE_CONTINUE;
  if (self->wanted != NULL && gtk_widget_compute_bounds (self->wanted, GTK_WIDGET (self->page), &place))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), place.origin.y);
  return G_SOURCE_REMOVE;
}

static gboolean
follow_link (SandHelpWindow *self, const char *link)
{
  g_autofree char *anchor =
    strchr (link, '#') != NULL ? sand_words_to_stem (strchr (link, '#') + 1, "") : NULL;

  if (find_page (link) >= 0)
    gtk_list_box_select_row (self->contents,
                             gtk_list_box_get_row_at_index (self->contents, find_page (link)));
  for (GtkWidget *block = gtk_widget_get_first_child (GTK_WIDGET (self->page));
       block != NULL && anchor != NULL; block = gtk_widget_get_next_sibling (block))
    if (g_strcmp0 (g_object_get_data (G_OBJECT (block), "anchor"), anchor) == 0)
      {
        self->wanted = block;
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_wanted, NULL, NULL);
      }
  return TRUE;
}

static void
sand_help_window_class_init (SandHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, contents);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, SandHelpWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
sand_help_window_init (SandHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *text = load_page (pages[i]);
      g_autofree char *title = g_strndup (text + strlen ("# "), strcspn (text, "\n") - strlen ("# "));
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", sand_paragraph_new (title, NULL), NULL);

      sand_widget_set_name (row, title);
      gtk_list_box_append (self->contents, row);
    }
}

void
sand_help_window_present (GtkWindow *parent, const char *page)
{
  static SandHelpWindow *self;

  if (self == NULL)
    g_set_weak_pointer (&self, g_object_new (SAND_TYPE_HELP_WINDOW, "transient-for", parent, NULL));
  follow_link (self, page);
  gtk_window_present (GTK_WINDOW (self));
}
