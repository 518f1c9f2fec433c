/* Lists of kinds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-key.h"

typedef struct
{
  SandKindKey key;
  GQuark quark;
} ParsedKind;

const SandKindKey **
sand_kinds_parse (const char *names)
{
  g_auto (GStrv) words = NULL;
  const SandKindKey **kinds;
  ParsedKind *parsed;
  guint count;

  g_return_val_if_fail (names != NULL, NULL);

  /* The keys follow the list in the same allocation. */
  words = g_strsplit (names, " ", -1);
  count = g_strv_length (words);
  kinds = g_malloc0 ((count + 1) * sizeof (gpointer) + count * sizeof *parsed);
  parsed = (ParsedKind *) (kinds + count + 1);

  for (guint i = 0; i < count; i++)
    {
      parsed[i].key.base = (SandKey){ g_intern_string (words[i]), &parsed[i].quark };
      kinds[i] = &parsed[i].key;
    }

  return kinds;
}

char *
sand_kinds_join (SandKinds kinds, const char *separator)
{
  GString *text;

  g_return_val_if_fail (kinds != NULL, NULL);

  text = g_string_new (NULL);
  for (guint i = 0; kinds[i] != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", kinds[i]->base.name);

  return g_string_free (text, FALSE);
}
