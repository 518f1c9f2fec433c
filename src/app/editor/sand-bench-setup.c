/* Choosing what to try on the bench.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-bench-setup.h"

/* Of the scenario's own that are offered, beside a fresh one of each kind. */
#define MOST_PIECES 60
#define KIND_PREFIX "kind "

struct _SandBenchSetup
{
  SandParsedScenario *rules, *scenario;
  GArray *actions, *pieces; /* of SandChoice, whose words are interned */

  const char *action, *chosen[2]; /* interned */
  SandNode *values[2];
  GHashTable *arguments; /* typed texts, by name */
};

SandBenchSetup *
sand_bench_setup_new (void)
{
  SandBenchSetup *self = g_new0 (SandBenchSetup, 1);

  self->arguments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  for (guint which = 0; which < 2; which++)
    self->values[which] = sand_node_new_mapping ();
  return self;
}

void
sand_bench_setup_free (SandBenchSetup *self)
{
  g_clear_pointer (&self->rules, sand_parsed_scenario_unref);
  g_clear_pointer (&self->scenario, sand_parsed_scenario_unref);
  g_hash_table_unref (self->arguments);
  for (guint which = 0; which < 2; which++)
    sand_node_unref (self->values[which]);
  g_free (self);
}

static SandNode *
get_rule_set (SandBenchSetup *self)
{
  return sand_parsed_scenario_get_rule_set (self->rules);
}

static SandGame *
get_game (SandBenchSetup *self)
{
  return sand_parsed_scenario_get_game (self->scenario);
}

/* Menus */

/* It lasts as long as the rules' game, as a row's choices must. */
static GArray *
new_menu (SandBenchSetup *self)
{
  GObject *game = G_OBJECT (sand_parsed_scenario_get_game (self->rules));
  GArray *menu = g_array_new (TRUE, TRUE, sizeof (SandChoice));

  if (g_object_get_data (game, "bench-menus") == NULL)
    g_object_set_data_full (game, "bench-menus",
                            g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                            (GDestroyNotify) g_ptr_array_unref);
  g_ptr_array_add (g_object_get_data (game, "bench-menus"), menu);
  return menu;
}

static void
add_choice (GArray *menu, const char *name, const char *label)
{
  g_array_append_vals (menu, &(SandChoice){ g_intern_string (name), g_intern_string (label) }, 1);
}

static char *
dup_name (const SandNode *node)
{
  const char *name = sand_node_lookup_text (node, "name");

  return name != NULL ? g_strdup (name) : sand_word_to_title (sand_node_lookup_text (node, "id"));
}

static void
list_actions (SandBenchSetup *self)
{
  g_autoptr (GPtrArray) actions = sand_rule_set_dup_actions (get_rule_set (self));

  self->actions = new_menu (self);
  for (guint i = 0; i < actions->len; i++)
    {
      g_autofree char *name = dup_name (actions->pdata[i]);

      add_choice (self->actions, sand_node_lookup_text (actions->pdata[i], "id"), name);
    }
}

static void
list_pieces (SandBenchSetup *self)
{
  g_autoptr (GPtrArray) kinds = sand_rule_list_dup_items (sand_node_lookup (get_rule_set (self), "kinds"));
  guint n_listed[SAND_MAX_SIDES] = { 0 };

  self->pieces = new_menu (self);
  for (guint i = 0; i < sand_game_get_n_pieces (get_game (self)); i++)
    {
      SandPiece *piece = sand_game_get_piece (get_game (self), i);
      SandSide *side = sand_piece_get_side (piece);

      if (side != NULL && n_listed[sand_side_get_index (side)] < MOST_PIECES / 2
          && sand_piece_get_whole (piece) == NULL
          && sand_parsed_scenario_get_path (self->scenario, piece) != NULL)
        {
          add_choice (self->pieces, sand_get_id (piece), sand_get_name (piece));
          n_listed[sand_side_get_index (side)]++;
        }
    }
  for (guint i = 0; i < kinds->len; i++)
    {
      g_autofree char *id = g_strconcat (KIND_PREFIX, sand_node_lookup_text (kinds->pdata[i], "id"), NULL);
      g_autofree char *name = dup_name (kinds->pdata[i]), *label = sand_format (N_ ("Fresh: {kind}"), name);

      add_choice (self->pieces, id, label);
    }
}

static int
find (GArray *menu, const char *name)
{
  for (guint i = 0; i < menu->len; i++)
    if (g_array_index (menu, SandChoice, i).name == name)
      return (int) i;
  return -1;
}

static void
add_menu (SandBenchSetup *self,
          SandRowList *rows,
          const char *name,
          const char *label,
          GArray *menu,
          const char *chosen)
{
  const SandChoice *choices = (SandChoice *) menu->data;
  g_autoptr (SandValue) value = sand_value_new_choice (choices, find (menu, chosen));

  sand_row_list_add (
    rows,
    &(SandProperty){ name, label, .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED, .choices = choices },
    value, sand_parsed_scenario_get_game (self->rules));
}

void
sand_bench_setup_list_menus (SandBenchSetup *self, SandRowList *rows, const SandAction *action)
{
  add_menu (self, rows, "action", N_ ("Action"), self->actions, self->action);
  if (action == NULL || sand_action_takes_piece (action)
      || sand_action_find_argument (action, sand_key_named ("pieces")) >= 0)
    add_menu (self, rows, "piece", N_ ("Piece"), self->pieces, self->chosen[0]);
  if (action == NULL || sand_action_find_argument (action, ARG_TARGET) >= 0)
    add_menu (self, rows, "target", N_ ("Target"), self->pieces, self->chosen[1]);
}

/* Choosing */

static const char *
get_kind (SandBenchSetup *self, const char *choice)
{
  SandPiece *piece = sand_game_lookup_piece (get_game (self), choice);

  return piece != NULL ? sand_kind_get_name (sand_get_kind (piece)) : choice + strlen (KIND_PREFIX);
}

static gboolean
can_act (SandBenchSetup *self, const char *choice)
{
  g_autoptr (GPtrArray) actions = sand_rule_set_dup_actions (get_rule_set (self));
  g_autoptr (GPtrArray) kinds =
    sand_rule_list_dup_items (sand_node_lookup (actions->pdata[find (self->actions, self->action)], "by"));

  for (guint i = 0; i < kinds->len; i++)
    if (sand_word_matches (((SandNode *) kinds->pdata[i])->text, get_kind (self, choice)))
      return TRUE;
  return kinds->len == 0;
}

static gboolean
is_opposed (SandBenchSetup *self, const char *choice)
{
  SandPiece *piece = sand_game_lookup_piece (get_game (self), self->chosen[0]);
  SandPiece *other = sand_game_lookup_piece (get_game (self), choice);

  return piece == NULL || other == NULL || sand_piece_get_side (piece) != sand_piece_get_side (other);
}

static void
put_on_bench (SandBenchSetup *self, guint which, const char *choice)
{
  self->chosen[which] = choice;
  g_ptr_array_set_size (self->values[which]->children, 0);
}

/* The first that suits, or else the first of all. */
static void
choose_piece (SandBenchSetup *self, guint which, gboolean (*suits) (SandBenchSetup *, const char *))
{
  guint index = 0;

  while (index < self->pieces->len && !suits (self, g_array_index (self->pieces, SandChoice, index).name))
    index++;
  put_on_bench (self, which, g_array_index (self->pieces, SandChoice, index % self->pieces->len).name);
}

static void
fill_gaps (SandBenchSetup *self)
{
  if (find (self->actions, self->action) < 0)
    self->action = g_array_index (self->actions, SandChoice, 0).name;
  if (find (self->pieces, self->chosen[0]) < 0)
    choose_piece (self, 0, can_act);
  if (find (self->pieces, self->chosen[1]) < 0)
    choose_piece (self, 1, is_opposed);
}

gboolean
sand_bench_setup_follow (SandBenchSetup *self, SandParsedScenario *rules, SandParsedScenario *scenario)
{
  g_autoptr (SandParsedScenario) old_rules = self->rules, old_scenario = self->scenario;

  self->rules = sand_parsed_scenario_ref (rules);
  self->scenario = sand_parsed_scenario_ref (scenario);
  if (rules != old_rules || scenario != old_scenario)
    {
      list_actions (self);
      list_pieces (self);
    }
  if (self->actions->len == 0 || self->pieces->len == 0)
    return FALSE;

  fill_gaps (self);
  return TRUE;
}

gboolean
sand_bench_setup_choose (SandBenchSetup *self, const char *menu, const char *choice)
{
  choice = g_intern_string (choice);
  if (!g_str_equal (menu, "action"))
    {
      put_on_bench (self, g_str_equal (menu, "target"), choice);
      return TRUE;
    }
  if (choice == self->action || self->actions == NULL || find (self->actions, choice) < 0)
    return FALSE;

  self->action = choice;
  g_hash_table_remove_all (self->arguments);
  if (!can_act (self, self->chosen[0]))
    choose_piece (self, 0, can_act);
  return TRUE;
}

void
sand_bench_setup_set_value (SandBenchSetup *self, guint which, const char *name, SandValue *value)
{
  GPtrArray *entries = self->values[which]->children;
  guint index;

  if (g_ptr_array_find (entries, sand_node_lookup (self->values[which], name), &index))
    g_ptr_array_remove_range (entries, index - 1, 2);
  if (value != NULL)
    sand_node_insert (self->values[which], name, sand_value_to_node (value));
}

void
sand_bench_setup_set_argument (SandBenchSetup *self, const char *name, SandValue *value)
{
  if (value != NULL)
    g_hash_table_insert (self->arguments, g_strdup (name), sand_value_to_text (value));
  else
    g_hash_table_remove (self->arguments, name);
}

/* Trying */

/* Adds the entries that @node lacks and that its @kind can have. */
static void
merge (SandNode *node, const SandKind *kind, const SandNode *entries)
{
  for (guint i = 0; kind != NULL && i < sand_node_get_length (entries); i++)
    {
      const char *key = sand_node_get_key (entries, i)->text;

      if (sand_node_lookup (node, key) == NULL && sand_kind_find_typed (kind, key) >= 0)
        sand_node_insert (node, key, sand_node_ref (sand_node_get_item (entries, i)));
    }
}

static SandNode *
new_piece (SandBenchSetup *self, guint which)
{
  const SandChoice *choice =
    &g_array_index (self->pieces, SandChoice, find (self->pieces, self->chosen[which]));
  SandPiece *piece = sand_game_lookup_piece (get_game (self), choice->name);
  const SandKind *kind = sand_schema_lookup_kind (
    sand_game_get_schema (sand_parsed_scenario_get_game (self->rules)), get_kind (self, choice->name));
  SandNode *node = sand_node_new_mapping ();

  sand_node_insert (node, "kind", sand_node_new_text (get_kind (self, choice->name)));
  sand_node_insert (node, "name",
                    sand_node_new_text (piece != NULL ? choice->label
                                        : which == 0  ? _ ("The Piece")
                                                      : _ ("The Target")));
  merge (node, kind, self->values[which]);
  if (piece != NULL)
    merge (
      node, kind,
      sand_parsed_scenario_lookup (self->scenario, sand_parsed_scenario_get_path (self->scenario, piece)));
  return node;
}

static void
give (gpointer name, gpointer text, gpointer trial)
{
  sand_rule_trial_give (trial, name, text);
}

SandRuleTrial *
sand_bench_setup_new_trial (SandBenchSetup *self)
{
  g_autoptr (SandNode) piece = new_piece (self, 0), target = new_piece (self, 1);
  SandRuleTrial *trial =
    sand_rule_trial_new (get_rule_set (self), self->scenario, self->action, (SandNode *[]){ piece, target });

  g_hash_table_foreach (self->arguments, give, trial);
  return trial;
}
