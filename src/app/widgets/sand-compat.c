/* What differs between generations of GTK. The older dialogs are deprecated in the newer libraries but still
 * work there, and GtkFileChooserNative goes through the portal on both.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include <glib/gi18n.h>

#include "sand-compat.h"
#include "sand-names.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
on_file_response (GtkNativeDialog *dialog, int response, gpointer chosen)
{
  g_autoptr (GFile) file =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog)) : NULL;

  if (file != NULL)
    ((SandFileChosen) chosen) (gtk_native_dialog_get_transient_for (dialog), file);
  g_object_unref (dialog);
}

static void
run_chooser (GtkFileChooserNative *dialog, SandFileChosen chosen)
{
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
sand_choose_file_to_open (GtkWindow *parent, GtkFileFilter *filter, const char *folder, SandFileChosen chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (_ ("Open a Game or a Scenario"), parent,
                                                              GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GFile) start = g_file_new_for_path (folder);

  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), start, NULL);
  run_chooser (dialog, chosen);
}

void
sand_choose_file (GtkWindow *parent,
                  const char *title,
                  const char *sort,
                  const char *suffixes,
                  SandFileChosen chosen)
{
  GtkFileChooserNative *dialog =
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);

  gtk_file_filter_set_name (filter, sort);
  for (guint i = 0; list[i] != NULL; i++)
    gtk_file_filter_add_suffix (filter, list[i]);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  run_chooser (dialog, chosen);
}

const char *
sand_file_get_local_path (GtkWindow *parent, GFile *file)
{
  if (g_file_peek_path (file) == NULL)
    sand_show_alert (parent, _ ("That Place Cannot Be Used"),
                     _ ("Choose a file on this computer, or on a drive that is mounted."));
  return g_file_peek_path (file);
}

void
sand_choose_file_to_save (GtkWindow *parent, const char *title, const char *name, SandFileChosen chosen)
{
  GtkFileChooserNative *dialog =
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *suggested = sand_name_for_file (name);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggested);
  run_chooser (dialog, chosen);
}

/* The launcher goes through the portal, which alone knows where a sandbox's file really is. */
void
sand_show_folder_of (GtkWindow *parent, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);

  gtk_file_launcher_open_containing_folder (launcher, parent, NULL, NULL, NULL);
#else
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = g_file_get_uri (folder);

  gtk_show_uri (parent, uri, GDK_CURRENT_TIME);
#endif
}

typedef struct
{
  GtkWindow *parent;
  SandAnswered answered;
  gpointer data;
} Question;

static void
on_answered (AdwMessageDialog *dialog, const char *response, Question *question)
{
  SandAnswered answered = g_steal_pointer (&question->answered);

  if (answered != NULL)
    answered (question->parent, response, question->data);
}

GtkWindow *
sand_ask (GtkWindow *parent,
          const char *heading,
          const char *body,
          const SandResponse *responses,
          SandAnswered answered,
          gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  Question *question = g_new (Question, 1);

  for (const SandResponse *response = responses; response->id != NULL; response++)
    {
      adw_message_dialog_add_response (dialog, response->id, response->label);
      adw_message_dialog_set_response_appearance (dialog, response->id, response->appearance);
    }
  adw_message_dialog_set_close_response (dialog, responses->id);
  adw_message_dialog_set_default_response (dialog, responses->id);

  *question = (Question){ parent, answered, data };
  g_object_set_data_full (G_OBJECT (dialog), "question", question, g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_answered), question);
  gtk_window_present (GTK_WINDOW (dialog));
  return GTK_WINDOW (dialog);
}

void
sand_show_alert (GtkWindow *parent, const char *heading, const char *body)
{
  const SandResponse responses[] = { { "close", _ ("_Close"), ADW_RESPONSE_DEFAULT }, { 0 } };

  sand_ask (parent, heading, body, responses, NULL, NULL);
}

void
sand_show_about (GtkWindow *parent, const char **credits)
{
  AdwAboutWindow *about =
    g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _ ("Sandtable"),
                  "application-icon", "sandtable", "version", PACKAGE_VERSION, "developer-name",
                  _ ("A workbench for the wargame umpire"), "license-type", GTK_LICENSE_GPL_3_0, NULL);

  /* Translators: who made this translation, one to a line. */
  adw_about_window_set_translator_credits (about, _ ("translator-credits"));
  adw_about_window_add_credit_section (about, _ ("The Games"), credits);
  gtk_window_present (GTK_WINDOW (about));
}

double
sand_surface_get_scale (GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (surface);
#else
  return gdk_surface_get_scale_factor (surface);
#endif
}

G_GNUC_END_IGNORE_DEPRECATIONS
