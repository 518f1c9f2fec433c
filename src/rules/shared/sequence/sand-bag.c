/* A bag of numbered counters, drawn blind and in secret.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bag.h"

const SandProperty sand_bag_columns[] = {
  { "number", N_ ("Number on It"), .type = SAND_VALUE_INTEGER, .min = 1, .max = SAND_MOST_ON_COUNTER },
  { "counters", N_ ("Counters"), .type = SAND_VALUE_INTEGER, .max = 1000 },
  {},
};

static const SandProperty game_properties[] = {
  { "bag-drawn", N_ ("Drawn From the Bag"), N_ ("The counters taken since it was last filled."),
    SAND_VALUE_LIST, .flags = SAND_INTERNAL, .item = &sand_integer_item },
  {},
};

static void
hand_out_bag (SandGame *game, const SandTable *table, GPtrArray *handouts)
{
  SandReport *counters = sand_reports_add (handouts, _ (table->label), _ ("Number"), _ ("Caption"), NULL);

  counters->use = SAND_USE_COUNTERS;
  for (int row = 0; table->rows[row].name != NULL; row++)
    for (int i = sand_figure_int (game, table, row, COLUMN_COUNTERS); i > 0; i--)
      sand_report_add_row (counters, sand_cell (sand_figure_int (game, table, row, COLUMN_NUMBER)), "", NULL);
}

/* What a full bag holds is no secret. */
static void
handout (SandView *view, GPtrArray *handouts)
{
  SandGame *game = sand_view_get_game (view);
  GPtrArray *tables = sand_schema_get_tables (sand_game_get_schema (game));

  for (guint i = 0; i < tables->len; i++)
    if (((const SandTable *) tables->pdata[i])->columns == sand_bag_columns)
      hand_out_bag (game, tables->pdata[i], handouts);
}

void
sand_add_bag (SandRules *rules, const SandTable *table)
{
  static const SandChapter chapter = { .handout = handout };

  sand_rules_add_chapter (rules, &chapter);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, table);
}

static void
count_full (SandGame *game, const SandTable *table, int full[SAND_MOST_ON_COUNTER + 1])
{
  memset (full, 0, sizeof (int) * (SAND_MOST_ON_COUNTER + 1));
  for (int row = 0; table->rows[row].name != NULL; row++)
    full[sand_figure_int (game, table, row, COLUMN_NUMBER)] +=
      sand_figure_int (game, table, row, COLUMN_COUNTERS);
  full[0] = 0;
}

/* Fills in how many of each number are left, and gives their total. */
static int
count_left (SandGame *game, const SandTable *table, int left[SAND_MOST_ON_COUNTER + 1])
{
  SandValue *drawn = sand_get (game, KEY_BAG_DRAWN);
  int total = 0;

  count_full (game, table, left);
  for (guint i = 0; i < sand_value_get_length (drawn); i++)
    {
      int number = sand_value_get_int (sand_value_get_item (drawn, i));

      if (number > 0 && number <= SAND_MOST_ON_COUNTER && left[number] > 0)
        left[number]--;
    }

  for (int number = 1; number <= SAND_MOST_ON_COUNTER; number++)
    total += left[number];
  return total;
}

static void
refill (SandResolution *r, const SandTable *table, const int *kept_out)
{
  SandGame *game = sand_resolution_get_game (r);
  g_autoptr (GPtrArray) drawn = g_ptr_array_new ();
  int full[SAND_MOST_ON_COUNTER + 1];

  count_full (game, table, full);
  for (int number = 1; kept_out != NULL && number <= SAND_MOST_ON_COUNTER; number++)
    for (int i = MIN (kept_out[number], full[number]); i > 0; i--)
      g_ptr_array_add (drawn, sand_value_new_int (number));
  sand_set (r, game, KEY_BAG_DRAWN, sand_value_new_list ((SandValue *const *) drawn->pdata, drawn->len));
}

static gboolean
has_number (SandGame *game, const SandTable *table, int number)
{
  for (int row = 0; table->rows[row].name != NULL; row++)
    if (sand_figure_int (game, table, row, COLUMN_NUMBER) == number)
      return TRUE;

  return FALSE;
}

int
sand_draw_from_bag (SandResolution *r, const SandTable *table, SandAnyEntity roller, const int *kept_out)
{
  SandGame *game = sand_resolution_get_game (r);
  int left[SAND_MOST_ON_COUNTER + 1];
  SandAudience audience;
  int number;

  if (count_left (game, table, left) == 0)
    {
      refill (r, table, kept_out);
      if (count_left (game, table, left) == 0)
        return 0;
    }

  audience = sand_confide (r, SAND_UMPIRE_ONLY);
  number = sand_draw_counter (r, roller, table->citation, N_ ("From the bag"), left, G_N_ELEMENTS (left));
  if (!has_number (game, table, number))
    sand_refuse (r, N_ ("There is no “{number}” to draw."), number);
  sand_confide (r, audience);
  sand_set (r, game, KEY_BAG_DRAWN,
            sand_value_append (sand_get (game, KEY_BAG_DRAWN), sand_value_new_int (number)));
  return number;
}
