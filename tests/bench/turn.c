/* Turn 6 of a playtest of "grand-battle", as it would be called out.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "turn.h"

#include <math.h>

#include "sand-player.h"

#define SCENARIO "grand-battle"
#define TURN 6

static SandGame *
start_game (const SandScenario *scenario)
{
  return bench_start (SCENARIO, "rebellion", sand_scenario_get_text (scenario));
}

SandRequest *
bench_step_dup_request (SandStep *step, SandGame *game)
{
  SandRequest *request = sand_request_new_by_name (game, step->action, NULL);
  const SandAction *action = sand_request_get_action (request);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const SandProperty *property = &action->arguments[i].property;
      SandNode *given = sand_node_lookup (step->arguments, property->name);

      if (given != NULL)
        sand_request_set (request, sand_key_named (property->name),
                          sand_property_read (property, given, game, problems));
    }
  return request;
}

static SandSave *
replay (BenchTurn *self, guint n_steps)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load (SCENARIO, NULL, NULL);
  g_autoptr (SandGame) game = start_game (scenario);
  SandSave *save = sand_save_new (game, scenario);

  for (guint i = 0; i < n_steps; i++)
    {
      g_autoptr (SandRequest) request = bench_step_dup_request (self->steps->pdata[i], game);

      bench_perform (request);
    }
  return save;
}

SandSave *
bench_turn_begin_whole (BenchTurn *self)
{
  return replay (self, self->first);
}

static SandSave *
begin (BenchTurn *self)
{
  SandSave *save = replay (self, self->start);
  g_autoptr (SandRequest) leave_map = bench_request (sand_save_get_game (save), "set follow-map=false");

  bench_perform (leave_map);
  return save;
}

SandSave *
bench_turn_begin (BenchTurn *self, const char *path)
{
  SandSave *save = begin (self);
  g_autoptr (GError) error = NULL;

  if (!sand_save_move (save, path, TRUE, &error))
    g_error ("%s", error->message);
  return save;
}

SandRequest *
bench_command_dup_request (const BenchCommand *self, SandGame *game)
{
  SandRequest *request = sand_request_new_from_words (game, (const char *const *) self->words, NULL);

  sand_request_set_forced (request, self->forced);
  return request;
}

/* Off the map, a unit that is to fire after its move must have said that it goes at half speed. */
static gboolean
fires_later (GPtrArray *steps, guint index)
{
  const char *piece = sand_node_lookup_text (SAND_STEP (steps->pdata[index])->arguments, "piece");

  while (++index < steps->len)
    if (g_str_equal (SAND_STEP (steps->pdata[index])->action, "fire")
        && g_str_equal (sand_node_lookup_text (SAND_STEP (steps->pdata[index])->arguments, "piece"), piece))
      return TRUE;
  return FALSE;
}

/* What the playtest's map told the rules is said aloud, with distances in whole inches. */
static GStrv
dup_words (BenchTurn *self, GPtrArray *steps, guint index)
{
  SandStep *step = steps->pdata[index];
  g_autoptr (SandRequest) request = bench_step_dup_request (step, self->playtest);
  const SandAction *action = sand_request_get_action (request);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_add (words, step->action);
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const char *name = action->arguments[i].property.name;
      SandValue *value = sand_request_get (request, sand_key_named (name));
      g_autofree char *text = NULL, *word = NULL;

      if (g_str_equal (name, "range"))
        text = g_strdup_printf ("%.0f", ceil (sand_value_get_number (value)));
      else if (g_str_equal (name, "half") && fires_later (steps, index))
        text = g_strdup ("true");
      else if (value != NULL
               && sand_words_include ("piece target cover aim obstacle charge advancing half", name))
        text = sand_value_to_text (value);

      word = text != NULL ? g_strconcat (name, "=", text, NULL) : NULL;
      if (word != NULL)
        g_strv_builder_add (words, word);
    }
  return g_strv_builder_end (words);
}

static GStrv
dup_dice (SandStep *step)
{
  g_autoptr (GStrvBuilder) results = g_strv_builder_new ();

  for (guint i = 0; i < step->lines->len && g_str_equal (step->action, "fire"); i++)
    {
      const SandRoll *roll = g_array_index (step->lines, SandLine, i).roll;
      g_autofree char *result = roll == NULL            ? NULL
                                : roll->dice.count == 1 ? g_strdup_printf ("%d/", roll->faces[0])
                                                        : g_strdup_printf ("%d", roll->result);

      if (result != NULL)
        g_strv_builder_add (results, result);
    }
  return g_strv_builder_end (results);
}

/* The step is taken in @table, a game of its own, whose dice then stand for the players'. */
static void
add_command (BenchTurn *self, SandGame *table, GStrv words)
{
  BenchCommand command = { words, .keyed = sand_words_include ("declare fire charge", words[0]) };
  g_autoptr (SandRequest) request = bench_command_dup_request (&command, table);
  g_autoptr (SandVerdict) verdict = sand_request_perform (request);

  command.forced = verdict->type != SAND_VERDICT_READY;
  sand_request_set_forced (request, TRUE);
  if (command.forced)
    bench_perform (request);

  command.dice = dup_dice (sand_history_get_last (sand_game_get_history (table)));
  g_array_append_val (self->commands, command);
}

static void
clear_command (gpointer data)
{
  BenchCommand *command = data;

  g_strfreev (command->words);
  g_strfreev (command->dice);
}

static gboolean
is_in_turn (SandGame *game)
{
  return sand_get_int (game, KEY_TURN) == TURN;
}

static void
list_steps (BenchTurn *self)
{
  SandHistory *history = sand_game_get_history (self->playtest);

  self->steps = g_ptr_array_new ();
  sand_history_go_to (history, 0);
  while (sand_get_int (self->playtest, KEY_TURN) <= TURN)
    {
      self->first += !is_in_turn (self->playtest);
      sand_history_redo (history);
      g_ptr_array_add (self->steps, sand_history_get_last (history));
    }
}

/* Leaves the playtest just before the turn's first declaration, and gives its steps up to the last charge. */
static GPtrArray *
dup_steps (BenchTurn *self)
{
  SandHistory *history = sand_game_get_history (self->playtest);
  GPtrArray *steps = g_ptr_array_new ();
  guint last_charge = 0;

  sand_history_go_to (history, 0);
  while (!is_in_turn (self->playtest) || !g_str_equal (sand_history_peek_redo (history)->action, "declare"))
    sand_history_redo (history);

  self->start = sand_history_get_length (history);
  while (sand_history_redo (history) && is_in_turn (self->playtest))
    {
      g_ptr_array_add (steps, sand_history_get_last (history));
      last_charge =
        g_str_equal (sand_history_get_last (history)->action, "charge") ? steps->len : last_charge;
    }

  g_ptr_array_set_size (steps, (int) last_charge);
  sand_history_go_to (history, self->start);
  return steps;
}

/* On the map, the units that the armies' sheet rolled for stayed where they were. Off it they would move. */
static gboolean
rolls_for_the_rest (SandStep *step)
{
  return g_str_equal (step->action, "move") && sand_node_lookup (step->arguments, "piece") == NULL;
}

BenchTurn *
bench_turn_new (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_load (SCENARIO, NULL, NULL);
  BenchTurn *self = g_new0 (BenchTurn, 1);
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (SandSave) table = NULL;

  self->playtest = start_game (scenario);
  self->commands = g_array_new (FALSE, FALSE, sizeof (BenchCommand));
  g_array_set_clear_func (self->commands, clear_command);
  sand_play_out (self->playtest, 0, FALSE, NULL);

  list_steps (self);
  steps = dup_steps (self);
  table = begin (self);
  for (guint i = 0; i < steps->len; i++)
    {
      if (!rolls_for_the_rest (steps->pdata[i]))
        add_command (self, sand_save_get_game (table), dup_words (self, steps, i));
      sand_history_redo (sand_game_get_history (self->playtest));
    }
  sand_save_discard (table);
  return self;
}

void
bench_turn_free (BenchTurn *self)
{
  g_object_unref (self->playtest);
  g_ptr_array_unref (self->steps);
  g_array_unref (self->commands);
  g_free (self);
}
