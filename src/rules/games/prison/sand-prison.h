/* Prison Break: a cult's stealthy raid on a prison wing, on squares.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

G_BEGIN_DECLS

extern const SandRulebook sand_prison_book;

G_END_DECLS
