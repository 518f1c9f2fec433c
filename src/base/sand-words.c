/* Words and numbers as people type them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-words.h"

#include "sand-nearest-word.h"

#include <math.h>

#include "sand-error.h"
#include "sand-language.h"

#define LONGEST_STEM 40
#define LONGEST_WORD 64
#define LONGEST_ID 200
#define MOST_WORDS_LISTED 30

char *
sand_word_normalize (const char *typed)
{
  static const char *const spellings[][2] = {
    { "color", "colour" }, { "armor", "armour" }, { "honor", "honour" }, { "neutralized", "neutralised" }
  };
  g_autofree char *lower = g_strstrip (g_ascii_strdown (typed, -1));
  GString *word = g_string_new (g_strdelimit (lower, " _", '-'));

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (word, spellings[i][0], spellings[i][1], 1);

  return g_string_free (word, FALSE);
}

gboolean
sand_word_matches (const char *typed, const char *word)
{
  g_autofree char *normal = NULL;
  g_autofree char *normal_word = NULL;

  if (g_str_equal (typed, word))
    return TRUE;

  /* Most words differ at once, and need not be copied to tell. */
  while (g_ascii_isspace (*typed))
    typed++;
  for (int i = 0; i < 4 && g_ascii_isalpha (word[i]); i++)
    if (g_ascii_tolower (typed[i]) != g_ascii_tolower (word[i]))
      return FALSE;

  normal = sand_word_normalize (typed);
  normal_word = sand_word_normalize (word);
  return g_str_equal (normal, normal_word);
}

gboolean
sand_words_include (const char *words, const char *word)
{
  g_return_val_if_fail (word != NULL, FALSE);

  gsize length = strlen (word);

  for (const char *p = words; length > 0 && (p = strstr (p, word)) != NULL; p += length)
    if ((p == words || p[-1] == ' ') && (p[length] == '\0' || p[length] == ' '))
      return TRUE;

  return FALSE;
}

/* The fewest letters to add, drop, change or swap. */
static int
edit_distance (const char *a, const char *b)
{
  int n = (int) strlen (a), m = (int) strlen (b);
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];

  if (n > LONGEST_WORD || m > LONGEST_WORD || ABS (n - m) > 4)
    return G_MAXINT;

  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++)
      {
        int best = i + j;

        if (i > 0 && j > 0)
          {
            best = cost[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
            best = MIN (best, MIN (cost[i - 1][j], cost[i][j - 1]) + 1);
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          best = MIN (best, cost[i - 2][j - 2] + 1);
        cost[i][j] = best;
      }

  return cost[n][m];
}

/* Two slips in a short word make another word, unless it was only cut short or run on. */
static int
count_slips_allowed (const char *typed, const char *word)
{
  int length = (int) MIN (strlen (typed), LONGEST_WORD);

  return length / 3
         + (length > 5 || length < 3 || g_str_has_prefix (word, typed) || g_str_has_prefix (typed, word));
}

const char *
sand_word_find_nearest (const char *typed, GPtrArray *words)
{
  g_return_val_if_fail (typed != NULL, NULL);
  g_return_val_if_fail (words != NULL, NULL);

  const char *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < words->len; i++)
    {
      int distance = edit_distance (typed, words->pdata[i]);

      if (distance < least && distance <= count_slips_allowed (typed, words->pdata[i]))
        {
          least = distance;
          nearest = words->pdata[i];
        }
    }

  return nearest;
}

char *
sand_word_suggest (const char *typed, GPtrArray *words)
{
  g_return_val_if_fail (typed != NULL, NULL);
  g_return_val_if_fail (words != NULL, NULL);

  const char *nearest = sand_word_find_nearest (typed, words);
  g_autoptr (GString) all = g_string_new (NULL);

  if (nearest != NULL)
    return g_strdup_printf (_ ("Did you mean “%s”?"), nearest);
  if (words->len == 0 || words->len > MOST_WORDS_LISTED)
    return g_strdup ("");

  for (guint i = 0; i < words->len; i++)
    g_string_append_printf (all, "%s%s", i > 0 ? ", " : "", (const char *) words->pdata[i]);
  return g_strdup_printf (_ ("It can be: %s."), all->str);
}

char *
sand_word_to_title (const char *id)
{
  GString *title = g_string_new (NULL);
  gboolean first = TRUE;

  for (const char *p = id; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = *p == '-' || *p == '_' ? ' ' : g_utf8_get_char (p);

      g_string_append_unichar (title, first ? g_unichar_totitle (c) : c);
      first = c == ' ';
    }

  return g_string_free (title, FALSE);
}

char *
sand_words_to_stem (const char *words, const char *fallback)
{
  GString *stem = g_string_new (NULL);

  for (const char *p = words; *p != '\0' && stem->len < LONGEST_STEM; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isalnum (c) || g_unichar_ismark (c))
        g_string_append_unichar (stem, g_unichar_tolower (c));
      else if (stem->len > 0 && stem->str[stem->len - 1] != '-')
        g_string_append_c (stem, '-');
    }
  if (g_str_has_suffix (stem->str, "-"))
    g_string_truncate (stem, stem->len - 1);
  return g_string_free (stem->len > 0 ? stem : g_string_append (stem, fallback), FALSE);
}

gboolean
sand_id_is_valid (const char *id)
{
  if (id == NULL || *id == '\0' || strlen (id) > LONGEST_ID || !g_utf8_validate (id, -1, NULL))
    return FALSE;

  for (const char *p = id; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isalnum (c) && !g_unichar_ismark (c) && c != '-' && c != '_' && c != '.')
        return FALSE;
    }

  return TRUE;
}

static void
copy_digits (const char **from, char **to, const char *limit)
{
  while (g_ascii_isdigit (**from) && *to < limit)
    *(*to)++ = *(*from)++;
}

gboolean
sand_number_parse (const char *text, double *number, const char **rest)
{
  char buffer[LONGEST_WORD + 8];
  char *end = buffer;
  const char *p = text + strspn (text, " \t");

  if (*p == '-' || *p == '+')
    *end++ = *p++;
  else if (g_str_has_prefix (p, "−"))
    {
      *end++ = '-';
      p += strlen ("−");
    }

  if (!g_ascii_isdigit (p[*p == '.']))
    return FALSE;

  copy_digits (&p, &end, buffer + LONGEST_WORD);
  if ((*p == '.' || *p == ',') && g_ascii_isdigit (p[1]))
    {
      *end++ = '.';
      p++;
      copy_digits (&p, &end, buffer + LONGEST_WORD);
    }
  if ((*p == 'e' || *p == 'E') && (p[1] == '-' || p[1] == '+') && g_ascii_isdigit (p[2]))
    {
      *end++ = *p++;
      *end++ = *p++;
      copy_digits (&p, &end, buffer + LONGEST_WORD);
    }
  *end = '\0';

  p += strspn (p, " \t");
  *number = g_ascii_strtod (buffer, NULL);
  if (rest != NULL)
    *rest = p;

  return isfinite (*number) && !g_ascii_isdigit (*p) && (rest != NULL || *p == '\0');
}

const char *
sand_number_print (double number, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  if (fabs (number) < 1e15 && number == floor (number))
    {
      g_snprintf (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%" G_GINT64_FORMAT, (gint64) number);
      return buffer;
    }

  g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", number);
  return g_ascii_strtod (buffer, NULL) == number ? buffer
                                                 : g_ascii_dtostr (buffer, G_ASCII_DTOSTR_BUF_SIZE, number);
}

int
sand_choices_find (const SandChoice *choices, const char *typed)
{
  g_return_val_if_fail (choices != NULL, -1);

  for (int i = 0; typed != NULL && choices[i].name != NULL; i++)
    if (sand_word_matches (typed, choices[i].name))
      return i;

  return -1;
}

guint
sand_choices_count (const SandChoice *choices)
{
  guint count = 0;

  while (choices != NULL && choices[count].name != NULL)
    count++;

  return count;
}

char *
sand_prose_reflow (const char *text)
{
  /* As bytes, or the whole text is checked for UTF-8 again after every line. */
  g_autoptr (GRegex) line_break =
    g_regex_new ("(?<=\\S) *\\n(?!\\n| *([-*]|•|\\d+[.)]) ) *", G_REGEX_RAW, 0, NULL);

  return g_strstrip (g_regex_replace_literal (line_break, text, -1, 0, " ", 0, NULL));
}

GStrv
sand_word_split_assignment (const char *word, GHashTable *seen, GError **error)
{
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  g_auto (GStrv) pair = g_strsplit (word, "=", 2);

  if (g_strv_length (pair) != 2 || *pair[0] == '\0')
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("Write “%s” as NAME=VALUE."), word);
  else if (!g_hash_table_add (seen, sand_word_normalize (pair[0])))
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("“%s” is given twice."), pair[0]);
  else
    return g_steal_pointer (&pair);

  return NULL;
}
