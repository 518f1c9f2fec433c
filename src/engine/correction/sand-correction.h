/* Amending or dropping a step that has been taken. That step is run again with its new facts or dice, and so
 * is every later one, with those that were recorded. Nothing changes until the correction is kept.
 *
 * Steps are named by their index in the history, from 0. A correction is good only until the game next moves.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-request.h"

typedef enum
{
  SAND_DOUBT_DICE,      /* a roll is not the one that was recorded */
  SAND_DOUBT_OBJECTION, /* the rules have a new objection */
  SAND_DOUBT_FACT,      /* they need an argument that was not given */
  SAND_DOUBT_NONSENSE,  /* the step cannot be taken at all */
} SandDoubtType;

/* Something that the umpire must settle before the correction can be kept. Dropping the step settles any. */
typedef struct
{
  SandDoubtType type;
  guint index;
  char *message;
  const SandRoll *roll;         /* that is in doubt, as the program would throw it */
  const SandRoll *earlier;      /* that was recorded in its place, or NULL */
  const SandArgument *argument; /* that is needed */
} SandDoubt;

/* An argument of the amended step, or a value that it assigns, as it stood at the time. */
typedef struct
{
  const SandProperty *property;
  SandValue *value;
} SandFact;

typedef struct
{
  SandStep *amended; /* as it now comes out; NULL if it is dropped */
  GArray *facts;     /* of SandFact: those that matter to it */
  GArray *doubts;    /* of SandDoubt, in order. The rest of the preview is a guess until there are none. */
  SandStep *notice;  /* its news says what differs on the table, and its working what became of later steps */
  guint n_later;     /* how many later steps are kept */
} SandCorrectionPreview;

#define SAND_TYPE_CORRECTION (sand_correction_get_type ())
G_DECLARE_FINAL_TYPE (SandCorrection, sand_correction, SAND, CORRECTION, GObject)

/* There must be a step in force at @index. */
SandCorrection *sand_correction_new (SandGame *game, guint index);

SandGame *sand_correction_get_game (SandCorrection *self);
guint sand_correction_get_index (SandCorrection *self);

/* Each of these is for the amended step or a later one. To change the amended step withdraws all that was
 * said of later ones. */

/* Gives an argument, as a scenario would write it; a null withdraws it. Takes @value. */
void sand_correction_set_fact (SandCorrection *self, guint index, const char *name, SandNode *value);
/* As for a request. A roll that is given no result keeps the one that it had. */
void sand_correction_set_dice (SandCorrection *self, guint index, const char *results);
void sand_correction_type_roll (SandCorrection *self, guint index, const char *key, const char *result);
/* Lets the program throw that roll, if the recorded result will not do. */
void sand_correction_throw_roll (SandCorrection *self, guint index, const char *key);
void sand_correction_allow (SandCorrection *self, guint index);
void sand_correction_set_dropped (SandCorrection *self, guint index, gboolean dropped);

/* As for a request. */
void sand_correction_read_single_dice_as_faces (SandCorrection *self);
/* Settles at once every objection, and every roll in doubt that the program threw before. */
void sand_correction_allow_all (SandCorrection *self);
void sand_correction_throw_own_rolls (SandCorrection *self);

/* Borrowed until the correction is next changed. */
const SandCorrectionPreview *sand_correction_preview (SandCorrection *self);
/* Returns TRUE if there are no doubts, and otherwise sets @error to say them all. */
gboolean sand_correction_check (SandCorrection *self, GError **error);
/* Makes the correction, as one move of the history. It fails as sand_correction_check() does. */
gboolean sand_correction_keep (SandCorrection *self, GError **error);

/* Whether @step is a correction's notice. */
gboolean sand_step_is_correction (SandStep *step);
/* A new step whose news tells the umpire what @step, whose changes have been made, changes on the table. */
SandStep *sand_step_tell_changes (SandStep *step, SandGame *game);
