/* The page's own files and words, which are built into the program.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#pragma once

#include "sand-language.h"
#include "sand-reply.h"

/* The first that its sender asks for and the program has, or else English. */
const SandLanguage *sand_find_language (SoupServerMessage *message);
/* English if there is none with that code. */
const SandLanguage *sand_lookup_language (const char *code);

/* FALSE if the page has no file at @path. */
gboolean sand_reply_page_file (SoupServerMessage *message, const char *path);
