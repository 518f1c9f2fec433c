/* import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"
#include "sand-import.h"
#include "sand-save-file.h"
#include "sand-scenario-edit.h"

/* In milliseconds. */
#define PATIENCE 10000

/* Cuts @pair at its last "=", or with @first at its first, and gives what followed. */
static const char *
cut (char *pair, gboolean first, GError **error)
{
  char *sign = first ? strchr (pair, '=') : strrchr (pair, '=');

  if (sign == NULL || !g_utf8_validate (pair, -1, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” needs an equals sign between its two parts."), pair);
      return NULL;
    }
  *sign = '\0';
  return sign + 1;
}

static gboolean
map_column (SandImport *import, const char *heading, const char *name, GError **error)
{
  int column = sand_import_find_column (import, heading);
  const SandProperty *target =
    column >= 0 && *name != '\0' ? sand_import_find_target (import, name, error) : NULL;
  g_autoptr (GPtrArray) headings = g_ptr_array_new ();
  g_autofree char *suggestion = NULL;

  if (column >= 0)
    {
      sand_import_set_target (import, column, target);
      return target != NULL || *name == '\0';
    }
  for (guint i = 0; i < sand_import_get_n_columns (import); i++)
    g_ptr_array_add (headings, (gpointer) sand_import_get_heading (import, i));
  suggestion = sand_word_suggest (heading, headings);
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("There is no column “%s”. %s"), heading, suggestion);
  return FALSE;
}

/* "PROPERTY=VALUE" for a default, or with @worded, "PROPERTY=CELL=VALUE" for what a cell means. */
static gboolean
give_values (SandImport *import, GStrv pairs, gboolean worded, GError **error)
{
  for (guint i = 0; pairs != NULL && pairs[i] != NULL; i++)
    {
      const char *value = cut (pairs[i], !worded, error),
                 *cell = value != NULL && worded ? cut (pairs[i], TRUE, error) : value;
      const SandProperty *target = cell != NULL ? sand_import_find_target (import, pairs[i], error) : NULL;

      if (target == NULL)
        return FALSE;
      if (worded)
        sand_import_set_meaning (import, target, cell, value);
      else
        sand_import_set_default (import, target, value);
    }
  return TRUE;
}

static SandImport *
prepare (const SandInvocation *invocation, const char *text, SandGame *game, GError **error)
{
  g_autoptr (SandImport) import = NULL;
  GStrv headings = invocation->maps;

  for (guint i = 0; headings != NULL && headings[i] != NULL; i++)
    if (cut (headings[i], FALSE, error) == NULL)
      return NULL;
  import = sand_import_new (text, game, (const char **) headings);
  if (invocation->header != NULL)
    {
      guint64 line;

      if (!g_ascii_string_to_unsigned (invocation->header, 10, 0, G_MAXUINT, &line, error))
        return NULL;
      sand_import_set_header (import, (guint) line);
    }
  for (guint i = 0; headings != NULL && headings[i] != NULL; i++)
    if (!map_column (import, headings[i], headings[i] + strlen (headings[i]) + 1, error))
      return NULL;
  return give_values (import, invocation->sets, FALSE, error)
             && give_values (import, invocation->values, TRUE, error)
           ? g_steal_pointer (&import)
           : NULL;
}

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
  if (sand_save_file_is_untouched (lock))
    return TRUE;
  g_set_error_literal (
    error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
    _ ("Another program changed the scenario meanwhile, so nothing was added. Try again."));
  return FALSE;
}

static gboolean
add_pieces (SandParsedScenario *parsed,
            SandNode *pieces,
            const SandScenario *scenario,
            const char *path,
            SandSaveFile *lock,
            GError **error)
{
  g_autoptr (SandScenarioEdit) edit = sand_scenario_edit_new (parsed);
  g_autoptr (SandParsedScenario) revised = NULL;
  g_autofree char *done =
    sand_format (NP_ ("Added {n} piece.", "Added {n} pieces."), sand_node_get_length (pieces));

  sand_yaml_editor_insert (sand_scenario_edit_get_yaml_editor (edit), "pieces", G_MAXUINT,
                           sand_node_ref (pieces));
  revised = sand_scenario_edit_finish (edit, error);
  if (revised == NULL || !check_untouched (lock, error)
      || !sand_scenario_save (path, sand_parsed_scenario_get_text (revised),
                              sand_scenario_get_picture (scenario), error))
    return FALSE;
  sand_print ("%s", done);
  return TRUE;
}

SandExit
sand_cli_import (const SandInvocation *invocation, GError **error)
{
  g_autofree char *name = g_filename_display_name (invocation->words[0]);
  g_autoptr (SandProblems) problems = sand_problems_new (name);
  g_autofree char *text = NULL;
  g_autoptr (SandSaveFile) lock = NULL;
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandParsedScenario) parsed = NULL;
  g_autoptr (SandImport) import = NULL;
  g_autoptr (SandNode) pieces = NULL;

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
  if ((text = sand_text_load (invocation->words[0], SAND_MAX_TEXT, invocation->encoding, error)) == NULL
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

  import = prepare (invocation, text, sand_parsed_scenario_get_game (parsed), error);
  pieces = import != NULL ? sand_import_read (import, problems) : NULL;
  return pieces != NULL && report (problems)
             && add_pieces (parsed, pieces, scenario, invocation->into, lock, error)
           ? SAND_EXIT_DONE
           : SAND_EXIT_FAILED;
}
