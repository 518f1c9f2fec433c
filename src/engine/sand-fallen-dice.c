/* The dice that fell for a request before it had to wait.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-commitment-private.h"

#include "sand-roll-reuse.h"

static void
free_fallen (gpointer data)
{
  SandRoll *roll = data;

  g_free (roll->key);
  g_free (roll->purpose);
  g_free (roll->piece_name);
  g_free (roll->faces);
  g_free (roll);
}

void
sand_request_keep_fallen (SandRequest *self, const SandRoll *roll)
{
  SandRoll *fallen = g_new0 (SandRoll, 1);

  fallen->key = g_strdup (roll->key);
  fallen->purpose = g_strdup (roll->purpose);
  fallen->piece_name = g_strdup (roll->piece_name);
  fallen->dice = roll->dice;
  fallen->result = roll->result;
  fallen->typed = roll->typed;
  fallen->faces =
    g_memdup2 (roll->faces, sand_dice_count_thrown (&roll->dice, roll->faces) * sizeof *roll->faces);

  if (self->fallen == NULL)
    self->fallen = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_fallen);
  g_hash_table_replace (self->fallen, fallen->key, fallen);
}

const SandRoll *
sand_request_lookup_fallen (SandRequest *self, const char *key)
{
  return self->fallen != NULL ? g_hash_table_lookup (self->fallen, key) : NULL;
}

gboolean
sand_request_has_fallen (SandRequest *self, const SandRoll *roll)
{
  const SandRoll *fallen = sand_request_lookup_fallen (self, roll->key);

  return fallen != NULL
         && (sand_roll_will_do (fallen, &roll->dice) || sand_roll_will_partly_do (fallen, &roll->dice));
}

gboolean
sand_request_recall_fallen (SandRequest *self, SandRoll *roll)
{
  const SandRoll *fallen = sand_request_lookup_fallen (self, roll->key);

  if (!sand_request_has_fallen (self, roll))
    return FALSE;

  if (sand_roll_will_do (fallen, &roll->dice))
    sand_roll_reuse (roll, fallen);
  else
    sand_roll_reuse_part (roll, fallen);
  return TRUE;
}

/* All that the rule asks of a roll, in numbers. */
static GVariant *
pack_dice (const SandDice *dice)
{
  GVariantBuilder others = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(iib)"));

  for (gsize i = 0; i < G_N_ELEMENTS (dice->others) && dice->others[i].count > 0; i++)
    g_variant_builder_add (&others, "(iib)", dice->others[i].count, dice->others[i].sides,
                           dice->others[i].subtracted);

  return g_variant_ref_sink (g_variant_new ("(iiiiiiia(iib))", dice->type, dice->count, dice->sides,
                                            dice->need, dice->bonus, dice->keep, dice->explodes, &others));
}

static gboolean
unpack_dice (const char *text, SandDice *dice)
{
  g_autoptr (GVariant) packed =
    text != NULL ? g_variant_parse (G_VARIANT_TYPE ("(iiiiiiia(iib))"), text, NULL, NULL, NULL) : NULL;
  g_autoptr (GVariantIter) others = NULL;

  if (packed == NULL)
    return FALSE;

  g_variant_get (packed, "(iiiiiiia(iib))", &dice->type, &dice->count, &dice->sides, &dice->need,
                 &dice->bonus, &dice->keep, &dice->explodes, &others);
  for (gsize i = 0; i < MIN (g_variant_iter_n_children (others), G_N_ELEMENTS (dice->others)); i++)
    g_variant_iter_next (others, "(iib)", &dice->others[i].count, &dice->others[i].sides,
                         &dice->others[i].subtracted);

  return dice->count > 0 && dice->explodes >= 0 && dice->explodes < SAND_MAX_DICE / dice->count;
}

gboolean
sand_request_has_fallen_otherwise (SandRequest *self, const SandRoll *roll)
{
  const SandRoll *fallen = sand_request_lookup_fallen (self, roll->key);
  g_autoptr (GVariant) before = fallen != NULL ? pack_dice (&fallen->dice) : NULL;
  g_autoptr (GVariant) now = fallen != NULL ? pack_dice (&roll->dice) : NULL;

  return fallen != NULL && !g_variant_equal (before, now);
}

static void
insert_fallen (gpointer key, gpointer data, gpointer rolls)
{
  const SandRoll *fallen = data;
  g_autoptr (GVariant) dice = pack_dice (&fallen->dice);
  g_autofree char *text = g_variant_print (dice, FALSE);
  SandNode *node = sand_node_insert (rolls, key, sand_node_new_mapping ());
  SandNode *faces = sand_node_insert (node, "faces", sand_node_new_sequence ());

  sand_node_insert (node, "purpose", sand_node_new_text (fallen->purpose));
  sand_node_insert (node, "piece-name", sand_node_new_text (fallen->piece_name));
  sand_node_insert (node, "dice", sand_node_new_text (text));
  sand_node_insert (node, "result", sand_node_new_number (fallen->result));
  sand_node_insert (node, "typed", sand_node_new_boolean (fallen->typed));
  for (int i = 0; i < sand_dice_count_thrown (&fallen->dice, fallen->faces); i++)
    sand_node_append (faces, sand_node_new_number (fallen->faces[i]));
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
      SandNode *node = sand_node_get_item (rolls, i), *listed = sand_node_lookup (node, "faces");
      guint16 faces[SAND_MAX_DICE] = { 0 };
      SandRoll roll = { .key = (char *) sand_node_get_key (rolls, i)->text,
                        .purpose = (char *) sand_node_lookup_text (node, "purpose"),
                        .piece_name = (char *) sand_node_lookup_text (node, "piece-name"),
                        .result = read_number (sand_node_lookup (node, "result")),
                        .typed = g_strcmp0 (sand_node_lookup_text (node, "typed"), "true") == 0,
                        .faces = sand_node_get_length (listed) > 0 ? faces : NULL };

      for (guint j = 0; j < MIN (sand_node_get_length (listed), G_N_ELEMENTS (faces)); j++)
        faces[j] = read_number (sand_node_get_item (listed, j));
      if (roll.purpose != NULL && unpack_dice (sand_node_lookup_text (node, "dice"), &roll.dice))
        sand_request_keep_fallen (self, &roll);
    }
}
