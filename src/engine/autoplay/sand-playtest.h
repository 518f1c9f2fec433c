/* The tally of many automatic games of one scenario. It keeps only whole-number sums, so it comes out the
 * same in whatever order the games are added, and does not grow with their number.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-player.h"

G_BEGIN_DECLS

/* Game @number's seed, which depends on nothing else. Games are numbered from 1. */
guint64 sand_playtest_get_seed (guint64 seed, guint number);

/* What a tally needs of one game that has been played out, as a tree that can be sent to another process.
 * (transfer full) */
SandNode *sand_playtest_record (SandGame *game, guint number, guint n_steps);

typedef struct _SandPlaytest SandPlaytest;

/* @start is the scenario as it begins. */
SandPlaytest *sand_playtest_new (SandGame *start, guint64 seed);
void sand_playtest_free (SandPlaytest *self);
void sand_playtest_add (SandPlaytest *self, const SandNode *record);
guint sand_playtest_count_games (SandPlaytest *self);
/* As docs/playtest.md describes. (transfer full) */
SandNode *sand_playtest_to_node (SandPlaytest *self);

/* A number in that tree or any part of it; 0 if it is missing. */
double sand_playtest_read (const SandNode *mapping, const char *key);
/* That tree as SandReports, with a column for a variant's unless @second is NULL. */
GPtrArray *sand_playtest_dup_reports (const SandNode *first, const SandNode *second);
/* What every reader of them should be told. */
const char *sand_playtest_get_caveat (void);

/* Whether automatic players can play a game. */
gboolean sand_playtest_check (SandGame *start, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandPlaytest, sand_playtest_free)

G_END_DECLS
