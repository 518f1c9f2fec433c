/* Seeing and moving in the city, and leaving it (D3, D4, D10, D11, D17).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static gboolean
stands_at (SandPiece *piece, SandView *view, SandSquare *square)
{
  return sand_has (piece, "at") && !sand_has (piece, "with") && delhi_is_in_play (piece)
         && (view == NULL || sand_view_shows (view, piece)) && sand_get_square (piece, square);
}

/* A face-down counter takes a whole square, so that where it stops gives nothing away. */
static int
count_room (SandPiece *piece, int full)
{
  return delhi_is_blind (piece)        ? full
         : sand_has (piece, "figures") ? MIN (full, sand_get_int (piece, "figures"))
                                       : 1;
}

SandFloor *
delhi_floor_new (gpointer entity, SandView *view, SandPiece *mover)
{
  static const char *const kinds[] = { "officer", "townsperson", "mob" };
  SandFloor *floor = sand_floor_new_for (entity);
  g_autofree guint8 *crowding =
    g_malloc0 ((gsize) sand_floor_get_width (floor) * sand_floor_get_height (floor));
  int full = delhi_mob_figure (entity, "square-holds");
  int needed = mover != NULL ? count_room (mover, full) : 0;
  gboolean mob_moves = mover != NULL && sand_is_kind (mover, "mob");

  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      GPtrArray *pieces = sand_game_get_pieces_of_kind (sand_get_game (entity), kinds[k]);
      gboolean hostile = g_str_equal (kinds[k], "mob") != mob_moves;
      SandSquare square;

      for (guint i = 0; i < pieces->len; i++)
        if (pieces->pdata[i] != mover && stands_at (pieces->pdata[i], view, &square)
            && sand_floor_contains (floor, square))
          {
            guint8 *crowd = &crowding[square.y * sand_floor_get_width (floor) + square.x];

            *crowd = MIN (full, *crowd + count_room (pieces->pdata[i], full));
            sand_floor_mark (floor, square,
                             (delhi_is_blind (pieces->pdata[i]) ? 0 : SAND_FLOOR_SCREEN)
                               | (hostile ? SAND_FLOOR_BODY : 0)
                               | (*crowd + needed > full ? SAND_FLOOR_TAKEN : 0));
          }
    }

  return floor;
}

gboolean
delhi_may_see (SandPiece *a, SandPiece *b)
{
  g_autoptr (SandFloor) floor = NULL;
  SandSquare from, to;

  if (!sand_get_square (a, &from) || !sand_get_square (b, &to))
    return TRUE;

  floor = delhi_floor_new (a, NULL, NULL);
  return sand_floor_sees (floor, from, to);
}

/* D10 */
int
delhi_get_pace (SandPiece *officer)
{
  gboolean slowed = sand_get_int (officer, "wounds") >= delhi_officer_figure (officer, "slowed-at");

  return MAX (1, delhi_officer_figure (officer, slowed ? "slowed-squares" : "squares"));
}

void
delhi_survey (SandView *view, SandPiece *piece, guint8 *marks)
{
  gboolean is_mob = sand_is_kind (piece, "mob");
  g_autoptr (GPtrArray) enemies = delhi_dup_in_play (piece, is_mob ? "officer" : "mob");
  g_autoptr (SandFloor) floor = NULL;
  SandSquare from, square;
  int pace, points;

  if (!stands_at (piece, view, &from))
    return;

  floor = delhi_floor_new (piece, view, piece);
  pace = is_mob ? delhi_mob_figure (piece, "squares") : delhi_get_pace (piece);
  points = is_mob ? 1 : sand_get_int (piece, "action-points");
  sand_survey_reach (floor, marks, from, pace, pace * points);
  sand_survey_sight (floor, marks, from, -1);
  for (guint i = 0; i < enemies->len; i++)
    if (stands_at (enemies->pdata[i], view, &square) && sand_floor_sees (floor, from, square))
      sand_survey_mark (floor, marks, square, SAND_SQUARE_WATCHER);
}

void
delhi_reveal (SandResolution *r, SandPiece *mob)
{
  sand_set_boolean (r, mob, "revealed", TRUE);
  sand_announce (r, "D17 T",
                 sand_get_boolean (mob, "mutineers")
                   ? NP_ ("{piece} is revealed: {n} mutineer", "{piece} is revealed: {n} mutineers")
                   : NP_ ("{piece} is revealed: {n} figure", "{piece} is revealed: {n} figures"),
                 mob, sand_get_int (mob, "figures"));
}

/* Building the floor is the dear part, so it waits until some counter is near enough. */
static void
look_at (SandResolution *r, GPtrArray *officers, SandPiece *mob, SandFloor **floor)
{
  SandSquare from, to;

  if (!delhi_is_blind (mob) || !stands_at (mob, NULL, &to))
    return;

  for (guint i = 0; i < officers->len; i++)
    {
      if (!sand_get_square (officers->pdata[i], &from)
          || sand_square_distance (from, to) > delhi_mob_figure (mob, "revealed-within"))
        continue;

      if (*floor == NULL)
        *floor = delhi_floor_new (mob, NULL, NULL);
      if (sand_floor_sees (*floor, from, to))
        {
          delhi_reveal (r, mob);
          return;
        }
    }
}

void
delhi_look_around (SandResolution *r)
{
  SandGame *game = sand_resolution_get_game (r);
  GPtrArray *mobs = sand_game_get_pieces_of_kind (game, "mob");
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, "officer");
  g_autoptr (SandFloor) floor = NULL;

  for (guint i = 0; i < mobs->len; i++)
    look_at (r, officers, mobs->pdata[i], &floor);
}

static GPtrArray *
dup_mobs_touching (SandPiece *officer, const SandFloor *floor, SandSquare square)
{
  GPtrArray *mobs = delhi_dup_in_play (officer, "mob");
  SandSquare other;

  for (guint i = mobs->len; i > 0; i--)
    if (!sand_get_square (mobs->pdata[i - 1], &other) || !sand_floor_touches (floor, square, other))
      g_ptr_array_remove_index (mobs, i - 1);

  return mobs;
}

/* D11. FALSE if he does not get away. */
static gboolean
disengage (SandResolution *r, SandPiece *officer, SandPiece *mob)
{
  if (sand_house_rule (sand_get_game (officer), "free-disengage"))
    return TRUE;

  sand_explain (r, "D11 S", N_ ("Leaving contact gives {mob} a free attack"), mob);
  delhi_mob_attack (r, mob, officer);
  return delhi_is_in_play (officer);
}

static gboolean
shares_square_with_earlier (GPtrArray *mobs, guint index)
{
  for (guint i = 0; i < index; i++)
    if (sand_count_squares (mobs->pdata[i], mobs->pdata[index]) == 0)
      return TRUE;

  return FALSE;
}

static void
walk (SandResolution *r, SandPiece *officer, SandSquare from, SandSquare to)
{
  g_autoptr (SandFloor) floor = delhi_floor_new (officer, NULL, officer);
  g_autoptr (SandRoutes) routes = sand_routes_new (floor, from, SAND_NO_ROUTE);
  g_autoptr (GArray) path = sand_routes_dup_path (routes, to);
  g_autoptr (GPtrArray) left = dup_mobs_touching (officer, floor, from);
  g_autoptr (GPtrArray) met = dup_mobs_touching (officer, floor, to);
  int steps = MAX ((int) path->len, sand_square_distance (from, to)), pace = delhi_get_pace (officer);
  int points = (steps + pace - 1) / pace;

  if (steps == 0 || !sand_floor_contains (floor, to))
    {
      sand_refuse (
        r, steps == 0 ? N_ ("{piece} is in that square already.") : N_ ("{piece} cannot move off the map."),
        officer);
      return;
    }

  if (sand_require (r, path->len > 0, "D3 R", N_ ("{piece} has no way to that square."), officer))
    sand_require (r, sand_floor_is_free (floor, to), "D17 T", N_ ("That square is full."));
  sand_require (r, points <= MAX (1, sand_get_int (officer, "action-points")), "D4 T",
                NP_ ("{squares} squares take {n} point, and {piece} has {left}.",
                     "{squares} squares take {n} points, and {piece} has {left}."),
                steps, points, officer, sand_get_int (officer, "action-points"));
  delhi_spend (r, officer, points);
  sand_headline (r, NP_ ("{piece} moves {n} square", "{piece} moves {n} squares"), officer, steps);

  for (guint i = 0; i < left->len; i++)
    if (!g_ptr_array_remove (met, left->pdata[i]) && !shares_square_with_earlier (left, i)
        && !disengage (r, officer, left->pdata[i]))
      {
        sand_headline (r, N_ ("{piece} is cut down as he turns to run"), officer);
        return;
      }

  for (guint i = 0; i < path->len; i++)
    {
      sand_set_square (r, officer, g_array_index (path, SandSquare, i));
      delhi_look_around (r);
    }
  sand_set_square (r, officer, to);
  sand_set_boolean (r, officer, "charging", met->len > 0);
}

static void
move (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, "piece");
  SandSquare from;

  sand_set_boolean (r, officer, "moved", TRUE);
  if (sand_has_argument (r, "to") && sand_get_square (officer, &from))
    {
      walk (r, officer, from, sand_square_at (sand_argument_point (r, "to")));
      return;
    }

  delhi_spend (r, officer, 1);
  sand_headline (r, NP_ ("{piece} moves up to {n} square", "{piece} moves up to {n} squares"), officer,
                 delhi_get_pace (officer));
  if (sand_has_argument (r, "leaving") && !disengage (r, officer, sand_argument_piece (r, "leaving")))
    return;
  if (sand_has_argument (r, "to"))
    sand_set_point (r, officer, "at", sand_argument_point (r, "to"));
}

static void
check_move (SandResolution *r, SandPiece *officer)
{
  delhi_check_point (r, officer);
  sand_require (r, !sand_get_boolean (officer, "stood"), "D6 R",
                N_ ("{piece} fired without the penalty, and so gave up moving."), officer);
}

static gboolean
may_be_at_exit (SandPiece *officer)
{
  GPtrArray *gates = sand_game_get_pieces_of_kind (sand_get_game (officer), "gate");
  gboolean any = FALSE;

  for (guint i = 0; i < gates->len; i++)
    if (sand_get_choice (gates->pdata[i], "purpose") == DELHI_GATE_EXIT)
      {
        if (sand_may_touch (officer, gates->pdata[i]))
          return TRUE;
        any = TRUE;
      }

  return !any;
}

static void
check_escape (SandResolution *r, SandPiece *officer)
{
  check_move (r, officer);
  sand_require (r, may_be_at_exit (officer), "D14 T", N_ ("{piece} has not reached the gate."), officer);
}

static void
escape (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, "piece");
  int followers = sand_get_int (officer, "followers");

  delhi_spend (r, officer, 1);
  sand_set_choice (r, officer, "status", DELHI_STATUS_ESCAPED);
  sand_headline (r, N_ ("{piece} escapes from the city"), officer);
  if (followers > 0)
    sand_announce (r, "D14 R",
                   NP_ ("{piece} brings {n} person out with him", "{piece} brings {n} people out with him"),
                   officer, followers);
}

static void
reveal (SandResolution *r)
{
  SandPiece *mob = sand_argument_piece (r, "piece");

  sand_headline (r, N_ ("{piece} is turned face up"), mob);
  delhi_reveal (r, mob);
}

static gboolean
suits_blind (SandRequest *request, SandPiece *mob)
{
  return delhi_is_in_play (mob) && delhi_is_blind (mob);
}

static gboolean
suits_revealed (SandRequest *request, SandPiece *mob)
{
  return delhi_is_in_play (mob) && !delhi_is_blind (mob);
}

static void
check_reveal (SandResolution *r, SandPiece *mob)
{
  SandSquare square;

  sand_require (r, !sand_get_square (mob, &square), "D17 T", N_ ("No officer is near enough to see {piece}."),
                mob);
}

static const SandArgument move_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  { { "to", N_ ("To"), N_ ("The square to go to. A long way takes more points."), .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_grid },
  { { "leaving", N_ ("Leaving Contact With"), .type = SAND_VALUE_PIECE, .kinds = "mob" },
    .suits = suits_revealed,
    .matters = sand_matters_off_grid },
  {},
};

static const SandArgument escape_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  {},
};

static const SandArgument reveal_arguments[] = {
  { { "piece", N_ ("Counter"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED, .kinds = "mob" },
    .suits = suits_blind },
  {},
};

static const SandAction actions[] = {
  { "move", N_ ("Move"), N_ ("Spend points on moving."), 'm', SAND_ACTION_DRAGGED, move_arguments,
    .check = check_move, .run = move },
  { "escape", N_ ("Escape"), N_ ("Leave by the gate, with his followers and his loot."), 'e',
    .arguments = escape_arguments, .check = check_escape, .run = escape },
  { "reveal", N_ ("Reveal"), N_ ("Turn a counter face up."), 'v', .arguments = reveal_arguments,
    .check = check_reveal, .run = reveal },
};

/* A counter that has moved need look only to itself; anyone else may have stepped out of somebody's way. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  g_autoptr (GPtrArray) officers = NULL;
  g_autoptr (SandFloor) floor = NULL;

  if (SAND_IS_GAME (entity))
    delhi_look_around (r);
  if (!sand_is_kind (entity, DELHI_FIGURES) || sand_has_changed (r, sand_get_game (entity), "turn"))
    return;

  if (delhi_is_blind (SAND_PIECE (entity)))
    {
      officers = delhi_dup_in_play (entity, "officer");
      look_at (r, officers, SAND_PIECE (entity), &floor);
    }
  else if (sand_has_changed (r, entity, "at") || sand_has_changed (r, entity, "status"))
    delhi_look_around (r);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  g_autoptr (GPtrArray) officers = delhi_dup_in_play (game, "officer");
  GPtrArray *gates = sand_game_get_pieces_of_kind (game, "gate");
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (SandSquare));
  g_autoptr (SandFloor) floor = NULL;
  g_autoptr (SandRoutes) routes = NULL;
  SandSquare square;

  for (guint i = 0; i < officers->len; i++)
    if (sand_get_square (officers->pdata[i], &square))
      g_array_append_val (starts, square);
  if (starts->len == 0)
    return;

  floor = sand_floor_new_for (game);
  routes = sand_routes_new_from_any (floor, &g_array_index (starts, SandSquare, 0), starts->len);
  for (guint i = 0; i < gates->len; i++)
    if (sand_get_square (gates->pdata[i], &square)
        && sand_routes_get_length (routes, square) == SAND_NO_ROUTE)
      sand_warn (audit, gates->pdata[i], "at", "D3 R", N_ ("Nobody can reach {piece}."),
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
