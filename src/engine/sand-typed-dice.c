/* Reading what real dice and cards showed.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

static gboolean
parse_whole (const char *text, int least, int greatest, int *number)
{
  double value;

  if (!sand_number_parse (text, &value, NULL) || value < least || value > greatest || value != (int) value)
    return FALSE;

  *number = (int) value;
  return TRUE;
}

static char *
parse_card (const char *text, int *result)
{
  *result = sand_card_parse (text);

  return *result == SAND_NO_CARD ? g_strdup_printf (_ ("“%s” is not a card. Write one like QH or 10S."), text)
                                 : NULL;
}

static char *
parse_counter (const char *text, int n_left, int *result)
{
  if (parse_whole (text, 1, n_left - 1, result))
    return NULL;

  return g_strdup_printf (_ ("There is no “%s” to draw."), text);
}

static char *
complain_of_digits (const char *text, const SandDice *dice)
{
  return g_strdup_printf (_ ("“%s” is not possible. Each digit is a die, from 1 to 6: write it like %s."),
                          text, dice->sides == SAND_D66 ? "35" : "352");
}

/* The dice of a d66 may be given one by one, as "3/5", or as the number that they make. */
static char *
join_digits (const char *text, const SandDice *dice)
{
  GString *joined = g_string_new (NULL);
  int n_digits = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      gboolean lone =
        g_ascii_isdigit (*p) && (p == text || !g_ascii_isdigit (p[-1])) && !g_ascii_isdigit (p[1]);

      g_string_append_c (joined, *p);
      if (lone && ++n_digits % sand_dice_count_digits (dice) != 0)
        p += strspn (p + 1, "/ ");
    }

  return g_string_free (joined, FALSE);
}

static char *
complain_of_face (const char *word, const SandDice *die)
{
  int least = sand_dice_get_face (die, 0),
      greatest = sand_dice_get_face (die, sand_dice_count_faces (die) - 1);
  int face;

  if (parse_whole (word, least, greatest, &face))
    return complain_of_digits (word, die);

  return g_strdup_printf (_ ("“%s” is not a face of this die, which shows %d to %d."), word, least, greatest);
}

static char *
parse_faces (const char *text, const SandDice *dice, int *result, guint16 **faces)
{
  g_autofree char *joined = join_digits (text, dice);
  g_auto (GStrv) words = g_strsplit_set (joined, "/ ", -1);
  g_autoptr (GArray) shown = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_autoptr (GPtrArray) given = g_ptr_array_new ();
  int wanted, wrong;
  SandDice die;

  for (guint i = 0; words[i] != NULL; i++)
    {
      int face = 0;

      if (*words[i] == '\0')
        continue;

      parse_whole (words[i], 1, G_MAXUINT16, &face);
      g_array_append_vals (shown, &(guint16){ face }, 1);
      g_ptr_array_add (given, words[i]);
    }

  wanted = sand_dice_check_faces (dice, (guint16 *) shown->data, (int) shown->len, &wrong, &die);
  if (wrong >= 0)
    return complain_of_face (given->pdata[wrong], &die);
  if ((int) shown->len < wanted && (int) shown->len >= dice->count)
    return sand_format (NP_ ("A top face is thrown again. Add {n} more face after a “/”.",
                             "A top face is thrown again. Add {n} more faces, each after a “/”."),
                        wanted - (int) shown->len);
  if ((int) shown->len != wanted)
    return sand_format (NP_ ("Give {n} face, not {given}.", "Give {n} faces, not {given}."), wanted,
                        shown->len);

  *faces = g_array_steal (shown, NULL);
  *result = sand_dice_read_faces (dice, *faces);
  return NULL;
}

static char *
parse_result (const char *text, const SandDice *dice, int *result, guint16 **faces)
{
  int least, greatest;

  sand_dice_get_limits (dice, &least, &greatest);
  if (!parse_whole (text, least, greatest, result))
    return g_strdup_printf (
      _ ("“%s” is not possible. Give a result from %d to %d, or the faces joined by “/”."), text, least,
      greatest);
  if (sand_dice_skips (dice, *result))
    return dice->explodes == 0
             ? complain_of_digits (text, dice)
             : g_strdup_printf (
               _ (
                 "“%s” is not possible, since a top face is thrown again. Give the total, or every face joined by “/”."),
               text);

  if (dice->count == 1 && dice->explodes == 0 && !sand_dice_is_pool (dice))
    *faces = g_memdup2 (&(guint16){ *result - dice->bonus }, sizeof (guint16));
  return NULL;
}

static char *
parse_named_faces (const char *text, const SandDice *dice, int *result, guint16 **faces)
{
  g_auto (GStrv) words = g_strsplit_set (text, "/ ", -1), names = g_strsplit (dice->names, "/", -1);
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      int face = sand_dice_find_name (dice, words[i]);
      g_autoptr (GPtrArray) sorts = g_ptr_array_new ();
      g_autofree char *suggestion = NULL;

      if (face > 0)
        g_string_append_printf (numbers, "%d/", face);
      if (face > 0 || *words[i] == '\0')
        continue;

      for (int j = 0; names[j] != NULL; j++)
        if (sand_dice_get_first_alike (dice, j + 1) == j + 1)
          g_ptr_array_add (sorts, names[j]);
      suggestion = sand_word_suggest (words[i], sorts);
      return g_strchomp (g_strdup_printf (_ ("“%s” is not a face of this die. %s"), words[i], suggestion));
    }

  return parse_faces (numbers->str, dice, result, faces);
}

char *
sand_typed_faces_cut (char *text, int count)
{
  char *end = text, *rest;

  for (int i = 0; i < count; i++)
    {
      end += strspn (end, "/ ");
      end += strcspn (end, "/ ");
    }
  if (end[strspn (end, "/ ")] == '\0')
    return NULL;

  rest = g_strdup (end + strspn (end, "/ "));
  end[0] = '/';
  end[1] = '\0';
  return rest;
}

/* One number for one die is its face, unless it could be a count. */
static char *
parse_wanted_faces (const char *text, const SandDice *dice, int *result, guint16 **faces)
{
  if (dice->count == 1 && !(sand_dice_is_pool (dice) && sand_words_include ("0 1", text)))
    return parse_faces (text, dice, result, faces);

  return sand_format (
    NP_ ("The rule reads the faces, so a count is not enough. Give {n} face, followed by “/”.",
         "The rule reads the faces, so a count is not enough. Give all {n} faces, joined by “/”."),
    dice->count);
}

gboolean
sand_typed_result_parse (const char *text,
                         const SandDice *dice,
                         int n_left,
                         int *result,
                         guint16 **faces,
                         char **complaint)
{
  g_autofree char *typed = g_strstrip (g_strdup (text));

  *faces = NULL;
  if (dice->type == SAND_DICE_CARD)
    *complaint = parse_card (typed, result);
  else if (dice->type == SAND_DICE_COUNTER)
    *complaint = parse_counter (typed, n_left, result);
  else if (dice->names != NULL)
    *complaint = parse_named_faces (typed, dice, result, faces);
  else if (strpbrk (typed, "/ ") != NULL)
    *complaint = parse_faces (typed, dice, result, faces);
  else if (dice->wants_faces)
    *complaint = parse_wanted_faces (typed, dice, result, faces);
  else
    *complaint = parse_result (typed, dice, result, faces);

  return *complaint == NULL;
}
