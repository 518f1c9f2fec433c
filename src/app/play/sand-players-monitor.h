/* Which monitor the players' window fills.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

/* Remembers from now on whether @players fills a monitor, and which. It fills the one that it last did, if
 * that is plugged in and @umpire is not on it. */
void sand_players_monitor_follow (GtkWindow *players, GtkWindow *umpire);
/* Has @players fill a monitor that @umpire is not on, or the next such. FALSE if there is none. */
gboolean sand_players_monitor_send (GtkWindow *players, GtkWindow *umpire);
/* Shows @players. If it fills another monitor, the keyboard goes back to @umpire. */
void sand_players_monitor_present (GtkWindow *players, GtkWindow *umpire);
