/* What is to be thrown or drawn, and how the result is read.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-types.h"

/* In place of a number of sides: the average die, marked 2, 3, 3, 4, 4, 5. */
#define SAND_AVERAGE_DIE 0
/* Likewise: two or three six-sided dice read as the digits of one number, from 11 to 66 or 111 to 666. */
#define SAND_D66 (-66)
#define SAND_D666 (-666)
#define SAND_MAX_SIDES_OF_DIE 1000

typedef enum
{
  SAND_DICE_SUM,        /* the total, bonus included */
  SAND_DICE_POOL,       /* how many show @need or more */
  SAND_DICE_POOL_UNDER, /* how many show @need or less */
  SAND_DICE_TEST,       /* the face of one die, which passes on @need or more */
  SAND_DICE_TEST_UNDER, /* the face of one die, which passes on @need or less */
  SAND_DICE_CARD,       /* a SandCard from a pack */
  SAND_DICE_COUNTER,    /* the number on a counter from a bag */
} SandDiceType;

typedef struct
{
  SandDiceType type;
  int count;
  int sides;
  int need;
  int bonus;
} SandDice;

/* Reads "2d6+1", "3av", "d100", "d66", "10d6>=4" or "4d6<=3". */
gboolean sand_dice_parse (const char *text, SandDice *dice, GError **error);
/* The sides of the die that a rule book means by "d@number". */
int sand_dice_get_sides_for (int number);
/* "11 dice, 4+", "2d6+1" or "a card", translated. */
char *sand_dice_describe (const SandDice *self);
/* "3 hits", "7" or "Queen of hearts", translated. */
char *sand_dice_describe_result (const SandDice *self, int result);

/* What to type for them at the table: "How many?", "Its face?" and so on. Translated. */
const char *sand_dice_get_prompt (const SandDice *self);

gboolean sand_dice_is_pool (const SandDice *self);
gboolean sand_dice_is_draw (const SandDice *self);
/* Whether a face counts in a pool, or passes a test. */
gboolean sand_dice_passes (const SandDice *self, int face);
/* The faces of one die, from index 0. */
int sand_dice_count_faces (const SandDice *self);
int sand_dice_get_face (const SandDice *self, int index);
gboolean sand_dice_has_face (const SandDice *self, int face);
/* How many real dice make one of these: 2 for a d66, 3 for a d666, and otherwise 1. */
int sand_dice_count_digits (const SandDice *self);
/* What the real die at @index shows, counting from 0, among @faces: a d66's 35 is a 3 and then a 5. */
int sand_dice_get_real_face (const SandDice *self, const guint16 *faces, int index);
/* The chance that one die passes. */
double sand_dice_get_chance (const SandDice *self);
/* The least and greatest result of a throw. */
void sand_dice_get_limits (const SandDice *self, int *least, int *greatest);
/* Whether @result lies between the faces of a single die, as 17 does on a d66. */
gboolean sand_dice_skips (const SandDice *self, int result);
int sand_dice_read_faces (const SandDice *self, const guint16 *faces);
