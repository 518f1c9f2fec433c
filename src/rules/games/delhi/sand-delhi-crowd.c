/* How full of mobs each square is, and where those go who do not fit (D17).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

typedef struct
{
  int room;    /* that its mobs take */
  int figures; /* that are revealed */
} Tally;

static Tally *
get_tally (DelhiCrowd *self, SandCell square)
{
  gpointer key = sand_cell_to_key (square);

  if (!g_hash_table_contains (self->squares, key))
    g_hash_table_insert (self->squares, key, g_new0 (Tally, 1));

  return g_hash_table_lookup (self->squares, key);
}

static void
count (DelhiCrowd *self, SandPiece *mob, int sign)
{
  SandCell square;
  Tally *tally;

  if (!delhi_stands_at (mob, NULL, &square))
    return;

  tally = get_tally (self, square);
  tally->room += sign * delhi_count_room (mob, self->full);
  tally->figures += delhi_is_blind (mob) ? 0 : sign * sand_get_int (mob, KEY_FIGURES);
  if (tally->figures > 0)
    sand_grid_mark (self->everyone, square, SAND_GRID_SCREEN);
  else if (!(sand_grid_get (self->people, square) & SAND_GRID_SCREEN))
    sand_grid_unmark (self->everyone, square, SAND_GRID_SCREEN);
}

void
delhi_crowd_join (DelhiCrowd *self, SandPiece *mob)
{
  count (self, mob, 1);
}

void
delhi_crowd_leave (DelhiCrowd *self, SandPiece *mob)
{
  count (self, mob, -1);
}

static void
add_people (DelhiCrowd *self, GPtrArray *people)
{
  SandCell square;

  for (guint i = 0; i < people->len; i++)
    if (delhi_stands_at (people->pdata[i], NULL, &square))
      {
        sand_grid_mark (self->people, square, SAND_GRID_BODY | SAND_GRID_SCREEN);
        sand_grid_mark (self->everyone, square, SAND_GRID_SCREEN);
      }
}

DelhiCrowd *
delhi_crowd_new (SandGame *game)
{
  DelhiCrowd *self = g_new0 (DelhiCrowd, 1);
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, KIND_MOB);

  self->squares = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->full = MAX (1, delhi_mob_figure (game, COLUMN_SQUARE_HOLDS)); /* the umpire may empty a figure */
  if (!sand_follows_grid (game))
    return self;

  self->people = sand_grid_new_for (game);
  self->everyone = sand_grid_new_for (game);
  add_people (self, sand_game_get_pieces_of_kind (game, KIND_OFFICER));
  add_people (self, sand_game_get_pieces_of_kind (game, KIND_TOWNSPERSON));
  for (guint i = 0; i < mobs->len; i++)
    delhi_crowd_join (self, mobs->pdata[i]);

  return self;
}

void
delhi_crowd_free (DelhiCrowd *self)
{
  g_clear_pointer (&self->people, sand_grid_free);
  g_clear_pointer (&self->everyone, sand_grid_free);
  g_hash_table_unref (self->squares);
  g_free (self);
}

gboolean
delhi_crowd_has_room (DelhiCrowd *self, SandCell square, int room)
{
  return sand_grid_is_free (self->people, square) && get_tally (self, square)->room + room <= self->full;
}

int
delhi_crowd_count_figures (DelhiCrowd *self, SandCell square)
{
  return get_tally (self, square)->figures;
}

GPtrArray *
delhi_dup_mobs_by_square (SandGame *game)
{
  GPtrArray *all = sand_game_get_pieces_of_kind (game, KIND_MOB), *mobs = g_ptr_array_sized_new (all->len);
  SandCell square;

  for (guint i = 0; i < all->len; i++)
    if (delhi_stands_at (all->pdata[i], NULL, &square))
      g_ptr_array_add (mobs, all->pdata[i]);

  sand_sort_by_cell (mobs);
  return mobs;
}

int
delhi_measure_to_nearest (GPtrArray *officers, SandCell from)
{
  int nearest = SAND_NO_ROUTE;
  SandCell square;

  for (guint i = 0; i < officers->len; i++)
    if (sand_get_cell (officers->pdata[i], &square))
      nearest = MIN (nearest, sand_cell_distance (from, square));

  return nearest;
}

/* The nearest square with room that is further from the officers than @from, or failing that, any with room.
 */
static gboolean
find_room_behind (DelhiCrowd *crowd, GPtrArray *officers, SandCell from, int room, SandCell *found)
{
  g_autoptr (SandRoutes) routes = sand_routes_new_around (crowd->people, from);
  int front = delhi_measure_to_nearest (officers, from);
  gboolean any = FALSE;

  for (guint i = 1; i < sand_routes_count_cells (routes); i++)
    {
      SandCell square = sand_routes_get_cell (routes, i);
      gboolean behind;

      if (!delhi_crowd_has_room (crowd, square, room))
        continue;

      behind = delhi_measure_to_nearest (officers, square) > front;
      if (behind || !any)
        *found = square;
      any = TRUE;
      if (behind)
        break;
    }

  return any;
}

static SandPiece *
split (SandResolution *r, SandPiece *mob, int figures)
{
  SandPiece *part = sand_copy_piece (r, mob, sand_get_id (mob));

  delhi_name_mob (r, part);
  sand_set_int (r, part, KEY_FIGURES, figures);
  sand_add_int (r, mob, KEY_FIGURES, -figures);
  return part;
}

/* A mob that is too large for any square is split; one that is only in another's way steps back whole. */
static void
send_back (SandResolution *r, DelhiCrowd *crowd, GPtrArray *officers, SandPiece *mob)
{
  SandCell from, to;

  while (sand_get_cell (mob, &from) && delhi_crowd_count_figures (crowd, from) > crowd->full)
    {
      int figures = sand_get_int (mob, KEY_FIGURES);
      int going = figures > crowd->full ? MIN (figures - crowd->full, crowd->full) : figures;
      g_autofree char *square = NULL;
      SandPiece *part;

      if (!find_room_behind (crowd, officers, from, going, &to))
        return;

      delhi_crowd_leave (crowd, mob);
      part = going < figures ? split (r, mob, going) : mob;
      sand_set_cell (r, part, to);
      delhi_crowd_join (crowd, part);
      if (part != mob)
        delhi_crowd_join (crowd, mob);
      square = sand_dup_cell_reference (mob, to);
      sand_add_line (r, delhi_is_hunting (r) ? SAND_LINE_WORKING : SAND_LINE_NEWS, "D17 T",
                     SAND_PHRASE (N_ ("{piece}: back to {square}, since a square holds only {most} figures"),
                                  part, square, crowd->full));
    }
}

void
delhi_spread_out (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, KIND_MOB);
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  g_autoptr (GPtrArray) crowded = g_ptr_array_new ();
  g_autoptr (DelhiCrowd) crowd = delhi_crowd_new (game);
  SandCell square;

  for (guint i = 0; i < mobs->len; i++)
    if (!delhi_is_blind (mobs->pdata[i]) && delhi_stands_at (mobs->pdata[i], NULL, &square)
        && delhi_crowd_count_figures (crowd, square) > crowd->full)
      g_ptr_array_add (crowded, mobs->pdata[i]);

  sand_sort_by_cell (crowded);
  for (guint i = crowded->len; i > 0; i--)
    send_back (r, crowd, officers, crowded->pdata[i - 1]);
}
