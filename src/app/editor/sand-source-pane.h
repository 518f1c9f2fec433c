/* A document's text, with search and replace above it and its problems below.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_SOURCE_PANE (sand_source_pane_get_type ())
G_DECLARE_FINAL_TYPE (SandSourcePane, sand_source_pane, SAND, SOURCE_PANE, GtkBox)

void sand_source_pane_set_document (SandSourcePane *self, SandDocument *document);
SandDocument *sand_source_pane_get_document (SandSourcePane *self);
/* Puts the cursor at what is written at @path. */
void sand_source_pane_show (SandSourcePane *self, const char *path);
void sand_source_pane_search (SandSourcePane *self);
/* Puts the cursor on the next problem after it, or else the first. */
void sand_source_pane_go_to_problem (SandSourcePane *self);
GtkTextView *sand_source_pane_get_view (SandSourcePane *self);

G_END_DECLS
