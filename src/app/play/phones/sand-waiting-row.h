/* One thing from a phone that waits for the umpire, with the buttons that deal with it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-phones.h"
#include "sand-session.h"

#define SAND_TYPE_WAITING_ROW (sand_waiting_row_get_type ())
G_DECLARE_FINAL_TYPE (SandWaitingRow, sand_waiting_row, SAND, WAITING_ROW, GtkBox)

/* A row of the list has all its text, and a box for the reason to refuse. The one in the bar keeps to two
 * lines, and names its keys. Either has the actions "waiting.allow", "waiting.change" and "waiting.refuse".
 */
GtkWidget *sand_waiting_row_new (SandSession *session, SandPhones *phones, gboolean in_list);
/* @item is one of sand_phones_get_waiting(), or NULL. */
void sand_waiting_row_set_item (SandWaitingRow *self, GObject *item);
GObject *sand_waiting_row_get_item (SandWaitingRow *self);
