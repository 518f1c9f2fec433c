/* Reading pieces and values as a scenario writes them.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-piece-reader.h"

typedef struct
{
  SandPiece *piece;
  SandNode *node;
  SandPiece *whole;
  const SandPieceKey *link;
} Entry;

typedef struct
{
  SandStep *step;
  SandGame *game;
  SandProblems *problems;
  GArray *entries;
  GHashTable *written_ids; /* which a piece with no id must leave free */
} Reader;

static const SandProperty id_property = { "id", .type = SAND_VALUE_ID };

static void
report_unknown (SandEntity *entity, SandNode *key, SandProblems *problems)
{
  const SandKind *kind = sand_get_kind (entity);
  g_autoptr (GPtrArray) names = sand_kind_dup_names (kind);
  char *message;

  if (sand_get_scope (entity) == SAND_SCOPE_HOUSE_RULES)
    message = g_strdup_printf (_ ("This game has no house rule “%s”."), key->text);
  else if (sand_get_scope (entity) == SAND_SCOPE_FIGURES)
    message = g_strdup_printf (_ ("This game has no figure “%s”."), key->text);
  else
    message = g_strdup_printf (_ ("“%s” is not a property of “%s”."), key->text, sand_kind_get_name (kind));

  sand_problems_unknown (problems, key, names, message);
}

const SandProperty *
sand_piece_reader_read_value (SandStep *step,
                              SandEntity *entity,
                              SandNode *key,
                              SandNode *value,
                              SandProblems *problems)
{
  g_return_val_if_fail (SAND_IS_STEP (step), NULL);
  g_return_val_if_fail (SAND_IS_ENTITY (entity), NULL);
  g_return_val_if_fail (key != NULL, NULL);

  int slot = sand_kind_find_typed (sand_get_kind (entity), key->text);
  const SandProperty *property = slot >= 0 ? sand_kind_get_property (sand_get_kind (entity), slot) : NULL;
  guint n_errors = sand_problems_count_errors (problems);
  g_autoptr (SandValue) read = NULL;

  if (property == NULL)
    report_unknown (entity, key, problems);
  else if (sand_property_is_derived (property))
    sand_problems_error (problems, key, _ ("“%s” is worked out from other values, so it cannot be set."),
                         property->name);
  else if (sand_node_is_null (value) && property->flags & SAND_REQUIRED && property->initial == NULL)
    sand_problems_error (problems, key, _ ("“%s” needs a value."), property->name);
  else
    read = sand_property_read (property, value, sand_get_game (entity), problems);

  if (read != NULL && sand_entity_would_carry_itself (entity, property, read))
    sand_problems_error (problems, value, _ ("%s would end up inside itself."), sand_get_name (entity));

  if (sand_problems_count_errors (problems) > n_errors)
    return NULL;

  sand_step_store (step, entity, slot, g_steal_pointer (&read));
  return property;
}

static void
store_all (SandStep *step,
           SandEntity *entity,
           SandNode *mapping,
           const char *skip,
           gboolean skip_parts,
           SandProblems *problems)
{
  if (!sand_node_is_null (mapping) && mapping->type != SAND_NODE_MAPPING)
    {
      sand_problems_error (problems, mapping, _ ("“%s” takes keys and values."),
                           sand_kind_get_name (sand_get_kind (entity)));
      return;
    }

  for (guint i = 0; i < sand_node_get_length (mapping); i++)
    {
      SandNode *key = sand_node_get_key (mapping, i);
      const SandProperty *property = sand_find_property (entity, sand_key_named (key->text));
      g_autofree char *word = property == NULL ? sand_word_normalize (key->text) : NULL;

      if (word != NULL)
        property = sand_find_property (entity, sand_key_named (word));
      if (sand_words_include (skip, word != NULL ? word : key->text)
          || (skip_parts && property != NULL && property->link != NULL))
        continue;

      sand_piece_reader_read_value (step, entity, key, sand_node_get_item (mapping, i), problems);
    }
}

void
sand_piece_reader_read_values (SandStep *step,
                               SandEntity *entity,
                               SandNode *mapping,
                               const char *skip,
                               SandProblems *problems)
{
  g_return_if_fail (SAND_IS_STEP (step));

  store_all (step, entity, mapping, skip, FALSE, problems);
}

void
sand_piece_reader_check (SandEntity *entity, SandNode *mapping, SandProblems *problems)
{
  g_return_if_fail (SAND_IS_ENTITY (entity));

  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; sand_entity_find_missing (entity) != NULL && slot < sand_kind_get_n_properties (kind);
       slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (property->flags & SAND_REQUIRED && !sand_has (entity, sand_key_named (property->name))
          && sand_node_lookup (mapping, property->name) == NULL)
        sand_problems_error (problems, mapping, _ ("%s needs “%s”."), sand_get_name (entity), property->name);
    }
}

const SandKind *
sand_piece_reader_read_kind (SandGame *game, SandNode *name, SandProblems *problems)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);
  g_return_val_if_fail (name != NULL, NULL);

  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));
  const SandKind *kind = sand_schema_lookup_kind (sand_game_get_schema (game), name->text);
  g_autoptr (GPtrArray) names = NULL;

  if (kind != NULL)
    return kind;

  names = g_ptr_array_new ();
  for (guint i = 0; i < kinds->len; i++)
    g_ptr_array_add (names, (gpointer) sand_kind_get_name (kinds->pdata[i]));
  sand_problems_unknown (
    problems, name, names,
    g_strdup_printf (_ ("This game has no kind of piece “%s”."), name->text != NULL ? name->text : "…"));
  return NULL;
}

SandEntity *
sand_game_find_setting (SandGame *game, const char *name)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  for (int scope = SAND_SCOPE_GAME; scope <= SAND_SCOPE_FIGURES; scope++)
    if (sand_kind_find_typed (sand_get_kind (sand_game_get_entity (game, scope)), name) >= 0)
      return sand_game_get_entity (game, scope);

  return sand_game_get_entity (game, strchr (name, '.') != NULL ? SAND_SCOPE_FIGURES : SAND_SCOPE_GAME);
}

static void
note_ids (Reader *reader, SandNode *node)
{
  const char *id = sand_node_lookup_text (node, "id");

  if (id != NULL)
    g_hash_table_add (reader->written_ids, (gpointer) id);
  for (guint i = 0; i < sand_node_get_length (node); i++)
    note_ids (reader, sand_node_get_item (node, i));
}

/* A piece whose id is missing or wrong gets one, so that the rest of it is still read. */
static char *
choose_id (Reader *reader, SandNode *node, const SandKind *kind)
{
  SandNode *written = sand_node_lookup (node, "id");
  g_autoptr (SandValue) value = sand_property_read (&id_property, written, NULL, reader->problems);
  guint number = sand_game_get_pieces_of_kind (reader->game, sand_kind_get_key (kind))->len;
  char *id = NULL;

  if (value != NULL && sand_game_lookup_piece (reader->game, written->text) == NULL)
    return g_strdup (written->text);
  if (value != NULL)
    sand_problems_error (reader->problems, written, _ ("Another piece already has the id “%s”."),
                         written->text);

  do
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", sand_kind_get_name (kind), ++number);
    }
  while (g_hash_table_contains (reader->written_ids, id)
         || sand_game_lookup_piece (reader->game, id) != NULL);

  return id;
}

static const SandKind *
choose_kind (Reader *reader, SandNode *node, const SandProperty *parts)
{
  SandNode *name = sand_node_lookup (node, "kind");

  if (node->type != SAND_NODE_MAPPING)
    sand_problems_error (reader->problems, node,
                         _ ("A piece takes keys and values, such as {id: first, kind: …}."));
  else if (parts != NULL && !sand_node_is_null (name)
           && (name->text == NULL || !sand_word_matches (name->text, parts->item->kinds[0]->base.name)))
    sand_problems_error (reader->problems, name, _ ("Everything in “%s” is of the kind “%s”."), parts->name,
                         parts->item->kinds[0]->base.name);
  else if (parts != NULL)
    return sand_schema_lookup_kind (sand_game_get_schema (reader->game), parts->item->kinds[0]->base.name);
  else if (sand_node_is_null (name))
    sand_problems_error (reader->problems, node, _ ("This piece needs a “kind”."));
  else
    return sand_piece_reader_read_kind (reader->game, name, reader->problems);

  return NULL;
}

/* It comes before the other values, since those of any piece may name this one by it. Its other faults are
 * reported with theirs. */
static void
read_number (Reader *reader, const Entry *entry)
{
  const SandKind *kind = sand_get_kind (entry->piece);
  const char *name = sand_kind_get_number_property (kind)->name;
  SandNode *written = sand_node_lookup (entry->node, name);
  g_autoptr (SandProblems) faults = written != NULL ? sand_problems_new (NULL) : NULL;
  SandPiece *other;

  if (written == NULL)
    return;

  sand_step_store (reader->step, SAND_ENTITY (entry->piece), sand_kind_find (kind, name),
                   sand_property_read (sand_kind_get_number_property (kind), written, NULL, faults));
  other = sand_piece_find_same_number (entry->piece);
  if (other != NULL)
    sand_problems_error (reader->problems, written, _ ("“%s” already has the number %d."),
                         sand_get_id (other), sand_piece_get_number (other));
}

static void
create_pieces (Reader *reader, SandNode *sequence, SandPiece *whole, const SandProperty *parts)
{
  if (!sand_node_is_null (sequence) && sequence->type != SAND_NODE_SEQUENCE)
    {
      sand_problems_error (reader->problems, sequence,
                           _ ("This must be a list of pieces, each starting with “-”."));
      return;
    }

  for (guint i = 0; i < sand_node_get_length (sequence); i++)
    {
      Entry entry = { NULL, sand_node_get_item (sequence, i), whole, parts != NULL ? parts->link : NULL };
      const SandKind *kind = choose_kind (reader, entry.node, parts);
      g_autofree char *id = kind != NULL ? choose_id (reader, entry.node, kind) : NULL;

      if (kind == NULL)
        continue;
      if (sand_game_get_n_pieces (reader->game) >= SAND_MAX_PIECES)
        {
          sand_problems_error (reader->problems, entry.node, _ ("The limit for one game is %d pieces."),
                               SAND_MAX_PIECES);
          return;
        }

      entry.piece = sand_step_add_piece (reader->step, reader->game, kind, id);
      g_array_append_val (reader->entries, entry);
      read_number (reader, &entry);

      for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
        {
          const SandProperty *property = sand_kind_get_property (kind, slot);

          if (property->link != NULL)
            create_pieces (reader, sand_node_lookup (entry.node, property->name), entry.piece, property);
        }
    }
}

static void
give_values (Reader *reader, const Entry *entry)
{
  SandEntity *entity = SAND_ENTITY (entry->piece);
  const SandKind *kind = sand_get_kind (entity);

  if (entry->whole != NULL)
    {
      sand_step_store (reader->step, entity, sand_kind_find_key (kind, entry->link),
                       sand_value_new_text (sand_get_id (entry->whole)));
      sand_step_store (reader->step, entity, sand_kind_find (kind, "side"),
                       sand_dup (entry->whole, KEY_SIDE));
    }

  store_all (reader->step, entity, entry->node, "id kind", TRUE, reader->problems);
  sand_piece_reader_check (entity, entry->node, reader->problems);
}

void
sand_piece_reader_read_pieces (SandStep *step,
                               SandGame *game,
                               SandNode *sequence,
                               GHashTable *places,
                               SandProblems *problems)
{
  g_return_if_fail (SAND_IS_STEP (step));

  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GHashTable) written_ids = g_hash_table_new (g_str_hash, g_str_equal);
  Reader reader = { step, game, problems, entries, written_ids };

  note_ids (&reader, sequence);
  create_pieces (&reader, sequence, NULL, NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      give_values (&reader, entry);
      if (places != NULL)
        g_hash_table_insert (places, entry->piece, entry->node);
    }
}
