/* Plane geometry on the table.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-geometry.h"

#include <math.h>

#define RADIANS(degrees) ((degrees) *G_PI / 180)
#define CURVE_SEGMENTS 8

double
sand_angle_normalize (double degrees)
{
  double angle = fmod (degrees, 360);

  if (angle < 0)
    angle += 360;
  return angle >= 360 || angle == 0 ? 0 : angle;
}

double
sand_angle_between (double from, double to)
{
  double turn = sand_angle_normalize (to - from);

  return turn > 180 ? turn - 360 : turn;
}

double
sand_point_bearing (SandPoint from, SandPoint to)
{
  return sand_angle_normalize (atan2 (to.x - from.x, from.y - to.y) * 180 / G_PI);
}

SandPoint
sand_point_advance (SandPoint from, double facing, double distance)
{
  return (SandPoint){ from.x + distance * sin (RADIANS (facing)),
                      from.y - distance * cos (RADIANS (facing)) };
}

SandPoint
sand_point_rotate (SandPoint point, SandPoint pivot, double degrees)
{
  double s = sin (RADIANS (degrees)), c = cos (RADIANS (degrees));
  double x = point.x - pivot.x, y = point.y - pivot.y;

  return (SandPoint){ pivot.x + x * c - y * s, pivot.y + x * s + y * c };
}

static SandPoint
nearest_on_segment (SandPoint a, SandPoint b, SandPoint point)
{
  double dx = b.x - a.x, dy = b.y - a.y;
  double square = dx * dx + dy * dy;
  double fraction = square > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / square : 0;

  return sand_point_between (a, b, CLAMP (fraction, 0, 1));
}

static gboolean
segments_cross (SandPoint a, SandPoint b, SandPoint c, SandPoint d, SandPoint *where)
{
  double cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  double t, u;

  if (fabs (cross) < 1e-12)
    return FALSE;

  t = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross;
  u = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / cross;
  if (t < 0 || t > 1 || u < 0 || u > 1)
    return FALSE;

  if (where != NULL)
    *where = sand_point_between (a, b, t);
  return TRUE;
}

gboolean
sand_bounds_overlap (const SandBounds *a, const SandBounds *b)
{
  g_return_val_if_fail (a != NULL, FALSE);
  g_return_val_if_fail (b != NULL, FALSE);

  return a->left <= b->right && b->left <= a->right && a->top <= b->bottom && b->top <= a->bottom;
}

void
sand_box_get_corners (const SandBox *box, SandPoint corners[4])
{
  g_return_if_fail (box != NULL);

  static const SandPoint signs[4] = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } };
  double s = sin (RADIANS (box->facing)), c = cos (RADIANS (box->facing));

  for (int i = 0; i < 4; i++)
    {
      double x = signs[i].x * box->width / 2, y = signs[i].y * box->depth / 2;

      corners[i] = (SandPoint){ box->centre.x + x * c - y * s, box->centre.y + x * s + y * c };
    }
}

SandBounds
sand_box_get_bounds (const SandBox *box)
{
  g_return_val_if_fail (box != NULL, ((SandBounds){ 0 }));

  SandPoint corners[4];

  sand_box_get_corners (box, corners);
  return sand_path_get_bounds (&(SandPath){ corners, 4, TRUE });
}

gboolean
sand_box_contains (const SandBox *box, SandPoint point)
{
  g_return_val_if_fail (box != NULL, FALSE);

  SandPoint upright = sand_point_rotate (point, box->centre, -box->facing);

  return fabs (upright.x - box->centre.x) <= box->width / 2
         && fabs (upright.y - box->centre.y) <= box->depth / 2;
}

gboolean
sand_box_crosses (const SandBox *box, SandPoint from, SandPoint to)
{
  g_return_val_if_fail (box != NULL, FALSE);

  SandPoint corners[4];

  sand_box_get_corners (box, corners);
  return sand_path_crosses (&(SandPath){ corners, 4, TRUE }, from, to) || sand_box_contains (box, from);
}

/* Narrows @gap to the shortest from a corner of one outline to an edge of the other. */
static void
close_in (const SandPoint corners[4],
          const SandPoint edges[4],
          double *gap,
          SandPoint *on_corner,
          SandPoint *on_edge)
{
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++)
      {
        SandPoint nearest = nearest_on_segment (edges[j], edges[(j + 1) % 4], corners[i]);
        double distance = sand_point_distance (corners[i], nearest);

        if (distance < *gap)
          {
            *gap = distance;
            *on_corner = corners[i];
            *on_edge = nearest;
          }
      }
}

static gboolean
outlines_cross (const SandPoint a[4], const SandPoint b[4], SandPoint *where)
{
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++)
      if (segments_cross (a[i], a[(i + 1) % 4], b[j], b[(j + 1) % 4], where))
        return TRUE;

  return FALSE;
}

double
sand_box_distance (const SandBox *a, const SandBox *b, SandPoint *on_a, SandPoint *on_b)
{
  g_return_val_if_fail (a != NULL, 0);
  g_return_val_if_fail (b != NULL, 0);

  SandPoint corners_a[4], corners_b[4];
  SandPoint from = a->centre, to = b->centre;
  gboolean may_touch = sand_point_distance (from, to) <= (a->width + a->depth + b->width + b->depth) / 2;
  double gap = 0;

  sand_box_get_corners (a, corners_a);
  sand_box_get_corners (b, corners_b);

  if (may_touch && (outlines_cross (corners_a, corners_b, &from) || sand_box_contains (b, a->centre)))
    to = from;
  else if (may_touch && sand_box_contains (a, b->centre))
    from = to;
  else
    {
      gap = G_MAXDOUBLE;
      close_in (corners_a, corners_b, &gap, &from, &to);
      close_in (corners_b, corners_a, &gap, &to, &from);
    }

  if (on_a != NULL)
    *on_a = from;
  if (on_b != NULL)
    *on_b = to;
  return gap;
}

static guint
count_segments (const SandPath *path)
{
  return path->closed || path->n_points == 0 ? path->n_points : path->n_points - 1;
}

static SandPoint
segment_end (const SandPath *path, guint index)
{
  return path->points[index + 1 < path->n_points ? index + 1 : 0];
}

SandBounds
sand_path_get_bounds (const SandPath *path)
{
  g_return_val_if_fail (path != NULL, ((SandBounds){ 0 }));

  SandPoint first = path->n_points > 0 ? path->points[0] : (SandPoint){ 0, 0 };
  SandBounds bounds = { first.x, first.y, first.x, first.y };

  for (guint i = 1; i < path->n_points; i++)
    {
      bounds.left = MIN (bounds.left, path->points[i].x);
      bounds.top = MIN (bounds.top, path->points[i].y);
      bounds.right = MAX (bounds.right, path->points[i].x);
      bounds.bottom = MAX (bounds.bottom, path->points[i].y);
    }

  return bounds;
}

double
sand_path_get_length (const SandPath *path)
{
  g_return_val_if_fail (path != NULL, 0);

  double length = 0;

  for (guint i = 0; i < count_segments (path); i++)
    length += sand_point_distance (path->points[i], segment_end (path, i));

  return length;
}

SandPoint
sand_path_get_point (const SandPath *path, double distance, double *heading)
{
  g_return_val_if_fail (path != NULL, ((SandPoint){ 0 }));

  SandPoint from = path->n_points > 0 ? path->points[0] : (SandPoint){ 0, 0 };
  SandPoint to = from;
  double fraction = 0;

  for (guint i = 0; i < count_segments (path); i++)
    {
      double length = sand_point_distance (path->points[i], segment_end (path, i));

      if (length <= 0)
        continue;

      from = path->points[i];
      to = segment_end (path, i);
      fraction = CLAMP (distance / length, 0, 1);
      if (distance <= length)
        break;
      distance -= length;
    }

  if (heading != NULL)
    *heading = sand_point_bearing (from, to);
  return sand_point_between (from, to, fraction);
}

double
sand_path_project (const SandPath *path, SandPoint point, double *gap)
{
  g_return_val_if_fail (path != NULL, 0);

  double nearest_gap = path->n_points > 0 ? sand_point_distance (path->points[0], point) : G_MAXDOUBLE;
  double travelled = 0, along = 0;

  for (guint i = 0; i < count_segments (path); i++)
    {
      SandPoint nearest = nearest_on_segment (path->points[i], segment_end (path, i), point);
      double distance = sand_point_distance (nearest, point);

      if (distance < nearest_gap)
        {
          nearest_gap = distance;
          along = travelled + sand_point_distance (path->points[i], nearest);
        }
      travelled += sand_point_distance (path->points[i], segment_end (path, i));
    }

  if (gap != NULL)
    *gap = nearest_gap;
  return along;
}

gboolean
sand_path_encloses (const SandPath *path, SandPoint point)
{
  g_return_val_if_fail (path != NULL, FALSE);

  gboolean inside = FALSE;

  for (guint i = 0; i < path->n_points; i++)
    {
      SandPoint a = path->points[i], b = segment_end (path, i);

      if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
        inside = !inside;
    }

  return inside;
}

gboolean
sand_path_crosses (const SandPath *path, SandPoint from, SandPoint to)
{
  g_return_val_if_fail (path != NULL, FALSE);

  for (guint i = 0; i < count_segments (path); i++)
    if (segments_cross (path->points[i], segment_end (path, i), from, to, NULL))
      return TRUE;

  return FALSE;
}

static SandPoint
curve_end (SandPoint corner, SandPoint neighbour, double radius)
{
  double length = sand_point_distance (corner, neighbour);

  return sand_point_between (corner, neighbour, length > 2 * radius ? radius / length : 0.5);
}

SandPath
sand_path_round (const SandPath *path, double radius)
{
  g_return_val_if_fail (path != NULL, ((SandPath){ 0 }));

  guint n = path->n_points;
  SandPath round = { g_new (SandPoint, (gsize) n * (CURVE_SEGMENTS + 1)), 0, path->closed };

  for (guint i = 0; i < n; i++)
    {
      SandPoint corner = path->points[i];
      SandPoint start, end;

      if (radius <= 0 || (!path->closed && (i == 0 || i == n - 1)))
        {
          round.points[round.n_points++] = corner;
          continue;
        }

      start = curve_end (corner, path->points[(i + n - 1) % n], radius);
      end = curve_end (corner, path->points[(i + 1) % n], radius);
      for (int j = 0; j <= CURVE_SEGMENTS; j++)
        {
          double t = (double) j / CURVE_SEGMENTS;
          SandPoint point = sand_point_between (sand_point_between (start, corner, t),
                                                sand_point_between (corner, end, t), t);

          if (round.n_points == 0 || sand_point_distance (round.points[round.n_points - 1], point) > 1e-9)
            round.points[round.n_points++] = point;
        }
    }

  return round;
}
