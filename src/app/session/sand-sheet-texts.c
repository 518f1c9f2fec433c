/* What has been typed in the rows of the actions' sheets.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-sheet-texts.h"

struct _SandSheetTexts
{
  GObject parent_instance;

  GHashTable *texts; /* "TURN ACTION PIECE" → text */
};

G_DEFINE_FINAL_TYPE (SandSheetTexts, sand_sheet_texts, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
sand_sheet_texts_finalize (GObject *object)
{
  g_hash_table_unref (SAND_SHEET_TEXTS (object)->texts);

  G_OBJECT_CLASS (sand_sheet_texts_parent_class)->finalize (object);
}

static void
sand_sheet_texts_class_init (SandSheetTextsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_sheet_texts_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
sand_sheet_texts_init (SandSheetTexts *self)
{
  self->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

SandSheetTexts *
sand_sheet_texts_new (void)
{
  return g_object_new (SAND_TYPE_SHEET_TEXTS, NULL);
}

static char *
dup_key (const SandAction *action, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);

  return g_strdup_printf ("%d %s %s", sand_has (game, KEY_TURN) ? sand_get_int (game, KEY_TURN) : 0,
                          action->name, sand_get_id (piece));
}

const char *
sand_sheet_texts_get (SandSheetTexts *self, const SandAction *action, SandPiece *piece)
{
  g_autofree char *key = g_hash_table_size (self->texts) > 0 ? dup_key (action, piece) : NULL;
  const char *text = key != NULL ? g_hash_table_lookup (self->texts, key) : NULL;

  return text != NULL ? text : "";
}

void
sand_sheet_texts_set (SandSheetTexts *self, const SandAction *action, SandPiece *piece, const char *text)
{
  g_autofree char *key = dup_key (action, piece);

  if (*text == '\0')
    g_hash_table_remove (self->texts, key);
  else
    g_hash_table_insert (self->texts, g_steal_pointer (&key), g_strdup (text));
  g_signal_emit (self, signals[CHANGED], 0);
}

SandNode *
sand_sheet_texts_to_node (SandSheetTexts *self)
{
  SandNode *node = g_hash_table_size (self->texts) > 0 ? sand_node_new_mapping () : NULL;
  GHashTableIter iter;
  gpointer key, text;

  g_hash_table_iter_init (&iter, self->texts);
  while (g_hash_table_iter_next (&iter, &key, &text))
    sand_node_insert (node, key, sand_node_new_text (text));
  return node;
}

void
sand_sheet_texts_read (SandSheetTexts *self, const SandNode *node)
{
  for (guint i = 0; node != NULL && node->type == SAND_NODE_MAPPING && i < sand_node_get_length (node); i++)
    if (sand_node_get_item (node, i)->type == SAND_NODE_SCALAR)
      g_hash_table_insert (self->texts, g_strdup (sand_node_get_key (node, i)->text),
                           g_strdup (sand_node_get_item (node, i)->text));
}
