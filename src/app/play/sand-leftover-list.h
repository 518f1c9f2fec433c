/* What a step would leave undone, with a link to each piece concerned.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_LEFTOVER_LIST (sand_leftover_list_get_type ())
G_DECLARE_FINAL_TYPE (SandLeftoverList, sand_leftover_list, SAND, LEFTOVER_LIST, GtkBox)

/* Hides itself if @verdict lists nothing. Gives whether it shows all of the verdict's objections. */
gboolean sand_leftover_list_show (SandLeftoverList *self, const SandVerdict *verdict);
