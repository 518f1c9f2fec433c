/* A slip for each seat, with this phase's news and how its units stand. Each is made from that seat's view.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news.h"
#include "sand-paper-private.h"
#include "sand-standing.h"

typedef struct
{
  SandView *view;
  const SandSeat *seat;
  GHashTable *told; /* one of its pieces → a GString of what befell it */
  GString *general; /* what concerns no piece */
  GPtrArray *leading;
} Slip;

typedef struct
{
  int turn, phase;
} Moment;

static Moment
find_moment (SandReplay *replay, guint n_steps)
{
  SandView *view = sand_replay_get_view (replay);
  g_autoptr (SandPrompt) prompt = NULL;

  sand_replay_seek (replay, n_steps);
  prompt = sand_prompt_new (view);
  return (Moment){ sand_view_get_int (view, sand_view_get_game (view), KEY_TURN), prompt->phase };
}

/* The index of the step that began this phase. Phases in which nothing was done go with it, since their news,
 * such as the hits that landed as the one before them ended, has had no slip. */
static guint
find_first_step (SandView *view)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  guint first = sand_replay_get_length (replay);
  Moment now = find_moment (replay, first), after = now;
  gboolean begun = FALSE;

  for (; first > 0; first--)
    {
      Moment before = find_moment (replay, first - 1);
      gboolean moves_on = before.turn != after.turn || before.phase != after.phase;

      if (begun && (!moves_on || before.turn < now.turn - 1))
        break;
      begun |= moves_on;
      after = before;
    }
  return first;
}

static void
append_sentence (GString *text, const SandMessage *message)
{
  g_autofree char *sentence = sand_message_translate (message);

  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", sentence);
}

/* Tells @message to each of the seat's pieces that @about names. */
static void
tell_pieces (Slip *self, const SandMessage *about, const SandMessage *message)
{
  const char *id;

  for (guint i = 0; (id = sand_message_get_piece (about, i)) != NULL; i++)
    {
      GString *text = g_hash_table_lookup (self->told, sand_view_lookup_piece (self->view, id));

      if (text != NULL)
        append_sentence (text, message);
    }
}

static gboolean
names_piece (const SandMessage *message)
{
  return message != NULL && sand_message_get_piece (message, 0) != NULL;
}

/* A line that names no piece is about whatever its step's headline names. */
static void
note_step (Slip *self, SandStep *step)
{
  g_autoptr (GPtrArray) lines = sand_view_dup_news (self->view, step, SAND_WEIGHT_ROUTINE);

  if (names_piece (step->headline))
    tell_pieces (self, step->headline, step->headline);
  for (guint i = 0; i < lines->len; i++)
    {
      SandLine *line = lines->pdata[i];

      if (line->weight >= SAND_WEIGHT_LEADING)
        g_ptr_array_add (self->leading, line);

      if (step->headline != NULL && sand_message_equal (line->message, step->headline))
        continue;
      if (names_piece (line->message))
        tell_pieces (self, line->message, line->message);
      else if (line->weight < SAND_WEIGHT_LEADING && names_piece (step->headline))
        tell_pieces (self, step->headline, line->message);
      else if (line->weight < SAND_WEIGHT_LEADING)
        append_sentence (self->general, line->message);
    }
}

static void
add_units (SandPaperContent *paper, Slip *self, GArray *units)
{
  g_autoptr (GPtrArray) reports = sand_reports_new_empty ();
  SandReport *table = sand_reports_add (reports, "", _ ("No."), _ ("Unit"), _ ("Move"), _ ("Markers"),
                                        _ ("Strength"), _ ("Status"), _ ("News"), NULL);

  for (guint i = 0; i < units->len; i++)
    {
      const SandStanding *unit = &g_array_index (units, SandStanding, i);
      const GString *news = g_hash_table_lookup (self->told, unit->piece);

      if (unit->look.condition != SAND_CONDITION_GONE || news->len > 0)
        sand_report_add_row (table, unit->number, sand_get_name (unit->piece), unit->move, unit->markers,
                             unit->strength, unit->status, news->str, NULL);
    }
  sand_paper_content_add_report (paper, self->view, table);
}

static char *
describe_moment (SandView *view)
{
  SandGame *game = sand_view_get_game (view);
  const SandProperty *clock = sand_find_property (game, KEY_TURN);
  g_autoptr (SandPrompt) prompt = sand_prompt_new (view);

  return clock != NULL ? sand_format (N_ ("{clock} {number} · {moment}"), sand_term (clock->label),
                                      sand_view_get_int (view, game, KEY_TURN), prompt->headline)
                       : g_strdup (prompt->headline);
}

static void
free_text (gpointer text)
{
  g_string_free (text, TRUE);
}

static void
add_slip (SandPaperContent *paper, SandView *view, const SandSeatStanding *standing)
{
  g_autoptr (GHashTable) told = g_hash_table_new_full (NULL, NULL, NULL, free_text);
  g_autoptr (GString) general = g_string_new (NULL);
  g_autoptr (GPtrArray) leading = g_ptr_array_new ();
  g_autoptr (GPtrArray) steps = sand_view_dup_steps (view);
  Slip self = { view, standing->seat, told, general, leading };
  const char *side = sand_get_name (self.seat->side);
  g_auto (GStrv) summary = NULL;

  for (guint i = 0; i < standing->units->len; i++)
    g_hash_table_insert (told, g_array_index (standing->units, SandStanding, i).piece, g_string_new (NULL));
  for (guint i = find_first_step (view); i < steps->len; i++)
    note_step (&self, steps->pdata[i]);
  summary = sand_news_summarise (view, leading);

  sand_paper_content_add_cut (paper);
  sand_paper_content_take (
    paper, SAND_BLOCK_HEADING,
    g_strjoin (" · ", self.seat->name, g_str_equal (self.seat->name, side) ? NULL : side, NULL));
  sand_paper_content_take (paper, SAND_BLOCK_NOTE, describe_moment (view));
  for (guint i = 0; summary[i] != NULL; i++)
    sand_paper_content_add (paper, SAND_BLOCK_PROSE, summary[i]);
  sand_paper_content_add (paper, SAND_BLOCK_NOTE, general->str);
  add_units (paper, &self, standing->units);
}

static void
add_slip_for (SandPaperContent *paper, SandView *view, const char *seat)
{
  g_autoptr (GArray) standings = sand_view_dup_standings (view);

  for (guint i = 0; i < standings->len; i++)
    if (g_str_equal (g_array_index (standings, SandSeatStanding, i).seat->id, seat))
      add_slip (paper, view, &g_array_index (standings, SandSeatStanding, i));
}

static gboolean
is_wanted (SandView *view, const SandSeat *seat)
{
  if (sand_view_get_seat (view) != NULL)
    return g_str_equal (sand_view_get_seat (view), seat->id);

  return sand_view_get_own_side (view) == NULL || sand_view_get_own_side (view) == seat->side;
}

/* Only the umpire can look through each seat's eyes. Any other reader's slips hold what that reader knows. */
void
sand_write_slips (SandPaperContent *paper, SandView *view)
{
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (view);

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];
      g_autoptr (SandView) own = NULL;

      if (!is_wanted (view, seat))
        continue;
      own = sand_view_is_umpire (view) ? sand_view_new_by_name (sand_view_get_game (view), seat->id, NULL)
                                       : g_object_ref (view);
      add_slip_for (paper, own, seat->id);
    }
}
