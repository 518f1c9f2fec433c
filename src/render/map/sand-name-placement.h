/* Finds room on the map for the names of pieces and places, clear of the pieces and of each other.
 *
 * A name stays where it is put until the scale or its surroundings change. One that finds no room is left
 * out, as are all the pieces' names when there are too many in sight to read.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-label.h"
#include "sand-scene.h"

typedef struct
{
  SandLabel label;
  SandBounds place;       /* in pixels from the table's origin */
  cairo_surface_t *image; /* whoever draws it may keep a picture here, which is dropped when out of date */
  gboolean has_leader;    /* it could not stand plainly beside its piece… */
  SandPoint leader[2];    /* …so a line joins them, in the same pixels */
} SandName;

typedef struct _SandNames SandNames;

/* Borrows @scene. */
SandNames *sand_names_new (const SandScene *scene, double text_scale);
void sand_names_free (SandNames *self);
/* For paper, where nobody can point at a piece to read the rest: no name is shortened. Call it first. */
void sand_names_keep_whole (SandNames *self);

/* Gives these pieces the first choice of room, and names them however small or crowded they are. It keeps no
 * reference, and any may be NULL. */
void sand_names_insist (SandNames *self, GPtrArray *pieces);
/* Has the names near any of these SandBounds placed afresh. */
void sand_names_disturb (SandNames *self, GArray *regions);
/* Places the names in @region, for @scale pixels to the inch. Past the monotonic time @deadline it leaves out
 * all but a few of those that it has not met before, and returns FALSE. */
gboolean sand_names_arrange (SandNames *self, SandBounds region, double scale, gint64 deadline);
/* Each SandName that found room. Borrowed until either of the above is called. */
GPtrArray *sand_names_get_placed (SandNames *self);
/* Whether no name reaches into @place, which is in pixels from the table's origin. */
gboolean sand_names_leave_room (SandNames *self, SandBounds place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandNames, sand_names_free)
