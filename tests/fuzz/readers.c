/* Each reader of files and typed text, with good inputs to start from.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <glib/gstdio.h>

#include "fuzz.h"
#include "sand-cli.h"
#include "sand-journal.h"
#include "sand-random-player.h"
#include "sand-scenario-edit.h"

#define N_MOVES 12

static const char *const scenarios[] = { "bundok",    "rebellion",    "delhi",           "prison",
                                         "campaign",  "first-patrol", "rebellion-field", "wadi-halt",
                                         "old-delhi", "prison-break", "city-at-war",     "crossroads" };

static void
add_samples (GPtrArray *samples, const char *const *texts, gsize n_texts)
{
  for (gsize i = 0; i < n_texts; i++)
    g_ptr_array_add (samples, g_strdup (texts[i]));
}

static void
add_scenario (GPtrArray *samples, const char *name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  g_ptr_array_add (samples, g_strdup (sand_scenario_get_text (scenario)));
}

static void
gather_scenarios (GPtrArray *samples)
{
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios) - 1; i++)
    add_scenario (samples, scenarios[i]);
}

static void
gather_rule_sets (GPtrArray *samples)
{
  add_scenario (samples, "crossroads");
  add_scenario (samples, "language-chain");
  add_scenario (samples, "language-faces");
  add_scenario (samples, "language-hexes");
  add_scenario (samples, "language-opposed");
  g_ptr_array_add (samples, sand_text_load_shipped ("templates/custom" SAND_SCENARIO_SUFFIX));
}

static void
follow (SandGame *game, SandJournal *journal)
{
  g_signal_connect_swapped (sand_game_get_history (game), "moved", G_CALLBACK (sand_journal_append), journal);
}

/* Whatever has been played must reopen whole. */
static void
exercise_and_reopen (SandGame *game, SandJournal *journal, GRand *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandGame) reopened = NULL;
  g_autofree char *expected = NULL;
  SandJournalReport report;
  SandJournal copy;

  follow (game, journal);
  fuzz_exercise (game, N_MOVES, random);

  reopened = sand_journal_read (&copy, g_string_new (journal->text->str), "copy", &report, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (report.notice, ==, NULL);
  expected = test_state (game);
  test_assert_state (reopened, expected);
  sand_journal_clear (&copy);
}

static char *
decode (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, length);

  return sand_text_decode (bytes, "fuzz", length % 2 == 0 ? "Windows-1252" : NULL, NULL);
}

static void
read_scenario (const guint8 *bytes, gsize length, GRand *random)
{
  g_autofree char *text = decode (bytes, length);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("fuzz", text != NULL ? text : "");
  g_autoptr (SandProblems) problems = sand_problems_new ("fuzz");
  g_autoptr (SandGame) game = sand_scenario_start (scenario, g_rand_int (random), problems);
  SandJournal journal;

  g_assert_cmpint (game == NULL, ==, sand_problems_count_errors (problems) > 0);
  if (game == NULL)
    return;

  sand_journal_begin (&journal, game, sand_scenario_get_text (scenario));
  exercise_and_reopen (game, &journal, random);
  if (fuzz_pick (random, 4) == 0)
    g_free (sand_game_dup_scenario_text (game, sand_scenario_get_text (scenario), NULL));
  sand_journal_clear (&journal);
}

/* So that a sample has a line of every sort. */
static void
correct_and_branch (SandGame *game, GRand *random)
{
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (SandCorrection) correction = sand_correction_new (game, sand_history_get_length (history) / 2);
  g_autoptr (GArray) branches = NULL;

  g_assert_true (sand_correction_keep (correction, NULL));
  sand_history_go_to (history, 1);
  test_play_at_random (game, random);
  branches = sand_history_dup_branches (history);
  if (branches->len > 0)
    sand_history_restore (history, g_array_index (branches, SandBranch, 0).id);
}

/* The lines lose their seals, as a forger's would, or every change would be caught by those alone. */
static void
gather_saved_games (GPtrArray *samples)
{
  g_autoptr (GRegex) seal = g_regex_new (SAND_JOURNAL_SEAL "[0-9a-f]{8}\"", 0, 0, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autoptr (SandGame) game = test_game (scenarios[i]);
      SandJournal journal;

      sand_journal_begin (&journal, game, "");
      follow (game, &journal);
      for (int step = 0; step < 12; step++)
        test_play_at_random (game, random);
      sand_history_undo (sand_game_get_history (game));
      sand_history_redo (sand_game_get_history (game));
      correct_and_branch (game, random);
      g_ptr_array_add (samples, g_regex_replace_literal (seal, journal.text->str, -1, 0, "", 0, NULL));
      sand_journal_clear (&journal);
    }
}

static void
read_saved_game (const guint8 *bytes, gsize length, GRand *random)
{
  g_autoptr (GError) error = NULL;
  SandJournalReport report;
  SandJournal journal;
  g_autoptr (SandGame) game = sand_journal_read (
    &journal, g_string_new_len ((const char *) bytes, (gssize) length), "fuzz", &report, &error);

  g_free (report.notice);
  g_assert_cmpint (game == NULL, ==, error != NULL);
  if (game != NULL)
    exercise_and_reopen (game, &journal, random);
  sand_journal_clear (&journal);
}

static void
gather_dice (GPtrArray *samples)
{
  static const char *const throws[] = { "2d6+1\n7",   "3av\n2/3/5",      "d100",
                                        "10d6>=4\n3", "4d6<=3\n1/2/3/4", "1d6-2\nQH,5/" };

  add_samples (samples, throws, G_N_ELEMENTS (throws));
}

/* An expression, and on a second line what was thrown. */
static void
read_dice (const guint8 *bytes, gsize length, GRand *random)
{
  static SandGame *game;
  g_autofree char *text = g_strndup (length > 0 ? (const char *) bytes : "", length);
  char *thrown = strchr (text, '\n');
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandVerdict) verdict = NULL;
  SandDice dice;
  int least, greatest;

  if (game == NULL)
    game = test_game ("one-charge");
  if (thrown != NULL)
    *thrown++ = '\0';
  if (!sand_dice_parse (text, &dice, NULL))
    return;

  g_free (sand_dice_describe (&dice));
  sand_dice_get_limits (&dice, &least, &greatest);
  request = sand_request_new_by_name (game, "roll", NULL);
  if (!sand_request_parse (request, "dice", text, NULL))
    return;
  sand_request_set_dice (request, thrown);
  verdict = sand_request_perform (request);
  if (verdict->type != SAND_VERDICT_READY)
    return;

  for (guint i = 0; i < test_count_rolls (verdict->step); i++)
    {
      g_assert_cmpint (test_roll (verdict->step, i)->result, >=, least);
      g_assert_cmpint (test_roll (verdict->step, i)->result, <=, greatest);
    }
  sand_history_undo (sand_game_get_history (game));
}

static void
gather_command_lines (GPtrArray *samples)
{
  static const char *const lines[] = {
    "do game fire piece=guns target=dhow aim=structure range=10 --dice 3,2 --force",
    "odds game fire piece=first target=dhow range=4 --force --json",
    "do game set piece=first figures=3 name=Guides at=3,4",
    "do game add kind=infantry id=new figures=4 --json",
    "do game place piece=first at=1,2 facing=90",
    "do game draw --dice QH",
    "do game remove piece=mail",
    "do game note text=Onward",
    "do game roll dice=2d6+1 --dice 3/4",
    "do game end",
    "show game --as table --json",
    "log game",
    "actions game --json",
    "undo game",
    "redo game",
    "check game first-patrol",
    "new first-patrol other --seed 7 --from game",
    "export game roster -o out.csv --as umpire --paper a4",
    "recover game other",
    "fight game other",
    "bring-back game game --preview",
    "import game --into game --map a=name --set kind=infantry --header 1"
  };

  add_samples (samples, lines, G_N_ELEMENTS (lines));
}

/* Leaves out what would reach beyond the scratch folder, start other processes or end this one. */
static gboolean
is_confined (const char *line)
{
  return !g_regex_match_simple ("\\.\\.|(^|[^0-9])/|playtest|serve|--help|(^| )-(?!-)[^ ]*[h?]", line,
                                G_REGEX_RAW, 0);
}

static SandExit
run_silently (GStrv words)
{
  FILE *output = stdout, *errors = stderr;
  SandExit status;

  stdout = stderr = fopen ("/dev/null", "w");
  status = sand_cli_run ((int) g_strv_length (words), words);
  fclose (stdout);
  stdout = output;
  stderr = errors;
  return status;
}

static void
remove_scratch_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_remove (name);
  g_assert_cmpint (g_chdir (".."), ==, 0);
  g_rmdir (folder);
}

static void
read_command_line (const guint8 *bytes, gsize length, GRand *random)
{
  static char *start;
  g_autofree char *line =
    g_strdup_printf ("sandtable-cli %.*s", (int) length, length > 0 ? (const char *) bytes : "");
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autofree char *folder = NULL;
  g_autofree char *after = NULL;

  if (!is_confined (line))
    return;

  folder = g_dir_make_tmp ("sandtable-fuzz-XXXXXX", NULL);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  if (start == NULL)
    {
      run_silently ((char *[]){ "", "new", (TEST_SOURCE_DIR "/scenarios/bundok" SAND_SCENARIO_SUFFIX), "game",
                                "--seed=1", NULL });
      g_assert_true (g_file_get_contents ("game", &start, NULL, NULL));
    }
  else
    g_assert_true (g_file_set_contents_full ("game", start, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  if (run_silently (words) != SAND_EXIT_DONE)
    {
      g_assert_true (g_file_get_contents ("game", &after, NULL, NULL));
      g_assert_cmpstr (after, ==, start);
    }
  else
    {
      g_autoptr (SandSave) save = sand_save_open ("game", SAND_SAVE_READ, NULL);

      g_assert_nonnull (save);
      g_assert_cmpstr (sand_save_get_damage (save), ==, NULL);
    }
  remove_scratch_folder (folder);
}

const FuzzReader fuzz_readers[] = {
  { "saved-game", gather_saved_games, read_saved_game },
  { "scenario", gather_scenarios, read_scenario },
  { "custom-rules", gather_rule_sets, read_scenario },
  { "formula", fuzz_gather_formulas, fuzz_read_formula },
  { "command-line", gather_command_lines, read_command_line },
  { "csv", fuzz_gather_csv, fuzz_read_roster },
  { "xlsx", fuzz_gather_xlsx, fuzz_read_xlsx },
  { "ods", fuzz_gather_ods, fuzz_read_ods },
  { "battlescribe", fuzz_gather_battlescribe, fuzz_read_battlescribe },
  { "dice", gather_dice, read_dice },
  { "phone-call", fuzz_gather_phone_calls, fuzz_read_phone_call },
  { 0 },
};

void
fuzz_run (const FuzzReader *reader, const guint8 *bytes, gsize length)
{
  g_autoptr (GBytes) input = g_bytes_new_static (bytes, length);
  g_autoptr (GRand) random = g_rand_new_with_seed (g_bytes_hash (input));

  reader->read (bytes, length, random);
}
