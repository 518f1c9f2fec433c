/* The tray of pieces, terrain and squares under the editor's map. Each chip picks a tool through
 * "editor.tool", and can be dragged.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-map-editor.h"

G_BEGIN_DECLS

#define SAND_TYPE_EDITOR_PALETTE (sand_editor_palette_get_type ())
G_DECLARE_FINAL_TYPE (SandEditorPalette, sand_editor_palette, SAND, EDITOR_PALETTE, GtkBox)

/* New pieces are shown in the colour of @board's side. */
void sand_editor_palette_set_document (SandEditorPalette *self, SandDocument *document, SandMapEditor *board);

G_END_DECLS
