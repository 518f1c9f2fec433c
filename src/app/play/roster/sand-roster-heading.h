/* A side, a seat or a formation in the roster, and the pieces that are listed under it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

#define SAND_TYPE_ROSTER_HEADING (sand_roster_heading_get_type ())
G_DECLARE_FINAL_TYPE (SandRosterHeading, sand_roster_heading, SAND, ROSTER_HEADING, GObject)

struct _SandRosterHeading
{
  GObject parent_instance;

  SandSide *side;       /* borrowed; NULL for the pieces that have none */
  const SandSeat *seat; /* NULL for the heading of the side itself, and where its seats have none */
  char *formation;      /* NULL for the heading of a side or a seat */
  GPtrArray *pieces;    /* borrowed; those that are under none of its parts */
  GPtrArray *parts;     /* the headings under it that have any pieces, borrowed */
  guint count;          /* of all the pieces under it */
  gboolean folded;
};

SandRosterHeading *sand_roster_heading_new (SandSide *side, const SandSeat *seat, const char *formation);
gboolean sand_roster_heading_is_side (SandRosterHeading *self);
/* Adds to @pieces all that are under it. */
void sand_roster_heading_gather (SandRosterHeading *self, GPtrArray *pieces);
const char *sand_roster_heading_get_title (SandRosterHeading *self);
void sand_roster_heading_empty (SandRosterHeading *self);
