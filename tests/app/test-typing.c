/* What is typed is kept, however its field is left, in play and in the editor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-editor-page.h"
#include "widgets.h"

#define WORDS "Hold the ford"

static const char scenario[] =
  "title: Ford\n"
  "rules: bundok\n"
  "briefing: Nothing yet\n"
  "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
  "map: {size: [48, 48]}\n"
  "pieces:\n"
  "  - {id: first, side: red, kind: infantry, figures: 20, weapon: rifle, at: [10, 10]}\n"
  "  - {id: foe, side: blue, kind: infantry, figures: 20, weapon: musket, at: [10, 20]}\n";

/* Whether a file in one of the program's folders holds the words. */
static gboolean
is_on_disk (const char *folder_name, const char *words)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "sandtable", folder_name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL), *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL) && strstr (text, words) != NULL)
        return TRUE;
    }
  return FALSE;
}

static void
wait_for_disk (const char *folder_name, const char *words)
{
  while (!is_on_disk (folder_name, words))
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (G_TIME_SPAN_MILLISECOND * 10);
}

/* Play */

static void
test_an_edit_outlasts_each_command (void)
{
  static const char *const commands[][2] = {
    { "play.choose", "foe" }, { "play.act", "fire" }, { "play.escape" },    { "play.note" },
    { "play.briefings" },     { "play.cover" },       { "win.close-game" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      SandWindow *window = test_window_new (scenario);
      g_autoptr (SandGame) game = g_object_ref (test_get_game (window));

      test_command (window, "play.choose", "first");
      test_type (test_find_row (window, "figures"), "12");
      test_command (window, commands[i][0], commands[i][1]);
      assert_piece (game, "first", "figures", "12");
      assert_piece (game, "foe", "figures", "20");
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
test_the_sequencer_waits_for_dice_that_are_down (void)
{
  SandWindow *window = test_window_new (
    "title: Duel\nrules: custom\nsides: [{id: red}, {id: blue}]\npieces: [{id: first, side: red, kind: foot}]\n"
    "rule-set:\n  kinds: [{id: foot}]\n"
    "  actions: [{id: probe, by: foot, steps: [{id: die, roll: d6}, {id: then, ask: piece, choices: [go, stay]}]}]\n");
  SandSession *session = sand_play_page_get_session (sand_window_get_play_page (window));
  SandPendingAction *pending;

  test_command (window, "play.choose", "first");
  test_command (window, "play.act", "probe");
  pending = sand_session_get_pending (session);
  g_assert_true (sand_pending_action_type_roll (
    pending, sand_pending_action_get_verdict (pending)->next_roll->key, "6", NULL));

  gtk_widget_activate_action (GTK_WIDGET (sand_window_get_play_page (window)), "play.press", "u", 0);
  g_assert_true (sand_session_get_pending (session) == pending);
  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (test_get_game (window))), ==, 0);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_note_outlasts_a_change_of_selection (void)
{
  SandWindow *window = test_window_new (scenario);

  test_command (window, "play.note", NULL);
  test_type (test_find_row (window, "text"), WORDS);
  test_command (window, "play.choose", "foe");
  g_assert_null (sand_session_get_pending (test_get_session (window)));
  test_do (test_get_game (window), "draw --dice QH");

  test_command (window, "play.note", NULL);
  g_assert_true (sand_pending_action_take (sand_session_get_pending (test_get_session (window))));
  g_assert_true (test_says (sand_history_get_last (sand_game_get_history (test_get_game (window))), WORDS));

  test_command (window, "play.note", NULL);
  g_assert_false (sand_pending_action_holds_typing (sand_session_get_pending (test_get_session (window))));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* Destroying the window hands in nothing that is being typed, so the next one has only what is on the disk.
 */
static SandWindow *
kill_and_reopen (SandWindow *window)
{
  g_autofree char *path =
    g_strdup (sand_save_get_path (sand_play_page_get_save (sand_window_get_play_page (window))));
  g_autofree char *lines = NULL;
  g_autoptr (SandSave) save = NULL;

  g_assert_true (sand_save_flush (sand_play_page_get_save (sand_window_get_play_page (window)), NULL));
  g_assert_true (g_file_get_contents (path, &lines, NULL, NULL));
  sand_play_page_close (sand_window_get_play_page (window));
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_true (g_file_set_contents (path, lines, -1, NULL));

  save = sand_save_open (path, SAND_SAVE_PLAY, NULL);
  window = sand_window_new (NULL);
  sand_window_play (window, save);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
test_typing_in_play_outlasts_a_kill (void)
{
  SandWindow *window = test_window_new (scenario);

  test_do (test_get_game (window), "draw --dice QH");
  test_command (window, "play.choose", "first");
  test_type (test_find_row (window, "figures"), "17");
  wait_for_disk ("typing", "value: 17");
  assert_piece (test_get_game (window), "first", "figures", "20");
  window = kill_and_reopen (window);
  assert_piece (test_get_game (window), "first", "figures", "17");

  test_command (window, "play.note", NULL);
  test_type (test_find_row (window, "text"), WORDS);
  wait_for_disk ("typing", WORDS);
  window = kill_and_reopen (window);
  g_assert_true (sand_pending_action_take (sand_session_get_pending (test_get_session (window))));
  g_assert_true (test_says (sand_history_get_last (sand_game_get_history (test_get_game (window))), WORDS));
  gtk_window_destroy (GTK_WINDOW (window));
}

/* The editor */

static SandWindow *
editor_new (const char *view)
{
  g_autoptr (SandDocument) document = sand_document_new (scenario, NULL);
  SandWindow *window = sand_window_new (NULL);

  sand_window_edit (window, document);
  gtk_window_present (GTK_WINDOW (window));
  adw_view_stack_set_visible_child_name (test_find (window, ADW_TYPE_VIEW_STACK), view);
  return window;
}

static void
run (SandWindow *window, const char *action)
{
  g_assert_true (gtk_widget_activate_action (test_find (window, SAND_TYPE_EDITOR_PAGE), action, NULL));
}

static gboolean
holds (SandDocument *document, const char *words)
{
  g_autofree char *text = NULL;

  g_object_get (sand_document_get_buffer (document), "text", &text, NULL);
  return strstr (text, words) != NULL;
}

static void
test_a_briefing_outlasts_each_way_of_leaving (void)
{
  static const char *const ways[] = { NULL, "editor.try", "editor.add-side", "editor.save",
                                      "win.close-game" };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      SandWindow *window = editor_new ("story");
      g_autoptr (SandDocument) document =
        g_object_ref (sand_editor_page_get_document (test_find (window, SAND_TYPE_EDITOR_PAGE)));
      g_autofree char *path = test_path ("ford.scenario.yaml");

      g_assert_true (sand_document_save (document, path, NULL));
      test_type (test_find_row (window, "briefing"), WORDS);
      if (ways[i] != NULL)
        run (window, ways[i]);
      else
        adw_view_stack_set_visible_child_name (test_find (window, ADW_TYPE_VIEW_STACK), "map");
      g_assert_true (holds (document, WORDS));
      gtk_window_destroy (GTK_WINDOW (window));
    }
}

static void
test_the_draft_holds_a_field_that_is_still_being_typed_in (void)
{
  SandWindow *window = editor_new ("story");

  test_type (test_find_row (window, "briefing"), "Half a sent");
  wait_for_disk ("drafts", "briefing: Half a sent");
  g_assert_false (
    holds (sand_editor_page_get_document (test_find (window, SAND_TYPE_EDITOR_PAGE)), "Half a sent"));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_field_keeps_its_text_while_the_scenario_has_errors (void)
{
  SandWindow *window = editor_new ("story");
  SandDocument *document = sand_editor_page_get_document (test_find (window, SAND_TYPE_EDITOR_PAGE));

  gtk_text_buffer_insert_interactive_at_cursor (sand_document_get_buffer (document), "[", -1, TRUE);
  test_type (test_find_row (window, "briefing"), WORDS);
  run (window, "editor.try");
  g_assert_false (holds (document, WORDS));

  gtk_text_buffer_undo (sand_document_get_buffer (document));
  run (window, "editor.try");
  g_assert_true (holds (document, WORDS));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_undo_takes_back_the_picture_and_not_the_size (void)
{
  SandWindow *window = editor_new ("map");
  SandDocument *document = sand_editor_page_get_document (test_find (window, SAND_TYPE_EDITOR_PAGE));
  g_autofree char *picture = test_path ("map.png");
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 16, 16);
  GtkWidget *focus;

  gdk_pixbuf_fill (pixels, 0);
  g_assert_true (gdk_pixbuf_save (pixels, picture, "png", NULL, NULL));
  test_type (test_find_row (window, "size"), "60, 40");
  sand_document_choose_picture (document, picture);
  wait_until (holds (document, "map.png"));

  /* Ctrl+Z goes to the field that has the focus before it goes to the page. */
  focus = gtk_root_get_focus (GTK_ROOT (window));
  if (GTK_IS_TEXT (focus))
    gtk_widget_activate_action (focus, "text.undo", NULL);
  run (window, "editor.undo");
  g_assert_false (holds (document, "map.png"));
  g_assert_true (holds (document, "size: [60, 40]"));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  test_init_window (&argc, &argv);
  g_test_add_func ("/typing/play/an-edit-outlasts-each-command", test_an_edit_outlasts_each_command);
  g_test_add_func ("/typing/play/a-note-outlasts-a-change-of-selection",
                   test_a_note_outlasts_a_change_of_selection);
  g_test_add_func ("/typing/play/the-sequencer-waits-for-dice-that-are-down",
                   test_the_sequencer_waits_for_dice_that_are_down);
  g_test_add_func ("/typing/play/outlasts-a-kill", test_typing_in_play_outlasts_a_kill);
  g_test_add_func ("/typing/editor/a-briefing-outlasts-each-way-of-leaving",
                   test_a_briefing_outlasts_each_way_of_leaving);
  g_test_add_func ("/typing/editor/the-draft-holds-a-field-that-is-still-being-typed-in",
                   test_the_draft_holds_a_field_that_is_still_being_typed_in);
  g_test_add_func ("/typing/editor/a-field-keeps-its-text-while-the-scenario-has-errors",
                   test_a_field_keeps_its_text_while_the_scenario_has_errors);
  g_test_add_func ("/typing/editor/undo-takes-back-the-picture-and-not-the-size",
                   test_undo_takes_back_the_picture_and_not_the_size);
  return g_test_run ();
}
