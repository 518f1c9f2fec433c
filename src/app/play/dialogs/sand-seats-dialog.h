/* The seats, side by side, to rename, add and remove, beside what the chosen one commands. Each change is a
 * step at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_SEATS_DIALOG (sand_seats_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandSeatsDialog, sand_seats_dialog, SAND, SEATS_DIALOG, AdwWindow)

/* It opens at the seat of the selected piece. */
GtkWindow *sand_seats_dialog_new (SandSession *session);
