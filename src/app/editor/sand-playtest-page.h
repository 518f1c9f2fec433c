/* The editor's Playtest page: many automatic games of the scenario as it stands, beside those of its last
 * version.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

G_BEGIN_DECLS

#define SAND_TYPE_PLAYTEST_PAGE (sand_playtest_page_get_type ())
G_DECLARE_FINAL_TYPE (SandPlaytestPage, sand_playtest_page, SAND, PLAYTEST_PAGE, AdwBin)

void sand_playtest_page_set_document (SandPlaytestPage *self, SandDocument *document);

G_END_DECLS
