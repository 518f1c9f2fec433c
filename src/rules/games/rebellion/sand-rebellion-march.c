/* Moves that the map can measure: how far a piece went, and whether that was an advance (R9 to R11, R23).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-rebellion-private.h"

gboolean
rebellion_measure_move (SandPiece *unit, double *inches)
{
  SandBox box;

  if (!sand_has (unit, KEY_MOVED_FROM) || !sand_locate (unit, &box))
    return FALSE;

  *inches = sand_point_distance (sand_get_point (unit, KEY_MOVED_FROM), box.centre);
  return TRUE;
}

gboolean
rebellion_awaits_placing (SandPiece *piece)
{
  double gone;

  return sand_is_unit (piece) && sand_has (piece, KEY_PACE) && sand_get_number (piece, KEY_ALLOWANCE) >= 0
         && !sand_is_set (piece, KEY_CHARGED) && rebellion_measure_move (piece, &gone) && gone < 0.01
         && (sand_is_set (piece, KEY_LAUNCHED) || !sand_get_boolean (piece, KEY_MOVED));
}

gboolean
rebellion_locate_start (SandPiece *piece, SandBox *box)
{
  if (!sand_locate (piece, box))
    return FALSE;

  if (sand_has (piece, KEY_MOVED_FROM))
    {
      box->centre = sand_get_point (piece, KEY_MOVED_FROM);
      box->facing = sand_get_number (piece, KEY_FACED);
    }
  return TRUE;
}

/* Both armies move at once, so each enemy counts where it began the turn, whoever was moved first. */
gboolean
rebellion_is_advance (SandPiece *piece, SandPoint to)
{
  SandGame *game = sand_get_game (piece);
  double before = G_MAXDOUBLE, after = G_MAXDOUBLE;
  SandBox start, enemy;

  if (!rebellion_locate_start (piece, &start))
    return TRUE;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *other = sand_game_get_piece (game, i);

      if (sand_are_enemies (piece, other) && rebellion_is_unit (other) && sand_is_in_play (other)
          && sand_knows_of (piece, other) && rebellion_locate_start (other, &enemy))
        {
          before = MIN (before, sand_point_distance (start.centre, enemy.centre));
          after = MIN (after, sand_point_distance (to, enemy.centre));
        }
    }

  if (before == G_MAXDOUBLE)
    return fabs (sand_angle_between (start.facing, sand_point_bearing (start.centre, to))) < 80;

  return after < before;
}

/* R10 */
gboolean
rebellion_meets_obstacle (SandPiece *unit, SandPoint to)
{
  double reach = sand_has (unit, KEY_ALLOWANCE) ? sand_get_number (unit, KEY_ALLOWANCE)
                                                : rebellion_get_longest_move (unit);
  g_autoptr (GPtrArray) near = NULL;
  SandBox box;

  if (!sand_locate (unit, &box) || reach <= 0)
    return FALSE;

  to = sand_point_advance (box.centre, sand_point_bearing (box.centre, to),
                           MIN (reach, sand_point_distance (box.centre, to)));
  near = sand_board_dup_terrain_in (
    sand_game_get_board (sand_get_game (unit)),
    sand_path_get_bounds (&(SandPath){ (SandPoint[]){ box.centre, to }, 2, FALSE }));
  for (guint i = 0; i < near->len; i++)
    {
      const SandTerrain *terrain = g_ptr_array_index (near, i);

      if (sand_is_obstacle (terrain) && sand_path_crosses (&terrain->path, box.centre, to))
        return TRUE;
    }

  return FALSE;
}

static void
march_at_target (SandResolution *r, SandPiece *unit, SandPoint to)
{
  SandPiece *target = sand_get_piece (unit, KEY_CHARGING);
  SandBox start, goal;

  if (sand_locate (unit, &start) && sand_locate (target, &goal))
    sand_require (r, sand_point_distance (to, goal.centre) < sand_point_distance (start.centre, goal.centre),
                  "R9 T", N_ ("{piece} must go towards {target}, the target of the charge."), unit, target);
  sand_march (r, unit, to, sand_get_number (unit, KEY_ALLOWANCE), "R9 T");
}

/* R11 */
void
rebellion_march_to (SandResolution *r, SandPiece *piece, SandPoint to)
{
  double gone, inches = sand_get_number (piece, KEY_ALLOWANCE);

  sand_require_dry_land (r, to, "R10 S");
  if (sand_has (piece, KEY_CHARGING))
    {
      march_at_target (r, piece, to);
      return;
    }

  sand_march (r, piece, to, inches, "R9 T");
  if (rebellion_measure_move (piece, &gone) && !sand_is_set (piece, KEY_HALF_SPEED))
    sand_require (r, gone >= MIN (inches / 2, inches - 0.1) - 0.05, "R11 T",
                  N_ ("{piece} must go at least {distance}, unless it meets an obstacle."), piece,
                  sand_inches (inches / 2));
}

/* R9 */
static void
report_overrun (SandResolution *r, SandPiece *piece)
{
  double gone, allowance = sand_get_number (piece, KEY_ALLOWANCE);

  if (rebellion_measure_move (piece, &gone) && allowance >= 0 && gone > allowance + 0.1)
    sand_announce (r, "R9 T", N_ ("{piece} went {distance}, and had only {allowance}"), piece,
                   sand_inches (gone), sand_inches (allowance));
}

/* R11 */
void
rebellion_report_laggards (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *unit = sand_game_get_piece (game, i);
      double gone, allowance;

      if (!rebellion_is_unit (unit) || sand_has (unit, KEY_CHARGING) || !rebellion_measure_move (unit, &gone)
          || gone == 0)
        continue;

      allowance = sand_get_number (unit, KEY_ALLOWANCE);
      report_overrun (r, unit);
      if (gone < allowance / 2 - 0.1 && !sand_is_set (unit, KEY_HALF_SPEED))
        sand_announce (r, "R11 T", N_ ("{piece} went less than half of its {allowance}"), unit,
                       sand_inches (allowance));
    }
}

/* A piece that has rolled, and that the umpire then places in the movement phase, has made its move. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  if (sand_is_unit (entity) && rebellion_get_phase (game) == REBELLION_PHASE_MOVE
      && sand_has_changed (r, entity, KEY_AT) && sand_has (entity, KEY_AT) && sand_has (entity, KEY_ALLOWANCE)
      && !sand_get_boolean (entity, KEY_MOVED) && !rebellion_awaits_placing (SAND_PIECE (entity)))
    {
      SandPiece *piece = SAND_PIECE (entity);

      rebellion_mark_moved (r, piece, rebellion_is_advance (piece, sand_get_point (piece, KEY_AT)));
      report_overrun (r, piece);
    }
}

void
rebellion_add_marches (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle };

  sand_rules_add_chapter (rules, &chapter);
}
