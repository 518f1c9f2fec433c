/* The 1857 rules give one result by every route: unit by unit or on a sheet, whichever unit is named, and in
 * whatever order the scenario lists them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define N_ARMIES 25
#define N_UNITS 6

static const char *const contests[] = { "attacker-wins", "draw", "defender-wins" };

#define PICK(random, ...)                                                                                    \
  ((const char *[]){                                                                                         \
    __VA_ARGS__ })[g_rand_int_range (random, 0, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

/* Even units are of side a. With @locked they are all in one melee: a chain, with each fighting an earlier
 * one. */
static GPtrArray *
invent_pieces (GRand *random, gboolean locked)
{
  GPtrArray *pieces = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < N_UNITS; i++)
    {
      GString *unit = g_string_new (NULL);
      gboolean fights = locked || i < 2;
      int enemy = i == 0 ? 1 : 2 * g_rand_int_range (random, 0, (i + 1) / 2) + (i + 1) % 2;

      g_string_append_printf (unit, "{id: u%d, side: %c, ce: %d", i, "ab"[i % 2],
                              g_rand_int_range (random, 1, 5));
      g_string_append_printf (unit, ", kind: %s", PICK (random, "infantry", "infantry", "cavalry"));
      g_string_append_printf (unit, ", troops: %s", PICK (random, "european", "rebel", "irregular"));
      g_string_append_printf (unit, ", formation: %s", PICK (random, "line", "line", "square"));
      g_string_append_printf (unit, ", disorder: %d", g_rand_int_range (random, 0, locked ? 3 : 10));
      g_string_append_printf (unit, ", advancing: %s", PICK (random, "true", "false"));
      g_string_append_printf (unit, ", facing: %s", PICK (random, "0", "90", "180", "270"));
      g_string_append_printf (unit, ", at: [%d, %d]", 24 + 5 * (i % 3), 20 + 5 * (i / 3));
      if (fights)
        g_string_append_printf (unit, ", fighting: u%d, impact: %s", enemy, PICK (random, "true", "false"));
      g_ptr_array_add (pieces, g_string_free (g_string_append_c (unit, '}'), FALSE));
    }

  for (int i = 0; i < 3; i++)
    {
      int unit = g_rand_int_range (random, 0, N_UNITS);

      g_ptr_array_add (
        pieces, g_strdup_printf (
                  "{id: l%d, side: %c, kind: leader, troops: irregular, ldr: %d, with: u%d, fights: %s}", i,
                  "ab"[unit % 2], 2 + i, unit, PICK (random, "true", "false")));
    }

  return pieces;
}

static void
shuffle (GPtrArray *pieces, GRand *random)
{
  for (guint i = pieces->len; i > 1; i--)
    g_ptr_array_add (pieces, g_ptr_array_steal_index (pieces, g_rand_int_range (random, 0, (int) i)));
}

static SandGame *
start (GPtrArray *pieces, const char *phase, gboolean on_map)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
    text,
    "title: Routes\nrules: rebellion\nsides: [{id: a}, {id: b}]\ngame: {phase: %s, follow-map: %s}\n"
    "map: {size: [60, 48], terrain: [{kind: wall, path: [[31, 22], [40, 22]]}]}\npieces:\n",
    phase, on_map ? "true" : "false");
  for (guint i = 0; i < pieces->len; i++)
    g_string_append_printf (text, "  - %s\n", (char *) pieces->pdata[i]);

  return test_game_from_text (text->str);
}

/* Every value of every piece, but whether it has had its go in this phase. */
static void
assert_same_pieces (SandGame *game, SandGame *twin)
{
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const SandKind *kind = sand_get_kind (piece);

      for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
        {
          const char *name = sand_kind_get_property (kind, slot)->name;
          g_autoptr (SandValue) value = sand_dup (piece, sand_key_named (name));
          g_autoptr (SandValue) other =
            sand_dup (test_piece (twin, sand_get_id (piece)), sand_key_named (name));

          if (!sand_words_include ("acted number", name) && !sand_value_equal (value, other))
            g_error ("%s of %s is “%s” and “%s”", name, sand_get_id (piece), sand_value_to_text (value),
                     sand_value_to_text (other));
        }
    }
}

static void
assert_same_odds (SandGame *game, SandGame *twin, const char *command)
{
  g_autoptr (SandOdds) odds = test_odds (game, command);
  g_autoptr (SandOdds) other = test_odds (twin, command);

  g_assert_cmpuint (odds->chances->len, ==, other->chances->len);
  for (guint i = 0; i < odds->chances->len; i++)
    {
      const SandChance *chance = &g_array_index (odds->chances, SandChance, i);

      g_assert_cmpfloat_with_epsilon (chance->probability, test_chance (other, chance->outcome), 1e-9);
    }
}

static void
test_shuffling_changes_no_odds (void)
{
  static const char *const commands[] = {
    "melee piece=u0 --force",          "melee piece=u3 target=u2 --force",
    "rally piece=u2 --force",          "control piece=u3 --force",
    "fire piece=u2 target=u5 --force", "charge piece=u4 target=u3 also=u5 --force",
    "duel piece=l0 target=l1",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1857);

  for (int i = 0; i < N_ARMIES; i++)
    {
      g_autoptr (GPtrArray) pieces = invent_pieces (random, i % 2 == 0);
      g_autoptr (SandGame) game = start (pieces, "melee", TRUE);
      g_autoptr (SandGame) twin = NULL;

      shuffle (pieces, random);
      twin = start (pieces, "melee", TRUE);
      for (guint j = 0; j < G_N_ELEMENTS (commands); j++)
        assert_same_odds (game, twin, commands[j]);
    }
}

/* The program's dice follow who rolls for what, so the same step throws the same ones in each game. */
static void
test_naming_changes_no_melee (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1858);

  for (int i = 0; i < N_ARMIES; i++)
    {
      g_autoptr (GPtrArray) pieces = invent_pieces (random, TRUE);
      g_autoptr (SandGame) game = start (pieces, "melee", TRUE);
      g_autoptr (SandOdds) odds = test_odds (game, "melee piece=u0");

      test_do (game, "melee piece=u0");
      for (int unit = 1; unit < N_UNITS; unit++)
        {
          g_autofree char *command = g_strdup_printf ("melee piece=u%d", unit);
          g_autoptr (SandGame) twin = NULL;
          g_autoptr (SandOdds) other = NULL;

          shuffle (pieces, random);
          twin = start (pieces, "melee", TRUE);
          other = test_odds (twin, command);
          for (int j = 0; j < 3; j++)
            g_assert_cmpfloat_with_epsilon (test_chance (odds, contests[j]),
                                            test_chance (other, contests[unit % 2 == 0 ? j : 2 - j]), 1e-9);

          test_do (twin, "%s", command);
          assert_same_pieces (game, twin);
        }
    }
}

/* The results that @id rolled on a sheet, as they would be typed. */
static char *
dup_dice (SandStep *sheet, const char *id)
{
  GString *dice = g_string_new (NULL);

  for (guint i = 0; i < test_count_rolls (sheet); i++)
    if (g_strcmp0 (test_roll (sheet, i)->piece, id) == 0)
      g_string_append_printf (dice, "%s%d", dice->len > 0 ? "," : " --dice ", test_roll (sheet, i)->result);

  return g_string_free (dice, FALSE);
}

/* Takes @action as a sheet in @game, and for each unit in turn, with the same dice, in @twin. */
static void
play_both_ways (SandGame *game, SandGame *twin, const char *action, const char *answer)
{
  SandStep *sheet = test_do (game, "%s %s", action, answer);

  for (guint i = 0; i < sand_game_get_n_pieces (twin); i++)
    {
      const char *id = sand_get_id (sand_game_get_piece (twin, i));
      g_autofree char *dice = dup_dice (sheet, id);

      if (g_str_equal (action, "control") ? *id == 'u' : *dice != '\0')
        test_do (twin, "%s piece=%s %s%s", action, id, answer, dice);
    }

  assert_same_pieces (game, twin);
}

static void
go_on (SandGame *game, SandGame *twin)
{
  test_do (game, "next");
  test_do (twin, "next");
  assert_same_pieces (game, twin);
}

static void
test_singly_is_as_on_the_sheet (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1859);

  for (int i = 0; i < 4 * N_ARMIES; i++)
    {
      g_autoptr (GPtrArray) pieces = invent_pieces (random, FALSE);
      g_autoptr (SandGame) game = start (pieces, i % 2 == 0 ? "rally" : "control", i % 3 != 0);
      g_autoptr (SandGame) twin = NULL;

      shuffle (pieces, random);
      twin = start (pieces, sand_get_text (game, sand_key_named ("phase")), i % 3 != 0);
      if (i % 2 == 0)
        {
          play_both_ways (game, twin, "rally", "");
          go_on (game, twin);
        }
      play_both_ways (game, twin, "control", "enemy-advancing=false");
      go_on (game, twin);
      go_on (game, twin);
      play_both_ways (game, twin, "move", "");
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rebellion-routes/shuffling-the-pieces-changes-no-odds", test_shuffling_changes_no_odds);
  g_test_add_func ("/rebellion-routes/a-melee-is-the-same-whichever-unit-is-named",
                   test_naming_changes_no_melee);
  g_test_add_func ("/rebellion-routes/unit-by-unit-is-the-same-as-the-sheet", test_singly_is_as_on_the_sheet);
  return g_test_run ();
}
