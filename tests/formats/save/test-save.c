/* Saved games: reopening, damage, and other hands on the file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gstdio.h>
#include <utime.h>

#include "sand-random-player.h"
#include "sand-scenario-edit.h"
#include "sand-test.h"

typedef struct
{
  char *path;
  char *text;
  GPtrArray *states; /* after each line that follows the starting pieces, the start included */
} Kept;

static void
kept_clear (Kept *kept)
{
  g_free (kept->path);
  g_free (kept->text);
  g_ptr_array_unref (kept->states);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Kept, kept_clear)

static char *
read_file (const char *path)
{
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
write_file (const char *path, const char *text, gssize length)
{
  /* In place, as a crash would leave it. GLib 2.74 does not shorten the file by itself. */
  g_assert_true (truncate (path, 0) == 0 || errno == ENOENT);
  g_assert_true (g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static SandSave *
open_save (const char *path, SandSaveMode mode)
{
  g_autoptr (GError) error = NULL;
  SandSave *save = sand_save_open (path, mode, &error);

  g_assert_no_error (error);
  return save;
}

static Kept
keep_game (void)
{
  static const char *const commands[] = { "draw --dice QH",
                                          "fire piece=guns target=dhow aim=structure range=10 --dice 3,2",
                                          "note text='é \"\\ \x1b \xe2\x80\xa8 😀'", "remove piece=mail",
                                          NULL };
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) game = test_start (scenario, G_MAXUINT64);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  Kept kept = { test_path ("игра.sandtable"), NULL, g_ptr_array_new_with_free_func (g_free) };

  g_assert_true (sand_save_move (save, kept.path, FALSE, NULL));
  g_ptr_array_add (kept.states, test_state (game));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (commands[i] != NULL)
        test_do (game, "%s", commands[i]);
      else
        sand_history_undo (sand_game_get_history (game));
      g_ptr_array_add (kept.states, test_state (game));
    }

  g_assert_true (sand_save_flush (save, NULL));
  kept.text = read_file (kept.path);
  return kept;
}

static void
test_a_game_reopens_with_its_undo_and_redo (void)
{
  g_auto (Kept) kept = keep_game ();
  g_autoptr (SandSave) save = open_save (kept.path, SAND_SAVE_READ);
  SandGame *game = sand_save_get_game (save);

  g_assert_cmpuint (sand_game_get_seed (game), ==, G_MAXUINT64);
  g_assert_true (
    test_says (sand_history_get_last (sand_game_get_history (game)), "é \"\\ \x1b \xe2\x80\xa8 😀"));
  for (guint length = 0; length <= 4; length++)
    {
      sand_history_go_to (sand_game_get_history (game), length);
      test_assert_state (game, kept.states->pdata[length]);
    }
}

static void
test_the_log_and_the_next_dice_survive_reopening (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("wadi-halt");
  g_autoptr (SandGame) game = test_start (scenario, 7);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (SandSave) reopened = NULL;
  g_autofree char *expected = NULL;
  g_autofree char *actual = NULL;

  g_assert_true (sand_save_flush (save, NULL));
  g_assert_null (sand_save_get_path (save));
  for (int i = 0; i < 60; i++)
    test_play_at_random (game, random);
  g_assert_true (sand_save_flush (save, NULL));

  reopened = open_save (sand_save_get_path (save), SAND_SAVE_READ);
  test_do (game, "roll dice=20d6");
  test_do (sand_save_get_game (reopened), "roll dice=20d6");
  expected = test_log (game);
  actual = test_log (sand_save_get_game (reopened));
  g_assert_cmpstr (actual, ==, expected);
}

static gsize
find_first_step (const Kept *kept)
{
  return strstr (kept->text, "\n{\"do\"") + 1 - kept->text;
}

static void
test_a_file_cut_at_any_byte_opens_every_whole_step (void)
{
  g_auto (Kept) kept = keep_game ();
  gsize total = strlen (kept.text);
  guint n_whole = 0;

  for (gsize length = find_first_step (&kept); length < total; length++)
    {
      g_autoptr (SandSave) save = NULL;
      gboolean at_end = kept.text[length] == '\n', at_start = kept.text[length - 1] == '\n';

      n_whole += at_end;
      if (!at_end && !at_start && !g_test_thorough () && total - length > 120 && length % 23 != 0)
        continue;

      write_file (kept.path, kept.text, (gssize) length);
      save = open_save (kept.path, SAND_SAVE_READ);
      test_assert_state (sand_save_get_game (save), kept.states->pdata[n_whole]);
      g_assert_cmpint (sand_save_get_damage (save) == NULL, ==, at_end || at_start);
    }
}

static void
test_a_torn_line_is_trimmed_only_by_the_next_step (void)
{
  for (gsize cut = 1; cut <= 5; cut += 4)
    {
      g_auto (Kept) kept = keep_game ();
      g_autoptr (SandSave) save = NULL;
      g_autoptr (SandSave) reopened = NULL;
      g_autofree char *untouched = NULL;
      g_autofree char *state = NULL;

      write_file (kept.path, kept.text, (gssize) (strlen (kept.text) - cut));
      g_object_unref (open_save (kept.path, SAND_SAVE_PLAY));
      untouched = read_file (kept.path);
      g_assert_cmpuint (strlen (untouched), ==, strlen (kept.text) - cut);

      save = open_save (kept.path, SAND_SAVE_THIS_FILE);
      test_do (sand_save_get_game (save), "note text=Onward");
      g_assert_true (sand_save_flush (save, NULL));

      state = test_state (sand_save_get_game (save));
      reopened = open_save (kept.path, SAND_SAVE_READ);
      g_assert_null (sand_save_get_damage (reopened));
      test_assert_state (sand_save_get_game (reopened), state);
      g_unlink (kept.path);
    }
}

static void
hear (SandSave *save, const char *notice, char **heard)
{
  *heard = g_strdup (notice);
}

/* Takes a step, which must go to a whole copy, and gives the notice. */
static char *
play_on_in_copy (SandSave *save, const char *original)
{
  g_autoptr (SandSave) copy = NULL;
  g_autofree char *state = NULL;
  char *notice = NULL;

  g_signal_connect (save, "notice", G_CALLBACK (hear), &notice);
  test_do (sand_save_get_game (save), "note text=Onward");
  g_assert_true (sand_save_flush (save, NULL));
  g_assert_cmpstr (sand_save_get_path (save), !=, original);

  state = test_state (sand_save_get_game (save));
  copy = open_save (sand_save_get_path (save), SAND_SAVE_READ);
  g_assert_null (sand_save_get_damage (copy));
  test_assert_state (sand_save_get_game (copy), state);
  return notice;
}

static void
assert_file (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_damage_further_up_opens_what_precedes_it_in_a_copy (void)
{
  g_auto (Kept) kept = keep_game ();
  g_autoptr (SandSave) save = NULL;
  g_autofree char *notice = NULL;

  strstr (kept.text, "\"range\":10")[8] = '2';
  write_file (kept.path, kept.text, -1);
  g_assert_null (sand_save_open (kept.path, SAND_SAVE_THIS_FILE, NULL));

  save = open_save (kept.path, SAND_SAVE_PLAY);
  test_assert_state (sand_save_get_game (save), kept.states->pdata[1]);
  assert_contains (sand_save_get_damage (save), "игра.sandtable:30:1: ");
  assert_contains (sand_save_get_damage (save), "4 lines have been dropped");

  notice = play_on_in_copy (save, kept.path);
  assert_contains (notice, "is damaged");
  assert_file (kept.path, kept.text);
}

static void
test_a_wrong_bit_anywhere_in_the_steps_gives_no_wrong_game (void)
{
  g_auto (Kept) kept = keep_game ();
  guint n_before = 0;

  for (gsize at = find_first_step (&kept); kept.text[at] != '\0'; n_before += kept.text[at++] == '\n')
    {
      g_autoptr (SandSave) save = NULL;

      if (!g_test_thorough () && at % 29 != 0)
        continue;

      kept.text[at] ^= 1;
      write_file (kept.path, kept.text, -1);
      kept.text[at] ^= 1;

      /* Damage to the word "check" leaves the step itself sound. */
      save = open_save (kept.path, SAND_SAVE_READ);
      test_assert_state (
        sand_save_get_game (save),
        kept.states->pdata[sand_save_get_damage (save) != NULL ? n_before : kept.states->len - 1]);
    }
}

/* The ends of lines matter most, since a wrong one joins two. */
static void
test_a_wrong_bit_anywhere_in_the_start_loses_nothing (void)
{
  g_auto (Kept) kept = keep_game ();
  gsize length = strlen (kept.text), first_step = find_first_step (&kept);

  for (gsize at = 0; at < first_step; at++)
    {
      gboolean at_edge = kept.text[at] == '\n' || at % (first_step / 2) < 16;

      for (int bit = 0; bit < 8; bit++)
        {
          g_autoptr (SandSave) save = NULL;

          if (!g_test_thorough () && (at * 8 + bit) % (at_edge ? 3 : 751) != 0)
            continue;

          kept.text[at] ^= (char) (1 << bit);
          write_file (kept.path, kept.text, (gssize) length);
          kept.text[at] ^= (char) (1 << bit);

          save = open_save (kept.path, SAND_SAVE_READ);
          test_assert_state (sand_save_get_game (save), kept.states->pdata[kept.states->len - 1]);
        }
    }
}

static void
test_a_saved_game_cannot_name_a_file_to_read (void)
{
  g_autofree char *secret = test_path ("secret.yaml");
  g_autofree char *text =
    g_strdup_printf ("title: T\nrules: custom\nrule-set: %s\nsides: [{id: a}]\n", secret);
  g_autoptr (SandScenario) forged = sand_scenario_new ("forged", text);
  g_autoptr (SandGame) game = test_game ("bundok");
  g_autoptr (SandSave) save = sand_save_new (game, forged);
  g_autoptr (SandScenario) again = sand_save_dup_scenario (save);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (GError) error = NULL;

  write_file (secret, "password: swordfish\n", -1);
  g_assert_null (sand_game_dup_scenario_text (game, text, &error));
  assert_contains (error->message, "There is no rule set");
  g_assert_null (sand_scenario_start (again, 1, problems));
  assert_contains (sand_problems_get (problems, 0)->message, "is empty");
}

static void
test_a_second_program_goes_on_in_a_copy (void)
{
  g_auto (Kept) kept = keep_game ();
  g_autoptr (SandSave) first = open_save (kept.path, SAND_SAVE_PLAY);
  g_autoptr (SandSave) second = open_save (kept.path, SAND_SAVE_PLAY);
  g_autofree char *notice = play_on_in_copy (second, kept.path);

  assert_contains (notice, "open in another");
  g_assert_false (sand_save_move (second, kept.path, TRUE, NULL));
  assert_file (kept.path, kept.text);
}

/* Of the same length, so that only the bytes tell. */
static void
test_a_file_changed_by_another_tool_is_left_alone (void)
{
  for (int in_place = 0; in_place < 2; in_place++)
    {
      g_auto (Kept) kept = keep_game ();
      g_autoptr (SandSave) save = open_save (kept.path, SAND_SAVE_PLAY);
      g_autofree char *notice = NULL;

      strstr (kept.text, "\"range\":10")[8] = '2';
      if (in_place)
        write_file (kept.path, kept.text, -1);
      else
        g_assert_true (g_file_set_contents (kept.path, kept.text, -1, NULL));
      g_assert_no_errno (g_utime (kept.path, &(struct utimbuf){ 0 }));
      notice = play_on_in_copy (save, kept.path);
      assert_contains (notice, "by something else");
      assert_file (kept.path, kept.text);
      g_unlink (kept.path);
    }
}

/* The file starts with a torn line, so that it is cut as well as added to. */
static void
test_a_sync_client_does_not_fork_a_game (void)
{
  g_auto (Kept) kept = keep_game ();
  g_autoptr (SandSave) save = NULL;
  g_autoptr (SandSave) reopened = NULL;
  g_autofree char *state = NULL;

  write_file (kept.path, kept.text, (gssize) strlen (kept.text) - 9);
  save = open_save (kept.path, SAND_SAVE_PLAY);
  for (int round = 0; round < 4; round++)
    {
      g_autofree char *text = read_file (kept.path);

      if (round % 2 == 0)
        g_assert_no_errno (g_utime (kept.path, &(struct utimbuf){ 0 }));
      else
        g_assert_true (g_file_set_contents (kept.path, text, -1, NULL));
      test_do (sand_save_get_game (save), "note text=Onward");
      g_assert_true (sand_save_flush (save, NULL));
      g_assert_cmpstr (sand_save_get_path (save), ==, kept.path);
    }

  state = test_state (sand_save_get_game (save));
  reopened = open_save (kept.path, SAND_SAVE_PLAY);
  test_assert_state (sand_save_get_game (reopened), state);
  g_assert_false (sand_save_move (reopened, kept.path, TRUE, NULL));
}

static void
test_moving_a_game_takes_it_out_of_the_games_folder (void)
{
  g_auto (Kept) kept = keep_game ();
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autofree char *first_home = NULL;

  test_do (game, "draw");
  g_assert_true (sand_save_flush (save, NULL));
  first_home = g_strdup (sand_save_get_path (save));

  g_assert_false (sand_save_move (save, kept.path, FALSE, NULL));
  assert_file (kept.path, kept.text);
  g_assert_true (g_file_test (first_home, G_FILE_TEST_EXISTS));

  g_assert_true (sand_save_move (save, kept.path, TRUE, NULL));
  g_assert_false (g_file_test (first_home, G_FILE_TEST_EXISTS));
}

static void
keep_result (GObject *object, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

/* Takes steps all the while. */
static gboolean
move_during_play (SandSave *save, const char *path)
{
  g_autoptr (GAsyncResult) result = NULL;

  sand_save_move_async (save, path, keep_result, (gpointer) &result);
  while (result == NULL)
    {
      test_do (sand_save_get_game (save), "note text=Meanwhile");
      g_main_context_iteration (NULL, FALSE);
    }
  return sand_save_move_finish (save, result, NULL);
}

static guint
count_steps (SandGame *game)
{
  return sand_history_get_length (sand_game_get_history (game));
}

static void
test_steps_taken_during_a_move_are_kept (void)
{
  g_autoptr (SandScenario) scenario = test_scenario ("bundok");
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autofree char *there = test_path ("there.sandtable"), *nowhere = test_path ("no/such.sandtable");

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SandSave) reopened = NULL;

      g_assert_cmpint (move_during_play (save, i % 2 == 0 ? there : nowhere), ==, i % 2 == 0);
      g_assert_cmpstr (sand_save_get_path (save), ==, there);
      g_assert_true (sand_save_flush (save, NULL));
      reopened = sand_save_open (there, SAND_SAVE_READ, NULL);
      g_assert_null (sand_save_get_damage (reopened));
      g_assert_cmpuint (count_steps (sand_save_get_game (reopened)), ==, count_steps (game));
    }
}

static void
test_a_saved_step_cannot_do_what_an_edit_could_not (void)
{
  static const char *const changes[] = {
    "[\"piece\",\"first\",\"figures\",21,-5]",
    "[\"piece\",\"first\",\"in\",null,\"nowhere\"]",
    "[\"piece\",\"first\",\"in\",null,\"first\"]",
    "[\"piece\",\"fort\",\"capacity\",48,1]",
    "[\"remove\",\"first\"]",
    "[\"add\",\"first\",\"infantry\"]",
    "[\"map\",\"size\",null,[1,1]]",
    "[]",
    "7",
  };
  g_auto (Kept) kept = keep_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = g_strdup_printf (
        "%s{\"do\":\"set\",\"arguments\":{},\"changes\":[[\"piece\",\"guns\",\"figures\",3,1],%s]}\n",
        kept.text, changes[i]);
      g_autoptr (SandSave) save = NULL;

      write_file (kept.path, text, -1);
      save = open_save (kept.path, SAND_SAVE_READ);
      g_assert_nonnull (sand_save_get_damage (save));
      test_assert_state (sand_save_get_game (save), kept.states->pdata[kept.states->len - 1]);
    }
}

static void
test_other_files_are_refused_with_the_cause (void)
{
  static const char *const cases[][2] = { { "", "not a saved game" },
                                          { "title: Ford\n", ":1:1: This is not a saved game" },
                                          { "{\"sandtable\":3}\n", "format 3" } };
  g_autofree char *path = test_path ("other.sandtable");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      write_file (path, cases[i][0], -1);
      g_assert_null (sand_save_open (path, SAND_SAVE_PLAY, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/save/a-game-reopens-with-its-undo-and-redo", test_a_game_reopens_with_its_undo_and_redo);
  g_test_add_func ("/save/the-log-and-the-next-dice-survive-reopening",
                   test_the_log_and_the_next_dice_survive_reopening);
  g_test_add_func ("/save/a-file-cut-at-any-byte-opens-every-whole-step",
                   test_a_file_cut_at_any_byte_opens_every_whole_step);
  g_test_add_func ("/save/a-torn-line-is-trimmed-only-by-the-next-step",
                   test_a_torn_line_is_trimmed_only_by_the_next_step);
  g_test_add_func ("/save/damage-further-up-opens-what-precedes-it-in-a-copy",
                   test_damage_further_up_opens_what_precedes_it_in_a_copy);
  g_test_add_func ("/save/a-wrong-bit-anywhere-in-the-steps-gives-no-wrong-game",
                   test_a_wrong_bit_anywhere_in_the_steps_gives_no_wrong_game);
  g_test_add_func ("/save/a-wrong-bit-anywhere-in-the-start-loses-nothing",
                   test_a_wrong_bit_anywhere_in_the_start_loses_nothing);
  g_test_add_func ("/save/a-saved-game-cannot-name-a-file-to-read",
                   test_a_saved_game_cannot_name_a_file_to_read);
  g_test_add_func ("/save/a-second-program-goes-on-in-a-copy", test_a_second_program_goes_on_in_a_copy);
  g_test_add_func ("/save/a-file-changed-by-another-tool-is-left-alone",
                   test_a_file_changed_by_another_tool_is_left_alone);
  g_test_add_func ("/save/a-sync-client-does-not-fork-a-game", test_a_sync_client_does_not_fork_a_game);
  g_test_add_func ("/save/moving-a-game-takes-it-out-of-the-games-folder",
                   test_moving_a_game_takes_it_out_of_the_games_folder);
  g_test_add_func ("/save/a-saved-step-cannot-do-what-an-edit-could-not",
                   test_a_saved_step_cannot_do_what_an_edit_could_not);
  g_test_add_func ("/save/other-files-are-refused-with-the-cause",
                   test_other_files_are_refused_with_the_cause);

  g_test_add_func ("/save/steps-taken-during-a-move-are-kept", test_steps_taken_during_a_move_are_kept);
  return g_test_run ();
}
