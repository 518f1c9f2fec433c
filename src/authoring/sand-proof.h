/* One reading of a scenario's text: the game that it starts, its problems, and where each part is written.
 * It never changes, and may be made on any thread. It leaves out the map's picture.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

G_BEGIN_DECLS

typedef struct _SandProof SandProof;

/* @file names @text in messages, and a rule set is sought beside it, to be read with @encoding. Both may be
 * NULL. */
SandProof *sand_proof_new (const char *file, const char *text, const char *encoding);
SandProof *sand_proof_ref (SandProof *self);
void sand_proof_unref (SandProof *self);

const char *sand_proof_get_file (SandProof *self);
const char *sand_proof_get_encoding (SandProof *self);
const char *sand_proof_get_text (SandProof *self);
SandProblems *sand_proof_get_problems (SandProof *self);
/* NULL if the text has errors. */
SandGame *sand_proof_get_game (SandProof *self);

/* Where an entity is written, or would be, as a typescript's path. NULL for a piece that the rules added. */
const char *sand_proof_get_path (SandProof *self, gpointer entity);
/* Where one of its properties is. */
char *sand_proof_dup_path (SandProof *self, gpointer entity, const char *name);
/* What is written at @path, or NULL. */
SandNode *sand_proof_lookup (SandProof *self, const char *path);
/* The path of the deepest value that starts at or before a place, counted from 1. */
char *sand_proof_dup_path_at (SandProof *self, guint line, guint column);
/* The piece whose text @path lies in, or NULL. */
SandPiece *sand_proof_find_piece (SandProof *self, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandProof, sand_proof_unref)

G_END_DECLS
