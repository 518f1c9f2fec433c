/* What has been understood of a typed line: who acts, each fact, and the dice, side by side.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-call.h"

#define SAND_TYPE_CALL_READING (sand_call_reading_get_type ())
G_DECLARE_FINAL_TYPE (SandCallReading, sand_call_reading, SAND, CALL_READING, GtkBox)

/* @verdict is on the call's request, and may be NULL. */
void sand_call_reading_show (SandCallReading *self, const SandCall *call, const SandVerdict *verdict);
/* What to type next. */
char *sand_call_dup_hint (const SandCall *call, const SandVerdict *verdict);
