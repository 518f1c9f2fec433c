/* The problems with one file.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-problems.h"

#include "sand-language.h"
#include "sand-location.h"
#include "sand-words.h"

/* Finding the nearest word is slow among thousands, and nobody reads further than this. */
#define MOST_SUGGESTIONS 50

struct _SandProblems
{
  char *file;
  GArray *problems;
  guint n_errors;
  gboolean sorted;
};

static void
clear_problem (gpointer problem)
{
  g_free (((SandProblem *) problem)->message);
}

SandProblems *
sand_problems_new (const char *file)
{
  SandProblems *self = g_new0 (SandProblems, 1);

  self->file = file != NULL ? sand_file_dup_display_name (file) : NULL;
  self->problems = g_array_new (FALSE, FALSE, sizeof (SandProblem));
  g_array_set_clear_func (self->problems, clear_problem);
  return self;
}

void
sand_problems_free (SandProblems *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->file);
  g_array_unref (self->problems);
  g_free (self);
}

void
sand_problems_add (SandProblems *self, SandSeverity severity, guint line, guint column, char *message)
{
  g_return_if_fail (self != NULL);

  SandProblem problem = { severity, line, column, message };

  g_array_append_val (self->problems, problem);
  self->n_errors += severity == SAND_SEVERITY_ERROR;
  self->sorted = FALSE;
}

static void
add_error (SandProblems *self, const SandNode *where, char *message)
{
  sand_problems_add (self, SAND_SEVERITY_ERROR, where != NULL ? where->line : 0,
                     where != NULL ? where->column : 0, message);
}

void
sand_problems_error (SandProblems *self, const SandNode *where, const char *format, ...)
{
  g_return_if_fail (self != NULL);

  va_list arguments;

  va_start (arguments, format);
  add_error (self, where, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
sand_problems_want_suggestions (const SandProblems *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->n_errors < MOST_SUGGESTIONS;
}

void
sand_problems_unknown (SandProblems *self, const SandNode *where, GPtrArray *words, char *message)
{
  g_return_if_fail (self != NULL);

  g_autofree char *cause = message;
  g_autofree char *suggestion = NULL;

  if (where != NULL && where->text != NULL && sand_problems_want_suggestions (self))
    suggestion = sand_word_suggest (where->text, words);

  add_error (self, where, g_strchomp (g_strjoin (" ", cause, suggestion, NULL)));
}

guint
sand_problems_get_length (const SandProblems *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->problems->len;
}

guint
sand_problems_count_errors (const SandProblems *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->n_errors;
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const SandProblem *a = first, *b = second;

  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;

  return (a->column > b->column) - (a->column < b->column);
}

const SandProblem *
sand_problems_get (SandProblems *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!self->sorted)
    g_array_sort (self->problems, compare_places);
  self->sorted = TRUE;

  return &g_array_index (self->problems, SandProblem, index);
}

char *
sand_problems_describe (SandProblems *self, guint index)
{
  g_return_val_if_fail (self != NULL, NULL);

  const SandProblem *problem = sand_problems_get (self, index);

  /* Editors and scripts read this form, so the severity is not translated. */
  return g_strdup_printf ("%s:%u:%u: %s: %s", self->file != NULL ? self->file : "-", MAX (problem->line, 1),
                          MAX (problem->column, 1),
                          problem->severity == SAND_SEVERITY_ERROR ? "error" : "warning", problem->message);
}

gboolean
sand_problems_propagate (SandProblems *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  for (guint i = 0; self->n_errors > 0 && i < self->problems->len; i++)
    {
      const SandProblem *problem = sand_problems_get (self, i);
      g_autofree char *message = NULL;

      if (problem->severity != SAND_SEVERITY_ERROR)
        continue;

      message = self->file != NULL ? sand_problems_describe (self, i) : g_strdup (problem->message);
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, message);
      return FALSE;
    }

  return TRUE;
}
