/* A sheet's row in the umpire's words. Each gives a new string, which may be empty.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-sheet-row.h"

/* "504 3rd Sepoys" */
char *sand_sheet_row_dup_target (SandSheetRow *row);
/* "8″ · Soft cover" */
char *sand_sheet_row_dup_facts (SandSheetRow *row);
/* Its dice, its question, its objection, or what came of it. */
char *sand_sheet_row_dup_state (SandSheetRow *row);
/* The working so far, on one line. */
char *sand_sheet_row_dup_working (SandSheetRow *row);
/* What to type next, or what Enter will do. */
char *sand_sheet_row_dup_hint (SandSheetRow *row);

/* "Firer  Target  Range  Dice": what is called out for @action, in order. */
char *sand_sheet_dup_order (const SandAction *action, gboolean calls_hits);
/* A step's headline and news, on one line. */
char *sand_sheet_dup_news (SandStep *step);
