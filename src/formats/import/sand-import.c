/* What an import has been told.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-import-private.h"

static GHashTable *
new_words (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

/* Takes @targets. */
static SandImport *
new_import (SandWorkbook *book, SandGame *game, const SandNode *scenario, SandTargets *targets)
{
  SandImport *self = g_new0 (SandImport, 1);

  self->book = sand_workbook_ref (book);
  self->game = g_object_ref (game);
  self->scenario = scenario;
  self->targets = targets;
  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->columns = g_ptr_array_new ();
  self->meanings = new_words ();
  self->defaults = new_words ();
  self->roles = g_hash_table_new (NULL, NULL);
  self->skipped = g_hash_table_new (NULL, NULL);
  self->corrections = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->noted = g_hash_table_new (NULL, NULL);
  self->earlier = -1;
  return self;
}

/* A cover or a page of notes often comes before the armies. */
static guint
choose_sheet (SandImport *self)
{
  guint best = 0, best_score = 0;

  for (guint i = 0; i < sand_workbook_get_n_sheets (self->book); i++)
    {
      const SandWorksheet *sheet = sand_workbook_get_sheet (self->book, i);
      guint n_known, score;

      sand_import_find_header (self, sheet->rows, &n_known);
      score = sheet->rows->len == 0 ? 0 : 1 + MIN (n_known, 2) + (sheet->hidden ? 0 : 3);
      if (score > best_score)
        {
          best = i;
          best_score = score;
        }
    }
  return best;
}

SandImport *
sand_import_new (SandWorkbook *book, SandGame *game, const SandNode *scenario, const char *const *headings)
{
  SandImport *self = new_import (book, game, scenario, sand_targets_new (game));

  self->hints = g_strdupv ((GStrv) headings);
  sand_import_set_sheet (self, choose_sheet (self));
  return self;
}

static void
copy_entry (gpointer key, gpointer value, gpointer table)
{
  g_hash_table_insert (table, key, value);
}

static void
copy_correction (gpointer place, gpointer text, gpointer table)
{
  g_hash_table_insert (table, place, g_strdup (text));
}

static void
copy_word (gpointer word, gpointer text, gpointer table)
{
  g_hash_table_insert (table, g_strdup (word), g_strdup (text));
}

SandImport *
sand_import_copy (SandImport *self, SandGame *game)
{
  SandImport *copy = new_import (self->book, game, self->scenario, g_atomic_rc_box_acquire (self->targets));

  copy->hints = g_strdupv (self->hints);
  copy->sheet = self->sheet;
  copy->rows = self->rows;
  copy->header = self->header;
  copy->header_row = self->header_row;
  copy->first_row = self->first_row;
  for (guint i = 0; i < self->columns->len; i++)
    {
      g_ptr_array_add (copy->headings, g_strdup (self->headings->pdata[i]));
      g_ptr_array_add (copy->columns, self->columns->pdata[i]);
    }
  g_hash_table_foreach (self->meanings, copy_word, copy->meanings);
  g_hash_table_foreach (self->defaults, copy_word, copy->defaults);
  g_hash_table_foreach (self->roles, copy_entry, copy->roles);
  g_hash_table_foreach (self->skipped, copy_entry, copy->skipped);
  g_hash_table_foreach (self->corrections, copy_correction, copy->corrections);
  g_hash_table_foreach (self->noted, copy_entry, copy->noted);
  copy->men_per_figure = self->men_per_figure;
  copy->kinds_from_names = self->kinds_from_names;
  copy->proposed = self->proposed;
  copy->columns_settled = self->columns_settled;
  copy->removes = self->removes;
  copy->adds_leaders = self->adds_leaders;
  copy->n_recalled = self->n_recalled;
  copy->earlier = self->earlier;
  return copy;
}

void
sand_import_free (SandImport *self)
{
  g_hash_table_unref (self->noted);
  g_hash_table_unref (self->corrections);
  g_hash_table_unref (self->skipped);
  g_hash_table_unref (self->roles);
  g_hash_table_unref (self->defaults);
  g_hash_table_unref (self->meanings);
  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->headings);
  g_strfreev (self->hints);
  sand_targets_unref (self->targets);
  g_object_unref (self->game);
  sand_workbook_unref (self->book);
  g_free (self);
}

guint
sand_import_get_sheet (SandImport *self)
{
  return self->sheet;
}

void
sand_import_set_sheet (SandImport *self, guint index)
{
  guint n_known;

  self->sheet = index;
  self->rows = sand_workbook_get_sheet (self->book, index)->rows;
  self->earlier = -1;
  self->n_recalled = 0;
  g_hash_table_remove_all (self->roles);
  g_hash_table_remove_all (self->skipped);
  g_hash_table_remove_all (self->corrections);
  g_hash_table_remove_all (self->noted);
  sand_import_set_header (self, sand_import_find_header (self, self->rows, &n_known));
}

guint
sand_import_get_n_columns (SandImport *self)
{
  return self->columns->len;
}

const char *
sand_import_get_heading (SandImport *self, guint column)
{
  return self->headings->pdata[column];
}

GPtrArray *
sand_import_get_targets (SandImport *self)
{
  return self->targets->all;
}

const SandProperty *
sand_import_get_target (SandImport *self, guint column)
{
  return self->columns->pdata[column];
}

int
sand_import_get_column (SandImport *self, const SandProperty *target)
{
  guint column;

  return target != NULL && g_ptr_array_find (self->columns, target, &column) ? (int) column : -1;
}

void
sand_import_set_target (SandImport *self, guint column, const SandProperty *target)
{
  int other = sand_import_get_column (self, target);

  if (other >= 0 && target != self->targets->group)
    self->columns->pdata[other] = NULL;
  self->columns->pdata[column] = (gpointer) target;
}

double
sand_import_get_men_per_figure (SandImport *self)
{
  return self->men_per_figure;
}

void
sand_import_set_men_per_figure (SandImport *self, double men)
{
  self->men_per_figure = men;
}

const char *
sand_import_get_default (SandImport *self, const SandProperty *target)
{
  return g_hash_table_lookup (self->defaults, target->name);
}

void
sand_import_set_default (SandImport *self, const SandProperty *target, const char *value)
{
  g_hash_table_insert (self->defaults, g_strdup (target->name), g_strdup (value));
}

gboolean
sand_import_get_kinds_from_names (SandImport *self)
{
  return self->kinds_from_names;
}

void
sand_import_set_kinds_from_names (SandImport *self, gboolean wanted)
{
  self->kinds_from_names = wanted;
}

void
sand_import_set_removes (SandImport *self, gboolean removes)
{
  self->removes = removes;
}

void
sand_import_set_adds_leaders (SandImport *self, gboolean wanted)
{
  self->adds_leaders = wanted;
}

void
sand_import_set_role (SandImport *self, guint line, SandRowRole role)
{
  g_hash_table_insert (self->roles, GUINT_TO_POINTER (line), GUINT_TO_POINTER (role));
}

void
sand_import_set_skipped (SandImport *self, guint line, gboolean skipped)
{
  g_hash_table_insert (self->skipped, GUINT_TO_POINTER (line), GINT_TO_POINTER (skipped));
}

gboolean
sand_import_is_skipped (SandImport *self, guint line)
{
  return g_hash_table_lookup (self->skipped, GUINT_TO_POINTER (line)) != NULL;
}

gpointer
sand_import_get_place (guint line, guint column)
{
  return GSIZE_TO_POINTER ((gsize) line * SAND_MAX_COLUMNS + column);
}

const char *
sand_import_get_cell (SandImport *self, const SandRow *row, guint column)
{
  const char *correction = g_hash_table_lookup (self->corrections, sand_import_get_place (row->line, column));

  return correction != NULL ? correction : sand_row_get (row, column);
}

void
sand_import_correct (SandImport *self, guint line, guint column, const char *text)
{
  g_hash_table_remove (self->noted, sand_import_get_place (line, column));
  g_hash_table_insert (self->corrections, sand_import_get_place (line, column), g_strstrip (g_strdup (text)));
}

void
sand_import_keep_as_note (SandImport *self, guint line, guint column)
{
  g_hash_table_add (self->noted, sand_import_get_place (line, column));
}
