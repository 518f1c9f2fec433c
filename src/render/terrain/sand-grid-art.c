/* What the drawings of grids share: areas of like squares, and their edges.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-grid-art.h"

#include <math.h>

/* In squares. */
#define OVERHANG 3
/* In pixels. */
#define LEAST_DETAILED 6

SandPatch
sand_patch_new (const SandCanvas *canvas, const SandBoard *board)
{
  SandGridShape shape = sand_board_get_shape (board);
  SandPoint first =
    sand_grid_shape_find_place (shape, (SandPoint){ canvas->region.left, canvas->region.top });
  SandPoint last =
    sand_grid_shape_find_place (shape, (SandPoint){ canvas->region.right, canvas->region.bottom });
  int columns = sand_board_get_columns (board), rows = sand_board_get_rows (board);

  return (SandPatch){ canvas->cr,
                      board,
                      canvas->pixel,
                      (int) CLAMP (first.x - OVERHANG, 0, columns),
                      (int) CLAMP (first.y - OVERHANG, 0, rows),
                      (int) CLAMP (last.x + OVERHANG, -1, columns - 1),
                      (int) CLAMP (last.y + OVERHANG, -1, rows - 1),
                      canvas->region };
}

int
sand_patch_count_cells (const SandPatch *self)
{
  return MAX (self->right - self->left + 1, 0) * MAX (self->bottom - self->top + 1, 0);
}

SandCell
sand_patch_get_cell (const SandPatch *self, int index)
{
  int width = self->right - self->left + 1;

  return (SandCell){ self->left + index % width, self->top + index / width,
                     sand_board_get_shape (self->board) };
}

gboolean
sand_patch_shows (const SandPatch *self, SandCell cell, double reach)
{
  SandBounds near = sand_bounds_grow (self->region, reach);

  return sand_bounds_contain (&near, sand_cell_get_centre (cell));
}

void
sand_trace_bend (cairo_t *cr, SandPoint from, SandPoint corner, SandPoint to)
{
  SandPoint first = sand_point_between (from, corner, 2.0 / 3),
            second = sand_point_between (to, corner, 2.0 / 3);

  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

gboolean
sand_patch_is (const SandPatch *self, int x, int y, guint types)
{
  return (SAND_SQUARES (sand_board_get_square (self->board, x, y)) & types) != 0;
}

gboolean
sand_patch_is_detailed (const SandPatch *self)
{
  return self->pixel * LEAST_DETAILED <= 1;
}

void
sand_patch_paint (const SandPatch *self, guint types, SandSquarePainter *paint)
{
  for (int y = self->top; y <= self->bottom && sand_patch_is_detailed (self); y++)
    for (int x = self->left; x <= self->right; x++)
      if (sand_patch_is (self, x, y, types))
        {
          cairo_save (self->cr);
          cairo_translate (self->cr, x, y);
          paint (self, x, y);
          cairo_restore (self->cr);
        }
}

static int
count_neighbours (const SandPatch *self, int x, int y, SandSquareType type)
{
  guint types = SAND_SQUARES (type);

  return sand_patch_is (self, x - 1, y, types) + sand_patch_is (self, x + 1, y, types)
         + sand_patch_is (self, x, y - 1, types) + sand_patch_is (self, x, y + 1, types);
}

SandSquareType
sand_patch_get_ground (const SandPatch *self, int x, int y)
{
  SandSquareType type = sand_board_get_square (self->board, x, y);

  if (type != SAND_GROUND_CLUTTER && type != SAND_GROUND_DOORWAY)
    return type;
  if (count_neighbours (self, x, y, SAND_GROUND_FLOOR) > 0)
    return SAND_GROUND_FLOOR;
  return count_neighbours (self, x, y, SAND_GROUND_ROAD) > 1 ? SAND_GROUND_ROAD : SAND_GROUND_OPEN;
}

void
sand_patch_trace_ground (const SandPatch *self, guint types, double shift)
{
  for (int y = self->top; y <= self->bottom; y++)
    for (int x = self->left; x <= self->right; x++)
      {
        int start = x;

        while (x <= self->right && (SAND_SQUARES (sand_patch_get_ground (self, x, y)) & types))
          x++;
        if (x > start)
          cairo_rectangle (self->cr, start - 0.5 + shift, y - 0.5 + shift, x - start, 1);
      }
}

/* How far from the middle of a side its line runs, towards the neighbour at @ax, @ay: short of an outer
 * corner, and past an inner one. */
static double
find_end (const SandPatch *self, int ax, int ay, int dx, int dy, guint types, double inset)
{
  if (!sand_patch_is (self, ax, ay, types))
    return 0.5 - inset;
  return sand_patch_is (self, ax + dx, ay + dy, types) ? 0.5 + inset : 0.5;
}

void
sand_patch_trace_edge (const SandPatch *self, guint types, double inset)
{
  static const int ways[][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

  for (int y = self->top; y <= self->bottom; y++)
    for (int x = self->left; x <= self->right; x++)
      for (int side = 0; side < 4 && sand_patch_is (self, x, y, types); side++)
        {
          int dx = ways[side][0], dy = ways[side][1];
          SandPoint middle = { x + dx * (0.5 - inset), y + dy * (0.5 - inset) };
          double back, on;

          if (sand_patch_is (self, x + dx, y + dy, types))
            continue;
          back = find_end (self, x + dy, y - dx, dx, dy, types, inset);
          on = find_end (self, x - dy, y + dx, dx, dy, types, inset);
          sand_trace_line (self->cr, middle.x + dy * back, middle.y - dx * back, middle.x - dy * on,
                           middle.y + dx * on);
        }
}

void
sand_patch_trace_joints (const SandPatch *self)
{
  for (int y = self->top; y <= self->bottom && sand_patch_is_detailed (self); y++)
    for (int x = self->left; x <= self->right; x++)
      {
        if (!sand_patch_is (self, x, y, SAND_WALKABLE))
          continue;
        cairo_rectangle (self->cr, x - 0.5, y - 0.5, 1, self->pixel);
        cairo_rectangle (self->cr, x - 0.5, y - 0.5, self->pixel, 1);
      }
}

void
sand_paint_crates (const SandPatch *patch, int x, int y)
{
  cairo_t *cr = patch->cr;

  cairo_rectangle (cr, -0.33, -0.31, 0.52, 0.52);
  sand_trace_circle (cr, 0.3, 0.3, 0.17);
  sand_fill (cr, SAND_SHADE, 0.3);
  cairo_rotate (cr, (sand_noise (3, x, y) - 0.5) * 0.5);
  cairo_rectangle (cr, -0.4, -0.38, 0.52, 0.52);
  sand_trace_line (cr, -0.4, -0.38, 0.12, 0.14);
  sand_trace_line (cr, 0.12, -0.38, -0.4, 0.14);
  sand_fill_edged (cr, 0xb98f55, patch->pixel);
  sand_trace_circle (cr, 0.25, 0.25, 0.17);
  sand_trace_circle (cr, 0.25, 0.25, 0.09);
  sand_fill_edged (cr, 0x8a7257, patch->pixel);
}
