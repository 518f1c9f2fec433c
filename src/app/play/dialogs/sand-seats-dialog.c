/* The list of seats.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-seats-dialog.h"

#include "sand-seat-actions.h"
#include "sand-seat-command.h"
#include "sand-seating.h"
#include "sand-small-drawings.h"
#include "sand-widgets.h"

typedef struct
{
  const SandSeat *seat;
  GtkListBoxRow *row;
  GtkEditable *name;
  GtkLabel *count;
  GtkWidget *remove;
  gboolean typed; /* in, since its name was last shown */
} Row;

struct _SandSeatsDialog
{
  AdwWindow parent_instance;

  GtkListBox *list;
  SandSeatCommand *command;

  SandSession *session;
  GPtrArray *rows;
  const SandSeat *chosen;
  gboolean showing;
  guint refreshing; /* an idle source */
};

G_DEFINE_FINAL_TYPE (SandSeatsDialog, sand_seats_dialog, ADW_TYPE_WINDOW)

static SandGame *
get_game (SandSeatsDialog *self)
{
  return sand_session_get_game (self->session);
}

static Row *
get_row (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)), "row");
}

static SandRequest *
request_new (SandSeatsDialog *self, const SandAction *action, const SandSeat *seat)
{
  SandRequest *request = sand_request_new (get_game (self), action);

  sand_request_set (request, ARG_SEAT, sand_value_new_text (seat->id));
  return request;
}

static void
commit_name (SandSeatsDialog *self, Row *row)
{
  g_autofree char *name = row->typed ? g_strstrip (g_strdup (gtk_editable_get_text (row->name))) : NULL;
  g_autoptr (SandRequest) request = NULL;

  row->typed = FALSE;
  if (name == NULL || sand_game_lookup_seat (get_game (self), row->seat->id) == NULL)
    return;

  if (*name == '\0' || g_str_equal (name, row->seat->name))
    {
      gtk_editable_set_text (row->name, row->seat->name);
      row->typed = FALSE;
      return;
    }

  request = request_new (self, &sand_rename_seat_action, row->seat);
  sand_request_set (request, ARG_NAME, sand_value_new_text (name));
  sand_session_perform (self->session, request);
}

static void
commit_names (SandSeatsDialog *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    commit_name (self, self->rows->pdata[i]);
}

static void
on_name_changed (SandSeatsDialog *self, GtkWidget *entry)
{
  get_row (entry)->typed = !self->showing;
}

/* Enter goes on to the next seat, so that a table of players is named in one run. */
static void
on_name_activate (SandSeatsDialog *self, GtkWidget *entry)
{
  guint next = gtk_list_box_row_get_index (get_row (entry)->row) + 1;

  commit_names (self);
  if (next < self->rows->len)
    gtk_widget_grab_focus (GTK_WIDGET (((Row *) self->rows->pdata[next])->name));
}

static void
on_focus_changed (SandSeatsDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (self->showing || self->rows == NULL)
    return;

  commit_names (self);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->list))
      && gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX_ROW) != NULL)
    gtk_list_box_select_row (self->list, get_row (focus)->row);
}

static void
on_row_selected (SandSeatsDialog *self, GtkListBoxRow *row)
{
  if (row == NULL || self->rows == NULL)
    return;

  self->chosen = get_row (row)->seat;
  sand_seat_command_show (self->command, self->chosen);
}

static void
on_remove_clicked (SandSeatsDialog *self, GtkWidget *button)
{
  g_autoptr (SandRequest) request = request_new (self, &sand_remove_seat_action, get_row (button)->seat);

  commit_names (self);
  sand_session_perform (self->session, request);
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *side)
{
  SandSeatsDialog *self = SAND_SEATS_DIALOG (widget);
  g_autoptr (SandRequest) request = sand_request_new (get_game (self), &sand_add_seat_action);
  g_autofree char *id = sand_game_dup_free_seat_id (get_game (self), "player");
  g_autofree char *name = sand_format (N_ ("Player {number}"), self->rows->len + 1);

  commit_names (self);
  sand_request_set (request, ARG_ID, sand_value_new_text (id));
  sand_request_set (request, ARG_NAME, sand_value_new_text (name));
  sand_request_set (request, ARG_SIDE, sand_value_new_text (g_variant_get_string (side, NULL)));
  sand_session_perform (self->session, request);
  self->chosen = sand_game_lookup_seat (get_game (self), id);
}

static void
find_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_window_set_focus (GTK_WINDOW (widget), NULL);
  gtk_widget_child_focus (GTK_WIDGET (SAND_SEATS_DIALOG (widget)->command), GTK_DIR_TAB_FORWARD);
}

/* It takes back only what this dialog can do, and never a step of the battle behind it. */
static void
undo_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandSeatsDialog *self = SAND_SEATS_DIALOG (widget);
  SandHistory *history = sand_game_get_history (get_game (self));
  SandStep *last;

  commit_names (self);
  last = sand_history_peek_undo (history);
  if (last != NULL
      && sand_action_changes_seats (
        sand_rules_lookup_action (sand_game_get_rules (get_game (self)), last->action)))
    sand_history_undo (history);
}

static GtkWidget *
heading_new (SandSeatsDialog *self, SandSide *side)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *badge = sand_badge_new (18), *title = sand_caption_new (sand_get_name (side), "heading");
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add a Seat"), "has-frame", FALSE, NULL);
  g_autofree char *name = sand_format (N_ ("Add a Seat: {side}"), side);

  sand_badge_set (badge, sand_session_get_view (self->session), side);
  gtk_widget_set_hexpand (title, TRUE);
  sand_widget_set_name (add, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (add), "s", sand_get_id (side));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "seats.add");
  gtk_widget_add_css_class (box, "side");
  gtk_box_append (GTK_BOX (box), badge);
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), add);
  return box;
}

static void
update_heading (GtkListBoxRow *row, GtkListBoxRow *before, gpointer dialog)
{
  SandSide *side = get_row (row)->seat->side;

  if (before != NULL && get_row (before)->seat->side == side)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, heading_new (dialog, side));
}

static void
append_row (SandSeatsDialog *self, const SandSeat *seat)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  Row *row = g_new0 (Row, 1);

  row->seat = seat;
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
  row->name = g_object_new (GTK_TYPE_ENTRY, "hexpand", TRUE, "enable-undo", FALSE, NULL);
  row->count = g_object_new (GTK_TYPE_LABEL, "width-chars", 9, "xalign", 1.0, "css-classes",
                             (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  row->remove = sand_icon_button_new ("sand-delete-symbolic", NULL);
  g_signal_connect_object (row->name, "changed", G_CALLBACK (on_name_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row->name, "activate", G_CALLBACK (on_name_activate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row->remove, "clicked", G_CALLBACK (on_remove_clicked), self, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (row->row), "row", row, g_free);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->name));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row->count));
  gtk_box_append (GTK_BOX (box), row->remove);
  g_ptr_array_add (self->rows, row);
  gtk_list_box_append (self->list, GTK_WIDGET (row->row));
}

static void
show_row (Row *row, guint n_pieces)
{
  const SandSeat *seat = row->seat;
  g_autofree char *count = sand_format (NP_ ("{n} piece", "{n} pieces"), n_pieces);
  g_autofree char *name = sand_format (N_ ("Name of {seat}"), seat->name);
  g_autofree char *remove = sand_format (N_ ("Remove {seat}"), seat->name);

  if (!row->typed && !g_str_equal (gtk_editable_get_text (row->name), seat->name))
    gtk_editable_set_text (row->name, seat->name);
  gtk_label_set_text (row->count, count);
  sand_widget_set_name (row->row, seat->name);
  sand_widget_set_name (row->name, name);
  sand_widget_set_name (row->remove, remove);
  gtk_widget_set_tooltip_text (row->remove, remove);
  gtk_widget_set_sensitive (row->remove,
                            seat->piece == NULL && !g_str_equal (seat->id, sand_get_id (seat->side)));
}

static gboolean
lists (SandSeatsDialog *self, GPtrArray *seats)
{
  for (guint i = 0; i < MIN (seats->len, self->rows->len); i++)
    if (((Row *) self->rows->pdata[i])->seat != seats->pdata[i])
      return FALSE;

  return seats->len == self->rows->len;
}

/* The focus stays with the chosen seat, unless it is among what that commands. */
static void
relist (SandSeatsDialog *self, GPtrArray *seats)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean focused = focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->command));
  guint place = 0;
  Row *chosen;

  if (focused)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_ptr_array_set_size (self->rows, 0);
  gtk_list_box_set_header_func (self->list, NULL, NULL, NULL);
  sand_list_box_clear (self->list);
  for (guint i = 0; i < seats->len; i++)
    append_row (self, seats->pdata[i]);
  gtk_list_box_set_header_func (self->list, update_heading, self, NULL);

  g_ptr_array_find (seats, self->chosen, &place);
  chosen = self->rows->pdata[place];
  gtk_editable_set_text (chosen->name, chosen->seat->name);
  gtk_list_box_select_row (self->list, chosen->row);
  if (focused)
    gtk_widget_grab_focus (GTK_WIDGET (chosen->name));
}

static gboolean
refresh (gpointer data)
{
  SandSeatsDialog *self = data;
  SandGame *game = get_game (self);
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (sand_session_get_view (self->session));
  g_autofree guint *counts = g_new0 (guint, sand_game_get_seats (game)->len);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      const SandSeat *seat = sand_piece_get_seat (sand_game_get_piece (game, i));

      if (seat != NULL)
        counts[seat->index]++;
    }

  self->refreshing = 0;
  self->showing = TRUE;
  if (!lists (self, seats))
    relist (self, seats);
  for (guint i = 0; i < seats->len; i++)
    show_row (self->rows->pdata[i], counts[((SandSeat *) seats->pdata[i])->index]);
  self->showing = FALSE;
  sand_seat_command_show (self->command, self->chosen);
  return G_SOURCE_REMOVE;
}

/* A step may come from the very row that it does away with. */
static void
on_stepped (SandSeatsDialog *self)
{
  if (self->refreshing == 0 && self->rows != NULL)
    self->refreshing = g_idle_add_full (G_PRIORITY_HIGH, refresh, self, NULL);
}

static gboolean
sand_seats_dialog_close_request (GtkWindow *window)
{
  commit_names (SAND_SEATS_DIALOG (window));

  return GTK_WINDOW_CLASS (sand_seats_dialog_parent_class)->close_request (window);
}

static void
sand_seats_dialog_dispose (GObject *object)
{
  SandSeatsDialog *self = SAND_SEATS_DIALOG (object);

  if (self->rows != NULL)
    gtk_list_box_set_header_func (self->list, NULL, NULL, NULL);
  g_clear_handle_id (&self->refreshing, g_source_remove);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_seats_dialog_parent_class)->dispose (object);
}

static void
sand_seats_dialog_class_init (SandSeatsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_seats_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = sand_seats_dialog_close_request;

  gtk_widget_class_install_action (widget_class, "seats.add", "s", add_cb);
  gtk_widget_class_install_action (widget_class, "seats.find", NULL, find_cb);
  gtk_widget_class_install_action (widget_class, "seats.undo", NULL, undo_cb);

  g_type_ensure (SAND_TYPE_SEAT_COMMAND);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/seats-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSeatsDialog, list);
  gtk_widget_class_bind_template_child (widget_class, SandSeatsDialog, command);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
sand_seats_dialog_init (SandSeatsDialog *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sand_seats_dialog_new (SandSession *session)
{
  g_return_val_if_fail (SAND_IS_SESSION (session), NULL);

  SandSeatsDialog *self = g_object_new (SAND_TYPE_SEATS_DIALOG, NULL);
  GPtrArray *selection = sand_session_get_selection (session);

  self->session = g_object_ref (session);
  self->chosen = selection->len > 0 ? sand_piece_get_seat (selection->pdata[0]) : NULL;
  sand_seat_command_attach (self->command, session);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  refresh (self);

  return GTK_WINDOW (self);
}
