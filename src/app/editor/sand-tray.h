/* The tray of pieces, terrain and squares under the editor's map. Each chip picks a tool through
 * "editor.tool", and can be dragged.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-map-editor.h"

G_BEGIN_DECLS

#define SAND_TYPE_TRAY (sand_tray_get_type ())
G_DECLARE_FINAL_TYPE (SandTray, sand_tray, SAND, TRAY, GtkBox)

/* New pieces are shown in the colour of @board's side. */
void sand_tray_set_document (SandTray *self, SandDocument *document, SandMapEditor *board);

G_END_DECLS
