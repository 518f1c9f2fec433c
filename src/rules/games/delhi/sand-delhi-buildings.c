/* The great buildings, whose people and things are unknown until somebody looks in (D19). Each is a zone of
 * the map, and has a roof on it until then.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-delhi-private.h"

static gboolean
is_ground (SandGame *game, SandCell square, SandSquareType type)
{
  return sand_board_get_square (sand_game_get_board (game), square.x, square.y) == type;
}

static const SandTerrain *
find_zone (SandGame *game, SandCell square)
{
  return sand_board_find_terrain (sand_game_get_board (game), SAND_TERRAIN_ZONE,
                                  sand_cell_get_centre (square));
}

const SandTerrain *
delhi_find_building (SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);
  const SandBoard *board = sand_game_get_board (game);
  SandCell square;
  SandBox box;

  if (board == NULL || !sand_board_is_grid (board) || !sand_piece_get_box (piece, &box))
    return NULL;

  square = sand_find_cell (game, box.centre);
  return is_ground (game, square, SAND_GROUND_FLOOR) ? find_zone (game, square) : NULL;
}

/* NULL once somebody has looked in. */
static SandPiece *
find_roof (SandGame *game, const SandTerrain *building)
{
  GPtrArray *roofs = sand_game_get_pieces_of_kind (game, KIND_ROOF);

  for (guint i = 0; building != NULL && i < roofs->len; i++)
    if (delhi_find_building (roofs->pdata[i]) == building)
      return roofs->pdata[i];

  return NULL;
}

static void
uncover (SandResolution *r, const SandTerrain *building, const SandKindKey *kind, GString *names)
{
  GPtrArray *pieces = sand_game_get_pieces_of_kind (sand_resolution_get_game (r), kind);

  for (guint i = 0; i < pieces->len; i++)
    if (!sand_is_withheld (pieces->pdata[i], KEY_INDOORS) && sand_get_boolean (pieces->pdata[i], KEY_INDOORS)
        && delhi_find_building (pieces->pdata[i]) == building)
      {
        sand_set (r, pieces->pdata[i], KEY_INDOORS, NULL);
        sand_set (r, pieces->pdata[i], KEY_HIDDEN_FROM, NULL);
        /* A powder store may go by its building's name. */
        if (delhi_is_in_play (pieces->pdata[i])
            && g_strcmp0 (sand_get_name (pieces->pdata[i]), building->name) != 0)
          g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                                  sand_get_name (pieces->pdata[i]));
      }
}

void
delhi_lay_open (SandResolution *r, const SandTerrain *building, gboolean told)
{
  SandGame *game = sand_resolution_get_game (r);
  SandPiece *roof = find_roof (game, building);
  g_autoptr (GString) names = NULL;
  const char *name;

  if (roof == NULL)
    return;

  names = g_string_new (NULL);
  name = building->name != NULL ? building->name : _ ("The building");
  sand_remove_piece (r, roof);
  uncover (r, building, KIND_TOWNSPERSON, names);
  uncover (r, building, KIND_ITEM, names);
  if (told && names->len > 0)
    sand_announce_as (r, SAND_WEIGHT_ARRIVAL, "D19 S", N_ ("Inside {building}: {names}"), name, names->str);
  else if (told)
    sand_announce (r, "D19 S", N_ ("Inside {building}: nobody and nothing"), name);
}

/* D19: from within, from its doorway, or from a square next to that. */
void
delhi_look_in (SandResolution *r, SandPiece *officer)
{
  SandGame *game = sand_get_game (officer);
  SandCell square, around[SAND_MOST_NEIGHBOURS];

  if (!delhi_is_in_play (officer) || !sand_get_cell (officer, &square))
    return;

  if (is_ground (game, square, SAND_GROUND_FLOOR) || is_ground (game, square, SAND_GROUND_DOORWAY))
    delhi_lay_open (r, find_zone (game, square), TRUE);
  for (guint i = 0, n = sand_cell_get_neighbours (square, around); i < n; i++)
    if (is_ground (game, around[i], SAND_GROUND_DOORWAY))
      delhi_lay_open (r, find_zone (game, around[i]), TRUE);
}

/* What the scenario hides for reasons of its own stays hidden when the roof comes off. */
static void
hide_indoors (SandResolution *r, SandPiece *piece)
{
  SandGame *game = sand_get_game (piece);

  if (!sand_is_kind (piece, KIND_TOWNSPERSON, KIND_ITEM) || sand_has (piece, KEY_WITH)
      || sand_has (piece, KEY_HIDDEN_FROM) || find_roof (game, delhi_find_building (piece)) == NULL)
    return;

  sand_set_boolean (r, piece, KEY_INDOORS, TRUE);
  for (guint i = 0; i < sand_game_get_n_sides (game); i++)
    sand_set (r, piece, KEY_HIDDEN_FROM,
              sand_value_append (sand_get (piece, KEY_HIDDEN_FROM),
                                 sand_value_new_text (sand_get_id (sand_game_get_side (game, i)))));
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  SandGame *game = sand_get_game (entity);

  for (guint i = 0; SAND_IS_GAME (entity) && i < sand_game_get_n_pieces (game); i++)
    hide_indoors (r, sand_game_get_piece (game, i));
}

/* What the umpire puts elsewhere is no longer behind that door. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_OFFICER))
    delhi_look_in (r, SAND_PIECE (entity));
  else if (sand_is_kind (entity, KIND_TOWNSPERSON, KIND_ITEM) && !sand_is_withheld (entity, KEY_INDOORS)
           && sand_get_boolean (entity, KEY_INDOORS))
    {
      const SandTerrain *building = delhi_find_building (SAND_PIECE (entity));

      if (!sand_has (entity, KEY_WITH) && find_roof (sand_get_game (entity), building) != NULL)
        return;
      sand_set (r, entity, KEY_INDOORS, NULL);
      sand_set (r, entity, KEY_HIDDEN_FROM, NULL);
    }
}

static void
look_in (SandResolution *r)
{
  SandPiece *roof = sand_argument_piece (r, ARG_PIECE);

  sand_headline (r, N_ ("Somebody looks in at a door"));
  delhi_lay_open (r, delhi_find_building (roof), TRUE);
  sand_remove_piece (r, roof);
}

static char *
describe_roof (SandView *view, SandPiece *roof)
{
  return g_strdup (_ ("Nobody knows what is inside until an officer reaches the door."));
}

static const SandArgument look_arguments[] = {
  { .property = { "piece", N_ ("Roof"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
                  .kinds = SAND_KINDS (KIND_ROOF) } },
  {},
};

void
delhi_add_buildings (SandRules *rules)
{
  static const SandKindInfo roof = { "roof", N_ ("Roof"), SAND_SYMBOL_ROOF, .describe = describe_roof };
  static const SandProperty no_properties[] = { {} };
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };
  static const SandAction action = { "look-in",
                                     N_ ("Look In"),
                                     N_ ("Show everyone all that this building holds."),
                                     'v',
                                     .arguments = look_arguments,
                                     .run = look_in,
                                     .taker = SAND_TAKER_UMPIRE };

  sand_rules_add_kind (rules, &roof, no_properties);
  sand_rules_add_action (rules, &action);
  sand_rules_add_chapter (rules, &chapter);
}
