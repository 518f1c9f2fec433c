/* Measuring work against a floor, and printing the row.
 *
 * To add a row, write a probe for the work and one for its floor, and pass them to bench_compare(). To add a
 * program, list it in meson.build: build-aux/bench runs every one named bench-*.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formats.h"

/* Takes one measurement, in the row's unit. */
typedef struct
{
  double (*measure) (gpointer data);
  gpointer data;
} BenchProbe;

typedef struct
{
  const char *name;
  const char *unit;
  double target; /* the greatest ratio that is good enough, or 0 if none is set */
} BenchRow;

/* The command line may hold words, and then only rows whose names have one of them are run. */
void bench_init (int argc, char **argv);
/* How often each row is measured. It is five unless this is called. */
void bench_set_rounds (int count);
gboolean bench_wants (const char *name);

/* Measures floor and work by turns for several rounds, so that a drift in the machine's speed touches both,
 * and prints their medians with the median, least and greatest of the rounds' ratios. */
void bench_compare (BenchRow row, BenchProbe work, BenchProbe floor);
void bench_skip (const char *name, const char *reason);

/* In milliseconds. */
double bench_now (void);
/* Sorts the doubles in @samples. A @fraction of 0.5 gives the median. */
double bench_percentile (GArray *samples, double fraction);

/* A game from a scenario's text, or NULL, with the row reported as skipped, if its rules are not built in. */
SandGame *bench_start (const char *name, const char *rules, const char *text);
/* @command is an action and its NAME=VALUE words, separated by spaces. Objections are overruled. */
SandRequest *bench_request (SandGame *game, const char *command);
void bench_perform (SandRequest *request);

/* The scenario of two armies of infantry, "u0" onwards, on a table with room and terrain in proportion.
 * @traits is the rest of each piece's YAML. Even pieces face odd ones, four inches off. */
char *bench_dup_battle (const char *rules, const char *traits, int n_pieces);
/* Saves a game of "wadi-halt" that has been played at random, and on past its end. */
void bench_write_long_game (const char *path, guint n_steps);
