/* Marching and falling back.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-movement.h"

#include <math.h>

#include "sand-concealment.h"
#include "sand-table-facts.h"
#include "sand-task.h"

/* How finely a line of march is tested for water and the table's edge, in inches. */
#define PACE 0.5
/* How many paces troops will step aside, and by how much two footprints may overlap or miss and still touch.
 */
#define MOST_SIDESTEPS 8
#define TOUCH 0.25

static const SandProperty properties[] = {
  { "allowance", N_ ("Move Allowance"), N_ ("How far its last move could take it."), SAND_VALUE_DISTANCE,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = -1000 },
  { "moved-from", N_ ("Moved From"), .type = SAND_VALUE_POINT, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "faced", N_ ("Faced"), .type = SAND_VALUE_ANGLE, .flags = SAND_PUBLIC | SAND_INTERNAL },
  { "left-table", N_ ("Left the Table"), N_ ("It has been brought off, with all that it carries."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "false" },
  {},
};

void
sand_allow_move (SandResolution *r, SandPiece *piece, double inches)
{
  SandBox box;

  sand_set_task (r, piece, SAND_TASK_NONE);
  sand_set_number (r, piece, KEY_ALLOWANCE, inches);
  if (sand_piece_get_box (piece, &box))
    {
      sand_set_point (r, piece, KEY_MOVED_FROM, box.centre);
      sand_set_number (r, piece, KEY_FACED, box.facing);
    }
}

void
sand_reach_add_allowance (SandPiece *piece, SandReach *reach)
{
  if (!sand_has (piece, KEY_MOVED_FROM) || !sand_piece_get_box (piece, &reach->started_from))
    return;

  reach->allowance = MAX (0, sand_get_number (piece, KEY_ALLOWANCE));
  reach->started_from.centre = sand_get_point (piece, KEY_MOVED_FROM);
  reach->started_from.facing = sand_get_number (piece, KEY_FACED);
}

static gboolean
is_dry_land (const SandBoard *board, SandPoint point)
{
  return sand_board_contains (board, point) && !sand_is_deep_water (board, point);
}

void
sand_require_afoot (SandResolution *r, SandPiece *unit)
{
  SandPiece *shelter = sand_get_shelter (unit);

  if (shelter != NULL)
    sand_require (r, !sand_is_vehicle (shelter), "B12 R",
                  N_ ("{piece} must first be unloaded from {vehicle}."), unit, shelter);
}

void
sand_require_dry_land (SandResolution *r, SandPoint to, const char *citation)
{
  SandGame *game = sand_resolution_get_game (r);

  if (!sand_game_follows_map (game))
    return;

  sand_require (r, sand_board_contains (sand_game_get_board (game), to), citation,
                N_ ("That is off the table."));
  sand_require (r, !sand_is_deep_water (sand_game_get_board (game), to), citation,
                N_ ("Troops cross water only by a ford or a bridge."));
}

/* How much of a straight move can be made before deep water or the table's edge. */
static double
measure_clear_run (const SandBoard *board, SandPoint from, double bearing, double inches)
{
  gboolean started_dry = is_dry_land (board, from);
  int paces = (int) ceil (inches / PACE);

  for (int i = 1; started_dry && i <= paces; i++)
    if (!is_dry_land (board, sand_point_advance (from, bearing, MIN (i * PACE, inches))))
      return (i - 1) * PACE;

  return inches;
}

static void
put (SandResolution *r, SandPiece *piece, SandPoint at, double facing)
{
  sand_set_point (r, piece, KEY_AT, at);
  sand_set_number (r, piece, KEY_FACING, sand_angle_normalize (facing));
}

/* The nearest enemy unit that @unit knows of, and would walk into between the two points. */
static SandPiece *
find_enemy_between (SandPiece *unit, SandPoint from, SandPoint to)
{
  g_autoptr (GPtrArray) near = sand_game_dup_pieces_near (
    sand_get_game (unit), sand_point_between (from, to, 0.5), sand_point_distance (from, to) / 2);
  SandPiece *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < near->len; i++)
    {
      SandPiece *piece = g_ptr_array_index (near, i);
      SandBox box;

      if (sand_are_enemies (unit, piece) && sand_piece_get_box (piece, &box)
          && sand_point_distance (from, box.centre)
               < MIN (least, sand_point_distance (from, to) + box.width + box.depth)
          && sand_box_crosses (&box, from, to) && !sand_box_contains (&box, from) && sand_is_unit (piece)
          && sand_is_in_play (piece) && sand_knows_of (unit, piece))
        {
          nearest = piece;
          least = sand_point_distance (from, box.centre);
        }
    }

  return nearest;
}

void
sand_require_dry_way (SandResolution *r, SandPiece *unit, SandPiece *target, const char *citation)
{
  SandPoint from, to;
  SandBox own, goal;
  double gap;

  if (!sand_locate (unit, &own) || !sand_locate (target, &goal))
    return;

  gap = sand_box_distance (&own, &goal, &from, &to);
  sand_require (r,
                gap <= PACE
                  || measure_clear_run (sand_game_get_board (sand_get_game (unit)), from,
                                        sand_point_bearing (from, to), gap - PACE)
                       >= gap - PACE,
                citation, N_ ("Troops cross water only by a ford or a bridge."));
}

void
sand_march (SandResolution *r, SandPiece *unit, SandPoint to, double inches, const char *citation)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (unit));
  double wanted, bearing, run;
  const SandTerrain *closed;
  SandPiece *enemy;
  SandBox box;

  if (!sand_locate (unit, &box))
    {
      sand_set_point (r, unit, KEY_AT, to);
      return;
    }

  wanted = sand_point_distance (box.centre, to);
  bearing = wanted > 0 ? sand_point_bearing (box.centre, to) : box.facing;
  run = CLAMP (inches, 0, wanted);
  /* Water that the umpire has allowed them into does not stop them. */
  if (is_dry_land (board, to))
    run = measure_clear_run (board, box.centre, bearing, run);

  closed = sand_find_closed_ground (unit, box.centre, sand_point_advance (box.centre, bearing, run));
  if (closed != NULL)
    sand_require (r, FALSE, citation, N_ ("{piece} cannot enter {terrain}."), unit, closed->ground->name);
  closed = sand_find_ground_that_halts (board, box.centre, sand_point_advance (box.centre, bearing, run));
  if (closed != NULL)
    sand_require (r, FALSE, citation, N_ ("{piece} must stop on entering {terrain}."), unit,
                  closed->ground->name);

  enemy = find_enemy_between (unit, box.centre, sand_point_advance (box.centre, bearing, run));
  if (enemy != NULL)
    sand_require (r, FALSE, citation, N_ ("{other} is in the way."), enemy);

  put (r, unit, sand_point_advance (box.centre, bearing, run), bearing);
  if (wanted - run >= 0.05)
    sand_announce (r, citation, N_ ("{piece} went {distance}, and stopped {rest} short"), unit,
                   sand_inches (run), sand_inches (wanted - run));
}

void
sand_close_with (SandResolution *r, SandPiece *unit, SandPiece *target, double inches, double short_by)
{
  SandPiece *shelter = sand_get_shelter (target);
  SandBox box, goal;
  double left = inches;

  if (!sand_locate (unit, &box) || !sand_locate (shelter != NULL ? shelter : target, &goal))
    return;
  if (sand_box_distance (&box, &goal, NULL, NULL) <= short_by)
    return;

  /* A step of the present gap can never overshoot, and a few of them close it. */
  box.facing = sand_point_bearing (box.centre, goal.centre);
  for (int i = 0; i < 8 && left > 0; i++)
    {
      double gap = sand_box_distance (&box, &goal, NULL, NULL) - short_by;
      double step = CLAMP (gap, 0, left);

      box.centre = sand_point_advance (box.centre, box.facing, step);
      left -= step;
    }

  put (r, unit, box.centre, box.facing);
}

gboolean
sand_fall_back (SandResolution *r, SandPiece *unit, SandPiece *enemy, double inches)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (unit));
  SandPiece *shelter = sand_get_shelter (unit);
  SandBox box, threat;
  double bearing, run;

  if (shelter != NULL && sand_is_vehicle (shelter))
    return FALSE;

  sand_set_down (r, unit);
  if (!sand_locate (unit, &box))
    return FALSE;

  bearing = box.facing + 180;
  if (enemy != NULL && sand_locate (enemy, &threat) && sand_point_distance (threat.centre, box.centre) > 0)
    bearing = sand_point_bearing (threat.centre, box.centre);

  run = measure_clear_run (board, box.centre, bearing, inches);
  while (run > 0
         && sand_find_closed_ground (unit, box.centre, sand_point_advance (box.centre, bearing, run)) != NULL)
    run = MAX (run - PACE, 0);
  sand_set_point (r, unit, KEY_AT, sand_point_advance (box.centre, bearing, run));

  return run < inches && !sand_board_contains (board, sand_point_advance (box.centre, bearing, run + PACE));
}

static GArray *
dup_neighbours (SandPiece *unit, const SandBox *box)
{
  g_autoptr (GPtrArray) near = sand_game_dup_pieces_near (
    sand_get_game (unit), box->centre, MOST_SIDESTEPS * PACE + hypot (box->width, box->depth) / 2);
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (SandBox));

  for (guint i = 0; i < near->len; i++)
    {
      SandPiece *piece = g_ptr_array_index (near, i);
      SandBox other;

      /* To step round a hidden piece would give it away. */
      if (piece != unit && sand_piece_get_box (piece, &other)
          && sand_point_distance (box->centre, other.centre)
               < MOST_SIDESTEPS * PACE + (box->width + box->depth + other.width + other.depth) / 2
          && sand_is_unit (piece) && sand_is_in_play (piece) && sand_is_known_to_all (piece))
        g_array_append_val (boxes, other);
    }

  return boxes;
}

static gboolean
is_clear (SandBox box, GArray *neighbours)
{
  box.width = MAX (0, box.width - 2 * TOUCH);
  box.depth = MAX (0, box.depth - 2 * TOUCH);
  for (guint i = 0; i < neighbours->len; i++)
    {
      const SandBox *other = &g_array_index (neighbours, SandBox, i);
      double reach = (box.width + box.depth + other->width + other->depth) / 2;

      /* No corner is further from its centre than half the width and half the depth. */
      if (sand_point_distance (box.centre, other->centre) <= reach
          && sand_box_distance (&box, other, NULL, NULL) <= 0)
        return FALSE;
    }

  return TRUE;
}

void
sand_stand_clear (SandResolution *r, SandPiece *unit, SandPiece *touching)
{
  static const double turns[] = { 90, -90, 65, -65, 45, -45 };
  const SandBoard *board = sand_game_get_board (sand_get_game (unit));
  g_autoptr (GArray) neighbours = NULL;
  SandBox box, goal;

  if (sand_piece_get_carrier (unit) != NULL || !sand_locate (unit, &box)
      || (touching != NULL && !sand_locate (touching, &goal)))
    return;

  neighbours = dup_neighbours (unit, &box);
  if (is_clear (box, neighbours))
    return;

  for (int paces = 1; paces <= MOST_SIDESTEPS; paces++)
    for (guint i = 0; i < (touching != NULL ? G_N_ELEMENTS (turns) : 2); i++)
      {
        SandBox aside = box;

        aside.centre = sand_point_advance (box.centre, box.facing + turns[i], paces * PACE);
        if (is_clear (aside, neighbours) && is_dry_land (board, aside.centre)
            && (touching == NULL || sand_box_distance (&aside, &goal, NULL, NULL) <= TOUCH))
          {
            sand_set_point (r, unit, KEY_AT, aside.centre);
            return;
          }
      }
}

/* The nearest spot clear of @carrier, trying its sides before its ends. */
static SandPoint
find_landing (const SandBoard *board, const SandBox *carrier, const SandBox *piece, double *facing)
{
  static const double turns[] = { 90, 270, 180, 0 };

  for (int out = 0; out < 40; out++)
    for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
      {
        double clearance = ((i < 2 ? carrier->width : carrier->depth) + piece->depth) / 2 + 0.25;
        SandPoint spot =
          sand_point_advance (carrier->centre, carrier->facing + turns[i], clearance + out * PACE);

        *facing = carrier->facing + turns[i];
        if (board == NULL || is_dry_land (board, spot))
          return spot;
      }

  return carrier->centre;
}

void
sand_set_down (SandResolution *r, SandPiece *piece)
{
  SandPiece *carrier = sand_piece_get_carrier (piece);
  SandBox own, beside;
  double facing;

  if (carrier == NULL)
    return;

  sand_piece_get_box (piece, &own);
  sand_set_reference (r, piece, KEY_IN, NULL);
  sand_unset (r, piece, KEY_WITH);

  if (sand_piece_get_box (carrier, &beside))
    {
      SandPoint spot = find_landing (sand_game_get_board (sand_get_game (piece)), &beside, &own, &facing);

      put (r, piece, spot, facing);
    }
}

void
sand_turn_by (SandResolution *r, SandPiece *piece, double degrees)
{
  if (degrees != 0)
    sand_set_number (r, piece, KEY_FACING,
                     sand_angle_normalize (sand_get_number (piece, KEY_FACING) + degrees));
}

void
sand_add_movement (SandRules *rules)
{
  sand_extend_kinds (rules, sand_rules_get_troops (rules)->kinds, properties);
  sand_extend_kinds (rules, SAND_KINDS (KIND_TRAIN, KIND_BOAT), properties);
}
