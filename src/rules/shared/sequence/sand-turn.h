/* The turn: its phases in order, each side's go at them, and the last turn. A game says in a SandTurn what
 * happens at each of those changes, and its "next" calls sand_next_phase() or sand_next_turn().
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine.h"
#include "sand-shared-keys.h"

/* Rows for the game's properties. A scenario's events count by "turn". */
#define SAND_TURN_PROPERTY                                                                                   \
  {                                                                                                          \
    "turn", N_ ("Turn"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC, .initial = "1", .min = 1          \
  }
#define SAND_PHASE_PROPERTY(phases, first, more_flags)                                                       \
  {                                                                                                          \
    "phase", N_ ("Phase"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | (more_flags),                   \
                           .initial = (first), .choices = (phases)                                           \
  }

SAND_DECLARE_KEY (KEY_PHASE, SandChoiceKey);

/* All but @count are optional. */
typedef struct
{
  const SandIntKey *count; /* the game's number of this turn */
  const SandIntKey *last;  /* and that of the turn after which it is over, if it has a value */

  /* Whether to stop at a phase. The first is always played. */
  gboolean (*is_worth_playing) (SandGame *game, int phase);
  /* Runs after the last phase. Gives TRUE if it has handed the phases to another side in the same turn. */
  gboolean (*hand_over) (SandResolution *r);
  /* Runs once the count has gone up. */
  void (*begin) (SandResolution *r);
  /* Says that the last turn is over, in place of the usual headline. */
  void (*say_over) (SandResolution *r);
} SandTurn;

/* Each gives FALSE if the game has ended instead. A game with no "phase" has one phase. */
gboolean sand_next_phase (SandResolution *r, const SandTurn *turn);
gboolean sand_next_turn (SandResolution *r, const SandTurn *turn);
gboolean sand_is_last_turn (SandGame *game, const SandTurn *turn);

/* Properties that last only for a phase or a turn, ending with NULL. */
typedef const gconstpointer *SandMarks;

#define SAND_MARKS(...) ((const gconstpointer[]){ __VA_ARGS__, NULL })

/* Put them back to their defaults: on one entity, and on every piece. Its kind may lack some. */
void sand_forget (SandResolution *r, SandAnyEntity entity, SandMarks marks);
void sand_pieces_forget (SandResolution *r, SandMarks marks);

/* "Turn 3", or "Turn 3 of 8" with a bar. */
void sand_prompt_add_turn (SandPrompt *prompt, SandGame *game, const SandTurn *turn);
