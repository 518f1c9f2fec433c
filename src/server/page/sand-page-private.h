/* What the parts of a page share.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-page-json.h"
#include "sand-page.h"

struct _SandPage
{
  SandView *view;
  SandPageParts *parts;
  SandPrompt *prompt; /* as of the last catching up */

  gboolean stepped;    /* since then */
  gboolean upheaval;   /* likewise, in a way that may concern every piece */
  GHashTable *touched; /* likewise: a set of pieces' ids */
  guint n_to_go_over;  /* pieces, from @next on and round again */
  guint next;

  GHashTable *looks; /* from each listed piece's id to a hash of how it is drawn */
  guint map_version; /* their sum */

  GPtrArray *steps; /* of the view's history, as last read */
  GArray *told;     /* the indexes of those that are in the news, but for notes */
};

/* With @touched, it is described afresh even if it looks the same. */
void sand_page_update_piece (SandPage *self, SandPiece *piece, gboolean touched);
void sand_page_forget_absent_pieces (SandPage *self);
void sand_page_update_news (SandPage *self);
/* The game, the briefing and the actions. */
void sand_page_update_setting (SandPage *self);
/* The prompt, the offers and the reader's side. */
void sand_page_update_prompt (SandPage *self);

SandNode *sand_page_describe_side (SandView *view);
/* Adds nothing for a value that is not worth a line, such as a switch that is off. */
void
sand_page_append_fact (SandNode *facts, SandView *view, const SandProperty *property, const SandValue *value);
SandNode *sand_page_describe_card (const char *label, SandCard card);
