/* The campaign's books: strength by week, each faction's ledger, the wounded, equipment and the chronicle.
 *
 * None of them is stored. They are read off the history, so they follow undo and cannot drift.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

typedef struct
{
  SandView *view;
  SandGame *game;
  SandReport *strength;
  SandReport *chronicle;
  SandReport *ledgers[SAND_MAX_SIDES];
  int first_week;          /* of the chronicle */
  int men[SAND_MAX_SIDES]; /* fit and wounded, as last booked */
} Books;

static void
add_cell (GStrvBuilder *row, int number)
{
  g_autofree char *text = sand_format ("{number}", number);

  g_strv_builder_add (row, text);
}

static gboolean
sees_books (SandView *view, guint index)
{
  return sand_view_reveals (view, sand_game_get_side (sand_view_get_game (view), index), KEY_FIT);
}

static SandReport *
begin_chart (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  SandReport *chart = sand_reports_add (reports, _ ("Fit Men by Week"), NULL);
  g_autoptr (GStrvBuilder) columns = g_strv_builder_new ();

  g_strv_builder_add (columns, _ ("Week"));
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sees_books (view, i))
      g_strv_builder_add (columns, sand_get_name (sand_game_get_side (game, i)));
  g_strfreev (chart->columns);
  chart->columns = g_strv_builder_end (columns);
  chart->charted = TRUE;

  return chart;
}

static void
plot (Books *books, int week)
{
  g_autoptr (GStrvBuilder) row = g_strv_builder_new ();

  if (books->strength == NULL)
    return;

  add_cell (row, week);
  for (guint i = 0; i < sand_game_get_n_sides (books->game); i++)
    if (sees_books (books->view, i))
      add_cell (row, campaign_count_fit (sand_game_get_side (books->game, i)));
  g_ptr_array_add (books->strength->rows, g_strv_builder_end (row));
}

/* Gives a line to each faction whose men have changed. */
static void
book (Books *books, int week, const char *entry)
{
  for (guint i = 0; i < sand_game_get_n_sides (books->game); i++)
    {
      SandSide *side = sand_game_get_side (books->game, i);
      int men = campaign_count_fit (side) + campaign_count_wounded (side);
      g_autoptr (GStrvBuilder) row = NULL;

      if (books->ledgers[i] == NULL || (men == books->men[i] && books->ledgers[i]->rows->len > 0))
        continue;

      row = g_strv_builder_new ();
      add_cell (row, week);
      g_strv_builder_add (row, entry);
      add_cell (row, men - books->men[i]);
      add_cell (row, men);
      g_ptr_array_add (books->ledgers[i]->rows, g_strv_builder_end (row));
      books->men[i] = men;
    }
}

static GString *
end_sentence (GString *text)
{
  return text->len > 0 && strchr (".!?", text->str[text->len - 1]) == NULL ? g_string_append_c (text, '.')
                                                                           : text;
}

static void
tell (Books *books, int week, SandStep *step, const char *headline)
{
  g_autofree char *number = sand_format ("{number}", week);
  g_autoptr (GString) story = g_string_new (headline);

  for (guint i = 0; i < step->lines->len; i++)
    {
      const SandLine *line = &g_array_index (step->lines, SandLine, i);
      g_autofree char *news = line->type == SAND_LINE_NEWS && sand_view_is_among (books->view, line->audience)
                                ? sand_line_translate (line)
                                : NULL;

      if (news != NULL)
        g_string_append_printf (end_sentence (story), " %s", news);
    }
  sand_report_add_row (books->chronicle, number, end_sentence (story)->str, NULL);
}

static gboolean
is_routine (SandStep *step)
{
  static const SandActionKey *const routine[] = { ACTION_NEXT,     ACTION_MUSTER,  ACTION_ORDERS,
                                                  ACTION_POSTPONE, ACTION_TAKE_UP, ACTION_SET,
                                                  ACTION_PLACE,    ACTION_ROLL };

  for (guint i = 0; i < G_N_ELEMENTS (routine); i++)
    if (g_str_equal (step->action, routine[i]->base.name))
      return TRUE;

  return FALSE;
}

/* Winds a replay's game back and forward again, with the steps that were secret too. */
static void
read_history (Books *books)
{
  SandHistory *history = sand_game_get_history (books->game);
  guint length = sand_history_get_length (history);

  for (guint i = length; i-- > 0;)
    sand_step_revert (sand_history_get_step (history, i));

  plot (books, sand_get_int (books->game, KEY_WEEK) - 1);
  book (books, sand_get_int (books->game, KEY_WEEK), _ ("Men at the start"));
  for (guint i = 0; i < length; i++)
    {
      SandStep *step = sand_history_get_step (history, i);
      gboolean known = sand_view_is_among (books->view, step->audience);
      g_autofree char *headline = known ? sand_step_dup_headline (step) : g_strdup (_ ("Correction"));
      int week = sand_get_int (books->game, KEY_WEEK);

      sand_step_apply (step);
      book (books, week, headline);
      if (sand_get_int (books->game, KEY_WEEK) > week)
        plot (books, week);
      if (known && week >= books->first_week && !is_routine (step))
        tell (books, week, step, headline);
    }
  plot (books, sand_get_int (books->game, KEY_WEEK));
}

static void
report_balance (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  static const SandIntKey *const names[] = { KEY_STARTING_MEN, KEY_RECRUITS, KEY_CAPTURES, KEY_DEAD,
                                             KEY_CORRECTIONS,  KEY_FIT,      KEY_WOUNDED };
  SandReport *report = sand_reports_add (reports, _ ("The Balance"), _ ("Faction"), _ ("Start"),
                                         _ ("+ Recruits"), _ ("+ Captures"), _ ("− Dead"),
                                         _ ("± Corrections"), _ ("= Fit"), _ ("+ Wounded"), NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autoptr (GStrvBuilder) row = g_strv_builder_new ();

      if (!sees_books (view, i))
        continue;

      g_strv_builder_add (row, sand_get_name (sand_game_get_side (game, i)));
      for (guint column = 0; column < G_N_ELEMENTS (names); column++)
        add_cell (row, sand_get_int (sand_game_get_side (game, i), names[column]));
      g_ptr_array_add (report->rows, g_strv_builder_end (row));
    }
}

static char *
dup_holder (SandEntity *party, const SandValue *entry)
{
  const char *militia = sand_value_get_text (sand_value_get_field (entry, FIELD_MILITIA));

  if (SAND_IS_PIECE (party))
    return sand_format (N_ ("{parish} Militia"), party);

  return militia != NULL ? sand_format (N_ ("{side}, from the militia of {parish}"), party, militia)
                         : g_strdup (sand_get_name (party));
}

static void
list_wounded (GPtrArray *reports, SandReport **report, SandEntity *party)
{
  SandValue *list = sand_get (party, KEY_SICK_LIST);

  for (guint i = 0; i < sand_value_get_length (list); i++)
    {
      SandValue *entry = sand_value_get_item (list, i);
      g_autofree char *holder = dup_holder (party, entry);
      g_autofree char *men = sand_value_to_text (sand_value_get_field (entry, FIELD_MEN));
      g_autofree char *date =
        sand_format (N_ ("End of week {week}"), campaign_get_return_week (sand_get_game (party), entry));

      if (*report == NULL)
        *report = sand_reports_add (reports, _ ("The Wounded"), _ ("Faction"), _ ("Men"), _ ("Cause"),
                                    _ ("Return"), NULL);
      sand_report_add_row (*report, holder, men,
                           _ (sand_value_get_term (sand_value_get_field (entry, FIELD_WOUND))->label), date,
                           NULL);
    }
}

static void
report_wounded (SandGame *game, GPtrArray *reports)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (game, KIND_PARISH);
  SandReport *report = NULL;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    list_wounded (reports, &report, SAND_ENTITY (sand_game_get_side (game, i)));
  for (guint i = 0; i < parishes->len; i++)
    list_wounded (reports, &report, parishes->pdata[i]);
}

static void
report_equipment (SandGame *game, GPtrArray *reports)
{
  SandReport *report = NULL;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autoptr (GPtrArray) pieces = campaign_dup_holdings (sand_game_get_side (game, i), KIND_EQUIPMENT);

      for (guint j = 0; j < pieces->len; j++)
        {
          if (report == NULL)
            report =
              sand_reports_add (reports, _ ("Equipment"), _ ("Faction"), _ ("Equipment"), _ ("Class"), NULL);
          sand_report_add_row (report, sand_get_name (sand_game_get_side (game, i)),
                               sand_get_name (pieces->pdata[j]),
                               _ (sand_get_term (pieces->pdata[j], KEY_CLASS)->label), NULL);
        }
    }
}

static void
report_orders (SandGame *game, GPtrArray *reports)
{
  SandReport *report = NULL;

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      if (!sand_has (side, KEY_ORDERS))
        continue;
      if (report == NULL)
        report = sand_reports_add (reports, _ ("This Week’s Orders"), _ ("Faction"), _ ("Orders"), NULL);
      sand_report_add_row (report, sand_get_name (side), sand_get_text (side, KEY_ORDERS), NULL);
    }
}

static char *
list_forces (SandGame *game, int mission)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      int men = campaign_count_sent (sand_game_get_side (game, i), mission);
      g_autofree char *force =
        sand_format (NP_ ("{side}: {n} man", "{side}: {n} men"), sand_game_get_side (game, i), men);

      if (men > 0)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", force);
    }

  return g_string_free (text, FALSE);
}

void
campaign_report_pending (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  SandValue *pending = sand_get (game, KEY_PENDING);
  SandReport *report = pending != NULL
                         ? sand_reports_add (reports, _ ("Pending Battles"), _ ("Number"), _ ("Attacker"),
                                             _ ("Mission"), _ ("Mustered"), NULL)
                         : NULL;

  for (guint i = 0; i < sand_value_get_length (pending); i++)
    {
      SandValue *entry = sand_value_get_item (pending, i);
      SandSide *attacker =
        sand_game_lookup_side (game, sand_value_get_text (sand_value_get_field (entry, FIELD_ATTACKER)));
      int mission = sand_value_get_int (sand_value_get_field (entry, FIELD_MISSION));
      g_autofree char *forces = list_forces (game, mission);

      sand_report_add_row (report, sand_cell (mission), attacker != NULL ? sand_get_name (attacker) : "",
                           sand_value_get_text (sand_value_get_field (entry, FIELD_AIM)), forces, NULL);
    }
}

void
campaign_report_news (SandView *view, GPtrArray *reports)
{
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  Books books = { view, sand_view_get_game (sand_replay_get_view (replay)),
                  .chronicle = sand_reports_add (reports, _ ("News"), _ ("Week"), _ ("What Happened"), NULL),
                  .first_week = sand_get_int (sand_view_get_game (view), KEY_WEEK) - 1 };
  GPtrArray *rows = books.chronicle->rows;

  read_history (&books);
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_insert (rows, (int) i, g_ptr_array_steal_index (rows, rows->len - 1));
}

void
campaign_report (SandView *view, GPtrArray *reports)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (SandReplay) replay = sand_replay_new (view);
  Books books = { .view = view, .game = sand_view_get_game (sand_replay_get_view (replay)) };

  campaign_report_pending (view, reports);
  report_orders (game, reports);
  if (sand_view_is_umpire (view) || sand_view_get_own_side (view) != NULL)
    {
      books.strength = begin_chart (view, reports);
      report_balance (view, reports);
    }
  report_wounded (game, reports);
  report_equipment (game, reports);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      g_autofree char *title = sand_format (N_ ("Ledger of {side}"), sand_game_get_side (game, i));

      if (sees_books (view, i))
        books.ledgers[i] =
          sand_reports_add (reports, title, _ ("Week"), _ ("Entry"), _ ("Men"), _ ("On the Books"), NULL);
    }
  books.chronicle = sand_reports_add (reports, _ ("The Chronicle"), _ ("Week"), _ ("What Happened"), NULL);
  read_history (&books);
}
