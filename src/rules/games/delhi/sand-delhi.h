/* Escape from Old Delhi, after Warren Gleeson: six officers flee a city, on squares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

G_BEGIN_DECLS

extern const SandRulebook sand_delhi_book;

G_END_DECLS
