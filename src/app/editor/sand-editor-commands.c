/* The editor's commands.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-compat.h"
#include "sand-editor-page-private.h"
#include "sand-field.h"
#include "sand-import-dialog.h"
#include "sand-location.h"
#include "sand-paper-dialog.h"
#include "sand-seating.h"
#include "sand-widgets.h"

static GtkWindow *
get_window (SandEditorPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_document_undo (sand_editor_page_get_shown (page));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_document_redo (sand_editor_page_get_shown (page));
}

/* Files */

/* For the answer of a dialog, which is modal, so that the editor is still in its window. */
static SandDocument *
get_document (GtkWindow *window)
{
  return SAND_EDITOR_PAGE (sand_widget_find (GTK_WIDGET (window), SAND_TYPE_EDITOR_PAGE))->document;
}

static void
on_version_chosen (GtkWindow *window, const char *response, gpointer document)
{
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "file"))
    sand_document_revert (document);
  else if (g_str_equal (response, "mine") && !sand_document_overwrite (document, &error))
    sand_show_alert (window, _ ("The Scenario Was Not Saved"), error->message);
}

static gboolean
save_to (GtkWindow *window, SandDocument *document, const char *path)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "file", _ ("Use the _File’s"), ADW_RESPONSE_DEFAULT },
    { "mine", _ ("Save _Mine"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  g_autoptr (GError) error = NULL;

  if (path == NULL || sand_document_save (document, path, &error))
    return path != NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    sand_ask (window, _ ("Which Version?"), error->message, responses, on_version_chosen, document);
  else
    sand_show_alert (window, _ ("The Scenario Was Not Saved"), error->message);
  return FALSE;
}

/* A name typed without a suffix gets one, unless that would touch a file which the chooser did not ask about
 * or, in a sandbox, did not grant. */
static char *
dup_suffixed (const char *path)
{
  g_autofree char *suffixed = g_strconcat (path, SAND_SCENARIO_OWN_SUFFIX, NULL);

  if (g_str_has_suffix (path, SAND_SCENARIO_OWN_SUFFIX) || g_str_has_suffix (path, ".yaml")
      || g_str_has_suffix (path, ".yml") || sand_path_is_in_portal (path)
      || g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (suffixed, G_FILE_TEST_EXISTS))
    return g_strdup (path);
  return g_steal_pointer (&suffixed);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  const char *chosen = sand_file_get_local_path (window, file);
  g_autofree char *path = chosen != NULL ? dup_suffixed (chosen) : NULL;

  save_to (window, get_document (window), path);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *stem = NULL, *name = NULL;
  SandGame *game;

  sand_editor_page_flush (page);
  game = sand_document_get_game (SAND_EDITOR_PAGE (page)->document);
  stem = sand_words_to_stem (game != NULL ? sand_game_get_title (game) : _ ("Scenario"), "scenario");
  name = g_strconcat (stem, SAND_SCENARIO_OWN_SUFFIX, NULL);
  sand_choose_file_to_save (get_window (page), _ ("Save the Scenario As"), name, on_save_chosen);
}

/* FALSE unless any shared rule set's file now holds what is in the editor. */
static gboolean
save_rule_set (SandEditorPage *self)
{
  SandDocument *rules = sand_document_get_rule_set (self->document);

  return rules == NULL || rules == self->document || !sand_document_is_modified (rules)
         || save_to (get_window (self), rules, sand_document_get_path (rules));
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SandDocument *document = SAND_EDITOR_PAGE (page)->document;

  sand_editor_page_flush (page);
  if (!save_rule_set (page))
    return;
  if (sand_document_get_path (document) != NULL)
    save_to (get_window (page), document, sand_document_get_path (document));
  else
    save_as_cb (action, parameter, page);
}

static void
revert_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_editor_page_flush (page);
  sand_document_revert (sand_editor_page_get_shown (page));
}

static void
on_picture_chosen (GtkWindow *window, GFile *file)
{
  if (sand_file_get_local_path (window, file) != NULL)
    sand_document_choose_picture (get_document (window), g_file_peek_path (file));
}

static void
choose_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_editor_page_flush (page);
  sand_choose_file (get_window (page), _ ("Choose a Picture"), _ ("Pictures"), "png jpg jpeg svg webp",
                    on_picture_chosen);
}

static void
on_rule_set_chosen (GtkWindow *window, GFile *file)
{
  if (sand_file_get_local_path (window, file) != NULL)
    sand_document_choose_rule_set (get_document (window), g_file_peek_path (file));
}

static void
find_rule_set_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_choose_file (get_window (page), _ ("Where Is the Rule Set?"), _ ("Rule Sets"), "yaml yml",
                    on_rule_set_chosen);
}

static void
on_piece_picture_chosen (GtkWindow *window, GFile *file)
{
  if (sand_file_get_local_path (window, file) != NULL)
    sand_document_choose_piece_picture (get_document (window), g_file_peek_path (file));
}

static void
choose_piece_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_editor_page_flush (page);
  sand_choose_file (get_window (page), _ ("Choose a Picture"), _ ("Pictures"), "png jpg jpeg svg webp",
                    on_piece_picture_chosen);
}

static void
remove_piece_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_editor_page_flush (page);
  sand_document_remove_piece_picture (get_document (get_window (page)));
}

static void
preview_rows (GtkWindow *window, GBytes *bytes, const char *path)
{
  if (sand_document_catch_up (get_document (window)))
    gtk_window_present (sand_import_dialog_new (window, get_document (window), bytes, path));
}

static void
on_roster_chosen (GtkWindow *window, GFile *file)
{
  const char *path = sand_file_get_local_path (window, file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = path != NULL ? sand_file_load (path, SAND_MAX_WORKBOOK, &error) : NULL;

  if (bytes != NULL)
    preview_rows (window, bytes, path);
  else if (error != NULL)
    sand_show_alert (window, _ ("There Is Nothing to Import"), error->message);
}

static void
import_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  sand_choose_file (get_window (page), _ ("Import an Order of Battle"), _ ("Spreadsheets and Rosters"),
                    "xlsx xlsm ods fods csv tsv txt ros rosz", on_roster_chosen);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandEditorPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  if (text == NULL)
    sand_document_notify (self->document, _ ("Copy some rows in a spreadsheet first"));
  else if (get_window (self) != NULL)
    preview_rows (get_window (self), bytes, NULL);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_pasted, g_object_ref (page));
}

static void
on_export_chosen (GtkWindow *window, GFile *file)
{
  const char *path = sand_file_get_local_path (window, file);
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_document_get_game (get_document (window)));
  g_autofree char *text = sand_csv_dup_roster (view);
  g_autoptr (GError) error = NULL;

  if (path != NULL && !g_file_set_contents (path, text, -1, &error))
    sand_show_alert (window, _ ("The Roster Was Not Saved"), error->message);
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (sand_document_catch_up (SAND_EDITOR_PAGE (page)->document))
    sand_choose_file_to_save (get_window (page), _ ("Export the Roster"), _ ("roster.csv"), on_export_chosen);
}

/* Getting about */

static void
on_saving_chosen (GtkWindow *window, const char *response, gpointer action)
{
  SandEditorPage *page = SAND_EDITOR_PAGE (sand_widget_find (GTK_WIDGET (window), SAND_TYPE_EDITOR_PAGE));

  if (page != NULL && g_str_equal (response, "save") && save_rule_set (page))
    gtk_widget_activate_action (GTK_WIDGET (page), action, NULL);
}

/* A scenario plays by what its rule set's file holds. If that is out of date, this offers to save it and then
 * to take @action again. */
static gboolean
awaits_rule_set (SandEditorPage *self, const char *action)
{
  const SandResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { 0 },
  };
  SandDocument *rules = sand_document_get_rule_set (self->document);

  sand_editor_page_flush (self);
  if (rules == NULL || rules == self->document || !sand_document_is_modified (rules))
    return FALSE;

  sand_ask (get_window (self), _ ("Save the Rule Set?"),
            _ ("The rule set has changes that this scenario will use once they are saved."), responses,
            on_saving_chosen, (gpointer) action);
  return TRUE;
}

static void
try_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SandDocument *document = SAND_EDITOR_PAGE (page)->document;
  g_autoptr (SandSave) save = awaits_rule_set (page, "editor.try") ? NULL : sand_document_try (document);

  if (save != NULL)
    sand_document_show_trial (document, save, page);
}

static void
playtest_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (!awaits_rule_set (page, "editor.playtest"))
    gtk_widget_activate_action (GTK_WIDGET (SAND_EDITOR_PAGE (page)->playtest), "playtest.start", NULL);
}

static void
paper_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (SandSave) save = NULL;
  GtkWindow *dialog;

  if (!awaits_rule_set (page, "editor.paper"))
    save = sand_document_try (SAND_EDITOR_PAGE (page)->document);
  if (save == NULL)
    return;
  dialog = sand_paper_dialog_new_for_scenario (sand_document_dup_scenario (SAND_EDITOR_PAGE (page)->document),
                                               sand_save_get_game (save));
  gtk_window_set_transient_for (dialog, get_window (page));
  gtk_window_present (dialog);
}

static void
select_cb (GSimpleAction *action, GVariant *id, gpointer page)
{
  SandDocument *document = SAND_EDITOR_PAGE (page)->document;
  g_autofree char *wanted = g_variant_dup_string (id, NULL); /* its button may go */
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  SandPiece *piece;

  sand_editor_page_flush (page);
  piece = sand_game_lookup_piece (sand_document_get_game (document), wanted);
  if (piece != NULL)
    g_ptr_array_add (pieces, piece);
  sand_document_select (document, pieces, -1);
}

/* A piece that is in none is a formation by itself. */
static char *
dup_formation (SandPiece *piece)
{
  return sand_has (piece, KEY_GROUP) && sand_piece_get_side (piece) != NULL ? sand_formation_dup_key (
           sand_get_id (sand_piece_get_side (piece)), sand_get_text (piece, KEY_GROUP))
                                                                            : g_strdup (sand_get_id (piece));
}

static void
select_formation_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SandDocument *document = SAND_EDITOR_PAGE (page)->document;
  g_autoptr (GHashTable) formations = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  GPtrArray *selection;
  SandGame *game;

  sand_editor_page_flush (page);
  selection = sand_document_get_selection (document);
  game = sand_document_get_game (document);
  for (guint i = 0; i < selection->len; i++)
    g_hash_table_add (formations, dup_formation (selection->pdata[i]));
  for (guint i = 0; selection->len > 0 && i < sand_game_get_n_pieces (game); i++)
    {
      g_autofree char *formation = dup_formation (sand_game_get_piece (game, i));

      if (g_hash_table_contains (formations, formation))
        g_ptr_array_add (pieces, sand_game_get_piece (game, i));
    }
  sand_document_select (document, pieces, -1);
}

static void
find_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_set_visible (GTK_WIDGET (SAND_EDITOR_PAGE (page)->texts), TRUE);
  sand_source_pane_search (sand_editor_page_get_source (page));
}

static void
next_problem_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_set_visible (GTK_WIDGET (SAND_EDITOR_PAGE (page)->texts), TRUE);
  sand_source_pane_go_to_problem (sand_editor_page_get_source (page));
}

static void
show_cb (GSimpleAction *action, GVariant *path, gpointer page)
{
  gtk_widget_set_visible (GTK_WIDGET (SAND_EDITOR_PAGE (page)->texts), TRUE);
  sand_source_pane_show (sand_editor_page_get_source (page), g_variant_get_string (path, NULL));
}

static void
zoom_cb (GSimpleAction *action, GVariant *way, gpointer page)
{
  g_autofree char *name = g_strconcat ("map.zoom-", g_variant_get_string (way, NULL), NULL);

  gtk_widget_activate_action (GTK_WIDGET (sand_map_editor_get_map (SAND_EDITOR_PAGE (page)->board)), name,
                              NULL);
}

static void
add_property_action (SandEditorPage *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
enable (SandEditorPage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
sand_editor_page_enable_commands (SandEditorPage *self)
{
  static const char *const for_scenarios[] = { "export", "import", "paper", "paste", "try" };
  SandDocument *shown = self->document != NULL ? sand_editor_page_get_shown (self) : NULL;
  SandParsedScenario *parsed = shown != NULL ? sand_document_get_parsed (self->document) : NULL;

  if (shown == NULL)
    return;

  /* An edit that is still on its way can be undone too. */
  enable (self, "undo",
          sand_document_is_busy (shown) || gtk_text_buffer_get_can_undo (sand_document_get_buffer (shown)));
  enable (self, "redo", gtk_text_buffer_get_can_redo (sand_document_get_buffer (shown)));
  for (gsize i = 0; i < G_N_ELEMENTS (for_scenarios); i++)
    enable (self, for_scenarios[i], parsed == NULL || !sand_parsed_scenario_is_rule_set (parsed));
}

void
sand_editor_page_init_commands (SandEditorPage *self)
{
  static const GActionEntry entries[] = {
    { .name = "find-rule-set", .activate = find_rule_set_cb },
    { .name = "choose-picture", .activate = choose_picture_cb },
    { .name = "choose-piece-picture", .activate = choose_piece_picture_cb },
    { .name = "export", .activate = export_cb },
    { .name = "find", .activate = find_cb },
    { .name = "import", .activate = import_cb },
    { .name = "next-problem", .activate = next_problem_cb },
    { .name = "paper", .activate = paper_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "remove-piece-picture", .activate = remove_piece_picture_cb },
    { .name = "revert", .activate = revert_cb },
    { .name = "save", .activate = save_cb },
    { .name = "save-as", .activate = save_as_cb },
    { .name = "select", .activate = select_cb, .parameter_type = "s" },
    { .name = "select-formation", .activate = select_formation_cb },
    { .name = "show", .activate = show_cb, .parameter_type = "s" },
    { .name = "playtest", .activate = playtest_cb },
    { .name = "try", .activate = try_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "zoom", .activate = zoom_cb, .parameter_type = "s" },
  };
  GtkTextBuffer *buffer = sand_document_get_buffer (self->document);
  GActionMap *map = G_ACTION_MAP (self->actions = g_simple_action_group_new ());

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  sand_editor_page_add_edit_commands (self);
  add_property_action (self, "tool", self->board, "tool");
  add_property_action (self, "side", self->board, "side");
  add_property_action (self, "show-text", self->texts, "visible");
  g_signal_connect_object (buffer, "notify", G_CALLBACK (sand_editor_page_enable_commands), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
}
