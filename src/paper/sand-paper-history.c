/* The history as a table: in full for a spreadsheet, and as headlines and news for a printer.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-csv.h"
#include "sand-news.h"
#include "sand-numbers.h"
#include "sand-paper-private.h"
#include "sand-seats.h"

/* A step, and when it was taken. */
typedef struct
{
  SandView *view; /* of the game just after it */
  SandStep *step;
  guint number;
  char *turn, *phase;
} Entry;

typedef void EntryFunc (const Entry *entry, gpointer data);

static void
foreach_entry (SandView *view, EntryFunc *func, gpointer data)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  SandView *past = sand_replay_get_view (replay);

  for (guint i = 0; i < sand_replay_get_length (replay); i++)
    {
      g_autoptr (SandPrompt) prompt = NULL;
      g_autofree char *turn = NULL, *phase = NULL;

      sand_replay_seek (replay, i + 1);
      prompt = sand_prompt_new (past);
      turn = g_strdup_printf ("%d", sand_view_get_int (past, sand_view_get_game (past), KEY_TURN));
      phase = g_strdup (prompt->phases != NULL && prompt->phase >= 0 ? _ (prompt->phases[prompt->phase].label)
                                                                     : "");
      func (&(Entry){ past, sand_replay_get_step (replay, i), i + 1, turn, phase }, data);
    }
}

static void
append_row (GString *csv,
            const Entry *entry,
            const char *type,
            const char *id,
            const char *text,
            const SandLine *line)
{
  SandPiece *piece = sand_view_lookup_piece (entry->view, id);
  const SandSeat *seat = piece != NULL ? sand_piece_get_seat (piece) : NULL;
  g_autofree char *number = piece != NULL && sand_piece_get_number (piece) > 0
                              ? g_strdup_printf ("%d", sand_piece_get_number (piece))
                              : NULL;
  g_autofree char *rule =
    line != NULL && line->citation != NULL ? sand_citation_dup_rule (line->citation) : NULL;

  sand_csv_append_row (
    csv,
    (const char *[]){ sand_cell (entry->number), entry->turn, entry->phase, type,
                      line != NULL && line->type == SAND_LINE_NEWS ? sand_weights[line->weight].name : "",
                      seat != NULL ? sand_get_name (seat->side) : "", seat != NULL ? seat->name : "",
                      number != NULL ? number : "", piece != NULL ? sand_get_name (piece) : "", text,
                      rule != NULL ? rule : "", NULL });
}

static void
append_entry (const Entry *entry, gpointer csv)
{
  static const char *const types[] = {
    [SAND_LINE_ROLL] = "roll", [SAND_LINE_NEWS] = "news", [SAND_LINE_OBJECTION] = "overruled"
  };
  SandStep *step = entry->step;
  g_autofree char *headline = sand_step_dup_headline (step);

  append_row (csv, entry, "step", step->headline != NULL ? sand_message_get_piece (step->headline, 0) : NULL,
              headline, NULL);
  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *text = NULL;

      if (line->type == SAND_LINE_WORKING || !sand_view_is_among (entry->view, line->audience))
        continue;
      text = sand_line_translate (line);
      append_row (csv, entry, types[line->type],
                  line->roll != NULL ? line->roll->piece : sand_message_get_piece (line->message, 0), text,
                  line);
    }
}

char *
sand_history_dup_csv (SandView *view)
{
  GString *csv = g_string_new (SAND_CSV_START);

  sand_csv_append_row (csv, (const char *[]){ "step", "turn", "phase", "type", "weight", "side", "seat",
                                              "number", "piece", "text", "rule", NULL });
  foreach_entry (view, append_entry, csv);
  return g_string_free (csv, FALSE);
}

static void
add_entry (const Entry *entry, gpointer table)
{
  gboolean grave;
  g_auto (GStrv) lines = sand_view_summarise_news (entry->view, entry->step, &grave);
  g_autofree char *news = lines != NULL ? g_strjoinv ("\n", lines) : g_strdup ("");
  g_autofree char *headline = sand_step_dup_headline (entry->step);

  sand_report_add_row (table, sand_cell (entry->number), entry->turn, entry->phase, headline, news, NULL);
}

void
sand_write_history (SandPaperContent *paper, SandView *view)
{
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  const SandProperty *clock = sand_find_property (sand_view_get_game (view), KEY_TURN);
  SandReport *table =
    sand_reports_add (reports, _ ("History"), _ ("Step"), clock != NULL ? _ (clock->label) : "", _ ("Phase"),
                      _ ("What Happened"), _ ("News"), NULL);

  foreach_entry (view, add_entry, table);
  sand_paper_content_add (paper, SAND_BLOCK_TITLE, sand_game_get_title (sand_view_get_game (view)));
  sand_paper_content_add (paper, SAND_BLOCK_PROSE,
                          table->rows->len == 0 ? _ ("Nothing has happened yet.") : NULL);
  sand_paper_content_add_report (paper, view, table);
}
