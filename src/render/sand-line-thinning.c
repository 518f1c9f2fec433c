/* Thinning a line for drawing.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-line-thinning.h"

/* A path of so many points is quick to draw, wherever they are. */
#define FEW_POINTS 256
/* In inches. Nothing on a table is modelled more finely. */
#define FINEST 0.125

/* Keeps both ends, and each point that is @spacing from the last one kept. */
static void
space_out (SandPath *path, double spacing)
{
  guint n_kept = 1;

  for (guint i = 1; i < path->n_points; i++)
    if (i + 1 == path->n_points || sand_point_distance (path->points[n_kept - 1], path->points[i]) >= spacing)
      path->points[n_kept++] = path->points[i];
  path->n_points = n_kept;
}

/* A line that goes to and fro within its bounds is thinned further, until it has no more points than would
 * go round them. */
SandPath
sand_path_thin (const SandPath *path, double pixel)
{
  SandPath thin = { g_memdup2 (path->points, path->n_points * sizeof (SandPoint)), path->n_points,
                    path->closed };
  double spacing = MAX (FINEST, pixel), enough;
  SandBounds bounds;

  if (path->n_points <= FEW_POINTS)
    return thin;

  bounds = sand_path_get_bounds (path);
  enough = FEW_POINTS + 2 * (bounds.right - bounds.left + bounds.bottom - bounds.top) / spacing;
  do
    {
      space_out (&thin, spacing);
      spacing *= 1.5;
    }
  while (thin.n_points > enough);
  return thin;
}
