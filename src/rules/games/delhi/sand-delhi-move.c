/* An officer's move, and his escape from the city (D4, D10, D11, D14).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

/* D10 */
int
delhi_get_pace (SandPiece *officer)
{
  gboolean slowed = delhi_count_wounds (officer) >= delhi_officer_figure (officer, COLUMN_SLOWED_AT);

  return MAX (1, delhi_officer_figure (officer, slowed ? COLUMN_SLOWED_SQUARES : COLUMN_SQUARES));
}

/* Those next to @square, leaving out @officer and his own party. */
static GPtrArray *
dup_touching (SandPiece *officer, const SandGrid *grid, SandCell square, SandKinds kinds)
{
  SandGame *game = sand_get_game (officer);
  GPtrArray *touching = g_ptr_array_new ();
  SandCell other;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (piece != officer && sand_is_one_of (piece, kinds) && sand_get_cell (piece, &other)
          && sand_grid_touches (grid, square, other) && delhi_is_in_play (piece)
          && sand_piece_get_carrier (piece) != officer)
        g_ptr_array_add (touching, piece);
    }

  return touching;
}

/* D11. FALSE if he does not get away. */
static gboolean
disengage (SandResolution *r, SandPiece *officer, SandPiece *mob)
{
  g_autoptr (DelhiCrowd) crowd = NULL;

  if (sand_house_rule (sand_get_game (officer), HOUSE_RULE_FREE_DISENGAGE))
    return TRUE;

  if (delhi_is_blind (mob))
    delhi_reveal (r, mob);
  sand_reveal (r, mob);
  sand_explain (r, "D11 S", N_ ("Leaving contact gives {mob} a free attack"), mob);
  crowd = delhi_crowd_new (sand_get_game (mob));
  delhi_mob_attack (r, crowd, mob, officer, delhi_find_witnesses (mob));
  if (!delhi_is_in_play (officer))
    sand_headline (r, N_ ("{piece} is cut down as he turns to run"), officer);
  return delhi_is_in_play (officer);
}

/* D11: each square of mobs next to @from, and not to @to, has a free attack. With no @to he leaves them all.
 * FALSE if he does not get away. */
static gboolean
break_contact (SandResolution *r, SandPiece *officer, const SandGrid *grid, SandCell from, const SandCell *to)
{
  g_autoptr (GPtrArray) mobs = dup_touching (officer, grid, from, SAND_KINDS (KIND_MOB));
  SandCell square;

  sand_sort_by_cell (mobs);
  for (guint i = 0; i < mobs->len; i++)
    if (sand_get_cell (mobs->pdata[i], &square) && (to == NULL || !sand_grid_touches (grid, *to, square))
        && (i == 0 || sand_count_cells (mobs->pdata[i - 1], mobs->pdata[i]) > 0)
        && !disengage (r, officer, mobs->pdata[i]))
      return FALSE;

  return TRUE;
}

/* Of two ways that are equally short, he takes one that brushes past no mob. */
static void
keep_clear_of_mobs (SandWalk *walk)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (walk->piece, KIND_MOB);
  g_autoptr (SandGrid) grid = sand_grid_copy (walk->grid);
  SandCell square;

  for (guint i = 0; i < mobs->len; i++)
    if (sand_get_cell (mobs->pdata[i], &square) && sand_cell_distance (walk->from, square) <= walk->length + 1
        && !sand_grid_touches (grid, walk->from, square) && !sand_grid_touches (grid, walk->to, square))
      for (int bearing = 0; bearing < 360; bearing += 45)
        if (sand_grid_touches (grid, square, sand_cell_step (square, bearing)))
          sand_grid_mark (grid, sand_cell_step (square, bearing), SAND_GRID_BODY);

  sand_walk_prefer (walk, grid);
}

/* D7: he charges whomever he is next to now, and was not before. */
static void
note_charge (SandResolution *r, SandPiece *officer, const SandGrid *grid, SandCell from, SandCell to)
{
  g_autoptr (GPtrArray) touching = dup_touching (officer, grid, to, SAND_KINDS (DELHI_FIGURES));
  SandCell square;

  sand_sort_by_cell (touching);
  sand_set (r, officer, KEY_CHARGED_AT, NULL);
  for (guint i = 0; i < touching->len; i++)
    if (sand_get_cell (touching->pdata[i], &square) && !sand_grid_touches (grid, from, square))
      sand_set (r, officer, KEY_CHARGED_AT,
                sand_value_append (sand_get (officer, KEY_CHARGED_AT),
                                   sand_value_new_text (sand_get_id (touching->pdata[i]))));
  sand_set_boolean (r, officer, KEY_CHARGING, sand_has (officer, KEY_CHARGED_AT));
}

static const char *
cite_pace (SandPiece *officer)
{
  return delhi_get_pace (officer) == delhi_officer_figure (officer, COLUMN_SQUARES) ? "D4 T" : "D10 S";
}

static gboolean
is_mob_in_play (SandPiece *piece)
{
  return sand_is_kind (piece, KIND_MOB) && delhi_is_in_play (piece);
}

static void
walk_to (SandResolution *r, SandPiece *officer, SandCell to)
{
  g_autoptr (SandGrid) grid = delhi_grid_new (officer, NULL, officer);
  g_autoptr (SandWalk) walk = sand_walk_new (officer, grid, to);
  g_autofree char *square = sand_dup_cell_reference (officer, to);
  int pace = delhi_get_pace (officer), points = (walk->length + pace - 1) / pace;

  if (!sand_walk_stays_on_map (r, walk))
    return;
  if (walk->length == 0)
    {
      sand_refuse (r, N_ ("{piece} is in that square already."), officer);
      return;
    }

  keep_clear_of_mobs (walk);
  if (sand_walk_require_way (r, walk, is_mob_in_play, "D3 R"))
    sand_require (r, sand_grid_is_free (grid, to), "D17 T", N_ ("That square is full."));
  else
    g_array_append_val (walk->path, to);
  sand_require (r, points <= MAX (1, sand_get_int (officer, KEY_ACTION_POINTS)), cite_pace (officer),
                NP_ ("{squares} squares take {n} point, and {piece} has {left}.",
                     "{squares} squares take {n} points, and {piece} has {left}."),
                walk->length, points, officer, sand_get_int (officer, KEY_ACTION_POINTS));
  sand_explain (r, cite_pace (officer),
                NP_ ("The move takes {n} action point", "The move takes {n} action points"), points);
  delhi_spend (r, officer, points);
  sand_headline (r, NP_ ("{piece} moves {n} square, to {square}", "{piece} moves {n} squares, to {square}"),
                 officer, walk->length, square);

  while (sand_walk_step (walk))
    {
      if (!break_contact (r, officer, grid, walk->last, &walk->at))
        return;

      sand_set_cell (r, officer, walk->at);
      delhi_look_around (r);
      delhi_look_in (r, officer);
    }
  note_charge (r, officer, grid, walk->from, to);
}

static void
move (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  SandCell from;

  if (!sand_is_kind (officer, KIND_OFFICER))
    {
      sand_move_regardless (r, officer);
      return;
    }

  sand_set_boolean (r, officer, KEY_MOVED, TRUE);
  if (sand_get_cell (officer, &from))
    {
      if (sand_argument (r, ARG_TO) != NULL)
        walk_to (r, officer, sand_find_cell (officer, sand_argument_point (r, ARG_TO)));
      return;
    }

  delhi_spend (r, officer, 1);
  sand_headline_allowance (r, officer, delhi_get_pace (officer));
  if (sand_has_argument (r, ARG_LEAVING) && !disengage (r, officer, sand_argument_piece (r, ARG_LEAVING)))
    return;
  if (sand_has_argument (r, ARG_TO))
    sand_set_point (r, officer, KEY_AT, sand_argument_point (r, ARG_TO));
}

static void
check_officer (SandResolution *r, SandPiece *officer)
{
  gboolean stood =
    sand_get_boolean (officer, KEY_STOOD)
    || (!sand_is_withheld (officer, KEY_SECRETLY_STOOD) && sand_get_boolean (officer, KEY_SECRETLY_STOOD));

  delhi_check_point (r, officer);
  sand_require (r, !stood, "D6 R", N_ ("{piece} fired without the penalty, and so gave up moving."), officer);
}

/* The umpire moves the mobs by hand only when the program cannot. */
static void
check_move (SandResolution *r, SandPiece *piece)
{
  SandPiece *carrier = sand_piece_get_carrier (piece);

  if (sand_is_kind (piece, KIND_OFFICER))
    check_officer (r, piece);
  else if (sand_is_kind (piece, KIND_MOB))
    sand_require (r,
                  sand_get_choice (sand_get_game (piece), KEY_PHASE) == DELHI_PHASE_CHECKLIST
                    && !sand_follows_grid (piece),
                  "D16 T", N_ ("Mobs move only when they are run, after all the players have gone."));
  else if (carrier != NULL)
    sand_require (r, FALSE, "D11 S", N_ ("{holder} has {piece} with him."), carrier, piece);
  else if (sand_is_kind (piece, KIND_TOWNSPERSON))
    sand_require (r, FALSE, "D11 S", N_ ("{piece} does not move until rescued."), piece);
  else
    sand_require (r, FALSE, NULL, N_ ("{piece} cannot move by itself."), piece);
}

static gboolean
is_held (SandPiece *gate)
{
  g_autoptr (GPtrArray) mobs = delhi_dup_in_play (gate, KIND_MOB);

  for (guint i = 0; i < mobs->len; i++)
    if (sand_count_cells (gate, mobs->pdata[i]) == 0)
      return TRUE;

  return FALSE;
}

/* D14 */
static void
check_escape (SandResolution *r, SandPiece *officer)
{
  GPtrArray *gates = sand_game_get_pieces_of_kind (sand_get_game (officer), KIND_GATE);
  gboolean any = FALSE, reached = FALSE, clear = FALSE;

  check_officer (r, officer);
  for (guint i = 0; i < gates->len; i++)
    if (sand_get_choice (gates->pdata[i], KEY_PURPOSE) == DELHI_GATE_EXIT)
      {
        gboolean touches = sand_may_touch (officer, gates->pdata[i]);

        any = TRUE;
        reached |= touches;
        clear |= touches && !is_held (gates->pdata[i]);
      }

  if (any && sand_require (r, reached, "D14 T", N_ ("{piece} has not reached the gate."), officer))
    sand_require (r, clear, "D14 S", N_ ("A mob stands in the gate."));
}

static gboolean
gets_away (SandResolution *r, SandPiece *officer)
{
  g_autoptr (SandGrid) grid = NULL;
  SandCell from;

  if (!sand_get_cell (officer, &from))
    return !sand_has_argument (r, ARG_LEAVING)
           || disengage (r, officer, sand_argument_piece (r, ARG_LEAVING));

  grid = sand_grid_new_for (officer);
  return break_contact (r, officer, grid, from, NULL);
}

static void
escape (SandResolution *r)
{
  SandPiece *officer = sand_argument_piece (r, ARG_PIECE);
  int followers = sand_get_int (officer, KEY_FOLLOWERS);

  delhi_spend (r, officer, 1);
  if (sand_get_int (officer, KEY_WOUNDS) >= delhi_officer_figure (officer, COLUMN_OUT_AT)
      && sand_let_show (r, officer, KEY_WOUNDS))
    {
      sand_headline (r, N_ ("{piece} staggers to the gate, with a wound that nobody had noticed"), officer);
      return;
    }
  if (!gets_away (r, officer))
    return;

  sand_set_choice (r, officer, KEY_STATUS, DELHI_STATUS_ESCAPED);
  sand_headline (r, N_ ("{piece} escapes from the city"), officer);
  if (followers > 0)
    sand_announce_as (
      r, SAND_WEIGHT_EVENT, "D14 R",
      NP_ ("{piece} brings {n} person out with him", "{piece} brings {n} people out with him"), officer,
      followers);
  else
    sand_announce_as (r, SAND_WEIGHT_EVENT, "D14 R", N_ ("{piece} gets out alive, and alone"), officer);
}

static gboolean
suits_mover (SandRequest *request, SandPiece *piece)
{
  return sand_is_kind (piece, KIND_OFFICER) && delhi_is_in_play (piece);
}

static gboolean
suits_revealed (SandRequest *request, SandPiece *mob)
{
  return delhi_is_in_play (mob) && !delhi_is_blind (mob);
}

#define LEAVING                                                                                              \
  {                                                                                                          \
    { "leaving", N_ ("Leaving Contact With"), .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_MOB) },    \
      .suits = suits_revealed, .matters = sand_matters_off_grid                                              \
  }

static const SandArgument move_arguments[] = {
  { { "piece", N_ ("Officer"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED }, .suits = suits_mover },
  { { "to", N_ ("To"), N_ ("The square to go to. A long way takes more points."), .type = SAND_VALUE_POINT },
    .matters = sand_matters_on_grid },
  LEAVING,
  {},
};

static const SandArgument escape_arguments[] = {
  DELHI_OFFICER_ARGUMENT,
  LEAVING,
  {},
};

static const SandAction actions[] = {
  { "move", N_ ("Move"), N_ ("Spend points on moving."), 'm', .arguments = move_arguments,
    .check = check_move, .run = move },
  { "escape", N_ ("Escape"), N_ ("Leave by the gate, with his followers and his loot."), 'e',
    .arguments = escape_arguments, .check = check_escape, .run = escape },
};

void
delhi_add_moves (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
