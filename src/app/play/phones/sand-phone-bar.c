/* Who is on a phone, and the next thing that needs the umpire.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-phone-bar.h"

#include "sand-rules.h"
#include "sand-seats.h"
#include "sand-widgets.h"

struct _SandPhoneBar
{
  GtkBox parent_instance;

  GtkLabel *connected;
  GtkLabel *done;
  GtkStack *stack;
  GtkLabel *not_done;
  GtkMenuButton *all;
  GtkListBox *list;

  SandWaitingRow *next;
  SandSession *session;
  SandPhones *phones;
};

G_DEFINE_FINAL_TYPE (SandPhoneBar, sand_phone_bar, GTK_TYPE_BOX)

/* Nobody waits for the player of one figure unless that figure is up, and still in the game. */
static gboolean
is_awaited (SandPhoneBar *self, SandLink *link)
{
  const SandSeat *seat =
    sand_game_lookup_seat (sand_session_get_game (self->session), sand_link_get_id (link));
  g_autoptr (SandPrompt) prompt = NULL;

  if (!sand_link_is_connected (link) || sand_link_is_done (link))
    return FALSE;
  if (seat == NULL)
    return TRUE;

  prompt = sand_prompt_new (sand_session_get_view (self->session));
  if (seat->piece != NULL)
    return prompt->piece == seat->piece
           && sand_view_get_look (sand_session_get_view (self->session), seat->piece).condition
                != SAND_CONDITION_GONE;
  return prompt->side == NULL || prompt->side == seat->side;
}

static void
show_seats (SandPhoneBar *self)
{
  GListModel *seats = sand_server_get_seats (sand_phones_get_server (self->phones));
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *connected = NULL, *done = NULL, *not_done = NULL;
  guint n_connected = 0, n_done = 0;

  for (guint i = 0; i < g_list_model_get_n_items (seats); i++)
    {
      g_autoptr (SandLink) link = g_list_model_get_item (seats, i);

      n_connected += sand_link_is_connected (link);
      n_done += sand_link_is_done (link);
      if (is_awaited (self, link))
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", sand_link_get_name (link));
    }

  connected = sand_format (N_ ("{count} of {all} connected"), n_connected, g_list_model_get_n_items (seats));
  done = sand_format (N_ ("{count} done"), n_done);
  not_done = names->len > 0 ? sand_format (N_ ("Not done yet: {seats}"), names->str)
                            : g_strdup (n_done > 0 ? _ ("Everyone on a phone is done.")
                                                   : _ ("What a player asks of you will show here."));
  gtk_label_set_text (self->connected, connected);
  gtk_label_set_text (self->done, done);
  gtk_label_set_text (self->not_done,
                      sand_get_boolean (sand_session_get_game (self->session), KEY_OVER) ? "" : not_done);
}

static gboolean
needs_umpire (GObject *item)
{
  gboolean needed = TRUE;

  if (SAND_IS_QUEUED_REQUEST (item))
    g_object_get (item, "needs-umpire", &needed, NULL);
  return needed;
}

/* What he is reading stays until it is dealt with, so that a key never answers a newcomer. */
static GObject *
find_next (SandPhoneBar *self)
{
  GListModel *waiting = sand_phones_get_waiting (self->phones);
  GObject *next = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (waiting); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (waiting, i);

      if (needs_umpire (item) && (next == NULL || item == sand_waiting_row_get_item (self->next)))
        next = item;
    }
  return next;
}

static void
show_waiting (SandPhoneBar *self)
{
  guint n_waiting = g_list_model_get_n_items (sand_phones_get_waiting (self->phones));
  g_autofree char *all = sand_format (N_ ("Waiting ({count})"), n_waiting);
  GObject *next = find_next (self);
  gboolean looking_back = sand_phones_is_looking_back (self->phones);

  sand_waiting_row_set_item (self->next, next);
  gtk_stack_set_visible_child_name (self->stack, looking_back ? "held" : next != NULL ? "next" : "quiet");
  sand_widget_set_style (self, "needed", looking_back || next != NULL);

  gtk_menu_button_set_label (self->all, all);
  if (n_waiting == 0)
    gtk_menu_button_popdown (self->all);
  gtk_widget_set_sensitive (GTK_WIDGET (self->all), n_waiting > 0);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          n_waiting > 0 || sand_server_is_running (sand_phones_get_server (self->phones)));
}

static void
watch_items (SandPhoneBar *self, GListModel *model, guint position, guint added, GCallback update)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (model, i);

      g_signal_handlers_disconnect_by_data (item, self);
      g_signal_connect_object (item, "notify", update, self, G_CONNECT_SWAPPED);
    }
}

static void
on_seats_changed (SandPhoneBar *self, guint position, guint removed, guint added, GListModel *seats)
{
  watch_items (self, seats, position, added, G_CALLBACK (show_seats));
  show_seats (self);
}

static void
on_waiting_changed (SandPhoneBar *self, guint position, guint removed, guint added, GListModel *waiting)
{
  watch_items (self, waiting, position, added, G_CALLBACK (show_waiting));
  show_waiting (self);
}

static GtkWidget *
create_row (gpointer item, gpointer data)
{
  SandPhoneBar *self = data;
  GtkWidget *row = sand_waiting_row_new (self->session, self->phones, TRUE);

  sand_waiting_row_set_item (SAND_WAITING_ROW (row), item);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "focusable", FALSE, NULL);
}

static void
on_list_toggled (SandPhoneBar *self, GParamSpec *pspec, GtkWidget *popover)
{
  if (gtk_widget_get_visible (popover))
    gtk_list_box_bind_model (self->list, sand_phones_get_waiting (self->phones), create_row, self, NULL);
  else
    gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
}

static void
on_carry_on (SandPhoneBar *self)
{
  sand_phones_carry_on (self->phones);
}

static void
sand_phone_bar_class_init (SandPhoneBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/phone-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, connected);
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, done);
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, stack);
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, not_done);
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, all);
  gtk_widget_class_bind_template_child (widget_class, SandPhoneBar, list);
  gtk_widget_class_bind_template_callback (widget_class, on_carry_on);
  gtk_widget_class_bind_template_callback (widget_class, on_list_toggled);
}

static void
sand_phone_bar_init (SandPhoneBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_phone_bar_attach (SandPhoneBar *self, SandSession *session, SandPhones *phones)
{
  SandServer *server = sand_phones_get_server (phones);
  GListModel *seats = sand_server_get_seats (server), *waiting = sand_phones_get_waiting (phones);

  self->session = session;
  self->phones = phones;
  self->next = SAND_WAITING_ROW (sand_waiting_row_new (session, phones, FALSE));
  gtk_stack_add_named (self->stack, GTK_WIDGET (self->next), "next");

  g_signal_connect_object (seats, "items-changed", G_CALLBACK (on_seats_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (waiting, "items-changed", G_CALLBACK (on_waiting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (server, "notify::running", G_CALLBACK (show_waiting), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (phones, "notify::looking-back", G_CALLBACK (show_waiting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sand_session_get_game (session), "stepped", G_CALLBACK (show_seats), self,
                           G_CONNECT_SWAPPED);
  on_seats_changed (self, 0, 0, g_list_model_get_n_items (seats), seats);
  on_waiting_changed (self, 0, 0, g_list_model_get_n_items (waiting), waiting);
}

void
sand_phone_bar_answer (SandPhoneBar *self, const char *verb)
{
  g_autofree char *action = g_strconcat ("waiting.", verb, NULL);

  if (!sand_phones_is_looking_back (self->phones) && sand_waiting_row_get_item (self->next) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->next), action, NULL);
  else if (g_str_equal (verb, "allow"))
    sand_phones_carry_on (self->phones);
}
