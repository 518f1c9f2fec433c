/* Dice expressions, and how a throw is read.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

#include "sand-message.h"

#define GREATEST_FIGURE 1000000

static const int average_faces[] = { 2, 3, 3, 4, 4, 5 };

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

int
sand_dice_get_sides_for (int number)
{
  return number == 66 ? SAND_D66 : number == 666 ? SAND_D666 : number;
}

static gboolean
scan_dice (const char *p, SandDice *dice)
{
  *dice = (SandDice){ .type = SAND_DICE_SUM, .count = 1 };
  scan_figure (&p, &dice->count);

  if (skip (&p, "av") || skip (&p, "dav"))
    dice->sides = SAND_AVERAGE_DIE;
  else if (!skip (&p, "d") || !scan_figure (&p, &dice->sides) || dice->sides < 2)
    return FALSE;
  dice->sides = sand_dice_get_sides_for (dice->sides);

  if (skip (&p, ">=") || skip (&p, "≥"))
    dice->type = SAND_DICE_POOL;
  else if (skip (&p, "<=") || skip (&p, "≤"))
    dice->type = SAND_DICE_POOL_UNDER;
  else if (skip (&p, "+"))
    dice->bonus = 1;
  else if (skip (&p, "-") || skip (&p, "−"))
    dice->bonus = -1;

  if (dice->type != SAND_DICE_SUM || dice->bonus != 0)
    {
      int figure;

      if (!scan_figure (&p, &figure) || figure > GREATEST_FIGURE)
        return FALSE;
      dice->need = dice->type != SAND_DICE_SUM ? figure : 0;
      dice->bonus *= figure;
    }

  return dice->count > 0 && p[strspn (p, " ")] == '\0';
}

gboolean
sand_dice_parse (const char *text, SandDice *dice, GError **error)
{
  g_return_val_if_fail (dice != NULL, FALSE);
  g_return_val_if_fail (error == NULL || *error == NULL, FALSE);

  if (!scan_dice (text, dice))
    g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID,
                 _ ("“%s” is not a roll. Write one like 2d6+1, 3av, d100 or 10d6>=4."), text);
  else if (dice->count > SAND_MAX_DICE)
    g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT, _ ("The limit for one roll is %d dice."),
                 SAND_MAX_DICE);
  else if (dice->sides > SAND_MAX_SIDES_OF_DIE)
    g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT, _ ("The limit for one die is %d sides."),
                 SAND_MAX_SIDES_OF_DIE);
  else
    return TRUE;

  return FALSE;
}

static char *
write_formula (const SandDice *self)
{
  GString *text = g_string_new (NULL);

  if (self->count != 1)
    g_string_append_printf (text, "%d", self->count);
  if (self->sides == SAND_AVERAGE_DIE)
    g_string_append (text, "av");
  else
    g_string_append_printf (text, "d%d", ABS (self->sides));
  if (self->bonus != 0)
    g_string_append_printf (text, "%s%d", self->bonus > 0 ? "+" : "−", ABS (self->bonus));

  return g_string_free (text, FALSE);
}

char *
sand_dice_describe (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  gboolean under = self->type == SAND_DICE_POOL_UNDER || self->type == SAND_DICE_TEST_UNDER;
  g_autofree char *dice = NULL;

  if (sand_dice_is_draw (self))
    return g_strdup (self->type == SAND_DICE_CARD ? _ ("a card") : _ ("a draw"));
  /* Alone, “av” does not look like a die. */
  if (self->type == SAND_DICE_SUM && self->sides == SAND_AVERAGE_DIE && self->bonus == 0)
    return sand_format (NP_ ("{n} average die", "{n} average dice"), self->count);
  if (self->type == SAND_DICE_SUM)
    return write_formula (self);

  dice = self->sides == 6 ? sand_format (NP_ ("{n} die", "{n} dice"), self->count) : write_formula (self);
  return under ? sand_format (N_ ("{dice}, {need} or under"), dice, self->need)
               : sand_format (N_ ("{dice}, {need}+"), dice, self->need);
}

char *
sand_dice_describe_result (const SandDice *self, int result)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->type == SAND_DICE_CARD)
    return sand_card_dup_name (result);
  if (self->type == SAND_DICE_POOL)
    return sand_format (NP_ ("{n} hit", "{n} hits"), result);
  if (self->type == SAND_DICE_POOL_UNDER)
    return sand_format (NP_ ("{n} die", "{n} dice"), result);

  return g_strdup_printf ("%d", result);
}

const char *
sand_dice_get_prompt (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->type == SAND_DICE_CARD)
    return _ ("Which card?");
  if (self->count == 1 && !sand_dice_is_draw (self))
    return _ ("Its face?");
  if (sand_dice_is_pool (self))
    return _ ("How many?");
  return self->type == SAND_DICE_SUM ? _ ("Total?") : _ ("Number?");
}

gboolean
sand_dice_is_pool (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_DICE_POOL || self->type == SAND_DICE_POOL_UNDER;
}

gboolean
sand_dice_is_draw (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SAND_DICE_CARD || self->type == SAND_DICE_COUNTER;
}

gboolean
sand_dice_passes (const SandDice *self, int face)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->type == SAND_DICE_POOL || self->type == SAND_DICE_TEST)
    return face >= self->need;

  return (self->type == SAND_DICE_POOL_UNDER || self->type == SAND_DICE_TEST_UNDER) && face <= self->need;
}

int
sand_dice_count_digits (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->sides == SAND_D66 ? 2 : self->sides == SAND_D666 ? 3 : 1;
}

int
sand_dice_get_real_face (const SandDice *self, const guint16 *faces, int index)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (faces != NULL, 0);

  int digits = sand_dice_count_digits (self), face = faces[index / digits];

  for (int later = digits - 1 - index % digits; later > 0; later--)
    face /= 10;

  return digits > 1 ? face % 10 : face;
}

int
sand_dice_count_faces (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (self->sides)
    {
    case SAND_AVERAGE_DIE:
      return G_N_ELEMENTS (average_faces);
    case SAND_D66:
      return 6 * 6;
    case SAND_D666:
      return 6 * 6 * 6;
    default:
      return self->sides;
    }
}

int
sand_dice_get_face (const SandDice *self, int index)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (self->sides)
    {
    case SAND_AVERAGE_DIE:
      return average_faces[index];
    case SAND_D66:
      return 11 + index / 6 * 10 + index % 6;
    case SAND_D666:
      return 111 + index / 36 * 100 + index / 6 % 6 * 10 + index % 6;
    default:
      return index + 1;
    }
}

gboolean
sand_dice_has_face (const SandDice *self, int face)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < sand_dice_count_faces (self); i++)
    if (sand_dice_get_face (self, i) == face)
      return TRUE;

  return FALSE;
}

double
sand_dice_get_chance (const SandDice *self)
{
  g_return_val_if_fail (self != NULL, 0);

  int n_faces = sand_dice_count_faces (self), passing = 0;

  for (int i = 0; i < n_faces; i++)
    passing += sand_dice_passes (self, sand_dice_get_face (self, i));

  return (double) passing / n_faces;
}

void
sand_dice_get_limits (const SandDice *self, int *least, int *greatest)
{
  g_return_if_fail (self != NULL);

  if (sand_dice_is_draw (self))
    {
      *least = 0;
      *greatest = self->type == SAND_DICE_CARD ? SAND_N_CARDS - 1 : GREATEST_FIGURE;
    }
  else if (sand_dice_is_pool (self))
    {
      *least = 0;
      *greatest = self->count;
    }
  else
    {
      *least = self->count * sand_dice_get_face (self, 0) + self->bonus;
      *greatest = self->count * sand_dice_get_face (self, sand_dice_count_faces (self) - 1) + self->bonus;
    }
}

gboolean
sand_dice_skips (const SandDice *self, int result)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int least, greatest;

  if (sand_dice_count_digits (self) == 1 || self->count != 1 || sand_dice_is_pool (self))
    return FALSE;

  sand_dice_get_limits (self, &least, &greatest);
  return result > least && result < greatest && !sand_dice_has_face (self, result - self->bonus);
}

int
sand_dice_read_faces (const SandDice *self, const guint16 *faces)
{
  g_return_val_if_fail (self != NULL, 0);

  int result = sand_dice_is_pool (self) ? 0 : self->bonus;

  for (int i = 0; i < self->count; i++)
    result += sand_dice_is_pool (self) ? sand_dice_passes (self, faces[i]) : faces[i];

  return result;
}
