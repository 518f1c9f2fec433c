/* One thing from a phone that waits for the umpire.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-waiting-row.h"

#include "sand-asker.h"
#include "sand-widgets.h"

struct _SandWaitingRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *reason;
  GtkEditable *refusal;
  GtkButton *allow, *change, *refuse;

  SandSession *session;
  SandPhones *phones;
  gboolean in_list;
  GObject *item;
  GSignalGroup *request_signals;
};

G_DEFINE_FINAL_TYPE (SandWaitingRow, sand_waiting_row, GTK_TYPE_BOX)

/* With a NULL @label there is no such button. */
static void
offer (SandWaitingRow *self, GtkButton *button, const char *label, const char *key)
{
  g_autofree char *keyed = label != NULL ? g_strdup_printf ("%s (%s)", label, key) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), gtk_actionable_get_action_name (GTK_ACTIONABLE (button)),
                                 label != NULL);
  if (label != NULL)
    gtk_button_set_label (button, self->in_list ? label : keyed);
}

static void
show_words (SandWaitingRow *self, const char *title, const char *reason)
{
  g_autofree char *line = g_strdelimit (g_strdup (reason != NULL ? reason : ""), "\r\n", ' ');

  gtk_label_set_text (self->title, title);
  sand_label_show (self->reason, self->in_list ? reason : line);
}

static void
show_request (SandWaitingRow *self)
{
  g_autofree char *from = NULL, *title = NULL, *reason = NULL, *waiting_for = NULL, *heading = NULL;
  gboolean can_allow;

  g_object_get (self->item, "from", &from, "title", &title, "reason", &reason, "waiting-for", &waiting_for,
                "can-allow", &can_allow, NULL);
  heading = g_strjoin (" · ", from, title, NULL);
  if (waiting_for != NULL)
    {
      g_autofree char *what = reason;

      reason = sand_format (N_ ("Waiting for {seat}: {what}"), waiting_for, what);
    }

  show_words (self, heading, reason);
  offer (self, self->allow, !can_allow ? NULL : waiting_for != NULL ? _ ("Roll") : _ ("Allow"), "F8");
  offer (self, self->change, _ ("Change…"), "F6");
  offer (self, self->refuse, _ ("Refuse"), "F3");
}

/* A note's words are in its headline. A referral's lines say what was asked, and what stood in its way. */
static void
show_step (SandWaitingRow *self, SandStep *step)
{
  const char *giver = sand_step_get_giver_name (step, sand_session_get_game (self->session));
  g_autofree char *title = sand_step_is_referral (step) ? sand_step_dup_headline (step)
                                                        : sand_format (N_ ("A note from {seat}"), giver);
  g_autoptr (GString) words = g_string_new (sand_node_lookup_text (step->arguments, "text"));

  for (guint i = 0; sand_step_is_referral (step) && i < step->lines->len; i++)
    {
      g_autofree char *line = sand_line_translate (&g_array_index (step->lines, SandLine, i));

      g_string_append_printf (words, "%s%s", i > 0 ? " · " : "", line);
    }

  show_words (self, title, words->str);
  offer (self, self->allow, C_ ("a note that has been", "Read"), "F8");
  offer (self, self->change, _ ("Reply…"), "F6");
  offer (self, self->refuse, NULL, NULL);
}

/* The row may have gone by the time that a button has done its work. */
static void
allow_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandWaitingRow *self = SAND_WAITING_ROW (widget);
  SandSession *session = self->session;
  g_autoptr (GObject) item = g_object_ref (self->item);
  g_autoptr (GError) error = NULL;

  if (SAND_IS_STEP (item))
    sand_phones_mark_read (self->phones, SAND_STEP (item));
  else if (!sand_queued_request_allow (SAND_QUEUED_REQUEST (item), &error))
    sand_session_notify (session, error->message);
}

static SandRequest *
dup_reply (SandSession *session, SandStep *step, GError **error)
{
  g_autofree char *seat = g_strconcat ("seat=", step->giver, NULL);

  return sand_request_new_from_words (sand_session_get_game (session), (const char *[]){ "note", seat, NULL },
                                      error);
}

/* A queued request that is being changed in the umpire's form. It lasts as long as the pending action. */
typedef struct
{
  SandSession *session;
  SandPendingAction *pending;
  GObject *request;
} Change;

static void
free_change (gpointer data, GClosure *closure)
{
  g_object_unref (((Change *) data)->request);
  g_free (data);
}

/* Once the player has withdrawn it, or it is answered elsewhere, the form must not take it as well. */
static void
on_waiting_changed (GListModel *waiting, guint position, guint removed, guint added, const Change *change)
{
  for (guint i = 0; i < g_list_model_get_n_items (waiting); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (waiting, i);

      if (item == change->request)
        return;
    }

  if (!sand_pending_action_is_being_taken (change->pending))
    sand_session_discard (change->session, change->pending);
}

static void
watch_change (SandSession *session, SandPhones *phones, GObject *request)
{
  Change *change = g_new (Change, 1);
  GClosure *closure = g_cclosure_new (G_CALLBACK (on_waiting_changed), change, free_change);

  *change = (Change){ session, sand_session_get_pending (session), g_object_ref (request) };
  g_object_watch_closure (G_OBJECT (change->pending), closure);
  g_signal_connect_closure (sand_phones_get_waiting (phones), "items-changed", closure, FALSE);
}

static void
change_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandWaitingRow *self = SAND_WAITING_ROW (widget);
  SandSession *session = self->session;
  SandPhones *phones = self->phones;
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);
  g_autoptr (GObject) item = g_object_ref (self->item);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandRequest) request = SAND_IS_STEP (item)
                                      ? dup_reply (session, SAND_STEP (item), &error)
                                      : sand_queued_request_dup_request (SAND_QUEUED_REQUEST (item), &error);

  if (request == NULL)
    {
      sand_session_notify (session, error->message);
      return;
    }

  if (SAND_IS_STEP (item))
    sand_phones_mark_read (phones, SAND_STEP (item));
  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  sand_session_unfold (session, request);
  if (SAND_IS_QUEUED_REQUEST (item))
    watch_change (session, phones, item);
}

static void
refuse_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SandWaitingRow *self = SAND_WAITING_ROW (widget);
  g_autofree char *reason = g_strstrip (g_strdup (gtk_editable_get_text (self->refusal)));
  g_autoptr (GObject) item = g_object_ref (self->item);

  sand_queued_request_refuse (SAND_QUEUED_REQUEST (item), *reason != '\0' ? reason : NULL);
}

static void
on_refusal_entered (SandWaitingRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "waiting.refuse", NULL);
}

static void
sand_waiting_row_dispose (GObject *object)
{
  SandWaitingRow *self = SAND_WAITING_ROW (object);

  g_clear_object (&self->request_signals);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (sand_waiting_row_parent_class)->dispose (object);
}

static void
sand_waiting_row_class_init (SandWaitingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_waiting_row_dispose;

  gtk_widget_class_install_action (widget_class, "waiting.allow", NULL, allow_cb);
  gtk_widget_class_install_action (widget_class, "waiting.change", NULL, change_cb);
  gtk_widget_class_install_action (widget_class, "waiting.refuse", NULL, refuse_cb);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/waiting-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, title);
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, reason);
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, refusal);
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, allow);
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, change);
  gtk_widget_class_bind_template_child (widget_class, SandWaitingRow, refuse);
  gtk_widget_class_bind_template_callback (widget_class, on_refusal_entered);
}

static void
sand_waiting_row_init (SandWaitingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->request_signals = g_signal_group_new (SAND_TYPE_QUEUED_REQUEST);
  g_signal_group_connect_swapped (self->request_signals, "notify", G_CALLBACK (show_request), self);
}

GtkWidget *
sand_waiting_row_new (SandSession *session, SandPhones *phones, gboolean in_list)
{
  SandWaitingRow *self = g_object_new (SAND_TYPE_WAITING_ROW, NULL);

  self->session = session;
  self->phones = phones;
  self->in_list = in_list;
  if (in_list)
    {
      g_object_set (self->title, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
      g_object_set (self->reason, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
    }
  return GTK_WIDGET (self);
}

void
sand_waiting_row_set_item (SandWaitingRow *self, GObject *item)
{
  if (!g_set_object (&self->item, item))
    return;

  g_signal_group_set_target (self->request_signals, SAND_IS_QUEUED_REQUEST (item) ? item : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), self->in_list && SAND_IS_QUEUED_REQUEST (item));
  if (SAND_IS_QUEUED_REQUEST (item))
    show_request (self);
  else if (item != NULL)
    show_step (self, SAND_STEP (item));
}

GObject *
sand_waiting_row_get_item (SandWaitingRow *self)
{
  return self->item;
}
