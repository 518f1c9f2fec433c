/* The whole map in one picture, and a piece's badge.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-render.h"

#include <math.h>

#include "sand-counter-art.h"
#include "sand-landscape.h"
#include "sand-names.h"

/* Moves the origin so that the middle of @shown is in the middle of the rectangle. */
static void
frame (cairo_t *cr, const SandBox *shown, double scale, double width, double height)
{
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, round (width / 2 - shown->centre.x * scale),
                   round (height / 2 - shown->centre.y * scale));
}

static void
draw_scene (cairo_t *cr, const SandScene *scene, double scale)
{
  SandCanvas canvas = sand_canvas_begin (cr, scale);

  if (scene != NULL)
    sand_scene_draw (scene, &canvas);
  else
    sand_landscape_draw_sand (&canvas);
  sand_canvas_end (&canvas);
}

void
sand_render_thumbnail (cairo_t *cr, SandView *view, double width, double height)
{
  const SandBoard *board = sand_view_get_board (view);
  g_autoptr (SandScene) scene = board != NULL ? sand_scene_new (view) : NULL;
  SandBounds table = board != NULL ? sand_board_get_bounds (board) : (SandBounds){ 0, 0, 48, 48 };
  SandBox shown = sand_bounds_to_box (table);
  /* A pixel to spare on each side keeps the rim out of the picture. */
  double scale = MAX ((width + 2) / shown.width, (height + 2) / shown.depth);

  cairo_save (cr);
  frame (cr, &shown, scale, width, height);
  draw_scene (cr, scene, scale);
  cairo_restore (cr);
}

static void
draw_names (cairo_t *cr, const SandScene *scene, double scale)
{
  g_autoptr (SandNames) names = sand_names_new (scene, 1);
  GPtrArray *placed;

  sand_names_arrange (names, sand_scene_get_bounds (scene), scale, G_MAXINT64);
  placed = sand_names_get_placed (names);

  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = g_ptr_array_index (placed, i);

      cairo_save (cr);
      cairo_translate (cr, name->place.left, name->place.top);
      sand_label_draw (&name->label, cr);
      cairo_restore (cr);
    }
}

void
sand_render_map (cairo_t *cr, SandView *view, double width, double height)
{
  g_autoptr (SandScene) scene = NULL;
  SandBox shown;
  double scale;

  if (sand_view_get_board (view) == NULL || width < 1 || height < 1)
    return;

  scene = sand_scene_new (view);
  shown = sand_bounds_to_box (sand_scene_get_bounds (scene));
  scale = MIN (width / shown.width, height / shown.depth);

  cairo_save (cr);
  frame (cr, &shown, scale, width, height);
  draw_scene (cr, scene, scale);
  draw_names (cr, scene, scale);
  cairo_restore (cr);
}

void
sand_render_badge (cairo_t *cr, SandView *view, SandPiece *piece, double width, double height)
{
  SandCounter counter;

  if (width < 2 || height < 2 || !sand_view_shows (view, piece))
    return;

  sand_counter_init (&counter, view, piece);
  if (counter.look.condition == SAND_CONDITION_GONE)
    counter.look.condition = SAND_CONDITION_WRECKED;

  cairo_save (cr);
  cairo_translate (cr, width / 2, height / 2);
  sand_paint_badge (cr, &counter, width, height);
  cairo_restore (cr);
}
