/* import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-edit.h"
#include "sand-import-options.h"
#include "sand-save-file.h"

/* In milliseconds. */
#define PATIENCE 10000

/* Tells standard error of them, and returns whether there is no error. */
static gboolean
report (SandProblems *problems)
{
  for (guint i = 0; i < sand_problems_get_length (problems); i++)
    {
      g_autofree char *problem = sand_problems_describe (problems, i);

      sand_print_error ("%s", g_strdelimit (problem, "\n", ' '));
    }
  return sand_problems_count_errors (problems) == 0;
}

/* Waits for any other import into the scenario. That one replaces the file, which must then be locked anew.
 */
static SandSaveFile *
lock_scenario (const char *path, GError **error)
{
  for (;;)
    {
      g_autoptr (GString) contents = NULL;
      g_autoptr (SandSaveFile) file = sand_save_file_open (path, PATIENCE, &contents, error);

      if (file == NULL || sand_save_file_is_at (file, path))
        return g_steal_pointer (&file);
    }
}

/* A text editor takes no lock. */
static gboolean
check_untouched (SandSaveFile *lock, GError **error)
{
  if (sand_save_file_is_unchanged (lock))
    return TRUE;
  g_set_error_literal (
    error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
    _ ("Another program changed the scenario meanwhile, so nothing was added. Try again."));
  return FALSE;
}

/* Names the options that get past what went wrong. */
static void
advise (SandImport *import, SandImportResult *result)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];

      if (row->faulty)
        g_string_append_printf (lines, "%s%u", lines->len > 0 ? "," : "", row->source->line);
    }
  if (sand_import_counts_men (import) && sand_import_get_men_per_figure (import) <= 0)
    sand_print_error ("%s", _ ("Add --men-per-figure N, such as 20, or 1 if each man is a figure."));
  if (lines->len > 0 && result->n_new + result->n_changed + result->n_same > 0)
    sand_print_error (_ ("Nothing was imported. To import the other rows, add --skip %s"), lines->str);
}

/* Whatever was not plainly written, so that nothing is assumed in silence. */
static void
print_assumptions (SandImport *import, SandImportResult *result)
{
  const SandWorksheet *sheet = sand_workbook_get_sheet (result->book, sand_import_get_sheet (import));
  g_autofree char *earlier =
    result->earlier >= 0 ? sand_import_describe_earlier (import, result->earlier) : NULL;

  for (guint i = 0;
       sand_workbook_get_n_sheets (result->book) > 1 && i < sand_workbook_get_n_sheets (result->book); i++)
    {
      const SandWorksheet *other = sand_workbook_get_sheet (result->book, i);

      if (other == sheet || other->rows->len > 0)
        sand_print (other == sheet ? _ ("Read the sheet “%s”.")
                                   : _ ("The sheet “%s” was not read; --sheet chooses it."),
                    other->name);
    }
  if (earlier != NULL)
    sand_print (_ ("This is taken for a new version of %s."), earlier);
  for (guint column = 0; column < sand_import_get_n_columns (import); column++)
    {
      const SandProperty *target = sand_import_get_target (import, column);
      const char *heading = sand_import_get_heading (import, column);
      g_autoptr (GPtrArray) cells = sand_import_dup_cells (import, column, 1);

      if (cells->len > 0 && (target == NULL || !sand_word_matches (heading, target->name)))
        sand_print (_ ("The column “%s” gave “%s”."), heading, target != NULL ? target->name : "notes");
    }
  for (guint i = 0; i < result->rows->len; i++)
    {
      const SandImportRow *row = result->rows->pdata[i];

      if (row->role == SAND_ROW_FORMATION && !row->skipped)
        sand_print (_ ("Line %u, “%s”, heads the rows below it."), row->source->line, row->title);
    }
}

static gboolean
import_rows (SandImport *import,
             SandParsedScenario *parsed,
             const SandScenario *scenario,
             const char *path,
             SandSaveFile *lock,
             GError **error)
{
  g_autoptr (SandImportResult) result = sand_import_read (import);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autoptr (SandParsedScenario) revised = NULL;

  if (!report (result->problems))
    {
      advise (import, result);
      return FALSE;
    }
  revised = sand_import_apply (result, parsed, ids, summary, error);
  if (revised == NULL || !check_untouched (lock, error)
      || !sand_scenario_save (path, sand_parsed_scenario_get_text (revised),
                              sand_scenario_get_picture (scenario), error))
    return FALSE;
  print_assumptions (import, result);
  sand_print ("%s", summary->str);
  return TRUE;
}

SandExit
sand_cli_import (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandWorkbook) book = NULL;
  g_autoptr (SandSaveFile) lock = NULL;
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandParsedScenario) parsed = NULL;
  g_autoptr (SandImport) import = NULL;

  if (invocation->into == NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Name the scenario with --into."));
      return SAND_EXIT_USAGE;
    }
  if (!g_file_test (invocation->into, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no scenario file “%s” to add to."),
                   invocation->into);
      return SAND_EXIT_FAILED;
    }
  if ((book = sand_cli_load_workbook (invocation, error)) == NULL
      || (lock = lock_scenario (invocation->into, error)) == NULL
      || (scenario = sand_scenario_load (invocation->into, invocation->encoding, error)) == NULL)
    return SAND_EXIT_FAILED;
  parsed = sand_parsed_scenario_new (sand_scenario_get_file (scenario), sand_scenario_get_text (scenario),
                                     invocation->encoding);
  if (sand_parsed_scenario_get_game (parsed) == NULL)
    {
      if (sand_scenario_check_encoding (scenario, error))
        report (sand_parsed_scenario_get_problems (parsed));
      return SAND_EXIT_FAILED;
    }

  import = sand_cli_prepare_import (invocation, book, parsed, error);
  return import != NULL && import_rows (import, parsed, scenario, invocation->into, lock, error)
           ? SAND_EXIT_DONE
           : SAND_EXIT_FAILED;
}
