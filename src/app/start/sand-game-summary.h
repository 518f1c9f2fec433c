/* What the start page says about one scenario or saved game. Reading it is work for a worker thread.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

/* A thumbnail's size on a shipped scenario's card, and on any other. */
#define SAND_LARGE_THUMBNAIL ((GtkRequisition){ 270, 140 })
#define SAND_SMALL_THUMBNAIL ((GtkRequisition){ 96, 96 })

/* No text is NULL, but any may be empty. */
typedef struct
{
  char *title;
  char *rules;
  char *summary; /* the story in a line, where a game stands, its result, or why the file cannot be read */
  char *facts;   /* players and length, or steps and date */
  char *sides;   /* their names, to search by */
  gboolean over;

  GdkTexture *thumbnail;
  GBytes *png; /* the same, until it is wanted */
} SandGameSummary;

/* @source is a path, or a shipped scenario's name. */
SandGameSummary *sand_game_summary_new_for_scenario (const char *source, GtkRequisition thumbnail);
/* The game is read only if it has changed since its summary was put in the cache. Drawing takes far longer
 * than reading, so unless it must be @drawn it may lack its thumbnail. */
SandGameSummary *sand_game_summary_new_for_game (const char *path, gboolean drawn);
gboolean sand_game_summary_lacks_thumbnail (SandGameSummary *self);
void sand_game_summary_free (SandGameSummary *self);

/* NULL if the file cannot be read. */
GdkTexture *sand_game_summary_get_thumbnail (SandGameSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandGameSummary, sand_game_summary_free)
