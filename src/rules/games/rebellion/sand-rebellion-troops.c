/* Units: their ratings, their detachments, and breaking (R1, R2, R8).
 *
 * SPDX-License-Identifier: GPL-3.0-or-later
 */

#include "sand-rebellion-private.h"

static const SandChoice troop_types[] = {
  { "european", N_ ("European") },
  { "sikh", N_ ("Sikh") },
  { "gurkha", N_ ("Gurkha") },
  { "loyal", N_ ("Loyal") },
  { "rebel", N_ ("Rebel") },
  { "irregular", N_ ("Irregular") },
  {},
};

const SandChoice rebellion_statuses[] = {
  { "ok", N_ ("In hand") },    { "excited", N_ ("Excited") }, { "reluctant", N_ ("Reluctant") },
  { "broken", N_ ("Broken") }, { "gone", N_ ("Gone") },       {},
};

const SandChoice rebellion_formations[] = {
  { "line", N_ ("Line") },
  { "column", N_ ("Column") },
  { "square", N_ ("Square") },
  { "skirmish", N_ ("Skirmish order") },
  {},
};

static const SandChoice fighters[] = { { "normal", N_ ("Normal") },
                                       { "fierce", N_ ("Fierce") },
                                       { "rabble", N_ ("Rabble") },
                                       {} };

static const SandChoice arms[] = {
  { "infantry", N_ ("Infantry") },
  { "cavalry", N_ ("Cavalry") },
  { "artillery", N_ ("Artillery") },
  { "elephants", N_ ("Elephants") },
  {},
};

static const SandProperty rating_columns[] = {
  { "average", N_ ("Rolls an Average Die"), .type = SAND_VALUE_BOOLEAN },
  { "bonus", N_ ("Added"), .type = SAND_VALUE_INTEGER, .min = -6, .max = 6 },
  {},
};

static const SandProperty size_columns[] = {
  { "figures", N_ ("Usual Figures"), .type = SAND_VALUE_INTEGER, .min = 1, .max = SAND_MAX_DICE },
  {},
};

static const SandTable ratings = { "ratings", N_ ("Ratings"), "R1 T", troop_types, rating_columns };
static const SandTable sizes = { "sizes", N_ ("Sizes of Units"), "R2 S", arms, size_columns };

#define MARK(name, label)                                                                                    \
  {                                                                                                          \
    name, label, .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_INTERNAL                            \
  }

static const SandProperty unit_properties[] = {
  { "ce", N_ ("CE"), N_ ("Combat effectiveness; rolled if the scenario does not give it."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_CARRIES_OVER, .max = 50 },
  { "disorder", N_ ("Ds"), N_ ("Markers of disorganisation; each hit is one."), SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC, .initial = "0" },
  { "status", N_ ("Status"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "ok",
    .choices = rebellion_statuses },
  { "formation", N_ ("Formation"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC, .initial = "line",
    .choices = rebellion_formations },
  { "ranks", N_ ("Ranks"), N_ ("Deep targets are easier to hit."), SAND_VALUE_INTEGER, .flags = SAND_PUBLIC,
    .initial = "1", .min = 1, .max = 20 },
  { "order", N_ ("Order"), N_ ("What it does when the armies roll to move."), SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC, .choices = rebellion_orders },
  { "charging", N_ ("Charging"), N_ ("The unit that it has declared a charge on."), SAND_VALUE_PIECE,
    .flags = SAND_PUBLIC, .kinds = SAND_KINDS (REBELLION_UNITS) },
  { "fighting", N_ ("In Melee With"), .type = SAND_VALUE_PIECE, .flags = SAND_PUBLIC,
    .kinds = SAND_KINDS (REBELLION_UNITS) },
  { "weapon", N_ ("Weapon"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR,
    .choices = rebellion_weapons, .role = SAND_ROLE_WEAPON },
  { "fighters", N_ ("Fighters"), .type = SAND_VALUE_CHOICE,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR, .initial = "normal", .choices = fighters },
  { "figures", N_ ("Figures"), N_ ("Its size, for detaching and carrying. Hits remove none."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR, .min = 1, .max = SAND_MAX_DICE,
    .role = SAND_ROLE_FIGURES },
  { "starting-ce", N_ ("Starting CE"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR, .max = 50 },
  { "pending-hits", N_ ("Hits to Land"), N_ ("They become Ds when this phase of fire ends."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  { "melee-hits", N_ ("Hits That Count in Melee"), N_ ("From point-blank fire, a square or the bayonet."),
    SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  { "charges", N_ ("Charges Made"), .type = SAND_VALUE_INTEGER, .flags = SAND_PUBLIC | SAND_MINOR },
  { "advancing", N_ ("Advancing"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR },
  { "pressed", N_ ("Pressed by the Enemy"), N_ ("A reluctant unit that is pressed falls back."),
    SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR },
  { "last-melee", N_ ("Last Melee"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_MINOR,
    .choices = rebellion_fortunes },
  { "ce-lent", N_ ("CE to Return on Rejoining"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_INTERNAL },
  { "charge-hits", N_ ("Hits That Shorten Its Charge"), .type = SAND_VALUE_INTEGER,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  MARK ("across-obstacle", N_ ("Attacked Across an Obstacle")),
  MARK ("was-in-melee", N_ ("In Melee as the Phase Began")),
  MARK ("reformed", N_ ("Changed Formation")),
  MARK ("launched", N_ ("Rolled Its Charge")),
  MARK ("charged", N_ ("Charge Settled")),
  MARK ("impact", N_ ("Has Impact")),
  MARK ("fired-at-chargers", N_ ("Fired at Its Chargers")),
  MARK ("fought", N_ ("Fought This Turn")),
  {},
};

static const SandProperty troop_properties[] = {
  { "troops", N_ ("Troops"), .type = SAND_VALUE_CHOICE, .flags = SAND_PUBLIC | SAND_CARRIES_OVER | SAND_MINOR,
    .initial = "loyal", .choices = troop_types },
  { "pace", N_ ("Move Before Halving and Ds"), .type = SAND_VALUE_DISTANCE,
    .flags = SAND_PUBLIC | SAND_INTERNAL },
  MARK ("half-speed", N_ ("At Half Speed")),
  {},
};

static const SandProperty mover_properties[] = {
  { "moved", N_ ("Moved This Turn"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC, .initial = "false" },
  { "fired", N_ ("Fired This Turn"), .type = SAND_VALUE_BOOLEAN, .flags = SAND_PUBLIC | SAND_MINOR,
    .initial = "false" },
  MARK ("acted", N_ ("Acted in This Phase")),
  {},
};

static const SandProperty gun_item = { .type = SAND_VALUE_CHOICE, .choices = rebellion_weapons };

static const SandProperty armament[] = {
  { "guns", N_ ("Guns"), N_ ("The weapons mounted on it, which need no crew."), SAND_VALUE_LIST,
    .flags = SAND_PUBLIC, .item = &gun_item },
  {},
};

gboolean
rebellion_is_unit (SandPiece *piece)
{
  return sand_find_property (piece, KEY_CE) != NULL;
}

gboolean
rebellion_is (SandPiece *unit, RebellionStatus status)
{
  return rebellion_is_unit (unit) && sand_get_choice (unit, KEY_STATUS) == (int) status;
}

gboolean
rebellion_is_european (SandPiece *piece)
{
  return sand_get_choice (piece, KEY_TROOPS) == REBELLION_EUROPEAN;
}

/* R15 */
gboolean
rebellion_is_regular (SandPiece *piece)
{
  return !sand_has (piece, KEY_TROOPS) || sand_get_choice (piece, KEY_TROOPS) != REBELLION_IRREGULAR;
}

/* R1 */
int
rebellion_roll_rating (SandResolution *r, SandPiece *piece, int least)
{
  SandGame *game = sand_get_game (piece);
  int troops = sand_get_choice (piece, KEY_TROOPS);
  int sides =
    sand_value_get_boolean (sand_figure (game, &ratings, troops, COLUMN_AVERAGE)) ? SAND_AVERAGE_DIE : 6;
  int rating = sand_roll_sum (r, piece, "R1 T", N_ ("Rating"), 1, sides)
               + sand_figure_int (game, &ratings, troops, COLUMN_BONUS);

  if (rating < least)
    sand_explain (r, "R1 R", N_ ("No rating starts below {least}"), least);
  return MAX (least, rating);
}

void
rebellion_add_disorder (SandResolution *r, SandPiece *unit, int markers, const char *citation)
{
  if (markers == 0)
    return;

  sand_add_int (r, unit, KEY_DISORDER, markers);
  sand_announce_as (r, SAND_WEIGHT_SETBACK, citation,
                    NP_ ("{piece} took {n} D, making {total}", "{piece} took {n} Ds, making {total}"), unit,
                    markers, sand_get_int (unit, KEY_DISORDER));
}

void
rebellion_disengage (SandResolution *r, SandPiece *unit)
{
  g_autoptr (GPtrArray) opponents = sand_piece_dup_referrers (unit, KEY_FIGHTING);

  sand_unset (r, unit, KEY_FIGHTING);
  sand_unset (r, unit, KEY_CHARGING);
  for (guint i = 0; i < opponents->len; i++)
    {
      g_autoptr (GPtrArray) others = sand_piece_dup_referrers (opponents->pdata[i], KEY_FIGHTING);
      g_autoptr (GPtrArray) sorted = rebellion_dup_by_exposure (others);

      sand_set_reference (r, opponents->pdata[i], KEY_FIGHTING, sorted->len > 0 ? sorted->pdata[0] : NULL);
    }
}

const char *
rebellion_cite_status (SandPiece *unit)
{
  return rebellion_is (unit, REBELLION_EXCITED)     ? "R6 T"
         : rebellion_is (unit, REBELLION_RELUCTANT) ? "R7 T"
                                                    : "R8 S";
}

/* R8. The text takes a point of CE only from a reluctant unit. */
void
rebellion_break (SandResolution *r, SandPiece *unit, const char *citation)
{
  const char *loss = rebellion_is (unit, REBELLION_RELUCTANT) ? "R7 T" : "R8 R";
  gboolean again = rebellion_is (unit, REBELLION_BROKEN);

  sand_add_int (r, unit, KEY_CE, -1);
  sand_set_choice (r, unit, KEY_STATUS, sand_get_int (unit, KEY_CE) > 0 ? REBELLION_BROKEN : REBELLION_GONE);
  rebellion_disengage (r, unit);
  if (again)
    sand_announce_as (r, SAND_WEIGHT_SETBACK, citation, N_ ("{piece}, already broken, was caught again"),
                      unit);
  else
    sand_announce_as (r, SAND_WEIGHT_ROUT, citation, N_ ("{piece} broke"), unit);
  sand_announce_as (r, SAND_WEIGHT_SETBACK, loss, N_ ("{piece} dropped to CE {ce} for good"), unit,
                    sand_get_int (unit, KEY_CE));
  if (sand_get_int (unit, KEY_CE) == 0)
    sand_announce_as (r, SAND_WEIGHT_LOSS, "R8 S", N_ ("With no CE left, {piece} melted away"), unit);
}

static void
fill_in (SandResolution *r, SandPiece *unit)
{
  int arm = sand_choices_find (arms, sand_kind_get_name (sand_get_kind (unit)));

  if (!sand_has (unit, KEY_CE))
    sand_set_int (r, unit, KEY_CE, rebellion_roll_rating (r, unit, 1));
  if (!sand_has (unit, KEY_STARTING_CE) || sand_get_int (unit, KEY_CE) > sand_get_int (unit, KEY_STARTING_CE))
    sand_set_int (r, unit, KEY_STARTING_CE, sand_get_int (unit, KEY_CE));
  if (!sand_has (unit, KEY_FIGURES))
    sand_set_int (r, unit, KEY_FIGURES, sand_figure_int (sand_get_game (unit), &sizes, arm, COLUMN_FIGURES));
  if (!sand_has (unit, KEY_WEAPON))
    sand_set_choice (r, unit, KEY_WEAPON,
                     sand_is_kind (unit, KIND_INFANTRY)    ? REBELLION_WEAPON_MUSKET
                     : sand_is_kind (unit, KIND_ARTILLERY) ? REBELLION_WEAPON_FIELD_GUN
                                                           : REBELLION_WEAPON_HAND);
  if (!sand_has (unit, KEY_ORDER))
    sand_set_choice (r, unit, KEY_ORDER,
                     sand_is_kind (unit, KIND_ARTILLERY) ? REBELLION_ORDER_STAND : REBELLION_ORDER_MOVE);
}

/* R8: a unit with no CE is gone, and leaves its leaders standing. */
static void
settle (SandResolution *r, SandEntity *entity)
{
  SandPiece *unit = SAND_IS_PIECE (entity) ? SAND_PIECE (entity) : NULL;
  g_autoptr (GPtrArray) leaders = NULL;
  g_autoptr (GPtrArray) chargers = NULL;

  if (unit == NULL || !rebellion_is_unit (unit))
    return;

  fill_in (r, unit);
  if (!sand_has (unit, KEY_FIGHTING))
    sand_unset (r, unit, KEY_ACROSS_OBSTACLE);
  if (sand_get_int (unit, KEY_CE) == 0 && !rebellion_is (unit, REBELLION_GONE))
    {
      sand_set_choice (r, unit, KEY_STATUS, REBELLION_GONE);
      sand_announce_as (r, SAND_WEIGHT_LOSS, "R8 S", N_ ("With no CE left, {piece} melted away"), unit);
    }
  if (sand_is_in_play (unit))
    return;

  rebellion_disengage (r, unit);
  chargers = sand_piece_dup_referrers (unit, KEY_CHARGING);
  for (guint i = 0; i < chargers->len; i++)
    sand_unset (r, g_ptr_array_index (chargers, i), KEY_CHARGING);

  leaders = sand_piece_dup_referrers (unit, KEY_WITH);
  for (guint i = 0; i < leaders->len && sand_is_lost (unit); i++)
    sand_set_down (r, g_ptr_array_index (leaders, i));
}

static int
count_figures (SandPiece *piece)
{
  return rebellion_is_unit (piece) ? sand_get_int (piece, KEY_FIGURES) : 1;
}

static SandBulk
get_bulk (SandPiece *piece)
{
  if (sand_is_kind (piece, KIND_ARTILLERY))
    return SAND_BULK_GUN;

  return sand_is_kind (piece, KIND_CAVALRY, KIND_ELEPHANTS) ? SAND_BULK_MOUNTED : SAND_BULK_FOOT;
}

static gboolean
is_lost (SandPiece *piece)
{
  return rebellion_is_unit (piece) ? rebellion_is (piece, REBELLION_GONE)
                                   : sand_get_choice (piece, KEY_STATUS) != REBELLION_LEADER_OK;
}

/* No figures are removed in these rules, so losing half of them in a wreck is as many Ds as the unit's CE. */
static void
take_casualties (SandResolution *r, SandPiece *piece, int figures)
{
  if (rebellion_is_unit (piece))
    rebellion_add_disorder (r, piece,
                            (2 * sand_get_int (piece, KEY_CE) * figures + count_figures (piece) - 1)
                              / count_figures (piece),
                            "B23 S");
  else if (figures > 0)
    rebellion_suffer (r, piece, REBELLION_KILLED, "B23 S");
}

static int
get_share (int ce, int figures, int of)
{
  return (2 * ce * figures + of) / (2 * of);
}

/* R2 */
static void
divide (SandResolution *r, SandPiece *unit, SandPiece *part, int figures)
{
  int ce = sand_get_int (unit, KEY_CE);
  int whole = count_figures (unit);
  int detached = MAX (1, get_share (ce, figures, whole) - 1);
  int kept = MAX (1, get_share (ce, whole - figures, whole));

  sand_set_int (r, part, KEY_FIGURES, figures);
  sand_set_int (r, part, KEY_CE, detached);
  sand_set_int (r, part, KEY_STARTING_CE, detached);
  sand_set_int (r, part, KEY_CE_LENT, ce - kept);
  sand_add_int (r, unit, KEY_FIGURES, -figures);
  sand_set_int (r, unit, KEY_CE, kept);
  sand_explain (r, "R2 T", N_ ("A detachment has its share of the CE, less 1"));
  sand_announce (r, "R2 R", N_ ("{part} took CE {detached}, and {unit} kept CE {kept}"), part, detached, unit,
                 kept);
}

/* What the detachment lost by breaking stays lost. */
static void
unite (SandResolution *r, SandPiece *unit, SandPiece *part)
{
  static const SandBooleanKey *const shared_marks[] = { KEY_MOVED, KEY_FIRED };
  int lost;

  if (!rebellion_is_unit (unit))
    return;

  lost = sand_get_int (part, KEY_STARTING_CE) - sand_get_int (part, KEY_CE);
  sand_add_int (r, unit, KEY_FIGURES, count_figures (part));
  sand_add_int (r, unit, KEY_CE, MAX (0, sand_get_int (part, KEY_CE_LENT) - lost));
  sand_set_int (r, unit, KEY_DISORDER,
                MAX (sand_get_int (unit, KEY_DISORDER), sand_get_int (part, KEY_DISORDER)));
  for (guint i = 0; i < G_N_ELEMENTS (shared_marks); i++)
    if (sand_is_set (part, shared_marks[i]))
      sand_set_boolean (r, unit, shared_marks[i], TRUE);
  sand_announce (r, "R2 R", N_ ("{unit} returned to CE {ce}"), unit, sand_get_int (unit, KEY_CE));
}

static void
detach (SandResolution *r)
{
  SandPiece *unit = sand_argument_piece (r, ARG_PIECE);
  int figures = sand_argument_int (r, ARG_FIGURES);
  SandPiece *part;
  SandBox box;

  if (figures >= count_figures (unit))
    {
      sand_refuse (r, NP_ ("{unit} cannot divide {n} figure.", "{unit} must keep some of the {n} figures."),
                   unit, count_figures (unit));
      return;
    }

  part = sand_detach (r, unit, figures);
  if (sand_has (unit, KEY_AT) && sand_piece_get_box (unit, &box))
    sand_set_point (r, part, KEY_AT, sand_point_advance (box.centre, box.facing + 180, box.depth + 0.25));
  sand_headline (r, NP_ ("{unit} detached {n} figure", "{unit} detached {n} figures"), unit, figures);
}

static void
check_detach (SandResolution *r, SandPiece *unit)
{
  if (sand_require_in_play (r, unit)
      && rebellion_require_phase (r, REBELLION_PHASE_DECLARE, REBELLION_PHASE_MOVE))
    sand_require (r,
                  rebellion_is (unit, REBELLION_OK) && !sand_has (unit, KEY_FIGHTING)
                    && !sand_has (unit, KEY_CHARGING),
                  "R2 R", N_ ("{piece} must be in hand and unengaged to detach."), unit);
}

static SandValue *
supply_half_of_figures (SandRequest *request)
{
  SandPiece *unit = sand_request_get_piece (request, ARG_PIECE);

  return unit != NULL ? sand_value_new_int (MAX (1, count_figures (unit) / 2)) : NULL;
}

static const SandArgument detach_arguments[] = {
  { { "piece", N_ ("Unit"), .type = SAND_VALUE_PIECE, .flags = SAND_REQUIRED,
      .kinds = SAND_KINDS (REBELLION_UNITS) },
    .suits = sand_suits_in_play },
  { { "figures", N_ ("Figures"), .type = SAND_VALUE_INTEGER, .min = 1, .max = SAND_MAX_DICE },
    .supply = supply_half_of_figures },
  {},
};

static const SandAction detach_action = {
  .name = "detach",
  .label = N_ ("Detach"),
  .blurb = N_ ("Split off part of the unit, with its share of the CE less 1."),
  .flags = SAND_ACTION_OCCASIONAL | SAND_ACTION_DECIDES,
  .arguments = detach_arguments,
  .check = check_detach,
  .run = detach,
};

static gboolean
has_acted (SandPiece *piece)
{
  return sand_is_set (piece, KEY_ACTED);
}

#define KIND(name, label, symbol)                                                                            \
  {                                                                                                          \
    name, label, symbol, rebellion_measure, rebellion_look, rebellion_reach, .describe = rebellion_describe  \
  }

static const SandKindInfo unit_kinds[] = {
  KIND ("infantry", N_ ("Infantry"), SAND_SYMBOL_INFANTRY),
  KIND ("cavalry", N_ ("Cavalry"), SAND_SYMBOL_CAVALRY),
  KIND ("artillery", N_ ("Artillery"), SAND_SYMBOL_ARTILLERY),
  KIND ("elephants", N_ ("Elephants"), SAND_SYMBOL_ELEPHANTS),
};

static const SandKindInfo leader_kind = KIND ("leader", N_ ("Leader"), SAND_SYMBOL_LEADER);

static int
get_weapon (SandPiece *unit)
{
  return sand_has (unit, KEY_WEAPON) ? sand_get_choice (unit, KEY_WEAPON) : -1;
}

static const SandTroops troops = {
  .kinds = SAND_KINDS (REBELLION_TROOPS),
  .armament = armament,
  .count_figures = count_figures,
  .get_bulk = get_bulk,
  .is_lost = is_lost,
  .take_casualties = take_casualties,
  .divide = divide,
  .unite = unite,
  .check_turn = rebellion_check_move,
  .take_turn = rebellion_spend_move,
  .has_acted = has_acted,
  .get_weapon = get_weapon,
  .add_ranges = rebellion_add_ranges,
  .fire = &rebellion_fire_rules,
};

void
rebellion_add_troops (SandRules *rules)
{
  static const SandChapter chapter = { .prepare = settle, .settle = settle };

  for (guint i = 0; i < G_N_ELEMENTS (unit_kinds); i++)
    sand_rules_add_kind (rules, &unit_kinds[i], unit_properties);
  sand_extend_kinds (rules, SAND_KINDS (REBELLION_UNITS), troop_properties);
  sand_rules_add_kind (rules, &leader_kind, troop_properties);

  sand_rules_add_table (rules, &ratings);
  sand_rules_add_table (rules, &sizes);
  sand_rules_add_action (rules, &detach_action);
  sand_rules_add_chapter (rules, &chapter);
  sand_add_measured_table (rules, &troops);
  sand_extend_kinds (rules, SAND_KINDS (REBELLION_TROOPS, KIND_TRAIN, KIND_WAGON, KIND_BOAT),
                     mover_properties);
}
