/* The question of a file's encoding.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-encoding-dialog.h"

#include "sand-scenario-picture.h"

#define MOST_LINES 100
#define MOST_CHARACTERS 400

const SandChoice sand_encodings[] = {
  { "Windows-1252", N_ ("Western European") },
  { "ISO-8859-15", N_ ("Western European") },
  { "Macintosh", N_ ("Western European") },
  { "CP850", N_ ("Western European") },
  { "Windows-1250", N_ ("Central European") },
  { "ISO-8859-2", N_ ("Central European") },
  { "Windows-1251", N_ ("Cyrillic") },
  { "KOI8-R", N_ ("Cyrillic") },
  { "Windows-1253", N_ ("Greek") },
  { "Windows-1254", N_ ("Turkish") },
  { "Windows-1255", N_ ("Hebrew") },
  { "Windows-1256", N_ ("Arabic") },
  { "Windows-1257", N_ ("Baltic") },
  { "Windows-1258", N_ ("Vietnamese") },
  { "Windows-874", N_ ("Thai") },
  { "CP932", N_ ("Japanese") },
  { "GB18030", N_ ("Simplified Chinese") },
  { "Big5", N_ ("Traditional Chinese") },
  { "CP949", N_ ("Korean") },
  { "UTF-16LE", N_ ("Unicode") },
  { "UTF-16BE", N_ ("Unicode") },
  { 0 },
};

struct _SandEncodingDialog
{
  AdwWindow parent_instance;

  GtkWidget *confirm;
  GtkLabel *question, *preview;
  GtkListBox *choices;

  GBytes *bytes;
  char *name, *source;
  const char *encoding;
  SandEncodingChosen chosen;
};

G_DEFINE_FINAL_TYPE (SandEncodingDialog, sand_encoding_dialog, ADW_TYPE_WINDOW)

/* The lines that can differ from one encoding to another, or else the first few. */
static char *
dup_telling_lines (const char *text)
{
  GString *lines = g_string_new (NULL);
  gboolean any = g_str_is_ascii (text);

  for (guint number = 1, count = 0; *text != '\0' && count < MOST_LINES; number++)
    {
      gsize length = strcspn (text, "\n");
      g_autofree char *line = g_strstrip (g_strndup (text, length));

      if (any || !g_str_is_ascii (line))
        {
          g_autofree char *start =
            g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MOST_CHARACTERS));

          g_string_append_printf (lines, "%s%4u  %s", count++ > 0 ? "\n" : "", number, start);
        }
      text += length + (text[length] != '\0');
    }

  return g_string_free (lines, FALSE);
}

static void
on_row_selected (SandEncodingDialog *self, GtkListBoxRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL, *lines = NULL;

  if (row == NULL)
    return;

  self->encoding = sand_encodings[gtk_list_box_row_get_index (row)].name;
  text = sand_text_decode (self->bytes, self->name, self->encoding, &error);
  lines = text != NULL ? dup_telling_lines (text) : NULL;
  gtk_label_set_text (self->preview, text != NULL ? lines : error->message);
  gtk_widget_set_sensitive (self->confirm, text != NULL);
}

static void
on_confirmed (SandEncodingDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (SandEncodingDialog) kept = g_object_ref (self);

  if (!gtk_widget_get_sensitive (self->confirm))
    return;

  gtk_window_destroy (GTK_WINDOW (self));
  kept->chosen (parent, kept->source, kept->encoding);
}

static void
sand_encoding_dialog_finalize (GObject *object)
{
  SandEncodingDialog *self = SAND_ENCODING_DIALOG (object);

  g_bytes_unref (self->bytes);
  g_free (self->name);
  g_free (self->source);

  G_OBJECT_CLASS (sand_encoding_dialog_parent_class)->finalize (object);
}

static void
sand_encoding_dialog_class_init (SandEncodingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_encoding_dialog_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/encoding-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SandEncodingDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, SandEncodingDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, SandEncodingDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, SandEncodingDialog, question);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
sand_encoding_dialog_init (SandEncodingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; sand_encodings[i].name != NULL; i++)
    {
      g_autofree char *title =
        g_strdup_printf ("%s (%s)", _ (sand_encodings[i].label), sand_encodings[i].name);

      gtk_list_box_append (self->choices, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
    }
}

gboolean
sand_ask_for_encoding (GtkWindow *parent, const GError *error, const char *source, SandEncodingChosen chosen)
{
  const char *path =
    error != NULL && error->domain == SAND_ENCODING_ERROR ? sand_encoding_error_get_path (error) : NULL;
  GBytes *bytes = path != NULL ? sand_file_load (path, SAND_MAX_SCENARIO_FILE, NULL) : NULL;
  g_autofree char *question = NULL;
  SandEncodingDialog *self;
  GtkListBoxRow *first;

  if (bytes == NULL)
    return FALSE;

  self = g_object_new (SAND_TYPE_ENCODING_DIALOG, "transient-for", parent, NULL);
  self->bytes = bytes;
  self->name = g_filename_display_basename (path);
  self->source = g_strdup (source);
  self->chosen = chosen;

  question =
    sand_format (N_ ("Line {line} of “{file}” is not UTF-8. Choose the encoding in which every name below "
                     "reads properly."),
                 sand_encoding_error_get_line (error), self->name);
  gtk_label_set_text (self->question, question);
  first = gtk_list_box_get_row_at_index (self->choices, 0);
  gtk_list_box_select_row (self->choices, first);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (first));
  gtk_window_present (GTK_WINDOW (self));
  return TRUE;
}
