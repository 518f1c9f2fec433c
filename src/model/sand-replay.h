/* A game's past, to be looked through without changing the game or its file. It works on a copy that holds
 * only what its view does, and whose steps have the changes that the audience saw.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

typedef struct _SandReplay SandReplay;

/* It starts at the present. Steps that the game takes later are no part of it. */
SandReplay *sand_replay_new (SandView *view);
void sand_replay_free (SandReplay *self);

/* The same audience's view of the copy. It has the "stepped" signal, like any other. */
SandView *sand_replay_get_view (SandReplay *self);
/* The number of steps, and the one at @index from 0. */
guint sand_replay_get_length (SandReplay *self);
SandStep *sand_replay_get_step (SandReplay *self, guint index);
/* Shows the game as it stood after @n_steps of them. */
void sand_replay_seek (SandReplay *self, guint n_steps);
/* Shows it part of the way through the step at @index, with only its first @n_changes made. There is no
 * signal for those. */
void sand_replay_seek_within (SandReplay *self, guint index, guint n_changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandReplay, sand_replay_free)
