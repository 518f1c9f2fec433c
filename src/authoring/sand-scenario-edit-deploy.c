/* Putting whole armies on the map, facing each other across it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-bounds.h"
#include "sand-scenario-edit-private.h"

/* In inches: between neighbours, between formations, and along the edges. */
#define GAP 0.5
#define FORMATION_GAP 1.5
#define MARGIN 1
/* The share of the depth of the table that each army may fill. */
#define ZONE_SHARE 0.4

/* The ground of one side. Places in it count across from its left, and in from its own edge. */
typedef struct
{
  SandGame *game;
  double left, width, depth;
  double edge;     /* where that is, down the table */
  gboolean at_top; /* and so facing down it */
  gboolean grid;
  GHashTable *taken; /* cells */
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
  double depth;
  gboolean roomy;

  zone->taken = taken;
  depth = form_ranks (zone, pieces, 1, places);
  if (depth > zone->depth && !zone->grid)
    depth = form_ranks (zone, pieces, 0.2, places);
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
  g_autofree SandPoint *places = g_new (SandPoint, pieces->len + 1);
  g_autofree SandBox *spots =
    g_new0 (SandBox, n_pieces + 1); /* by index; with a width, for those that go down */
  gboolean roomy = TRUE, first_at_top;

  if (board == NULL)
    return TRUE;
  first_at_top = is_first_at_top (
    self->game, (sand_board_get_bounds (board).top + sand_board_get_bounds (board).bottom) / 2);
  for (guint side = 0; side < sand_game_get_n_sides (self->game); side++)
    {
      g_autoptr (GPtrArray) army = g_ptr_array_new ();
      Zone zone = find_zone (self->game, side, first_at_top);

      for (guint i = 0; i < pieces->len; i++)
        if (get_side_index (pieces->pdata[i]) == side && sand_piece_is_unplaced (pieces->pdata[i])
            && sand_parsed_scenario_get_path (self->parsed, pieces->pdata[i]) != NULL)
          g_ptr_array_add (army, pieces->pdata[i]);
      roomy &= arrange (&zone, army, places);
      for (guint i = 0; i < army->len; i++)
        spots[sand_piece_get_index (army->pdata[i])] =
          (SandBox){ places[i], !isnan (places[i].x), 0, zone.at_top ? 180 : 0 };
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
