/* A game with no rules, for testing what is drawn.
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "toy-game.h"

/* In the order of SandSymbol, and of SandCondition. */
static const SandChoice symbols[] = {
  { "marker", "" },         { "infantry", "" },    { "warband", "" },        { "cavalry", "" },
  { "artillery", "" },      { "machine-gun", "" }, { "transport", "" },      { "elephants", "" },
  { "spears", "" },         { "swords", "" },      { "bows", "" },           { "tank", "" },
  { "pikes", "" },          { "skirmishers", "" }, { "chariots", "" },       { "catapult", "" },
  { "armoured-car", "" },   { "half-track", "" },  { "lorry", "" },          { "anti-tank", "" },
  { "anti-aircraft", "" },  { "mortar", "" },      { "aircraft", "" },       { "engineers", "" },
  { "headquarters", "" },   { "leader", "" },      { "locomotive", "" },     { "carriage", "" },
  { "horse-wagon", "" },    { "open-wagon", "" },  { "armoured-wagon", "" }, { "gun-wagon", "" },
  { "track-cut", "" },      { "rowing-boat", "" }, { "sailing-boat", "" },   { "screw-steamer", "" },
  { "paddle-steamer", "" }, { "building", "" },    { "swordsman", "" },      { "gunman", "" },
  { "guard", "" },          { "civilian", "" },    { "crowd", "" },          { "blind", "" },
  { "item", "" },           { "source", "" },      { "exit", "" },           { "shut-door", "" },
  { "open-door", "" },      { "sealed-door", "" }, { "room", "" },           { "roof", "" },
  { "ruin", "" },           { "region", "" },      { "works", "" },          { 0 },
};
static const SandChoice conditions[] = { { "fit", "" },
                                         { "troubled", "" },
                                         { "wrecked", "" },
                                         { "gone", "" },
                                         { 0 } };

#define PUBLIC(name, ...)                                                                                    \
  {                                                                                                          \
    name, name, .flags = SAND_PUBLIC, .type = __VA_ARGS__                                                    \
  }

static const SandProperty properties[] = {
  PUBLIC ("symbol", SAND_VALUE_CHOICE, .choices = symbols, .initial = "infantry"),
  PUBLIC ("condition", SAND_VALUE_CHOICE, .choices = conditions, .initial = "fit"),
  PUBLIC ("size", SAND_VALUE_POINT, .initial = "4,1.5"),
  PUBLIC ("structure", SAND_VALUE_INTEGER),
  PUBLIC ("full-structure", SAND_VALUE_INTEGER),
  PUBLIC ("flotation", SAND_VALUE_INTEGER),
  PUBLIC ("full-flotation", SAND_VALUE_INTEGER),
  PUBLIC ("markers", SAND_VALUE_INTEGER),
  PUBLIC ("floors", SAND_VALUE_INTEGER),
  PUBLIC ("capacity", SAND_VALUE_INTEGER),
  PUBLIC ("aboard", SAND_VALUE_INTEGER),
  PUBLIC ("towing-capacity", SAND_VALUE_INTEGER),
  PUBLIC ("driving-wheels", SAND_VALUE_INTEGER),
  PUBLIC ("range", SAND_VALUE_DISTANCE),
  PUBLIC ("acted", SAND_VALUE_BOOLEAN),
  PUBLIC ("armoured", SAND_VALUE_BOOLEAN),
  PUBLIC ("construction", SAND_VALUE_TEXT),
  PUBLIC ("guns", SAND_VALUE_LIST, .item = &sand_text_item),
  PUBLIC ("stock", SAND_VALUE_LIST, .item = &sand_text_item),
  PUBLIC ("area", SAND_VALUE_LIST, .item = &sand_point_item),
  PUBLIC ("train", SAND_VALUE_PIECE),
  { "in", "in", .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC | SAND_CARRIER },
  { 0 },
};

static void
measure (SandPiece *piece, double *width, double *depth)
{
  *width = sand_get_point (piece, KEY_SIZE).x;
  *depth = sand_get_point (piece, KEY_SIZE).y;
}

static void
look (SandView *view, SandPiece *piece, SandLook *out)
{
  out->symbol = sand_get_choice (piece, sand_key_named ("symbol"));
  out->condition = sand_get_choice (piece, sand_key_named ("condition"));
  out->strength =
    sand_get_int (piece, sand_key_named ("structure")) + sand_get_int (piece, sand_key_named ("flotation"));
  out->full_strength = sand_get_int (piece, sand_key_named ("full-structure"))
                       + sand_get_int (piece, sand_key_named ("full-flotation"));
  out->markers = sand_get_int (piece, sand_key_named ("markers"));
  out->acted = sand_get_boolean (piece, sand_key_named ("acted"));
  out->armoured = sand_get_boolean (piece, sand_key_named ("armoured"));
}

static void
reach (SandView *view, SandPiece *piece, SandReach *out)
{
  out->long_range = sand_get_number (piece, sand_key_named ("range"));
  out->short_range = out->long_range / 2;
  out->allowance = out->long_range / 4;
  sand_piece_get_box (piece, &out->started_from);
}

static const SandKindInfo toy = { "toy", "Toy", .measure = measure, .look = look, .reach = reach };

static SandValue *
parse (SandGame *game, const SandProperty *property, const char *text)
{
  g_autoptr (GError) error = NULL;
  SandValue *value = NULL;

  sand_property_parse (property, text, game, &value, &error);
  g_assert_no_error (error);

  return value;
}

static GStrv
split (const char *line)
{
  GStrv words = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));

  return words;
}

/* Stores each NAME=VALUE, within @step unless that is NULL. */
static void
assign (SandGame *game, SandStep *step, SandAnyEntity entity, char **words)
{
  for (; *words != NULL; words++)
    {
      g_auto (GStrv) pair = g_strsplit (*words, "=", 2);
      int slot = sand_kind_find (sand_get_kind (entity), pair[0]);
      SandValue *value;

      g_assert_cmpint (slot, >=, 0);
      value = parse (game, sand_kind_get_property (sand_get_kind (entity), slot), pair[1]);
      if (step != NULL)
        sand_step_store (step, entity.base, slot, value);
      else
        sand_entity_store (entity.base, slot, value);
    }
}

SandGame *
toy_game_new (double width, double height)
{
  g_autoptr (SandSchema) schema = g_object_new (SAND_TYPE_SCHEMA, NULL);
  SandGame *game;
  SandEntity *map;

  sand_kind_add_properties (sand_schema_add_kind (schema, &toy), properties);
  game = sand_game_new (schema, 1);
  assign (game, NULL, sand_game_add_side (game, "red"), (char *[]){ "colour=#c01c28", NULL });
  assign (game, NULL, sand_game_add_side (game, "blue"), (char *[]){ "colour=#1c71d8", NULL });
  assign (game, NULL, sand_game_add_side (game, "green"), (char *[]){ "colour=#26804f", NULL });

  map = sand_game_get_entity (game, SAND_SCOPE_MAP);
  sand_entity_store (map, sand_kind_find (sand_get_kind (map), "size"),
                     sand_value_new_point ((SandPoint){ width, height }));

  return game;
}

#define SPLIT_ARGUMENTS(format)                                                                              \
  va_list arguments;                                                                                         \
  va_start (arguments, format);                                                                              \
  g_autofree char *line = g_strdup_vprintf (format, arguments);                                              \
  va_end (arguments);                                                                                        \
  g_auto (GStrv) words = split (line)

SandPiece *
toy_add (SandGame *game, const char *format, ...)
{
  SPLIT_ARGUMENTS (format);
  SandPiece *piece =
    sand_game_add_piece (game, sand_schema_lookup_kind (sand_game_get_schema (game), "toy"), words[0]);

  assign (game, NULL, piece, words + 1);

  return piece;
}

void
toy_map (SandGame *game, const char *format, ...)
{
  SPLIT_ARGUMENTS (format);

  assign (game, NULL, sand_game_get_entity (game, SAND_SCOPE_MAP), words);
}

static SandStep *
take (SandGame *game, SandStep *step)
{
  sand_history_push (sand_game_get_history (game), step);

  return step;
}

SandStep *
toy_set (SandGame *game, const char *format, ...)
{
  SPLIT_ARGUMENTS (format);
  g_autoptr (SandStep) step = sand_step_new ("set");
  gpointer piece = sand_game_lookup_piece (game, words[0]);

  assign (game, step, piece != NULL ? piece : sand_game_lookup_side (game, words[0]), words + 1);

  return take (game, step);
}

SandStep *
toy_remove (SandGame *game, const char *id)
{
  g_autoptr (SandStep) step = sand_step_new ("remove");

  sand_step_remove_piece (step, sand_game_lookup_piece (game, id));

  return take (game, step);
}

static SandPiece *
any_piece (SandGame *game, GRand *rand)
{
  return sand_game_get_piece (game, g_rand_int_range (rand, 0, (int) sand_game_get_n_pieces (game)));
}

void
toy_change_at_random (SandGame *game, GRand *rand)
{
  SandPiece *piece = any_piece (game, rand), *other = any_piece (game, rand);
  g_autoptr (GPtrArray) carried = sand_piece_dup_carried (piece);
  const char *id = sand_get_id (piece);
  int x = g_rand_int_range (rand, -5, 77), y = g_rand_int_range (rand, -5, 53),
      few = g_rand_int_range (rand, 0, 4);

  switch (g_rand_int_range (rand, 0, 9))
    {
    case 0:
      toy_set (game, "%s at=%d,%d facing=%d in=", id, x, y, (x + 5) * 4);
      break;
    case 1:
      toy_set (game, "%s structure=%d markers=%d acted=%s", id, few, 3 - few, x % 2 == 0 ? "true" : "false");
      break;
    case 2:
      toy_set (game, "%s condition=%s", id, conditions[few].name);
      break;
    case 3:
      toy_set (game, "%s hidden-from=%s", id, few < 2 ? "red" : "");
      break;
    case 4:
      if (piece != other && carried->len == 0)
        toy_set (game, "%s in=%s", id, sand_get_id (other));
      break;
    case 5:
      if (carried->len == 0 && few == 0)
        toy_remove (game, id);
      break;
    case 6:
      sand_history_redo (sand_game_get_history (game));
      break;
    default:
      sand_history_undo (sand_game_get_history (game));
    }
}
