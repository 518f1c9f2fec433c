/* Invite Players.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-invite-dialog.h"

#include "sand-invitation-printing.h"
#include "sand-link-row.h"
#include "sand-qr-code.h"
#include "sand-widgets.h"

struct _SandInviteDialog
{
  AdwWindow parent_instance;

  GtkStack *stack;
  GtkListBox *network;
  GtkLabel *trouble;
  GtkWidget *start;
  GtkWidget *print, *stop;
  GtkListBox *list;
  GtkLabel *name;
  GtkLabel *use;
  GtkDrawingArea *code;
  GtkLabel *url;
  GtkExpander *help;

  SandServer *server;
  SandView *view;
  GArray *addresses;
  GSignalGroup *link_signals;
};

G_DEFINE_FINAL_TYPE (SandInviteDialog, sand_invite_dialog, ADW_TYPE_WINDOW)

static SandLink *
get_link (SandInviteDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? sand_link_row_get_link (SAND_LINK_ROW (row)) : NULL;
}

static const char *
get_url (SandInviteDialog *self)
{
  return get_link (self) != NULL ? sand_link_get_url (get_link (self)) : NULL;
}

static void
draw_code (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  if (get_url (self) != NULL)
    sand_render_qr_code (cr, get_url (self), MIN (width, height));
}

static const char *
describe_use (SandLink *link)
{
  if (sand_link_get_side (link) != NULL)
    return _ ("Whoever scans this plays this seat, so show it to its player alone.");
  if (g_str_equal (sand_link_get_id (link), "table"))
    return _ ("For a television with a browser. It only watches, and shows no secrets.");
  return _ ("For your own phone. It sees every secret, answers the players and moves the game on.");
}

static void
show_code (SandInviteDialog *self)
{
  SandLink *link = get_link (self);

  g_signal_group_set_target (self->link_signals, link);
  sand_label_show (self->name, link != NULL ? sand_link_get_name (link) : NULL);
  sand_label_show (self->use, link != NULL ? describe_use (link) : NULL);
  sand_label_show (self->url, get_url (self));
  gtk_widget_queue_draw (GTK_WIDGET (self->code));
}

static void
show_state (SandInviteDialog *self)
{
  gboolean running, reached;

  g_object_get (self->server, "running", &running, "reached", &reached, NULL);
  gtk_stack_set_visible_child_name (self->stack, running ? "codes" : "start");
  gtk_widget_set_visible (self->print, running);
  gtk_widget_set_visible (self->stop, running);
  gtk_expander_set_label (self->help, reached ? _ ("If a Phone Cannot Connect")
                                              : _ ("No Phone Has Got Through Yet. What to Try"));
  sand_widget_set_name (self->help, gtk_expander_get_label (self->help));
}

static char *
describe_network (const SandLocalAddress *local)
{
  g_autofree char *address = g_inet_address_to_string (local->address);

  if (g_inet_address_get_is_loopback (local->address))
    return g_strdup (_ ("This Computer Only"));
  if (local->wireless)
    return sand_format (N_ ("Wi-Fi ({address})"), address);
  return g_strdup_printf ("%s (%s)", local->interface, address);
}

static const SandLocalAddress *
get_network (SandInviteDialog *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->network);

  return row != NULL ? &g_array_index (self->addresses, SandLocalAddress, gtk_list_box_row_get_index (row))
                     : NULL;
}

static void
warn_of_network (SandInviteDialog *self)
{
  gboolean reachable =
    get_network (self) != NULL && !g_inet_address_get_is_loopback (get_network (self)->address);

  sand_label_show (self->trouble,
                   reachable
                     ? NULL
                     : _ ("No phone can reach it there. For phones, join the club’s Wi-Fi or turn on a "
                          "hotspot in the system’s settings, open this again, and choose that network."));
}

static void
list_networks (SandInviteDialog *self)
{
  sand_list_box_clear (self->network);
  g_clear_pointer (&self->addresses, g_array_unref);
  self->addresses = sand_dup_local_addresses ();
  for (guint i = 0; i < self->addresses->len; i++)
    {
      const SandLocalAddress *local = &g_array_index (self->addresses, SandLocalAddress, i);
      g_autofree char *address = g_inet_address_to_string (local->address);
      g_autofree char *name = describe_network (local);
      GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", gtk_label_new (name), NULL);

      sand_widget_set_name (row, name);
      gtk_list_box_append (self->network, GTK_WIDGET (row));
      if (i == 0 || g_strcmp0 (address, sand_server_get_last_address (self->server)) == 0)
        gtk_list_box_select_row (self->network, row);
    }

  gtk_widget_set_sensitive (self->start, self->addresses->len > 0);
  warn_of_network (self);
}

static void
append_link (SandInviteDialog *self, SandLink *link, SandLink *chosen)
{
  GtkWidget *row = sand_link_row_new (link, self->view);

  gtk_list_box_append (self->list, row);
  if (link == chosen || get_link (self) == NULL)
    gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
}

static void
list_links (SandInviteDialog *self)
{
  GListModel *seats = sand_server_get_seats (self->server);
  g_autoptr (SandLink) chosen = get_link (self) != NULL ? g_object_ref (get_link (self)) : NULL;

  sand_list_box_clear (self->list);
  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (seats, i);

      append_link (self, link, chosen);
    }
  append_link (self, sand_server_lookup_link (self->server, "table"), chosen);
  append_link (self, sand_server_lookup_link (self->server, "umpire"), chosen);
}

static void
focus (SandInviteDialog *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), sand_server_is_running (self->server)
                                             ? GTK_WIDGET (gtk_list_box_get_selected_row (self->list))
                                             : self->start);
}

static void
on_start (SandInviteDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (!sand_server_start (self->server, get_network (self)->address, SAND_USUAL_PORT, &error))
    sand_label_show (self->trouble, error->message);
  focus (self);
}

static void
on_stop (SandInviteDialog *self)
{
  sand_server_stop (self->server);
  list_networks (self);
  focus (self);
}

static void
on_print (SandInviteDialog *self)
{
  sand_print_invitations (GTK_WINDOW (self), sand_server_get_seats (self->server),
                          sand_game_get_title (sand_view_get_game (self->view)));
}

static void
on_copy (SandInviteDialog *self)
{
  if (get_url (self) != NULL)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), get_url (self));
}

static void
on_revoke (SandInviteDialog *self)
{
  if (get_link (self) != NULL)
    sand_link_revoke (get_link (self));
}

static void
sand_invite_dialog_dispose (GObject *object)
{
  SandInviteDialog *self = SAND_INVITE_DIALOG (object);

  if (self->server != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->list, self);
      g_signal_handlers_disconnect_by_data (self->network, self);
    }
  g_clear_object (&self->link_signals);
  g_clear_object (&self->server);
  g_clear_object (&self->view);
  g_clear_pointer (&self->addresses, g_array_unref);

  G_OBJECT_CLASS (sand_invite_dialog_parent_class)->dispose (object);
}

static void
sand_invite_dialog_class_init (SandInviteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_invite_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/invite-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, network);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, trouble);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, start);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, print);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, use);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, code);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, url);
  gtk_widget_class_bind_template_child (widget_class, SandInviteDialog, help);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_revoke);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, show_code);
  gtk_widget_class_bind_template_callback (widget_class, warn_of_network);
}

static void
sand_invite_dialog_init (SandInviteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->code, draw_code, self, NULL);
  self->link_signals = g_signal_group_new (SAND_TYPE_LINK);
  g_signal_group_connect_swapped (self->link_signals, "notify::url", G_CALLBACK (show_code), self);
}

GtkWindow *
sand_invite_dialog_new (SandServer *server, SandView *view)
{
  SandInviteDialog *self = g_object_new (SAND_TYPE_INVITE_DIALOG, NULL);

  self->server = g_object_ref (server);
  self->view = g_object_ref (view);
  g_signal_connect_object (server, "notify", G_CALLBACK (show_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sand_server_get_seats (server), "items-changed", G_CALLBACK (list_links), self,
                           G_CONNECT_SWAPPED);
  list_networks (self);
  list_links (self);
  show_state (self);
  focus (self);
  return GTK_WINDOW (self);
}
