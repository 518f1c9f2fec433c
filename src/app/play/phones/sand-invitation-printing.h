/* Printing the players’ codes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-link.h"

/* A code for each SandLink of @seats. */
void sand_print_invitations (GtkWindow *parent, GListModel *seats, const char *title);
