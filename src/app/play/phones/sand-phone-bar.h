/* Who is on a phone and who is done, and the next thing that needs the umpire. It keeps one height while
 * phones are served, so that nothing moves under his hand, and it never takes the focus.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-waiting-row.h"

#define SAND_TYPE_PHONE_BAR (sand_phone_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandPhoneBar, sand_phone_bar, SAND, PHONE_BAR, GtkBox)

void sand_phone_bar_attach (SandPhoneBar *self, SandSession *session, SandPhones *phones);
/* Deals with what it shows: @verb is "allow", "change" or "refuse". */
void sand_phone_bar_answer (SandPhoneBar *self, const char *verb);
