/* The unit in which the user reads and types distances. Games, scenarios and rules always hold inches.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-property.h"

/* Inches, until the window says otherwise. */
void sand_units_set_metric (gboolean metric);
gboolean sand_units_are_metric (void);
/* How many of the user's unit make an inch. */
double sand_units_get_scale (void);
/* Whether @game, which may be NULL, is on a grid, where positions and distances are in squares. */
gboolean sand_units_are_squares (SandGame *game);
/* The scale of a position or a distance in @game. Squares are never scaled. */
double sand_units_get_position_scale (SandGame *game);
/* "inches" or "cm", translated. */
const char *sand_units_get_name (void);

/* @value as it stands in a box to type in, which sand_property_parse_typed() reads back. */
char *sand_units_dup_typed (const SandProperty *property, const SandValue *value, SandGame *game);
