/* The editor's commands that change the scenario, each as one step to undo.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-editor-page-private.h"

/* The turn on which pieces that are held back arrive, until the author says otherwise. */
#define LATER_TURN 2

static void
duplicate (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer count)
{
  sand_scenario_edit_duplicate (edit, selection, CLAMP (g_variant_get_int32 (count), 1, 100));
}

static void
turn (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer degrees)
{
  sand_scenario_edit_turn (edit, selection, g_variant_get_int32 (degrees));
}

static void
nudge (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer by)
{
  int x, y;

  g_variant_get (by, "(ii)", &x, &y);
  sand_scenario_edit_shift (edit, selection, (SandPoint){ x, y });
}

static void
line_up (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  sand_scenario_edit_line_up (edit, selection);
}

static void
hold_back (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  if (selection->len > 0)
    sand_scenario_edit_hold_back (edit, selection, LATER_TURN);
}

static void
on_held_back (SandDocument *document, const GError *refusal, gpointer parameter)
{
  sand_document_notify (document, refusal != NULL
                                    ? refusal->message
                                    : _ ("An event now brings them on. Choose when under Events."));
}

static void
deploy (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  sand_scenario_edit_deploy (edit, sand_parsed_scenario_get_unplaced (sand_scenario_edit_get_parsed (edit)));
}

static void
put_on_table (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  sand_scenario_edit_put_on_table (edit, path);
}

static void
remove_path (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  sand_yaml_editor_remove (sand_scenario_edit_get_yaml_editor (edit), path);
}

/* With a @path, what was selected is the terrain there. */
static void
delete_selection (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  if (path != NULL)
    remove_path (edit, selection, path, NULL);
  else
    sand_scenario_edit_remove (edit, selection);
}

/* It changes places with the item before it. */
static void
move_up (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  SandNode *item = sand_parsed_scenario_lookup (sand_scenario_edit_get_parsed (edit), path), *moved;
  g_autofree char *list = g_path_get_dirname (path);
  guint index = (guint) g_ascii_strtoull (path + strlen (list) + strlen ("/#"), NULL, 10);

  if (item == NULL || index == 0)
    return;
  sand_node_append (moved = sand_node_new_sequence (), sand_node_ref (item));
  sand_yaml_editor_remove (sand_scenario_edit_get_yaml_editor (edit), path);
  sand_yaml_editor_insert (sand_scenario_edit_get_yaml_editor (edit), list, index - 1, moved);
}

static void
add_seat (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer id)
{
  SandSide *side = sand_game_lookup_side (
    sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (edit)), g_variant_get_string (id, NULL));

  if (side != NULL)
    sand_scenario_edit_add_seat (edit, side);
}

static void
add_side (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer parameter)
{
  sand_scenario_edit_add_side (edit);
}

/* The tree in a parameter that is a path and some YAML. */
static SandNode *
parse_pair (GVariant *pair)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  const char *yaml;
  SandNode *tree;

  g_variant_get_child (pair, 1, "&s", &yaml);
  tree = sand_yaml_parse (yaml, problems);
  return tree != NULL ? tree : sand_node_new_null ();
}

static void
append (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer pair)
{
  sand_scenario_edit_append (edit, path, parse_pair (pair));
}

static void
set (SandScenarioEdit *edit, GPtrArray *selection, const char *path, gpointer pair)
{
  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path, parse_pair (pair));
}

static const struct
{
  const char *name, *parameter_type;
  SandEditFunc *make;
  gboolean takes_path; /* as its parameter, or the first part of that */
} edit_commands[] = {
  { "add-seat", "s", add_seat, FALSE },
  { "add-side", NULL, add_side, FALSE },
  { "append", "(ss)", append, TRUE },
  { "delete", NULL, delete_selection, FALSE },
  { "deploy", NULL, deploy, FALSE },
  { "duplicate", "i", duplicate, FALSE },
  { "hold-back", NULL, hold_back, FALSE },
  { "line-up", NULL, line_up, FALSE },
  { "move-up", "s", move_up, TRUE },
  { "nudge", "(ii)", nudge, FALSE },
  { "remove", "s", remove_path, TRUE },
  { "put-on-table", "s", put_on_table, TRUE },
  { "set", "(ss)", set, TRUE },
  { "turn", "i", turn, FALSE },
};

static char *
dup_path (GVariant *parameter)
{
  g_autoptr (GVariant) path =
    g_variant_is_container (parameter) ? g_variant_get_child_value (parameter, 0) : g_variant_ref (parameter);

  return g_variant_dup_string (path, NULL);
}

static void
edit_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SandDocument *document = sand_editor_page_get_shown (page);
  SandEditRequest request = { 0 };
  g_autofree char *path = NULL;
  gsize i = 0;

  while (!g_str_equal (edit_commands[i].name, g_action_get_name (G_ACTION (action))))
    i++;
  request.make = edit_commands[i].make;
  if (request.make == hold_back && sand_document_get_selection (document)->len > 0)
    request.done = on_held_back;
  if (edit_commands[i].takes_path)
    request.path = path = dup_path (parameter);
  else if (request.make == delete_selection && sand_document_get_terrain (document) >= 0)
    request.path = path = g_strdup_printf ("map/terrain/#%d", sand_document_get_terrain (document));
  if (parameter != NULL)
    {
      request.data = g_variant_ref (parameter);
      request.free_data = (GDestroyNotify) g_variant_unref;
    }

  sand_document_edit (document, request);
  if (path != NULL && (request.make == remove_path || request.make == delete_selection))
    sand_document_select (document, NULL, -1);
}

void
sand_editor_page_add_edit_commands (SandEditorPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (edit_commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ .name = edit_commands[i].name,
                                                      .activate = edit_cb,
                                                      .parameter_type = edit_commands[i].parameter_type },
                                     1, self);
}
