/* Words and numbers as people type them, whatever the locale.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-error.h"

/* One word of a fixed vocabulary. Tables of these end with an empty row, and an enum usually indexes them. */
typedef struct
{
  const char *name;  /* as written in files */
  const char *label; /* marked with N_() */
} SandChoice;

/* The spelling that tables use: lower case, hyphens for spaces and underscores, "colour" and "armour". */
char *sand_word_normalize (const char *typed);
gboolean sand_word_matches (const char *typed, const char *word);
/* Whether @words, separated by spaces, include @word. */
gboolean sand_words_include (const char *words, const char *word);
/* A sentence that offers the nearest of @words, or lists them when none is near; "" if neither helps. */
char *sand_word_suggest (const char *typed, GPtrArray *words);
/* Turns the id "horse-box" into the name "Horse Box". */
char *sand_word_to_title (const char *id);
/* The reverse, for an id or a file's name. It is cut short, and is @fallback if @words has no letter or
 * digit. */
char *sand_words_to_stem (const char *words, const char *fallback);
/* An id is letters, digits, hyphens, underscores and full stops, in any script. */
gboolean sand_id_is_valid (const char *id);

/* Reads a finite decimal number, with a point or a comma. @rest receives what follows; without it, nothing
 * may. */
gboolean sand_number_parse (const char *text, double *number, const char **rest);
/* The shortest text that reads back as @number. */
const char *sand_number_print (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* The index of the choice that @typed names, or -1. */
int sand_choices_find (const SandChoice *choices, const char *typed);
guint sand_choices_count (const SandChoice *choices);

/* Joins the lines of each paragraph, which an author broke to suit an editor. Items of a list stay apart. */
char *sand_prose_reflow (const char *text);

/* The two halves of NAME=VALUE, whose name is added to @seen, a set that owns its strings. A word of another
 * form is a G_OPTION_ERROR, and a name that has been seen is an error too. */
GStrv sand_word_split_assignment (const char *word, GHashTable *seen, GError **error);
