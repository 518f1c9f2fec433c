/* Trains, their rolling stock and their track (B9 to B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-troops.h"

void sand_add_trains (SandRules *rules);

/* The structure of a locomotive or a wagon when sound. */
int sand_rate_rolling_stock (SandPiece *vehicle);
/* A wagon's places, and how many of them so many figures take: -1 if they cannot ride in it at all. */
int sand_get_wagon_capacity (SandPiece *wagon);
int sand_count_wagon_places (SandPiece *wagon, SandBulk bulk, int figures);

/* The body of a "move" action, for a locomotive or a coupled wagon. */
void sand_move_train (SandResolution *r, SandPiece *vehicle);
/* Objects if a train is overloaded, or held up by a wreck. */
void sand_require_able_to_steam (SandResolution *r, SandPiece *train);
