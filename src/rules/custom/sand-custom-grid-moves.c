/* A club's rules on a grid: moves, retreats and advances.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-grid.h"
#include "sand-task.h"

/* In cells beyond its reach: how far from a selected unit the enemy's zones are marked. */
#define ZONES_SHOWN 2

/* One unit's way to a cell. */
typedef struct
{
  SandPiece *unit;
  SandMobility *mobility;
  SandCell from, to;
  double allowance;
  GArray *path;
  gboolean heedless; /* the allowance is enough, but only by going on where it must halt */
} March;

static void
march_clear (March *self)
{
  sand_mobility_free (self->mobility);
  g_array_unref (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (March, march_clear)

static SandCell
get_cell (const March *self, guint steps)
{
  return steps > 0 ? g_array_index (self->path, SandCell, steps - 1) : self->from;
}

/* A unit that can move at all can always afford one step. */
static gboolean
affords (double allowance, double cost, guint steps)
{
  return sand_cost_is_within (cost, allowance) || (steps == 1 && allowance >= 1 && isfinite (cost));
}

static GArray *
dup_path (const March *self, gboolean heedless, gboolean *affordable)
{
  g_autoptr (SandWays) ways = sand_ways_new_towards (self->mobility, self->from, self->to, heedless);
  GArray *path = sand_ways_dup_path (ways, self->to);

  *affordable = affords (self->allowance, sand_ways_get_cost (ways, self->to), path->len);
  return path;
}

/* A neighbour is entered directly if that is the only way that the allowance permits. */
static void
march_init (March *self, SandPiece *unit, SandCell to, double allowance)
{
  gboolean affordable;

  *self = (March){ unit, custom_mobility_new (unit), .to = to, .allowance = allowance };
  sand_get_cell (unit, &self->from);
  sand_grid_unmark (self->mobility->grid, to, SAND_GRID_BODY);
  self->path = dup_path (self, TRUE, &self->heedless);
  if (self->heedless)
    {
      g_autoptr (GArray) lawful = dup_path (self, FALSE, &affordable);

      if (affordable)
        {
          g_array_set_size (self->path, 0);
          g_array_append_vals (self->path, lawful->data, lawful->len);
          self->heedless = FALSE;
        }
    }
  else if (self->path->len > 1 && sand_cell_distance (self->from, to) == 1
           && isfinite (sand_mobility_get_cost (self->mobility, self->from, to)))
    g_array_remove_range (self->path, 0, self->path->len - 1);
}

static double
get_step_cost (const March *self, guint step)
{
  double cost = sand_mobility_get_cost (self->mobility, get_cell (self, step), get_cell (self, step + 1));

  /* Only a way that the umpire has allowed has such a step. */
  return isfinite (cost) ? cost : 1;
}

int
custom_count_steps (SandView *view, SandPiece *unit, SandPoint to)
{
  g_auto (March) march = { 0 };

  march_init (&march, unit, sand_find_cell (unit, to), custom_get_known_allowance (unit));
  return march.path->len > 0 ? (int) march.path->len : sand_cell_distance (march.from, march.to);
}

static void
require_way (SandResolution *r, March *self)
{
  const SandGround *ground = sand_board_get_ground (self->mobility->board, self->to);
  g_autofree char *reference = sand_dup_cell_reference (self->unit, self->to);

  if (self->path->len > 0 || sand_cell_equal (self->from, self->to))
    return;

  if (isinf (self->mobility->costs[ground - sand_board_get_legend (self->mobility->board)->grounds]))
    sand_require (r, FALSE, NULL, N_ ("{piece} cannot enter {cell}: {terrain}."), self->unit, reference,
                  sand_term (ground->name));
  else
    sand_require (r, FALSE, NULL, N_ ("{piece} has no way to {cell}."), self->unit, reference);

  for (SandCell at = self->from; !sand_cell_equal (at, self->to);)
    {
      at = sand_cell_step (at, sand_cell_bearing (at, self->to));
      if (!sand_board_has_cell (self->mobility->board, at))
        break;
      g_array_append_val (self->path, at);
    }
  self->heedless = TRUE;
}

/* FALSE if the march stops before this step. One that could reach its goal is objected to instead. */
static gboolean
goes_on (SandResolution *r, const March *self, guint step)
{
  SandCell at = get_cell (self, step);
  SandHalt halt = sand_mobility_get_halt (self->mobility, at, get_cell (self, step + 1), step == 0);
  g_autofree char *reference = sand_dup_cell_reference (self->unit, at);

  if (halt == SAND_HALT_NONE)
    return TRUE;
  if (!self->heedless && step > 0)
    return FALSE;

  if (halt == SAND_HALT_GROUND)
    sand_require (r, FALSE, NULL, N_ ("{piece} must stop on entering {cell}: {terrain}."), self->unit,
                  reference, sand_term (sand_board_get_ground (self->mobility->board, at)->name));
  else
    sand_require (
      r, FALSE, NULL,
      step > 0 ? N_ ("{piece} must stop in {cell}, in the zone of control of {enemy}.")
      : self->mobility->zones == SAND_ZONES_LOCKING
        ? N_ ("{piece} is held in {cell} by the zone of control of {enemy}.")
        : N_ ("{piece} cannot go from {cell}, next to {enemy}, straight into another zone of control."),
      self->unit, reference, custom_find_controller (self->unit, at));
  return TRUE;
}

/* One that falls short stops in the last cell that has room. */
static guint
count_steps_taken (SandResolution *r, const March *self)
{
  double spent = 0;
  guint gone = 0;

  while (gone < self->path->len && affords (self->allowance, spent + get_step_cost (self, gone), gone + 1)
         && goes_on (r, self, gone))
    spent += get_step_cost (self, gone++);

  while (gone > 0 && gone < self->path->len
         && sand_grid_get (self->mobility->grid, get_cell (self, gone)) & SAND_GRID_TAKEN)
    gone--;
  return gone;
}

static gboolean
holds_enemy (SandPiece *unit, SandCell cell)
{
  g_autoptr (SandMobility) mobility = custom_mobility_new (unit);

  return (sand_grid_get (mobility->grid, cell) & SAND_GRID_BODY) != 0;
}

static void
require_room (SandResolution *r, SandPiece *unit, SandCell cell)
{
  g_autofree char *reference = sand_dup_cell_reference (unit, cell);
  double weight = custom_weigh_stack (unit, cell), limit = custom_get_stack_limit (unit);

  sand_require (r, !holds_enemy (unit, cell), NULL, N_ ("The enemy holds {cell}."), reference);
  if (isfinite (limit))
    sand_require (r, sand_cost_is_within (weight, limit), NULL,
                  N_ ("That would make a stack of {size} in {cell}, and the limit is {limit}."), weight,
                  reference, limit);
}

static gboolean
is_rough (SandPiece *unit, SandCell cell)
{
  return sand_is_rough (unit, sand_cell_get_centre (cell));
}

static void
object_to_distance (SandResolution *r, const March *self, guint gone)
{
  g_autofree char *goal = sand_dup_cell_reference (self->unit, self->to);
  g_autofree char *furthest = sand_dup_cell_reference (self->unit, get_cell (self, gone));

  sand_require (r, FALSE, NULL, N_ ("{cell} is too far for {piece}, which can get as far as {furthest}."),
                goal, self->unit, furthest);
}

/* A move that is rolled in the same step goes as far as its dice allow. Any other is known beforehand, so
 * too long a one is a mistake. */
static void
walk_to (SandResolution *r, SandPiece *unit, SandCell to, double allowance, gboolean just_rolled)
{
  gboolean rolled_for_open = sand_get_task (unit) == SAND_TASK_MOVE;
  g_auto (March) march = { 0 };
  g_autofree char *reference = NULL;
  gboolean hexes = to.shape != SAND_GRID_SQUARES;
  guint gone;
  SandCell at;

  march_init (&march, unit, to, allowance);
  require_way (r, &march);
  gone = count_steps_taken (r, &march);
  if (gone < march.path->len && !just_rolled)
    {
      object_to_distance (r, &march, gone);
      gone = march.path->len;
    }
  at = get_cell (&march, gone);
  if (gone > 0)
    {
      require_room (r, unit, at);
      sand_face_cell (r, unit, get_cell (&march, gone - 1), at);
    }
  sand_require (r, !rolled_for_open || is_rough (unit, march.from) || !is_rough (unit, at), NULL,
                N_ ("{piece} rolled for open ground, and that is rough."), unit);

  sand_set_cell (r, unit, at);
  reference = sand_dup_cell_reference (unit, at);
  sand_headline (r,
                 hexes ? NP_ ("{piece} moves {n} hex to {cell}", "{piece} moves {n} hexes to {cell}")
                       : NP_ ("{piece} moves {n} square to {cell}", "{piece} moves {n} squares to {cell}"),
                 unit, gone, reference);
  if (gone < march.path->len)
    sand_announce (r, NULL,
                   hexes ? NP_ ("{piece} stops {n} hex short", "{piece} stops {n} hexes short")
                         : NP_ ("{piece} stops {n} square short", "{piece} stops {n} squares short"),
                   unit, march.path->len - gone);
}

void
custom_walk (SandResolution *r, SandPiece *unit, int allowance, gboolean rough, gboolean just_rolled)
{
  sand_set_down (r, unit);
  sand_allow_move (r, unit, allowance);
  if (sand_has_argument (r, ARG_TO))
    {
      sand_require (
        r, sand_board_contains (sand_game_get_board (sand_get_game (unit)), sand_argument_point (r, ARG_TO)),
        NULL, N_ ("That is off the table."));
      walk_to (r, unit, sand_find_cell (unit, sand_argument_point (r, ARG_TO)), allowance, just_rolled);
      sand_set_task (r, unit, SAND_TASK_NONE);
      return;
    }

  sand_set_task (r, unit, rough ? SAND_TASK_ROUGH_MOVE : SAND_TASK_MOVE);
  if (sand_board_has_hexes (sand_game_get_board (sand_get_game (unit))))
    sand_headline (r, NP_ ("{piece} moves up to {n} hex", "{piece} moves up to {n} hexes"), unit, allowance);
  else
    sand_headline_allowance (r, unit, allowance);
}

GArray *
custom_dup_destinations (const SandMobility *mobility, SandCell from, double allowance)
{
  g_autoptr (SandWays) ways = sand_ways_new (mobility, from, allowance);
  GArray *cells = g_array_copy (sand_ways_get_cells (ways));
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  for (guint n = sand_cell_get_neighbours (from, neighbours), i = 0; i < n; i++)
    if (isinf (sand_ways_get_cost (ways, neighbours[i]))
        && affords (allowance, sand_mobility_get_cost (mobility, from, neighbours[i]), 1)
        && sand_mobility_get_halt (mobility, from, neighbours[i], TRUE) == SAND_HALT_NONE)
      g_array_append_val (cells, neighbours[i]);

  for (guint i = cells->len; i-- > 1;)
    if (!sand_grid_is_free (mobility->grid, g_array_index (cells, SandCell, i)))
      g_array_remove_index_fast (cells, i);
  return cells;
}

/* A move that was rolled may be finished at any time. */
static gboolean
may_move (SandPiece *unit)
{
  SandGame *game = sand_get_game (unit);

  return sand_get_task (unit) != SAND_TASK_NONE
         || sand_game_offers (game, sand_rules_get_action (sand_game_get_rules (game), ACTION_MOVE), unit);
}

void
custom_mark_cells (SandView *view, SandPiece *unit, guint8 *marks)
{
  g_autoptr (SandMobility) mobility = NULL;
  g_autoptr (GArray) cells = NULL;
  g_autoptr (SandRoutes) around = NULL;
  double allowance = custom_get_known_allowance (unit);
  int furthest = 0;
  SandCell from;

  if (allowance <= 0 || !sand_is_in_play (unit) || !sand_get_cell (unit, &from) || !may_move (unit))
    return;

  mobility = custom_mobility_new (unit);
  cells = custom_dup_destinations (mobility, from, allowance);
  for (guint i = 0; i < cells->len; i++)
    {
      sand_grid_marks_set (mobility->grid, marks, g_array_index (cells, SandCell, i), SAND_CELL_IN_REACH);
      furthest = MAX (furthest, sand_cell_distance (from, g_array_index (cells, SandCell, i)));
    }

  around = sand_routes_new (mobility->grid, from, furthest + ZONES_SHOWN);
  for (guint i = 0; i < sand_routes_count_cells (around); i++)
    if (sand_grid_get (mobility->grid, sand_routes_get_cell (around, i)) & SAND_GRID_ZONE)
      sand_grid_marks_set (mobility->grid, marks, sand_routes_get_cell (around, i), SAND_CELL_CONTROLLED);
}

static GArray *
dup_retreat (SandPiece *unit, SandPiece *enemy, int most)
{
  g_autoptr (SandMobility) mobility = custom_mobility_new (unit);
  SandCell from, threat;

  sand_get_cell (unit, &from);
  return sand_mobility_dup_retreat (mobility, from, sand_get_cell (enemy, &threat) ? threat : from,
                                    sand_get_number (unit, KEY_FACING), most);
}

int
custom_count_retreat (SandPiece *unit, SandPiece *enemy, int most)
{
  g_autoptr (GArray) path = dup_retreat (unit, enemy, most);

  return (int) path->len;
}

int
custom_push (SandResolution *r, SandPiece *unit, SandPiece *enemy, int cells)
{
  g_autoptr (GArray) path = dup_retreat (unit, enemy, cells);
  g_autofree char *reference = NULL;
  SandCell at;

  sand_get_cell (unit, &at);
  if (path->len > 0)
    at = g_array_index (path, SandCell, path->len - 1);
  reference = sand_dup_cell_reference (unit, at);
  sand_set_cell (r, unit, at);

  if (path->len > 0)
    sand_announce (
      r, NULL,
      at.shape != SAND_GRID_SQUARES
        ? NP_ ("{piece} falls back {n} hex to {cell}", "{piece} falls back {n} hexes to {cell}")
        : NP_ ("{piece} falls back {n} square to {cell}", "{piece} falls back {n} squares to {cell}"),
      unit, path->len, reference);
  if ((int) path->len < cells)
    sand_announce (r, NULL, N_ ("{piece} has no way back from {cell}"), unit, reference);
  return MAX (cells - (int) path->len, 0);
}

void
custom_advance (SandResolution *r, SandPiece *unit, SandCell to)
{
  g_autoptr (SandMobility) mobility = custom_mobility_new (unit);
  g_autofree char *reference = sand_dup_cell_reference (unit, to);
  SandCell from;

  if (!sand_get_cell (unit, &from) || sand_cell_distance (from, to) != 1
      || !sand_grid_is_free (mobility->grid, to) || isinf (sand_mobility_get_cost (mobility, from, to)))
    {
      sand_explain (r, NULL, N_ ("{piece} cannot advance into {cell}"), unit, reference);
      return;
    }

  sand_face_cell (r, unit, from, to);
  sand_set_cell (r, unit, to);
  sand_announce (r, NULL, N_ ("{piece} advances into {cell}"), unit, reference);
}
