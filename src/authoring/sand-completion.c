/* What can be typed at a place in a scenario. Half-typed text is seldom YAML, so this skims it instead of
 * parsing it.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-completion-private.h"
#include "sand-registry.h"
#include "sand-yaml.h"

#define FLOW (-1)

const SandProperty sand_section_properties[] = {
  { "sandtable", NULL, N_ ("The version of the format, which is 1."), .type = SAND_VALUE_INTEGER, .min = 1 },
  { "rules", NULL, N_ ("The game that the scenario is for."), .type = SAND_VALUE_ID, .flags = SAND_REQUIRED },
  { "house-rules", NULL, N_ ("Switches for the game’s optional rules."), .type = SAND_VALUE_TREE },
  { "tables", NULL, N_ ("Figures that replace the game’s usual ones."), .type = SAND_VALUE_TREE },
  { "game", NULL, N_ ("Starting values of the game’s own properties."), .type = SAND_VALUE_TREE },
  { "sides", NULL, N_ ("A list of the sides, each with an id."), .type = SAND_VALUE_TREE,
    .flags = SAND_REQUIRED },
  { "map", NULL, N_ ("The table or grid, and its terrain."), .type = SAND_VALUE_TREE },
  { "pieces", NULL, N_ ("A list of the pieces, each with a kind."), .type = SAND_VALUE_TREE },
  { "imports", NULL, N_ ("What each spreadsheet gave, so that importing it again updates its pieces."),
    .type = SAND_VALUE_TREE },
  { 0 },
};

static const SandProperty id_key = { "id", NULL,
                                     N_ ("A word by which the rest of the scenario refers to it."),
                                     .type = SAND_VALUE_ID };
static const SandProperty kind_key = { "kind", NULL, N_ ("What sort of piece it is."),
                                       .type = SAND_VALUE_ID };

/* A mapping that is open at the cursor. Lists are passed over, since all their items take the same words. */
typedef struct
{
  int column; /* or FLOW */
  int brackets;
  char key[64], kind[64], id[64];
  guint n_items; /* that have begun under its key */
} Level;

typedef struct
{
  Level levels[SAND_MAX_DEPTH + 1];
  int depth;
  gboolean in_quotes;
} Place;

static Level *
get_top (Place *place)
{
  return &place->levels[place->depth];
}

static void
push (Place *place, int column)
{
  get_top (place)->n_items++;
  place->depth = MIN (place->depth + 1, SAND_MAX_DEPTH);
  *get_top (place) = (Level){ .column = column };
}

/* A line whose first word is at @column leaves what is deeper, and a dash also begins a new item. */
static void
begin_line (Place *place, int column, gboolean dashed)
{
  while (place->depth > 0 && get_top (place)->column > column - dashed)
    place->depth--;
  if (get_top (place)->column != column)
    push (place, column);
  get_top (place)->key[0] = '\0';
  get_top (place)->brackets = 0;
}

static const char *
skim_word (Place *place, const char *at, const char *end)
{
  Level *top = get_top (place);
  gboolean in_flow = top->column == FLOW || top->brackets > 0;
  gsize length = MAX (strcspn (at, *top->key == '\0' ? ":,{}[]\r\n" : in_flow ? ",{}[]\r\n" : "\r\n"), 1);
  g_autofree char *typed = g_strndup (at, MIN (length, sizeof top->key - 1)),
                  *word = sand_word_normalize (typed);

  if (*top->key == '\0' && at[length] == ':' && at + length < end)
    {
      g_strlcpy (top->key, word, sizeof top->key);
      top->n_items = 0;
    }
  else if (g_str_equal (top->key, "id"))
    g_strlcpy (top->id, word, sizeof top->id);
  else if (g_str_equal (top->key, "kind"))
    g_strlcpy (top->kind, word, sizeof top->kind);
  return at + length;
}

/* FALSE if @end is in a comment. */
static gboolean
skim_line (Place *place, const char *at, const char *end)
{
  while (at < end)
    {
      Level *top = get_top (place);

      if (*at == '#')
        return FALSE;
      if ((*at == '"' || *at == '\'') && (at = memchr (at + 1, *at, end - at - 1)) == NULL)
        return place->in_quotes = TRUE;
      if (*at == '{')
        push (place, FLOW);
      else if (*at == '}' && top->column == FLOW)
        place->depth--;
      else if (*at == '[' || *at == ']')
        top->brackets += *at == '[' ? 1 : -1;
      else if (*at == ',' && top->column == FLOW && top->brackets == 0)
        top->key[0] = '\0';
      else if (strchr (" \t\r,:\"'", *at) == NULL)
        at = skim_word (place, at, end) - 1;
      at++;
    }
  return TRUE;
}

/* FALSE if @cursor is in prose or a comment. */
static gboolean
skim (Place *place, const char *text, const char *cursor)
{
  int prose_under = G_MAXINT;

  for (const char *line = text;; line += strcspn (line, "\n") + 1)
    {
      const char *end = MIN (line + strcspn (line, "\n"), cursor),
                 *first = MIN (line + strspn (line, " -"), end), *colon = memchr (first, ':', end - first);
      gboolean blank = (first == end || *first == '\r' || *first == '#') && end < cursor, open = FALSE;

      if (!blank && (int) MIN (strspn (line, " "), (gsize) (end - line)) <= prose_under)
        {
          if (get_top (place)->column != FLOW && get_top (place)->brackets <= 0 && *first != '{')
            begin_line (place, (int) (first - line), memchr (line, '-', first - line) != NULL);
          else if (get_top (place)->column != FLOW && get_top (place)->brackets <= 0)
            while (place->depth > 0 && get_top (place)->column >= first - line)
              place->depth--;
          place->in_quotes = FALSE;
          open = skim_line (place, first, end);
          prose_under = colon != NULL && (g_str_has_prefix (colon, ": |") || g_str_has_prefix (colon, ": >"))
                          ? (int) (first - line)
                          : G_MAXINT;
        }
      if (end == cursor)
        return open;
    }
}

static void
add_table (GPtrArray *keys, const SandProperty *table)
{
  for (; table != NULL && table->name != NULL; table++)
    g_ptr_array_add (keys, (gpointer) table);
}

static const SandProperty *
find_key (GPtrArray *keys, const char *name)
{
  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (((SandProperty *) keys->pdata[i])->name, name))
      return keys->pdata[i];
  return NULL;
}

static void
add_kind (GPtrArray *keys, const SandKind *kind)
{
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (!(property->flags & SAND_INTERNAL)
          && (!sand_property_is_derived (property) || property->link != NULL)
          && find_key (keys, property->name) == NULL)
        g_ptr_array_add (keys, (gpointer) property);
    }
}

/* Until the kind is known, the keys of every kind. */
static void
add_piece (GPtrArray *keys, SandSchema *schema, const char *kind)
{
  GPtrArray *kinds = sand_schema_get_kinds (schema);

  g_ptr_array_add (keys, (gpointer) &id_key);
  g_ptr_array_add (keys, (gpointer) &kind_key);
  for (guint i = 0; i < kinds->len; i++)
    if (sand_schema_lookup_kind (schema, kind) == NULL
        || sand_schema_lookup_kind (schema, kind) == kinds->pdata[i])
      add_kind (keys, kinds->pdata[i]);
}

/* The keys of a mapping that stands under @key. */
static GPtrArray *
dup_keys_under (SandSchema *schema, const SandProperty *key, const char *kind)
{
  static const char *const sections[SAND_N_SCOPES] = { [SAND_SCOPE_SIDE] = "sides",
                                                       [SAND_SCOPE_GAME] = "game",
                                                       [SAND_SCOPE_HOUSE_RULES] = "house-rules",
                                                       [SAND_SCOPE_MAP] = "map" };
  GPtrArray *keys = g_ptr_array_new ();

  if (key == NULL)
    return keys;
  if (key->link != NULL
      || (key->type == SAND_VALUE_TREE && sand_words_include ("pieces bring set", key->name)))
    add_piece (keys, schema, key->link != NULL ? key->item->kinds[0]->base.name : kind);
  add_table (keys, key->item != NULL ? key->item->fields : key->fields);
  for (int scope = 0; key->type == SAND_VALUE_TREE && scope < SAND_N_SCOPES; scope++)
    if (g_strcmp0 (sections[scope], key->name) == 0)
      {
        if (scope == SAND_SCOPE_SIDE)
          g_ptr_array_add (keys, (gpointer) &id_key);
        add_kind (keys, sand_schema_get_scope_kind (schema, scope));
      }
  return keys;
}

static void
add_word (GArray *words, const char *word, const char *meaning, gboolean is_key)
{
  g_array_append_vals (words, &(SandWord){ word, meaning, is_key }, 1);
}

static const char *
translate (const char *text)
{
  return text != NULL ? _ (text) : NULL;
}

static void
add_choices (GArray *words, const SandChoice *choices, gboolean are_keys)
{
  for (; choices != NULL && choices->name != NULL; choices++)
    add_word (words, choices->name, translate (choices->label), are_keys);
}

static void
add_ids (GArray *words, SandGame *game, const SandProperty *property)
{
  const SandBoard *board = property->type == SAND_VALUE_ID ? sand_game_get_board (game) : NULL;
  gboolean sides = property->type == SAND_VALUE_SIDE || g_strcmp0 (property->name, "side") == 0;

  for (guint i = 0; sides && i < sand_game_get_n_sides (game); i++)
    add_word (words, sand_get_id (sand_game_get_side (game, i)), sand_get_name (sand_game_get_side (game, i)),
              FALSE);
  for (guint i = 0; !sides && i < sand_game_get_n_pieces (game); i++)
    if (property->kinds == NULL || sand_is_one_of (sand_game_get_piece (game, i), property->kinds))
      add_word (words, sand_get_id (sand_game_get_piece (game, i)),
                sand_get_name (sand_game_get_piece (game, i)), FALSE);
  for (guint i = 0; !sides && board != NULL && i < sand_board_get_n_terrain (board); i++)
    if (sand_board_get_terrain (board, i)->id != NULL)
      add_word (words, sand_board_get_terrain (board, i)->id, sand_board_get_terrain (board, i)->name, FALSE);
}

static void
add_groups (GArray *words, SandGame *game)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      SandSide *side = sand_piece_get_side (piece);
      const char *group = sand_get_text (piece, KEY_GROUP);

      if (group != NULL && g_hash_table_add (seen, (gpointer) group))
        add_word (words, group, side != NULL ? sand_get_name (side) : NULL, FALSE);
    }
}

static void
add_values (GArray *words, SandGame *game, const SandProperty *property)
{
  GPtrArray *kinds = sand_schema_get_kinds (sand_game_get_schema (game));

  if (property == &kind_key)
    for (guint i = 0; i < kinds->len; i++)
      add_word (words, sand_kind_get_name (kinds->pdata[i]),
                translate (sand_kind_get_info (kinds->pdata[i])->label), FALSE);
  else if (g_strcmp0 (property->name, "rules") == 0)
    for (const SandRulebook *const *book = sand_registry_get_books (); *book != NULL; book++)
      add_word (words, (*book)->name, _ ((*book)->title), FALSE);
  else if (g_strcmp0 (property->name, "groups") == 0 && property->item == &sand_text_item)
    add_groups (words, game);
  else if (property->type == SAND_VALUE_LIST && property->link == NULL)
    add_values (words, game, property->item);
  else if (property->type == SAND_VALUE_BOOLEAN)
    add_choices (words, (const SandChoice[]){ { "true", NULL }, { "false", NULL }, { 0 } }, FALSE);
  else if (property->type == SAND_VALUE_PIECE || property->type == SAND_VALUE_SIDE
           || (property->type == SAND_VALUE_ID && g_strcmp0 (property->name, "id") != 0))
    add_ids (words, game, property);
  else
    add_choices (words, property->choices, FALSE);
}

/* Under "tables" come a table's name, its row if it has rows, and then a column. */
static void
find_figures (SandSchema *schema, const Place *place, GPtrArray *keys, GArray *words)
{
  GPtrArray *tables = sand_schema_get_tables (schema);
  gboolean at_key = *place->levels[place->depth].key == '\0';

  for (guint i = 0; i < tables->len; i++)
    {
      const SandTable *table = tables->pdata[i];

      if (place->depth == 1 && at_key)
        add_word (words, table->name, translate (table->label), TRUE);
      else if (!g_str_equal (place->levels[1].key, table->name))
        continue;
      else if (place->depth == (table->rows != NULL ? 3 : 2))
        add_table (keys, table->columns);
      else if (place->depth == 2 && at_key)
        add_choices (words, table->rows, TRUE);
    }
}

/* A piece's kind may also follow the cursor, on its line. */
static void
look_ahead (Level *level, const char *cursor)
{
  const char *kind = g_strstr_len (cursor, (gssize) strcspn (cursor, "}\n"), "kind: ");

  if (kind != NULL)
    g_strlcpy (level->kind, kind + strlen ("kind: "),
               MIN (strcspn (kind + strlen ("kind: "), " ,}\r\n") + 1, sizeof level->kind));
}

/* The keys at the top of the text. */
static void
add_sections (GPtrArray *keys, SandParsedScenario *parsed)
{
  if (sand_parsed_scenario_is_rule_set (parsed))
    {
      add_table (keys, sand_registry_get_rule_language ()->fields);
      return;
    }

  add_kind (keys, sand_schema_get_scope_kind (sand_game_get_schema (sand_parsed_scenario_get_game (parsed)),
                                              SAND_SCOPE_SCENARIO));
  add_table (keys, sand_section_properties);
  if (sand_parsed_scenario_get_rule_set (parsed) != NULL)
    g_ptr_array_add (keys, (gpointer) sand_registry_get_rule_language ());
}

/* The names come from the text as it stands if that is YAML, so that a step can be used as soon as it is
 * written. */
static gboolean
add_rule_words (GArray *words,
                SandParsedScenario *parsed,
                const char *text,
                const Place *place,
                const SandProperty *key)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  int top = !sand_parsed_scenario_is_rule_set (parsed);
  g_autoptr (SandNode) root = NULL;
  SandRulePlace where = { .action = "" };

  if (top > 0 && (place->depth == 0 || !g_str_equal (place->levels[0].key, "rule-set")))
    return FALSE;

  root = sand_yaml_parse (text, problems);
  where.rule_set = top > 0 ? sand_node_lookup (root, "rule-set") : root;
  if (where.rule_set == NULL)
    where.rule_set = sand_parsed_scenario_get_rule_set (parsed);
  if (place->depth > top && sand_words_include ("actions tests tables decks", place->levels[top].key))
    {
      const Level *action = &place->levels[top + 1];

      where.action = action->id;
      /* A step's results and effects can use the step itself. */
      if (g_str_equal (action->key, "steps") && place->depth > top + 1)
        where.n_steps =
          action->n_items - (place->depth == top + 2 || g_str_equal (action[1].key, "modifiers"));
    }
  return where.rule_set != NULL && sand_completion_add_rule_words (words, &where, key);
}

GArray *
sand_completion_suggest (SandParsedScenario *parsed, const char *text, gsize offset)
{
  SandGame *game = sand_parsed_scenario_get_game (parsed);
  SandSchema *schema = sand_game_get_schema (game);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (SandWord));
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  const SandProperty *property;
  Place place = { 0 };
  gboolean in_tables;

  if (!skim (&place, text, text + offset))
    return words;
  look_ahead (get_top (&place), text + offset);
  in_tables = place.depth > 0 && g_str_equal (place.levels[0].key, "tables")
              && !sand_parsed_scenario_is_rule_set (parsed);
  if (in_tables)
    find_figures (schema, &place, keys, words);
  else
    add_sections (keys, parsed);

  for (int i = 0; i < place.depth && !in_tables; i++)
    {
      g_autoptr (GPtrArray) outer = keys;

      keys = dup_keys_under (schema, find_key (outer, place.levels[i].key), place.levels[i + 1].kind);
    }
  property = find_key (keys, get_top (&place)->key);
  if (place.in_quotes && (property == NULL || !(property->flags & SAND_FORMULA)))
    return g_array_set_size (words, 0);

  if (property != NULL && !add_rule_words (words, parsed, text, &place, property))
    add_values (words, game, property);
  for (guint i = 0; *get_top (&place)->key == '\0' && i < keys->len; i++)
    {
      const SandProperty *key = keys->pdata[i];

      add_word (words, key->name, translate (key->blurb != NULL ? key->blurb : key->label), TRUE);
    }
  return words;
}
