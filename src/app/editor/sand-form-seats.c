/* The form for a scenario's seats, and the row that gives pieces to one.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "config.h"

#include "sand-form.h"
#include "sand-seating.h"

/* With more formations than this on a side, the rest are left to the text. */
#define MOST_FORMATIONS 100

static SandGame *
get_game (SandScenarioEdit *edit)
{
  return sand_parsed_scenario_get_game (sand_scenario_edit_get_parsed (edit));
}

/* The seats of @side, which last as long as it does. */
static const SandChoice *
get_choices (SandSide *side)
{
  GPtrArray *seats = sand_game_get_seats (sand_get_game (side));
  GArray *choices = g_object_get_data (G_OBJECT (side), "seats");

  if (choices != NULL)
    return (SandChoice *) choices->data;

  choices = g_array_new (TRUE, TRUE, sizeof (SandChoice));
  for (guint i = 0; i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];

      if (seat->side == side)
        g_array_append_vals (choices, &(SandChoice){ seat->id, seat->name }, 1);
    }
  g_object_set_data_full (G_OBJECT (side), "seats", choices, (GDestroyNotify) g_array_unref);
  return (SandChoice *) choices->data;
}

/* @command is for @write, in place of a path. */
static void
add_seat_row (SandForm *form,
              const char *label,
              const SandSeat *seat,
              const char *command,
              SandFormWrite *write)
{
  const SandChoice *choices = get_choices (seat->side);
  SandProperty row = { "seat", label, .type = SAND_VALUE_CHOICE, .flags = SAND_REQUIRED, .choices = choices };
  g_autoptr (SandValue) value = NULL;

  for (int i = 0; choices[i].name != NULL; i++)
    if (g_str_equal (choices[i].name, seat->id))
      value = sand_value_new_choice (choices, i);
  sand_form_add_row_full (form, &row, command, value, write);
}

static void
hand_group (SandScenarioEdit *edit, const char *group, SandValue *chosen)
{
  const SandSeat *seat = sand_game_lookup_seat (get_game (edit), sand_value_get_text (chosen));
  g_autoptr (SandValue) groups = sand_value_append (NULL, sand_value_new_text (group));
  g_autoptr (SandValue) seating =
    seat != NULL ? sand_seating_hand_groups (sand_game_get_seating (get_game (edit)), seat, groups) : NULL;

  if (seating != NULL)
    sand_scenario_edit_set_seats (edit, seating);
}

static void
hand_pieces (SandScenarioEdit *edit, const char *ids, SandValue *chosen)
{
  const SandSeat *seat = sand_game_lookup_seat (get_game (edit), sand_value_get_text (chosen));
  g_auto (GStrv) list = g_strsplit (ids, " ", -1);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autoptr (SandValue) seating = NULL;

  if (seat == NULL)
    return;

  for (guint i = 0; list[i] != NULL; i++)
    if (sand_game_lookup_piece (get_game (edit), list[i]) != NULL)
      g_ptr_array_add (pieces, sand_game_lookup_piece (get_game (edit), list[i]));
  seating = sand_seating_hand_pieces (sand_game_get_seating (get_game (edit)), seat, pieces);
  sand_scenario_edit_set_seats (edit, seating);
}

void
sand_form_add_seat (SandForm *form, GPtrArray *pieces)
{
  const SandSeat *seat = sand_piece_get_seat (pieces->pdata[0]);
  g_autoptr (GString) ids = g_string_new (NULL);

  if (seat == NULL || sand_choices_count (get_choices (seat->side)) < 2)
    return;

  for (guint i = 0; i < pieces->len; i++)
    if (sand_piece_get_side (pieces->pdata[i]) == seat->side)
      g_string_append_printf (ids, "%s ", sand_get_id (pieces->pdata[i]));
  add_seat_row (form, N_ ("Seat"), seat, ids->str, hand_pieces);
}

static void
add_formations (SandForm *form, SandSide *side)
{
  SandGame *game = sand_get_game (side);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < sand_game_get_n_pieces (game) && g_hash_table_size (listed) < MOST_FORMATIONS; i++)
    {
      SandPiece *piece = sand_game_get_piece (game, i);
      const char *group = sand_piece_get_side (piece) == side ? sand_get_text (piece, KEY_GROUP) : NULL;

      if (group == NULL || !g_hash_table_add (listed, (gpointer) group))
        continue;
      if (g_hash_table_size (listed) == 1)
        sand_form_add_subheading (form, _ ("Who Commands Each Formation"), NULL);
      add_seat_row (form, group, sand_piece_get_seat (piece), group, hand_group);
    }
}

static void
add_seats (SandForm *form, SandSide *side)
{
  SandValue *seats = sand_get (sand_game_get_entity (sand_get_game (side), SAND_SCOPE_SCENARIO), KEY_SEATS);

  for (guint i = 0; i < sand_value_get_length (seats); i++)
    {
      SandValue *record = sand_value_get_item (seats, i);
      const SandSeat *seat = sand_game_lookup_seat (
        sand_get_game (side), sand_value_get_text (sand_value_get_field (record, FIELD_ID)));
      g_autofree char *path = g_strdup_printf ("seats/#%u", i);

      if (seat == NULL || seat->side != side)
        continue;

      sand_form_add_subheading (form, seat->name, path);
      for (const SandProperty *field = sand_seat_fields; field->name != NULL; field++)
        if (sand_words_include ("id name", field->name))
          sand_form_add_field (form, field, path, record);
    }
}

void
sand_fill_seats (SandForm *form, SandDocument *document)
{
  SandGame *game = sand_document_get_game (document);

  sand_form_add_heading (form, _ ("Seats"), NULL);
  sand_form_add_text (
    form,
    _ (
      "A seat is one player. Whatever no seat commands falls to one for its whole side. The umpire can change them all on the night."),
    "dim-label");
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    {
      SandSide *side = sand_game_get_side (game, i);
      g_autofree char *title = sand_format (N_ ("Seats of {side}"), side);

      if (!sand_form_add_fold (form, title))
        continue;

      sand_form_add_button (form, _ ("Add a Seat"), "editor.add-seat",
                            g_variant_new_string (sand_get_id (side)));
      add_seats (form, side);
      if (sand_choices_count (get_choices (side)) > 1)
        add_formations (form, side);
    }
}
