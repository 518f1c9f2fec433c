/* One game's rules.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-engine-private.h"

struct _SandRules
{
  SandSchema parent_instance;

  const SandRulebook *book;
  GPtrArray *chapters;
  GPtrArray *actions;
  GHashTable *table_kinds; /* of the tables that only some kinds of piece need */
};

G_DEFINE_FINAL_TYPE (SandRules, sand_rules, SAND_TYPE_SCHEMA)

static void
sand_rules_finalize (GObject *object)
{
  SandRules *self = SAND_RULES (object);

  g_ptr_array_unref (self->chapters);
  g_ptr_array_unref (self->actions);
  g_hash_table_unref (self->table_kinds);

  G_OBJECT_CLASS (sand_rules_parent_class)->finalize (object);
}

static void
sand_rules_class_init (SandRulesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_rules_finalize;
}

static void
sand_rules_init (SandRules *self)
{
  self->chapters = g_ptr_array_new ();
  self->actions = g_ptr_array_new ();
  self->table_kinds = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

SandRules *
sand_rules_new_empty (const SandRulebook *book)
{
  g_return_val_if_fail (book != NULL, NULL);

  SandRules *self = g_object_new (SAND_TYPE_RULES, NULL);

  self->book = book;
  sand_rules_add_properties (self, SAND_SCOPE_GAME, sand_roll_count_properties);
  return self;
}

SandRules *
sand_game_get_rules (SandGame *game)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  return (SandRules *) sand_game_get_schema (game);
}

const SandRulebook *
sand_rules_get_book (SandRules *self)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);

  return self->book;
}

void
sand_rules_add_chapter (SandRules *self, const SandChapter *chapter)
{
  g_return_if_fail (SAND_IS_RULES (self));

  if (!g_ptr_array_find (self->chapters, chapter, NULL))
    g_ptr_array_add (self->chapters, (gpointer) chapter);
}

static const SandAction *
get_action (SandRules *self, guint index)
{
  return self->actions->pdata[index];
}

void
sand_rules_add_action (SandRules *self, const SandAction *action)
{
  g_return_if_fail (SAND_IS_RULES (self));
  g_return_if_fail (action != NULL);

  guint place = self->actions->len;

  for (guint i = 0; i < self->actions->len; i++)
    if (g_str_equal (get_action (self, i)->name, action->name))
      {
        self->actions->pdata[i] = (gpointer) action;
        return;
      }

  while (!(action->flags & SAND_ACTION_UMPIRE) && place > 0
         && get_action (self, place - 1)->flags & SAND_ACTION_UMPIRE)
    place--;
  g_ptr_array_insert (self->actions, (int) place, (gpointer) action);
}

void
sand_rules_add_properties (SandRules *self, SandScope scope, const SandProperty *table)
{
  g_return_if_fail (SAND_IS_RULES (self));

  sand_kind_add_properties (sand_schema_get_scope_kind (SAND_SCHEMA (self), scope), table);
}

SandKind *
sand_rules_add_kind (SandRules *self, const SandKindInfo *info, const SandProperty *table)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);

  SandKind *kind = sand_schema_add_kind (SAND_SCHEMA (self), info);

  sand_kind_add_properties (kind, table);
  return kind;
}

void
sand_rules_add_table (SandRules *self, const SandTable *table)
{
  g_return_if_fail (SAND_IS_RULES (self));

  sand_schema_add_table (SAND_SCHEMA (self), table);
}

void
sand_rules_add_table_for (SandRules *self, const SandTable *table, SandKinds kinds)
{
  g_return_if_fail (SAND_IS_RULES (self));

  guint count = 0;

  while (kinds[count] != NULL)
    count++;

  sand_rules_add_table (self, table);
  g_hash_table_insert (self->table_kinds, (gpointer) table,
                       g_memdup2 (kinds, (count + 1) * sizeof (gpointer)));
}

static gboolean
will_bring (SandGame *game, SandKinds kinds)
{
  GPtrArray *chapters = sand_game_get_rules (game)->chapters;

  for (guint i = 0; i < chapters->len; i++)
    {
      const SandChapter *chapter = chapters->pdata[i];

      if (chapter->brings != NULL && chapter->brings (game, kinds))
        return TRUE;
    }

  return FALSE;
}

gboolean
sand_view_needs_table (SandView *view, const SandTable *table)
{
  g_return_val_if_fail (SAND_IS_VIEW (view), FALSE);

  SandGame *game = sand_view_get_game (view);
  SandKinds kinds = g_hash_table_lookup (sand_game_get_rules (game)->table_kinds, table);

  for (guint i = 0; kinds != NULL && i < sand_game_get_n_pieces (game); i++)
    if (sand_is_one_of (sand_game_get_piece (game, i), kinds))
      return TRUE;

  return kinds == NULL || (sand_view_is_umpire (view) && will_bring (game, kinds));
}

GPtrArray *
sand_rules_get_chapters (SandRules *self)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);

  return self->chapters;
}

GPtrArray *
sand_rules_get_actions (SandRules *self)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);

  return self->actions;
}

const SandAction *
sand_rules_get_action (SandRules *self, const SandActionKey *action)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);
  g_return_val_if_fail (action != NULL, NULL);

  for (guint i = 0; i < self->actions->len; i++)
    if (sand_key_has_name (&action->base, get_action (self, i)->name))
      return get_action (self, i);

  return NULL;
}

const SandAction *
sand_rules_lookup_action (SandRules *self, const char *name)
{
  g_return_val_if_fail (SAND_IS_RULES (self), NULL);

  for (guint i = 0; i < self->actions->len; i++)
    if (sand_word_matches (name, get_action (self, i)->name))
      return get_action (self, i);

  return NULL;
}
