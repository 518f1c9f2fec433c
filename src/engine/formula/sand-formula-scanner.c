/* The words, numbers and signs of a formula, and the places of its slips.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-formula-private.h"

void
sand_formula_skip_spaces (SandFormulaParser *self)
{
  while (g_unichar_isspace (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);
}

gboolean
sand_formula_accept (SandFormulaParser *self, const char *sign)
{
  sand_formula_skip_spaces (self);
  if (self->lost || !g_str_has_prefix (self->at, sign))
    return FALSE;

  self->at += strlen (sign);
  return TRUE;
}

static gboolean
is_letter (const char *p)
{
  gunichar c = g_utf8_get_char (p);

  return g_unichar_isalnum (c) || g_unichar_ismark (c) || c == '_';
}

const char *
sand_formula_find_word_end (const char *start)
{
  const char *p = start;

  while (is_letter (p) || (p > start && (*p == '-' || *p == '.') && is_letter (p + strspn (p, "-."))))
    p = g_utf8_next_char (p);

  return p;
}

guint
sand_formula_find_word_ends (const char *start, const char *ends[SAND_FORMULA_MOST_WORDS])
{
  guint count = 0;

  while (count < SAND_FORMULA_MOST_WORDS && is_letter (start))
    {
      ends[count] = sand_formula_find_word_end (start);
      start = ends[count] + (*ends[count] == ' ');
      count++;
    }

  return count;
}

char *
sand_formula_dup_word (const char *start, const char *end)
{
  g_autofree char *typed = g_strndup (start, end - start);

  return sand_word_normalize (typed);
}

char *
sand_formula_scan_word (SandFormulaParser *self)
{
  const char *start;

  sand_formula_skip_spaces (self);
  start = self->at;
  if (self->lost || !is_letter (start))
    return NULL;

  self->at = sand_formula_find_word_end (start);
  return sand_formula_dup_word (start, self->at);
}

gboolean
sand_formula_accept_word (SandFormulaParser *self, const char *word)
{
  sand_formula_skip_spaces (self);
  if (self->lost || g_ascii_strncasecmp (self->at, word, strlen (word)) != 0
      || sand_formula_find_word_end (self->at) != self->at + strlen (word))
    return FALSE;

  self->at += strlen (word);
  return TRUE;
}

/* A choice may be written with spaces for its hyphens, so the longest run of words comes first. */
const SandChoice *
sand_formula_scan_choice (SandFormulaParser *self, const SandChoice *choices)
{
  const char *ends[SAND_FORMULA_MOST_WORDS];

  sand_formula_skip_spaces (self);
  for (guint i = choices != NULL && !self->lost ? sand_formula_find_word_ends (self->at, ends) : 0; i-- > 0;)
    {
      g_autofree char *word = sand_formula_dup_word (self->at, ends[i]);
      int index = sand_choices_find (choices, word);

      if (index >= 0 && *ends[i] != '(')
        {
          self->at = ends[i];
          return &choices[index];
        }
    }

  return NULL;
}

static gboolean
scan_digits (SandFormulaParser *self, double *number)
{
  const char *end = self->at + strspn (self->at, "0123456789");
  g_autofree char *digits = NULL;

  if (*end == '.' && g_ascii_isdigit (end[1]))
    end += 1 + strspn (end + 1, "0123456789");
  if (end == self->at)
    return FALSE;

  digits = g_strndup (self->at, end - self->at);
  *number = g_ascii_strtod (digits, NULL);
  if (*number > SAND_MAX_NUMBER)
    sand_formula_report (self, self->at - self->text,
                         g_strdup_printf (_ ("The limit for a number is %d."), (int) SAND_MAX_NUMBER));
  self->at = end;
  return TRUE;
}

/* How many of the unit that follows make an inch. */
static double
scan_unit (SandFormulaParser *self)
{
  static const struct
  {
    const char *word;
    double scale;
  } units[] = { { "cm", 2.54 },  { "mm", 25.4 },   { "in", 1 },  { "inch", 1 }, { "inches", 1 },
                { "square", 1 }, { "squares", 1 }, { "hex", 1 }, { "hexes", 1 } };
  const char *start = self->at;

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (sand_formula_accept_word (self, units[i].word))
      return units[i].scale;

  self->at = start + (*start == '"' ? 1 : g_str_has_prefix (start, "″") ? strlen ("″") : 0);
  return 1;
}

gboolean
sand_formula_scan_number (SandFormulaParser *self, double *number)
{
  double divisor;

  sand_formula_skip_spaces (self);
  if (self->lost || !scan_digits (self, number))
    return FALSE;

  if (*self->at == ':' && g_ascii_isdigit (self->at[1]))
    {
      self->at++;
      if (scan_digits (self, &divisor) && divisor > 0)
        *number /= divisor;
    }
  else if ((divisor = scan_unit (self)) != 1)
    *number = round (*number / divisor * 10000) / 10000; /* as a stored distance is */

  return TRUE;
}

static SandNode
locate (SandFormulaParser *self, guint offset, const char *word)
{
  guint column = self->source->column + self->source->quoted + g_utf8_strlen (self->text, offset);

  self->faulty = TRUE;
  return (SandNode){ .text = (char *) word, .line = self->source->line, .column = column };
}

void
sand_formula_report (SandFormulaParser *self, guint offset, char *message)
{
  SandNode place = locate (self, offset, NULL);

  if (self->lost)
    g_free (message);
  else
    sand_problems_add (self->scope->problems, SAND_SEVERITY_ERROR, place.line, place.column, message);
}

void
sand_formula_report_unknown (SandFormulaParser *self,
                             guint offset,
                             const char *word,
                             GPtrArray *words,
                             char *message)
{
  SandNode place = locate (self, offset, word);

  sand_problems_unknown (self->scope->problems, &place, words, message);
}

void
sand_formula_give_up (SandFormulaParser *self, char *message)
{
  sand_formula_skip_spaces (self);
  sand_formula_report (self, self->at - self->text, message);
  self->lost = TRUE;
}

static int
count_open_brackets (const char *text)
{
  int open = 0;

  for (; *text != '\0'; text++)
    open += (*text == '(') - (*text == ')');

  return open;
}

/* Joins to the value at @index the keys that are really the rest of it. */
static gboolean
rejoin (SandNode *mapping, guint index)
{
  SandNode *value = sand_node_get_item (mapping, index);
  gboolean split = FALSE;

  while (value->text != NULL && !value->quoted && count_open_brackets (value->text) > 0
         && strlen (value->text) <= SAND_FORMULA_MOST_CHARACTERS && index + 1 < sand_node_get_length (mapping)
         && sand_node_is_null (sand_node_get_item (mapping, index + 1)))
    {
      g_autofree char *text =
        g_strconcat (value->text, ", ", sand_node_get_key (mapping, index + 1)->text, NULL);
      SandNode *joined = sand_node_new_scalar (text, FALSE);

      joined->line = value->line;
      joined->column = value->column;
      sand_node_unref (value);
      mapping->children->pdata[2 * index + 1] = value = joined;
      g_ptr_array_remove_range (mapping->children, 2 * index + 2, 2);
      split = TRUE;
    }

  return split;
}

void
sand_formula_report_unquoted (SandNode *node, SandProblems *problems)
{
  for (guint i = 0; i < sand_node_get_length (node); i++)
    {
      gboolean was_split = node->type == SAND_NODE_MAPPING && rejoin (node, i);
      SandNode *item = sand_node_get_item (node, i);

      if (was_split)
        sand_problems_error (
          problems, item, _ ("Between braces, YAML ends this at its first comma. Put it in quotes: \"%s\"."),
          item->text);
      sand_formula_report_unquoted (item, problems);
    }
}
