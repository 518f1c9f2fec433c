/* What the import dialog says of the sheet as a whole, with what needs an answer first.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-import-dialog-private.h"
#include "sand-widgets.h"

#define MOST_NOTICES 50

/* Takes @sentence. */
static void
add_notice (SandImportDialog *self, const char *style, char *sentence)
{
  gtk_box_append (self->notices, sand_paragraph_new (sentence, style));
  gtk_widget_set_visible (self->notice_pane, TRUE);
  g_free (sentence);
}

void
sand_import_dialog_show_error (SandImportDialog *self, const char *message)
{
  sand_box_clear (self->notices);
  add_notice (self, "error", g_strdup (message));
}

static void
ask_for_words (SandImportDialog *self, guint column)
{
  g_autoptr (GPtrArray) words = sand_import_dialog_dup_words (self, column, FALSE);

  if (words->len > 0 && self->result->n_faulty > 0)
    add_notice (self, "error",
                sand_format (NP_ ("Say on the left what {n} word under “{heading}” means.",
                                  "Say on the left what {n} words under “{heading}” mean."),
                             words->len, sand_import_get_heading (self->import, column)));
}

/* The list shows each row's kind and side, but not its other choices. */
static void
tell_meanings (SandImportDialog *self, guint column)
{
  const SandProperty *target = sand_import_get_target (self->import, column);
  g_autoptr (GPtrArray) words = sand_import_dialog_dup_words (self, column, TRUE);
  g_autoptr (GString) pairs = g_string_new (NULL);

  if (words->len == 0 || target->choices == NULL
      || target == sand_import_get_targets (self->import)->pdata[0])
    return;
  for (guint i = 0; i < words->len; i++)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self->import, target, words->pdata[i]);
      int choice = sand_choices_find (target->choices, meaning);

      if (choice >= 0 && choice != sand_choices_find (target->choices, words->pdata[i]))
        g_string_append_printf (pairs, "%s%s → %s", pairs->len > 0 ? ", " : "", (char *) words->pdata[i],
                                _ (target->choices[choice].label));
    }
  if (pairs->len > 0)
    add_notice (
      self, "warning",
      sand_format (N_ ("“{heading}” is read like this, unless you change it on the left: {meanings}."),
                   sand_import_get_heading (self->import, column), pairs->str));
}

/* Only the author knows whether a commander is a general or the person who plays him. */
static void
suggest_seats (SandImportDialog *self)
{
  const SandProperty *seat = sand_import_find_target (self->import, "seat", NULL);
  int commander = sand_import_find_column (self->import, "Commander");

  for (guint column = 0; column < sand_import_get_n_columns (self->import); column++)
    if (sand_import_get_target (self->import, column) == seat)
      return;
  if (commander >= 0 && sand_import_get_target (self->import, commander) == NULL)
    add_notice (self, "warning",
                sand_format (N_ ("If “{heading}” names the players, choose Seat beside it on the left."),
                             sand_import_get_heading (self->import, commander)));
}

static void
tell_problems (SandImportDialog *self, gboolean errors)
{
  SandProblems *problems = self->result->problems;

  for (guint i = 0, n_shown = 0; i < sand_problems_get_length (problems) && n_shown < MOST_NOTICES; i++)
    {
      const SandProblem *problem = sand_problems_get (problems, i);

      if ((problem->severity == SAND_SEVERITY_ERROR) != errors
          || (problem->line > 0 && (!errors || self->result->n_faulty > 0)))
        continue;
      add_notice (self, errors ? "error" : "dim-label", g_strdup (problem->message));
      n_shown++;
    }
}

static void
offer_next_sheet (SandImportDialog *self)
{
  int next = self->result != NULL ? sand_import_find_next_sheet (self->import) : -1;
  g_autofree char *label = next >= 0 ? sand_format (N_ ("Then go on to the sheet “{sheet}”"),
                                                    sand_workbook_get_sheet (self->book, next)->name)
                                     : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->go_on), next >= 0);
  gtk_check_button_set_label (self->go_on, label);
}

void
sand_import_dialog_show_notices (SandImportDialog *self)
{
  sand_box_clear (self->notices);
  gtk_widget_set_visible (self->notice_pane, FALSE);
  offer_next_sheet (self);
  if (self->result == NULL)
    return;

  tell_problems (self, TRUE);
  for (guint column = 0; column < sand_import_get_n_columns (self->import); column++)
    ask_for_words (self, column);
  if (self->result->n_unled > self->result->n_leaders)
    add_notice (self, "warning",
                sand_format (
                  NP_ ("{n} formation has no leader. If the rules need one, turn on Add Missing Leaders.",
                       "{n} formations have no leader. If the rules need them, turn on Add Missing Leaders."),
                  self->result->n_unled));
  for (guint column = 0; column < sand_import_get_n_columns (self->import); column++)
    tell_meanings (self, column);
  suggest_seats (self);
  tell_problems (self, FALSE);
}
