/* Random games of every scenario on a measured table, played to the end, undone, redone and reopened.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

static const struct
{
  const char *name;
  guint n_games;
} battles[] = {
  { "bundok", 100 },         { "first-patrol", 100 },  { "wadi-halt", 100 },  { "rebellion", 10 },
  { "rebellion-field", 30 }, { "badli-ki-serai", 10 }, { "grand-battle", 1 },
};

static void
test_battle (gconstpointer index)
{
  test_random_games (battles[GPOINTER_TO_UINT (index)].name, battles[GPOINTER_TO_UINT (index)].n_games);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      g_autofree char *path = g_strconcat ("/battles/", battles[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_battle);
    }

  return g_test_run ();
}
