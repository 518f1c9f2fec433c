/* Asking about one step that a correction has put in doubt.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-correction-doubt-card.h"

#include "sand-property-row.h"
#include "sand-widgets.h"

struct _SandCorrectionDoubtCard
{
  GtkBox parent_instance;

  GtkLabel *message;
  AdwBin *fact;
  GtkWidget *entry;
  GtkLabel *fault;
  GtkWidget *throw;
  GtkWidget *allow;
  GtkWidget *drop;
  GtkLabel *more;

  SandCorrection *correction;
};

G_DEFINE_FINAL_TYPE (SandCorrectionDoubtCard, sand_correction_doubt_card, GTK_TYPE_BOX)

static guint settled_signal;

static const SandDoubt *
get_doubt (SandCorrectionDoubtCard *self)
{
  GArray *doubts = self->correction != NULL ? sand_correction_preview (self->correction)->doubts : NULL;

  return doubts != NULL && doubts->len > 0 ? &g_array_index (doubts, SandDoubt, 0) : NULL;
}

/* A result that will not do is taken back, so that the question stays. */
static void
on_entered (SandCorrectionDoubtCard *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));
  g_autofree char *key = g_strdup (get_doubt (self)->roll->key);
  guint index = get_doubt (self)->index;
  const SandDoubt *next;

  sand_correction_type_roll (self->correction, index, key, text);
  next = get_doubt (self);
  if (next == NULL || next->index != index || next->type != SAND_DOUBT_NONSENSE)
    {
      g_signal_emit (self, settled_signal, 0);
      return;
    }

  sand_label_show (self->fault, next->message);
  sand_correction_type_roll (self->correction, index, key, NULL);
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
on_fact_edited (SandCorrectionDoubtCard *self, SandValue *value, SandPropertyRow *row)
{
  /* The row is replaced while it is still telling of the edit. */
  g_autoptr (SandPropertyRow) held = g_object_ref (row);

  g_signal_handlers_disconnect_by_data (held, self);
  sand_correction_set_fact (self->correction, get_doubt (self)->index,
                            sand_property_row_get_property (held)->name, sand_value_to_node (value));
  g_signal_emit (self, settled_signal, 0);
}

static void
on_clicked (SandCorrectionDoubtCard *self, GtkWidget *button)
{
  const SandDoubt *doubt = get_doubt (self);

  if (button == self->throw)
    sand_correction_throw_roll (self->correction, doubt->index, doubt->roll->key);
  else if (button == self->allow)
    sand_correction_allow (self->correction, doubt->index);
  else
    sand_correction_set_dropped (self->correction, doubt->index, TRUE);

  g_signal_emit (self, settled_signal, 0);
}

/* Neither allowing nor dropping is a thing to do by a stray Enter. */
static gboolean
sand_correction_doubt_card_grab_focus (GtkWidget *widget)
{
  SandCorrectionDoubtCard *self = SAND_CORRECTION_DOUBT_CARD (widget);
  GtkWidget *fact = adw_bin_get_child (self->fact);

  if (!gtk_widget_get_visible (widget))
    return FALSE;
  if (fact != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (sand_property_row_get_field (SAND_PROPERTY_ROW (fact))));

  return gtk_widget_get_visible (self->entry) && gtk_widget_grab_focus (self->entry);
}

static void
sand_correction_doubt_card_finalize (GObject *object)
{
  g_clear_object (&SAND_CORRECTION_DOUBT_CARD (object)->correction);

  G_OBJECT_CLASS (sand_correction_doubt_card_parent_class)->finalize (object);
}

static void
sand_correction_doubt_card_class_init (SandCorrectionDoubtCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_correction_doubt_card_finalize;
  widget_class->grab_focus = sand_correction_doubt_card_grab_focus;

  settled_signal = g_signal_new ("settled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/correction-doubt-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, message);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, fact);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, entry);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, fault);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, throw);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, allow);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, drop);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDoubtCard, more);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
}

static void
sand_correction_doubt_card_init (SandCorrectionDoubtCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
ask_for_fact (SandCorrectionDoubtCard *self, const SandArgument *argument)
{
  GtkWidget *row = NULL;

  if (adw_bin_get_child (self->fact) != NULL)
    g_signal_handlers_disconnect_by_data (adw_bin_get_child (self->fact), self);
  if (argument != NULL)
    {
      row = sand_property_row_new (&argument->property, sand_correction_get_game (self->correction), TRUE);
      g_signal_connect_object (row, "edited", G_CALLBACK (on_fact_edited), self, G_CONNECT_SWAPPED);
    }

  adw_bin_set_child (self->fact, row);
  gtk_widget_set_visible (GTK_WIDGET (self->fact), row != NULL);
}

void
sand_correction_doubt_card_show (SandCorrectionDoubtCard *self, SandCorrection *correction)
{
  g_autofree char *more = NULL;
  const SandDoubt *doubt;
  gboolean is_later;
  guint n_more;

  g_set_object (&self->correction, correction);
  doubt = get_doubt (self);
  is_later = doubt != NULL && doubt->index > sand_correction_get_index (correction);
  ask_for_fact (self, doubt != NULL ? doubt->argument : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), doubt != NULL && (is_later || doubt->type != SAND_DOUBT_DICE));
  if (doubt == NULL)
    return;

  n_more = sand_correction_preview (correction)->doubts->len - 1;
  more = sand_format (NP_ ("There may be {n} more question.", "There may be {n} more questions."), n_more);
  gtk_label_set_text (self->message, doubt->message);
  sand_label_show (self->fault, NULL);
  sand_label_show (self->more, n_more > 0 && is_later ? more : NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  if (doubt->roll != NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), sand_dice_get_prompt (&doubt->roll->dice));
  gtk_widget_set_visible (self->entry, doubt->type == SAND_DOUBT_DICE);
  gtk_widget_set_visible (self->throw, doubt->type == SAND_DOUBT_DICE);
  gtk_widget_set_visible (self->allow, doubt->type == SAND_DOUBT_OBJECTION);
  gtk_widget_set_visible (self->drop, is_later);
}
