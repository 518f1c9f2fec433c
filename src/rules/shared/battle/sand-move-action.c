/* The parts of "move" that every game on a measured table shares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-move-action.h"

#include "sand-boats.h"
#include "sand-movement.h"
#include "sand-table-facts.h"
#include "sand-task.h"
#include "sand-track.h"
#include "sand-trains.h"

static SandPiece *
get_mover (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_WAGON) ? sand_get_actor (piece) : piece;
}

void
sand_move_troops (SandResolution *r, SandPiece *unit, double inches, gboolean rough, const char *citation)
{
  sand_set_down (r, unit);
  sand_allow_move (r, unit, inches);
  if (sand_has_argument (r, ARG_TO))
    sand_march (r, unit, sand_argument_point (r, ARG_TO), inches, citation);
  else
    sand_set_task (r, unit, rough ? SAND_TASK_ROUGH_MOVE : SAND_TASK_MOVE);

  sand_headline (r, N_ ("{piece} may move {distance}"), unit, sand_inches (inches));
}

void
sand_move_structure (SandResolution *r, SandPiece *piece)
{
  if (sand_is_kind (piece, KIND_BOAT))
    sand_move_boat (r, piece);
  else if (sand_is_kind (get_mover (piece), KIND_TRAIN))
    sand_move_train (r, piece);
  else
    {
      sand_require (r, FALSE, NULL, N_ ("{piece} cannot move by itself."), piece);
      sand_set_point (r, piece, KEY_AT, sand_argument_point (r, ARG_TO));
      sand_headline (r, N_ ("{piece} moved"), piece);
    }
}

gboolean
sand_is_finishing_move (SandResolution *r, SandPiece *piece)
{
  SandTask task =
    piece != NULL && sand_has_argument (r, ARG_TO) ? sand_get_task (get_mover (piece)) : SAND_TASK_NONE;

  return (task == SAND_TASK_MOVE || task == SAND_TASK_ROUGH_MOVE) && sand_is_in_play (piece)
         && sand_piece_get_carrier (piece) == NULL;
}

static gboolean
entered_rough (SandPiece *unit)
{
  SandBox box;

  if (!sand_has (unit, KEY_MOVED_FROM) || !sand_locate (unit, &box)
      || sand_is_rough (unit, sand_get_point (unit, KEY_MOVED_FROM)))
    return FALSE;

  return sand_is_rough (unit, box.centre)
         || sand_must_climb (unit, sand_get_point (unit, KEY_MOVED_FROM), box.centre);
}

void
sand_finish_move (SandResolution *r, SandPiece *piece, const char *citation)
{
  SandPiece *mover = get_mover (piece);
  SandPoint to = sand_argument_point (r, ARG_TO);
  double inches = sand_get_number (mover, KEY_ALLOWANCE);

  if (sand_outcome_int (r, (int) inches))
    return;

  if (sand_is_kind (mover, KIND_BOAT))
    sand_finish_boat_move (r, mover, to, inches);
  else if (sand_is_kind (mover, KIND_TRAIN))
    {
      sand_require_clear_line (r, piece, to);
      sand_run_train (r, piece, to, inches);
    }
  else
    {
      sand_require_dry_land (r, to, citation);
      sand_march (r, mover, to, inches, citation);
      sand_require (r, sand_get_task (mover) == SAND_TASK_ROUGH_MOVE || !entered_rough (mover), citation,
                    N_ ("{piece} rolled for open ground, and that is rough."), mover);
    }

  sand_carry_on_task (r);
  sand_set_task (r, mover, SAND_TASK_NONE);
  sand_headline (r, N_ ("{piece} moved"), mover);
}
