/* The left half of the import dialog: what was assumed of the file and its columns, to be changed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-encoding-dialog.h"
#include "sand-field.h"
#include "sand-import-dialog-private.h"
#include "sand-widgets.h"

#define MOST_COLUMNS 60
#define MOST_WORDS 30

typedef void Chosen (SandImportDialog *self, SandValue *value, GObject *field);

static const char separators[] = { ',', ';', '\t', '|', SAND_NO_SEPARATOR, '\0' };
static const SandChoice separator_choices[] = {
  { "comma", N_ ("Commas") },     { "semicolon", N_ ("Semicolons") },       { "tab", N_ ("Tabs") },
  { "bar", N_ ("Upright Bars") }, { "none", N_ ("Nothing: a Plain List") }, { 0 },
};
static const SandProperty separator_property = { "separator", .type = SAND_VALUE_CHOICE,
                                                 .flags = SAND_REQUIRED, .choices = separator_choices };
static const SandChoice unchosen = { "?", N_ ("Choose…") };

static SandGame *
get_game (SandImportDialog *self)
{
  return sand_parsed_scenario_get_game (self->parsed);
}

/* A line with a caption, and a field that remembers @datum. It takes @value. */
static GObject *
add_line (SandImportDialog *self,
          GtkBox *box,
          const char *caption,
          const char *detail,
          const SandProperty *property,
          SandValue *value,
          Chosen *chosen,
          gconstpointer datum)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6),
            *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                   "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *field = sand_field_new (property, caption, get_game (self), TRUE);
  g_autoptr (SandValue) taken = value;

  gtk_box_append (GTK_BOX (words), sand_caption_new (caption, detail != NULL ? "heading" : NULL));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (words), sand_caption_new (detail, "dim-label"));
  gtk_widget_set_valign (field, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (line, "property-row");
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (GTK_BOX (line), field);
  gtk_box_append (box, line);
  sand_field_set_value (SAND_FIELD (field), taken);
  g_object_set_data (G_OBJECT (field), "property", (gpointer) property);
  g_object_set_data (G_OBJECT (field), "datum", (gpointer) datum);
  g_signal_connect_object (field, "edited", G_CALLBACK (chosen), self, G_CONNECT_SWAPPED);
  return G_OBJECT (field);
}

/* The same for a choice among @labels, which it takes. With an @index of -1, none is chosen yet. */
static void
add_menu (SandImportDialog *self,
          GtkBox *box,
          const char *caption,
          const char *detail,
          GPtrArray *labels,
          int index,
          Chosen *chosen,
          gconstpointer datum)
{
  SandChoice *choices = g_new0 (SandChoice, labels->len + 1);
  SandProperty *property = g_new0 (SandProperty, 1);
  GObject *field;

  for (guint i = 0; i < labels->len; i++)
    choices[i] = (SandChoice){ labels->pdata[i], labels->pdata[i] };
  *property = (SandProperty){ "menu", .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED, .choices = choices };
  field =
    add_line (self, box, caption, detail, property,
              index >= 0 ? sand_value_new_choice (choices, index) : sand_value_new_choice (&unchosen, 0),
              chosen, datum);
  g_object_set_data_full (field, "labels", labels, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (field, "choices", choices, g_free);
  g_object_set_data_full (field, "menu", property, g_free);
}

static void
show_and_refresh (SandImportDialog *self)
{
  if (sand_import_find_target (self->import, "side", NULL) != NULL)
    sand_import_propose (self->import);
  sand_import_dialog_show_choices (self);
  sand_import_dialog_refresh (self);
}

/* The file */

static void
on_sheet_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  sand_import_dialog_change_sheet (self, sand_value_get_choice (value));
}

static void
on_separator_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  self->separator = separators[sand_value_get_choice (value)];
  sand_import_dialog_load (self);
}

static void
on_encoding_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  if (!self->needs_encoding)
    return;
  self->encoding = sand_encodings[sand_value_get_choice (value)].name;
  sand_import_dialog_load (self);
}

static void
on_earlier_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  sand_import_set_earlier (self->import, sand_value_get_choice (value) - 1);
  sand_import_recall (self->import);
  show_and_refresh (self);
}

static void
add_sheets (SandImportDialog *self)
{
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < sand_workbook_get_n_sheets (self->book); i++)
    {
      const SandWorksheet *sheet = sand_workbook_get_sheet (self->book, i);

      g_ptr_array_add (labels, sheet->hidden ? sand_format (N_ ("{sheet} (hidden)"), sheet->name)
                                             : g_strdup (sheet->name));
    }
  add_menu (self, self->file, _ ("Sheet"), NULL, labels, (int) sand_import_get_sheet (self->import),
            on_sheet_chosen, NULL);
}

/* Text that is sound Unicode cannot be anything else. */
static void
add_encodings (SandImportDialog *self)
{
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);
  int index = self->needs_encoding ? -1 : 0;

  if (!self->needs_encoding)
    g_ptr_array_add (labels, g_strdup (_ ("Unicode")));
  for (int i = 0; self->needs_encoding && sand_encodings[i].name != NULL; i++)
    {
      g_ptr_array_add (labels,
                       g_strdup_printf ("%s (%s)", _ (sand_encodings[i].label), sand_encodings[i].name));
      index = sand_encodings[i].name == self->encoding ? i : index;
    }
  add_menu (self, self->file, _ ("Encoding"), NULL, labels, index, on_encoding_chosen, NULL);
}

static void
add_earlier (SandImportDialog *self)
{
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (labels, g_strdup (_ ("Nothing: Add Them All")));
  for (guint i = 0; i < sand_import_count_earlier (self->import); i++)
    g_ptr_array_add (labels, sand_import_describe_earlier (self->import, i));
  add_menu (self, self->file, _ ("Updates"), NULL, labels, sand_import_get_earlier (self->import) + 1,
            on_earlier_chosen, NULL);
}

static void
show_file (SandImportDialog *self)
{
  char separator = self->book != NULL ? sand_workbook_get_separator (self->book) : '\0';
  const char *listed = strchr (separators, separator);

  sand_box_clear (self->file);
  if (self->book != NULL && *sand_workbook_get_sheet (self->book, 0)->name != '\0')
    add_sheets (self);
  if (separator != '\0')
    add_line (self, self->file, _ ("Cells Are Divided By"), NULL, &separator_property,
              listed != NULL ? sand_value_new_choice (separator_choices, (int) (listed - separators))
                             : sand_value_new_choice (&unchosen, 0),
              on_separator_chosen, NULL);
  if (self->needs_encoding || (separator != '\0' && self->path != NULL))
    add_encodings (self);
  if (self->import != NULL && sand_import_count_earlier (self->import) > 0)
    add_earlier (self);
  gtk_widget_set_visible (GTK_WIDGET (self->file),
                          gtk_widget_get_first_child (GTK_WIDGET (self->file)) != NULL);
}

/* Columns, words and defaults */

/* With no cell, the field is for a default. The same list for another side is another army. */
static void
on_value_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  const SandProperty *target = g_object_get_data (field, "property");
  const char *cell = g_object_get_data (field, "datum");
  g_autofree char *text = sand_value_to_text (value);

  if (cell != NULL)
    sand_import_set_meaning (self->import, target, cell, text);
  else
    sand_import_set_default (self->import, target, value != NULL ? text : NULL);
  if (cell == NULL && target->type == SAND_VALUE_SIDE && value != NULL)
    {
      sand_import_set_earlier (self->import, sand_import_find_earlier (self->import, NULL, text));
      show_file (self);
    }
  sand_field_set_value (SAND_FIELD (field), value);
  sand_import_dialog_refresh (self);
}

static void
on_target_chosen (SandImportDialog *self, SandValue *value, GObject *field)
{
  int index = sand_value_get_choice (value);

  sand_import_set_target (self->import, GPOINTER_TO_UINT (g_object_get_data (field, "datum")),
                          index > 0 ? sand_import_get_targets (self->import)->pdata[index - 1] : NULL);
  show_and_refresh (self);
}

static SandValue *
new_value (SandImportDialog *self, const SandProperty *target, const char *text)
{
  SandValue *value = NULL;

  if (sand_property_parse (target, text != NULL ? text : "", get_game (self), &value, NULL))
    return value;
  return target->type == SAND_VALUE_CHOICE ? sand_value_new_choice (&unchosen, 0)
                                           : sand_value_new_text (_ (unchosen.label));
}

GPtrArray *
sand_import_dialog_dup_words (SandImportDialog *self, guint column, gboolean known)
{
  const SandProperty *target = sand_import_get_target (self->import, column);
  gboolean worded = target != NULL && (target->type == SAND_VALUE_CHOICE || target->type == SAND_VALUE_SIDE);
  GPtrArray *cells = sand_import_dup_cells (self->import, column, worded ? MOST_WORDS : 0);

  for (guint i = cells->len; i-- > 0;)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self->import, target, cells->pdata[i]);
      g_autoptr (SandValue) value = NULL;

      if ((*meaning == '\0' || sand_property_parse (target, meaning, get_game (self), &value, NULL)) != known)
        g_ptr_array_remove_index (cells, i);
    }
  return cells;
}

/* Takes @cells. */
static void
add_words (SandImportDialog *self, GtkBox *box, GPtrArray *cells, const SandProperty *target)
{
  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self->import, target, cells->pdata[i]),
                      *caption = sand_format (N_ ("“{cell}” means"), (char *) cells->pdata[i]);
      GObject *field = add_line (self, box, caption, NULL, target, new_value (self, target, meaning),
                                 on_value_chosen, cells->pdata[i]);

      sand_widget_set_style (gtk_widget_get_parent (GTK_WIDGET (field)), "meaning", box == self->columns);
    }
  g_ptr_array_unref (cells);
}

static void
add_column (SandImportDialog *self, guint column)
{
  const SandProperty *target = sand_import_get_target (self->import, column);
  GPtrArray *targets = sand_import_get_targets (self->import), *labels;
  g_autoptr (GPtrArray) cells = sand_import_dup_cells (self->import, column, 3);
  g_autofree char *examples = NULL;
  guint index;

  if (cells->len == 0)
    return;
  g_ptr_array_add (cells, NULL);
  examples = g_strdelimit (g_strjoinv (" · ", (char **) cells->pdata), "\n", ' ');
  labels = g_ptr_array_new ();
  g_ptr_array_add (labels, N_ ("Keep as a Note"));
  for (guint i = 0; i < targets->len; i++)
    g_ptr_array_add (labels, (gpointer) ((SandProperty *) targets->pdata[i])->label);
  add_menu (self, self->columns, sand_import_get_heading (self->import, column), examples, labels,
            g_ptr_array_find (targets, target, &index) ? (int) index + 1 : 0, on_target_chosen,
            GUINT_TO_POINTER (column));
  add_words (self, self->columns, sand_import_dialog_dup_words (self, column, TRUE), target);

  /* Those that are still to be explained go where they are seen without scrolling. */
  add_words (self, self->defaults, sand_import_dialog_dup_words (self, column, FALSE), target);
}

static void
add_default (SandImportDialog *self, const char *caption, const SandProperty *target)
{
  add_line (self, self->defaults, caption, NULL, target,
            new_value (self, target, sand_import_get_default (self->import, target)), on_value_chosen, NULL);
}

void
sand_import_dialog_show_choices (SandImportDialog *self)
{
  const SandProperty *side =
    self->import != NULL ? sand_import_find_target (self->import, "side", NULL) : NULL;

  show_file (self);
  sand_box_clear (self->defaults);
  sand_box_clear (self->columns);
  gtk_widget_set_visible (self->reading, side != NULL);
  if (side == NULL)
    return;

  self->showing = TRUE;
  gtk_spin_button_set_value (self->men, sand_import_get_men_per_figure (self->import));
  gtk_switch_set_active (self->kinds_from_names, sand_import_get_kinds_from_names (self->import));
  gtk_widget_set_visible (self->men_row, sand_import_counts_men (self->import));
  self->showing = FALSE;
  sand_import_set_removes (self->import, gtk_switch_get_active (self->removes));
  sand_import_set_adds_leaders (self->import, gtk_switch_get_active (self->leaders));

  add_words (self, self->defaults, sand_import_dup_armies (self->import, MOST_WORDS), side);
  add_default (self, _ ("Side, if a Row Has None"), side);
  add_default (self, _ ("Kind, if a Row Has None"), sand_import_get_targets (self->import)->pdata[0]);
  for (guint column = 0; column < MIN (sand_import_get_n_columns (self->import), MOST_COLUMNS); column++)
    add_column (self, column);
}

static void
on_header_changed (SandImportDialog *self)
{
  if (self->showing)
    return;
  sand_import_set_header (self->import, gtk_spin_button_get_value_as_int (self->header));
  show_and_refresh (self);
}

static void
on_setting_changed (SandImportDialog *self)
{
  if (self->showing)
    return;
  if (sand_import_counts_men (self->import))
    sand_import_set_men_per_figure (self->import, gtk_spin_button_get_value (self->men));
  sand_import_set_kinds_from_names (self->import, gtk_switch_get_active (self->kinds_from_names));
  sand_import_set_removes (self->import, gtk_switch_get_active (self->removes));
  sand_import_set_adds_leaders (self->import, gtk_switch_get_active (self->leaders));
  sand_import_dialog_refresh (self);
}

void
sand_import_dialog_init_choices (SandImportDialog *self)
{
  g_signal_connect_object (self->header, "value-changed", G_CALLBACK (on_header_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->men, "value-changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->kinds_from_names, "notify::active", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->leaders, "notify::active", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->removes, "notify::active", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
}
