/* Walking, running, charging, crawling and escaping (P5, P18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandProperty move_columns[] = {
  { "walk", N_ ("Walk"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "run", N_ ("Run or Charge"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "crawl", N_ ("Crawl"), .type = SAND_VALUE_INTEGER, .max = 100, .citation = "P16 S" },
  {},
};

const SandTable prison_move_table = { "moves", N_ ("Moves in Squares"), "P5 T", NULL, move_columns };

/* P9: he who has tried a door does not run. */
int
prison_get_allowance (SandPiece *fighter, PrisonPace pace)
{
  const SandIntKey *column = prison_get_status (fighter) == PRISON_DOWN ? COLUMN_CRAWL
                             : pace <= PRISON_PACE_WALK || sand_get_boolean (fighter, KEY_TRIED_DOOR)
                               ? COLUMN_WALK
                               : COLUMN_RUN;

  return prison_get_status (fighter) == PRISON_PINNED
           ? 0
           : sand_figure_int (sand_get_game (fighter), &prison_move_table, 0, column);
}

void
prison_grid_marks (SandView *view, SandPiece *fighter, guint8 *marks)
{
  g_autoptr (GPtrArray) enemies = prison_dup_on_board (fighter, !prison_get_camp (fighter));
  g_autoptr (SandGrid) grid = NULL;
  int gone = sand_get_int (fighter, KEY_SQUARES_MOVED);
  SandCell from, square;

  if (!prison_is_on_board (fighter) || !sand_get_cell (fighter, &from))
    return;

  grid = prison_grid_new (fighter, view, fighter);
  sand_grid_marks_add_reach (grid, marks, from, prison_get_allowance (fighter, PRISON_PACE_WALK) - gone,
                             prison_get_allowance (fighter, PRISON_PACE_RUN) - gone);
  sand_grid_marks_add_sight (grid, marks, from, sand_get_number (fighter, KEY_FACING));
  for (guint i = 0; i < enemies->len; i++)
    if (sand_view_shows (view, enemies->pdata[i]) && prison_sees (grid, enemies->pdata[i], fighter)
        && sand_get_cell (enemies->pdata[i], &square))
      sand_grid_marks_set (grid, marks, square, SAND_CELL_WATCHER);
}

int
prison_count_steps (SandView *view, SandPiece *fighter, SandPoint to)
{
  g_autoptr (SandGrid) grid = prison_grid_new (fighter, view, fighter);

  return sand_count_steps_on (grid, fighter, to);
}

static gboolean
is_at_bend_or_end (const SandWalk *walk)
{
  return walk->gone == walk->path->len
         || sand_cell_bearing (walk->last, walk->at)
              != sand_cell_bearing (walk->at, g_array_index (walk->path, SandCell, walk->gone));
}

/* P6: until the alarm, sight is tested at every step. After it the bends are enough, for the map to draw his
 * way. */
static void
follow (SandResolution *r, SandWalk *walk)
{
  while (sand_walk_step (walk))
    if (!prison_has_alarm (walk->piece) || is_at_bend_or_end (walk))
      {
        sand_face_cell (r, walk->piece, walk->last, walk->at);
        sand_set_cell (r, walk->piece, walk->at);
        prison_keep_watch (r, FALSE);
      }
}

/* Objects if @steps more are too many for this turn, and gives the sum. */
static int
require_allowance (SandResolution *r, SandPiece *fighter, int steps)
{
  int total = sand_get_int (fighter, KEY_SQUARES_MOVED) + steps,
      most = prison_get_allowance (fighter, PRISON_PACE_RUN);

  sand_require (r, total <= most, prison_get_status (fighter) == PRISON_DOWN ? "P16 S" : "P5 T",
                NP_ ("That makes {n} square, and {piece} can go {most}.",
                     "That makes {n} squares, and {piece} can go {most}."),
                total, fighter, most);
  return total;
}

/* P17: objects if he would leave an enemy who can fight. He stays next to those in @kept, which may be NULL.
 */
static void
require_unengaged (SandResolution *r, SandPiece *fighter, GPtrArray *enemies, GPtrArray *kept)
{
  for (guint i = 0; i < enemies->len; i++)
    if (!sand_require (r,
                       prison_get_status (enemies->pdata[i]) == PRISON_DOWN
                         || (kept != NULL && g_ptr_array_find (kept, enemies->pdata[i], NULL)),
                       "P17 S", N_ ("{piece} cannot break off from {enemy}."), fighter,
                       SAND_PIECE (enemies->pdata[i])))
      return;
}

/* P5: the enemy whom he comes next to by this move, or NULL. One who crawls charges nobody. */
static SandPiece *
find_charged (SandPiece *fighter, GPtrArray *left, GPtrArray *met)
{
  for (guint i = 0; i < met->len && prison_get_status (fighter) == PRISON_OK; i++)
    if (!g_ptr_array_find (left, met->pdata[i], NULL))
      return met->pdata[i];

  return NULL;
}

gboolean
prison_takes_up_square (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_DOOR) ? !sand_get_boolean (piece, KEY_OPEN)
                                         : sand_is_kind (piece, KIND_FIGHTER) && prison_is_on_board (piece);
}

/* A move may come in parts, as on either side of a door, and its pace follows from their sum. */
static PrisonPace
walk_to (SandResolution *r, SandPiece *fighter, SandCell to)
{
  g_autoptr (SandGrid) grid = prison_grid_new (fighter, NULL, fighter);
  g_autoptr (SandWalk) walk = sand_walk_new (fighter, grid, to);
  g_autoptr (GPtrArray) left = prison_dup_enemies_by (fighter, walk->from);
  g_autoptr (GPtrArray) met = prison_dup_enemies_by (fighter, to);
  SandPiece *enemy = find_charged (fighter, left, met);
  SandCell square;
  int total;

  if (!sand_walk_stays_on_map (r, walk))
    return PRISON_PACE_NONE;

  if (walk->length > 0 && sand_walk_require_way (r, walk, prison_takes_up_square, "P5 R"))
    sand_require (r, sand_grid_is_free (grid, to), "P5 T", N_ ("Nobody can stop in that square."));
  if (walk->path->len > 0)
    sand_walk_straighten (walk);
  total = require_allowance (r, fighter, walk->length);
  require_unengaged (r, fighter, left, met);
  sand_require (r, enemy == NULL || !sand_get_boolean (fighter, KEY_TRIED_DOOR), "P9 R",
                N_ ("A move into contact is a charge, and {piece} has tried a door this turn."), fighter);

  sand_face_cell (r, fighter, walk->from, to); /* unless he has a way to follow */
  follow (r, walk);
  sand_set_cell (r, fighter, to);
  sand_set_int (r, fighter, KEY_SQUARES_MOVED, total);
  sand_headline_walk (r, fighter, walk->length);
  if (!sand_get_cell (enemy, &square))
    return total <= prison_get_allowance (fighter, PRISON_PACE_WALK) ? PRISON_PACE_WALK : PRISON_PACE_RUN;

  sand_face_cell (r, fighter, to, square);
  /* Naming a hidden enemy would hide the move too. */
  if (sand_is_known_to_all (enemy))
    sand_headline (r, N_ ("{piece} charges {target}"), fighter, enemy);
  return PRISON_PACE_CHARGE;
}

void
prison_walk_to (SandResolution *r, SandPiece *fighter, SandCell to)
{
  int pace = walk_to (r, fighter, to);

  sand_set_choice (r, fighter, KEY_PACE, MAX (pace, sand_get_choice (fighter, KEY_PACE)));
}

static PrisonPace
declare (SandResolution *r, SandPiece *fighter)
{
  PrisonPace pace = MAX (PRISON_PACE_WALK, sand_argument_choice (r, ARG_PACE));

  sand_require (r, sand_get_choice (fighter, KEY_PACE) == PRISON_PACE_NONE, "P5 R",
                N_ ("{piece} has moved this turn."), fighter);
  sand_require (r, pace == PRISON_PACE_WALK || !sand_get_boolean (fighter, KEY_TRIED_DOOR), "P9 T",
                N_ ("A fighter who runs or charges cannot force a door."));
  sand_headline_allowance (r, fighter, prison_get_allowance (fighter, pace));
  if (sand_has_argument (r, ARG_TO))
    sand_set_point (r, fighter, KEY_AT, sand_argument_point (r, ARG_TO));
  return pace;
}

static gboolean
is_on_way_out (SandPiece *fighter)
{
  GPtrArray *entries = sand_game_get_pieces_of_kind (sand_get_game (fighter), KIND_ENTRY);

  for (guint i = 0; i < entries->len; i++)
    if (sand_get_choice (entries->pdata[i], KEY_WAY) != PRISON_WAY_FAR
        && sand_count_cells (fighter, entries->pdata[i]) == 0)
      return TRUE;

  return FALSE;
}

/* P18: one of the cult who moves on to a way out leaves by it. */
static void
move_to (SandResolution *r, SandPiece *fighter, SandCell from, SandCell to)
{
  prison_walk_to (r, fighter, to);
  if (sand_cell_equal (from, to) || prison_get_camp (fighter) != PRISON_CULT
      || prison_get_status (fighter) != PRISON_OK || sand_get_choice (fighter, KEY_PACE) == PRISON_PACE_CHARGE
      || !is_on_way_out (fighter))
    return;

  sand_set_choice (r, fighter, KEY_STATUS, PRISON_ESCAPED);
  sand_headline (r, N_ ("{piece} escapes"), fighter);
}

static void
move (SandResolution *r)
{
  SandPiece *fighter = sand_argument_piece (r, ARG_PIECE);
  SandCell from;

  if (!sand_is_kind (fighter, KIND_FIGHTER))
    {
      sand_move_regardless (r, fighter);
      return;
    }

  sand_set (r, fighter, KEY_MAKING_FOR, NULL);
  if (!sand_get_cell (fighter, &from)
      || (!sand_has_argument (r, ARG_TO) && !sand_has_argument (r, ARG_FACING)
          && sand_argument_choice (r, ARG_PACE) > PRISON_PACE_WALK))
    sand_set_choice (r, fighter, KEY_PACE, declare (r, fighter));
  else if (sand_has_argument (r, ARG_FACING) && !sand_has_argument (r, ARG_TO))
    sand_headline (r, N_ ("{piece} turns"), fighter);
  else if (sand_argument (r, ARG_TO) != NULL)
    move_to (r, fighter, from, sand_find_cell (fighter, sand_argument_point (r, ARG_TO)));

  if (sand_has_argument (r, ARG_FACING))
    sand_set_number (r, fighter, KEY_FACING, sand_argument_number (r, ARG_FACING));
}

static void
check_move (SandResolution *r, SandPiece *fighter)
{
  if (sand_require (r, sand_is_kind (fighter, KIND_FIGHTER), NULL, N_ ("{piece} cannot move by itself."),
                    fighter)
      && prison_require_turn (r, fighter, PRISON_PHASE_MOVE, PRISON_DOWN)
      && sand_require (r, prison_get_status (fighter) != PRISON_PINNED, "P15 S", N_ ("{piece} is pinned."),
                       fighter))
    sand_require (r,
                  sand_get_choice (fighter, KEY_PACE) != PRISON_PACE_CHARGE
                    && sand_get_int (fighter, KEY_SQUARES_MOVED)
                         < prison_get_allowance (fighter, PRISON_PACE_RUN),
                  "P5 R", N_ ("{piece} has moved this turn."), fighter);
}

/* The square of the way out that is the fewest steps from him. FALSE if the grid shows none. */
static gboolean
find_way_out (SandPiece *fighter, const SandRoutes *routes, SandCell *found)
{
  GPtrArray *entries = sand_game_get_pieces_of_kind (sand_get_game (fighter), KIND_ENTRY);
  SandCell square;
  gboolean any = FALSE;

  for (guint i = 0; i < entries->len; i++)
    if (sand_get_choice (entries->pdata[i], KEY_WAY) != PRISON_WAY_FAR
        && sand_get_cell (entries->pdata[i], &square))
      {
        int length = sand_routes_get_length (routes, square),
            least = any ? sand_routes_get_length (routes, *found) : SAND_NO_ROUTE;

        if (!any || length < least || (length == least && sand_cell_compare (square, *found) < 0))
          *found = square;
        any = TRUE;
      }

  return any;
}

/* A friend who stands on a way out lets him by. */
static SandGrid *
escape_grid_new (SandPiece *fighter)
{
  GPtrArray *entries = sand_game_get_pieces_of_kind (sand_get_game (fighter), KIND_ENTRY);
  g_autoptr (GPtrArray) enemies = prison_dup_on_board (fighter, PRISON_STAFF);
  SandGrid *grid = prison_grid_new (fighter, NULL, fighter);
  SandCell square;

  for (guint i = 0; i < entries->len; i++)
    if (sand_get_cell (entries->pdata[i], &square))
      sand_grid_unmark (grid, square, SAND_GRID_BODY);
  for (guint i = 0; i < enemies->len; i++)
    if (prison_get_status (enemies->pdata[i]) == PRISON_OK && sand_get_cell (enemies->pdata[i], &square))
      sand_grid_mark (grid, square, SAND_GRID_BODY);

  return grid;
}

/* As far as is left of his move. */
static SandRoutes *
find_routes_out (SandPiece *fighter, SandCell from)
{
  g_autoptr (SandGrid) grid = escape_grid_new (fighter);

  return sand_routes_new (
    grid, from, prison_get_allowance (fighter, PRISON_PACE_RUN) - sand_get_int (fighter, KEY_SQUARES_MOVED));
}

/* P18: escaping is a move on to the way out. */
static void
check_escape (SandResolution *r, SandPiece *fighter)
{
  g_autoptr (SandRoutes) routes = NULL;
  g_autoptr (GPtrArray) enemies = NULL;
  SandCell from, to;

  if (!sand_require (r, prison_get_camp (fighter) == PRISON_CULT, "P18 T",
                     N_ ("Only cultists and prisoners escape."))
      || !prison_require_turn (r, fighter, PRISON_PHASE_MOVE, PRISON_OK))
    return;

  sand_require (r, sand_get_choice (fighter, KEY_PACE) != PRISON_PACE_CHARGE, "P18 R",
                N_ ("{piece} has moved this turn."), fighter);
  if (!sand_get_cell (fighter, &from))
    return;

  routes = find_routes_out (fighter, from);
  enemies = prison_dup_enemies_by (fighter, from);
  sand_require (r,
                !find_way_out (fighter, routes, &to) || sand_routes_get_length (routes, to) != SAND_NO_ROUTE,
                "P18 R", N_ ("{piece} cannot get on to a way out with what is left of his move."), fighter);
  require_unengaged (r, fighter, enemies, NULL);
}

gboolean
prison_escape_by (SandResolution *r, SandPiece *fighter, SandCell way_out)
{
  g_autoptr (SandRoutes) routes = NULL;
  g_autoptr (SandGrid) grid = NULL;
  g_autoptr (SandWalk) walk = NULL;
  SandCell from;

  sand_get_cell (fighter, &from);
  routes = find_routes_out (fighter, from);
  if (prison_get_status (fighter) != PRISON_OK || sand_routes_get_length (routes, way_out) == SAND_NO_ROUTE)
    return FALSE;

  grid = escape_grid_new (fighter);
  walk = sand_walk_new (fighter, grid, way_out);
  follow (r, walk);
  sand_set_choice (r, fighter, KEY_STATUS, PRISON_ESCAPED);
  return TRUE;
}

static void
escape (SandResolution *r)
{
  SandPiece *fighter = sand_argument_piece (r, ARG_PIECE);
  SandCell from, to;
  g_autoptr (SandRoutes) routes = sand_get_cell (fighter, &from) ? find_routes_out (fighter, from) : NULL;

  if (routes != NULL && find_way_out (fighter, routes, &to))
    prison_escape_by (r, fighter, to);

  sand_set_choice (r, fighter, KEY_STATUS, PRISON_ESCAPED);
  sand_headline (r, N_ ("{piece} escapes"), fighter);
}

static gboolean
suits_mover (SandRequest *request, SandPiece *piece)
{
  return sand_is_kind (piece, KIND_FIGHTER) && prison_is_on_board (piece);
}

static gboolean
suits_escaper (SandRequest *request, SandPiece *fighter)
{
  return sand_is_kind (fighter, KIND_FIGHTER) && prison_is_on_board (fighter)
         && prison_get_camp (fighter) == PRISON_CULT;
}

static const SandArgument move_arguments[] = {
  { { "piece", N_ ("Fighter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = suits_mover },
  { { "to", N_ ("To"),
      N_ ("The square to go to. A long move is a run, and one that ends by an enemy is a charge."),
      .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_grid },
  { { "facing", N_ ("Facing"), N_ ("He faces the way he walks unless you say."), .type = SAND_VALUE_ANGLE },
    .matters = sand_matters_on_grid },
  { { "pace", N_ ("Pace"), .type = SAND_VALUE_CHOICE, .initial = "walk", .choices = prison_paces },
    .matters = sand_matters_off_grid },
  {},
};

static const SandArgument escape_arguments[] = {
  { { "piece", N_ ("Fighter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_escaper },
  SAND_TOGETHER_ARGUMENT,
  {},
};

static const SandAction actions[] = {
  { "move", N_ ("Move"), N_ ("Walk, run or charge."), 'm', .arguments = move_arguments, .check = check_move,
    .run = move },
  { "escape", N_ ("Escape"), N_ ("Run on to the cult’s end or a side corridor, and leave."), 'e',
    .arguments = escape_arguments, .check = check_escape, .run = escape },
};

void
prison_add_moves (SandRules *rules)
{
  sand_rules_add_table (rules, &prison_move_table);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
