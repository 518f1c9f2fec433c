/* The form for a scenario's lists: its events, its objectives and any that its game adds.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-form.h"
#include "sand-yaml-writer.h"

static void
add_appender (SandForm *form, const char *label, const char *path, const char *yaml)
{
  sand_form_add_button (form, label, "editor.append", g_variant_new ("(ss)", path, yaml));
}

/* The named terrain and the pieces of no side, which are the places that can be held. They last as long as
 * @game. */
static const SandChoice *
get_places (SandGame *game)
{
  const SandBoard *board = sand_game_get_board (game);
  GArray *places = g_object_get_data (G_OBJECT (game), "places");

  if (places != NULL)
    return (SandChoice *) places->data;
  places = g_array_new (TRUE, TRUE, sizeof (SandChoice));
  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);

      if (sand_kind_get_info (sand_get_kind (piece))->symbol == SAND_SYMBOL_BUILDING)
        g_array_append_vals (places, &(SandChoice){ sand_get_id (piece), sand_get_name (piece) }, 1);
    }
  for (guint i = 0; board != NULL && i < sand_board_get_n_terrain (board); i++)
    {
      const SandTerrain *terrain = sand_board_get_terrain (board, i);
      g_autofree char *title = terrain->id != NULL ? sand_word_to_title (terrain->id) : NULL;

      if (terrain->id != NULL)
        g_array_append_vals (
          places,
          &(SandChoice){ terrain->id, terrain->name != NULL ? terrain->name : g_intern_string (title) }, 1);
    }
  g_object_set_data_full (G_OBJECT (game), "places", places, (GDestroyNotify) g_array_unref);
  return (SandChoice *) places->data;
}

/* An objective shows only the aim that it has, and offers by name what it can only store as an id. */
static void
add_objective_field (SandForm *form,
                     SandGame *game,
                     SandProperty field,
                     const char *holder,
                     const SandValue *objective)
{
  g_autofree char *path = g_strjoin ("/", holder, field.name, NULL);
  SandValue *value = sand_value_get_field (objective, sand_key_named (field.name));
  int place = g_str_equal (field.name, "hold")
                ? sand_choices_find (get_places (game), sand_value_get_text (value))
                : -1;
  g_autoptr (SandValue) chosen = place >= 0 ? sand_value_new_choice (get_places (game), place) : NULL;
  gboolean is_aim = sand_words_include ("hold destroy bring-off losses", field.name);

  field.flags |= is_aim ? SAND_REQUIRED : 0;
  if (chosen != NULL)
    {
      field.type = SAND_VALUE_CHOICE;
      field.choices = get_places (game);
    }
  else if (g_str_equal (field.name, "side"))
    field.type = SAND_VALUE_SIDE;
  else if (field.type == SAND_VALUE_ID && value != NULL
           && sand_game_lookup_piece (game, sand_value_get_text (value)) != NULL)
    field.type = SAND_VALUE_PIECE;
  if (value != NULL || !is_aim)
    sand_form_add_row (form, &field, path, chosen != NULL ? chosen : value);
}

static void
add_aim (SandForm *form, const char *label, const char *aim, const char *id)
{
  g_autofree char *yaml = id != NULL ? g_strdup_printf ("{%s: \"%s\", points: 1}", aim, id) : NULL;

  if (yaml != NULL)
    add_appender (form, label, "victory", yaml);
}

/* The first that is no objective yet, or else the first of all. */
static const char *
find_free_place (SandGame *game, const SandValue *objectives)
{
  g_autoptr (GHashTable) held = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_value_get_length (objectives); i++)
    {
      const SandValue *place =
        sand_value_get_field (sand_value_get_item (objectives, i), sand_key_named ("hold"));

      if (place != NULL)
        g_hash_table_add (held, (gpointer) sand_value_get_text (place));
    }
  for (const SandChoice *place = get_places (game); place->name != NULL; place++)
    if (!g_hash_table_contains (held, place->name))
      return place->name;

  return get_places (game)->name;
}

static void
add_aims (SandForm *form, SandGame *game, const SandValue *objectives)
{
  const char *piece = sand_game_get_n_pieces (game) > 0 ? sand_get_id (sand_game_get_piece (game, 0)) : NULL;

  if (get_places (game)->name == NULL && sand_game_get_board (game) != NULL)
    sand_form_add_text (form, _ ("For a place to hold, first draw it on the map."), "dim-label");
  add_aim (form, _ ("Hold a Place"), "hold", find_free_place (game, objectives));
  add_aim (form, _ ("Destroy a Piece"), "destroy", piece);
  add_aim (form, _ ("Bring a Piece Off"), "bring-off", piece);
  add_aim (form, _ ("Count Losses"), "losses", "units");
}

static void
add_record_appender (SandForm *form, SandGame *game, const SandProperty *list)
{
  g_autoptr (SandNode) record = sand_node_new_mapping ();
  g_autoptr (GString) yaml = g_string_new (NULL);
  gboolean events = g_str_equal (list->name, "events");

  for (const SandProperty *field = list->item->fields; field->name != NULL; field++)
    if (field->flags & SAND_REQUIRED || g_str_equal (field->name, "name"))
      sand_node_insert (record, field->name,
                        sand_node_new_text (field->choices != NULL           ? field->choices->name
                                            : field->type == SAND_VALUE_TEXT ? _ ("Untitled")
                                                                             : "1"));
  if (events && sand_find_property (game, KEY_TURN) != NULL)
    sand_node_insert (record, "turn", sand_node_new_number (2));
  sand_yaml_write_flow (record, 0, yaml);
  add_appender (form, events ? _ ("Add an Event") : _ ("Add Another"), list->name, yaml->str);
}

static void
fill_records (SandForm *form, SandDocument *document, const SandProperty *list)
{
  SandGame *game = sand_document_get_game (document);
  SandValue *records =
    sand_get (sand_game_get_entity (game, SAND_SCOPE_SCENARIO), sand_key_named (list->name));
  gboolean events = g_str_equal (list->name, "events");
  gboolean objectives = g_str_equal (list->name, "victory")
                        && list->item->fields[sand_properties_count (list->item->fields) - 1].choices != NULL;

  sand_form_add_heading (form, _ (list->label), NULL);
  sand_form_add_text (form, list->blurb != NULL ? _ (list->blurb) : NULL, "dim-label");
  if (objectives)
    add_aims (form, game, records);
  else
    add_record_appender (form, game, list);
  for (guint i = 0; i < sand_value_get_length (records); i++)
    {
      SandValue *record = sand_value_get_item (records, i);
      g_autofree char *path = g_strdup_printf ("%s/#%u", list->name, i);
      g_autofree char *title = objectives ? sand_format (N_ ("Objective {number}"), i + 1)
                               : events
                                 ? sand_format (N_ ("Event {number}"), i + 1)
                                 : sand_format (N_ ("{list}, No. {number}"), sand_term (list->label), i + 1);

      sand_form_add_heading (form, title, path);
      if (events)
        sand_fill_event (form, document, list->item->fields, path, record);
      for (const SandProperty *field = list->item->fields; !events && field->name != NULL; field++)
        if (objectives)
          add_objective_field (form, game, *field, path, record);
        else
          sand_form_add_field (form, field, path, record);
    }
}

void
sand_fill_events (SandForm *form, SandDocument *document)
{
  const SandKind *kind =
    sand_get_kind (sand_game_get_entity (sand_document_get_game (document), SAND_SCOPE_SCENARIO));

  for (guint slot = sand_kind_get_n_properties (kind); slot-- > 0;)
    if (sand_property_is_list_of_records (sand_kind_get_property (kind, slot))
        && !sand_key_has_name (KEY_PICTURES, sand_kind_get_property (kind, slot)->name)
        && !sand_key_has_name (KEY_SEATS, sand_kind_get_property (kind, slot)->name))
      fill_records (form, document, sand_kind_get_property (kind, slot));
}
