/* Warnings for a map that departs from the wing that the rules describe (P1).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-prison-private.h"

#define CELL_SQUARES 9
#define N_CORRIDORS 2
#define DOORS_BEFORE_SENTRY 2

static void
audit_room (SandAudit *audit, SandPiece *room)
{
  g_autoptr (GPtrArray) doors = sand_piece_dup_referrers (room, KEY_ROOM);
  g_autoptr (SandRoutes) inside = prison_measure_room (room);
  gboolean is_cell = sand_get_choice (room, KEY_PURPOSE) == PRISON_ROOM_CELL;

  if (doors->len != (is_cell ? 2 : 1))
    sand_warn (audit, room, NULL, "P1 T",
               is_cell ? N_ ("A cell has two doors, and {room} has {doors}.")
                       : N_ ("A station has one door, and {room} has {doors}."),
               room, doors->len);
  if (is_cell && inside != NULL && sand_routes_count_cells (inside) != CELL_SQUARES)
    sand_warn (audit, room, KEY_AT, "P1 R", N_ ("A cell has nine squares, and {room} has {squares}."), room,
               sand_routes_count_cells (inside));
}

static int
count_doors_on (SandGame *game, const SandRoutes *routes, SandCell to)
{
  g_autoptr (GArray) path = sand_routes_dup_path (routes, to);
  g_autoptr (SandGrid) walls = prison_walls_new (game);
  int count = 0;

  for (guint i = 0; i < path->len; i++)
    count += (sand_grid_get (walls, g_array_index (path, SandCell, i)) & SAND_GRID_WALL) != 0;
  return count;
}

static void
audit_entry (SandAudit *audit, SandPiece *entry, const SandGrid *grid)
{
  GPtrArray *fighters = prison_get_fighters (entry);
  g_autoptr (SandRoutes) routes = NULL;
  SandCell square, nearest = { .x = -1, .y = -1 };
  gboolean reached = FALSE;

  if (!sand_get_cell (entry, &square))
    return;

  routes = sand_routes_new (grid, square, SAND_NO_ROUTE);
  for (guint i = 0; i < fighters->len; i++)
    if (sand_get_cell (fighters->pdata[i], &square)
        && sand_routes_get_length (routes, square) != SAND_NO_ROUTE)
      {
        reached = TRUE;
        if (sand_get_boolean (fighters->pdata[i], KEY_SENTRY)
            && sand_routes_get_length (routes, square) < sand_routes_get_length (routes, nearest))
          nearest = square;
      }

  if (!reached)
    sand_warn (audit, entry, KEY_AT, "P5 R", N_ ("Nobody can reach {piece}."), entry);
  else if (sand_get_choice (entry, KEY_WAY) == PRISON_WAY_CULT && nearest.x >= 0
           && count_doors_on (sand_get_game (entry), routes, nearest) < DOORS_BEFORE_SENTRY)
    sand_warn (audit, entry, KEY_AT, "P1 T",
               N_ ("There should be at least two doors between {entry} and the nearest sentry."), entry);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *rooms = sand_game_get_pieces_of_kind (game, KIND_ROOM),
            *entries = sand_game_get_pieces_of_kind (game, KIND_ENTRY);
  SandEntity *map = sand_game_get_entity (game, SAND_SCOPE_MAP);
  g_autoptr (SandGrid) grid = NULL;
  int ways[PRISON_WAY_CULT + 1] = { 0 };

  if (!sand_follows_grid (game))
    return;

  grid = sand_grid_new_for (game);
  for (guint i = 0; i < rooms->len; i++)
    audit_room (audit, rooms->pdata[i]);
  for (guint i = 0; i < entries->len; i++)
    if (++ways[sand_get_choice (entries->pdata[i], KEY_WAY)] <= 2 * N_CORRIDORS)
      audit_entry (audit, entries->pdata[i], grid);

  for (PrisonWay way = PRISON_WAY_FAR; way <= PRISON_WAY_CULT; way++)
    if (ways[way] != N_CORRIDORS)
      sand_warn (audit, map, NULL, "P1 T",
                 N_ ("There should be two entries with “way: {way}”, and there are {count}."),
                 prison_ways[way].name, ways[way]);
  if (prison_find_room (game, PRISON_ROOM_SECURITY) == NULL
      || prison_find_room (game, PRISON_ROOM_CONTROL) == NULL)
    sand_warn (audit, map, NULL, "P1 T",
               N_ ("The wing should have a security station and a control centre."));
}

void
prison_add_audit (SandRules *rules)
{
  static const SandChapter chapter = { .audit = audit };

  sand_rules_add_chapter (rules, &chapter);
}
