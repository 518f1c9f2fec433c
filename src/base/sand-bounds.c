/* Arithmetic on rectangles.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bounds.h"

#include <math.h>

SandBounds
sand_bounds_between (SandPoint a, SandPoint b)
{
  return (SandBounds){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

SandBounds
sand_bounds_grow (SandBounds bounds, double margin)
{
  return (SandBounds){ bounds.left - margin, bounds.top - margin, bounds.right + margin,
                       bounds.bottom + margin };
}

SandBounds
sand_bounds_join (SandBounds a, SandBounds b)
{
  return (SandBounds){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                       MAX (a.bottom, b.bottom) };
}

gboolean
sand_bounds_enclose (const SandBounds *outer, const SandBounds *inner)
{
  g_return_val_if_fail (outer != NULL, FALSE);
  g_return_val_if_fail (inner != NULL, FALSE);

  return inner->left >= outer->left && inner->right <= outer->right && inner->top >= outer->top
         && inner->bottom <= outer->bottom;
}

gboolean
sand_bounds_contain (const SandBounds *bounds, SandPoint point)
{
  g_return_val_if_fail (bounds != NULL, FALSE);

  return sand_bounds_enclose (bounds, &(SandBounds){ point.x, point.y, point.x, point.y });
}

SandBounds
sand_bounds_scale (SandBounds bounds, double factor)
{
  return (SandBounds){ bounds.left * factor, bounds.top * factor, bounds.right * factor,
                       bounds.bottom * factor };
}

SandBox
sand_bounds_to_box (SandBounds bounds)
{
  SandPoint centre = { (bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2 };

  return (SandBox){ centre, bounds.right - bounds.left, bounds.bottom - bounds.top, 0 };
}

/* Whether @other lies wholly beyond one of @box's sides. */
static gboolean
lies_beyond (const SandBox *box, const SandBox *other)
{
  SandPoint at = sand_point_rotate (other->centre, box->centre, -box->facing);
  double turn = (other->facing - box->facing) * G_PI / 180;
  double along = fabs (cos (turn)), across = fabs (sin (turn));

  return 2 * fabs (at.x - box->centre.x) > box->width + other->width * along + other->depth * across
         || 2 * fabs (at.y - box->centre.y) > box->depth + other->width * across + other->depth * along;
}

gboolean
sand_boxes_overlap (const SandBox *a, const SandBox *b)
{
  g_return_val_if_fail (a != NULL, FALSE);

  return !lies_beyond (a, b) && !lies_beyond (b, a);
}
