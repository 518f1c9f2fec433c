/* Railway lines: where on one a train stands, how far it can run, and cuts in it (B11, B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

const SandTerrain *sand_find_nearest_railway (const SandBoard *board, SandPoint point, double *gap);
/* The railway that a train or a cut is on, or NULL if the map does not show it. */
const SandTerrain *sand_get_track (SandPiece *piece);
/* Puts a locomotive on its track, and its wagons on the track behind it. */
void sand_line_up_train (SandResolution *r, SandPiece *train);
/* @to, or else where a train must stop on its way there. */
SandPoint sand_find_stop (SandPiece *train, SandPoint to);
/* Objects if @to is off the line of a locomotive or a coupled wagon, or beyond a cut or another vehicle. */
void sand_require_clear_line (SandResolution *r, SandPiece *vehicle, SandPoint to);
/* Runs its train up to @inches, to bring @vehicle towards @to. It stops short of a hidden cut or vehicle. */
void sand_run_train (SandResolution *r, SandPiece *vehicle, SandPoint to, double inches);
/* Tells the umpire of any cut that a move of @inches could reach. */
void sand_warn_of_cuts (SandResolution *r, SandPiece *train, double inches);
