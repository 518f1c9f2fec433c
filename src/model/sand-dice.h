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
#define SAND_MAX_SORTS_OF_DICE 4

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

/* Dice of another sort in the same roll, as the d6 in "d8+d6". */
typedef struct
{
  int count; /* 0 ends the list */
  int sides;
  gboolean subtracted;
} SandOtherDice;

typedef struct
{
  SandDiceType type;
  int count; /* of all sorts, before any explodes */
  int sides; /* of the first sort */
  int need;
  int bonus;

  SandOtherDice others[SAND_MAX_SORTS_OF_DICE - 1];
  int keep;     /* only so many of the highest count or, if negative, of the lowest; 0 for all */
  int explodes; /* how often a die that shows its top face is thrown again, and added */

  /* For a die with faces of its own: their names joined by "/", as an interned string. The first is face 1.
   */
  const char *names;
  gboolean wants_faces; /* the rule reads them, so a count or a total is not enough */
  gboolean not_hits;    /* what a pool counts is called successes, as saves must be */
} SandDice;

/* One die as it lies on the table. */
typedef struct
{
  int face, sides;
  gboolean counts; /* it passed, or is part of the total */
} SandRealDie;

/* Reads "2d6+1", "3av", "d100", "d66", "10d6>=4", "4d6<=3", "d8+d6", "4d6 keep highest 3" or "d6 exploding".
 */
gboolean sand_dice_parse (const char *text, SandDice *dice, GError **error);
/* A total or a pool, as that reads it. */
char *sand_dice_to_text (const SandDice *self);
/* The sides of the die that a rule book means by "d@number". */
int sand_dice_get_sides_for (int number);
/* "11 dice, 4+", "2d6+1" or "a card", translated. */
char *sand_dice_describe (const SandDice *self);
/* "3 hits", "7" or "Queen of hearts", translated. */
char *sand_dice_describe_result (const SandDice *self, int result);

/* What to type for them at the table: "How many?", "Its face?" and so on. Translated. */
const char *sand_dice_get_prompt (const SandDice *self);

/* Whether they are all of one sort, all count, and none explodes. */
gboolean sand_dice_is_plain (const SandDice *self);
/* The die at @index, by itself, with no bonus. It still explodes. */
SandDice sand_dice_get_die (const SandDice *self, int index, gboolean *subtracted);
gboolean sand_dice_is_pool (const SandDice *self);
gboolean sand_dice_is_draw (const SandDice *self);
/* Whether a face counts in a pool, or passes a test. */
gboolean sand_dice_passes (const SandDice *self, int face);
/* The faces of one die of the first sort, from index 0. */
int sand_dice_count_faces (const SandDice *self);
int sand_dice_get_face (const SandDice *self, int index);
gboolean sand_dice_has_face (const SandDice *self, int face);
/* For dice with names: the first face that has this one, or 0; the first with the same name as @face, which
 * for other dice is @face; and the names of a throw, joined by "/". */
int sand_dice_find_name (const SandDice *self, const char *name);
int sand_dice_get_first_alike (const SandDice *self, int face);
char *sand_dice_dup_names (const SandDice *self, const guint16 *faces, int n_faces);
/* How many real dice make one of these: 2 for a d66, 3 for a d666, and otherwise 1. */
int sand_dice_count_digits (const SandDice *self);
/* The chance that one die passes. */
double sand_dice_get_chance (const SandDice *self);
/* The least and greatest result of a throw. */
void sand_dice_get_limits (const SandDice *self, int *least, int *greatest);
/* Whether @result lies between the results of a single die, as 17 does on a d66, and 6 on a d6 that explodes.
 */
gboolean sand_dice_skips (const SandDice *self, int result);
/* The chance of each result, from the least to the greatest. (transfer full) */
double *sand_dice_weigh (const SandDice *self);

/* A throw is a list of at most SAND_MAX_DICE faces: one for each die, then one for each that exploded, then
 * one for each of those that exploded, and so on. */

/* Fills in @faces, and gives how many. @pick gives a number below @n_faces. */
int sand_dice_throw (const SandDice *self,
                     int (*pick) (gpointer data, int n_faces),
                     gpointer data,
                     guint16 *faces);
/* How many faces a throw that starts with these needs, so far as they show. Gives the index of the first
 * that is no face of its die in @wrong, or -1, and that die in @die. */
int
sand_dice_check_faces (const SandDice *self, const guint16 *faces, int n_faces, int *wrong, SandDice *die);
/* The length of a whole throw; 0 for NULL. */
int sand_dice_count_thrown (const SandDice *self, const guint16 *faces);
int sand_dice_read_faces (const SandDice *self, const guint16 *faces);
/* Each a SandRealDie: a d66's 35 is a 3 and then a 5. (transfer full) */
GArray *sand_dice_list_real (const SandDice *self, const guint16 *faces);
