/* A short, seeded pass over every fuzzed reader.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "fuzz.h"

#define N_INPUTS (g_test_thorough () ? 5000 : 12)

static void
test_mutations (gconstpointer data)
{
  const FuzzReader *reader = data;
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  reader->gather (samples);
  for (int i = 0; i < N_INPUTS; i++)
    {
      g_autoptr (GString) text = g_string_new (samples->pdata[i % samples->len]);

      fuzz_mutate (text, random);
      fuzz_run (reader, (const guint8 *) text->str, text->len);
    }
}

/* One odd value seldom meets the rule that reads it, so these games pile them up. */
static void
test_any_stored_values (void)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();

  for (int round = 0; round < (g_test_thorough () ? 100 : 1); round++)
    for (guint i = 0; names[i] != NULL; i++)
      {
        guint seed = g_test_thorough () ? (guint) g_test_rand_int () : i;
        g_autoptr (GRand) random = g_rand_new_with_seed (seed);
        g_autoptr (SandGame) game = test_game (names[i]);

        if (sand_game_get_n_pieces (game) < 100)
          fuzz_exercise (game, g_test_thorough () ? 600 : 60, random);
      }
}

static void
test_a_choice_that_is_unset_can_be_shown (void)
{
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  SandEntity *unit = SAND_ENTITY (test_piece (game, "first"));
  g_autofree char *line = NULL;

  sand_entity_store (unit, sand_kind_find (sand_get_kind (unit), "weapon"), NULL);
  line = sand_view_describe (view, SAND_PIECE (unit));
  g_assert_cmpstr (line, ==, "Infantry · Regular · —");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (const FuzzReader *reader = fuzz_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path = g_strconcat ("/mutations/", reader->name, NULL);

      g_test_add_data_func (path, reader, test_mutations);
    }
  g_test_add_func ("/mutations/any-stored-values", test_any_stored_values);
  g_test_add_func ("/mutations/a-choice-that-is-unset-can-be-shown",
                   test_a_choice_that_is_unset_can_be_shown);
  return g_test_run ();
}
