/* One row in the preview of an import: what it will become, and what is wrong with it. Until it is given a
 * row, it shows the headings of the list. It emits "ticked", with whether the row is wanted.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-import.h"

G_BEGIN_DECLS

#define SAND_TYPE_IMPORT_LINE (sand_import_line_get_type ())
G_DECLARE_FINAL_TYPE (SandImportLine, sand_import_line, SAND, IMPORT_LINE, GtkBox)

void sand_import_line_show (SandImportLine *self,
                            SandImportResult *result,
                            const SandImportRow *row,
                            SandGame *game);
/* The line of the sheet that it shows. */
guint sand_import_line_get_number (SandImportLine *self);

G_END_DECLS
