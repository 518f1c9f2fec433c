/* One order for many of the staff to head for one place (P5).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandChoice gaits[] = {
  { "run", N_ ("Run") },
  { "walk", N_ ("Walk") },
  {},
};

/* P8: past every door but those that are sealed, or hold prisoners in. */
static SandRoutes *
find_ways (SandPiece *place, SandCell goal)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (place), KIND_DOOR);
  g_autoptr (SandGrid) grid = sand_grid_new_for (place);
  SandCell square;

  for (guint i = 0; i < doors->len; i++)
    if ((sand_get_boolean (doors->pdata[i], KEY_LOCKED_OUT) || prison_is_full_cell_door (doors->pdata[i]))
        && sand_get_cell (doors->pdata[i], &square))
      sand_grid_mark (grid, square, SAND_GRID_WALL);

  return sand_routes_new (grid, goal, SAND_NO_ROUTE);
}

static int
measure (SandPiece *fighter, const SandRoutes *ways)
{
  SandCell square;

  return sand_get_cell (fighter, &square) ? sand_routes_get_length (ways, square) : SAND_NO_ROUTE;
}

/* The nearest go first, and so make room for the rest. */
static int
compare_nearness (gconstpointer first, gconstpointer second, gpointer ways)
{
  SandPiece *a = *(SandPiece *const *) first, *b = *(SandPiece *const *) second;
  int his = measure (a, ways), theirs = measure (b, ways);

  return his != theirs ? (his < theirs ? -1 : 1) : sand_compare_by_cell (a, b);
}

static void
send_one (SandResolution *r, SandPiece *fighter, const SandRoutes *ways, PrisonPace pace)
{
  int squares = prison_get_allowance (fighter, pace) - sand_get_int (fighter, KEY_SQUARES_MOVED);
  g_autofree char *here = NULL, *there = NULL;
  SandCell from, to;

  if (!sand_get_cell (fighter, &from) || squares <= 0 || prison_is_engaged (fighter))
    {
      sand_announce (r, "P5 R", N_ ("{piece} stays where he is"), fighter);
      return;
    }

  to = prison_approach (fighter, from, squares, ways);
  here = sand_dup_cell_reference (fighter, from);
  there = sand_dup_cell_reference (fighter, to);
  if (sand_cell_equal (from, to))
    {
      sand_announce (r, "P5 R", N_ ("{piece} is held up at {square}"), fighter, here);
      return;
    }

  prison_walk_to (r, fighter, to);
  sand_announce (r, "P5 T", N_ ("{piece}: {from} → {to}"), fighter, here, there);
  sand_settle (r);
}

static void
check_head_for (SandResolution *r, SandPiece *fighter)
{
  if (prison_get_camp (fighter) != PRISON_STAFF)
    sand_refuse (r, N_ ("That order is for the staff."));
  else
    prison_require_turn (r, fighter, PRISON_PHASE_MOVE, PRISON_OK);
}

static void
head_for (SandResolution *r)
{
  g_autoptr (GPtrArray) fighters = sand_request_dup_actors (sand_resolution_get_request (r));
  SandPiece *place = sand_argument_piece (r, ARG_TARGET);
  PrisonPace pace = sand_argument_choice (r, ARG_GAIT) == 0 ? PRISON_PACE_RUN : PRISON_PACE_WALK;
  g_autoptr (SandRoutes) ways = NULL;
  SandCell goal;

  if (!sand_get_cell (place, &goal))
    {
      sand_refuse (r, N_ ("{piece} is not on the map."), place);
      return;
    }

  for (guint i = 1; i < fighters->len; i++)
    if (sand_is_kind (fighters->pdata[i], KIND_FIGHTER))
      check_head_for (r, fighters->pdata[i]);
    else
      {
        sand_refuse (r, N_ ("That order is for the staff."));
        return;
      }

  ways = find_ways (place, goal);
  g_ptr_array_sort_with_data (fighters, compare_nearness, ways);
  for (guint i = 0; i < fighters->len; i++)
    send_one (r, fighters->pdata[i], ways, pace);
  sand_headline (r, N_ ("The staff head for {place}"), place);
}

static gboolean
suits_staff (SandRequest *request, SandPiece *fighter)
{
  SandCell square;

  return sand_is_kind (fighter, KIND_FIGHTER) && prison_get_camp (fighter) == PRISON_STAFF
         && prison_is_on_board (fighter) && sand_get_cell (fighter, &square);
}

static gboolean
suits_place (SandRequest *request, SandPiece *place)
{
  SandPiece *fighter = sand_request_get_piece (request, ARG_PIECE);

  return !sand_is_kind (place, KIND_FIGHTER)
         || (fighter != NULL && prison_is_on_board (place) && prison_get_camp (place) == PRISON_CULT
             && sand_knows_of (fighter, place));
}

static const SandArgument arguments[] = {
  { { "piece", N_ ("Fighter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_staff },
  { { "target", N_ ("Towards"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = suits_place },
  { .property = { "gait", N_ ("Pace"), .type = SAND_VALUE_CHOICE, .initial = "run", .choices = gaits } },
  SAND_TOGETHER_ARGUMENT,
  {},
};

void
prison_add_muster (SandRules *rules)
{
  static const SandAction action = {
    "head-for",
    N_ ("Head For"),
    N_ ("Each goes as far as he can towards a door, a way out or an enemy, and stops short of a charge."),
    'h',
    SAND_ACTION_AS_ONE,
    .arguments = arguments,
    .check = check_head_for,
    .run = head_for
  };

  sand_rules_add_action (rules, &action);
}
