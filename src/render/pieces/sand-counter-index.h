/* A spatial index of counters: a grid over the table, whose outer cells also hold whatever lies beyond it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-counter.h"

typedef struct _SandCounterIndex SandCounterIndex;

/* Returns FALSE to end the search. */
typedef gboolean (*SandCounterVisitor) (const SandCounter *counter, gpointer data);

SandCounterIndex *sand_counter_index_new (double width, double height);
void sand_counter_index_free (SandCounterIndex *self);

/* Counters are borrowed, and their bounds must not change while they are in the grid. */
void sand_counter_index_add (SandCounterIndex *self, SandCounter *counter);
void sand_counter_index_remove (SandCounterIndex *self, SandCounter *counter);

/* Visits once each counter whose bounds overlap @region, in no set order. FALSE if @visit ended it. */
gboolean sand_counter_index_search (const SandCounterIndex *self,
                                    SandBounds region,
                                    SandCounterVisitor visit,
                                    gpointer data);
