/* Translation. Words come in the desktop's language, except while a thread speaks another, as it does to a
 * player's phone. gettext has one language for the whole program, so include this in place of gi18n.h.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include <glib/gi18n.h>

#undef _
#undef C_
#undef ngettext
#define _(text) sand_translate (text)
#define C_(context, text) sand_translate_in_context (context "\004" text, sizeof (context))
#define ngettext(one, many, n) sand_translate_plural (one, many, n)

const char *sand_translate (const char *text) G_GNUC_FORMAT (1);
const char *sand_translate_in_context (const char *joined, gsize text_offset) G_GNUC_FORMAT (1);
const char *sand_translate_plural (const char *one, const char *many, gulong n) G_GNUC_FORMAT (1)
  G_GNUC_FORMAT (2);

/* A language that, like English, has one form for 1 and another for every other number. */
typedef struct _SandLanguage SandLanguage;

/* From a compiled catalogue of the program's own, or from NULL for English. Both must outlast it. */
SandLanguage *sand_language_new (const char *code, const char *catalogue);
const char *sand_language_get_code (const SandLanguage *self);
/* The translation of @text, or NULL. @many, if it is given, receives its plural form or NULL. */
const char *sand_language_look_up (const SandLanguage *self, const char *text, const char **many);

/* Has this thread speak @language, or with NULL the desktop's, to the end of the enclosing block. */
#define SAND_SPEAK(language)                                                                                 \
  G_GNUC_UNUSED __attribute__ ((cleanup (sand_language_resume))) const SandLanguage *language_before =       \
    sand_language_begin (language)

const SandLanguage *sand_language_begin (const SandLanguage *language);
void sand_language_resume (const SandLanguage *const *before);
