/* export: a game or a scenario on paper.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-cli.h"
#include "sand-paper.h"

static gboolean
refuse (GError **error, char *sentence)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, sentence);
  g_free (sentence);
  return FALSE;
}

static gboolean
read_order (const SandInvocation *invocation, SandPaperOrder *order, GError **error)
{
  int kind = sand_choices_find (sand_paper_kinds, invocation->words[1]);

  *order = (SandPaperOrder){ MAX (kind, 0), sand_paper_get_usual_sheet (),
                             invocation->tiled || invocation->square != NULL, 1 };
  if (kind < 0)
    return refuse (
      error,
      g_strdup (_ (
        "WHAT is one of these: briefing, roster, cards, reference, map, report, slips, history, dispatch.")));
  if (invocation->output == NULL)
    return refuse (error, g_strdup (_ ("Name the file to write, with -o.")));
  if (order->tiled && kind != SAND_PAPER_MAP)
    return refuse (error, g_strdup (_ ("Only a map can be tiled.")));
  if (invocation->square != NULL
      && (!sand_number_parse (invocation->square, &order->square, NULL) || order->square < 0.25
          || order->square > 6))
    return refuse (error, g_strdup (_ ("A square or a hex is from 0.25 to 6 inches across.")));

  if (invocation->paper == NULL)
    return TRUE;
  order->sheet = sand_word_matches (invocation->paper, "letter") ? SAND_SHEET_LETTER : SAND_SHEET_A4;
  return sand_word_matches (invocation->paper, "letter") || sand_word_matches (invocation->paper, "a4")
         || refuse (error, g_strdup (_ ("The paper is a4 or letter.")));
}

static SandGame *
open_game (const char *source, const char *encoding, GError **error)
{
  g_autoptr (SandScenario) scenario = NULL;
  g_autoptr (SandSave) save = NULL;

  if (sand_source_is_saved_game (source))
    {
      save = sand_cli_open (source, SAND_SAVE_READ, error);
      return save != NULL ? g_object_ref (sand_save_get_game (save)) : NULL;
    }
  scenario = sand_scenario_load (source, encoding, error);
  return scenario != NULL ? sand_cli_start_unrolled (scenario) : NULL;
}

SandExit
sand_cli_export (const SandInvocation *invocation, GError **error)
{
  g_autoptr (SandGame) game = NULL;
  g_autoptr (SandView) view = NULL;
  SandPaperOrder order;

  if (!read_order (invocation, &order, error))
    return SAND_EXIT_USAGE;
  game = open_game (invocation->words[0], invocation->encoding, error);
  if (game != NULL)
    view = sand_cli_dup_view (game, invocation, error);
  return view != NULL && sand_paper_export (view, &order, invocation->output, error) ? SAND_EXIT_DONE
                                                                                     : SAND_EXIT_FAILED;
}
