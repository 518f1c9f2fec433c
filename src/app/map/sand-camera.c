/* Which part of the table a map shows, and how large.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-camera.h"

#include <math.h>

/* In pixels. */
#define MARGIN 8
#define MOST_HIDDEN 20 /* of a fitted table, behind a bar that has grown */
#define LARGEST_INCH 120
#define LARGEST_TABLE 1e6 /* well within Cairo's coordinates, and a float's precision */

static double
fitting_scale (const SandCamera *self)
{
  SandBox table = sand_bounds_to_box (self->table);

  return MIN (MAX (self->width - 2 * MARGIN, 16) / table.width,
              MAX (self->height - 2 * MARGIN, 16) / table.depth);
}

void
sand_camera_fit (SandCamera *self)
{
  SandPoint middle = sand_bounds_to_box (self->table).centre;

  self->fitted = TRUE;
  self->scale = fitting_scale (self);
  self->origin =
    (SandPoint){ self->width / 2 - middle.x * self->scale, self->height / 2 - middle.y * self->scale };
}

static void
keep_table_in_sight (SandCamera *self)
{
  SandBounds table = sand_bounds_scale (self->table, self->scale);

  self->origin.x = CLAMP (self->origin.x, self->width / 2 - table.right, self->width / 2 - table.left);
  self->origin.y = CLAMP (self->origin.y, self->height / 2 - table.bottom, self->height / 2 - table.top);
}

void
sand_camera_resize (SandCamera *self, double width, double height)
{
  self->origin.x += (width - self->width) / 2;
  self->origin.y += (height - self->height) / 2;
  self->width = width;
  self->height = height;

  if (self->fitted)
    sand_camera_fit (self);
}

void
sand_camera_move_top (SandCamera *self, double height)
{
  self->origin.y += height - self->height;
  self->height = height;

  if (self->fitted && self->origin.y + self->table.top * self->scale < -MOST_HIDDEN)
    sand_camera_fit (self);
}

void
sand_camera_pan (SandCamera *self, double dx, double dy)
{
  self->fitted = FALSE;
  self->origin.x -= dx;
  self->origin.y -= dy;
  keep_table_in_sight (self);
}

void
sand_camera_zoom (SandCamera *self, double factor, SandPoint about)
{
  SandBox table = sand_bounds_to_box (self->table);
  double least = fitting_scale (self) * 0.75;
  double greatest = MAX (MIN (LARGEST_INCH, LARGEST_TABLE / MAX (table.width, table.depth)), least * 2);
  double scale = CLAMP (self->scale * factor, least, greatest);

  self->fitted = FALSE;
  self->origin = sand_point_between (about, self->origin, scale / self->scale);
  self->scale = scale;
  keep_table_in_sight (self);
}

SandPoint
sand_camera_get_offset (const SandCamera *self)
{
  return (SandPoint){ round (self->origin.x), round (self->origin.y) };
}

SandPoint
sand_camera_to_table (const SandCamera *self, SandPoint point)
{
  SandPoint offset = sand_camera_get_offset (self);

  return (SandPoint){ (point.x - offset.x) / self->scale, (point.y - offset.y) / self->scale };
}

SandPoint
sand_camera_from_table (const SandCamera *self, SandPoint point)
{
  SandPoint offset = sand_camera_get_offset (self);

  return (SandPoint){ offset.x + point.x * self->scale, offset.y + point.y * self->scale };
}

SandBox
sand_camera_project (const SandCamera *self, const SandBox *box)
{
  return (SandBox){ sand_camera_from_table (self, box->centre), box->width * self->scale,
                    box->depth * self->scale, box->facing };
}

SandBounds
sand_camera_get_region (const SandCamera *self)
{
  SandPoint first = sand_camera_to_table (self, (SandPoint){ 0, 0 });
  SandPoint last = sand_camera_to_table (self, (SandPoint){ self->width, self->height });

  return (SandBounds){ first.x, first.y, last.x, last.y };
}
