/* What the forms beside the map, and those of the story and the rules, list.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-backdrop.h"
#include "sand-country-art.h"
#include "sand-form.h"
#include "sand-piece-picture.h"
#include "sand-rules-title.h"
#include "sand-yaml-writer.h"

#define NEW_GRID_COLUMNS 20
#define NEW_GRID_ROWS 14

/* That are listed by name beside the map. */
#define MOST_UNPLACED 40

/* The values by which one game or another says how long it lasts. */
#define LENGTH "last-turn last-week packs cards-left"

/* Which of an entity's properties to list. */
typedef enum
{
  MAJOR = 1 << 0,
  MINOR = 1 << 1
} Rank;

static gpointer
get_entity (SandDocument *document, SandScope scope)
{
  return sand_game_get_entity (sand_document_get_game (document), scope);
}

static void
add_property (SandForm *form, SandDocument *document, SandAnyEntity entity, const SandProperty *property)
{
  g_autofree char *path =
    SAND_IS_PIECE (entity.base)
      ? NULL
      : sand_parsed_scenario_dup_path (sand_document_get_parsed (document), entity, property->name);
  g_autoptr (SandValue) value = sand_dup (entity, sand_key_named (property->name));

  sand_form_add_row (form, property, path, value);
}

static void
add_named (SandForm *form, SandDocument *document, SandAnyEntity entity, const char *names)
{
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    add_property (form, document, entity, sand_find_property (entity, sand_key_named (list[i])));
}

/* Much that seldom changes in play, such as a wagon's type, is what an author comes to set. */
static Rank
get_rank (SandAnyEntity entity, const SandProperty *property)
{
  gboolean passing = property->type == SAND_VALUE_BOOLEAN
                     || (property->type == SAND_VALUE_PIECE && sand_kind_takes_sides (sand_get_kind (entity)))
                     || (property->type == SAND_VALUE_DISTANCE && property->initial == NULL);

  return property->flags & SAND_MINOR && (passing || !SAND_IS_PIECE (entity.base)) ? MINOR : MAJOR;
}

static void
add_others (SandForm *form, SandDocument *document, SandAnyEntity entity, Rank ranks, const char *but)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      gboolean has_own_place =
        property->type == SAND_VALUE_TREE || g_str_equal (property->name, "rule-set")
        || (sand_get_scope (entity) == SAND_SCOPE_SCENARIO && sand_property_is_list_of_records (property))
        || (SAND_IS_PIECE (entity.base)
            && (property == sand_kind_get_number_property (kind)
                || property == sand_kind_get_picture_property (kind)));

      if (!(property->flags & SAND_INTERNAL) && !sand_property_is_derived (property) && !has_own_place
          && !sand_words_include (but, property->name) && ranks & get_rank (entity, property))
        add_property (form, document, entity, property);
    }
}

static void
add_setter (SandForm *form, const char *label, const char *path, const char *yaml)
{
  sand_form_add_button (form, label, "editor.set", g_variant_new ("(ss)", path, yaml));
}

/* Beside the map */

/* A formation is better shown by one of its units than by its leader. */
static SandPiece *
find_typical (GPtrArray *pieces)
{
  for (guint i = 0; i < pieces->len; i++)
    if (sand_kind_get_info (sand_get_kind (pieces->pdata[i]))->symbol != SAND_SYMBOL_LEADER)
      return pieces->pdata[i];

  return pieces->pdata[0];
}

static void
fill_pieces (SandForm *form, SandDocument *document, GPtrArray *pieces)
{
  static const char common[] = "name side group at facing notes notes-for hidden-from area";
  SandPiece *piece = find_typical (pieces);
  g_autoptr (SandView) view = sand_view_new_for_umpire (sand_document_get_game (document));
  g_autofree char *count = sand_format (NP_ ("{n} Piece", "{n} Pieces"), pieces->len);
  g_autofree char *description =
    pieces->len == 1 ? sand_view_describe (view, piece)
                     : sand_format (N_ ("These are the values of {piece}. A change applies to all."), piece);

  sand_form_add_heading (form, pieces->len == 1 ? sand_get_name (piece) : count, NULL);
  sand_form_add_text (form, description, "dim-label");
  if (sand_has (piece, KEY_GROUP))
    sand_form_add_button (form, _ ("Select Group"), "editor.select-formation", NULL);
  sand_form_add_button (form, _ ("Duplicate"), "editor.duplicate", g_variant_new_int32 (1));
  sand_form_add_button (form, _ ("Ten More"), "editor.duplicate", g_variant_new_int32 (10));
  if (sand_game_get_board (sand_get_game (piece)) != NULL)
    sand_form_add_button (form, pieces->len > 1 ? _ ("Line Up") : _ ("Turn Right"),
                          pieces->len > 1 ? "editor.line-up" : "editor.turn",
                          pieces->len > 1 ? NULL : g_variant_new_int32 (90));
  if (sand_find_property (sand_document_get_game (document), KEY_TURN) != NULL)
    sand_form_add_button (form, _ ("Arrive Later"), "editor.hold-back", NULL);
  sand_form_add_button (form, _ ("Flag or Picture…"), "editor.choose-piece-picture", NULL);
  if (sand_piece_get_picture_id (piece) != NULL)
    sand_form_add_button (form, _ ("Remove Picture"), "editor.remove-piece-picture", NULL);
  sand_form_add_button (form, _ ("Delete"), "editor.delete", NULL);
  sand_form_add_damage (form, view, pieces->len == 1 ? piece : NULL);
  sand_form_add_heading (form, NULL, NULL);
  add_named (form, document, piece, pieces->len == 1 ? "name side group" : "side group");
  sand_form_add_seat (form, pieces);
  if (pieces->len == 1)
    add_property (form, document, piece, sand_kind_get_number_property (sand_get_kind (piece)));
  add_others (form, document, piece, MAJOR, common);
  add_named (form, document, piece, "hidden-from notes");

  if (sand_form_add_fold (form, _ ("More Details")))
    {
      add_named (form, document, piece, "at facing notes-for");
      add_others (form, document, piece, MINOR, common);
    }
}

static void
fill_terrain (SandForm *form, SandDocument *document, int index)
{
  SandEntity *map = get_entity (document, SAND_SCOPE_MAP);
  const SandTerrain *terrain =
    sand_board_get_terrain (sand_game_get_board (sand_document_get_game (document)), index);
  g_autofree char *path = g_strdup_printf ("map/terrain/#%d", index);
  const char *wanted = sand_terrain_kind_is_line (terrain->kind) ? "kind name id width"
                       : terrain->kind == SAND_TERRAIN_HILL      ? "kind name id levels"
                                                                 : "kind name id";

  sand_form_add_heading (form,
                         terrain->name != NULL     ? terrain->name
                         : terrain->ground != NULL ? terrain->ground->name
                                                   : _ (sand_terrain_kinds[terrain->kind].label),
                         path);
  sand_form_add_text (
    form,
    _ (
      "Drag a corner to reshape it, or a small dot to add one. Right-click a corner to remove it. With the keyboard, Space picks a corner and Shift+arrows move it."),
    "dim-label");
  for (const SandProperty *field = sand_find_property (map, KEY_TERRAIN)->item->fields; field->name != NULL;
       field++)
    if (sand_words_include (wanted, field->name))
      sand_form_add_field (form, field, path, sand_value_get_item (sand_get (map, KEY_TERRAIN), index));
}

static void
fill_scan (SandForm *form, SandDocument *document, const SandBackdrop *backdrop)
{
  const SandBoard *board = sand_game_get_board (sand_document_get_game (document));
  SandBounds picture = sand_backdrop_get_bounds (backdrop);
  SandPoint last =
    sand_grid_shape_find_place (sand_board_get_shape (board), (SandPoint){ picture.right, picture.bottom });
  g_autofree char *size = g_strdup_printf ("[%d, %d]", (int) CLAMP (last.x + 0.6, 1, SAND_MAX_GRID),
                                           (int) CLAMP (last.y + 0.6, 1, SAND_MAX_GRID));

  sand_form_add_button (form, _ ("Line Up"), "editor.tool", g_variant_new_string ("scale"));
  if (sand_board_is_country (board))
    add_setter (form, _ ("Fit the Grid"), "map/size", size);
  add_named (form, document, get_entity (document, SAND_SCOPE_MAP), "overlay");
}

/* It is all of the first of @grounds that has a letter. */
static void
offer_blank_grid (SandForm *form, const char *label, const char *path, const SandGround *grounds)
{
  g_autoptr (GString) yaml = g_string_new ("\"");

  while (grounds->letter == '\0')
    grounds++;
  for (int i = 1; i <= NEW_GRID_COLUMNS * NEW_GRID_ROWS; i++)
    g_string_append_printf (yaml, "\\x%02x%s", grounds->letter, i % NEW_GRID_COLUMNS == 0 ? "\\n" : "");
  add_setter (form, label, path, g_string_append_c (yaml, '"')->str);
}

/* Only a club's own rules have terrain of their own, and play on hexes. */
static void
offer_grids (SandForm *form, SandGame *game)
{
  SandLegend squares = sand_schema_get_legend (sand_game_get_schema (game), FALSE);
  SandLegend hexes = sand_schema_get_legend (sand_game_get_schema (game), TRUE);

  if (squares.grounds == hexes.grounds)
    offer_blank_grid (form, _ ("Add Squares"), "map/squares", squares.grounds);
  else
    add_setter (
      form, _ ("Add Squares"), "map/squares",
      "\"############\\n#..........#\\n#..........#\\n#..........#\\n#..........#\\n#..........#\\n#..........#\\n############\\n\"");
  if (sand_find_property (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), sand_key_named ("rule-set"))
      != NULL)
    offer_blank_grid (form, _ ("Add Hexes"), "map/hexes", hexes.grounds);
}

static void
fill_picture (SandForm *form, SandDocument *document)
{
  SandEntity *map = get_entity (document, SAND_SCOPE_MAP);
  const SandBackdrop *backdrop = sand_backdrop_get (sand_document_get_game (document));
  const SandBoard *board = sand_game_get_board (sand_document_get_game (document));
  gboolean has_picture = sand_has (map, KEY_PICTURE);

  sand_form_add_heading (form, _ ("Picture"), has_picture ? "map/picture" : NULL);
  sand_form_add_text (
    form,
    has_picture
      ? sand_value_get_text (sand_value_get_field (sand_get (map, KEY_PICTURE), FIELD_FILE))
      : _ ("Lay a photograph or a scanned map under the terrain. It travels inside the scenario’s file."),
    "dim-label");
  for (const SandProperty *field = sand_find_property (map, KEY_PICTURE)->fields + 1;
       has_picture && field->name != NULL; field++)
    sand_form_add_field (form, field, "map/picture", sand_get (map, KEY_PICTURE));
  sand_form_add_button (form, _ ("Choose Picture…"), "editor.choose-picture", NULL);
  if (backdrop != NULL && sand_board_is_grid (board))
    fill_scan (form, document, backdrop);
  else if (backdrop != NULL)
    {
      g_autofree char *size = g_strdup_printf ("[%.0f, %.0f]", sand_backdrop_get_bounds (backdrop).right,
                                               sand_backdrop_get_bounds (backdrop).bottom);

      sand_form_add_button (form, _ ("Set Scale"), "editor.tool", g_variant_new_string ("scale"));
      add_setter (form, _ ("Fit the Table"), "map/size", size);
    }
}

static void
add_piece_button (SandForm *form, SandPiece *piece)
{
  sand_form_add_button (form, sand_get_name (piece), "editor.select",
                        g_variant_new_string (sand_get_id (piece)));
}

void
sand_fill_forces (SandForm *form, SandDocument *document)
{
  SandGame *game = sand_document_get_game (document);

  sand_form_add_heading (form, _ ("No Map"), NULL);
  sand_form_add_text (form, _ ("The scenario can be played without one."), "dim-label");
  add_setter (form, _ ("Add a Table"), "map/size", "[72, 48]");
  offer_grids (form, game);
  for (guint i = 0; i <= sand_game_get_n_sides (game); i++)
    {
      SandSide *side = i < sand_game_get_n_sides (game) ? sand_game_get_side (game, i) : NULL;
      guint n_listed = 0;

      for (guint j = 0; j < sand_game_get_n_pieces (game); j++)
        {
          SandPiece *piece = sand_game_get_piece (game, j);

          if (sand_piece_get_side (piece) != side
              || sand_parsed_scenario_get_path (sand_document_get_parsed (document), piece) == NULL)
            continue;
          if (n_listed++ == 0)
            sand_form_add_heading (form, side != NULL ? sand_get_name (side) : _ ("On No Side"), NULL);
          add_piece_button (form, piece);
        }
    }
}

static void
fill_map (SandForm *form, SandDocument *document)
{
  SandGame *game = sand_document_get_game (document);
  SandEntity *map = get_entity (document, SAND_SCOPE_MAP);
  GPtrArray *unplaced = sand_parsed_scenario_get_unplaced (sand_document_get_parsed (document));

  if (sand_game_get_board (game) == NULL)
    {
      sand_form_add_heading (form, _ ("Pieces"), NULL);
      sand_form_add_text (
        form, _ ("Click a kind of piece below to add one. Click a name to change that piece."), "dim-label");
      return;
    }
  sand_form_add_heading (form, _ ("The Table"), NULL);
  sand_form_add_text (
    form, _ ("Drag pieces and terrain onto the map from below. Click anything to change it."), "dim-label");
  add_named (form, document, map,
             sand_has (map, KEY_HEXES)                            ? "size style stagger numbered-from"
             : sand_board_is_country (sand_game_get_board (game)) ? "size style numbered-from"
             : sand_has (map, KEY_SQUARES)                        ? "style numbered-from"
                                                                  : "size style");
  fill_picture (form, document);
  if (unplaced->len > 0)
    {
      g_autofree char *count =
        sand_format (NP_ ("{n} piece is not on the map.", "{n} pieces are not on the map."), unplaced->len);

      sand_form_add_heading (form, _ ("Off the Table"), NULL);
      sand_form_add_text (form, count, "dim-label");
      sand_form_add_button (form, _ ("Deploy"), "editor.deploy", NULL);
      sand_form_add_heading (form, NULL, NULL);
      for (guint i = 0; i < MIN (unplaced->len, MOST_UNPLACED); i++)
        add_piece_button (form, unplaced->pdata[i]);
    }
}

void
sand_fill_selection (SandForm *form, SandDocument *document)
{
  if (sand_document_get_selection (document)->len > 0)
    fill_pieces (form, document, sand_document_get_selection (document));
  else if (sand_document_get_terrain (document) >= 0)
    fill_terrain (form, document, sand_document_get_terrain (document));
  else
    fill_map (form, document);
}

/* Story and rules */

void
sand_fill_story (SandForm *form, SandDocument *document)
{
  SandGame *game = sand_document_get_game (document);

  sand_form_add_heading (form, _ ("The Scenario"), NULL);
  add_others (form, document, get_entity (document, SAND_SCOPE_SCENARIO), MAJOR | MINOR, "");
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      sand_form_add_heading (form, sand_get_name (side),
                             sand_parsed_scenario_get_path (sand_document_get_parsed (document), side));
      add_named (form, document, side, "name colour briefing briefing-for");
      add_others (form, document, side, MAJOR, "name colour briefing briefing-for holds");
    }
  sand_form_add_button (form, _ ("Add a Side"), "editor.add-side", NULL);
  sand_fill_seats (form, document);
}

static void
add_figures (SandForm *form, SandDocument *document, const SandTable *table)
{
  SandEntity *figures = get_entity (document, SAND_SCOPE_FIGURES);

  for (int row = 0; row < (int) MAX (sand_choices_count (table->rows), 1); row++)
    for (const SandProperty *column = table->columns; column->name != NULL; column++)
      {
        SandProperty cell = *sand_kind_get_property (
          sand_get_kind (figures), sand_schema_find_cell (sand_game_get_schema (sand_get_game (figures)),
                                                          table, row, sand_key_named (column->name)));
        g_autofree char *label =
          table->rows != NULL ? sand_format (N_ ("{row}: {column}"), &table->rows[row],
                                             sand_term (column->label != NULL ? column->label : column->name))
                              : NULL;

        cell.label = label != NULL ? label : cell.label;
        add_property (form, document, figures, &cell);
      }
}

static void
add_length (SandForm *form, SandDocument *document)
{
  g_auto (GStrv) names = g_strsplit (LENGTH, " ", -1);
  SandGame *game = sand_document_get_game (document);

  for (guint i = 0; names[i] != NULL; i++)
    if (sand_find_property (game, sand_key_named (names[i])) != NULL)
      add_named (form, document, game, names[i]);
}

void
sand_fill_rules (SandForm *form, SandDocument *document)
{
  SandGame *game = sand_document_get_game (document);
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));

  sand_form_add_heading (form, sand_game_get_rules_title (game), NULL);
  sand_form_add_text (form, sand_game_get_rules_credit (game), "dim-label");
  add_length (form, document);
  add_others (form, document, game, MAJOR, LENGTH);
  if (sand_form_add_fold (form, _ ("More Starting Values")))
    add_others (form, document, game, MINOR, LENGTH " over result winner");
  if (sand_kind_get_n_properties (sand_get_kind (get_entity (document, SAND_SCOPE_HOUSE_RULES))) > 0)
    {
      sand_form_add_heading (form, _ ("House Rules"), NULL);
      add_others (form, document, get_entity (document, SAND_SCOPE_HOUSE_RULES), MAJOR | MINOR, "");
    }
  if (tables->len > 0)
    sand_form_add_heading (form, _ ("The Figures"), NULL);
  for (guint i = 0; i < tables->len; i++)
    if (sand_form_add_fold (form, _ (((SandTable *) tables->pdata[i])->label)))
      add_figures (form, document, tables->pdata[i]);
}
