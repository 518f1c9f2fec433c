/* The options of import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-options.h"

#define MOST_IN_RANGE 100000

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

static gboolean
refuse (const char *option, const char *text, const char *wanted, GError **error)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("--%s takes %s, not “%s”."), option,
               wanted, text);
  return FALSE;
}

SandWorkbook *
sand_cli_load_workbook (const SandInvocation *invocation, GError **error)
{
  static const char none[] = { SAND_NO_SEPARATOR, '\0' };
  const char *sign = invocation->separator;
  g_autoptr (GBytes) bytes = NULL;

  if (sign != NULL && (g_str_equal (sign, "tab") || g_str_equal (sign, "none")))
    sign = g_str_equal (sign, "tab") ? "\t" : none;
  else if (sign != NULL && (strlen (sign) != 1 || !g_str_is_ascii (sign)))
    {
      refuse ("separator", sign, _ ("a character, “tab” or “none”"), error);
      return NULL;
    }
  bytes = sand_file_load (invocation->words[0], SAND_MAX_WORKBOOK, error);
  return bytes != NULL ? sand_workbook_new (bytes, invocation->words[0], invocation->encoding,
                                            sign != NULL ? *sign : '\0', error)
                       : NULL;
}

/* "4,9-12". With no @role, they are skipped. */
static gboolean
mark_rows (SandImport *import, const char *option, GStrv lists, SandRowRole role, GError **error)
{
  g_autofree char *all = lists != NULL ? g_strjoinv (",", lists) : g_strdup ("");
  g_auto (GStrv) ranges = g_strsplit (all, ",", -1);

  for (guint i = 0; ranges[i] != NULL; i++)
    {
      g_auto (GStrv) ends = g_strsplit (g_strstrip (ranges[i]), "-", 2);
      guint64 first, last;

      if (ends[0] == NULL || !g_ascii_string_to_unsigned (ends[0], 10, 1, G_MAXINT, &first, NULL)
          || !g_ascii_string_to_unsigned (ends[ends[1] != NULL], 10, first, first + MOST_IN_RANGE, &last,
                                          NULL))
        return refuse (option, ranges[i], _ ("the numbers of lines, such as 4,9-12"), error);
      for (guint line = first; line <= last; line++)
        if (role == SAND_ROW_UNDECIDED)
          sand_import_set_skipped (import, line, TRUE);
        else
          sand_import_set_role (import, line, role);
    }
  return TRUE;
}

static gboolean
choose_rows (SandImport *import, SandWorkbook *book, const SandInvocation *invocation, GError **error)
{
  int sheet = invocation->sheet != NULL ? sand_workbook_find_sheet (book, invocation->sheet, error)
                                        : (int) sand_import_get_sheet (import);
  guint64 line = 0;

  if (sheet < 0 || !sand_cli_read_number ("--header", invocation->header, 0, G_MAXUINT, &line, error))
    return FALSE;
  sand_import_set_sheet (import, sheet);
  if (invocation->header != NULL)
    sand_import_set_header (import, (guint) line);
  return mark_rows (import, "skip", invocation->skips, SAND_ROW_UNDECIDED, error)
         && mark_rows (import, "units", invocation->units, SAND_ROW_PIECE, error)
         && mark_rows (import, "formations", invocation->formations, SAND_ROW_FORMATION, error);
}

static gboolean
choose_earlier (SandImport *import, const SandInvocation *invocation, GError **error)
{
  g_autofree char *file =
    invocation->revises != NULL ? g_filename_display_basename (invocation->revises) : NULL;
  const char *side = NULL;

  if (g_strcmp0 (file, "none") == 0)
    return TRUE;
  for (guint i = 0; invocation->sets != NULL && invocation->sets[i] != NULL; i++)
    if (g_ascii_strncasecmp (invocation->sets[i], "side=", strlen ("side=")) == 0
        && g_utf8_validate (invocation->sets[i], -1, NULL))
      side = invocation->sets[i] + strlen ("side=");
  sand_import_set_earlier (import, sand_import_find_earlier (import, file, side));
  sand_import_set_removes (import, invocation->remove_missing);
  sand_import_recall (import);
  if (file == NULL || sand_import_get_earlier (import) >= 0)
    return TRUE;
  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("No pieces in this scenario came from “%s”."), file);
  return FALSE;
}

static gboolean
choose_scale (SandImport *import, const char *text, GError **error)
{
  double men = 0;

  if (text != NULL && (!sand_number_parse (text, &men, NULL) || men < 1))
    return refuse ("men-per-figure", text, _ ("a number from 1 up"), error);
  if (text != NULL)
    sand_import_set_men_per_figure (import, men);
  sand_import_look_for_men (import, text != NULL);
  return TRUE;
}

/* Where no option speaks, a name may give the kind, and the name of the sheet the side. */
static void
fill_gaps (SandImport *import, SandWorkbook *book, SandGame *game)
{
  const SandProperty *kind = sand_import_get_targets (import)->pdata[0],
                     *side = sand_import_find_target (import, "side", NULL);
  g_autofree char *named = NULL;

  if (sand_import_get_default (import, kind) == NULL)
    sand_import_set_kinds_from_names (import, TRUE);
  if (side == NULL || sand_import_get_default (import, side) != NULL)
    return;
  named = sand_import_dup_meaning (import, side,
                                   sand_workbook_get_sheet (book, sand_import_get_sheet (import))->name);
  if (sand_game_lookup_side (game, named) != NULL)
    sand_import_set_default (import, side, named);
}

SandImport *
sand_cli_prepare_import (const SandInvocation *invocation,
                         SandWorkbook *book,
                         SandParsedScenario *parsed,
                         GError **error)
{
  SandGame *game = sand_parsed_scenario_get_game (parsed);
  g_autoptr (SandImport) import = NULL;
  GStrv headings = invocation->maps;

  for (guint i = 0; headings != NULL && headings[i] != NULL; i++)
    if (cut (headings[i], FALSE, error) == NULL)
      return NULL;
  import = sand_import_new (book, game, sand_parsed_scenario_lookup (parsed, ""), (const char **) headings);
  if (!choose_rows (import, book, invocation, error) || !choose_earlier (import, invocation, error))
    return NULL;
  for (guint i = 0; headings != NULL && headings[i] != NULL; i++)
    if (!map_column (import, headings[i], headings[i] + strlen (headings[i]) + 1, error))
      return NULL;
  if (!choose_scale (import, invocation->men_per_figure, error)
      || !give_values (import, invocation->sets, FALSE, error)
      || !give_values (import, invocation->values, TRUE, error))
    return NULL;
  sand_import_set_adds_leaders (import, invocation->add_leaders);
  fill_gaps (import, book, game);
  return g_steal_pointer (&import);
}
