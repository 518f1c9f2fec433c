/* The session's pending action, unfolded: its facts, its working, the odds, and then Roll or a typed result.
 * It hides itself when there is no pending action, or when that is an army's sheet.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_ACTION_FORM (sand_action_form_get_type ())
G_DECLARE_FINAL_TYPE (SandActionForm, sand_action_form, SAND, ACTION_FORM, GtkBox)

void sand_action_form_attach (SandActionForm *self, SandSession *session);
/* Does what its main button does, unless that is to overrule an objection. */
void sand_action_form_confirm (SandActionForm *self);
