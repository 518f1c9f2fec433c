/* Changing text a word or a line at a time.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "fuzz.h"

typedef struct
{
  gsize start, length;
} Span;

static const char *const awkward_numbers[] = { "0",        "1",       "2",          "-1",    "0.0001",
                                               "33",       "99",      "500",        "1000",  "5000",
                                               "-1000000", "1000000", "2147483648", "1e308", "nan" };
static const char *const awkward_words[] = { "null", "[]",  "{}",   "\"\"",           "true", "false", "[[]]",
                                             "%s%n", "{n}", "<b>&", "é\xe2\x80\xae😀", "&a x", "*a" };

static gboolean
is_in_word (char c)
{
  return g_ascii_isalnum (c) || c == '-' || c == '.';
}
static gboolean
is_in_line (char c)
{
  return c != '\n';
}
static gboolean
is_in_item (char c)
{
  return strchr (",{}\n", c) == NULL;
}

static Span
find_span (const GString *text, GRand *random, gboolean (*is_inside) (char c))
{
  gsize start = fuzz_pick (random, text->len), end;

  while (start < text->len && !is_inside (text->str[start]))
    start++;
  for (end = start; end < text->len && is_inside (text->str[end]);)
    end++;
  while (start > 0 && is_inside (text->str[start - 1]))
    start--;
  return (Span){ start, end - start };
}

static Span
find_number (const GString *text, GRand *random)
{
  Span span = { 0 };

  for (int i = 0; i < 50 && !g_ascii_isdigit (text->str[span.start]); i++)
    span = find_span (text, random, is_in_word);
  return span;
}

static void
replace (GString *text, Span span, const char *replacement)
{
  g_string_erase (text, (gssize) span.start, (gssize) span.length);
  g_string_insert (text, (gssize) span.start, replacement);
}

/* The value that some other place gives to the key before @span is likely to fit here too. */
static Span
find_fellow (const GString *text, Span span, GRand *random)
{
  gsize context = MIN (span.start, 5);
  Span other = span;

  for (int i = 0; i < 200; i++)
    {
      other = find_span (text, random, is_in_word);
      if (other.start >= context && other.start != span.start
          && memcmp (text->str + other.start - context, text->str + span.start - context, context) == 0)
        break;
    }
  return other;
}

static void
copy_over (GString *text, Span to, Span from)
{
  g_autofree char *copy = g_strndup (text->str + from.start, from.length);

  replace (text, to, copy);
}

static Span
with_separator (const GString *text, Span span)
{
  return (Span){ span.start, MIN (span.length + 1, text->len - span.start) };
}

void
fuzz_mutate (GString *text, GRand *random)
{
  Span word = find_span (text, random, is_in_word);
  Span part =
    with_separator (text, find_span (text, random, g_rand_boolean (random) ? is_in_line : is_in_item));

  switch (fuzz_pick (random, 8))
    {
    case 0:
    case 1:
      word = find_number (text, random);
      replace (text, word, awkward_numbers[fuzz_pick (random, G_N_ELEMENTS (awkward_numbers))]);
      break;
    case 2:
      replace (text, word, awkward_words[fuzz_pick (random, G_N_ELEMENTS (awkward_words))]);
      break;
    case 3:
      copy_over (text, word, find_span (text, random, is_in_word));
      break;
    case 4:
    case 5:
      copy_over (text, word, find_fellow (text, word, random));
      break;
    case 6:
      replace (text, part, "");
      break;
    default:
      copy_over (text, (Span){ find_span (text, random, is_in_line).start, 0 }, part);
    }
}
