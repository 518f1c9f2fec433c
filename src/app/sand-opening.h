/* Opens a saved game, or starts a scenario, on a worker thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

/* @source is a path or a shipped scenario's name. */
void
sand_open_async (const char *source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* @warnings receives a scenario's, one to a line, or NULL if it has none. An error lists every fault, each
 * with its file and place. */
SandSave *sand_open_finish (GAsyncResult *result, char **warnings, GError **error);
const char *sand_open_get_source (GAsyncResult *result);
