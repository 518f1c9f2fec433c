/* One link in the Invite Players dialog.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-link-row.h"

#include "sand-seats.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

struct _SandLinkRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkLabel *name;
  GtkLabel *state;
  GtkDropDown *mode;

  SandLink *link;
};

G_DEFINE_FINAL_TYPE (SandLinkRow, sand_link_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (SandLinkRow *self)
{
  gboolean connected = sand_link_is_connected (self->link), done = sand_link_is_done (self->link);

  gtk_label_set_text (self->name, sand_link_get_name (self->link));
  gtk_label_set_text (self->state, connected && done ? _ ("Connected, and done")
                                   : connected       ? _ ("Connected")
                                   : done            ? _ ("Done, but not connected")
                                                     : _ ("Not connected"));
  sand_widget_set_style (self->state, "success", connected);
  sand_widget_set_style (self->state, "dim-label", !connected);
  sand_widget_set_name (self, sand_link_get_name (self->link));
}

static void
sand_link_row_dispose (GObject *object)
{
  g_clear_object (&SAND_LINK_ROW (object)->link);

  G_OBJECT_CLASS (sand_link_row_parent_class)->dispose (object);
}

static void
sand_link_row_class_init (SandLinkRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_link_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/link-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandLinkRow, box);
  gtk_widget_class_bind_template_child (widget_class, SandLinkRow, name);
  gtk_widget_class_bind_template_child (widget_class, SandLinkRow, state);
  gtk_widget_class_bind_template_child (widget_class, SandLinkRow, mode);
}

static void
sand_link_row_init (SandLinkRow *self)
{
  g_autoptr (GtkStringList) modes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const SandChoice *mode = sand_link_modes; mode->name != NULL; mode++)
    gtk_string_list_append (modes, _ (mode->label));
  gtk_drop_down_set_model (self->mode, G_LIST_MODEL (modes));
}

GtkWidget *
sand_link_row_new (SandLink *link, SandView *view)
{
  SandLinkRow *self = g_object_new (SAND_TYPE_LINK_ROW, NULL);
  GtkWidget *badge = sand_badge_new (18);
  const SandSeat *seat = sand_link_get_side (link) != NULL
                           ? sand_game_lookup_seat (sand_view_get_game (view), sand_link_get_id (link))
                           : NULL;

  self->link = g_object_ref (link);
  if (seat != NULL && seat->piece != NULL)
    sand_badge_set (badge, view, seat->piece);
  else
    sand_badge_set (badge, view, sand_link_get_side (link));
  gtk_box_prepend (self->box, badge);
  gtk_widget_set_visible (GTK_WIDGET (self->mode), sand_link_get_side (link) != NULL);
  g_object_bind_property (link, "mode", self->mode, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (link, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

SandLink *
sand_link_row_get_link (SandLinkRow *self)
{
  return self->link;
}
