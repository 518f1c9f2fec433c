/* The map widget: its properties, its selection, and how it follows the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-map-private.h"
#include "sand-scene-digest.h"

/* How far, in pixels, a click may miss a piece. */
#define SLACK 4

enum
{
  PROP_VIEW = 1,
  PROP_READ_ONLY,
  PROP_MEASURING,
  PROP_TEXT_SCALE,
  PROP_FOLLOWS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SandMap, sand_map, GTK_TYPE_WIDGET)

const SandCounter *
sand_map_find_counter (SandMap *self, SandPiece *piece)
{
  return self->scene != NULL && piece != NULL ? sand_scene_lookup (self->scene, piece) : NULL;
}

SandPiece *
sand_map_find_piece (SandMap *self, SandPoint point)
{
  SandPoint place = sand_camera_to_table (&self->camera, point);
  const SandCounter *counter = NULL;

  if (self->scene == NULL)
    return NULL;

  if (self->pick_mode == SAND_PICK_PIECE)
    counter = sand_scene_pick (self->scene, place, SLACK / self->camera.scale, self->candidates);
  if (counter == NULL)
    counter = sand_scene_pick (self->scene, place, SLACK / self->camera.scale, NULL);

  /* The one that has been chosen from a pile is the one that a drag takes. */
  if (counter != NULL && self->pick_mode == SAND_PICK_NOTHING && self->selection->len == 1)
    {
      g_autoptr (GPtrArray) pile = sand_scene_dup_pile (self->scene, counter, place);

      if (g_ptr_array_find (pile, self->selection->pdata[0], NULL))
        return self->selection->pdata[0];
    }

  return counter != NULL ? counter->piece : NULL;
}

gboolean
sand_map_is_grid (SandMap *self)
{
  return self->scene != NULL && sand_board_is_grid (sand_view_get_board (self->view));
}

SandPoint
sand_map_snap (SandMap *self, SandPoint point)
{
  if (sand_map_is_grid (self))
    return sand_board_snap (sand_view_get_board (self->view), point);

  /* Adding zero turns a negative zero into a plain one. */
  return (SandPoint){ round (point.x * 10) / 10 + 0.0, round (point.y * 10) / 10 + 0.0 };
}

void
sand_map_select (SandMap *self, GPtrArray *pieces)
{
  guint length = pieces != NULL ? pieces->len : 0;

  if (length == self->selection->len
      && (length == 0 || memcmp (pieces->pdata, self->selection->pdata, length * sizeof (gpointer)) == 0))
    return;

  sand_map_set_selection (self, pieces);
  g_signal_emit_by_name (self, "selection-changed");
}

static void
drop_departed (SandMap *self)
{
  g_autoptr (GPtrArray) remaining = g_ptr_array_new ();

  for (guint i = 0; i < self->selection->len; i++)
    {
      SandPiece *piece = g_ptr_array_index (self->selection, i);

      if (sand_piece_is_in_game (piece) && sand_view_shows (self->view, piece))
        g_ptr_array_add (remaining, piece);
    }

  sand_map_select (self, remaining);
}

static gboolean
touches_selection (SandMap *self, SandStep *step)
{
  for (guint i = 0; i < step->changes->len; i++)
    if (g_ptr_array_find (self->selection, g_array_index (step->changes, SandChange, i).entity, NULL))
      return TRUE;
  return FALSE;
}

/* A player's step leaves the umpire's drag alone, unless it touches what is dragged. */
static void
redraw (SandMap *self, GArray *regions)
{
  sand_tile_layer_invalidate (self->tile_layer, regions);
  if (self->names != NULL)
    sand_names_disturb (self->names, regions);
}

static void
on_stepped (SandMap *self, SandStep *step, SandMotion motion)
{
  if (self->scene != NULL)
    {
      g_autoptr (GArray) changed = sand_scene_update (self->scene, step);

      redraw (self, changed);
      sand_map_forget_grid_marks (self);
      sand_map_take_news (self, step, motion);
      if (changed->len > 0 && (step->giver == NULL || touches_selection (self, step)))
        sand_map_cancel_drag (self);
      sand_map_update_hover (self);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  drop_departed (self);
}

static void
drop_caches (SandMap *self)
{
  g_clear_pointer (&self->names, sand_names_free);
  g_clear_pointer (&self->strokes, sand_overlay_strokes_free);
  sand_map_forget_grid_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drop_view (SandMap *self)
{
  if (self->view != NULL)
    g_signal_handlers_disconnect_by_func (self->view, on_stepped, self);

  drop_caches (self);
  sand_map_forget_news (self);
  self->news.has_opened = FALSE;
  g_clear_pointer (&self->tile_layer, sand_tile_layer_free);
  g_clear_pointer (&self->scene, sand_scene_free);
  sand_map_cancel_drag (self);
  sand_map_stop_picking (self);
  sand_map_set_aim (self, NULL, NULL);
  sand_map_set_selection (self, NULL);
  self->ruler_laid = FALSE;
  g_clear_object (&self->view);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SAND_MAP (widget)->tick = 0;
  gtk_widget_queue_draw (widget);

  return G_SOURCE_REMOVE;
}

static void
sand_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandMap *self = SAND_MAP (widget);

  if (self->scene == NULL)
    return;

  if (self->names == NULL)
    {
      self->names = sand_names_new (self->scene, self->text_scale);
      self->strokes = sand_overlay_strokes_new (gtk_widget_get_scale_factor (widget));
      sand_map_insist_on_names (self);
    }
  sand_map_come_closer (self);

  if (!sand_map_snapshot_layers (self, snapshot) && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
}

static void
sand_map_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  *minimum = 100;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 720 : 480;
}

static void
sand_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SandMap *self = SAND_MAP (widget);
  GtkRoot *root = gtk_widget_get_root (widget);
  graphene_point_t corner;

  /* A bar above that wraps or appears must not move the table from under the pointer. */
  if (root == NULL
      || !gtk_widget_compute_point (widget, GTK_WIDGET (root), &GRAPHENE_POINT_INIT (0, height), &corner))
    corner.y = -1;
  if (width == self->camera.width && corner.y == self->bottom && corner.y > 0)
    sand_camera_move_top (&self->camera, height);
  else
    sand_camera_resize (&self->camera, width, height);
  self->bottom = corner.y;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child))
      gtk_popover_present (GTK_POPOVER (child));
}

static char *
dup_tooltip (SandMap *self, const SandCounter *counter)
{
  g_autofree char *name = sand_piece_dup_numbered_name (counter->piece);
  GString *text = g_string_new (name);
  g_autofree char *description = sand_view_describe (self->view, counter->piece);
  SandLook look = sand_view_get_look (self->view, counter->piece);

  g_string_append_printf (text, "\n%s", description);
  if (look.full_strength > 0)
    {
      g_autofree char *strength = sand_format (N_ ("{value} of {full}"), look.strength, look.full_strength);

      g_string_append_printf (text, "\n%s", strength);
    }
  if (look.state != NULL)
    g_string_append_printf (text, "\n%s", _ (look.state));

  return g_string_free (text, FALSE);
}

/* A tooltip would lie over its first items. */
static gboolean
is_menu_open (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

static gboolean
sand_map_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  SandMap *self = SAND_MAP (widget);
  const SandCounter *counter = sand_map_find_counter (self, sand_map_find_piece (self, (SandPoint){ x, y }));
  g_autofree char *text = NULL;

  if (counter == NULL || keyboard || self->drag.mode != SAND_DRAG_NONE || is_menu_open (widget))
    return FALSE;

  text = dup_tooltip (self, counter);
  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 12, y - 12, 24, 24 });

  return TRUE;
}

static void
sand_map_dispose (GObject *object)
{
  drop_view (SAND_MAP (object));

  G_OBJECT_CLASS (sand_map_parent_class)->dispose (object);
}

static void
sand_map_finalize (GObject *object)
{
  SandMap *self = SAND_MAP (object);

  g_ptr_array_unref (self->selection);
  g_hash_table_unref (self->candidates);

  G_OBJECT_CLASS (sand_map_parent_class)->finalize (object);
}

static void
sand_map_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandMap *self = SAND_MAP (object);

  if (id == PROP_VIEW)
    g_value_set_object (value, self->view);
  else if (id == PROP_READ_ONLY)
    g_value_set_boolean (value, self->read_only);
  else if (id == PROP_MEASURING)
    g_value_set_boolean (value, self->measuring);
  else if (id == PROP_TEXT_SCALE)
    g_value_set_double (value, self->text_scale);
  else if (id == PROP_FOLLOWS)
    g_value_set_boolean (value, self->follows);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_text_scale (SandMap *self, double text_scale)
{
  if (self->text_scale == text_scale)
    return;

  self->text_scale = text_scale;
  drop_caches (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT_SCALE]);
}

static void
sand_map_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandMap *self = SAND_MAP (object);

  if (id == PROP_VIEW)
    sand_map_set_view (self, g_value_get_object (value));
  else if (id == PROP_READ_ONLY)
    sand_map_set_read_only (self, g_value_get_boolean (value));
  else if (id == PROP_MEASURING)
    sand_map_set_measuring (self, g_value_get_boolean (value));
  else if (id == PROP_TEXT_SCALE)
    set_text_scale (self, g_value_get_double (value));
  else if (id == PROP_FOLLOWS)
    self->follows = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

#define ADD_SIGNAL(name, ...)                                                                                \
  g_signal_new (name, SAND_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, __VA_ARGS__)

static void
sand_map_class_init (SandMapClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sand_map_dispose;
  object_class->finalize = sand_map_finalize;
  object_class->get_property = sand_map_get_property;
  object_class->set_property = sand_map_set_property;
  widget_class->snapshot = sand_map_snapshot;
  widget_class->measure = sand_map_measure;
  widget_class->size_allocate = sand_map_size_allocate;
  widget_class->query_tooltip = sand_map_query_tooltip;

  properties[PROP_VIEW] = g_param_spec_object ("view", NULL, NULL, SAND_TYPE_VIEW, flags);
  properties[PROP_READ_ONLY] = g_param_spec_boolean ("read-only", NULL, NULL, FALSE, flags);
  properties[PROP_MEASURING] = g_param_spec_boolean ("measuring", NULL, NULL, FALSE, flags);
  properties[PROP_TEXT_SCALE] = g_param_spec_double ("text-scale", NULL, NULL, 0.5, 4, 1, flags);
  properties[PROP_FOLLOWS] =
    g_param_spec_boolean ("follows", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  ADD_SIGNAL ("selection-changed", 0);
  ADD_SIGNAL ("piece-activated", 1, SAND_TYPE_PIECE);
  ADD_SIGNAL ("menu-requested", 3, SAND_TYPE_PIECE, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  ADD_SIGNAL ("pieces-dragged", 4, G_TYPE_PTR_ARRAY, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
  ADD_SIGNAL ("piece-turned", 2, SAND_TYPE_PIECE, G_TYPE_DOUBLE);
  ADD_SIGNAL ("piece-picked", 1, SAND_TYPE_PIECE);
  ADD_SIGNAL ("point-picked", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  ADD_SIGNAL ("pick-cancelled", 0);

  gtk_widget_class_set_css_name (widget_class, "sandmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  sand_map_install_navigation (widget_class);
}

static void
sand_map_init (SandMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->text_scale = 1;
  self->news.current = -1;
  self->camera.table = (SandBounds){ 0, 0, 1, 1 };
  sand_camera_fit (&self->camera);
  self->selection = g_ptr_array_new_with_free_func (g_object_unref);
  self->candidates = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_accessible_update_property (
    GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
    _ ("The arrow keys pan, plus and minus zoom, and 0 shows the whole table."), -1);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_caches), NULL);

  sand_map_init_pointer (self);
  sand_map_init_navigation (self);
}

GtkWidget *
sand_map_new (void)
{
  return g_object_new (SAND_TYPE_MAP, NULL);
}

SandView *
sand_map_get_view (SandMap *self)
{
  return self->view;
}

static void
take_view (SandMap *self, SandView *view, SandScene *scene, SandTileLayer *tile_layer)
{
  drop_view (self);
  if (view != NULL)
    {
      self->view = g_object_ref (view);
      g_signal_connect_swapped (view, "stepped", G_CALLBACK (on_stepped), self);
    }
  if (view != NULL && sand_view_get_board (view) != NULL)
    {
      self->scene = scene != NULL ? scene : sand_scene_new (view);
      self->tile_layer = tile_layer != NULL ? tile_layer : sand_tile_layer_new (self->scene);
      self->camera.table = sand_scene_get_bounds (self->scene);
      sand_camera_fit (&self->camera);
    }

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEW]);
}

void
sand_map_set_view (SandMap *self, SandView *view)
{
  if (self->view == view)
    return;

  take_view (self, view, NULL, NULL);
  if (self->tile_layer != NULL)
    sand_tile_layer_sketch (self->tile_layer);
}

SandScene *
sand_map_replace_view (SandMap *self, SandView *view, SandScene *scene)
{
  SandScene *former = g_steal_pointer (&self->scene);
  g_autoptr (GArray) differences = NULL;
  SandCamera camera = self->camera;
  gboolean first = self->view == NULL;

  if (scene == NULL && sand_view_get_board (view) != NULL)
    scene = sand_scene_new (view);
  if (scene != NULL)
    sand_scene_digest (scene);
  if (scene != NULL && former != NULL && (differences = sand_scene_dup_differences (former, scene)) != NULL)
    sand_tile_layer_set_scene (self->tile_layer, scene, differences);

  take_view (self, view, scene, differences != NULL ? g_steal_pointer (&self->tile_layer) : NULL);
  if (first && self->tile_layer != NULL)
    sand_tile_layer_sketch (self->tile_layer);
  camera.table = self->camera.table;
  if (!camera.fitted)
    self->camera = camera;
  return former;
}

gboolean
sand_map_is_dragging (SandMap *self)
{
  return self->drag.mode != SAND_DRAG_NONE;
}

void
sand_map_set_read_only (SandMap *self, gboolean read_only)
{
  if (self->read_only == !!read_only)
    return;

  self->read_only = !!read_only;
  sand_map_cancel_drag (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READ_ONLY]);
}

gboolean
sand_map_get_measuring (SandMap *self)
{
  return self->measuring;
}

void
sand_map_set_measuring (SandMap *self, gboolean measuring)
{
  if (self->measuring == !!measuring)
    return;

  self->measuring = !!measuring;
  self->ruler_laid = FALSE;
  sand_map_cancel_drag (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MEASURING]);
}

GPtrArray *
sand_map_get_selection (SandMap *self)
{
  return self->selection;
}

void
sand_map_set_selection (SandMap *self, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) old = self->selection;

  self->selection = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; pieces != NULL && i < pieces->len; i++)
    g_ptr_array_add (self->selection, g_object_ref (g_ptr_array_index (pieces, i)));

  if (self->scene != NULL && self->selection->len == 1)
    {
      g_autoptr (GArray) changed = sand_scene_raise (self->scene, self->selection->pdata[0]);

      redraw (self, changed);
    }
  g_clear_object (&self->drag.drag_image);
  sand_map_insist_on_names (self);
  sand_map_forget_grid_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
begin_picking (SandMap *self, SandPickMode mode, SandPiece *actor, GPtrArray *candidates)
{
  self->pick_mode = mode;
  g_set_object (&self->picker, actor);
  g_hash_table_remove_all (self->candidates);
  for (guint i = 0; candidates != NULL && i < candidates->len; i++)
    g_hash_table_add (self->candidates, g_object_ref (g_ptr_array_index (candidates, i)));

  sand_map_insist_on_names (self);
  if (mode != SAND_PICK_NOTHING)
    sand_map_set_measuring (self, FALSE);
  sand_map_update_hover (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_pick_piece (SandMap *self, SandPiece *actor, GPtrArray *candidates)
{
  begin_picking (self, SAND_PICK_PIECE, actor, candidates);
}

void
sand_map_pick_point (SandMap *self, SandPiece *actor)
{
  begin_picking (self, SAND_PICK_POINT, actor, NULL);
}

void
sand_map_stop_picking (SandMap *self)
{
  begin_picking (self, SAND_PICK_NOTHING, NULL, NULL);
}

void
sand_map_set_aim (SandMap *self, SandPiece *actor, SandPiece *target)
{
  g_set_object (&self->aim_from, actor);
  /* A target that was named outranks whatever the pointer happens to rest on. */
  if (g_set_object (&self->aim_at, target) && target != NULL)
    g_clear_object (&self->hovered);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_map_set_ranges (SandMap *self, SandReach ranges)
{
  self->ranges = ranges;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
sand_map_is_drawn (SandMap *self)
{
  return self->names != NULL && self->tick == 0;
}
