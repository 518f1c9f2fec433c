/* The edits that an author makes on the map and in forms, as changes to a scenario's text. Pieces are those
 * of the proof's game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-proof.h"
#include "sand-typescript.h"

G_BEGIN_DECLS

typedef struct _SandRevision SandRevision;

/* @proof must have a game. */
SandRevision *sand_revision_new (SandProof *proof);
void sand_revision_free (SandRevision *self);
SandProof *sand_revision_get_proof (SandRevision *self);
SandTypescript *sand_revision_get_typescript (SandRevision *self);
/* The ids of the pieces that it has added. */
GPtrArray *sand_revision_get_added (SandRevision *self);
/* A reading of the new text; NULL, with the first error, if the edits would break the scenario. */
SandProof *sand_revision_finish (SandRevision *self, GError **error);

/* These borrow @value, and NULL takes the key out. The second passes over pieces that lack the property. */
void sand_revision_set (SandRevision *self, const char *path, SandValue *value);
void sand_revision_set_pieces (SandRevision *self, GPtrArray *pieces, const char *name, SandValue *value);
/* Takes @item. */
void sand_revision_append (SandRevision *self, const char *path, SandNode *item);

/* A part, such as a wagon, joins the nearest piece that has such parts. Buildings and fixtures take no @side,
 * and a door or gate cuts through a wall.
 */
void sand_revision_add_piece (SandRevision *self, const SandKind *kind, const char *side, SandPoint at);
/* Takes a sequence of pieces that have ids. */
void sand_revision_add_pieces (SandRevision *self, SandNode *pieces);
/* Puts those that are not on the map in ranks, along the bottom edge or for every other side, the top. */
void sand_revision_deploy (SandRevision *self, GPtrArray *pieces);
void sand_revision_shift (SandRevision *self, GPtrArray *pieces, SandPoint by);
void sand_revision_turn (SandRevision *self, GPtrArray *pieces, double degrees);
/* Side by side, to the right of the leftmost and facing as it does. */
void sand_revision_line_up (SandRevision *self, GPtrArray *pieces);
/* The copies stand in a row beside the originals. */
void sand_revision_duplicate (SandRevision *self, GPtrArray *pieces, guint n_copies);
/* Whatever they carried is left where they stood. */
void sand_revision_remove (SandRevision *self, GPtrArray *pieces);
/* Takes them off the table, to be brought on by a new event. */
void sand_revision_hold_back (SandRevision *self, GPtrArray *pieces, int turn);

/* The same for the event at @path, and the reverse for a piece that is written at @path in one. */
void sand_revision_bring_on (SandRevision *self, GPtrArray *pieces, const char *path);
void sand_revision_put_on_table (SandRevision *self, const char *path);

void sand_revision_add_side (SandRevision *self);
void
sand_revision_add_terrain (SandRevision *self, SandTerrainKind kind, const SandPoint *points, guint n_points);
void sand_revision_set_points (SandRevision *self, const char *path, const SandPoint *points, guint n_points);
/* The grid grows to the right and downwards to hold them. */
void sand_revision_paint (SandRevision *self, const SandPoint *squares, guint n_squares, SandSquareType type);

gboolean sand_kind_takes_sides (const SandKind *kind);
/* The pieces in the text that have no place on the map. */
GPtrArray *sand_proof_dup_unplaced (SandProof *proof);

/* The text that @game began with, with any rule set that was in a file of its own written into it. */
char *sand_game_dup_source (SandGame *game, const char *source, GError **error);
/* A scenario that starts where @game now stands, made from the text that it began with. */
char *sand_game_dup_scenario_text (SandGame *game, const char *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandRevision, sand_revision_free)

G_END_DECLS
