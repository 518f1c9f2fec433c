/* A bag of numbered counters, drawn blind and in secret.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"

G_BEGIN_DECLS

/* The columns of a table with a row for each sort of counter: the number on it, and how many there are. */
extern const SandProperty sand_bag_columns[];

/* Gives the game its secret "bag-drawn", and the table. */
void sand_add_bag (SandRules *rules, const SandTable *table);

/* The number on the counter drawn, or 0 if there is none to draw. An empty bag is refilled first, less a
 * counter for each int in @kept_out, which may be NULL. */
int sand_draw_from_bag (SandResolution *r, const SandTable *table, gpointer roller, GArray *kept_out);

G_END_DECLS
