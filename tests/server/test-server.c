/* The server as the window holds it: the queue, holding play, and asking a seat.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test-phone.h"
#include "sand-test.h"

#define SHOT(key, range)                                                                                     \
  "{\"key\": \"" key "\", \"action\": \"fire\", \"dice\": \"1\","                                            \
  " \"arguments\": {\"piece\": \"a\", \"target\": \"b\", \"range\": \"" range "\"}}"
#define SUMMONS(arguments)                                                                                   \
  "{\"key\": \"k\", \"action\": \"summon\", \"arguments\": {\"piece\": \"a\", \"target\": \"b\"" arguments   \
  "}}"

static const char scenario_text[] =
  "title: T\nrules: bundok\nsides: [{id: red, cards: red}, {id: blue, cards: black}]\npieces:\n"
  "  - {id: a, side: red, kind: infantry, figures: 8, weapon: rifle}\n"
  "  - {id: b, side: blue, kind: infantry, figures: 20, weapon: rifle}\n";

static const SandChoice replies[] = { { "yield", "Yield" }, { "defy", "Defy" }, { 0 } };

/* The target's owner is asked only once a die has been thrown. */
static void
summon (SandResolution *r)
{
  SandPiece *target = sand_argument_piece (r, ARG_TARGET);
  int face = sand_roll_sum (r, sand_argument_piece (r, ARG_PIECE), NULL, "Summons", 1, 100);
  int reply = sand_ask_owner (r, target, sand_key_named ("reply"));

  sand_headline (r, "{face}: {reply}", face, &replies[reply]);
}

static const SandArgument summon_arguments[] = {
  { .property = { "piece", "Unit", .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED } },
  { .property = { "target", "Target", .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED } },
  { { "reply", "Reply", .type = SAND_VALUE_CHOICE, .choices = replies }, .asked = TRUE },
  { .property = { 0 } },
};
static const SandAction summon_action = { "summon", "Summon", .arguments = summon_arguments, .run = summon };

typedef struct
{
  SandGame *game;
  SandSave *save;
  SandServer *server;
  SandLink *red, *blue;
} Table;

static void
serve (Table *self)
{
  self->server = test_serve (self->save);
  self->red = sand_server_lookup_link (self->server, "red");
  self->blue = sand_server_lookup_link (self->server, "blue");
}

static void
set_up (Table *self, gconstpointer data)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", scenario_text);
  g_autofree char *name = g_path_get_basename (g_test_get_path ());
  g_autofree char *path = test_path (name);

  self->game = test_start (scenario, 1);
  self->save = sand_save_new (self->game, scenario);
  sand_rules_add_action (sand_game_get_rules (self->game), &summon_action);
  test_do (self->game, "draw --dice KH");
  g_assert_true (sand_save_move (self->save, path, TRUE, NULL));
  serve (self);
}

static void
tear_down (Table *self, gconstpointer data)
{
  g_assert_finalize_object (self->server);
  g_object_unref (self->save);
  g_object_unref (self->game);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static guint
count_steps (Table *self)
{
  return sand_history_get_length (sand_game_get_history (self->game));
}

static SandStep *
get_last_step (Table *self)
{
  return sand_history_get_last (sand_game_get_history (self->game));
}

static SandQueuedRequest *
dup_only_request (Table *self)
{
  g_assert_cmpuint (g_list_model_get_n_items (sand_server_get_queue (self->server)), ==, 1);
  return g_list_model_get_item (sand_server_get_queue (self->server), 0);
}

static void
assert_sender_reads (Table *self, const char *key, const char *state)
{
  g_autoptr (SandNode) requests = test_phone_dup_part (self->red, "requests");

  g_assert_cmpstr (sand_node_lookup_text (sand_node_lookup (requests, key), "state"), ==, state);
}

static guint
answer (SandLink *link, const char *value)
{
  g_autoptr (SandNode) asks = test_phone_dup_part (link, "asks");
  g_autofree char *body = NULL;

  g_assert_cmpuint (sand_node_get_length (asks), ==, 1);
  body = g_strdup_printf ("{\"request\": \"%s\", \"about\": \"%s\", \"value\": \"%s\"}",
                          sand_node_get_key (asks, 0)->text,
                          sand_node_lookup_text (sand_node_get_item (asks, 0), "about"), value);
  return test_phone_call (link, "answer", body, NULL);
}

static void
test_nothing_listens_until_asked (Table *self, gconstpointer data)
{
  g_autoptr (GUri) uri = g_uri_parse (sand_link_get_url (self->red), G_URI_FLAGS_NONE, NULL);
  g_autoptr (GSocketAddress) address =
    g_inet_socket_address_new_from_string ("127.0.0.1", g_uri_get_port (uri));
  g_autoptr (GSocket) socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("far", "99"), NULL), ==, 202);
  g_assert_finalize_object (self->server);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  self->server = sand_server_new (self->save);

  g_assert_false (g_socket_connect (socket, address, NULL, NULL));
  g_assert_null (sand_link_get_url (sand_server_lookup_link (self->server, "red")));
  g_object_unref (dup_only_request (self));
}

/* The first shot takes the unit's go, so the second draws an objection. */
static void
test_held_requests_are_taken_in_order_afterwards (Table *self, gconstpointer data)
{
  sand_server_set_held (self->server, TRUE);
  sand_history_go_to (sand_game_get_history (self->game), 0);
  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("first", "2"), NULL), ==, 202);
  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("second", "2"), NULL), ==, 202);
  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("nonsense", "far away"), NULL), ==, 202);
  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("first", "2"), NULL), ==, 202);
  g_assert_cmpuint (count_steps (self), ==, 0);

  sand_history_go_to (sand_game_get_history (self->game), 1);
  sand_server_set_held (self->server, FALSE);
  while (count_steps (self) < 2)
    g_main_context_iteration (NULL, TRUE);

  assert_piece (self->game, "b", "figures", "19");
  assert_sender_reads (self, "first", "taken");
  assert_sender_reads (self, "second", "waiting");
  assert_sender_reads (self, "nonsense", "refused");
  g_object_unref (dup_only_request (self));
}

static void
test_a_changed_request_is_still_the_seats (Table *self, gconstpointer data)
{
  g_autoptr (SandQueuedRequest) queued = NULL;
  g_autoptr (SandRequest) request = NULL;
  g_autoptr (SandCorrection) correction = NULL;

  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("k", "99"), NULL), ==, 202);
  queued = dup_only_request (self);
  request = sand_queued_request_dup_request (queued, NULL);
  g_assert_true (sand_request_parse (request, "range", "9", NULL));
  sand_verdict_free (sand_request_perform (request));

  assert_piece (self->game, "b", "figures", "19");
  assert_sender_reads (self, "k", "changed");
  g_assert_false (sand_queued_request_allow (queued, NULL));

  correction = sand_correction_new (self->game, 1);
  sand_correction_set_dice (correction, 1, "2");
  g_assert_true (sand_correction_keep (correction, NULL));
  g_assert_cmpuint (test_phone_call (self->red, "do", SHOT ("k", "99"), NULL), ==, 200);
  assert_piece (self->game, "b", "figures", "18");
  g_assert_cmpstr (sand_step_get_giver_name (get_last_step (self), self->game), ==, "Red");
}

static void
test_a_question_waits_for_the_seat_that_it_is_for (Table *self, gconstpointer data)
{
  g_autoptr (SandNode) reply = NULL;
  g_autofree char *expected = NULL;
  SandNode *roll;

  g_assert_cmpuint (test_phone_call (self->red, "do", SUMMONS (", \"reply\": \"yield\""), NULL), ==, 403);
  g_assert_cmpuint (test_phone_call (self->red, "do", SUMMONS (""), &reply), ==, 202);
  g_assert_cmpstr (sand_node_lookup_text (reply, "waiting-for"), ==, "Blue");
  roll = sand_node_get_item (sand_node_lookup (reply, "working"), 0);
  expected = g_strdup_printf ("%s: Defy", sand_node_get_item (sand_node_lookup (roll, "faces"), 0)->text);

  test_do (self->game, "roll dice=d6");
  g_assert_cmpuint (answer (self->blue, "perhaps"), ==, 400);
  g_assert_cmpuint (answer (self->blue, "defy"), ==, 200);
  g_assert_true (test_says (get_last_step (self), expected));
}

static void
test_the_umpire_leaves_a_question_to_a_phone (Table *self, gconstpointer data)
{
  g_autoptr (SandRequest) request = test_request (self->game, "summon piece=a target=b --dice 42");
  g_autoptr (SandVerdict) verdict = sand_request_preview (request);
  g_autoptr (GSocket) stream = NULL;

  g_assert_null (sand_server_find_answerer (self->server, verdict));
  stream = test_phone_send (self->blue, "/api/events", "", NULL);
  while (!sand_link_is_connected (self->blue))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (sand_server_find_answerer (self->server, verdict) == self->blue);

  sand_server_hand_over (self->server, request, self->blue);
  g_assert_cmpuint (answer (self->blue, "yield"), ==, 200);
  g_assert_true (test_says (get_last_step (self), "42: Yield"));
  g_assert_null (get_last_step (self)->giver);
  g_assert_cmpuint (g_list_model_get_n_items (sand_server_get_queue (self->server)), ==, 0);

  g_socket_close (stream, NULL);
  while (sand_link_is_connected (self->blue))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_phone_that_reads_nothing_is_dropped (Table *self, gconstpointer data)
{
  g_autoptr (GSocket) stream = test_phone_send (self->blue, "/api/events", "", NULL);
  g_autofree char *words = g_strnfill (60000, 'a');

  while (!sand_link_is_connected (self->blue))
    g_main_context_iteration (NULL, TRUE);

  test_do (self->game, "note text=%s audience=blue", words);
  for (int i = 0; i < 2000 && sand_link_is_connected (self->blue); i++)
    {
      (i % 2 == 0 ? sand_history_undo : sand_history_redo) (sand_game_get_history (self->game));
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }

  g_assert_false (sand_link_is_connected (self->blue));
}

static void
test_a_seat_on_another_side_has_another_link (Table *self, gconstpointer data)
{
  g_autofree char *url = NULL;
  SandLink *link;

  test_do (self->game, "set piece=b hidden-from=red");
  test_do (self->game, "add-seat id=spy name=Spy side=blue");
  link = sand_server_lookup_link (self->server, "spy");
  url = g_strdup (sand_link_get_url (link));
  g_assert_cmpuint (test_phone_call (link, "piece?id=b", NULL, NULL), ==, 200);

  test_do (self->game, "remove-seat seat=spy");
  g_assert_null (sand_link_get_url (link));
  sand_history_undo (sand_game_get_history (self->game));
  g_assert_cmpstr (sand_link_get_url (link), ==, url);

  test_do (self->game, "remove-seat seat=spy");
  test_do (self->game, "add-seat id=spy name=Spy side=red");
  g_assert_cmpstr (sand_link_get_url (link), !=, url);
  g_assert_cmpuint (test_phone_call (link, "piece?id=b", NULL, NULL), ==, 404);
}

static void
test_links_follow_a_game_that_is_moved (Table *self, gconstpointer data)
{
  g_autofree char *path = test_path ("moved");
  g_autofree char *token = NULL;

  sand_link_revoke (self->red);
  token = g_strdup (strchr (sand_link_get_url (self->red), '#'));
  g_assert_true (sand_save_move (self->save, path, TRUE, NULL));
  g_assert_cmpuint (test_phone_call (self->red, "done", "{\"done\": true}", NULL), ==, 200);
  g_assert_finalize_object (self->server);
  serve (self);

  g_assert_true (g_str_has_suffix (sand_link_get_url (self->red), token));
  g_assert_true (sand_link_is_done (self->red));
}

/* Red is in it, and blue is not. */
static SandServer *
sequel_new (void)
{
  g_autoptr (SandScenario) scenario = sand_scenario_new (
    "sequel", "title: Sequel\nrules: bundok\nsides: [{id: red, cards: red}, {id: green, cards: black}]\n");
  g_autoptr (SandGame) game = test_start (scenario, 2);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);

  return sand_server_new (save);
}

static char *
dup_url (SandServer *server, const char *id)
{
  return g_strdup (sand_link_get_url (sand_server_lookup_link (server, id)));
}

static void
test_links_follow_into_the_next_game (Table *self, gconstpointer data)
{
  g_autoptr (SandServer) next = sequel_new ();
  g_autofree char *red = dup_url (self->server, "red"), *blue = dup_url (self->server, "blue");
  g_autoptr (GString) late = NULL;
  SandLink *link = sand_server_lookup_link (next, "red");

  sand_link_set_mode (self->red, SAND_LINK_PROPOSE);
  g_assert_true (sand_server_take_over (next, self->server, TRUE, NULL));
  g_assert_false (sand_server_is_running (self->server));
  g_assert_cmpstr (sand_link_get_url (link), ==, red);
  g_assert_cmpstr (sand_link_get_url (sand_server_lookup_link (next, "green")), !=, blue);
  g_assert_cmpuint (
    test_phone_call (link, "do", "{\"key\": \"k\", \"action\": \"roll\", \"arguments\": {\"dice\": \"d6\"}}",
                     NULL),
    ==, 202);

  late = test_phone_fetch (link, "/api/done", "Sandtable-Game: first\r\n", "{\"done\": true}");
  g_assert_true (g_str_has_prefix (late->str, "HTTP/1.1 410"));
  g_assert_false (sand_link_is_done (link));

  g_assert_true (sand_server_take_over (self->server, next, FALSE, NULL));
  g_assert_cmpstr (sand_link_get_url (self->red), ==, red);
  g_assert_cmpstr (sand_link_get_url (self->blue), ==, blue);
}

static void
test_a_battles_codes_never_open_its_campaign (Table *self, gconstpointer data)
{
  g_autoptr (SandServer) battle = sequel_new ();
  g_autofree char *withdrawn = dup_url (self->server, "red"), *guests = NULL;

  g_assert_true (sand_server_take_over (battle, self->server, TRUE, NULL));
  sand_link_revoke (sand_server_lookup_link (battle, "red"));
  guests = dup_url (battle, "red");

  g_assert_true (sand_server_take_over (self->server, battle, FALSE, NULL));
  g_assert_cmpstr (sand_link_get_url (self->red), !=, withdrawn);
  g_assert_cmpstr (sand_link_get_url (self->red), !=, guests);
}

/* Each game is opened by itself, as on another evening, so neither hears from the other. */
static void
test_a_new_code_ends_the_old_in_every_game (Table *self, gconstpointer data)
{
  g_autoptr (SandServer) battle = sequel_new ();
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autofree char *red = dup_url (self->server, "red"), *table = dup_url (self->server, "table"),
                  *blue = dup_url (self->server, "blue");

  g_assert_true (sand_server_take_over (battle, self->server, TRUE, NULL));
  sand_link_revoke (sand_server_lookup_link (battle, "red"));
  sand_server_stop (battle);

  g_clear_object (&self->server);
  serve (self);
  g_assert_false (g_str_has_suffix (sand_link_get_url (self->red), strchr (red, '#')));
  g_assert_true (g_str_has_suffix (sand_link_get_url (self->blue), strchr (blue, '#')));

  sand_link_revoke (sand_server_lookup_link (self->server, "table"));
  g_assert_true (sand_server_start (battle, loopback, 0, NULL));
  g_assert_false (
    g_str_has_suffix (sand_link_get_url (sand_server_lookup_link (battle, "table")), strchr (table, '#')));
}

static void
test_links_given_before_the_first_step_outlast_a_restart (void)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  g_autoptr (SandScenario) scenario = sand_scenario_new ("test", scenario_text);
  g_autoptr (SandGame) game = test_start (scenario, 1);
  g_autoptr (SandSave) save = sand_save_new (game, scenario);
  g_autoptr (SandServer) server = sand_server_new (save);
  g_autofree char *path = NULL, *before = NULL, *after = NULL;

  g_assert_true (sand_server_start (server, loopback, 0, NULL));
  before = dup_url (server, "red");
  path = g_strdup (sand_save_get_path (save));
  g_assert_finalize_object (g_steal_pointer (&server));
  g_clear_object (&save);

  save = sand_save_open (path, SAND_SAVE_PLAY, NULL);
  server = sand_server_new (save);
  g_assert_true (sand_server_start (server, loopback, 0, NULL));
  after = dup_url (server, "red");
  g_assert_cmpstr (strchr (after, '#'), ==, strchr (before, '#'));
}

#define ADD_TEST(name, function) g_test_add ("/server/" name, Table, NULL, set_up, function, tear_down)

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  ADD_TEST ("nothing-listens-until-asked", test_nothing_listens_until_asked);
  ADD_TEST ("held-requests-are-taken-in-order-afterwards", test_held_requests_are_taken_in_order_afterwards);
  ADD_TEST ("a-changed-request-is-still-the-seats", test_a_changed_request_is_still_the_seats);
  ADD_TEST ("a-question-waits-for-the-seat-that-it-is-for",
            test_a_question_waits_for_the_seat_that_it_is_for);
  ADD_TEST ("the-umpire-leaves-a-question-to-a-phone", test_the_umpire_leaves_a_question_to_a_phone);
  ADD_TEST ("a-phone-that-reads-nothing-is-dropped", test_a_phone_that_reads_nothing_is_dropped);
  ADD_TEST ("a-seat-on-another-side-has-another-link", test_a_seat_on_another_side_has_another_link);
  ADD_TEST ("links-follow-a-game-that-is-moved", test_links_follow_a_game_that_is_moved);
  ADD_TEST ("links-follow-into-the-next-game", test_links_follow_into_the_next_game);
  ADD_TEST ("a-new-code-ends-the-old-in-every-game", test_a_new_code_ends_the_old_in_every_game);
  ADD_TEST ("a-battles-codes-never-open-its-campaign", test_a_battles_codes_never_open_its_campaign);
  g_test_add_func ("/server/links-given-before-the-first-step-outlast-a-restart",
                   test_links_given_before_the_first_step_outlast_a_restart);
  return g_test_run ();
}
