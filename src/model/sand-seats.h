/* The players. A scenario suggests seats, and the umpire changes them by steps. A piece belongs to the seat
 * that lists it, else to its own if it is one player's figure, else to its whole's, else to the seat that
 * lists its formation, else to the seat with its side's id.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

#define SAND_MAX_SEATS 1000

/* It belongs to its game, lasts as long, and follows each step. */
typedef struct
{
  const char *id;
  const char *name;
  SandSide *side;
  SandPiece *piece; /* whose own seat it is, or NULL */
  guint index;      /* its place in the game's order of seats */
} SandSeat;

/* Each a const SandSeat, side by side, with every side's own. Borrowed until the game next changes. */
GPtrArray *sand_game_get_seats (SandGame *game);
const SandSeat *sand_game_lookup_seat (SandGame *game, const char *id);
/* NULL for a piece of no side. */
const SandSeat *sand_piece_get_seat (SandPiece *piece);

/* What a seat's secrets are kept under. They outlast a change of its name, but never pass to another side. */
char *sand_seat_dup_key (const SandSeat *seat);

/* Unlike its side's view, that of a side's own seat commands only the pieces that no other seat does. */
SandView *sand_view_new_for_seat (const SandSeat *seat);

/* The seats to list. It leaves out a hidden piece's own, and a side's own if the side has others and the view
 * shows nothing in it. */
GPtrArray *sand_view_dup_seats (SandView *view);

/* That of its own figure, if he has one, and otherwise its side's. */
const char *sand_view_get_seat_colour (SandView *view, const SandSeat *seat);

/* The name of the seat that asked for @step, or NULL if the umpire did. */
const char *sand_step_get_giver_name (SandStep *step, SandGame *game);

/* Whether making @step or taking it back may have changed a seat, or the seat of a piece. */
gboolean sand_step_changes_seats (SandStep *step);

/* The list of records that the seats come from, as a scenario writes it, and a change of it that takes
 * @seating. */
SandValue *sand_game_get_seating (SandGame *game);
void sand_step_store_seating (SandStep *step, SandGame *game, SandValue *seating);
/* The seating without the formations and pieces that @watchers cannot know of. */
SandValue *sand_game_dup_seating_for (SandGame *game, SandAudience watchers);
/* The fields of such a record, in order: id, name, side, groups and pieces. */
extern const SandProperty sand_seat_fields[];

/* Whether @id is kept from new seats: a side's, "table" or "umpire". */
gboolean sand_seat_id_is_reserved (SandGame *game, const char *id);
