/* Plane geometry on the table. The origin is top left; a facing is degrees clockwise from the top edge.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y;
} SandPoint;

typedef struct
{
  double left, top, right, bottom;
} SandBounds;

/* A piece's footprint: @width runs along its front, and @depth from front to rear. */
typedef struct
{
  SandPoint centre;
  double width, depth;
  double facing;
} SandBox;

/* A line through points, or the outline of an area. */
typedef struct
{
  SandPoint *points;
  guint n_points;
  gboolean closed;
} SandPath;

/* Brings an angle into [0, 360). */
double sand_angle_normalize (double degrees);
/* The shortest turn from one facing to another, in (-180, 180]. */
double sand_angle_between (double from, double to);

double sand_point_bearing (SandPoint from, SandPoint to);
SandPoint sand_point_advance (SandPoint from, double facing, double distance);
SandPoint sand_point_rotate (SandPoint point, SandPoint pivot, double degrees);

gboolean sand_bounds_overlap (const SandBounds *a, const SandBounds *b);

/* Front left, front right, rear right, rear left. */
void sand_box_get_corners (const SandBox *box, SandPoint corners[4]);
SandBounds sand_box_get_bounds (const SandBox *box);
gboolean sand_box_contains (const SandBox *box, SandPoint point);
gboolean sand_box_crosses (const SandBox *box, SandPoint from, SandPoint to);
/* The gap from edge to edge, 0 when they touch. @on_a and @on_b, if given, receive its ends. */
double sand_box_distance (const SandBox *a, const SandBox *b, SandPoint *on_a, SandPoint *on_b);

SandBounds sand_path_get_bounds (const SandPath *path);
double sand_path_get_length (const SandPath *path);
/* The point @distance along the path, held to its ends, and the path's heading there. */
SandPoint sand_path_get_point (const SandPath *path, double distance, double *heading);
/* How far along the path its nearest point to @point is. @gap, if given, receives how near. */
double sand_path_project (const SandPath *path, SandPoint point, double *gap);
gboolean sand_path_encloses (const SandPath *path, SandPoint point);
gboolean sand_path_crosses (const SandPath *path, SandPoint from, SandPoint to);
/* A copy whose corners are curves that start at most @radius from them. Free its points with g_free(). */
SandPath sand_path_round (const SandPath *path, double radius);

/* Inline, since automatic players call these two millions of times. */
static inline double
sand_point_distance (SandPoint a, SandPoint b)
{
  return sqrt ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline SandPoint
sand_point_between (SandPoint a, SandPoint b, double fraction)
{
  return (SandPoint){ a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
}
