/* A rule's number, which opens the rule's text.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-citation-tag.h"

#include "sand-model.h"
#include "sand-rule-texts.h"
#include "sand-widgets.h"

static const char *
explain_mark (SandMark mark)
{
  switch (mark)
    {
    case SAND_MARK_TEXT:
      return _ ("The rule as its author wrote it");
    case SAND_MARK_RULING:
      return _ ("Sandtable’s reading of a rule that is unclear");
    case SAND_MARK_STAND_IN:
      return _ ("Sandtable’s own rule, where the author’s text has a gap");
    default:
      return NULL;
    }
}

/* A scrolled window asks how high its child is at its natural width, so @width, in characters, bounds that.
 */
static GtkWidget *
build_prose (const char *markdown, const char *style, int width)
{
  g_autofree char *markup = sand_rule_texts_dup_markup (markdown);
  GtkWidget *label = sand_paragraph_new (NULL, style);

  g_object_set (label, "label", markup, "use-markup", TRUE, "wrap-mode", PANGO_WRAP_WORD, "yalign", 0.0,
                "max-width-chars", width, NULL);
  return label;
}

/* The second line is the one of dashes under the headings. */
static GtkWidget *
build_table (char **lines)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 14, NULL);

  for (int row = 0; lines[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[row], "|", -1);

      for (int column = 1; row != 1 && column + 1 < (int) g_strv_length (cells); column++)
        gtk_grid_attach (grid, build_prose (g_strstrip (cells[column]), row == 0 ? "column-title" : NULL, 16),
                         column, row, 1, 1);
    }
  return GTK_WIDGET (grid);
}

static GtkWidget *
build_block (const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);
  g_autofree char *prose = sand_prose_reflow (block);

  return *block == '|' ? build_table (lines) : build_prose (prose, NULL, 56);
}

static void
create_popover (GtkMenuButton *tag, gpointer rule)
{
  if (gtk_menu_button_get_popover (tag) != NULL)
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/sandtable/ui/rule-popover.ui");
  g_autofree char *title = sand_format (N_ ("Rule {number}"), (const char *) rule);
  g_autofree char *text = sand_rule_texts_dup_rule (rule);
  g_auto (GStrv) blocks =
    g_strsplit (text != NULL ? text : _ ("The manual has no rule with this number."), "\n\n", -1);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  sand_widget_set_name (gtk_builder_get_object (builder, "scroller"), title);
  for (guint i = 0; blocks[i] != NULL; i++)
    gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "blocks")), build_block (blocks[i]));
  gtk_menu_button_set_popover (tag, GTK_WIDGET (gtk_builder_get_object (builder, "popover")));
}

GtkWidget *
sand_citation_tag_new (const char *citation)
{
  if (citation == NULL)
    return NULL;

  SandMark mark = sand_citation_get_mark (citation);
  const SandChoice *term = sand_mark_get_term (mark);
  g_autofree char *rule = sand_citation_dup_rule (citation);
  g_autofree char *text = term != NULL ? g_strconcat (rule, " · ", _ (term->label), NULL) : g_strdup (rule);
  GtkWidget *label = gtk_label_new (text);
  GtkWidget *tag =
    g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "valign", GTK_ALIGN_START, "halign", GTK_ALIGN_START,
                  "has-frame", FALSE, "focus-on-click", FALSE, "tooltip-text", explain_mark (mark), NULL);

  gtk_widget_add_css_class (tag, "citation");
  gtk_widget_add_css_class (label, "tag");
  if (term != NULL)
    gtk_widget_add_css_class (label, term->name);
  gtk_widget_set_cursor_from_name (tag, "pointer");
  sand_widget_set_name (tag, text);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (tag), create_popover, g_steal_pointer (&rule),
                                         g_free);
  return tag;
}
