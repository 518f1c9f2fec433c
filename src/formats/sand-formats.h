/* Scenarios and saved games.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-csv.h"
#include "sand-files.h"
#include "sand-json.h"
#include "sand-next-game.h"
#include "sand-save.h"
#include "sand-yaml.h"

/* Sets the locale and the text domain. Each program calls this first. */
void sand_init (void);
