/* The whole map in one picture, and a piece's badge.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-render.h"

#include <math.h>

#include "sand-counter-art.h"
#include "sand-landscape.h"
#include "sand-name-placement.h"
#include "sand-terrain-art.h"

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
draw_scene (cairo_t *cr, const SandScene *scene, double scale, gboolean paper)
{
  SandCanvas canvas = sand_canvas_begin (cr, scale);

  canvas.paper = paper;

  if (scene != NULL)
    sand_scene_draw (scene, &canvas);
  else
    sand_paint_bare_table (&canvas);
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
  draw_scene (cr, scene, scale, FALSE);
  cairo_restore (cr);
}

static void
draw_names (cairo_t *cr, const SandScene *scene, double scale)
{
  g_autoptr (SandNames) names = sand_names_new (scene, 1);
  GPtrArray *placed;

  sand_names_keep_whole (names);
  sand_names_arrange (names, sand_scene_get_bounds (scene), scale, G_MAXINT64);
  placed = sand_names_get_placed (names);

  for (guint i = 0; i < placed->len; i++)
    {
      const SandName *name = g_ptr_array_index (placed, i);

      if (name->has_leader)
        {
          sand_trace_line (cr, name->leader[0].x, name->leader[0].y, name->leader[1].x, name->leader[1].y);
          sand_stroke (cr, SAND_INK, 1, 1);
        }
      cairo_save (cr);
      cairo_translate (cr, name->place.left, name->place.top);
      sand_label_draw (&name->label, cr);
      cairo_restore (cr);
    }
}

/* It stops short of the piece that made it. */
static void
draw_arrow (cairo_t *cr, const SandMove *move, double scale)
{
  SandPoint from = { move->from.x * scale, move->from.y * scale },
            to = { move->to.x * scale, move->to.y * scale };
  double bearing = sand_point_bearing (from, to), length = sand_point_distance (from, to);
  double tip = length - MIN (8, length / 4), neck = tip - MIN (12, tip * 0.7);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, sand_radians (bearing));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sand_trace_polygon (cr, -0.8, 0, -2, -neck, -5.5, -neck, 0, -tip, 5.5, -neck, 2, -neck, 0.8, 0);
  sand_set_colour (cr, SAND_WHITE, 1);
  cairo_set_line_width (cr, 2.6);
  cairo_stroke_preserve (cr);
  sand_fill_edged (cr, move->side != NULL ? sand_colour_parse (sand_side_get_colour (move->side)) : SAND_IRON,
                   0.7);
  cairo_restore (cr);
}

static void
draw_map (cairo_t *cr, SandView *view, GArray *moves, gboolean paper, double width, double height)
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
  draw_scene (cr, scene, scale, paper);
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    draw_arrow (cr, &g_array_index (moves, SandMove, i), scale);
  draw_names (cr, scene, scale);
  cairo_restore (cr);
}

void
sand_render_map (cairo_t *cr, SandView *view, double width, double height)
{
  draw_map (cr, view, NULL, FALSE, width, height);
}

void
sand_render_map_on_paper (cairo_t *cr, SandView *view, GArray *moves, double width, double height)
{
  draw_map (cr, view, moves, TRUE, width, height);
}

/* From pale orange to dark red, which reads the same to any eye and in grey. */
static void
draw_hot_spot (cairo_t *cr, const SandHotSpot *spot, double greatest)
{
  double heat = sqrt (spot->heat / greatest), radius = spot->size * 1.1;
  cairo_pattern_t *glow =
    cairo_pattern_create_radial (spot->at.x, spot->at.y, radius / 3, spot->at.x, spot->at.y, radius);

  for (int stop = 0; stop <= 1; stop++)
    cairo_pattern_add_color_stop_rgba (glow, stop, 1 - 0.45 * heat, 0.5 * (1 - heat), 0,
                                       stop == 0 ? 0.15 + 0.85 * heat : 0);
  cairo_set_source (cr, glow);
  cairo_arc (cr, spot->at.x, spot->at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}

void
sand_render_heat_map (cairo_t *cr, SandView *view, GArray *spots, double width, double height)
{
  g_autoptr (SandScene) scene = sand_scene_new (view);
  SandBox shown = sand_bounds_to_box (sand_scene_get_bounds (scene));
  double scale = MIN (width / shown.width, height / shown.depth), greatest = 1;

  for (guint i = 0; i < spots->len; i++)
    greatest = MAX (greatest, g_array_index (spots, SandHotSpot, i).heat);

  cairo_save (cr);
  frame (cr, &shown, scale, width, height);
  draw_scene (cr, scene, scale, FALSE);
  cairo_scale (cr, scale, scale);
  cairo_rectangle (cr, shown.centre.x - shown.width / 2, shown.centre.y - shown.depth / 2, shown.width,
                   shown.depth);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.5);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  for (guint i = 0; i < spots->len; i++)
    draw_hot_spot (cr, &g_array_index (spots, SandHotSpot, i), greatest);
  cairo_restore (cr);
}

SandPoint
sand_render_fit_map (SandView *view, double width, double height)
{
  SandBox table = sand_bounds_to_box (sand_landscape_get_bounds (sand_view_get_board (view)));
  double scale = MIN (width / table.width, height / table.depth);

  return (SandPoint){ table.width * scale, table.depth * scale };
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
