/* Forcing, opening, closing and sealing doors (P8, P9, P11).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

static const SandChoice forcings[] = {
  { "shut", N_ ("It holds") },
  { "open", N_ ("It gives") },
  {},
};

/* P7 */
static void
trip_alarm (SandResolution *r, SandPiece *door, const char *citation)
{
  if (!prison_is_cell_door (door) || prison_is_neutralised (door, PRISON_ROOM_SECURITY)
      || prison_has_alarm (door))
    return;

  sand_announce_as (r, SAND_WEIGHT_EVENT, citation,
                    N_ ("{door} lights up on the board in the security station"), door);
  sand_set_boolean (r, sand_get_game (door), KEY_ALARM, TRUE);
}

static void
require_unsealed (SandResolution *r, SandPiece *door)
{
  sand_require (r, !sand_get_boolean (door, KEY_LOCKED_OUT), "P11 T",
                N_ ("{door} is sealed against everyone."), door);
}

static void
check_force (SandResolution *r, SandPiece *fighter)
{
  if (!sand_require (r, sand_get_choice (fighter, KEY_ROLE) <= PRISON_ROLE_CULTIST, "P9 T",
                     N_ ("Only a cultist can force a door."))
      || !prison_require_turn (r, fighter, PRISON_PHASE_MOVE, PRISON_OK))
    return;

  sand_require (r, sand_get_choice (fighter, KEY_PACE) <= PRISON_PACE_WALK, "P9 T",
                N_ ("A fighter who runs or charges cannot force a door."));
  sand_require (r, !sand_get_boolean (fighter, KEY_TRIED_DOOR), "P9 R",
                N_ ("{piece} has tried a door this turn."), fighter);
}

/* P9 */
static void
force_door (SandResolution *r)
{
  SandPiece *cultist = sand_argument_piece (r, ARG_PIECE), *door = sand_argument_piece (r, ARG_TARGET);
  gboolean gives;

  sand_require (r, sand_may_touch (cultist, door), "P9 T", N_ ("{piece} is not next to {target}."), cultist,
                door);
  sand_require (r, !sand_get_boolean (door, KEY_OPEN), "P9 T", N_ ("{door} is open already."), door);
  require_unsealed (r, door);
  sand_set_boolean (r, cultist, KEY_TRIED_DOOR, TRUE);
  gives =
    sand_roll_test (r, cultist, "P9 T", N_ ("Force the door"),
                    sand_figure_int (sand_get_game (door), &prison_stealth_table, 0, COLUMN_FORCE_DOOR));
  if (sand_outcome (r, &forcings[gives]))
    return;

  sand_headline (r, gives ? N_ ("{piece} forces {door}") : N_ ("{piece} fails to force {door}"), cultist,
                 door);
  if (!gives)
    return;

  sand_set_boolean (r, door, KEY_FORCED, TRUE);
  sand_set_boolean (r, door, KEY_OPEN, TRUE);
  trip_alarm (r, door, "P7 T");
}

/* P11. Off the map, the umpire answers for someone being inside. */
static void
check_control (SandResolution *r)
{
  SandPiece *control = prison_find_room (sand_resolution_get_game (r), PRISON_ROOM_CONTROL);
  SandCell square;

  if (sand_require (r, control != NULL && sand_get_boolean (control, KEY_NEUTRALISED), "P11 T",
                    N_ ("The cult has not taken the control centre."))
      && prison_require_phase (r, PRISON_CULT, PRISON_PHASE_MOVE))
    sand_require (r, !sand_get_cell (control, &square) || prison_room_holds (control, PRISON_CULT), "P11 T",
                  N_ ("The cult has nobody in the control centre."));
}

static gboolean
is_fighter (SandPiece *piece)
{
  return piece != NULL && sand_is_kind (piece, KIND_FIGHTER);
}

/* P11: he is in the control centre that the cult has taken, so every door is within his reach. */
static gboolean
is_at_controls (SandPiece *fighter)
{
  SandPiece *control = prison_find_room (fighter, PRISON_ROOM_CONTROL);
  g_autoptr (SandRoutes) room = NULL;
  SandCell square;

  if (control == NULL || !sand_get_boolean (control, KEY_NEUTRALISED)
      || prison_get_camp (fighter) != PRISON_CULT || !prison_is_on_board (fighter)
      || !sand_get_cell (fighter, &square))
    return FALSE;

  room = prison_measure_room (control);
  return room != NULL && sand_routes_get_length (room, square) != SAND_NO_ROUTE;
}

/* Otherwise the door is worked from control: by the man there, or with the door as the piece, or none. */
static gboolean
works_by_hand (SandPiece *piece)
{
  return is_fighter (piece) && !is_at_controls (piece);
}

static void
check_work (SandResolution *r, SandPiece *piece)
{
  if (works_by_hand (piece))
    prison_require_turn (r, piece, PRISON_PHASE_MOVE, PRISON_OK);
  else
    check_control (r);
}

static gboolean
is_blocked (SandPiece *door)
{
  GPtrArray *fighters = prison_get_fighters (door);

  for (guint i = 0; i < fighters->len; i++)
    if (prison_is_on_board (fighters->pdata[i]) && sand_count_cells (fighters->pdata[i], door) == 0)
      return TRUE;

  return FALSE;
}

static void
work (SandResolution *r, gboolean open)
{
  SandPiece *fighter = sand_has_argument (r, ARG_PIECE) ? sand_argument_piece (r, ARG_PIECE) : NULL;
  SandPiece *door = sand_argument_piece (r, ARG_TARGET);

  sand_require (r, sand_get_boolean (door, KEY_OPEN) != open, "P8 T",
                open ? N_ ("{door} is open already.") : N_ ("{door} is shut already."), door);
  sand_require (r, open || !is_blocked (door), "P8 R", N_ ("Someone is in the way of {door}."), door);
  require_unsealed (r, door);
  sand_set_boolean (r, door, KEY_OPEN, open);

  if (works_by_hand (fighter))
    {
      sand_require (r, sand_may_touch (fighter, door), "P8 T", N_ ("{piece} is not next to {target}."),
                    fighter, door);
      sand_require (r, prison_get_camp (fighter) == PRISON_STAFF || sand_get_boolean (door, KEY_FORCED),
                    "P8 T", N_ ("{door} has not been forced."), door);
      sand_headline (r, open ? N_ ("{piece} opens {door}") : N_ ("{piece} shuts {door}"), fighter, door);
      return;
    }

  sand_headline (r, open ? N_ ("{door} is opened from control") : N_ ("{door} is shut from control"), door);
  if (open)
    trip_alarm (r, door, "P7 R");
}

static void
open_door (SandResolution *r)
{
  work (r, TRUE);
}

static void
close_door (SandResolution *r)
{
  work (r, FALSE);
}

static void
check_lock_out (SandResolution *r, SandPiece *piece)
{
  check_control (r);
  if (works_by_hand (piece))
    sand_require (r, FALSE, "P11 T", N_ ("{piece} is not at the controls."), piece);
}

/* P11 */
static void
lock_out (SandResolution *r)
{
  SandPiece *door = sand_argument_piece (r, ARG_TARGET);

  sand_require (r, !sand_get_boolean (door, KEY_OPEN), "P11 T", N_ ("Only a shut door can be sealed."));
  require_unsealed (r, door);
  sand_set_boolean (r, door, KEY_OPEN, FALSE);
  sand_set_boolean (r, door, KEY_LOCKED_OUT, TRUE);
  sand_headline (r, N_ ("{door} is sealed until the cult’s next turn"), door);
}

/* Those that were sealed last turn, and are shut and not yet sealed again. */
static GPtrArray *
dup_lapsed (SandGame *game)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (game, KIND_DOOR), *lapsed = g_ptr_array_new ();

  for (guint i = 0; i < doors->len; i++)
    if (sand_get_boolean (doors->pdata[i], KEY_WAS_LOCKED_OUT)
        && !sand_get_boolean (doors->pdata[i], KEY_OPEN)
        && !sand_get_boolean (doors->pdata[i], KEY_LOCKED_OUT))
      g_ptr_array_add (lapsed, doors->pdata[i]);

  return lapsed;
}

static void
check_keep_seals (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) lapsed = dup_lapsed (game);

  if (sand_has_argument (r, ARG_SIDE))
    sand_require (r, sand_argument_side (r, ARG_SIDE) == prison_get_side (game, PRISON_CULT), "P11 T",
                  N_ ("Only the cult seals doors."));
  check_control (r);
  sand_require (r, lapsed->len > 0, "P11 T", N_ ("None of last turn’s seals is left to keep."));
}

/* P11 */
static void
keep_seals (SandResolution *r)
{
  g_autoptr (GPtrArray) lapsed = dup_lapsed (sand_resolution_get_game (r));

  for (guint i = 0; i < lapsed->len; i++)
    {
      sand_set_boolean (r, lapsed->pdata[i], KEY_LOCKED_OUT, TRUE);
      sand_announce (r, "P11 T", N_ ("{door} is sealed until the cult’s next turn"),
                     SAND_PIECE (lapsed->pdata[i]));
    }
  sand_headline (r, N_ ("The cult keeps last turn’s seals"));
}

void
prison_offer_seals (SandGame *game, SandPrompt *prompt)
{
  if (sand_game_offers (game, sand_rules_get_action (sand_game_get_rules (game), ACTION_KEEP_SEALS), NULL))
    sand_prompt_add_button (prompt, game, ACTION_KEEP_SEALS, NULL);
}

static gboolean
is_within_reach (SandRequest *request, SandPiece *door)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return !works_by_hand (piece) || sand_may_touch (piece, door);
}

static gboolean
suits_shut (SandRequest *request, SandPiece *door)
{
  return !sand_get_boolean (door, KEY_OPEN) && is_within_reach (request, door);
}

static gboolean
suits_forcing (SandRequest *request, SandPiece *door)
{
  SandPiece *cultist = sand_request_get_piece (request, ARG_PIECE);

  return !sand_get_boolean (door, KEY_OPEN) && (cultist == NULL || sand_may_touch (cultist, door));
}

static gboolean
suits_open (SandRequest *request, SandPiece *door)
{
  return sand_get_boolean (door, KEY_OPEN) && is_within_reach (request, door);
}

static gboolean
suits_opener (SandRequest *request, SandPiece *piece)
{
  return is_fighter (piece) ? prison_is_on_board (piece) : !sand_get_boolean (piece, KEY_OPEN);
}

static gboolean
suits_closer (SandRequest *request, SandPiece *piece)
{
  return is_fighter (piece) ? prison_is_on_board (piece) : sand_get_boolean (piece, KEY_OPEN);
}

static gboolean
suits_sealer (SandRequest *request, SandPiece *piece)
{
  return is_fighter (piece) ? is_at_controls (piece) : !sand_get_boolean (piece, KEY_OPEN);
}

static gboolean
suits_cultist (SandRequest *request, SandPiece *fighter)
{
  return prison_is_on_board (fighter) && sand_get_choice (fighter, KEY_ROLE) <= PRISON_ROLE_CULTIST;
}

/* The door itself, or the only one next to a fighter on the map. */
static SandValue *
supply_door (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  g_autoptr (GPtrArray) doors = NULL;

  if (piece != NULL && !is_fighter (piece))
    return sand_value_new_text (sand_get_id (piece));
  if (!sand_matters_on_grid (request))
    return NULL;

  doors = sand_request_dup_candidates (request, ARG_TARGET);
  return doors->len == 1 ? sand_value_new_text (sand_get_id (doors->pdata[0])) : NULL;
}

/* A door that is itself the piece needs no asking for. */
static gboolean
matters_unless_chosen (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece == NULL || is_fighter (piece);
}

#define WORKER(allowed, filter)                                                                              \
  {                                                                                                          \
    { "piece", N_ ("Worked By"), N_ ("Leave it empty to work the door from control."),                       \
      .type = SAND_VALUE_PIECE, .kinds = (allowed) },                                                        \
      .suits = (filter)                                                                                      \
  }
#define DOOR(filter)                                                                                         \
  {                                                                                                          \
    { "target", N_ ("Door"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,                               \
      .kinds = SAND_KINDS (KIND_DOOR) },                                                                     \
      .suits = (filter), .supply = supply_door, .matters = matters_unless_chosen                             \
  }

static const SandArgument force_arguments[] = {
  { { "piece", N_ ("Cultist"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_FIGHTER) },
    .suits = suits_cultist },
  DOOR (suits_forcing),
  {},
};
static const SandArgument open_arguments[] = {
  WORKER (SAND_KINDS (KIND_FIGHTER, KIND_DOOR), suits_opener),
  DOOR (suits_shut),
  SAND_TOGETHER_ARGUMENT,
  {},
};
static const SandArgument close_arguments[] = {
  WORKER (SAND_KINDS (KIND_FIGHTER, KIND_DOOR), suits_closer),
  DOOR (suits_open),
  SAND_TOGETHER_ARGUMENT,
  {},
};
static const SandArgument lock_arguments[] = {
  WORKER (SAND_KINDS (KIND_FIGHTER, KIND_DOOR), suits_sealer),
  DOOR (suits_shut),
  SAND_TOGETHER_ARGUMENT,
  {},
};
static const SandArgument keep_arguments[] = {
  { .property = { "side", N_ ("Side"), .type = SAND_VALUE_SIDE, .flags = SAND_INTERNAL } },
  {},
};

static const SandAction actions[] = {
  { "force-door", N_ ("Force a Door"), N_ ("Try to force a door next to him."), 'd',
    .arguments = force_arguments, .outcomes = forcings, .check = check_force, .run = force_door },
  { "open", N_ ("Open a Door"), N_ ("Open a door, by hand or from control."), 'o',
    .arguments = open_arguments, .check = check_work, .run = open_door },
  { "close", N_ ("Shut a Door"), N_ ("Shut a door, by hand or from control."), 'c',
    .arguments = close_arguments, .check = check_work, .run = close_door },
  { "lock-out", N_ ("Seal a Door"), N_ ("Seal a shut door from control, until the cult’s next turn."), 'l',
    .arguments = lock_arguments, .check = check_lock_out, .run = lock_out },
  { "keep-seals", N_ ("Keep the Seals"), N_ ("Seal again every door that was sealed last turn, and is shut."),
    'k', .arguments = keep_arguments, .check = check_keep_seals, .run = keep_seals },
};

void
prison_add_doors (SandRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    sand_rules_add_action (rules, &actions[i]);
}
