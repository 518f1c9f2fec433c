/* Playing games in tests. A command is what would follow "sandtable-cli do GAME", quoted as for a shell:
 * "fire piece=guns target=dhow range=10 --dice 3,2 --force".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

/* g_test_init(), with a scratch home and English messages. */
void test_init (int *argc, char ***argv);

/* A new game from a file in tests/scenarios/ or a shipped scenario, by name, or from a scenario's text. */
SandGame *test_game (const char *name);
SandGame *test_game_from_text (const char *text);
/* Bundok and Bayonet on a table of 72″ by 48″, between "a" and "b", with a's king just turned. @terrain and
 * @pieces are the items of those lists. */
SandGame *test_bundok_game (const char *terrain, const char *pieces);
SandScenario *test_scenario (const char *name);
SandGame *test_start (const SandScenario *scenario, guint64 seed);
/* A path in a folder of this test's own, which is removed at exit. */
char *test_path (const char *name);
/* Every problem with a scenario's text, one to a line: "test:LINE:COLUMN: warning: message". */
char *test_problems (const char *text);

SandPiece *test_piece (SandGame *game, const char *id);
SandRequest *test_parse_command (SandGame *game, const char *command, GError **error);
/* The same, for one that must make sense. */
SandRequest *test_request (SandGame *game, const char *command);

/* Takes a step, which must succeed. The step is borrowed from the history. */
SandStep *test_do (SandGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The odds of a command, which must have some. */
SandOdds *test_odds (SandGame *game, const char *command);
double test_chance (const SandOdds *odds, const char *outcome);
/* Takes one step at random that draws no objection. FALSE if there is none. */
gboolean test_play_at_random (SandGame *game, GRand *random);
/* The command must change nothing, and meet an objection that cites @rule, a question about @argument, or an
 * error that contains @words. */
void test_objects (SandGame *game, const char *rule, const char *command);
void test_asks (SandGame *game, const char *argument, const char *command);
void test_refuses (SandGame *game, const char *words, const char *command);

guint test_count_rolls (SandStep *step);
const SandRoll *test_roll (SandStep *step, guint index);
/* Whether the headline or a line of working contains @words. */
gboolean test_says (SandStep *step, const char *words);
/* The umpire's `show --json`. */
char *test_state (SandGame *game);
void test_assert_state (SandGame *game, const char *expected);
/* The umpire's `log --json`. */
char *test_log (SandGame *game);

/* Plays seeded random games of a scenario to their end. For each, undoing everything must give the first
 * state byte for byte, and redoing everything must give the last, as must reopening every tenth game's file.
 * Under the sanitizers it plays a tenth as many. */
void test_random_games (const char *name, guint n_games);

/* Compares a property, stored or derived, with the text that would be typed for it; "" if it is unset. */
#define assert_value(entity, name, expected)                                                                 \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_autoptr (SandValue) value_ = sand_dup (entity, sand_key_named (name));                                 \
    g_autofree char *actual_ = sand_value_to_text (value_);                                                  \
    g_assert_cmpstr (actual_, ==, expected);                                                                 \
  }                                                                                                          \
  G_STMT_END

#define assert_piece(game, id, name, expected) assert_value (test_piece (game, id), name, expected)

/* Compares how many dice a step's roll had, and the number that they needed; 0 for a total. */
#define assert_roll(step, index, n_dice, needed)                                                             \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    const SandRoll *roll_ = test_roll (step, index);                                                         \
    g_assert_cmpint (roll_->dice.count, ==, n_dice);                                                         \
    g_assert_cmpint (roll_->dice.need, ==, needed);                                                          \
  }                                                                                                          \
  G_STMT_END

#define assert_contains(text, words)                                                                         \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (strstr (text, words) == NULL)                                                                        \
      g_error ("%s: expected “%s” in “%s”", G_STRLOC, words, text);                                          \
  }                                                                                                          \
  G_STMT_END
