/* What must hold of any correction, and of any wandering through the history, in every game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-random-player.h"
#include "sand-test.h"

#ifdef __SANITIZE_ADDRESS__
#define N_SEEDS 2
#else
#define N_SEEDS 8
#endif
#define N_STEPS 40
#define N_MOVES 50

static const char *const scenarios[] = { "wadi-halt",    "badli-ki-serai", "old-delhi",
                                         "prison-break", "city-at-war",    "crossroads" };

static guint
pick (GRand *random, guint n_ways)
{
  return g_rand_int_range (random, 0, (int) n_ways);
}

/* A step's results, as they would be typed. */
static char *
dup_results (SandStep *step)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < test_count_rolls (step); i++)
    {
      const SandRoll *roll = test_roll (step, i);

      g_string_append (text, i > 0 ? "," : "");
      if (roll->dice.type == SAND_DICE_CARD)
        g_string_append (text, sand_card_get_code (roll->result));
      else if (roll->faces == NULL)
        g_string_append_printf (text, "%d", roll->result);
      for (int die = 0; roll->faces != NULL && die < roll->dice.count; die++)
        g_string_append_printf (text, "%d/", roll->faces[die]);
    }

  return g_string_free (text, FALSE);
}

static gboolean
change_dice (SandCorrection *correction, SandStep *step, GRand *random)
{
  const SandRoll *roll = test_count_rolls (step) > 0 ? test_roll (step, 0) : NULL;
  g_autoptr (GString) faces = g_string_new (NULL);

  if (roll == NULL || sand_dice_is_draw (&roll->dice))
    return FALSE;

  for (int die = 0; die < roll->dice.count; die++)
    g_string_append_printf (
      faces, "%d/",
      sand_dice_get_face (&roll->dice, (int) pick (random, sand_dice_count_faces (&roll->dice))));
  sand_correction_set_dice (correction, sand_correction_get_index (correction), faces->str);
  return TRUE;
}

/* Gives the name of the fact that it changed, or NULL. */
static const char *
change_fact (SandCorrection *correction, GRand *random)
{
  GArray *facts = sand_correction_preview (correction)->facts;

  for (guint i = 0, first = pick (random, 100); i < facts->len; i++)
    {
      const SandFact *fact = &g_array_index (facts, SandFact, (first + i) % facts->len);
      const SandProperty *property = fact->property;
      const char *text;

      if (property->type == SAND_VALUE_BOOLEAN)
        text = sand_value_get_boolean (fact->value) ? "false" : "true";
      else if (property->type == SAND_VALUE_CHOICE)
        text = property->choices[pick (random, sand_choices_count (property->choices))].name;
      else
        continue;

      sand_correction_set_fact (correction, sand_correction_get_index (correction), property->name,
                                sand_node_new_text (text));
      return property->name;
    }

  return NULL;
}

/* Answers every doubt as an easy-going umpire would. FALSE if the amendment itself is nonsense. */
static gboolean
keep (SandCorrection *correction)
{
  GArray *doubts;

  sand_correction_allow_all (correction);
  sand_correction_throw_own_rolls (correction);
  while ((doubts = sand_correction_preview (correction)->doubts)->len > 0)
    {
      const SandDoubt *doubt = &g_array_index (doubts, SandDoubt, 0);

      if (doubt->type == SAND_DOUBT_DICE)
        sand_correction_throw_roll (correction, doubt->index, doubt->roll->key);
      else if (doubt->index > sand_correction_get_index (correction))
        sand_correction_set_dropped (correction, doubt->index, TRUE);
      else
        return FALSE;
    }

  return sand_correction_keep (correction, NULL);
}

/* Changes one thing about a step, and gives FALSE if the correction could not be kept. @fact receives the
 * name of the argument, if it was one. */
static gboolean
correct_at_random (SandGame *game, guint index, GRand *random, const char **fact)
{
  g_autoptr (SandCorrection) correction = sand_correction_new (game, index);
  SandStep *step = sand_history_get_step (sand_game_get_history (game), index);

  *fact = pick (random, 2) == 0 ? change_fact (correction, random) : NULL;
  if (*fact == NULL && !change_dice (correction, step, random))
    sand_correction_set_dropped (correction, index, TRUE);
  return keep (correction);
}

static void
assert_faces_are_kept (SandStep *step)
{
  for (guint i = 0; i < test_count_rolls (step); i++)
    for (guint j = 0; j < test_count_rolls (step->earlier); j++)
      {
        const SandRoll *now = test_roll (step, i), *before = test_roll (step->earlier, j);

        if (g_str_equal (now->key, before->key) && now->faces != NULL
            && now->dice.count == before->dice.count)
          g_assert_cmpmem (now->faces, now->dice.count * sizeof (guint16), before->faces,
                           now->dice.count * sizeof (guint16));
      }
}

/* Plays a new game with the arguments, the dice and the new ids that the history now shows. */
static void
assert_same_as_played_rightly (SandGame *game, const SandScenario *scenario)
{
  g_autoptr (SandGame) right = test_start (scenario, sand_game_get_seed (game));
  SandHistory *history = sand_game_get_history (game);
  g_autofree char *expected = NULL;

  for (guint i = 0; i < sand_history_get_length (history); i++)
    {
      SandStep *step = sand_history_get_step (history, i);
      g_autoptr (SandRequest) request = sand_request_new_from_step (right, step, NULL);
      g_autofree char *results = dup_results (step);
      g_autoptr (SandVerdict) verdict = NULL;

      request->recorded = step;
      sand_request_set_dice (request, results);
      verdict = sand_request_perform (request);
      g_assert_cmpstr (verdict->message, ==, NULL);
    }

  expected = test_state (right);
  test_assert_state (game, expected);
}

static SandGame *
play (const SandScenario *scenario, guint seed, GRand *random)
{
  SandGame *game = test_start (scenario, seed);

  for (guint i = 0; i < N_STEPS && test_play_at_random (game, random); i++)
    continue;
  return game;
}

static void
amend_back (SandGame *game, guint index, SandStep *original, const char *fact)
{
  g_autoptr (SandCorrection) correction = sand_correction_new (game, index);
  g_autofree char *results = dup_results (original);

  if (fact == NULL)
    sand_correction_set_dice (correction, index, results);
  else
    sand_correction_set_fact (correction, index, fact,
                              sand_node_lookup (original->arguments, fact) != NULL
                                ? sand_node_ref (sand_node_lookup (original->arguments, fact))
                                : sand_node_new_null ());
  g_assert_true (keep (correction));
}

static void
test_amending_is_playing_rightly_and_can_be_amended_back (gconstpointer name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);
  guint n_amended_back = 0;

  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (SandGame) game = play (scenario, seed, random);
      SandHistory *history = sand_game_get_history (game);
      g_autofree char *original = test_state (game);
      guint length = sand_history_get_length (history);

      for (int attempt = 0; attempt < 8; attempt++)
        {
          guint index = pick (random, length);
          SandStep *step = sand_history_get_step (history, index);
          const char *fact;

          if (!correct_at_random (game, index, random, &fact))
            continue;

          assert_same_as_played_rightly (game, scenario);
          for (guint i = index; i < sand_history_get_length (history); i++)
            if (!sand_history_get_step (history, i)->amended)
              assert_faces_are_kept (sand_history_get_step (history, i));

          if (sand_history_get_length (history) == length)
            {
              amend_back (game, index, step, fact);
              test_assert_state (game, original);
              sand_history_undo (history);
              n_amended_back++;
            }
          sand_history_undo (history);
          test_assert_state (game, original);
        }
    }

  g_assert_cmpuint (n_amended_back, >, 0);
}

static char *
dup_fingerprint (SandGame *game)
{
  g_autofree char *state = test_state (game);
  g_autofree char *log = test_log (game);
  g_autofree char *both = g_strconcat (state, log, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, both, -1);
}

static void
wander (SandGame *game, GRand *random, GHashTable *played)
{
  SandHistory *history = sand_game_get_history (game);
  g_autoptr (GArray) branches = sand_history_dup_branches (history);
  guint length = sand_history_get_length (history), choice = pick (random, 12);
  const char *fact;

  g_assert_cmpuint (branches->len, ==, sand_history_count_branches (history));
  if (choice < 2)
    sand_history_undo (history);
  else if (choice == 2)
    sand_history_redo (history);
  else if (choice == 3)
    sand_history_go_to (history, pick (random, length + 3));
  else if (choice == 4 && branches->len > 0)
    g_assert_true (
      sand_history_restore (history, g_array_index (branches, SandBranch, pick (random, branches->len)).id));
  else if (choice < 7 && length > 0 ? correct_at_random (game, pick (random, length), random, &fact)
                                    : test_play_at_random (game, random))
    g_hash_table_add (played, dup_fingerprint (game));
}

static void
assert_alike (SandGame *game, SandGame *other)
{
  g_autofree char *fingerprint = dup_fingerprint (game), *others = dup_fingerprint (other);
  g_autoptr (GArray) branches = sand_history_dup_branches (sand_game_get_history (game));
  g_autoptr (GArray) other_branches = sand_history_dup_branches (sand_game_get_history (other));
  g_autofree char *listed = sand_json_print (sand_json_from_branches (branches));
  g_autofree char *other_listed = sand_json_print (sand_json_from_branches (other_branches));

  g_assert_cmpstr (fingerprint, ==, others);
  g_assert_cmpstr (listed, ==, other_listed);
}

/* Crosses off all that redo and undo can reach on the present line of play. */
static void
visit_line (SandGame *game, GHashTable *played)
{
  while (sand_history_redo (sand_game_get_history (game)))
    continue;

  do
    {
      g_autofree char *fingerprint = dup_fingerprint (game);

      g_hash_table_remove (played, fingerprint);
    }
  while (sand_history_undo (sand_game_get_history (game)));
}

static void
test_the_file_reopens_to_any_wandering_and_loses_no_line (gconstpointer name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  for (guint seed = 1; seed <= (N_SEEDS + 3) / 4; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (SandGame) game = test_start (scenario, seed);
      g_autoptr (SandSave) save = sand_save_new (game, scenario);
      g_autoptr (GHashTable) played = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (SandSave) reopened = NULL;
      g_autoptr (GArray) branches = NULL;
      SandGame *again;

      for (int i = 0; i < N_MOVES; i++)
        wander (game, random, played);
      g_assert_true (sand_save_flush (save, NULL));

      reopened = sand_save_open (sand_save_get_path (save), SAND_SAVE_READ, NULL);
      g_assert_null (sand_save_get_damage (reopened));
      again = sand_save_get_game (reopened);
      assert_alike (game, again);

      branches = sand_history_dup_branches (sand_game_get_history (again));
      visit_line (again, played);
      for (guint i = 0; i < branches->len; i++)
        {
          g_assert_true (
            sand_history_restore (sand_game_get_history (again), g_array_index (branches, SandBranch, i).id));
          visit_line (again, played);
        }
      g_assert_cmpuint (g_hash_table_size (played), ==, 0);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      g_autofree char *amending =
        g_strconcat ("/corrections/amending-is-playing-rightly-and-can-be-amended-back/", scenarios[i], NULL);
      g_autofree char *wandering =
        g_strconcat ("/corrections/the-file-reopens-to-any-wandering-and-loses-no-line/", scenarios[i], NULL);

      g_test_add_data_func (amending, scenarios[i], test_amending_is_playing_rightly_and_can_be_amended_back);
      g_test_add_data_func (wandering, scenarios[i],
                            test_the_file_reopens_to_any_wandering_and_loses_no_line);
    }

  return g_test_run ();
}
