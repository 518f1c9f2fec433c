/* What the parts of a revision share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-revision.h"

struct _SandRevision
{
  SandProof *proof;
  SandGame *game;
  SandTypescript *typescript;
  GHashTable *ids;
  GPtrArray *added;
};

/* To a hundredth of an inch, or on a grid to a square. */
SandNode *sand_revision_new_point (SandRevision *self, SandPoint point);
SandNode *sand_revision_new_points (SandRevision *self, const SandPoint *points, guint n_points);
