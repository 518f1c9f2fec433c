/* The line on which an action is typed as it is called out. It says what it has understood at every key.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-session.h"

#define SAND_TYPE_CALL_LINE (sand_call_line_get_type ())
G_DECLARE_FINAL_TYPE (SandCallLine, sand_call_line, SAND, CALL_LINE, GtkBox)

void sand_call_line_attach (SandCallLine *self, SandSession *session);
/* Shows the line, with the focus after @text. */
void sand_call_line_begin (SandCallLine *self, const char *text);
/* Adds the character of @key to a line that the focus has left. FALSE if there is no such line or character.
 */
gboolean sand_call_line_resume (SandCallLine *self, guint key);
/* FALSE if it was not open. */
gboolean sand_call_line_dismiss (SandCallLine *self);
