/* Speaking another language than the desktop's.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-language.h"

/* The start of a compiled catalogue, and a row of either of its tables. */
typedef struct
{
  guint32 magic, revision, n_texts, originals, translations;
} Header;

typedef struct
{
  guint32 length, offset;
} Row;

struct _SandLanguage
{
  const char *code;
  const char *catalogue;
  GHashTable *rows; /* from an English text to its translation's */
};

static _Thread_local const SandLanguage *spoken;

SandLanguage *
sand_language_new (const char *code, const char *catalogue)
{
  const Header *header = (gconstpointer) catalogue;
  SandLanguage *self = g_new (SandLanguage, 1);

  *self = (SandLanguage){ code, catalogue, g_hash_table_new (g_str_hash, g_str_equal) };
  for (guint i = 0; header != NULL && i < header->n_texts; i++)
    {
      const Row *originals = (gconstpointer) (catalogue + header->originals);
      const Row *translations = (gconstpointer) (catalogue + header->translations);

      if (originals[i].length > 0)
        g_hash_table_insert (self->rows, (gpointer) (catalogue + originals[i].offset),
                             (gpointer) &translations[i]);
    }

  return self;
}

const char *
sand_language_get_code (const SandLanguage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->code;
}

const char *
sand_language_look_up (const SandLanguage *self, const char *text, const char **many)
{
  g_return_val_if_fail (self != NULL, NULL);

  const Row *row = text != NULL ? g_hash_table_lookup (self->rows, text) : NULL;
  const char *one = row != NULL ? self->catalogue + row->offset : NULL;

  if (many != NULL)
    *many = one != NULL && strlen (one) < row->length ? one + strlen (one) + 1 : NULL;
  return one;
}

const SandLanguage *
sand_language_begin (const SandLanguage *language)
{
  const SandLanguage *before = spoken;

  spoken = language;
  return before;
}

void
sand_language_resume (const SandLanguage *const *before)
{
  spoken = *before;
}

const char *
sand_translate (const char *text)
{
  const char *translation = spoken != NULL ? sand_language_look_up (spoken, text, NULL) : gettext (text);

  return translation != NULL ? translation : text;
}

const char *
sand_translate_in_context (const char *joined, gsize text_offset)
{
  const char *translation = sand_translate (joined);

  return translation != joined ? translation : joined + text_offset;
}

const char *
sand_translate_plural (const char *one, const char *many, gulong n)
{
  const char *singular, *plural;

  if (spoken == NULL)
    return g_dngettext (NULL, one, many, n);

  singular = sand_language_look_up (spoken, one, &plural);
  if (plural == NULL)
    return n == 1 ? one : many;
  return n == 1 ? singular : plural;
}
