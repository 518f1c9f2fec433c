/* Locomotives and their rolling stock (B9 to B13).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-trains.h"

#include "sand-movement.h"
#include "sand-structure-damage.h"
#include "sand-task.h"
#include "sand-track-cuts.h"
#include "sand-track.h"
#include "sand-weapons.h"

static const SandChoice wagon_types[] = {
  { "carriage", N_ ("Carriage") },     { "horse-wagon", N_ ("Horse wagon") },
  { "open-wagon", N_ ("Open wagon") }, { "armoured-wagon", N_ ("Armoured wagon") },
  { "gun-wagon", N_ ("Gun wagon") },   {},
};

static const SandChoice statuses[] = { { "ok", N_ ("Sound") }, { "wrecked", N_ ("Wrecked") }, {} };

static const SandProperty train_columns[] = {
  { "dice", N_ ("Movement Dice"), .type = SAND_VALUE_INTEGER, .max = 20, .citation = "B11 T" },
  { "wheels-per-vehicle", N_ ("Driving Wheels per Vehicle"), .type = SAND_VALUE_INTEGER, .min = 1,
    .max = 20 },
  { "armoured-wheels-per-vehicle", N_ ("The Same When Armoured"), .type = SAND_VALUE_INTEGER, .min = 1,
    .max = 20 },
  {},
};

static const SandProperty structure_columns[] = {
  { "locomotive", N_ ("Locomotive"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 1000 },
  { "wagon", N_ ("Other Vehicles"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 1000 },
  { "armour", N_ ("Armour Multiplies It By"), .type = SAND_VALUE_INTEGER, .min = 1, .max = 10 },
  {},
};

/* In the order of SandBulk. */
static const SandProperty wagon_columns[] = {
  { "foot", N_ ("On Foot"), .type = SAND_VALUE_INTEGER, .max = 1000,
    .cells = (const SandCellCitation[]){ { "carriage", "B10 T" }, { "horse-wagon", "B10 T" }, {} } },
  { "mounted", N_ ("Mounted"), .type = SAND_VALUE_INTEGER, .max = 1000,
    .cells = (const SandCellCitation[]){ { "horse-wagon", "B10 T" }, {} } },
  { "guns", N_ ("Guns"), .type = SAND_VALUE_INTEGER, .max = 10 },
  {},
};

static const SandTable train_table = { "trains", N_ ("Trains"), "B9 T", NULL, train_columns };
static const SandTable wagon_table = { "wagons", N_ ("What Wagons Hold"), "B10 S", wagon_types,
                                       wagon_columns };
static const SandTable structure_table = { "rolling-stock", N_ ("Structure of Rolling Stock"), "B13 S", NULL,
                                           structure_columns };

/* B9 */
static int
get_towing_capacity (SandPiece *train)
{
  int wheels = sand_figure_int (sand_get_game (train), &train_table, 0,
                                sand_get_boolean (train, KEY_ARMOURED) ? COLUMN_ARMOURED_WHEELS_PER_VEHICLE
                                                                       : COLUMN_WHEELS_PER_VEHICLE);

  return sand_get_int (train, KEY_DRIVING_WHEELS) / MAX (1, wheels);
}

static int
count_as_vehicles (SandPiece *wagon)
{
  return (sand_get_int (wagon, KEY_WHEELS) + 3) / 4;
}

static int
count_towed (SandPiece *train)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (train, KEY_TRAIN);
  int towed = 0;

  for (guint i = 0; i < stock->len; i++)
    towed += count_as_vehicles (g_ptr_array_index (stock, i));

  return towed;
}

static SandValue *
derive_towing_capacity (SandEntity *train)
{
  return sand_value_new_int (get_towing_capacity (SAND_PIECE (train)));
}

static const SandProperty wagon_item = { .type = SAND_VALUE_PIECE, .kinds = SAND_KINDS (KIND_WAGON) };

static const SandProperty shared_properties[] = {
  { "structure", N_ ("Structure"), N_ ("At zero it is wrecked."), SAND_VALUE_INTEGER, .flags = SAND_PUBLIC },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = statuses },
  { "full-structure", N_ ("Structure When Sound"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .min = 1 },
  {},
};

static const SandProperty train_properties[] = {
  { "stock", N_ ("Rolling Stock"), N_ ("Its vehicles, from front to rear."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &wagon_item, .link = KEY_TRAIN },
  { "towing-capacity", N_ ("Can Tow"), N_ ("In four-wheeled vehicles."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .derive = derive_towing_capacity },
  { "driving-wheels", N_ ("Driving Wheels"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "4", .min = 2, .max = 24 },
  { "armoured", N_ ("Armoured"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "false" },
  { "track", N_ ("Track"), N_ ("The id of its railway on the map; otherwise the nearest."), SAND_VALUE_ID,
    .flags = SAND_PUBLIC | SAND_MINOR },
  { "reversed", N_ ("Faces the Start of the Line"), .type = SAND_VALUE_BOOLEAN,
    .flags = SAND_PUBLIC | SAND_MINOR },
  {},
};

static const SandProperty wagon_properties[] = {
  { "type", N_ ("Type"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR, .initial = "carriage",
    .choices = wagon_types },
  { "train", N_ ("Train"), N_ ("The locomotive that it is coupled to."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC | SAND_MINOR, .kinds = SAND_KINDS (KIND_TRAIN) },
  { "wheels", N_ ("Wheels"), N_ ("Eight count as two vehicles."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_MINOR, .initial = "4", .min = 4, .max = 12 },
  { "armoured", N_ ("Armoured"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR },
  {},
};

/* B13 */
int
sand_rate_rolling_stock (SandPiece *vehicle)
{
  SandGame *game = sand_get_game (vehicle);
  int structure = sand_figure_int (game, &structure_table, 0,
                                   sand_is_kind (vehicle, KIND_TRAIN) ? COLUMN_LOCOMOTIVE : COLUMN_WAGON);

  return sand_get_boolean (vehicle, KEY_ARMOURED)
           ? structure * sand_figure_int (game, &structure_table, 0, COLUMN_ARMOUR)
           : structure;
}

static int
count_held (SandPiece *wagon, SandBulk bulk)
{
  static const SandIntKey *const by_bulk[] = { COLUMN_FOOT, COLUMN_MOUNTED, COLUMN_GUNS };
  return sand_figure_int (sand_get_game (wagon), &wagon_table, sand_get_choice (wagon, KEY_TYPE),
                          by_bulk[bulk]);
}

/* B10 */
int
sand_get_wagon_capacity (SandPiece *wagon)
{
  return MAX (count_held (wagon, SAND_BULK_FOOT),
              MAX (count_held (wagon, SAND_BULK_MOUNTED), count_held (wagon, SAND_BULK_GUN)));
}

int
sand_count_wagon_places (SandPiece *wagon, SandBulk bulk, int figures)
{
  int held = count_held (wagon, bulk);

  if (held == 0)
    return -1;

  return ((bulk == SAND_BULK_GUN ? 1 : figures) * sand_get_wagon_capacity (wagon) + held - 1) / held;
}

static SandPiece *
find_wreck (SandPiece *train)
{
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (train, KEY_TRAIN);

  for (guint i = 0; i < stock->len; i++)
    if (sand_is_lost (g_ptr_array_index (stock, i)))
      return g_ptr_array_index (stock, i);

  return NULL;
}

/* B9, B13 */
void
sand_require_able_to_steam (SandResolution *r, SandPiece *train)
{
  SandPiece *wreck = find_wreck (train);

  if (wreck != NULL)
    sand_require (r, FALSE, "B13 S", N_ ("{piece} cannot move until the wreck of {wagon} is uncoupled."),
                  train, wreck);
  sand_require (r, !sand_is_lost (train), "B13 S", N_ ("{piece} is stranded by its wrecked locomotive."),
                train);
  sand_require (r, count_towed (train) <= get_towing_capacity (train), "B9 T",
                NP_ ("{piece} can tow only {n} vehicle.", "{piece} can tow only {n} vehicles."), train,
                get_towing_capacity (train));
}

/* B11 */
void
sand_move_train (SandResolution *r, SandPiece *vehicle)
{
  SandPiece *train = sand_get_actor (vehicle);
  int inches;

  sand_require_able_to_steam (r, train);
  if (sand_has_argument (r, ARG_TO))
    sand_require_clear_line (r, vehicle, sand_argument_point (r, ARG_TO));

  inches = sand_roll_sum (r, train, "B11 T", N_ ("Move"),
                          sand_figure_int (sand_get_game (train), &train_table, 0, COLUMN_DICE), 6);
  if (sand_outcome_int (r, inches))
    return;

  sand_allow_move (r, train, inches);
  if (sand_has_argument (r, ARG_TO))
    sand_run_train (r, vehicle, sand_argument_point (r, ARG_TO), inches);
  else
    {
      sand_set_task (r, train, SAND_TASK_MOVE);
      sand_warn_of_cuts (r, train, inches);
    }

  sand_headline (r, N_ ("{piece} may steam {distance}"), train, sand_inches (inches));
}

/* B13 */
static void
uncouple (SandResolution *r)
{
  SandPiece *train = sand_get_actor (sand_argument_piece (r, ARG_PIECE));
  SandPiece *wagon = sand_argument_piece (r, ARG_WAGON);
  g_autoptr (GPtrArray) stock = sand_piece_dup_referrers (train, KEY_TRAIN);
  guint first;

  if (!g_ptr_array_find (stock, wagon, &first))
    {
      sand_refuse (r, N_ ("{wagon} is not coupled to {train}."), wagon, train);
      return;
    }

  sand_get_troops (train)->take_turn (r, train);
  for (guint i = first; i < stock->len; i++)
    {
      sand_set_reference (r, g_ptr_array_index (stock, i), KEY_TRAIN, NULL);
      sand_announce (r, "B13 S", N_ ("{wagon} is left on the line"),
                     (SandPiece *) g_ptr_array_index (stock, i));
    }

  sand_headline (r, N_ ("{train} uncoupled {wagon}"), train, wagon);
}

/* The wagon that was picked, else the first wreck, else the last vehicle. */
static SandValue *
supply_wagon (SandRequest *request)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);
  g_autoptr (GPtrArray) stock = NULL;
  SandPiece *wagon;

  if (piece == NULL)
    return NULL;

  stock = sand_piece_dup_referrers (piece, KEY_TRAIN);
  wagon = sand_is_kind (piece, KIND_WAGON) ? piece : find_wreck (piece);
  if (wagon == NULL && stock->len > 0)
    wagon = g_ptr_array_index (stock, stock->len - 1);

  return wagon != NULL ? sand_value_new_text (sand_get_id (wagon)) : NULL;
}

static gboolean
is_coupled (SandRequest *request, SandPiece *candidate)
{
  return sand_is_kind (candidate, KIND_WAGON) ? sand_has (candidate, KEY_TRAIN) : count_towed (candidate) > 0;
}

static gboolean
is_in_this_train (SandRequest *request, SandPiece *candidate)
{
  SandPiece *piece = sand_request_get_piece (request, ARG_PIECE);

  return piece != NULL && sand_get_piece (candidate, KEY_TRAIN) == sand_get_actor (piece);
}

static void
check_uncouple (SandResolution *r, SandPiece *piece)
{
  sand_check_turn (r, sand_get_actor (piece));
}

static const SandArgument uncouple_arguments[] = {
  { { "piece", N_ ("Train"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_TRAIN, KIND_WAGON) },
    .suits = is_coupled },
  { { "wagon", N_ ("First Vehicle to Leave"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (KIND_WAGON) },
    .suits = is_in_this_train,
    .supply = supply_wagon },
  {},
};

static const SandAction uncouple_action = {
  .name = "uncouple",
  .label = N_ ("Uncouple"),
  .blurb = N_ ("Leave a vehicle on the line, with all that are behind it."),
  .flags = SAND_ACTION_OCCASIONAL | SAND_ACTION_DECIDES,
  .arguments = uncouple_arguments,
  .check = check_uncouple,
  .run = uncouple,
};

static void
measure_train (SandPiece *train, double *width, double *depth)
{
  *width = 1.4;
  *depth = 3.2;
}

static void
measure_wagon (SandPiece *wagon, double *width, double *depth)
{
  *width = 1.4;
  *depth = 1.2 + 1.5 * count_as_vehicles (wagon);
}

static void
look_train (SandView *view, SandPiece *train, SandLook *look)
{
  sand_structure_look (train, look);
  if (sand_is_in_play (train) && find_wreck (train) != NULL)
    {
      look->condition = SAND_CONDITION_TROUBLED;
      look->state = N_ ("Halted by a wreck");
    }
}

static void
look_wagon (SandView *view, SandPiece *wagon, SandLook *look)
{
  static const SandSymbol symbols[] = { SAND_SYMBOL_CARRIAGE, SAND_SYMBOL_HORSE_WAGON, SAND_SYMBOL_OPEN_WAGON,
                                        SAND_SYMBOL_ARMOURED_WAGON, SAND_SYMBOL_GUN_WAGON };

  look->symbol = symbols[sand_get_choice (wagon, KEY_TYPE)];
  sand_structure_look (wagon, look);
  if (look->state == NULL && !sand_has (wagon, KEY_TRAIN))
    look->state = N_ ("Uncoupled");
}

static char *
describe_train (SandView *view, SandPiece *train)
{
  return sand_format (sand_get_boolean (train, KEY_ARMOURED)
                        ? N_ ("Armoured train, towing {towed} of {capacity}")
                        : N_ ("Train, towing {towed} of {capacity}"),
                      count_towed (train), get_towing_capacity (train));
}

static char *
describe_wagon (SandView *view, SandPiece *wagon)
{
  SandPiece *train = sand_get_piece (wagon, KEY_TRAIN);

  if (train == NULL || !sand_view_shows (view, train))
    return g_strdup (_ (sand_get_term (wagon, KEY_TYPE)->label));

  return sand_format (N_ ("{type} of {train}"), sand_get_term (wagon, KEY_TYPE), train);
}

/* A wagon takes its side from its train, and a gun wagon its armour too. */
static void
fit_out_wagon (SandResolution *r, SandPiece *wagon)
{
  SandPiece *train = sand_get_piece (wagon, KEY_TRAIN);
  int type = sand_get_choice (wagon, KEY_TYPE);

  if (!sand_has (wagon, KEY_ARMOURED))
    sand_set_boolean (
      r, wagon, KEY_ARMOURED,
      type == SAND_WAGON_ARMOURED
        || (type == SAND_WAGON_GUN && train != NULL && sand_get_boolean (train, KEY_ARMOURED)));
  if (train != NULL && sand_piece_get_side (train) != NULL)
    sand_set_reference (r, wagon, KEY_SIDE, sand_piece_get_side (train));
  if (train != NULL && !sand_has (wagon, KEY_GROUP) && sand_has (train, KEY_GROUP))
    sand_set_text (r, wagon, KEY_GROUP, sand_get_text (train, KEY_GROUP));
}

static void
settle (SandResolution *r, SandEntity *entity)
{
  g_autoptr (GPtrArray) stock = NULL;
  SandPiece *train;

  if (sand_get_scope (entity) != SAND_SCOPE_PIECE || !sand_is_kind (entity, KIND_TRAIN, KIND_WAGON))
    return;

  train = sand_get_actor (SAND_PIECE (entity));
  if (sand_is_kind (train, KIND_WAGON))
    {
      fit_out_wagon (r, train);
      return;
    }

  stock = sand_piece_dup_referrers (train, KEY_TRAIN);
  for (guint i = 0; i < stock->len; i++)
    fit_out_wagon (r, g_ptr_array_index (stock, i));

  sand_line_up_train (r, train);
}

static void
audit (SandAudit *audit, SandGame *game)
{
  GPtrArray *trains = sand_game_get_pieces_of_kind (game, KIND_TRAIN);

  for (guint i = 0; i < trains->len; i++)
    {
      SandPiece *train = g_ptr_array_index (trains, i);

      if (count_towed (train) > get_towing_capacity (train))
        sand_warn (audit, train, KEY_STOCK, "B9 T",
                   NP_ ("{piece} is overloaded: it has {towed} to tow, and can tow only {n} vehicle.",
                        "{piece} is overloaded: it has {towed} to tow, and can tow only {n} vehicles."),
                   train, count_towed (train), get_towing_capacity (train));
      if (sand_game_get_board (game) != NULL && sand_has (train, KEY_AT) && sand_get_track (train) == NULL)
        sand_warn (audit, train, sand_has (train, KEY_TRACK) ? &KEY_TRACK->base : &KEY_AT->base, "B11 R",
                   N_ ("The map has no such railway for {piece} to run on."), train);
    }
}

void
sand_add_trains (SandRules *rules)
{
  static const SandKindInfo train = {
    "train",    N_ ("Train"),       SAND_SYMBOL_LOCOMOTIVE,    measure_train,
    look_train, sand_vehicle_reach, .describe = describe_train
  };
  static const SandKindInfo wagon = {
    "wagon",    N_ ("Wagon"),       SAND_SYMBOL_CARRIAGE,      measure_wagon,
    look_wagon, sand_vehicle_reach, .describe = describe_wagon
  };
  static const SandChapter chapter = { .prepare = settle, .settle = settle, .audit = audit };

  sand_kind_add_properties (sand_rules_add_kind (rules, &train, shared_properties), train_properties);
  sand_kind_add_properties (sand_rules_add_kind (rules, &wagon, shared_properties), wagon_properties);
  sand_extend_kinds (rules, SAND_KINDS (KIND_WAGON), sand_rules_get_troops (rules)->armament);
  sand_rules_add_table_for (rules, &train_table, SAND_KINDS (KIND_TRAIN, KIND_WAGON));
  sand_rules_add_table_for (rules, &wagon_table, SAND_KINDS (KIND_TRAIN, KIND_WAGON));
  sand_rules_add_table_for (rules, &structure_table, SAND_KINDS (KIND_TRAIN, KIND_WAGON));
  sand_rules_add_action (rules, &uncouple_action);
  sand_rules_add_chapter (rules, &chapter);
  sand_add_track_cuts (rules);
}
