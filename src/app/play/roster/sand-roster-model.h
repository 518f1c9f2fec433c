/* The roster's rows, as a GtkSelectionModel of SandPiece and SandRosterHeading whose selection is the
 * session's.
 *
 * It is rebuilt only by a step that adds, removes or regroups a piece or, while it is filtered, by one that
 * could change what passes. The "relisted" signal follows each rebuilding.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <gtk/gtk.h>

#include "sand-roster-heading.h"
#include "sand-session.h"

typedef enum
{
  SAND_FILTER_ALL,
  SAND_FILTER_NOT_ACTED,
  SAND_FILTER_IN_TROUBLE,
  SAND_FILTER_IN_PLAY,
} SandFilter;

#define SAND_TYPE_ROSTER_MODEL (sand_roster_model_get_type ())
G_DECLARE_FINAL_TYPE (SandRosterModel, sand_roster_model, SAND, ROSTER_MODEL, GObject)

/* With a @sorter it is a flat list of pieces in that order. Without, they are under their sides,
 * seats and formations. */
SandRosterModel *sand_roster_model_new (SandSession *session, GtkSorter *sorter);

void sand_roster_model_set_filter (SandRosterModel *self, SandFilter filter, const char *search);
void sand_roster_model_fold (SandRosterModel *self, SandRosterHeading *heading, gboolean folded);
void sand_roster_model_unfold_to (SandRosterModel *self, SandPiece *piece);
/* FALSE if @piece has no row now. */
gboolean sand_roster_model_find (SandRosterModel *self, SandPiece *piece, guint *position);
/* The piece whose number was sought, or else the first that fits. */
SandPiece *sand_roster_model_get_best_match (SandRosterModel *self);
