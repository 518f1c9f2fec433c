/* What the reading of a call's first words shares with the reading of the rest.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-engine-private.h"

GStrv sand_call_split (const char *text);
/* Whether @word begins @name, or any word of the translation of @label, whatever the case. */
gboolean sand_call_word_begins (const char *word, const char *name, const char *label);
/* The index of the choice that @word names, or of the first that it begins; -1 if there is none. */
int sand_call_find_choice (const char *word, const SandChoice *choices);
/* Whether @word, which might also be a range or a roll, is meant for a piece that @actor aims at. */
gboolean sand_call_word_is_target (SandPiece *actor, const char *word);
/* Whether @word is one of the words that stand for a fact of @request. */
gboolean sand_request_knows_word (SandRequest *request, const char *word);
gboolean sand_request_read_call_words (SandRequest *self, const char *const *words, GError **error);
