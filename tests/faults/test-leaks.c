/* Opening and closing games leaves no object behind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-random-player.h"
#include "stage.h"

static SandWindow *window;

/* How many objects of each type are alive, by the type's name. */
static GHashTable *census;
G_LOCK_DEFINE_STATIC (census);
static void (*usual_constructed) (GObject *object), (*usual_finalize) (GObject *object);

static void
tally (GObject *object, int change)
{
  gpointer name = (gpointer) G_OBJECT_TYPE_NAME (object);

  G_LOCK (census);
  g_hash_table_insert (census, name,
                       GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (census, name)) + change));
  G_UNLOCK (census);
}

static void
count_birth (GObject *object)
{
  tally (object, 1);
  usual_constructed (object);
}

static void
count_death (GObject *object)
{
  tally (object, -1);
  usual_finalize (object);
}

/* Every class that is made from now on inherits these, or chains up to them. GObject's own counting needs a
 * debugging build of GLib. */
static void
begin_census (void)
{
  GObjectClass *root = g_type_class_ref (G_TYPE_OBJECT);

  census = g_hash_table_new (NULL, NULL);
  usual_constructed = root->constructed;
  usual_finalize = root->finalize;
  root->constructed = count_birth;
  root->finalize = count_death;
}

static GHashTable *
take_census (void)
{
  GHashTable *copy = g_hash_table_new (NULL, NULL);
  GHashTableIter types;
  gpointer name, count;

  G_LOCK (census);
  g_hash_table_iter_init (&types, census);
  while (g_hash_table_iter_next (&types, &name, &count))
    g_hash_table_insert (copy, name, count);
  G_UNLOCK (census);
  return copy;
}

static void
play_and_close (const char *name, GRand *random)
{
  SandGame *game;
  g_autofree char *path = NULL;

  stage_play (window, name);
  game = sand_save_get_game (sand_play_page_get_save (sand_window_get_play_page (window)));
  for (int i = 0; i < 5; i++)
    test_play_at_random (game, random);
  sand_session_select (sand_play_page_get_session (sand_window_get_play_page (window)),
                       sand_game_get_piece (game, 0));
  stage_settle (window);

  /* The start page would rightly keep a card for it. */
  g_assert_true (sand_save_flush (sand_play_page_get_save (sand_window_get_play_page (window)), NULL));
  path = g_strdup (sand_save_get_path (sand_play_page_get_save (sand_window_get_play_page (window))));
  unlink (path);
  stage_leave (window);
}

static void
edit_and_close (const char *name, GRand *random)
{
  stage_edit (window, name);
  stage_leave (window);
}

/* Each type of ours or of widget that there are more of than @before, and any other that has grown by @slack.
 */
static char *
list_growth (GHashTable *before, int slack)
{
  g_autoptr (GHashTable) after = take_census ();
  GString *growth = g_string_new (NULL);
  GHashTableIter types;
  gpointer name, count;

  g_hash_table_iter_init (&types, after);
  while (g_hash_table_iter_next (&types, &name, &count))
    {
      int more = GPOINTER_TO_INT (count) - GPOINTER_TO_INT (g_hash_table_lookup (before, name));
      gboolean strict =
        g_str_has_prefix (name, "Sand") || g_type_is_a (g_type_from_name (name), GTK_TYPE_WIDGET);

      /* GTK 4.8 never lets go of a section of a popover menu, nor GtkSourceView 5.6 of the three signal
       * groups of its completion. */
      if (g_str_equal (name, "GMenu") || g_str_equal (name, "GSignalGroup"))
        continue;
      if (more >= (strict ? 1 : slack))
        g_string_append_printf (growth, "%s +%d ", (char *) name, more);
    }
  return g_string_free (growth, FALSE);
}

static void
check (void (*use) (const char *name, GRand *random), guint n_times)
{
  g_auto (GStrv) names = sand_scenario_list_shipped ();
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *growth = NULL;

  use ("wadi-halt", random);
  before = take_census ();
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (before, g_type_name (SAND_TYPE_WINDOW))), ==, 1);
  for (guint i = 0; i < n_times; i++)
    use (names[i % g_strv_length (names)], random);

  /* Threads may still be finishing, and GTK keeps caches of fonts and icons. */
  for (int i = 0; i < 60 && g_strcmp0 (growth, "") != 0; i++)
    {
      stage_settle (window);
      g_free (growth);
      growth = list_growth (before, 100);
    }
  g_assert_cmpstr (growth, ==, "");
}

static void
test_games (void)
{
  check (play_and_close, g_test_thorough () ? 100 : 3);
}

static void
test_editors (void)
{
  check (edit_and_close, g_test_thorough () ? 100 : 1);
}

int
main (int argc, char **argv)
{
  begin_census ();
  window = stage_init (&argc, &argv);
  g_test_add_func ("/leaks/games", test_games);
  g_test_add_func ("/leaks/editors", test_editors);
  return g_test_run ();
}
