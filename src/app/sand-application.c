/* The application.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-application.h"

#include "sand-settings.h"
#include "sand-ui-resources.h"
#include "sand-window.h"

struct _SandApplication
{
  AdwApplication parent_instance;

  char *first_argument;   /* if it was the only one */
  SandGameLoader *loader; /* of what that names, begun before GTK is started */
};

G_DEFINE_FINAL_TYPE (SandApplication, sand_application, ADW_TYPE_APPLICATION)

static SandWindow *
find_window (GApplication *application)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    if (SAND_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

/* @source may be NULL. */
static void
show (GApplication *application, const char *source, gboolean edit)
{
  g_autoptr (SandGameLoader) loader = g_steal_pointer (&SAND_APPLICATION (application)->loader);
  SandWindow *window = find_window (application);

  if (window == NULL)
    {
      window = sand_window_new (GTK_APPLICATION (application));
      if (source == NULL || edit)
        sand_window_show_start_page (window);
    }
  if (source != NULL && edit)
    g_action_group_activate_action (G_ACTION_GROUP (window), "edit-source",
                                    g_variant_new_bytestring (source));
  else if (loader != NULL)
    sand_window_await (window, loader);
  else if (source != NULL)
    sand_window_open (window, source);
  gtk_window_present (GTK_WINDOW (window));
}

static void
sand_application_activate (GApplication *application)
{
  show (application, NULL, FALSE);
}

static void
sand_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  show (application, g_file_peek_path (files[0]), FALSE);
}

/* A bare word that names no file is left as it is, to be looked for among the shipped scenarios. */
static const char *
choose_source (const char *argument, GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL && (strpbrk (argument, "/.") != NULL || g_file_test (path, G_FILE_TEST_IS_REGULAR))
           ? path
           : argument;
}

static gboolean
sand_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  if (g_strv_length (*arguments) == 2 && (*arguments)[1][0] != '-')
    SAND_APPLICATION (application)->first_argument = g_strdup ((*arguments)[1]);

  return G_APPLICATION_CLASS (sand_application_parent_class)
    ->local_command_line (application, arguments, status);
}

static int
sand_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);

  const char *wanted = g_strcmp0 (arguments[1], "--") == 0 ? arguments[2] : arguments[1];

  if (wanted != NULL && g_strv_length (arguments) > (wanted == arguments[1] ? 2 : 3))
    {
      g_application_command_line_printerr (command_line, "%s\n", _ ("Name only one game or scenario."));
      return 2;
    }

  g_autoptr (GFile) file =
    wanted != NULL ? g_application_command_line_create_file_for_arg (command_line, wanted) : NULL;

  show (application, file != NULL ? choose_source (wanted, file) : NULL,
        g_variant_dict_contains (g_application_command_line_get_options_dict (command_line), "edit"));
  return 0;
}

static int
sand_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("sandtable %s\n", PACKAGE_VERSION);
  return 0;
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  SandWindow *window = find_window (application);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

/* Starting GTK takes about as long as reading a very long game, so the two go on together. */
static void
begin_loader (SandApplication *self)
{
  g_autofree char *argument = g_steal_pointer (&self->first_argument);
  g_autoptr (GFile) file = argument != NULL ? g_file_new_for_commandline_arg (argument) : NULL;

  if (file != NULL)
    self->loader = sand_game_loader_new (choose_source (argument, file), NULL);
}

static void
sand_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { .name = "quit", .activate = quit_cb } };
  static const char *const accelerators[][2] = {
    { "app.quit", "<Control>q" },
    { "win.close-game", "<Control>w" },
    { "win.open", "<Control>o" },
    { "win.save-as", "<Control><Shift>s" },
    { "win.shortcuts", "<Control>question" },
  };

  /* The locale is set already, and must not change under the worker. */
  gtk_disable_setlocale ();
  sand_settings_apply_unit ();
  begin_loader (SAND_APPLICATION (application));

  G_APPLICATION_CLASS (sand_application_parent_class)->startup (application);
  sand_settings_apply_looks ();

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i][0],
                                           (const char *[]){ accelerators[i][1], NULL });
}

static void
sand_application_finalize (GObject *object)
{
  SandApplication *self = SAND_APPLICATION (object);

  g_free (self->first_argument);
  g_clear_object (&self->loader);

  G_OBJECT_CLASS (sand_application_parent_class)->finalize (object);
}

static void
sand_application_class_init (SandApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_application_finalize;

  application_class->activate = sand_application_activate;
  application_class->command_line = sand_application_command_line;
  application_class->handle_local_options = sand_application_handle_local_options;
  application_class->local_command_line = sand_application_local_command_line;
  application_class->open = sand_application_open;
  application_class->startup = sand_application_startup;

  /* Naming the resources is what links them in from a static library. */
  sand_ui_get_resource ();
}

static void
sand_application_init (SandApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE | SCENARIO]"));
  g_application_set_option_context_summary (
    G_APPLICATION (self),
    _ (
      "Umpire a tabletop wargame. FILE is a saved game or a scenario, and SCENARIO is the name of a shipped one."));
  g_application_add_main_option (G_APPLICATION (self), "edit", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Open the scenario in the editor"), NULL);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
}

GApplication *
sand_application_new (void)
{
  GApplication *self = g_object_new (SAND_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                                     G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);

  g_set_application_name (_ ("Sandtable"));
  g_application_set_resource_base_path (self, "/sandtable/ui");
  return self;
}
