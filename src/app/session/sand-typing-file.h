/* Keeps on disk what the umpire has typed and no step has taken yet, so that it outlasts the program: an edit
 * in the inspector, and the dice and words in forms and sheets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"
#include "sand-session.h"

#define SAND_TYPE_TYPING_FILE (sand_typing_file_get_type ())
G_DECLARE_FINAL_TYPE (SandTypingFile, sand_typing_file, SAND, TYPING_FILE, GObject)

/* Gives @session whatever was kept for the game, and follows it until it is disposed of. */
SandTypingFile *sand_typing_file_new (SandSave *save, SandSession *session);
