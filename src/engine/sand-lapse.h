/* What a step would leave undone for good, as when a phase ends: an objection where it must happen, and a
 * reminder where it may. The verdict lists both, so that the window can show them before the step is taken.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-resolution.h"

/* One thing that pieces may have left undone. */
typedef struct
{
  gboolean (*applies) (SandPiece *piece);
  const char *citation;
  const char *by_name;  /* N_(), of {piece} */
  const char *by_count; /* NP_() */
} SandLapse;

/* For SandLapse.applies: whether @piece may still take @action, and has something to aim it at. */
gboolean sand_could_still_attack (SandPiece *piece, const SandAction *action);

/* Each tells the umpire alone, since a count would give hidden pieces away. */
void sand_object_to (SandResolution *r, const SandLapse *lapse);
void sand_remind_of (SandResolution *r, const SandLapse *lapse);
/* A reminder that concerns no piece. It is news for whoever may see it. */
#define sand_remind(r, citation, ...) sand_remind_phrase (r, citation, SAND_PHRASE (__VA_ARGS__))

void sand_remind_phrase (SandResolution *r, const char *citation, const char *msgid, const SandArg *args);
