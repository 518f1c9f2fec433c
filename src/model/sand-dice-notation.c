/* Dice as a rule book writes them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

#include "sand-message.h"

#define GREATEST_FIGURE 1000000
#define MOST_TO_KEEP_FROM 20
#define USUAL_EXPLOSIONS 3
#define MOST_EXPLOSIONS 10

static gboolean
skip (const char **text, const char *token)
{
  *text += strspn (*text, " ");
  if (g_ascii_strncasecmp (*text, token, strlen (token)) != 0)
    return FALSE;

  *text += strlen (token);
  return TRUE;
}

/* A figure too great to hold is read as one that is past every limit. */
static gboolean
scan_figure (const char **text, int *figure)
{
  *text += strspn (*text, " ");
  if (!g_ascii_isdigit (**text))
    return FALSE;

  for (*figure = 0; g_ascii_isdigit (**text); (*text)++)
    *figure = MIN (*figure * 10 + (**text - '0'), GREATEST_FIGURE + 1);

  return TRUE;
}

static int
scan_sign (const char **text)
{
  return skip (text, "+") ? 1 : skip (text, "-") || skip (text, "−") ? -1 : 0;
}

/* "2d6" or "av". */
static gboolean
scan_sort (const char **text, int *count, int *sides)
{
  *count = 1;
  scan_figure (text, count);

  if (skip (text, "av") || skip (text, "dav"))
    *sides = SAND_AVERAGE_DIE;
  else if (!skip (text, "d") || !scan_figure (text, sides) || *sides < 2)
    return FALSE;
  *sides = sand_dice_get_sides_for (*sides);

  return *count > 0;
}

static void
scan_others (const char **text, SandDice *dice)
{
  for (guint i = 0; i < G_N_ELEMENTS (dice->others); i++)
    {
      const char *p = *text;
      int sign = scan_sign (&p);
      SandOtherDice sort = { .subtracted = sign < 0 };

      if (sign == 0 || !scan_sort (&p, &sort.count, &sort.sides))
        return;

      dice->others[i] = sort;
      dice->count += sort.count;
      *text = p;
    }
}

static int
scan_end_to_keep (const char **text)
{
  const char *p = *text;
  int end = skip (&p, "kh") ? 1 : skip (&p, "kl") ? -1 : 0;

  if (end == 0 && skip (&p, "keep"))
    {
      skip (&p, "the");
      end = skip (&p, "highest") ? 1 : skip (&p, "lowest") ? -1 : 0;
    }
  if (end != 0)
    *text = p;

  return end;
}

/* One of the parts that may follow the dice, in any order, and each once. */
static gboolean
scan_suffix (const char **text, SandDice *dice)
{
  int figure = 1, sign;

  if (dice->explodes == 0 && (skip (text, "!") || skip (text, "exploding")))
    {
      dice->explodes = USUAL_EXPLOSIONS;
      scan_figure (text, &dice->explodes);
      return dice->explodes > 0;
    }
  if (dice->type != SAND_DICE_SUM)
    return FALSE;

  if (dice->keep == 0 && (sign = scan_end_to_keep (text)) != 0)
    {
      scan_figure (text, &figure);
      dice->keep = sign * figure;
      return figure > 0;
    }
  if (dice->bonus == 0 && (sign = scan_sign (text)) != 0)
    {
      gboolean found = scan_figure (text, &figure);

      dice->bonus = sign * figure;
      return found && figure <= GREATEST_FIGURE;
    }

  dice->type = skip (text, ">=") || skip (text, "≥")   ? SAND_DICE_POOL
               : skip (text, "<=") || skip (text, "≤") ? SAND_DICE_POOL_UNDER
                                                       : SAND_DICE_SUM;
  return dice->type != SAND_DICE_SUM && dice->keep == 0 && dice->bonus == 0 && scan_figure (text, &dice->need)
         && dice->need <= GREATEST_FIGURE;
}

/* Digits stand alone, and a die is taken away only from a total of all the dice. */
static gboolean
makes_sense (const SandDice *dice)
{
  for (guint i = 0; i < G_N_ELEMENTS (dice->others); i++)
    if (dice->others[i].sides < 0
        || (dice->others[i].subtracted && (dice->keep != 0 || dice->type != SAND_DICE_SUM)))
      return FALSE;

  return dice->sides >= 0 || sand_dice_is_plain (dice);
}

static gboolean
scan_dice (const char *p, SandDice *dice)
{
  *dice = (SandDice){ .type = SAND_DICE_SUM };
  if (!scan_sort (&p, &dice->count, &dice->sides))
    return FALSE;

  scan_others (&p, dice);
  while (p[strspn (p, " ")] != '\0')
    if (!scan_suffix (&p, dice))
      return FALSE;

  return makes_sense (dice);
}

static char *
dup_excess (const SandDice *dice)
{
  int sides = dice->sides;

  for (guint i = 0; i < G_N_ELEMENTS (dice->others); i++)
    sides = MAX (sides, dice->others[i].sides);

  if (dice->explodes > MOST_EXPLOSIONS)
    return g_strdup_printf (_ ("A die can explode at most %d times."), MOST_EXPLOSIONS);
  if (dice->count > SAND_MAX_DICE / (1 + dice->explodes))
    return g_strdup_printf (_ ("The limit for one roll is %d dice."), SAND_MAX_DICE / (1 + dice->explodes));
  if (sides > SAND_MAX_SIDES_OF_DIE)
    return g_strdup_printf (_ ("The limit for one die is %d sides."), SAND_MAX_SIDES_OF_DIE);
  if (dice->keep != 0 && dice->count > MOST_TO_KEEP_FROM)
    return g_strdup_printf (_ ("The limit for a roll that keeps some of its dice is %d dice."),
                            MOST_TO_KEEP_FROM);
  if (ABS (dice->keep) > dice->count)
    return g_strdup (_ ("That keeps more dice than it throws."));

  return NULL;
}

gboolean
sand_dice_parse (const char *text, SandDice *dice, GError **error)
{
  g_return_val_if_fail (dice != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  g_autofree char *excess = NULL;
  SandDice read;

  if (!scan_dice (text, &read))
    {
      g_set_error (
        error, SAND_ERROR, SAND_ERROR_INVALID,
        _ (
          "“%s” is not a roll. Write one like 2d6+1, 3av, d8+d6, 10d6>=4, 2d6 keep highest or d6 exploding."),
        text);
      return FALSE;
    }

  excess = dup_excess (&read);
  if (excess != NULL)
    g_set_error_literal (error, SAND_ERROR, SAND_ERROR_LIMIT, excess);
  else
    *dice = read;

  return excess == NULL;
}

static void
append_sort (GString *text, int count, int sides)
{
  if (count != 1)
    g_string_append_printf (text, "%d", count);
  if (sides == SAND_AVERAGE_DIE)
    g_string_append (text, "av");
  else
    g_string_append_printf (text, "d%d", ABS (sides));
}

/* "d8+2d6−1". */
static GString *
write_sum (const SandDice *self)
{
  GString *text = g_string_new (NULL);
  int n_first = self->count;

  for (guint i = 0; i < G_N_ELEMENTS (self->others); i++)
    n_first -= self->others[i].count;

  append_sort (text, n_first, self->sides);
  for (guint i = 0; i < G_N_ELEMENTS (self->others) && self->others[i].count > 0; i++)
    {
      g_string_append (text, self->others[i].subtracted ? "−" : "+");
      append_sort (text, self->others[i].count, self->others[i].sides);
    }
  if (self->bonus != 0)
    g_string_append_printf (text, "%s%d", self->bonus > 0 ? "+" : "−", ABS (self->bonus));

  return text;
}

char *
sand_dice_to_text (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *text = write_sum (self);

  if (self->explodes > 0)
    g_string_append_printf (text, "!%d", self->explodes);
  if (self->keep != 0)
    g_string_append_printf (text, "%s%d", self->keep > 0 ? "kh" : "kl", ABS (self->keep));
  if (sand_dice_is_pool (self))
    g_string_append_printf (text, "%s%d", self->type == SAND_DICE_POOL ? ">=" : "<=", self->need);

  return g_string_free (text, FALSE);
}

static char *
describe_thrown (const SandDice *self)
{
  gboolean one_sort = self->others[0].count == 0;
  g_autofree char *dice = NULL;

  /* Alone, “av” does not look like a die. */
  if (one_sort && self->type == SAND_DICE_SUM && self->sides == SAND_AVERAGE_DIE && self->bonus == 0)
    dice = sand_format (NP_ ("{n} average die", "{n} average dice"), self->count);
  else if (one_sort && self->type != SAND_DICE_SUM && self->sides == 6)
    dice = sand_format (NP_ ("{n} die", "{n} dice"), self->count);
  else
    dice = g_string_free (write_sum (self), FALSE);

  return self->explodes > 0 ? sand_format (N_ ("{dice}, exploding"), dice) : g_steal_pointer (&dice);
}

char *
sand_dice_describe (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  gboolean under = self->type == SAND_DICE_POOL_UNDER || self->type == SAND_DICE_TEST_UNDER;
  g_autofree char *dice = NULL;

  if (sand_dice_is_draw (self))
    return g_strdup (self->type == SAND_DICE_CARD ? _ ("a card") : _ ("one at random"));

  if (self->names != NULL)
    return sand_format (NP_ ("{n} die", "{n} dice"), self->count);

  dice = describe_thrown (self);
  if (self->keep != 0)
    return sand_format (self->keep > 0 ? N_ ("{dice}, highest {count}") : N_ ("{dice}, lowest {count}"), dice,
                        ABS (self->keep));
  if (self->type == SAND_DICE_SUM)
    return g_steal_pointer (&dice);

  return under ? sand_format (N_ ("{dice}, {need} or under"), dice, self->need)
               : sand_format (N_ ("{dice}, {need}+"), dice, self->need);
}
