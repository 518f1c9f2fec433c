/* The automatic player for Escape from Old Delhi. Each officer saves whom he can early on, then runs for the
 * gate and fights only what is in his way. He is never a cad.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* He goes out of his way for people, and to look for them, until this turn, and until he has this many. */
#define LAST_ERRAND_TURN 4
#define PARTY 3
/* Standing next to a mob is as bad as this many more squares to go. */
#define CONTACT_COST 1
/* He plans the whole way round the mobs to a goal this near. To a further one he plans only the next stretch.
 */
#define NEAR 64
#define STRETCH 12

/* The ways to his goals along empty streets. They are kept with the game, as they seldom change. */
typedef struct
{
  SandValue *squares;
  GBytes *goals;
  SandRoutes *ways;
} Directions;

typedef struct
{
  SandPlayer *player;
  SandPiece *officer;
  SandCell square;
} Go;

static GPtrArray *
dup_seen (const Go *go, const SandKindKey *kind)
{
  GPtrArray *pieces = delhi_dup_in_play (go->officer, kind);
  SandCell square;

  for (guint i = pieces->len; i > 0; i--)
    if (sand_has (pieces->pdata[i - 1], KEY_WITH) || !sand_get_cell (pieces->pdata[i - 1], &square))
      g_ptr_array_remove_index (pieces, i - 1);

  return pieces;
}

static gboolean
has_time (const Go *go)
{
  return sand_get_int (sand_get_game (go->officer), KEY_TURN) <= LAST_ERRAND_TURN
         && sand_get_int (go->officer, KEY_FOLLOWERS) < PARTY
         && sand_get_int (go->officer, KEY_WOUNDS) < delhi_officer_figure (go->officer, COLUMN_HAMPERED_AT);
}

static void
directions_free (gpointer data)
{
  Directions *self = data;

  sand_value_unref (self->squares);
  g_bytes_unref (self->goals);
  sand_routes_free (self->ways);
  g_free (self);
}

static const SandRoutes *
get_directions (SandGame *game, GArray *squares)
{
  SandValue *map = sand_get (sand_game_get_entity (game, SAND_SCOPE_MAP), KEY_SQUARES);
  g_autoptr (GBytes) goals = g_bytes_new (squares->data, squares->len * sizeof (SandCell));
  Directions *known = g_object_get_data (G_OBJECT (game), "delhi-directions");

  if (known == NULL || known->squares != map || !g_bytes_equal (known->goals, goals))
    {
      g_autoptr (SandGrid) streets = sand_grid_new_for (game);

      known = g_new (Directions, 1);
      *known = (Directions){ sand_value_ref (map), g_bytes_ref (goals),
                             sand_routes_new_from_any (streets, (SandCell *) (gpointer) squares->data,
                                                       squares->len) };
      g_object_set_data_full (G_OBJECT (game), "delhi-directions", known, directions_free);
    }

  return known->ways;
}

static const SandRoutes *
find_ways (const Go *go)
{
  g_autoptr (GPtrArray) places = dup_seen (go, KIND_TOWNSPERSON);
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (SandCell));
  SandCell square;

  if (has_time (go))
    g_ptr_array_extend_and_steal (places, dup_seen (go, KIND_ROOF));
  if (!has_time (go) || places->len == 0)
    {
      g_ptr_array_unref (places);
      places = dup_seen (go, KIND_GATE);
    }

  for (guint i = 0; i < places->len; i++)
    if (sand_get_cell (places->pdata[i], &square)
        && (!sand_has (places->pdata[i], KEY_PURPOSE)
            || sand_get_choice (places->pdata[i], KEY_PURPOSE) == DELHI_GATE_EXIT))
      g_array_append_val (goals, square);

  return get_directions (sand_get_game (go->officer), goals);
}

static int
count_mobs_by (GPtrArray *mobs, SandCell square)
{
  SandCell other;
  int count = 0;

  for (guint i = 0; i < mobs->len; i++)
    count += sand_get_cell (mobs->pdata[i], &other) && sand_cell_distance (square, other) <= 1;
  return count;
}

static gboolean
press_on (const Go *go, GPtrArray *mobs)
{
  g_autoptr (SandGrid) grid = delhi_grid_new (go->officer, sand_player_get_view (go->player), go->officer);
  g_autoptr (SandRoutes) routes = sand_routes_new (grid, go->square, delhi_get_pace (go->officer));
  g_autoptr (SandRoutes) round_mobs = NULL;
  const SandRoutes *ways = find_ways (go);
  SandCell best = go->square;
  int least, horizon;

  if (sand_routes_get_length (ways, best) == SAND_NO_ROUTE)
    return FALSE;

  /* With no way round the mobs, he goes for the one that bars the shortest. */
  horizon = sand_routes_get_length (ways, best) <= NEAR ? NEAR : STRETCH;
  round_mobs = sand_routes_new (grid, sand_routes_retrace (ways, best, horizon), 2 * horizon);
  if (sand_routes_get_length (round_mobs, best) != SAND_NO_ROUTE)
    ways = round_mobs;

  least = sand_routes_get_length (ways, best);
  least += CONTACT_COST * count_mobs_by (mobs, best);
  for (guint i = 1; i < sand_routes_count_cells (routes); i++)
    {
      SandCell square = sand_routes_get_cell (routes, i);
      int cost = sand_routes_get_length (ways, square);

      if (cost < least && sand_grid_is_free (grid, square)
          && (cost += CONTACT_COST * count_mobs_by (mobs, square)) < least)
        {
          best = square;
          least = cost;
        }
    }

  return !sand_cell_equal (best, go->square)
         && sand_player_try_to (go->player, ACTION_MOVE, go->officer, sand_cell_get_centre (best));
}

/* Tries an action on each piece within @squares. */
static gboolean
try_near (const Go *go, GPtrArray *pieces, int squares, const SandActionKey *action, SandAnyKey argument)
{
  for (guint i = 0; i < pieces->len; i++)
    if (sand_count_cells (go->officer, pieces->pdata[i]) <= squares
        && sand_player_try (go->player, action, go->officer, argument,
                            sand_value_new_text (sand_get_id (pieces->pdata[i])), NULL))
      return TRUE;

  return FALSE;
}

static gboolean
spend_point (const Go *go)
{
  g_autoptr (GPtrArray) mobs = dup_seen (go, KIND_MOB);
  g_autoptr (GPtrArray) people = dup_seen (go, KIND_TOWNSPERSON);
  g_autoptr (GPtrArray) items = dup_seen (go, KIND_ITEM);
  gboolean beset = count_mobs_by (mobs, go->square) > 0;
  gboolean slowed =
    sand_get_int (go->officer, KEY_WOUNDS) >= delhi_officer_figure (go->officer, COLUMN_SLOWED_AT);

  return sand_player_try (go->player, ACTION_ESCAPE, go->officer, NULL)
         || (slowed && sand_player_try (go->player, ACTION_SHRUG, go->officer, NULL))
         || (beset && has_time (go) && try_near (go, mobs, 1, ACTION_FIGHT, ARG_TARGET))
         || (has_time (go)
             && (try_near (go, people, 1, ACTION_RECRUIT, ARG_TARGET)
                 || try_near (go, items, 1, ACTION_PICK_UP, ARG_ITEM)))
         || press_on (go, mobs) || try_near (go, mobs, 1, ACTION_FIGHT, ARG_TARGET)
         || try_near (go, mobs, delhi_get_range (go->officer, sand_get_choice (go->officer, KEY_FIREARM)),
                      ACTION_SHOOT, ARG_TARGET)
         || sand_player_try (go->player, ACTION_LOAD, go->officer, NULL);
}

static void
play (SandPlayer *player)
{
  Go go = { player,
            .officer = sand_get_piece (sand_get_game (sand_player_get_side (player)), KEY_ACTIVE_PIECE) };

  while (sand_player_owns (player, go.officer) && delhi_is_in_play (go.officer)
         && sand_get_int (go.officer, KEY_ACTION_POINTS) > 0 && sand_get_cell (go.officer, &go.square)
         && spend_point (&go))
    continue;
}

static SandConclusion
conclude (SandGame *game)
{
  int escaped = sand_get_int (game, KEY_ESCAPED);

  return (SandConclusion){ g_strdup_printf ("%d-escaped", escaped),
                           sand_format (NP_ ("{n} officer escapes", "{n} officers escape"), escaped),
                           escaped };
}

static gboolean
has_fallen (SandPiece *piece)
{
  return sand_is_kind (piece, DELHI_PEOPLE) && sand_get_choice (piece, KEY_STATUS) == DELHI_STATUS_OUT;
}

const SandStrategy delhi_strategy = { play, conclude, has_fallen };
