/* Laying out the manual.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-manual-widgets.h"

#include <adwaita.h>

#include "sand-widgets.h"

#define PICTURE_HEIGHT 380
/* A column whose cells are all this short is never wrapped. */
#define SHORT_CELL 14

/* Words */

static char *dup_markup (const SandManualPage *page, const char *escaped);

static gboolean
mark_up (const GMatchInfo *match, GString *markup, gpointer page)
{
  static const char *const tags[] = { "tt", "b", "i" };
  int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *last = g_match_info_fetch (match, group),
                  *words = g_match_info_fetch (match, MIN (group, 4));
  g_autofree char *inner = group > 1 ? dup_markup (page, words) : g_strdup (words);
  g_autofree char *link = group > (int) G_N_ELEMENTS (tags) ? sand_manual_resolve (page, last) : NULL;

  if (group <= (int) G_N_ELEMENTS (tags))
    g_string_append_printf (markup, "<%s>%s</%s>", tags[group - 1], inner, tags[group - 1]);
  else if (link != NULL)
    g_string_append_printf (markup, "<a href=\"%s\">%s</a>", link, inner);
  else
    g_string_append (markup, inner);
  return FALSE;
}

static char *
dup_markup (const SandManualPage *page, const char *escaped)
{
  static GRegex *marks;

  if (marks == NULL)
    marks =
      g_regex_new ("`([^`]+)`|\\*\\*(.+?)\\*\\*|\\*(\\w[^*]*)\\*|\\[([^][]+)\\]\\(([^)]+)\\)", 0, 0, NULL);
  return g_regex_replace_eval (marks, escaped, -1, 0, 0, mark_up, (gpointer) page, NULL);
}

static gboolean
on_link_activated (GtkWidget *label, const char *link)
{
  /* Going there destroys the label, which is still using itself. */
  g_idle_add_once (g_object_unref, g_object_ref (label));
  gtk_widget_activate_action (label, "help.go", "s", link);
  return TRUE;
}

static GtkWidget *
prose_new (const SandManualPage *page, const char *markdown, const char *style)
{
  g_auto (GStrv) lines = g_regex_split_simple ("\\n *", markdown, 0, 0);
  g_autofree char *joined = g_strjoinv (" ", lines), *escaped = g_markup_escape_text (joined, -1);
  g_autofree char *markup = dup_markup (page, g_strstrip (escaped));
  GtkWidget *label = sand_paragraph_new (NULL, style);

  g_object_set (label, "label", markup, "use-markup", TRUE, "yalign", 0.0, NULL);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link_activated), NULL);
  return label;
}

/* Blocks */

static GtkWidget *
heading_new (const SandManualPage *page, const char *block)
{
  gsize level = strspn (block, "#");
  GtkWidget *label = prose_new (page, block + level,
                                level == 1   ? "title-1"
                                : level == 2 ? "title-3"
                                             : "heading");

  gtk_widget_set_margin_top (label, level > 1 ? 12 : 0);
  return label;
}

static GtkWidget *
code_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                       (const char *[]){ "monospace", "example", NULL }, NULL);
}

static GtkWidget *
cell_new (const SandManualPage *page, const char *markdown, gboolean heading, gboolean last)
{
  g_autoptr (GString) text = g_string_new (markdown);
  GtkWidget *cell;
  int length;

  g_string_replace (text, "\\|", "|", 0);
  cell = prose_new (page, text->str, heading ? "heading" : NULL);
  length = (int) g_utf8_strlen (gtk_label_get_text (GTK_LABEL (cell)), -1);
  g_object_set (cell, "wrap", length > SHORT_CELL, "width-chars", length > SHORT_CELL ? SHORT_CELL : -1,
                "max-width-chars", last ? 60 : 30, "hexpand", last, NULL);
  return cell;
}

/* The second line is the one of dashes under the headings. */
static GtkWidget *
table_new (const SandManualPage *page, const char *block)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 16, "css-classes",
                                (const char *[]){ "example", NULL }, NULL);
  g_autoptr (GRegex) bar = g_regex_new ("(?<!\\\\)\\|", 0, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);

  for (int row = 0; lines[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_regex_split (bar, lines[row], 0);
      int n_cells = (int) g_strv_length (cells) - 2;

      if (row > 1 && n_cells > 0)
        gtk_grid_attach (grid, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL), 0, 2 * row - 1, n_cells, 1);
      for (int column = 0; row != 1 && column < n_cells; column++)
        gtk_grid_attach (grid, cell_new (page, cells[column + 1], row == 0, column + 1 == n_cells), column,
                         2 * row, 1, 1);
    }
  return GTK_WIDGET (grid);
}

/* A picture is among the window's resources, by its name. */
static void
add_picture (GtkBox *box, const char *block)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^!\\[(.*)\\]\\(.*?([^/]+)\\)", block, G_REGEX_DOTALL, 0);
  g_autofree char *resource =
    g_strv_length (parts) > 2 ? g_strconcat ("/sandtable/ui/manual/", parts[2], NULL) : NULL;
  g_autoptr (GdkTexture) texture = NULL;

  if (resource == NULL || !g_resources_get_info (resource, 0, NULL, NULL, NULL))
    return;

  texture = gdk_texture_new_from_resource (resource);
  gtk_box_append (box, g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "alternative-text", parts[1],
                                     "height-request", PICTURE_HEIGHT, NULL));
}

static GtkWidget *
item_new (const SandManualPage *page, const char *item)
{
  gsize length = strcspn (item, " ");
  g_autofree char *mark = *item == '-' ? g_strdup ("•") : g_strndup (item, length);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", mark, "width-chars", 2, "xalign", 1.0, "valign",
                                     GTK_ALIGN_START, NULL));
  gtk_box_append (row, prose_new (page, item + length, NULL));
  gtk_widget_set_hexpand (gtk_widget_get_last_child (GTK_WIDGET (row)), TRUE);
  return GTK_WIDGET (row);
}

static void
add_block (GtkBox *box, const SandManualPage *page, const char *block)
{
  g_auto (GStrv) items = NULL;

  if (*block == '#')
    gtk_box_append (box, heading_new (page, block));
  else if (*block == '|')
    gtk_box_append (box, table_new (page, block));
  else if (*block == '!')
    add_picture (box, block);
  else if (g_str_has_prefix (block, "    "))
    gtk_box_append (box, code_new (block));
  else if (*block != '\0' && *block != '<')
    items = g_regex_split_simple ("\\n(?=(?:-|\\d+\\.) )", block, 0, 0);
  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    gtk_box_append (box, g_regex_match_simple ("^(-|\\d+\\.) ", items[i], 0, 0)
                           ? item_new (page, items[i])
                           : prose_new (page, items[i], NULL));
}

GtkWidget *
sand_manual_section_new (const SandManualPage *page, const SandManualSection *section, gboolean folded)
{
  g_autofree char *link = g_strdup_printf ("[%s](%s)", section->title, strchr (section->link, '#'));
  /* Every other part lies between fences. */
  g_auto (GStrv) parts = g_regex_split_simple ("\\n```\\w*\\n", folded ? link : section->text->str, 0, 0);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_auto (GStrv) blocks = g_strsplit (g_strchomp (parts[i]), "\n\n", -1);

      if (i % 2 == 1)
        gtk_box_append (box, code_new (parts[i]));
      for (guint j = 0; i % 2 == 0 && blocks[j] != NULL; j++)
        add_block (box, page, blocks[j] + strspn (blocks[j], "\n"));
    }
  return GTK_WIDGET (box);
}
