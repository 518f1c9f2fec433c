/* What stands in the streets, and who sees whom (D3, D17).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

gboolean
delhi_stands_at (SandPiece *piece, SandView *view, SandCell *square)
{
  return sand_has (piece, KEY_AT) && !sand_has (piece, KEY_WITH) && delhi_is_in_play (piece)
         && (view == NULL || sand_view_shows (view, piece)) && sand_get_cell (piece, square);
}

/* A face-down counter takes a whole square, so that where it stops gives nothing away. */
int
delhi_count_room (SandPiece *piece, int full)
{
  return delhi_is_blind (piece)          ? full
         : sand_has (piece, KEY_FIGURES) ? MIN (full, sand_get_int (piece, KEY_FIGURES))
                                         : 1;
}

SandGrid *
delhi_grid_new (SandAnyEntity entity, SandView *view, SandPiece *mover)
{
  static const SandKindKey *const kinds[] = { KIND_OFFICER, KIND_TOWNSPERSON, KIND_MOB };
  SandGrid *grid = sand_grid_new_for (entity);
  g_autoptr (GHashTable) crowding = g_hash_table_new (NULL, NULL);
  int full = delhi_mob_figure (entity, COLUMN_SQUARE_HOLDS);
  int needed = mover != NULL ? delhi_count_room (mover, full) : 0;
  gboolean mob_moves = mover != NULL && sand_is_kind (mover, KIND_MOB);

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      GPtrArray *pieces = sand_game_get_pieces_of_kind (sand_get_game (entity), kinds[k]);
      gboolean hostile = (kinds[k] == KIND_MOB) != mob_moves;
      SandCell square;

      for (guint i = 0; i < pieces->len; i++)
        if (pieces->pdata[i] != mover && delhi_stands_at (pieces->pdata[i], view, &square)
            && sand_grid_contains (grid, square))
          {
            int crowd = GPOINTER_TO_INT (g_hash_table_lookup (crowding, sand_cell_to_key (square)))
                        + delhi_count_room (pieces->pdata[i], full);

            g_hash_table_insert (crowding, sand_cell_to_key (square), GINT_TO_POINTER (crowd));
            sand_grid_mark (grid, square,
                            (delhi_is_blind (pieces->pdata[i]) ? 0 : SAND_GRID_SCREEN)
                              | (hostile ? SAND_GRID_BODY : 0)
                              | (MIN (full, crowd) + needed > full ? SAND_GRID_TAKEN : 0));
          }
    }

  return grid;
}

gboolean
delhi_may_see (SandPiece *a, SandPiece *b)
{
  g_autoptr (SandGrid) grid = NULL;
  SandCell from, to;

  if (!sand_get_cell (a, &from) || !sand_get_cell (b, &to))
    return TRUE;

  grid = delhi_grid_new (a, NULL, NULL);
  return sand_grid_sees (grid, from, to);
}

int
delhi_count_steps (SandView *view, SandPiece *piece, SandPoint to)
{
  g_autoptr (SandGrid) grid = delhi_grid_new (piece, view, piece);

  return sand_count_steps_on (grid, piece, to);
}

void
delhi_grid_marks (SandView *view, SandPiece *piece, guint8 *marks)
{
  gboolean is_mob = sand_is_kind (piece, KIND_MOB);
  g_autoptr (GPtrArray) enemies = delhi_dup_in_play (piece, is_mob ? KIND_OFFICER : KIND_MOB);
  g_autoptr (SandGrid) grid = NULL;
  SandCell from, square;
  int pace, points;

  if (!delhi_stands_at (piece, view, &from))
    return;

  grid = delhi_grid_new (piece, view, piece);
  pace = is_mob ? delhi_mob_figure (piece, COLUMN_SQUARES) : delhi_get_pace (piece);
  points = is_mob ? 1 : sand_get_int (piece, KEY_ACTION_POINTS);
  sand_grid_marks_add_reach (grid, marks, from, pace, pace * points);
  sand_grid_marks_add_sight (grid, marks, from, -1);
  for (guint i = 0; i < enemies->len; i++)
    if (delhi_stands_at (enemies->pdata[i], view, &square) && sand_grid_sees (grid, from, square))
      sand_grid_marks_set (grid, marks, square, SAND_CELL_WATCHER);
}

void
delhi_reveal (SandResolution *r, SandPiece *mob)
{
  sand_set_boolean (r, mob, KEY_REVEALED, TRUE);
  if (!delhi_is_hunting (r))
    delhi_tell_face_up (r, mob);
}

/* Each SandCell in which an officer stands. */
static GArray *
dup_officers_squares (SandGame *game)
{
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, KIND_OFFICER);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (SandCell));
  SandCell square;

  for (guint i = 0; i < officers->len; i++)
    if (sand_get_cell (officers->pdata[i], &square))
      g_array_append_val (squares, square);

  return squares;
}

/* Building the grid is the dear part, so it waits until some counter is near enough. */
static gboolean
is_seen (GArray *officers, SandPiece *mob, int within, SandGrid **grid)
{
  SandCell to = sand_find_cell (mob, sand_get_point (mob, KEY_AT));

  for (guint i = 0; i < officers->len; i++)
    {
      SandCell from = g_array_index (officers, SandCell, i);

      if (sand_cell_distance (from, to) > within)
        continue;
      if (!delhi_is_blind (mob) || !delhi_stands_at (mob, NULL, &to))
        return FALSE;

      if (*grid == NULL)
        *grid = delhi_grid_new (mob, NULL, NULL);
      if (sand_grid_sees (*grid, from, to))
        return TRUE;
    }

  return FALSE;
}

/* All are judged on the streets as they were, so that one counter's figures hide no other from this look. */
void
delhi_look_around (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, KIND_MOB);
  g_autoptr (GArray) officers = dup_officers_squares (game);
  g_autoptr (SandGrid) grid = NULL;
  int within = delhi_mob_figure (game, COLUMN_REVEALED_WITHIN);

  for (guint i = 0; i < mobs->len; i++)
    if (is_seen (officers, mobs->pdata[i], within, &grid))
      delhi_reveal (r, mobs->pdata[i]);
}

static void
reveal (SandResolution *r)
{
  SandPiece *mob = sand_argument_piece (r, ARG_PIECE);

  sand_headline (r, N_ ("The umpire reveals {piece}"), mob);
  delhi_reveal (r, mob);
}

static gboolean
suits_blind (SandRequest *request, SandPiece *mob)
{
  return delhi_is_in_play (mob) && delhi_is_blind (mob);
}

static void
check_reveal (SandResolution *r, SandPiece *mob)
{
  SandCell square;

  sand_require (r, !sand_get_cell (mob, &square), "D17 T", N_ ("No officer is near enough to see {piece}."),
                mob);
}

static const SandArgument reveal_arguments[] = {
  { { "piece", N_ ("Counter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_MOB) },
    .suits = suits_blind },
  {},
};

static const SandAction actions[] = {
  { "reveal", N_ ("Reveal"), N_ ("Turn a counter face up."), 'v', .arguments = reveal_arguments,
    .check = check_reveal, .run = reveal, .taker = SAND_TAKER_UMPIRE },
};

/* Anyone who has moved or fallen may have stepped into sight, or out of somebody's way. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (!SAND_IS_GAME (entity) && !sand_is_kind (entity, DELHI_FIGURES))
    return;

  /* A counter is put in its place before it is turned up. */
  if (sand_is_kind (entity, KIND_OFFICER) && sand_has_changed (r, entity, KEY_AT))
    sand_settle_once (r, delhi_bring_up_mobs);
  if (SAND_IS_GAME (entity) || delhi_is_blind (SAND_PIECE (entity)) || sand_has_changed (r, entity, KEY_AT)
      || sand_has_changed (r, entity, KEY_STATUS))
    sand_settle_once (r, delhi_look_around);
  if (sand_is_kind (entity, KIND_MOB) && !delhi_is_blind (SAND_PIECE (entity)))
    sand_settle_once (r, delhi_spread_out);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *gates = sand_game_get_pieces_of_kind (game, KIND_GATE);
  g_autoptr (GArray) starts = dup_officers_squares (game);
  g_autoptr (SandGrid) grid = NULL;
  g_autoptr (SandRoutes) routes = NULL;
  SandCell square;

  if (starts->len == 0)
    return;

  grid = sand_grid_new_for (game);
  routes = sand_routes_new_from_any (grid, &g_array_index (starts, SandCell, 0), starts->len);
  for (guint i = 0; i < gates->len; i++)
    if (sand_get_cell (gates->pdata[i], &square) && sand_routes_get_length (routes, square) == SAND_NO_ROUTE)
      sand_warn (audit, gates->pdata[i], KEY_AT, "D3 R", N_ ("Nobody can reach {piece}."),
                 SAND_PIECE (gates->pdata[i]));
}

void
delhi_add_streets (SandRules *rules)
{
  static const SandChapter chapter = { .settle = settle, .audit = audit };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
  sand_rules_add_chapter (rules, &chapter);
}
