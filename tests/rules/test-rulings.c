/* An umpire may allow anything and edit anything, so the rules must cope with every action on every piece.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-test.h"

#define N_STEPS 400

static guint
pick (GRand *random, guint n_ways)
{
  return g_rand_int_range (random, 0, (int) MAX (1, n_ways));
}

static const char *
pick_piece (SandGame *game, GRand *random, SandKinds kinds)
{
  SandPiece *piece = NULL;

  for (int i = 0; i < 20 && (piece == NULL || (kinds != NULL && !sand_is_one_of (piece, kinds))); i++)
    piece = sand_game_get_piece (game, pick (random, sand_game_get_n_pieces (game)));

  return sand_get_id (piece);
}

/* Something that could be typed for a property, sensible or not. */
static char *
invent (SandGame *game, GRand *random, const SandProperty *property)
{
  if (pick (random, 10) == 0)
    return g_strdup ("");

  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return g_strdup (pick (random, 2) ? "yes" : "no");
    case SAND_VALUE_CHOICE:
      return g_strdup (property->choices[pick (random, sand_choices_count (property->choices))].name);
    case SAND_VALUE_PIECE:
      return g_strdup (pick_piece (game, random, property->kinds));
    case SAND_VALUE_SIDE:
      return g_strdup (sand_get_id (sand_game_get_side (game, pick (random, sand_game_get_n_sides (game)))));
    case SAND_VALUE_POINT:
      return g_strdup_printf ("%u,%u", pick (random, 80), pick (random, 50));
    case SAND_VALUE_LIST:
      return invent (game, random, property->item);
    default:
      return g_strdup_printf ("%u", pick (random, 1 + pick (random, 20)));
    }
}

static gboolean
type_in (SandRequest *request, GRand *random, const SandProperty *property)
{
  g_autofree char *text = invent (sand_request_get_game (request), random, property);

  return sand_request_parse (request, property->name, text, NULL);
}

static SandRequest *
invent_edit (SandGame *game, GRand *random)
{
  SandRequest *request = sand_request_new_by_name (game, "set", NULL);
  gpointer entity = sand_game_lookup_piece (game, pick_piece (game, random, NULL));
  const SandKind *kind;

  if (pick (random, 4) > 0)
    sand_request_set_piece (request, ARG_PIECE, entity);
  else
    entity = sand_game_get_entity (game, SAND_SCOPE_GAME + pick (random, 3));

  kind = sand_get_kind (entity);
  if (sand_kind_get_n_properties (kind) > 0)
    type_in (request, random,
             sand_kind_get_property (kind, pick (random, sand_kind_get_n_properties (kind))));
  return request;
}

static SandRequest *
invent_action (SandGame *game, GRand *random)
{
  GPtrArray *actions = sand_rules_get_actions (sand_game_get_rules (game));
  const SandAction *action;
  SandRequest *request;

  do
    action = g_ptr_array_index (actions, pick (random, actions->len));
  while (action->flags & SAND_ACTION_UMPIRE && !sand_words_include ("place remove", action->name));

  request = sand_request_new (game, action);
  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    if (action->arguments[i].property.flags & SAND_REQUIRED || pick (random, 3) == 0)
      type_in (request, random, &action->arguments[i].property);

  return request;
}

/* Everything that a window would ask for. */
static void
look_around (SandView *view, SandPiece *piece)
{
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);
  g_autoptr (GPtrArray) reports = sand_reports_new (view);
  g_autoptr (GArray) offers = sand_game_dup_offers (sand_view_get_game (view), piece);
  g_autofree char *description = sand_view_describe (view, piece);
  g_autofree guint8 *marks = sand_view_dup_grid_marks (view, piece);

  g_assert_cmpint (sand_view_get_look (view, piece).strength, >=, 0);
  g_assert_cmpfloat (sand_view_get_reach (view, piece).allowance, >=, 0);
  g_assert_nonnull (prompt->headline);
}

static void
abuse (SandGame *game, GRand *random)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (game);
  g_autofree char *start = test_state (game);

  for (int i = 0; i < N_STEPS && sand_game_get_n_pieces (game) > 1; i++)
    {
      g_autoptr (SandRequest) request =
        pick (random, 3) == 0 ? invent_edit (game, random) : invent_action (game, random);

      sand_request_set_forced (request, TRUE);
      sand_verdict_free (sand_request_perform (request));
      look_around (view, sand_game_lookup_piece (game, pick_piece (game, random, NULL)));
    }

  g_assert_cmpuint (sand_history_get_length (sand_game_get_history (game)), >, 5);
  sand_history_go_to (sand_game_get_history (game), 0);
  test_assert_state (game, start);
}

static void
test_rulings (gconstpointer name)
{
  g_autoptr (SandScenario) scenario = test_scenario (name);

  for (guint seed = 1; seed <= (g_test_thorough () ? 100 : 2); seed++)
    {
      g_autoptr (SandGame) game = test_start (scenario, seed);
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);

      abuse (game, random);
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "wadi-halt",    "badli-ki-serai", "rebellion",   "old-delhi", "delhi",
                                       "prison-break", "prison",         "city-at-war", "crossroads" };

  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_strconcat ("/rulings/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_rulings);
    }

  return g_test_run ();
}
