/* Carrying out an import, as changes to the text of a scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-import-result.h"
#include "sand-parsed-scenario.h"

G_BEGIN_DECLS

/* Adds, updates, seats and deploys the pieces. @result was read against the text of @parsed, and has no
 * errors. @ids receives a copy of the id of each new piece, and @summary whole sentences on what was done. */
SandParsedScenario *sand_import_apply (SandImportResult *result,
                                       SandParsedScenario *parsed,
                                       GPtrArray *ids,
                                       GString *summary,
                                       GError **error);

G_END_DECLS
