/* The umpire's window. It shows the start page or one game, and opens, moves and closes games' files.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <adwaita.h>

#include "sand-editor-page.h"
#include "sand-game-loader.h"
#include "sand-play-page.h"
#include "sand-wait.h"

#define SAND_TYPE_WINDOW (sand_window_get_type ())
G_DECLARE_FINAL_TYPE (SandWindow, sand_window, SAND, WINDOW, AdwApplicationWindow)

/* It is blank until it is given something to show. */
SandWindow *sand_window_new (GtkApplication *application);

void sand_window_show_start_page (SandWindow *self);
/* Opens a saved game or starts a scenario, off the main thread. If that fails, whatever is open stays so. */
void sand_window_open (SandWindow *self, const char *source);
/* The same, for a loader that has begun already. */
void sand_window_await (SandWindow *self, SandGameLoader *loader);
/* Shows a game at once, in place of whatever is there. */
void sand_window_play (SandWindow *self, SandSave *save);

/* What a game is to the one that was open, and so what becomes of the phones. */
typedef enum
{
  SAND_SEQUEL_NONE,   /* they are disconnected */
  SAND_SEQUEL_NEXT,   /* they follow, with their links */
  SAND_SEQUEL_RETURN, /* it has its own links: a guest in a battle gets no seat in its campaign */
} SandSequel;

/* The same, for a game that follows from the open one. */
void sand_window_play_on (SandWindow *self, SandSave *save, SandSequel sequel);
/* Shows the editor. Closing a game that is opened from there returns to it. */
void sand_window_edit (SandWindow *self, SandDocument *document);
/* Borrowed. It is cancelled if the user turns to something else before a document has been opened. */
GCancellable *sand_window_expect_document (SandWindow *self);

SandWait *sand_window_wait (SandWindow *self, const char *sentence);

/* NULL unless a game is open. */
SandPlayPage *sand_window_get_play_page (SandWindow *self);
