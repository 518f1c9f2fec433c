/* The map's layers, from the ground up. Only the ground is cached; the rest are a few strokes each.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-map-private.h"
#include "sand-name-cache.h"
#include "sand-texture.h"

/* In pixels. */
#define OUTLINE_GAP 3.5
#define HANDLE_STALK 26
#define HANDLE_CLEARANCE 10
#define LEAST_TURNABLE 9
#define LONGEST_SCALE_BAR 130
#define PILE_TAG_GAP 8
#define BAND_TAG_WIDTH 80
#define BAND_TAG_HEIGHT 24

#define BAND_SPOTS 24

/* Past this many, pieces are tinted rather than outlined. */
#define MAX_OUTLINED 60
/* Past this many in sight, only the pile under the pointer is counted. */
#define MAX_COUNTED 200

static SandBounds
get_room (SandMap *self)
{
  return (SandBounds){ 4, 4, self->camera.width - 4, self->camera.height - 4 };
}

static void
tag (SandMap *self, GtkSnapshot *snapshot, const char *text, SandPoint at)
{
  SandBounds room = get_room (self);

  sand_overlay_strokes_tag (self->strokes, snapshot, text, at, &room);
}

static const SandCounter *
get_sole_selection (SandMap *self)
{
  return self->selection->len == 1 ? sand_map_find_counter (self, g_ptr_array_index (self->selection, 0))
                                   : NULL;
}

/* What distances are measured from: a passenger's carrier, rather than its seat. */
static SandBox
get_footprint (const SandCounter *counter)
{
  SandBox box;

  sand_piece_get_box (counter->piece, &box);

  return box;
}

/* A range is straight, and the move of a @mover goes round what is in its way. */
static char *
describe_cells (SandMap *self, SandPiece *mover, SandPoint from, SandPoint to)
{
  const SandBoard *board = sand_view_get_board (self->view);
  SandCell cell = sand_board_find_cell (board, to);
  g_autofree char *reference = sand_board_dup_reference (board, cell);
  g_autofree char *count = sand_units_format_cells (
    sand_view_get_game (self->view),
    mover != NULL ? sand_view_count_steps (self->view, mover, to) : sand_board_count_cells (board, from, to));

  return sand_board_has_cell (board, cell) ? g_strconcat (reference, " · ", count, NULL)
                                           : g_steal_pointer (&count);
}

static gboolean
hides_nothing (SandMap *self, SandPoint at)
{
  SandPoint offset = sand_camera_get_offset (&self->camera);
  SandBounds room = get_room (self);
  SandBounds shown = sand_box_get_bounds (&(SandBox){ at, BAND_TAG_WIDTH, BAND_TAG_HEIGHT, 0 });
  SandBounds place = { shown.left - offset.x, shown.top - offset.y, shown.right - offset.x,
                       shown.bottom - offset.y };

  return sand_bounds_enclose (&room, &shown) && sand_names_leave_room (self->names, place)
         && !sand_scene_is_occupied (self->scene, sand_bounds_scale (place, 1 / self->camera.scale));
}

/* The first place in sight round a band, starting from @bearing, where a tag hides nothing; or failing that,
 * the first in sight. */
static gboolean
find_band_spot (SandMap *self, const SandBox *box, double radius, double bearing, SandPoint *at)
{
  SandBounds room = sand_bounds_grow (get_room (self), -BAND_TAG_HEIGHT / 2.0);
  SandPoint corners[4];

  sand_box_get_corners (box, corners);
  for (int i = 0; i < 2 * BAND_SPOTS; i++)
    {
      double turn = sand_angle_normalize (bearing + 360.0 * i / BAND_SPOTS);

      *at = sand_point_advance (corners[((int) (turn / 90) + 1) % 4], box->facing + turn, radius);
      if (sand_bounds_contain (&room, *at) && (i >= BAND_SPOTS || hides_nothing (self, *at)))
        return TRUE;
    }

  return FALSE;
}

static void
snapshot_band (SandMap *self,
               GtkSnapshot *snapshot,
               SandStroke stroke,
               const SandBox *from,
               double inches,
               double bearing,
               const char *caption)
{
  SandBox box = sand_camera_project (&self->camera, from);
  g_autofree char *text = NULL;
  SandPoint at;

  sand_overlay_strokes_outline (self->strokes, snapshot, stroke, &box, inches * self->camera.scale);

  /* A drag has a tag of its own, which these would crowd, and on a very small band one would hide the piece.
   */
  if ((self->drag.under_way && self->drag.mode == SAND_DRAG_MOVE)
      || inches * self->camera.scale < BAND_TAG_HEIGHT
      || !find_band_spot (self, &box, inches * self->camera.scale, bearing, &at))
    return;

  text = sand_format_phrase (caption, (const SandArg[]){ sand_inches (inches), { SAND_ARG_END, 0, NULL } });
  tag (self, snapshot, text, at);
}

static void
snapshot_reach (SandMap *self, GtkSnapshot *snapshot)
{
  const SandCounter *counter = get_sole_selection (self);
  SandReach reach;
  SandBox box;
  gboolean crowded;

  /* Rings would not follow the cells. */
  if (counter == NULL || counter->stacks)
    return;

  reach = self->ranges.long_range > 0 ? self->ranges : sand_view_get_reach (self->view, counter->piece);
  box = sand_drag_carry (&self->drag, get_footprint (counter));
  /* The tags of two bands so close together go on opposite sides. */
  crowded = reach.long_range > reach.short_range
            && (reach.long_range - reach.short_range) * self->camera.scale < 2 * BAND_TAG_HEIGHT;

  if (reach.long_range > reach.short_range)
    snapshot_band (self, snapshot, SAND_STROKE_LONG_RANGE, &box, reach.long_range, 40,
                   reach.short_range > 0 ? N_ ("Long {range}") : N_ ("Range {range}"));
  if (reach.short_range > 0)
    snapshot_band (self, snapshot, SAND_STROKE_SHORT_RANGE, &box, reach.short_range, crowded ? 220 : 40,
                   N_ ("Short {range}"));
  if (reach.allowance > 0)
    snapshot_band (self, snapshot, SAND_STROKE_ALLOWANCE, &reach.started_from, reach.allowance, 310,
                   N_ ("Move {allowance}"));
}

static void
mark_region (SandMap *self, GtkSnapshot *snapshot, SandStroke stroke, const SandCounter *region)
{
  SandPath outline = sand_counter_dup_outline (region);
  g_autofree SandPoint *corners = outline.points;

  for (guint i = 0; i < outline.n_points; i++)
    sand_overlay_strokes_line (self->strokes, snapshot, stroke,
                               sand_camera_from_table (&self->camera, corners[i]),
                               sand_camera_from_table (&self->camera, corners[(i + 1) % outline.n_points]));
}

static void
mark_piece (SandMap *self, GtkSnapshot *snapshot, SandStroke stroke, SandPiece *piece, gboolean among_many)
{
  const SandCounter *counter = sand_map_find_counter (self, piece);
  SandBounds room = get_room (self), bounds;
  SandBox box;

  if (counter == NULL)
    return;

  if (counter->area != NULL)
    {
      /* A thin line would be lost among the streets. */
      mark_region (self, snapshot, stroke == SAND_STROKE_SELECTION ? SAND_STROKE_REGION : stroke, counter);
      return;
    }

  box = stroke == SAND_STROKE_SELECTION ? sand_drag_carry (&self->drag, counter->box) : counter->box;
  box = sand_camera_project (&self->camera, &box);
  bounds = sand_box_get_bounds (&box);
  if (!sand_bounds_overlap (&bounds, &room))
    return;

  if (among_many)
    sand_overlay_strokes_tint (snapshot, stroke == SAND_STROKE_SELECTION ? SAND_STROKE_HOVER : stroke,
                               &(SandBox){ box.centre, box.width + 4, box.depth + 4, box.facing }, 0.5);
  else if (counter->family >= SAND_FAMILY_TOKEN)
    sand_overlay_strokes_outline (self->strokes, snapshot, stroke, &(SandBox){ box.centre, 0, 0, 0 },
                                  MAX (box.width / 2, 6) + OUTLINE_GAP);
  else
    sand_overlay_strokes_outline (self->strokes, snapshot, stroke, &box, OUTLINE_GAP);
}

static void
snapshot_marks (SandMap *self, GtkSnapshot *snapshot)
{
  GHashTableIter iter;
  gpointer piece;

  g_hash_table_iter_init (&iter, self->candidates);
  while (g_hash_table_iter_next (&iter, &piece, NULL))
    mark_piece (self, snapshot, SAND_STROKE_CANDIDATE, piece,
                g_hash_table_size (self->candidates) > MAX_OUTLINED);

  mark_piece (self, snapshot, self->pick_mode == SAND_PICK_PIECE ? SAND_STROKE_AIM : SAND_STROKE_HOVER,
              self->hovered, FALSE);
  for (guint i = 0; i < self->selection->len; i++)
    mark_piece (self, snapshot, SAND_STROKE_SELECTION, g_ptr_array_index (self->selection, i),
                self->selection->len > MAX_OUTLINED);
}

/* From the piece's centre, in pixels. Among figures, it reaches past those that it would cover. */
static double
measure_stalk (SandMap *self, const SandCounter *counter)
{
  SandBox box = sand_camera_project (&self->camera, &counter->box);
  double usual = box.depth / 2 + HANDLE_STALK;

  for (int more = 0; counter->family == SAND_FAMILY_FIGURE && more <= 4 * HANDLE_STALK; more += 4)
    {
      double length = usual + more;
      SandPoint at =
        sand_camera_to_table (&self->camera, sand_point_advance (box.centre, box.facing, length));

      if (sand_scene_pick (self->scene, at, HANDLE_CLEARANCE / self->camera.scale, NULL) == NULL)
        return length;
    }

  return usual;
}

static void
count_pile (SandMap *self, GtkSnapshot *snapshot, const SandCounter *counter, gboolean anyway)
{
  g_autoptr (GPtrArray) pile = sand_scene_dup_pile (self->scene, counter, counter->box.centre);
  g_autofree char *text = NULL;
  SandPoint edge;

  if (pile->len < 2 || (!anyway && pile->pdata[pile->len - 1] != counter->piece))
    return;

  text = g_strdup_printf ("×%u", pile->len);
  edge = sand_camera_from_table (&self->camera, (SandPoint){ counter->bounds.right, counter->box.centre.y });
  tag (self, snapshot, text, (SandPoint){ edge.x + PILE_TAG_GAP, edge.y });
}

/* Says how many there are where one piece hides another. */
static void
snapshot_piles (SandMap *self, GtkSnapshot *snapshot)
{
  SandBounds sight = sand_bounds_between (
    sand_camera_to_table (&self->camera, (SandPoint){ 0, 0 }),
    sand_camera_to_table (&self->camera, (SandPoint){ self->camera.width, self->camera.height }));
  g_autoptr (GPtrArray) counters = sand_scene_query (self->scene, sight, MAX_COUNTED);
  const SandCounter *hovered = sand_map_find_counter (self, self->hovered);

  for (guint i = 0; counters != NULL && i < counters->len; i++)
    count_pile (self, snapshot, counters->pdata[i], FALSE);
  if (counters == NULL && hovered != NULL)
    count_pile (self, snapshot, hovered, TRUE);
}

gboolean
sand_map_find_handle (SandMap *self, SandPoint *handle)
{
  const SandCounter *counter = get_sole_selection (self);
  SandBox box;

  /* Rails decide which way a train faces. */
  if (counter == NULL || counter->nesting > 0 || counter->family == SAND_FAMILY_TRAIN
      || counter->family == SAND_FAMILY_TOKEN || counter->family <= SAND_FAMILY_FIXTURE
      || ((counter->family == SAND_FAMILY_FIGURE || counter->stacks) && !counter->look.directed))
    return FALSE;
  if (self->read_only || self->measuring || self->pick_mode != SAND_PICK_NOTHING || self->aim_at != NULL)
    return FALSE;

  box = sand_drag_carry (&self->drag, counter->box);
  box = sand_camera_project (&self->camera, &box);
  *handle = sand_point_advance (box.centre, box.facing, measure_stalk (self, counter));

  return MAX (box.width, box.depth) >= LEAST_TURNABLE;
}

static void
snapshot_handle (SandMap *self, GtkSnapshot *snapshot)
{
  g_autofree char *text = NULL;
  SandPoint handle;
  double facing, bare;

  if (!sand_map_find_handle (self, &handle) || (self->drag.mode == SAND_DRAG_MOVE && self->drag.under_way))
    return;

  facing = get_sole_selection (self)->box.facing + self->drag.turn;
  bare = measure_stalk (self, get_sole_selection (self))
         - get_sole_selection (self)->box.depth * self->camera.scale / 2;
  sand_overlay_strokes_line (self->strokes, snapshot, SAND_STROKE_SELECTION,
                             sand_point_advance (handle, facing, OUTLINE_GAP + 1 - bare), handle);
  sand_overlay_strokes_handle (self->strokes, snapshot, handle);

  if (self->drag.mode == SAND_DRAG_TURN)
    {
      text = g_strdup_printf ("%+d°", (int) lround (self->drag.turn));
      tag (self, snapshot, text, sand_point_advance (handle, facing, 38));
    }
}

/* The gap between two footprints, with its length. */
static void
snapshot_gap (SandMap *self, GtkSnapshot *snapshot, SandStroke stroke, const SandBox *a, const SandBox *b)
{
  SandPoint from, to;
  g_autofree char *text = sand_format_distance (sand_box_distance (a, b, &from, &to));
  SandPoint middle;

  if (sand_map_is_grid (self))
    {
      from = sand_map_snap (self, a->centre);
      to = sand_map_snap (self, b->centre);
      g_free (text);
      text = describe_cells (
        self, stroke == SAND_STROKE_AIM && self->pick_mode == SAND_PICK_POINT ? self->picker : NULL, from,
        to);
    }
  from = sand_camera_from_table (&self->camera, from);
  to = sand_camera_from_table (&self->camera, to);
  middle = sand_point_between (from, to, 0.5);

  if (stroke == SAND_STROKE_AIM)
    sand_overlay_strokes_arrow (self->strokes, snapshot, stroke, from, to);
  else
    sand_overlay_strokes_span (self->strokes, snapshot, stroke, from, to);

  if (stroke == SAND_STROKE_AIM && !sand_game_follows_map (sand_view_get_game (self->view)))
    return;

  /* A short line would vanish under its tag. */
  if (sand_point_distance (from, to) < 80)
    middle = sand_point_advance (middle, fmod (sand_point_bearing (from, to), 180) - 90, 32);
  tag (self, snapshot, text, middle);
}

static void
snapshot_aim (SandMap *self, GtkSnapshot *snapshot)
{
  gboolean pointing = self->pick_mode == SAND_PICK_POINT
                        ? self->pointer_inside
                        : self->pick_mode == SAND_PICK_PIECE
                            && (self->hovered != NULL || (self->pointer_inside && self->aim_at == NULL));
  const SandCounter *actor = sand_map_find_counter (self, pointing ? self->picker : self->aim_from);
  const SandCounter *target = sand_map_find_counter (self, pointing ? self->hovered : self->aim_at);
  SandBox from, to = { sand_camera_to_table (&self->camera, self->pointer), 0, 0, 0 };

  if (actor == NULL || actor->area != NULL || (target == NULL && !pointing))
    return;

  if (target != NULL && !(pointing && self->pick_mode == SAND_PICK_POINT))
    {
      to = get_footprint (target);
      mark_piece (self, snapshot, SAND_STROKE_AIM, target->piece, FALSE);
    }
  from = get_footprint (actor);
  if (sand_box_contains (&from, to.centre) && (target == NULL || target == actor))
    return;
  /* A move is measured from the piece's centre, and a range from its edge. */
  if (self->pick_mode == SAND_PICK_POINT)
    from = (SandBox){ .centre = from.centre };
  snapshot_gap (self, snapshot, SAND_STROKE_AIM, &from, &to);
}

static SandBox
find_ruler_end (SandMap *self, SandPoint point, const SandCounter **counter)
{
  *counter = sand_scene_pick (self->scene, point, 0, NULL);

  return *counter != NULL && (*counter)->area == NULL ? get_footprint (*counter)
                                                      : (SandBox){ point, 0, 0, 0 };
}

static void
snapshot_ruler (SandMap *self, GtkSnapshot *snapshot)
{
  const SandCounter *first, *second;
  SandBox from, to;

  if (!self->ruler_laid)
    return;

  from = find_ruler_end (self, self->ruler_from, &first);
  to = find_ruler_end (self, self->ruler_to, &second);
  mark_piece (self, snapshot, SAND_STROKE_RULER, first != NULL ? first->piece : NULL, FALSE);
  mark_piece (self, snapshot, SAND_STROKE_RULER, second != NULL ? second->piece : NULL, FALSE);
  snapshot_gap (self, snapshot, SAND_STROKE_RULER, &from, &to);
}

/* How far the piece in hand has come: since its move began, if one has been rolled. */
static void
snapshot_march (SandMap *self, GtkSnapshot *snapshot, const SandCounter *held)
{
  SandReach reach = sand_view_get_reach (self->view, held->piece);
  SandPoint from = reach.allowance > 0 ? reach.started_from.centre : held->home.centre;
  SandBox now = sand_drag_carry (&self->drag, held->box);
  SandBox shown = sand_camera_project (&self->camera, &now);
  double distance = sand_point_distance (from, now.centre);
  g_autofree char *text =
    self->drag.snaps
      ? describe_cells (self, held->piece, from, sand_drag_carry (&self->drag, held->home).centre)
    : reach.allowance > 0
      ? sand_format (N_ ("{distance} of {allowance}"), sand_inches (distance), sand_inches (reach.allowance))
      : sand_format_distance (distance);
  gboolean too_far = reach.allowance > 0 && distance >= reach.allowance + 0.05;

  sand_overlay_strokes_line (self->strokes, snapshot, too_far ? SAND_STROKE_AIM : SAND_STROKE_RULER,
                             sand_camera_from_table (&self->camera, from), shown.centre);
  sand_map_snapshot_drag_image (self, snapshot);
  tag (self, snapshot, text, (SandPoint){ shown.centre.x, sand_box_get_bounds (&shown).top - 20 });
}

static void
snapshot_drag (SandMap *self, GtkSnapshot *snapshot)
{
  const SandDrag *drag = &self->drag;
  const SandCounter *held = sand_map_find_counter (self, drag->piece);

  if (!drag->under_way)
    return;

  if (drag->mode == SAND_DRAG_BAND)
    {
      SandBox band = sand_bounds_to_box (
        sand_bounds_between (sand_camera_from_table (&self->camera, drag->from), drag->last));

      sand_overlay_strokes_tint (snapshot, SAND_STROKE_HOVER, &band, 0.2);
      sand_overlay_strokes_outline (self->strokes, snapshot, SAND_STROKE_RULER, &band, 1);
    }
  else if (drag->mode == SAND_DRAG_MOVE && held != NULL)
    snapshot_march (self, snapshot, held);
  else
    sand_map_snapshot_drag_image (self, snapshot);
}

static void
snapshot_scale_bar (SandMap *self, GtkSnapshot *snapshot)
{
  static const double inches[] = { 1, 2, 3, 6, 12, 24, 48, 120, 240, 600, 1200 };
  static const double centimetres[G_N_ELEMENTS (inches)] = {
    2, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 3000
  };
  const double *lengths = sand_units_are_metric () ? centimetres : inches;
  double pixels = self->camera.scale / sand_units_get_scale ();
  SandPoint end = { 66, self->camera.height - 22 };
  g_autofree char *text = NULL;
  gsize chosen = 0;

  while (chosen + 1 < G_N_ELEMENTS (inches) && lengths[chosen + 1] * pixels <= LONGEST_SCALE_BAR)
    chosen++;

  text = sand_format_distance (lengths[chosen] / sand_units_get_scale ());
  sand_overlay_strokes_span (self->strokes, snapshot, SAND_STROKE_RULER, end,
                             (SandPoint){ round (end.x + lengths[chosen] * pixels), end.y });
  tag (self, snapshot, text, (SandPoint){ 34, end.y });
}

gboolean
sand_map_snapshot_layers (SandMap *self, GtkSnapshot *snapshot)
{
  gboolean town_plan = sand_board_get_style (sand_view_get_board (self->view)) == SAND_STYLE_TOWN_PLAN;
  /* These have few names, which the outlines of regions and the tints of squares would bury in the tiles. */
  gboolean names_apart = sand_map_has_few_names (self);
  SandPixelGrid grid = sand_widget_get_pixel_grid (GTK_WIDGET (self));
  int factor = grid.factor;
  gboolean finished = sand_tile_layer_snapshot (self->tile_layer, snapshot, &self->camera, &grid,
                                                names_apart ? NULL : self->names);

  if (self->news.current < 0)
    {
      sand_map_snapshot_grid_marks (self, snapshot);
      sand_map_snapshot_news (self, snapshot);
    }
  snapshot_marks (self, snapshot);
  if (names_apart && !sand_name_cache_snapshot (self->names, snapshot, &self->camera, factor))
    finished = FALSE;
  sand_map_snapshot_leaders (self, snapshot);
  /* No name may hide the one move that is being pointed out. */
  if (self->news.current >= 0)
    sand_map_snapshot_news (self, snapshot);
  snapshot_piles (self, snapshot);
  snapshot_reach (self, snapshot);
  snapshot_drag (self, snapshot);
  snapshot_handle (self, snapshot);
  snapshot_aim (self, snapshot);
  snapshot_ruler (self, snapshot);
  if (sand_map_is_grid (self))
    sand_map_snapshot_grid_marks_key (self, snapshot);
  else if (!town_plan)
    snapshot_scale_bar (self, snapshot);

  return finished;
}
