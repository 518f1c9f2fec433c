/* The form for one event: what it waits for, whom it brings on and what it changes.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-form.h"
#include "sand-piece-reader.h"

static SandGame *
get_game (SandScenarioEdit *edit)
{
  return sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (edit));
}

/* Subjects: the game, a side or a piece */

/* Where to keep a menu's choices, which must last as long as @game. It is empty the first time. */
static GArray *
get_menu (SandGame *game, const char *key)
{
  if (g_object_get_data (G_OBJECT (game), key) == NULL)
    g_object_set_data_full (G_OBJECT (game), key, g_array_new (TRUE, TRUE, sizeof (SandChoice)),
                            (GDestroyNotify) g_array_unref);
  return g_object_get_data (G_OBJECT (game), key);
}

static gpointer
get_subject (SandGame *game, guint index)
{
  guint n_sides = sand_game_get_n_sides (game);

  return index == 0         ? (gpointer) game
         : index <= n_sides ? (gpointer) sand_game_get_side (game, index - 1)
                            : sand_game_get_piece (game, index - 1 - n_sides);
}

/* Each is named by its place in the list, since a side and a piece may share an id. */
static const SandChoice *
get_subjects (SandGame *game)
{
  GArray *menu = get_menu (game, "subjects");

  for (guint i = menu->len; i <= sand_game_get_n_sides (game) + sand_game_get_n_pieces (game); i++)
    {
      g_autofree char *place = g_strdup_printf ("%u", i);

      g_array_append_vals (menu,
                           &(SandChoice){ g_intern_string (place),
                                          i > 0 ? sand_get_name (get_subject (game, i)) : _ ("The Game") },
                           1);
    }
  return (SandChoice *) menu->data;
}

/* NULL if it is a piece that has yet to arrive. */
static gpointer
find_subject (SandGame *game, const SandNode *node)
{
  if (sand_node_lookup_text (node, "piece") != NULL)
    return sand_game_lookup_piece (game, sand_node_lookup_text (node, "piece"));
  if (sand_node_lookup_text (node, "side") != NULL)
    return sand_game_lookup_side (game, sand_node_lookup_text (node, "side"));
  return game;
}

static const char *
get_subject_key (gpointer subject)
{
  return SAND_IS_GAME (subject) ? "" : SAND_IS_PIECE (subject) ? "piece" : "side";
}

static SandNode *
name_subject (SandAnyEntity subject)
{
  SandNode *node = sand_node_new_mapping ();

  if (!SAND_IS_GAME (subject.base))
    sand_node_insert (node, get_subject_key (subject.base), sand_node_new_text (sand_get_id (subject)));
  return node;
}

static gpointer
get_chosen_subject (SandScenarioEdit *edit, const SandValue *value)
{
  SandGame *game = get_game (edit);

  return get_subject (game, MIN ((guint) sand_value_get_choice (value),
                                 sand_game_get_n_sides (game) + sand_game_get_n_pieces (game)));
}

/* The values of @subject that an event can wait for, or else that it can change. */
static const SandChoice *
get_values (SandAnyEntity subject, gboolean watched)
{
  const SandKind *kind = sand_get_kind (subject);
  g_autofree char *key = g_strdup_printf ("values %p %d", (gpointer) kind, watched);
  GArray *menu = get_menu (sand_get_game (subject), key);

  for (guint slot = 0, known = menu->len; known == 0 && slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);
      gboolean fits = watched ? sand_property_is_number (property) || property->type == SAND_VALUE_BOOLEAN
                                  || property->type == SAND_VALUE_CHOICE
                              : !sand_property_is_derived (property) && property->type != SAND_VALUE_TREE;

      if (fits && !(property->flags & SAND_INTERNAL))
        g_array_append_vals (menu, &(SandChoice){ property->name, property->label }, 1);
    }
  return (SandChoice *) menu->data;
}

static const SandProperty *
find_property (const SandKind *kind, const char *typed)
{
  int slot = typed != NULL ? sand_kind_find_typed (kind, typed) : -1;

  return slot >= 0 ? sand_kind_get_property (kind, slot) : NULL;
}

static void
add_menu (SandForm *form,
          const char *label,
          const SandChoice *choices,
          const char *chosen,
          const char *path,
          SandFormWrite *write)
{
  int index = sand_choices_find (choices, chosen);
  g_autoptr (SandValue) value = index >= 0 ? sand_value_new_choice (choices, index) : NULL;

  sand_form_add_row_full (
    form,
    &(SandProperty){ "menu", label, .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED, .choices = choices },
    path, value, write);
}

/* The condition */

static void
write_condition (SandScenarioEdit *edit, const char *path, SandAnyEntity subject, const char *name)
{
  const SandProperty *property = name != NULL ? sand_find_property (subject, sand_key_named (name)) : NULL;
  SandNode *when;

  if (property == NULL)
    return;
  when = name_subject (subject);
  sand_node_insert (when, "property", sand_node_new_text (name));
  if (sand_property_is_number (property))
    sand_node_insert (when, "at-most", sand_node_new_number (0));
  else
    sand_node_insert (when, "is",
                      property->choices != NULL ? sand_node_new_text (
                        property->choices[sand_choices_count (property->choices) - 1].name)
                                                : sand_node_new_boolean (TRUE));
  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path, when);
}

static void
watch_subject (SandScenarioEdit *edit, const char *path, SandValue *value)
{
  gpointer subject = get_chosen_subject (edit, value);
  const SandChoice *values = get_values (subject, TRUE);

  /* Where a piece stands is seldom what matters. */
  while (values->name != NULL && values[1].name != NULL && g_str_equal (values->name, "facing"))
    values++;
  write_condition (edit, path, subject, values->name);
}

static void
watch_value (SandScenarioEdit *edit, const char *path, SandValue *value)
{
  gpointer subject =
    find_subject (get_game (edit), sand_parsed_scenario_lookup (sand_scenario_edit_get_parsed (edit), path));

  if (subject != NULL)
    write_condition (edit, path, subject, sand_value_get_text (value));
}

static void
fill_condition (SandForm *form,
                SandDocument *document,
                const SandProperty *when,
                const char *path,
                SandValue *record)
{
  const SandNode *node = sand_parsed_scenario_lookup (sand_document_get_parsed (document), path);
  gpointer subject = find_subject (sand_document_get_game (document), node);
  const SandProperty *property =
    subject != NULL ? find_property (sand_get_kind (subject), sand_node_lookup_text (node, "property"))
                    : NULL;
  g_autofree char *title = SAND_IS_GAME (subject) || subject == NULL
                             ? g_strdup (_ ("Waits Until"))
                             : sand_format (N_ ("Waits For {name}"), sand_get_name (subject));

  sand_form_add_subheading (form, title, path);
  if (node != NULL && node->text != NULL)
    {
      sand_form_add_row_full (form, when->fields, path,
                              sand_value_get_field (record, sand_key_named ("formula")), NULL);
      return;
    }

  if (property != NULL)
    add_menu (form, _ ("Value"), get_values (subject, TRUE), property->name, path, watch_value);
  for (const SandProperty *field = when->fields; field->name != NULL; field++)
    if (property == NULL || (sand_property_is_number (property) && sand_property_is_number (field)))
      sand_form_add_field (form, field, path, record);
    else if (g_str_equal (field->name, "is")
             && (!sand_property_is_number (property) || sand_node_lookup (node, "is") != NULL))
      {
        SandProperty wanted = *property;

        wanted.label = field->label;
        wanted.derive = NULL;
        wanted.derive_row = NULL;
        wanted.link = NULL;
        sand_form_add_key (form, &wanted, path, "is", NULL);
      }
}

/* Arrivals */

static void
bring_on (SandScenarioEdit *edit, const char *path, SandValue *id)
{
  SandPiece *piece = id != NULL ? sand_game_lookup_piece (get_game (edit), sand_value_get_text (id)) : NULL;
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  if (piece == NULL)
    return;
  g_ptr_array_add (pieces, piece);
  sand_scenario_edit_bring_on (edit, pieces, path);
}

static void
fill_arrival (SandForm *form, SandDocument *document, const char *path, SandNode *node)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  const SandKind *kind = sand_piece_reader_read_kind (sand_document_get_game (document),
                                                      sand_node_lookup (node, "kind"), problems);
  const char *name =
    sand_node_lookup_text (node, sand_node_lookup_text (node, "name") != NULL ? "name" : "id");
  g_autofree char *title =
    sand_format (N_ ("Brings On “{name}”"), name != NULL ? name : _ (sand_kind_get_info (kind)->label));

  if (!sand_form_add_fold (form, title))
    return;
  for (guint slot = 0; slot < sand_kind_get_n_properties (kind); slot++)
    {
      const SandProperty *property = sand_kind_get_property (kind, slot);

      if (!(property->flags & SAND_INTERNAL) && !sand_property_is_derived (property)
          && !sand_property_names_pieces (property)
          && (sand_words_include ("side at facing", property->name) || !(property->flags & SAND_MINOR)
              || sand_node_lookup (node, property->name) != NULL))
        sand_form_add_key (form, property, path, property->name, NULL);
    }
  sand_form_add_button (form, _ ("Start on the Table"), "editor.put-on-table", g_variant_new_string (path));
  sand_form_add_button (form, _ ("Delete"), "editor.remove", g_variant_new_string (path));
}

/* Changes */

static void
add_change (SandScenarioEdit *edit, const char *path, SandValue *value)
{
  sand_scenario_edit_append (edit, path, name_subject (get_chosen_subject (edit, value)));
}

/* An empty value stays in the text, since clearing it is the change. */
static void
set_to (SandScenarioEdit *edit, const char *path, SandValue *value)
{
  sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path,
                        value != NULL ? sand_value_to_node (value) : sand_node_new_null ());
}

/* A value to start from, for one that is not set. */
static SandNode *
new_example (const SandProperty *property, SandGame *game)
{
  if (property->choices != NULL)
    return sand_node_new_text (property->choices->name);
  if (sand_property_is_number (property))
    return sand_node_new_number (MAX (property->min, 0));
  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return sand_node_new_boolean (TRUE);
    case SAND_VALUE_COLOUR:
      return sand_node_new_text ("red");
    case SAND_VALUE_SIDE:
      return sand_node_new_text (sand_get_id (sand_game_get_side (game, 0)));
    default:
      return sand_node_new_null ();
    }
}

static void
change_value (SandScenarioEdit *edit, const char *holder, SandValue *value)
{
  gpointer subject = find_subject (
    get_game (edit), sand_parsed_scenario_lookup (sand_scenario_edit_get_parsed (edit), holder));
  g_autofree char *path = g_strjoin ("/", holder, sand_value_get_text (value), NULL);
  const SandProperty *property =
    subject != NULL && value != NULL
      ? sand_find_property (subject, sand_key_named (sand_value_get_text (value)))
      : NULL;

  if (property != NULL && sand_has (subject, sand_key_named (property->name)))
    set_to (edit, path, sand_get (subject, sand_key_named (property->name)));
  else if (property != NULL)
    sand_yaml_editor_set (sand_scenario_edit_get_yaml_editor (edit), path,
                          new_example (property, get_game (edit)));
}

static void
fill_change (SandForm *form, SandDocument *document, const char *path, SandNode *node)
{
  SandGame *game = sand_document_get_game (document);
  gpointer subject = find_subject (game, node);
  g_autofree char *title =
    SAND_IS_GAME (subject)
      ? g_strdup (_ ("Changes the Game"))
      : sand_format (N_ ("Changes {name}"),
                     subject != NULL ? sand_get_name (subject) : sand_node_lookup_text (node, "piece"));

  sand_form_add_subheading (form, title, path);
  if (subject == NULL)
    {
      sand_form_add_key (form, &(SandProperty){ "set", _ ("Values"), .type = SAND_VALUE_TREE }, path, NULL,
                         NULL);
      return;
    }

  for (guint i = 0; i < sand_node_get_length (node); i++)
    {
      const char *key = sand_node_get_key (node, i)->text;
      const SandProperty *property = find_property (
        sand_get_kind (SAND_IS_GAME (subject) ? sand_game_find_setting (game, key) : subject), key);

      if (property != NULL && !sand_word_matches (key, get_subject_key (subject)))
        sand_form_add_key (form, property, path, key, set_to);
    }
  add_menu (form, _ ("Add a Value"), get_values (subject, FALSE), NULL, path, change_value);
}

/* A list of one may be written as that one. */
static void
fill_each (SandForm *form,
           SandDocument *document,
           const char *path,
           void (*fill) (SandForm *, SandDocument *, const char *, SandNode *))
{
  SandNode *list = sand_parsed_scenario_lookup (sand_document_get_parsed (document), path);

  if (list != NULL && list->type == SAND_NODE_MAPPING)
    fill (form, document, path, list);
  for (guint i = 0; i < sand_node_get_length (list) && list->type == SAND_NODE_SEQUENCE; i++)
    {
      g_autofree char *item = g_strdup_printf ("%s/#%u", path, i);

      fill (form, document, item, sand_node_get_item (list, i));
    }
}

/* It goes by the name of whatever the game counts: turns, weeks or cards. */
static void
add_turn (SandForm *form, SandGame *game, SandProperty field, const char *path, const SandValue *event)
{
  const SandProperty *clock = sand_find_property (game, KEY_TURN);

  if (clock == NULL)
    return;
  field.label = clock->label;
  field.blurb = N_ ("The event can happen once this count is reached.");
  sand_form_add_field (form, &field, path, event);
}

void
sand_fill_event (SandForm *form,
                 SandDocument *document,
                 const SandProperty *fields,
                 const char *path,
                 const SandValue *event)
{
  const SandChoice *subjects = get_subjects (sand_document_get_game (document));
  g_autofree char *when = g_strconcat (path, "/when", NULL), *bring = g_strconcat (path, "/bring", NULL),
                  *set = g_strconcat (path, "/set", NULL);
  SandValue *condition = sand_value_get_field (event, FIELD_WHEN);
  const SandProperty *record = NULL, *effects = NULL;

  for (const SandProperty *field = fields; field->name != NULL; field++)
    if (field->type == SAND_VALUE_RECORD)
      record = field;
    else if (sand_property_is_list_of_records (field))
      effects = field;
    else if (g_str_equal (field->name, "turn"))
      add_turn (form, sand_document_get_game (document), *field, path, event);
    else if (field->type != SAND_VALUE_TREE)
      sand_form_add_field (form, field, path, event);
  if (condition == NULL)
    add_menu (form, _ ("Wait For"), subjects, NULL, when, watch_subject);
  sand_form_add_row_full (form,
                          &(SandProperty){ "bring", _ ("Bring On"),
                                           _ ("Takes a piece off the table until the event happens."),
                                           .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED },
                          path, NULL, bring_on);
  add_menu (form, _ ("Change"), subjects, NULL, set, add_change);

  if (condition != NULL && record != NULL)
    fill_condition (form, document, record, when, condition);
  fill_each (form, document, bring, fill_arrival);
  fill_each (form, document, set, fill_change);
  if (effects == NULL)
    return;
  /* A new item opens by itself, which most events have no use for. */
  if (sand_value_get_field (event, sand_key_named (effects->name)) != NULL
        ? sand_form_add_item (form, _ (effects->label), _ (effects->blurb), path)
        : sand_form_add_fold (form, _ (effects->label)))
    sand_form_add_field (form, effects, path, event);
}
