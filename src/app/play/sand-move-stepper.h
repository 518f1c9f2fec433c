/* Takes the umpire through a step that has moved several pieces, a line of its news at a time, and points
 * each out on the map. It shows itself for such a step, and goes when the next is taken.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-map.h"

#define SAND_TYPE_MOVE_STEPPER (sand_move_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SandMoveStepper, sand_move_stepper, SAND, MOVE_STEPPER, AdwBin)

/* Call it once @map has its view. */
void sand_move_stepper_attach (SandMoveStepper *self, SandMap *map);
/* Goes on or back by so many lines, and past the last puts it away. FALSE if it is not showing. */
gboolean sand_move_stepper_go (SandMoveStepper *self, int by);
