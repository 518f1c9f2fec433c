/* The order of a scenario's pieces changes no odds in a game, and nothing in a phase that the program runs.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define N_SHUFFLES 8
/* Twelve squares by six, with two characters between the rows. */
#define GRID_ROWS "............\\n............\\n..##...##...\\n............\\n.....#......\\n............"
#define GRID "map: {squares: \"" GRID_ROWS "\"}"

static SandGame *
start (const char *head, const char *const *pieces, GRand *random)
{
  g_auto (GStrv) lines = g_strdupv ((GStrv) pieces);
  g_autofree char *list = NULL, *text = NULL;

  for (guint i = g_strv_length (lines); random != NULL && i > 1; i--)
    {
      char **other = &lines[g_rand_int_range (random, 0, (int) i)], *held = *other;

      *other = lines[i - 1];
      lines[i - 1] = held;
    }

  list = g_strjoinv (", ", lines);
  text = g_strdup_printf ("title: Test\nsides: [{id: a}, {id: b}]\n%s\npieces: [%s]", head, list);
  return test_game_from_text (text);
}

/* Each command's odds are written down, and then it is played, so that later odds rest on what it did. */
static char *
dup_odds (SandGame *game, const char *const *commands)
{
  GString *all = g_string_new (NULL);

  for (; *commands != NULL; commands++)
    {
      g_autofree char *forced = g_strconcat (*commands, " --force", NULL);
      g_autoptr (SandRequest) request = test_request (game, forced);
      g_autoptr (SandOdds) odds = sand_odds_new (request, NULL);

      g_string_append_printf (all, "\n%s:", *commands);
      for (guint i = 0; odds != NULL && i < odds->chances->len; i++)
        g_string_append_printf (all, " %s %.9f", g_array_index (odds->chances, SandChance, i).outcome,
                                g_array_index (odds->chances, SandChance, i).probability);
      test_do (game, "%s", forced);
    }

  return g_string_free (all, FALSE);
}

static void
assert_order_is_nothing (const char *head, const char *const *pieces, const char *const *commands)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SandGame) first = start (head, pieces, NULL);
  g_autofree char *expected = dup_odds (first, commands);

  assert_contains (expected, " 0.");
  for (int i = 0; i < N_SHUFFLES; i++)
    {
      g_autoptr (SandGame) game = start (head, pieces, random);
      g_autofree char *odds = dup_odds (game, commands);

      g_assert_cmpstr (odds, ==, expected);
    }
}

static void
test_bundok (void)
{
  static const char *const pieces[] = {
    "{id: fort, kind: building, size: [6, 4], structure: 2, at: [30, 20]}",
    "{id: horse, side: b, kind: cavalry, figures: 6, in: fort}",
    "{id: rifles, side: b, kind: infantry, figures: 6, in: fort}",
    "{id: spears, side: b, kind: infantry, figures: 6, weapon: hand-weapons, in: fort}",
    "{id: emir, side: b, kind: character, with: rifles}",
    "{id: foot, side: a, kind: infantry, figures: 12, at: [22, 20], facing: 90}",
    "{id: lancers, side: a, kind: cavalry, figures: 5, at: [30, 12], facing: 180}",
    "{id: lotus, side: a, kind: boat, purpose: warship, guns: [light-gun], at: [30, 36], facing: 90}",
    "{id: field, side: a, kind: artillery, weapon: field-gun, in: lotus}",
    "{id: maxim, side: a, kind: artillery, weapon: machine-gun, in: lotus}",
    NULL,
  };
  static const char *const commands[] = {
    "fire piece=foot target=fort --dice 2",
    "charge piece=lancers target=fort",
    "fire piece=lotus target=fort",
    "fire piece=rifles target=foot",
    "fire piece=horse target=lotus",
    "fire piece=spears target=foot",
    "fire piece=lotus target=fort aim=structure",
    "charge piece=foot target=rifles",
    "move piece=horse",
    "move piece=spears",
    NULL,
  };

  assert_order_is_nothing (
    "rules: bundok\nmap: {size: [72, 48], terrain: [{kind: river, width: 6, path: [[0, 36], [72, 36]]}]}",
    pieces, commands);
}

static void
test_campaign (void)
{
  static const char *const pieces[] = {
    "{id: east, side: a, kind: parish, population: 110, fit: 100}",
    "{id: north, side: a, kind: parish, population: 110, fit: 100}",
    "{id: west, side: a, kind: parish, population: 110, fit: 100}",
    "{id: mills, side: b, kind: parish, population: 1000}",
    "{id: docks, kind: parish, population: 500}",
    "{id: pumps, kind: point, facility: waterworks, parish: docks}",
    "{id: ward, side: a, kind: point, facility: infirmary}",
    NULL,
  };
  static const char *const commands[] = {
    "disease side=a --dice 100,4",
    "recruit piece=east",
    "battle attacker=a defender=docks winner=a attacker-light=7 defender-light=5 taken=docks",
    "disease side=a",
    "month-end",
    "recruit piece=west",
    "recruit piece=north",
    "equip side=a class=rare",
    NULL,
  };

  assert_order_is_nothing ("rules: campaign", pieces, commands);
}

/* So many pieces, each in its own free square of GRID_ROWS. */
static void
scatter (GStrvBuilder *pieces, GRand *random, gboolean *taken, int count, const char *id, const char *values)
{
  for (int i = 0; i < count; i++)
    {
      int square;
      g_autofree char *piece = NULL;

      do
        square = g_rand_int_range (random, 0, 12 * 6);
      while (taken[square] || GRID_ROWS[square / 12 * 14 + square % 12] != '.');
      taken[square] = TRUE;
      piece = g_strdup_printf ("{id: %s-%d, %s, at: [%d, %d]}", id, i, values, square % 12, square / 12);
      g_strv_builder_add (pieces, piece);
    }
}

/* The same seed throws each piece the same dice, so every piece must end exactly as its twin does. */
static void
assert_phase_is_alike (const char *head, const char *const *pieces, GRand *random, const char *command)
{
  static const char *const values[] = { "at",       "facing", "status", "figures",
                                        "revealed", "loaded", "wounds", "open" };
  g_autoptr (SandGame) first = start (head, pieces, NULL);
  g_autoptr (SandGame) second = start (head, pieces, random);

  for (int turn = 0; turn < 3; turn++)
    {
      test_do (first, "%s --force", command);
      test_do (second, "%s --force", command);
    }

  g_assert_cmpuint (sand_game_get_n_pieces (first), ==, sand_game_get_n_pieces (second));
  for (guint i = 0; i < sand_game_get_n_pieces (first); i++)
    for (guint j = 0; j < G_N_ELEMENTS (values); j++)
      {
        SandPiece *piece = sand_game_get_piece (first, i);
        g_autofree char *expected = sand_has (piece, sand_key_named (values[j]))
                                      ? sand_value_to_text (sand_get (piece, sand_key_named (values[j])))
                                      : NULL;

        if (expected != NULL)
          assert_piece (second, sand_get_id (piece), values[j], expected);
      }
}

static void
test_a_mob_phase (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 5 * N_SHUFFLES; i++)
    {
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_auto (GStrv) pieces = NULL;
      gboolean taken[12 * 6] = {};

      scatter (builder, random, taken, 2, "officer", "side: a, kind: officer, wounds: 2");
      scatter (builder, random, taken, 2, "man", "kind: townsperson");
      scatter (builder, random, taken, 4, "pair", "side: b, kind: mob, figures: 2, revealed: true");
      scatter (builder, random, taken, 3, "counter", "side: b, kind: mob, figures: 1");
      scatter (builder, random, taken, 2, "sepoys", "side: b, kind: mob, figures: 3, mutineers: true");
      scatter (builder, random, taken, 1, "horde", "side: b, kind: mob, figures: 7");
      pieces = g_strv_builder_end (builder);
      assert_phase_is_alike ("rules: delhi\n" GRID, (const char *const *) pieces, random, "mobs");
    }
}

static void
test_a_sentry_phase (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 5 * N_SHUFFLES; i++)
    {
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_auto (GStrv) pieces = NULL;
      gboolean taken[12 * 6] = {};

      scatter (builder, random, taken, i % 2, "cultist", "kind: fighter");
      scatter (builder, random, taken, 10, "sentry", "kind: fighter, role: warden, sentry: true");
      scatter (builder, random, taken, 4, "open", "kind: door, open: true");
      scatter (builder, random, taken, 4, "shut", "kind: door");
      pieces = g_strv_builder_end (builder);
      assert_phase_is_alike ("rules: prison\n" GRID, (const char *const *) pieces, random, "sentries");
    }
}

static void
test_delhi (void)
{
  static const char *const pieces[] = {
    "{id: able, side: a, kind: officer, cad: 3, at: [0, 0]}",
    "{id: baker, side: a, kind: officer, at: [5, 0]}",
    "{id: wife, kind: townsperson, person: woman, with: baker}",
    "{id: guard, kind: townsperson, arms: sword, with: able}",
    "{id: gun, kind: item, use: cannon, at: [1, 1]}",
    "{id: one, side: b, kind: mob, figures: 1, at: [2, 1]}",
    "{id: two, side: b, kind: mob, figures: 2, at: [2, 1]}",
    "{id: many, side: b, kind: mob, figures: 6, at: [8, 3]}",
    NULL,
  };
  static const char *const commands[] = {
    "shoot piece=able target=one --dice 1",
    "move piece=able to=1,0",
    "fight piece=able target=two --dice 1",
    "mob-attack piece=one target=able",
    "use piece=able item=gun target=wife",
    "mobs",
    "mob-attack piece=many target=baker",
    "accident piece=able target=baker means=sword",
    NULL,
  };

  assert_order_is_nothing ("rules: delhi\n" GRID, pieces, commands);
}

static void
test_prison (void)
{
  static const char *const pieces[] = {
    "{id: ash, kind: fighter, weapons: knife, at: [0, 0], facing: 90}",
    "{id: bo, kind: fighter, at: [0, 1], facing: 90}",
    "{id: upper, kind: fighter, role: warden, at: [5, 0], facing: 90}",
    "{id: lower, kind: fighter, role: guard, at: [5, 1], facing: 90}",
    "{id: fallen, kind: fighter, role: warden, status: down, at: [3, 1]}",
    "{id: sentry, kind: fighter, role: warden, sentry: true, at: [9, 3], facing: 90}",
    "{id: gate, kind: door, at: [0, 2]}",
    NULL,
  };
  static const char *const commands[] = {
    "force-door piece=bo target=gate",
    "move piece=ash to=4,0",
    "shoot piece=bo target=lower",
    "fight piece=ash target=upper",
    "sentries",
    "shoot piece=lower target=bo",
    NULL,
  };

  assert_order_is_nothing ("rules: prison\n" GRID, pieces, commands);
}

static void
test_custom (void)
{
  static const char *const pieces[] = {
    "{id: fort, kind: building, size: [2, 2], at: [8, 3]}",
    "{id: raw, side: b, kind: foot, men: 3, save: 1, in: fort}",
    "{id: old, side: b, kind: foot, men: 3, save: 2, in: fort}",
    "{id: scouts, side: b, kind: foot, at: [4, 0]}",
    "{id: left, side: a, kind: foot, at: [1, 0]}",
    "{id: right, side: a, kind: foot, at: [5, 3]}",
    NULL,
  };
  static const char *const commands[] = {
    "fire piece=right target=fort", "fire piece=left target=scouts",
    "move piece=left to=9,0",       "fire piece=scouts target=left",
    "fire piece=raw target=right",  "fire piece=old target=right",
    "fire piece=left target=fort",  NULL,
  };

  assert_order_is_nothing (
    "rules: custom\n" GRID "\nrule-set:\n  values: [{id: men, type: track, default: 6}, {id: save}]\n"
    "  kinds: [{id: foot, move: d6}]\n  tests: [{id: fire, target: enemy, range: 6, dice: men, need: 5,\n"
    "    modifiers: [{id: far, add: -1, when: long-range}, {id: steady, add: -1, when: target.save=2}],\n"
    "    each-success: [{change: target.men, by: -1}, {push: target, by: 1}]}]",
    pieces, commands);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/piece-order/bundok", test_bundok);
  g_test_add_func ("/piece-order/campaign", test_campaign);
  g_test_add_func ("/piece-order/a-mob-phase", test_a_mob_phase);
  g_test_add_func ("/piece-order/a-sentry-phase", test_a_sentry_phase);
  g_test_add_func ("/piece-order/delhi", test_delhi);
  g_test_add_func ("/piece-order/prison", test_prison);
  g_test_add_func ("/piece-order/custom", test_custom);

  return g_test_run ();
}
