/* An action typed as it is called out at the table: "112 504 8 3" is a firer, a target, a range and the hits.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-prompt.h"

typedef struct
{
  GPtrArray *pieces;    /* that its first word names; borrowed, as are those left out */
  GPtrArray *left_out;  /* of several, those that may not do it */
  SandRequest *request; /* as far as it could be read; NULL if the pieces have no such action */
  guint n_words;        /* after the first */
  gboolean only_names;  /* nothing follows the first word, not even a space */
  char *choices;        /* the orders and the like that could follow the first word now, or NULL */
  GError *error;        /* what is wrong with the first word that could not be read, or NULL */
} SandCall;

/* Reads a whole line for the umpire's @view. The first word is a piece, several ("101,104", "101-106") or a
 * piece's formation ("101+", or any with @formation). The second may name an action or an order; otherwise
 * the action is the one that the phase expects. The rest is as for sand_request_read_call(). */
SandCall *sand_call_new (SandView *view, const char *line, gboolean formation);
void sand_call_free (SandCall *self);

/* Fills in a request that has its piece. The words give its called arguments in order, and then its dice and
 * the answers to its questions as the rule comes to them; one die is given as its face. "-" passes one over.
 * A target that is already known need not be said, and a lone number is then the dice if the range is known
 * too. Any other fact may come anywhere: a choice or a switch by its word, a count as "3h", or NAME=VALUE. */
gboolean sand_request_read_call (SandRequest *self, const char *words, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCall, sand_call_free)
