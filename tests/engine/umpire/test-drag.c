/* A drag is a move under the rules, in every game, and placing is always the umpire's ruling.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-drag.h"
#include "sand-random-player.h"
#include "sand-test.h"

#define N_MOMENTS 40

static const char skirmish[] =
  "title: Skirmish\n"
  "rules: bundok\n"
  "sides: [{id: red, cards: red}, {id: blue, cards: black}]\n"
  "map: {size: [48, 48]}\n"
  "pieces:\n"
  "  - {id: first, side: red, kind: infantry, figures: 20, weapon: rifle, at: [10, 10]}\n"
  "  - {id: second, side: red, kind: infantry, figures: 20, weapon: rifle, at: [30, 10]}\n"
  "  - {id: foe, side: blue, kind: infantry, figures: 20, weapon: musket, at: [10, 40]}\n";

typedef struct
{
  SandVerdictType type;
  char *message, *state;
  gboolean ruling;
} Judgement;

static void
judgement_clear (Judgement *self)
{
  g_free (self->message);
  g_free (self->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Judgement, judgement_clear)

/* Takes @request, and leaves the game as it was. */
static Judgement
judge (SandRequest *request, gboolean forced)
{
  g_autoptr (SandRequest) held = request;
  SandGame *game = sand_request_get_game (held);
  g_autoptr (SandVerdict) verdict = NULL;
  Judgement judgement;

  sand_request_set_forced (held, forced);
  verdict = sand_request_perform (held);
  judgement = (Judgement){ verdict->type, g_strdup (verdict->message), NULL, verdict->step->ruling };
  if (verdict->type == SAND_VERDICT_READY)
    {
      judgement.state = test_state (game);
      sand_history_undo (sand_game_get_history (game));
    }
  return judgement;
}

static void
assert_same (const Judgement *a, const Judgement *b)
{
  g_assert_cmpstr (a->message, ==, b->message);
  g_assert_cmpint (a->type, ==, b->type);
  g_assert_cmpint (a->ruling, ==, b->ruling);
  g_assert_cmpstr (a->state, ==, b->state);
}

/* As it would be typed. NULL if the game has no such move. */
static SandRequest *
typed_move_new (SandPiece *piece, SandPoint by)
{
  SandPoint at = sand_get_point (piece, KEY_AT);
  g_autofree char *who = g_strconcat ("piece=", sand_get_id (piece), NULL);
  g_autofree char *to = g_strdup_printf ("to=%.17g,%.17g", at.x + by.x, at.y + by.y);

  return sand_request_new_from_words (sand_get_game (piece), (const char *[]){ "move", who, to, NULL }, NULL);
}

static void
compare_with_move (SandPiece *piece, SandPoint by, gboolean forced)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  SandRequest *move = typed_move_new (piece, by), *group;
  g_auto (Judgement) dragged = { 0 }, moved = { 0 }, together = { 0 };

  g_ptr_array_add (pieces, piece);
  dragged = judge (sand_request_new_drag (pieces, by), forced);
  if (move == NULL)
    {
      g_assert_cmpint (dragged.type, ==, forced ? SAND_VERDICT_READY : SAND_VERDICT_OBJECTION);
      g_assert_true (dragged.ruling);
      return;
    }

  moved = judge (move, forced);
  assert_same (&dragged, &moved);

  /* As one of a group it is judged alike, except that a group cannot be asked a question. */
  group = sand_request_new_for_pieces (sand_get_game (piece), &sand_move_together_action, pieces);
  sand_request_set (group, ARG_BY, sand_value_new_point (by));
  together = judge (group, forced);
  if (together.type == SAND_VERDICT_ERROR)
    g_assert_cmpint (moved.type, !=, SAND_VERDICT_READY);
  else
    assert_same (&together, &moved);
}

/* Whoever is up, as often as all the rest together. */
static SandPiece *
choose_piece (SandGame *game, GRand *random)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  SandPiece *piece =
    prompt->piece != NULL && g_rand_boolean (random)
      ? prompt->piece
      : sand_game_get_piece (game, g_rand_int_range (random, 0, (int) sand_game_get_n_pieces (game)));

  return sand_has (piece, KEY_AT) && sand_piece_get_carrier (piece) == NULL ? piece : NULL;
}

static void
test_a_drag_is_judged_as_a_move (gconstpointer scenario)
{
  g_autoptr (SandGame) game = test_game (scenario);
  g_autoptr (GRand) random = g_rand_new_with_seed (1857);

  for (guint moment = 0; moment < N_MOMENTS; moment++)
    {
      for (guint i = 0; i < 3; i++)
        {
          SandPiece *piece = choose_piece (game, random);
          SandPoint by = { g_rand_int_range (random, -4, 5), g_rand_int_range (random, -4, 5) };

          if (piece != NULL)
            compare_with_move (piece, by, i == 0);
        }
      test_play_at_random (game, random);
    }
}

static GPtrArray *
dup_both_reds (SandGame *game)
{
  GPtrArray *pieces = g_ptr_array_new ();

  g_ptr_array_add (pieces, test_piece (game, "first"));
  g_ptr_array_add (pieces, test_piece (game, "second"));
  return pieces;
}

static void
test_each_of_a_group_makes_its_own_move (void)
{
  g_autoptr (SandGame) game = test_game_from_text (skirmish);
  g_autoptr (GPtrArray) pieces = dup_both_reds (game);
  g_autoptr (SandRequest) request = sand_request_new_drag (pieces, (SandPoint){ 0, 8 });
  g_autoptr (SandVerdict) early = sand_request_perform (request), verdict = NULL;

  g_assert_cmpint (early->type, ==, SAND_VERDICT_OBJECTION);

  test_do (game, "draw --dice KH");
  sand_request_set_dice (request, "9,5");
  verdict = sand_request_perform (request);
  g_assert_cmpstr (verdict->message, ==, NULL);
  g_assert_false (verdict->step->ruling);
  assert_piece (game, "first", "at", "10,18");
  assert_piece (game, "second", "at", "30,15");
}

static void
test_placing_is_always_marked (void)
{
  static const char *const commands[] = {
    "place piece=first at=12,12",      "place piece=first facing=90",   "shift pieces=first,second by=1,1",
    "advance pieces=first distance=2", "wheel pieces=first degrees=45", "about-face pieces=first",
  };
  g_autoptr (SandGame) game = test_game_from_text (skirmish);
  g_autoptr (GPtrArray) pieces = dup_both_reds (game);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_assert_true (test_do (game, "%s", commands[i])->ruling);

  for (; pieces->len > 0; g_ptr_array_remove_index (pieces, 0))
    {
      g_auto (Judgement) placed = judge (sand_request_new_placing (pieces, (SandPoint){ 3, 0 }), FALSE);

      g_assert_cmpint (placed.type, ==, SAND_VERDICT_READY);
      g_assert_true (placed.ruling);
    }
}

int
main (int argc, char **argv)
{
  static const char *const scenarios[] = { "wadi-halt",    "badli-ki-serai", "old-delhi",
                                           "prison-break", "city-at-war",    "crossroads" };

  test_init (&argc, &argv);

  for (guint i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *path = g_strconcat ("/drag/is-judged-as-a-move/", scenarios[i], NULL);

      g_test_add_data_func (path, scenarios[i], test_a_drag_is_judged_as_a_move);
    }
  g_test_add_func ("/drag/each-of-a-group-makes-its-own-move", test_each_of_a_group_makes_its_own_move);
  g_test_add_func ("/drag/placing-is-always-marked", test_placing_is_always_marked);
  return g_test_run ();
}
