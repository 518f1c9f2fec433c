/* A roll for a rule that looks at the faces: to roll some again, or to count them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-resolution.h"

typedef enum
{
  SAND_AGAIN_NONE,
  SAND_AGAIN_FACE, /* every die that shows it; on dice with names, that name */
  SAND_AGAIN_FAILURES,
  SAND_AGAIN_SUCCESSES,
} SandAgain;

typedef struct
{
  SandEntity *roller; /* may be NULL */
  const char *purpose;
  SandFavour favours;
  SandDice dice; /* plain, if any are rolled again */

  /* Which are rolled again, once. A typed count is the final one. Typed faces go on with the dice rolled
   * again, either in the same list or as the next roll. */
  SandAgain again;
  int face;
  const char *second_purpose;

  const char *citation; /* may be NULL */
} SandThrow;

/* Gives the result. If the dice want their faces, it fills in @faces and says how many. */
int sand_throw (SandResolution *r, const SandThrow *throw, guint16 faces[SAND_MAX_DICE], int *n_faces);
/* The chance that one die ends on each of its faces, by index. */
void sand_throw_weigh_faces (const SandThrow *throw, double *chances);
/* Whether the next such roll has been typed or thrown already, so that odds take it as given. */
gboolean sand_throw_is_given (SandResolution *r, const SandThrow *throw);
