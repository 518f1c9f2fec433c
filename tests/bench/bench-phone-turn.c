/* What is left for the umpire to do in turn 6 of "grand-battle", when twelve seats act from their phones.
 *
 * Each step is first taken in a second game, whose dice the players then type. So the two must end alike.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-form.h"
#include "sand-seats.h"
#include "sand-test-phone.h"
#include "turn.h"

#define WHOLE_ROW "phones, umpire's inputs, turn 6 on the map"
#define CALLED_ROW "phones, umpire's inputs, its fighting off the map"
#define MOST_INPUTS 60

typedef struct
{
  SandSave *save, *model;
  SandServer *server;
  guint n_inputs, n_seats_steps, n_answers;
} Table;

static char *
dup_typed (const SandRoll *roll)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < sand_dice_count_thrown (&roll->dice, roll->faces); i++)
    g_string_append_printf (text, "%s%d", i > 0 ? "/" : "", roll->faces[i]);
  return g_string_free (text, FALSE);
}

static const SandRoll *
get_roll (SandStep *step, guint index)
{
  return g_array_index (step->lines, SandLine, index).roll;
}

static SandLink *
find_link (Table *self, SandPiece *piece)
{
  const SandSeat *seat = piece != NULL ? sand_piece_get_seat (piece) : NULL;

  return seat != NULL ? sand_server_lookup_link (self->server, seat->id) : NULL;
}

static SandLink *
find_roller (Table *self, const SandRoll *roll)
{
  return find_link (self, sand_game_lookup_piece (sand_save_get_game (self->model), roll->piece));
}

/* Takes @body. */
static void
post (SandLink *link, const char *call, SandNode *body)
{
  g_autoptr (SandNode) reply = NULL;
  g_autofree char *text = sand_node_dup_json (body);

  if (test_phone_call (link, call, text, &reply) > 202)
    g_error ("%s: %s", text, sand_node_lookup_text (reply, "error"));
  sand_node_unref (body);
}

/* Every seat that has a roll in @step types it, in its turn. One that is not yet wanted is passed over. */
static void
answer_rolls (Table *self, const char *id, SandStep *step)
{
  for (guint i = 0; i < step->lines->len; i++)
    if (get_roll (step, i) != NULL && find_roller (self, get_roll (step, i)) != NULL)
      {
        SandNode *body = sand_node_new_mapping ();

        sand_put_text (body, "request", id);
        sand_put_text (body, "about", get_roll (step, i)->key);
        sand_put_new_text (body, "value", dup_typed (get_roll (step, i)));
        post (find_roller (self, get_roll (step, i)), "answer", body);
      }
}

static void
ask_as_seat (Table *self, SandLink *link, SandNode *arguments, SandStep *step)
{
  GListModel *queue = sand_server_get_queue (self->server);
  g_autofree char *key = g_strdup_printf ("%u", ++self->n_seats_steps);
  g_autofree char *id = g_strconcat (sand_link_get_id (link), " ", key, NULL);
  SandNode *body = sand_node_new_mapping (), *rolls = sand_put_mapping (body, "rolls");

  sand_put_text (body, "key", key);
  sand_put_text (body, "action", step->action);
  sand_node_insert (body, "arguments", sand_node_ref (arguments));
  for (guint i = 0; i < step->lines->len; i++)
    if (get_roll (step, i) != NULL && find_roller (self, get_roll (step, i)) == link)
      sand_put_new_text (rolls, get_roll (step, i)->key, dup_typed (get_roll (step, i)));
  post (link, "do", body);

  self->n_answers += g_list_model_get_n_items (queue) > 0 && !step->ruling;
  while (g_list_model_get_n_items (queue) > 0)
    {
      g_autoptr (SandQueuedRequest) waiting = g_list_model_get_item (queue, 0);

      answer_rolls (self, id, step);
      self->n_inputs += sand_queued_request_allow (waiting, NULL);
      if (self->n_inputs > 10 * MOST_INPUTS)
        g_error ("“%s” cannot be settled", step->action);
    }
}

/* Takes @request, of the model. One input takes a step, a sheet needs another to roll it, and an objection
 * one. */
static void
play (Table *self, SandRequest *request)
{
  g_autoptr (SandNode) arguments = sand_page_describe_arguments (request);
  const SandAction *action = sand_request_get_action (request);
  SandLink *link =
    sand_action_takes_piece (action) ? find_link (self, sand_request_get_piece (request, ARG_PIECE)) : NULL;
  g_autoptr (SandRequest) own = NULL;
  SandStep *step;

  sand_request_set_forced (request, TRUE);
  bench_perform (request);
  sand_request_unref (request);
  step = sand_history_get_last (sand_game_get_history (sand_save_get_game (self->model)));
  if (link != NULL)
    {
      ask_as_seat (self, link, arguments, step);
      return;
    }

  own = bench_step_dup_request (step, sand_save_get_game (self->save));
  sand_request_set_forced (own, TRUE);
  bench_perform (own);
  self->n_inputs += 1 + ((action->flags & SAND_ACTION_SHEET) != 0) + step->ruling;
}

static char *
dup_state (SandSave *save)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_save_get_game (save));

  return sand_json_print (sand_json_from_state (view));
}

static void
report (Table *self, const char *row)
{
  g_autofree char *played = dup_state (self->save);
  g_autofree char *expected = dup_state (self->model);

  if (!g_str_equal (played, expected))
    g_error ("The phones did not reach the state that the umpire alone did");

  g_print ("%-50s %8u beside %u steps by seats, of which %u waited for another  target %d: %s\n", row,
           self->n_inputs, self->n_seats_steps, self->n_answers, MOST_INPUTS,
           self->n_inputs <= MOST_INPUTS ? "met" : "MISSED");
  g_object_unref (self->server);
  g_object_unref (self->save);
  g_object_unref (self->model);
}

static void
play_whole_turn (BenchTurn *turn)
{
  Table table = { .save = bench_turn_begin_whole (turn), .model = bench_turn_begin_whole (turn) };

  table.server = test_serve (table.save);
  for (guint i = turn->first; i < turn->steps->len; i++)
    play (&table, bench_step_dup_request (turn->steps->pdata[i], sand_save_get_game (table.model)));
  report (&table, WHOLE_ROW);
}

static void
play_called_turn (BenchTurn *turn)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "by-phones" SAND_SAVE_SUFFIX, NULL);
  g_autofree char *model_path = g_build_filename (g_get_home_dir (), "by-umpire" SAND_SAVE_SUFFIX, NULL);
  Table table = { .save = bench_turn_begin (turn, path), .model = bench_turn_begin (turn, model_path) };

  table.server = test_serve (table.save);
  for (guint i = 0; i < turn->commands->len; i++)
    play (&table, bench_command_dup_request (&g_array_index (turn->commands, BenchCommand, i),
                                             sand_save_get_game (table.model)));
  report (&table, CALLED_ROW);
}

int
main (int argc, char **argv)
{
  g_autoptr (BenchTurn) turn = NULL;

  bench_init (argc, argv);
  if (bench_wants (WHOLE_ROW) || bench_wants (CALLED_ROW))
    turn = bench_turn_new ();
  if (bench_wants (WHOLE_ROW))
    play_whole_turn (turn);
  if (bench_wants (CALLED_ROW))
    play_called_turn (turn);
  return 0;
}
