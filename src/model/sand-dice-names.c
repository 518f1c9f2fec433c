/* Dice whose faces have names.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-dice.h"

#include <string.h>

static const char *
skip_name (const char *names)
{
  names += strcspn (names, "/");

  return names + (*names == '/');
}

static const char *
get_name (const SandDice *self, int face)
{
  const char *name = self->names;

  while (--face > 0)
    name = skip_name (name);

  return name;
}

static int
find (const SandDice *self, const char *wanted, gsize length)
{
  int face = 1;

  for (const char *name = self->names; *name != '\0'; name = skip_name (name), face++)
    if (strcspn (name, "/") == length && strncmp (name, wanted, length) == 0)
      return face;

  return 0;
}

int
sand_dice_find_name (const SandDice *self, const char *name)
{
  g_return_val_if_fail (self != NULL && self->names != NULL, 0);

  g_autofree char *word = sand_word_normalize (name);

  return find (self, word, strlen (word));
}

int
sand_dice_get_first_alike (const SandDice *self, int face)
{
  g_return_val_if_fail (self != NULL, 0);

  const char *name = self->names != NULL ? get_name (self, face) : NULL;

  return name != NULL ? find (self, name, strcspn (name, "/")) : face;
}

char *
sand_dice_dup_names (const SandDice *self, const guint16 *faces, int n_faces)
{
  g_return_val_if_fail (self != NULL && self->names != NULL, NULL);

  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_faces; i++)
    {
      const char *name = get_name (self, faces[i]);

      g_string_append_printf (text, "%s%.*s", i > 0 ? "/" : "", (int) strcspn (name, "/"), name);
    }

  return g_string_free (text, FALSE);
}
