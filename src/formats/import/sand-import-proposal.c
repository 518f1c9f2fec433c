/* Likely answers to what a sheet leaves open, for a person to check.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include <math.h>

#include "sand-import-private.h"

#define USUAL_FIGURES 12
#define MOST_ARMIES 8
#define MOST_GRADES 10
#define MOST_WORDS 30

static const char *
get_lone_cell (const SandRow *row)
{
  for (guint column = 0; column + 1 < row->cells->len; column++)
    if (*sand_row_get (row, column) != '\0')
      return NULL;

  return sand_row_get (row, row->cells->len - 1);
}

GPtrArray *
sand_import_dup_armies (SandImport *self, guint most)
{
  GPtrArray *armies = g_ptr_array_new ();

  for (guint i = self->header_row - MIN (self->header_row, 1); i < self->rows->len && armies->len < most; i++)
    {
      const char *cell = get_lone_cell (self->rows->pdata[i]);

      if (cell != NULL && sand_import_get_rank (cell) == SAND_RANK_ARMY && !sand_import_is_total (cell)
          && !g_ptr_array_find_with_equal_func (armies, cell, g_str_equal, NULL))
        g_ptr_array_add (armies, (gpointer) cell);
    }

  /* One alone is the sheet's title. */
  if (armies->len == 1)
    g_ptr_array_set_size (armies, 0);
  return armies;
}

/* The ids of the sides, with those that have no pieces first. */
static GPtrArray *
dup_sides (SandGame *game)
{
  g_autoptr (GHashTable) manned = g_hash_table_new (NULL, NULL);
  GPtrArray *sides = g_ptr_array_new ();

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    g_hash_table_add (manned, sand_piece_get_side (sand_game_get_piece (game, i)));
  for (int wanted = 0; wanted < 2; wanted++)
    for (guint i = 0; i < sand_game_get_n_sides (game); i++)
      if (g_hash_table_contains (manned, sand_game_get_side (game, i)) == wanted)
        g_ptr_array_add (sides, (gpointer) sand_get_id (sand_game_get_side (game, i)));
  return sides;
}

static void
pair_armies (SandImport *self, GPtrArray *armies)
{
  g_autoptr (GPtrArray) sides = dup_sides (self->game);

  for (guint i = armies->len; i-- > 0;)
    if (sand_import_is_nothing (armies->pdata[i]) || sand_import_find_side (self, armies->pdata[i]) != NULL)
      g_ptr_array_remove (sides,
                          (gpointer) sand_import_find_side (self, g_ptr_array_steal_index (armies, i)));
  for (guint i = 0; armies->len <= sides->len && i < armies->len; i++)
    sand_import_set_meaning (self, self->targets->side, armies->pdata[i], sides->pdata[i]);
}

/* The common scale that brings the typical unit nearest to the usual size. */
static double
propose_scale (SandImport *self)
{
  static const double scales[] = { 1, 5, 10, 20, 30, 50, 100, 200, 500, 1000 };
  const SandProperty *figures = self->targets->figures;
  double men = sand_import_get_median (self, sand_import_get_column (self, self->targets->men));
  double wanted = USUAL_FIGURES, best = 1;

  if (figures->role != SAND_ROLE_FIGURES && figures->initial != NULL)
    wanted = MAX (g_ascii_strtod (figures->initial, NULL), 1);
  for (gsize i = 0; men > 3 * wanted && i < G_N_ELEMENTS (scales); i++)
    if (fabs (log (men / scales[i] / wanted)) < fabs (log (men / best / wanted)))
      best = scales[i];
  return best;
}

/* Both armies should be at one scale. */
static double
recall_scale (SandImport *self)
{
  const SandNode *records = sand_node_lookup (self->scenario, "imports");
  double men = 0;

  for (guint i = 0; i < sand_import_count_earlier (self); i++)
    if (sand_node_lookup_text (sand_node_get_item (records, i), "men-per-figure") != NULL)
      sand_number_parse (sand_node_lookup_text (sand_node_get_item (records, i), "men-per-figure"), &men,
                         NULL);
  return men;
}

/* What another sheet's @cell was said to mean, or NULL. */
static const char *
recall_meaning (SandImport *self, const SandProperty *target, const char *cell)
{
  const SandNode *records = sand_node_lookup (self->scenario, "imports");
  g_autofree char *folded = g_utf8_casefold (cell, -1), *key = g_strconcat (target->name, "=", folded, NULL);
  const char *meaning = NULL;

  for (guint i = sand_import_count_earlier (self); meaning == NULL && i-- > 0;)
    meaning = sand_node_lookup_text (sand_node_lookup (sand_node_get_item (records, i), "words"), key);
  return meaning;
}

/* The nearest, and of two as near the better. NULL unless @cell and several of the choices are grades. */
static const char *
find_grade (const SandChoice *choices, const char *cell)
{
  int wanted = (int) sand_import_get_grade (cell), least = G_MAXINT, n_grades = 0;
  const char *nearest = NULL;

  for (const SandChoice *choice = choices; wanted > 0 && choice->name != NULL; choice++)
    {
      int grade = (int) sand_import_get_grade (choice->name),
          distance = 2 * ABS (grade - wanted) - (grade > wanted);

      n_grades += grade > 0;
      if (grade > 0 && distance < least)
        {
          least = distance;
          nearest = choice->name;
        }
    }
  return n_grades > 1 ? nearest : NULL;
}

/* The one value that the rules grade troops by, or NULL. */
static const SandProperty *
find_graded (SandImport *self)
{
  const SandProperty *graded = NULL;

  for (guint i = 0; i < self->targets->all->len; i++)
    {
      const SandProperty *target = self->targets->all->pdata[i];

      if (target == &self->targets->kind || target->type != SAND_VALUE_CHOICE
          || find_grade (target->choices, "regular") == NULL)
        continue;
      if (graded != NULL)
        return NULL;
      graded = target;
    }
  return graded;
}

/* Whatever its heading, a spare column that is mostly of grades is for that value. */
static void
propose_graded_column (SandImport *self)
{
  const SandProperty *graded = find_graded (self);

  for (guint column = 0; graded != NULL && column < self->columns->len; column++)
    {
      g_autoptr (GPtrArray) cells = sand_import_dup_cells (self, column, MOST_WORDS);
      guint n_grades = 0;

      for (guint i = 0; i < cells->len; i++)
        n_grades += sand_import_get_grade (cells->pdata[i]) > 0;
      if (3 * n_grades > 2 * cells->len && cells->len <= MOST_GRADES
          && sand_import_get_target (self, column) == NULL && sand_import_get_column (self, graded) < 0)
        sand_import_set_target (self, column, graded);
    }
}

static void
propose_words (SandImport *self, guint column, const SandProperty *target)
{
  g_autoptr (GPtrArray) cells = sand_import_dup_cells (self, column, MOST_WORDS);

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *meaning = sand_import_dup_meaning (self, target, cells->pdata[i]);
      const char *likely = recall_meaning (self, target, cells->pdata[i]);

      if (likely == NULL && target != &self->targets->kind)
        likely = find_grade (target->choices, cells->pdata[i]);
      if (likely != NULL && *meaning != '\0' && sand_choices_find (target->choices, meaning) < 0)
        sand_import_set_meaning (self, target, cells->pdata[i], likely);
    }
}

void
sand_import_propose (SandImport *self)
{
  const SandTargets *targets = self->targets;
  int column = sand_import_get_column (self, targets->side);
  g_autoptr (GPtrArray) armies = column >= 0 ? sand_import_dup_cells (self, column, MOST_ARMIES)
                                             : sand_import_dup_armies (self, MOST_ARMIES);
  g_autoptr (GPtrArray) sides = dup_sides (self->game);
  const char *named = sand_import_find_side (self, sand_workbook_get_sheet (self->book, self->sheet)->name);

  if (!self->columns_settled && self->earlier < 0)
    propose_graded_column (self);
  self->proposed = self->columns_settled = TRUE;
  pair_armies (self, armies);
  for (guint i = 0; i < self->columns->len; i++)
    if (sand_import_get_target (self, i) != NULL
        && sand_import_get_target (self, i)->type == SAND_VALUE_CHOICE)
      propose_words (self, i, sand_import_get_target (self, i));
  if (sand_import_get_default (self, targets->side) == NULL)
    sand_import_set_default (self, targets->side, named != NULL ? named : sides->pdata[0]);
  if (sand_import_get_default (self, &targets->kind) == NULL)
    {
      sand_import_set_default (self, &targets->kind, targets->kind.choices->name);
      self->kinds_from_names = TRUE;
    }
  if (self->men_per_figure <= 0 && sand_import_counts_men (self))
    self->men_per_figure = recall_scale (self) >= 1 ? recall_scale (self) : propose_scale (self);
}
