/* Boats and ships (B14 to B18).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-boats.h"

#include <math.h>

#include "sand-movement.h"
#include "sand-structure-damage.h"
#include "sand-table-facts.h"
#include "sand-task.h"
#include "sand-weapons.h"

/* How far from dead ahead a course may lie, across open water and along a river, in degrees. */
#define LEEWAY 15.0
#define RIVER_LEEWAY 45.0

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
  { "turn", N_ ("Greatest Turn"), .type = SAND_VALUE_INTEGER, .max = 180, .citation = "B18 T" },
  { "spins", N_ ("Turns on the Spot"), .type = SAND_VALUE_BOOLEAN, .citation = "B18 T" },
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
  return sand_get_number (boat, KEY_LENGTH) * sand_get_number (boat, KEY_BEAM);
}

/* B15 */
int
sand_rate_boat (SandPiece *boat)
{
  SandGame *game = sand_get_game (boat);
  double flotation =
    get_deck_area (boat)
    * sand_figure_number (game, &hull_table, sand_get_choice (boat, KEY_HULL), COLUMN_FLOTATION);

  if (sand_get_boolean (boat, KEY_ARMOURED))
    flotation *= sand_figure_number (game, &boat_table, 0, COLUMN_ARMOUR);

  return (int) ceil (flotation - 1e-9);
}

/* B16 */
int
sand_get_boat_capacity (SandPiece *boat)
{
  double places = get_deck_area (boat);

  if (sand_get_choice (boat, KEY_PURPOSE) == SAND_BOAT_MERCHANT)
    places *= sand_figure_number (sand_get_game (boat), &boat_table, 0, COLUMN_MERCHANT);

  return (int) floor (places + 1e-9);
}

int
sand_count_boat_places (SandGame *game, SandBulk bulk, int figures)
{
  if (bulk == SAND_BULK_MOUNTED)
    return figures * sand_figure_int (game, &boat_table, 0, COLUMN_MOUNTED);

  return bulk == SAND_BULK_GUN ? sand_figure_int (game, &boat_table, 0, COLUMN_GUN) : figures;
}

/* The way from where a boat lies to where it is sent. */
typedef struct
{
  SandPoint from, to;
  const SandTerrain *river; /* that it follows, or NULL if it goes straight */
  double start, run;        /* along the river; @run has a sign */
  double bearing;           /* on which it sets out */
} Course;

/* A boat follows a river unless it is sent more across the stream than along it. */
static Course
plot_course (SandPiece *boat, SandPoint to)
{
  const SandTerrain *river =
    sand_board_find_terrain (sand_game_get_board (sand_get_game (boat)), SAND_TERRAIN_RIVER, to);
  SandPoint from = sand_get_point (boat, KEY_AT);
  Course course = { from, to, .bearing = sand_point_bearing (from, to) };

  if (river == NULL || !sand_terrain_contains (river, from))
    return course;

  course.start = sand_path_project (&river->path, from, NULL);
  course.run = sand_path_project (&river->path, to, NULL) - course.start;
  if (fabs (course.run) <= sand_point_distance (from, to) / G_SQRT2)
    return course;

  course.river = river;
  sand_path_get_point (&river->path, course.start, &course.bearing);
  course.bearing += course.run < 0 ? 180 : 0;
  return course;
}

static gboolean
keeps_to_water (const SandBoard *board, const Course *course)
{
  if (!sand_board_contains (board, course->to) || !sand_is_water (board, course->to))
    return FALSE;
  if (course->river != NULL || !sand_is_water (board, course->from))
    return TRUE;

  for (int inch = 1; inch < sand_point_distance (course->from, course->to); inch++)
    if (!sand_is_water (board, sand_point_advance (course->from, course->bearing, inch)))
      return FALSE;

  return TRUE;
}

/* B17, B18: a turn may come at either end of the move, so the course may follow either facing. */
static void
check_course (SandResolution *r, SandPiece *boat, SandPoint to, double facing, double turn)
{
  Course course = plot_course (boat, to);
  double leeway = course.river != NULL ? RIVER_LEEWAY : LEEWAY;

  if (sand_require (r, keeps_to_water (sand_game_get_board (sand_get_game (boat)), &course), "B17 R",
                    N_ ("Boats move on water only.")))
    sand_require (r,
                  sand_point_distance (course.from, to) == 0
                    || fabs (sand_angle_between (facing, course.bearing)) <= leeway
                    || fabs (sand_angle_between (facing + turn, course.bearing)) <= leeway,
                  "B18 R", N_ ("{piece} is not heading that way, and must turn first."), boat);
}

/* B18: the river's bends turn a boat for nothing. Gives the distance that is left to go. */
static double
follow_river (SandResolution *r, SandPiece *boat, const Course *course, double inches)
{
  const SandPath *path = &course->river->path;
  double before, after;
  SandPoint reached =
    sand_path_get_point (path, course->start + CLAMP (course->run, -inches, inches), &after);

  sand_path_get_point (path, course->start, &before);
  sand_set_point (r, boat, KEY_AT, fabs (course->run) <= inches ? course->to : reached);
  sand_turn_by (r, boat, sand_angle_between (before, after));

  return fabs (course->run) - inches;
}

static void
sail_to (SandResolution *r, SandPiece *boat, SandPoint to, double inches)
{
  Course course;
  double rest;
  SandBox box;

  if (!sand_locate (boat, &box))
    {
      sand_set_point (r, boat, KEY_AT, to);
      return;
    }

  course = plot_course (boat, to);
  if (course.river != NULL)
    rest = follow_river (r, boat, &course, inches);
  else
    {
      rest = sand_point_distance (course.from, to) - inches;
      sand_set_point (r, boat, KEY_AT,
                      rest > 0 ? sand_point_advance (course.from, course.bearing, inches) : to);
    }

  if (rest >= 0.05)
    sand_announce (r, "B17 T", N_ ("{piece} stopped {distance} short"), boat, sand_inches (rest));
}

void
sand_finish_boat_move (SandResolution *r, SandPiece *boat, SandPoint to, double inches)
{
  double faced = sand_get_number (boat, KEY_FACED);
  SandBox box;

  sand_require (r, sand_argument_number (r, ARG_TURN) == 0, "B18 R",
                N_ ("A turn is declared before the roll."));
  if (sand_locate (boat, &box))
    check_course (r, boat, to, faced, box.facing - faced);

  sand_turn_by (r, boat, sand_argument_number (r, ARG_TURN));
  sail_to (r, boat, to, inches);
}

/* B18 */
static void
spin (SandResolution *r, SandPiece *boat, double turn)
{
  sand_require (r, !sand_has_argument (r, ARG_TO), "B18 T",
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
  int propulsion = sand_get_choice (boat, KEY_PROPULSION);
  int dice = sand_figure_int (game, &propulsion_table, propulsion, COLUMN_DICE);
  int limit = sand_figure_int (game, &propulsion_table, propulsion, COLUMN_TURN);
  double turn = sand_angle_between (0, sand_argument_number (r, ARG_TURN));
  int inches;
  SandBox box;

  sand_require (r, fabs (turn) <= limit, "B18 T", N_ ("{piece} can turn {degrees}° at most."), boat, limit);
  if (turn != 0 && sand_value_get_boolean (sand_figure (game, &propulsion_table, propulsion, COLUMN_SPINS)))
    {
      spin (r, boat, turn);
      return;
    }

  if (sand_has_argument (r, ARG_TO) && sand_locate (boat, &box))
    check_course (r, boat, sand_argument_point (r, ARG_TO), box.facing, turn);

  sand_explain (r, "B17 T", NP_ ("{propulsion}: {n} die", "{propulsion}: {n} dice"), &propulsions[propulsion],
                dice);
  if (turn != 0)
    sand_explain (r, "B18 T", N_ ("Turning {degrees}° costs one die"), fabs (turn));

  inches = sand_roll_sum (r, boat, "B17 T", N_ ("Move"), MAX (0, dice - (turn != 0)), 6);
  if (sand_outcome_int (r, inches))
    return;

  sand_allow_move (r, boat, inches);
  sand_turn_by (r, boat, turn);
  if (sand_has_argument (r, ARG_TO))
    sail_to (r, boat, sand_argument_point (r, ARG_TO), inches);
  else
    sand_set_task (r, boat, SAND_TASK_MOVE);

  sand_headline (r, N_ ("{piece} may move {distance}"), boat, sand_inches (inches));
}

static void
measure (SandPiece *boat, double *width, double *depth)
{
  *width = sand_get_number (boat, KEY_BEAM);
  *depth = sand_get_number (boat, KEY_LENGTH);
}

static void
look (SandView *view, SandPiece *boat, SandLook *look)
{
  static const SandSymbol symbols[] = { SAND_SYMBOL_ROWING_BOAT, SAND_SYMBOL_SAILING_BOAT,
                                        SAND_SYMBOL_SCREW_STEAMER, SAND_SYMBOL_PADDLE_STEAMER };

  look->symbol = symbols[sand_get_choice (boat, KEY_PROPULSION)];
  sand_structure_look (boat, look);
}

static char *
describe (SandView *view, SandPiece *boat)
{
  return sand_format (N_ ("{purpose} · {propulsion} · {hull} hull"), sand_get_term (boat, KEY_PURPOSE),
                      sand_get_term (boat, KEY_PROPULSION), sand_get_term (boat, KEY_HULL));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *boats = sand_game_get_pieces_of_kind (game, KIND_BOAT);
  SandBox box;

  for (guint i = 0; i < boats->len; i++)
    {
      SandPiece *boat = g_ptr_array_index (boats, i);

      if (sand_locate (boat, &box) && !sand_is_water (sand_game_get_board (game), box.centre))
        sand_warn (audit, boat, KEY_AT, "B17 R", N_ ("{piece} is on dry land."), boat);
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
  sand_rules_add_table_for (rules, &propulsion_table, SAND_KINDS (KIND_BOAT));
  sand_rules_add_table_for (rules, &hull_table, SAND_KINDS (KIND_BOAT));
  sand_rules_add_table_for (rules, &boat_table, SAND_KINDS (KIND_BOAT));
  sand_rules_add_chapter (rules, &chapter);
}
