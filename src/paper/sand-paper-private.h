/* What each kind of paper has to say, and the parts that they share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper.h"

typedef void SandPaperWriter (SandPaperContent *paper, SandView *view);

SandPaperWriter sand_write_briefing, sand_write_roster, sand_write_cards, sand_write_reference,
  sand_write_report, sand_write_slips, sand_write_history;
/* A row for each step, and one for each of its rolls, its news and the objections overruled. */
char *sand_history_dup_csv (SandView *view);
gboolean
sand_write_map (SandPaperContent *paper, SandView *view, const SandPaperOrder *order, GError **error);
gboolean
sand_write_dispatches (SandPaperContent *paper, SandView *view, const SandPaperOrder *order, GError **error);

/* The table and a key to the sides, no higher than @most_height; nothing if there is no map. @moves, which
 * may be NULL, holds SandMove. */
void sand_paper_content_add_map (SandPaperContent *self, SandView *view, GArray *moves, double most_height);

/* A line to write on, in the place of what has yet to be rolled. */
#define SAND_BLANK "________"

gboolean sand_view_leaves_blank (SandView *view, SandAnyEntity entity, const char *name);
/* As sand_view_describe(), but never resting on a number that is left blank. */
char *sand_view_describe_on_paper (SandView *view, SandPiece *piece);
/* A value in words, or SAND_BLANK; NULL if it is unset, empty or secret. */
char *sand_view_display (SandView *view, SandAnyEntity entity, const char *name);
/* The side of a piece, if @view knows it. */
SandSide *sand_view_get_side (SandView *view, SandPiece *piece);

/* A row of tick boxes, of which the last @spent are struck out, or for a tally the first. */
typedef struct
{
  const char *name;  /* of its property, or NULL */
  const char *label; /* translated */
  int value, full;
  gboolean tally; /* counts up, as wounds do */
} SandBoxes;

/* Each SandBoxes of a piece. */
GArray *sand_view_dup_boxes (SandView *view, SandPiece *piece);
/* Draws them under each other, and returns where they end. With no @cr, it only measures. */
double sand_boxes_draw (cairo_t *cr, GArray *boxes, SandPoint at, double width);
/* "Label: value" for each of an entity's everyday properties that is not among @boxes, which may be NULL. */
char *sand_view_dup_facts (SandView *view, SandAnyEntity entity, GArray *boxes, const char *separator);
