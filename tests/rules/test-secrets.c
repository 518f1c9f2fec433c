/* Two games that differ only in their secrets look the same to the players.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static char *
print_view (SandView *view)
{
  g_autofree char *state = sand_json_print (sand_json_from_state (view));
  g_autofree char *log = sand_json_print (sand_json_from_log (view));
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) pieces = sand_view_dup_pieces (view);
  GString *all = g_string_new (state);

  g_string_append_printf (all, "%s%s", log, prompt->headline);
  for (guint i = 0; i < prompt->gauges->len; i++)
    g_string_append (all, g_array_index (prompt->gauges, SandGauge, i).text);
  for (guint i = 0; i < prompt->strips->len; i++)
    for (guint j = 0; j < g_array_index (prompt->strips, SandStrip, i).facts->len; j++)
      g_string_append (all, g_array_index (prompt->strips, SandStrip, i).facts->pdata[j]);
  for (guint i = 0; i < pieces->len; i++)
    {
      g_autofree char *line = sand_view_describe (view, pieces->pdata[i]);
      SandLook look = sand_view_get_look (view, pieces->pdata[i]);

      g_string_append_printf (all, "%s %d %d/%d %d\n", line, look.symbol, look.strength, look.full_strength,
                              look.condition);
    }

  return g_string_free (all, FALSE);
}

static void
assert_alike (SandGame *a, SandGame *b, const char *audience)
{
  g_autoptr (SandView) first = sand_view_new_by_name (a, audience, NULL);
  g_autoptr (SandView) second = sand_view_new_by_name (b, audience, NULL);
  g_autofree char *one = print_view (first);
  g_autofree char *other = print_view (second);

  g_assert_cmpstr (one, ==, other);
}

static void
assert_different (SandGame *a, SandGame *b)
{
  g_autofree char *one = test_state (a);
  g_autofree char *other = test_state (b);

  g_assert_cmpstr (one, !=, other);
}

static SandGame *
start (const char *name, guint64 seed)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  return test_start (scenario, seed);
}

#define do_both(a, b, ...) (test_do (a, __VA_ARGS__), test_do (b, __VA_ARGS__))

/* The seeds decide every counter, the fuse and the guards' loyalty. The officers stay in the gateway, and
 * draw the same street event. */
static void
test_counters_fuses_loyalty_and_the_seed_do_not_show (void)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      g_autoptr (SandGame) a = start ("old-delhi", seed);
      g_autoptr (SandGame) b = start ("old-delhi", seed + 100);

      do_both (a, b, "move piece=carstairs to=29,0");
      test_do (a, "mobs --force --dice 1,2,4,1,2,10,3");
      test_do (b, "mobs --force --dice 4,4,1,2,1,10,3");
      test_do (a, "note text='The guards are watching Fane'");
      test_do (b, "set piece=fane cad=%u", seed + 1);
      assert_different (a, b);
      assert_alike (a, b, "british");
      assert_alike (a, b, "table");
    }
}

static void
test_an_accident_does_not_show (void)
{
  g_autoptr (SandGame) a = start ("old-delhi", 1);
  g_autoptr (SandGame) b = start ("old-delhi", 1);

  test_do (a, "accident piece=carstairs target=fane means=lure --dice 1 --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  assert_different (a, b);
  assert_alike (a, b, "british");
}

static void
test_blips_do_not_show (void)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      g_autoptr (SandGame) a = start ("prison-break", seed);
      g_autoptr (SandGame) b = start ("prison-break", seed + 100);

      do_both (a, b, "force-door piece=ash target=door-n1 --dice %u", seed);
      do_both (a, b, "next");
      assert_different (a, b);
      assert_alike (a, b, "cult");
      assert_alike (a, b, "prison");
    }
}

/* Whatever the umpire does to a hidden piece, in any order, the other side learns nothing. */
static void
test_a_hidden_piece_and_the_pack_do_not_show (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint seed = 1; seed <= 10; seed++)
    {
      g_autoptr (SandGame) a = start ("bundok", seed);
      g_autoptr (SandGame) b = start ("bundok", seed + 100);

      do_both (a, b, "set piece=warband hidden-from=empire");
      for (int i = 0; i < 12; i++)
        {
          SandGame *game = g_rand_boolean (random) ? a : b;
          int number = g_rand_int_range (random, 16, 30);

          switch (g_rand_int_range (random, 0, 6))
            {
            case 0:
              test_do (game, "place piece=warband at=%d,%d", number, 40 - number);
              break;
            case 1:
              test_do (game, "set piece=warband figures=%d", number);
              break;
            case 2:
              test_do (game, "set piece=first notes=Secret%d notes-for=tribes", number);
              break;
            case 3:
              test_do (game, "note text=Secret%d audience=tribes", number);
              break;
            case 4:
              test_do (game, "set side=tribes briefing=Secret%d", number);
              break;
            default:
              do_both (a, b, "draw --force --dice %s", sand_card_get_code (i));
            }
        }

      assert_different (a, b);
      assert_alike (a, b, "empire");
      assert_alike (a, b, "table");
    }
}

static void
test_a_sheet_does_not_count_hidden_units (void)
{
  g_autoptr (SandGame) a = start ("rebellion", 1);
  g_autoptr (SandGame) b = start ("rebellion", 1);

  test_do (a, "add kind=infantry id=ambush side=rebels group=Ambush ce=5 disorder=30 hidden-from=company");
  test_do (a, "order piece=ambush order=move whole-group=true --force");
  do_both (a, b, "set roll-count=9");
  do_both (a, b, "rally --force");
  do_both (a, b, "control --force");
  test_do (a, "set piece=ambush status=ok disorder=0");
  do_both (a, b, "set roll-count=9");
  do_both (a, b, "move --force");
  assert_alike (a, b, "company");
}

static void
test_a_secret_card_is_not_missed_from_the_deck (void)
{
  static const char scenario[] =
    "title: T\nrules: custom\nsides: [{id: red}, {id: blue}]\nrule-set:\n  kinds: [{id: foot}]\n"
    "  decks: [{id: fate, seen-by: owner, cards: [{id: sun}, {id: rain}, {id: fog}]}]";
  g_autoptr (SandGame) a = test_game_from_text (scenario);
  g_autoptr (SandGame) b = test_game_from_text (scenario);

  test_do (a, "fate side=red --dice 1");
  test_do (b, "fate side=red --dice 2");
  do_both (a, b, "fate side=blue --dice 3");
  assert_different (a, b);
  assert_alike (a, b, "blue");
}

static void
test_a_building_with_an_ambush_in_it_looks_empty (void)
{
  static const char scenario[] =
    "title: T\nrules: bundok\nsides: [{id: a}, {id: b}]\npieces: [{id: hut, kind: building}]";
  g_autoptr (SandGame) empty = test_game_from_text (scenario);
  g_autoptr (SandGame) held = test_game_from_text (scenario);
  g_autoptr (SandView) holders = sand_view_new_by_name (held, "b", NULL);

  test_do (held, "add kind=infantry side=b figures=6 in=hut hidden-from=a");
  assert_alike (empty, held, "a");
  assert_alike (empty, held, "table");
  g_assert_cmpint (sand_view_get_int (holders, test_piece (held, "hut"), sand_key_named ("aboard")), ==, 6);
}

static void
test_a_secret_shot_is_not_missed (void)
{
  g_autoptr (SandGame) a = start ("old-delhi", 1);
  g_autoptr (SandGame) b = start ("old-delhi", 1);
  g_autoptr (SandView) british = sand_view_new_by_name (a, "british", NULL);

  test_do (a, "accident piece=carstairs target=fane means=shot range=1 cover=false --dice 1,1 --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  assert_piece (a, "carstairs", "bullets", "5");
  g_assert_cmpint (sand_view_get_int (british, test_piece (a, "carstairs"), sand_key_named ("bullets")), ==,
                   6);
  assert_alike (a, b, "british");

  test_do (a, "load piece=carstairs --force");
  test_do (b, "accident piece=carstairs target=lisle means=sword --dice 6 --force");
  assert_alike (a, b, "british");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/secrets/counters-fuses-loyalty-and-the-seed-do-not-show",
                   test_counters_fuses_loyalty_and_the_seed_do_not_show);
  g_test_add_func ("/secrets/an-accident-does-not-show", test_an_accident_does_not_show);
  g_test_add_func ("/secrets/blips-do-not-show", test_blips_do_not_show);
  g_test_add_func ("/secrets/a-hidden-piece-and-the-pack-do-not-show",
                   test_a_hidden_piece_and_the_pack_do_not_show);
  g_test_add_func ("/secrets/a-sheet-does-not-count-hidden-units", test_a_sheet_does_not_count_hidden_units);
  g_test_add_func ("/secrets/a-secret-card-is-not-missed-from-the-deck",
                   test_a_secret_card_is_not_missed_from_the_deck);
  g_test_add_func ("/secrets/a-building-with-an-ambush-in-it-looks-empty",
                   test_a_building_with_an_ambush_in_it_looks_empty);
  g_test_add_func ("/secrets/a-secret-shot-is-not-missed-from-the-bullets", test_a_secret_shot_is_not_missed);
  return g_test_run ();
}
