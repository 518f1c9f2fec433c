/* Reading a scenario.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-scenario.h"

#include "custom/sand-custom.h"
#include "sand-files.h"
#include "sand-formula-parser.h"
#include "sand-location.h"
#include "sand-piece-pictures.h"
#include "sand-piece-reader.h"
#include "sand-registry.h"
#include "sand-rules-setup.h"
#include "sand-scenario-picture.h"
#include "sand-shipped-rule-sets.h"
#include "sand-yaml.h"

/* The top-level keys that are not properties of the scenario itself. */
#define SECTIONS "sandtable rules house-rules tables game sides map pieces imports picture-data"

struct _SandScenario
{
  char *file;
  char *text;
  char *rule_set; /* text to use in place of the file that "rule-set" names */
  char *picture;
  char *path;           /* of the file that it was loaded from, or NULL */
  const char *encoding; /* interned */
  gboolean plays_examples;
  SandSeverity severity; /* of an example that fails */
};

typedef struct
{
  SandGame *game;
  SandStep *step; /* only because reading records changes; it is never kept */
  GHashTable *places;
  SandProblems *problems;
} Reader;

SandScenario *
sand_scenario_new (const char *file, const char *text)
{
  SandScenario *self = g_new0 (SandScenario, 1);

  self->file = g_strdup (file);
  self->text = g_strdup (text);
  self->picture = sand_picture_detach (self->text);
  return self;
}

static char *
suggest_name (const char *name, GStrv shipped)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; shipped[i] != NULL; i++)
    g_ptr_array_add (names, shipped[i]);
  return sand_word_suggest (name, names);
}

static void
report_no_such_scenario (const char *name, GError **error)
{
  g_auto (GStrv) shipped = sand_scenario_list_shipped ();
  g_autofree char *suggestion = suggest_name (name, shipped);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no file or shipped scenario called “%s”. %s"), name, suggestion);
}

SandScenario *
sand_scenario_load (const char *source, const char *encoding, GError **error)
{
  g_autofree char *name = sand_file_dup_display_name (source);
  g_autofree char *shipped = g_strconcat ("scenarios/", name, SAND_SCENARIO_SUFFIX, NULL);
  gboolean is_name = strpbrk (source, "/.") == NULL && !g_file_test (source, G_FILE_TEST_IS_REGULAR);
  g_autofree char *text = is_name ? sand_text_load_shipped (shipped)
                                  : sand_text_load (source, SAND_MAX_SCENARIO_FILE, encoding, error);
  g_autoptr (SandScenario) self = text != NULL ? sand_scenario_new (source, text) : NULL;

  if (text == NULL && is_name)
    report_no_such_scenario (name, error);

  if (self != NULL && strlen (self->text) > SAND_MAX_TEXT)
    {
      g_set_error (error, SAND_ERROR, SAND_ERROR_LIMIT,
                   _ ("%s is too large: the limit for a scenario’s text is 16 MiB."), name);
      return NULL;
    }
  if (self != NULL && !is_name)
    self->path = g_canonicalize_filename (source, NULL);
  if (self != NULL)
    sand_scenario_set_encoding (self, encoding);

  return g_steal_pointer (&self);
}

void
sand_scenario_set_encoding (SandScenario *self, const char *encoding)
{
  self->encoding = g_intern_string (encoding);
}

const char *
sand_scenario_get_encoding (const SandScenario *self)
{
  return self->encoding;
}

gboolean
sand_scenario_save (const char *path, const char *text, const char *picture, GError **error)
{
  g_autofree char *whole = sand_picture_attach (text, picture);

  return sand_text_save (path, whole, error);
}

const char *
sand_scenario_get_picture (const SandScenario *self)
{
  return self->picture;
}

const char *
sand_scenario_get_path (const SandScenario *self)
{
  return self->path;
}

void
sand_scenario_free (SandScenario *self)
{
  g_free (self->file);
  g_free (self->text);
  g_free (self->rule_set);
  g_free (self->picture);
  g_free (self->path);
  g_free (self);
}

const char *
sand_scenario_get_file (const SandScenario *self)
{
  return self->file;
}

const char *
sand_scenario_get_text (const SandScenario *self)
{
  return self->text;
}

GStrv
sand_scenario_list_shipped (void)
{
  return sand_list_shipped ("scenarios");
}

char *
sand_scenario_dup_template (const char *rules)
{
  g_autofree char *name = g_strconcat ("templates/", rules, SAND_SCENARIO_SUFFIX, NULL);

  return sand_text_load_shipped (name);
}

guint64
sand_seed_new (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static void
read_entity (Reader *reader, SandAnyEntity entity, SandNode *node, const char *skip)
{
  sand_piece_reader_read_values (reader->step, entity.base, node, skip, reader->problems);
  if (node != NULL)
    g_hash_table_insert (reader->places, entity.base, node);
}

static SandSide *
add_side (Reader *reader, SandNode *node)
{
  static const SandProperty id_property = { "id", .type = SAND_VALUE_ID };
  SandNode *written = sand_node_lookup (node, "id");
  g_autoptr (SandValue) id = sand_property_read (&id_property, written, NULL, reader->problems);

  if (sand_node_is_null (written))
    sand_problems_error (reader->problems, node,
                         _ ("A side needs an id, as in {id: empire, name: Field Force}."));
  else if (id == NULL)
    return NULL;
  else if (sand_game_lookup_side (reader->game, written->text) != NULL)
    sand_problems_error (reader->problems, written, _ ("Another side already has the id “%s”."),
                         written->text);
  else if (sand_game_get_n_sides (reader->game) == SAND_MAX_SIDES)
    sand_problems_error (reader->problems, node, _ ("The limit for one game is %d sides."), SAND_MAX_SIDES);
  else
    return sand_game_add_side (reader->game, written->text);

  return NULL;
}

static void
add_sides (Reader *reader, SandNode *root)
{
  SandNode *sides = sand_node_lookup (root, "sides");

  if (sand_node_get_length (sides) == 0 || sides->type != SAND_NODE_SEQUENCE)
    {
      sand_problems_error (reader->problems, sides != NULL ? sides : root,
                           _ ("A scenario needs “sides”: a list with at least one."));
      return;
    }

  for (guint i = 0; i < sand_node_get_length (sides); i++)
    {
      SandSide *side = add_side (reader, sand_node_get_item (sides, i));

      if (side != NULL)
        g_hash_table_insert (reader->places, side, sand_node_get_item (sides, i));
    }
}

static void
check_terrain (Reader *reader, SandNode *node, GHashTable *ids)
{
  const char *word = sand_node_lookup_text (node, "kind");
  int kind = sand_schema_find_terrain_kind (sand_game_get_schema (reader->game), word);
  gboolean line = kind >= 0 && sand_terrain_kind_is_line (kind);
  SandNode *points = sand_node_lookup (node, line ? "path" : "area"),
           *unused = sand_node_lookup (node, line ? "area" : "path"), *cell = sand_node_lookup (node, "cell");
  const char *id = sand_node_lookup_text (node, "id");

  if (!sand_node_is_null (cell)
      && (line || points != NULL || unused != NULL || !sand_units_are_squares (reader->game)))
    sand_problems_error (reader->problems, cell,
                         _ ("“cell” stands in place of an “area”, on a map of hexes or squares."));
  else if (kind >= 0 && sand_node_is_null (cell)
           && (unused != NULL || sand_node_get_length (points) < (line ? 2 : 3)))
    sand_problems_error (reader->problems, unused != NULL ? unused : node,
                         line ? _ ("“%s” is a line: it takes a “path” of two points or more.")
                              : _ ("“%s” is an area: it takes an “area” of three points or more."),
                         word);

  if (id != NULL && !g_hash_table_add (ids, (gpointer) id))
    sand_problems_error (reader->problems, sand_node_lookup (node, "id"),
                         _ ("Other terrain already has the id “%s”."), id);
}

/* The rows of a block of text start on the line after its "|". */
static void
check_cells (Reader *reader, SandNode *node)
{
  const SandBoard *board = sand_game_get_board (reader->game);
  g_autofree char *letters = sand_legend_dup_letters (sand_board_get_legend (board));
  g_auto (GStrv) rows = g_strsplit (node->text, "\n", SAND_MAX_GRID + 1);

  for (guint y = 0; rows[y] != NULL; y++)
    {
      const char *stray = rows[y] + strspn (g_strchomp (rows[y]), letters);

      if (strlen (rows[y]) > (y < SAND_MAX_GRID ? SAND_MAX_GRID : 0))
        {
          sand_problems_error (reader->problems, node,
                               _ ("The limit for a grid is %d squares or hexes each way."), SAND_MAX_GRID);
          return;
        }
      if (*stray != '\0')
        sand_problems_add (reader->problems, SAND_SEVERITY_ERROR, node->line + 1 + y, 1,
                           g_strdup_printf (sand_board_has_hexes (board)
                                              ? _ ("Hex %d,%u is “%.*s”. A hex can be any of: %s")
                                              : _ ("Square %d,%u is “%.*s”. A square can be any of: %s"),
                                            (int) (stray - rows[y]), y,
                                            (int) (g_utf8_next_char (stray) - stray), stray, letters));
    }
}

static void
check_grid (Reader *reader, SandEntity *map, SandNode *node)
{
  const char *first = sand_get_text (map, KEY_NUMBERED_FROM);
  SandPoint size = sand_get_point (map, KEY_SIZE);

  if (sand_has (map, KEY_SQUARES) && sand_has (map, KEY_HEXES))
    sand_problems_error (reader->problems, sand_node_lookup (node, "hexes"),
                         _ ("A map has “squares” or “hexes”, but not both."));
  else if (sand_has (map, KEY_SQUARES) || sand_has (map, KEY_HEXES))
    check_cells (reader, sand_node_lookup (node, sand_has (map, KEY_HEXES) ? "hexes" : "squares"));

  if (sand_has (map, KEY_HEXES) && MAX (size.x, size.y) > SAND_MAX_GRID)
    sand_problems_error (reader->problems, sand_node_lookup (node, "size"),
                         _ ("The limit for a grid is %d squares or hexes each way."), SAND_MAX_GRID);
  if (first != NULL && !sand_is_cell_reference (first))
    sand_problems_error (reader->problems, sand_node_lookup (node, "numbered-from"),
                         _ ("“%s” is not a reference. Write one like A1 or 0101."), first);
}

static void
read_map (Reader *reader, SandNode *node)
{
  SandEntity *map = sand_game_get_entity (reader->game, SAND_SCOPE_MAP);
  SandNode *terrain = sand_node_lookup (node, "terrain");
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  SandPoint size;

  /* Terrain may name cells, so the grid must be there first. */
  read_entity (reader, map, node, "terrain");
  for (guint i = 0; terrain != NULL && i < sand_node_get_length (node); i++)
    if (sand_node_get_item (node, i) == terrain)
      sand_piece_reader_read_value (reader->step, map, sand_node_get_key (node, i), terrain,
                                    reader->problems);

  check_grid (reader, map, node);

  size = sand_get_point (map, KEY_SIZE);
  if (sand_has (map, KEY_SIZE) && (MIN (size.x, size.y) < 1 || MAX (size.x, size.y) > SAND_MAX_TABLE))
    sand_problems_error (reader->problems, sand_node_lookup (node, "size"),
                         _ ("A map must be from 1 to %d inches each way."), SAND_MAX_TABLE);

  if (terrain != NULL && terrain->type == SAND_NODE_MAPPING)
    check_terrain (reader, terrain, ids);
  else
    for (guint i = 0; i < sand_node_get_length (terrain); i++)
      check_terrain (reader, sand_node_get_item (terrain, i), ids);
}

static void
read_description (Reader *reader, SandNode *root)
{
  SandEntity *scenario = sand_game_get_entity (reader->game, SAND_SCOPE_SCENARIO);
  g_autoptr (GPtrArray) names = sand_kind_dup_names (sand_get_kind (scenario));
  g_auto (GStrv) sections = g_strsplit (SECTIONS, " ", -1);

  for (guint i = 0; sections[i] != NULL; i++)
    g_ptr_array_add (names, sections[i]);

  for (guint i = 0; i < sand_node_get_length (root); i++)
    {
      SandNode *key = sand_node_get_key (root, i);
      g_autofree char *word = sand_word_normalize (key->text);

      if (sand_find_property (scenario, sand_key_named (word)) != NULL)
        sand_piece_reader_read_value (reader->step, scenario, key, sand_node_get_item (root, i),
                                      reader->problems);
      else if (!sand_words_include (SECTIONS, word))
        sand_problems_unknown (reader->problems, key, names,
                               g_strdup_printf (_ ("A scenario has no key “%s”."), key->text));
    }

  sand_piece_reader_check (scenario, root, reader->problems);
  g_hash_table_insert (reader->places, scenario, root);
}

static void
read_scenario (Reader *reader, SandNode *root)
{
  SandGame *game = reader->game;

  add_sides (reader, root);
  sand_setup_figures (game, sand_node_lookup (root, "tables"), reader->problems);
  read_entity (reader, sand_game_get_entity (game, SAND_SCOPE_HOUSE_RULES),
               sand_node_lookup (root, "house-rules"), "");
  read_map (reader, sand_node_lookup (root, "map"));
  sand_piece_reader_read_pieces (reader->step, game, sand_node_lookup (root, "pieces"), reader->places,
                                 reader->problems);

  /* These may name pieces. */
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);

      read_entity (reader, side, g_hash_table_lookup (reader->places, side), "id");
      sand_piece_reader_check (SAND_ENTITY (side), g_hash_table_lookup (reader->places, side),
                               reader->problems);
    }
  read_entity (reader, game, sand_node_lookup (root, "game"), "");
  read_description (reader, root);
}

void
sand_scenario_supply_rule_set (SandScenario *self, const char *text)
{
  g_free (self->rule_set);
  self->rule_set = g_strdup (text);
}

static void
report_no_such_rule_set (const char *name, GError **error)
{
  g_auto (GStrv) shipped = sand_list_shipped_rule_sets ();
  g_autofree char *suggestion = suggest_name (name, shipped);

  if (strpbrk (name, "/.") != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no rule set “%s” beside this scenario."), name);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no rule set “%s” beside this scenario, or shipped with Sandtable. %s"), name,
                 suggestion);
}

static char *
load_rule_set (const SandScenario *self, const char *name, GError **error)
{
  g_autofree char *path = NULL;
  char *shipped;

  if (self->rule_set != NULL)
    return g_strdup (self->rule_set);
  /* Text that is in no file, such as that within a saved game, may not name one to read. */
  if (self->file != NULL && *self->file != '\0'
      && (path = sand_file_dup_neighbour (self->file, name)) != NULL)
    return sand_text_load (path, SAND_MAX_TEXT, self->encoding, error);

  shipped = sand_shipped_rule_set_dup_text (name);
  if (shipped == NULL)
    report_no_such_rule_set (name, error);

  return shipped;
}

/* The name of the file that holds the rule set, if the rules take one and it is not written out. */
static SandNode *
find_rule_set_name (SandNode *root)
{
  const SandRulebook *book = sand_registry_lookup (sand_node_lookup_text (root, "rules"));
  SandNode *name = sand_node_lookup (root, "rule-set");

  return book != NULL && book->read_rule_set != NULL && !sand_node_is_null (name) && name->text != NULL
           ? name
           : NULL;
}

/* Gives the name of the rule set's file if that cannot be read, and sets @error to why. */
static char *
try_rule_set (const SandScenario *self, GError **error)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = sand_yaml_parse (self->text, problems);
  SandNode *own = find_rule_set_name (root);
  SandNode *name = own != NULL ? own : sand_node_lookup (sand_node_lookup (root, "battles"), "rule-set");
  g_autofree char *text = NULL;

  if (sand_node_is_null (name) || name->text == NULL)
    return NULL;

  text = load_rule_set (self, name->text, error);
  return text == NULL ? g_strdup (name->text) : NULL;
}

char *
sand_scenario_dup_missing_rule_set (const SandScenario *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = try_rule_set (self, &error);

  return name != NULL && error->domain == G_IO_ERROR ? g_steal_pointer (&name) : NULL;
}

char *
sand_scenario_dup_unreached_picture (const SandScenario *self)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) root = NULL;
  g_autofree char *path = NULL;
  const char *name;

  if (self->path == NULL || self->picture != NULL || !sand_path_is_in_portal (self->path))
    return NULL;

  root = sand_yaml_parse (self->text, problems);
  name = sand_node_lookup_text (sand_node_lookup (sand_node_lookup (root, "map"), "picture"), "file");
  if (name == NULL || sand_node_lookup (root, "picture-data") != NULL
      || !sand_picture_is_named_within (self->path, name))
    return NULL;

  path = sand_file_dup_neighbour (self->path, name);
  return path == NULL ? g_strdup (name) : NULL;
}

gboolean
sand_scenario_check_encoding (const SandScenario *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = try_rule_set (self, &cause);

  if (name == NULL || cause->domain != SAND_ENCODING_ERROR)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

void
sand_scenario_play_examples (SandScenario *self, SandSeverity severity)
{
  self->plays_examples = TRUE;
  self->severity = severity;
}

static SandGame *
set_up_rules (const SandScenario *self,
              SandNode *root,
              SandNode *rule_set,
              guint64 seed,
              SandProblems *problems)
{
  SandGame *game = sand_setup_game (sand_node_lookup (root, "rules"), rule_set, seed, problems);

  if (game != NULL && self->plays_examples)
    sand_rule_set_play_examples (game, self->severity, problems);

  return game;
}

/* Puts the rule set in the place of its file's name, so that the game embeds it. Its faults are reported at
 * that name, each with its own file, line and column. */
static SandGame *
set_up_from_file (const SandScenario *self,
                  SandNode *root,
                  SandNode *name,
                  guint64 seed,
                  SandProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = load_rule_set (self, name->text, &error);
  g_autoptr (SandProblems) faults = sand_problems_new (name->text);
  g_autoptr (SandNode) rule_set = text != NULL ? sand_yaml_parse (text, faults) : NULL;
  SandGame *game = NULL;
  guint index;

  if (text == NULL)
    sand_problems_error (problems, name, "%s", error->message);
  else if (rule_set != NULL && sand_node_is_null (rule_set))
    sand_problems_error (problems, name, _ ("The rule set “%s” is empty."), name->text);
  else if (rule_set != NULL)
    game = set_up_rules (self, root, rule_set, seed, faults);

  for (guint i = 0; i < sand_problems_get_length (faults); i++)
    {
      const SandProblem *fault = sand_problems_get (faults, i);

      sand_problems_add (
        problems, fault->severity, name->line, name->column,
        g_strdup_printf ("%s:%u:%u: %s", name->text, fault->line, fault->column, fault->message));
    }
  if (game != NULL && g_ptr_array_find (root->children, name, &index))
    {
      root->children->pdata[index] = g_steal_pointer (&rule_set);
      sand_node_unref (name);
    }

  return game;
}

/* A campaign keeps its own copy of a club's rules for its battles, since a saved game reads no other file. */
static void
embed_battle_rules (const SandScenario *self, SandNode *battles, SandProblems *problems)
{
  SandNode *name = sand_node_lookup (battles, "rule-set");
  g_autofree char *shipped = NULL;
  g_autoptr (SandGame) trial = NULL;

  if (sand_node_is_null (name))
    return;

  if (sand_node_lookup (battles, "rules") == NULL)
    sand_node_insert (battles, "rules", sand_node_new_text (sand_registry_get_custom_book ()->name));
  shipped = name->text != NULL ? sand_shipped_rule_set_dup_text (name->text) : NULL;
  if (shipped == NULL)
    trial = name->text != NULL ? set_up_from_file (self, battles, name, 0, problems)
                               : set_up_rules (self, battles, name, 0, problems);
}

static SandGame *
set_up (const SandScenario *self, SandNode *root, guint64 seed, SandProblems *problems)
{
  if (root->type != SAND_NODE_MAPPING)
    sand_problems_error (problems, root,
                         _ ("This is not a scenario. One starts with “title”, “rules” and “sides”."));
  else if (!sand_setup_check_format (sand_node_lookup (root, "sandtable"), SAND_SCENARIO_FORMAT, problems))
    return NULL;
  else if (sand_node_is_null (sand_node_lookup (root, "rules")))
    sand_problems_error (problems, root, _ ("A scenario needs “rules”, to say which game it is for."));
  else if (find_rule_set_name (root) != NULL)
    return set_up_from_file (self, root, find_rule_set_name (root), seed, problems);
  else
    return set_up_rules (self, root, sand_node_lookup (root, "rule-set"), seed, problems);

  return NULL;
}

/* The game as it is written, before its rules have filled anything in. */
static SandGame *
read_unstarted (const SandScenario *self,
                SandNode *root,
                guint64 seed,
                GHashTable *places,
                SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);
  g_autoptr (SandGame) game = set_up (self, root, seed, problems);
  g_autoptr (SandStep) step = sand_step_new (NULL);

  if (game == NULL)
    return NULL;

  embed_battle_rules (self, sand_node_lookup (root, "battles"), problems);
  sand_formula_report_unquoted (sand_node_lookup (root, "events"), problems);
  read_scenario (&(Reader){ game, step, places, problems }, root);
  return sand_problems_count_errors (problems) == n_errors ? g_steal_pointer (&game) : NULL;
}

SandGame *
sand_scenario_read (const SandScenario *self,
                    SandNode *root,
                    guint64 seed,
                    GHashTable *places,
                    SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);
  g_autoptr (SandGame) game = read_unstarted (self, root, seed, places, problems);

  if (game != NULL)
    {
      sand_piece_pictures_check (game, root, places, problems);
      sand_game_start (game, places, problems);
    }

  return sand_problems_count_errors (problems) == n_errors ? g_steal_pointer (&game) : NULL;
}

SandGame *
sand_scenario_start (const SandScenario *self, guint64 seed, SandProblems *problems)
{
  guint n_errors = sand_problems_count_errors (problems);
  g_autoptr (SandNode) root = sand_yaml_parse (self->text, problems);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (SandGame) game = root != NULL ? sand_scenario_read (self, root, seed, places, problems) : NULL;

  if (game != NULL)
    sand_picture_embed (game, root, self->picture, self->path, problems);

  return sand_problems_count_errors (problems) == n_errors ? g_steal_pointer (&game) : NULL;
}

SandGame *
sand_scenario_start_unrolled (const SandScenario *self, SandProblems *problems)
{
  g_autoptr (SandGame) sample = sand_scenario_start (self, 0, problems);
  g_autoptr (SandProblems) repeated = sand_problems_new (NULL);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (SandNode) root = NULL;
  SandGame *game;

  if (sample == NULL || sand_get_int (sample, KEY_ROLL_COUNT) == 0)
    return g_steal_pointer (&sample);

  root = sand_yaml_parse (self->text, repeated);
  game = read_unstarted (self, root, 0, places, repeated);
  if (game == NULL)
    return NULL;

  sand_game_start_unrolled (game);
  sand_picture_embed (game, root, self->picture, self->path, repeated);
  return game;
}
