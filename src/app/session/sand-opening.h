/* Opens a saved game, or starts a scenario, on a worker thread. It needs no display, and emits “finished”
 * from the main loop.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

#define SAND_TYPE_OPENING (sand_opening_get_type ())
G_DECLARE_FINAL_TYPE (SandOpening, sand_opening, SAND, OPENING, GObject)

/* @source is a path or a shipped scenario's name. @encoding is as for sand_scenario_load(). */
SandOpening *sand_opening_new (const char *source, const char *encoding);
const char *sand_opening_get_source (SandOpening *self);
const char *sand_opening_get_encoding (SandOpening *self);
gboolean sand_opening_is_finished (SandOpening *self);

/* Once it has finished, there is either a game or an error that lists every fault with its file and place. */
SandSave *sand_opening_get_save (SandOpening *self);
const GError *sand_opening_get_error (SandOpening *self);
/* A scenario's, or NULL if it has none. */
const char *sand_opening_get_warnings (SandOpening *self);
