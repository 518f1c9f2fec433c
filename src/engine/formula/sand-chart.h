/* A chart from a rule book, which a formula looks up by its row, its column and a shift.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-formula-parser.h"
#include "sand-heading.h"

/* The word of a cell that is empty or a dash. It counts as 0, but no die can reach it. */
#define SAND_CHART_BLANK "-"

typedef struct
{
  guint length;
  SandChoice *words; /* each heading, with its label as it was written; ends with an empty row */
  SandHeading *headings;
} SandChartAxis;

typedef struct
{
  const char *id, *label;
  SandChartAxis rows, columns; /* with no columns, a row has one cell */
  SandDatum *cells;            /* row by row */
  const char **texts;          /* the same, as they were written */
  const SandChoice *words;     /* that its cells can be, or NULL if they are all numbers */
  gboolean numeric;            /* some are numbers */
  gboolean is_truth;           /* all are yes or no */
} SandChart;

/* Reports every fault of @columns, which may be NULL, and of @rows. The chart belongs to the scope's memory,
 * and borrows @id and @label. */
SandChart *sand_chart_read (SandFormulaScope *scope,
                            const char *id,
                            const char *label,
                            const SandNode *columns,
                            const SandNode *rows);
/* Reads what is between the brackets, and makes @call a look at the chart. */
void sand_chart_parse_call (const SandChart *self, SandFormulaParser *parser, SandFormula *call);
