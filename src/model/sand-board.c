/* The table and its terrain.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-board-private.h"

#define LINE_CURVE 8.0
#define AREA_CURVE 4.0
/* The bins of the index of terrain, in inches. */
#define LEAST_BIN 24.0
#define MOST_BINS_ACROSS 48

const SandChoice sand_terrain_kinds[] = {
  [SAND_TERRAIN_HILL] = { "hill", N_ ("Hill") },
  [SAND_TERRAIN_FIELD] = { "field", N_ ("Field") },
  [SAND_TERRAIN_TOWN] = { "town", N_ ("Town") },
  [SAND_TERRAIN_ROUGH] = { "rough", N_ ("Rough Ground") },
  [SAND_TERRAIN_MARSH] = { "marsh", N_ ("Marsh") },
  [SAND_TERRAIN_SCRUB] = { "scrub", N_ ("Scrub") },
  [SAND_TERRAIN_LAKE] = { "lake", N_ ("Lake") },
  [SAND_TERRAIN_GULLY] = { "gully", N_ ("Gully") },
  [SAND_TERRAIN_RIVER] = { "river", N_ ("River") },
  [SAND_TERRAIN_FORD] = { "ford", N_ ("Ford") },
  [SAND_TERRAIN_ROAD] = { "road", N_ ("Road") },
  [SAND_TERRAIN_BRIDGE] = { "bridge", N_ ("Bridge") },
  [SAND_TERRAIN_RAILWAY] = { "railway", N_ ("Railway") },
  [SAND_TERRAIN_TRENCH] = { "trench", N_ ("Trench") },
  [SAND_TERRAIN_WIRE] = { "wire", N_ ("Wire") },
  [SAND_TERRAIN_FENCE] = { "fence", N_ ("Fence") },
  [SAND_TERRAIN_HEDGE] = { "hedge", N_ ("Hedge") },
  [SAND_TERRAIN_WALL] = { "wall", N_ ("Wall") },
  [SAND_TERRAIN_WOOD] = { "wood", N_ ("Wood") },
  [SAND_TERRAIN_PALMS] = { "palms", N_ ("Palms") },
  [SAND_TERRAIN_ZONE] = { "zone", N_ ("Named Place") },
  { 0 },
};

static const double usual_widths[] = {
  [SAND_TERRAIN_GULLY] = 2,    [SAND_TERRAIN_RIVER] = 4,  [SAND_TERRAIN_FORD] = 2.5,
  [SAND_TERRAIN_ROAD] = 1.5,   [SAND_TERRAIN_BRIDGE] = 2, [SAND_TERRAIN_RAILWAY] = 1,
  [SAND_TERRAIN_TRENCH] = 1.4, [SAND_TERRAIN_WIRE] = 1,   [SAND_TERRAIN_FENCE] = 0.3,
  [SAND_TERRAIN_HEDGE] = 0.9,  [SAND_TERRAIN_WALL] = 0.4,
};

static const SandProperty terrain_fields[] = {
  { "kind", N_ ("Kind"), N_ ("What sort of ground it is."), .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED,
    .choices = sand_terrain_kinds },
  { "id", N_ ("Id"), N_ ("A word by which pieces and victory conditions refer to it."),
    .type = SAND_VALUE_ID },
  { "name", N_ ("Name"), N_ ("Written on the map."), .type = SAND_VALUE_TEXT },
  { "path", N_ ("Path"), N_ ("The points that a river, road, railway or wall runs through."),
    .type = SAND_VALUE_LIST, .item = &sand_point_item },
  { "area", N_ ("Area"), N_ ("The corners of a hill, wood or other area."), .type = SAND_VALUE_LIST,
    .item = &sand_point_item },
  { "cell", N_ ("Cell"), N_ ("On a grid, the one cell that it covers, in place of an area."),
    .type = SAND_VALUE_POINT },
  { "width", N_ ("Width"), N_ ("Of a river, road or other line."), .type = SAND_VALUE_DISTANCE, .min = 0.05,
    .max = 200 },
  { "levels", N_ ("Levels"), N_ ("The height of a hill, in contours."), .type = SAND_VALUE_INTEGER, .min = 1,
    .max = 10 },
  { 0 },
};

static const SandProperty terrain_item = { .type = SAND_VALUE_RECORD, .fields = terrain_fields };

static const SandProperty picture_fields[] = {
  { "file", N_ ("File"),
    N_ ("The picture’s name. Unless it is embedded, it is read from the scenario’s folder."),
    .type = SAND_VALUE_TEXT, .flags = SAND_REQUIRED },
  { "at", N_ ("Corner"), N_ ("Where its top left corner lies on the table."), .type = SAND_VALUE_POINT,
    .flags = SAND_OFFSET },
  { "width", N_ ("Width"), N_ ("How much of the table it spans; all of it if left out."),
    .type = SAND_VALUE_DISTANCE, .min = 0.1, .max = 10 * SAND_MAX_TABLE },
  { "depth", N_ ("Depth"), N_ ("For a scan that is out of proportion. Left out, it follows from the width."),
    .type = SAND_VALUE_DISTANCE, .min = 0.1, .max = 10 * SAND_MAX_TABLE },
  { 0 },
};

static const SandChoice styles[] = {
  [SAND_STYLE_SAND] = { "sand", N_ ("Sand") },
  [SAND_STYLE_STEEL] = { "steel", N_ ("Steel") },
  [SAND_STYLE_TOWN_PLAN] = { "town-plan", N_ ("Town Plan") },
  [SAND_STYLE_GRASS] = { "grass", N_ ("Grass") },
  [SAND_STYLE_SNOW] = { "snow", N_ ("Snow") },
  { 0 },
};

static const SandChoice staggers[] = {
  { "odd-columns", N_ ("Odd Columns") },
  { "even-columns", N_ ("Even Columns") },
  { "odd-rows", N_ ("Odd Rows") },
  { "even-rows", N_ ("Even Rows") },
  { 0 },
};

static const SandChoice overlays[] = {
  [SAND_OVERLAY_TINTS] = { "tints", N_ ("Tints") },
  [SAND_OVERLAY_GRID] = { "grid", N_ ("Grid") },
  [SAND_OVERLAY_NOTHING] = { "nothing", N_ ("Nothing") },
  { 0 },
};

const SandProperty sand_map_properties[] = {
  { "style", N_ ("Style"), N_ ("How the map is drawn."), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC,
    .initial = "sand", .choices = styles },
  { "squares", N_ ("Squares"),
    N_ (
      "A grid, one character to a square: . open, = road, _ floor, a comma for clutter, + doorway, ~ water, # solid, W rampart."),
    .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC | SAND_PROSE },
  { "hexes", N_ ("Hexes"), N_ ("A grid, one character to a hex, in the letters of the rule set’s terrain."),
    .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC | SAND_PROSE },
  { "stagger", N_ ("Stagger"),
    N_ (
      "Which columns of hexes sit half a hex lower, or which rows half a hex to the right, counting from 0."),
    .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "odd-columns", .choices = staggers },
  { "numbered-from", N_ ("Numbered From"),
    N_ (
      "The reference of the top left cell, which the others follow: A1 on squares and 0101 on hexes, if left out."),
    .type = SAND_VALUE_TEXT, .flags = SAND_PUBLIC },
  { "size", N_ ("Size"), N_ ("The table’s width and depth, or the columns and rows of a map of hexes."),
    .type = SAND_VALUE_POINT, .flags = SAND_PUBLIC | SAND_EXTENT },
  { "terrain", N_ ("Terrain"), N_ ("Everything on the table that is not a piece."), .type = SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &terrain_item },
  { "picture", N_ ("Picture"), N_ ("A photograph or scanned map that lies under the terrain."),
    .type = SAND_VALUE_RECORD, .flags = SAND_PUBLIC, .fields = picture_fields },
  { "overlay", N_ ("Overlay"), N_ ("What is drawn of a grid that lies over a picture."),
    .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "tints", .choices = overlays },
  { "picture-data", N_ ("Picture Data"), N_ ("The picture itself, in base64."), .type = SAND_VALUE_TEXT,
    .flags = SAND_INTERNAL },
  { 0 },
};

gboolean
sand_terrain_kind_is_line (SandTerrainKind kind)
{
  return kind >= SAND_TERRAIN_GULLY && kind <= SAND_TERRAIN_WALL;
}

gboolean
sand_terrain_contains (const SandTerrain *self, SandPoint point)
{
  g_return_val_if_fail (self != NULL, FALSE);

  double gap;

  if (!sand_bounds_overlap (&self->bounds, &(SandBounds){ point.x, point.y, point.x, point.y }))
    return FALSE;
  if (!sand_terrain_kind_is_line (self->kind))
    return sand_path_encloses (&self->path, point);

  sand_path_project (&self->path, point, &gap);
  return gap <= self->width / 2;
}

static double
get_curve (SandTerrainKind kind)
{
  if ((kind >= SAND_TERRAIN_TRENCH && kind <= SAND_TERRAIN_WALL) || kind == SAND_TERRAIN_FIELD
      || kind == SAND_TERRAIN_ZONE)
    return 0;

  return sand_terrain_kind_is_line (kind) ? LINE_CURVE : AREA_CURVE;
}

/* Free its points with g_free(). */
static SandPath
read_corners (const SandBoard *self, const SandValue *record, gboolean line)
{
  SandValue *points = sand_value_get_field (record, line ? FIELD_PATH : FIELD_AREA);
  SandValue *cell = sand_value_get_field (record, FIELD_CELL);
  guint count = sand_value_get_length (points);
  SandPath path = { g_new (SandPoint, MAX (count, SAND_MOST_CORNERS)), count, !line };

  for (guint i = 0; i < count; i++)
    path.points[i] =
      sand_grid_shape_locate (self->shape, sand_value_get_point (sand_value_get_item (points, i)));
  if (cell != NULL && !line)
    path.n_points = sand_cell_get_corners (
      sand_board_find_cell (self, sand_grid_shape_locate (self->shape, sand_value_get_point (cell))),
      path.points);
  return path;
}

static void
add_terrain (SandBoard *self, SandSchema *schema, const SandValue *record)
{
  const char *word = sand_value_get_text (sand_value_get_field (record, FIELD_KIND));
  SandTerrainKind kind = MAX (sand_schema_find_terrain_kind (schema, word), 0);
  gboolean line = sand_terrain_kind_is_line (kind);
  SandValue *width = sand_value_get_field (record, FIELD_WIDTH);
  double unit = sand_board_has_hexes (self) ? SAND_INCHES_TO_A_HEX : 1;
  SandPath path = read_corners (self, record, line);
  g_autofree SandPoint *corners = path.points;
  SandTerrain terrain = {
    .kind = kind,
    .id = sand_value_get_text (sand_value_get_field (record, FIELD_ID)),
    .name = sand_value_get_text (sand_value_get_field (record, FIELD_NAME)),
    .levels = MAX (sand_value_get_int (sand_value_get_field (record, FIELD_LEVELS)), 1),
  };

  if (path.n_points < (line ? 2 : 3))
    return;

  /* On a grid, a rule set's "river" is a sort of cell, and says nothing of a river that is drawn as a line.
   */
  if (!sand_board_is_grid (self) || sand_choices_find (sand_terrain_kinds, word) < 0)
    terrain.ground = sand_schema_lookup_ground (schema, word);
  if (terrain.ground != NULL && terrain.ground->scenery == SAND_SCENERY_MOUNTAIN
      && sand_value_get_field (record, FIELD_LEVELS) == NULL)
    terrain.levels = 2;
  if (line)
    terrain.width = width != NULL ? sand_value_get_number (width) : usual_widths[kind] / unit;
  terrain.path = sand_path_round (&path, get_curve (kind) / unit);
  terrain.bounds = sand_path_get_bounds (&terrain.path);
  terrain.bounds.left -= terrain.width / 2;
  terrain.bounds.top -= terrain.width / 2;
  terrain.bounds.right += terrain.width / 2;
  terrain.bounds.bottom += terrain.width / 2;
  g_array_append_val (self->terrain, terrain);
}

static void
clear_terrain (gpointer terrain)
{
  g_free (((SandTerrain *) terrain)->path.points);
}

static int
find_bin (const SandBoard *self, double position)
{
  return (int) CLAMP (position / self->bin_size, 0, self->n_bins - 1);
}

static void
index_terrain (SandBoard *self)
{
  double length = MAX (sand_board_get_width (self), sand_board_get_height (self));

  self->bin_size = MAX (LEAST_BIN, length / MOST_BINS_ACROSS);
  self->n_bins = (int) (length / self->bin_size) + 1;
  self->bins = g_new (GPtrArray *, (gsize) self->n_bins * self->n_bins);
  for (int i = 0; i < self->n_bins * self->n_bins; i++)
    self->bins[i] = g_ptr_array_new ();

  for (guint i = 0; i < self->terrain->len; i++)
    {
      SandTerrain *terrain = &g_array_index (self->terrain, SandTerrain, i);

      for (int y = find_bin (self, terrain->bounds.top); y <= find_bin (self, terrain->bounds.bottom); y++)
        for (int x = find_bin (self, terrain->bounds.left); x <= find_bin (self, terrain->bounds.right); x++)
          g_ptr_array_add (self->bins[y * self->n_bins + x], terrain);
    }
}

SandBoard *
sand_board_new (SandEntity *map)
{
  gboolean grid = sand_has (map, KEY_SQUARES) || sand_has (map, KEY_HEXES);
  SandPoint size =
    sand_has (map, KEY_SIZE) ? sand_value_get_point (sand_get (map, KEY_SIZE)) : (SandPoint){ 72, 48 };
  SandBoard *self;

  if (!grid && !sand_has (map, KEY_SIZE) && !sand_has (map, KEY_TERRAIN) && !sand_has (map, KEY_PICTURE))
    return NULL;

  self = g_new0 (SandBoard, 1);
  self->bounds = (SandBounds){ 0, 0, CLAMP (size.x, 1, SAND_MAX_TABLE), CLAMP (size.y, 1, SAND_MAX_TABLE) };
  self->style = sand_get_choice (map, KEY_STYLE);
  if (grid)
    sand_board_lay_cells (self, map);

  self->source = sand_dup (map, KEY_TERRAIN);
  self->terrain = g_array_new (FALSE, FALSE, sizeof (SandTerrain));
  g_array_set_clear_func (self->terrain, clear_terrain);

  for (guint i = 0; i < sand_value_get_length (self->source); i++)
    add_terrain (self, sand_game_get_schema (sand_get_game (map)), sand_value_get_item (self->source, i));
  index_terrain (self);

  return self;
}

void
sand_board_free (SandBoard *self)
{
  sand_value_unref (self->source);
  for (int i = 0; i < self->n_bins * self->n_bins; i++)
    g_ptr_array_unref (self->bins[i]);
  g_free (self->bins);
  g_array_unref (self->terrain);
  g_free (self->cells);
  g_free (self);
}

double
sand_board_get_width (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->bounds.right - self->bounds.left;
}

double
sand_board_get_height (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->bounds.bottom - self->bounds.top;
}

gboolean
sand_board_contains (const SandBoard *self, SandPoint point)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (sand_board_has_hexes (self))
    return sand_board_has_cell (self, sand_board_find_cell (self, point));

  return sand_bounds_overlap (&self->bounds, &(SandBounds){ point.x, point.y, point.x, point.y });
}

SandBounds
sand_board_get_bounds (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, ((SandBounds){ 0 }));

  return self->bounds;
}

SandMapStyle
sand_board_get_style (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->style;
}

guint
sand_board_get_n_terrain (const SandBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->terrain->len;
}

const SandTerrain *
sand_board_get_terrain (const SandBoard *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &g_array_index (self->terrain, SandTerrain, index);
}

const SandTerrain *
sand_board_lookup_terrain (const SandBoard *self, const char *id)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; id != NULL && i < self->terrain->len; i++)
    if (g_strcmp0 (sand_board_get_terrain (self, i)->id, id) == 0)
      return sand_board_get_terrain (self, i);

  return NULL;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int) (*(const SandTerrain *const *) a - *(const SandTerrain *const *) b);
}

GPtrArray *
sand_board_dup_terrain_in (const SandBoard *self, SandBounds region)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *found = g_ptr_array_new ();
  int left = find_bin (self, region.left), top = find_bin (self, region.top);

  for (int y = top; y <= find_bin (self, region.bottom); y++)
    for (int x = left; x <= find_bin (self, region.right); x++)
      for (guint i = 0; i < self->bins[y * self->n_bins + x]->len; i++)
        {
          SandTerrain *terrain = self->bins[y * self->n_bins + x]->pdata[i];

          /* A feature counts only in the first of its bins that is searched. */
          if (sand_bounds_overlap (&terrain->bounds, &region)
              && x == MAX (left, find_bin (self, terrain->bounds.left))
              && y == MAX (top, find_bin (self, terrain->bounds.top)))
            g_ptr_array_add (found, terrain);
        }
  g_ptr_array_sort (found, compare_places);
  return found;
}

const SandTerrain *
sand_board_find_terrain (const SandBoard *self, SandTerrainKind kind, SandPoint point)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *bin = self->bins[find_bin (self, point.y) * self->n_bins + find_bin (self, point.x)];

  for (guint i = 0; i < bin->len; i++)
    {
      const SandTerrain *terrain = bin->pdata[i];

      if (terrain->kind == kind && sand_terrain_contains (terrain, point))
        return terrain;
    }

  return NULL;
}

const SandTerrain *
sand_board_search_terrain (const SandBoard *self,
                           gboolean (*suits) (const SandTerrain *terrain),
                           SandPoint point)
{
  g_return_val_if_fail (self != NULL, NULL);

  GPtrArray *bin = self->bins[find_bin (self, point.y) * self->n_bins + find_bin (self, point.x)];

  for (guint i = 0; i < bin->len; i++)
    if (suits (bin->pdata[i]) && sand_terrain_contains (bin->pdata[i], point))
      return bin->pdata[i];

  return NULL;
}
