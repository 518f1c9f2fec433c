/* Sorting names, and giving them to files.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-names.h"

#include <string.h>

/* In bytes, well under the usual 255, to leave room for what a chooser or a backup adds. */
#define LONGEST_STEM 160

int
sand_names_compare (const char *first, const char *second)
{
  g_autofree char *a = g_utf8_collate_key_for_filename (first != NULL ? first : "", -1);
  g_autofree char *b = g_utf8_collate_key_for_filename (second != NULL ? second : "", -1);

  return strcmp (a, b);
}

char *
sand_name_for_file (const char *name)
{
  const char *dot = strrchr (name, '.'), *suffix = dot != NULL ? dot : "";
  g_autoptr (GString) stem = g_string_new (NULL);
  const char *kept;

  for (const char *p = name; *p != '\0' && p != dot && stem->len < LONGEST_STEM; p = g_utf8_next_char (p))
    if (g_ascii_iscntrl (*p) || strchr ("/\\:|", *p) != NULL)
      g_string_append (stem, *p == ':' && p[1] == ' ' ? " -" : "-");
    else if (strchr ("?*\"<>", *p) == NULL)
      g_string_append_unichar (stem, g_utf8_get_char (p));

  kept = g_strchomp (stem->str + strspn (stem->str, ". "));
  /* Windows keeps some names for devices. */
  if (*kept == '\0' || g_regex_match_simple ("^(con|prn|aux|nul|com\\d|lpt\\d)$", kept, G_REGEX_CASELESS, 0))
    return g_strconcat (kept, "_", suffix, NULL);
  return g_strconcat (kept, suffix, NULL);
}
