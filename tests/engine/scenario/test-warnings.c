/* What an author is warned of. None of it stops a scenario from being played.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define HEAD(rules) "title: T\nrules: " rules "\nsides: [{id: a}, {id: b}]\n"
#define TABLE(results)                                                                                       \
  HEAD ("custom")                                                                                            \
  "rule-set:\n  kinds: [{id: foot}]\n  tables:\n    - {id: t, roll: 2d6, results: [" results "]}\n"

/* @faulty has the warning, and @mended, which differs only in the fault, does not. */
static void
assert_warns (const char *faulty, const char *mended, const char *words)
{
  g_autofree char *problems = test_problems (faulty), *others = test_problems (mended);
  g_autoptr (SandGame) game = test_game_from_text (faulty);

  assert_contains (problems, words);
  g_assert_null (strstr (problems, "error:"));
  g_assert_null (strstr (others, "error:"));
  g_assert_null (strstr (others, words));
}

static void
test_an_overloaded_train (void)
{
#define TRAIN(stock) HEAD ("bundok") "pieces: [{id: mail, side: a, kind: train, stock: [" stock "]}]"
  assert_warns (TRAIN ("{}, {}, {}, {}, {}, {}, {}, {}, {}"), TRAIN ("{}"), "warning: Mail is overloaded");
}

static void
test_an_overfull_building (void)
{
#define HUT(size)                                                                                            \
  HEAD ("bundok")                                                                                            \
  "pieces: [{id: hut, kind: building, size: " size "}, {side: a, kind: infantry, figures: 21, in: hut}]"
  assert_warns (HUT ("[1, 1]"), HUT ("[12, 12]"), "warning: Hut is overfull");
}

static void
test_a_boat_on_land (void)
{
#define BOAT(at)                                                                                                              \
  HEAD ("bundok")                                                                                                             \
  "map: {size: [48, 48], terrain: [{kind: river, path: [[0, 9], [48, 9]]}]}\npieces: [{id: ark, side: a, kind: boat, at: " at \
  "}]"
  assert_warns (BOAT ("[24, 30]"), BOAT ("[24, 9]"), "warning: Ark is on dry land");
}

static void
test_an_exit_that_nobody_can_reach (void)
{
#define CITY(row)                                                                                            \
  HEAD ("delhi")                                                                                             \
  "map: {squares: \"" row                                                                                    \
  "\"}\npieces: [{id: postern, kind: gate, at: [4, 0]}, {side: a, kind: officer, at: [0, 0]}]"
#define WING(row)                                                                                            \
  HEAD ("prison")                                                                                            \
  "map: {squares: \"" row                                                                                    \
  "\"}\npieces: [{id: drain, kind: entry, at: [4, 0]}, {side: a, kind: fighter, role: cult-leader, at: [0, 0]}]"
  assert_warns (CITY ("..#.."), CITY ("....."), "warning: Nobody can reach Postern");
  assert_warns (WING ("__#__"), WING ("_____"), "warning: Nobody can reach Drain");
}

static void
test_too_many_units_for_the_pack (void)
{
  g_autoptr (GString) host = g_string_new (HEAD ("bundok") "pieces:\n");

  for (int i = 0; i < 200; i++)
    g_string_append (host, "  - {side: a, kind: infantry}\n");
  assert_warns (host->str, HEAD ("bundok") "pieces: [{side: a, kind: infantry}]",
                "warning: A has more pieces (200) than activations");
}

static void
test_a_result_table_with_a_gap (void)
{
  const char *whole =
    TABLE ("{id: low, from: 2, up-to: 5}, {id: mid, from: 6}, {id: high, from: 9, up-to: 12}");
  const char *holed = TABLE ("{id: low, up-to: 5}, {id: high, from: 7}");
  g_autoptr (SandGame) game = test_game_from_text (holed);
  g_autoptr (SandGame) sound = test_game_from_text (whole);
  g_autofree char *problems = test_problems (whole);

  g_assert_cmpstr (problems, ==, "");
  assert_warns (holed, whole, "7:57: warning: The results have a gap: none takes a total of 6");
  assert_warns (TABLE ("{id: low, from: 3, up-to: 5}, {id: high}"), whole, "total of 2, so it gives “low”");
  assert_warns (TABLE ("{id: low, up-to: 5}, {id: high, up-to: 11}"), whole,
                "total of 12, so it gives “high”");
  g_assert_true (test_says (test_do (game, "t --dice 6"), "High"));
  g_assert_true (test_says (test_do (sound, "t --dice 8"), "Mid"));
  g_assert_true (test_says (test_do (sound, "t --dice 9"), "High"));
}

static void
test_a_result_table_with_an_overlap (void)
{
  const char *whole = TABLE ("{id: low, up-to: 5}, {id: high, from: 6}");
  const char *doubled = TABLE ("{id: low, up-to: 6}, {id: high, from: 6}");
  g_autoptr (SandGame) game = test_game_from_text (doubled);

  assert_warns (doubled, whole, "warning: The results overlap: a total of 6");
  assert_warns (TABLE ("{id: low, up-to: 6}, {id: mid, up-to: 4}, {id: high}"), whole,
                "“mid”, so it never comes up");
  assert_warns (TABLE ("{id: low}, {id: high}"), whole, "“high”, so it never comes up");
  g_assert_true (test_says (test_do (game, "t --dice 6"), "Low"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/warnings/an-overloaded-train", test_an_overloaded_train);
  g_test_add_func ("/warnings/an-overfull-building", test_an_overfull_building);
  g_test_add_func ("/warnings/a-boat-on-land", test_a_boat_on_land);
  g_test_add_func ("/warnings/an-exit-that-nobody-can-reach", test_an_exit_that_nobody_can_reach);
  g_test_add_func ("/warnings/too-many-units-for-the-pack", test_too_many_units_for_the_pack);
  g_test_add_func ("/warnings/a-result-table-with-a-gap", test_a_result_table_with_a_gap);
  g_test_add_func ("/warnings/a-result-table-with-an-overlap", test_a_result_table_with_an_overlap);
  return g_test_run ();
}
