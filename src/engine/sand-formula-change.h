/* The effect "change", which a rule set and an event of any game share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula-parser.h"
#include "sand-resolution.h"

/* Reads what @property is set "to": one of its own words as it stands, or else a formula. Any other text is
 * taken as it stands for a property that is text. */
SandFormula *
sand_formula_parse_new_value (SandFormulaScope *scope, const SandNode *source, const SandProperty *property);

/* These say what has changed, to those who may see it. The first keeps a track within its "full-" length, and
 * rounds down for a whole number. */
void sand_change_by (SandResolution *r, SandAnyEntity entity, const SandProperty *property, double amount);
void sand_change_to (SandResolution *r, SandAnyEntity entity, const SandProperty *property, SandDatum datum);
