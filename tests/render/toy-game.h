/* A game with no rules, whose pieces look however they are told to, for testing what is drawn.
 *
 * Pieces are written as "ID NAME=VALUE…", quoted as for a shell. The sides are red, blue and green.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* An empty table of that size, with no terrain. */
SandGame *toy_game_new (double width, double height);
/* A table 72 by 48 with every kind of terrain and every symbol. */
SandGame *toy_game_new_showcase (void);
/* Sets properties of the map, before anything has looked at it. */
void toy_map (SandGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds to the starting state. */
SandPiece *toy_add (SandGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each takes a step, which is borrowed from the history. An empty VALUE unsets. */
SandStep *toy_set (SandGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);
SandStep *toy_remove (SandGame *game, const char *id);
/* Moves, damages, hides, loads, unloads or removes a piece, or undoes or redoes. */
void toy_change_at_random (SandGame *game, GRand *rand);
