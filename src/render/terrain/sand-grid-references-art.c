/* What is printed over a grid: the lines between its cells, and their references.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-country-art.h"

/* In pixels: the smallest cell that has lines, and the smallest and largest lettering. */
#define LEAST_LINED 9
#define LEAST_LETTERING 6.5
#define LARGEST_LETTERING 13
/* In cells. */
#define LETTERING 0.16
/* Text is laid out at this size, and scaled. */
#define NOMINAL 12.0

void
sand_paint_cell_lines (const SandPatch *patch, double alpha)
{
  for (int i = 0; i < sand_patch_count_cells (patch) && patch->pixel * LEAST_LINED <= 1; i++)
    {
      SandCell cell = sand_patch_get_cell (patch, i), neighbours[SAND_MOST_NEIGHBOURS];
      SandPoint corners[SAND_MOST_CORNERS];
      guint n_sides = sand_cell_get_corners (cell, corners);

      if (sand_patch_get_scenery (patch, cell) == SAND_SCENERY_NONE || !sand_patch_shows (patch, cell, 0.7))
        continue;

      /* The other half of its sides are its neighbours' to draw. */
      cairo_new_sub_path (patch->cr);
      for (guint corner = 0; corner <= n_sides / 2; corner++)
        cairo_line_to (patch->cr, corners[corner].x, corners[corner].y);

      sand_cell_get_neighbours (cell, neighbours);
      for (guint side = n_sides / 2; side < n_sides; side++)
        if (sand_patch_get_scenery (patch, neighbours[side]) == SAND_SCENERY_NONE)
          sand_trace_line (patch->cr, corners[side].x, corners[side].y, corners[(side + 1) % n_sides].x,
                           corners[(side + 1) % n_sides].y);
    }

  cairo_save (patch->cr);
  cairo_set_line_cap (patch->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (patch->cr, CAIRO_LINE_JOIN_BEVEL);
  sand_stroke (patch->cr, SAND_INK, alpha * MIN (1, 0.04 / patch->pixel), MAX (0.012, patch->pixel));
  cairo_restore (patch->cr);
}

static void
show (cairo_t *cr, PangoLayout *layout, const char *text, SandPoint at, double size)
{
  pango_layout_set_text (layout, text, -1);
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size / NOMINAL, size / NOMINAL);
  sand_text_show (cr, layout, (SandPoint){ 0, 0 }, 0.5);
  cairo_restore (cr);
}

void
sand_paint_cell_references (const SandPatch *patch, SandColour colour)
{
  double size = MIN (LETTERING, LARGEST_LETTERING * patch->pixel);
  gboolean country = sand_board_is_country (patch->board);
  g_autoptr (PangoLayout) layout = NULL;

  if (size < LEAST_LETTERING * patch->pixel)
    return;

  layout = sand_text_new ("", SAND_FONT_PLAIN, NOMINAL, 0);
  for (int i = 0; i < sand_patch_count_cells (patch); i++)
    {
      SandCell cell = sand_patch_get_cell (patch, i);
      const SandGround *ground = sand_board_get_ground (patch->board, cell);
      SandPoint at = sand_cell_get_centre (cell);
      g_autofree char *reference = NULL;

      if (ground->scenery == SAND_SCENERY_NONE || (ground->impassable && !country)
          || !sand_patch_shows (patch, cell, 0.6))
        continue;

      reference = sand_board_dup_reference (patch->board, cell);
      at.y -= (cell.shape >= SAND_GRID_ODD_ROWS ? 0.42 : 0.49) - size * 0.6;
      if (ground->scenery == SAND_SCENERY_WOOD || ground->scenery == SAND_SCENERY_TOWN)
        {
          double half = size * (0.3 * (double) strlen (reference) + 0.2);

          sand_trace_rounded (patch->cr, at.x - half, at.y - size * 0.5, 2 * half, size, size * 0.4);
          sand_fill (patch->cr, SAND_PAPER, 0.6);
        }
      sand_set_colour (patch->cr, colour, 0.62);
      show (patch->cr, layout, reference, at, size);
    }
}

/* The part of a cell's reference that names its column, or its row. */
static char *
dup_part (const SandBoard *board, SandCell cell, gboolean column)
{
  g_autofree char *reference = sand_board_dup_reference (board, cell);
  gsize split = g_ascii_isdigit (*reference) ? strlen (reference) / 2 : strcspn (reference, "0123456789");

  return column ? g_strndup (reference, split) : g_strdup (reference + split);
}

void
sand_paint_rim_references (const SandCanvas *canvas, const SandBoard *board, double rim, SandColour colour)
{
  SandBounds middle = sand_bounds_grow (sand_board_get_bounds (board), rim * 0.48);
  SandBounds near = sand_bounds_grow (canvas->region, rim);
  double size = MIN (rim * 0.55, MAX (0.26, LARGEST_LETTERING * canvas->pixel));
  int every = (int) ceil (size * 1.9);
  g_autoptr (PangoLayout) layout = sand_text_new ("", SAND_FONT_BOLD, NOMINAL, 0);

  sand_set_colour (canvas->cr, colour, 0.85);
  for (int edge = 0; edge < 4 && size >= 4 * canvas->pixel; edge++)
    {
      gboolean column = edge < 2;

      for (int i = every - 1; i < (column ? sand_board_get_columns (board) : sand_board_get_rows (board));
           i += every)
        {
          SandCell cell = { column ? i : edge % 2 * (sand_board_get_columns (board) - 1),
                            column ? edge % 2 * (sand_board_get_rows (board) - 1) : i,
                            sand_board_get_shape (board) };
          SandPoint at =
            column ? (SandPoint){ sand_cell_get_centre (cell).x, edge % 2 ? middle.bottom : middle.top }
                   : (SandPoint){ edge % 2 ? middle.right : middle.left, sand_cell_get_centre (cell).y };
          g_autofree char *part = sand_bounds_contain (&near, at) ? dup_part (board, cell, column) : NULL;

          if (part != NULL)
            show (canvas->cr, layout, part, at, size);
        }
    }
}
