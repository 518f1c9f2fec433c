/* Editing a scenario's pieces.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-scenario-edit-private.h"

/* In inches: from the middle of a new region to its sides. */
#define REGION_REACH 4

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  return (int) sand_piece_get_index (*(SandPiece *const *) b)
         - (int) sand_piece_get_index (*(SandPiece *const *) a);
}

GPtrArray *
sand_scenario_edit_dup_written (SandScenarioEdit *self, GPtrArray *pieces)
{
  GPtrArray *written = g_ptr_array_new ();

  for (guint i = 0; i < pieces->len; i++)
    if (sand_parsed_scenario_get_path (self->parsed, pieces->pdata[i]) != NULL)
      g_ptr_array_add (written, pieces->pdata[i]);
  g_ptr_array_sort (written, compare_last_first);
  return written;
}

SandNode *
sand_scenario_edit_get_node (SandScenarioEdit *self, SandPiece *piece)
{
  return sand_parsed_scenario_lookup (self->parsed, sand_parsed_scenario_get_path (self->parsed, piece));
}

/* Takes @value. */
static void
put (SandScenarioEdit *self, SandPiece *piece, const char *name, SandNode *value)
{
  g_autofree char *path = sand_parsed_scenario_dup_path (self->parsed, piece, name);

  sand_yaml_editor_set (self->yaml_editor, path, value);
}

static void
set (SandScenarioEdit *self, SandPiece *piece, const char *name, SandValue *value)
{
  g_autofree char *path = sand_parsed_scenario_dup_path (self->parsed, piece, name);

  sand_scenario_edit_set (self, path, value);
}

void
sand_scenario_edit_set_pieces (SandScenarioEdit *self, GPtrArray *pieces, const char *name, SandValue *value)
{
  g_autoptr (GPtrArray) written = sand_scenario_edit_dup_written (self, pieces);

  for (guint i = 0; i < written->len; i++)
    if (sand_find_property (written->pdata[i], sand_key_named (name)) != NULL)
      set (self, written->pdata[i], name, value);
  sand_scenario_edit_follow_values (self, written, name, value);
}

gboolean
sand_scenario_edit_is_on_grid (SandScenarioEdit *self)
{
  return sand_game_get_board (self->game) != NULL && sand_board_is_grid (sand_game_get_board (self->game));
}

static gboolean
stands_alone (SandPiece *piece)
{
  return sand_has (piece, KEY_AT) && sand_piece_get_carrier (piece) == NULL
         && sand_piece_get_whole (piece) == NULL;
}

/* Adding */

gboolean
sand_kind_takes_sides (const SandKind *kind)
{
  SandSymbol symbol = sand_kind_get_info (kind)->symbol;

  return symbol < SAND_SYMBOL_SOURCE && symbol != SAND_SYMBOL_BUILDING && symbol != SAND_SYMBOL_TRACK_CUT
         && symbol != SAND_SYMBOL_CIVILIAN && symbol != SAND_SYMBOL_ITEM;
}

/* The path of the nearest list of parts that takes @kind, or NULL. */
static char *
dup_nearest_parts (SandScenarioEdit *self, const SandKind *kind, SandPoint at)
{
  double least = G_MAXDOUBLE;
  char *path = NULL;

  for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
    {
      SandPiece *piece = sand_game_get_piece (self->game, i);
      double distance = sand_point_distance (sand_get_point (piece, KEY_AT), at);

      for (guint slot = 0; distance < least && slot < sand_kind_get_n_properties (sand_get_kind (piece));
           slot++)
        {
          const SandProperty *property = sand_kind_get_property (sand_get_kind (piece), slot);

          if (property->link == NULL
              || !g_str_equal (property->item->kinds[0]->base.name, sand_kind_get_name (kind)))
            continue;
          g_free (path);
          path = sand_parsed_scenario_dup_path (self->parsed, piece, property->name);
          least = distance;
        }
    }
  return path;
}

void
sand_scenario_edit_insert_id (SandScenarioEdit *self, SandNode *node, const char *words)
{
  const char *id = sand_id_claim (sand_scenario_edit_get_ids (self), words);

  g_ptr_array_add (self->added, (gpointer) id);
  sand_node_insert (node, "id", sand_node_new_text (id));
}

static gboolean
is_door_in_wall (SandScenarioEdit *self, SandSymbol symbol, SandPoint at)
{
  SandSquareType square =
    sand_scenario_edit_is_on_grid (self)
      ? sand_board_get_square (sand_game_get_board (self->game), (int) lround (at.x), (int) lround (at.y))
      : SAND_GROUND_OPEN;

  return symbol >= SAND_SYMBOL_EXIT && symbol <= SAND_SYMBOL_SEALED_DOOR
         && (square == SAND_GROUND_SOLID || square == SAND_GROUND_RAMPART);
}

/* The building, boat or wagon at @point that a piece of @kind can be in, or the unit that it can be with.
 * @link receives the property that says so. */
static SandPiece *
find_carrier (SandScenarioEdit *self,
              const SandKind *kind,
              const char *side,
              SandPoint point,
              const char **link)
{
  for (guint slot = 0; !sand_scenario_edit_is_on_grid (self) && slot < sand_kind_get_n_properties (kind);
       slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (!(property->flags & SAND_CARRIER) || property->kinds == NULL)
        continue;
      *link = property->name;
      for (guint i = sand_game_get_n_pieces (self->game); i-- > 0;)
        {
          SandPiece *piece = sand_game_get_piece (self->game, i);
          const char *owner = sand_get_reference_id (piece, KEY_SIDE);
          SandBox box;

          if (sand_is_one_of (piece, property->kinds) && sand_piece_get_carrier (piece) == NULL
              && (owner == NULL || g_strcmp0 (owner, side) == 0) && sand_piece_get_box (piece, &box)
              && sand_box_contains (&box, point))
            return piece;
        }
    }
  return NULL;
}

void
sand_scenario_edit_add_piece (SandScenarioEdit *self, const SandKind *kind, const char *side, SandPoint at)
{
  g_autofree char *parts = dup_nearest_parts (self, kind, at);
  SandNode *node = sand_node_new_mapping ();
  const char *link;
  SandPiece *carrier = find_carrier (self, kind, side, at, &link);
  SandPoint corners[4];

  sand_scenario_edit_insert_id (self, node, sand_kind_get_name (kind));
  if (parts != NULL)
    {
      sand_scenario_edit_append (self, parts, node);
      return;
    }

  if (side != NULL && sand_kind_takes_sides (kind))
    sand_node_insert (node, "side", sand_node_new_text (side));
  sand_node_insert (node, "kind", sand_node_new_text (sand_kind_get_name (kind)));
  if (carrier != NULL)
    sand_node_insert (node, link, sand_node_new_text (sand_get_id (carrier)));
  else if (sand_game_get_board (self->game) != NULL)
    sand_node_insert (node, "at", sand_scenario_edit_new_point (self, at));
  sand_box_get_corners (&(SandBox){ at, 2 * REGION_REACH, 2 * REGION_REACH, 0 }, corners);
  if (sand_kind_find_role (kind, SAND_ROLE_OUTLINE) != NULL && sand_game_get_board (self->game) != NULL)
    sand_node_insert (node, sand_kind_find_role (kind, SAND_ROLE_OUTLINE)->name,
                      sand_scenario_edit_new_points (self, corners, 4));
  sand_scenario_edit_append (self, "pieces", node);
  if (is_door_in_wall (self, sand_kind_get_info (kind)->symbol, at))
    sand_scenario_edit_paint (self, &at, 1, SAND_SQUARE_LEGEND[SAND_GROUND_FLOOR]);
}

/* Moving */

SandNode *
sand_scenario_edit_new_shifted_area (SandScenarioEdit *self, SandPiece *piece, SandPoint by)
{
  SandValue *area = sand_get (piece, KEY_AREA);
  g_autofree SandPoint *points = g_new (SandPoint, sand_value_get_length (area));

  for (guint i = 0; i < sand_value_get_length (area); i++)
    {
      SandPoint point = sand_value_get_position (sand_value_get_item (area, i), self->game);

      points[i] = (SandPoint){ point.x + by.x, point.y + by.y };
    }
  return sand_scenario_edit_new_points (self, points, sand_value_get_length (area));
}

static gboolean
has_outline (SandPiece *piece)
{
  return sand_has (piece, KEY_AREA);
}

SandNode *
sand_scenario_edit_new_shifted_place (SandScenarioEdit *self, SandPiece *piece, SandPoint by)
{
  SandPoint at = sand_get_point (piece, KEY_AT);

  return sand_scenario_edit_new_point (self, (SandPoint){ at.x + by.x, at.y + by.y });
}

void
sand_scenario_edit_shift (SandScenarioEdit *self, GPtrArray *pieces, SandPoint by)
{
  g_autoptr (GPtrArray) written = sand_scenario_edit_dup_written (self, pieces);

  for (guint i = 0; i < written->len; i++)
    {
      if (has_outline (written->pdata[i]))
        put (self, written->pdata[i], sand_piece_get_role_name (written->pdata[i], SAND_ROLE_OUTLINE),
             sand_scenario_edit_new_shifted_area (self, written->pdata[i], by));
      if (stands_alone (written->pdata[i]))
        put (self, written->pdata[i], "at",
             sand_scenario_edit_new_shifted_place (self, written->pdata[i], by));
    }
}

void
sand_scenario_edit_drop (SandScenarioEdit *self, SandPiece *piece, SandPoint at)
{
  const SandKind *kind = sand_get_kind (piece);
  const char *link;
  SandPiece *carrier = find_carrier (self, kind, sand_get_reference_id (piece, KEY_SIDE), at, &link);

  if (sand_scenario_edit_get_node (self, piece) == NULL || sand_piece_get_whole (piece) != NULL)
    return;

  if (carrier != NULL)
    put (self, piece, link, sand_node_new_text (sand_get_id (carrier)));
  else
    put (self, piece, "at", sand_scenario_edit_new_point (self, at));
  if (carrier != NULL)
    set (self, piece, "at", NULL);
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (property->flags & SAND_CARRIER && (carrier == NULL || property->name != link)
          && sand_node_lookup (sand_scenario_edit_get_node (self, piece), property->name) != NULL)
        set (self, piece, property->name, NULL);
    }
}

void
sand_scenario_edit_move_arrival (SandScenarioEdit *self, const char *path, SandPoint at)
{
  g_autofree char *place = g_strconcat (path, "/at", NULL);

  sand_yaml_editor_set (self->yaml_editor, place, sand_scenario_edit_new_point (self, at));
}

void
sand_scenario_edit_turn (SandScenarioEdit *self, GPtrArray *pieces, double degrees)
{
  g_autoptr (GPtrArray) written = sand_scenario_edit_dup_written (self, pieces);

  for (guint i = 0; i < written->len; i++)
    if (stands_alone (written->pdata[i]))
      put (self, written->pdata[i], "facing",
           sand_node_new_number (
             sand_angle_normalize (round (sand_get_number (written->pdata[i], KEY_FACING) + degrees))));
}

double
sand_scenario_edit_get_frontage (SandScenarioEdit *self, SandPiece *piece)
{
  SandBox box;

  sand_piece_get_box (piece, &box);
  return sand_scenario_edit_is_on_grid (self) ? 1 : box.width + SAND_ROW_GAP;
}

static int
compare_across (gconstpointer a, gconstpointer b, gpointer facing)
{
  double left = sand_point_rotate (sand_get_point (*(SandPiece *const *) a, KEY_AT), (SandPoint){ 0, 0 },
                                   -*(double *) facing)
                  .x;
  double right = sand_point_rotate (sand_get_point (*(SandPiece *const *) b, KEY_AT), (SandPoint){ 0, 0 },
                                    -*(double *) facing)
                   .x;

  return (left > right) - (left < right);
}

void
sand_scenario_edit_line_up (SandScenarioEdit *self, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) row = g_ptr_array_new ();
  g_autoptr (GPtrArray) written = NULL;
  g_autofree double *offsets = g_new0 (double, sand_game_get_n_pieces (self->game));
  g_autoptr (SandValue) facing = NULL;
  double degrees, offset = 0;

  for (guint i = 0; i < pieces->len; i++)
    if (stands_alone (pieces->pdata[i]))
      g_ptr_array_add (row, pieces->pdata[i]);
  if (row->len == 0)
    return;
  degrees = sand_get_number (row->pdata[0], KEY_FACING);
  g_ptr_array_sort_with_data (row, compare_across, &degrees);
  degrees = sand_get_number (row->pdata[0], KEY_FACING);
  for (guint i = 1; i < row->len; i++)
    {
      offset += (sand_scenario_edit_get_frontage (self, row->pdata[i - 1])
                 + sand_scenario_edit_get_frontage (self, row->pdata[i]))
                / 2;
      offsets[sand_piece_get_index (row->pdata[i])] = offset;
    }

  written = sand_scenario_edit_dup_written (self, row);
  for (guint i = 0; i < written->len; i++)
    put (self, written->pdata[i], "at",
         sand_scenario_edit_new_point (
           self, sand_point_advance (sand_get_point (row->pdata[0], KEY_AT), degrees + 90,
                                     offsets[sand_piece_get_index (written->pdata[i])])));
  facing = degrees != 0 ? sand_value_new_number (degrees) : NULL;
  sand_scenario_edit_set_pieces (self, row, "facing", facing);
}

/* Removing */

/* Takes every mention of the pieces in @leaving out of an entity that stays. */
static void
forget (SandScenarioEdit *self, SandAnyEntity entity, GHashTable *leaving)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      SandValue *old =
        sand_property_names_pieces (property) ? sand_entity_get_slot (entity.base, slot) : NULL;
      g_autofree char *path =
        old != NULL ? sand_parsed_scenario_dup_path (self->parsed, entity, property->name) : NULL;
      g_autoptr (SandValue) kept = NULL;
      SandBox box;

      if (path == NULL)
        continue;
      for (guint i = 0; i < sand_value_get_length (old); i++)
        {
          const char *id = sand_value_get_text (sand_value_get_item (old, i));
          g_autoptr (SandValue) before = g_steal_pointer (&kept);

          kept = id != NULL && g_hash_table_contains (leaving, id)
                   ? g_steal_pointer (&before)
                   : sand_value_append (before, sand_value_ref (sand_value_get_item (old, i)));
        }
      if (property->type == SAND_VALUE_PIECE ? !g_hash_table_contains (leaving, sand_value_get_text (old))
                                             : sand_value_get_length (kept) == sand_value_get_length (old))
        continue;
      sand_scenario_edit_set (self, path, kept);
      if (property->flags & SAND_CARRIER && sand_piece_get_box (entity.piece, &box))
        put (self, entity.piece, "at", sand_scenario_edit_new_point (self, box.centre));
    }
}

static gboolean
is_nested_in (SandScenarioEdit *self, SandPiece *piece, GHashTable *leaving)
{
  SandPiece *whole = sand_piece_get_whole (piece);
  const char *path = sand_parsed_scenario_get_path (self->parsed, piece);

  return whole != NULL && path != NULL && strchr (path, '#') != strrchr (path, '#')
         && g_hash_table_contains (leaving, sand_get_id (whole));
}

/* Adds the ids of @piece and of the parts that are written in it to one set, and whatever names them to the
 * other. */
static void
note_leaving (SandScenarioEdit *self, SandPiece *piece, GHashTable *leaving, GHashTable *mentioning)
{
  g_autoptr (GPtrArray) referrers = sand_piece_dup_referrers (piece, NULL);

  if (!g_hash_table_add (leaving, (gpointer) sand_get_id (piece)))
    return;
  for (guint i = 0; i < referrers->len; i++)
    if (is_nested_in (self, referrers->pdata[i], leaving))
      note_leaving (self, referrers->pdata[i], leaving, mentioning);
    else
      g_hash_table_add (mentioning, referrers->pdata[i]);
}

/* @removed, if given, receives the text of each. */
static void
take_out (SandScenarioEdit *self, GPtrArray *pieces, SandNode *removed)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) mentioning = g_hash_table_new (NULL, NULL);
  guint n_pieces = sand_game_get_n_pieces (self->game);

  for (guint i = 0; i < pieces->len; i++)
    note_leaving (self, pieces->pdata[i], leaving, mentioning);

  if (removed == NULL)
    sand_scenario_edit_unseat (self, leaving);
  forget (self, self->game, leaving);
  for (guint i = 0; i < sand_game_get_n_sides (self->game); i++)
    forget (self, sand_game_get_side (self->game, i), leaving);
  for (guint i = n_pieces; i-- > 0;)
    {
      SandPiece *piece = sand_game_get_piece (self->game, i);

      if (!g_hash_table_contains (leaving, sand_get_id (piece)))
        {
          if (g_hash_table_contains (mentioning, piece))
            forget (self, piece, leaving);
        }
      else if (sand_scenario_edit_get_node (self, piece) != NULL && !is_nested_in (self, piece, leaving))
        {
          if (removed != NULL)
            g_ptr_array_insert (removed->children, 0,
                                sand_node_ref (sand_scenario_edit_get_node (self, piece)));
          sand_yaml_editor_remove (self->yaml_editor, sand_parsed_scenario_get_path (self->parsed, piece));
        }
    }
}

void
sand_scenario_edit_remove (SandScenarioEdit *self, GPtrArray *pieces)
{
  take_out (self, pieces, NULL);
  sand_scenario_edit_drop_pictures (self, pieces, NULL);
}

void
sand_scenario_edit_hold_back (SandScenarioEdit *self, GPtrArray *pieces, int turn)
{
  SandNode *event = sand_node_new_mapping ();

  sand_node_insert (event, "name", sand_node_new_text (_ ("Reinforcements")));
  sand_node_insert (event, "turn", sand_node_new_number (turn));
  take_out (self, pieces, sand_node_insert (event, "bring", sand_node_new_sequence ()));
  sand_scenario_edit_append (self, "events", event);
}

void
sand_scenario_edit_bring_on (SandScenarioEdit *self, GPtrArray *pieces, const char *path)
{
  g_autofree char *list = g_strconcat (path, "/bring", NULL);
  SandNode *arrivals = sand_node_new_sequence ();

  take_out (self, pieces, arrivals);
  sand_yaml_editor_insert (self->yaml_editor, list, G_MAXUINT, arrivals);
}

void
sand_scenario_edit_put_on_table (SandScenarioEdit *self, const char *path)
{
  SandNode *piece = sand_parsed_scenario_lookup (self->parsed, path);

  if (piece == NULL)
    return;
  sand_yaml_editor_remove (self->yaml_editor, path);
  sand_scenario_edit_append (self, "pieces", sand_node_ref (piece));
}
