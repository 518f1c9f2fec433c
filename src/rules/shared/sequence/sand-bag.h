/* A bag of numbered counters, drawn blind and in secret.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

G_BEGIN_DECLS

#define SAND_MOST_ON_COUNTER 100

/* The columns of a table with a row for each sort of counter: the number on it, and how many there are. */
extern const SandProperty sand_bag_columns[];

/* Gives the game its secret "bag-drawn", and the table. */
void sand_add_bag (SandRules *rules, const SandTable *table);

/* The number on the counter drawn, or 0 if there is none to draw. An empty bag is refilled first, less
 * @kept_out[N] counters of each number N up to SAND_MOST_ON_COUNTER; @kept_out may be NULL. */
int sand_draw_from_bag (SandResolution *r, const SandTable *table, SandAnyEntity roller, const int *kept_out);

G_END_DECLS
