/* The editor's map, and what is drawn over it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-backdrop.h"
#include "sand-map-editor-private.h"
#include "sand-slow-release.h"
#include "sand-texture.h"

/* Of the corner or the place that the keys are moving. */
#define KEYED_COLOUR 0xff7800

enum
{
  PROP_TOOL = 1,
  PROP_SIDE,
  PROP_HINT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SandMapEditor, sand_map_editor, ADW_TYPE_BIN)

SandMap *
sand_map_editor_get_map (SandMapEditor *self)
{
  return self->map;
}

/* Following the document */

static void
on_selection_changed (SandMapEditor *self, gboolean from_text)
{
  GPtrArray *pieces = sand_document_get_selection (self->document);

  sand_map_set_selection (self->map, pieces);
  if (from_text && pieces->len > 0)
    sand_map_reveal (self->map, pieces->pdata[0]);
  /* A shape that is half drawn outlasts a reading, and so does one that has edits on their way. */
  if (self->tool == SAND_TOOL_SELECT
      && (self->n_reshapings == 0 || !sand_map_editor_holds_selected_shape (self)))
    sand_map_editor_reset (self);
}

/* The pieces stand aside while the picture under them is traced or measured. */
static gboolean
is_tracing (SandMapEditor *self)
{
  SandView *view = sand_map_get_view (self->map);

  return self->tool != SAND_TOOL_SELECT && self->tool != SAND_TOOL_PIECE && view != NULL
         && sand_backdrop_get (sand_view_get_game (view)) != NULL;
}

/* Takes @scene, which may be NULL. */
static void
show_view (SandMapEditor *self, SandView *view, SandScene *scene)
{
  if (is_tracing (self) && sand_view_get_board (view) != NULL)
    {
      g_clear_pointer (&scene, sand_release_scene);
      scene = sand_scene_new_bare (view);
    }
  sand_release_scene (sand_map_replace_view (self->map, view, scene));
}

static void
on_read (SandMapEditor *self)
{
  SandGame *game = sand_document_get_game (self->document);
  g_autoptr (SandScene) scene = sand_document_steal_scene (self->document);
  g_autoptr (SandView) view = NULL;

  if (game == NULL || (sand_document_is_broken (self->document) && sand_map_get_view (self->map) != NULL))
    return;
  view = scene != NULL ? g_object_ref (sand_scene_get_view (scene)) : sand_view_new_for_umpire (game);
  show_view (self, view, g_steal_pointer (&scene));
  g_clear_pointer (&self->ghosts, sand_ghosts_free);
  self->ghosts = sand_ghosts_new (sand_document_get_parsed (self->document));
  self->redrawing = sand_game_get_board (game) != NULL;
  if (self->side == NULL || sand_game_lookup_side (game, self->side) == NULL)
    g_object_set (self, "side", sand_get_id (sand_game_get_side (game, 0)), NULL);
  on_selection_changed (self, FALSE);
}

static void
on_map_selection_changed (SandMapEditor *self)
{
  sand_document_select (self->document, sand_map_get_selection (self->map), -1);
}

/* The pieces may be on their way somewhere already, so the drag is kept as where the first was dropped. */
static void
drop_pieces (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer data)
{
  const SandPoint *to = data;
  SandBox from;

  if (selection->len == 0)
    return;
  sand_piece_get_box (selection->pdata[0], &from);
  if (selection->len == 1 && !sand_has (selection->pdata[0], KEY_AREA))
    sand_scenario_edit_drop (edit, selection->pdata[0], *to);
  else
    sand_scenario_edit_shift (edit, selection, (SandPoint){ to->x - from.centre.x, to->y - from.centre.y });
}

static void
on_pieces_dragged (SandMapEditor *self, GPtrArray *pieces, double dx, double dy)
{
  GPtrArray *selection = sand_document_get_selection (self->document);
  SandPoint to, seat;
  SandBox from;

  sand_piece_get_box (selection->pdata[0], &from);
  if (selection->len == 1 && sand_piece_get_carrier (selection->pdata[0]) != NULL
      && sand_map_locate (self->map, selection->pdata[0], &seat.x, &seat.y))
    from.centre = sand_map_to_table (self->map, seat.x, seat.y);
  to = (SandPoint){ from.centre.x + dx, from.centre.y + dy };
  sand_document_edit (self->document,
                      (SandEditRequest){ .make = drop_pieces, NULL, g_memdup2 (&to, sizeof to), g_free });
}

static void
face_pieces (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer facing)
{
  sand_scenario_edit_set_pieces (edit, selection, "facing", facing);
}

static void
on_piece_activated (GtkWidget *map)
{
  gtk_widget_activate_action (map, "editor.select-formation", NULL);
}

static void
on_piece_turned (SandMapEditor *self, SandPiece *piece, double facing)
{
  sand_document_edit (self->document, (SandEditRequest){ .make = face_pieces,
                                                         NULL,
                                                         sand_value_new_number (facing),
                                                         (GDestroyNotify) sand_value_unref });
}

static gboolean
is_dragging (SandMapEditor *self)
{
  return self->grip != SAND_GRIP_NONE || sand_map_is_dragging (self->map);
}

void
sand_map_editor_set_document (SandMapEditor *self, SandDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "is-held", G_CALLBACK (is_dragging), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "read", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  on_read (self);
}

/* Drawing */

static void
snapshot_dot (GtkSnapshot *snapshot, SandPoint at, double radius, SandColour colour)
{
  graphene_rect_t square =
    sand_bounds_to_rect (sand_bounds_grow ((SandBounds){ at.x, at.y, at.x, at.y }, radius));
  GdkRGBA rgba = sand_colour_to_rgba (colour, 1);
  GskRoundedRect disc;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&disc, &square, (float) radius));
  gtk_snapshot_append_color (snapshot, &rgba, &square);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_shape (SandMapEditor *self, GtkSnapshot *snapshot)
{
  guint count = self->points->len,
        n_sides = self->closed && self->tool == SAND_TOOL_SELECT ? count : count - 1;
  gboolean freehand = self->grip == SAND_GRIP_TOOL && self->dragged;

  for (guint i = 0; i < n_sides; i++)
    sand_overlay_strokes_line (self->strokes, snapshot, SAND_STROKE_CANDIDATE,
                               sand_map_editor_locate (self, i, 0), sand_map_editor_locate (self, i, 1));
  if (self->tool != SAND_TOOL_SELECT && !sand_map_editor_wants_distance (self))
    sand_overlay_strokes_line (self->strokes, snapshot, SAND_STROKE_RULER,
                               sand_map_editor_locate (self, count - 1, 0), self->pointer);
  for (guint i = 0; i < count && !freehand; i++)
    {
      snapshot_dot (snapshot, sand_map_editor_locate (self, i, 0), 6.5, SAND_INK);
      snapshot_dot (snapshot, sand_map_editor_locate (self, i, 0), 4.5,
                    (int) i == self->picked ? KEYED_COLOUR : SAND_WHITE);
      if (self->tool == SAND_TOOL_SELECT && i < n_sides)
        snapshot_dot (snapshot, sand_map_editor_locate (self, i, 0.5), 3.5, SAND_INK);
    }
}

static void
snapshot_squares (SandMapEditor *self, GtkSnapshot *snapshot)
{
  double side = sand_map_from_table (self->map, (SandPoint){ 1, 0 }).x
                - sand_map_from_table (self->map, (SandPoint){ 0, 0 }).x;

  for (guint i = 0; i < self->points->len; i++)
    if (sand_board_has_hexes (get_board (self)))
      snapshot_dot (snapshot, sand_map_editor_locate (self, i, 0), side * 0.3, KEYED_COLOUR);
    else
      sand_overlay_strokes_tint (snapshot, SAND_STROKE_CANDIDATE,
                                 &(SandBox){ sand_map_editor_locate (self, i, 0), side, side, 0 }, 0.6);
}

static void
sand_map_editor_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandMapEditor *self = SAND_MAP_EDITOR (widget);
  GtkSnapshot *inner = gtk_snapshot_new ();
  GskRenderNode *node;

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->map), inner);
  node = gtk_snapshot_free_to_node (inner);
  self->redrawing &= self->last_whole != NULL && !sand_map_is_drawn (self->map);
  if (!self->redrawing)
    {
      g_clear_pointer (&self->last_whole, gsk_render_node_unref);
      self->last_whole = g_steal_pointer (&node);
    }
  g_clear_pointer (&node, gsk_render_node_unref);
  if (self->last_whole == NULL)
    return;

  gtk_snapshot_append_node (snapshot, self->last_whole);
  if (self->strokes == NULL)
    self->strokes = sand_overlay_strokes_new (gtk_widget_get_scale_factor (widget));
  if (self->ghosts != NULL && !is_tracing (self))
    sand_ghosts_snapshot (self->ghosts, snapshot, self->map, self->strokes);
  if (self->tool == SAND_TOOL_SQUARE)
    snapshot_squares (self, snapshot);
  else if (self->points->len > 0)
    snapshot_shape (self, snapshot);
  if (self->keyed && self->tool != SAND_TOOL_SELECT)
    {
      snapshot_dot (snapshot, self->pointer, 6.5, SAND_INK);
      snapshot_dot (snapshot, self->pointer, 4.5, KEYED_COLOUR);
    }
}

/* Properties */

static const char *
get_hint (SandMapEditor *self)
{
  if (self->keyed && self->tool == SAND_TOOL_TERRAIN)
    return _ ("Press Space at each corner, and then Enter.");
  if (self->keyed && self->tool == SAND_TOOL_SQUARE)
    return _ ("Space paints a cell. Hold Shift to paint as you move.");
  if (self->keyed && self->tool == SAND_TOOL_PIECE)
    return _ ("Press Space to place it.");

  switch (self->tool)
    {
    case SAND_TOOL_PIECE:
      return _ ("Click to place it. Hold Shift to place several.");
    case SAND_TOOL_TERRAIN:
      return _ (
        "Drag to draw it, or click each corner. Click the last again to end, or the first to close it.");
    case SAND_TOOL_SQUARE:
      return _ ("Drag to paint. Hold Shift for a rectangle.");
    case SAND_TOOL_SCALE:
      if (sand_board_is_grid (get_board (self)))
        return sand_map_editor_wants_distance (self)
                 ? _ ("What is the second one’s reference?")
                 : _ ("Click the picture’s top left cell, then a far one.");
      return sand_map_editor_wants_distance (self)
               ? _ ("How far apart are they on the table?")
               : _ ("Click two points on the picture that are a known distance apart.");
    default:
      return NULL;
    }
}

static void
set_tool (SandMapEditor *self, const char *name)
{
  static const char *const prefixes[] = { [SAND_TOOL_PIECE] = "piece:",
                                          [SAND_TOOL_TERRAIN] = "terrain:",
                                          [SAND_TOOL_SQUARE] = "square:",
                                          [SAND_TOOL_SCALE] = "scale" };
  g_autofree char *old = self->tool_name;
  gboolean was_tracing = is_tracing (self);

  self->tool_name = g_strdup (name);
  self->tool = SAND_TOOL_SELECT;
  for (SandTool tool = SAND_TOOL_PIECE; tool < G_N_ELEMENTS (prefixes); tool++)
    if (g_str_has_prefix (name, prefixes[tool]))
      {
        self->tool = tool;
        self->variety = self->tool_name + strlen (prefixes[tool]);
      }
  if (is_tracing (self) != was_tracing)
    {
      g_autoptr (SandView) view = g_object_ref (sand_map_get_view (self->map));

      show_view (self, view, NULL);
      sand_map_set_selection (self->map, sand_document_get_selection (self->document));
    }
  self->keyed = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->tool != SAND_TOOL_SELECT ? "crosshair" : NULL);
  if (self->tool != SAND_TOOL_SELECT)
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  sand_map_editor_reset (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT]);

  /* With no map there is nowhere to click, so the piece is added at once. */
  if (self->tool == SAND_TOOL_PIECE && sand_game_get_board (sand_document_get_game (self->document)) == NULL)
    {
      g_array_append_vals (self->points, &(SandPoint){ 0, 0 }, 1);
      sand_map_editor_commit (self);
      g_object_set (self, "tool", "select", NULL);
    }
}

static void
sand_map_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SandMapEditor *self = SAND_MAP_EDITOR (object);

  g_value_set_string (value, id == PROP_TOOL      ? self->tool_name
                             : id == PROP_HINT    ? get_hint (self)
                             : self->side != NULL ? self->side
                                                  : "");
}

static void
sand_map_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SandMapEditor *self = SAND_MAP_EDITOR (object);

  if (id == PROP_TOOL)
    set_tool (self, g_value_get_string (value));
  else
    {
      g_free (self->side);
      self->side = g_value_dup_string (value);
    }
}

static void
sand_map_editor_finalize (GObject *object)
{
  SandMapEditor *self = SAND_MAP_EDITOR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->ghosts, sand_ghosts_free);
  g_clear_pointer (&self->strokes, sand_overlay_strokes_free);
  g_clear_pointer (&self->last_whole, gsk_render_node_unref);
  g_array_unref (self->points);
  g_free (self->shape_path);
  g_free (self->tool_name);
  g_free (self->side);
  G_OBJECT_CLASS (sand_map_editor_parent_class)->finalize (object);
}

static void
sand_map_editor_class_init (SandMapEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sand_map_editor_finalize;
  object_class->get_property = sand_map_editor_get_property;
  object_class->set_property = sand_map_editor_set_property;
  GTK_WIDGET_CLASS (klass)->snapshot = sand_map_editor_snapshot;

  properties[PROP_TOOL] =
    g_param_spec_string ("tool", NULL, NULL, "select", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_SIDE] =
    g_param_spec_string ("side", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_HINT] =
    g_param_spec_string ("hint", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sand_map_editor_init (SandMapEditor *self)
{
  self->points = g_array_new (FALSE, FALSE, sizeof (SandPoint));
  self->tool_name = g_strdup ("select");
  self->picked = -1;
  self->map = SAND_MAP (sand_map_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->map));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (self->map, "selection-changed", G_CALLBACK (on_map_selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->map, "pieces-dragged", G_CALLBACK (on_pieces_dragged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self->map, "piece-activated", G_CALLBACK (on_piece_activated), NULL);
  g_signal_connect_object (self->map, "piece-turned", G_CALLBACK (on_piece_turned), self, G_CONNECT_SWAPPED);
  sand_map_editor_init_controllers (self);
}
