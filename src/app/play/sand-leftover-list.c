/* The list of what is left undone.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-leftover-list.h"

#include "sand-widgets.h"

/* Of the list, so that the form's buttons stay in sight beneath it. */
#define MOST_HEIGHT 260

struct _SandLeftoverList
{
  GtkBox parent_instance;

  GtkBox *items;
};

G_DEFINE_FINAL_TYPE (SandLeftoverList, sand_leftover_list, GTK_TYPE_BOX)

static gboolean
on_link (GtkWidget *label, const char *id)
{
  return gtk_widget_activate_action (label, "play.choose", "s", id);
}

/* One label, since a large battle may leave hundreds. */
static GtkWidget *
links_new (GPtrArray *pieces)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  GtkWidget *label = sand_paragraph_new (NULL, "pieces");

  for (guint i = 0; i < pieces->len; i++)
    {
      g_autofree char *name = sand_piece_dup_numbered_name (pieces->pdata[i]);
      g_autofree char *link = g_markup_printf_escaped ("%s<a href=\"%s\">%s</a>", i > 0 ? "\n" : "",
                                                       sand_get_id (pieces->pdata[i]), name);

      g_string_append (markup, link);
    }
  gtk_label_set_markup (GTK_LABEL (label), markup->str);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static void
sand_leftover_list_class_init (SandLeftoverListClass *klass)
{
}

static void
sand_leftover_list_init (SandLeftoverList *self)
{
  GtkWidget *scroller;

  self->items = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "leftovers");
  scroller =
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->items, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "max-content-height", MOST_HEIGHT, "propagate-natural-height", TRUE, "overlay-scrolling",
                  FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  sand_widget_set_name (scroller, _ ("Left Undone"));
  gtk_box_append (GTK_BOX (self), scroller);
}

gboolean
sand_leftover_list_show (SandLeftoverList *self, const SandVerdict *verdict)
{
  guint n_unlisted = 0;

  sand_box_clear (self->items);
  gtk_widget_set_visible (GTK_WIDGET (self), verdict->leftovers != NULL);
  if (verdict->leftovers == NULL)
    return FALSE;

  for (guint i = 0; i < verdict->step->lines->len; i++)
    n_unlisted += g_array_index (verdict->step->lines, SandLine, i).type == SAND_LINE_OBJECTION;
  for (guint i = 0; i < verdict->leftovers->len; i++)
    {
      const SandLeftover *leftover = &g_array_index (verdict->leftovers, SandLeftover, i);

      gtk_box_append (self->items, sand_paragraph_new (
                                     leftover->text, leftover->n_objections > 0 ? "objection" : "reminder"));
      if (leftover->pieces->len > 0)
        gtk_box_append (self->items, links_new (leftover->pieces));
      n_unlisted -= leftover->n_objections;
    }
  return verdict->type == SAND_VERDICT_OBJECTION && n_unlisted == 0;
}
