/* The editor's commands that change the scenario, each as one step to undo.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-editor-page-private.h"

/* The turn on which pieces that are held back arrive, until the author says otherwise. */
#define LATER_TURN 2

typedef void EditCommand (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter);

static void
duplicate (SandScenarioEdit *edit, SandDocument *document, GVariant *count)
{
  sand_scenario_edit_duplicate (edit, sand_document_get_selection (document),
                                CLAMP (g_variant_get_int32 (count), 1, 100));
}

static void
turn (SandScenarioEdit *edit, SandDocument *document, GVariant *degrees)
{
  sand_scenario_edit_turn (edit, sand_document_get_selection (document), g_variant_get_int32 (degrees));
}

static void
nudge (SandScenarioEdit *edit, SandDocument *document, GVariant *by)
{
  int x, y;

  g_variant_get (by, "(ii)", &x, &y);
  sand_scenario_edit_shift (edit, sand_document_get_selection (document), (SandPoint){ x, y });
}

static void
line_up (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter)
{
  sand_scenario_edit_line_up (edit, sand_document_get_selection (document));
}

static void
hold_back (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter)
{
  if (sand_document_get_selection (document)->len == 0)
    return;
  sand_scenario_edit_hold_back (edit, sand_document_get_selection (document), LATER_TURN);
  sand_document_notify (document, _ ("An event now brings them on. Choose its turn under Events."));
}

static void
deploy (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter)
{
  g_autoptr (GPtrArray) pieces = sand_parsed_scenario_dup_unplaced (sand_scenario_edit_get_parsed (edit));

  sand_scenario_edit_deploy (edit, pieces);
}

static void
put_on_table (SandScenarioEdit *edit, SandDocument *document, GVariant *path)
{
  sand_scenario_edit_put_on_table (edit, g_variant_get_string (path, NULL));
}

static void
remove_path (SandScenarioEdit *edit, SandDocument *document, GVariant *path)
{
  sand_yaml_editor_remove (sand_scenario_edit_get_yaml_editor (edit), g_variant_get_string (path, NULL));
  sand_document_select (document, NULL, -1);
}

static void
delete_selection (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter)
{
  g_autoptr (GVariant) terrain =
    g_variant_ref_sink (g_variant_new_printf ("map/terrain/#%d", sand_document_get_terrain (document)));

  if (sand_document_get_terrain (document) >= 0)
    remove_path (edit, document, terrain);
  else
    sand_scenario_edit_remove (edit, sand_document_get_selection (document));
}

static void
add_seat (SandScenarioEdit *edit, SandDocument *document, GVariant *id)
{
  SandSide *side = sand_game_lookup_side (sand_document_get_game (document), g_variant_get_string (id, NULL));

  if (side != NULL)
    sand_scenario_edit_add_seat (edit, side);
}

static void
add_side (SandScenarioEdit *edit, SandDocument *document, GVariant *parameter)
{
  sand_scenario_edit_add_side (edit);
}

/* The tree in a parameter that is a path and some YAML. */
static SandNode *
parse_pair (GVariant *pair, const char **path)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  const char *yaml;
  SandNode *tree;

  g_variant_get (pair, "(&s&s)", path, &yaml);
  tree = sand_yaml_parse (yaml, problems);
  return tree != NULL ? tree : sand_node_new_null ();
}

static void
append (SandScenarioEdit *edit, SandDocument *document, GVariant *pair)
{
  const char *path;
  SandNode *item = parse_pair (pair, &path);

  sand_scenario_edit_append (edit, path, item);
}

static void
set (SandScenarioEdit *edit, SandDocument *document, GVariant *pair)
{
  const char *path;
  SandNode *value = parse_pair (pair, &path);

  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path, value);
}

static const struct
{
  const char *name, *parameter_type;
  EditCommand *revise;
} edit_commands[] = {
  { "add-seat", "s", add_seat },
  { "add-side", NULL, add_side },
  { "append", "(ss)", append },
  { "delete", NULL, delete_selection },
  { "deploy", NULL, deploy },
  { "duplicate", "i", duplicate },
  { "hold-back", NULL, hold_back },
  { "line-up", NULL, line_up },
  { "nudge", "(ii)", nudge },
  { "remove", "s", remove_path },
  { "put-on-table", "s", put_on_table },
  { "set", "(ss)", set },
  { "turn", "i", turn },
};

static void
revise_cb (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  SandDocument *document = SAND_EDITOR_PAGE (page)->document;
  g_autoptr (GVariant) kept = parameter != NULL ? g_variant_ref (parameter) : NULL; /* its button may go */
  g_autoptr (SandScenarioEdit) edit = sand_document_revise (document);

  for (gsize i = 0; edit != NULL && i < G_N_ELEMENTS (edit_commands); i++)
    if (g_str_equal (edit_commands[i].name, g_action_get_name (G_ACTION (action))))
      {
        edit_commands[i].revise (edit, document, kept);
        sand_document_commit (document, edit, NULL);
      }
}

void
sand_editor_page_add_edit_commands (SandEditorPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (edit_commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ .name = edit_commands[i].name,
                                                      .activate = revise_cb,
                                                      .parameter_type = edit_commands[i].parameter_type },
                                     1, self);
}
