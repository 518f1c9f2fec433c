/* A rule set's chart as a spreadsheet has it: the first row holds the columns' headings, and the first column
 * the rows'. A chart with one column of cells needs no heading for it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-yaml-editor.h"

G_BEGIN_DECLS

typedef struct _SandChartCells SandChartCells;

/* @chart is one item of "charts". */
SandChartCells *sand_chart_cells_new (const SandNode *chart);
SandChartCells *sand_chart_cells_copy (const SandChartCells *self);
void sand_chart_cells_free (SandChartCells *self);
gboolean sand_chart_cells_equal (const SandChartCells *a, const SandChartCells *b);

/* These count the headings too. */
guint sand_chart_cells_get_n_rows (const SandChartCells *self);
guint sand_chart_cells_get_n_columns (const SandChartCells *self);
const char *sand_chart_cells_get (const SandChartCells *self, guint row, guint column);
/* It grows to hold the cell. */
void sand_chart_cells_set (SandChartCells *self, guint row, guint column, const char *text);

/* A new one is blank, under the heading that would come next. The last of either is never removed. */
void sand_chart_cells_add_row (SandChartCells *self);
void sand_chart_cells_add_column (SandChartCells *self);
void sand_chart_cells_remove_row (SandChartCells *self, guint row);
void sand_chart_cells_remove_column (SandChartCells *self, guint column);

/* Lays cells that were copied in a spreadsheet over these, from a place. From the corner, they replace all.
 */
gboolean
sand_chart_cells_paste (SandChartCells *self, guint row, guint column, const char *text, GError **error);

/* Writes them over @old, which is the chart at @path. */
void sand_chart_cells_write (const SandChartCells *self,
                             SandYamlEditor *editor,
                             const char *path,
                             const SandNode *old);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandChartCells, sand_chart_cells_free)

G_END_DECLS
