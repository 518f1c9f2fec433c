/* A card, a counter or a label. It holds all of its words: they shrink, then it grows, and then they run on
 * to more of its kind.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-paper-content.h"

typedef enum
{
  SAND_CUTOUT_CARD,
  SAND_CUTOUT_COUNTER,
  SAND_CUTOUT_LABEL,
} SandCutoutShape;

typedef struct
{
  SandFont font;
  double size;
  double after;   /* the gap below it */
  gboolean ruled; /* with a line in the middle of that */
} SandParagraphStyle;

typedef struct _SandCutout SandCutout;

SandCutout *sand_cutout_new (SandCutoutShape shape);
/* Adds nothing for NULL or "". The first is its title. */
void sand_cutout_add_text (SandCutout *self, const char *text, SandParagraphStyle style);
void sand_cutout_set_badge (SandCutout *self, SandView *view, SandPiece *piece);
/* Printed large at the right of a label, unless it is 0. */
void sand_cutout_set_number (SandCutout *self, int number);
/* Takes each SandBoxes, for the foot of a card. */
void sand_cutout_take_boxes (SandCutout *self, GArray *boxes);

/* Takes the array and its cut-outs, which are of one shape, and sets them in rows. */
void sand_paper_content_take_cutouts (SandPaperContent *paper, const char *heading, GPtrArray *cutouts);
