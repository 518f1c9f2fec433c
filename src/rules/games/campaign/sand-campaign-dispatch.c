/* What a faction's dispatch says.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-campaign-private.h"

static void
add_line (SandReport *report, char *text)
{
  sand_report_add_row (report, text, NULL);
  g_free (text);
}

static void
add_item (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

/* Adds nothing for an empty list, and empties any other. */
static void
add_list (SandReport *report, const char *label, GString *list)
{
  if (list->len > 0)
    add_line (report, sand_format (N_ ("{label}: {value}"), sand_term (label), (const char *) list->str));
  g_string_truncate (list, 0);
}

static void
list_men (SandReport *report, SandSide *side)
{
  g_autoptr (GPtrArray) parishes = campaign_dup_holdings (side, KIND_PARISH);
  g_autoptr (GString) list = g_string_new (NULL);
  SandValue *sick = sand_get (side, KEY_SICK_LIST);
  int away = campaign_count_committed (side);

  for (guint i = 0; i < parishes->len; i++)
    add_item (list, sand_format ("{parish} {men}", SAND_PIECE (parishes->pdata[i]),
                                 sand_get_int (parishes->pdata[i], KEY_FIT)));
  add_list (report, N_ ("Fit Men"), list);

  for (guint i = 0; i < sand_value_get_length (sick); i++)
    add_item (
      list, sand_format (N_ ("{men} back after week {week}"),
                         sand_value_get_int (sand_value_get_field (sand_value_get_item (sick, i), FIELD_MEN)),
                         campaign_get_return_week (sand_get_game (side), sand_value_get_item (sick, i))));
  add_list (report, N_ ("Wounded"), list);

  if (away > 0)
    add_line (report, sand_format (NP_ ("{n} man is committed to a pending battle.",
                                        "{n} men are committed to pending battles."),
                                   away));
}

/* Pieces of one name are counted. */
static void
list_equipment (SandReport *report, SandSide *side)
{
  g_autoptr (GPtrArray) equipment = campaign_dup_holdings (side, KIND_EQUIPMENT);
  g_autoptr (GString) list = g_string_new (NULL);

  while (equipment->len > 0)
    {
      const char *name = sand_get_name (equipment->pdata[0]);
      guint count = equipment->len;

      for (guint i = equipment->len; i-- > 0;)
        if (g_str_equal (sand_get_name (equipment->pdata[i]), name))
          g_ptr_array_remove_index (equipment, i);
      count -= equipment->len;
      add_item (list, count > 1 ? g_strdup_printf ("%u × %s", count, name) : g_strdup (name));
    }
  add_list (report, N_ ("Equipment"), list);
}

static void
list_alliances (SandReport *report, SandGame *game)
{
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    for (guint j = i + 1; j < sand_game_get_n_sides (game); j++)
      if (campaign_are_allies (sand_game_get_side (game, i), sand_game_get_side (game, j)))
        add_line (report, sand_format (N_ ("{side} and {other} are allies."), sand_game_get_side (game, i),
                                       sand_game_get_side (game, j)));
}

static void
report_strength (SandSide *side, GPtrArray *reports)
{
  g_autofree char *title =
    sand_format (NP_ ("Your Strength: {n} Fit Man", "Your Strength: {n} Fit Men"), campaign_count_fit (side));
  SandReport *report = sand_reports_add (reports, title, "", NULL);
  int rolls = sand_get_int (side, KEY_EQUIPMENT_ROLLS);

  list_men (report, side);
  list_equipment (report, side);
  if (rolls > 0)
    add_line (report, sand_format (NP_ ("You have {n} equipment roll to spend.",
                                        "You have {n} equipment rolls to spend."),
                                   rolls));
}

static void
report_points (SandSide *side, GPtrArray *reports)
{
  g_autoptr (GPtrArray) points = campaign_dup_holdings (side, KIND_POINT);
  SandReport *report = sand_reports_add (reports, _ ("What Your Points Give You"), "", NULL);

  for (guint i = 0; i < points->len; i++)
    {
      SandPiece *point = points->pdata[i];

      if (campaign_get_protection (point) > 0)
        add_line (report, sand_format (N_ ("{point}: your roll for disease is {amount} lower."), point,
                                       campaign_get_protection (point)));
      if (sand_has (point, KEY_EFFECT))
        add_line (report, sand_format (N_ ("{point}: {effect}"), point, sand_get_text (point, KEY_EFFECT)));
    }
}

/* The map has no room for the militias' numbers, nor always for the points' names. */
static void
report_city (SandSide *side, GPtrArray *reports)
{
  GPtrArray *parishes = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_PARISH);
  GPtrArray *points = sand_game_get_pieces_of_kind (sand_get_game (side), KIND_POINT);
  SandReport *report = sand_reports_add (reports, _ ("What You Know of the City"), "", NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < parishes->len; i++)
    if (!sand_has (parishes->pdata[i], KEY_SIDE) && campaign_is_explored (parishes->pdata[i]))
      add_item (list, sand_format ("{parish} {men}", SAND_PIECE (parishes->pdata[i]),
                                   sand_get_int (parishes->pdata[i], KEY_FIT)));
  add_list (report, N_ ("Militias"), list);

  for (guint i = 0; i < points->len; i++)
    if (sand_piece_get_side (points->pdata[i]) != side && sand_has (points->pdata[i], KEY_PARISH))
      add_item (list, sand_format (N_ ("{point} in {parish}"), SAND_PIECE (points->pdata[i]),
                                   campaign_get_parish (points->pdata[i])));
  add_list (report, N_ ("Strategic Points"), list);
  list_alliances (report, sand_get_game (side));
}

static char *
describe_moment (SandGame *game)
{
  SandSide *holder = sand_get_side (game, KEY_INITIATIVE);
  int week = sand_get_int (game, KEY_WEEK), ends = sand_get_int (game, KEY_MONTH_ENDS);

  if (sand_get_boolean (game, KEY_OVER))
    return sand_format (N_ ("Week {week}. The campaign is over."), week);

  return holder != NULL
           ? sand_format (N_ ("Week {week}. {side} holds the story, and the month ends with week {last}."),
                          week, holder, ends)
           : sand_format (N_ ("Week {week}. Nobody holds the story, and the month ends with week {last}."),
                          week, ends);
}

void
campaign_write_dispatch (SandView *view, SandDispatch *dispatch)
{
  static const char *const blanks[] = { N_ ("Objective, and the way there"), N_ ("Men and equipment to send"),
                                        N_ ("Equipment to look for"), N_ ("Anything else") };
  SandSide *side = sand_view_get_own_side (view);

  dispatch->moment = describe_moment (sand_get_game (side));
  report_strength (side, dispatch->reports);
  report_points (side, dispatch->reports);
  report_city (side, dispatch->reports);
  campaign_report_pending (view, dispatch->reports);
  campaign_report_news (view, dispatch->reports);
  for (guint i = 0; i < G_N_ELEMENTS (blanks); i++)
    g_ptr_array_add (dispatch->blanks, g_strdup (_ (blanks[i])));
}
