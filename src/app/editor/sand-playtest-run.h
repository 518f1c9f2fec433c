/* One playtest, carried out by sandtable-cli so that it has every core and can be stopped at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#include "sand-formats.h"
#include "sand-parsed-scenario.h"

G_BEGIN_DECLS

/* Returning FALSE ends the playtest, with the findings of the games played so far. */
typedef gboolean SandProgressFunc (guint played, guint games, gpointer source);

/* @progress is called with @source, which is kept alive until the end. */
void sand_playtest_run_async (gpointer source,
                              SandParsedScenario *parsed,
                              guint games,
                              guint64 seed,
                              SandProgressFunc *progress,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback);
/* The findings, as sand_playtest_to_node() makes them. */
SandNode *sand_playtest_run_finish (GAsyncResult *result, GError **error);

/* No game of a playtest is kept, but its seed plays it again, step for step. This does so on a worker. */
void sand_playtest_replay_async (SandParsedScenario *parsed,
                                 guint64 seed,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
SandSave *sand_playtest_replay_finish (GAsyncResult *result, GError **error);

G_END_DECLS
