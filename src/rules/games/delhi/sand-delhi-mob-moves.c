/* The mobs' volleys, moves and attacks on the grid (D16 to D18). Where the order matters it follows from
 * where they stand, and never from the order of the scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* A mob that sees a Briton further off than this, with nothing but open street between, heads for a square so
 * far along the line to him. That spares searching a large city for a way that it can see. */
#define FAR_OFF 40
#define STAGE 8

typedef struct
{
  SandResolution *r;
  SandGame *game;
  GPtrArray *officers; /* by square */
  SandGrid *streets;   /* with nobody in them */
  GHashTable *goals;   /* the SandRoutes to each square that some mob has made for */
  GHashTable *goes;    /* the DelhiMobGo of each mob that has acted */
} Hunt;

/* Where one mob is going. */
typedef struct
{
  SandPiece *mob;
  DelhiLure lure;
  SandCell from, goal;
  int distance; /* by the streets */
} Pursuit;

/* An officer's followers share his square, and his danger. */
static SandPiece *
choose_victim (SandResolution *r, SandPiece *mob, SandPiece *officer)
{
  g_autoptr (GPtrArray) followers = delhi_dup_party (officer, SAND_KINDS (KIND_TOWNSPERSON));
  int face;

  if (followers->len == 0)
    return officer;

  face = sand_roll_sum (r, mob, "D18 R", N_ ("Who is attacked (1 is the officer)"), 1,
                        (int) MIN (followers->len + 1, SAND_MAX_SIDES_OF_DIE));
  return face <= 1 ? officer : followers->pdata[face - 2];
}

static DelhiMobGo *
get_go (Hunt *hunt, SandPiece *mob)
{
  if (!g_hash_table_contains (hunt->goes, mob))
    g_hash_table_insert (hunt->goes, mob, g_new0 (DelhiMobGo, 1));

  return g_hash_table_lookup (hunt->goes, mob);
}

/* The ways to a goal. Each mob that makes for it takes the search only as far as itself, so that a chase in
 * one corner does not cover a whole large city. */
static SandRoutes *
get_ways_to (Hunt *hunt, SandCell goal)
{
  gpointer key = sand_cell_to_key (goal);

  if (!g_hash_table_contains (hunt->goals, key))
    g_hash_table_insert (hunt->goals, key, sand_routes_new_towards (hunt->streets, goal, goal));

  return g_hash_table_lookup (hunt->goals, key);
}

/* The nearest officer within @most squares that @mob would see from @from. */
static SandPiece *
find_briton (Hunt *hunt, SandPiece *mob, const SandGrid *grid, SandCell from, int most)
{
  SandPiece *found = NULL;
  SandCell square;

  for (guint i = 0; i < hunt->officers->len; i++)
    {
      SandPiece *officer = hunt->officers->pdata[i];

      if (sand_get_cell (officer, &square) && sand_cell_distance (from, square) <= most
          && delhi_stands_at (officer, NULL, &square) && sand_knows_of (mob, officer)
          && sand_grid_sees (grid, from, square))
        {
          found = officer;
          most = sand_cell_distance (from, square) - 1;
        }
    }

  return found;
}

static SandPiece *
find_contact (Hunt *hunt, SandPiece *mob)
{
  SandCell square;

  return sand_get_cell (mob, &square) ? find_briton (hunt, mob, hunt->streets, square, 1) : NULL;
}

/* D16: the loudest, and of those the nearest. */
static gboolean
find_noise (Hunt *hunt, Pursuit *pursuit)
{
  SandCell from = pursuit->from, *goal = &pursuit->goal;
  SandValue *noises = sand_get (hunt->game, KEY_NOISES);
  int loudest = -1;

  for (guint i = 0; i < sand_value_get_length (noises); i++)
    {
      SandValue *at = sand_value_get_field (sand_value_get_item (noises, i), FIELD_AT);
      int loudness =
        sand_value_get_choice (sand_value_get_field (sand_value_get_item (noises, i), FIELD_LOUDNESS));
      SandCell square =
        sand_cell_at (from.shape, sand_grid_shape_locate (from.shape, sand_value_get_point (at)));

      if (at != NULL && sand_grid_contains (hunt->streets, square)
          && (loudness > loudest
              || (loudness == loudest
                  && sand_cell_distance (from, square) < sand_cell_distance (from, *goal))))
        {
          loudest = loudness;
          *goal = square;
          pursuit->lure.secret =
            !sand_value_get_boolean (sand_value_get_field (sand_value_get_item (noises, i), FIELD_OPEN));
        }
    }

  return loudest >= 0;
}

/* D18: mutineers who are not in contact fire and load by turns. Gives whether that took their go. */
static gboolean
use_muskets (Hunt *hunt, DelhiCrowd *crowd, SandPiece *mob)
{
  SandPiece *briton;
  DelhiMobGo *go;
  SandCell from;

  if (delhi_is_blind (mob) || !sand_get_boolean (mob, KEY_MUTINEERS) || !sand_get_cell (mob, &from))
    return FALSE;

  if (!sand_get_boolean (mob, KEY_LOADED))
    {
      sand_set_boolean (hunt->r, mob, KEY_LOADED, TRUE);
      sand_explain (hunt->r, "D18 S", N_ ("{piece}: reloading"), mob);
      return TRUE;
    }

  briton = find_briton (hunt, mob, crowd->everyone, from, delhi_get_range (mob, DELHI_FIREARM_MUSKET));
  if (briton == NULL)
    return FALSE;

  sand_reveal (hunt->r, mob);
  go = get_go (hunt, mob);
  go->fired = TRUE;
  go->victim = choose_victim (hunt->r, mob, briton);
  go->outcome = delhi_fire_muskets (hunt->r, mob, go->victim);
  return TRUE;
}

/* Gives the mobs that are then free to move. */
static GPtrArray *
fire_all (Hunt *hunt)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_mobs_by_square (hunt->game);
  g_autoptr (DelhiCrowd) crowd = delhi_crowd_new (hunt->game);
  GPtrArray *movers = g_ptr_array_new ();

  for (guint i = 0; i < mobs->len; i++)
    if (!delhi_has_attacked (mobs->pdata[i]) && find_contact (hunt, mobs->pdata[i]) == NULL
        && !use_muskets (hunt, crowd, mobs->pdata[i]))
      g_ptr_array_add (movers, mobs->pdata[i]);

  return movers;
}

static SandCell
find_along (SandCell from, SandCell to, double fraction)
{
  return sand_cell_at (from.shape,
                       sand_point_between (sand_cell_get_centre (from), sand_cell_get_centre (to), fraction));
}

static gboolean
is_open_between (const SandGrid *streets, SandCell from, SandCell to)
{
  int range = sand_cell_distance (from, to);

  for (int i = 1; i < range; i++)
    if (!sand_grid_is_free (streets, find_along (from, to, (double) i / range)))
      return FALSE;

  return TRUE;
}

/* D16: other mobs hide nobody from it. FALSE if it has nothing to go for. */
static gboolean
choose_goal (Hunt *hunt, DelhiCrowd *crowd, Pursuit *pursuit)
{
  int range, ahead, beyond = 0, stage = STAGE + delhi_mob_figure (hunt->game, COLUMN_SQUARES);

  sand_get_cell (pursuit->mob, &pursuit->from);
  pursuit->lure.briton = find_briton (hunt, pursuit->mob, crowd->people, pursuit->from, SAND_MAX_GRID);
  if (!sand_get_cell (pursuit->lure.briton, &pursuit->goal) && !find_noise (hunt, pursuit))
    return FALSE;

  range = sand_cell_distance (pursuit->from, pursuit->goal);
  if (pursuit->lure.briton != NULL && range > MAX (FAR_OFF, stage)
      && is_open_between (hunt->streets, pursuit->from, pursuit->goal))
    {
      pursuit->goal = find_along (pursuit->from, pursuit->goal, (double) stage / range);
      beyond = range - stage;
    }

  ahead = sand_routes_seek (get_ways_to (hunt, pursuit->goal), pursuit->from);
  if (ahead == SAND_NO_ROUTE)
    return FALSE;

  pursuit->distance = ahead + beyond;
  return TRUE;
}

static GArray *
dup_path (Hunt *hunt, DelhiCrowd *crowd, const Pursuit *pursuit)
{
  g_autoptr (SandRoutes) routes =
    sand_routes_new (crowd->people, pursuit->from, delhi_mob_figure (hunt->game, COLUMN_SQUARES));
  const SandRoutes *ways = get_ways_to (hunt, pursuit->goal);
  int room = delhi_count_room (pursuit->mob, crowd->full);
  SandCell best = pursuit->from;

  for (guint i = 1; i < sand_routes_count_cells (routes); i++)
    {
      SandCell square = sand_routes_get_cell (routes, i);

      if (sand_routes_get_length (ways, square) < sand_routes_get_length (ways, best)
          && delhi_crowd_has_room (crowd, square, room))
        best = square;
    }

  return sand_routes_dup_path (routes, best);
}

/* D17: a counter that is seen on the way is revealed, and goes on. */
static void
advance (Hunt *hunt, DelhiCrowd *crowd, const Pursuit *pursuit)
{
  g_autoptr (GArray) path = dup_path (hunt, crowd, pursuit);
  SandPiece *mob = pursuit->mob;
  int revealed_within = delhi_mob_figure (mob, COLUMN_REVEALED_WITHIN);

  if (path->len == 0)
    return;

  delhi_crowd_leave (crowd, mob);
  for (guint i = 0; i < path->len && delhi_is_blind (mob); i++)
    if (find_briton (hunt, mob, crowd->everyone, g_array_index (path, SandCell, i), revealed_within) != NULL)
      delhi_reveal (hunt->r, mob);
  sand_set_cell (hunt->r, mob, g_array_index (path, SandCell, path->len - 1));
  delhi_crowd_join (crowd, mob);

  *get_go (hunt, mob) = (DelhiMobGo){ .advanced = TRUE, .lure = pursuit->lure };
}

static int
compare_pursuits (gconstpointer first, gconstpointer second)
{
  const Pursuit *a = first, *b = second;

  return a->distance != b->distance ? a->distance - b->distance : sand_compare_by_cell (a->mob, b->mob);
}

/* All choose before any moves, and the nearest go first, so that those behind can follow them up. */
static void
move_all (Hunt *hunt, GPtrArray *mobs)
{
  g_autoptr (DelhiCrowd) crowd = delhi_crowd_new (hunt->game);
  g_autoptr (GArray) pursuits = g_array_new (FALSE, FALSE, sizeof (Pursuit));

  for (guint i = 0; i < mobs->len; i++)
    {
      Pursuit pursuit = { .mob = mobs->pdata[i] };

      if (choose_goal (hunt, crowd, &pursuit))
        g_array_append_val (pursuits, pursuit);
    }

  g_array_sort (pursuits, compare_pursuits);
  for (guint i = 0; i < pursuits->len; i++)
    advance (hunt, crowd, &g_array_index (pursuits, Pursuit, i));
}

/* D18: one roll for each square. */
static void
attack_all (Hunt *hunt)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_mobs_by_square (hunt->game);
  g_autoptr (DelhiCrowd) crowd = delhi_crowd_new (hunt->game);
  SandPiece *last = NULL;

  for (guint i = 0; i < mobs->len; i++)
    {
      SandPiece *mob = mobs->pdata[i], *briton = find_contact (hunt, mob);

      if (briton == NULL || delhi_has_attacked (mob))
        continue;

      sand_reveal (hunt->r, mob);
      if (sand_count_cells (last, mob) > 0)
        {
          DelhiMobGo *go = get_go (hunt, mob);

          go->victim = choose_victim (hunt->r, mob, briton);
          go->outcome = delhi_mob_attack (hunt->r, crowd, mob, go->victim, SAND_EVERYONE);
        }
      last = mob;
    }
}

GHashTable *
delhi_hunt (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  g_autoptr (GPtrArray) movers = NULL;
  g_autoptr (SandGrid) streets = sand_grid_new_for (game);
  g_autoptr (GHashTable) goals = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) sand_routes_free);
  Hunt hunt = { r, game, officers, streets, goals, g_hash_table_new_full (NULL, NULL, NULL, g_free) };

  sand_sort_by_cell (officers);
  delhi_look_around (r);
  sand_settle (r);
  movers = fire_all (&hunt);
  move_all (&hunt, movers);
  sand_settle (r);
  attack_all (&hunt);
  return hunt.goes;
}

void
delhi_require_attacks_made (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  g_autoptr (GPtrArray) mobs = delhi_dup_mobs_by_square (game);
  g_autoptr (SandGrid) streets = mobs->len > 0 ? sand_grid_new_for (game) : NULL;
  Hunt hunt = { r, game, officers, streets, NULL, NULL };

  for (guint i = 0; i < mobs->len; i++)
    sand_require (r, delhi_has_attacked (mobs->pdata[i]) || find_contact (&hunt, mobs->pdata[i]) == NULL,
                  "D18 T", N_ ("In contact, and yet to attack: {piece}."), SAND_PIECE (mobs->pdata[i]));
}
