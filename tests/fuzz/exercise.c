/* Using a game that came from a file nobody trusts. The rules must survive any values that a property can
 * hold.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "fuzz.h"
#include "sand-paper.h"
#include "sand-piece-reader.h"
#include "sand-random-player.h"
#include "sand-render.h"

#define MOST_PIECES_SEEN 12

static SandPiece *
pick_piece (SandGame *game, GRand *random)
{
  guint n_pieces = sand_game_get_n_pieces (game);

  return n_pieces > 0 ? sand_game_get_piece (game, fuzz_pick (random, n_pieces)) : NULL;
}

static SandSide *
pick_side (SandGame *game, GRand *random)
{
  return sand_game_get_side (game, fuzz_pick (random, sand_game_get_n_sides (game)));
}

static double
invent_number (GRand *random, double least, double greatest)
{
  const double numbers[] = { least, greatest, 0, 1, 2, fuzz_pick (random, 12), fuzz_pick (random, 60) };
  double number = numbers[fuzz_pick (random, G_N_ELEMENTS (numbers))];

  return CLAMP (number, least, greatest);
}

static SandNode *
invent (SandGame *game, const SandProperty *property, GRand *random)
{
  static const char *const texts[] = { "x", "QH", "2d6", "red", "{n} %s <b>" };
  SandPiece *piece = pick_piece (game, random);
  SandNode *node;

  switch (property->type)
    {
    case SAND_VALUE_BOOLEAN:
      return sand_node_new_text (g_rand_boolean (random) ? "true" : "false");
    case SAND_VALUE_INTEGER:
    case SAND_VALUE_NUMBER:
    case SAND_VALUE_DISTANCE:
    case SAND_VALUE_ANGLE:
      return sand_node_new_number (invent_number (random, property->min, sand_property_get_max (property)));
    case SAND_VALUE_CHOICE:
      return sand_node_new_text (
        sand_choices_count (property->choices) > 0
          ? property->choices[fuzz_pick (random, sand_choices_count (property->choices))].name
          : "");
    case SAND_VALUE_PIECE:
      return sand_node_new_text (piece != NULL ? sand_get_id (piece) : "");
    case SAND_VALUE_SIDE:
      return sand_node_new_text (sand_get_id (pick_side (game, random)));
    case SAND_VALUE_POINT:
      node = sand_node_new_sequence ();
      for (int i = 0; i < 2; i++)
        sand_node_append (node,
                          sand_node_new_number (invent_number (random, -SAND_MAX_NUMBER, SAND_MAX_NUMBER)));
      return node;
    case SAND_VALUE_LIST:
      node = sand_node_new_sequence ();
      for (guint i = fuzz_pick (random, 4); i > 0; i--)
        sand_node_append (node, invent (game, property->item, random));
      return node;
    case SAND_VALUE_RECORD:
      node = sand_node_new_mapping ();
      for (const SandProperty *field = property->fields; field->name != NULL; field++)
        if (field->flags & SAND_REQUIRED || fuzz_pick (random, 3) == 0)
          sand_node_insert (node, field->name, invent (game, field, random));
      return node;
    default:
      return sand_node_new_text (texts[fuzz_pick (random, G_N_ELEMENTS (texts))]);
    }
}

/* Any value that reading allows, or NULL. */
static SandValue *
invent_value (SandGame *game, const SandProperty *property, GRand *random)
{
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) node = invent (game, property, random);

  return fuzz_pick (random, 8) > 0 ? sand_property_read (property, node, game, problems) : NULL;
}

/* Stores a value as a saved step could, with none of the consequences that an edit would have. */
static void
meddle (SandGame *game, GRand *random)
{
  const gpointer entities[] = { game,
                                pick_side (game, random),
                                sand_game_get_entity (game, SAND_SCOPE_FIGURES),
                                sand_game_get_entity (game, SAND_SCOPE_HOUSE_RULES),
                                pick_piece (game, random),
                                pick_piece (game, random),
                                pick_piece (game, random) };
  SandEntity *entity = entities[fuzz_pick (random, G_N_ELEMENTS (entities))];
  g_autoptr (SandStep) step = sand_step_new ("set");
  g_autoptr (SandProblems) problems = sand_problems_new (NULL);
  g_autoptr (SandNode) name = NULL;
  g_autoptr (SandNode) value = NULL;
  const SandProperty *property;

  if (entity == NULL || sand_kind_get_n_properties (sand_get_kind (entity)) == 0)
    return;

  property = sand_kind_get_property (sand_get_kind (entity),
                                     fuzz_pick (random, sand_kind_get_n_properties (sand_get_kind (entity))));
  name = sand_node_new_text (property->name);
  value = fuzz_pick (random, 6) > 0 ? invent (game, property, random) : sand_node_new_null ();
  sand_piece_reader_read_value (step, entity, name, value, problems);
  sand_piece_reader_check (entity, NULL, problems);
  if (sand_problems_count_errors (problems) > 0)
    {
      sand_step_revert (step);
      return;
    }

  /* As after every real step, no piece is left without a number of its own. */
  sand_step_number_changed (step, game, 0);
  sand_history_push (sand_game_get_history (game), step);
}

static void
overrule (SandGame *game, GRand *random)
{
  SandPiece *piece = fuzz_pick (random, 4) > 0 ? pick_piece (game, random) : NULL;
  g_autoptr (GArray) offers = sand_game_dup_offers (game, piece);
  const SandAction *action = g_array_index (offers, SandOffer, fuzz_pick (random, offers->len)).action;
  g_autoptr (SandRequest) request = sand_request_new (game, action);

  /* That one plays on for as long as it can. */
  if (g_str_equal (action->name, "autoplay"))
    return;

  sand_request_set_forced (request, TRUE);
  if (piece != NULL)
    sand_request_set_piece (request, ARG_PIECE, piece);
  for (guint i = piece != NULL; i < sand_action_count_arguments (action); i++)
    {
      const SandArgument *argument = &action->arguments[i];

      if (argument->matters != NULL)
        argument->matters (request);
      if (argument->property.type == SAND_VALUE_PIECE)
        g_ptr_array_unref (sand_request_dup_candidates (request, sand_key_named (argument->property.name)));
      if (sand_request_get (request, sand_key_named (argument->property.name)) == NULL
          || fuzz_pick (random, 4) == 0)
        sand_request_set (request, sand_key_named (argument->property.name),
                          invent_value (game, &argument->property, random));
    }

  sand_verdict_free (sand_request_preview (request));
  sand_verdict_free (sand_request_perform (request));
}

static void
look (SandView *view, GRand *random)
{
  SandGame *game = sand_view_get_game (view);

  sand_prompt_free (sand_prompt_new (view));
  g_ptr_array_unref (sand_reports_new (view));
  g_ptr_array_unref (sand_handouts_new (view));
  g_free (sand_json_print (sand_json_from_log (view)));

  for (guint i = 0; i < MIN (sand_game_get_n_pieces (game), MOST_PIECES_SEEN); i++)
    {
      SandPiece *piece = pick_piece (game, random);

      if (!sand_view_shows (view, piece))
        continue;
      sand_view_get_look (view, piece);
      sand_view_get_reach (view, piece);
      g_free (sand_view_describe (view, piece));
      g_free (sand_view_dup_grid_marks (view, piece));
    }
}

static void
draw (SandView *view, GRand *random)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 200, 150);
  cairo_t *cr = cairo_create (surface);
  SandPiece *piece = pick_piece (sand_view_get_game (view), random);

  if (sand_view_get_board (view) != NULL)
    sand_render_map (cr, view, 200, 150);
  if (piece != NULL && sand_damage_get_height (view, piece, 200) > 0)
    sand_render_damage (cr, view, piece, SAND_THEME_LIGHT, 200);
  g_free (sand_csv_dup_roster (view));

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

void
fuzz_exercise (SandGame *game, int n_moves, GRand *random)
{
  SandHistory *history = sand_game_get_history (game);
  guint start = sand_history_get_length (history), end;
  g_autoptr (SandView) umpire = sand_view_new_for_umpire (game);
  g_autoptr (SandView) player = sand_view_new_for_side (pick_side (game, random));
  g_autofree char *first = NULL, *last = NULL;

  sand_history_go_to (history, 0);
  first = test_state (game);
  sand_history_go_to (history, start);

  for (int i = 0; i < n_moves; i++)
    switch (fuzz_pick (random, 3))
      {
      case 0:
        meddle (game, random);
        break;
      case 1:
        overrule (game, random);
        break;
      default:
        test_play_at_random (game, random);
      }

  look (g_rand_boolean (random) ? umpire : player, random);
  if (fuzz_pick (random, 200) < (guint) n_moves)
    draw (umpire, random);

  last = test_state (game);
  end = sand_history_get_length (history);
  sand_history_go_to (history, 0);
  test_assert_state (game, first);
  sand_history_go_to (history, end);
  test_assert_state (game, last);
}
