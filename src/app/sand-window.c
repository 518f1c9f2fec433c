/* The umpire's window.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-window.h"

#include "sand-compat.h"
#include "sand-encoding-dialog.h"
#include "sand-field.h"
#include "sand-help-topics.h"
#include "sand-help-window.h"
#include "sand-next-game-commands.h"
#include "sand-open-in-editor.h"
#include "sand-preferences.h"
#include "sand-registry.h"
#include "sand-settings.h"
#include "sand-shelf.h"
#include "sand-start-page.h"

struct _SandWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwBin *page;

  SandGameLoader *loader;
  SandWait *loader_wait;
  guint n_moves;          /* games on their way to another file */
  gboolean closing;       /* once they have arrived */
  GCancellable *editing;  /* of a scenario on its way to the editor */
  GtkWidget *spare_page;  /* a play page, made while a game is being read */
  SandDocument *document; /* in the editor, or to return to from a game */
  SandSave *trial;        /* weak */
  guint inhibition;       /* of idleness and sleep, or 0 */
  AdwToast *toast;        /* weak */
};

G_DEFINE_FINAL_TYPE (SandWindow, sand_window, ADW_TYPE_APPLICATION_WINDOW)

/* @next is the game or the document to go on to, if any. */
typedef void (*Leaving) (SandWindow *self, gpointer next);

SandPlayPage *
sand_window_get_play_page (SandWindow *self)
{
  GtkWidget *page = adw_bin_get_child (self->page);

  return SAND_IS_PLAY_PAGE (page) ? SAND_PLAY_PAGE (page) : NULL;
}

static SandSave *
get_save (SandWindow *self)
{
  SandPlayPage *page = sand_window_get_play_page (self);

  return page != NULL ? sand_play_page_get_save (page) : NULL;
}

static void
flush_typing (SandWindow *self)
{
  if (sand_window_get_play_page (self) != NULL)
    sand_session_flush (sand_play_page_get_session (sand_window_get_play_page (self)));
  else
    sand_fields_flush (GTK_WIDGET (self));
}

static void
dismiss_toast (SandWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
show_toast_for (SandWindow *self, const char *sentence, guint seconds)
{
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  /* The overlay starts its clock as it takes the toast. */
  adw_toast_set_timeout (self->toast, seconds);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

static void
show_toast (SandWindow *self, const char *sentence)
{
  show_toast_for (self, sentence, 5);
}

/* Whatever the user has turned to since outranks a scenario that is slow to open. */
static void
cancel_editing (SandWindow *self)
{
  g_cancellable_cancel (self->editing);
  g_clear_object (&self->editing);
}

GCancellable *
sand_window_expect_document (SandWindow *self)
{
  cancel_editing (self);
  self->editing = g_cancellable_new ();
  return self->editing;
}

static void
tell_of_phones (SandWindow *self)
{
  show_toast_for (
    self,
    sand_window_get_play_page (self) != NULL
      ? _ ("The phones are disconnected. Use Invite Players to connect them to this game.")
      : _ ("The phones are disconnected. Open the game and use Invite Players to connect them again."),
    0);
}

/* Nobody touches the laptop while the players move their figures, but the television and the phones go on. */
static void
update_inhibition (SandWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  gboolean wanted = sand_window_get_play_page (self) != NULL && gtk_widget_get_mapped (GTK_WIDGET (self));

  if (application == NULL || wanted == (self->inhibition != 0))
    return;

  if (wanted)
    self->inhibition = gtk_application_inhibit (
      application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_IDLE | GTK_APPLICATION_INHIBIT_SUSPEND,
      _ ("A game is being played"));
  else
    {
      gtk_application_uninhibit (application, self->inhibition);
      self->inhibition = 0;
    }
}

static void
set_page (SandWindow *self, GtkWidget *page, const char *title)
{
  static const char *const needing_game[] = { "save-as", "close-game" };
  gboolean had_phones =
    sand_window_get_play_page (self) != NULL && sand_play_page_is_serving (sand_window_get_play_page (self));

  cancel_editing (self);
  dismiss_toast (self);
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  if (sand_window_get_play_page (self) != NULL)
    sand_play_page_close (sand_window_get_play_page (self));
  adw_bin_set_child (self->page, page);
  gtk_window_set_title (GTK_WINDOW (self), title);
  update_inhibition (self);
  if (had_phones && page != NULL)
    tell_of_phones (self);

  for (guint i = 0; i < G_N_ELEMENTS (needing_game); i++)
    g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), needing_game[i])),
      SAND_IS_PLAY_PAGE (page)
        || (SAND_IS_EDITOR_PAGE (page) && g_str_equal (needing_game[i], "close-game")));
}

void
sand_window_show_start_page (SandWindow *self)
{
  set_page (self, g_object_new (SAND_TYPE_START_PAGE, NULL), _ ("Sandtable"));
}

static void
on_save_notice (SandWindow *self, const char *sentence)
{
  sand_show_alert (GTK_WINDOW (self), _ ("The Game Goes On in a Copy"), sentence);
}

static GtkWidget *
play_page_new (void)
{
  return g_object_ref_sink (g_object_new (SAND_TYPE_PLAY_PAGE, NULL));
}

static void
show_game (SandWindow *self, SandSave *save, SandSequel sequel)
{
  SandPlayPage *former = sand_window_get_play_page (self);
  gboolean phones_lost = FALSE;
  g_autoptr (GtkWidget) page =
    self->spare_page != NULL ? g_steal_pointer (&self->spare_page) : play_page_new ();
  g_autofree char *title = sand_shelf_dup_title (save);

  sand_play_page_attach (SAND_PLAY_PAGE (page), save);
  g_signal_connect_object (page, "notice", G_CALLBACK (show_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::covered", G_CALLBACK (cancel_editing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::covered", G_CALLBACK (dismiss_toast), self, G_CONNECT_SWAPPED);
  if (former != NULL)
    sand_play_page_take_players (SAND_PLAY_PAGE (page), former, sequel != SAND_SEQUEL_NONE);
  if (former != NULL && sequel != SAND_SEQUEL_NONE && sand_play_page_is_serving (former))
    phones_lost = !sand_play_page_take_phones (SAND_PLAY_PAGE (page), former, sequel == SAND_SEQUEL_NEXT);
  set_page (self, page, title);
  if (phones_lost)
    tell_of_phones (self);
}

void
sand_window_play_on (SandWindow *self, SandSave *save, SandSequel sequel)
{
  g_signal_connect_object (save, "notice", G_CALLBACK (on_save_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (save, "replaced", G_CALLBACK (show_toast), self, G_CONNECT_SWAPPED);
  sand_shelf_follow (save);
  show_game (self, save, sequel);
  if (sand_save_get_damage (save) != NULL)
    sand_show_alert (GTK_WINDOW (self), _ ("Part of the File Could Not Be Read"),
                     sand_save_get_damage (save));
}

void
sand_window_play (SandWindow *self, SandSave *save)
{
  sand_window_play_on (self, save, SAND_SEQUEL_NONE);
}

/* A game from the editor, whose file is removed on going back there. */
static void
try_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  SandWindow *self = window;
  g_autoptr (SandSave) trial = self->document != NULL ? sand_document_steal_trial (self->document) : NULL;

  if (trial == NULL)
    return;

  sand_window_play (self, trial);
  g_set_weak_pointer (&self->trial, trial);
}

static void
keep_trial (SandSave *trial)
{
  g_autofree char *path = g_strdup (sand_save_get_path (trial));
  g_autoptr (GError) error = NULL;

  if (!sand_save_move (trial, path, FALSE, &error))
    sand_show_alert (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())),
                     _ ("The Game Could Not Be Saved There"), error->message);
}

/* A trial may have turned into a real game, so it can still be had back. */
static void
discard_trial (SandWindow *self, SandSave *trial)
{
  if (!sand_save_discard (trial))
    return;

  show_toast_for (self, _ ("The trial game is not kept"), 20);
  adw_toast_set_button_label (self->toast, _ ("_Keep It"));
  g_object_set_data_full (G_OBJECT (self->toast), "trial", g_object_ref (trial), g_object_unref);
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (keep_trial), trial);
}

/* Leaving a game. That needs no question, unless the game could not be saved. */

typedef struct
{
  Leaving go_on;
  gpointer next;
} Departure;

static void
on_leaving_answered (GtkWindow *window, const char *response, gpointer data)
{
  g_autofree Departure *departure = data;
  g_autoptr (GObject) next = departure->next;

  if (g_str_equal (response, "discard"))
    departure->go_on (SAND_WINDOW (window), next);
  else if (g_str_equal (response, "save") && get_save (SAND_WINDOW (window)) == NULL)
    gtk_widget_activate_action (adw_bin_get_child (SAND_WINDOW (window)->page), "editor.save-as", NULL);
  else if (g_str_equal (response, "save"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "save-as", NULL);
}

static void
leave_game (SandWindow *self, Leaving go_on, gpointer next)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save Elsewhere…"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (GError) error = NULL;
  Departure *departure;

  flush_typing (self);

  if (SAND_IS_EDITOR_PAGE (adw_bin_get_child (self->page))
        ? sand_document_flush (
          sand_editor_page_get_document (SAND_EDITOR_PAGE (adw_bin_get_child (self->page))), &error)
        : get_save (self) == NULL || sand_save_flush (get_save (self), &error))
    {
      go_on (self, next);
      return;
    }

  departure = g_new (Departure, 1);
  *departure = (Departure){ go_on, next != NULL ? g_object_ref (next) : NULL };
  sand_ask (GTK_WINDOW (self), _ ("The Latest Steps Are Not Saved"), error->message, responses,
            on_leaving_answered, departure);
}

static void
go_back (SandWindow *self, gpointer next)
{
  g_autoptr (SandSave) trial =
    self->trial != NULL && get_save (self) == self->trial ? g_object_ref (self->trial) : NULL;

  if (self->document != NULL)
    set_page (self, sand_editor_page_new (self->document), _ ("Scenario Editor"));
  else
    sand_window_show_start_page (self);
  if (trial != NULL)
    discard_trial (self, trial);
}

static void
leave_editor (SandWindow *self, gpointer next)
{
  g_clear_object (&self->document);
  sand_window_show_start_page (self);
}

static void
go_play (SandWindow *self, gpointer save)
{
  sand_window_play (self, save);
}

static void
go_edit (SandWindow *self, gpointer document)
{
  g_set_object (&self->document, document);
  g_signal_connect_object (document, "notice", G_CALLBACK (show_toast), self, G_CONNECT_SWAPPED);
  go_back (self, NULL);
}

void
sand_window_edit (SandWindow *self, SandDocument *document)
{
  leave_game (self, go_edit, document);
}

static void
go_away (SandWindow *self, gpointer next)
{
  set_page (self, NULL, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
sand_window_close_request (GtkWindow *window)
{
  SandWindow *self = SAND_WINDOW (window);

  self->closing = self->n_moves > 0;
  if (!self->closing)
    leave_game (self, go_away, NULL);
  return GDK_EVENT_STOP;
}

/* Opening and moving files */

SandWait *
sand_window_wait (SandWindow *self, const char *sentence)
{
  return sand_wait_begin (self->toasts, sentence);
}

static void
open_encoded (GtkWindow *window, const char *source, const char *encoding)
{
  g_autoptr (SandGameLoader) loader = sand_game_loader_new (source, encoding);

  sand_window_await (SAND_WINDOW (window), loader);
}

static void
on_opened (SandWindow *self)
{
  g_autoptr (SandGameLoader) loader = g_steal_pointer (&self->loader);
  const GError *error = sand_game_loader_get_error (loader);
  const char *source = sand_game_loader_get_source (loader);

  g_clear_pointer (&self->loader_wait, sand_wait_end);
  dismiss_toast (self);
  if (error != NULL || sand_game_loader_lacks_file (loader))
    {
      if (adw_bin_get_child (self->page) == NULL)
        sand_window_show_start_page (self);
      if (sand_game_loader_lacks_file (loader))
        sand_window_ask_for_files (self, source, sand_game_loader_get_encoding (loader));
      else if (!sand_ask_for_encoding (GTK_WINDOW (self), error, source, open_encoded))
        sand_window_offer_to_edit (self, source, sand_game_loader_get_encoding (loader), error);
      return;
    }

  leave_game (self, go_play, sand_game_loader_get_save (loader));
  if (sand_game_loader_get_warnings (loader) != NULL)
    sand_show_alert (GTK_WINDOW (self), _ ("The Scenario Bends the Rules"),
                     sand_game_loader_get_warnings (loader));
}

static void
forget_loader (SandWindow *self)
{
  if (self->loader != NULL)
    g_signal_handlers_disconnect_by_func (self->loader, on_opened, self);
  g_clear_object (&self->loader);
}

void
sand_window_await (SandWindow *self, SandGameLoader *loader)
{
  cancel_editing (self);
  forget_loader (self);
  self->loader = g_object_ref (loader);
  if (self->loader_wait == NULL)
    self->loader_wait = sand_window_wait (self, _ ("Opening the game…"));

  g_signal_connect_swapped (loader, "finished", G_CALLBACK (on_opened), self);
  if (self->spare_page == NULL)
    self->spare_page = play_page_new ();
  if (sand_game_loader_is_finished (loader))
    on_opened (self);
}

static gboolean
is_open_or_loading (SandWindow *self, const char *source)
{
  const char *path = get_save (self) != NULL ? sand_save_get_path (get_save (self)) : NULL;
  g_autofree char *wanted = g_canonicalize_filename (source, NULL);

  return g_strcmp0 (path, wanted) == 0
         || (self->loader != NULL && g_str_equal (sand_game_loader_get_source (self->loader), source));
}

void
sand_window_open (SandWindow *self, const char *source)
{
  if (!is_open_or_loading (self, source))
    open_encoded (GTK_WINDOW (self), source, NULL);
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  const char *path = sand_file_get_local_path (window, file);

  if (path != NULL)
    sand_window_open (SAND_WINDOW (window), path);
}

static void
on_moved (GObject *save, GAsyncResult *result, gpointer wait)
{
  SandWindow *self = sand_wait_end (wait);
  g_autoptr (GError) error = NULL;
  gboolean moved = sand_save_move_finish (SAND_SAVE (save), result, &error);

  if (self == NULL)
    return;

  self->n_moves--;
  self->closing &= moved;
  if (self->closing)
    gtk_window_close (GTK_WINDOW (self));
  else if (moved)
    show_toast (self, _ ("The game is saved there from now on"));
  else
    sand_show_alert (GTK_WINDOW (self), _ ("The Game Could Not Be Saved There"), error->message);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  const char *path = sand_file_get_local_path (window, file);
  SandSave *save = get_save (SAND_WINDOW (window));

  if (path == NULL || save == NULL)
    return;

  /* The chooser has asked already before it names a file that exists. */
  SAND_WINDOW (window)->n_moves++;
  sand_save_move_async (save, path, on_moved,
                        sand_window_wait (SAND_WINDOW (window), _ ("Saving the game…")));
}

/* Commands */

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *folder = sand_save_dup_games_folder ();

  gtk_file_filter_set_name (filter, _ ("Games and Scenarios"));
  gtk_file_filter_add_pattern (filter, "*" SAND_SAVE_SUFFIX);
  gtk_file_filter_add_pattern (filter, "*" SAND_SCENARIO_OWN_SUFFIX);
  gtk_file_filter_add_suffix (filter, "yaml");
  gtk_file_filter_add_suffix (filter, "yml");
  sand_choose_file_to_open (window, filter, folder, on_open_chosen);
}

static void
open_source_cb (GSimpleAction *action, GVariant *source, gpointer window)
{
  sand_window_open (window, g_variant_get_bytestring (source));
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *title = sand_shelf_dup_title (get_save (window));
  g_autofree char *name = g_strconcat (title, SAND_SAVE_SUFFIX, NULL);

  flush_typing (window);
  sand_choose_file_to_save (window, _ ("Save the Game As"), name, on_save_chosen);
}

static void
close_game_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  flush_typing (window);
  if (!sand_window_return_to_campaign (window))
    leave_game (window, sand_window_get_play_page (window) != NULL ? go_back : leave_editor, NULL);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (g_object_new (SAND_TYPE_PREFERENCES, "transient-for", window, NULL));
}

/* Every panel has distances in it, so the page is built afresh. */
static void
on_unit_changed (SandWindow *self)
{
  GtkWidget *page = adw_bin_get_child (self->page);

  flush_typing (self);
  if (SAND_IS_EDITOR_PAGE (page))
    go_back (self, NULL);
  else if (SAND_IS_PLAY_PAGE (page))
    {
      g_autoptr (SandSave) save = g_object_ref (get_save (self));

      show_game (self, save, SAND_SEQUEL_NEXT);
    }
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/sandtable/ui/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, window);
  gtk_window_present (shortcuts);
}

static void
help_cb (GSimpleAction *action, GVariant *page, gpointer window)
{
  sand_help_window_present (window, g_variant_get_string (page, NULL));
}

static void
help_here_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  sand_help_show_topic (window);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) credits = NULL;

  for (const SandRulebook *const *book = sand_registry_get_books (); *book != NULL; book++)
    g_strv_builder_add (builder, _ ((*book)->credit));
  credits = g_strv_builder_end (builder);
  sand_show_about (window, (const char **) credits);
}

static gboolean
on_key_pressed (SandWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  SandPlayPage *page = sand_window_get_play_page (self);

  return page != NULL && sand_play_page_handle_key (page, key, code, modifiers);
}

/* The portal, and some file systems, tell of no changes. */
static void
on_activity_changed (SandWindow *self)
{
  if (self->document != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    sand_document_look_again (self->document);
}

/* Not at once, since under X11 it would be drawn before the first frame. */
static gboolean
set_icon (gpointer window)
{
  gtk_window_set_icon_name (window, "sandtable");
  return G_SOURCE_REMOVE;
}

static void
sand_window_dispose (GObject *object)
{
  SandWindow *self = SAND_WINDOW (object);

  forget_loader (self);
  g_clear_pointer (&self->loader_wait, sand_wait_end);
  g_clear_weak_pointer (&self->toast);
  g_clear_weak_pointer (&self->trial);
  cancel_editing (self);
  g_clear_object (&self->spare_page);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (sand_window_parent_class)->dispose (object);
}

static void
sand_window_class_init (SandWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_window_dispose;

  GTK_WINDOW_CLASS (klass)->close_request = sand_window_close_request;

  sand_help_bind_key ();

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SandWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sand_window_init (SandWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "about", .activate = about_cb },
    { .name = "close-game", .activate = close_game_cb },
    { .name = "open", .activate = open_cb },
    { .name = "open-source", .activate = open_source_cb, .parameter_type = "ay" },
    { .name = "help", .activate = help_cb, .parameter_type = "s" },
    { .name = "help-here", .activate = help_here_cb },
    { .name = "preferences", .activate = preferences_cb },
    { .name = "save-as", .activate = save_as_cb },
    { .name = "shortcuts", .activate = shortcuts_cb },
    { .name = "try", .activate = try_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  sand_window_add_editor_actions (self);
  sand_window_add_next_game_actions (self);
  set_page (self, NULL, _ ("Sandtable"));
  g_signal_connect_after (self, "map", G_CALLBACK (update_inhibition), NULL);
  g_idle_add_full (G_PRIORITY_LOW, set_icon, g_object_ref (self), g_object_unref);

  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activity_changed), NULL);
  g_signal_connect_object (sand_settings_get (), "changed::metric", G_CALLBACK (on_unit_changed), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (sand_settings_get (), "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sand_settings_get (), "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (sand_settings_get (), "window-maximized", self, "maximized", G_SETTINGS_BIND_DEFAULT);
}

SandWindow *
sand_window_new (GtkApplication *application)
{
  return g_object_new (SAND_TYPE_WINDOW, "application", application, NULL);
}
