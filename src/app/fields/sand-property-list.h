/* A row for each property of its "entity", which it follows, with the minor ones folded away. It changes
 * nothing itself: "edited" carries the property's name and the borrowed SandValue that the user wants, and
 * "typed" the same while it is still being typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_PROPERTY_LIST (sand_property_list_get_type ())
G_DECLARE_FINAL_TYPE (SandPropertyList, sand_property_list, SAND, PROPERTY_LIST, GtkBox)

/* Call it after each step. It shows again the values that can change with another entity. */
void sand_property_list_refresh (SandPropertyList *self);
