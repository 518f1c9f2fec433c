/* The weight of news, its order and summaries, the rolls that stand for a step, and how units stand.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news.h"
#include "sand-player.h"
#include "sand-standing.h"
#include "sand-telling-rolls.h"
#include "sand-test.h"

#define BATTLE                                                                                                    \
  "title: Battle\n"                                                                                               \
  "rules: bundok\n"                                                                                               \
  "sides: [{id: red, name: Red, cards: red}, {id: blue, name: Blue, cards: black}]\n"                             \
  "seats: [{id: left, name: Left Wing, side: red, groups: [Van]}]\n"                                              \
  "pieces:\n"                                                                                                     \
  "  - {id: first, name: First, number: 12, side: red, group: Van, kind: infantry, figures: 20, weapon: rifle}\n" \
  "  - {id: second, name: Second, number: 11, side: red, group: Van, kind: infantry, figures: 20}\n"              \
  "  - {id: foe, name: Foe, side: blue, kind: infantry, figures: 20, weapon: musket}\n"                           \
  "  - {id: spy, name: Spy, side: blue, kind: infantry, figures: 2, hidden-from: [red]}\n"

static char *
summarise (SandView *view, SandStep *step)
{
  gboolean grave;
  g_auto (GStrv) lines = sand_view_summarise_news (view, step, &grave);

  return lines != NULL ? g_strjoinv ("|", lines) : NULL;
}

static void
assert_summary (SandGame *game, const char *audience, SandStep *step, const char *expected)
{
  g_autoptr (SandView) view = sand_view_new_by_name (game, audience, NULL);
  g_autofree char *summary = summarise (view, step);

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_a_sinking_leads_its_step_and_is_saved (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (SandGame) reopened = NULL;
  g_autofree char *lines = NULL;
  SandStep *step;

  test_do (game, "remove piece=crew");
  assert_summary (game, "umpire", test_do (game, "set piece=dhow flotation=1"), NULL);
  assert_summary (game, "umpire", test_do (game, "set piece=dhow flotation=0"), "Dhow sank");

  lines = sand_save_dup_lines (save);
  reopened = sand_save_read_lines (lines, NULL);
  step = sand_history_get_last (sand_game_get_history (reopened));
  assert_summary (reopened, "umpire", step, "Dhow sank");
  g_assert_cmpstr (sand_message_get_piece (g_array_index (step->lines, SandLine, 0).message, 0), ==, "dhow");
}

/* R8: breaking costs a point of CE, and a unit with none is gone. */
static void
test_a_unit_that_breaks_and_is_gone_is_one_loss (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");

  test_do (game, "set piece=sepoys ce=2");
  assert_summary (game, "table", test_do (game, "break piece=sepoys --force"), "Sepoys broke");
  assert_summary (game, "table", test_do (game, "break piece=sepoys --force"),
                  "With no CE left, Sepoys melted away");
}

static void
test_a_hidden_loss_is_no_news_to_the_enemy (void)
{
  g_autoptr (SandGame) game = test_game_from_text (BATTLE);
  SandStep *step = test_do (game, "set piece=spy figures=0");

  assert_summary (game, "blue", step, "Nobody is left of Spy");
  assert_summary (game, "red", step, NULL);
  assert_summary (game, "table", step, NULL);
}

/* The first card brings on @n_van units for the Left Wing, and then one for Blue. */
static SandGame *
bring_on (guint n_van)
{
  g_autoptr (GString) text =
    g_string_new (BATTLE "events:\n  - turn: 1\n    say: Bugles sound\n    bring:\n");

  for (guint i = 1; i <= n_van; i++)
    g_string_append_printf (
      text, "      - {id: r%u, name: R%u, number: %u, side: red, group: Van, kind: infantry, figures: 5}\n",
      i, i, 500 + i);
  g_string_append (text, "      - {id: b, name: B, number: 499, side: blue, kind: infantry, figures: 5}\n");
  return test_game_from_text (text->str);
}

static void
test_much_news_is_told_by_name_and_then_by_seat (void)
{
  g_autoptr (SandGame) few = bring_on (1), more = bring_on (3), many = bring_on (183);

  assert_summary (few, "umpire", test_do (few, "draw"), "Bugles sound|R1 arrived.|B arrived.");
  assert_summary (more, "umpire", test_do (more, "draw"),
                  "Bugles sound|4 arrivals: 501 R1, 502 R2, 503 R3, 499 B");
  assert_summary (many, "umpire", test_do (many, "draw"),
                  "Bugles sound|184 arrivals: Left Wing (183), Blue (1)");
}

static void
test_a_list_has_leading_news_and_then_each_seat (void)
{
  g_autoptr (SandGame) game = test_game_from_text (BATTLE);
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) groups = NULL;
  static const char *const ids[] = { "foe", "first", "second", "foe", "first" };
  SandLine told[] = { { .weight = SAND_WEIGHT_ROUTINE },
                      { .weight = SAND_WEIGHT_ROUTINE },
                      { .weight = SAND_WEIGHT_SETBACK },
                      { .weight = SAND_WEIGHT_ROUT },
                      { .weight = SAND_WEIGHT_LOSS } };

  for (guint i = 0; i < G_N_ELEMENTS (told); i++)
    {
      told[i].message = sand_message_new (SAND_PHRASE ("{piece}", test_piece (game, ids[i])));
      g_ptr_array_add (lines, &told[i]);
    }
  groups = sand_news_group (view, lines);
  for (guint i = 0; i < groups->len; i++)
    {
      const SandNewsGroup *group = &g_array_index (groups, SandNewsGroup, i);

      g_string_append_printf (text, "%s:", group->title);
      for (guint j = 0; j < group->lines->len; j++)
        g_string_append_printf (text, "%d ", (int) ((SandLine *) group->lines->pdata[j] - told));
    }
  g_assert_cmpstr (text->str, ==, "Losses:4 Routs:3 Left Wing:2 1 Blue:0 ");
  for (guint i = 0; i < G_N_ELEMENTS (told); i++)
    sand_message_unref (told[i].message);
}

static void
test_a_club_gives_a_result_its_weight (void)
{
  g_autoptr (SandGame) game = test_game_from_text (
    "title: Club\nrules: custom\nsides: [{id: a}, {id: b}]\n"
    "rule-set:\n"
    "  kinds: [{id: foot}]\n"
    "  tables:\n"
    "    - {id: nerve, by: foot, roll: 1d6, results: [{id: runs, name: Runs away, up-to: 2, news: rout}, {id: holds}]}\n"
    "pieces: [{id: levy, name: Levy, side: a, kind: foot}]\n");

  assert_summary (game, "table", test_do (game, "nerve piece=levy --force --dice 3"), NULL);
  assert_summary (game, "table", test_do (game, "nerve piece=levy --force --dice 2"), "Levy: Runs away");
}

static gboolean
is_lost (SandView *view, SandPiece *piece)
{
  SandLook look = sand_view_get_look (view, piece);

  return look.condition == SAND_CONDITION_WRECKED || (look.condition == SAND_CONDITION_GONE && !look.safe);
}

static gboolean
leads_with (SandView *view, SandStep *step, SandPiece *piece)
{
  g_autoptr (GPtrArray) lines = sand_view_dup_news (view, step, SAND_WEIGHT_ROUT);

  for (guint i = 0; i < lines->len; i++)
    if (g_strcmp0 (sand_message_get_piece (((SandLine *) lines->pdata[i])->message, 0), sand_get_id (piece))
        == 0)
      return TRUE;
  return FALSE;
}

typedef struct
{
  SandView *view;
  GHashTable *lost;
} Watch;

static void
check_losses (SandGame *game, SandStep *step, SandMotion motion, Watch *watch)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_piece_get_side (piece) != NULL && is_lost (watch->view, piece)
          && g_hash_table_add (watch->lost, piece) && !leads_with (watch->view, step, piece))
        g_test_fail_printf ("“%s” is lost by “%s”, with no leading news", sand_get_id (piece), step->action);
    }
}

static void
test_every_loss_in_play_is_leading_news (gconstpointer name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);
  guint n_lost = 0;

  for (guint64 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (SandGame) game = test_start (scenario, seed);
      g_autoptr (SandView) view = sand_view_new_for_umpire (game);
      g_autoptr (GHashTable) lost = g_hash_table_new (NULL, NULL);
      Watch watch = { view, lost };

      g_signal_connect (game, "stepped", G_CALLBACK (check_losses), &watch);
      g_assert_true (sand_play_out (game, 0, FALSE, NULL));
      n_lost += g_hash_table_size (lost);
    }
  g_assert_cmpuint (n_lost, >, 0);
}

static const SandRoll *
find_telling_roll (SandGame *game, SandStep *step)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (GPtrArray) rolls = sand_view_dup_telling_rolls (view, step);

  g_assert_cmpuint (rolls->len, <=, 1);
  return rolls->len > 0 ? rolls->pdata[0] : NULL;
}

static void
test_a_step_shows_the_roll_that_tells (void)
{
  g_autoptr (SandGame) game = test_game_from_text (BATTLE);
  g_autoptr (SandGame) armies = test_game ("rebellion");
  SandStep *step;

  /* The morale die comes first, but the five dice of the volley are the story. */
  test_do (game, "set piece=first figures=10");
  step = test_do (game, "fire piece=first target=foe range=10 --force --dice 6,2");
  g_assert_true (find_telling_roll (game, step) == test_roll (step, 1));

  step = test_do (game, "roll dice=2d6");
  g_assert_true (find_telling_roll (game, step) == test_roll (step, 0));

  test_do (armies, "set piece=sepoys disorder=1");
  test_do (armies, "set piece=sikhs disorder=1");
  g_assert_null (find_telling_roll (armies, test_do (armies, "rally --force")));
}

static void
test_a_melee_shows_both_sides (void)
{
  g_autoptr (SandGame) game = test_game ("rebellion");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandStep *step = test_do (game, "melee piece=fusiliers target=sepoys --force --dice 3,1");
  g_autoptr (GPtrArray) rolls = sand_view_dup_telling_rolls (view, step);
  g_autofree char *company =
    sand_view_describe_side_rolls (view, rolls, sand_game_lookup_side (game, "company"));
  g_autofree char *rebels =
    sand_view_describe_side_rolls (view, rolls, sand_game_lookup_side (game, "rebels"));

  g_assert_cmpstr (company, ==, "3 hits");
  g_assert_cmpstr (rebels, ==, "1 hit");
}

static void
test_units_stand_by_seat_and_number (void)
{
  g_autoptr (SandGame) game = test_game_from_text (BATTLE);
  g_autoptr (SandView) view = sand_view_new_for_table (game);
  g_autoptr (GArray) seats = NULL;
  const SandSeatStanding *left, *blue;

  test_do (game, "set piece=first figures=10");
  seats = sand_view_dup_standings (view);
  g_assert_cmpuint (seats->len, ==, 2);
  left = &g_array_index (seats, SandSeatStanding, 0);
  blue = &g_array_index (seats, SandSeatStanding, 1);

  g_assert_cmpstr (left->seat->name, ==, "Left Wing");
  g_assert_cmpstr (g_array_index (left->units, SandStanding, 0).number, ==, "11");
  g_assert_cmpstr (g_array_index (left->units, SandStanding, 1).strength, ==, "10/20");
  g_assert_cmpstr (g_array_index (left->units, SandStanding, 1).status, ==, "Shaken");
  g_assert_cmpuint (blue->units->len, ==, 1);
}

int
main (int argc, char **argv)
{
  static const char *const scenarios[] = { "wadi-halt", "badli-ki-serai", "crossroads", "prison-break",
                                           "old-delhi" };

  test_init (&argc, &argv);

  g_test_add_func ("/news/a-sinking-leads-its-step-and-is-saved", test_a_sinking_leads_its_step_and_is_saved);
  g_test_add_func ("/news/a-unit-that-breaks-and-is-gone-is-one-loss",
                   test_a_unit_that_breaks_and_is_gone_is_one_loss);
  g_test_add_func ("/news/a-hidden-loss-is-no-news-to-the-enemy", test_a_hidden_loss_is_no_news_to_the_enemy);
  g_test_add_func ("/news/much-news-is-told-by-name-and-then-by-seat",
                   test_much_news_is_told_by_name_and_then_by_seat);
  g_test_add_func ("/news/a-list-has-leading-news-and-then-each-seat",
                   test_a_list_has_leading_news_and_then_each_seat);
  g_test_add_func ("/news/a-club-gives-a-result-its-weight", test_a_club_gives_a_result_its_weight);
  g_test_add_func ("/news/a-step-shows-the-roll-that-tells", test_a_step_shows_the_roll_that_tells);
  g_test_add_func ("/news/a-melee-shows-both-sides", test_a_melee_shows_both_sides);
  g_test_add_func ("/news/units-stand-by-seat-and-number", test_units_stand_by_seat_and_number);
  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *path = g_strconcat ("/news/every-loss-in-play-is-leading-news/", scenarios[i], NULL);

      g_test_add_data_func (path, scenarios[i], test_every_loss_in_play_is_leading_news);
    }

  return g_test_run ();
}
