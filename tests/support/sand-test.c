/* Playing games in tests.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#include <glib/gstdio.h>
#include <locale.h>

#include "sand-random-player.h"

#define MOST_STEPS 100000
/* Reopening costs a file and a sync, so only some of the random games are saved. */
#define SAVED_GAMES 10

static char *scratch;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_scratch (void)
{
  remove_tree (scratch);
}

/* GLib's own G_TEST_OPTION_ISOLATE_DIRS leaks in a way that LeakSanitizer cannot be told to overlook. */
void
test_init (int *argc, char ***argv)
{
  g_setenv ("LANGUAGE", "C", TRUE);
  setlocale (LC_ALL, "C.UTF-8");
  scratch = g_dir_make_tmp ("sandtable-test-XXXXXX", NULL);
  g_assert_nonnull (scratch);
  g_assert_cmpint (atexit (remove_scratch), ==, 0);
  for (const char *const *name =
         (const char *const[]){ "HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", NULL };
       *name != NULL; name++)
    g_setenv (*name, scratch, TRUE);
  g_test_init (argc, argv, NULL);
}

SandScenario *
test_scenario (const char *name)
{
  g_autofree char *path = g_strconcat (TEST_SOURCE_DIR, "/scenarios/", name, SAND_SCENARIO_SUFFIX, NULL);
  g_autoptr (GError) error = NULL;
  SandScenario *scenario =
    sand_scenario_load (g_file_test (path, G_FILE_TEST_EXISTS) ? path : name, NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

SandGame *
test_start (const SandScenario *scenario, guint64 seed)
{
  g_autoptr (SandProblems) problems = sand_problems_new (sand_scenario_get_file (scenario));
  g_autoptr (GError) error = NULL;
  SandGame *game = sand_scenario_start (scenario, seed, problems);

  sand_problems_propagate (problems, &error);
  g_assert_no_error (error);
  return game;
}

SandGame *
test_game (const char *name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  return test_start (scenario, 1);
}

SandGame *
test_game_from_text (const char *text)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", text);

  return test_start (scenario, 1);
}

char *
test_problems (const char *text)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", text);
  g_autoptr (SandProblems) problems = sand_problems_new ("test");
  g_autoptr (SandGame) game = sand_scenario_start (scenario, 1, problems);
  GString *all = g_string_new (NULL);

  g_assert_cmpint (game == NULL, ==, sand_problems_count_errors (problems) > 0);

  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      g_autofree char *problem = sand_problems_describe (problems, i);

      g_string_append_printf (all, "%s\n", problem);
    }

  return g_string_free (all, FALSE);
}

char *
test_path (const char *name)
{
  g_autofree char *folder = g_build_filename (scratch, g_test_get_path (), NULL);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);

  return g_build_filename (folder, name, NULL);
}

SandGame *
test_bundok_game (const char *terrain, const char *pieces)
{
  g_autofree char *text = g_strdup_printf ("title: Test\nrules: bundok\n"
                                           "sides: [{id: a, cards: red}, {id: b, cards: black}]\n"
                                           "map: {size: [72, 48], terrain: [%s]}\npieces: [%s]",
                                           terrain, pieces);
  SandGame *game = test_game_from_text (text);

  test_do (game, "draw --dice KH");
  return game;
}

SandPiece *
test_piece (SandGame *game, const char *id)
{
  SandPiece *piece = sand_game_lookup_piece (game, id);

  if (piece == NULL)
    g_error ("There is no piece “%s”", id);

  return piece;
}

SandRequest *
test_parse_command (SandGame *game, const char *command, GError **error)
{
  g_autofree char *dice = NULL;
  gboolean forced = FALSE;
  const GOptionEntry entries[] = {
    { "dice", 0, 0, G_OPTION_ARG_FILENAME, &dice, NULL, NULL },
    { "force", 0, 0, G_OPTION_ARG_NONE, &forced, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *line = g_strconcat ("do ", command, NULL);
  g_auto (GStrv) words = NULL;
  SandRequest *request;

  g_option_context_add_main_entries (context, entries, NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (g_option_context_parse_strv (context, &words, NULL));

  request = sand_request_new_from_words (game, (const char *const *) words + 1, error);
  if (request != NULL)
    {
      sand_request_set_dice (request, dice);
      sand_request_set_forced (request, forced);
    }

  return request;
}

SandRequest *
test_request (SandGame *game, const char *command)
{
  g_autoptr (GError) error = NULL;
  SandRequest *request = test_parse_command (game, command, &error);

  if (request == NULL)
    g_error ("%s: %s", command, error->message);

  return request;
}

SandStep *
test_do (SandGame *game, const char *format, ...)
{
  g_autofree char *command = NULL;
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  request = test_request (game, command);
  verdict = sand_request_perform (request);
  if (verdict->type != SAND_VERDICT_READY)
    g_error ("%s: %s", command, verdict->message);

  return sand_history_get_last (sand_game_get_history (game));
}

double
test_chance (const SandOdds *odds, const char *outcome)
{
  for (guint i = 0; i < odds->chances->len; i++)
    if (g_str_equal (g_array_index (odds->chances, SandChance, i).outcome, outcome))
      return g_array_index (odds->chances, SandChance, i).probability;

  return 0;
}

gboolean
test_play_at_random (SandGame *game, GRand *random)
{
  return sand_play_some_at_random (game, SAND_EVERYONE, random, FALSE);
}

SandOdds *
test_odds (SandGame *game, const char *command)
{
  g_autoptr (SandRequest) request = test_request (game, command);
  g_autoptr (GError) error = NULL;
  SandOdds *odds = sand_odds_new (request, &error);

  if (odds == NULL)
    g_error ("%s: %s", command, error->message);

  return odds;
}

static SandVerdict *
perform_in_vain (SandGame *game, const char *command, SandVerdictType expected)
{
  g_autoptr (SandRequest) request = test_request (game, command);
  g_autofree char *before = test_state (game);
  SandVerdict *verdict = sand_request_perform (request);
  g_autofree char *after = test_state (game);

  if (verdict->type != expected)
    g_error ("%s: expected verdict %d, not %d (%s)", command, expected, verdict->type,
             verdict->message != NULL ? verdict->message : "done");
  g_assert_cmpstr (after, ==, before);
  return verdict;
}

void
test_objects (SandGame *game, const char *rule, const char *command)
{
  g_autoptr (SandVerdict) verdict = perform_in_vain (game, command, SAND_VERDICT_OBJECTION);
  g_autofree char *citation = rule != NULL ? g_strdup_printf ("(%s)", rule) : g_strdup ("");

  if (strstr (verdict->message, citation) == NULL)
    g_error ("%s: expected an objection under %s, not “%s”", command, rule, verdict->message);
}

void
test_asks (SandGame *game, const char *argument, const char *command)
{
  g_autoptr (SandVerdict) verdict = perform_in_vain (game, command, SAND_VERDICT_QUESTION);

  g_assert_cmpstr (verdict->question->property.name, ==, argument);
}

void
test_refuses (SandGame *game, const char *words, const char *command)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandRequest) request = test_parse_command (game, command, &error);
  g_autoptr (SandVerdict) verdict =
    request != NULL ? perform_in_vain (game, command, SAND_VERDICT_ERROR) : NULL;
  const char *message = verdict != NULL ? verdict->message : error->message;

  if (strstr (message, words) == NULL)
    g_error ("%s: expected “%s” in “%s”", command, words, message);
}

static const SandRoll *
find_roll (SandStep *step, guint index)
{
  for (guint i = 0; i < step->lines->len; i++)
    if (g_array_index (step->lines, SandLine, i).roll != NULL && index-- == 0)
      return g_array_index (step->lines, SandLine, i).roll;

  return NULL;
}

guint
test_count_rolls (SandStep *step)
{
  guint count = 0;

  while (find_roll (step, count) != NULL)
    count++;

  return count;
}

const SandRoll *
test_roll (SandStep *step, guint index)
{
  g_assert_cmpuint (index, <, test_count_rolls (step));

  return find_roll (step, index);
}

gboolean
test_says (SandStep *step, const char *words)
{
  g_autofree char *headline = sand_step_dup_headline (step);

  for (guint i = 0; i < step->lines->len; i++)
    {
      g_autofree char *line = sand_line_translate (&g_array_index (step->lines, SandLine, i));

      if (strstr (line, words) != NULL)
        return TRUE;
    }

  return strstr (headline, words) != NULL;
}

char *
test_state (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  return sand_json_print (sand_json_from_state (view));
}

char *
test_log (SandGame *game)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);

  return sand_json_print (sand_json_from_log (view));
}

void
test_assert_state (SandGame *game, const char *expected)
{
  g_autofree char *actual = test_state (game);
  gsize same = 0;

  while (actual[same] != '\0' && actual[same] == expected[same])
    same++;

  /* A state is far too long to print whole. */
  if (actual[same] != expected[same])
    g_error ("Expected …%.400s\nbut the state has …%.400s", expected + same - MIN (same, 200),
             actual + same - MIN (same, 200));
}

static void
check_history (SandGame *game, const char *first, const char *last)
{
  SandHistory *history = sand_game_get_history (game);
  guint length = sand_history_get_length (history);

  test_assert_state (game, last);
  sand_history_go_to (history, 0);
  test_assert_state (game, first);
  sand_history_go_to (history, length);
  test_assert_state (game, last);
}

static void
check_reopening (SandSave *save, const char *first, const char *last)
{
  g_autofree char *path = test_path ("random" SAND_SAVE_SUFFIX);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSave) reopened = NULL;

  sand_save_move (save, path, TRUE, &error);
  g_assert_no_error (error);
  reopened = sand_save_open (path, SAND_SAVE_READ, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (sand_save_get_damage (reopened), ==, NULL);
  check_history (sand_save_get_game (reopened), first, last);
}

static void
play_random_game (const SandScenario *scenario, guint seed)
{
  g_autoptr (SandGame) game = test_start (scenario, seed);
  g_autoptr (SandSave) save = seed % SAVED_GAMES == 1 ? sand_save_new (game, scenario) : NULL;
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autofree char *first = test_state (game);
  g_autofree char *last = NULL;

  for (guint n_steps = 0; !sand_get_boolean (game, KEY_OVER); n_steps++)
    if (n_steps == MOST_STEPS || !test_play_at_random (game, random))
      g_error ("%s, seed %u: %s after %u steps", sand_scenario_get_file (scenario), seed,
               n_steps == MOST_STEPS ? "no end" : "a dead end", n_steps);

  last = test_state (game);
  check_history (game, first, last);
  if (save != NULL)
    check_reopening (save, first, last);
}

void
test_random_games (const char *name, guint n_games)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

#ifdef __SANITIZE_ADDRESS__
  n_games = (n_games + 9) / 10;
#endif

  for (guint seed = 1; seed <= n_games; seed++)
    play_random_game (scenario, seed);
}
