/* Bundok and Bayonet: card-driven colonial battles, after Robert George Cordery's Additional and Optional
 * Rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

extern const SandRulebook sand_bundok_book;
