/* A game's turning points, told in a paragraph for each turn that had any.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-content.h"

typedef struct _SandStory SandStory;

/* Borrows a replay's view. */
SandStory *sand_story_new (SandView *view);
void sand_story_free (SandStory *self);

/* Takes note of a line of news in the turn that is open. Both must last until it is closed. */
void sand_story_note (SandStory *self, SandStep *step, const SandLine *line);
/* @lost is the strength that each side has lost since the game began. */
void sand_story_close_turn (SandStory *self, const char *heading, const int *lost);
/* Adds nothing if there is nothing to tell. */
void sand_story_add_to_paper (SandStory *self, SandPaperContent *paper);
