/* The games that Sandtable can run.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

/* Ends with NULL. */
const SandRulebook *const *sand_registry_get_books (void);
const SandRulebook *sand_registry_lookup (const char *name);
