/* A square or a hex: where it lies, its neighbours, and distance and facing among them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cell.h"

#include "sand-types.h"

/* In degrees, so that a cell on the very edge of an arc does not depend on rounding. */
#define HAIR 0.001

/* A hex by the column or row that it is in, and by how many half hexes along that line it lies. All four
 * shapes are alike in these terms. */
typedef struct
{
  int line, along;
} Hex;

static gboolean
has_pointed_tops (SandGridShape shape)
{
  return shape >= SAND_GRID_ODD_ROWS;
}

/* Which way the odd lines are set off from the first. */
static int
get_stagger (SandGridShape shape)
{
  return shape == SAND_GRID_ODD_COLUMNS || shape == SAND_GRID_ODD_ROWS ? 1 : -1;
}

/* Swaps the axes where the tops are pointed, so that x is across the lines and y is along them. */
static SandPoint
turn (SandGridShape shape, SandPoint point)
{
  return has_pointed_tops (shape) ? (SandPoint){ point.y, point.x } : point;
}

static Hex
to_hex (SandCell cell)
{
  int line = has_pointed_tops (cell.shape) ? cell.y : cell.x;
  int index = has_pointed_tops (cell.shape) ? cell.x : cell.y;

  return (Hex){ line, 2 * index + get_stagger (cell.shape) * (line & 1) };
}

static SandCell
to_cell (SandGridShape shape, Hex hex)
{
  int index = (hex.along - get_stagger (shape) * (hex.line & 1)) / 2;

  return has_pointed_tops (shape) ? (SandCell){ index, hex.line, shape }
                                  : (SandCell){ hex.line, index, shape };
}

/* How far a line is set off, which between two lines is in proportion. */
static double
get_offset (SandGridShape shape, double line)
{
  return get_stagger (shape) * fabs (line - 2 * round (line / 2)) / 2;
}

SandPoint
sand_grid_shape_locate (SandGridShape shape, SandPoint place)
{
  if (shape == SAND_GRID_SQUARES)
    return place;

  place = turn (shape, place);
  return turn (shape, (SandPoint){ place.x * SAND_HEX_PITCH, place.y + get_offset (shape, place.x) });
}

SandPoint
sand_grid_shape_find_place (SandGridShape shape, SandPoint point)
{
  double line;

  if (shape == SAND_GRID_SQUARES)
    return point;

  point = turn (shape, point);
  line = point.x / SAND_HEX_PITCH;
  return turn (shape, (SandPoint){ round (line * 1e4) / 1e4 + 0.0,
                                   round ((point.y - get_offset (shape, line)) * 1e4) / 1e4 + 0.0 });
}

double
sand_grid_shape_snap_bearing (SandGridShape shape, double bearing)
{
  double step = shape == SAND_GRID_SQUARES ? 45 : 60, first = has_pointed_tops (shape) ? 30 : 0;

  return sand_angle_normalize (first + step * round ((bearing - first) / step));
}

/* The hex of @line whose centre is nearest to @point, which has been turned. */
static SandCell
find_in_line (SandGridShape shape, int line, SandPoint point)
{
  int offset = get_stagger (shape) * (line & 1);

  return to_cell (shape, (Hex){ line, 2 * (int) floor (point.y - offset / 2.0 + 0.5) + offset });
}

SandCell
sand_cell_at (SandGridShape shape, SandPoint point)
{
  SandCell first, second;
  int line;

  if (shape == SAND_GRID_SQUARES)
    return (SandCell){ (int) floor (point.x + 0.5), (int) floor (point.y + 0.5), shape };

  line = (int) floor (turn (shape, point).x / SAND_HEX_PITCH);
  first = find_in_line (shape, line, turn (shape, point));
  second = find_in_line (shape, line + 1, turn (shape, point));
  return sand_point_distance (sand_cell_get_centre (first), point)
             <= sand_point_distance (sand_cell_get_centre (second), point)
           ? first
           : second;
}

SandPoint
sand_cell_get_centre (SandCell cell)
{
  Hex hex;

  if (cell.shape == SAND_GRID_SQUARES)
    return (SandPoint){ cell.x, cell.y };

  hex = to_hex (cell);
  return turn (cell.shape, (SandPoint){ hex.line * SAND_HEX_PITCH, hex.along / 2.0 });
}

/* Swapping the axes reverses the way round, so pointed hexes read these two tables backwards. */
static const Hex hex_steps[] = { { 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 }, { -1, -1 } };
static const SandPoint hex_corners[] = {
  { -SAND_HEX_RADIUS / 2, -0.5 }, { SAND_HEX_RADIUS / 2, -0.5 }, { SAND_HEX_RADIUS, 0 },
  { SAND_HEX_RADIUS / 2, 0.5 },   { -SAND_HEX_RADIUS / 2, 0.5 }, { -SAND_HEX_RADIUS, 0 },
};

guint
sand_cell_get_corners (SandCell cell, SandPoint corners[SAND_MOST_CORNERS])
{
  static const SandPoint square[] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  SandPoint centre = sand_cell_get_centre (cell);
  guint count = cell.shape == SAND_GRID_SQUARES ? 4 : 6;

  for (guint i = 0; i < count; i++)
    {
      SandPoint corner = count == 4
                           ? square[i]
                           : turn (cell.shape, hex_corners[has_pointed_tops (cell.shape) ? (7 - i) % 6 : i]);

      corners[i] = (SandPoint){ centre.x + corner.x, centre.y + corner.y };
    }
  return count;
}

guint
sand_cell_get_neighbours (SandCell cell, SandCell neighbours[SAND_MOST_NEIGHBOURS])
{
  static const int square[][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 },  { -1, 0 },
                                   { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };
  Hex hex;

  if (cell.shape == SAND_GRID_SQUARES)
    {
      for (guint i = 0; i < 8; i++)
        neighbours[i] = (SandCell){ cell.x + square[i][0], cell.y + square[i][1], cell.shape };
      return 8;
    }

  hex = to_hex (cell);
  for (guint i = 0; i < 6; i++)
    {
      Hex step = hex_steps[has_pointed_tops (cell.shape) ? (6 - i) % 6 : i];

      neighbours[i] = to_cell (cell.shape, (Hex){ hex.line + step.line, hex.along + step.along });
    }
  return 6;
}

gboolean
sand_cell_equal (SandCell a, SandCell b)
{
  return a.x == b.x && a.y == b.y;
}

int
sand_cell_distance (SandCell a, SandCell b)
{
  int lines, along;

  if (a.shape == SAND_GRID_SQUARES)
    return MAX (ABS (a.x - b.x), ABS (a.y - b.y));

  lines = abs (to_hex (a).line - to_hex (b).line);
  along = abs (to_hex (a).along - to_hex (b).along);
  return lines + MAX (0, along - lines) / 2;
}

int
sand_cell_compare (SandCell a, SandCell b)
{
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

gpointer
sand_cell_to_key (SandCell cell)
{
  return GINT_TO_POINTER (cell.y * (SAND_MAX_GRID + 1) + cell.x);
}

double
sand_cell_bearing (SandCell from, SandCell to)
{
  return sand_point_bearing (sand_cell_get_centre (from), sand_cell_get_centre (to));
}

SandCell
sand_cell_step (SandCell cell, double bearing)
{
  return sand_cell_at (
    cell.shape,
    sand_point_advance (sand_cell_get_centre (cell), sand_grid_shape_snap_bearing (cell.shape, bearing), 1));
}

SandArc
sand_cell_get_arc (SandCell cell, double facing, SandCell other)
{
  gboolean squares = cell.shape == SAND_GRID_SQUARES;
  double angle = fabs (sand_angle_between (facing, sand_cell_bearing (cell, other)));

  if (sand_cell_equal (cell, other) || angle < (squares ? 45 : 60) + HAIR)
    return SAND_ARC_FRONT;

  return angle > (squares ? 135 - HAIR : 120 + HAIR) ? SAND_ARC_REAR : SAND_ARC_FLANK;
}

gboolean
sand_cell_faces (SandCell cell, double facing, SandCell other)
{
  return sand_cell_get_arc (cell, facing, other) == SAND_ARC_FRONT;
}

/* In both of these, whole numbers decide which edge the line meets next, so there is no rounding to make one
 * direction differ from the other. */
static gboolean
has_line_on_squares (SandCell a, SandCell b, SandCellTest is_clear, gconstpointer data)
{
  int across = ABS (b.x - a.x), down = ABS (b.y - a.y);
  int step_x = b.x > a.x ? 1 : -1, step_y = b.y > a.y ? 1 : -1;
  gint64 lead = (gint64) down - across;

  for (SandCell at = a; !sand_cell_equal (at, b);)
    {
      gboolean sideways = lead <= 0, lengthways = lead >= 0;

      if (sideways && lengthways && !is_clear ((SandCell){ at.x + step_x, at.y, at.shape }, data)
          && !is_clear ((SandCell){ at.x, at.y + step_y, at.shape }, data))
        return FALSE;

      at.x += sideways ? step_x : 0;
      at.y += lengthways ? step_y : 0;
      lead += (sideways ? 2 * down : 0) - (lengthways ? 2 * across : 0);
      if (!sand_cell_equal (at, b) && !is_clear (at, data))
        return FALSE;
    }

  return TRUE;
}

/* Where the line runs along the sides of hexes, takes those to one @side of it, 1 or -1. Lines count three
 * times over here, which puts a hex's corners at (±2, 0) and (±1, ±1). */
static gboolean
has_line_on_hexes (SandCell a, SandCell b, int side, SandCellTest is_clear, gconstpointer data)
{
  Hex from = to_hex (a), to = to_hex (b), at = from;
  gint64 across = 3 * (gint64) (to.line - from.line), along = to.along - from.along;
  gint64 reach = MAX (2 * ABS (along), ABS (across) + ABS (along));
  gboolean along_sides = along == 0 || ABS (across) == ABS (along);

  while (at.line != to.line || at.along != to.along)
    {
      Hex next = to;
      gint64 least = G_MAXINT64;

      for (guint i = 0; i < G_N_ELEMENTS (hex_steps); i++)
        {
          Hex hex = { at.line + hex_steps[i].line, at.along + hex_steps[i].along };
          gint64 gain = hex_steps[i].line * across + hex_steps[i].along * along;
          gint64 off = side * (3 * along * (hex.line - from.line) - across * (hex.along - from.along));

          if (gain > 0 && gain < least && off > -reach && off < reach + along_sides)
            {
              next = hex;
              least = gain;
            }
        }

      at = next;
      if ((at.line != to.line || at.along != to.along) && !is_clear (to_cell (a.shape, at), data))
        return FALSE;
    }

  return TRUE;
}

gboolean
sand_cell_has_line_to (SandCell a, SandCell b, SandCellTest is_clear, gconstpointer data)
{
  g_return_val_if_fail (a.shape == b.shape, FALSE);

  if (a.shape == SAND_GRID_SQUARES)
    return has_line_on_squares (a, b, is_clear, data);

  return has_line_on_hexes (a, b, 1, is_clear, data) || has_line_on_hexes (a, b, -1, is_clear, data);
}
