/* The dice that fell for a request before it had to wait.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

typedef struct
{
  char *dice; /* tells them from any others */
  char *die;  /* likewise for one of them, if they are plain; else NULL */
  int result;
  GArray *faces; /* of guint16; empty if only the result is known */
  gboolean typed;
} Fallen;

static void
free_fallen (gpointer data)
{
  Fallen *self = data;

  g_free (self->dice);
  g_free (self->die);
  g_array_unref (self->faces);
  g_free (self);
}

static char *
name_die (const SandDice *dice)
{
  return sand_dice_is_plain (dice) && !sand_dice_is_draw (dice) ? g_strdup_printf ("d%d", dice->sides) : NULL;
}

static char *
name_dice (const SandDice *dice)
{
  GString *name = g_string_new (dice->names);

  g_string_append_printf (name, " %d %d %d %d %d %d %d", dice->type, dice->count, dice->sides, dice->need,
                          dice->bonus, dice->keep, dice->explodes);
  for (gsize i = 0; i < G_N_ELEMENTS (dice->others); i++)
    g_string_append_printf (name, " %d %d %d", dice->others[i].count, dice->others[i].sides,
                            dice->others[i].subtracted);
  return g_string_free (name, FALSE);
}

static Fallen *
add_fallen (SandRequest *self, const char *key)
{
  Fallen *fallen = g_new0 (Fallen, 1);

  fallen->faces = g_array_new (FALSE, FALSE, sizeof (guint16));
  if (self->fallen == NULL)
    self->fallen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_fallen);
  g_hash_table_insert (self->fallen, g_strdup (key), fallen);
  return fallen;
}

void
sand_request_keep_fallen (SandRequest *self, const SandRoll *roll)
{
  Fallen *fallen = add_fallen (self, roll->key);

  fallen->dice = name_dice (&roll->dice);
  fallen->die = name_die (&roll->dice);
  fallen->result = roll->result;
  fallen->typed = roll->typed;
  g_array_append_vals (fallen->faces, roll->faces, sand_dice_count_thrown (&roll->dice, roll->faces));
}

/* The faces of plain dice will do for any number of them, unless a player has more to throw. Anything else
 * will do only for the very same roll, and then sets @same. */
static const Fallen *
find_fallen (SandRequest *self, const SandRoll *roll, gboolean *same)
{
  const Fallen *fallen = self->fallen != NULL ? g_hash_table_lookup (self->fallen, roll->key) : NULL;
  g_autofree char *dice = fallen != NULL ? name_dice (&roll->dice) : NULL;
  g_autofree char *die = fallen != NULL ? name_die (&roll->dice) : NULL;

  *same = fallen != NULL && g_strcmp0 (fallen->dice, dice) == 0;
  if (fallen == NULL || *same)
    return fallen;

  return die != NULL && g_strcmp0 (fallen->die, die) == 0 && fallen->faces->len > 0
             && (!fallen->typed || (int) fallen->faces->len >= roll->dice.count)
           ? fallen
           : NULL;
}

gboolean
sand_request_has_fallen (SandRequest *self, const SandRoll *roll)
{
  gboolean same;

  return find_fallen (self, roll, &same) != NULL;
}

gboolean
sand_request_recall_fallen (SandRequest *self, SandRoll *roll)
{
  gboolean same;
  const Fallen *fallen = find_fallen (self, roll, &same);

  if (fallen == NULL)
    return FALSE;

  roll->typed = fallen->typed;
  roll->result = fallen->result;
  if (same)
    {
      g_free (roll->faces);
      roll->faces = g_memdup2 (fallen->faces->data, fallen->faces->len * sizeof *roll->faces);
    }
  else if (roll->faces != NULL)
    {
      memcpy (roll->faces, fallen->faces->data,
              MIN ((int) fallen->faces->len, roll->dice.count) * sizeof *roll->faces);
      roll->result = sand_dice_read_faces (&roll->dice, roll->faces);
    }

  return TRUE;
}

static void
insert_fallen (gpointer key, gpointer data, gpointer rolls)
{
  const Fallen *fallen = data;
  SandNode *node = sand_node_insert (rolls, key, sand_node_new_mapping ());
  SandNode *faces = sand_node_insert (node, "faces", sand_node_new_sequence ());

  sand_node_insert (node, "dice", sand_node_new_text (fallen->dice));
  sand_node_insert (node, "die", sand_node_new_text (fallen->die));
  sand_node_insert (node, "result", sand_node_new_number (fallen->result));
  sand_node_insert (node, "typed", sand_node_new_boolean (fallen->typed));
  for (guint i = 0; i < fallen->faces->len; i++)
    sand_node_append (faces, sand_node_new_number (g_array_index (fallen->faces, guint16, i)));
}

SandNode *
sand_request_fallen_to_node (SandRequest *self)
{
  SandNode *rolls = sand_node_new_mapping ();

  if (self->fallen != NULL)
    g_hash_table_foreach (self->fallen, insert_fallen, rolls);
  return rolls;
}

static int
read_number (const SandNode *node)
{
  return node != NULL && node->text != NULL ? (int) g_ascii_strtoll (node->text, NULL, 10) : 0;
}

void
sand_request_read_fallen (SandRequest *self, SandNode *rolls)
{
  for (guint i = 0; i < sand_node_get_length (rolls); i++)
    {
      SandNode *node = sand_node_get_item (rolls, i), *faces = sand_node_lookup (node, "faces");
      Fallen *fallen = add_fallen (self, sand_node_get_key (rolls, i)->text);

      fallen->dice = g_strdup (sand_node_lookup_text (node, "dice"));
      fallen->die = g_strdup (sand_node_lookup_text (node, "die"));
      fallen->result = read_number (sand_node_lookup (node, "result"));
      fallen->typed = g_strcmp0 (sand_node_lookup_text (node, "typed"), "true") == 0;
      for (guint j = 0; j < sand_node_get_length (faces); j++)
        g_array_append_vals (fallen->faces, &(guint16){ read_number (sand_node_get_item (faces, j)) }, 1);
    }
}
