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

/* A value holds a position as files have it, which on a grid is a cell's column and row. Rules and drawings
 * work in points on the table, as sand_get_point() and a piece's box give them. The two differ only on hexes.
 */
SandValue *sand_value_new_position (SandGame *game, SandPoint point);
SandPoint sand_value_get_position (const SandValue *value, SandGame *game);
/* The printed reference of the cell that @value is the place of; NULL if it is no such thing. */
char *sand_units_dup_reference (const SandProperty *property, const SandValue *value, SandGame *game);
/* "3 squares" or "3 hexes". */
char *sand_units_format_cells (SandGame *game, double count);
