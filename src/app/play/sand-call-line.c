/* The typed line.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-call-line.h"

#include "sand-call-reading.h"
#include "sand-settings.h"
#include "sand-widgets.h"

struct _SandCallLine
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkLabel *action;
  SandCallReading *reading;
  GtkLabel *left_out;
  GtkLabel *objection;
  GtkLabel *hint;
  GtkWidget *formation;
  GtkWidget *allow;
  GtkButton *confirm;

  SandSession *session;
  gboolean for_formation; /* since it met an objection that way, until the line is changed */
  SandCall *call;
  SandVerdict *verdict; /* NULL while it has no request, or only names pieces */
};

G_DEFINE_FINAL_TYPE (SandCallLine, sand_call_line, GTK_TYPE_BOX)

static gboolean
meets (SandCallLine *self, SandVerdictType type)
{
  return self->call->error == NULL && self->verdict != NULL && self->verdict->type == type;
}

/* Most words are wrong until they are finished, so the last is not faulted before a space or Enter. */
static const char *
get_complaint (SandCallLine *self, gboolean finished)
{
  if (self->call->error != NULL)
    return finished || g_str_has_suffix (gtk_editable_get_text (self->entry), " ")
             ? self->call->error->message
             : NULL;
  return meets (self, SAND_VERDICT_OBJECTION) || meets (self, SAND_VERDICT_ERROR) ? self->verdict->message
                                                                                  : NULL;
}

static gboolean
could_be_for_formation (SandCallLine *self)
{
  return self->call->pieces->len == 1 && sand_has (SAND_PIECE (self->call->pieces->pdata[0]), KEY_GROUP)
         && (self->call->only_names
             || (self->call->request != NULL
                 && sand_action_can_be_together (sand_request_get_action (self->call->request))));
}

static void
show_buttons (SandCallLine *self)
{
  const char *label = self->call->only_names                ? _ ("Select")
                      : meets (self, SAND_VERDICT_ROLL)     ? _ ("Roll")
                      : meets (self, SAND_VERDICT_QUESTION) ? _ ("Open the Form")
                                                            : _ ("Confirm");

  gtk_button_set_label (self->confirm, label);
  gtk_widget_set_visible (GTK_WIDGET (self->confirm), !meets (self, SAND_VERDICT_OBJECTION));
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm),
                            self->call->error == NULL && self->call->pieces->len > 0);
  gtk_widget_set_visible (self->allow, meets (self, SAND_VERDICT_OBJECTION));
  gtk_widget_set_visible (self->formation, could_be_for_formation (self));
}

static void
read_line (SandCallLine *self, gboolean finished)
{
  g_autofree char *left_out = NULL;
  g_autofree char *hint = NULL;
  SandRequest *request;

  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_clear_pointer (&self->call, sand_call_free);
  self->call = sand_call_new (sand_session_get_view (self->session), gtk_editable_get_text (self->entry),
                              self->for_formation);
  request = self->call->request;
  if (request != NULL && !self->call->only_names)
    self->verdict = sand_request_preview (request);

  left_out = self->call->only_names ? NULL : sand_describe_left_out (self->call->left_out);
  hint = sand_call_dup_hint (self->call, self->verdict);
  sand_label_show (self->action, request != NULL ? _ (sand_request_get_action (request)->label) : NULL);
  sand_call_reading_show (self->reading, self->call, self->verdict);
  sand_label_show (self->left_out, left_out);
  sand_label_show (self->objection, get_complaint (self, finished));
  sand_widget_set_style (self->objection, "nonsense", !meets (self, SAND_VERDICT_OBJECTION));
  gtk_label_set_text (self->hint, hint);
  show_buttons (self);
}

static void
on_changed (SandCallLine *self)
{
  self->for_formation = FALSE;
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    read_line (self, FALSE);
}

static void
on_stepped (SandCallLine *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    read_line (self, FALSE);
}

static gboolean
has_typed_dice (const SandVerdict *verdict)
{
  for (guint i = 0; i < verdict->n_settled; i++)
    {
      const SandRoll *roll = g_array_index (verdict->step->lines, SandLine, i).roll;

      if (roll != NULL && roll->typed)
        return TRUE;
    }
  return FALSE;
}

/* Whoever has begun with real dice is asked for the rest, and no default stands for a decision unseen. */
static gboolean
needs_form (const SandCall *call, const SandVerdict *verdict)
{
  return (verdict->type == SAND_VERDICT_ROLL && has_typed_dice (verdict) && sand_settings_ask_for_dice ())
         || (call->n_words == 0 && (sand_request_get_action (call->request)->flags & SAND_ACTION_DECIDES));
}

static void
take (SandCallLine *self)
{
  g_autoptr (SandCall) call = g_steal_pointer (&self->call);
  g_autoptr (SandVerdict) verdict = g_steal_pointer (&self->verdict);
  g_autoptr (GPtrArray) actors =
    call->only_names ? g_ptr_array_ref (call->pieces) : sand_request_dup_actors (call->request);
  g_autofree char *left_out = call->only_names ? NULL : sand_describe_left_out (call->left_out);

  sand_call_line_dismiss (self);
  if (call->only_names && actors->len == 1)
    sand_session_choose (self->session, actors->pdata[0]);
  else
    sand_session_select_pieces (self->session, actors);

  if (left_out != NULL)
    sand_session_notify (self->session, left_out);
  if (verdict != NULL && needs_form (call, verdict))
    sand_session_unfold (self->session, call->request);
  else if (verdict != NULL)
    sand_session_perform (self->session, call->request);
}

static void
on_confirm (SandCallLine *self)
{
  read_line (self, TRUE);
  if (self->call->pieces->len == 0 && self->call->error == NULL)
    sand_call_line_dismiss (self);
  else if (get_complaint (self, TRUE) == NULL)
    take (self);
  else
    {
      /* The next call replaces it, and an arrow key keeps it to be mended. */
      gtk_editable_select_region (self->entry, 0, -1);
      gtk_widget_error_bell (GTK_WIDGET (self));
    }
}

static void
on_allow (SandCallLine *self)
{
  sand_request_set_forced (self->call->request, TRUE);
  g_clear_pointer (&self->verdict, sand_verdict_free);
  self->verdict = sand_request_preview (self->call->request);
  take (self);
}

static void
formation_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SAND_CALL_LINE (widget)->for_formation = TRUE;
  on_confirm (SAND_CALL_LINE (widget));
}

static void
sand_call_line_dispose (GObject *object)
{
  SandCallLine *self = SAND_CALL_LINE (object);

  g_clear_pointer (&self->verdict, sand_verdict_free);
  g_clear_pointer (&self->call, sand_call_free);

  G_OBJECT_CLASS (sand_call_line_parent_class)->dispose (object);
}

static void
sand_call_line_class_init (SandCallLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_call_line_dispose;

  gtk_widget_class_install_action (widget_class, "line.formation", NULL, formation_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK, "line.formation", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, GDK_SHIFT_MASK, "line.formation",
                                       NULL);

  g_type_ensure (SAND_TYPE_CALL_READING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/call-line.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, entry);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, action);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, reading);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, left_out);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, objection);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, hint);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, formation);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, allow);
  gtk_widget_class_bind_template_child (widget_class, SandCallLine, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_allow);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm);
}

static void
sand_call_line_init (SandCallLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_call_line_attach (SandCallLine *self, SandSession *session)
{
  self->session = session;
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
}

void
sand_call_line_begin (SandCallLine *self, const char *text)
{
  SandPendingAction *pending = sand_session_get_pending (self->session);
  int position = -1;

  if (pending != NULL && sand_pending_action_get_verdict (pending)->leftovers != NULL)
    sand_session_cancel (self->session);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_editable_insert_text (self->entry, text, -1, &position);
  gtk_editable_set_position (self->entry, -1);
  if (*text == '\0')
    read_line (self, FALSE);
}

gboolean
sand_call_line_resume (SandCallLine *self, guint key)
{
  char text[8] = "";

  if (!gtk_widget_get_visible (GTK_WIDGET (self)) || gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL
      || !g_unichar_isprint (gdk_keyval_to_unicode (key)))
    return FALSE;

  g_unichar_to_utf8 (gdk_keyval_to_unicode (key), text);
  sand_call_line_begin (self, text);
  return TRUE;
}

gboolean
sand_call_line_dismiss (SandCallLine *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;

  gtk_widget_activate_action (GTK_WIDGET (self), "play.rest", NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_editable_set_text (self->entry, "");
  return TRUE;
}
