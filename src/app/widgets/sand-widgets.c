/* Short ways to make small widgets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-widgets.h"

#include "sand-numbers.h"

GtkWidget *
sand_caption_new (const char *text, const char *style)
{
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

GtkWidget *
sand_paragraph_new (const char *text, const char *style)
{
  GtkWidget *label = sand_caption_new (text, style);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap (GTK_LABEL (label), TRUE);
  gtk_label_set_wrap_mode (GTK_LABEL (label), PANGO_WRAP_WORD_CHAR);
  return label;
}

GtkWidget *
sand_number_label_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "piece-number", NULL }, "visible",
                       FALSE, NULL);
}

void
sand_number_label_show (GtkWidget *label, SandPiece *piece)
{
  int number = piece != NULL ? sand_piece_get_number (piece) : 0;
  g_autofree char *digits = number > 0 ? g_strdup_printf ("%d", number) : NULL;

  sand_label_show (GTK_LABEL (label), digits);
}

GtkWidget *
sand_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_tooltip_text (button, name);
  sand_widget_set_name (button, name);
  /* It would only repeat the name. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  return button;
}

void
sand_label_show (GtkLabel *label, const char *text)
{
  if (text == NULL)
    text = "";
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

void
sand_widget_set_name (gpointer widget, const char *accessible_name)
{
  /* In later GTK a button is labelled by its own text, which would win over this name. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
}

void
sand_widget_set_style (gpointer widget, const char *style, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

GtkWidget *
sand_widget_find (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = sand_widget_find (child, type);

  return found;
}

static gboolean
on_frame (GtkWidget *root, GdkFrameClock *clock, gpointer focus)
{
  return g_object_steal_data (focus, "awaits-frame") != NULL;
}

/* GTK moves the focus off a removed widget after the next frame, and frees that. If a label gets the focus,
 * it then reads the freed widget. So this holds it until the frame after. */
static void
outlast_focus (GtkWidget *emptied)
{
  GtkRoot *root = gtk_widget_get_root (emptied);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, emptied))
    return;

  g_object_set_data (G_OBJECT (focus), "awaits-frame", focus);
  gtk_widget_add_tick_callback (GTK_WIDGET (root), on_frame, g_object_ref (focus), g_object_unref);
}

void
sand_box_clear (GtkBox *box)
{
  GtkWidget *child;

  outlast_focus (GTK_WIDGET (box));
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
sand_list_box_clear (GtkListBox *box)
{
  GtkListBoxRow *row;

  outlast_focus (GTK_WIDGET (box));
  while ((row = gtk_list_box_get_row_at_index (box, 0)) != NULL)
    gtk_list_box_remove (box, GTK_WIDGET (row));
}

void
sand_flow_box_add (GtkFlowBox *box, GtkWidget *child)
{
  gtk_flow_box_append (box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", child, "focusable", FALSE, NULL));
}

void
sand_menu_add (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  g_string_replace (escaped, "_", "__", 0);
  g_menu_item_set_label (item, escaped->str);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

gboolean
sand_search_matches (const char *typed, const char *text)
{
  if (typed == NULL || *typed == '\0')
    return TRUE;
  if (text == NULL)
    return FALSE;

  g_autofree char *wanted = g_utf8_casefold (typed, -1);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_auto (GStrv) words = g_strsplit (wanted, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (folded, words[i]) == NULL)
      return !g_str_is_ascii (text) && g_str_match_string (typed, text, TRUE);
  return TRUE;
}

gboolean
sand_search_matches_piece (const char *typed, SandPiece *piece)
{
  int sought = sand_parse_piece_number (typed), number = sand_piece_get_number (piece);

  while (sought > 0 && number > sought)
    number /= 10;
  return (sought > 0 && number == sought) || sand_search_matches (typed, sand_get_name (piece));
}

void
sand_text_forget_undo (GtkWidget *widget)
{
  GtkWidget *text =
    GTK_IS_EDITABLE (widget) ? GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (widget))) : widget;
  gpointer history =
    GTK_IS_TEXT_VIEW (text) ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (text)) : text;

  g_object_set (history, "enable-undo", FALSE, NULL);
  g_object_set (history, "enable-undo", TRUE, NULL);
  gtk_widget_action_set_enabled (text, "text.undo", FALSE);
  gtk_widget_action_set_enabled (text, "text.redo", FALSE);
}
