/* The wing: its doors, rooms and entries, what cells hold, and how rooms fall (P1, P4, P5, P10).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-bag.h"
#include "sand-prison-private.h"

/* No room reaches further than this from its marker. */
#define ROOM_RADIUS 8

static const SandChoice purposes[] = {
  { "cell", N_ ("Cell") },
  { "security", N_ ("Security station") },
  { "control", N_ ("Control centre") },
  {},
};
static const SandChoice blips[] = {
  { "ones", N_ ("Ones") },
  { "twos", N_ ("Twos") },
  { "threes", N_ ("Threes") },
  {},
};
static const SandTable bag_table = { "bag", N_ ("Blips"), "P4 S", blips, sand_bag_columns };
static const SandProperty cell_columns[] = {
  { "blips", N_ ("Blips in a Cell"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "holds", N_ ("Most Prisoners"), .type = SAND_VALUE_INTEGER, .max = 100 },
  {},
};
static const SandTable cell_table = { "cells", N_ ("Cells"), "P4 T", NULL, cell_columns };
static const SandProperty blip_item = { .type = SAND_VALUE_INTEGER, .max = 100 };

static const SandProperty door_properties[] = {
  { "open", N_ ("Open"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "forced", N_ ("Forced"), N_ ("Anyone can work it."), SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC,
    .initial = "false" },
  { "locked-out", N_ ("Sealed"), N_ ("Sealed against everyone until the cult’s next turn."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  SAND_SWITCH ("was-locked-out", N_ ("Sealed Last Turn"), NULL, SAND_INTERNAL),
  { "room", N_ ("Room"), N_ ("The cell or station that it leads into."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_ROOM) },
  {},
};

static const SandProperty room_properties[] = {
  { "purpose", N_ ("Purpose"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "cell",
    .choices = purposes },
  { "opened", N_ ("Opened"), N_ ("One of its doors has been opened."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  { "neutralised", N_ ("Neutralised"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "operator", N_ ("Operator"), N_ ("Who staffs a station."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_FIGHTER) },
  { "blips", N_ ("Blips"), N_ ("The prisoners in a cell. Drawn from the bag when left out."), SAND_VALUE_LIST,
    .item = &blip_item },
  {},
};

static const SandProperty entry_properties[] = {
  { "way", N_ ("Way In"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "cult",
    .choices = prison_ways },
  {},
};

gboolean
prison_is_cell_door (SandPiece *door)
{
  SandPiece *room = sand_get_piece (door, KEY_ROOM);

  return room != NULL && sand_get_choice (room, KEY_PURPOSE) == PRISON_ROOM_CELL;
}

gboolean
prison_is_full_cell_door (SandPiece *door)
{
  return prison_is_cell_door (door) && !sand_get_boolean (sand_get_piece (door, KEY_ROOM), KEY_OPENED);
}

/* P8, P9. Nobody opens a full cell just in passing. */
static gboolean
opens_in_passing (SandPiece *door, SandPiece *mover)
{
  return mover != NULL && !sand_get_boolean (door, KEY_LOCKED_OUT) && !prison_is_full_cell_door (door)
         && (sand_get_boolean (door, KEY_FORCED) || prison_get_camp (mover) == PRISON_STAFF);
}

SandGrid *
prison_grid_new (SandAnyEntity entity, SandView *view, SandPiece *mover)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (entity), KIND_DOOR),
            *fighters = prison_get_fighters (entity);
  SandGrid *grid = sand_grid_new_for (entity);
  SandCell square;

  for (guint i = 0; i < doors->len; i++)
    if (!sand_get_boolean (doors->pdata[i], KEY_OPEN)
        && (view == NULL || sand_view_shows (view, doors->pdata[i]))
        && sand_get_cell (doors->pdata[i], &square))
      sand_grid_mark (grid, square,
                      SAND_GRID_SCREEN
                        | (opens_in_passing (doors->pdata[i], mover) ? SAND_GRID_TAKEN : SAND_GRID_WALL));

  for (guint i = 0; i < fighters->len; i++)
    if (fighters->pdata[i] != mover && prison_is_on_board (fighters->pdata[i])
        && (view == NULL || sand_view_shows (view, fighters->pdata[i]))
        && sand_get_cell (fighters->pdata[i], &square))
      sand_grid_mark (grid, square,
                      prison_get_status (fighters->pdata[i]) == PRISON_OK ? SAND_GRID_BODY | SAND_GRID_SCREEN
                                                                          : SAND_GRID_TAKEN);

  return grid;
}

SandGrid *
prison_walls_new (SandAnyEntity entity)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (entity), KIND_DOOR);
  SandGrid *grid = sand_grid_new_for (entity);
  SandCell square;

  for (guint i = 0; i < doors->len; i++)
    if (sand_get_cell (doors->pdata[i], &square))
      sand_grid_mark (grid, square, SAND_GRID_WALL);

  return grid;
}

SandRoutes *
prison_measure_room (SandPiece *room)
{
  g_autoptr (SandGrid) walls = NULL;
  SandCell square;

  if (!sand_get_cell (room, &square))
    return NULL;

  walls = prison_walls_new (room);
  return sand_routes_new (walls, square, ROOM_RADIUS);
}

gboolean
prison_room_holds (SandPiece *room, PrisonCamp camp)
{
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (room, camp);
  g_autoptr (SandRoutes) inside = prison_measure_room (room);
  SandCell square;

  for (guint i = 0; inside != NULL && i < fighters->len; i++)
    if (sand_get_cell (fighters->pdata[i], &square)
        && sand_routes_get_length (inside, square) != SAND_NO_ROUTE)
      return TRUE;

  return FALSE;
}

SandPiece *
prison_find_room (SandAnyEntity entity, PrisonRoom purpose)
{
  GPtrArray *rooms = sand_game_get_pieces_of_kind (sand_get_game (entity), KIND_ROOM);

  for (guint i = 0; i < rooms->len; i++)
    if (sand_get_choice (rooms->pdata[i], KEY_PURPOSE) == (int) purpose)
      return rooms->pdata[i];

  return NULL;
}

gboolean
prison_is_neutralised (SandAnyEntity entity, PrisonRoom purpose)
{
  SandPiece *room = prison_find_room (entity, purpose);

  return room != NULL && sand_get_boolean (room, KEY_NEUTRALISED);
}

gboolean
prison_is_at_his_post (SandPiece *fighter)
{
  g_autoptr (GPtrArray) rooms = sand_piece_dup_referrers (fighter, KEY_OPERATOR);

  return rooms->len > 0 && !sand_get_boolean (rooms->pdata[0], KEY_OPENED);
}

void
prison_put_near (SandResolution *r, SandPiece *fighter, SandPiece *place)
{
  g_autoptr (SandGrid) grid = NULL;
  SandCell square;

  if (!sand_get_cell (place, &square))
    return;

  grid = prison_grid_new (fighter, NULL, NULL);
  sand_set_cell (r, fighter, sand_grid_find_room (grid, square));
  sand_set_number (r, fighter, KEY_FACING, sand_get_number (place, KEY_FACING));
}

/* P4 */
static void
free_prisoners (SandResolution *r, SandPiece *cell)
{
  SandGame *game = sand_get_game (cell);
  SandValue *hidden = sand_get (cell, KEY_BLIPS);
  int count = 0;

  for (guint i = 0; i < sand_value_get_length (hidden); i++)
    count = MIN (count + sand_value_get_int (sand_value_get_item (hidden, i)),
                 sand_figure_int (game, &cell_table, 0, COLUMN_HOLDS));

  sand_announce_as (
    r, SAND_WEIGHT_ARRIVAL, "P4 T",
    NP_ ("{room} opens, and {n} prisoner is freed", "{room} opens, and {n} prisoners are freed"), cell,
    count);
  for (int i = 0; i < count; i++)
    {
      SandPiece *prisoner = sand_add_piece (r, KIND_FIGHTER, "prisoner");
      g_autofree char *name = sand_format (N_ ("Prisoner {number}"), prison_give_number (r, prisoner));

      sand_add_int (r, game, KEY_FREED, 1);
      sand_set_text (r, prisoner, KEY_NAME, name);
      sand_set_text (r, prisoner, KEY_GROUP, sand_get_name (cell));
      sand_set_choice (r, prisoner, KEY_ROLE, PRISON_ROLE_PRISONER);
      prison_put_near (r, prisoner, cell);
    }
}

static void
neutralise (SandResolution *r, SandPiece *room, const char *citation)
{
  if (sand_get_boolean (room, KEY_NEUTRALISED))
    return;

  sand_set_boolean (r, room, KEY_NEUTRALISED, TRUE);
  sand_announce_as (r, SAND_WEIGHT_EVENT, citation, N_ ("The cult has neutralised {room}"), room);
}

/* P10 */
static void
settle_fighter (SandResolution *r, SandPiece *fighter)
{
  g_autoptr (GPtrArray) posts = sand_piece_dup_referrers (fighter, KEY_OPERATOR);

  for (guint i = 0; i < posts->len; i++)
    if (prison_get_status (fighter) == PRISON_OUT && sand_has_changed (r, fighter, KEY_STATUS))
      neutralise (r, posts->pdata[i], "P10 R");

  if (!sand_has_changed (r, fighter, KEY_AT) && !sand_has_changed (r, fighter, KEY_STATUS))
    return;

  for (PrisonRoom purpose = PRISON_ROOM_SECURITY; purpose <= PRISON_ROOM_CONTROL; purpose++)
    {
      SandPiece *room = prison_find_room (fighter, purpose);

      if (room != NULL && !sand_get_boolean (room, KEY_NEUTRALISED)
          && sand_count_cells (fighter, room) <= ROOM_RADIUS && !prison_room_holds (room, PRISON_STAFF)
          && prison_room_holds (room, PRISON_CULT))
        neutralise (r, room, "P10 T");
    }
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, KIND_FIGHTER))
    settle_fighter (r, SAND_PIECE (entity));
  else if (sand_is_kind (entity, KIND_DOOR) && sand_get_boolean (entity, KEY_OPEN)
           && sand_has (entity, KEY_ROOM))
    sand_set_boolean (r, sand_get_piece (entity, KEY_ROOM), KEY_OPENED, TRUE);
  else if (sand_is_kind (entity, KIND_ROOM) && sand_get_boolean (entity, KEY_OPENED)
           && sand_has (entity, KEY_BLIPS))
    {
      free_prisoners (r, SAND_PIECE (entity));
      sand_set (r, entity, KEY_BLIPS, NULL);
    }
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (!sand_is_kind (entity, KIND_ROOM) || sand_get_choice (entity, KEY_PURPOSE) != PRISON_ROOM_CELL
      || sand_has (entity, KEY_BLIPS) || sand_get_boolean (entity, KEY_OPENED))
    return;

  for (int i = 0; i < sand_figure_int (sand_get_game (entity), &cell_table, 0, COLUMN_BLIPS); i++)
    sand_set (r, entity, KEY_BLIPS,
              sand_value_append (sand_get (entity, KEY_BLIPS),
                                 sand_value_new_int (sand_draw_from_bag (r, &bag_table, entity, NULL))));
}

static void
look_at_door (SandView *view, SandPiece *door, SandLook *look)
{
  gboolean sealed = sand_get_boolean (door, KEY_LOCKED_OUT), open = sand_get_boolean (door, KEY_OPEN);

  look->symbol = open ? SAND_SYMBOL_OPEN_DOOR : sealed ? SAND_SYMBOL_SEALED_DOOR : SAND_SYMBOL_SHUT_DOOR;
  look->state = open                                  ? N_ ("Open")
                : sealed                              ? N_ ("Sealed")
                : sand_get_boolean (door, KEY_FORCED) ? N_ ("Forced")
                                                      : NULL;
}

static void
look_at_room (SandView *view, SandPiece *room, SandLook *look)
{
  look->state = sand_get_boolean (room, KEY_NEUTRALISED) ? N_ ("Neutralised")
                : sand_get_boolean (room, KEY_OPENED)    ? N_ ("Opened")
                                                         : NULL;
  look->condition = sand_get_boolean (room, KEY_NEUTRALISED) ? SAND_CONDITION_WRECKED : SAND_CONDITION_FIT;
}

static void
look_at_entry (SandView *view, SandPiece *entry, SandLook *look)
{
  look->symbol = sand_get_choice (entry, KEY_WAY) == PRISON_WAY_FAR ? SAND_SYMBOL_SOURCE : SAND_SYMBOL_EXIT;
}

static char *
describe_room (SandView *view, SandPiece *room)
{
  return g_strdup (_ (sand_get_term (room, KEY_PURPOSE)->label));
}

static char *
describe_entry (SandView *view, SandPiece *entry)
{
  return g_strdup (_ (sand_get_term (entry, KEY_WAY)->label));
}

static const SandProperty game_properties[] = {
  { "freed", N_ ("Prisoners Freed"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "0" },
  {},
};

void
prison_add_wing (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = prepare, .settle = settle };
  static const SandKindInfo door = { "door", N_ ("Door"), SAND_SYMBOL_SHUT_DOOR, .look = look_at_door };
  static const SandKindInfo room = { "room", N_ ("Room"), SAND_SYMBOL_ROOM, .look = look_at_room,
                                     .describe = describe_room };
  static const SandKindInfo entry = { "entry", N_ ("Entry"), SAND_SYMBOL_EXIT, .look = look_at_entry,
                                      .describe = describe_entry };

  sand_rules_add_kind (rules, &door, door_properties);
  sand_rules_add_kind (rules, &room, room_properties);
  sand_rules_add_kind (rules, &entry, entry_properties);
  sand_rules_add_properties (rules, SAND_SCOPE_GAME, game_properties);
  sand_rules_add_table (rules, &cell_table);
  sand_add_bag (rules, &bag_table);
  sand_rules_add_chapter (rules, &chapter);
}
