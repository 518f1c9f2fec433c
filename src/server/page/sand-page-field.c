/* The fields of a phone's form.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-page-form.h"

#include "sand-board.h"
#include "sand-numbers.h"
#include "sand-page-json.h"
#include "sand-recall.h"
#include "sand-standing.h"
#include "sand-units.h"

#define MOST_CANDIDATES 200
#define MOST_IN_REACH 1000

typedef struct
{
  SandPiece *piece;
  double distance; /* G_MAXDOUBLE if the map cannot tell */
} Candidate;

static const char *
name_type (const SandProperty *property)
{
  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return "boolean";
    case SAND_VALUE_INTEGER:
      return "integer";
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_ANGLE:
      return "number";
    case SAND_VALUE_DISTANCE:
      return "distance";
    case SAND_VALUE_POINT:
      return "point";
    case SAND_VALUE_CHOICE:
    case SAND_VALUE_SIDE:
      return "choice";
    case SAND_VALUE_PIECE:
      return "piece";
    default:
      return property->flags & SAND_PROSE ? "prose" : "text";
    }
}

static SandNode *
add_choice (SandNode *choices, const char *value, const char *label)
{
  SandNode *choice = sand_append_mapping (choices);

  sand_put_text (choice, "value", value);
  sand_put_text (choice, "label", label);
  return choice;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a, *second = b;

  if (first->distance != second->distance)
    return first->distance < second->distance ? -1 : 1;
  return sand_piece_get_number (first->piece) - sand_piece_get_number (second->piece);
}

static GArray *
dup_candidates (SandRequest *request, const SandArgument *argument)
{
  g_autoptr (GPtrArray) pieces =
    sand_request_dup_candidates (request, sand_key_named (argument->property.name));
  SandPiece *actor = sand_action_takes_piece (sand_request_get_action (request))
                       ? sand_request_get_piece (request, ARG_PIECE)
                       : NULL;
  gboolean is_own = argument->own || sand_words_include ("piece pieces together", argument->property.name);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  SandBox from, to;
  gboolean measures =
    actor != NULL && sand_game_follows_map (sand_get_game (actor)) && sand_piece_get_box (actor, &from);

  for (guint i = 0; i < pieces->len; i++)
    {
      Candidate candidate = { pieces->pdata[i], G_MAXDOUBLE };

      if (is_own && !sand_request_commands (request, candidate.piece))
        continue;
      if (measures && sand_piece_get_box (candidate.piece, &to))
        candidate.distance = sand_point_distance (from.centre, to.centre);
      g_array_append_val (candidates, candidate);
    }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static void
add_pieces (SandNode *choices, SandView *view, SandRequest *request, const SandArgument *argument)
{
  g_autoptr (GArray) candidates = dup_candidates (request, argument);

  for (guint i = 0; i < MIN (candidates->len, MOST_CANDIDATES); i++)
    {
      SandPiece *piece = g_array_index (candidates, Candidate, i).piece;
      g_autofree char *name = sand_piece_dup_numbered_name (piece);

      sand_put_new_text (add_choice (choices, sand_get_id (piece), name), "detail",
                         sand_view_describe (view, piece));
    }
}

static void
add_sides (SandNode *choices,
           SandView *view,
           SandRequest *request,
           const SandArgument *argument,
           const SandProperty *property)
{
  SandGame *game = sand_view_get_game (view);
  g_autoptr (GPtrArray) seats = sand_view_dup_seats (view);

  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    if (sand_request_offers_choice (request, sand_key_named (argument->property.name), (int) i))
      add_choice (choices, sand_get_id (sand_game_get_side (game, i)),
                  sand_get_name (sand_game_get_side (game, i)));

  for (guint i = 0; (property->flags & SAND_OR_SEAT) && i < seats->len; i++)
    {
      const SandSeat *seat = seats->pdata[i];

      if (sand_game_lookup_side (game, seat->id) == NULL)
        add_choice (choices, seat->id, seat->name);
    }
}

static void
put_choices (SandNode *node, SandView *view, SandRequest *request, const SandArgument *argument)
{
  const SandProperty *property =
    argument->property.item != NULL ? argument->property.item : &argument->property;

  if (property->type == SAND_VALUE_PIECE)
    add_pieces (sand_put_list (node, "choices"), view, request, argument);
  else if (property->type == SAND_VALUE_SIDE)
    add_sides (sand_put_list (node, "choices"), view, request, argument, property);
  else if (property->type == SAND_VALUE_CHOICE)
    {
      SandNode *choices = sand_put_list (node, "choices");

      for (guint i = 0; i < sand_choices_count (property->choices); i++)
        if (sand_request_offers_choice (request, sand_key_named (argument->property.name), (int) i))
          add_choice (choices, property->choices[i].name, _ (property->choices[i].label));
    }
}

static void
put_cells (SandNode *list,
           const SandBoard *board,
           const guint8 *marks,
           SandCellMarks mark,
           SandCellMarks unless)
{
  int columns = sand_board_get_columns (board), n_cells = columns * sand_board_get_rows (board);

  for (int i = 0, count = 0; i < n_cells && count < MOST_IN_REACH; i++)
    if ((marks[i] & mark) && !(marks[i] & unless))
      {
        SandPoint centre =
          sand_cell_get_centre ((SandCell){ i % columns, i / columns, sand_board_get_shape (board) });
        SandNode *point = sand_node_append (list, sand_node_new_sequence ());

        sand_node_append (point, sand_node_new_number (centre.x));
        sand_node_append (point, sand_node_new_number (centre.y));
        count++;
      }
}

/* The cells that the umpire's map would shade for the piece that is to move. */
static void
put_reach (SandNode *node, SandView *view, SandRequest *request)
{
  SandPiece *piece = sand_action_takes_piece (sand_request_get_action (request))
                       ? sand_request_get_piece (request, ARG_PIECE)
                       : NULL;
  g_autofree guint8 *marks = piece != NULL ? sand_view_dup_grid_marks (view, piece) : NULL;
  const SandBoard *board = sand_view_get_board (view);

  if (marks == NULL)
    return;

  put_cells (sand_put_list (node, "reach"), board, marks, SAND_CELL_IN_REACH, 0);
  put_cells (sand_put_list (node, "stretch"), board, marks, SAND_CELL_AT_A_STRETCH, SAND_CELL_IN_REACH);
}

SandNode *
sand_page_describe_field (SandView *view, SandRequest *request, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;
  const SandProperty *item = property->type == SAND_VALUE_LIST ? property->item : property;
  g_autoptr (SandValue) value = sand_value_ref (sand_request_get (request, sand_key_named (property->name)));
  SandNode *node = sand_node_new_mapping ();

  sand_put_text (node, "name", property->name);
  sand_put_text (node, "label", _ (property->label));
  sand_put_text (node, "blurb", property->blurb != NULL ? _ (property->blurb) : NULL);
  sand_put_text (node, "type", name_type (item));
  sand_put_flag (node, "many", item != property);
  sand_put_flag (node, "required", property->flags & SAND_REQUIRED);
  sand_put_flag (node, "given", sand_request_was_given (request, sand_key_named (property->name)));
  sand_put_flag (node, "recalled", sand_request_was_recalled (request, sand_key_named (property->name)));
  sand_put_flag (node, "bands", argument->reach != NULL);
  if (value == NULL && argument->describe_choice != NULL && property->type != SAND_VALUE_CHOICE)
    sand_put_new_text (node, "shown", argument->describe_choice (request, -1));
  if (value != NULL)
    {
      sand_put_new_text (node, "value", sand_value_to_text (value));
      sand_put_new_text (node, "shown", sand_property_display (property, value, sand_view_get_game (view)));
    }
  if (value != NULL && property->type == SAND_VALUE_POINT)
    sand_put_point (node, "at", sand_value_get_position (value, sand_view_get_game (view)));
  if (property->type == SAND_VALUE_POINT && g_str_equal (property->name, "to"))
    put_reach (node, view, request);
  if (sand_property_is_number (item))
    {
      sand_put_number (node, "min", item->min);
      sand_put_number (node, "max", sand_property_get_max (item));
    }

  put_choices (node, view, request, argument);
  return node;
}

SandNode *
sand_page_describe_arguments (SandRequest *request)
{
  const SandAction *action = sand_request_get_action (request);
  SandNode *node = sand_node_new_mapping ();

  for (guint i = 0; i < sand_action_count_arguments (action); i++)
    {
      const char *name = action->arguments[i].property.name;

      if (sand_request_was_given (request, sand_key_named (name)))
        sand_put_new_text (node, name,
                           sand_value_to_text (sand_request_get (request, sand_key_named (name))));
    }

  return node;
}

static void
append_piece (GString *title, const char *before, SandRequest *request, const SandPieceKey *key)
{
  const SandAction *action = sand_request_get_action (request);
  int index = sand_action_find_argument (action, key);
  SandPiece *piece = index >= 0 && action->arguments[index].property.type == SAND_VALUE_PIECE
                       ? sand_request_get_piece (request, key)
                       : NULL;
  g_autofree char *name = piece != NULL ? sand_piece_dup_numbered_name (piece) : NULL;

  if (name != NULL)
    g_string_append_printf (title, "%s%s", before, name);
}

/* A choice that was left as the form had it is still the player's, unless it is a choice of nothing. */
static gboolean
is_fact (SandRequest *request, const SandArgument *argument)
{
  const SandProperty *property = &argument->property;

  if (sand_words_include ("piece target side reveal", property->name))
    return FALSE;

  return sand_request_was_given (request, sand_key_named (property->name))
         || (property->type == SAND_VALUE_CHOICE && property->initial != NULL && argument->matters == NULL
             && !argument->asked && !sand_words_include ("none never", property->initial));
}

char *
sand_page_dup_title (SandRequest *request, gboolean facts)
{
  const SandAction *action = sand_request_get_action (request);
  GString *title = g_string_new (_ (action->label));

  append_piece (title, ": ", request, ARG_PIECE);
  append_piece (title, " → ", request, ARG_TARGET);
  for (guint i = 0; facts && i < sand_action_count_arguments (action); i++)
    {
      const SandProperty *property = &action->arguments[i].property;
      g_autofree char *shown = NULL;

      if (!is_fact (request, &action->arguments[i]))
        continue;

      shown = sand_property_display (property, sand_request_get (request, sand_key_named (property->name)),
                                     sand_request_get_game (request));
      g_string_append_printf (title, " · %s: %s", _ (property->label), shown);
    }

  return g_string_free (title, FALSE);
}
