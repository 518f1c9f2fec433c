/* A game: its own properties, its sides, pieces, figures and history. As a GListModel it holds its pieces.
 *
 * The "stepped" signal, with the SandStep and a SandMotion, comes once for each move of its history, after
 * the signals of every entity that was touched.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-board.h"
#include "sand-history.h"
#include "sand-side.h"

#define SAND_TYPE_GAME (sand_game_get_type ())
G_DECLARE_FINAL_TYPE (SandGame, sand_game, SAND, GAME, SandEntity)

/* An empty game. These three build its starting state, with no record and no signal. */
SandGame *sand_game_new (SandSchema *schema, guint64 seed);
SandSide *sand_game_add_side (SandGame *self, const char *id);
SandPiece *sand_game_add_piece (SandGame *self, const SandKind *kind, const char *id);

/* The present state, with no history and another seed. */
SandGame *sand_game_copy (SandGame *self, guint64 seed);

/* Whether it is a view's copy for players. A rule can be tried on one, but takes no step in it. */
gboolean sand_game_is_redacted (SandGame *self);
/* Goes up whenever a value that is withheld from it is read, so that a result can be known for a guess. */
guint sand_game_count_withheld_reads (SandGame *self);

SandSchema *sand_game_get_schema (SandGame *self);
guint64 sand_game_get_seed (SandGame *self);
SandHistory *sand_game_get_history (SandGame *self);
const char *sand_game_get_title (SandGame *self);
/* The one entity of any scope but pieces and sides. */
SandEntity *sand_game_get_entity (SandGame *self, SandScope scope);
/* NULL when the scenario has no map. */
const SandBoard *sand_game_get_board (SandGame *self);
/* Whether there is a map, and the umpire lets it supply ranges, cover and sight. */
gboolean sand_game_follows_map (SandGame *self);

guint sand_game_get_n_sides (SandGame *self);
SandSide *sand_game_get_side (SandGame *self, guint index);
SandSide *sand_game_lookup_side (SandGame *self, const char *id);

guint sand_game_get_n_pieces (SandGame *self);
SandPiece *sand_game_get_piece (SandGame *self, guint index);
SandPiece *sand_game_lookup_piece (SandGame *self, const char *id);
/* What stands in the game now for an entity of its own, or of a copy: a piece that another line of play added
 * is another object with the same kind and id. NULL if there is none. */
SandEntity *sand_game_find_counterpart (SandGame *self, SandEntity *entity);
/* The pieces of one kind, in order. Borrowed, and changed by adding or removing one. */
GPtrArray *sand_game_get_pieces_of_kind (SandGame *self, const SandKindKey *kind);
/* Every piece that is carried by nothing and has any of its footprint within @inches of @point, and some that
 * are further off, in no order. */
GPtrArray *sand_game_dup_pieces_near (SandGame *self, SandPoint point, double inches);
/* @stem if no piece has that id, or else "stem-2", "stem-3" and so on. It is none of those in
 * the set @reserved, which may be NULL. */
char *sand_game_dup_free_id (SandGame *self, const char *stem, GHashTable *reserved);

guint64 sand_game_begin_visit (SandGame *self);

gboolean sand_house_rule (SandGame *self, const SandBooleanKey *key);
/* One cell of a table of figures, or NULL if it is empty. @row is 0 in a table without rows. (transfer none)
 */
SandValue *sand_figure (SandGame *self, const SandTable *table, int row, SandAnyKey column);
int sand_figure_int (SandGame *self, const SandTable *table, int row, const SandIntKey *column);
double sand_figure_number (SandGame *self, const SandTable *table, int row, SandNumericKey column);
