/* The formations and pieces of one seat's side, with a tick for each that it commands. Ticking one hands it
 * to the seat, and clearing the tick leaves it to the side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_SEAT_COMMAND (sand_seat_command_get_type ())
G_DECLARE_FINAL_TYPE (SandSeatCommand, sand_seat_command, SAND, SEAT_COMMAND, GtkBox)

void sand_seat_command_attach (SandSeatCommand *self, SandSession *session);
/* Call it again after each step. */
void sand_seat_command_show (SandSeatCommand *self, const SandSeat *seat);
