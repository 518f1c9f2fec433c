/* The map with its buttons, tied to the session: it shares the selection, gives the pending action what is
 * clicked, and turns a drag into a step.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-map.h"
#include "sand-move-stepper.h"
#include "sand-session.h"

#define SAND_TYPE_MAP_PANE (sand_map_pane_get_type ())
G_DECLARE_FINAL_TYPE (SandMapPane, sand_map_pane, SAND, MAP_PANE, AdwBin)

void sand_map_pane_attach (SandMapPane *self, SandSession *session);
SandMap *sand_map_pane_get_map (SandMapPane *self);
SandMoveStepper *sand_map_pane_get_stepper (SandMapPane *self);

/* Whether a drag places pieces as the umpire's ruling, instead of moving them by the rules. */
gboolean sand_map_pane_get_placing (SandMapPane *self);
void sand_map_pane_set_placing (SandMapPane *self, gboolean placing);
