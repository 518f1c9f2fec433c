/* The umpire's edits, and how the log tells of a value.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-rules.h"

void sand_edits_define (SandRules *rules);

/* How the log names a value, and who may read of it. A NULL @property is for a whole piece. */
char *sand_edit_dup_owner (SandEntity *entity, const SandProperty *property);
SandArg sand_edit_quote_label (const SandProperty *property);
/* @shown is the value as it is displayed, and must outlive the result. */
SandArg sand_edit_quote_value (const SandProperty *property, const SandValue *value, const char *shown);
SandAudience sand_edit_get_audience (SandEntity *entity, const SandProperty *property);
