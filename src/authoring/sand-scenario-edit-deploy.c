/* Putting whole armies on the map, facing each other across it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-bounds.h"
#include "sand-scenario-edit-private.h"
#include "sand-seating.h"

/* In inches: between neighbours, between formations, and along the edges. */
#define GAP 0.5
#define FORMATION_GAP 1.5
#define MARGIN 1
/* The share of the depth of the table that each army may fill. */
#define ZONE_SHARE 0.4
#define CLOSE_ORDER 0.2
/* The most formations that stand abreast. */
#define MOST_LANES 16
/* A piece looks this many inches from its formation for room, and only so many pieces do. */
#define JOINING_REACH 12
#define MOST_JOINING 100

/* The ground of one side. Places in it count across from its left, and in from its own edge. */
typedef struct
{
  SandGame *game;
  double left, width, depth;
  double edge;     /* where that is, down the table */
  gboolean at_top; /* and so facing down it */
  gboolean grid;
  GHashTable *taken; /* cells */
  GArray *joined;    /* the SandBox of each piece that has joined its formation */
} Zone;

static guint
get_side_index (SandPiece *piece)
{
  return sand_piece_get_side (piece) != NULL ? sand_side_get_index (sand_piece_get_side (piece)) : 0;
}

/* The first side has the bottom edge, unless the pieces that are down already say otherwise. */
static gboolean
is_first_at_top (SandGame *game, double middle)
{
  double lean = 0;
  SandBox box;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_piece_get_side (piece) != NULL && sand_piece_get_box (piece, &box))
        lean += (middle - box.centre.y) * (get_side_index (piece) % 2 == 0 ? 1 : -1);
    }
  return lean > 0;
}

/* Sides take the two edges by turns, and share one side by side. */
static Zone
find_zone (SandGame *game, guint side, gboolean first_at_top)
{
  const SandBoard *board = sand_game_get_board (game);
  SandBounds table = sand_board_get_bounds (board);
  guint n_sharing = (sand_game_get_n_sides (game) + 1 - side % 2) / 2, place = side / 2;
  double width = (table.right - table.left) / n_sharing, depth = table.bottom - table.top;
  double margin = sand_board_is_grid (board) ? 0 : MIN (MARGIN, MIN (width, depth) / 20);
  gboolean at_top = (side % 2 == 0) == first_at_top;

  return (Zone){ game,
                 table.left + place * width + margin,
                 width - 2 * margin,
                 depth * ZONE_SHARE - margin,
                 at_top ? table.top + margin : table.bottom - margin,
                 at_top,
                 .grid = sand_board_is_grid (board) };
}

static SandPoint
locate (const Zone *zone, SandPoint place)
{
  return (SandPoint){ zone->left + place.x, zone->edge + (zone->at_top ? place.y : -place.y) };
}

static SandBox
measure (const Zone *zone, SandPiece *piece)
{
  SandBox box = { .width = 1, .depth = 1 };

  if (!zone->grid)
    sand_piece_get_box (piece, &box);
  return box;
}

static gboolean
is_free (const Zone *zone, const SandBox *box)
{
  const SandBoard *board = sand_game_get_board (zone->game);
  g_autoptr (GPtrArray) near =
    sand_game_dup_pieces_near (zone->game, box->centre, hypot (box->width, box->depth) / 2);
  SandBox inner = { box->centre, box->width - 0.1, box->depth - 0.1, 0 }, other;

  for (guint i = 0; i < near->len; i++)
    if (sand_piece_get_box (near->pdata[i], &other) && sand_boxes_overlap (&inner, &other))
      return FALSE;
  for (guint i = 0; i < zone->joined->len; i++)
    if (sand_boxes_overlap (&inner, &g_array_index (zone->joined, SandBox, i)))
      return FALSE;
  if (zone->grid)
    {
      SandCell cell = sand_board_find_cell (board, box->centre);

      return sand_board_get_square (board, cell.x, cell.y) < SAND_GROUND_WATER
             && g_hash_table_add (zone->taken, sand_cell_to_key (cell));
    }
  return TRUE;
}

static gboolean
starts_formation (GPtrArray *pieces, guint index)
{
  return index > 0
         && !sand_value_equal (sand_get (pieces->pdata[index], KEY_GROUP),
                               sand_get (pieces->pdata[index - 1], KEY_GROUP));
}

/* Fills @places in ranks from the edge, round whatever is in the way, and gives the depth that they take. */
static double
form_ranks (const Zone *zone, GPtrArray *pieces, double spacing, SandPoint *places)
{
  double across = 0, back = 0, rank_depth = 0, gap = zone->grid ? 0 : GAP * spacing;

  for (guint i = 0; i < pieces->len; i++)
    {
      SandBox box = measure (zone, pieces->pdata[i]);

      if (across > 0 && !zone->grid && starts_formation (pieces, i))
        across += (FORMATION_GAP - GAP) * spacing;
      for (gboolean placed = FALSE; !placed; across += placed ? box.width + gap : MAX (box.width / 2, 1))
        {
          if (across > 0 && across + box.width > zone->width)
            {
              back += MAX (rank_depth, 1) + 2 * gap;
              across = rank_depth = 0;
            }
          places[i] =
            (SandPoint){ MIN (across + box.width / 2, MAX (zone->width - box.width / 2, zone->width / 2)),
                         back + box.depth / 2 };
          box.centre = locate (zone, places[i]);
          placed = back >= zone->depth || is_free (zone, &box);
        }
      rank_depth = MAX (rank_depth, box.depth);
    }
  return back + rank_depth;
}

/* The same with each formation in a block. They stand in @n_lanes of equal width, one before another. */
static double
form_blocks (const Zone *zone,
             GPtrArray *formations,
             guint n_pieces,
             guint n_lanes,
             double spacing,
             SandPoint *places)
{
  double pitch = (zone->width + FORMATION_GAP * spacing) / n_lanes, backs[MOST_LANES] = { 0 }, depth = 0;

  for (guint i = 0, first = 0; i < formations->len; i++)
    {
      GPtrArray *members = formations->pdata[i];
      guint index = (2 * first + members->len) * n_lanes / (2 * n_pieces);
      SandPoint corner = { index * pitch, backs[index] };
      Zone lane = *zone;

      lane.left += corner.x;
      lane.edge = locate (zone, corner).y;
      lane.width = pitch - FORMATION_GAP * spacing;
      lane.depth -= corner.y;
      backs[index] += form_ranks (&lane, members, spacing, places + first);
      depth = MAX (depth, backs[index]);
      backs[index] += FORMATION_GAP * spacing;
      for (guint j = 0; j < members->len; j++, first++)
        {
          places[first] = (SandPoint){ places[first].x + corner.x, places[first].y + corner.y };
          if (measure (zone, members->pdata[j]).width > lane.width)
            return INFINITY;
        }
    }
  return depth;
}

/* Takes as many lanes as will fit, since those give the tightest blocks. FALSE if no number does. */
static gboolean
try_blocks (const Zone *zone, GPtrArray *formations, guint n_pieces, double spacing, SandPoint *places)
{
  for (guint n_lanes = MIN (formations->len, MOST_LANES); !zone->grid && n_lanes > 1; n_lanes--)
    if (form_blocks (zone, formations, n_pieces, n_lanes, spacing, places) <= zone->depth)
      return TRUE;

  return FALSE;
}

/* A list of @pieces for each group, in the order that they come. @pieces is put in that order too. */
static GPtrArray *
sort_by_formation (GPtrArray *pieces)
{
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *formations = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < pieces->len; i++)
    {
      const char *group =
        sand_has (pieces->pdata[i], KEY_GROUP) ? sand_get_text (pieces->pdata[i], KEY_GROUP) : "";

      if (!g_hash_table_contains (known, group))
        {
          g_ptr_array_add (formations, g_ptr_array_new ());
          g_hash_table_insert (known, (gpointer) group, formations->pdata[formations->len - 1]);
        }
      g_ptr_array_add (g_hash_table_lookup (known, group), pieces->pdata[i]);
    }
  g_ptr_array_set_size (pieces, 0);
  for (guint i = 0; i < formations->len; i++)
    g_ptr_array_extend (pieces, formations->pdata[i], NULL, NULL);
  return formations;
}

static gboolean
is_roomy (const Zone *zone, GPtrArray *pieces, double depth)
{
  for (guint i = 0; i < pieces->len; i++)
    if (measure (zone, pieces->pdata[i]).width > zone->width + 2 * MARGIN)
      return FALSE;

  return depth <= ceil (zone->depth);
}

/* An army that is too large closes up, and then its ranks overlap, so that it keeps to its own ground. On a
 * grid, those for whom there is no cell get a place of NAN. */
static gboolean
arrange (Zone *zone, GPtrArray *pieces, SandPoint *places)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) formations = sort_by_formation (pieces);
  double depth = zone->depth;
  gboolean roomy;

  zone->taken = taken;
  if (!try_blocks (zone, formations, pieces->len, 1, places)
      && !try_blocks (zone, formations, pieces->len, CLOSE_ORDER, places))
    depth = form_ranks (zone, pieces, 1, places);
  if (depth > zone->depth && !zone->grid)
    depth = form_ranks (zone, pieces, CLOSE_ORDER, places);
  roomy = is_roomy (zone, pieces, depth);
  for (guint i = 0; i < pieces->len; i++)
    {
      if (!roomy && !zone->grid)
        places[i].y *= MIN (zone->depth / depth, 1);
      places[i] =
        zone->grid && places[i].y - 0.5 >= zone->depth ? (SandPoint){ NAN, NAN } : locate (zone, places[i]);
    }
  zone->taken = NULL;
  return roomy;
}

/* The middle one of those in the formation of @piece that are on the table, or NULL. */
static SandPiece *
find_comrade (SandPiece *piece, GHashTable *formations)
{
  g_autofree char *key =
    sand_has (piece, KEY_GROUP) && sand_piece_get_side (piece) != NULL
      ? sand_formation_dup_key (sand_get_id (sand_piece_get_side (piece)), sand_get_text (piece, KEY_GROUP))
      : NULL;
  GPtrArray *members = key != NULL ? g_hash_table_lookup (formations, key) : NULL;

  for (guint i = 0; members != NULL && i < members->len; i++)
    if (sand_has (members->pdata[(i + members->len / 2) % members->len], KEY_AT))
      return members->pdata[(i + members->len / 2) % members->len];

  return NULL;
}

/* Finds the nearest room to @comrade, in widening circles, for @piece to stand facing the same way. */
static gboolean
join (const Zone *zone, SandPiece *piece, SandPiece *comrade, SandBox *spot)
{
  SandBounds table = sand_board_get_bounds (sand_game_get_board (zone->game));
  SandBox box = measure (zone, piece);
  SandBounds inner = sand_bounds_grow (table, -MAX (box.width, box.depth) / 2);

  box.facing = sand_get_number (comrade, KEY_FACING);
  for (int ring = 1; ring * GAP <= JOINING_REACH; ring++)
    for (int step = 0; step < 8 * ring; step++)
      {
        box.centre =
          sand_point_advance (sand_get_point (comrade, KEY_AT), box.facing + 45.0 * step / ring, ring * GAP);
        if (box.centre.x >= inner.left && box.centre.x <= inner.right && box.centre.y >= inner.top
            && box.centre.y <= inner.bottom && is_free (zone, &box))
          {
            g_array_append_val (zone->joined, box);
            *spot = box;
            return TRUE;
          }
      }
  return FALSE;
}

/* Gives each of @pieces that is of @side its place in @spots, and says whether there was room. */
static gboolean
deploy_side (SandScenarioEdit *self, Zone *zone, GPtrArray *pieces, guint side, SandBox *spots)
{
  g_autoptr (GHashTable) formations = sand_game_dup_formations (self->game);
  g_autoptr (GPtrArray) army = g_ptr_array_new ();
  g_autofree SandPoint *places = g_new (SandPoint, pieces->len + 1);
  gboolean roomy;

  for (guint i = 0; i < pieces->len; i++)
    {
      SandPiece *piece = pieces->pdata[i], *comrade;

      if (get_side_index (piece) != side || !sand_piece_is_unplaced (piece)
          || sand_parsed_scenario_get_path (self->parsed, piece) == NULL)
        continue;
      comrade = !zone->grid && pieces->len <= MOST_JOINING ? find_comrade (piece, formations) : NULL;
      if (comrade == NULL || !join (zone, piece, comrade, &spots[sand_piece_get_index (piece)]))
        g_ptr_array_add (army, piece);
    }
  roomy = arrange (zone, army, places);
  for (guint i = 0; i < army->len; i++)
    spots[sand_piece_get_index (army->pdata[i])] =
      (SandBox){ places[i], !isnan (places[i].x), 0, zone->at_top ? 180 : 0 };
  return roomy;
}

/* Takes @value, and leaves alone what is written already. */
static void
fill_in (SandScenarioEdit *self, SandPiece *piece, const char *name, SandNode *value)
{
  g_autofree char *path = sand_parsed_scenario_dup_path (self->parsed, piece, name);

  if (sand_node_is_null (sand_parsed_scenario_lookup (self->parsed, path)))
    sand_yaml_editor_set (self->yaml_editor, path, value);
  else
    sand_node_unref (value);
}

gboolean
sand_scenario_edit_deploy (SandScenarioEdit *self, GPtrArray *pieces)
{
  const SandBoard *board = sand_game_get_board (self->game);
  guint n_pieces = sand_game_get_n_pieces (self->game);
  g_autoptr (GArray) joined = g_array_new (FALSE, FALSE, sizeof (SandBox));
  g_autofree SandBox *spots =
    g_new0 (SandBox, n_pieces + 1); /* by index; with a width, for those that go down */
  gboolean roomy = TRUE, first_at_top;

  if (board == NULL)
    return TRUE;
  first_at_top = is_first_at_top (
    self->game, (sand_board_get_bounds (board).top + sand_board_get_bounds (board).bottom) / 2);
  for (guint side = 0; side < sand_game_get_n_sides (self->game); side++)
    {
      Zone zone = find_zone (self->game, side, first_at_top);

      zone.joined = joined;
      roomy &= deploy_side (self, &zone, pieces, side, spots);
    }

  /* A second edit to one piece would have the whole text read again, so each key has a pass to itself. */
  for (guint i = n_pieces; i-- > 0;)
    if (spots[i].width > 0)
      fill_in (self, sand_game_get_piece (self->game, i), "at",
               sand_scenario_edit_new_point (self, spots[i].centre));
  for (guint i = n_pieces; i-- > 0;)
    if (spots[i].width > 0 && spots[i].facing > 0
        && sand_kind_takes_sides (sand_get_kind (sand_game_get_piece (self->game, i))))
      fill_in (self, sand_game_get_piece (self->game, i), "facing", sand_node_new_number (spots[i].facing));
  return roomy;
}
