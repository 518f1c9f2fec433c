/* A playtest's findings as tables, alone or beside a variant's.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"
#include "sand-player.h"
#include "sand-playtest.h"

#define MOST_ROWS 40

gboolean
sand_playtest_check (SandGame *start, GError **error)
{
  g_return_val_if_fail (SAND_IS_GAME (start), FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  const char *fault = sand_rules_get_strategy (sand_game_get_rules (start)) == NULL
                        ? _ ("These rules have no automatic player.")
                      : !sand_game_follows_map (start)
                        ? _ ("The automatic players need a map that the game follows, with the pieces on it.")
                        : NULL;

  if (fault != NULL)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID, fault);
  return fault == NULL;
}

const char *
sand_playtest_get_caveat (void)
{
  return _ (
    "These are simple players: they go for their objectives and take the obvious shot. People will find better plans, so read the figures as a guide to balance and no more.");
}

static const SandNode *
find_row (const SandNode *findings, const char *list, const char *key, const char *wanted)
{
  const SandNode *rows = sand_node_lookup (findings, list);

  for (guint i = 0; i < sand_node_get_length (rows); i++)
    if (g_strcmp0 (sand_node_lookup_text (sand_node_get_item (rows, i), key), wanted) == 0)
      return sand_node_get_item (rows, i);

  return NULL;
}

typedef char *DescribeFunc (const SandNode *row);

static char *
describe_share (const SandNode *row)
{
  return row == NULL ? g_strdup ("–")
                     : g_strdup_printf (_ ("%.1f%% ± %.1f"), 100 * sand_playtest_read (row, "share"),
                                        100 * sand_playtest_read (row, "margin"));
}

static char *
describe_losses (const SandNode *row)
{
  return row == NULL
           ? g_strdup ("–")
           : g_strdup_printf (_ ("%.0f%% lost, falls in %.0f%%"), 100 * sand_playtest_read (row, "lost"),
                              100 * sand_playtest_read (row, "fell"));
}

static char *
describe_objective (const SandNode *row)
{
  return row == NULL
           ? g_strdup ("–")
           : g_strdup_printf (_ ("%.0f%% of games, %.1f points on average"),
                              100 * sand_playtest_read (row, "share"), sand_playtest_read (row, "points"));
}

static char *
describe_decider (const SandNode *row)
{
  return g_strdup_printf (_ ("%.0f%%"), 100 * sand_playtest_read (row, "share"));
}

static char *
describe_turning_point (const SandNode *row)
{
  return row == NULL
           ? g_strdup ("–")
           : g_strdup_printf (_ ("%.0f%%, against %.0f%% otherwise"), 100 * sand_playtest_read (row, "share"),
                              100 * sand_playtest_read (row, "otherwise"));
}

static SandReport *
add_table (GPtrArray *reports,
           const char *title,
           const char *subject,
           const char *measure,
           const SandNode *second)
{
  return sand_reports_add (reports, title, subject, second != NULL ? _ ("Before") : measure,
                           second != NULL ? _ ("After") : NULL, NULL);
}

static void
add_row (SandReport *table,
         const char *name,
         const SandNode *first,
         const SandNode *second,
         DescribeFunc *describe)
{
  g_autofree char *one = describe (first);
  g_autofree char *other = describe (second);

  sand_report_add_row (table, name, one, g_strv_length (table->columns) > 2 ? other : NULL, NULL);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer key)
{
  double first = sand_playtest_read (*(SandNode **) a, key),
         second = sand_playtest_read (*(SandNode **) b, key);

  return (first < second) - (first > second);
}

/* A row for each in the first findings, and then for each that only the second has. With an @order, the
 * greatest of that come first. */
static void
add_rows (SandReport *table,
          const SandNode *const findings[2],
          const char *list,
          const char *key,
          const char *name,
          const char *order,
          DescribeFunc *describe)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int which = 0; which < 2; which++)
    for (guint i = 0; i < sand_node_get_length (sand_node_lookup (findings[which], list)); i++)
      {
        SandNode *row = sand_node_get_item (sand_node_lookup (findings[which], list), i);

        if (g_hash_table_add (seen, (gpointer) sand_node_lookup_text (row, key)))
          g_ptr_array_add (rows, row);
      }

  if (order != NULL)
    g_ptr_array_sort_with_data (rows, compare_rows, (gpointer) order);
  for (guint i = 0; i < MIN (rows->len, MOST_ROWS); i++)
    {
      const char *id = sand_node_lookup_text (rows->pdata[i], key);

      add_row (table, sand_node_lookup_text (rows->pdata[i], name), find_row (findings[0], list, key, id),
               find_row (findings[1], list, key, id), describe);
    }
}

static char *
describe_games (const SandNode *findings)
{
  return g_strdup_printf (_ ("%.0f of %.0f"), sand_playtest_read (findings, "finished"),
                          sand_playtest_read (findings, "games"));
}

static char *
describe_steps (const SandNode *findings)
{
  const SandNode *length = sand_node_lookup (findings, "length");

  return g_strdup_printf (_ ("%.0f (%.0f to %.0f)"), sand_playtest_read (length, "steps"),
                          sand_playtest_read (length, "least-steps"),
                          sand_playtest_read (length, "most-steps"));
}

static char *
describe_turns (const SandNode *findings)
{
  return g_strdup_printf ("%.1f", sand_playtest_read (sand_node_lookup (findings, "length"), "last-turn"));
}

static char *
describe_seed (const SandNode *findings)
{
  return g_strdup (sand_node_lookup_text (findings, "seed"));
}

GPtrArray *
sand_playtest_dup_reports (const SandNode *first, const SandNode *second)
{
  const SandNode *findings[] = { first, second };
  GPtrArray *reports = sand_reports_new_empty ();
  SandReport *length;

  add_rows (add_table (reports, _ ("Results"), _ ("Result"), _ ("Share of Games"), second), findings,
            "results", "outcome", "label", NULL, describe_share);
  if (sand_node_get_length (sand_node_lookup (first, "deciders")) > 0)
    add_rows (add_table (reports, _ ("What Decided the Game"), _ ("The Winner Gained Most By"),
                         _ ("Share of Games"), second),
              findings, "deciders", "label", "label", "share", describe_decider);
  else if (sand_node_get_length (sand_node_lookup (first, "turning-points")) > 0)
    add_rows (
      add_table (reports, _ ("What Decided the Game"), _ ("Loss and Result"), _ ("Share of Games"), second),
      findings, "turning-points", "label", "label", NULL, describe_turning_point);
  else if (sand_node_get_length (sand_node_lookup (first, "objectives")) == 0
           && sand_node_get_length (sand_node_lookup (first, "losses")) > 0)
    sand_report_add_row (
      sand_reports_add (reports, _ ("What Decided the Game"), _ ("Loss and Result"), NULL),
      _ ("No one loss swayed the result by more than chance would. More games may show one."), NULL);
  if (sand_node_get_length (sand_node_lookup (first, "objectives")) > 0)
    add_rows (add_table (reports, _ ("Objectives"), _ ("Objective"), _ ("Scored In"), second), findings,
              "objectives", "label", "label", NULL, describe_objective);
  for (int which = 0; which < 2; which++)
    if (sand_node_lookup (findings[which], "unfinished") != NULL)
      sand_report_add_row (sand_reports_add (reports, _ ("Unfinished Games"), _ ("Reason"), NULL),
                           sand_node_lookup_text (findings[which], "unfinished"), NULL);

  length = add_table (reports, _ ("Length"), _ ("Measure"), _ ("Mean"), second);
  add_row (length, _ ("Games finished"), first, second, describe_games);
  add_row (length, _ ("Steps"), first, second, describe_steps);
  add_row (length, _ ("Last turn"), first, second, describe_turns);
  add_row (length, _ ("Seed"), first, second, describe_seed);

  add_rows (add_table (reports, _ ("Heaviest Losses"), _ ("Piece"), _ ("Mean"), second), findings, "losses",
            "piece", "name", "lost", describe_losses);
  return reports;
}
