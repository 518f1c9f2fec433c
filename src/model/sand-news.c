/* Ordering, grouping and summarising news.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-news.h"

#include "sand-numbers.h"
#include "sand-seats.h"

/* Of one kind of news in a summary. */
#define MOST_SENTENCES 3
#define MOST_NAMES 6

static const struct
{
  const char *title, *count;
} kinds[] = {
  [SAND_WEIGHT_ARRIVAL] = { N_ ("Arrivals"), NP_ ("{n} arrival", "{n} arrivals") },
  [SAND_WEIGHT_ROUT] = { N_ ("Routs"), NP_ ("{n} rout", "{n} routs") },
  [SAND_WEIGHT_LOSS] = { N_ ("Losses"), NP_ ("{n} loss", "{n} losses") },
  [SAND_WEIGHT_EVENT] = { N_ ("Events"), NP_ ("{n} event", "{n} events") },
};

GPtrArray *
sand_view_dup_news (SandView *view, SandStep *step, SandWeight least)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);

  GPtrArray *lines = g_ptr_array_new ();

  for (guint i = 0; i < step->lines->len; i++)
    {
      SandLine *line = &g_array_index (step->lines, SandLine, i);

      if (line->type == SAND_LINE_NEWS && line->weight >= least && sand_view_is_among (view, line->audience))
        g_ptr_array_add (lines, line);
    }
  return lines;
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return (int) (*(const SandLine *const *) b)->weight - (int) (*(const SandLine *const *) a)->weight;
}

void
sand_news_sort (GPtrArray *lines)
{
  g_ptr_array_sort (lines, compare_weights);
}

static SandPiece *
find_subject (SandView *view, const SandLine *line)
{
  return sand_view_lookup_piece (view, sand_message_get_piece (line->message, 0));
}

static void
clear_group (gpointer group)
{
  g_clear_pointer (&((SandNewsGroup *) group)->lines, g_ptr_array_unref);
}

static void
add_to_group (GArray *groups, guint index, const char *title, const char *colour, gpointer line)
{
  SandNewsGroup *group = &g_array_index (groups, SandNewsGroup, index);

  if (group->lines == NULL)
    *group = (SandNewsGroup){ title, colour, g_ptr_array_new () };
  g_ptr_array_add (group->lines, line);
}

/* The seat of the one side that may hear the line, or NULL. */
static const SandSeat *
find_confidant (SandGame *game, const SandLine *line)
{
  GPtrArray *seats = sand_game_get_seats (game);

  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];

      if (seat->side != NULL && line->audience == sand_side_get_audience (seat->side)
          && g_str_equal (seat->id, sand_get_id (seat->side)))
        return seat;
    }
  return NULL;
}

/* Lines of at least the weight @apart go by kind. A side's secret goes to that side. Any other line that
 * names no piece stays with the line before it. */
static GArray *
group_lines (SandView *view, GPtrArray *lines, SandWeight apart)
{
  GArray *groups = g_array_new (FALSE, TRUE, sizeof (SandNewsGroup));
  const SandSeat *owner = NULL; /* of the last piece named */

  g_array_set_clear_func (groups, clear_group);
  g_array_set_size (groups, SAND_N_WEIGHTS + 1 + sand_game_get_seats (sand_view_get_game (view))->len);
  for (guint i = 0; i < lines->len; i++)
    {
      SandLine *line = lines->pdata[i];
      SandPiece *piece = line->weight < apart ? find_subject (view, line) : NULL;
      const SandSeat *seat = find_confidant (sand_view_get_game (view), line);

      if (line->weight >= apart || sand_message_get_piece (line->message, 0) != NULL)
        owner = piece != NULL ? sand_piece_get_seat (piece) : NULL;
      if (owner != NULL && (seat == NULL || seat->side == owner->side))
        seat = owner;

      if (line->weight >= apart)
        add_to_group (groups, SAND_N_WEIGHTS - line->weight, _ (kinds[line->weight].title), NULL, line);
      else if (seat == NULL)
        add_to_group (groups, SAND_N_WEIGHTS, _ ("The Table"), NULL, line);
      else
        add_to_group (groups, SAND_N_WEIGHTS + 1 + seat->index, seat->name,
                      sand_view_get_seat_colour (view, seat), line);
    }

  for (guint i = groups->len; i-- > 0;)
    if (g_array_index (groups, SandNewsGroup, i).lines == NULL)
      g_array_remove_index (groups, i);
    else
      sand_news_sort (g_array_index (groups, SandNewsGroup, i).lines);
  return groups;
}

GArray *
sand_news_group (SandView *view, GPtrArray *lines)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), NULL);

  return group_lines (view, lines, SAND_WEIGHT_LEADING);
}

/* "A, B, C", or NULL if some line is of no piece that is in sight. */
static char *
list_names (SandView *view, GPtrArray *lines)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      SandPiece *piece = find_subject (view, lines->pdata[i]);
      g_autofree char *name = piece != NULL ? sand_piece_dup_numbered_name (piece) : NULL;

      if (name == NULL)
        return NULL;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  return g_strdup (names->str);
}

/* "Left Wing (4), Centre (9)" */
static char *
count_by_seat (SandView *view, GPtrArray *lines)
{
  g_autoptr (GArray) seats = group_lines (view, lines, SAND_N_WEIGHTS);
  GString *counts = g_string_new (NULL);

  for (guint i = 0; i < seats->len; i++)
    {
      const SandNewsGroup *seat = &g_array_index (seats, SandNewsGroup, i);

      g_string_append_printf (counts, "%s%s (%u)", i > 0 ? ", " : "", seat->title, seat->lines->len);
    }
  return g_string_free (counts, FALSE);
}

/* An event's words are all that there is to it, so they are never reduced to a count. */
static void
summarise_kind (SandView *view, GPtrArray *lines, GPtrArray *summary)
{
  SandWeight weight = ((const SandLine *) lines->pdata[0])->weight;
  g_autofree char *count = NULL, *whom = NULL;

  if (lines->len <= MOST_SENTENCES || weight == SAND_WEIGHT_EVENT)
    {
      for (guint i = 0; i < lines->len; i++)
        g_ptr_array_add (summary, sand_line_translate (lines->pdata[i]));
      return;
    }

  count = sand_format (kinds[weight].count, lines->len);
  whom = lines->len <= MOST_NAMES ? list_names (view, lines) : NULL;
  if (whom == NULL)
    whom = count_by_seat (view, lines);
  g_ptr_array_add (summary, sand_format (N_ ("{label}: {value}"), count, whom));
}

static gboolean
is_grave (const SandLine *line)
{
  return line->weight == SAND_WEIGHT_ROUT || line->weight == SAND_WEIGHT_LOSS;
}

/* The id of the piece that is routed or lost, or NULL. */
static const char *
get_victim (const SandLine *line)
{
  return is_grave (line) ? sand_message_get_piece (line->message, 0) : NULL;
}

GPtrArray *
sand_news_dup_gravest (GPtrArray *lines)
{
  g_autoptr (GHashTable) gravest = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *kept = g_ptr_array_new ();

  for (guint i = 0; i < lines->len; i++)
    {
      const char *victim = get_victim (lines->pdata[i]);
      const SandLine *earlier = victim != NULL ? g_hash_table_lookup (gravest, victim) : NULL;

      if (victim != NULL
          && (earlier == NULL || earlier->weight < ((const SandLine *) lines->pdata[i])->weight))
        g_hash_table_insert (gravest, (gpointer) victim, lines->pdata[i]);
    }
  for (guint i = 0; i < lines->len; i++)
    if (get_victim (lines->pdata[i]) == NULL
        || g_hash_table_lookup (gravest, get_victim (lines->pdata[i])) == lines->pdata[i])
      g_ptr_array_add (kept, lines->pdata[i]);
  return kept;
}

GStrv
sand_news_summarise (SandView *view, GPtrArray *lines)
{
  g_autoptr (GPtrArray) gravest = sand_news_dup_gravest (lines);
  g_autoptr (GArray) groups = sand_news_group (view, gravest);
  GPtrArray *summary = g_ptr_array_new ();

  for (guint i = 0; i < groups->len; i++)
    summarise_kind (view, g_array_index (groups, SandNewsGroup, i).lines, summary);
  g_ptr_array_add (summary, NULL);
  return (GStrv) g_ptr_array_free (summary, FALSE);
}

GStrv
sand_view_summarise_news (SandView *view, SandStep *step, gboolean *grave)
{
  g_autoptr (GPtrArray) lines = sand_view_dup_news (view, step, SAND_WEIGHT_LEADING);

  *grave = FALSE;
  for (guint i = 0; i < lines->len; i++)
    *grave |= is_grave (lines->pdata[i]);
  return lines->len > 0 ? sand_news_summarise (view, lines) : NULL;
}
