/* Which part of the manual tells of what is on the screen.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

/* A link, as for sand_help_window_present(). */
char *sand_help_dup_topic (GtkWindow *window);
void sand_help_show_topic (GtkWindow *window);
/* Makes F1 do that in every window and dialog from now on. */
void sand_help_bind_key (void);
/* Each link that a part of the window has. NULL after the last. */
const char *sand_help_get_topic (guint index);
