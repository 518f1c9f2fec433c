/* A game's past, as one view saw it, above a slider that runs through its steps. It changes nothing.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-model.h"

#define SAND_TYPE_REPLAY_SCREEN (sand_replay_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandReplayScreen, sand_replay_screen, SAND, REPLAY_SCREEN, GtkBox)

GtkWidget *sand_replay_screen_new (SandView *view);
