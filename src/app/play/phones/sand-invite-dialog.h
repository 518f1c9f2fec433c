/* Invite Players: starts and stops the phones’ server, and shows one code at a time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-server.h"

#define SAND_TYPE_INVITE_DIALOG (sand_invite_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SandInviteDialog, sand_invite_dialog, SAND, INVITE_DIALOG, AdwWindow)

/* @view is the umpire's. */
GtkWindow *sand_invite_dialog_new (SandServer *server, SandView *view);
