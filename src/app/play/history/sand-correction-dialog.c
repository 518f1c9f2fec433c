/* Correcting a step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-correction-dialog.h"

#include "sand-correction-doubt-card.h"
#include "sand-correction-rolls.h"
#include "sand-property-row.h"
#include "sand-widgets.h"
#include "sand-working.h"

struct _SandCorrectionDialog
{
  AdwWindow parent_instance;

  GtkLabel *was;
  GtkCheckButton *drop;
  GtkWidget *amending;
  GtkBox *facts;
  SandCorrectionRolls *rolls;
  SandCorrectionDoubtCard *doubt;
  GtkWidget *outcome;
  GtkLabel *now;
  GtkLabel *heading;
  SandWorking *differences;
  GtkLabel *later;
  GtkButton *keep;

  SandCorrection *correction;
  GHashTable *rows; /* from a SandProperty to its row */
  gboolean edited;
  guint n_updates;
};

G_DEFINE_FINAL_TYPE (SandCorrectionDialog, sand_correction_dialog, ADW_TYPE_WINDOW)

static void update (SandCorrectionDialog *self);

static void
on_edited (SandCorrectionDialog *self)
{
  self->edited = TRUE;
  update (self);
}

/* Once the facts are right, the next thing to say is what the dice showed, or else Correct. */
static void
move_focus_on (SandCorrectionDialog *self)
{
  if (!sand_correction_rolls_focus_doubt (self->rolls) && !gtk_widget_grab_focus (GTK_WIDGET (self->doubt)))
    gtk_widget_grab_focus (GTK_WIDGET (self->keep));
}

static void
on_fact_edited (SandCorrectionDialog *self, SandValue *value, SandPropertyRow *row)
{
  gboolean being_left = sand_field_is_being_left (sand_property_row_get_field (row));

  sand_correction_set_fact (self->correction, sand_correction_get_index (self->correction),
                            sand_property_row_get_property (row)->name, sand_value_to_node (value));
  on_edited (self);
  if (!being_left)
    move_focus_on (self);
}

static void
on_doubt_settled (SandCorrectionDialog *self)
{
  update (self);
  move_focus_on (self);
}

static void
on_drop_toggled (SandCorrectionDialog *self)
{
  sand_correction_set_dropped (self->correction, sand_correction_get_index (self->correction),
                               gtk_check_button_get_active (self->drop));
  update (self);
  if (gtk_check_button_get_active (self->drop))
    move_focus_on (self);
}

/* Rows stay once they are made, so that none goes from under the focus. */
static void
show_facts (SandCorrectionDialog *self, GArray *facts)
{
  for (guint i = 0; i < facts->len; i++)
    {
      const SandFact *fact = &g_array_index (facts, SandFact, i);
      GtkWidget *row = g_hash_table_lookup (self->rows, fact->property);

      if (row == NULL)
        {
          row = sand_property_row_new (fact->property, sand_correction_get_game (self->correction), TRUE);
          g_signal_connect_object (row, "edited", G_CALLBACK (on_fact_edited), self, G_CONNECT_SWAPPED);
          g_hash_table_insert (self->rows, (gpointer) fact->property, row);
          gtk_box_append (self->facts, row);
        }
      sand_property_row_set_value (SAND_PROPERTY_ROW (row), fact->value);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->facts), g_hash_table_size (self->rows) > 0);
}

static void
show_outcome (SandCorrectionDialog *self, const SandCorrectionPreview *preview)
{
  g_autofree char *headline = preview->amended != NULL ? sand_step_dup_headline (preview->amended) : NULL;
  g_autofree char *now = headline != NULL && g_strcmp0 (headline, gtk_label_get_text (self->was)) != 0
                           ? sand_format (N_ ("It becomes: {headline}"), headline)
                           : NULL;
  g_autofree char *later =
    sand_format (NP_ ("{n} later step is kept.", "{n} later steps are kept."), preview->n_later);

  sand_label_show (self->now, now);
  gtk_label_set_text (self->heading, sand_step_has_news (preview->notice)
                                       ? _ ("Change on the Table")
                                       : _ ("Nothing Changes on the Table"));
  sand_working_show (self->differences, preview->notice, G_MAXUINT, SAND_ALL_LINES);
  sand_label_show (self->later, preview->n_later > 0 ? later : NULL);
}

static void
update (SandCorrectionDialog *self)
{
  const SandCorrectionPreview *preview = sand_correction_preview (self->correction);
  gboolean dropping = gtk_check_button_get_active (self->drop);
  gboolean begun = self->edited || dropping, ready = begun && preview->doubts->len == 0;

  self->n_updates++;
  gtk_widget_set_visible (self->amending, !dropping);
  show_facts (self, preview->facts);
  sand_correction_rolls_show (self->rolls, self->correction);
  sand_correction_doubt_card_show (self->doubt, begun ? self->correction : NULL);

  gtk_widget_set_visible (self->outcome, ready);
  if (ready)
    show_outcome (self, preview);
  gtk_button_set_label (self->keep, dropping ? _ ("_Drop") : _ ("C_orrect"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->keep), ready);
}

/* A fact that has only just been typed changes the preview, which must be seen first. */
static void
on_keep (SandCorrectionDialog *self)
{
  g_autoptr (SandCorrection) correction = g_object_ref (self->correction);
  guint n_updates = self->n_updates;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->facts)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (!sand_field_flush (sand_property_row_get_field (SAND_PROPERTY_ROW (row))))
      return;

  if (n_updates == self->n_updates && gtk_widget_get_sensitive (GTK_WIDGET (self->keep)))
    sand_correction_keep (correction, NULL);
  else
    move_focus_on (self);
}

/* Whether by this correction or by anything else, the preview is out of date. */
static void
on_history_moved (SandCorrectionDialog *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    g_signal_handlers_disconnect_by_data (row, self);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
sand_correction_dialog_finalize (GObject *object)
{
  SandCorrectionDialog *self = SAND_CORRECTION_DIALOG (object);

  g_clear_object (&self->correction);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (sand_correction_dialog_parent_class)->finalize (object);
}

static void
sand_correction_dialog_class_init (SandCorrectionDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_correction_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (SAND_TYPE_CORRECTION_ROLLS);
  g_type_ensure (SAND_TYPE_CORRECTION_DOUBT_CARD);
  g_type_ensure (SAND_TYPE_WORKING);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/correction-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, was);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, drop);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, amending);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, facts);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, rolls);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, doubt);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, now);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, differences);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, later);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionDialog, keep);
  gtk_widget_class_bind_template_callback (widget_class, on_doubt_settled);
  gtk_widget_class_bind_template_callback (widget_class, on_drop_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
}

static void
sand_correction_dialog_init (SandCorrectionDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_hash_table_new (NULL, NULL);
}

GtkWindow *
sand_correction_dialog_new (SandGame *game, guint index, gboolean dropping)
{
  SandHistory *history = sand_game_get_history (game);
  g_autofree char *title = sand_format (N_ ("Correct Step {number}"), index + 1);
  g_autofree char *headline = sand_step_dup_headline (sand_history_get_step (history, index));
  SandCorrectionDialog *self = g_object_new (SAND_TYPE_CORRECTION_DIALOG, "title", title, NULL);

  self->correction = sand_correction_new (game, index);
  sand_correction_read_single_dice_as_faces (self->correction);
  /* The preview says where it has, and nothing is kept until that has been seen. */
  sand_correction_throw_own_rolls (self->correction);
  g_signal_connect_object (history, "moved", G_CALLBACK (on_history_moved), self, G_CONNECT_SWAPPED);

  gtk_label_set_text (self->was, headline);
  if (dropping)
    gtk_check_button_set_active (self->drop, TRUE);
  else
    update (self);

  return GTK_WINDOW (self);
}
