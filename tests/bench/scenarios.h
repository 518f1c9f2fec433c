/* Scenarios of any size, each large in one way. Every function returns the text of one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib.h>

/* Two armies of Bundok and Bayonet, or of the 1857 rules, with their terrain. */
char *bench_dup_bundok_battle (int n_pieces);
char *bench_dup_rebellion_battle (int n_pieces);
/* The sides' units stand by turns, six inches apart, on a bare table. */
char *bench_dup_army (int n_pieces);
/* A wood, a hill and a river, each traced with so many points. */
char *bench_dup_outlines (int n_points);
/* A briefing that is one word. */
char *bench_dup_word (int n_letters);
/* So many mobs in a city of 200 squares each way, and 20 in a city of so many. */
char *bench_dup_mobs (int n_mobs);
char *bench_dup_city (int n_squares);
/* A prison of 200 squares each way, whose sentries are behind a wall. */
char *bench_dup_sentries (int n_sentries);
/* Writes a scenario of 2,500 pieces on a scan of 75 megapixels, which lies beside it, and gives its path. */
char *bench_write_scanned_battle (void);
