/* The pieces that a chit or a card chooses: by their group, by a formula, or by a third of the map.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-custom-play.h"

/* A piece this near the line between two sections is in both. In inches, or cells. */
#define ON_THE_LINE 0.3

typedef enum
{
  EDGE_BOTTOM,
  EDGE_TOP,
  EDGE_LEFT,
  EDGE_RIGHT,
} Edge;

static const SandChoice edges[] = {
  { "bottom", N_ ("Bottom") }, { "top", N_ ("Top") }, { "left", N_ ("Left") }, { "right", N_ ("Right") }, {},
};

static const SandProperty side_properties[] = {
  { "edge", N_ ("Edge of the Map"), N_ ("Where it sits, and so which section is its left."),
    SAND_VALUE_CHOICE, .flags = SAND_OWNER_SEES | SAND_MINOR, .choices = edges },
  {},
};

CustomChoice
custom_read_choice_of_pieces (CustomReader *reader, CustomPart part)
{
  CustomChoice choice = { .group = custom_text (part.value, FIELD_GROUP) };

  custom_begin_procedure (reader, TRUE, FALSE);
  choice.which = custom_read_formula (reader, part, FIELD_WHICH, SAND_FORMULA_TRUTH);
  for (guint i = 0; i < custom_count (part.value, FIELD_SECTION); i++)
    choice.sections |= 1u << MAX (0, sand_value_get_choice (custom_item (part.value, FIELD_SECTION, i)));

  if (choice.sections != 0 && !reader->rules->play->has_sections)
    custom_reserve_values (reader, "edge");
  reader->rules->play->has_sections |= choice.sections != 0;
  return choice;
}

/* With no map, the player's word is taken. */
static gboolean
is_in_sections (SandPiece *piece, guint sections)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (piece));
  SandSide *side = sand_piece_get_side (piece);
  double width, along;
  SandBounds bounds;
  SandBox box;
  Edge edge;

  if (sections == 0 || side == NULL || !sand_locate (piece, &box))
    return TRUE;

  edge = MAX (0, sand_get_choice (side, KEY_EDGE));
  width = edge <= EDGE_TOP ? sand_board_get_width (board) : sand_board_get_height (board);
  bounds = sand_board_get_bounds (board);
  along = edge <= EDGE_TOP ? box.centre.x - bounds.left : box.centre.y - bounds.top;
  if (edge == EDGE_TOP || edge == EDGE_RIGHT)
    along = width - along;

  return ((sections & 1) && along <= width / 3 + ON_THE_LINE)
         || ((sections & 2) && along >= width / 3 - ON_THE_LINE && along <= 2 * width / 3 + ON_THE_LINE)
         || ((sections & 4) && along >= 2 * width / 3 - ON_THE_LINE);
}

static gboolean
is_in_group (const CustomChoice *choice, SandPiece *piece)
{
  return choice->group == NULL || g_strcmp0 (choice->group, sand_get_text (piece, KEY_GROUP)) == 0;
}

static gboolean
meets_condition (const CustomChoice *choice, CustomUse *use)
{
  return choice->which == NULL || sand_formula_holds (choice->which, &use->context);
}

gboolean
custom_choice_takes (const CustomChoice *choice, SandPiece *piece)
{
  CustomUse use = custom_use_for (sand_get_game (piece), NULL, piece, NULL);

  return is_in_group (choice, piece) && is_in_sections (piece, choice->sections)
         && meets_condition (choice, &use);
}

static const char *
name_sections (guint sections)
{
  static const char *const names[] = {
    NULL,
    N_ ("on the left"),
    N_ ("in the centre"),
    N_ ("on the left or in the centre"),
    N_ ("on the right"),
    N_ ("on the left or the right"),
    N_ ("in the centre or on the right"),
    NULL,
  };

  return names[sections];
}

void
custom_require_chosen (SandResolution *r, const CustomChoice *choice, SandPiece *piece, const SandChoice *by)
{
  CustomUse use = custom_use_for (sand_get_game (piece), NULL, piece, NULL);

  if (!is_in_group (choice, piece))
    sand_require (r, FALSE, NULL, N_ ("{card} activates only {group}."), by, choice->group);
  else if (!is_in_sections (piece, choice->sections))
    sand_require (r, FALSE, NULL, N_ ("{card} activates only pieces {where}."), by,
                  sand_term (name_sections (choice->sections)));
  else if (!meets_condition (choice, &use))
    {
      SandAudience audience = sand_confide (r, use.context.audience);

      sand_require (r, FALSE, NULL, N_ ("{card} activates only pieces with “{condition}”."), by,
                    choice->which->text);
      sand_confide (r, audience);
    }
}

char *
custom_describe_choice (const CustomChoice *choice, const SandChoice *by)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (choice->group != NULL)
    g_ptr_array_add (parts, sand_format (N_ ("{card} activates only {group}."), by, choice->group));
  if (name_sections (choice->sections) != NULL)
    g_ptr_array_add (parts, sand_format (N_ ("{card} activates only pieces {where}."), by,
                                         sand_term (name_sections (choice->sections))));
  if (choice->which != NULL)
    g_ptr_array_add (
      parts, sand_format (N_ ("{card} activates only pieces with “{condition}”."), by, choice->which->text));

  return parts->len > 0 ? g_strjoinv (" ", (char **) parts->pdata) : NULL;
}

static Edge
find_edge (SandSide *side)
{
  SandGame *game = sand_get_game (side);
  const SandBoard *board = sand_game_get_board (game);
  SandPoint lean = {};
  SandBox box;

  for (guint i = 0; i < sand_game_get_n_pieces (game); i++)
    if (sand_piece_get_side (sand_game_get_piece (game, i)) == side
        && sand_locate (sand_game_get_piece (game, i), &box))
      {
        lean.x += box.centre.x / sand_board_get_width (board) - 0.5;
        lean.y += box.centre.y / sand_board_get_height (board) - 0.5;
      }

  if (ABS (lean.x) > ABS (lean.y))
    return lean.x < 0 ? EDGE_LEFT : EDGE_RIGHT;
  return lean.y < 0 ? EDGE_TOP : EDGE_BOTTOM;
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (SAND_IS_SIDE (entity) && !sand_has (entity, KEY_EDGE))
    sand_set_choice (r, entity, KEY_EDGE, find_edge (SAND_SIDE (entity)));
}

void
custom_define_sections (CustomRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare };

  if (!rules->play->has_sections)
    return;

  sand_rules_add_properties (rules->rules, SAND_SCOPE_SIDE, side_properties);
  sand_rules_add_chapter (rules->rules, &chapter);
}
