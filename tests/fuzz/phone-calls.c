/* The body of a phone's call, after a byte that picks a scenario and a seat. Whatever it asks for is
 * previewed, committed, kept over a restart, and given all that it waits for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "fuzz.h"
#include "sand-call-body.h"
#include "sand-commitment.h"
#include "sand-page-form.h"
#include "sand-page-json.h"

#define MOST_STAGES 30

static const char *const tables[][2] = { { "bundok", "empire" },   { "rebellion", "company" },
                                         { "delhi", "carstairs" }, { "prison", "cult" },
                                         { "campaign", "league" }, { "bundok", "umpire" } };

void
fuzz_gather_phone_calls (GPtrArray *samples)
{
  static const char *const bodies[] = {
    "0{\"key\": \"a\", \"action\": \"fire\", \"dice\": \"3\", \"arguments\": {\"piece\": \"guns\", \"target\": \"dhow\", \"range\": \"10\"}}",
    "0{\"key\": \"b\", \"action\": \"charge\", \"arguments\": {\"piece\": \"first\", \"target\": \"warband\", \"range\": 1}, \"recall\": true}",
    "1{\"key\": \"c\", \"action\": \"rally\", \"arguments\": {\"piece\": \"fusiliers\"}, \"rolls\": {\"fusiliers|Rally|1\": \"1\"}}",
    "2{\"key\": \"d\", \"action\": \"move\", \"arguments\": {\"piece\": \"carstairs\", \"to\": \"1,1\"}}",
    "2{\"key\": \"e\", \"action\": \"note\", \"arguments\": {\"text\": \"Onward\", \"audience\": \"british\"}}",
    "3{\"key\": \"f\", \"action\": \"shoot\", \"dice\": \"6,6\", \"arguments\": {\"piece\": \"ash\", \"target\": \"sentry\", \"range\": \"close\"}}",
    "4{\"key\": \"g\", \"action\": \"roll\", \"dice\": \"2/5\", \"arguments\": {\"dice\": \"2d6\", \"secret\": true}}",
    "5{\"key\": \"h\", \"action\": \"set\", \"force\": true, \"arguments\": {\"piece\": \"first\", \"figures\": \"3\"}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bodies); i++)
    g_ptr_array_add (samples, g_strdup (bodies[i]));
}

static SandCommitment *
restart (SandCommitment *commitment, SandView *view)
{
  g_autoptr (SandNode) kept = sand_commitment_to_node (commitment);
  g_autoptr (GError) error = NULL;
  SandCommitment *again = sand_commitment_new_from_node (kept, view, &error);

  g_assert_no_error (error);
  g_assert_cmpint (sand_commitment_get_wait (again), ==, sand_commitment_get_wait (commitment));
  sand_commitment_free (commitment);
  return again;
}

/* Nobody else types anything, so every typed roll must be the asker's own. */
static void
commit (SandRequest *request, SandView *view, SandGame *game)
{
  g_autoptr (SandCommitment) commitment = sand_commitment_new (request, 1);
  SandStep *step;

  for (int i = 0; i < MOST_STAGES && sand_commitment_get_wait (commitment) != SAND_WAIT_NONE; i++)
    {
      g_assert_cmpuint (sand_history_get_length (sand_game_get_history (game)), ==, 0);
      commitment = restart (commitment, view);
      g_free (sand_commitment_dup_reason (commitment));
      sand_commitment_allow (commitment);
    }

  step = sand_history_get_last (sand_game_get_history (game));
  sand_history_undo (sand_game_get_history (game));
  for (guint i = 0; step != NULL && i < test_count_rolls (step); i++)
    g_assert_true (!test_roll (step, i)->typed || sand_view_owns_roll (view, test_roll (step, i)));
}

void
fuzz_read_phone_call (const guint8 *bytes, gsize length, GRand *random)
{
  const char *const *table = tables[length > 0 ? bytes[0] % G_N_ELEMENTS (tables) : 0];
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) body =
    length > 0 ? sand_call_body_read ((const char *) bytes + 1, length - 1, SAND_REQUEST_KEYS, &error) : NULL;
  g_autoptr (SandGame) game = body != NULL ? test_game (table[0]) : NULL;
  g_autoptr (SandView) view = body != NULL ? sand_view_new_by_name (game, table[1], NULL) : NULL;
  g_autofree char *before = body != NULL ? test_state (game) : NULL;
  g_autoptr (SandRequest) request = body != NULL ? sand_call_body_dup_request (body, view, &error) : NULL;
  g_autoptr (SandNode) form = request != NULL ? sand_page_describe_form (view, request, FALSE) : NULL;

  g_assert_true (length == 0 || (request == NULL) == (error != NULL));
  if (request == NULL)
    return;

  g_free (sand_node_dup_json (form));
  g_free (sand_page_dup_title (request, TRUE));
  if (!sand_view_is_umpire (view)
      && !sand_words_include ("error forbidden", sand_node_lookup_text (form, "verdict")))
    {
      sand_request_sign (request, table[1], "key");
      commit (request, view, game);
    }
  test_assert_state (game, before);
}
