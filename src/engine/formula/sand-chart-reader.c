/* Reading a chart, and finding its slips.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-chart.h"

static gpointer
keep (SandFormulaScope *scope, gpointer memory)
{
  g_ptr_array_add (scope->memory, memory);

  return memory;
}

static SandChoice
keep_word (SandFormulaScope *scope, const char *text)
{
  return (SandChoice){ keep (scope, sand_word_normalize (text)), keep (scope, g_strdup (text)) };
}

static void
warn (SandFormulaScope *scope, const SandNode *place, char *message)
{
  sand_problems_add (scope->problems, SAND_SEVERITY_WARNING, place->line, place->column, message);
}

/* "6 or less" and then "12 or less" are steps, and so are "0-6" and then "6-12". */
static gboolean
is_step (const SandHeading *heading, const SandHeading *earlier)
{
  return (isinf (heading->least) && isinf (earlier->least))
         || (isinf (heading->most) && isinf (earlier->most))
         || (heading->least == earlier->most && heading->least < heading->most);
}

static void
compare_headings (SandFormulaScope *scope, const SandChartAxis *axis, guint index, const SandNode *place)
{
  const SandHeading *heading = &axis->headings[index], *last = heading - 1;

  for (guint i = 0; i < index; i++)
    {
      const SandHeading *other = &axis->headings[i];

      if (g_str_equal (axis->words[i].name, axis->words[index].name))
        sand_problems_error (scope->problems, place, _ ("“%s” is given twice."), place->text);
      else if (heading->type == SAND_HEADING_NUMBERS && other->type == SAND_HEADING_NUMBERS
               && heading->least <= other->most && other->least <= heading->most && !is_step (heading, other))
        warn (scope, place, g_strdup_printf (_ ("“%s” overlaps “%s”."), place->text, axis->words[i].label));
      else
        continue;
      return;
    }

  /* Single numbers with gaps between, such as 5, 10 and 20, are thresholds. */
  if (index > 0 && heading->type == SAND_HEADING_NUMBERS && last->type == SAND_HEADING_NUMBERS
      && heading->least > last->most + 1 && last->least < last->most
      && !(fmod (last->most, 10) == 6 && last->most > 10 && heading->least == last->most + 5))
    warn (scope, place,
          g_strdup_printf (_ ("There is a gap between “%s” and “%s”. A number in it takes the lower."),
                           axis->words[index - 1].label, place->text));
}

static void
read_heading (SandFormulaScope *scope, SandChartAxis *axis, guint index, const SandNode *node)
{
  const char *text = node->text != NULL ? node->text : "";
  SandHeading heading = sand_heading_parse (text);

  axis->words[index] = keep_word (scope, text);
  axis->headings[index] = heading;
  if (*text == '\0')
    sand_problems_error (scope->problems, node,
                         _ ("A heading is a word, a number, 2-3, 5+, 3 or less, or a ratio in quotes."));
  else if (heading.least > heading.most)
    sand_problems_error (scope->problems, node,
                         _ ("“%s” runs backwards. Put the lower number first, or write a ratio as \"3:1\"."),
                         text);
  else
    compare_headings (scope, axis, index, node);
}

static void
read_axis (SandFormulaScope *scope, SandChartAxis *axis, const SandNode *node)
{
  axis->length = sand_node_get_length (node);
  axis->words = keep (scope, g_new0 (SandChoice, axis->length + 1));
  axis->headings = keep (scope, g_new0 (SandHeading, axis->length + 1));
  for (guint i = 0; i < axis->length; i++)
    read_heading (scope, axis, i,
                  node->type == SAND_NODE_MAPPING ? sand_node_get_key (node, i)
                                                  : sand_node_get_item (node, i));
}

static void
read_cell (SandFormulaScope *scope, SandChart *self, guint index, const SandNode *node)
{
  const char *text = sand_node_is_null (node) || node->text == NULL ? "" : node->text;
  SandHeading score = sand_heading_parse (text);

  self->texts[index] = keep (scope, g_strdup (text));
  if (node->type != SAND_NODE_SCALAR)
    sand_problems_error (scope->problems, node, _ ("A cell of a chart is one number or one word."));

  if (*text == '\0' || sand_words_include ("- – —", text))
    self->cells[index].word = SAND_CHART_BLANK;
  else if (score.type == SAND_HEADING_NUMBERS && (score.least == score.most || g_str_has_suffix (text, "+")))
    {
      self->cells[index].number = score.least;
      self->numeric = TRUE;
    }
  else
    self->cells[index].word = keep_word (scope, text).name;
}

static void
read_row (SandFormulaScope *scope, SandChart *self, guint row, const SandNode *node)
{
  guint width = MAX (self->columns.length, 1);
  guint count = node->type == SAND_NODE_SEQUENCE ? sand_node_get_length (node) : 1;

  if (count != width)
    sand_problems_add (scope->problems, SAND_SEVERITY_ERROR, node->line, node->column,
                       self->columns.length == 0
                         ? g_strdup (_ ("A row with several cells needs “columns” to head them."))
                         : sand_format (NP_ ("This row has {n} cell, and the chart has {columns} columns.",
                                             "This row has {n} cells, and the chart has {columns} columns."),
                                        count, width));

  for (guint i = 0; i < MIN (count, width); i++)
    read_cell (scope, self, row * width + i,
               node->type == SAND_NODE_SEQUENCE ? sand_node_get_item (node, i) : node);
}

static gboolean
has_words (const SandChart *self, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    if (self->cells[i].word != NULL && !g_str_equal (self->cells[i].word, SAND_CHART_BLANK))
      return TRUE;

  return FALSE;
}

/* Makes cells of yes and no into truths, if it has no others. */
static gboolean
read_truths (SandChart *self, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    if (self->cells[i].word == NULL || !sand_words_include ("yes no true false -", self->cells[i].word))
      return FALSE;

  for (guint i = 0; i < n_cells; i++)
    self->cells[i] = (SandDatum){ sand_words_include ("yes true", self->cells[i].word), NULL };
  return TRUE;
}

/* Among words, a number is a word too. Equal cells share one string, so that their odds merge. */
static void
list_words (SandFormulaScope *scope, SandChart *self, guint n_cells)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *words = g_array_new (TRUE, FALSE, sizeof (SandChoice));

  for (guint i = 0; i < n_cells; i++)
    {
      SandDatum *cell = &self->cells[i];
      SandChoice word;

      if (self->texts[i] == NULL)
        continue;

      word = keep_word (scope, g_strcmp0 (cell->word, SAND_CHART_BLANK) == 0 ? cell->word : self->texts[i]);
      if (!g_hash_table_contains (seen, word.name))
        {
          if (g_str_equal (word.name, word.label) && g_ascii_isalpha (*word.name))
            word.label = keep (scope, sand_word_to_title (word.name));
          g_hash_table_add (seen, (gpointer) word.name);
          g_array_append_val (words, word);
        }
      cell->word = g_hash_table_lookup (seen, word.name);
    }
  self->words = keep (scope, g_array_free (words, FALSE));
}

SandChart *
sand_chart_read (SandFormulaScope *scope,
                 const char *id,
                 const char *label,
                 const SandNode *columns,
                 const SandNode *rows)
{
  g_return_val_if_fail (scope != NULL, NULL);

  SandChart *self = keep (scope, g_new0 (SandChart, 1));
  guint n_cells;

  self->id = id;
  self->label = label;
  if (columns != NULL && columns->type != SAND_NODE_SEQUENCE)
    sand_problems_error (scope->problems, columns,
                         _ ("“columns” takes a list of headings, such as [1, 2-3, 4+]."));
  if (rows != NULL && (rows->type != SAND_NODE_MAPPING || sand_node_get_length (rows) == 0))
    {
      sand_problems_error (scope->problems, rows,
                           _ ("“rows” takes a heading and its cells on each line, such as 2-3: [4, 5, 6]."));
      rows = NULL;
    }

  read_axis (scope, &self->columns, columns);
  read_axis (scope, &self->rows, rows);
  n_cells = self->rows.length * MAX (self->columns.length, 1);
  self->cells = keep (scope, g_new0 (SandDatum, n_cells));
  self->texts = keep (scope, g_new0 (const char *, n_cells));
  for (guint i = 0; i < self->rows.length; i++)
    read_row (scope, self, i, sand_node_get_item (rows, i));
  self->is_truth = has_words (self, n_cells) && read_truths (self, n_cells);
  if (has_words (self, n_cells))
    list_words (scope, self, n_cells);

  return self;
}
