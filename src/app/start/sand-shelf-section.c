/* One group of cards on the start page.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-shelf-section.h"

#include <glib/gi18n.h>

#include "sand-widgets.h"

#define CARDS_AT_A_TIME 24

struct _SandShelfSection
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkWidget *empty_bin;
  GtkFlowBox *cards;
  GtkWidget *more;

  SandGroup group;
  char *typed;
  guint limit, n_added; /* by the page, and by its own button */
  GtkFilterListModel *matching;
  GtkSliceListModel *shown;
};

G_DEFINE_FINAL_TYPE (SandShelfSection, sand_shelf_section, GTK_TYPE_BOX)

static const char *const headings[SAND_N_GROUPS] = {
  [SAND_GROUP_IN_PLAY] = N_ ("Continue"),
  [SAND_GROUP_OWN] = N_ ("Your Scenarios"),
  [SAND_GROUP_SHORT] = N_ ("New Games in Under an Hour"),
  [SAND_GROUP_EVENING] = N_ ("New Games for an Evening"),
  [SAND_GROUP_LONG] = N_ ("Long Games and Campaigns"),
  [SAND_GROUP_FINISHED] = N_ ("Finished"),
  [SAND_GROUP_BIN] = N_ ("In the Bin"),
};

static gboolean
belongs (gpointer item, gpointer section)
{
  SandShelfSection *self = section;

  return sand_shelf_item_get_group (item) == self->group && sand_shelf_item_matches (item, self->typed);
}

static GtkWidget *
cell_new (gpointer item, gpointer data)
{
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", sand_game_card_new (item), "focusable", FALSE, NULL);
}

static void
on_counted (SandShelfSection *self)
{
  guint count = sand_shelf_section_count (self);

  gtk_widget_set_visible (GTK_WIDGET (self), count > 0 && self->limit > 0);
  gtk_widget_set_visible (self->more, count > self->limit + self->n_added);
}

static void
on_more_clicked (SandShelfSection *self)
{
  guint first = self->limit + self->n_added;

  self->n_added += CARDS_AT_A_TIME;
  gtk_slice_list_model_set_size (self->shown, self->limit + self->n_added);
  gtk_widget_grab_focus (GTK_WIDGET (sand_shelf_section_get_card (self, first)));
  on_counted (self);
}

static void
sand_shelf_section_dispose (GObject *object)
{
  SandShelfSection *self = SAND_SHELF_SECTION (object);

  if (self->matching != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->matching, self);
      gtk_filter_list_model_set_model (self->matching, NULL);
    }
  g_clear_object (&self->shown);
  g_clear_object (&self->matching);
  g_clear_pointer (&self->typed, g_free);

  G_OBJECT_CLASS (sand_shelf_section_parent_class)->dispose (object);
}

static void
sand_shelf_section_class_init (SandShelfSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_shelf_section_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/shelf-section.ui");
  gtk_widget_class_bind_template_child (widget_class, SandShelfSection, heading);
  gtk_widget_class_bind_template_child (widget_class, SandShelfSection, empty_bin);
  gtk_widget_class_bind_template_child (widget_class, SandShelfSection, cards);
  gtk_widget_class_bind_template_child (widget_class, SandShelfSection, more);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
}

static void
sand_shelf_section_init (SandShelfSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->typed = g_strdup ("");
}

SandShelfSection *
sand_shelf_section_new (GListModel *items, SandGroup group)
{
  SandShelfSection *self = g_object_new (SAND_TYPE_SHELF_SECTION, NULL);

  self->group = group;
  self->matching = gtk_filter_list_model_new (g_object_ref (items),
                                              GTK_FILTER (gtk_custom_filter_new (belongs, self, NULL)));
  self->shown = gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (self->matching)), 0, 0);
  g_signal_connect_swapped (self->matching, "items-changed", G_CALLBACK (on_counted), self);

  gtk_label_set_text (self->heading, _ (headings[group]));
  sand_widget_set_name (self->cards, _ (headings[group]));
  gtk_widget_set_visible (self->empty_bin, group == SAND_GROUP_BIN);
  gtk_flow_box_set_max_children_per_line (self->cards, sand_group_is_shipped (group) ? 4 : 3);
  gtk_flow_box_set_min_children_per_line (self->cards, 3);
  gtk_flow_box_bind_model (self->cards, G_LIST_MODEL (self->shown), cell_new, NULL, NULL);
  return self;
}

void
sand_shelf_section_update (SandShelfSection *self, const char *typed, guint limit)
{
  if (limit != self->limit || !g_str_equal (typed, self->typed))
    self->n_added = 0;
  g_free (self->typed);
  self->typed = g_strdup (typed);
  self->limit = limit;

  gtk_slice_list_model_set_size (self->shown,
                                 MIN (limit + self->n_added, gtk_slice_list_model_get_size (self->shown)));
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matching), GTK_FILTER_CHANGE_DIFFERENT);
  gtk_slice_list_model_set_size (self->shown, limit + self->n_added);
  on_counted (self);
}

guint
sand_shelf_section_count (SandShelfSection *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->matching));
}

SandGameCard *
sand_shelf_section_get_card (SandShelfSection *self, guint position)
{
  GtkFlowBoxChild *cell =
    position <= G_MAXINT ? gtk_flow_box_get_child_at_index (self->cards, (int) position) : NULL;

  return cell != NULL ? SAND_GAME_CARD (gtk_flow_box_child_get_child (cell)) : NULL;
}

guint
sand_shelf_section_find (SandShelfSection *self, SandShelfItem *item)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->shown)); i++)
    {
      g_autoptr (SandShelfItem) shown = g_list_model_get_item (G_LIST_MODEL (self->shown), i);

      if (shown == item)
        return i;
    }
  return G_MAXUINT;
}
