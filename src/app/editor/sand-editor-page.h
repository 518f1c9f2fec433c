/* The page on which a scenario is written: its text beside a stack of views. Its commands are the "editor."
 * actions.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_EDITOR_PAGE (sand_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (SandEditorPage, sand_editor_page, SAND, EDITOR_PAGE, GtkBox)

GtkWidget *sand_editor_page_new (SandDocument *document);
SandDocument *sand_editor_page_get_document (SandEditorPage *self);

G_END_DECLS
