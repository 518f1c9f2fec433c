/* The outline of any set of a grid's cells.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cell-outline.h"

/* A cell's flags are this, and one bit for each side that has been walked. */
#define WITHIN 0x80

typedef struct
{
  SandPoint at;
  SandPoint inwards; /* where it goes when both its sides come in by 1 */
  SandPoint wander;  /* up to a half each way, and the same whichever patch it is in */
} Corner;

struct _SandCellOutline
{
  GArray *corners;
  GArray *ends; /* the index after each loop's last corner */
};

typedef struct
{
  const SandPatch *patch;
  guint8 *flags;
  guint n_sides;
} Walk;

/* NULL unless the cell is within. */
static guint8 *
find_flags (const Walk *walk, SandCell cell)
{
  const SandPatch *patch = walk->patch;
  guint8 *flags;

  if (cell.x < patch->left || cell.x > patch->right || cell.y < patch->top || cell.y > patch->bottom)
    return NULL;

  flags = &walk->flags[(cell.y - patch->top) * (patch->right - patch->left + 1) + cell.x - patch->left];
  return *flags & WITHIN ? flags : NULL;
}

static void
add_corner (SandCellOutline *self, SandCell cell, guint side)
{
  SandPoint corners[SAND_MOST_CORNERS];
  Corner corner;
  int x, y;

  sand_cell_get_corners (cell, corners);
  x = (int) lround (corners[side].x * 16);
  y = (int) lround (corners[side].y * 16);
  corner = (Corner){ corners[side], .wander = { sand_noise (1, x, y) - 0.5, sand_noise (2, x, y) - 0.5 } };
  g_array_append_val (self->corners, corner);
}

static void
find_insides (Corner *corners, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      SandPoint before = corners[(i + count - 1) % count].at, at = corners[i].at,
                after = corners[(i + 1) % count].at;
      double length = sand_point_distance (before, at);
      SandPoint a = { (before.y - at.y) / length, (at.x - before.x) / length },
                b = { (at.y - after.y) / length, (after.x - at.x) / length };
      double mitre = 1 + a.x * b.x + a.y * b.y;

      corners[i].inwards = (SandPoint){ (a.x + b.x) / mitre, (a.y + b.y) / mitre };
    }
}

/* Goes clockwise round the cells, turning about each corner until it meets the outside again. */
static void
add_loop (SandCellOutline *self, const Walk *walk, SandCell cell, guint side)
{
  guint first = self->corners->len;
  SandCell neighbours[SAND_MOST_NEIGHBOURS];

  sand_cell_get_neighbours (cell, neighbours);
  for (guint8 *flags = find_flags (walk, cell); !(*flags & 1 << side); flags = find_flags (walk, cell))
    {
      *flags |= 1 << side;
      add_corner (self, cell, side);
      for (side = (side + 1) % walk->n_sides; find_flags (walk, neighbours[side]) != NULL;
           side = (side + walk->n_sides / 2 + 1) % walk->n_sides)
        {
          cell = neighbours[side];
          sand_cell_get_neighbours (cell, neighbours);
        }
    }

  find_insides (&g_array_index (self->corners, Corner, first), self->corners->len - first);
  g_array_append_val (self->ends, self->corners->len);
}

SandCellOutline *
sand_cell_outline_new (const SandPatch *patch, SandCellTest within, gconstpointer data)
{
  SandCellOutline *self = g_new (SandCellOutline, 1);
  g_autofree guint8 *flags = g_new (guint8, sand_patch_count_cells (patch));
  Walk walk = { patch, flags, sand_board_has_hexes (patch->board) ? 6 : 4 };

  *self = (SandCellOutline){ g_array_new (FALSE, FALSE, sizeof (Corner)),
                             g_array_new (FALSE, FALSE, sizeof (guint)) };
  for (int i = 0; i < sand_patch_count_cells (patch); i++)
    flags[i] = within (sand_patch_get_cell (patch, i), data) ? WITHIN : 0;

  for (int i = 0; i < sand_patch_count_cells (patch); i++)
    if (flags[i] & WITHIN)
      {
        SandCell cell = sand_patch_get_cell (patch, i), neighbours[SAND_MOST_NEIGHBOURS];

        sand_cell_get_neighbours (cell, neighbours);
        for (guint side = 0; side < walk.n_sides; side++)
          if (!(flags[i] & 1 << side) && find_flags (&walk, neighbours[side]) == NULL)
            add_loop (self, &walk, cell, side);
      }

  return self;
}

void
sand_cell_outline_free (SandCellOutline *self)
{
  g_array_unref (self->corners);
  g_array_unref (self->ends);
  g_free (self);
}

static SandPoint
locate (const SandCellOutline *self, guint index, double inset, double roughness)
{
  const Corner *corner = &g_array_index (self->corners, Corner, index);

  return (SandPoint){ corner->at.x + inset * corner->inwards.x + 2 * roughness * corner->wander.x,
                      corner->at.y + inset * corner->inwards.y + 2 * roughness * corner->wander.y };
}

void
sand_cell_outline_trace (const SandCellOutline *self, cairo_t *cr, double inset)
{
  for (guint loop = 0, i = 0; loop < self->ends->len; loop++)
    {
      cairo_new_sub_path (cr);
      for (; i < g_array_index (self->ends, guint, loop); i++)
        {
          SandPoint at = locate (self, i, inset, 0);

          cairo_line_to (cr, at.x, at.y);
        }
      cairo_close_path (cr);
    }
}

void
sand_cell_outline_trace_natural (const SandCellOutline *self, cairo_t *cr, double inset, double roughness)
{
  for (guint loop = 0, first = 0; loop < self->ends->len; first = g_array_index (self->ends, guint, loop++))
    {
      guint end = g_array_index (self->ends, guint, loop);
      SandPoint at = locate (self, first, inset, roughness);
      SandPoint from = sand_point_between (locate (self, end - 1, inset, roughness), at, 0.5);

      cairo_move_to (cr, from.x, from.y);
      for (guint i = first; i < end; i++)
        {
          SandPoint next = locate (self, i + 1 < end ? i + 1 : first, inset, roughness);
          SandPoint to = sand_point_between (at, next, 0.5);

          sand_trace_bend (cr, from, at, to);
          from = to;
          at = next;
        }
      cairo_close_path (cr);
    }
}
