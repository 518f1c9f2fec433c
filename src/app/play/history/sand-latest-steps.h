/* A history as a list model that has the latest step first.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

#define SAND_TYPE_LATEST_STEPS (sand_latest_steps_get_type ())
G_DECLARE_FINAL_TYPE (SandLatestSteps, sand_latest_steps, SAND, LATEST_STEPS, GObject)

/* It lists no more than @limit. */
SandLatestSteps *sand_latest_steps_new (SandHistory *history, guint limit);
void sand_latest_steps_set_limit (SandLatestSteps *self, guint limit);
