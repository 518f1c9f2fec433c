/* Hand-outs and records of a game. Each is made from one view alone, and so keeps that view's secrets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-pages.h"

typedef enum
{
  SAND_PAPER_BRIEFING,
  SAND_PAPER_ROSTER,
  SAND_PAPER_CARDS,
  SAND_PAPER_REFERENCE,
  SAND_PAPER_MAP,
  SAND_PAPER_REPORT,
  SAND_PAPER_SLIPS,
  SAND_PAPER_HISTORY,
  SAND_PAPER_DISPATCH,
  SAND_N_PAPERS,
} SandPaperKind;

extern const SandChoice sand_paper_kinds[];

#define SAND_SHEET_A4 ((SandPoint){ 595.276, 841.89 })
#define SAND_SHEET_LETTER ((SandPoint){ 612, 792 })

typedef struct
{
  SandPaperKind kind;
  SandPoint sheet; /* upright, in points */
  gboolean tiled;  /* a map at true scale, over as many sheets as that takes */
  double square;   /* the inches in one square of a tiled grid */
} SandPaperOrder;

gboolean sand_paper_order_equal (const SandPaperOrder *a, const SandPaperOrder *b);

/* A4, or Letter where that is the custom. */
SandPoint sand_paper_get_usual_sheet (void);
/* A translated sentence on what it holds. */
const char *sand_paper_get_blurb (SandPaperKind kind);
/* The extensions that it can be written with, separated by spaces. The usual one is first. */
const char *sand_paper_get_formats (SandPaperKind kind);

/* For a printer. */
SandPages *sand_paper_typeset (SandView *view, const SandPaperOrder *order, GError **error);
/* Writes the whole of @path or none of it, in the format that its extension names. */
gboolean sand_paper_export (SandView *view, const SandPaperOrder *order, const char *path, GError **error);
