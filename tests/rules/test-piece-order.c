/* The order of a scenario's pieces changes no odds in Bundok and Bayonet or the campaign.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define N_SHUFFLES 8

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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/piece-order/bundok", test_bundok);
  g_test_add_func ("/piece-order/campaign", test_campaign);
  return g_test_run ();
}
