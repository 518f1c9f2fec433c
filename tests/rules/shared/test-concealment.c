/* Attacks on hidden pieces, and by them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define PIECES                                                                                                \
  "{id: foot, side: a, kind: infantry}, {id: foe, side: b, kind: infantry},"                                  \
  "{id: hut, kind: building}, {id: lurkers, side: b, kind: infantry, figures: 5, in: hut, hidden-from: [a]}," \
  "{id: ambush, side: a, kind: infantry, hidden-from: [b]}"

static void
test_a_hidden_piece_is_no_target (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", PIECES);

  test_objects (game, NULL, "fire piece=foot target=lurkers range=5");
  test_objects (game, NULL, "fire piece=foot target=hut aim=occupants range=5");
  test_objects (game, NULL, "charge piece=foot target=lurkers range=5");
  test_do (game, "fire piece=foot target=foe range=5");
}

static void
test_attacking_reveals (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", PIECES);

  test_objects (game, NULL, "fire piece=ambush target=foe range=5");
  test_objects (game, NULL, "charge piece=ambush target=foe range=5");
  g_assert_true (test_do (game, "fire piece=ambush target=foe range=5 --force")->audience == SAND_EVERYONE);
  assert_piece (game, "ambush", "hidden-from", "");
}

static void
test_an_ambush_that_is_meant_draws_no_objection (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", PIECES);

  g_assert_false (test_do (game, "charge piece=ambush target=foe range=5 reveal=true")->ruling);
  assert_piece (game, "ambush", "hidden-from", "");
}

static void
test_the_umpire_can_keep_it_hidden (void)
{
  g_autoptr (SandGame) game = test_bundok_game ("", PIECES);

  test_objects (game, NULL, "fire piece=ambush target=foe range=5 reveal=false");
  test_do (game, "fire piece=ambush target=foe range=5 reveal=false --force");
  assert_piece (game, "ambush", "hidden-from", "b");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/concealment/a-hidden-piece-is-no-target", test_a_hidden_piece_is_no_target);
  g_test_add_func ("/concealment/attacking-reveals", test_attacking_reveals);
  g_test_add_func ("/concealment/an-ambush-that-is-meant-draws-no-objection",
                   test_an_ambush_that_is_meant_draws_no_objection);
  g_test_add_func ("/concealment/the-umpire-can-keep-it-hidden", test_the_umpire_can_keep_it_hidden);
  return g_test_run ();
}
