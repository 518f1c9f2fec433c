/* A property's label beside its field, with room below for what is wrong. It repeats the field's "edited" and
 * "typed".
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-field.h"

#define SAND_TYPE_PROPERTY_ROW (sand_property_row_get_type ())
G_DECLARE_FINAL_TYPE (SandPropertyRow, sand_property_row, SAND, PROPERTY_ROW, GtkBox)

GtkWidget *sand_property_row_new (const SandProperty *property, SandGame *game, gboolean editable);

/* Gives the spare room to the field, and not to the label. */
void sand_property_row_widen (SandPropertyRow *self);

const SandProperty *sand_property_row_get_property (SandPropertyRow *self);
SandField *sand_property_row_get_field (SandPropertyRow *self);
void sand_property_row_set_value (SandPropertyRow *self, SandValue *value);
