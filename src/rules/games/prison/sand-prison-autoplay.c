/* The automatic player for Prison Break. The cult makes for the nearest cells, forcing what is in its way,
 * and leaves when the staff grow too many; prisoners run for the nearest way out; the staff close in.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

/* The cult gives up on the other cells once the staff outnumber its own members by this many. */
#define ODDS 6
/* A gunman who has someone this close in sight walks, so as to shoot. */
#define GOOD_RANGE 8

typedef struct
{
  SandPlayer *player;
  SandView *view;
  SandGame *game;
  GPtrArray *friends, *enemies;
} Turn;

static GPtrArray *
dup_placed (GPtrArray *pieces)
{
  GPtrArray *placed = g_ptr_array_new ();
  SandCell square;

  for (guint i = 0; i < pieces->len; i++)
    if (sand_get_cell (pieces->pdata[i], &square))
      g_ptr_array_add (placed, pieces->pdata[i]);

  return placed;
}

static GPtrArray *
dup_kind (const Turn *turn, const SandKindKey *kind)
{
  return dup_placed (sand_game_get_pieces_of_kind (turn->game, kind));
}

/* The ways to any of @places. Shut doors are left out of account unless @barred. */
static SandRoutes *
find_ways (const Turn *turn, GPtrArray *places, gboolean barred)
{
  g_autoptr (GPtrArray) doors = dup_kind (turn, KIND_DOOR);
  g_autoptr (SandGrid) grid = sand_grid_new_for (turn->game);
  g_autofree SandCell *squares = g_new0 (SandCell, places->len + 1);
  SandCell square;

  for (guint i = 0; i < doors->len; i++)
    if (!sand_get_boolean (doors->pdata[i], KEY_OPEN) && !sand_get_boolean (doors->pdata[i], KEY_FORCED)
        && (barred || prison_is_full_cell_door (doors->pdata[i])) && sand_get_cell (doors->pdata[i], &square))
      sand_grid_mark (grid, square, SAND_GRID_WALL);
  for (guint i = 0; i < places->len; i++)
    sand_get_cell (places->pdata[i], &squares[i]);

  return sand_routes_new_from_any (grid, squares, places->len);
}

static SandRoutes *
find_ways_out (const Turn *turn)
{
  g_autoptr (GPtrArray) entries = dup_kind (turn, KIND_ENTRY);

  for (guint i = entries->len; i > 0; i--)
    if (sand_get_choice (entries->pdata[i - 1], KEY_WAY) == PRISON_WAY_FAR)
      g_ptr_array_remove_index (entries, i - 1);

  return find_ways (turn, entries, TRUE);
}

/* NULL when it is time to go. */
static SandRoutes *
find_ways_to_cells (const Turn *turn)
{
  g_autoptr (GPtrArray) doors = dup_kind (turn, KIND_DOOR);
  int margin = ODDS;

  for (guint i = doors->len; i > 0; i--)
    if (!prison_is_full_cell_door (doors->pdata[i - 1]))
      g_ptr_array_remove_index (doors, i - 1);
  for (guint i = 0; i < turn->friends->len; i++)
    margin += sand_get_choice (turn->friends->pdata[i], KEY_ROLE) != PRISON_ROLE_PRISONER
              && prison_get_status (turn->friends->pdata[i]) < PRISON_DOWN;
  for (guint i = 0; i < turn->enemies->len; i++)
    margin -= prison_get_status (turn->enemies->pdata[i]) < PRISON_DOWN;

  return doors->len > 0 && margin > 0 ? find_ways (turn, doors, FALSE) : NULL;
}

static gboolean
go (const Turn *turn, SandPiece *fighter, const SandRoutes *ways, PrisonPace pace)
{
  g_autoptr (SandGrid) grid = prison_grid_new (fighter, turn->view, fighter);
  g_autoptr (SandRoutes) routes = NULL;
  SandCell from, to;

  sand_get_cell (fighter, &from);
  routes = sand_routes_new (grid, from,
                            prison_get_allowance (fighter, pace) - sand_get_int (fighter, KEY_SQUARES_MOVED));
  to = sand_routes_approach (routes, grid, ways);
  return !sand_cell_equal (from, to)
         && sand_player_try_to (turn->player, ACTION_MOVE, fighter, sand_cell_get_centre (to));
}

/* A door next to him that lies on his way. */
static gboolean
force (const Turn *turn, SandPiece *cultist, const SandRoutes *ways)
{
  g_autoptr (GPtrArray) doors = dup_kind (turn, KIND_DOOR);
  SandCell here, there;

  sand_get_cell (cultist, &here);
  for (guint i = 0; i < doors->len && !sand_get_boolean (cultist, KEY_TRIED_DOOR); i++)
    if (sand_get_cell (doors->pdata[i], &there) && sand_cell_distance (here, there) <= 1
        && !sand_get_boolean (doors->pdata[i], KEY_FORCED)
        && sand_routes_get_length (ways, there) <= sand_routes_get_length (ways, here)
        && sand_player_try_at (turn->player, ACTION_FORCE_DOOR, cultist, doors->pdata[i]))
      return TRUE;

  return FALSE;
}

/* The nearest enemy whom he could see by turning. */
static SandPiece *
find_quarry (const Turn *turn, SandPiece *fighter, int range)
{
  g_autoptr (SandGrid) grid = NULL;
  SandPiece *quarry = NULL;
  SandCell from, to;

  sand_get_cell (fighter, &from);
  for (guint i = 0; i < turn->enemies->len; i++)
    {
      if (prison_get_status (turn->enemies->pdata[i]) >= PRISON_DOWN
          || !sand_get_cell (turn->enemies->pdata[i], &to) || sand_cell_distance (from, to) > range)
        continue;

      if (grid == NULL)
        grid = prison_grid_new (fighter, turn->view, NULL);
      if (sand_grid_sees (grid, from, to))
        {
          quarry = turn->enemies->pdata[i];
          range = sand_cell_distance (from, to) - 1;
        }
    }

  return quarry;
}

static void
face_quarry (const Turn *turn, SandPiece *fighter)
{
  SandPiece *quarry =
    prison_is_on_board (fighter) ? find_quarry (turn, fighter, prison_get_range (fighter)) : NULL;
  SandCell from, to;

  if (sand_get_cell (quarry, &to) && sand_get_cell (fighter, &from)
      && !sand_cell_faces (from, sand_get_number (fighter, KEY_FACING), to))
    sand_player_try (
      turn->player, ACTION_MOVE, fighter, ARG_FACING,
      sand_value_new_number (sand_point_bearing (sand_cell_get_centre (from), sand_cell_get_centre (to))),
      NULL);
}

static gboolean
is_fresh (SandPiece *fighter)
{
  return sand_get_choice (fighter, KEY_PACE) == PRISON_PACE_NONE;
}

static void
move_cult (const Turn *turn)
{
  g_autoptr (SandRoutes) out = find_ways_out (turn);
  g_autoptr (SandRoutes) in = find_ways_to_cells (turn);

  for (guint i = 0; i < turn->friends->len; i++)
    {
      SandPiece *fighter = turn->friends->pdata[i];

      if (prison_get_status (fighter) == PRISON_PINNED)
        sand_player_try (turn->player, ACTION_GET_UP, fighter, NULL);
      if (prison_get_status (fighter) != PRISON_OK)
        continue;

      if (in == NULL || sand_get_choice (fighter, KEY_ROLE) == PRISON_ROLE_PRISONER)
        {
          if (!sand_player_try (turn->player, ACTION_ESCAPE, fighter, NULL) && is_fresh (fighter))
            go (turn, fighter, out, PRISON_PACE_RUN);
          continue;
        }

      if (!force (turn, fighter, in) && prison_find_enemy_next_to (fighter) == NULL
          && go (turn, fighter, in, PRISON_PACE_WALK))
        force (turn, fighter, in);
      face_quarry (turn, fighter);
    }
}

static void
move_staff (const Turn *turn)
{
  g_autoptr (SandRoutes) ways = find_ways (turn, turn->enemies, FALSE);

  for (guint i = 0; i < turn->friends->len; i++)
    {
      SandPiece *fighter = turn->friends->pdata[i];

      if (prison_get_status (fighter) == PRISON_PINNED)
        sand_player_try (turn->player, ACTION_GET_UP, fighter, NULL);
      if (prison_get_status (fighter) != PRISON_OK || !is_fresh (fighter) || prison_is_at_his_post (fighter)
          || prison_find_enemy_next_to (fighter) != NULL)
        continue;

      if (find_quarry (turn, fighter, MIN (GOOD_RANGE, prison_get_range (fighter))) != NULL)
        face_quarry (turn, fighter);
      else
        go (turn, fighter, ways, PRISON_PACE_RUN);
    }
}

static void
attack (const Turn *turn, SandPiece *fighter, PrisonPhase phase)
{
  if (phase == PRISON_PHASE_SHOOT)
    {
      if (!sand_get_boolean (fighter, KEY_FIRED) && prison_get_status (fighter) == PRISON_OK)
        sand_player_try_at (turn->player, ACTION_SHOOT, fighter,
                            find_quarry (turn, fighter, prison_get_range (fighter)));
      return;
    }

  for (guint i = 0; i < turn->enemies->len && !sand_get_boolean (fighter, KEY_FOUGHT); i++)
    if (prison_is_on_board (turn->enemies->pdata[i])
        && sand_count_cells (fighter, turn->enemies->pdata[i]) <= 1)
      sand_player_try_at (turn->player, ACTION_FIGHT, fighter, turn->enemies->pdata[i]);
}

static void
play (SandPlayer *player)
{
  SandView *view = sand_player_get_view (player);
  SandGame *game = sand_view_get_game (view);
  PrisonCamp camp = sand_get_choice (game, KEY_ACTING);
  PrisonPhase phase = sand_get_choice (game, KEY_PHASE);
  g_autoptr (GPtrArray) ours = NULL, theirs = NULL, friends = NULL, enemies = NULL;
  Turn turn;

  if (prison_get_side (game, camp) != sand_player_get_side (player) || phase == PRISON_PHASE_RECOVER
      || !sand_follows_grid (game) || (camp == PRISON_STAFF && !prison_has_alarm (game)))
    return;

  ours = prison_dup_on_board (game, camp);
  theirs = prison_dup_on_board (game, !camp);
  friends = dup_placed (ours);
  enemies = dup_placed (theirs);
  turn = (Turn){ player, view, game, friends, enemies };
  if (phase == PRISON_PHASE_MOVE)
    (camp == PRISON_CULT ? move_cult : move_staff) (&turn);
  else
    for (guint i = 0; i < friends->len; i++)
      attack (&turn, friends->pdata[i], phase);
}

static SandConclusion
conclude (SandGame *game)
{
  g_autoptr (SandValue) result = sand_dup (game, KEY_RESULT);

  return (SandConclusion){ g_strdup (sand_value_get_text (result)),
                           g_strdup (_ (sand_value_get_term (result)->label)),
                           sand_value_get_choice (result) };
}

static gboolean
has_fallen (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_FIGHTER) && prison_get_status (piece) == PRISON_OUT;
}

const SandStrategy prison_strategy = { play, conclude, has_fallen };
