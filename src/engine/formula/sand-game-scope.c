/* The names in a formula about a whole game.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-game-scope.h"

#include "sand-formula-private.h"

#define MOST_PIECES_SUGGESTED 200

struct _SandGameScope
{
  SandFormulaScope scope;
  SandGame *game;
  gboolean strict;
  struct Reading
  {
    SandFormulaContext context;
    GPtrArray *values; /* that words are borrowed from */
  } reading;
};

typedef struct
{
  SandScope scope;
  const char *id;
  const SandProperty *property;
} Name;

static SandEntity *
find_entity (SandGame *game, SandScope scope, const char *id)
{
  if (scope == SAND_SCOPE_PIECE)
    return (SandEntity *) sand_game_find_piece (game, id);

  return scope == SAND_SCOPE_SIDE ? (SandEntity *) sand_game_lookup_side (game, id) : (SandEntity *) game;
}

static const SandProperty *
find_property (const SandKind *kind, const char *name)
{
  int slot = sand_kind_find_typed (kind, name);

  return slot >= 0 ? sand_kind_get_property (kind, slot) : NULL;
}

static gboolean
is_compound (const SandProperty *property)
{
  return !sand_formula_take_type (&(SandFormula){}, property);
}

/* A point or a list reads as its text. Takes @value. */
static SandValue *
simplify (const SandProperty *property, SandValue *value)
{
  g_autoptr (SandValue) whole = value;
  g_autofree char *text = value != NULL && is_compound (property) ? sand_value_to_text (value) : NULL;

  return text != NULL ? sand_value_new_text (text) : g_steal_pointer (&whole);
}

static SandDatum
read_name (const SandFormula *self, SandFormulaContext *context)
{
  const Name *name = self->data;
  SandEntity *entity = find_entity (context->game, name->scope, name->id);
  const SandProperty *property =
    entity != NULL ? sand_find_property (entity, sand_key_named (name->property->name)) : NULL;
  SandValue *value =
    property != NULL ? simplify (property, sand_dup (entity, sand_key_named (property->name))) : NULL;

  if (value == NULL)
    return (SandDatum){ property != NULL && property->type == SAND_VALUE_BOOLEAN ? 0 : NAN, NULL };

  context->audience &= sand_get_property_audience (entity, property);
  g_ptr_array_add (((struct Reading *) context)->values, value);
  return sand_datum_from_value (value);
}

const SandProperty *
sand_game_scope_get_property (const SandFormula *name)
{
  return name->evaluate == read_name ? ((const Name *) name->data)->property : NULL;
}

SandEntity *
sand_game_scope_find_owner (const SandFormula *formula, SandGame *game)
{
  const Name *name = formula->data;

  return find_entity (game, name->scope, name->id);
}

/* For a piece that is yet to come, or gone, the value may be any kind's. */
static const SandProperty *
find_in_any_kind (SandFormulaParser *parser, const char *name)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (((SandGameScope *) parser->scope)->game));
  SandProperty *any = NULL;

  for (guint i = 0; i < kinds->len; i++)
    {
      const SandProperty *property = find_property (kinds->pdata[i], name);

      if (property != NULL && any == NULL)
        any = sand_formula_keep (parser, g_memdup2 (property, sizeof *property));
      else if (property != NULL && property->choices != NULL && any->choices != NULL)
        any->choices = sand_formula_join_choices (parser, any->choices, property->choices);
    }

  return any;
}

static gboolean
make_name (SandFormulaParser *parser, SandFormula *formula, SandScope scope, const char *id, const char *word)
{
  SandGameScope *self = (SandGameScope *) parser->scope;
  SandEntity *entity = find_entity (self->game, scope, id);
  Name name = { scope, sand_formula_keep (parser, g_strdup (id)), NULL };

  if (entity != NULL)
    name.property = find_property (sand_get_kind (entity), word);
  else if (scope == SAND_SCOPE_PIECE && !self->strict)
    name.property = find_in_any_kind (parser, word);
  if (name.property == NULL)
    return FALSE;

  if (!sand_formula_take_type (formula, name.property))
    formula->type = SAND_FORMULA_WORD;
  formula->evaluate = read_name;
  formula->data = sand_formula_keep (parser, g_memdup2 (&name, sizeof name));
  formula->label = _ (name.property->label);
  formula->reads.others = 1;
  return TRUE;
}

/* An id is as it was written, which the normalised @path may not be. */
static gboolean
bind (SandFormulaParser *parser, SandFormula *formula, const char *path)
{
  const char *dot = strrchr (path, '.'), *end = sand_formula_find_word_end (parser->at);
  g_autofree char *written = g_strndup (parser->at, end - parser->at),
                  *normal = sand_word_normalize (written);
  g_autofree char *id = NULL;

  if (dot == NULL)
    return make_name (parser, formula, SAND_SCOPE_GAME, NULL, path);

  if (!g_str_equal (normal, path))
    return FALSE;

  id = g_strndup (written, strrchr (written, '.') - written);
  return (g_str_equal (id, "game") && make_name (parser, formula, SAND_SCOPE_GAME, NULL, dot + 1))
         || make_name (parser, formula, SAND_SCOPE_SIDE, id, dot + 1)
         || make_name (parser, formula, SAND_SCOPE_PIECE, id, dot + 1);
}

static void
list_values (SandAnyEntity entity, const char *id, GPtrArray *names)
{
  const SandKind *kind = sand_get_kind (entity);

  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (!(property->flags & SAND_INTERNAL) && !is_compound (property))
        g_ptr_array_add (names, id != NULL ? g_strconcat (id, ".", property->name, NULL)
                                           : g_strdup (property->name));
    }
}

static void
list (SandFormulaScope *scope, GPtrArray *names)
{
  SandGame *game = ((SandGameScope *) scope)->game;

  list_values (game, NULL, names);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    list_values (sand_game_get_side (game, i), sand_get_id (sand_game_get_side (game, i)), names);
  for (guint i = 0; i < MIN (sand_game_get_n_pieces (game), MOST_PIECES_SUGGESTED); i++)
    list_values (sand_game_get_piece (game, i), sand_get_id (sand_game_get_piece (game, i)), names);
}

SandGameScope *
sand_game_scope_new (SandGame *game, GPtrArray *charts, gboolean strict, SandProblems *problems)
{
  g_return_val_if_fail (SAND_IS_GAME (game), NULL);

  SandGameScope *self = g_new0 (SandGameScope, 1);

  self->scope =
    (SandFormulaScope){ g_ptr_array_new_with_free_func (g_free),
                        problems,
                        bind,
                        list,
                        NULL,
                        charts,
                        N_ ("The game has no value “{name}”. A piece’s or a side’s starts with its id.") };
  self->game = game;
  self->strict = strict;
  self->reading.values = g_ptr_array_new_with_free_func ((GDestroyNotify) sand_value_unref);
  return self;
}

void
sand_game_scope_free (SandGameScope *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_unref (self->scope.memory);
  g_ptr_array_unref (self->reading.values);
  g_free (self);
}

SandFormulaScope *
sand_game_scope_get_scope (SandGameScope *self)
{
  return &self->scope;
}

SandFormulaContext *
sand_game_scope_begin (SandGameScope *self)
{
  g_ptr_array_set_size (self->reading.values, 0);
  self->reading.context = (SandFormulaContext){ self->game, .audience = SAND_EVERYONE };

  return &self->reading.context;
}

static SandFormula *
add_test (SandFormulaParser *parser,
          SandFormula *others,
          SandFormula *name,
          SandOperator sign,
          const SandValue *value)
{
  SandFormula *constant, *test;

  if (value == NULL)
    return others;

  constant = sand_formula_begin (parser);
  constant->type = name->type;
  constant->constant = sand_datum_from_value (value);
  constant->constant.word = sand_formula_keep (parser, g_strdup (constant->constant.word));
  test = sand_formula_operate (parser, sign, name, constant);
  return others != NULL ? sand_formula_operate (parser, SAND_OPERATOR_AND, others, test) : test;
}

SandFormula *
sand_game_scope_watch (SandGameScope *self,
                       SandScope scope,
                       const char *id,
                       const char *word,
                       const char *is,
                       const SandValue *least,
                       const SandValue *most)
{
  SandFormulaParser parser = { &self->scope, &(SandNode){}, "", .at = "" };
  SandFormula *name = sand_formula_begin (&parser), *whole = NULL;
  g_autoptr (SandValue) wanted = NULL;

  if (word == NULL || !make_name (&parser, name, scope, id, word)
      || (is != NULL && !sand_property_parse (sand_game_scope_get_property (name), is, NULL, &wanted, NULL)))
    return sand_formula_begin (&parser);

  wanted = simplify (sand_game_scope_get_property (name), wanted);
  whole = add_test (&parser, whole, name, SAND_OPERATOR_EQUAL, wanted);
  whole = add_test (&parser, whole, name, SAND_OPERATOR_AT_LEAST, least);
  whole = add_test (&parser, whole, name, SAND_OPERATOR_AT_MOST, most);
  return whole != NULL && !parser.faulty ? whole : sand_formula_begin (&parser);
}
