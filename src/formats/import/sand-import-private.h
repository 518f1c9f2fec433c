/* The state of an import.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-import.h"

struct _SandImport
{
  SandGame *game;
  GPtrArray *rows;
  SandProblems *faults;          /* of the CSV itself */
  const SandCsvRow *header;      /* or NULL */
  guint first_row;               /* the index of the first below it */
  GPtrArray *headings, *columns; /* a string and a target for each column */
  GPtrArray *targets;
  SandProperty kind;    /* whose choices are the game's kinds */
  GHashTable *meanings; /* by "property=cell" */
  GHashTable *defaults; /* by target */
};
