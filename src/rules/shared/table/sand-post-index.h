/* The units among some posts, sorted by place, so that a search does not grow with the army.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

/* Troops or a vehicle, as one side sees them. */
typedef struct
{
  SandPiece *piece;
  SandPoint at;
  double radius; /* near enough, of its footprint or of what it is in */
  gboolean is_unit;
  SandPiece *shelter;
} SandPost;

/* From edge to edge, roughly. */
double sand_post_get_gap (const SandPost *a, const SandPost *b);

typedef struct _SandPostIndex SandPostIndex;

/* Borrows each SandPost, so @posts must not change. */
SandPostIndex *sand_post_index_new (GArray *posts);
void sand_post_index_free (SandPostIndex *self);

/* Up to @most units whose gap from @post is within @inches: the nearest first, and equals in their own order.
 * Gives how many. */
guint sand_post_index_find_nearest (const SandPostIndex *self,
                                    const SandPost *post,
                                    double inches,
                                    const SandPost **found,
                                    guint most);
/* Those whose centres are nearer than @inches. */
int sand_post_index_count_within (const SandPostIndex *self, SandPoint centre, double inches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPostIndex, sand_post_index_free)
