/* The window's fields, roster and session, tested from inside the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-application.h"
#include "sand-card-picker.h"
#include "sand-field.h"
#include "sand-history-panel.h"
#include "sand-latest-steps.h"
#include "sand-play-page.h"
#include "sand-roster-model.h"
#include "sand-roster-row.h"
#include "sand-roster.h"
#include "sand-side-by-side.h"
#include "sand-small-drawings.h"
#include "sand-test.h"
#include "sand-widgets.h"

static const char army[] =
  "title: Army\n"
  "rules: bundok\n"
  "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
  "map: {size: [48, 48]}\n"
  "pieces:\n"
  "  - {id: first, side: red, group: Van, kind: infantry, figures: 20, weapon: rifle, at: [10, 10]}\n"
  "  - {id: scouts, side: red, kind: cavalry, figures: 4, at: [20, 10]}\n"
  "  - {id: second, side: red, group: Van, kind: infantry, figures: 20, weapon: rifle, at: [15, 10]}\n"
  "  - {id: foe, side: blue, kind: infantry, figures: 20, weapon: musket, at: [10, 20]}\n";

static GtkWidget *
find_widget (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);
  return found;
}

static GtkWidget *
play_page_new (SandSave *save)
{
  SandPlayPage *page = g_object_new (SAND_TYPE_PLAY_PAGE, NULL);

  sand_play_page_attach (page, save);
  return GTK_WIDGET (page);
}

static void
on_edited (SandField *field, SandValue *value, GString *heard)
{
  g_autofree char *text = sand_value_to_text (value);

  g_string_assign (heard, text);
}

static void
on_rejected (SandField *field, const char *sentence, GString *heard)
{
  g_string_assign (heard, "rejected");
}

static void
test_fields_read_what_is_typed (void)
{
  static const struct
  {
    SandProperty property;
    const char *typed, *expected;
  } cases[] = {
    { { "n", "N", .type = SAND_VALUE_INTEGER, .max = 10 }, "7", "7" },
    { { "n", "N", .type = SAND_VALUE_INTEGER, .max = 10 }, "11", "rejected" },
    { { "n", "N", .type = SAND_VALUE_NUMBER }, "2,5", "2.5" },
    { { "n", "N", .type = SAND_VALUE_DISTANCE }, "12″", "12" },
    { { "n", "N", .type = SAND_VALUE_DISTANCE }, "far", "rejected" },
    { { "n", "N", .type = SAND_VALUE_ANGLE }, "-90", "270" },
    { { "n", "N", .type = SAND_VALUE_POINT }, "3,4", "3,4" },
    { { "n", "N", .type = SAND_VALUE_CARD }, "qh", "QH" },
    { { "n", "N", .type = SAND_VALUE_TEXT }, "<b>&", "<b>&" },
  };
  g_autoptr (SandGame) game = test_game_from_text (army);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GtkWidget *field = sand_field_new (&cases[i].property, "N", game, TRUE);
      GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", field, "visible", TRUE, NULL);
      g_autoptr (GString) heard = g_string_new (NULL);

      g_signal_connect (field, "edited", G_CALLBACK (on_edited), heard);
      g_signal_connect (field, "rejected", G_CALLBACK (on_rejected), heard);
      gtk_editable_set_text (GTK_EDITABLE (find_widget (field, GTK_TYPE_ENTRY)), cases[i].typed);
      sand_field_flush (SAND_FIELD (field));
      g_assert_cmpstr (heard->str, ==, cases[i].expected);
      gtk_window_destroy (window);
    }
}

static void
show_every_property (SandGame *game, const SandKind *kind)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      GtkWidget *field =
        g_object_ref_sink (sand_field_new (sand_kind_get_property (kind, slot), "N", game, TRUE));

      sand_field_set_value (SAND_FIELD (field), sand_kind_get_initial (kind, slot));
      g_assert_finalize_object (field);
    }
}

static void
test_a_field_follows_a_side_that_is_renamed (void)
{
  const SandProperty property = { "side", "Side", .type = SAND_VALUE_SIDE };
  g_autoptr (SandGame) before =
    test_game_from_text ("title: T\nrules: bundok\nsides: [{id: a, name: Old}]\n");
  g_autoptr (SandGame) after = test_game_from_text ("title: T\nrules: bundok\nsides: [{id: a, name: New}]\n");
  g_autoptr (GtkWidget) field = g_object_ref_sink (sand_field_new (&property, "Side", before, TRUE));
  g_autoptr (SandValue) side = sand_value_new_text ("a");

  sand_field_set_value (SAND_FIELD (field), side);
  sand_field_set_game (SAND_FIELD (field), after);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (find_widget (field, GTK_TYPE_LABEL))), ==, "New");
}

static void
test_every_property_of_every_game_has_a_field (void)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (SandGame) game = test_game (names[i]);
      SandSchema *schema = sand_game_get_schema (game);
      GPtrArray *kinds = sand_schema_get_kinds (schema);

      if (!g_hash_table_add (seen, (gpointer) sand_rules_get_book (sand_game_get_rules (game))))
        continue;
      for (guint k = 0; k < kinds->len; k++)
        show_every_property (game, kinds->pdata[k]);
      for (SandScope scope = SAND_SCOPE_SIDE; scope < SAND_N_SCOPES; scope++)
        show_every_property (game, sand_schema_get_scope_kind (schema, scope));
    }
}

static void
assert_rows (SandRosterModel *model, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (g_main_context_iteration (NULL, FALSE))
    ;
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (model)); i++)
    {
      g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (model), i);

      g_string_append (text, i > 0 ? " " : "");
      g_string_append (text, SAND_IS_PIECE (row) ? sand_get_id (SAND_PIECE (row))
                                                 : sand_roster_heading_get_title (SAND_ROSTER_HEADING (row)));
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_formations_fold_and_select_together (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSession) session = sand_session_new (game);
  g_autoptr (SandRosterModel) model = sand_roster_model_new (session, NULL);
  g_autoptr (SandRosterHeading) van = g_list_model_get_item (G_LIST_MODEL (model), 2);

  assert_rows (model, "Red scouts Van first second Blue foe");
  sand_roster_model_fold (model, van, TRUE);
  assert_rows (model, "Red scouts Van Blue foe");

  gtk_selection_model_select_item (GTK_SELECTION_MODEL (model), 2, TRUE);
  g_assert_cmpuint (sand_session_get_selection (session)->len, ==, 2);
  g_assert_true (sand_session_is_selected (session, test_piece (game, "second")));
  gtk_selection_model_select_item (GTK_SELECTION_MODEL (model), 1, FALSE);
  g_assert_cmpuint (sand_session_get_selection (session)->len, ==, 3);

  sand_roster_model_set_filter (model, SAND_FILTER_ALL, "SEC");
  assert_rows (model, "Red Van second");
}

static void
test_the_roster_follows_the_game (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSession) session = sand_session_new (game);
  g_autoptr (SandRosterModel) model = sand_roster_model_new (session, NULL);

  sand_session_select (session, test_piece (game, "foe"));
  test_do (game, "remove piece=foe");
  test_do (game, "set piece=scouts group=Van");
  assert_rows (model, "Red Van first scouts second");
  g_assert_cmpuint (sand_session_get_selection (session)->len, ==, 0);

  sand_history_go_to (sand_game_get_history (game), 0);
  sand_roster_model_set_filter (model, SAND_FILTER_NOT_ACTED, "");
  test_do (game, "draw --dice QH");
  test_do (game, "move piece=first");
  assert_rows (model, "Red scouts Van second Blue foe");
}

static void
test_dead_mobs_are_found_only_by_search (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: T\nrules: delhi\nsides: [{id: british}]\npieces:\n"
    "  - {id: fane, side: british, kind: officer}\n  - {id: lisle, side: british, kind: officer}\n  - {id: crowd, kind: mob, figures: 2}\n");
  g_autoptr (SandSession) session = sand_session_new (game);
  g_autoptr (SandRosterModel) model = sand_roster_model_new (session, NULL);
  SandPiece *crowd = test_piece (game, "crowd");

  test_do (game, "set piece=crowd status=out");
  g_assert_false (sand_roster_model_find (model, crowd, NULL));
  sand_history_go_to (sand_game_get_history (game), 0);
  g_assert_true (sand_roster_model_find (model, crowd, NULL));
  sand_history_go_to (sand_game_get_history (game), 1);
  sand_roster_model_set_filter (model, SAND_FILTER_ALL, "crowd");
  g_assert_true (sand_roster_model_find (model, crowd, NULL));

  test_do (game, "set piece=fane status=escaped");
  g_assert_true (sand_view_get_look (sand_session_get_view (session), test_piece (game, "fane")).safe);
}

static void
test_the_roster_counts_markers (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autofree char *strength = NULL;
  SandLook look;

  test_do (game, "set piece=sepoys disorder=2");
  look = sand_view_get_look (view, test_piece (game, "sepoys"));
  strength = sand_look_dup_strength (&look);
  g_assert_cmpstr (strength, ==, "2 Ds · 3/3");
}

static void
count (guint *counter)
{
  ++*counter;
}

static void
test_a_shot_relists_nothing (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSession) session = sand_session_new (game);
  g_autoptr (SandRosterModel) model = sand_roster_model_new (session, NULL);
  guint relistings = 0;

  g_signal_connect_swapped (model, "relisted", G_CALLBACK (count), &relistings);
  test_do (game, "fire piece=first target=foe --dice 3 --force");
  sand_history_undo (sand_game_get_history (game));
  assert_rows (model, "Red scouts Van first second Blue foe");
  g_assert_cmpuint (relistings, ==, 0);
}

static void
test_a_pending_outlives_only_an_edit (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSession) session = sand_session_new (game);

  test_do (game, "draw --dice QH");
  sand_session_select (session, test_piece (game, "first"));
  sand_session_start (session, sand_rules_lookup_action (sand_game_get_rules (game), "fire"), TRUE);
  sand_session_choose (session, test_piece (game, "foe"));
  g_assert_cmpint (
    sand_pending_action_get_verdict (sand_session_get_pending (session))->next_roll->dice.count, ==, 10);

  sand_session_edit (session, test_piece (game, "first"), "figures", sand_value_new_int (18));
  g_assert_cmpint (
    sand_pending_action_get_verdict (sand_session_get_pending (session))->next_roll->dice.count, ==, 9);
  test_do (game, "pass");
  g_assert_null (sand_session_get_pending (session));
}

/* The sanitizers miss a leaked widget, since GTK can still reach it. */
static void
test_a_closed_game_is_freed (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("army", army);
  SandGame *game = test_game_from_text (army);
  SandSave *save = sand_save_new (game, scenario);
  GtkWidget *page = play_page_new (save);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, "visible", TRUE, NULL);
  SandSession *session = sand_play_page_get_session (SAND_PLAY_PAGE (page));

  test_do (game, "draw --dice QH");
  test_do (game, "fire piece=first target=foe");
  sand_session_select (session, test_piece (game, "second"));
  gtk_widget_activate_action (page, "play.act", "s", "fire");
  gtk_widget_activate_action (page, "play.players", NULL);
  gtk_widget_activate_action (page, "play.show-map", NULL);
  gtk_widget_activate_action (page, "play.cover", NULL);

  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  gtk_window_destroy (window);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_null (page);
  g_assert_finalize_object (save);
  g_assert_finalize_object (game);
}

static void
test_an_unused_page_is_freed (void)
{
  g_assert_finalize_object (g_object_ref_sink (g_object_new (SAND_TYPE_PLAY_PAGE, NULL)));
}

static void
follow_list (GListModel *model, guint position, guint removed, guint added, GPtrArray *copy)
{
  g_ptr_array_remove_range (copy, position, removed);
  for (guint i = position; i < position + added; i++)
    g_ptr_array_insert (copy, (int) i, g_list_model_get_item (model, i));
}

static void
test_the_latest_steps_follow_undo (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (SandLatestSteps) latest = sand_latest_steps_new (history, 3);
  g_autoptr (GPtrArray) copy = g_ptr_array_new_with_free_func (g_object_unref);

  g_signal_connect (latest, "items-changed", G_CALLBACK (follow_list), copy);
  for (const char *move = "nnnnnuuuuunnnnun"; *move != '\0'; move++)
    {
      if (*move == 'n')
        test_do (game, "note text=x");
      else
        sand_history_undo (history);

      g_assert_cmpuint (copy->len, ==, MIN (sand_history_get_length (history), 3));
      for (guint i = 0; i < copy->len; i++)
        {
          g_autoptr (SandStep) step =
            g_list_model_get_item (G_LIST_MODEL (history), sand_history_get_length (history) - 1 - i);

          g_assert_true (copy->pdata[i] == step);
        }
    }
}

static void
test_scrolling_reaches_the_first_step (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("army", army);
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  GtkWidget *page = play_page_new (save);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", page, "visible", TRUE, NULL);
  GtkWidget *list = find_widget (find_widget (page, SAND_TYPE_HISTORY_PANEL), GTK_TYPE_LIST_VIEW);
  GListModel *steps = G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list)));
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  g_autoptr (SandStep) first = g_object_ref (test_do (game, "note text=first"));
  g_autoptr (SandStep) bottom = NULL;

  for (int i = 1; i < 50; i++)
    test_do (game, "note text=later");
  while (gtk_widget_get_height (list) == 0)
    g_main_context_iteration (NULL, TRUE);

  gtk_adjustment_set_value (adjustment, 30);
  while (g_list_model_get_n_items (steps) < 50)
    g_main_context_iteration (NULL, TRUE);
  bottom = g_list_model_get_item (steps, 49);
  g_assert_true (bottom == first);
  gtk_window_destroy (window);
}

static void
test_rows_out_of_sight_are_filled_later (void)
{
  g_autoptr (SandGame) game = test_game ("grand-battle");
  g_autoptr (SandSession) session = sand_session_new (game);
  GtkWidget *roster = g_object_ref_sink (g_object_new (SAND_TYPE_ROSTER, NULL));
  GtkWidget *list = GTK_WIDGET (gtk_widget_get_template_child (roster, SAND_TYPE_ROSTER, "list"));
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", roster, "visible", TRUE, NULL);

  sand_roster_attach (SAND_ROSTER (roster), session);
  g_assert_nonnull (find_widget (gtk_widget_get_first_child (list), SAND_TYPE_ROSTER_ROW));
  g_assert_null (find_widget (gtk_widget_get_last_child (list), SAND_TYPE_ROSTER_ROW));

  while (find_widget (gtk_widget_get_last_child (list), SAND_TYPE_ROSTER_ROW) == NULL)
    g_main_context_iteration (NULL, TRUE);
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      /* The name follows the number, which a heading lacks. */
      GtkWidget *name = gtk_widget_get_next_sibling (find_widget (row, GTK_TYPE_LABEL));

      while (!GTK_IS_LABEL (name))
        name = gtk_widget_get_next_sibling (name);
      g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (name)), !=, "");
    }
  gtk_window_destroy (window);
  g_assert_finalize_object (roster);
}

static void
test_prose_is_reflowed (void)
{
  g_autofree char *text = sand_prose_reflow ("One\ntwo.\n\nThree:\n1. four\n   five\n- six\n");

  g_assert_cmpstr (text, ==, "One two.\n\nThree:\n1. four five\n- six");
}

static void
test_controls_go_under_words_that_they_would_crowd (void)
{
  g_autoptr (GtkWidget) pair = g_object_ref_sink (g_object_new (SAND_TYPE_SIDE_BY_SIDE, NULL));
  int beside, under;

  gtk_widget_set_parent (g_object_new (GTK_TYPE_BOX, "width-request", 300, "height-request", 50, NULL), pair);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_BOX, "width-request", 200, "height-request", 30, NULL), pair);
  gtk_widget_measure (pair, GTK_ORIENTATION_VERTICAL, 600, &beside, NULL, NULL, NULL);
  gtk_widget_measure (pair, GTK_ORIENTATION_VERTICAL, 400, &under, NULL, NULL, NULL);
  g_assert_cmpint (beside, ==, 50);
  g_assert_cmpint (under, >=, 50 + 30);
}

static void
assert_states (SandView *view, const char *id, const char *expected)
{
  SandLook look = sand_view_get_look (view, test_piece (sand_view_get_game (view), id));
  g_auto (GStrv) states = sand_look_dup_states (&look);
  g_autofree char *actual = g_strjoinv (", ", states);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_the_roster_tells_what_the_phase_needs (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  test_do (game, "set phase=declare");
  assert_states (view, "siege", "Stands");
  test_do (game, "next");
  test_do (game, "move --dice 3");
  assert_states (view, "fusiliers", "Move 9″");
  test_do (game, "next");
  test_do (game, "fire piece=siege target=sepoys range=10 --dice 3");
  test_do (game, "set piece=sepoys hidden-from=company");
  assert_states (view, "fusiliers", "");
  assert_states (view, "sepoys", "3 hits, Hidden");
}

static void
test_the_table_keeps_sides_together (void)
{
  g_autoptr (SandGame) game = test_game_from_text (army);
  g_autoptr (SandSession) session = sand_session_new (game);
  g_autoptr (GtkSorter) unsorted = GTK_SORTER (gtk_custom_sorter_new (NULL, NULL, NULL));
  g_autoptr (SandRosterModel) model = sand_roster_model_new (session, unsorted);

  test_do (game, "add kind=infantry id=late side=red group=Van figures=10");
  assert_rows (model, "scouts first second late foe");
}

static void
on_picked (SandCard *picked, SandCard card)
{
  *picked = card;
}

static void
test_a_card_is_picked_by_its_rank_and_suit (void)
{
  GtkPopover *picker = g_object_new (SAND_TYPE_CARD_PICKER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", picker, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, "visible", TRUE, NULL);
  SandCard picked = SAND_NO_CARD;
  GtkGrid *grid;

  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), &picked);
  gtk_popover_set_autohide (picker, FALSE);
  gtk_popover_popup (picker);
  grid = GTK_GRID (gtk_popover_get_child (picker));

  /* The ranks are seven to a row, and the suits below them end with spades. */
  g_object_set (gtk_grid_get_child_at (grid, 4, 1), "active", TRUE, NULL);
  g_assert_cmpint (picked, ==, SAND_NO_CARD);
  g_object_set (gtk_widget_get_last_child (gtk_grid_get_child_at (grid, 0, 2)), "active", TRUE, NULL);
  g_assert_cmpstr (sand_card_get_code (picked), ==, "QS");

  /* A rank that was left behind is not half of the next card. */
  gtk_popover_popup (picker);
  g_object_set (gtk_grid_get_child_at (grid, 1, 0), "active", TRUE, NULL);
  gtk_popover_popdown (picker);
  gtk_popover_popup (picker);
  g_object_set (gtk_widget_get_last_child (gtk_grid_get_child_at (grid, 0, 2)), "active", TRUE, NULL);
  g_assert_cmpstr (sand_card_get_code (picked), ==, "QS");
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  g_setenv ("GTK_A11Y", "test", TRUE);
  test_init (&argc, &argv);
  adw_init ();
  application = sand_application_new ();

  g_test_add_func ("/app/fields/read-what-is-typed", test_fields_read_what_is_typed);
  g_test_add_func ("/app/fields/follow-a-side-that-is-renamed", test_a_field_follows_a_side_that_is_renamed);
  g_test_add_func ("/app/fields/every-property-of-every-game-has-one",
                   test_every_property_of_every_game_has_a_field);
  g_test_add_func ("/app/roster/formations-fold-and-select-together",
                   test_formations_fold_and_select_together);
  g_test_add_func ("/app/roster/follows-the-game", test_the_roster_follows_the_game);
  g_test_add_func ("/app/roster/dead-mobs-are-found-only-by-search", test_dead_mobs_are_found_only_by_search);
  g_test_add_func ("/app/roster/counts-markers", test_the_roster_counts_markers);
  g_test_add_func ("/app/history/scrolling-reaches-the-first-step", test_scrolling_reaches_the_first_step);
  g_test_add_func ("/app/history/the-latest-steps-follow-undo", test_the_latest_steps_follow_undo);
  g_test_add_func ("/app/roster/a-shot-relists-nothing", test_a_shot_relists_nothing);
  g_test_add_func ("/app/session/a-pending-action-outlives-only-an-edit",
                   test_a_pending_outlives_only_an_edit);
  g_test_add_func ("/app/page/a-closed-game-is-freed", test_a_closed_game_is_freed);
  g_test_add_func ("/app/page/an-unused-one-is-freed", test_an_unused_page_is_freed);
  g_test_add_func ("/app/briefings/prose-is-reflowed", test_prose_is_reflowed);
  g_test_add_func ("/app/sequencer/controls-go-under-words-that-they-would-crowd",
                   test_controls_go_under_words_that_they_would_crowd);
  g_test_add_func ("/app/roster/tells-what-the-phase-needs", test_the_roster_tells_what_the_phase_needs);
  g_test_add_func ("/app/roster/the-table-keeps-sides-together", test_the_table_keeps_sides_together);
  g_test_add_func ("/app/sequencer/a-card-is-picked-by-its-rank-and-suit",
                   test_a_card_is_picked_by_its_rank_and_suit);
  g_test_add_func ("/app/roster/rows-out-of-sight-are-filled-later", test_rows_out_of_sight_are_filled_later);
  return g_test_run ();
}
