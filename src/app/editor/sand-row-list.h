/* A card of rows that are listed afresh again and again. It keeps those that it has already, so that the
 * focus stays where it is. "edited" carries a row's name and the borrowed SandValue that is wanted.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-property-row.h"

#define SAND_TYPE_ROW_LIST (sand_row_list_get_type ())
G_DECLARE_FINAL_TYPE (SandRowList, sand_row_list, SAND, ROW_LIST, GtkBox)

/* @property is copied. It and @value may borrow from @game, which is kept. */
void sand_row_list_add (SandRowList *self, const SandProperty *property, SandValue *value, SandGame *game);
/* Drops the rows that have not been added since it was last called. With none left, the card hides. */
void sand_row_list_end (SandRowList *self);

/* All about a property that decides its row's widgets. */
char *sand_property_dup_row_key (const SandProperty *property);
