/* A row for each property of an entity, with the minor ones folded away. It changes nothing itself:
 * "edited" carries the property's name and the borrowed SandValue that the user wants, and "typed" the same
 * while it is still being typed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-engine.h"

#define SAND_TYPE_PROPERTY_LIST (sand_property_list_get_type ())
G_DECLARE_FINAL_TYPE (SandPropertyList, sand_property_list, SAND, PROPERTY_LIST, GtkBox)

/* Call it again whenever a value may have changed. @entity may be NULL. */
void sand_property_list_show (SandPropertyList *self, SandEntity *entity);
