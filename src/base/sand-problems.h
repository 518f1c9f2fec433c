/* Everything found wrong with one file, each with its place.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-error.h"
#include "sand-node.h"

typedef enum
{
  SAND_SEVERITY_WARNING,
  SAND_SEVERITY_ERROR,
} SandSeverity;

typedef struct
{
  SandSeverity severity;
  guint line, column;
  char *message;
} SandProblem;

typedef struct _SandProblems SandProblems;

/* @file names the source in messages, and may be NULL. */
SandProblems *sand_problems_new (const char *file);
void sand_problems_free (SandProblems *self);

/* Takes @message. */
void sand_problems_add (SandProblems *self, SandSeverity severity, guint line, guint column, char *message);
void sand_problems_error (SandProblems *self, const SandNode *where, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
/* An error that ends by suggesting the nearest of @words to the text of @where. Takes @message. */
void sand_problems_unknown (SandProblems *self, const SandNode *where, GPtrArray *words, char *message);

/* FALSE once there are so many errors that it is not worth gathering words to suggest. */
gboolean sand_problems_want_suggestions (const SandProblems *self);

guint sand_problems_get_length (const SandProblems *self);
guint sand_problems_count_errors (const SandProblems *self);
/* In the order of the file. */
const SandProblem *sand_problems_get (SandProblems *self, guint index);
/* "FILE:LINE:COLUMN: error: message" */
char *sand_problems_describe (SandProblems *self, guint index);
/* Sets @error to the first error, with its place if it has one, and returns TRUE if there is none. */
gboolean sand_problems_propagate (SandProblems *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandProblems, sand_problems_free)
