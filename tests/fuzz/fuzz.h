/* The readers that are fuzzed, and what they share. libFuzzer drives them in fuzzer.c, and a seeded loop in
 * test-mutations.c.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-test.h"

typedef struct
{
  const char *name;
  /* Adds good inputs to start from, as strings. */
  void (*gather) (GPtrArray *samples);
  /* Must survive any bytes. It aborts if a promise is broken. */
  void (*read) (const guint8 *bytes, gsize length, GRand *random);
} FuzzReader;

/* Ends with an empty row. */
extern const FuzzReader fuzz_readers[];

void fuzz_gather_phone_calls (GPtrArray *samples);
void fuzz_read_phone_call (const guint8 *bytes, gsize length, GRand *random);
/* Those of orders of battle. */
void fuzz_gather_csv (GPtrArray *samples);
void fuzz_gather_xlsx (GPtrArray *samples);
void fuzz_gather_ods (GPtrArray *samples);
void fuzz_gather_battlescribe (GPtrArray *samples);
void fuzz_read_roster (const guint8 *bytes, gsize length, GRand *random);
void fuzz_read_xlsx (const guint8 *bytes, gsize length, GRand *random);
void fuzz_read_ods (const guint8 *bytes, gsize length, GRand *random);
void fuzz_read_battlescribe (const guint8 *bytes, gsize length, GRand *random);

void fuzz_gather_formulas (GPtrArray *samples);
void fuzz_read_formula (const guint8 *bytes, gsize length, GRand *random);

/* The same bytes always lead to the same choices. */
void fuzz_run (const FuzzReader *reader, const guint8 *bytes, gsize length);

/* Changes a word, a number or a line, which keeps far more inputs readable than changing a byte does. */
void fuzz_mutate (GString *text, GRand *random);

/* Does to a game all that an umpire could: looks at it, edits it, overrules it, plays, undoes and redoes. */
void fuzz_exercise (SandGame *game, int n_moves, GRand *random);

/* One of the first @n numbers. */
static inline guint
fuzz_pick (GRand *random, gsize n)
{
  return g_rand_int_range (random, 0, (int) MAX (n, 1));
}
