/* The rolls of a step that is being corrected.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-correction-rolls.h"

#include "sand-widgets.h"

/* An army's sheet has hundreds of rolls. With more than this, the umpire searches for the one. */
#define MOST_ROWS 12

typedef struct
{
  SandCorrectionRolls *owner;
  char *key;
  GtkWidget *box;
  GtkLabel *purpose;
  GtkLabel *dice;
  GtkWidget *entry;
  GtkWidget *throw;
} Row;

struct _SandCorrectionRolls
{
  GtkBox parent_instance;

  GtkWidget *search;
  GtkBox *list;
  GtkLabel *rest;

  SandCorrection *correction;
  GHashTable *rows; /* from a roll's key to its Row */
  Row *doubted;
};

G_DEFINE_FINAL_TYPE (SandCorrectionRolls, sand_correction_rolls, GTK_TYPE_BOX)

enum
{
  EDITED,
  ACTIVATE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
on_typed (GtkEditable *entry, Row *row)
{
  SandCorrection *correction = row->owner->correction;
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  sand_correction_type_roll (correction, sand_correction_get_index (correction), row->key, text);
  g_signal_emit (row->owner, signals[EDITED], 0);
}

static void
on_throw (GtkButton *button, Row *row)
{
  SandCorrection *correction = row->owner->correction;

  sand_correction_throw_roll (correction, sand_correction_get_index (correction), row->key);
  gtk_widget_grab_focus (row->entry);
  g_signal_emit (row->owner, signals[EDITED], 0);
}

static void
on_activate (SandCorrectionRolls *self)
{
  g_signal_emit (self, signals[ACTIVATE], 0);
}

static void
free_row (gpointer data)
{
  g_free (((Row *) data)->key);
  g_free (data);
}

static Row *
add_row (SandCorrectionRolls *self, const char *key)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/sandtable/ui/correction-roll.ui");
  Row *row = g_new (Row, 1);

  *row = (Row){ self,
                g_strdup (key),
                GTK_WIDGET (gtk_builder_get_object (builder, "box")),
                GTK_LABEL (gtk_builder_get_object (builder, "purpose")),
                GTK_LABEL (gtk_builder_get_object (builder, "dice")),
                GTK_WIDGET (gtk_builder_get_object (builder, "entry")),
                GTK_WIDGET (gtk_builder_get_object (builder, "throw")) };
  g_signal_connect (row->entry, "changed", G_CALLBACK (on_typed), row);
  g_signal_connect_swapped (row->entry, "activate", G_CALLBACK (on_activate), self);
  g_signal_connect (row->throw, "clicked", G_CALLBACK (on_throw), row);
  g_hash_table_insert (self->rows, row->key, row);
  gtk_box_append (self->list, row->box);
  return row;
}

static const SandDoubt *
find_doubt (GArray *doubts, const SandRoll *roll)
{
  for (guint i = 0; i < doubts->len; i++)
    if (g_array_index (doubts, SandDoubt, i).roll == roll)
      return &g_array_index (doubts, SandDoubt, i);

  return NULL;
}

static void
show_row (Row *row, const SandRoll *roll, const char *name, const SandDoubt *doubt)
{
  g_autofree char *dice = sand_dice_describe (&roll->dice);
  g_autofree char *result = sand_dice_describe_result (&roll->dice, roll->result);
  g_autofree char *was = doubt != NULL && doubt->earlier != NULL ? sand_roll_describe (doubt->earlier) : NULL;
  g_autofree char *asked = was != NULL ? sand_format (N_ ("Now {dice}. It was {earlier}."), dice, was) : NULL;

  gtk_label_set_text (row->purpose, name);
  gtk_label_set_text (row->dice, asked != NULL ? asked : dice);
  gtk_entry_set_placeholder_text (GTK_ENTRY (row->entry),
                                  doubt != NULL ? sand_dice_get_prompt (&roll->dice) : result);
  sand_widget_set_name (row->entry, name);
  sand_widget_set_style (row->box, "objection", doubt != NULL);
  gtk_widget_set_visible (row->throw, doubt != NULL);
  gtk_widget_set_visible (row->box, TRUE);
}

static gboolean
has_text (Row *row)
{
  return row != NULL && *gtk_editable_get_text (GTK_EDITABLE (row->entry)) != '\0';
}

/* A row that was typed in stays in sight, whatever is searched for. */
static void
show_rows (SandCorrectionRolls *self, const SandCorrectionPreview *preview)
{
  const char *sought = gtk_editable_get_text (GTK_EDITABLE (self->search));
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  g_autofree char *rest = NULL;
  guint n_rolls = 0;
  GHashTableIter iter;
  Row *row;

  for (guint i = 0; i < preview->amended->lines->len; i++)
    {
      const SandRoll *roll = g_array_index (preview->amended->lines, SandLine, i).roll;
      g_autofree char *name = roll != NULL ? sand_roll_dup_name (roll) : NULL;
      const SandDoubt *doubt = roll != NULL ? find_doubt (preview->doubts, roll) : NULL;

      if (roll == NULL)
        continue;

      n_rolls++;
      row = g_hash_table_lookup (self->rows, roll->key);
      if (doubt == NULL && !has_text (row)
          && (g_hash_table_size (shown) >= MOST_ROWS || !sand_search_matches (sought, name)))
        continue;

      row = row != NULL ? row : add_row (self, roll->key);
      show_row (row, roll, name, doubt);
      g_hash_table_add (shown, row);
      if (doubt != NULL && self->doubted == NULL)
        self->doubted = row;
    }

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &row))
    gtk_widget_set_visible (row->box, g_hash_table_contains (shown, row));

  rest = sand_format (NP_ ("Search to see the {n} other roll.", "Search to see the {n} other rolls."),
                      n_rolls - g_hash_table_size (shown));
  sand_label_show (self->rest, n_rolls > g_hash_table_size (shown) ? rest : NULL);
  gtk_widget_set_visible (self->search, n_rolls > MOST_ROWS);
  gtk_widget_set_visible (GTK_WIDGET (self), n_rolls > 0);
}

static void
on_searched (SandCorrectionRolls *self)
{
  sand_correction_rolls_show (self, self->correction);
}

static void
sand_correction_rolls_finalize (GObject *object)
{
  SandCorrectionRolls *self = SAND_CORRECTION_ROLLS (object);

  g_clear_object (&self->correction);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (sand_correction_rolls_parent_class)->finalize (object);
}

static void
sand_correction_rolls_class_init (SandCorrectionRollsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_correction_rolls_finalize;

  signals[EDITED] = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[ACTIVATE] = g_signal_new ("activate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/correction-rolls.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionRolls, search);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionRolls, list);
  gtk_widget_class_bind_template_child (widget_class, SandCorrectionRolls, rest);
  gtk_widget_class_bind_template_callback (widget_class, on_searched);
}

static void
sand_correction_rolls_init (SandCorrectionRolls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_row);
}

void
sand_correction_rolls_show (SandCorrectionRolls *self, SandCorrection *correction)
{
  const SandCorrectionPreview *preview = sand_correction_preview (correction);

  g_set_object (&self->correction, correction);
  self->doubted = NULL;

  /* While what is typed makes nonsense of the step, the rows stay for it to be put right. */
  if (preview->amended != NULL)
    show_rows (self, preview);
}

gboolean
sand_correction_rolls_focus_doubt (SandCorrectionRolls *self)
{
  return self->doubted != NULL && gtk_widget_grab_focus (self->doubted->entry);
}
