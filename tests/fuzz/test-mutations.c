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

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (const FuzzReader *reader = fuzz_readers; reader->name != NULL; reader++)
    {
      g_autofree char *path = g_strconcat ("/mutations/", reader->name, NULL);

      g_test_add_data_func (path, reader, test_mutations);
    }
  return g_test_run ();
}
