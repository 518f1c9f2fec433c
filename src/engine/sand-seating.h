/* Changes to a seating, the list of records that a game's seats come from. The umpire's actions and the
 * scenario editor both make them. Each borrows @seating, which may be NULL, and gives a new one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-model.h"

SandValue *sand_seating_add (const SandValue *seating, const char *id, const char *name, SandSide *side);
SandValue *sand_seating_rename (const SandValue *seating, const SandSeat *seat, const char *name);
/* NULL if it has no record of @seat. */
SandValue *sand_seating_remove (const SandValue *seating, const SandSeat *seat);
/* Each takes @groups or @pieces from the other seats of that side, and gives them to @seat. A formation goes
 * whole, with any pieces that were listed apart from it. */
SandValue *sand_seating_hand_groups (const SandValue *seating, const SandSeat *seat, const SandValue *groups);
SandValue *sand_seating_hand_pieces (const SandValue *seating, const SandSeat *seat, GPtrArray *pieces);

/* Gives a reference to what takes the place of @text in a list of a seat of @side, or NULL to drop it. */
typedef SandValue *(*SandSeatingFilter) (SandValue *text, const char *side, gpointer data);
/* Either filter may be NULL. */
SandValue *sand_seating_filter (const SandValue *seating,
                                SandSeatingFilter groups,
                                SandSeatingFilter pieces,
                                gpointer data);
/* Without the formations and pieces that their seats' sides do not have in @game. */
SandValue *sand_seating_tidy (const SandValue *seating, SandGame *game);

/* What a formation is known by, since two sides may each have a Left Wing. */
char *sand_formation_dup_key (const char *side, const char *group);
/* From the key of each formation of a side to a GPtrArray of its pieces. */
GHashTable *sand_game_dup_formations (SandGame *game);

/* An id made from @name that no seat has, or has had in the steps so far. */
char *sand_game_dup_free_seat_id (SandGame *game, const char *name);
