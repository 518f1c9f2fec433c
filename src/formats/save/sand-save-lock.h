/* Keeping other programs from a file. Some file systems, and the document portal, have no locks; there, a
 * lock in the user's data folder stands in for the file's own.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

typedef struct _SandStandIn SandStandIn;

/* Locks @fd, which is or will be the file at @path, until it is closed. Where that cannot be done, sets
 * @stand_in, unless that is held already. Fails with G_IO_ERROR_BUSY if another holds the file for longer
 * than
 * @patience milliseconds. */
gboolean sand_save_lock (int fd, const char *path, int patience, SandStandIn **stand_in, GError **error);
void sand_stand_in_free (SandStandIn *self);

/* A stand-in knows a file by its path, and the portal can give one file several. So all who hold one also
 * take turns to look at their file and write to it. @self may be NULL. */
void sand_stand_in_begin_turn (SandStandIn *self);
void sand_stand_in_end_turn (SandStandIn *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandStandIn, sand_stand_in_free)
