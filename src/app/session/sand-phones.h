/* The players' phones, from the umpire's side: their server, what waits for him, and when they must wait
 * for him.
 *
 * The property "looking-back" is TRUE while they wait because he has gone back in the history.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-server.h"

#define SAND_TYPE_PHONES (sand_phones_get_type ())
G_DECLARE_FINAL_TYPE (SandPhones, sand_phones, SAND, PHONES, GObject)

SandPhones *sand_phones_new (SandSave *save);
SandServer *sand_phones_get_server (SandPhones *self);

/* Each SandQueuedRequest, and then each SandStep that is a player's word to the umpire and is still unread.
 */
GListModel *sand_phones_get_waiting (SandPhones *self);
void sand_phones_mark_read (SandPhones *self, SandStep *step);

/* No phone changes the game until @dialog has closed. */
void sand_phones_hold_for (SandPhones *self, GtkWindow *dialog);
/* To be called when the umpire has moved in the history. If there are steps to redo, the phones wait until he
 * takes a step or carries on. */
void sand_phones_follow_history (SandPhones *self);
gboolean sand_phones_is_looking_back (SandPhones *self);
void sand_phones_carry_on (SandPhones *self);
