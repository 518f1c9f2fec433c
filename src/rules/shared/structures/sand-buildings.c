/* Buildings (B20 to B22).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-buildings.h"

#include <math.h>

#include "sand-carrying.h"
#include "sand-structure-damage.h"

static const SandChoice constructions[] = {
  { "timber", N_ ("Timber") },
  { "mud-brick", N_ ("Mud brick") },
  { "brick", N_ ("Brick") },
  { "stone", N_ ("Stone") },
  {},
};

static const SandChoice statuses[] = { { "ok", N_ ("Standing") }, { "collapsed", N_ ("Collapsed") }, {} };

static const SandProperty construction_columns[] = {
  { "per-floor", N_ ("Structure per Floor"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 1000 },
  {},
};

static const SandTable construction = { "construction", N_ ("Buildings"), "B20 S", constructions,
                                        construction_columns };

/* B20 */
int
sand_rate_building (SandPiece *building)
{
  return sand_get_int (building, KEY_FLOORS)
         * sand_figure_int (sand_get_game (building), &construction,
                            sand_get_choice (building, KEY_CONSTRUCTION), COLUMN_PER_FLOOR);
}

static void
measure (SandPiece *building, double *width, double *depth)
{
  SandPoint size = sand_get_point (building, KEY_SIZE);

  *width = CLAMP (size.x, 0.1, 1000);
  *depth = CLAMP (size.y, 0.1, 1000);
}

/* B21 */
int
sand_get_building_capacity (SandPiece *building)
{
  double width, depth;

  measure (building, &width, &depth);
  /* The allowance keeps 1.1 × 10 from rounding down to 10. */
  return (int) floor (width * depth * sand_get_int (building, KEY_FLOORS) + 1e-9);
}

static const SandProperty properties[] = {
  { "structure", N_ ("Structure"), N_ ("Its construction value. At zero it collapses."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "full-structure", N_ ("Structure When Sound"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  { "construction", N_ ("Construction"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "mud-brick", .choices = constructions },
  { "size", N_ ("Size"), N_ ("Its front and side walls."), SAND_VALUE_POINT,
    .flags = SAND_PUBLIC | SAND_MINOR | SAND_EXTENT, .initial = "4,3" },
  { "floors", N_ ("Floors"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "1",
    .min = 1, .max = 20 },
  {},
};

static void
look (SandView *view, SandPiece *building, SandLook *look)
{
  sand_structure_look (building, look);
}

static char *
describe (SandView *view, SandPiece *building)
{
  return sand_format (NP_ ("{construction} building of {n} floor", "{construction} building of {n} floors"),
                      sand_get_term (building, KEY_CONSTRUCTION), sand_get_int (building, KEY_FLOORS));
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *buildings = sand_game_get_pieces_of_kind (game, KIND_BUILDING);

  for (guint i = 0; i < buildings->len; i++)
    {
      SandPiece *building = g_ptr_array_index (buildings, i);
      SandPoint size = sand_get_point (building, KEY_SIZE);

      if (size.x <= 0 || size.y <= 0)
        sand_reject (audit, building, KEY_SIZE, N_ ("The walls of {piece} must be longer than nothing."),
                     building);
    }
}

void
sand_add_buildings (SandRules *rules)
{
  static const SandKindInfo info = {
    "building", N_ ("Building"), SAND_SYMBOL_BUILDING, .measure = measure, .look = look, .describe = describe,
  };
  static const SandChapter chapter = { .audit = audit };

  sand_rules_add_kind (rules, &info, properties);
  sand_rules_add_table_for (rules, &construction, SAND_KINDS (KIND_BUILDING));
  sand_rules_add_chapter (rules, &chapter);
}
