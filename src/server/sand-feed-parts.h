/* The parts of a page that come from the server, and not from the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-page-parts.h"
#include "sand-server-private.h"

/* @revision is the server's as of the last time, and starts at 0. */
void sand_feed_parts_update (SandPageParts *parts, SandLink *link, guint *revision);
