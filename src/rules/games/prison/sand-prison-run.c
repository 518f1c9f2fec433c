/* One order for many to run for a way out, which stands from turn to turn (P5, P18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

typedef struct
{
  SandPiece *fighter, *exit;
  const SandRoutes *ways; /* to that */
  int distance;
} Runner;

static gboolean
is_way_out (SandPiece *entry)
{
  return sand_get_choice (entry, KEY_WAY) != PRISON_WAY_FAR;
}

static gboolean
is_of_the_cult (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_FIGHTER) && prison_get_camp (piece) == PRISON_CULT;
}

static int
count_squares_left (SandPiece *fighter)
{
  return prison_get_allowance (fighter, PRISON_PACE_RUN) - sand_get_int (fighter, KEY_SQUARES_MOVED);
}

gboolean
prison_is_engaged (SandPiece *fighter)
{
  SandPiece *enemy = prison_find_enemy_next_to (fighter);

  return enemy != NULL && prison_get_status (enemy) != PRISON_DOWN;
}

static gboolean
is_free_to_run (SandPiece *fighter)
{
  return prison_is_on_board (fighter) && sand_get_choice (fighter, KEY_PACE) != PRISON_PACE_CHARGE
         && count_squares_left (fighter) > 0 && !prison_is_engaged (fighter);
}

/* Those who have yet to move this turn: with @ordered, who are making for a way out, and otherwise the
 * prisoners. */
static GPtrArray *
dup_waiting (SandGame *game, gboolean ordered)
{
  GPtrArray *fighters = prison_dup_on_board (game, PRISON_CULT);

  for (guint i = fighters->len; i-- > 0;)
    if (!(ordered ? sand_has (fighters->pdata[i], KEY_MAKING_FOR)
                  : sand_get_choice (fighters->pdata[i], KEY_ROLE) == PRISON_ROLE_PRISONER)
        || sand_get_choice (fighters->pdata[i], KEY_PACE) != PRISON_PACE_NONE
        || !is_free_to_run (fighters->pdata[i]))
      g_ptr_array_remove_index (fighters, i);

  return fighters;
}

static void
add_cellmates (GPtrArray *fighters, SandPiece *prisoner)
{
  g_autoptr (GPtrArray) others = dup_waiting (sand_get_game (prisoner), FALSE);

  for (guint i = 0; i < others->len; i++)
    if (others->pdata[i] != prisoner
        && sand_piece_get_seat (others->pdata[i]) == sand_piece_get_seat (prisoner)
        && g_strcmp0 (sand_get_text (others->pdata[i], KEY_GROUP), sand_get_text (prisoner, KEY_GROUP)) == 0)
      g_ptr_array_add (fighters, others->pdata[i]);
}

static gboolean
matters_for_one_prisoner (SandRequest *request)
{
  SandPiece *fighter = sand_request_get_piece (request, ARG_PIECE);

  return fighter != NULL && !sand_request_is_together (request)
         && sand_get_choice (fighter, KEY_ROLE) == PRISON_ROLE_PRISONER;
}

/* Of those that the asker commands: all who were running, or else all the prisoners. */
static GPtrArray *
dup_everyone (SandRequest *request)
{
  GPtrArray *fighters = g_ptr_array_new ();

  for (int ordered = TRUE; ordered >= FALSE && fighters->len == 0; ordered--)
    {
      g_autoptr (GPtrArray) waiting = dup_waiting (sand_request_get_game (request), ordered);

      for (guint i = 0; i < waiting->len; i++)
        if (sand_request_commands (request, waiting->pdata[i]))
          g_ptr_array_add (fighters, waiting->pdata[i]);
    }

  return fighters;
}

static GPtrArray *
dup_fighters (SandResolution *r)
{
  SandRequest *request = sand_resolution_get_request (r);
  GPtrArray *fighters = sand_request_dup_actors (request);

  if (fighters->len == 0)
    g_ptr_array_extend_and_steal (fighters, dup_everyone (request));
  else if (matters_for_one_prisoner (request) && sand_argument_boolean (r, ARG_WHOLE_CELL))
    add_cellmates (fighters, fighters->pdata[0]);

  return fighters;
}

static GHashTable *
ways_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sand_routes_free);
}

/* The ways to @exit past the doors that the cult can open or, if @barred is FALSE, past them all. They are
 * kept in @known. NULL if it is not on the grid. */
static const SandRoutes *
get_ways (GHashTable *known, SandPiece *exit, gboolean barred)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (exit), KIND_DOOR);
  gpointer key = GUINT_TO_POINTER (2 * sand_piece_get_index (exit) + barred);
  g_autoptr (SandGrid) grid = NULL;
  SandCell goal, square;

  if (g_hash_table_contains (known, key) || !sand_get_cell (exit, &goal))
    return g_hash_table_lookup (known, key);

  grid = sand_grid_new_for (exit);
  for (guint i = 0; i < doors->len; i++)
    if (!sand_get_boolean (doors->pdata[i], KEY_OPEN) && sand_get_cell (doors->pdata[i], &square)
        && (barred ? !sand_get_boolean (doors->pdata[i], KEY_FORCED)
                       || sand_get_boolean (doors->pdata[i], KEY_LOCKED_OUT)
                   : prison_is_full_cell_door (doors->pdata[i])))
      sand_grid_mark (grid, square, SAND_GRID_WALL);

  g_hash_table_insert (known, key, sand_routes_new (grid, goal, SAND_NO_ROUTE));
  return g_hash_table_lookup (known, key);
}

/* To @wanted, or with NULL to the nearest. With every way shut, he goes as far as the door. */
static Runner
plan (GHashTable *known, SandPiece *fighter, SandPiece *wanted)
{
  GPtrArray *entries = sand_game_get_pieces_of_kind (sand_get_game (fighter), KIND_ENTRY);
  Runner runner = { fighter, wanted, NULL, SAND_NO_ROUTE };
  SandCell from;

  for (int barred = TRUE; barred >= FALSE && runner.ways == NULL && sand_get_cell (fighter, &from); barred--)
    for (guint i = 0; i < entries->len; i++)
      {
        SandPiece *entry = entries->pdata[i];
        const SandRoutes *ways =
          (wanted != NULL ? entry == wanted : is_way_out (entry)) ? get_ways (known, entry, barred) : NULL;

        if (ways != NULL && sand_routes_get_length (ways, from) < runner.distance)
          runner = (Runner){ fighter, entry, ways, sand_routes_get_length (ways, from) };
      }

  return runner;
}

/* The nearest go first, and so make room for the rest. */
static int
compare_runners (gconstpointer first, gconstpointer second)
{
  const Runner *a = first, *b = second;

  return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1)
                                    : sand_compare_by_cell (a->fighter, b->fighter);
}

SandCell
prison_approach (SandPiece *fighter, SandCell from, int squares, const SandRoutes *ways)
{
  g_autoptr (SandGrid) grid = prison_grid_new (fighter, NULL, fighter);
  g_autoptr (SandRoutes) routes = sand_routes_new (grid, from, squares);

  for (guint i = 1; i < sand_routes_count_cells (routes); i++)
    {
      g_autoptr (GPtrArray) enemies = prison_dup_enemies_by (fighter, sand_routes_get_cell (routes, i));

      if (enemies->len > 0)
        sand_grid_mark (grid, sand_routes_get_cell (routes, i), SAND_GRID_TAKEN);
    }

  return sand_routes_approach (routes, grid, ways);
}

static void
tell_hold_up (SandResolution *r, const Runner *runner, SandCell from, const char *here)
{
  SandPiece *fighter = runner->fighter, *blocker = NULL;
  int ahead = runner->ways != NULL ? MIN (runner->distance, count_squares_left (fighter)) : 0;

  for (int i = 1; i <= ahead && blocker == NULL; i++)
    blocker =
      sand_find_blocker (fighter, sand_routes_retrace (runner->ways, from, i), prison_takes_up_square);

  if (blocker != NULL)
    sand_announce (r, "P5 R", N_ ("{piece} is held up at {square} by {obstacle}"), fighter, here, blocker);
  else
    sand_announce (r, "P5 R", N_ ("{piece} is held up at {square}"), fighter, here);
}

static void
run_on_grid (SandResolution *r, const Runner *runner, SandCell from)
{
  SandPiece *fighter = runner->fighter;
  SandCell to = from, way_out;
  g_autofree char *here = sand_dup_cell_reference (fighter, from), *there = NULL;

  if (sand_get_cell (runner->exit, &way_out) && is_way_out (runner->exit)
      && prison_escape_by (r, fighter, way_out))
    {
      sand_announce (r, "P18 R", N_ ("{piece} escapes by {exit}"), fighter, runner->exit);
      return;
    }

  if (runner->ways != NULL)
    to = prison_approach (fighter, from, count_squares_left (fighter), runner->ways);
  if (sand_cell_equal (from, to))
    {
      sand_set_choice (r, fighter, KEY_PACE, MAX (PRISON_PACE_WALK, sand_get_choice (fighter, KEY_PACE)));
      tell_hold_up (r, runner, from, here);
      return;
    }

  there = sand_dup_cell_reference (fighter, to);
  prison_walk_to (r, fighter, to);
  sand_announce (r, "P5 T", N_ ("{piece}: {from} → {to}"), fighter, here, there);
}

static void
run_one (SandResolution *r, const Runner *runner)
{
  SandPiece *fighter = runner->fighter;
  SandCell from;

  sand_set_reference (r, fighter, KEY_MAKING_FOR, runner->exit);
  if (!is_free_to_run (fighter))
    sand_announce (r, "P5 R", N_ ("{piece} cannot run this turn"), fighter);
  else if (sand_get_cell (fighter, &from))
    run_on_grid (r, runner, from);
  else
    {
      sand_announce (r, "P5 T", NP_ ("{piece} moves up to {n} square", "{piece} moves up to {n} squares"),
                     fighter, count_squares_left (fighter));
      sand_set_choice (r, fighter, KEY_PACE, PRISON_PACE_RUN);
      sand_set_int (r, fighter, KEY_SQUARES_MOVED, prison_get_allowance (fighter, PRISON_PACE_RUN));
    }
  sand_settle (r);
}

/* The counts leave out those who are hidden from anyone. */
static void
sum_up (SandResolution *r, SandPiece *last_seen, int n_seen, int n_out)
{
  if (n_seen == 1)
    sand_headline (r, n_out > 0 ? N_ ("{piece} escapes") : N_ ("{piece} runs for a way out"), last_seen);
  else if (n_out == 0)
    sand_headline (r, NP_ ("{n} fighter runs for a way out", "{n} fighters run for a way out"), n_seen);
  else if (n_out == n_seen)
    sand_headline (r, NP_ ("{n} fighter escapes", "{n} fighters escape"), n_out);
  else
    sand_headline (r, NP_ ("{n} of the {all} runners escapes", "{n} of the {all} runners escape"), n_out,
                   n_seen);
}

static void
run_for_exit (SandResolution *r, GPtrArray *fighters, SandPiece *exit)
{
  g_autoptr (GHashTable) known = ways_table_new ();
  g_autoptr (GArray) runners = g_array_new (FALSE, FALSE, sizeof (Runner));
  SandPiece *last_seen = NULL;
  int n_seen = 0, n_out = 0;

  for (guint i = 0; i < fighters->len; i++)
    {
      Runner runner;

      if (!is_of_the_cult (fighters->pdata[i]))
        {
          sand_refuse (r, N_ ("Only cultists and prisoners escape."));
          return;
        }

      runner = plan (known, fighters->pdata[i],
                     exit != NULL ? exit : sand_get_piece (fighters->pdata[i], KEY_MAKING_FOR));

      g_array_append_val (runners, runner);
    }

  g_array_sort (runners, compare_runners);
  for (guint i = 0; i < runners->len; i++)
    {
      const Runner *runner = &g_array_index (runners, Runner, i);

      run_one (r, runner);
      if (!sand_is_known_to_all (runner->fighter))
        continue;

      last_seen = runner->fighter;
      n_seen++;
      n_out += prison_get_status (last_seen) == PRISON_ESCAPED;
    }

  sum_up (r, last_seen, n_seen, n_out);
}

static void
run (SandResolution *r)
{
  g_autoptr (GPtrArray) fighters = dup_fighters (r);
  SandPiece *exit = sand_has_argument (r, ARG_EXIT) ? sand_argument_piece (r, ARG_EXIT) : NULL;

  sand_require (r, fighters->len > 0, "P5 R", N_ ("No prisoner is free to run."));
  sand_require (r, exit == NULL || is_way_out (exit), "P18 T", N_ ("Nobody escapes by the far end."));
  run_for_exit (r, fighters, exit);
}

static void
run_all (SandResolution *r)
{
  g_autoptr (GPtrArray) fighters = dup_everyone (sand_resolution_get_request (r));

  run_for_exit (r, fighters, NULL);
}

static void
check_run (SandResolution *r, SandPiece *fighter)
{
  prison_require_phase (r, PRISON_CULT, PRISON_PHASE_MOVE);
}

static void
check_run_all (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) fighters = dup_everyone (sand_resolution_get_request (r));

  if (sand_has_argument (r, ARG_SIDE)
      && sand_argument_side (r, ARG_SIDE) != prison_get_side (game, PRISON_CULT))
    sand_refuse (r, N_ ("Only cultists and prisoners escape."));
  else if (prison_require_phase (r, PRISON_CULT, PRISON_PHASE_MOVE))
    sand_require (r, fighters->len > 0, "P5 R", N_ ("No prisoner is free to run."));
}

gboolean
prison_offer_run (SandGame *game, SandPrompt *prompt, gboolean ordered)
{
  g_autoptr (GPtrArray) waiting = dup_waiting (game, ordered);

  if (waiting->len > 0)
    sand_prompt_add_button (prompt, game, ACTION_RUN, ordered ? N_ ("Run On") : N_ ("Run the Prisoners"));
  return waiting->len > 0;
}

static gboolean
suits_runner (SandRequest *request, SandPiece *fighter)
{
  return is_of_the_cult (fighter) && prison_is_on_board (fighter);
}

static gboolean
suits_exit (SandRequest *request, SandPiece *entry)
{
  return is_way_out (entry);
}

/* For one man, and any who go with him: the one that he was making for, or else the nearest. */
static SandValue *
supply_exit (SandRequest *request)
{
  SandPiece *fighter = sand_request_get_piece (request, ARG_PIECE), *exit;
  g_autoptr (GHashTable) known = ways_table_new ();

  if (fighter == NULL || !is_of_the_cult (fighter))
    return NULL;

  exit = plan (known, fighter, sand_get_piece (fighter, KEY_MAKING_FOR)).exit;
  return exit != NULL ? sand_value_new_text (sand_get_id (exit)) : NULL;
}

static const SandArgument all_arguments[] = {
  { .property = { "side", N_ ("Side"), .type = SAND_VALUE_SIDE, .flags = SAND_INTERNAL } },
  {},
};

static const SandArgument arguments[] = {
  { { "piece", N_ ("Fighter"), N_ ("Leave it empty for all who were running, or else all the prisoners."),
      .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_runner },
  { { "exit", N_ ("Way Out"),
      N_ ("Leave it empty for the one that each was making for, or else the nearest."),
      .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_ENTRY) },
    .suits = suits_exit,
    .supply = supply_exit },
  { { "whole-cell", N_ ("With His Cellmates"), .type = SAND_VALUE_BOOLEAN, .initial = "true" },
    .matters = matters_for_one_prisoner },
  SAND_TOGETHER_ARGUMENT,
  {},
};

void
prison_add_run (SandRules *rules)
{
  static const SandAction action = {
    "run",
    N_ ("Run for It"),
    N_ ("Each runs as far as he can towards a way out, and leaves if he gets there."),
    'r',
    SAND_ACTION_AS_ONE,
    .arguments = arguments,
    .check = check_run,
    .run = run
  };
  static const SandAction all = {
    "run-all",
    N_ ("Run the Prisoners"),
    N_ ("Those who were running go on. If none were, each prisoner runs for the nearest way out."),
    .flags = SAND_ACTION_OCCASIONAL,
    .arguments = all_arguments,
    .check = check_run_all,
    .run = run_all
  };

  sand_rules_add_action (rules, &action);
  sand_rules_add_action (rules, &all);
}
