/* The editor's commands that change the scenario, each as one step to undo.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-editor-page-private.h"

/* The turn on which pieces that are held back arrive, until the author says otherwise. */
#define LATER_TURN 2

typedef void Reviser (SandRevision *revision, SandDocument *document, GVariant *parameter);

static void
duplicate (SandRevision *revision, SandDocument *document, GVariant *count)
{
  sand_revision_duplicate (revision, sand_document_get_selection (document),
                           CLAMP (g_variant_get_int32 (count), 1, 100));
}

static void
turn (SandRevision *revision, SandDocument *document, GVariant *degrees)
{
  sand_revision_turn (revision, sand_document_get_selection (document), g_variant_get_int32 (degrees));
}

static void
nudge (SandRevision *revision, SandDocument *document, GVariant *by)
{
  int x, y;

  g_variant_get (by, "(ii)", &x, &y);
  sand_revision_shift (revision, sand_document_get_selection (document), (SandPoint){ x, y });
}

static void
line_up (SandRevision *revision, SandDocument *document, GVariant *parameter)
{
  sand_revision_line_up (revision, sand_document_get_selection (document));
}

static void
hold_back (SandRevision *revision, SandDocument *document, GVariant *parameter)
{
  if (sand_document_get_selection (document)->len == 0)
    return;
  sand_revision_hold_back (revision, sand_document_get_selection (document), LATER_TURN);
  sand_document_notify (document, _ ("An event now brings them on. Choose its turn under Events."));
}

static void
deploy (SandRevision *revision, SandDocument *document, GVariant *parameter)
{
  g_autoptr (GPtrArray) pieces = sand_proof_dup_unplaced (sand_revision_get_proof (revision));

  sand_revision_deploy (revision, pieces);
}

static void
put_on_table (SandRevision *revision, SandDocument *document, GVariant *path)
{
  sand_revision_put_on_table (revision, g_variant_get_string (path, NULL));
}

static void
remove_path (SandRevision *revision, SandDocument *document, GVariant *path)
{
  sand_typescript_remove (sand_revision_get_typescript (revision), g_variant_get_string (path, NULL));
  sand_document_select (document, NULL, -1);
}

static void
delete_selection (SandRevision *revision, SandDocument *document, GVariant *parameter)
{
  g_autoptr (GVariant) terrain =
    g_variant_ref_sink (g_variant_new_printf ("map/terrain/#%d", sand_document_get_terrain (document)));

  if (sand_document_get_terrain (document) >= 0)
    remove_path (revision, document, terrain);
  else
    sand_revision_remove (revision, sand_document_get_selection (document));
}

static void
add_side (SandRevision *revision, SandDocument *document, GVariant *parameter)
{
  sand_revision_add_side (revision);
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
append (SandRevision *revision, SandDocument *document, GVariant *pair)
{
  const char *path;
  SandNode *item = parse_pair (pair, &path);

  sand_revision_append (revision, path, item);
}

static void
set (SandRevision *revision, SandDocument *document, GVariant *pair)
{
  const char *path;
  SandNode *value = parse_pair (pair, &path);

  sand_typescript_set (sand_revision_get_typescript (revision), path, value);
}

static const struct
{
  const char *name, *parameter_type;
  Reviser *revise;
} revisers[] = {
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
  g_autoptr (SandRevision) revision = sand_document_revise (document);

  for (gsize i = 0; revision != NULL && i < G_N_ELEMENTS (revisers); i++)
    if (g_str_equal (revisers[i].name, g_action_get_name (G_ACTION (action))))
      {
        revisers[i].revise (revision, document, kept);
        sand_document_commit (document, revision, NULL);
      }
}

void
sand_editor_page_add_revisers (SandEditorPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (revisers); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ .name = revisers[i].name,
                                                      .activate = revise_cb,
                                                      .parameter_type = revisers[i].parameter_type },
                                     1, self);
}
