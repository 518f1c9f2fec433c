/* The editor's document: its one history, its drafts and its file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-backdrop.h"
#include "sand-document.h"
#include "sand-import-line.h"
#include "sand-test.h"
#include "sand-ui-resources.h"

#define TEXT "title: T\nrules: bundok\nsides: [{id: a}]\n"

#define wait_until(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration (NULL, TRUE)

static void
assert_text (SandDocument *document, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (sand_document_get_buffer (document), "text", &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
type (SandDocument *document, const char *words)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (sand_document_get_buffer (document), &end);
  gtk_text_buffer_insert_interactive (sand_document_get_buffer (document), &end, words, -1, TRUE);
}

static void
on_opened (GObject *object, GAsyncResult *result, gpointer document)
{
  *(SandDocument **) document = sand_document_open_finish (result, NULL);
}

static SandDocument *
open_document (const char *path)
{
  SandDocument *document = NULL;

  sand_document_open_async (path, NULL, NULL, on_opened, (gpointer) &document);
  wait_until (document != NULL);
  return document;
}

static void
edit_at_random (SandScenarioEdit *scenario_edit, GPtrArray *selection, const char *path, gpointer random)
{
  static const char *const notes[] = { "é", "è", "deux\nlignes", "" };
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autoptr (SandValue) note =
    sand_value_new_text (notes[g_rand_int_range (random, 0, G_N_ELEMENTS (notes))]);
  SandGame *game = sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (scenario_edit));
  int count = (int) sand_game_get_n_pieces (game), edit = g_rand_int_range (random, 0, 4);

  g_ptr_array_add (pieces, sand_game_get_piece (game, g_rand_int_range (random, 0, count)));
  if (edit == 0 && count > 3)
    sand_scenario_edit_remove (scenario_edit, pieces);
  else if (edit == 0)
    sand_scenario_edit_duplicate (scenario_edit, pieces, 1);
  else if (edit == 1)
    sand_scenario_edit_shift (scenario_edit, pieces, (SandPoint){ 0.5, 0.5 });
  else
    sand_scenario_edit_set_pieces (scenario_edit, pieces, "notes", note);
}

static void
assert_made (SandDocument *document, const GError *refusal, gpointer data)
{
  g_assert_no_error ((GError *) refusal);
  assert_text (document, sand_parsed_scenario_get_text (sand_document_get_parsed (document)));
}

static void
test_undoing_all_gives_the_original_bytes (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      g_autoptr (SandScenario) scenario = test_scenario (seed % 2 ? "edit-flow" : "edit-block");
      g_autoptr (GString) text = g_string_new (sand_scenario_get_text (scenario));
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (SandDocument) document = NULL;

      if (seed % 4 > 1)
        g_string_replace (text, "\n", "\r\n", 0);
      document = sand_document_new (text->str, NULL);
      for (int i = 0; i < 50; i++)
        if (i % 10 == 0)
          type (document, " ");
        else
          sand_document_edit (document,
                              (SandEditRequest){ .make = edit_at_random, NULL, random, NULL, assert_made });
      while (gtk_text_buffer_get_can_undo (sand_document_get_buffer (document)))
        gtk_text_buffer_undo (sand_document_get_buffer (document));
      assert_text (document, text->str);
    }
}

static void
test_broken_text_keeps_the_last_good_game (void)
{
  g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);
  SandGame *game = sand_document_get_game (document);

  type (document, "pieces: [{");
  wait_until (sand_document_is_broken (document));
  g_assert_true (sand_document_get_game (document) == game);
  g_assert_false (sand_document_catch_up (document));
}

static void
duplicate (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  sand_scenario_edit_duplicate (edit, selection, 1);
}

static void
nudge (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  sand_scenario_edit_shift (edit, selection, (SandPoint){ 0, 1 });
}

static void
write_or_remove (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer words)
{
  g_autoptr (SandValue) value = words != NULL ? sand_value_new_text (words) : NULL;

  sand_scenario_edit_set (edit, path, value);
}

static void
select_piece (SandDocument *document, const char *id)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  g_ptr_array_add (pieces, sand_game_lookup_piece (sand_document_get_game (document), id));
  sand_document_select (document, pieces, -1);
}

/* Long enough for its edits to go to the worker. */
static SandDocument *
new_long_document (void)
{
  g_autofree char *padding = g_strnfill (20000, 'x');
  g_autofree char *text =
    g_strconcat (TEXT "map: {size: [48, 48]}\n"
                      "events: [{turn: 2, name: One}, {turn: 3, name: Two}, {turn: 4, name: Three}]\n"
                      "pieces:\n"
                      "  - {id: p, kind: infantry, side: a, at: [10, 10]}\n"
                      "  - {id: q, kind: infantry, side: a, at: [10, 30]}\n# ",
                 padding, "\n", NULL);

  return sand_document_new (text, NULL);
}

static double
get_y (SandDocument *document, const char *id)
{
  return sand_get_point (sand_game_lookup_piece (sand_document_get_game (document), id), KEY_AT).y;
}

static void
test_edits_that_wait_do_what_they_would_have_done_at_once (void)
{
  for (int ending = 0; ending < 3; ending++)
    {
      g_autoptr (SandDocument) document = new_long_document ();
      g_autofree char *path = test_path ("long.scenario.yaml"), *saved = NULL;

      select_piece (document, "p");
      sand_document_edit (document, (SandEditRequest){ .make = duplicate });
      for (int i = 0; i < 3; i++)
        sand_document_edit (document, (SandEditRequest){ .make = nudge });
      sand_document_undo (document);
      select_piece (document, "q");
      sand_document_edit (document, (SandEditRequest){ .make = nudge });
      sand_document_edit (document, (SandEditRequest){ .make = write_or_remove, "events/#0" });
      sand_document_edit (document, (SandEditRequest){ .make = write_or_remove, "events/#0" });
      sand_document_edit (document, (SandEditRequest){ .make = write_or_remove, "events/#2/name", "Last" });
      g_assert_true (sand_document_is_busy (document));

      if (ending == 1)
        type (document, "# Meanwhile\n");
      if (ending < 2)
        wait_until (!sand_document_is_busy (document));
      g_assert_true (sand_document_save (document, path, NULL));
      g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
      g_assert_nonnull (strstr (saved, "events: [{turn: 3, name: Two}, {turn: 4, name: Last}]"));
      g_assert_cmpint (g_str_has_suffix (saved, "# Meanwhile\n"), ==, ending == 1);
      g_assert_cmpfloat (get_y (document, "p"), ==, 10);
      g_assert_cmpfloat (get_y (document, "p-2"), ==, 12);
      g_assert_cmpfloat (get_y (document, "q"), ==, 31);
      g_assert_cmpstr (sand_get_id (sand_document_get_selection (document)->pdata[0]), ==, "q");
    }
}

static void
test_unsaved_changes_come_back_with_the_file (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml");
  g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);
  g_autoptr (GPtrArray) earlier = sand_list_own_scenarios ();
  g_autoptr (GPtrArray) own = NULL;

  type (document, "# Saved\n");
  g_assert_true (sand_document_save (document, path, NULL));
  type (document, "# Not saved\n");
  g_clear_object (&document);
  own = sand_list_own_scenarios ();
  g_assert_cmpuint (own->len, ==, earlier->len + 1);
  g_assert_true (g_ptr_array_find_with_equal_func (own, path, g_str_equal, NULL));
  document = open_document (path);
  assert_text (document, TEXT "# Saved\n# Not saved\n");
  sand_document_revert (document);
  assert_text (document, TEXT "# Saved\n");
}

static void
test_a_change_on_the_disk_is_noticed (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml");
  g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);

  g_assert_true (sand_document_save (document, path, NULL));
  g_file_set_contents (path, TEXT "author: Them\n", -1, NULL);
  wait_until (strstr (sand_parsed_scenario_get_text (sand_document_get_parsed (document)), "Them") != NULL);

  type (document, "# Mine\n");
  g_file_set_contents (path, TEXT "author: Them again\n", -1, NULL);
  g_assert_false (sand_document_save (document, path, NULL));
  g_assert_true (sand_document_is_outdated (document));
  g_assert_false (sand_document_save (document, path, NULL));
  g_assert_true (sand_document_overwrite (document, NULL));
}

static gboolean
file_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && g_str_equal (text, expected);
}

static gboolean
is_listed (const char *text)
{
  g_autoptr (GPtrArray) own = sand_list_own_scenarios ();

  return g_ptr_array_find_with_equal_func (own, text, (GEqualFunc) file_holds, NULL);
}

static void
test_an_old_draft_never_overwrites_a_newer_file (void)
{
  for (int keep_mine = 0; keep_mine < 2; keep_mine++)
    {
      g_autofree char *path = test_path (keep_mine ? "mine.scenario.yaml" : "theirs.scenario.yaml");
      g_autofree char *mine = g_strdup_printf (TEXT "# Mine %d\n", keep_mine),
                      *theirs = g_strdup_printf (TEXT "# Theirs %d\n", keep_mine);
      g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);

      g_assert_true (sand_document_save (document, path, NULL));
      type (document, mine + strlen (TEXT));
      g_clear_object (&document);
      document = open_document (path);
      g_assert_false (sand_document_is_outdated (document));
      g_clear_object (&document);
      g_file_set_contents (path, theirs, -1, NULL);

      /* Leaving the choice for another day does not make it. */
      g_object_unref (open_document (path));
      document = open_document (path);
      assert_text (document, mine);
      g_assert_true (sand_document_is_outdated (document));
      g_assert_false (sand_document_save (document, path, NULL));
      g_assert_true (file_holds (path, theirs));

      if (keep_mine)
        g_assert_true (sand_document_overwrite (document, NULL));
      else
        sand_document_revert (document);
      assert_text (document, keep_mine ? mine : theirs);
      g_assert_true (file_holds (path, keep_mine ? mine : theirs));
      g_assert_true (is_listed (keep_mine ? theirs : mine));
      g_assert_false (sand_document_is_outdated (document));
    }
}

static void
test_a_chosen_picture_travels_in_the_file (void)
{
  g_autofree char *path = test_path ("a.scenario.yaml"), *picture = test_path ("map.png");
  g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 160, 10);

  gdk_pixbuf_fill (pixels, 0);
  g_assert_true (gdk_pixbuf_save (pixels, picture, "png", NULL, NULL));
  sand_document_choose_picture (document, picture);
  wait_until (sand_backdrop_get (sand_document_get_game (document)) != NULL);
  g_assert_true (sand_document_save (document, path, NULL));
  g_file_set_contents (picture, "", 0, NULL);
  g_clear_object (&document);
  document = open_document (path);
  assert_text (document, TEXT "map: {picture: {file: map.png}}\n");
  wait_until (sand_backdrop_get (sand_document_get_game (document)) != NULL);
  g_assert_cmpfloat (sand_backdrop_get_bounds (sand_backdrop_get (sand_document_get_game (document))).bottom,
                     ==, 72.0 / 16);
}

/* A plain folder stands in for the portal's. */
static void
test_a_copy_in_the_portal_keeps_its_picture_and_its_rule_set (void)
{
  g_autofree char *path = test_path ("a.sandscenario"), *picture = test_path ("map.svg"),
                  *rules = test_path ("ours.yaml"), *runtime = test_path ("run"),
                  *folder = test_path ("run/doc/1"), *copy = test_path ("run/doc/1/b.sandscenario");
  g_autoptr (SandDocument) document = NULL;
  g_autoptr (SandScenario) saved = NULL;
  g_autoptr (SandGame) game = NULL;

  g_setenv ("XDG_RUNTIME_DIR", runtime, TRUE);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (picture, "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='1'/>", -1, NULL);
  g_file_set_contents (rules, "kinds: [{id: foot}]\n", -1, NULL);
  g_file_set_contents (
    path, "title: T\nrules: custom\nrule-set: ours.yaml\nsides: [{id: a}]\nmap: {picture: {file: map.svg}}\n",
    -1, NULL);
  document = open_document (path);
  wait_until (sand_backdrop_get (sand_document_get_game (document)) != NULL
              && sand_document_get_rule_set (document) != NULL);

  for (int i = 0; i < 2; i++)
    g_assert_true (sand_document_save (document, copy, NULL));
  saved = sand_scenario_load (copy, NULL, NULL);
  g_assert_nonnull (sand_scenario_get_picture (saved));
  g_assert_nonnull (game = test_start (saved, 1));
}

static void
test_a_campaign_asks_for_the_rule_set_of_its_battles (void)
{
  g_autofree char *path = test_path ("a.sandscenario"), *rules = test_path ("elsewhere.yaml");
  g_autofree char *template = sand_scenario_dup_template ("campaign");
  g_autofree char *text = g_strconcat (template, "battles: {rule-set: ours.yaml}\n", NULL), *missing = NULL;
  g_autoptr (SandScenario) scenario = sand_scenario_new (path, text);
  g_autoptr (SandDocument) document = NULL;

  g_file_set_contents (path, text, -1, NULL);
  g_file_set_contents (rules, "kinds: [{id: foot}]\n", -1, NULL);
  g_assert_cmpstr (missing = sand_scenario_dup_missing_rule_set (scenario), ==, "ours.yaml");
  document = open_document (path);
  g_assert_cmpstr (sand_document_get_missing_rule_set (document), ==, "ours.yaml");

  sand_document_choose_rule_set (document, rules);
  g_assert_true (sand_document_catch_up (document));
  g_assert_null (sand_scenario_dup_missing_rule_set (scenario));
}

static void
keep_result (GObject *object, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static void
begin_import (SandDocument *document, GCancellable *cancellable, GAsyncResult **result)
{
  static const char csv[] = "name,kind,side\nBuffs,infantry,a\nGreys,cavalry,a\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (csv, strlen (csv));
  g_autoptr (SandWorkbook) book = sand_workbook_new (bytes, NULL, NULL, '\0', NULL);
  g_autoptr (SandImport) import = sand_import_new (book, sand_document_get_game (document), NULL, NULL);
  g_autoptr (SandImportResult) rows = sand_import_read (import);

  sand_document_import_async (document, rows, cancellable, keep_result, result);
}

static void
test_an_import_is_deployed_as_one_step (void)
{
  g_autoptr (SandDocument) document = sand_document_new (TEXT "map: {size: [48, 48]}\n", NULL);
  g_autoptr (GAsyncResult) result = NULL;

  begin_import (document, NULL, &result);
  wait_until (result != NULL);
  g_assert_true (sand_document_import_finish (document, result, NULL));
  g_assert_cmpuint (sand_document_get_selection (document)->len, ==, 2);
  g_assert_true (sand_has (sand_game_lookup_piece (sand_document_get_game (document), "greys"), KEY_AT));
  gtk_text_buffer_undo (sand_document_get_buffer (document));
  assert_text (document, TEXT "map: {size: [48, 48]}\n");
}

static void
test_an_imported_row_tells_its_values_in_words (void)
{
  static const char csv[] = "name,kind,side,weapon,regular\nBuffs,artillery,a,field-gun,true\n";
  g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (csv, strlen (csv));
  g_autoptr (SandWorkbook) book = sand_workbook_new (bytes, NULL, NULL, '\0', NULL);
  g_autoptr (SandImport) import = sand_import_new (book, sand_document_get_game (document), NULL, NULL);
  g_autoptr (SandImportResult) result = sand_import_read (import);
  g_autoptr (GtkWidget) line = g_object_ref_sink (g_object_new (SAND_TYPE_IMPORT_LINE, NULL));
  const char *tip;

  sand_import_line_show (SAND_IMPORT_LINE (line), result, result->rows->pdata[result->rows->len - 1],
                         sand_document_get_game (document));
  tip = gtk_widget_get_tooltip_text (
    GTK_WIDGET (gtk_widget_get_template_child (line, SAND_TYPE_IMPORT_LINE, "cells")));
  g_assert_nonnull (strstr (tip, "Weapon: Field gun"));
  g_assert_nonnull (strstr (tip, "Regular: Yes"));
}

static void
test_an_import_gives_way_to_typing_and_to_cancelling (void)
{
  for (int cancelled = 0; cancelled < 2; cancelled++)
    {
      g_autoptr (SandDocument) document = sand_document_new (TEXT, NULL);
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GAsyncResult) result = NULL;

      begin_import (document, cancellable, &result);
      if (cancelled)
        g_cancellable_cancel (cancellable);
      else
        type (document, "# Meanwhile\n");
      wait_until (result != NULL);
      g_assert_false (sand_document_import_finish (document, result, NULL));
      assert_text (document, cancelled ? TEXT : TEXT "# Meanwhile\n");
    }
}

static void
test_a_game_is_edited_as_it_stood_when_asked (void)
{
  g_autoptr (SandScenario) scenario =
    sand_scenario_new ("t", TEXT "pieces: [{id: p, kind: infantry, side: a, figures: 9}]\n");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (SandDocument) document = NULL;

  test_do (game, "set piece=p figures=5");
  sand_document_open_game_async (save, TRUE, NULL, on_opened, (gpointer) &document);
  test_do (game, "set piece=p figures=2");
  wait_until (document != NULL);
  g_assert_cmpint (sand_get_int (sand_game_lookup_piece (sand_document_get_game (document), "p"),
                                 sand_key_named ("figures")),
                   ==, 5);
  g_assert_null (sand_document_get_path (document));
}

static void
count_notice (guint *count)
{
  (*count)++;
}

/* The main loop never runs, so no file monitor has its say. */
static void
test_looking_again_reads_only_a_changed_file (void)
{
  g_autofree char *path = test_path ("looked-at.scenario.yaml");
  g_autoptr (SandDocument) document = NULL;
  guint n_notices = 0;

  g_assert_true (g_file_set_contents (path, TEXT, -1, NULL));
  document = open_document (path);
  g_signal_connect_swapped (document, "notice", G_CALLBACK (count_notice), &n_notices);

  g_assert_true (g_file_set_contents (path, TEXT "# caf\xe9\n", -1, NULL));
  sand_document_look_again (document);
  sand_document_look_again (document);
  g_assert_cmpuint (n_notices, ==, 1);

  g_assert_true (g_file_set_contents (path, TEXT "# café\n", -1, NULL));
  sand_document_look_again (document);
  assert_text (document, TEXT "# café\n");
}

int
main (int argc, char **argv)
{
  /* Before the test's own folders hide the system's, where GtkSourceView finds its grammar. */
  gtk_init ();
  sand_ui_get_resource ();
  g_object_unref (sand_document_new ("", NULL));
  test_init (&argc, &argv);
  g_test_add_func ("/document/undoing-all-gives-the-original-bytes",
                   test_undoing_all_gives_the_original_bytes);
  g_test_add_func ("/document/broken-text-keeps-the-last-good-game",
                   test_broken_text_keeps_the_last_good_game);
  g_test_add_func ("/document/edits-that-wait-do-what-they-would-have-done-at-once",
                   test_edits_that_wait_do_what_they_would_have_done_at_once);
  g_test_add_func ("/document/unsaved-changes-come-back-with-the-file",
                   test_unsaved_changes_come_back_with_the_file);
  g_test_add_func ("/document/a-change-on-the-disk-is-noticed", test_a_change_on_the_disk_is_noticed);
  g_test_add_func ("/document/looking-again-reads-only-a-changed-file",
                   test_looking_again_reads_only_a_changed_file);
  g_test_add_func ("/document/an-old-draft-never-overwrites-a-newer-file",
                   test_an_old_draft_never_overwrites_a_newer_file);
  g_test_add_func ("/document/a-chosen-picture-travels-in-the-file",
                   test_a_chosen_picture_travels_in_the_file);
  g_test_add_func ("/document/a-copy-in-the-portal-keeps-its-picture-and-its-rule-set",
                   test_a_copy_in_the_portal_keeps_its_picture_and_its_rule_set);
  g_test_add_func ("/document/a-campaign-asks-for-the-rule-set-of-its-battles",
                   test_a_campaign_asks_for_the_rule_set_of_its_battles);
  g_test_add_func ("/document/an-import-is-deployed-as-one-step", test_an_import_is_deployed_as_one_step);
  g_test_add_func ("/document/an-imported-row-tells-its-values-in-words",
                   test_an_imported_row_tells_its_values_in_words);
  g_test_add_func ("/document/an-import-gives-way-to-typing-and-to-cancelling",
                   test_an_import_gives_way_to_typing_and_to_cancelling);
  g_test_add_func ("/document/a-game-is-edited-as-it-stood-when-asked",
                   test_a_game_is_edited_as_it_stood_when_asked);
  return g_test_run ();
}
