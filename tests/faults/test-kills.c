/* Killing the program at random moments. The victim is this program again, with the window's own saving code.
 * It prints each step that it has been told is safe, and all of those must be there afterwards.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <stdio.h>

#include "sand-document.h"
#include "sand-random-player.h"
#include "sand-test.h"
#include "sand-ui-resources.h"

/* Of each of the three kinds. */
#define N_KILLS (g_test_thorough () ? 170 : 2)
#define LONGEST_LIFE_US 40000
#define SCENARIO "title: Ford\nrules: bundok\nsides: [{id: a, cards: red}, {id: b, cards: black}]\n# Edit "

static const char *program;

static void
acknowledge (guint number)
{
  printf ("%u\n", number);
  fflush (stdout);
}

static void
make_move (SandGame *game, GRand *random)
{
  SandHistory *history = sand_game_get_history (game);
  int way = g_rand_int_range (random, 0, 8);

  if (!(way == 0   ? sand_history_undo (history)
        : way == 1 ? sand_history_redo (history)
                   : test_play_at_random (game, random)))
    test_do (game, "note text=Onward");
}

static void
play (guint seed, gboolean moving)
{
  g_autoptr (SandScenario) scenario = test_scenario ("first-patrol");
  g_autoptr (SandGame) game = test_start (scenario, seed);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  for (guint n_moves = 1;; n_moves++)
    {
      gboolean pending = n_moves % 3 != 0;

      make_move (game, random);
      if (moving && n_moves > 1)
        g_assert_true (
          sand_save_move (save, n_moves % 2 == 0 ? "even.sandtable" : "odd.sandtable", TRUE, NULL));

      /* Every third move does not wait, so that the writer has several at once. */
      if (!pending)
        continue;
      for (g_object_get (save, "pending", &pending, NULL); pending;
           g_object_get (save, "pending", &pending, NULL))
        g_main_context_iteration (NULL, TRUE);
      acknowledge (n_moves);
    }
}

static void
on_opened (GObject *object, GAsyncResult *result, gpointer document)
{
  g_autoptr (GError) error = NULL;

  *(SandDocument **) document = sand_document_open_finish (result, &error);
  g_assert_no_error (error);
}

static SandDocument *
open_document (const char *path)
{
  SandDocument *document = NULL;

  sand_document_open_async (path, NULL, NULL, on_opened, &document);
  while (document == NULL)
    g_main_context_iteration (NULL, TRUE);
  return document;
}

/* Odd edits reach only the draft, and even ones are saved. */
static void
edit (void)
{
  g_autoptr (SandDocument) document = open_document ("ford.scenario.yaml");

  for (guint n_edits = 1;; n_edits++)
    {
      g_autofree char *text = g_strdup_printf (SCENARIO "%u.\n", n_edits);
      g_autofree char *path = g_strdup (sand_document_get_path (document));

      gtk_text_buffer_set_text (sand_document_get_buffer (document), text, -1);
      g_assert_true (n_edits % 2 == 0 ? sand_document_save (document, path, NULL)
                                      : sand_document_flush (document, NULL));
      acknowledge (n_edits);
    }
}

/* Gives the last number that the victim acknowledged. It works in @folder. */
static guint
run_and_kill (const char *task, guint seed, const char *folder)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  g_autoptr (GSubprocess) victim = NULL;
  g_autoptr (GDataInputStream) lines = NULL;
  guint last = 0;

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  victim = g_subprocess_launcher_spawn (launcher, NULL, program, "--victim", task, seed_text, NULL);
  lines = g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));

  for (char *line; (line = g_data_input_stream_read_line (lines, NULL, NULL, NULL)) != NULL; g_free (line))
    {
      if (last == 0)
        {
          g_usleep (g_test_rand_int_range (0, LONGEST_LIFE_US));
          g_subprocess_force_exit (victim);
        }
      last = g_ascii_strtoull (line, NULL, 10);
    }

  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (victim));
  g_assert_cmpint (g_subprocess_get_term_sig (victim), ==, SIGKILL);
  return last;
}

/* Plays the victim's game again, for as many moves as the file has, and compares the two. */
static guint
check_game (const char *path, guint seed)
{
  g_autoptr (SandScenario) scenario = test_scenario ("first-patrol");
  g_autoptr (SandGame) game = test_start (scenario, seed);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) save = sand_save_open (path, SAND_SAVE_THIS_FILE, &error);
  g_autofree char *text = NULL, *expected = NULL;
  guint n_lines = 0, n_moves;

  g_assert_no_error (error);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (const char *end = text; (end = strstr (end, "}\n")) != NULL; end++)
    n_lines++;

  n_moves = n_lines + g_str_has_suffix (text, "\"}") - 2 * (1 + sand_game_get_n_pieces (game));
  for (guint i = 0; i < n_moves; i++)
    make_move (game, random);
  expected = test_state (game);
  test_assert_state (sand_save_get_game (save), expected);
  return n_moves;
}

/* Checks and removes every game in @folder, and gives the most moves that any had. */
static guint
check_games (const char *folder, guint seed)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  guint most = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      guint n_moves = g_str_has_suffix (name, SAND_SAVE_SUFFIX) ? check_game (path, seed) : 0;

      most = MAX (most, n_moves);
      unlink (path);
    }
  return most;
}

static void
test_games (gconstpointer task)
{
  g_autofree char *elsewhere = test_path ("");
  g_autofree char *games = sand_save_dup_games_folder ();

  for (int seed = 1; seed <= N_KILLS; seed++)
    {
      guint acknowledged = run_and_kill (task, seed, elsewhere);
      guint unmoved = check_games (games, seed), moved = check_games (elsewhere, seed);

      g_assert_cmpuint (MAX (unmoved, moved), >=, acknowledged);
    }
}

static guint
read_edit_number (const char *text)
{
  g_assert_true (g_str_has_prefix (text, SCENARIO));
  g_assert_true (g_str_has_suffix (text, ".\n"));
  return g_ascii_strtoull (text + strlen (SCENARIO), NULL, 10);
}

static void
test_editor (void)
{
  for (int i = 0; i < N_KILLS; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d/ford.scenario.yaml", i);
      g_autofree char *path = test_path (name), *folder = g_path_get_dirname (path);
      g_autofree char *saved = NULL, *shown = NULL;
      g_autoptr (SandDocument) document = NULL;
      guint acknowledged;

      g_mkdir_with_parents (folder, 0700);
      g_assert_true (g_file_set_contents (path, SCENARIO "0.\n", -1, NULL));
      acknowledged = run_and_kill ("edit", 0, folder);

      g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
      g_assert_cmpuint (read_edit_number (saved), >=, acknowledged - acknowledged % 2);
      document = open_document (path);
      g_object_get (sand_document_get_buffer (document), "text", &shown, NULL);
      g_assert_cmpuint (read_edit_number (shown), >=, acknowledged);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *self = g_canonicalize_filename (argv[0], NULL);
  gboolean is_victim = argc == 4 && g_str_equal (argv[1], "--victim");

  if (is_victim && !g_str_equal (argv[2], "edit"))
    play (g_ascii_strtoull (argv[3], NULL, 10), g_str_equal (argv[2], "save-as"));

  /* Before the test's own folders hide the system's, where GtkSourceView finds its grammar. */
  gtk_init ();
  sand_ui_get_resource ();
  g_object_unref (sand_document_new ("", NULL));
  if (is_victim)
    edit ();

  program = self;
  test_init (&argc, &argv);
  g_test_add_data_func ("/kills/in-play", "play", test_games);
  g_test_add_data_func ("/kills/in-save-as", "save-as", test_games);
  g_test_add_func ("/kills/in-the-editor", test_editor);
  return g_test_run ();
}
