/* The editor's palette.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-editor-palette.h"

#include "sand-country-art.h"
#include "sand-render.h"
#include "sand-texture.h"
#include "sand-widgets.h"

#define CHIP_WIDTH 45
#define CHIP_HEIGHT 30

struct _SandEditorPalette
{
  GtkBox parent_instance;

  GtkStack *stack;
  GtkFlowBox *pieces, *terrain, *squares;
  GtkBox *sides;

  SandDocument *document;
  SandMapEditor *board;
  char *contents; /* all that decides the chips */
};

G_DEFINE_FINAL_TYPE (SandEditorPalette, sand_editor_palette, GTK_TYPE_BOX)

/* A chip is dragged as the pointer's own picture. Nothing leaves the window, so the desktop has no part in
 * it. */
static void
on_dragged (GtkGestureDrag *gesture, double dx, double dy, GdkCursor *cursor)
{
  GtkWidget *chip = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));

  if (gtk_widget_get_cursor (chip) == NULL && gtk_drag_check_threshold (chip, 0, 0, (int) dx, (int) dy))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor (chip, cursor);
    }
}

static void
on_drag_ended (GtkGestureDrag *gesture, double dx, double dy, SandEditorPalette *self)
{
  GtkWidget *chip = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
  g_autofree char *tool =
    g_variant_dup_string (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (chip)), NULL);
  graphene_point_t at;
  double x, y;

  if (gtk_widget_get_cursor (chip) == NULL)
    return;
  gtk_widget_set_cursor (chip, NULL);
  if (gtk_gesture_drag_get_start_point (gesture, &x, &y)
      && gtk_widget_compute_point (chip, GTK_WIDGET (self->board),
                                   &GRAPHENE_POINT_INIT ((float) (x + dx), (float) (y + dy)), &at))
    sand_map_editor_drop (self->board, tool, at.x, at.y);
}

static void
make_draggable (SandEditorPalette *self, GtkWidget *chip, GdkTexture *texture)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GdkCursor *cursor = gdk_cursor_new_from_texture (texture, gdk_texture_get_width (texture) / 2,
                                                   gdk_texture_get_height (texture) / 2, NULL);

  g_object_set_data_full (G_OBJECT (drag), "cursor", cursor, g_object_unref);
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), cursor);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  gtk_widget_add_controller (chip, drag);
}

/* Takes @tool, and draws @piece or else all of @example. */
static void
add_chip (SandEditorPalette *self,
          GtkFlowBox *shelf,
          const char *label,
          char *tool,
          SandGame *example,
          SandPiece *piece)
{
  cairo_t *cr = sand_texture_begin (CHIP_WIDTH, CHIP_HEIGHT, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  g_autoptr (SandView) view = sand_view_new_for_umpire (example);
  g_autoptr (GdkTexture) texture = NULL;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2), *picture, *chip;

  if (piece != NULL)
    sand_render_badge (cr, view, piece, CHIP_WIDTH, CHIP_HEIGHT);
  else
    sand_render_thumbnail (cr, view, CHIP_WIDTH, CHIP_HEIGHT);
  texture = sand_texture_end (cr);
  picture = g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "halign", GTK_ALIGN_CENTER, "overflow",
                          GTK_OVERFLOW_HIDDEN, "height-request", CHIP_HEIGHT, "width-request", CHIP_WIDTH,
                          "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (ADW_TYPE_CLAMP, "child", picture, "maximum-size", CHIP_WIDTH, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", label, "wrap", TRUE,
                                               "max-width-chars", 8, "justify", GTK_JUSTIFY_CENTER, NULL));
  chip = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                       g_variant_new_take_string (tool), "action-name", "editor.tool", NULL);
  sand_widget_set_name (chip, label);
  make_draggable (self, chip, texture);
  sand_flow_box_add (shelf, chip);
}

/* Takes @value. */
static void
store (SandAnyEntity entity, const char *name, SandValue *value)
{
  sand_entity_store (entity.base, sand_kind_find (sand_get_kind (entity), name), value);
}

/* The rules and figures of @game, with a bare map in its style. */
static SandGame *
new_example (SandGame *game)
{
  SandGame *example = sand_game_new (sand_game_get_schema (game), 0);
  SandEntity *figures = sand_game_get_entity (game, SAND_SCOPE_FIGURES);

  for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (figures)); slot++)
    if (sand_entity_get_slot (figures, slot) != NULL)
      sand_entity_store (sand_game_get_entity (example, SAND_SCOPE_FIGURES), slot,
                         sand_value_ref (sand_entity_get_slot (figures, slot)));
  store (sand_game_get_entity (example, SAND_SCOPE_MAP), "style",
         sand_dup (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_STYLE));
  return example;
}

static void
add_pieces (SandEditorPalette *self, SandGame *game, SandSide *side)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));
  g_autoptr (SandGame) example = new_example (game);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);

  store (sand_game_add_side (example, "side"), "colour", sand_value_new_text (sand_side_get_colour (side)));
  for (guint i = 0; i < kinds->len; i++)
    {
      SandPiece *piece = sand_game_add_piece (example, kinds->pdata[i], sand_kind_get_name (kinds->pdata[i]));

      if (sand_kind_takes_sides (kinds->pdata[i]))
        store (piece, "side", sand_value_new_text ("side"));
    }
  sand_game_start (example, NULL, problems);
  for (guint i = 0; i < kinds->len; i++)
    {
      const SandKindInfo *info = sand_kind_get_info (kinds->pdata[i]);

      add_chip (self, self->pieces, _ (info->label), g_strconcat ("piece:", info->name, NULL), example,
                sand_game_lookup_piece (example, info->name));
    }
}

static void
add_terrain (SandEditorPalette *self, SandGame *game, const SandChoice *choice)
{
  SandTerrainKind kind = sand_schema_find_terrain_kind (sand_game_get_schema (game), choice->name);
  g_autoptr (SandGame) example = new_example (game);
  g_autoptr (GArray) points = sand_terrain_dup_example (kind, (SandPoint){ 6, 4 }, 5);
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) record = sand_node_new_mapping ();
  SandNode *corners =
    sand_node_insert (record, sand_terrain_kind_is_line (kind) ? "path" : "area", sand_node_new_sequence ());
  SandEntity *map = sand_game_get_entity (example, SAND_SCOPE_MAP);

  sand_node_insert (record, "kind", sand_node_new_text (choice->name));
  for (guint i = 0; i < points->len; i++)
    {
      g_autoptr (SandValue) point = sand_value_new_point (g_array_index (points, SandPoint, i));

      sand_node_append (corners, sand_value_to_node (point));
    }
  store (map, "size", sand_value_new_point ((SandPoint){ 12, 8 }));
  store (map, "terrain", sand_property_read (sand_find_property (map, KEY_TERRAIN), record, NULL, problems));
  add_chip (self, self->terrain, _ (choice->label), g_strconcat ("terrain:", choice->name, NULL), example,
            NULL);
}

static void
add_ground (SandEditorPalette *self, SandGame *game, const SandGround *ground)
{
  const SandBoard *board = sand_game_get_board (game);
  g_autoptr (SandGame) example = new_example (game);
  char cells[] = "???\n???\n";

  if (sand_board_is_country (board))
    strcpy (cells, "?");
  store (sand_game_get_entity (example, SAND_SCOPE_MAP), sand_board_has_hexes (board) ? "hexes" : "squares",
         sand_value_new_text (g_strdelimit (cells, "?", ground->letter)));
  add_chip (self, self->squares, _ (ground->name), g_strdup_printf ("square:%c", ground->letter), example,
            NULL);
}

static void
add_side (SandEditorPalette *self, SandSide *side)
{
  GtkWidget *label = sand_caption_new (sand_get_name (side), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "action-target",
                                    g_variant_new_string (sand_get_id (side)), "action-name", "editor.side",
                                    "tooltip-text", _ ("The side that new pieces join"), NULL);

  gtk_label_set_width_chars (GTK_LABEL (label), 5);
  gtk_label_set_max_width_chars (GTK_LABEL (label), 24);
  gtk_widget_add_css_class (button, "small");
  sand_widget_set_name (button, sand_get_name (side));
  gtk_box_append (self->sides, button);
}

static void
clear_shelf (GtkFlowBox *shelf)
{
  while (gtk_flow_box_get_child_at_index (shelf, 0) != NULL)
    gtk_flow_box_remove (shelf, GTK_WIDGET (gtk_flow_box_get_child_at_index (shelf, 0)));
}

static char *
dup_contents (SandGame *game)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));
  GString *contents = g_string_new (NULL);

  if (sand_game_get_board (game) != NULL)
    g_string_printf (contents, "%d %d", sand_board_get_shape (sand_game_get_board (game)),
                     sand_board_get_style (sand_game_get_board (game)));
  for (guint i = 0;
       sand_units_are_squares (game) && i < sand_board_get_legend (sand_game_get_board (game))->n_grounds;
       i++)
    {
      const SandGround *ground = &sand_board_get_legend (sand_game_get_board (game))->grounds[i];

      g_string_append_printf (contents, " %s %d %d %s", ground->name, ground->letter, ground->scenery,
                              ground->colour != NULL ? ground->colour : "");
    }
  for (const SandChoice *choice = sand_schema_get_terrain_choices (sand_game_get_schema (game));
       choice->name != NULL; choice++)
    g_string_append_printf (contents, " %s %s %d", choice->name, choice->label,
                            sand_schema_find_terrain_kind (sand_game_get_schema (game), choice->name));
  for (guint i = 0; i < kinds->len; i++)
    g_string_append_printf (contents, " %s %d", sand_kind_get_name (kinds->pdata[i]),
                            sand_kind_get_info (kinds->pdata[i])->symbol);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    g_string_append_printf (contents, " %s %s %s", sand_get_id (sand_game_get_side (game, i)),
                            sand_get_name (sand_game_get_side (game, i)),
                            sand_side_get_colour (sand_game_get_side (game, i)));
  return g_string_free (contents, FALSE);
}

static void
show_pieces (SandEditorPalette *self)
{
  SandGame *game = sand_document_get_game (self->document);
  g_autofree char *side = NULL;

  g_object_get (self->board, "side", &side, NULL);
  clear_shelf (self->pieces);
  if (game != NULL && sand_game_lookup_side (game, side) != NULL)
    add_pieces (self, game, sand_game_lookup_side (game, side));
}

static void
on_read (SandEditorPalette *self)
{
  SandGame *game = sand_document_get_game (self->document);
  const SandBoard *board = game != NULL ? sand_game_get_board (game) : NULL;
  gboolean grid = board != NULL && sand_board_is_grid (board),
           table = board != NULL && (!grid || sand_board_is_country (board));
  g_autofree char *old = self->contents;

  self->contents = game != NULL ? dup_contents (game) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), game != NULL);
  if (game == NULL || g_strcmp0 (old, self->contents) == 0)
    return;

  show_pieces (self);
  clear_shelf (self->terrain);
  clear_shelf (self->squares);
  sand_box_clear (self->sides);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    add_side (self, sand_game_get_side (game, i));
  /* On a grid, the rule set's own terrain is painted by the cell. */
  for (const SandChoice *choice = grid ? sand_terrain_kinds
                                       : sand_schema_get_terrain_choices (sand_game_get_schema (game));
       table && choice->name != NULL; choice++)
    add_terrain (self, game, choice);
  for (guint i = 0; grid && i < sand_board_get_legend (board)->n_grounds; i++)
    if (sand_board_get_legend (board)->grounds[i].letter != '\0')
      add_ground (self, game, &sand_board_get_legend (board)->grounds[i]);

  gtk_stack_page_set_title (
    gtk_stack_get_page (self->stack, gtk_stack_get_child_by_name (self->stack, "squares")),
    sand_board_has_hexes (board) ? _ ("Hexes") : _ ("Squares"));
  gtk_stack_page_set_visible (
    gtk_stack_get_page (self->stack, gtk_stack_get_child_by_name (self->stack, "terrain")), table);
  gtk_stack_page_set_visible (
    gtk_stack_get_page (self->stack, gtk_stack_get_child_by_name (self->stack, "squares")), grid);
}

/* A tool whose chip is out of sight would still be in the hand. */
static void
put_tool_down (SandMapEditor *board)
{
  g_object_set (board, "tool", "select", NULL);
}

void
sand_editor_palette_set_document (SandEditorPalette *self, SandDocument *document, SandMapEditor *board)
{
  self->document = g_object_ref (document);
  self->board = board;
  g_signal_connect_object (document, "read", G_CALLBACK (on_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::side", G_CALLBACK (show_pieces), self, G_CONNECT_SWAPPED);
  on_read (self);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (put_tool_down), board,
                           G_CONNECT_SWAPPED);
}

static void
sand_editor_palette_finalize (GObject *object)
{
  g_clear_object (&SAND_EDITOR_PALETTE (object)->document);
  g_free (SAND_EDITOR_PALETTE (object)->contents);
  G_OBJECT_CLASS (sand_editor_palette_parent_class)->finalize (object);
}

static void
sand_editor_palette_class_init (SandEditorPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_editor_palette_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/editor-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, SandEditorPalette, stack);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPalette, pieces);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPalette, terrain);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPalette, squares);
  gtk_widget_class_bind_template_child (widget_class, SandEditorPalette, sides);
}

static void
sand_editor_palette_init (SandEditorPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
