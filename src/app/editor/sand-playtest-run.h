/* One playtest, carried out by sandtable-cli so that it has every core and can be stopped at once.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gio/gio.h>

#include "sand-proof.h"

G_BEGIN_DECLS

typedef void SandProgressFunc (double fraction, gpointer source);

/* @progress is called with @source, which is kept alive until the end. */
void sand_playtest_run_async (gpointer source,
                              SandProof *proof,
                              guint games,
                              guint64 seed,
                              SandProgressFunc *progress,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback);
/* The findings, as sand_playtest_to_node() makes them. */
SandNode *sand_playtest_run_finish (GAsyncResult *result, GError **error);

G_END_DECLS
