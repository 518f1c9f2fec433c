/* Shows how a spreadsheet's rows will become pieces, and lets the author say what its columns and words mean.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_IMPORT_DIALOG (sand_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandImportDialog, sand_import_dialog, SAND, IMPORT_DIALOG, AdwWindow)

/* @document must have a game. @bytes are those of the file at @path, or with NULL, pasted text. */
GtkWindow *
sand_import_dialog_new (GtkWindow *parent, SandDocument *document, GBytes *bytes, const char *path);

G_END_DECLS
