/* The editor's Rules page: the scenario's own settings and, for a club's rules, their forms and the bench.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-document.h"

#define SAND_TYPE_RULES_PAGE (sand_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (SandRulesPage, sand_rules_page, SAND, RULES_PAGE, GtkBox)

void sand_rules_page_set_document (SandRulesPage *self, SandDocument *document);
/* The one that the part in sight changes: that, or the shared rule set that it names. "switched" follows it.
 */
SandDocument *sand_rules_page_get_shown (SandRulesPage *self);
