/* Boats and ships (B14 to B18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-boats.h"

#include <math.h>

#include "sand-ground.h"
#include "sand-movement.h"
#include "sand-structure.h"

/* How far from dead ahead a course across open water may lie, in degrees. */
#define LEEWAY 15.0

enum
{
  PURPOSE_WARSHIP,
  PURPOSE_MERCHANT,
};

static const SandChoice purposes[] = { { "warship", N_ ("Warship") }, { "merchant", N_ ("Merchant") }, {} };
static const SandChoice hulls[] = { { "wood", N_ ("Timber") }, { "iron", N_ ("Iron") }, {} };
static const SandChoice statuses[] = { { "ok", N_ ("Afloat") }, { "sunk", N_ ("Sunk") }, {} };
static const SandChoice propulsions[] = {
  { "oars", N_ ("Oars") },
  { "sail", N_ ("Sail") },
  { "screw", N_ ("Screw") },
  { "paddle", N_ ("Paddle") },
  {},
};

static const SandProperty hull_columns[] = {
  { "flotation", N_ ("Flotation per Square Inch"), .type = SAND_VALUE_NUMBER, .max = 10 },
  {},
};

static const SandProperty boat_columns[] = {
  { "armour", N_ ("Armour Multiplies Flotation By"), .type = SAND_VALUE_NUMBER, .max = 10 },
  { "merchant", N_ ("A Merchant Multiplies Capacity By"), .type = SAND_VALUE_NUMBER, .max = 10 },
  { "mounted", N_ ("Places for a Mounted Figure"), .type = SAND_VALUE_INTEGER, .max = 100 },
  { "gun", N_ ("Places for a Gun"), .type = SAND_VALUE_INTEGER, .max = 100 },
  {},
};

static const SandProperty propulsion_columns[] = {
  { "dice", N_ ("Movement Dice"), .type = SAND_VALUE_INTEGER, .max = 20 },
  { "turn", N_ ("Greatest Turn"), .type = SAND_VALUE_INTEGER, .max = 180 },
  { "spins", N_ ("Turns on the Spot"), .type = SAND_VALUE_BOOLEAN },
  {},
};

static const SandTable hull_table = { "hulls", N_ ("Hulls"), "B15 S", hulls, hull_columns };
static const SandTable boat_table = { "boats", N_ ("Boats"), "B16 S", NULL, boat_columns };
static const SandTable propulsion_table = { "propulsion", N_ ("Propulsion"), "B17 T", propulsions,
                                            propulsion_columns };

static const SandProperty properties[] = {
  { "flotation", N_ ("Flotation"), N_ ("At zero it sinks."), SAND_VALUE_INTEGER, .flags = SAND_PUBLIC },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "full-flotation", N_ ("Flotation When Sound"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "purpose", N_ ("Purpose"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "merchant", .choices = purposes },
  { "propulsion", N_ ("Propulsion"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "sail", .choices = propulsions },
  { "hull", N_ ("Hull"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "wood",
    .choices = hulls },
  { "armoured", N_ ("Armoured"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "false" },
  { "length", N_ ("Length"), .type = SAND_VALUE_DISTANCE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "6",
    .min = 0.5, .max = 100 },
  { "beam", N_ ("Beam"), .type = SAND_VALUE_DISTANCE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "2",
    .min = 0.25, .max = 100 },
  {},
};

static double
get_deck_area (SandPiece *boat)
{
  return sand_get_number (boat, "length") * sand_get_number (boat, "beam");
}

/* B15 */
int
sand_rate_boat (SandPiece *boat)
{
  SandGame *game = sand_get_game (boat);
  double flotation = get_deck_area (boat)
                     * sand_figure_number (game, &hull_table, sand_get_choice (boat, "hull"), "flotation");

  if (sand_get_boolean (boat, "armoured"))
    flotation *= sand_figure_number (game, &boat_table, 0, "armour");

  return (int) ceil (flotation - 1e-9);
}

/* B16 */
int
sand_get_boat_capacity (SandPiece *boat)
{
  double places = get_deck_area (boat);

  if (sand_get_choice (boat, "purpose") == PURPOSE_MERCHANT)
    places *= sand_figure_number (sand_get_game (boat), &boat_table, 0, "merchant");

  return (int) floor (places + 1e-9);
}

int
sand_count_boat_places (SandGame *game, SandBulk bulk, int figures)
{
  if (bulk == SAND_BULK_MOUNTED)
    return figures * sand_figure_int (game, &boat_table, 0, "mounted");

  return bulk == SAND_BULK_GUN ? sand_figure_int (game, &boat_table, 0, "gun") : figures;
}

/* The river that a boat can follow all the way from one point to the other, or NULL. */
static const SandTerrain *
find_river (const SandBoard *board, SandPoint from, SandPoint to)
{
  const SandTerrain *river = sand_board_find_terrain (board, SAND_TERRAIN_RIVER, to);

  return river != NULL && sand_terrain_contains (river, from) ? river : NULL;
}

/* B18: following the bends is free. Gives the distance that is left to go. */
static double
follow_river (SandResolution *r, SandPiece *boat, const SandTerrain *river, SandPoint to, double inches)
{
  double start = sand_path_project (&river->path, sand_get_point (boat, "at"), NULL);
  double run = sand_path_project (&river->path, to, NULL) - start;
  double heading;
  SandPoint reached = sand_path_get_point (&river->path, start + CLAMP (run, -inches, inches), &heading);

  sand_set_point (r, boat, "at", fabs (run) <= inches ? to : reached);
  if (run != 0)
    sand_set_number (r, boat, "facing", sand_angle_normalize (run < 0 ? heading + 180 : heading));

  return fabs (run) - inches;
}

static double
cross_open_water (SandResolution *r, SandPiece *boat, SandPoint to, double inches)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (boat));
  SandPoint from = sand_get_point (boat, "at");
  double wanted = sand_point_distance (from, to);
  double bearing = sand_point_bearing (from, to);
  double run = MIN (inches, wanted);

  /* Land that the umpire has allowed it on does not stop it. */
  if (sand_is_water (board, from) && sand_is_water (board, to))
    for (int inch = 1; inch <= run; inch++)
      if (!sand_is_water (board, sand_point_advance (from, bearing, inch)))
        run = inch - 1;

  sand_set_point (r, boat, "at", sand_point_advance (from, bearing, run));
  return wanted - run;
}

/* B17, B18: a turn may come at either end of the move, so the course may follow either facing. */
static void
check_course (SandResolution *r, SandPiece *boat, const SandBox *box, SandPoint to, double turn)
{
  const SandBoard *board = sand_game_get_board (sand_get_game (boat));
  double leeway = find_river (board, box->centre, to) != NULL ? 90 : LEEWAY;
  double bearing = sand_point_bearing (box->centre, to);

  if (sand_require (r, sand_is_water (board, to), "B17 R", N_ ("Boats move on water only.")))
    sand_require (r,
                  fabs (sand_angle_between (box->facing, bearing)) <= leeway
                    || fabs (sand_angle_between (box->facing + turn, bearing)) <= leeway,
                  "B18 R", N_ ("{piece} is not heading that way, and must turn first."), boat);
}

static void
sail_to (SandResolution *r, SandPiece *boat, SandPoint to, double inches)
{
  const SandTerrain *river;
  double rest;
  SandBox box;

  if (!sand_locate (boat, &box))
    {
      sand_set_point (r, boat, "at", to);
      return;
    }

  river = find_river (sand_game_get_board (sand_get_game (boat)), box.centre, to);
  rest = river != NULL ? follow_river (r, boat, river, to, inches) : cross_open_water (r, boat, to, inches);
  if (rest > 0)
    sand_announce (r, "B17 T", N_ ("{piece} stopped {distance} short"), boat, sand_inches (rest));
}

/* B18 */
static void
spin (SandResolution *r, SandPiece *boat, double turn)
{
  sand_require (r, !sand_has_argument (r, "to"), "B18 T",
                N_ ("{piece} gives up its move to turn on the spot."), boat);
  sand_outcome_int (r, 0);
  sand_allow_move (r, boat, 0);
  sand_turn_by (r, boat, turn);
  sand_explain (r, "B18 T", N_ ("It turns in its own length instead of moving"));
  sand_headline (r, N_ ("{piece} turned {degrees}° on the spot"), boat, fabs (turn));
}

/* B17, B18 */
void
sand_move_boat (SandResolution *r, SandPiece *boat)
{
  SandGame *game = sand_get_game (boat);
  int propulsion = sand_get_choice (boat, "propulsion");
  int dice = sand_figure_int (game, &propulsion_table, propulsion, "dice");
  int limit = sand_figure_int (game, &propulsion_table, propulsion, "turn");
  double turn = sand_angle_between (0, sand_argument_number (r, "turn"));
  int inches;
  SandBox box;

  sand_require (r, fabs (turn) <= limit, "B18 T", N_ ("{piece} can turn {degrees}° at most."), boat, limit);
  if (turn != 0 && sand_value_get_boolean (sand_figure (game, &propulsion_table, propulsion, "spins")))
    {
      spin (r, boat, turn);
      return;
    }

  if (sand_has_argument (r, "to") && sand_locate (boat, &box))
    check_course (r, boat, &box, sand_argument_point (r, "to"), turn);

  sand_explain (r, "B17 T", NP_ ("{propulsion}: {n} die", "{propulsion}: {n} dice"), &propulsions[propulsion],
                dice);
  if (turn != 0)
    sand_explain (r, "B18 T", N_ ("Turning {degrees}° costs one die"), fabs (turn));

  inches = sand_roll_sum (r, boat, "B17 T", N_ ("Move"), MAX (0, dice - (turn != 0)), 6);
  if (sand_outcome_int (r, inches))
    return;

  sand_allow_move (r, boat, inches);
  sand_turn_by (r, boat, turn);
  if (sand_has_argument (r, "to"))
    sail_to (r, boat, sand_argument_point (r, "to"), inches);

  sand_headline (r, N_ ("{piece} may move {distance}"), boat, sand_inches (inches));
}

static void
measure (SandPiece *boat, double *width, double *depth)
{
  *width = sand_get_number (boat, "beam");
  *depth = sand_get_number (boat, "length");
}

static void
look (SandView *view, SandPiece *boat, SandLook *look)
{
  static const SandSymbol symbols[] = { SAND_SYMBOL_ROWING_BOAT, SAND_SYMBOL_SAILING_BOAT,
                                        SAND_SYMBOL_SCREW_STEAMER, SAND_SYMBOL_PADDLE_STEAMER };

  look->symbol = symbols[sand_get_choice (boat, "propulsion")];
  sand_structure_look (boat, look);
}

static char *
describe (SandView *view, SandPiece *boat)
{
  return sand_format (N_ ("{purpose} · {propulsion} · {hull} hull"), sand_get_term (boat, "purpose"),
                      sand_get_term (boat, "propulsion"), sand_get_term (boat, "hull"));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *boats = sand_game_get_pieces_of_kind (game, "boat");
  SandBox box;

  for (guint i = 0; i < boats->len; i++)
    {
      SandPiece *boat = g_ptr_array_index (boats, i);

      if (sand_locate (boat, &box) && !sand_is_water (sand_game_get_board (game), box.centre))
        sand_warn (audit, boat, "at", "B17 R", N_ ("{piece} is on dry land."), boat);
    }
}

void
sand_add_boats (SandRules *rules)
{
  static const SandKindInfo info = { "boat", N_ ("Boat"),        SAND_SYMBOL_SAILING_BOAT, measure,
                                     look,   sand_vehicle_reach, .describe = describe };
  static const SandChapter chapter = { .audit = audit };

  sand_kind_add_properties (sand_rules_add_kind (rules, &info, properties),
                            sand_rules_get_troops (rules)->armament);
  sand_rules_add_table_for (rules, &propulsion_table, "boat");
  sand_rules_add_table_for (rules, &hull_table, "boat");
  sand_rules_add_table_for (rules, &boat_table, "boat");
  sand_rules_add_chapter (rules, &chapter);
}
