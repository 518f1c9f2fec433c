/* The short numbers by which pieces are called out. Every piece but scenery has one.
 *
 * What all can see is numbered in order, each formation from a new ten: 101 to 109, 111 to 119. Whatever is
 * hidden or comes later by an event has a number made from its id, which starts with 7, 8 or 9 as those
 * others never do. So no gap betrays it, and its label can be printed before the game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-view.h"

#define SAND_MAX_PIECE_NUMBER 9999999

/* 0 if it has none. */
int sand_piece_get_number (SandPiece *piece);
/* "112 3rd Sepoys", or the name alone. */
char *sand_piece_dup_numbered_name (SandPiece *piece);
/* The row that holds the number in this kind, whose rules may have taken the name "number". */
const SandProperty *sand_kind_get_number_property (const SandKind *kind);

/* 0 unless @text is a piece's number and nothing more. */
int sand_parse_piece_number (const char *text);
SandPiece *sand_game_lookup_number (SandGame *game, int number);
/* Another piece that has the same number, or NULL. */
SandPiece *sand_piece_find_same_number (SandPiece *piece);
/* The piece with this id, or else with this number. */
SandPiece *sand_game_find_piece (SandGame *game, const char *text);
SandPiece *sand_view_find_piece (SandView *view, const char *text);

/* The set of numbers that the scenario has written for the pieces that its events bring. */
GHashTable *sand_game_dup_promised_numbers (SandGame *game);

/* Each records in @step a number for pieces that need one. The same game always gives the same numbers, and
 * saved games that have none rely on that. */

/* For the first @n_pieces of the game. */
void sand_step_number_first (SandStep *step, SandGame *game, guint n_pieces);
/* For those that @step, from @first_change on, has added or has left with no number or with another's. */
void sand_step_number_changed (SandStep *step, SandGame *game, guint first_change);
/* The same, where an event has brought them. */
void sand_step_number_reinforcements (SandStep *step, SandGame *game, guint first_change);
/* Comes before those two when @recorded is being run again, so that its pieces keep their numbers. */
void sand_step_keep_numbers (SandStep *step, SandGame *game, SandStep *recorded);
