/* Reading a scenario for an editor.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-parsed-scenario.h"

#include "sand-lone-rule-set.h"
#include "sand-scenario.h"
#include "sand-yaml.h"

/* Whatever the rules draw at the start stays the same from one reading to the next. */
#define SEED 1

struct _SandParsedScenario
{
  char *file, *text;
  const char *encoding; /* interned */
  SandProblems *problems;
  SandNode *root;
  gboolean is_rule_set;
  char *rule_set_file;
  char *battle_rules_file;
  SandGame *game;
  GHashTable *paths;    /* by entity */
  GHashTable *entities; /* by path */
  GPtrArray *unplaced;
  SandArrivals *arrivals;
};

static void
note_paths (SandParsedScenario *self, GHashTable *entities, const SandNode *list, const char *path)
{
  for (guint i = 0; list != NULL && list->type == SAND_NODE_SEQUENCE && i < sand_node_get_length (list); i++)
    {
      const SandNode *item = sand_node_get_item (list, i);
      SandEntity *entity = g_hash_table_lookup (entities, item);
      char *item_path;

      if (entity == NULL)
        continue;
      item_path = g_strdup_printf ("%s/#%u", path, i);
      for (guint slot = 0; slot < sand_kind_get_n_properties (sand_get_kind (entity)); slot++)
        {
          const SandProperty *property = sand_kind_get_property (sand_get_kind (entity), slot);
          g_autofree char *parts =
            property->link != NULL ? g_strjoin ("/", item_path, property->name, NULL) : NULL;

          if (parts != NULL)
            note_paths (self, entities, sand_node_lookup (item, property->name), parts);
        }
      g_hash_table_insert (self->paths, entity, item_path);
      g_hash_table_insert (self->entities, item_path, entity);
    }
}

static void
invert (gpointer entity, gpointer node, gpointer entities)
{
  g_hash_table_insert (entities, node, entity);
}

gboolean
sand_piece_is_unplaced (SandPiece *piece)
{
  SandBox box;

  return !sand_piece_get_box (piece, &box) && !sand_has (piece, KEY_AREA)
         && sand_piece_get_carrier (piece) == NULL && sand_piece_get_whole (piece) == NULL;
}

static void
note_absent (SandParsedScenario *self)
{
  g_autoptr (SandView) view = sand_view_new_for_umpire (self->game);

  self->arrivals = sand_arrivals_new (view);
  for (guint i = 0; i < sand_game_get_n_pieces (self->game); i++)
    {
      SandPiece *piece = sand_game_get_piece (self->game, i);

      if (sand_piece_is_unplaced (piece) && g_hash_table_contains (self->paths, piece))
        g_ptr_array_add (self->unplaced, piece);
    }
}

static SandGame *
read_game (SandParsedScenario *self, const SandScenario *scenario, GHashTable *places)
{
  g_autoptr (SandNode) root = NULL;

  self->is_rule_set = sand_is_lone_rule_set (self->root);
  self->rule_set_file = g_strdup (sand_node_lookup_text (self->root, "rule-set"));
  self->battle_rules_file =
    g_strdup (sand_node_lookup_text (sand_node_lookup (self->root, "battles"), "rule-set"));
  root = self->is_rule_set ? sand_lone_rule_set_new_scenario (self->root) : sand_node_ref (self->root);
  return sand_scenario_read (scenario, root, SEED, places, self->problems);
}

SandParsedScenario *
sand_parsed_scenario_new (const char *file, const char *text, const char *encoding)
{
  SandParsedScenario *self = g_atomic_rc_box_new0 (SandParsedScenario);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) entities = g_hash_table_new (NULL, NULL);
  g_autoptr (SandScenario) scenario = sand_scenario_new (file != NULL ? file : "", "");

  sand_scenario_set_encoding (scenario, encoding);
  sand_scenario_play_examples (scenario, SAND_SEVERITY_WARNING);
  self->encoding = g_intern_string (encoding);
  self->file = g_strdup (file);
  self->text = g_strdup (text);
  self->problems = sand_problems_new (file);
  self->paths = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->entities = g_hash_table_new (g_str_hash, g_str_equal);
  self->unplaced = g_ptr_array_new ();
  self->root = sand_yaml_parse (text, self->problems);
  self->game = self->root != NULL ? read_game (self, scenario, places) : NULL;
  if (sand_problems_count_errors (self->problems) > 0)
    g_clear_object (&self->game);
  if (self->game == NULL)
    {
      g_clear_pointer (&self->root, sand_node_unref);
      return self;
    }

  g_hash_table_foreach (places, invert, entities);
  note_paths (self, entities, sand_node_lookup (self->root, "sides"), "sides");
  note_paths (self, entities, sand_node_lookup (self->root, "pieces"), "pieces");
  note_absent (self);
  return self;
}

SandParsedScenario *
sand_parsed_scenario_ref (SandParsedScenario *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandParsedScenario *self = data;

  g_clear_pointer (&self->arrivals, sand_arrivals_free);
  g_ptr_array_unref (self->unplaced);
  g_hash_table_unref (self->entities);
  g_hash_table_unref (self->paths);
  g_clear_object (&self->game);
  g_clear_pointer (&self->root, sand_node_unref);
  sand_problems_free (self->problems);
  g_free (self->rule_set_file);
  g_free (self->battle_rules_file);
  g_free (self->file);
  g_free (self->text);
}

void
sand_parsed_scenario_unref (SandParsedScenario *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
sand_parsed_scenario_get_file (SandParsedScenario *self)
{
  return self->file;
}

const char *
sand_parsed_scenario_get_encoding (SandParsedScenario *self)
{
  return self->encoding;
}

const char *
sand_parsed_scenario_get_text (SandParsedScenario *self)
{
  return self->text;
}

SandProblems *
sand_parsed_scenario_get_problems (SandParsedScenario *self)
{
  return self->problems;
}

SandGame *
sand_parsed_scenario_get_game (SandParsedScenario *self)
{
  return self->game;
}

gboolean
sand_parsed_scenario_is_rule_set (SandParsedScenario *self)
{
  return self->is_rule_set;
}

SandNode *
sand_parsed_scenario_get_rule_set (SandParsedScenario *self)
{
  SandNode *node = self->is_rule_set ? self->root : sand_node_lookup (self->root, "rule-set");

  return node != NULL && node->type == SAND_NODE_MAPPING ? node : NULL;
}

const char *
sand_parsed_scenario_get_rule_set_file (SandParsedScenario *self)
{
  return self->rule_set_file;
}

const char *
sand_parsed_scenario_get_named_rules (SandParsedScenario *self)
{
  return self->rule_set_file != NULL ? self->rule_set_file : self->battle_rules_file;
}

char *
sand_parsed_scenario_dup_rule_path (SandParsedScenario *self, const char *part)
{
  return g_build_path ("/", self->is_rule_set ? "" : "rule-set", part, NULL);
}

GPtrArray *
sand_parsed_scenario_get_unplaced (SandParsedScenario *self)
{
  return self->unplaced;
}

const SandArrivals *
sand_parsed_scenario_get_arrivals (SandParsedScenario *self)
{
  return self->arrivals;
}

char *
sand_parsed_scenario_dup_arrival_path (SandParsedScenario *self, SandPiece *arrival)
{
  const SandNode *events = sand_node_lookup (self->root, "events");

  for (guint i = 0; i < sand_node_get_length (events); i++)
    {
      const SandNode *brought = sand_node_lookup (sand_node_get_item (events, i), "bring");

      for (guint j = 0; j < sand_node_get_length (brought); j++)
        if (g_strcmp0 (sand_node_lookup_text (sand_node_get_item (brought, j), "id"), sand_get_id (arrival))
              == 0
            && sand_node_lookup (sand_node_get_item (brought, j), "at") != NULL)
          return g_strdup_printf ("events/#%u/bring/#%u", i, j);
    }
  return NULL;
}

const char *
sand_parsed_scenario_get_path (SandParsedScenario *self, SandAnyEntity entity)
{
  static const char *const sections[SAND_N_SCOPES] = {
    [SAND_SCOPE_GAME] = "game",      [SAND_SCOPE_HOUSE_RULES] = "house-rules",
    [SAND_SCOPE_FIGURES] = "tables", [SAND_SCOPE_MAP] = "map",
    [SAND_SCOPE_SCENARIO] = "",
  };

  return sections[sand_get_scope (entity)] != NULL ? sections[sand_get_scope (entity)]
                                                   : g_hash_table_lookup (self->paths, entity.base);
}

char *
sand_parsed_scenario_dup_path (SandParsedScenario *self, SandAnyEntity entity, const char *name)
{
  const char *holder = sand_parsed_scenario_get_path (self, entity);
  char *path = holder != NULL ? g_strconcat (holder, *holder != '\0' ? "/" : "", name, NULL) : NULL;

  return sand_get_scope (entity) == SAND_SCOPE_FIGURES ? g_strdelimit (path, ".", '/') : path;
}

SandNode *
sand_parsed_scenario_lookup (SandParsedScenario *self, const char *path)
{
  g_auto (GStrv) steps = path != NULL ? g_strsplit (path, "/", -1) : NULL;
  SandNode *node = path != NULL ? self->root : NULL;

  for (guint i = 0; node != NULL && steps[i] != NULL; i++)
    if (*steps[i] != '#')
      node = sand_node_lookup (node, steps[i]);
    else if (node->type != SAND_NODE_MAPPING)
      node = sand_node_get_item (node, (guint) g_ascii_strtoull (steps[i] + 1, NULL, 10));
  return node;
}

char *
sand_parsed_scenario_dup_path_at (SandParsedScenario *self, guint line, guint column)
{
  GString *path = g_string_new (NULL);

  for (const SandNode *node = self->root; sand_node_get_length (node) > 0;)
    {
      guint index = sand_node_get_length (node) - 1;
      g_autofree char *step = NULL;

      for (; index > 0; index--)
        {
          const SandNode *start = node->type == SAND_NODE_MAPPING ? sand_node_get_key (node, index)
                                                                  : sand_node_get_item (node, index);
          gboolean first_on_line = sand_node_get_item (node, index - 1)->line < line;

          if (start->line < line || (start->line == line && (first_on_line || start->column <= column)))
            break;
        }
      step = node->type == SAND_NODE_MAPPING ? sand_word_normalize (sand_node_get_key (node, index)->text)
                                             : g_strdup_printf ("#%u", index);
      g_string_append_printf (path, "%s%s", path->len > 0 ? "/" : "", step);
      node = sand_node_get_item (node, index);
      if (node->line > line)
        break;
    }
  return g_string_free (path, FALSE);
}

SandPiece *
sand_parsed_scenario_find_piece (SandParsedScenario *self, const char *path)
{
  g_autofree char *holder = g_strdup (path);

  for (char *end = strchr (holder, '\0'); end != NULL; end = strrchr (holder, '/'))
    {
      gpointer entity;

      *end = '\0';
      entity = g_hash_table_lookup (self->entities, holder);
      if (SAND_IS_PIECE (entity))
        return entity;
    }
  return NULL;
}
