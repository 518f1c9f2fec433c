/* Reading and matching the headings of a chart.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-heading.h"

static gboolean
skip (const char **text, const char *const *spellings)
{
  *text += strspn (*text, " ");
  for (; *spellings != NULL; spellings++)
    if (g_ascii_strncasecmp (*text, *spellings, strlen (*spellings)) == 0)
      {
        *text += strlen (*spellings);
        return TRUE;
      }

  return FALSE;
}

#define SKIP(text, ...) skip (text, (const char *const[]){ __VA_ARGS__, NULL })

static gboolean
scan_number (const char **text, double *number)
{
  gboolean negative = SKIP (text, "-", "−", "–");

  if (!negative)
    SKIP (text, "+");
  if (!g_ascii_isdigit (**text) || !sand_number_parse (*text, number, text))
    return FALSE;

  *number = negative ? 0 - *number : *number;
  SKIP (text, "\"", "″");
  return TRUE;
}

static gboolean
scan (const char **text, SandHeading *self)
{
  gboolean at_most = SKIP (text, "up to", "<=", "≤"), at_least = SKIP (text, ">=", "≥");
  gboolean under = SKIP (text, "under", "less than", "<"), over = SKIP (text, "over", "more than", ">");
  double divisor;

  if (!scan_number (text, &self->least))
    return FALSE;

  self->most = self->least;
  if (SKIP (text, ":"))
    {
      if (!scan_number (text, &divisor) || divisor <= 0)
        return FALSE;
      self->type = SAND_HEADING_RATIO;
      self->least = self->most = self->least / divisor;
    }
  else if (SKIP (text, "-", "–", "to", ".."))
    return scan_number (text, &self->most);

  if (at_least || over || SKIP (text, "+", "or more", "or higher", "or above", "or better", "and over"))
    self->most = INFINITY;
  else if (at_most || under
           || SKIP (text, "or less", "or fewer", "or lower", "or under", "or below", "or worse"))
    self->least = -INFINITY;

  /* The least step that a stored number can take. */
  self->least += over ? 1e-4 : 0;
  self->most -= under ? 1e-4 : 0;
  return TRUE;
}

SandHeading
sand_heading_parse (const char *text)
{
  g_return_val_if_fail (text != NULL, (SandHeading){});

  SandHeading self = { .type = SAND_HEADING_NUMBERS };

  return scan (&text, &self) && text[strspn (text, " ")] == '\0' ? self : (SandHeading){};
}

gboolean
sand_heading_takes (const SandHeading *self, double number)
{
  return self->type != SAND_HEADING_WORD && sand_compare_numbers (number, self->least) >= 0
         && sand_compare_numbers (number, self->most) <= 0;
}

gboolean
sand_heading_is_within (const SandHeading *self, const SandHeading *other)
{
  return self->least >= other->least && self->most <= other->most;
}

int
sand_headings_find (const SandHeading *headings, guint n_headings, double number)
{
  int taken = -1, reached = -1, lowest = -1;

  for (guint i = 0; i < n_headings; i++)
    {
      const SandHeading *heading = &headings[i];

      if (heading->type == SAND_HEADING_WORD)
        continue;
      if (heading->type == SAND_HEADING_NUMBERS && sand_heading_takes (heading, number)
          && (taken < 0 || sand_heading_is_within (heading, &headings[taken])))
        taken = (int) i;

      if (sand_compare_numbers (number, heading->least) >= 0
          && (reached < 0 || heading->least > headings[reached].least))
        reached = (int) i;
      if (lowest < 0 || heading->least < headings[lowest].least)
        lowest = (int) i;
    }

  return taken >= 0 ? taken : reached >= 0 ? reached : lowest;
}
