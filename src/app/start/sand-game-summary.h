/* What the start page says about one scenario or saved game. Reading it takes a worker thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  char *source; /* a path, or a shipped scenario's name */
  char *title;
  char *summary;         /* the story in a line, or where a saved game stands; may be NULL */
  char *facts;           /* players and length, or steps and date */
  GdkTexture *thumbnail; /* NULL if the file cannot be read */
} SandGameSummary;

/* The thumbnail is @width by @height pixels. A file that cannot be read is listed with the reason. */
void sand_game_summary_read_async (const char *source,
                                   gboolean saved,
                                   int width,
                                   int height,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer data);
SandGameSummary *sand_game_summary_read_finish (GAsyncResult *result);
void sand_game_summary_free (SandGameSummary *self);

/* The paths of the games that can be continued, latest first. */
GPtrArray *sand_list_saved_games (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGameSummary, sand_game_summary_free)
