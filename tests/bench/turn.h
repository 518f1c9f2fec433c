/* Turn 6 of a playtest of "grand-battle", as it would be called out at a table whose map is not followed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "bench.h"

/* One step of the turn. */
typedef struct
{
  GStrv words;     /* what follows "do GAME", without its options */
  GStrv dice;      /* of a shot: for each roll, its hits or total, or the face of one die and a "/" */
  gboolean forced; /* the rules object, now that distances are in whole inches */
  gboolean keyed;  /* it is a shot, a declaration or a charge */
} BenchCommand;

typedef struct
{
  SandGame *playtest;
  GPtrArray *steps; /* of it, to the end of the turn */
  guint first;      /* how many of them come before the turn */
  guint start;      /* how many of its steps come before the turn's declarations */
  GArray *commands; /* of BenchCommand */
} BenchTurn;

BenchTurn *bench_turn_new (void);
void bench_turn_free (BenchTurn *self);
/* A new game, kept at @path, that has come to the turn's declarations and no longer follows the map. */
SandSave *bench_turn_begin (BenchTurn *self, const char *path);
/* One that has come to the start of the turn, and still follows it. */
SandSave *bench_turn_begin_whole (BenchTurn *self);
SandRequest *bench_step_dup_request (SandStep *step, SandGame *game);
SandRequest *bench_command_dup_request (const BenchCommand *self, SandGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BenchTurn, bench_turn_free)
