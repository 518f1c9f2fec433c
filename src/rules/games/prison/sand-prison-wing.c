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
  { "locked-out", N_ ("Locked Out"), N_ ("Sealed against everyone until the cult’s next turn."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "room", N_ ("Room"), N_ ("The cell or station that it leads into."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = "room" },
  {},
};

static const SandProperty room_properties[] = {
  { "purpose", N_ ("Purpose"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "cell",
    .choices = purposes },
  { "opened", N_ ("Opened"), N_ ("One of its doors has been opened."), SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC, .initial = "false" },
  { "neutralised", N_ ("Neutralised"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "operator", N_ ("Operator"), N_ ("Who staffs a station."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = "fighter" },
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
  SandPiece *room = sand_get_piece (door, "room");

  return room != NULL && sand_get_choice (room, "purpose") == PRISON_ROOM_CELL;
}

gboolean
prison_is_full_cell_door (SandPiece *door)
{
  return prison_is_cell_door (door) && !sand_get_boolean (sand_get_piece (door, "room"), "opened");
}

/* P8, P9. Nobody opens a full cell just in passing. */
static gboolean
opens_in_passing (SandPiece *door, SandPiece *mover)
{
  return mover != NULL && !sand_get_boolean (door, "locked-out") && !prison_is_full_cell_door (door)
         && (sand_get_boolean (door, "forced") || prison_get_camp (mover) == PRISON_STAFF);
}

SandGrid *
prison_grid_new (gpointer entity, SandView *view, SandPiece *mover)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (entity), "door"),
            *fighters = prison_get_fighters (entity);
  SandGrid *grid = sand_grid_new_for (entity);
  SandSquare square;

  for (guint i = 0; i < doors->len; i++)
    if (!sand_get_boolean (doors->pdata[i], "open")
        && (view == NULL || sand_view_shows (view, doors->pdata[i]))
        && sand_get_square (doors->pdata[i], &square))
      sand_grid_mark (grid, square,
                      SAND_GRID_SCREEN
                        | (opens_in_passing (doors->pdata[i], mover) ? SAND_GRID_TAKEN : SAND_GRID_WALL));

  for (guint i = 0; i < fighters->len; i++)
    if (fighters->pdata[i] != mover && prison_is_on_board (fighters->pdata[i])
        && (view == NULL || sand_view_shows (view, fighters->pdata[i]))
        && sand_get_square (fighters->pdata[i], &square))
      sand_grid_mark (grid, square,
                      prison_get_status (fighters->pdata[i]) == PRISON_OK ? SAND_GRID_BODY | SAND_GRID_SCREEN
                                                                          : SAND_GRID_TAKEN);

  return grid;
}

SandGrid *
prison_walls_new (gpointer entity)
{
  GPtrArray *doors = sand_game_get_pieces_of_kind (sand_get_game (entity), "door");
  SandGrid *grid = sand_grid_new_for (entity);
  SandSquare square;

  for (guint i = 0; i < doors->len; i++)
    if (sand_get_square (doors->pdata[i], &square))
      sand_grid_mark (grid, square, SAND_GRID_WALL);

  return grid;
}

SandRoutes *
prison_measure_room (SandPiece *room)
{
  g_autoptr (SandGrid) walls = NULL;
  SandSquare square;

  if (!sand_get_square (room, &square))
    return NULL;

  walls = prison_walls_new (room);
  return sand_routes_new (walls, square, ROOM_RADIUS);
}

gboolean
prison_room_holds (SandPiece *room, PrisonCamp camp)
{
  g_autoptr (GPtrArray) fighters = prison_dup_on_board (room, camp);
  g_autoptr (SandRoutes) inside = prison_measure_room (room);
  SandSquare square;

  for (guint i = 0; inside != NULL && i < fighters->len; i++)
    if (sand_get_square (fighters->pdata[i], &square)
        && sand_routes_get_length (inside, square) != SAND_NO_ROUTE)
      return TRUE;

  return FALSE;
}

SandPiece *
prison_find_room (gpointer entity, PrisonRoom purpose)
{
  GPtrArray *rooms = sand_game_get_pieces_of_kind (sand_get_game (entity), "room");

  for (guint i = 0; i < rooms->len; i++)
    if (sand_get_choice (rooms->pdata[i], "purpose") == (int) purpose)
      return rooms->pdata[i];

  return NULL;
}

gboolean
prison_is_neutralised (gpointer entity, PrisonRoom purpose)
{
  SandPiece *room = prison_find_room (entity, purpose);

  return room != NULL && sand_get_boolean (room, "neutralised");
}

gboolean
prison_is_at_his_post (SandPiece *fighter)
{
  g_autoptr (GPtrArray) rooms = sand_piece_dup_referrers (fighter, "operator");

  return rooms->len > 0 && !sand_get_boolean (rooms->pdata[0], "opened");
}

void
prison_put_near (SandResolution *r, SandPiece *fighter, SandPiece *place)
{
  g_autoptr (SandGrid) grid = NULL;
  SandSquare square;

  if (!sand_get_square (place, &square))
    return;

  grid = prison_grid_new (fighter, NULL, NULL);
  sand_set_square (r, fighter, sand_grid_find_room (grid, square));
  sand_set_number (r, fighter, "facing", sand_get_number (place, "facing"));
}

/* P4 */
static void
free_prisoners (SandResolution *r, SandPiece *cell)
{
  SandGame *game = sand_get_game (cell);
  SandValue *hidden = sand_get (cell, "blips");
  int count = 0;

  for (guint i = 0; i < sand_value_get_length (hidden); i++)
    count = MIN (count + sand_value_get_int (sand_value_get_item (hidden, i)),
                 sand_figure_int (game, &cell_table, 0, "holds"));

  sand_announce (r, "P4 T", NP_ ("{room} opens on {n} prisoner", "{room} opens on {n} prisoners"), cell,
                 count);
  for (int i = 0; i < count; i++)
    {
      SandPiece *prisoner = sand_add_piece (r, "fighter", "prisoner");
      g_autofree char *name = sand_format (N_ ("Prisoner {number}"), sand_get_int (game, "freed") + 1);

      sand_add_int (r, game, "freed", 1);
      sand_set_text (r, prisoner, "name", name);
      sand_set_text (r, prisoner, "group", sand_get_name (cell));
      sand_set_choice (r, prisoner, "role", PRISON_ROLE_PRISONER);
      prison_put_near (r, prisoner, cell);
    }
}

static void
neutralise (SandResolution *r, SandPiece *room, const char *citation)
{
  if (sand_get_boolean (room, "neutralised"))
    return;

  sand_set_boolean (r, room, "neutralised", TRUE);
  sand_announce (r, citation, N_ ("{room} is neutralised"), room);
}

/* P10 */
static void
settle_fighter (SandResolution *r, SandPiece *fighter)
{
  g_autoptr (GPtrArray) posts = sand_piece_dup_referrers (fighter, "operator");

  for (guint i = 0; i < posts->len; i++)
    if (prison_get_status (fighter) == PRISON_OUT && sand_has_changed (r, fighter, "status"))
      neutralise (r, posts->pdata[i], "P10 R");

  if (!sand_has_changed (r, fighter, "at") && !sand_has_changed (r, fighter, "status"))
    return;

  for (PrisonRoom purpose = PRISON_ROOM_SECURITY; purpose <= PRISON_ROOM_CONTROL; purpose++)
    {
      SandPiece *room = prison_find_room (fighter, purpose);

      if (room != NULL && !sand_get_boolean (room, "neutralised")
          && sand_count_squares (fighter, room) <= ROOM_RADIUS && !prison_room_holds (room, PRISON_STAFF)
          && prison_room_holds (room, PRISON_CULT))
        neutralise (r, room, "P10 T");
    }
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  if (sand_is_kind (entity, "fighter"))
    settle_fighter (r, SAND_PIECE (entity));
  else if (sand_is_kind (entity, "door") && sand_get_boolean (entity, "open") && sand_has (entity, "room"))
    sand_set_boolean (r, sand_get_piece (entity, "room"), "opened", TRUE);
  else if (sand_is_kind (entity, "room") && sand_get_boolean (entity, "opened") && sand_has (entity, "blips"))
    {
      free_prisoners (r, SAND_PIECE (entity));
      sand_set (r, entity, "blips", NULL);
    }
}

static void
prepare (SandResolution *r, SandEntity *entity)
{
  if (!sand_is_kind (entity, "room") || sand_get_choice (entity, "purpose") != PRISON_ROOM_CELL
      || sand_has (entity, "blips") || sand_get_boolean (entity, "opened"))
    return;

  for (int i = 0; i < sand_figure_int (sand_get_game (entity), &cell_table, 0, "blips"); i++)
    sand_set (r, entity, "blips",
              sand_value_append (sand_get (entity, "blips"),
                                 sand_value_new_int (sand_draw_from_bag (r, &bag_table, entity, NULL))));
}

static void
look_at_door (SandView *view, SandPiece *door, SandLook *look)
{
  gboolean sealed = sand_get_boolean (door, "locked-out"), open = sand_get_boolean (door, "open");

  look->symbol = open ? SAND_SYMBOL_OPEN_DOOR : sealed ? SAND_SYMBOL_SEALED_DOOR : SAND_SYMBOL_SHUT_DOOR;
  look->state = open                                ? N_ ("Open")
                : sealed                            ? N_ ("Locked Out")
                : sand_get_boolean (door, "forced") ? N_ ("Forced")
                                                    : NULL;
}

static void
look_at_room (SandView *view, SandPiece *room, SandLook *look)
{
  look->state = sand_get_boolean (room, "neutralised") ? N_ ("Neutralised")
                : sand_get_boolean (room, "opened")    ? N_ ("Opened")
                                                       : NULL;
  look->condition = sand_get_boolean (room, "neutralised") ? SAND_CONDITION_WRECKED : SAND_CONDITION_FIT;
}

static void
look_at_entry (SandView *view, SandPiece *entry, SandLook *look)
{
  look->symbol = sand_get_choice (entry, "way") == PRISON_WAY_FAR ? SAND_SYMBOL_SOURCE : SAND_SYMBOL_EXIT;
}

static char *
describe_room (SandView *view, SandPiece *room)
{
  return g_strdup (_ (sand_get_term (room, "purpose")->label));
}

static char *
describe_entry (SandView *view, SandPiece *entry)
{
  return g_strdup (_ (sand_get_term (entry, "way")->label));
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
