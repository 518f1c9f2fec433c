/* The Great 1857 Rebellion: large battles, after a set of rules dated 1998 whose author is not named.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

extern const SandRulebook sand_rebellion_book;
