/* A row for each side, with what it has recorded.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-side-list.h"

#include "sand-widgets.h"

struct _SandSideList
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (SandSideList, sand_side_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void
on_clicked (SandSideList *self, GObject *row)
{
  g_autoptr (SandSide) side = g_object_ref (g_object_get_data (row, "side"));

  g_signal_emit (self, chosen_signal, 0, side);
}

static void
append_row (SandSideList *self, SandSide *side, const char *text, gboolean current)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE, "focus-on-click", FALSE,
                                 "tooltip-text", text, NULL);
  GtkWidget *words = sand_caption_new (text != NULL ? text : _ ("Nothing yet"), "caption");

  sand_widget_set_style (words, "dim-label", text == NULL);
  gtk_box_append (GTK_BOX (lines), sand_caption_new (sand_get_name (side), "caption-heading"));
  gtk_box_append (GTK_BOX (lines), words);
  sand_widget_set_name (row, sand_get_name (side));
  sand_widget_set_style (row, "current", current);
  g_object_set_data_full (G_OBJECT (row), "side", g_object_ref (side), g_object_unref);
  g_signal_connect_object (row, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self), row);
}

static void
sand_side_list_class_init (SandSideListClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, SAND_TYPE_SIDE);
}

static void
sand_side_list_init (SandSideList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "side-list");
}

void
sand_side_list_show (SandSideList *self, SandRequest *request)
{
  const SandTextKey *records = sand_request_get_action (request)->records;
  SandGame *game = sand_request_get_game (request);

  sand_box_clear (GTK_BOX (self));
  gtk_widget_set_visible (GTK_WIDGET (self), records != NULL);
  for (guint i = 0; records != NULL && i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      append_row (self, side, sand_get_text (side, records),
                  g_strcmp0 (sand_get_id (side), sand_value_get_text (sand_request_get (request, ARG_SIDE)))
                    == 0);
    }
}
