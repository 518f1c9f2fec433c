/* The preview of an import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-import-dialog.h"

#include "sand-field.h"
#include "sand-import.h"
#include "sand-widgets.h"

#define MOST_COLUMNS 60
#define MOST_WORDS 20
#define MOST_PREVIEWED 40
#define MOST_PROBLEMS 8

struct _SandImportDialog
{
  AdwWindow parent_instance;

  GtkButton *confirm;
  GtkWidget *spinner, *body;
  GtkSpinButton *header;
  GtkBox *defaults, *columns, *problems;
  GtkGrid *preview;

  SandDocument *document;
  SandGame *game;
  SandImport *import;
  GCancellable *adding;
  SandProperty target; /* what a column can hold, as a choice */
};

G_DEFINE_FINAL_TYPE (SandImportDialog, sand_import_dialog, ADW_TYPE_WINDOW)

/* The preview */

static void
attach (SandImportDialog *self, const char *text, const char *style, int column, int row)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n", ' ');
  GtkWidget *label = sand_caption_new (line, style);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 30);
  gtk_label_set_width_chars (GTK_LABEL (label), (int) MIN (g_utf8_strlen (line, -1), 22));
  gtk_grid_attach (self->preview, label, column, row, 1, 1);
}

static void
preview_column (SandImportDialog *self, const SandNode *pieces, const SandProperty *target, int *column)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  gboolean used = FALSE;

  for (guint i = 0; i < MIN (sand_node_get_length (pieces), MOST_PREVIEWED); i++)
    {
      g_autoptr (SandValue) value = sand_property_read (
        target, sand_node_lookup (sand_node_get_item (pieces, i), target->name), self->game, problems);
      g_autofree char *text =
        value != NULL ? sand_property_display (target, value, self->game)
                      : g_strdup (sand_node_lookup_text (sand_node_get_item (pieces, i), target->name));

      if (text != NULL)
        attach (self, text, NULL, *column, (int) i + 1);
      used |= text != NULL;
    }
  if (used)
    attach (self, _ (target->label), "heading", (*column)++, 0);
}

static void
show_preview (SandImportDialog *self)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) pieces = sand_import_read (self->import, problems);
  g_autofree char *label =
    sand_format (NP_ ("Add {n} Piece", "Add {n} Pieces"), sand_node_get_length (pieces));
  GPtrArray *targets = sand_import_get_targets (self->import);
  const SandProperty *notes = sand_import_find_target (self->import, "notes", NULL);
  gboolean sound = sand_problems_count_errors (problems) == 0;
  int column = 0, n_shown = 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->preview)) != NULL)
    gtk_grid_remove (self->preview, gtk_widget_get_first_child (GTK_WIDGET (self->preview)));
  for (guint i = 0; i + 1 < targets->len; i++)
    if (targets->pdata[i] != notes)
      preview_column (self, pieces, targets->pdata[i], &column);
  preview_column (self, pieces, notes, &column);

  sand_box_clear (self->problems);
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      const SandProblem *problem = sand_problems_get (problems, i);
      g_autofree char *text = NULL;

      if ((!sound && problem->severity != SAND_SEVERITY_ERROR) || n_shown++ > MOST_PROBLEMS)
        continue;
      text =
        n_shown > MOST_PROBLEMS
          ? sand_format (NP_ ("There is {n} more.", "There are {n} more."),
                         (sound ? sand_problems_get_length (problems) : sand_problems_count_errors (problems))
                           - MOST_PROBLEMS)
          : sand_format (N_ ("Line {line}: {problem}"), problem->line, problem->message);
      gtk_box_append (self->problems, sand_paragraph_new (text, sound ? "warning" : "error"));
    }
  gtk_button_set_label (self->confirm, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), sound);
}

/* The mapping */

static void show_columns (SandImportDialog *self);

/* A line with a caption, and a field that remembers @datum. */
static SandField *
add_line (SandImportDialog *self,
          GtkBox *box,
          const char *caption,
          const char *detail,
          const SandProperty *property,
          GCallback edited,
          gconstpointer datum)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
            *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *field = sand_field_new (property, caption, self->game, TRUE);

  gtk_box_append (GTK_BOX (words), sand_caption_new (caption, detail != NULL ? "heading" : NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (words), sand_caption_new (detail, "dim-label"));
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (line, "property-row");
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line), field);
  gtk_box_append (box, line);
  g_object_set_data (G_OBJECT (field), "property", (gpointer) property);
  g_object_set_data (G_OBJECT (field), "datum", (gpointer) datum);
  g_signal_connect_object (field, "edited", edited, self, G_CONNECT_SWAPPED);
  return SAND_FIELD (field);
}

/* With no cell, the field is for a default. */
static void
on_value_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  const char *cell = g_object_get_data (field, "datum");
  g_autofree char *text = sand_value_to_text (value);

  if (cell != NULL)
    sand_import_set_meaning (self->import, g_object_get_data (field, "property"), cell, text);
  else
    sand_import_set_default (self->import, g_object_get_data (field, "property"),
                             value != NULL ? text : NULL);
  sand_field_set_value (SAND_FIELD (field), value);
  show_preview (self);
}

static void
on_target_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  int index = sand_value_get_choice (value);

  sand_import_set_target (self->import, GPOINTER_TO_UINT (g_object_get_data (field, "datum")),
                          index > 0 ? sand_import_get_targets (self->import)->pdata[index - 1] : NULL);
  show_columns (self);
}

static void
add_words (SandImportDialog *self, guint column, const SandProperty *target)
{
  static const SandChoice unknown = { "?", N_ ("Choose…") };
  g_autoptr (GPtrArray) cells = sand_import_dup_cells (self->import, column, MOST_WORDS);

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self->import, target, cells->pdata[i]),
                      *caption = sand_format (N_ ("“{cell}” means"), (char *) cells->pdata[i]);
      SandField *field =
        add_line (self, self->columns, caption, NULL, target, G_CALLBACK (on_value_chosen), cells->pdata[i]);
      g_autoptr (SandValue) value = NULL;

      sand_widget_set_style (gtk_widget_get_parent (GTK_WIDGET (field)), "meaning", TRUE);
      if (!sand_property_parse (target, meaning, self->game, &value, NULL))
        value = target->type == SAND_VALUE_CHOICE ? sand_value_new_choice (&unknown, 0)
                                                  : sand_value_new_text (_ (unknown.label));
      sand_field_set_value (field, value);
    }
}

static void
show_columns (SandImportDialog *self)
{
  sand_box_clear (self->columns);
  for (guint column = 0; column < MIN (sand_import_get_n_columns (self->import), MOST_COLUMNS); column++)
    {
      const SandProperty *target = sand_import_get_target (self->import, column);
      g_autoptr (GPtrArray) cells = sand_import_dup_cells (self->import, column, 3);
      g_autoptr (SandValue) chosen = NULL;
      g_autofree char *examples = NULL;
      guint index;

      g_ptr_array_add (cells, NULL);
      examples = g_strdelimit (g_strjoinv (" · ", (char **) cells->pdata), "\n", ' ');
      chosen = sand_value_new_choice (
        self->target.choices,
        g_ptr_array_find (sand_import_get_targets (self->import), target, &index) ? (int) index + 1 : 0);
      sand_field_set_value (add_line (self, self->columns, sand_import_get_heading (self->import, column),
                                      examples, &self->target, G_CALLBACK (on_target_chosen),
                                      GUINT_TO_POINTER (column)),
                            chosen);
      if (target != NULL && (target->type == SAND_VALUE_CHOICE || target->type == SAND_VALUE_SIDE))
        add_words (self, column, target);
    }
  show_preview (self);
}

static void
on_header_changed (SandImportDialog *self)
{
  if ((int) sand_import_get_header (self->import) == gtk_spin_button_get_value_as_int (self->header))
    return;
  sand_import_set_header (self->import, gtk_spin_button_get_value_as_int (self->header));
  sand_import_guess (self->import);
  show_columns (self);
}

static void
add_default (SandImportDialog *self, const char *caption, const char *name, const char *first)
{
  const SandProperty *target = sand_import_find_target (self->import, name, NULL);
  g_autoptr (SandValue) value = NULL;

  sand_property_parse (target, first, self->game, &value, NULL);
  sand_import_set_default (self->import, target, first);
  sand_field_set_value (
    add_line (self, self->defaults, caption, NULL, target, G_CALLBACK (on_value_chosen), NULL), value);
}

/* Adding */

static void
show_adding (SandImportDialog *self, gboolean adding)
{
  gtk_widget_set_visible (self->spinner, adding);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), !adding);
  gtk_widget_set_sensitive (self->body, !adding);
}

static void
on_added (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SandImportDialog *self = data;

  if (sand_document_import_finish (SAND_DOCUMENT (document), result, &error))
    gtk_window_close (GTK_WINDOW (self));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      show_adding (self, FALSE);
      sand_box_clear (self->problems);
      gtk_box_append (self->problems, sand_paragraph_new (error->message, "error"));
    }
}

static void
on_confirmed (SandImportDialog *self)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);

  show_adding (self, TRUE);
  sand_document_import_async (self->document, sand_import_read (self->import, problems), self->adding,
                              on_added, self);
}

/* Closing the dialog withdraws the pieces that are on their way. */
static void
sand_import_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (SAND_IMPORT_DIALOG (widget)->adding);
  GTK_WIDGET_CLASS (sand_import_dialog_parent_class)->unrealize (widget);
}

static void
sand_import_dialog_finalize (GObject *object)
{
  SandImportDialog *self = SAND_IMPORT_DIALOG (object);

  g_free ((gpointer) self->target.choices);
  sand_import_free (self->import);
  g_object_unref (self->adding);
  g_object_unref (self->game);
  g_object_unref (self->document);
  G_OBJECT_CLASS (sand_import_dialog_parent_class)->finalize (object);
}

static void
sand_import_dialog_class_init (SandImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_import_dialog_finalize;
  widget_class->unrealize = sand_import_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, body);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, header);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, defaults);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, problems);
  gtk_widget_class_bind_template_child (widget_class, SandImportDialog, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_header_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
sand_import_dialog_init (SandImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->adding = g_cancellable_new ();
}

GtkWindow *
sand_import_dialog_new (GtkWindow *parent, SandDocument *document, const char *text)
{
  SandImportDialog *self = g_object_new (SAND_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  GPtrArray *targets;
  SandChoice *choices;

  self->document = g_object_ref (document);
  self->game = g_object_ref (sand_document_get_game (document));
  self->import = sand_import_new (text, self->game, NULL);
  sand_import_guess (self->import);

  targets = sand_import_get_targets (self->import);
  choices = g_new0 (SandChoice, targets->len + 2);
  choices[0] = (SandChoice){ "", N_ ("Keep as a Note") };
  for (guint i = 0; i < targets->len; i++)
    choices[i + 1] =
      (SandChoice){ ((SandProperty *) targets->pdata[i])->name, ((SandProperty *) targets->pdata[i])->label };
  self->target =
    (SandProperty){ "target", .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED, .choices = choices };

  if (((SandProperty *) targets->pdata[0])->choices->name != NULL)
    {
      add_default (self, _ ("Kind, if a Row Has None"), "kind",
                   ((SandProperty *) targets->pdata[0])->choices->name);
      add_default (self, _ ("Side, if a Row Has None"), "side",
                   sand_get_id (sand_game_get_side (self->game, 0)));
    }
  gtk_spin_button_set_value (self->header, sand_import_get_header (self->import));
  show_columns (self);
  return GTK_WINDOW (self);
}
