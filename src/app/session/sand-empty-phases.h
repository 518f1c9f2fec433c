/* Passing over the phases in which nobody has anything to do. Each is left by a "next" of its own, and Undo
 * and Redo take those along with the one that the umpire asked for.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-session.h"

/* It goes on for as long as @session lasts. */
void sand_session_pass_empty_phases (SandSession *session);
